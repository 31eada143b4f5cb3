//! Tiến Lên, southern rules: be the first to play all your cards.
#![warn(missing_docs)]

pub mod bots;
mod game;
mod manifest;
mod rivals;
pub mod rules;
mod settings;
mod table;

pub use game::{Act, Happening, TienLen, View};
pub use manifest::manifest;

/// What runs when the player presses Play.
pub fn stage() -> Box<dyn tohe_kit::Stage> {
    tohe_kit::table_stage::<table::Table, rivals::Bots>()
}

/// Lets a server referee its tables.
pub fn umpire() -> tohe_kit::Umpire {
    tohe_kit::table_umpire::<TienLen>()
}
