//! Tiến Lên, southern rules: be the first to play all your cards.

pub mod bots;
mod game;
mod manifest;
mod rivals;
pub mod rules;
mod settings;
mod table;

pub use game::{Act, Happening, TienLen, View};
pub use manifest::manifest;

pub fn stage() -> Box<dyn tohe_kit::Stage> {
    tohe_kit::table_stage::<table::Table, rivals::Bots>()
}

pub fn umpire() -> tohe_kit::Umpire {
    tohe_kit::table_umpire::<TienLen>()
}
