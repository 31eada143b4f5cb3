//! Brings the page in line with a view, touching only what changed so that focus, typing and animations survive.

use shell_core::flow::{Action, Screen};
use shell_core::geometry::{Area, Grain};
use shell_core::online::ONLINE;
use shell_core::view::View;
use wasm_bindgen::JsCast;
use web_sys::{Document, Element, HtmlElement, Node};

use super::canvas::Board;
use super::field::BoardField;
use crate::markup::{self, TextChange};

/// `NodeFilter.SHOW_TEXT`.
const TEXT_NODES: u32 = 4;

pub struct Dom {
    document: Document,
    root: Element,
    scratch: Element,
    markup: String,
    /// The screen and notice that the board was last measured with.
    measured: Option<(Screen, Option<&'static str>)>,
    focused: Option<(Screen, Option<Action>)>,
    board: Option<Board>,
    field: BoardField,
}

impl Dom {
    pub fn new(document: Document) -> Option<Self> {
        let (root, scratch) = (document.get_element_by_id("app")?, document.create_element("div").ok()?);
        let (markup, field) = Default::default();
        Some(Self { document, root, scratch, markup, measured: None, focused: None, board: None, field })
    }

    /// The controls that were tapped before the shell ran: the one that led to the screen now showing, and the last on that.
    pub fn early_taps(&self) -> [Option<String>; 2] {
        [self.root.get_attribute("data-after"), self.find(".tapped").and_then(|it| it.get_attribute("data-control"))]
    }

    /// The next view moves the focus, even if it is the first.
    pub fn expect_focus(&mut self) {
        self.focused = Some((Screen::Loading, None));
    }

    pub fn is_hidden(&self) -> bool {
        self.document.hidden()
    }

    pub fn forget_size(&mut self) {
        self.measured = None;
    }

    /// Gives the board's area whenever it may have changed.
    pub fn show(&mut self, view: &View) -> Option<Area> {
        let markup = markup::app(view);
        if markup != self.markup {
            if self.change_texts(&markup).is_none() {
                self.scratch.set_inner_html(&markup);
                morph(&self.root, &self.scratch.first_child()?);
            }
            self.markup = markup;
        }
        self.field.follow(view, &self.root);
        self.move_focus(view);
        let layout = Some((view.screen, view.notice));
        if view.play.is_some() && std::mem::replace(&mut self.measured, layout) == layout {
            return None;
        }
        self.measured = layout;
        self.document.set_title(&view.title());
        self.board = self.find("canvas").and_then(Board::new);
        self.board.as_ref().map(|board| Area { width: board.width, height: board.height, grain: Grain::Pixels })
    }

    /// A score that counts up changes on every frame, and need not have the page parsed again. `None` if more has changed.
    fn change_texts(&self, markup: &str) -> Option<()> {
        let (texts, mut passed) = (self.document.create_tree_walker_with_what_to_show(&self.root, TEXT_NODES).ok()?, 0);
        for TextChange { index, old, new } in markup::text_changes(&self.markup, markup)? {
            while passed <= index {
                (_, passed) = (texts.next_node(), passed + 1);
            }
            // A translator may have been at the page.
            let node = texts.current_node();
            node.text_content().filter(|text| text == old)?;
            node.set_text_content(Some(new));
        }
        Some(())
    }

    pub fn paint(&self, view: &View, pixel_ratio: f64) {
        if let Some((board, play)) = self.board.as_ref().zip(view.play.as_ref()) {
            board.paint(&play.scene, &view.palette, pixel_ratio);
        }
    }

    /// Only when the view's focus moves, so that the player can still tab out of the page.
    fn move_focus(&mut self, view: &View) {
        let focused = Some((view.screen, view.focus.clone()));
        // An outside game's frame has it, and the bar is left to the browser's own keys.
        if ONLINE && view.screen == Screen::Outside {
            self.focused = focused;
            return;
        }
        // Not for the first view: before any touch, a browser would draw its keyboard ring on a phone too.
        if std::mem::replace(&mut self.focused, focused).is_some_and(|before| Some(before) != self.focused) {
            let control = view.controls().into_iter().find(|control| view.has_focus(control));
            let selector = control.map_or(".board".into(), |control| ["[data-control='", &control.id, "']"].concat());
            let _ = self.find(&selector).map(|element| element.unchecked_into::<HtmlElement>().focus());
        }
    }

    pub fn scroll(&self, down: f64) -> Option<()> {
        self.find(".over").map(|sheet| sheet.scroll_by_with_x_and_y(0.0, down))
    }

    fn find(&self, selector: &str) -> Option<Element> {
        self.root.query_selector(selector).ok()?
    }
}

/// Makes `live` like `wanted`. An element is kept while its tag and `data-key` stay the same.
fn morph(live: &Node, wanted: &Node) {
    let name = live.node_name();
    // The canvas's size is the painter's.
    if live.is_equal_node(Some(wanted)) || name == "CANVAS" && wanted.node_name() == name {
        return;
    }
    let (old, new): (&Element, &Element) = (live.unchecked_ref(), wanted.unchecked_ref());
    if name != wanted.node_name() || name == "#text" || old.get_attribute("data-key") != new.get_attribute("data-key") {
        let _ = live.parent_node().map(|parent| parent.replace_child(wanted, live));
        return;
    }
    for attribute in old.get_attribute_names().concat(&new.get_attribute_names()).iter() {
        let attribute = attribute.as_string().unwrap_or_default();
        let _ = match new.get_attribute(&attribute) {
            value if value == old.get_attribute(&attribute) => Ok(()),
            Some(value) => old.set_attribute(&attribute, &value),
            None => old.remove_attribute(&attribute),
        };
    }
    let (mut old_child, mut new_child) = (live.first_child(), wanted.first_child());
    loop {
        // Read first: either may be about to move.
        let next = (old_child.as_ref().and_then(Node::next_sibling), new_child.as_ref().and_then(Node::next_sibling));
        match (&old_child, &new_child) {
            (Some(old), Some(new)) => morph(old, new),
            (Some(old), None) => drop(live.remove_child(old)),
            (None, Some(new)) => drop(live.append_child(new)),
            (None, None) => return,
        }
        (old_child, new_child) = next;
    }
}
