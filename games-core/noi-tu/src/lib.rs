//! Nối Từ: answer each word with one that begins with its last syllable.
#![warn(missing_docs)]

mod board;
pub mod bots;
pub mod lexicon;
mod manifest;
mod resource;
mod rivals;
mod rules;
mod spelling;
pub mod view;

pub use manifest::manifest;
pub use resource::WORDS;
pub use rules::NoiTu;

/// A browser gets the board alone, with no rules, bots or words.
pub fn stage() -> Box<dyn tohe_kit::Stage> {
    match cfg!(target_family = "wasm") {
        true => tohe_kit::remote_stage::<board::Desk>(),
        false => tohe_kit::table_stage::<board::Desk, rivals::Bot>(),
    }
}

/// Lets a server referee it, alone against Máy or at a table.
pub fn umpire() -> tohe_kit::Umpire {
    tohe_kit::table_umpire::<NoiTu>()
}
