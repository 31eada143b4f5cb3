//! Play on the real terminal.

mod modes;
pub mod watch;

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::Event;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use shell_core::app::Input;
use shell_core::theme::Theme;
use terminal_colorsaurus::{QueryOptions, ThemeMode};

pub use self::modes::Modes;
use self::watch::Message;
use crate::{Tui, keys};

/// Terminals answer at once, even those that cannot tell. This only bounds the wait for one that is mute.
const THEME_PATIENCE: Duration = Duration::from_millis(500);
/// A flood of events cannot hold a frame back for longer than these take.
pub const EVENTS_PER_FRAME: usize = 256;
pub const SIGINT: u8 = 2;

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
    let (theme, answers_questions) = ask_theme();
    tui.host().input(Input::SystemTheme(theme));

    let _modes = Modes::enter(answers_questions)?;
    let on_news = sender.clone();
    tui.host().wake_with(move || drop(on_news.send(Message::News)));
    watch::for_events(sender);
    let ended = draw_and_listen(tui, &messages);
    if !tui.host().has_quit() {
        tui.host().input(Input::Quit);
    }
    Ok(ended?)
}

/// The terminal's theme, and whether it told.
pub fn ask_theme() -> (Theme, bool) {
    let mut options = QueryOptions::default();
    options.timeout = THEME_PATIENCE;
    let theme = terminal_colorsaurus::theme_mode(options).ok();
    (if theme == Some(ThemeMode::Light) { Theme::Light } else { Theme::Dark }, theme.is_some())
}

/// Dropping it would show the cursor a second time, and panic if the terminal is gone.
pub fn screen() -> io::Result<ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>> {
    Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()))).map(ManuallyDrop::new)
}

fn draw_and_listen(tui: &mut Tui, messages: &Receiver<Message>) -> io::Result<u8> {
    let mut terminal = screen()?;
    while !tui.host().has_quit() {
        if let Some(text) = tui.host().take_copied() {
            // An old Windows console has no such code. The link can still be read under its QR code.
            let _ = crossterm::execute!(terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text));
        }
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
                Message::News => {}
                Message::Failed(error) => return Err(error),
            }
        }
    }
    Ok(0)
}
