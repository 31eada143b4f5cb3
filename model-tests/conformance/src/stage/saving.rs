//! The judge of saving and restoring.

use shell_core::flow::Screen;
use shell_core::language::Lang;
use shell_core::script::Step;

use super::Subject;
use super::sitting::{Sitting, Stop};
use crate::{Check, require};

/// Plays a script twice: straight through, and with the process ended and continued after every saved move.
pub fn restores(subject: Subject, script: &[Step]) -> Result<(), Stop> {
    let (mut straight, mut broken_up) = (Sitting::new(subject, Lang::Vi)?, Sitting::new(subject, Lang::Vi)?);
    for step in script {
        let before = straight.saved();
        straight.take(step)?;
        broken_up.take(step)?;
        let moved = !matches!(step, Step::Wait(_)) && straight.saved().is_some_and(|saved| Some(saved) != before);
        if moved {
            broken_up.take_all(&[Step::Restart, Step::Press("play".into())])?;
            while broken_up.screen() == Screen::Countdown {
                broken_up.take(&Step::Wait(650))?;
            }
        }
        let (expected, found) = (straight.standing(), broken_up.standing());
        require(expected == found, Check::SaveAndRestore, || {
            let scores = format!("score {} against {}", found.0.unwrap_or(0), expected.0.unwrap_or(0));
            format!("with `restart` and `press play` after each move, the game or its save differs ({scores})")
        })?;
    }
    Ok(())
}
