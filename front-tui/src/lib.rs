//! Tò He in a terminal. A binary passes its catalog to [`main`].

mod cli;
mod panics;
mod script;

pub use cli::main;
