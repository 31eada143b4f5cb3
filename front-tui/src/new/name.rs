//! A game's id and shown name, from the words that someone typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::Error;

#[derive(Debug, PartialEq, Eq)]
pub struct Name {
    pub id: String,
    /// Letters, digits and spaces only, so it can stand in any string or comment.
    pub shown: String,
}

impl Name {
    /// `Bắn Bóng`, `ban_bong` and `ban-bong` all have the id `ban-bong`.
    pub fn new(typed: &str) -> Result<Self, Error> {
        let composed: String = typed.nfc().collect();
        let words: Vec<_> =
            composed.split(|it: char| it.is_whitespace() || "-_".contains(it)).filter(|it| !it.is_empty()).collect();
        let id: String =
            words.join("-").to_lowercase().replace('đ', "d").nfd().filter(|it| !is_combining_mark(*it)).collect();
        let is_plain = id.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-');
        if !is_plain || !(3..=40).contains(&id.len()) || !id.starts_with(char::is_alphabetic) {
            return Err(Error::BadName(typed.into()));
        }
        let capitalized =
            |word: &&str| word.chars().take(1).flat_map(char::to_uppercase).chain(word.chars().skip(1)).collect();
        Ok(Self { id, shown: words.iter().map(capitalized).collect::<Vec<String>>().join(" ") })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_spelling_gives_a_plain_id_and_keeps_its_marks_for_the_title() {
        let decomposed: String = "đập Bóng".nfd().collect();
        for typed in ["Đập Bóng", " đập_bóng ", &decomposed] {
            assert_eq!(Name::new(typed).unwrap(), Name { id: "dap-bong".into(), shown: "Đập Bóng".into() });
        }
    }

    #[test]
    fn what_cannot_be_an_id_is_refused() {
        for typed in ["", "go", "2048", "a\"b\"c", "../up", "蛇蛇蛇", &"x".repeat(41)] {
            assert!(matches!(Name::new(typed), Err(Error::BadName(_))), "{typed}");
        }
    }
}
