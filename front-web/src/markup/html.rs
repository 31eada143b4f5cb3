//! Writes HTML in which every inserted value is escaped.

use shell_core::icon::Icon;
use shell_core::language::digits;
use shell_core::theme::Color;

/// Markup that is being written. Text from anywhere else is escaped on its way in.
#[derive(Default)]
pub struct Html(pub String);

impl Html {
    /// Copies the template, with the next value in place of each `$`. Attributes that take one must be quoted.
    pub fn put(&mut self, template: &'static str, values: &[&str]) {
        let mut values = values.iter();
        for character in template.chars() {
            match character {
                '$' => self.text(values.next().unwrap_or(&"")),
                _ => self.0.push(character),
            }
        }
    }

    /// Adds markup as it is. It must be static, so it cannot come from a player.
    pub fn raw(&mut self, markup: &'static str) {
        self.0.push_str(markup);
    }

    /// Adds text, escaped.
    pub fn text(&mut self, text: &str) {
        for character in text.chars() {
            match character {
                '&' => self.raw("&amp;"),
                '<' => self.raw("&lt;"),
                '>' => self.raw("&gt;"),
                '"' => self.raw("&quot;"),
                '\'' => self.raw("&#39;"),
                _ => self.0.push(character),
            }
        }
    }

    /// An emoji, or the address of an outside game's icon.
    pub fn picture(&mut self, picture: &str) {
        let is_address = cfg!(feature = "online") && picture.starts_with("http");
        self.put(if is_address { "<img alt='' src='$'>" } else { "$" }, &[picture]);
    }

    /// The drawing comes from the page's sprite; see [`super::icon_id`].
    pub fn icon(&mut self, icon: Option<Icon>) {
        if let Some(icon) = icon {
            self.put("<svg aria-hidden=true><use href='#$'/></svg>", &[&super::icon_id(icon)]);
        }
    }
}

/// A colour as CSS writes it.
pub fn hex(color: Color) -> String {
    let digits = color.0.iter().flat_map(|channel| [channel >> 4, channel & 15]);
    std::iter::once('#').chain(digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)]))).collect()
}

/// A whole number as markup writes it.
pub fn whole(number: impl Into<u64>) -> String {
    digits(number.into())
}

pub fn when(condition: bool, word: &'static str) -> &'static str {
    if condition { word } else { "" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_stay_text_in_elements_and_attributes() {
        let mut html = Html::default();
        html.put("<p title='$'>$</p>", &["' onclick=\"x\"", "<img src=x>&$"]);
        assert_eq!(html.0, "<p title='&#39; onclick=&quot;x&quot;'>&lt;img src=x&gt;&amp;$</p>");
    }
}
