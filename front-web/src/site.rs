//! What the build tool writes into a page for the shell to read, so that the shell's wasm links no game.

use serde::{Deserialize, Serialize};
use shell_core::app::{Options, Outlet};
use shell_core::catalog::GameIndex;
use shell_core::contract::Mode;
use shell_core::flow::hub::Visit;
use shell_core::manifest::Manifest;

/// One page's facts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SiteData {
    /// A game's page holds that game alone, so that its download does not grow with the catalog.
    pub is_game_page: bool,
    /// `tohe-server` gave this page, so there are tables and leaderboards to reach.
    pub has_server: bool,
    /// It is one game's own folder, for another hub or a plain host.
    pub is_exported: bool,
    /// The site's root, relative to this page.
    pub root: &'static str,
    /// The games that this page can open.
    pub games: Vec<Manifest>,
    /// The wasm module of each game, relative to the root.
    pub stages: Vec<&'static str>,
}

/// A game's page, relative to the root.
pub fn game_path(game: &Manifest) -> String {
    ["play/", game.id, "/"].concat()
}

/// Stands for a byte that is no letter, in an alphabet that means nothing to HTML. Unlike base64 this leaves
/// words as they are, so they compress against the same words in the rest of the page.
const BYTES: std::ops::RangeInclusive<char> = '\u{700}'..='\u{7ff}';

impl SiteData {
    /// How the app starts, both when the build renders this page and when the shell takes it over.
    pub fn options(&self, seed: u64) -> Options {
        let open = self.is_game_page.then_some(Visit { game: GameIndex(0), mode: Mode::Solo });
        Options {
            seed,
            open,
            has_server: self.has_server,
            lacks_resources: true,
            outlet: Outlet::Browser,
            ..Options::default()
        }
    }

    /// This is the page that every invitation's link leads to.
    pub fn is_invitation(&self) -> bool {
        !self.is_game_page && self.root == "../"
    }

    /// As text that can stand in a page; see [`Self::decode`].
    pub fn encode(&self) -> Result<String, postcard::SerializerError<!, !>> {
        let bytes = postcard::to_vec(self)?;
        Ok(as_text(&bytes))
    }

    /// The bytes are never freed: the manifests borrow their words from them for as long as the page lives.
    pub fn decode(text: &str) -> Option<Self> {
        postcard::from_bytes(as_bytes(text).leak()).ok()
    }
}

fn as_text(bytes: &[u8]) -> String {
    let lifted = |&byte: &u8| char::from_u32(u32::from(*BYTES.start()) + u32::from(byte));
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            let is_plain = character.is_ascii_alphanumeric() || " .,-/".contains(character) || character >= '\u{a0}';
            if is_plain && !BYTES.contains(&character) {
                text.push(character);
            } else {
                text.extend(character.encode_utf8(&mut [0; 4]).as_bytes().iter().filter_map(lifted));
            }
        }
        text.extend(chunk.invalid().iter().filter_map(lifted));
    }
    text
}

fn as_bytes(text: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for character in text.chars() {
        match BYTES.contains(&character) {
            true => bytes.push(character as u8),
            false => bytes.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_come_back_from_text_that_keeps_words_and_holds_no_markup() {
        let bytes: Vec<u8> = (0..=255).chain("Ghép Khối </script>\r\u{712}🧱".bytes()).collect();
        let text = as_text(&bytes);
        assert!(text.contains("Ghép Khối") && !text.contains(['<', '&', '\r', '\0']));
        assert_eq!(as_bytes(&text), bytes);
    }
}
