//! The I/O around the hall: HTTP, sockets, threads and the clock.

pub mod accept;
pub mod clock;
pub mod engine;
pub mod http;
pub mod metrics;
mod outbox;
pub mod site;
mod socket;
mod workers;
