//! Carries progress that storage has refused from a game's page to the catalog's.
//!
//! It travels in the window's name, which needs no storage and outlives a page.

use shell_core::catalog::GameIndex;

use super::Page;

impl Page {
    pub(super) fn hand_over(&self) {
        if let Some((game, save)) = self.games.first().zip(self.app.unsaved(GameIndex(0))) {
            let _ = self.window.set_name(&[game.id, &save].concat());
        }
    }

    pub(super) fn take_over(&mut self, root: &str) -> Option<()> {
        let name = self.window.name().ok()?;
        let (id, save) = name.split_at(name.find('{')?);
        let game = self.games.iter().position(|game| game.id == id)?;
        self.window.set_name("").ok()?;
        // Any site can name a window before it opens ours there.
        self.window.document()?.referrer().starts_with(root).then(|| self.app.adopt(GameIndex(game), save))
    }

    pub(super) fn holds_unsaved(&self) -> bool {
        (0..self.games.len()).any(|game| self.app.unsaved(GameIndex(game)).is_some())
    }
}
