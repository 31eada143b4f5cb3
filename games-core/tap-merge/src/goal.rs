//! The block that next raises the floor, and the one that then leaves.

use tohe_kit::text;

use crate::layout::Layout;
use crate::picture::Picture;
use crate::plate::{Look, Part, plate};

/// It is lit while one doubling of the largest block would reach it.
pub fn draw(picture: &mut Picture, layout: &Layout) {
    let (sight, view) = (picture.sight, &picture.sight.view);
    let parts = [
        Part::Words(sight.say(text("🎯 Mục tiêu", "🎯 Goal")).into()),
        Part::Block(view.goal()),
        Part::Words(sight.say(text("tạm biệt", "goodbye to")).into()),
        Part::Block(view.floor()),
    ];
    let look = if view.goal() == view.top() + 1 && sight.ended_at.is_none() { Look::Lit } else { Look::Plain };
    plate(picture, layout.goal, layout.beside, &parts, look);
}
