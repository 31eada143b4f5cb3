//! The ways to a table: the list of rooms, a code, an invitation; and the way to past hands.

use super::control;
use crate::app::nickname;
use crate::flow::Action;
use crate::flow::lobby::{Press, RoomCode};
use crate::icon::Icon;
use crate::language::{Lang, digits};
use crate::manifest::Manifest;
use crate::online::{Online, words};
use crate::view::sheet::Writer;
use crate::view::{Block, Control, Entry, Form, Role};
use crate::wire::{Code, PastHand, RoomCard, RoomState};

/// Room for a pasted link.
const CODE_FIELD_CHARS: usize = 300;

pub fn typing_code(out: &mut Writer) -> Form {
    out.back();
    out.heading(Some(Icon::Code), &words::TYPE_CODE);
    out.picture("🔑");
    out.stack();
    let field = Role::Field { value: String::new(), max_chars: CODE_FIELD_CHARS, submit: words::FIND.get(out.lang) };
    out.offer(Press::Code, Icon::Right, &words::CODE, field);
    out.text(&words::CODE_HELP);
    Form::Page
}

fn room_entry(room: &RoomCard, code: RoomCode, lang: Lang) -> Entry {
    let state = if room.state() == RoomState::Waiting { words::WAITING } else { words::PLAYING };
    let yours = if room.is_yours { [words::YOUR_ROOM.get(lang), " · "].concat() } else { String::new() };
    Entry {
        picture: if room.locked {
            "🔒"
        } else if room.is_yours {
            "⭐"
        } else {
            "🙂"
        }
        .into(),
        title: room.host_name.clone(),
        detail: [&yours, state.get(lang), " · ", &code.spaced()].concat(),
        value: [digits(room.seated.into()), digits(room.seats.into())].join("/"),
        lit: room.is_yours,
        control: None,
    }
}

impl Online {
    pub(super) fn list(&self, out: &mut Writer, game: &Manifest) -> Form {
        out.back();
        out.heading(Some(Icon::Online), &game.name);
        out.stack();
        out.offer(Press::QuickPlay, Icon::Quick, &words::QUICK_PLAY, Role::Primary);
        out.row();
        out.offer(Press::NewRoom, Icon::Plus, &words::NEW_ROOM, Role::Tool);
        out.offer(Press::TypeCode, Icon::Code, &words::TYPE_CODE, Role::Tool);
        out.offer(Press::Replays, Icon::Past, &words::REPLAYS, Role::Tool);
        out.offer(Press::PlayBots, Icon::Robot, &crate::words::PLAY_BOTS, Role::Tool);
        out.add(Block::Section(Icon::People, words::OPEN_ROOMS.get(out.lang)));
        match self.rooms.as_deref() {
            None if self.server.is_none() => {}
            None => out.busy(),
            Some([]) => out.text(&words::NO_ROOMS),
            Some(rooms) => {
                let lang = out.lang;
                let coded = rooms.iter().filter_map(|room| Some((room, RoomCode::read(&room.code)?)));
                out.list(coded.map(|(room, code)| (room_entry(room, code, lang), self.way_in(room, code, lang))));
            }
        }
        Form::Page
    }

    /// Straight in, unless there is a choice to make.
    fn way_in(&self, room: &RoomCard, code: RoomCode, lang: Lang) -> Option<Control> {
        let (press, icon, label) = match (self.may_sit(room), room.watchable && !room.is_yours) {
            (true, false) => (Press::Sit(code), Icon::Play, words::SIT),
            (true, true) => (Press::Look(code), Icon::Play, words::SIT),
            (false, true) => (Press::Watch(code), Icon::Eye, words::WATCH),
            (false, false) => return None,
        };
        let label = [label.get(lang), ": ", &room.host_name].concat();
        Some(control(press, Some(icon), &label, Role::IconOnly))
    }

    pub(super) fn invitation_page(&self, out: &mut Writer, code: RoomCode, game: Option<&Manifest>) -> Form {
        let lang = out.lang;
        out.picture(game.map_or("💌", |game| game.picture));
        let Some((room, game)) = self.preview.as_ref().zip(game).filter(|(room, _)| !room.is_yours) else {
            out.heading(None, &words::FINDING);
            out.busy();
            out.back();
            return Form::Cover;
        };
        out.add(Block::Heading(None, [&room.host_name, words::INVITES_YOU.get(lang), game.name.get(lang)].concat()));
        out.list([(room_entry(room, code, lang), None)]);
        let may_sit = self.may_sit(room);
        if !may_sit {
            out.text(if room.has_space { Code::RoomLocked } else { Code::RoomFull }.words());
        }
        out.stack();
        if self.nickname.is_empty() && (may_sit || room.watchable) {
            let submit = if may_sit { words::SIT } else { words::CONTINUE }.get(lang);
            let field = Role::Field { value: String::new(), max_chars: nickname::MAX_CHARS, submit };
            out.button(Action::Nickname, Icon::Play, &crate::words::NICKNAME, field);
            out.text(&words::NAME_HELP);
        } else {
            if may_sit {
                out.offer(Press::Sit(code), Icon::Play, &words::SIT, Role::Primary);
            }
            if room.watchable {
                let role = if may_sit { Role::Secondary } else { Role::Primary };
                out.offer(Press::Watch(code), Icon::Eye, &words::WATCH, role);
            }
        }
        out.back();
        Form::Cover
    }

    pub(super) fn past_hands(&self, out: &mut Writer, now: u64) -> Form {
        out.back();
        out.heading(Some(Icon::Past), &words::REPLAYS);
        match self.past_hands.as_deref() {
            None if self.server.is_some() => out.busy(),
            None | Some([]) => {
                out.picture("🎬");
                out.text(&words::NO_REPLAYS);
            }
            Some(hands) => {
                let rows: Vec<_> = hands.iter().map(|hand| self.past_hand(out, hand, now)).collect();
                out.list(rows);
            }
        }
        Form::Page
    }

    fn past_hand(&self, out: &Writer, hand: &PastHand, now: u64) -> (Entry, Option<Control>) {
        let lang = out.lang;
        let when = match self.link.server_time(now).saturating_sub(hand.ended_ms) / 60_000 {
            0 => words::JUST_NOW.get(lang).into(),
            minutes @ ..60 => digits(minutes) + words::MINUTES_AGO.get(lang),
            minutes @ ..1440 => digits(minutes / 60) + words::HOURS_AGO.get(lang),
            minutes => digits(minutes / 1440) + words::DAYS_AGO.get(lang),
        };
        let others = (0..).zip(&hand.players).filter(|(index, _)| *index != hand.you);
        let others = others.map(|(_, it)| if it.name.is_empty() { words::BOT.get(lang) } else { &it.name });
        let title = [words::HAND.get(lang), &digits(hand.number.into()), " · ", &when].concat();
        let label = [words::REPLAYS.get(lang), ": ", &title].concat();
        let entry = Entry {
            picture: if hand.points > 0 { "🏆" } else { "🎬" }.into(),
            title,
            detail: others.collect::<Vec<_>>().join(", "),
            value: out.signed(hand.points),
            ..Entry::default()
        };
        (entry, Some(control(Press::Replay(hand.id), Some(Icon::Play), &label, Role::IconOnly)))
    }
}
