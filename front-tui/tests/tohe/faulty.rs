//! A game whose stage panics at its first key.

use shell_core::catalog::{Catalog, Game};
use shell_core::stage::{BoardInput, Command, Fault, Frame, Reply, Stage};

pub const MESSAGE: &str = "the stage fell over";

struct Faulty(Box<dyn Stage>);

impl Stage for Faulty {
    fn call(&mut self, now: u64, command: Command) -> Result<Reply, Fault> {
        assert!(!matches!(command, Command::Input(BoardInput::Key(_))), "{MESSAGE}");
        self.0.call(now, command)
    }

    fn draw(&self, now: u64) -> Result<Frame, Fault> {
        self.0.draw(now)
    }
}

/// It stands in for Chạm Chấm.
pub fn catalog() -> Catalog {
    fn hello() -> Game {
        let catalog = games_core::catalog();
        catalog.games[catalog.find("hello").unwrap().0]
    }
    Catalog::new(&[Game { stage: || Box::new(Faulty((hello().stage)())), ..hello() }])
}
