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

/// Lifts a byte above the characters that mean something in HTML. Unlike base64 this keeps
/// bytes aligned and letters as they are, so the words in the data still compress.
const BYTE_ZERO: u32 = 0x100;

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
