//! A room: its seats, inviting to it and leaving it.

use super::{control, options};
use crate::flow::lobby::{Place, Press, RoomCode};
use crate::icon::Icon;
use crate::language::digits;
use crate::manifest::Manifest;
use crate::online::{Online, words};
use crate::view::sheet::Writer;
use crate::view::{Block, Control, Entry, Figure, Form, Qr, Role};
use crate::wire::{Player, Presence, Room, RoomState};

impl Online {
    pub(super) fn room_page(&self, out: &mut Writer, game: &Manifest, place: Place) -> Form {
        out.back();
        out.heading(Some(Icon::People), &game.name);
        if let Some(room) = &self.room {
            self.room_body(out, room, place);
        }
        out.stack();
        let leave = if place.seated { &crate::words::LEAVE_TABLE } else { &crate::words::STOP_WATCHING };
        out.offer(Press::Leave, Icon::Leave, leave, Role::Quiet);
        Form::Page
    }

    fn room_body(&self, out: &mut Writer, room: &Room, place: Place) {
        let (lang, shown) = (out.lang, RoomCode::read(&room.code).map_or_default(RoomCode::spaced));
        let value = room.code.parse().unwrap_or(0);
        out.add(Block::Figures(vec![Figure { icon: None, label: words::CODE.get(lang), value, shown, lit: false }]));
        out.row();
        out.offer(Press::Share, Icon::Share, &words::SHARE, Role::Tool);
        let (icon, label) = if self.copied { (Icon::Yes, &words::COPIED) } else { (Icon::Copy, &words::COPY_LINK) };
        out.offer(Press::CopyLink, icon, label, Role::Tool);
        out.offer(Press::Qr, Icon::Qr, &words::QR, Role::Tool);
        out.offer(Press::Options, Icon::Rules, &words::OPTIONS, Role::Tool);
        let seats: Vec<_> = (0..).zip(&room.seats).map(|(seat, player)| self.seat(out, room, seat, player)).collect();
        out.list(seats);
        if room.watchers > 0 {
            out.add(Block::Text(digits(room.watchers.into()) + words::WATCHING.get(lang)));
        }
        if self.is_host() {
            out.stack();
            out.offer(Press::Lock, Icon::Lock, &words::LOCK, Role::Switch { on: room.locked });
        }
        match room.state() {
            _ if self.may_configure() => {
                out.stack();
                out.offer(Press::Start, Icon::Play, &crate::words::START, Role::Primary);
            }
            RoomState::Waiting => out.text(&words::AWAIT_HOST),
            _ if !place.dealt => out.text(&words::AWAIT_DEAL),
            _ => {}
        }
    }

    fn seat(&self, out: &Writer, room: &Room, seat: u32, player: &Player) -> (Entry, Option<Control>) {
        let (lang, presence, is_you) = (out.lang, player.presence(), room.your_seat == Some(seat));
        let (picture, state) = match presence {
            Presence::Empty => ("🪑", room.options.bots.then_some(words::BOT_FILLS)),
            Presence::Bot => ("🤖", (!player.name.is_empty()).then_some(words::BOT_PLAYS)),
            Presence::Away => ("😴", Some(words::AWAY)),
            Presence::Here => (if seat == room.host { "👑" } else { "🙂" }, player.ready.then_some(words::READY)),
        };
        let name = match presence {
            Presence::Empty => words::EMPTY_SEAT.get(lang),
            _ if player.name.is_empty() => words::BOT.get(lang),
            _ => &player.name,
        };
        let notes = [(seat == room.host).then_some(words::HOST), state].into_iter().flatten();
        let entry = Entry {
            picture: picture.into(),
            title: [name, if is_you { words::YOU.get(lang) } else { "" }].concat(),
            detail: notes.map(|note| note.get(lang)).collect::<Vec<_>>().join(" · "),
            value: if room.hand_number > 0 && presence != Presence::Empty {
                out.signed(player.total)
            } else {
                String::new()
            },
            lit: is_you,
            control: None,
        };
        let change = || match presence {
            Presence::Empty => {
                control(Press::AddBot(seat + 1), Some(Icon::Robot), words::ADD_BOT.get(lang), Role::IconOnly)
            }
            _ => control(
                Press::Remove(seat + 1),
                Some(Icon::No),
                &[words::REMOVE.get(lang), name].concat(),
                Role::IconOnly,
            ),
        };
        (entry, (self.may_configure() && !is_you).then(change))
    }

    pub(super) fn room_options(&self, out: &mut Writer, game: &'static Manifest) -> Form {
        if self.may_configure() {
            return options::form(out, game, &self.draft, &words::TABLE_RULES, &words::SAVE_OPTIONS);
        }
        out.back();
        let options = self.room.as_ref().map(|room| &room.options);
        options::rules_card(out, game, &options.map_or_default(|it| it.picks.as_slice().into()));
        options.into_iter().for_each(|options| options::summary(out, game, options));
        Form::Page
    }

    pub(super) fn qr(&self, out: &mut Writer) -> Form {
        out.back();
        out.heading(Some(Icon::Qr), &words::SCAN);
        if let Some(link) = self.invitation_link() {
            Qr::of(&link).into_iter().for_each(|qr| out.add(Block::Qr(qr)));
            out.add(Block::Text(link));
        }
        Form::Page
    }

    pub(super) fn confirm_leave(&self, out: &mut Writer) -> Form {
        let is_playing =
            self.room.as_ref().is_some_and(|room| room.state() == RoomState::Playing && room.you.is_some());
        out.picture("👋");
        out.heading(None, &words::ASK_LEAVE);
        out.text(if is_playing { &words::BOT_FINISHES } else { &words::SEAT_FREED });
        out.question(&words::LEAVE);
        Form::Dialog
    }
}
