//! A game's screens, from its manifest and its save.

use super::sheet::Writer;
use super::{Block, Control, Figure, Form, Role, Sheet};
use crate::app::Outlet;
use crate::challenge::Challenge;
use crate::contract::Mode;
use crate::flow::Action;
use crate::flow::shell::{Shell, State, Topic};
use crate::icon::Icon;
use crate::language::{Lang, Text};
use crate::manifest::{Applies, Manifest, Picks};
use crate::online::{ONLINE, rules_card};
use crate::stage::Card;
use crate::store::GameSave;
use crate::words;

pub(crate) struct ShellFacts<'a> {
    pub lang: Lang,
    pub muted: bool,
    pub shell: Shell,
    pub game: &'static Manifest,
    pub save: &'a GameSave,
    pub table_rules: &'a Picks,
    pub score: i64,
    /// In a game with levels: that of the game on the stage, or else of the level picked.
    pub best: i64,
    pub record: bool,
    pub card: Card,
    /// What the `failed` screen says.
    pub failure: &'static Text,
    pub outlet: Outlet,
    /// The friend's that the game on the stage answers, or with no stage the one that the next game will.
    pub challenge: Option<Challenge>,
    /// The game on the stage, as a challenge to a friend.
    pub dare: Option<Challenge>,
}

pub(super) fn loading(out: &mut Writer, game: &'static Manifest) -> Form {
    out.picture(game.picture);
    out.add(Block::Name(game.name.get(out.lang)));
    out.add(Block::Busy(words::LOADING.get(out.lang)));
    out.back();
    Form::Cover
}

