//! Places a scene's lists and notes, and keeps its text field's draft.

use eframe::egui::{Rect, ScrollArea, Sense, Ui, UiBuilder, pos2, vec2};
use shell_core::view::{Play, View};
use shell_core::widget::{List, Widget};

use crate::board;
use crate::layout::Layout;
use crate::piece::Piece;
use crate::widgets::Widgets;

const LIST_PADDING: f32 = 10.0;

impl Widgets {
    pub fn scene(&mut self, ui: &mut Ui, view: &View, layout: &Layout, play: &Play, area: Rect) {
        for (rect, widget) in play.scene.widgets() {
            let rect = board::place(rect, area);
            match widget {
                Widget::List(list) => self.list(ui, view, layout, list, rect.shrink2(vec2(LIST_PADDING, 4.0))),
                Widget::Note(note) => self.place(ui, view, layout.note(note, rect.size()), rect.min),
                Widget::Field(_) | Widget::Ring(_) => {}
            }
        }
    }

    /// A board's field keeps its text under the panel, and until the game takes it.
    pub fn follow_field(&mut self, view: &View) {
        let taken = view.play.as_ref().and_then(|play| play.scene.field()).map(|field| field.taken);
        let before = std::mem::replace(&mut self.taken, taken);
        if before < taken || before.is_some() && taken.is_none() {
            self.draft = None;
        }
    }

    fn list(&mut self, ui: &mut Ui, view: &View, layout: &Layout, list: &List, rect: Rect) {
        let Some((last, earlier)) = list.rows.split_last() else { return };
        let last = layout.list_row(last, rect.width(), true);
        let window = rect.with_max_y(rect.bottom() - last.size.y);
        self.place(ui, view, last, window.left_bottom());
        if window.height() < 1.0 {
            return;
        }
        let rows = Piece::column(earlier.iter().map(|row| layout.list_row(row, rect.width(), false)), 0.0, 0.0);
        // The bar stands in the padding.
        let mut ui = ui.new_child(UiBuilder::new().max_rect(window.with_max_x(window.right() + LIST_PADDING)));
        let scroll = ScrollArea::vertical().id_salt("list").auto_shrink(false).animated(false).stick_to_bottom(true);
        scroll.min_scrolled_height(0.0).show(&mut ui, |ui| {
            let (page, _) =
                ui.allocate_exact_size(vec2(rect.width(), rows.size.y.max(window.height())), Sense::hover());
            let at = pos2(page.left(), page.bottom() - rows.size.y);
            self.place(ui, view, rows, at);
        });
    }
}
