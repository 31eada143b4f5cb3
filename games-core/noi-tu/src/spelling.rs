//! One key for all the ways of writing a syllable: composed or not, in any case, hoà or hòa, kí or ký.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const TILDE: char = '\u{303}';
const TONES: [char; 5] = ['\u{300}', '\u{301}', TILDE, '\u{309}', '\u{323}'];
const VOWELS: &str = "aăâeêioôơuưy";
const ONSETS: [&str; 27] = [
    "", "b", "c", "ch", "d", "đ", "g", "gh", "h", "k", "kh", "l", "m", "n", "ng", "ngh", "nh", "p", "ph", "q", "r",
    "s", "t", "th", "tr", "v", "x",
];
const CODAS: [&str; 9] = ["", "c", "ch", "m", "n", "ng", "nh", "p", "t"];
/// In "khuỷu" and "giường".
const MOST_VOWELS: usize = 3;

/// What comes along when text is copied from a page, and cannot be seen.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The syllables as they are written.
pub fn pieces(text: &str) -> impl Iterator<Item = &str> {
    text.split_whitespace().filter(|piece| !piece.chars().all(is_invisible))
}

/// Composed and in lower case. The Icelandic ð is on many keyboards that lack đ, and their capitals look alike.
pub fn clean(piece: &str) -> String {
    let letters = piece.chars().filter(|&it| !is_invisible(it)).flat_map(char::to_lowercase);
    letters.map(|it| if it == 'ð' { 'đ' } else { it }).nfc().collect()
}

/// A syllable with no marks at all, as typed without a Vietnamese keyboard.
pub fn bare(piece: &str) -> String {
    let letters = clean(piece).nfd().filter(|&it| !is_combining_mark(it)).collect::<String>().replace('đ', "d");
    match letters.strip_suffix('y') {
        Some(onset) if takes_either_i(onset, true) => [onset, "i"].concat(),
        _ => letters,
    }
}

fn takes_either_i(onset: &str, has_tilde: bool) -> bool {
    matches!(onset, "h" | "k" | "l" | "m" | "t" | "qu") || has_tilde && matches!(onset, "s" | "v")
}

/// Two spellings of one syllable have equal keys.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key {
    /// Without the tone.
    letters: String,
    /// The mark, and how many letters come after the one that has it.
    tone: Option<(char, usize)>,
}

impl Key {
    /// `None` unless it has the shape of a Vietnamese syllable.
    pub fn of(piece: &str) -> Option<Self> {
        let (mut letters, mut tone) = (String::new(), None);
        for letter in clean(piece).chars().rev().enumerate().map(|(after, letter)| (after, letter.nfd())) {
            let (after, (marks, rest)): (_, (Vec<_>, Vec<_>)) = (letter.0, letter.1.partition(|it| TONES.contains(it)));
            let plain: String = rest.into_iter().nfc().collect();
            match marks[..] {
                [] => {}
                [mark] if tone.is_none() && !plain.is_empty() && VOWELS.contains(&plain) => tone = Some((mark, after)),
                _ => return None,
            }
            letters.insert_str(0, &plain);
        }
        is_well_formed(&letters).then(|| Self { letters, tone }.folded())
    }

    fn folded(mut self) -> Self {
        let ends_in_a_glide = ["oa", "oe", "uy"].iter().any(|end| self.letters.ends_with(end));
        if let Some((_, after @ 1)) = self.tone.as_mut().filter(|_| ends_in_a_glide && !self.letters.starts_with('q')) {
            *after = 0;
        }
        let has_tilde = self.tone.is_some_and(|(mark, _)| mark == TILDE);
        if let Some(onset) = self.letters.strip_suffix('y').filter(|onset| takes_either_i(onset, has_tilde)) {
            self.letters = [onset, "i"].concat();
        }
        self
    }
}

fn is_well_formed(letters: &str) -> bool {
    let is_vowel = |letter: char| VOWELS.contains(letter);
    let (onset, rhyme) = letters.split_at(letters.find(is_vowel).unwrap_or(letters.len()));
    let coda = rhyme.trim_start_matches(is_vowel);
    let vowels = rhyme.chars().count() - coda.chars().count();
    // The u of qu and the i of gi belong to the onset.
    let spare = usize::from(onset == "q" || onset == "g" && rhyme.starts_with('i'));
    let is_q_complete = onset != "q" || rhyme.starts_with('u');
    ONSETS.contains(&onset) && CODAS.contains(&coda) && (1..=MOST_VOWELS + spare).contains(&vowels) && is_q_complete
}

#[cfg(test)]
mod tests {
    use super::*;

    fn same(one: &str, other: &str) -> bool {
        Key::of(one).expect(one) == Key::of(other).expect(other)
    }

    #[test]
    fn spellings_of_one_syllable_share_a_key() {
        let pairs = "hoà=hòa khoẻ=khỏe thuý=thúy uỷ=ủy kí=ký quí=quý sĩ=sỹ vĩ=vỹ mĩ=Mỹ BỆNH=be\u{323}\u{302}nh \
            bệnh=be\u{302}\u{323}nh Ðá=đá \u{feff}học=học\u{200b}";
        for (one, other) in pairs.split_whitespace().filter_map(|pair| pair.split_once('=')) {
            assert!(same(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn other_tones_vowels_and_places_stay_apart() {
        let pairs = "ma=má hòa=hóa tai=tay thúy=thúi sì=sỳ vi=vy y=i quá=qúa toán=tóan xoài=xòai a=ă da=đa";
        for (one, other) in pairs.split_whitespace().filter_map(|pair| pair.split_once('=')) {
            assert!(!same(one, other), "{one} and {other}");
        }
    }

    #[test]
    fn only_vietnamese_shapes_have_a_key() {
        for piece in ["nghiêng", "khuỷu", "giường", "gì", "quyển", "ạ", "quều"] {
            assert!(Key::of(piece).is_some(), "{piece}");
        }
        for piece in
            ["", "wifi", "h2o", "học,", "a-xít", "ng", "hóà", "ńa", "qa", "camera", "\u{301}", "á\u{300}", "\u{6f22}"]
        {
            assert_eq!(Key::of(piece), None, "{piece}");
        }
    }

    #[test]
    fn a_bare_syllable_has_no_marks() {
        assert_eq!(["Đường", "kỳ", "ki", "tay"].map(bare), ["duong", "ki", "ki", "tay"]);
    }
}