impl ShellFacts<'_> {
    pub fn sheet(&self, state: &State) -> Option<Sheet> {
        let mut writer = Writer::new(self.lang);
        let out = &mut writer;
        let form = match state {
            State::Playing | State::Countdown { .. } | State::Closed => return None,
            State::Opening | State::Fetching { .. } | State::Starting { .. } => loading(out, self.game),
            State::Title => self.title(out),
            State::Settings => self.settings(out),
            State::HowTo => {
                out.back();
                self.how_to(out);
                out.report(self.outlet);
                Form::Page
            }
            State::FirstHowTo { .. } => {
                self.how_to(out);
                out.stack();
                out.button(Action::Play, Icon::Play, &words::START, Role::Primary);
                out.back();
                Form::Page
            }
            State::ConfirmNewGame | State::ConfirmRestart { .. } => {
                let question = if self.is_a_table() { &words::ASK_NEW_TABLE } else { &words::ASK_NEW_GAME };
                out.heading(Some(Icon::Restart), question);
                out.text(&words::NEW_GAME_WARNING);
                out.question(self.new_game());
                Form::Dialog
            }
            State::Failed { .. } => {
                out.picture("🙈");
                out.heading(None, &words::FAILED);
                out.text(self.failure);
                out.stack();
                out.button(Action::Retry, Icon::Restart, &words::RETRY, Role::Primary);
                out.back();
                out.report(self.outlet);
                Form::Cover
            }
            State::Panel { .. } => self.panel(out),
            State::PanelCard { topic, .. } => self.panel_card(out, *topic),
            State::GameCard => self.game_card(out),
            State::EndCardGuarded | State::EndCard => self.end_card(out),
        };
        Some(writer.finish(form))
    }

    fn title(&self, out: &mut Writer) -> Form {
        out.picture(self.game.picture);
        out.add(Block::Name(self.game.name.get(self.lang)));
        let mut chips = Vec::new();
        if let Some(game) = &self.save.game {
            chips.push(out.figure(Some(Icon::Pause), &words::IN_PROGRESS, game.score));
        }
        if self.best > 0 || self.game.levels().is_some() {
            chips.push(self.best(out, self.best > 0));
        }
        chips.extend(self.to_beat(out));
        if !chips.is_empty() {
            out.add(Block::Chips(chips));
        }
        let accept = self.challenge.filter(|_| ONLINE).map(|_| &words::ACCEPT);
        if self.save.game.is_some() {
            out.stack();
            out.button(Action::Play, Icon::Play, &words::CONTINUE, Role::Primary);
            self.level_picker(out);
            out.button(Action::NewGame, Icon::Restart, accept.unwrap_or(self.new_game()), Role::Secondary);
        } else {
            self.level_picker(out);
            let play = if self.game.abilities.rooms { &words::PLAY_BOTS } else { &words::PLAY };
            out.button(Action::Play, Icon::Play, accept.unwrap_or(play), Role::Primary);
        }
        if ONLINE && self.shell.offers.rooms {
            out.button(Action::Online, Icon::Online, &words::ONLINE, Role::Secondary);
        }
        out.row();
        self.sound(out, Role::Toggle { on: !self.muted });
        out.button(Action::Settings, Icon::Settings, &words::SETTINGS, Role::Tool);
        if ONLINE && self.shell.offers.leaderboard {
            out.button(Action::Leaderboard, Icon::Trophy, &words::LEADERBOARD, Role::Tool);
        }
        out.button(Action::HowTo, Icon::Help, &words::HOW_TO, Role::Tool);
        self.exit(out, Role::Quiet);
        out.credits(self.game);
        Form::Cover
    }

    /// It stands above the button that deals a game, which goes in the stack that this leaves open.
    fn level_picker(&self, out: &mut Writer) {
        if let Some((index, _)) = self.game.levels() {
            self.choices(out, index);
        }
        if self.save.game.is_none() || self.game.levels().is_some() {
            out.stack();
        }
    }

    fn settings(&self, out: &mut Writer) -> Form {
        out.back();
        out.heading(Some(Icon::Settings), &words::SETTINGS);
        // The sound's switch alone would leave the page bare.
        if self.game.settings.is_empty() {
            out.picture(self.game.picture);
        }
        out.stack();
        self.sound(out, Role::Switch { on: !self.muted });
        let mut heading = "";
        for (index, setting) in self.game.settings.iter().enumerate() {
            if std::mem::replace(&mut heading, setting.label.get(self.lang)) != heading {
                out.add(Block::Section(setting.icon, heading));
                if setting.applies == Applies::NextGame && self.save.game.is_some() {
                    out.text(&words::FROM_NEXT_GAME);
                }
            }
            self.choices(out, index);
        }
        Form::Page
    }

    fn how_to(&self, out: &mut Writer) {
        out.heading(Some(Icon::Help), &words::HOW_TO);
        out.add(Block::Hints(&self.game.how_to));
        out.add(Block::Keys(&self.game.keys));
    }

    fn panel(&self, out: &mut Writer) -> Form {
        let direct = ONLINE && self.shell.mode.is_direct();
        if !direct || self.shell.mode.is_pausable() {
            out.heading(Some(Icon::Pause), &words::PAUSED);
        } else {
            out.heading(Some(Icon::Menu), &words::MENU);
            out.text(&words::TABLE_GOES_ON);
        }
        out.stack();
        out.button(Action::Resume, Icon::Play, &words::RESUME, Role::Primary);
        self.sound(out, Role::Switch { on: !self.muted });
        for (index, look) in self.game.settings.iter().enumerate().filter(|(_, it)| it.applies == Applies::AnyTime) {
            let value = look.chosen(&self.save.picks).map_or("", |choice| choice.label.get(self.lang));
            let label = look.label.get(self.lang);
            out.put(Control::naming(&[look.id], Action::Row(index), Some(look.icon), label, Role::Opens { value }));
        }
        if direct {
            out.button(Action::TableRules, Icon::Rules, &words::TABLE_RULES, Role::Opens { value: "" });
        }
        if direct && !self.shell.mode.is_pausable() {
            out.button(Action::Room, Icon::People, &words::THE_ROOM, Role::Opens { value: "" });
        }
        out.row();
        if !direct {
            out.button(Action::NewGame, Icon::Restart, self.new_game(), Role::Tool);
        }
        out.button(Action::HowTo, Icon::Help, &words::HOW_TO, Role::Tool);
        if direct {
            self.exit(out, Role::Quiet);
        } else {
            out.button(Action::MainMenu, Icon::Home, &words::MAIN_MENU, Role::Tool);
        }
        Form::Dialog
    }

    fn panel_card(&self, out: &mut Writer, topic: Topic) -> Form {
        out.back();
        match topic {
            Topic::HowTo => {
                self.how_to(out);
                out.report(self.outlet);
            }
            Topic::TableRules if ONLINE => rules_card(out, self.game, self.table_rules),
            Topic::TableRules => {}
            Topic::Setting(index) => {
                if let Some(setting) = self.game.settings.get(index) {
                    out.heading(Some(setting.icon), &setting.label);
                }
                self.choices(out, index);
            }
        }
        Form::Dialog
    }

    fn game_card(&self, out: &mut Writer) -> Form {
        self.card_text(out, &self.card.picture, &self.card.title);
        out.stack();
        for (index, button) in self.card.buttons.iter().enumerate() {
            let role = if index == 0 { Role::Primary } else { Role::Secondary };
            out.put(Control::new(Action::Own(button.id.clone()), button.icon, &button.label, role));
        }
        Form::Dialog
    }

    fn end_card(&self, out: &mut Writer) -> Form {
        let has_won = ONLINE && self.challenge.is_some_and(|it| self.score > it.score);
        if has_won || self.record {
            self.card_text(out, "🏆", if has_won { &words::BEATEN } else { &words::NEW_RECORD }.get(self.lang));
        } else {
            self.card_text(out, &self.card.picture, &self.card.title);
        }
        if self.game.abilities.scores && !(ONLINE && self.shell.mode.is_direct()) {
            let rival = self.to_beat(out).unwrap_or_else(|| self.best(out, self.record));
            out.add(Block::Figures(vec![out.figure(None, &words::SCORE, self.score), rival]));
        }
        out.stack();
        let again = if ONLINE && self.shell.mode == Mode::Replay { &words::WATCH_AGAIN } else { &words::AGAIN };
        out.button(Action::Again, Icon::Play, again, Role::Primary);
        if ONLINE && self.shell.mode.is_direct() {
            self.exit(out, Role::Secondary);
        } else {
            out.button(Action::MainMenu, Icon::Home, &words::MAIN_MENU, Role::Secondary);
        }
        if self.dare.is_some() && self.outlet != Outlet::Nothing {
            out.button(Action::Challenge, Icon::Trophy, &words::CHALLENGE, Role::Quiet);
        }
        // Not every terminal lets a program copy.
        if let Some(dare) = self.dare.filter(|_| !cfg!(target_family = "wasm") && self.outlet != Outlet::Browser) {
            out.add(Block::Text([words::CHALLENGE_CODE.get(self.lang), &dare.code(self.game.id)].concat()));
        }
        Form::Dialog
    }

    fn card_text(&self, out: &mut Writer, picture: &str, title: &str) {
        out.picture(picture);
        out.add(Block::Heading(None, title.into()));
        self.card.lines.iter().for_each(|line| out.add(Block::Text(line.clone())));
    }

    fn choices(&self, out: &mut Writer, index: usize) {
        out.choices(self.game, index, &self.save.picks, Block::Choices);
    }

    /// One hand follows another by itself, so starting again is a new table.
    fn is_a_table(&self) -> bool {
        self.game.abilities.rooms && !self.game.abilities.scores
    }

    fn new_game(&self) -> &'static Text {
        if self.is_a_table() { &words::NEW_TABLE } else { &words::NEW_GAME }
    }

    fn sound(&self, out: &mut Writer, role: Role) {
        out.button(Action::Sound, if self.muted { Icon::SoundOff } else { Icon::SoundOn }, &words::SOUND, role);
    }

    fn exit(&self, out: &mut Writer, role: Role) {
        let label = match self.shell.mode {
            _ if !ONLINE => &words::EXIT,
            Mode::Solo => &words::EXIT,
            Mode::Table => &words::LEAVE_TABLE,
            Mode::Watch => &words::STOP_WATCHING,
            Mode::Replay => &words::TO_LOBBY,
        };
        out.stack();
        out.button(Action::Exit, Icon::Back, label, role);
    }

    fn to_beat(&self, out: &Writer) -> Option<Figure> {
        self.challenge.filter(|_| ONLINE).map(|it| out.figure(Some(Icon::Trophy), &words::TO_BEAT, it.score))
    }

    fn best(&self, out: &Writer, lit: bool) -> Figure {
        Figure { lit, ..out.figure(Some(Icon::Crown), &words::BEST, self.best) }
    }
}
