//! The workbench on a test backend, with a game that each test can "edit".

use std::time::Duration;

use crossterm::event::{Event, KeyCode};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use shell_core::catalog::{Catalog, Game};
use shell_core::script::{Driver, Setup, Step, parse_line};
use shell_core::stage::{Command, Fault, Frame, Reply, Signal, Stage};
use shell_core::store::{GameSave, MemoryStorage};

use super::folder::Status;
use super::timeline::Timeline;
use super::workbench::Workbench;
use crate::{Depth, Engine};

fn steps(lines: &str) -> Vec<Step> {
    lines.split([';', '\n']).filter_map(|line| parse_line(line).unwrap()).collect()
}

/// The same game after an edit that doubles its scores.
fn edited() -> Catalog {
    struct Doubled(Box<dyn Stage>);
    impl Stage for Doubled {
        fn call(&mut self, now: u64, command: Command) -> Result<Reply, Fault> {
            let mut reply = self.0.call(now, command)?;
            for signal in &mut reply.signals {
                if let Signal::Score(score) = signal {
                    *score *= 2;
                }
            }
            Ok(reply)
        }

        fn draw(&self, now: u64) -> Result<Frame, Fault> {
            self.0.draw(now)
        }
    }
    fn game() -> Game {
        games_core::GAMES[games_core::catalog().find("merge-block").unwrap().0]
    }
    Catalog::new(&[Game { stage: || Box::new(Doubled((game().stage)())), ..game() }])
}

struct Desk(Workbench, Terminal<TestBackend>);

impl Desk {
    fn of(bench: Workbench) -> Self {
        let mut desk = Self(bench, Terminal::new(TestBackend::new(120, 40)).unwrap());
        desk.text();
        desk
    }

    fn at_the_title() -> Self {
        Self::of(Workbench::new(
            Timeline::live(games_core::catalog(), steps("start game merge-block seed 0")),
            Depth::TrueColor,
        ))
    }

    /// Two blocks have merged, and a third is down.
    fn playing() -> Self {
        let mut desk = Self::at_the_title();
        desk.keys("\n\n");
        for column in ["3", "3", "1"] {
            desk.keys(column).0.pass(Duration::from_secs(1));
        }
        desk
    }

    fn rebuilt(&mut self, catalog: Catalog) -> Self {
        let handover = serde_json::from_str(&serde_json::to_string(&self.0.handover()).unwrap()).unwrap();
        Self::of(Workbench::resume(catalog, handover, Depth::TrueColor))
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let named = [
                ('\n', KeyCode::Enter),
                ('←', KeyCode::Left),
                ('→', KeyCode::Right),
                ('^', KeyCode::Home),
                ('$', KeyCode::End),
            ];
            let code = named.into_iter().find(|(name, _)| *name == key).map_or(KeyCode::Char(key), |(_, code)| code);
            self.0.handle(Event::Key(code.into()));
            self.text();
        }
        self
    }

    fn text(&mut self) -> String {
        self.1.draw(|frame| self.0.draw(frame)).unwrap();
        self.1.backend().to_string()
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.text().contains(words), "no {words:?} on:\n{}", self.text());
        self
    }

    fn state(&mut self) -> (u64, Option<GameSave>) {
        (self.0.timeline().now(), self.0.timeline().driver().app().save().cloned())
    }
}

#[test]
fn it_shows_the_state_path_the_traffic_the_seed_and_the_save() {
    let mut desk = Desk::playing();
    for words in [
        "PlayStage › Staged › Running",
        "seed   0",
        "best 4, score 4",
        "event  key 1",
        "→hub   save",
        "→game  result",
        "effect",
    ] {
        desk.shows(words);
    }
}

