pub mod bots;
pub mod rules;
