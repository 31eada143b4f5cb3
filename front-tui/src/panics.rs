//! A panic's message is held back until it is known that nothing caught it.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::Write;
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

static LAST_MESSAGE: Mutex<String> = Mutex::new(String::new());

/// A stage's caught panic then leaves the screen alone, and any other is printed after unwinding has restored it.
pub fn reported_last(work: impl FnOnce() -> u8) -> ExitCode {
    let last_message = || LAST_MESSAGE.lock().unwrap_or_else(PoisonError::into_inner);
    panic::set_hook(Box::new(move |panic| {
        let backtrace = Backtrace::capture();
        *last_message() = match backtrace.status() {
            BacktraceStatus::Captured => format!("{panic}\n{backtrace}"),
            _ => panic.to_string(),
        };
    }));
    panic::catch_unwind(AssertUnwindSafe(work)).map(ExitCode::from).unwrap_or_else(|_| {
        let _ = writeln!(std::io::stderr(), "tohe {}", last_message());
        ExitCode::from(101)
    })
}
