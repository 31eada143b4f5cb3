//! The terminal's modes. Only dropping [`Modes`] switches them back, so it happens once on every way out.

use std::io::{self, stdout};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste, EnableFocusChange,
    EnableMouseCapture, KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};

pub struct Modes {
    reports_repeats: bool,
}

impl Modes {
    /// A terminal that has not yet answered a question is asked no other.
    pub fn enter(answers_questions: bool) -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let mut modes = Self { reports_repeats: false };
        // The board is drawn in colours alone, so it would be blank under NO_COLOR.
        style::force_color_output(true);
        execute!(stdout(), EnterAlternateScreen, EnableMouseCapture, EnableFocusChange)?;
        // Older Windows consoles have no such mode, and send a paste as keys.
        let _ = execute!(stdout(), EnableBracketedPaste);
        if answers_questions && terminal::supports_keyboard_enhancement().unwrap_or(false) {
            let flags =
                KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES | KeyboardEnhancementFlags::REPORT_EVENT_TYPES;
            modes.reports_repeats = execute!(stdout(), PushKeyboardEnhancementFlags(flags)).is_ok();
        }
        Ok(modes)
    }
}

impl Drop for Modes {
    /// Each step is tried even if an earlier one failed; there is nowhere left to report that.
    fn drop(&mut self) {
        if self.reports_repeats {
            let _ = execute!(stdout(), PopKeyboardEnhancementFlags);
        }
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), DisableFocusChange, DisableMouseCapture);
        let _ = execute!(stdout(), style::ResetColor, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
