//! `just conform`: checks a game's folder against Game Contract v1, under a hub that shares no code with ours.

mod hub;
mod manifest;

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

pub use hub::{PlainHub, ServedGame};
use serde_json::{Value, json};

use crate::{Chromium, Frame};

const READY_MS: u32 = 10_000;
const FIRST_SCREEN_MS: u32 = 8_000;
const BACK_MS: u32 = 1_500;
/// For what the contract gives no time.
const PATIENCE: Duration = Duration::from_secs(10);
const RANDOM_INPUTS: usize = 40;

const PLAY: &str = "[data-tohe-play]";
const EXIT: &str = "[data-tohe-exit]";
const MENU: &str = "[data-tohe-menu]";
const MAIN_MENU: &str = "[data-tohe-main-menu]";

type Verdict = Result<(), String>;

/// Each check that was run, in order. One that depends on a failed one is not.
#[derive(Debug, Default)]
pub struct Report(pub Vec<(&'static str, Verdict)>);

impl Report {
    fn note(&mut self, check: &'static str, verdict: Verdict) -> Option<()> {
        self.0.push((check, verdict.clone()));
        verdict.ok()
    }

    pub fn failures(&self) -> Vec<&'static str> {
        self.0.iter().filter(|(_, verdict)| verdict.is_err()).map(|(check, _)| *check).collect()
    }
}

fn require(holds: bool, otherwise: &str) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn none_of(faults: Vec<String>) -> Verdict {
    require(faults.is_empty(), &faults.join("; "))
}

/// `browser` is called only for a folder that is worth opening.
pub fn check(folder: &Path, browser: impl FnOnce() -> Chromium) -> Report {
    let (mut report, manifest) = (Report::default(), manifest::read(folder));
    report.note("game.json is valid", manifest.clone().map(drop));
    let Ok(manifest) = manifest else { return report };
    report.note("the folder is within its size budget", manifest::check_size(folder, &manifest));
    if report.note("the files that game.json names are there", manifest::check_files(folder, &manifest)).is_some() {
        let chromium = browser();
        let trial = Trial { hub: PlainHub::new(chromium.tab()), game: ServedGame::new(folder), manifest };
        trial.run(&mut report);
        report.note("every message keeps to the contract", none_of(trial.hub.noted("protocolErrors")));
        report.note("nothing throws, fails to load or breaks the policy", none_of(trial.hub.noted("faults")));
    }
    report
}

struct Trial {
    hub: PlainHub,
    game: ServedGame,
    manifest: Value,
}

impl Trial {
    fn frame(&self) -> Frame<'_> {
        self.hub.page.frame()
    }

    fn run(&self, report: &mut Report) -> Option<()> {
        let has_shell = manifest::has(&self.manifest, "shell");
        report.note("it says ready within 10 s", self.open())?;
        if has_shell {
            self.shell_checks(report)?;
        }
        let played = self.open().and_then(|()| if has_shell { self.play() } else { Ok(()) });
        report.note("it opens again with its own save", played)?;
        self.random_input();
        report.note("it opens again after random input", self.open())
    }

    fn open(&self) -> Verdict {
        self.hub.open(&self.game, &self.manifest, &json!({}));
        require(self.hub.hears(&json!({ "type": "ready" }), READY_MS), "no valid ready came")
    }

    fn shell_checks(&self, report: &mut Report) -> Option<()> {
        let (hub, frame) = (&self.hub, self.frame());
        hub.page.eval("hub.askedAt = hub.heard[0].at");
        let has_screen = hub.hears(&json!({ "type": "menu" }), FIRST_SCREEN_MS);
        report.note("its first screen comes within 8 s", require(has_screen, "no menu message came"))?;
        report.note("the title has play and the way out, and no canvas", self.title());
        report.note("play leads through the how-to to the game", self.play())?;
        report.note("there is no way out over play", self.no_exit());
        let back = report.note("Back opens the panel within 1.5 s", self.answers("menu", true));
        if back.is_some() {
            report.note("there is no way out on the panel", self.no_exit());
            report.note("Back again closes it", self.answers("menu", false))?;
        }
        report.note("the hub's pause opens the panel", self.answers("pause", true))?;
        hub.ask(&json!({ "type": "resume" }));
        report.note(
            "the main menu leads to the title, and leaves no canvas",
            self.press(MAIN_MENU).and_then(|()| self.title()),
        );
        frame.shows(EXIT).then_some(())?;
        hub.mark();
        let left =
            self.press(EXIT).and_then(|()| require(hub.hears(&json!({ "type": "exit" }), READY_MS), "no exit came"));
        report.note("the title's way out sends exit", left);
        Some(())
    }

    fn appears(&self, selector: &str) -> Verdict {
        require(self.frame().comes_to_show(selector, PATIENCE), &format!("no {selector} is visible"))
    }

    fn press(&self, selector: &str) -> Verdict {
        self.appears(selector).map(|()| self.frame().click(selector))
    }

    fn title(&self) -> Verdict {
        self.appears(PLAY).and_then(|()| self.appears(EXIT))?;
        require(self.frame().eval("!document.querySelector('canvas')") == true, "there is a <canvas>")
    }

    fn no_exit(&self) -> Verdict {
        require(!self.frame().shows(EXIT), &format!("{EXIT} is visible"))
    }

    /// A how-to may have several pages.
    fn play(&self) -> Verdict {
        self.hub.mark();
        self.press(PLAY)?;
        for _ in 0..10 {
            sleep(Duration::from_millis(150));
            self.appears(&[PLAY, MENU].join(","))?;
            if !self.frame().shows(PLAY) {
                return Ok(());
            }
            self.frame().click(PLAY);
        }
        Err(format!("{PLAY} is still there after ten presses"))
    }

    fn answers(&self, asked: &str, open: bool) -> Verdict {
        self.hub.ask(&json!({ "type": asked }));
        let answer = json!({ "type": "menu", "open": open });
        require(self.hub.hears(&answer, BACK_MS), &format!("{asked} was not answered by {answer}"))
    }

    fn random_input(&self) {
        let (mut random, page) = (fastrand::Rng::with_seed(1), &self.hub.page);
        for _ in 0..RANDOM_INPUTS {
            match random.choice(["", "", "", "", "", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Enter", " "]) {
                Some("") | None => page.click_at((random.f64() * 390.0, random.f64() * 844.0)),
                Some(key) => page.key(key),
            }
        }
        self.hub.ask(&json!({ "type": "settings", "settings": { "muted": false, "theme": "dark" } }));
        self.hub.ask(&json!({ "type": "from-a-later-hub" }));
        self.hub.ask(&json!({ "type": "pause" }));
        sleep(Duration::from_millis(200));
    }
}
