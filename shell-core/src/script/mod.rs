//! The script language, and the driver that runs it on the real app with no screen and on virtual time.

mod driver;
mod parse;
mod report;
mod step;

pub use driver::{Driver, Loader, StepFailed};
pub use parse::{ParseError, parse_line};
pub use report::Report;
pub use step::{Answer, Control, Setup, Step};
