//! One pass of the window: input to the app, its view to the screen, then sleep.

use std::time::Duration;

use eframe::egui::{
    self, Context, Event, FocusDirection, ImeEvent, Rect, ScrollArea, Sense, Ui, ViewportCommand, vec2,
};
use eframe::emath::TSTransform;
use native_io::Host;
use shell_core::app::Input;
use shell_core::geometry::{Area, Grain};
use shell_core::theme::{Theme, Token};
use shell_core::view::{Form, Role, View};

use crate::input::Translator;
use crate::layout::Layout;
use crate::motion::Motion;
use crate::widgets::Widgets;
use crate::{board, fonts};

/// An app in an egui window.
pub struct Desktop {
    host: Host,
    translator: Translator,
    widgets: Widgets,
    motion: Motion,
    is_visible: bool,
    system_theme: Option<egui::Theme>,
    area: Option<Area>,
    title: String,
    typing: bool,
    has_preedit: bool,
}

impl Desktop {
    /// Installs the fonts in `context`.
    pub fn new(mut host: Host, context: &Context) -> Self {
        fonts::install(context);
        host.credit(fonts::CREDITS);
        let window = context.clone();
        host.wake_with(move || window.request_repaint());
        Self {
            host,
            translator: Translator::default(),
            widgets: Widgets::default(),
            motion: Motion::default(),
            is_visible: true,
            system_theme: None,
            area: None,
            title: String::new(),
            typing: false,
            has_preedit: false,
        }
    }

    /// The app behind the window.
    pub fn host(&self) -> &Host {
        &self.host
    }

    fn take_input(&mut self, context: &Context) {
        // The app moves the focus, not egui.
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        for path in
            context.input(|input| input.raw.dropped_files.iter().map(|it| it.path().to_owned()).collect::<Vec<_>>())
        {
            self.host.import(&path);
        }
        let was_composing = self.has_preedit;
        let events = context.input_mut(|input| {
            // Some platforms also send the keys that an input method has used, which would then edit twice.
            input.events.retain(|event| {
                match event {
                    Event::Ime(ImeEvent::Preedit { text, .. }) => self.has_preedit = !text.is_empty(),
                    Event::Ime(ImeEvent::Commit(_)) => self.has_preedit = false,
                    _ => {}
                }
                !(self.has_preedit && matches!(event, Event::Key { .. }))
            });
            input.events.clone()
        });
        self.has_preedit &= self.typing;
        self.widgets.composing = was_composing || self.has_preedit;
        for event in events {
            if self.widgets.composing && matches!(event, Event::Key { .. }) {
                continue;
            }
            if let Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. } = event {
                self.widgets.keys_in_use = matches!(event, Event::Key { .. });
            }
            if let Some(input) = self.translator.translate(&event, self.typing) {
                self.host.input(input);
            }
        }
    }

    fn draw(&mut self, ui: &mut Ui) -> bool {
        let mut view = self.host.view();
        let moment = self.motion.at(&view, self.host.now());
        let (context, mut window) = (ui.ctx().clone(), ui.max_rect());
        ui.painter().rect_filled(window, 0.0, board::color(view.palette.color(Token::Page)));
        if let Some(notice) = Layout::new(&context, &view, window.size(), moment).notice() {
            window.max.y -= notice.size.y;
            self.widgets.place(ui, &view, notice, window.left_bottom());
        }
        let area = Layout::board_area(window);
        self.translator.board = view.play.is_some().then_some(area);
        let size = Area { width: area.width() as u16, height: area.height() as u16, grain: Grain::Pixels };
        if self.area.replace(size) != Some(size) {
            self.host.input(Input::Resize(size));
            view = self.host.view();
        }

        let layout = Layout::new(&context, &view, window.size(), moment);
        ui.painter().with_clip_rect(window).extend(layout.backdrop());
        self.widgets.follow_field(&view);
        if let Some(play) = &view.play {
            board::paint(ui.painter(), area, &play.scene, &view.palette);
            self.widgets.targets(ui, &view, area);
            self.widgets.place(ui, &view, layout.hud(&play.hud), window.min);
            self.widgets.scene(ui, &view, &layout, play, area);
            for (rect, button) in &play.buttons {
                let rect = board::place(*rect, area);
                self.widgets.place(ui, &view, layout.board_button(button, rect.size()), rect.min);
            }
        }
        if let Some(count) = layout.countdown() {
            let at = window.center() - count.size / 2.0;
            self.widgets.place(ui, &view, count, at);
        }
        self.draw_sheet(ui, &view, &layout, window);
        if let Some((sign, at)) = layout.link_sign() {
            self.widgets.place(ui, &view, sign, window.min + at.to_vec2());
        }
        self.follow(&context, &view);
        moment.is_moving
    }

    fn draw_sheet(&mut self, ui: &mut Ui, view: &View, layout: &Layout, window: Rect) {
        let Some(sheet) = &view.sheet else { return };
        ui.painter().rect_filled(window, 0.0, layout.veil());
        let (mut piece, at) = layout.sheet(sheet);
        if sheet.form == Form::Dialog {
            let middle = piece.size / 2.0;
            let pop = TSTransform::new(middle * (1.0 - layout.moment.pop), layout.moment.pop);
            piece.shapes.iter_mut().for_each(|shape| shape.transform(pop));
        }
        let height = (at.y + piece.size.y + Layout::MARGIN).max(window.height());
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(window));
        // A long page should show that it goes on.
        let bar = &mut ui.spacing_mut().scroll;
        (bar.floating_width, bar.dormant_handle_opacity) = (6.0, 0.5);
        ScrollArea::vertical().id_salt(view.screen).auto_shrink(false).animated(false).show(&mut ui, |ui| {
            let (page, _) = ui.allocate_exact_size(vec2(window.width(), height), Sense::hover());
            self.widgets.place(ui, view, piece, page.min + at.to_vec2());
        });
    }

    /// What the window itself takes from the view.
    fn follow(&mut self, context: &Context, view: &View) {
        let field = view.controls().into_iter().find(|control| matches!(control.role, Role::Field { .. }));
        self.typing = field.is_some_and(|field| view.has_focus(field));
        self.widgets.draft.take_if(|_| field.is_none() && self.widgets.taken.is_none());
        let theme = if view.palette.theme == Theme::Dark { egui::Theme::Dark } else { egui::Theme::Light };
        if context.theme() != theme {
            context.set_theme(theme);
        }
        if self.title != view.title() {
            self.title = view.title();
            context.send_viewport_cmd(ViewportCommand::Title(self.title.clone()));
        }
    }
}

