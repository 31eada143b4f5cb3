//! Checks of a game's stage, played through the real app by scripts.

mod player;
mod reach;
mod saving;
mod sitting;
mod watching;

pub use player::typing;
pub use reach::exposed;

use shell_core::catalog::{Catalog, Game};
use shell_core::manifest::Manifest;
use shell_core::script::{Setup, Step};
use tohe_kit::Rng;

use self::sitting::Stop;
use crate::{Failure, manifest, shrink};

const ROUNDS: u64 = 3;

/// A game under test.
#[derive(Clone, Copy)]
pub struct Subject {
    catalog: Catalog,
    seed: u64,
}

/// Judges a script, whichever way it was made or cut.
type Judge = fn(Subject, &[Step]) -> Result<(), Stop>;

impl Subject {
    /// From the game's catalog line; see [`game!`](crate::game).
    pub fn new(game: Game) -> Self {
        Self { catalog: Catalog::new(&[game]), seed: 0 }
    }

    /// The game's own.
    pub fn manifest(self) -> &'static Manifest {
        &self.catalog.manifests[0]
    }

    /// Checks the manifest and the stage. Each seed gives other games.
    pub fn check(self, seed: u64) -> Result<(), Failure> {
        manifest::check(self.manifest()).map_err(|(check, seen)| Failure { check, seen, script: Vec::new() })?;
        for round in 0..ROUNDS {
            let subject = Self { seed: seed.wrapping_mul(ROUNDS).wrapping_add(round), ..self };
            let rng = &mut Rng::new(!subject.seed);
            let (restless, calm) = (player::restless(subject, rng), player::calm(subject, rng));
            for script in [&restless, &calm] {
                subject.judge(script, watching::every_frame)?;
                subject.judge(script, watching::repeats)?;
                subject.judge(script, watching::both_languages)?;
            }
            subject.judge(&calm, saving::restores)?;
            subject.judge(&calm, reach::by_pointer)?;
            subject.judge(&player::after_damage(subject, &calm, rng), watching::every_frame)?;
            // Searching the keyboard is slow, so it is done near the start, at another move each round.
            subject.judge(&calm[..calm.len().min(player::OPENING + 2 * round as usize)], reach::by_keys)?;
        }
        Ok(())
    }

    fn setup(self) -> Setup {
        Setup { game: Some(self.manifest().id.into()), seed: self.seed, ..Setup::default() }
    }

    fn judge(self, script: &[Step], judge: Judge) -> Result<(), Failure> {
        let flaw = |script: &[Step]| if let Err(Stop::Flaw(flaw)) = judge(self, script) { Some(flaw) } else { None };
        let Some((check, seen)) = flaw(script) else { return Ok(()) };
        let short = shrink(script.to_vec(), |script| flaw(script).is_some_and(|(failed, _)| failed == check));
        let seen = flaw(&short).map_or(seen, |(_, seen)| seen);
        Err(Failure { check, seen, script: [vec![Step::Start(self.setup())], short].concat() })
    }
}