#[test]
fn it_rewinds_steps_forward_and_branches() {
    let mut desk = Desk::playing();
    let end = desk.state();
    desk.keys("`←←←←").shows("best 0").shows("next   key 3");
    assert_eq!(desk.keys("→→→→").state(), end);
    assert_eq!(desk.keys("^").shows("how-to unseen").keys("$").state(), end);

    let branch = desk.keys("←←←←,\n5").state();
    assert!(branch.0 == 980 && branch.1 != end.1);
    assert_eq!(desk.keys("`u").state(), end);
    assert_eq!(desk.keys("u").state(), branch);
}

#[test]
fn time_stops_steps_and_speeds_up() {
    let mut desk = Desk::at_the_title();
    let mut after_a_second = |keys| {
        desk.keys(keys).0.pass(Duration::from_secs(1));
        desk.state().0
    };
    assert_eq!(
        ["", "`", ".>", "++\n", "`-----\n", "`<< "].map(&mut after_a_second),
        [1000, 1000, 2020, 6020, 6145, 4270]
    );
    desk.keys("\n").0.handle(Event::FocusLost);
    desk.0.pass(Duration::from_secs(1));
    assert_eq!(desk.shows("AWAY").state().0, 4270);
}

#[test]
fn keys_cause_each_fault() {
    let mut desk = Desk::at_the_title();
    desk.keys("`l\n\n\n").shows("Fetching").shows("a load waits").keys("`x").shows("› Failed");
    desk.keys("l\n\n`hg").shows("Held › Panel").keys("sf\n\n3").shows("saves fail");
    assert!(desk.0.timeline().view().notice.is_some());
    desk.0.pass(Duration::from_secs(1));
    desk.keys("`o\n3");
    assert!(desk.0.timeline().view().notice.is_none());
}

#[test]
fn a_new_build_comes_to_the_same_place_or_stops_at_the_first_difference() {
    let mut desk = Desk::playing();
    let mut same = desk.rebuilt(games_core::catalog());
    assert_eq!(same.shows("LIVE").state(), desk.state());

    let mut changed = desk.rebuilt(edited());
    assert_eq!(changed.0.timeline().difference(), Some("Step 7 (key 3) differs: the score was 4, and is now 8."));
    changed.shows("STOPPED").shows("Step 7 (key 3) differs");
    assert_eq!(changed.rebuilt(games_core::catalog()).state(), desk.state());

    let accepted = changed.keys("$").shows("best 8").state();
    assert_eq!((accepted.0, changed.rebuilt(edited()).state()), (3000, accepted));
}

#[test]
fn a_compile_error_shows_while_the_game_goes_on() {
    let mut desk = Desk::playing();
    let before = desk.state();
    desk.0.status = Status::Broken("src/lib.rs:3:5: error: no \u{1b}[2Jsuch thing".into());
    assert_ne!(desk.shows("error: no [2Jsuch thing").keys("2").state(), before);
}

#[test]
fn a_phones_run_is_drawn_in_cells_and_written_out_as_it_was_played() {
    let script = steps(
        "start game merge-block seed 0;area 390 760;press play;press play;pointer down 195 400;pointer up 195 400;\
                        wait 900;pointer down 195 400;pointer up 195 400;wait 900;expect-score 4;quit;expect closed",
    );
    let mut desk = Desk::of(Workbench::new(Timeline::of_script(games_core::catalog(), script), Depth::TrueColor));
    desk.keys(&"→".repeat(12)).shows("Điểm 4");
    assert_eq!(desk.0.timeline().difference(), None);

    desk.keys("\n1");
    let mut driver = Driver::new(games_core::catalog(), &Setup::default(), MemoryStorage::default()).unwrap();
    steps(&desk.0.timeline().script()).iter().for_each(|step| driver.step(step).unwrap());
    assert_eq!((driver.now(), driver.app().save().cloned()), desk.state());
}

#[test]
fn no_size_panics() {
    let mut desk = Desk::playing();
    desk.keys("`←");
    for (width, height) in [(1, 0), (1, 1), (7, 3), (48, 24), (79, 24), (80, 24), (300, 90)] {
        desk.1.backend_mut().resize(width, height);
        assert_eq!(desk.text().contains("STOPPED"), width >= 48, "{width}×{height}");
    }
}
