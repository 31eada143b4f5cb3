//! The online screens.

mod board;
mod lobby;
mod options;
mod room;

pub(crate) use self::options::rules_card;
use super::{LinkStatus, Online, words};
use crate::flow::Action;
use crate::flow::lobby::{Press, RoomCode, State};
use crate::icon::Icon;
use crate::language::{Lang, Text};
use crate::view::sheet::Writer;
use crate::view::{Block, Control, Entry, LinkSign, Role, Sheet};

impl Online {
    /// `None` while the lobby has no screen of its own.
    pub(crate) fn sheet(&self, lang: Lang, now: u64) -> Option<Sheet> {
        let mut writer = Writer::new(lang);
        let (out, game) = (&mut writer, self.lobby().game().map(|game| &self.games[game.0]));
        let form = match (self.lobby(), game) {
            (State::Invitation { code, .. }, game) => self.invitation_page(out, *code, game),
            (State::List { .. }, Some(game)) => self.list(out, game),
            (State::TypingCode { .. }, _) => lobby::typing_code(out),
            (State::PastHands { .. }, _) => self.past_hands(out, now),
            (State::NewRoom { .. }, Some(game)) => {
                options::form(out, game, &self.draft, &words::NEW_ROOM, &words::NEW_ROOM)
            }
            (State::Options { .. }, Some(game)) => self.room_options(out, game),
            (State::Room { place }, Some(game)) => self.room_page(out, game, *place),
            (State::Qr { .. }, _) => self.qr(out),
            (State::ConfirmLeave { .. }, _) => self.confirm_leave(out),
            _ => return None,
        };
        Some(writer.finish(form))
    }

    /// Over play, a link that is well says nothing.
    pub(crate) fn sign(&self, lang: Lang, over_play: bool) -> Option<LinkSign> {
        let (words, trouble) = match self.link.status() {
            _ if !self.is_watched() => return None,
            LinkStatus::Outdated => (&words::OUTDATED, true),
            LinkStatus::Retrying => (&words::RECONNECTING, true),
            _ if over_play => return None,
            _ if self.server.is_none() => (&words::NO_SERVER, true),
            LinkStatus::Up => (&words::CONNECTED, false),
            LinkStatus::Idle | LinkStatus::Connecting => (&words::CONNECTING, false),
        };
        Some(LinkSign { label: words.get(lang), is_up: self.link.is_up(), trouble })
    }

    /// The room whose link leads back to this screen.
    pub(crate) fn room_code(&self) -> Option<RoomCode> {
        match self.lobby() {
            State::Invitation { code, .. } => Some(*code),
            _ => RoomCode::read(&self.room.as_ref()?.code),
        }
    }
}

fn control(press: Press, icon: Option<Icon>, label: &str, role: Role) -> Control {
    Control { id: press.id(), action: Action::Lobby(press), icon, label: label.into(), role }
}

impl Writer {
    fn offer(&mut self, press: Press, icon: Icon, label: &Text, role: Role) {
        self.put(control(press, Some(icon), label.get(self.lang), role));
    }

    fn list(&mut self, rows: impl IntoIterator<Item = (Entry, Option<Control>)>) {
        let (mut entries, mut controls) = (Vec::new(), Vec::new());
        for (entry, control) in rows {
            entries.push(Entry { control: control.is_some().then_some(controls.len()), ..entry });
            controls.extend(control);
        }
        self.add(Block::List(entries, controls));
    }

    fn busy(&mut self) {
        self.add(Block::Busy(crate::words::LOADING.get(self.lang)));
    }

    fn signed(&self, points: i64) -> String {
        [if points > 0 { "+" } else { "" }, &self.lang.number(points)].concat()
    }
}
