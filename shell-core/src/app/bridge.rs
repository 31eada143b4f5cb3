//! The contract between two programs: a game of ours under another hub, or another's game under our hub.
//!
//! A frontend carries the messages, and checks their shape. Only a build with the `online` feature has any of this.

use std::collections::VecDeque;

use super::outbox::Message;
use super::{App, Effect, Event};
use crate::catalog::GameIndex;
use crate::contract::{Comfort, Init, Offers, ToGame, ToHub};
use crate::flow::{Action, Screen, hub};
use crate::icon::Icon;
use crate::online::ONLINE;
use crate::stage::Stage;
use crate::store::{GameSave, SavedGame};
use crate::view::sheet::Writer;
use crate::view::{Block, Form, Role, View};
use crate::words;

/// What an app is to the programs around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// One game with no hub to go back to.
    Alone,
    /// One game under another hub, which is to be told each [`Effect::Sent`]. Our own hub only relays.
    Guest {
        /// That hub can show the game's best scores.
        has_leaderboard: bool,
    },
    /// These games of the catalog run elsewhere.
    Host(&'static [Outside]),
}

/// A game of the catalog that runs in a frame of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outside {
    /// Its place in the catalog.
    pub game: GameIndex,
    /// It has menus and a way out. Over any other game the hub draws a bar.
    pub has_shell: bool,
}

/// What an outside game may say.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FromOutside {
    /// It waits for `init`.
    Ready,
    /// Keep this.
    Save {
        /// Comes back in the result.
        id: String,
        /// Its whole save.
        json: String,
    },
    /// It has a score.
    Score {
        /// Comes back in the result.
        id: String,
        /// The score.
        value: i64,
    },
    /// It shows a screen, or has answered Back.
    Menu,
    /// The player wants to leave it.
    Exit,
    /// The player switched the sound off or on.
    Mute(bool),
}

#[derive(Clone, Debug)]
pub(super) struct Bridge {
    standing: Standing,
    /// What the outside game was last told, from its `init` on.
    comfort: Option<Comfort>,
    for_outside: VecDeque<ToGame>,
}

impl Init {
    /// An outside game's own JSON, which our envelope holds in place of a stage's bytes.
    pub fn outside_save(&self) -> Option<&str> {
        str::from_utf8(&self.save.as_ref()?.game.as_ref()?.stage).ok()
    }
}

impl<S: Stage> App<S> {
    /// Call it before the first event.
    pub fn stand(&mut self, standing: Standing) {
        self.bridge = Some(Box::new(Bridge { standing, comfort: None, for_outside: VecDeque::new() }));
    }

    /// The open game, if it runs elsewhere.
    pub fn outside(&self) -> Option<Outside> {
        let Standing::Host(all) = self.standing()? else { return None };
        all.iter().find(|it| Some(it.game) == self.open_game()).copied()
    }

    /// The oldest message that the frontend has yet to post to the outside game.
    pub fn next_for_outside(&mut self) -> Option<ToGame> {
        self.bridge.as_mut()?.for_outside.pop_front()
    }

    /// Takes what the open outside game said.
    pub fn hear_outside(&mut self, now: u64, message: FromOutside) {
        self.handle(now, Event::Tick);
        let Some(Outside { game, has_shell }) = self.outside() else { return };
        let held = self.saves.game(game).map_or_default(|slot| slot.get().clone());
        let save = |id, data| ToHub::Save { id, data: Box::new(data), set_aside: false };
        match message {
            FromOutside::Ready => {
                self.tell_hub(hub::Event::GameReady);
                if !has_shell {
                    self.tell_hub(hub::Event::GameMenu);
                }
            }
            FromOutside::Menu => self.tell_hub(hub::Event::GameMenu),
            FromOutside::Exit => self.tell_hub(hub::Event::GameExit),
            FromOutside::Mute(muted) => self.hear(ToHub::Settings { muted }, Some(game)),
            FromOutside::Score { id, value } => {
                self.hear(save(id, GameSave { best: held.best.max(value), ..held }), Some(game))
            }
            FromOutside::Save { id, json } => {
                let kept = Some(SavedGame { score: 0, to_beat: 0, stage_version: 0, stage: json.into() });
                self.hear(save(id, GameSave { game: kept, ..held }), Some(game))
            }
        }
        self.settle();
    }

