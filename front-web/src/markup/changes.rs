//! Tells when two of our own markups differ only in their texts.

/// A text node that says something else now.
#[derive(Debug, PartialEq, Eq)]
pub struct TextChange<'a> {
    /// Among the text nodes, in the document's order.
    pub index: usize,
    /// As the markup has it.
    pub old: &'a str,
    /// It needs no unescaping.
    pub new: &'a str,
}

/// `None` if a tag differs too, a text has come or gone, or a new one is escaped.
pub fn text_changes<'a>(mut old: &'a str, mut new: &'a str) -> Option<Vec<TextChange<'a>>> {
    let (mut changes, mut index) = (Vec::new(), 0);
    while old != new {
        if take_until(&mut old, b'>')? != take_until(&mut new, b'>')? {
            return None;
        }
        match (take_until(&mut old, b'<')?, take_until(&mut new, b'<')?) {
            ("", "") => continue,
            (old, new) if old == new => {}
            (old, new) if old.is_empty() || new.is_empty() || new.bytes().any(|byte| byte == b'&') => return None,
            (old, new) => changes.push(TextChange { index, old, new }),
        }
        index += 1;
    }
    Some(changes)
}

/// Drops the mark too.
fn take_until<'a>(markup: &mut &'a str, mark: u8) -> Option<&'a str> {
    let end = markup.bytes().position(|byte| byte == mark)?;
    let taken = markup.get(..end);
    *markup = markup.get(end + 1..)?;
    taken
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_plain_texts_between_the_same_tags_count() {
        let before = "<p>Điểm<b><use/>12</b>!</p><p>3</p>";
        let change = |index, old, new| TextChange { index, old, new };
        assert_eq!(
            text_changes(before, "<p>Điểm<b><use/>104</b>!</p><p>4</p>"),
            Some(vec![change(1, "12", "104"), change(3, "3", "4")])
        );
        for (from, to) in [("<b>", "<b class=lit>"), ("12", ""), ("<use/>", "a<use/>"), ("!", "&lt;"), ("<p>3</p>", "")]
        {
            assert_eq!(text_changes(before, &before.replace(from, to)), None, "{from} to {to}");
        }
        assert_eq!(text_changes("", before), None);
    }
}
