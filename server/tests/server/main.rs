#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

mod asks;
mod cards;
mod hall;
mod heard;
mod race;
mod simulation;
mod site;
mod sockets;