    /// A guest takes its hub's `settings`.
    pub fn follow_comfort(&mut self, Comfort { muted, theme }: Comfort) {
        let settings = self.saves.settings.edit();
        (settings.muted, settings.theme) = (muted, Some(theme));
        self.share_comfort();
        self.settle();
    }

    fn standing(&self) -> Option<Standing> {
        self.bridge.as_ref().filter(|_| ONLINE).map(|bridge| bridge.standing)
    }

    /// An outside game has the display.
    pub(super) fn shows_outside(&self) -> bool {
        self.outside().is_some() && self.hub.state().screen().is_none()
    }

    /// The oldest that is for this program. Those before it go to the other.
    pub(super) fn next_message(&mut self) -> Option<Message> {
        while self.standing().is_some() {
            let message = self.out.messages.pop_front()?;
            if let ours @ Some(_) = self.across_bridge(message) {
                return ours;
            }
        }
        self.out.messages.pop_front()
    }

    /// Takes a message that is for the other program, and gives back any other.
    fn across_bridge(&mut self, message: Message) -> Option<Message> {
        match (self.standing(), self.outside(), message) {
            (_, Some(outside), Message::ToGame(message)) => self.tell_outside(outside, message),
            // The hub says this for a shell of its own.
            (_, Some(_), Message::ToHub(ToHub::Ready { .. })) => {}
            (Some(Standing::Guest { .. }), _, Message::ToHub(open @ ToHub::Open { .. })) => {
                self.out.effect(Effect::Sent(open))
            }
            (Some(Standing::Guest { has_leaderboard }), _, Message::ToGame(ToGame::Init(mut init))) => {
                let leaderboard = has_leaderboard && self.games.iter().all(|game| game.abilities.scores);
                init.shell = Offers { leaderboard, rooms: false };
                return Some(Message::ToGame(ToGame::Init(init)));
            }
            (.., message) => return Some(message),
        }
        None
    }

    fn tell_outside(&mut self, outside: Outside, message: ToGame) {
        let Some(bridge) = &mut self.bridge else { return };
        match &message {
            ToGame::Init(init) => bridge.comfort = Some(init.settings),
            ToGame::Settings { settings } if bridge.comfort.is_some_and(|told| told != *settings) => {
                bridge.comfort = Some(*settings)
            }
            ToGame::Menu if !outside.has_shell => return self.tell_hub(hub::Event::GameExit),
            ToGame::Menu | ToGame::Pause | ToGame::Resume | ToGame::Result { .. } => {}
            _ => return,
        }
        bridge.for_outside.push_back(message);
    }

    /// Whether the press was for the bar.
    pub(super) fn press_bar(&mut self, action: &Action) -> bool {
        let has_bar = self.shows_outside() && self.outside().is_some_and(|it| !it.has_shell);
        match action {
            Action::Exit if has_bar => self.tell_hub(hub::Event::GameExit),
            Action::Sound if has_bar => self.hear(ToHub::Settings { muted: !self.settings().muted }, None),
            _ => {}
        }
        has_bar
    }

    pub(super) fn bridge_view(&self, view: &mut View) {
        if let Some((outside, game)) = self.outside().zip(view.game).filter(|_| self.shows_outside()) {
            let (mut out, muted) = (Writer::new(view.lang), self.settings().muted);
            out.row();
            out.button(Action::Exit, Icon::Back, &words::EXIT, Role::IconOnly);
            out.heading(None, &game.name);
            if let Some(best) = self.saves.game(outside.game).map(|slot| slot.get().best).filter(|&best| best > 0) {
                out.add(Block::Chips(vec![out.figure(Some(Icon::Crown), &words::BEST, best)]));
            }
            out.row();
            let icon = if muted { Icon::SoundOff } else { Icon::SoundOn };
            out.button(Action::Sound, icon, &words::SOUND, Role::Toggle { on: !muted });
            view.sheet = (!outside.has_shell).then(|| out.finish(Form::Page));
        } else if let (Some(Standing::Alone), Screen::Title, Some(sheet)) =
            (self.standing(), view.screen, &mut view.sheet)
        {
            sheet.blocks.retain(|block| block.controls().iter().all(|control| control.action != Action::Exit));
        }
    }
}
