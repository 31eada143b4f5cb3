//! What the build tool writes into a page for the shell to read, so that the shell's wasm links no game.

use serde::{Deserialize, Serialize};
use shell_core::manifest::Manifest;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct SiteData {
    /// A game's page holds that game alone, so that its download does not grow with the catalog.
    pub is_game_page: bool,
    pub games: Vec<Manifest>,
    /// The wasm module of each game, relative to the root.
    pub stages: Vec<&'static str>,
}

/// A game's page, relative to the root.
pub fn game_path(game: &Manifest) -> String {
    ["play/", game.id, "/"].concat()
}

/// Lifts a byte above the characters that mean something in HTML. Unlike base64 this keeps
/// bytes aligned and letters as they are, so the words in the data still compress.
const BYTE_ZERO: u32 = 0x100;

impl SiteData {
    /// The site's root, relative to this page.
    pub fn root(&self) -> &'static str {
        if self.is_game_page { "../../" } else { "./" }
    }

    pub fn encode(&self) -> Result<String, postcard::Error> {
        let bytes = postcard::to_allocvec(self)?;
        let lift = |byte: u8| if byte.is_ascii_alphanumeric() || b" .,-/".contains(&byte) { 0 } else { BYTE_ZERO };
        Ok(bytes.into_iter().filter_map(|byte| char::from_u32(lift(byte) + u32::from(byte))).collect())
    }

    /// The bytes are never freed: the manifests borrow their words from them for as long as the page lives.
    pub fn decode(text: &str) -> Option<Self> {
        let bytes: Vec<u8> = text.chars().map(|lifted| lifted as u8).collect();
        postcard::from_bytes(bytes.leak()).ok()
    }
}