impl eframe::App for Desktop {
    /// Unlike `ui`, this also runs while the window is minimised.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        let is_visible = context.input(|input| input.focused && input.viewport().minimized != Some(true));
        if std::mem::replace(&mut self.is_visible, is_visible) != is_visible {
            self.host.input(if is_visible { Input::Show } else { Input::Hide });
        }
        if !is_visible {
            // The link must be kept up, or the table would take the player for gone.
            self.host.catch_up();
            self.host.rest(Duration::ZERO).into_iter().for_each(|rest| context.request_repaint_after(rest));
        }
        let theme = context.system_theme();
        if std::mem::replace(&mut self.system_theme, theme) != theme {
            self.host.input(Input::SystemTheme(if theme == Some(egui::Theme::Dark) {
                Theme::Dark
            } else {
                Theme::Light
            }));
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let context = ui.ctx().clone();
        self.take_input(&context);
        let is_moving = self.draw(ui);
        let inputs = std::mem::take(&mut self.widgets.inputs);
        if is_moving || !inputs.is_empty() {
            context.request_repaint();
        }
        inputs.into_iter().for_each(|input| self.host.input(input));
        if let Some(text) = self.host.take_copied() {
            context.copy_text(text);
            context.request_repaint();
        }
        if self.host.has_quit() {
            context.send_viewport_cmd(ViewportCommand::Close);
        } else if let Some(rest) = self.host.rest(Duration::ZERO) {
            context.request_repaint_after(rest);
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.host.input(Input::Quit);
        self.host.troubles().iter().for_each(|trouble| eprintln!("tohe-desktop: {}", trouble.escape_debug()));
    }
}
