#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod site;
mod sockets;
