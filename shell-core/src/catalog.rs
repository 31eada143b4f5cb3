//! The games linked into a native program.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::manifest::Manifest;
use crate::resource::{Resource, Supplied};
use crate::stage::{Command, Fault, Frame, Reply, Stage};
use crate::umpire::Umpire;

/// One line of a catalog; see [`game!`](crate::game).
#[derive(Clone, Copy)]
pub struct Game {
    /// The web build wraps this crate's `stage` function in a wasm module.
    pub crate_name: &'static str,
    /// Describes it to the menus.
    pub manifest: fn() -> Manifest,
    /// Makes a stage that has not been started.
    pub stage: fn() -> Box<dyn Stage>,
    /// Makes what a server needs of its rules.
    pub umpire: fn() -> Umpire,
    /// The file that its rules read, if any.
    pub resource: Option<&'static Resource>,
}

/// The catalog line for a crate that exports `manifest()`, `stage()` and `umpire()`.
/// One whose rules read a [`Resource`] names that too: `game!(my_game, my_game::WORDS)`.
#[macro_export]
macro_rules! game {
    ($name:ident $(, $resource:expr)?) => {
        $crate::catalog::Game {
            crate_name: stringify!($name),
            manifest: $name::manifest,
            stage: $name::stage,
            umpire: $name::umpire,
            resource: [$(&$resource)?].first().copied(),
        }
    };
}

/// A game's place in the catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct GameIndex(pub usize);

/// A program's games. Every frontend's `main` takes one.
///
/// ```no_run
/// # mod my_game {
/// #     pub fn manifest() -> shell_core::manifest::Manifest { unreachable!() }
/// #     pub fn stage() -> Box<dyn shell_core::stage::Stage> { unreachable!() }
/// #     pub fn umpire() -> shell_core::umpire::Umpire { unreachable!() }
/// # }
/// use shell_core::{catalog::Catalog, game};
///
/// let catalog = Catalog::new(&[game!(my_game)]);
/// let index = catalog.find("my-game")?;
/// println!("{}", catalog.manifests[index.0].name.en);
/// # Ok::<(), shell_core::catalog::UnknownGame>(())
/// ```
#[derive(Clone, Copy)]
pub struct Catalog {
    /// In the order that they are shown.
    pub games: &'static [Game],
    /// One for each game, in the same order.
    pub manifests: &'static [Manifest],
    supply: Supply,
}

/// A host's way to a game's resource. It is asked only when that game is needed.
pub type Supply = &'static (dyn Fn(GameIndex) -> Option<&'static Supplied> + Sync);

/// An id that is not in the catalog. Its message lists those that are.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game {id:?}; the games are {known}")]
pub struct UnknownGame {
    id: String,
    known: String,
}

impl Catalog {
    /// Make one for the whole program: it is never freed, which lets every view borrow its words.
    pub fn new(games: &[Game]) -> Self {
        let manifests: Vec<_> = games.iter().map(|game| (game.manifest)()).collect();
        Self { games: games.to_vec().leak(), manifests: manifests.leak(), supply: &|_| None }
    }

    /// The same games, played with the resources that `supply` has.
    pub fn supplied_by(self, supply: Supply) -> Self {
        Self { supply, ..self }
    }

    /// What a server can do for a game.
    pub fn umpire(&self, game: GameIndex) -> Umpire {
        match (self.supply)(game) {
            Some(supplied) => (supplied.umpire)(),
            None => self.games.get(game.0).map_or_default(|game| (game.umpire)()),
        }
    }

    /// The game with this id, in any letter case.
    pub fn find(&self, id: &str) -> Result<GameIndex, UnknownGame> {
        let ids = || self.manifests.iter().map(|manifest| manifest.id);
        let unknown = || UnknownGame { id: id.into(), known: ids().collect::<Vec<_>>().join(", ") };
        ids().position(|known| known.eq_ignore_ascii_case(id.trim())).map(GameIndex).ok_or_else(unknown)
    }

    /// A new stage whose panics become faults.
    pub fn load(&self, game: GameIndex) -> Result<Box<dyn Stage>, Fault> {
        let bare = self.games.get(game.0).ok_or_else(|| Fault("no such game".into()))?.stage;
        guard(|| Ok(Box::new(Guarded((self.supply)(game).map_or_else(bare, |it| (it.stage)()))) as _))
    }
}

struct Guarded(Box<dyn Stage>);

impl Stage for Guarded {
    fn call(&mut self, now: u64, command: Command) -> Result<Reply, Fault> {
        guard(|| self.0.call(now, command))
    }

    fn draw(&self, now: u64) -> Result<Frame, Fault> {
        guard(|| self.0.draw(now))
    }
}

fn guard<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    // A stage that faulted is dropped, so its broken state is never seen.
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        Err(Fault(format!("panicked: {}", message.unwrap_or("no message"))))
    })
}
