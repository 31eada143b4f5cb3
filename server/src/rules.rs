//! The catalog's rules, behind a guard against their panics.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use shell_core::catalog::{Catalog, GameIndex};
use shell_core::manifest::{Applies, Manifest, Picks};
use shell_core::umpire::{Hand, HandTerms, Umpire};
use shell_core::wire::{Code, Pick, RoomOptions};

/// One game, as far as a server knows it.
pub struct Rulebook {
    /// The game's id, settings and abilities.
    pub manifest: Manifest,
    /// Its rules.
    pub umpire: Umpire,
}

/// Every game that a server referees.
#[derive(Clone)]
pub struct Rulebooks(Vec<Arc<Rulebook>>);

impl FromIterator<Rulebook> for Rulebooks {
    fn from_iter<I: IntoIterator<Item = Rulebook>>(books: I) -> Self {
        Self(books.into_iter().map(Arc::new).collect())
    }
}

impl From<Catalog> for Rulebooks {
    fn from(catalog: Catalog) -> Self {
        let games = catalog.manifests.iter().cloned().enumerate();
        games.map(|(index, manifest)| Rulebook { manifest, umpire: catalog.umpire(GameIndex(index)) }).collect()
    }
}

impl Rulebooks {
    pub(crate) fn with_rooms(&self, id: &str) -> Result<Arc<Rulebook>, Code> {
        self.find(id, |umpire| umpire.deal.is_some())
    }

    pub(crate) fn with_scores(&self, id: &str) -> Result<Arc<Rulebook>, Code> {
        self.find(id, |umpire| umpire.check.is_some())
    }

    fn find(&self, id: &str, is_able: fn(&Umpire) -> bool) -> Result<Arc<Rulebook>, Code> {
        let book = self.0.iter().find(|book| book.manifest.id == id && is_able(&book.umpire));
        book.cloned().ok_or(Code::RulesUnavailable)
    }
}

impl Rulebook {
    pub(crate) fn deal(&self, terms: &HandTerms) -> Result<Box<dyn Hand>, Code> {
        let deal = self.umpire.deal.as_ref().ok_or(Code::RulesUnavailable)?;
        guard(|| deal(terms))
    }

    /// The score of a run under the default rules.
    pub(crate) fn score(&self, seed: u64, moves: &[u8]) -> Option<i64> {
        let (check, picks) = (self.umpire.check.as_ref()?, self.manifest.picks(Applies::NextGame, &Picks::default()));
        guard(|| check(seed, &picks, moves)).ok()?
    }

    /// The options with every rule filled in, unless they name one that the game lacks.
    pub(crate) fn complete(&self, options: RoomOptions) -> Result<RoomOptions, Code> {
        let picks = self.manifest.picks(Applies::NextGame, &options.picks.as_slice().into());
        let is_kept = |pick: &Pick| picks.get(&pick.setting) == Some(&pick.value);
        if options.turn_seconds > RoomOptions::MAX_TURN_SECONDS || !options.picks.iter().all(is_kept) {
            return Err(Code::OptionsInvalid);
        }
        Ok(RoomOptions { picks: picks.into(), ..options })
    }
}

/// Whatever panicked is dropped by the caller, so its broken state is never seen.
pub(crate) fn guard<T>(call: impl FnOnce() -> T) -> Result<T, Code> {
    catch_unwind(AssertUnwindSafe(call)).map_err(|_| Code::RulesUnavailable)
}
