//! What is on screen, the same for every frontend.

mod control;
pub(crate) mod hub_sheets;
mod online;
pub(crate) mod sheet;
pub(crate) mod shell_sheets;

pub use control::{Control, Role};
pub use online::{Entry, LinkSign, Qr};

use crate::flow::lobby::RoomCode;
use crate::flow::{Action, Screen};
use crate::geometry::Rect;
use crate::icon::Icon;
use crate::language::Lang;
use crate::manifest::{Credit, Hint, KeyHint, Manifest, Mark, Sketch};
use crate::scene::{Node, Scene};
use crate::stage::{Stat, StatLook};
use crate::theme::Palette;
use crate::words;

/// Back to front: the board with its HUD, then the count or a sheet, then a notice.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Which screen this is.
    pub screen: Screen,
    /// The language of its words.
    pub lang: Lang,
    /// Resolves its colours.
    pub palette: Palette,
    /// Draw no animation.
    pub reduced_motion: bool,
    /// The game that is open.
    pub game: Option<&'static Manifest>,
    /// The board and its HUD, while there is a stage to draw.
    pub play: Option<Play>,
    /// The number of 3-2-1 that is up.
    pub countdown: Option<u8>,
    /// The menu, page or card that is up.
    pub sheet: Option<Sheet>,
    /// A line about a save or the like, over everything else.
    pub notice: Option<&'static str>,
    /// How the link to the server is, while that matters.
    pub link: Option<LinkSign>,
    /// The room whose link leads back here.
    pub room: Option<RoomCode>,
    /// The control that has the keyboard. With none, keys go to the board.
    pub focus: Option<Action>,
}

/// A game as it is drawn.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    /// The bar above the board.
    pub hud: Hud,
    /// The board.
    pub scene: Scene,
    /// The scene's buttons and its text field, with their places. They take presses only on the `playing` screen.
    pub buttons: Vec<(Rect, Control)>,
}

/// Left to right: ☰, the score, the game's own numbers, the best.
#[derive(Clone, Debug, PartialEq)]
pub struct Hud {
    /// Always drawn, but it takes presses only while [`View::menu_button`] gives it.
    pub menu: Control,
    /// The player's points.
    pub score: Figure,
    /// The game's own numbers.
    pub stats: Vec<Stat>,
    /// In a game that keeps one.
    pub best: Option<Figure>,
}

/// A number with its caption.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// Before the caption.
    pub icon: Option<Icon>,
    /// The caption.
    pub label: &'static str,
    /// The true number.
    pub value: i64,
    /// What to draw: it may be counting up to `value`, or shortened to fit.
    pub shown: String,
    /// A record.
    pub lit: bool,
}

/// A column of blocks, top to bottom. Controls come in focus order.
#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    /// How much of the screen it takes.
    pub form: Form,
    /// What is on it.
    pub blocks: Vec<Block>,
}

/// How a sheet sits on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The whole screen, centred on the game's colours and drifting decor.
    Cover,
    /// The whole screen, with its heading at the top.
    Page,
    /// A card. It leaves the board visible if there is one, and otherwise sits on the cover's backdrop.
    Dialog,
}

