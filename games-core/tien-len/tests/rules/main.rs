//! The rules and the bots, through the public interface.

mod bots;
mod chops;
mod combos;
mod deal;
mod points;
mod properties;
mod restoring;
mod support;
mod table;
mod turns;
mod views;
