//! Paints a laid-out piece, and makes its spots work for the pointer and for screen readers.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{
    self, Align2, CursorIcon, EventFilter, Frame, Id, Key, PointerButton, Pos2, Rect, Response, Sense, Stroke,
    StrokeKind, TextEdit, Ui, WidgetInfo, accesskit,
};
use shell_core::app::Input;
use shell_core::flow::{Action, Screen};
use shell_core::theme::Token;
use shell_core::view::{Control, Role, View};

use crate::piece::{Piece, Spot};
use crate::{board, fonts};

#[derive(Default)]
pub struct Widgets {
    /// What the player did to them in this pass.
    pub inputs: Vec<Input>,
    /// The focus ring shows only to someone who uses keys.
    pub keys_in_use: bool,
    /// The text field's content, for as long as there is one.
    pub draft: Option<String>,
    /// While the board has a text field: how many texts it had taken when last seen.
    pub taken: Option<u32>,
    /// An input method is composing, or was earlier in this pass, so the keys are its own.
    pub composing: bool,
    scrolled_to: Option<(Screen, Action)>,
}

pub fn control_id(id: &str) -> Id {
    Id::unique(("control", id))
}

impl Widgets {
    pub fn place(&mut self, ui: &mut Ui, view: &View, piece: Piece, at: Pos2) {
        let Piece { shapes, spots, .. } = Piece::default().with(piece, at);
        ui.painter().extend(shapes);
        for (index, (rect, spot)) in spots.into_iter().enumerate() {
            match spot {
                Spot::Control { control, radius } => self.control(ui, view, &control, rect, radius),
                Spot::Label(text) => {
                    let response = ui.interact(rect, ui.make_persistent_id((index, &text)), Sense::hover());
                    response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Label, true, &text));
                }
                Spot::Link { text, to } => {
                    let response = ui.interact(rect, control_id(to), Sense::CLICK);
                    response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Link, true, text));
                    if was_pressed(&response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(to)) {
                        // With no browser to open, the address can still be read off the tooltip.
                        let _ = webbrowser::open(to);
                    }
                }
                Spot::Submit(label) => {
                    let response = ui.interact(rect, control_id(label), Sense::CLICK);
                    response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Button, true, label));
                    if was_pressed(&response.on_hover_cursor(CursorIcon::PointingHand)) {
                        self.inputs.extend(self.draft.as_deref().map(Input::typed));
                    }
                }
            }
        }
    }

    /// The scene's targets, for screen readers. The pointer goes to the board itself.
    pub fn targets(&mut self, ui: &Ui, view: &View, area: Rect) {
        for (target, node) in view.play.iter().filter(|_| view.sheet.is_none()).flat_map(|play| play.scene.targets()) {
            let response = ui.interact(board::place(node.rect, area), control_id(&target.id), Sense::CLICK);
            response.widget_info(|| WidgetInfo::labeled(accesskit::Role::Button, true, &target.label));
            name_for_scripts(&response, &target.id);
            ui.ctx().accesskit_node_builder(response.id, |node| node.set_class_name("target"));
            if was_asked(&response, accesskit::Action::Click) {
                self.inputs.push(Input::Press(Action::Own(target.id.clone())));
            }
        }
    }

    fn control(&mut self, ui: &mut Ui, view: &View, control: &Control, rect: Rect, radius: f32) {
        let response = match &control.role {
            Role::Field { value, max_chars, .. } => self.field(ui, view, control, rect, value, *max_chars),
            role => {
                let response = ui.interact(rect, control_id(&control.id), Sense::click());
                response.widget_info(|| match *role {
                    Role::Toggle { on } | Role::Switch { on } => {
                        WidgetInfo::selected(accesskit::Role::Switch, true, on, &control.label)
                    }
                    Role::Choice { chosen, .. } => {
                        WidgetInfo::selected(accesskit::Role::RadioButton, true, chosen, &control.label)
                    }
                    _ => WidgetInfo::labeled(accesskit::Role::Button, true, &control.label),
                });
                response.on_hover_cursor(CursorIcon::PointingHand)
            }
        };
        name_for_scripts(&response, &control.id);
        if was_pressed(&response) {
            self.inputs.push(Input::Press(control.action.clone()));
        } else if was_asked(&response, accesskit::Action::Focus) {
            self.inputs.push(Input::Focus(control.action.clone()));
        }
        if !view.has_focus(control) {
            return response.surrender_focus();
        }
        if !ui.memory(|memory| memory.has_focus(response.id)) {
            response.request_focus();
        }
        let focus = Some((view.screen, control.action.clone()));
        if std::mem::replace(&mut self.scrolled_to, focus) != self.scrolled_to {
            ui.scroll_to_rect_animation(rect.expand(12.0), None, ScrollAnimation::none());
        }
        // A board's field has the keys all along, and its cursor shows that.
        if self.keys_in_use && view.board_field() != Some(control) {
            let ring = Stroke::new(3.0, board::color(view.palette.color(Token::Ink)));
            ui.painter().rect_stroke(rect.expand(3.0), radius + 3.0, ring, StrokeKind::Outside);
        }
    }

    fn field(
        &mut self,
        ui: &mut Ui,
        view: &View,
        control: &Control,
        rect: Rect,
        value: &str,
        limit: usize,
    ) -> Response {
        // A draft that is only now being made has not seen this pass's Enter: that one opened the screen.
        let is_entered = !self.composing && ui.input(|it| it.key_pressed(Key::Enter));
        let submitted = self.draft.is_some() && view.has_focus(control) && is_entered;
        let draft = self.draft.get_or_insert_with(|| value.into());
        let edit = TextEdit::singleline(draft)
            .id(control_id(&control.id))
            .hint_text(egui::RichText::new(&control.label).font(fonts::regular(20.0)))
            .font(fonts::bold(20.0))
            .text_color(board::color(view.palette.color(Token::Ink)))
            .char_limit(limit)
            .align(Align2::CENTER_CENTER)
            .return_key(None)
            // The app moves the focus. If egui did, it would end a composition.
            .event_filter(EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true })
            .frame(Frame::NONE);
        let response = ui.place(rect.shrink(8.0), edit);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_label(control.label.as_str()));
        if submitted {
            self.inputs.push(Input::typed(draft));
        }
        response
    }
}

/// Not by Enter or Space: the app decides what keys press.
fn was_pressed(response: &Response) -> bool {
    response.clicked_by(PointerButton::Primary) || was_asked(response, accesskit::Action::Click)
}

fn was_asked(response: &Response, action: accesskit::Action) -> bool {
    response.ctx.input(|input| input.has_accesskit_action_request(response.id, action))
}

/// The desktop's counterpart of the web's `data-control`.
fn name_for_scripts(response: &Response, id: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_author_id(id));
}
