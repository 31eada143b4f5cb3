//! Checks the flow in every state it can reach, and against a second reading of its rules.

pub mod chart;
pub mod failure;
pub mod lockstep;
pub mod mock_server;
pub mod moves;
pub mod properties;
pub mod puppet;
mod reference;
pub mod search;
pub mod soak;
pub mod watched;
pub mod world;
