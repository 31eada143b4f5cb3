//! Play on the real terminal.

mod modes;
mod watch;

use std::io::{self, BufWriter, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crossterm::event::Event;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use shell_core::app::Input;
use shell_core::theme::Theme;
use terminal_colorsaurus::{QueryOptions, ThemeMode};

use self::modes::Modes;
use self::watch::Message;
use crate::{Tui, keys};

/// Terminals answer at once, even those that cannot tell. This only bounds the wait for one that is mute.
const THEME_PATIENCE: Duration = Duration::from_millis(500);
/// A flood of events cannot hold a frame back for longer than these take.
const EVENTS_PER_FRAME: usize = 256;
const SIGINT: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0} is not a terminal; start tohe in one, or use `tohe run` to play from a script")]
    NotATerminal(&'static str),
    #[error("this terminal cannot move its cursor (TERM is \"dumb\"); use another, or `tohe run`")]
    Dumb,
    #[error("the terminal failed: {0}")]
    Io(#[from] io::Error),
}

pub fn check() -> Result<(), Error> {
    match (io::stdin().is_terminal(), io::stdout().is_terminal()) {
        (false, _) => Err(Error::NotATerminal("standard input")),
        (_, false) => Err(Error::NotATerminal("standard output")),
        _ if std::env::var_os("TERM").is_some_and(|name| name == "dumb") => Err(Error::Dumb),
        _ => Ok(()),
    }
}

/// Plays until the player leaves, and gives the exit status. However it ends, the game is saved and the terminal restored.
pub fn play(tui: &mut Tui) -> Result<u8, Error> {
    let (sender, messages) = mpsc::channel();
    // First, so that no signal can end the process while the terminal is changed.
    watch::for_endings(&sender)?;
    let mut options = QueryOptions::default();
    options.timeout = THEME_PATIENCE;
    let theme = terminal_colorsaurus::theme_mode(options).ok();
    tui.host().input(Input::SystemTheme(if theme == Some(ThemeMode::Light) { Theme::Light } else { Theme::Dark }));

    let _modes = Modes::enter(theme.is_some())?;
    watch::for_events(sender);
    let ended = draw_and_listen(tui, &messages);
    if !tui.host().has_quit() {
        tui.host().input(Input::Quit);
    }
    Ok(ended?)
}

fn draw_and_listen(tui: &mut Tui, messages: &Receiver<Message>) -> io::Result<u8> {
    // Dropping it would show the cursor a second time, and panic if the terminal is gone.
    let mut terminal =
        ManuallyDrop::new(Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout())))?);
    while !tui.host().has_quit() {
        terminal.draw(|frame| tui.draw(frame))?;
        let first = match tui.rest() {
            Some(rest) => messages.recv_timeout(rest).ok(),
            None => Some(messages.recv().map_err(io::Error::other)?),
        };
        for message in first.into_iter().chain(messages.try_iter().take(EVENTS_PER_FRAME)) {
            match message {
                Message::Event(Event::Key(key)) if keys::is_interrupt(key) => return Ok(128 + SIGINT),
                Message::Event(event) => tui.handle(event),
                #[cfg(unix)]
                Message::Signal(number) => return Ok(128 + number as u8),
                Message::Failed(error) => return Err(error),
            }
        }
    }
    Ok(0)
}