/// One part of a sheet.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// An emoji, large.
    Picture(String),
    /// The name of the product or of the game, larger than any heading.
    Name(&'static str),
    /// What the sheet is about.
    Heading(Option<Icon>, String),
    /// Starts a group within a page.
    Section(Icon, &'static str),
    /// A paragraph.
    Text(String),
    /// Small facts, side by side.
    Chips(Vec<Figure>),
    /// Large numbers, side by side.
    Figures(Vec<Figure>),
    /// Three moving dots, and what they stand for.
    Busy(&'static str),
    /// The how-to's pictures, each with its sentence.
    Hints(&'static [Hint]),
    /// Worth showing only where there is a keyboard.
    Keys(&'static [KeyHint]),
    /// Links, in small print.
    Credits(&'static [Credit]),
    /// One control a line.
    Stack(Vec<Control>),
    /// Controls side by side.
    Row(Vec<Control>),
    /// A radio group: its name and its choices.
    Choices(&'static str, Vec<Control>),
    /// The same with short choices, side by side.
    Tabs(&'static str, Vec<Control>),
    /// Lines to read, and the buttons that some of them end in.
    List(Vec<Entry>, Vec<Control>),
    /// An invitation's link as a QR code.
    Qr(Qr),
    /// The catalog's cards, each followed by its leaderboard button if it has one.
    Games(Vec<Control>),
    /// The way back, drawn in the sheet's top left corner wherever it comes in the order.
    Corner(Control),
}

impl Sheet {
    /// What there is to read, and what there is to do. A phone on its side shows them abreast.
    pub fn header_and_body(&self) -> (&[Block], &[Block]) {
        let introduces = |block: &Block| match block {
            Block::Corner(_) | Block::Heading(..) => true,
            Block::Section(..) | Block::Hints(_) | Block::Keys(_) | Block::List(..) => false,
            _ => self.form != Form::Page && block.controls().is_empty(),
        };
        self.blocks.split_at(self.blocks.iter().take_while(|block| introduces(block)).count())
    }
}

impl Block {
    /// Those in it, in focus order.
    pub fn controls(&self) -> &[Control] {
        match self {
            Self::Stack(all) | Self::Row(all) | Self::Choices(_, all) | Self::Games(all) => all,
            Self::Tabs(_, all) | Self::List(_, all) => all,
            Self::Corner(one) => std::slice::from_ref(one),
            _ => &[],
        }
    }
}

impl View {
    /// For the window or tab.
    pub fn title(&self) -> String {
        match self.game {
            Some(game) => [game.name.get(self.lang), " · ", words::PRODUCT].concat(),
            None => words::PRODUCT.into(),
        }
    }

    /// The backdrop is the game's gradient with its decor.
    pub fn shows_cover(&self) -> bool {
        self.play.is_none()
    }

    /// The emoji that drift behind a cover.
    pub fn decor(&self) -> &'static [&'static str] {
        self.game.map_or(&["🌸", "🐟", "🐓", "⭐", "🐉"], |game| &game.decor)
    }

    /// ☰, on the screens where it can be pressed.
    pub fn menu_button(&self) -> Option<&Control> {
        let offered = matches!(self.screen, Screen::Playing | Screen::GameCard | Screen::Countdown);
        self.play.as_ref().filter(|_| offered).map(|play| &play.hud.menu)
    }

    /// Every control that can be pressed, in focus order.
    pub fn controls(&self) -> Vec<&Control> {
        let mut controls = Vec::new();
        controls.extend(self.menu_button());
        if let Some(play) = self.play.as_ref().filter(|_| self.screen == Screen::Playing) {
            controls.extend(play.buttons.iter().map(|(_, button)| button));
        }
        for block in self.blocks() {
            controls.extend(block.controls());
        }
        controls
    }

    /// The scene's text field, while it can be typed in.
    pub fn board_field(&self) -> Option<&Control> {
        let play = self.play.as_ref().filter(|_| cfg!(feature = "online") && self.screen == Screen::Playing)?;
        play.buttons.iter().map(|(_, control)| control).find(|control| matches!(control.role, Role::Field { .. }))
    }

    /// The control with this id, if it can be pressed now.
    pub fn control(&self, id: &str) -> Option<&Control> {
        self.controls().into_iter().find(|control| control.id == id)
    }

    /// Whether Enter would press it.
    pub fn has_focus(&self, control: &Control) -> bool {
        self.focus.as_ref() == Some(&control.action)
    }

    /// Those of the sheet, if there is one.
    pub fn blocks(&self) -> &[Block] {
        self.sheet.as_ref().map_or(&[], |sheet| &sheet.blocks)
    }

    /// The keys that work now and what each does, for a status line.
    pub fn key_hints(&self) -> Vec<(&'static str, &'static str)> {
        let mut hints = match (self.screen, self.game) {
            (Screen::Playing | Screen::Countdown, Some(game)) => {
                game.keys.iter().map(|it| (it.keys, it.does)).collect()
            }
            _ => vec![("↑ ↓", words::KEY_MOVE), ("Enter", words::KEY_PRESS)],
        };
        hints.push(match self.screen {
            Screen::Catalog => ("Esc", words::KEY_QUIT),
            _ if self.menu_button().is_some() => ("Esc", words::KEY_MENU),
            _ => ("Esc", words::KEY_BACK),
        });
        hints.into_iter().map(|(keys, does)| (keys, does.get(self.lang))).collect()
    }

    /// Every visible string, back to front.
    pub fn texts(&self) -> Vec<String> {
        let mut texts = Texts { lang: self.lang, all: Vec::new() };
        if let Some(Play { hud, scene, buttons }) = &self.play {
            texts.figure(&hud.score);
            hud.stats.iter().for_each(|stat| texts.add(&[&stat.label, &stat.shown(self.lang)]));
            hud.best.iter().for_each(|best| texts.figure(best));
            scene.nodes.iter().filter_map(Node::text).for_each(|text| texts.add(&[text]));
            scene.widgets().for_each(|(_, widget)| texts.add(&widget.texts()));
            buttons.iter().for_each(|(_, button)| texts.add(&[&button.label]));
        }
        texts.all.extend(self.countdown.map(|number| number.to_string()));
        self.blocks().iter().for_each(|block| texts.block(block));
        texts.all.extend(self.notice.into_iter().chain(self.link.map(|sign| sign.label)).map(String::from));
        texts.all
    }
}

impl Stat {
    /// What to draw for its value.
    pub fn shown(&self, lang: Lang) -> String {
        match &self.look {
            StatLook::Number { .. } => lang.number(self.value),
            StatLook::Tile(face) => face.label.clone(),
        }
    }
}

struct Texts {
    lang: Lang,
    all: Vec<String>,
}

impl Texts {
    fn add(&mut self, texts: &[&str]) {
        self.all.extend(texts.iter().filter(|text| !text.is_empty()).map(|&text| text.into()));
    }

    fn figure(&mut self, figure: &Figure) {
        self.add(&[figure.label, &figure.shown]);
    }

    fn sketch(&mut self, sketch: &Sketch) {
        for mark in &sketch.marks {
            match mark {
                Mark::Tile(face) => self.add(&[&face.label]),
                Mark::Text(text) => self.add(&[text]),
                _ => {}
            }
        }
    }

    fn block(&mut self, block: &Block) {
        let lang = self.lang;
        match block {
            Block::Picture(text) | Block::Heading(_, text) | Block::Text(text) => self.add(&[text]),
            Block::Name(text) | Block::Section(_, text) | Block::Busy(text) => self.add(&[text]),
            Block::Chips(figures) | Block::Figures(figures) => figures.iter().for_each(|figure| self.figure(figure)),
            Block::Keys(keys) => keys.iter().for_each(|key| self.add(&[key.keys, key.does.get(lang)])),
            Block::Credits(credits) => credits.iter().for_each(|credit| self.add(&[credit.text.get(lang)])),
            Block::List(entries, _) => {
                entries.iter().for_each(|it| self.add(&[&it.picture, &it.title, &it.detail, &it.value]))
            }
            Block::Hints(hints) => {
                for hint in *hints {
                    self.sketch(&hint.sketch);
                    self.add(&[hint.text.get(lang)]);
                }
            }
            _ => {}
        }
        for control in block.controls() {
            self.add(&[&control.label]);
            match &control.role {
                Role::Opens { value } => self.add(&[value]),
                Role::Choice { preview, .. } => self.sketch(preview),
                Role::Game(game) => self.add(&[game.picture, game.blurb.get(lang)]),
                Role::Field { value, submit, .. } => self.add(&[value, submit]),
                _ => {}
            }
        }
    }
}
