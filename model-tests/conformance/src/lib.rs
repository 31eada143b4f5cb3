//! Checks any game under random play with interruptions.

mod shrink;

pub use shrink::shrink;
