//! The two languages, and how each writes a number.

use serde::{Deserialize, Serialize};

/// The language of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    /// Vietnamese.
    #[default]
    Vi,
    /// English.
    En,
}

/// A phrase in every language, so that none can be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Text {
    /// In Vietnamese.
    pub vi: &'static str,
    /// In English.
    pub en: &'static str,
}

/// A phrase in Vietnamese, then in English.
pub const fn text(vi: &'static str, en: &'static str) -> Text {
    Text { vi, en }
}

/// Plain decimal digits. `to_string` would bring the formatting machinery into the web download.
pub fn digits(value: u64) -> String {
    let mut text = if value < 10 { String::new() } else { digits(value / 10) };
    text.push(char::from(b'0' + (value % 10) as u8));
    text
}

impl Text {
    /// The phrase in one language.
    pub const fn get(&self, lang: Lang) -> &'static str {
        match lang {
            Lang::Vi => self.vi,
            Lang::En => self.en,
        }
    }
}

impl Lang {
    /// Both, the default first.
    pub const ALL: [Self; 2] = [Self::Vi, Self::En];

    /// Its BCP 47 tag.
    pub const fn tag(self) -> &'static str {
        text("vi", "en").get(self)
    }

    /// Every digit, grouped in threes: `12.345` or `12,345`.
    pub fn number(self, value: i64) -> String {
        let digits = digits(value.unsigned_abs());
        let mut grouped = String::from(if value < 0 { "-" } else { "" });
        for (index, digit) in digits.bytes().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                grouped.push_str(text(".", ",").get(self));
            }
            grouped.push(digit.into());
        }
        grouped
    }

    /// The whole number if it fits in `room` characters, else three digits and a unit: `45,6M`.
    /// It is cut rather than rounded, so a score never looks higher than it is.
    pub fn short_number(self, value: i64, room: usize) -> String {
        let whole = self.number(value);
        if whole.len() <= room || value.unsigned_abs() < 1000 {
            return whole;
        }
        let (mut tenths, mut unit) = (value / 100, 0);
        while tenths.abs() >= 10_000 {
            tenths /= 1000;
            unit += 1;
        }
        let mut short = self.number(tenths / 10);
        if tenths.abs() < 1000 && tenths % 10 != 0 {
            short.push_str(text(",", ".").get(self));
            short.push_str(&self.number(tenths.abs() % 10));
        }
        short + ["K", "M", "B", "T", "P", "E"][unit]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn groups_digits_the_way_each_language_does() {
        assert_eq!(Lang::Vi.number(1_234_567), "1.234.567");
        assert_eq!(Lang::En.number(-1234), "-1,234");
        assert_eq!(Lang::En.number(0), "0");
    }

    #[test]
    fn shortens_only_what_does_not_fit_and_never_rounds_up() {
        assert_eq!(Lang::Vi.short_number(99_999, 6), "99.999");
        assert_eq!(Lang::Vi.short_number(999_999, 6), "999K");
        assert_eq!(Lang::Vi.short_number(45_699_999, 6), "45,6M");
        assert_eq!(Lang::En.short_number(45_699_999, 6), "45.6M");
        assert_eq!(Lang::En.short_number(2_000_000_000, 6), "2B");
        assert_eq!(Lang::En.short_number(i64::MIN, 6), "-9.2E");
    }
}
