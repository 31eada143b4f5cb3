//! The terminal frontend as its users meet it. One test program, so that it is linked once.
#![cfg(test)]

mod bench;
mod faulty;
mod input;
mod progress;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod real_terminal;
#[cfg(unix)]
mod recording;
mod run;
mod scaffolds;
mod screens;
#[cfg(unix)]
mod words;
