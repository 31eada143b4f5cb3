//! One run of the app on the game under test.

use shell_core::app::App;
use shell_core::catalog::Game;
use shell_core::contract::{Level, ToHub};
use shell_core::flow::Screen;
use shell_core::geometry::Area;
use shell_core::language::Lang;
use shell_core::scene::Scene;
use shell_core::script::{Driver, Setup, Step};
use shell_core::store::{MemoryStorage, SavedGame};

use super::Subject;
use crate::{Check, Flaw};

pub enum Stop {
    Flaw(Flaw),
    /// The script asks for what is not there, as a cut one may. That is no fault of the game's.
    Refused,
}

impl From<Flaw> for Stop {
    fn from(flaw: Flaw) -> Self {
        Self::Flaw(flaw)
    }
}

/// How far a game has come, apart from how it is shown.
pub type Standing = (Option<i64>, Option<SavedGame>);

pub struct Sitting {
    pub driver: Driver<MemoryStorage>,
    pub game: Game,
    pub area: Area,
    /// All that the game has sent to the hub.
    pub sent: Vec<ToHub>,
}

impl Sitting {
    pub fn new(subject: Subject, lang: Lang) -> Result<Self, Stop> {
        let setup = Setup { lang: Some(lang), ..subject.setup() };
        let driver = Driver::new(subject.catalog, &setup, MemoryStorage::default()).map_err(|_| Stop::Refused)?;
        Ok(Self { driver, game: subject.catalog.games[0], area: Area::PHONE, sent: Vec::new() })
    }

    pub fn after(subject: Subject, script: &[Step]) -> Result<Self, Stop> {
        let mut sitting = Self::new(subject, Lang::Vi)?;
        sitting.take_all(script)?;
        Ok(sitting)
    }

    pub fn take_all(&mut self, script: &[Step]) -> Result<(), Stop> {
        script.iter().try_for_each(|step| self.take(step))
    }

    pub fn take(&mut self, step: &Step) -> Result<(), Stop> {
        self.driver.step(step).map_err(|_| Stop::Refused)?;
        if let Step::Area(area) = step {
            self.area = *area;
        }
        self.hear()
    }

    /// Fails if the stage has.
    pub fn hear(&mut self) -> Result<(), Stop> {
        for message in self.driver.take_sent() {
            if let ToHub::Log { level: Level::Error, message } = message {
                return Err((Check::NoPanic, message).into());
            }
            self.sent.push(message);
        }
        Ok(())
    }

    pub fn app(&self) -> &App {
        self.driver.app()
    }

    pub fn screen(&self) -> Screen {
        self.app().screen()
    }

    pub fn scene(&mut self) -> Scene {
        self.driver.view().play.map_or_default(|play| play.scene)
    }

    pub fn saved(&self) -> Option<SavedGame> {
        self.app().save()?.game.clone()
    }

    pub fn standing(&mut self) -> Standing {
        (self.driver.view().play.map(|play| play.hud.score.value), self.saved())
    }
}
