//! The script language, and the driver that runs it on the real app with no screen and on virtual time.

mod driver;
mod naming;
mod parse;
mod report;
mod scribe;
mod step;
mod tape;

pub use driver::{Driver, Loader, StepFailed};
pub use parse::{ParseError, parse_line};
pub use report::Report;
pub use scribe::Scribe;
pub use step::{Answer, Control, Setup, Step};
pub use tape::TAPE_CAP;
pub(crate) use tape::{Keeper, Showing, Tape};
