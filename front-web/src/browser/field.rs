//! A board's text field. Its text is the input method's, and the phone's keyboard stays up from turn to turn.

use shell_core::view::View;
use shell_core::widget::SHOWN;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent};

use super::Page;
use crate::markup::{Html, whole};

const INPUT: &str = ".entry input";
/// What a key that an input method has dealt with reports. Safari ends the composition first, so only this tells.
const PROCESSED: u32 = 229;
const ROW_PX: i32 = 40;

#[derive(Default)]
pub struct BoardField {
    /// How many texts the game had taken when last seen.
    taken: u32,
}

impl BoardField {
    /// The only place that writes to the field.
    pub fn follow(&mut self, view: &View, root: &Element) {
        if SHOWN
            && let Some(field) = view.play.as_ref().and_then(|play| play.scene.field())
            && std::mem::replace(&mut self.taken, field.taken) < field.taken
            && let Ok(Some(input)) = root.query_selector(INPUT)
        {
            input.unchecked_into::<HtmlInputElement>().set_value("");
        }
    }
}

impl Page {
    pub(super) fn listen_for_the_field(&self) {
        if SHOWN {
            self.hear(&self.window, "mousedown");
            if let Some(viewport) = self.window.visual_viewport() {
                self.hear(&viewport, "resize");
                self.hear(&viewport, "scroll");
            }
        }
    }

    /// Does the field's part of an event, and says whether that was all there is to do.
    pub(super) fn is_the_fields(&self, name: &str, event: &Event) -> bool {
        if !SHOWN {
            return false;
        }
        let is_within = |selector| {
            let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
            target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
        };
        match name {
            "keydown" => {
                let key: &KeyboardEvent = event.unchecked_ref();
                let is_composing = key.is_composing() || key.key_code() == PROCESSED;
                if is_composing && key.key() == "Enter" {
                    event.prevent_default();
                } else if !is_composing && is_within(".list,.entry") && self.scroll_the_list(&key.key()).is_some() {
                    event.prevent_default();
                    return true;
                } else if !is_composing && key.key().chars().count() == 1 && !is_within("button,input") {
                    // The browser then gives the letter to the field.
                    return self.focus_the_field().is_some();
                }
                is_composing
            }
            // A tap sends this too, and would move the focus to what was tapped.
            "mousedown" => {
                if is_within(".board") && !is_within("input") && self.the_field().is_some() {
                    event.prevent_default();
                }
                true
            }
            "resize" | "scroll" => {
                self.note_what_is_seen();
                name == "scroll"
            }
            _ => false,
        }
    }

    fn the_field(&self) -> Option<HtmlInputElement> {
        self.shown.as_ref()?.board_field()?;
        Some(self.window.document()?.query_selector(INPUT).ok()??.unchecked_into())
    }

    fn focus_the_field(&self) -> Option<()> {
        self.the_field()?.focus().ok()
    }

    fn scroll_the_list(&self, key: &str) -> Option<()> {
        let list = self.window.document()?.query_selector(".list").ok()??;
        let distance = match key {
            "ArrowUp" => -ROW_PX,
            "ArrowDown" => ROW_PX,
            "PageUp" => -list.client_height(),
            "PageDown" => list.client_height(),
            _ => return None,
        };
        list.scroll_by_with_x_and_y(0.0, distance.into());
        Some(())
    }

    /// A phone's keyboard covers the page without resizing it. The stylesheet fits a board with a field into the rest.
    fn note_what_is_seen(&self) -> Option<()> {
        let (viewport, mut style) = (self.window.visual_viewport()?, Html::default());
        // Someone who has zoomed in wants to see less.
        if viewport.scale() < 1.01 {
            let [top, height] = [viewport.offset_top(), viewport.height()].map(|length| whole(length.round() as u32));
            style.put("--seen-top:$px;--seen-height:$px", &[&top, &height]);
        }
        self.window.document()?.document_element()?.set_attribute("style", &style.0).ok()
    }
}
