//! Pixels, text and colours on a grid of cells. Nothing here knows a view.

pub mod big;
mod canvas;
mod depth;
mod patch;
pub mod text;

pub use canvas::{Canvas, Pen};
pub use depth::Depth;
pub use patch::Patch;
