//! Tells the lobby machine what happened, and does what it orders.

use super::{LinkStatus, Online, words};
use crate::app::Effect;
use crate::app::outbox::Outbox;
use crate::flow::Action;
use crate::flow::lobby::{Command, Context, Event, Press, RoomCode};
use crate::language::Lang;
use crate::manifest::{Applies, Manifest, Picks};
use crate::wire::{Ask, Code, Create, Join, Nothing, ReplayQuery, RoomOptions, SetSeat};

/// Comes before the key that passes a lock, in an invitation's link.
const INVITATION_QUERY: &str = "?i=";

impl Online {
    pub(crate) fn tell(&mut self, event: Event, out: &mut Outbox) {
        let mut context = Context {
            signed_in: !self.nickname.is_empty(),
            may_configure: self.may_configure(),
            may_sit: self.preview.as_ref().is_some_and(|room| self.may_sit(room)),
            commands: Vec::new(),
        };
        self.copied &= !matches!(event, Event::Press(_) | Event::Back);
        self.machine.handle_with_context(&event, &mut context);
        context.commands.into_iter().for_each(|command| self.run(command, out));
    }

    /// A code or a whole link, as it was typed, pasted or followed.
    pub(crate) fn invited(&mut self, typed: &str, out: &mut Outbox) {
        let Some(code) = RoomCode::read(typed) else { return out.notify(&words::BAD_CODE) };
        let key = typed.split_once(INVITATION_QUERY).map_or("", |(_, key)| key);
        self.invitation = key.chars().take_while(char::is_ascii_alphanumeric).take(64).collect();
        self.tell(Event::Invited(code), out);
    }

    pub(crate) fn named(&mut self, nickname: String, out: &mut Outbox) {
        self.nickname = nickname;
        self.rename();
        if !self.nickname.is_empty() {
            self.tell(Event::Named, out);
        }
    }

    pub(super) fn invitation_link(&self) -> Option<String> {
        let room = self.room.as_ref()?;
        let root = self.site()?;
        let query = if room.invitation.is_empty() { "" } else { INVITATION_QUERY };
        Some([root, &RoomCode::read(&room.code)?.path(), query, &room.invitation].concat())
    }

    fn run(&mut self, command: Command, out: &mut Outbox) {
        match command {
            Command::Hub(event) => self.for_hub.push_back(event),
            Command::Browse(game) => {
                (self.browsing, self.rooms) = (Some(game), None);
                self.link.send(0, Ask::Browse(self.game_id(game)));
            }
            Command::StopBrowsing => {
                self.browsing = None;
                self.asks.retain(|pending| !matches!(pending.ask, Ask::Preview(_) | Ask::Replays(_)));
                self.link.send(0, Ask::Browse(String::new()));
            }
            Command::QuickPlay(game) => self.request(Ask::QuickPlay(self.game_id(game)), out),
            Command::DraftNew(game) => self.draft = RoomOptions::new(&self.games[game.0], &self.own_picks),
            Command::DraftChange => self.draft = self.room.as_ref().map_or_default(|it| it.options.clone()),
            Command::Edit(game, action) => edit(&mut self.draft, &self.games[game.0], action),
            Command::Create(game) => {
                self.request(Ask::Create(Create { game: self.game_id(game), options: self.draft.clone() }), out)
            }
            Command::Configure => self.request(Ask::Configure(self.draft.clone()), out),
            Command::Preview(code) => {
                self.preview = None;
                self.request(Ask::Preview(code.digits()), out);
            }
            Command::Join(code, purpose) => {
                let join = Join { code: code.digits(), purpose: purpose.into(), invitation: self.invitation.clone() };
                self.request(Ask::Join(join), out);
            }
            Command::InRoom(press) => self.in_room(press, out),
            Command::StepAway => self.step_away(),
            Command::Leave => {
                let code = self.room.as_ref().map(|room| room.code.clone());
                self.forget_room();
                code.into_iter().for_each(|code| self.ask(Ask::Leave(code)));
            }
            Command::ListReplays(game) => {
                self.past_hands = None;
                self.request(Ask::Replays(ReplayQuery { game: self.game_id(game), hand: None }), out);
            }
            Command::FetchReplay(game, hand) => {
                self.request(Ask::Replays(ReplayQuery { game: self.game_id(game), hand: Some(hand) }), out)
            }
        }
    }

    /// What the player asks for is asked once, however often it is pressed, or they are told why it cannot be.
    fn request(&mut self, ask: Ask, out: &mut Outbox) {
        let enters = matches!(ask, Ask::QuickPlay(_) | Ask::Create(_) | Ask::Join(_));
        match self.link.status() {
            _ if self.server.is_none() => out.notify(&words::NO_CONNECTION),
            LinkStatus::Outdated => out.notify(Code::VersionMismatch.words()),
            _ if enters && self.is_entering() || self.asks.iter().any(|pending| pending.ask == ask) => {}
            _ => self.ask(ask),
        }
    }

    fn in_room(&mut self, press: Press, out: &mut Outbox) {
        let (Some(room), Some(link)) = (&self.room, self.invitation_link()) else { return };
        match press {
            Press::Start => self.request(Ask::Start(Nothing {}), out),
            Press::Lock => self.request(Ask::Lock(!room.locked), out),
            Press::AddBot(number) | Press::Remove(number) => {
                let (seat, bot) = (number.wrapping_sub(1), press == Press::AddBot(number));
                self.request(Ask::SetSeat(SetSeat { seat, bot }), out)
            }
            Press::Share => {
                let game = self.find_game(&room.game).map(|game| &self.games[game.0]);
                out.effect(Effect::Share { text: invitation_text(game, &room.code, out.lang), link });
            }
            _ => out.effect(Effect::Copy(link)),
        }
    }

    /// The site's root, as other people reach it.
    pub(crate) fn site(&self) -> Option<&str> {
        Some(self.public_url.as_str()).filter(|root| !root.is_empty()).or(self.server.as_deref())
    }

    pub(crate) fn note_copied(&mut self) {
        self.copied = true;
    }

    pub(super) fn step_away(&mut self) {
        self.forget_room();
        if self.link.is_up() {
            self.ask(Ask::StepAway(Nothing {}));
        }
    }

    pub(super) fn forget_room(&mut self) {
        (self.room, self.position, self.solo) = (None, None, None);
        self.asks.retain(|it| !it.rejoins && !matches!(it.ask, Ask::Act(_) | Ask::Next(_) | Ask::Solo(_)));
    }
}

fn invitation_text(game: Option<&Manifest>, code: &str, lang: Lang) -> String {
    let (name, code) = (game.map_or("", |game| game.name.get(lang)), RoomCode::read(code).map(RoomCode::spaced));
    [words::COME_PLAY.get(lang), name, words::WITH_ME.get(lang), &code.unwrap_or_default()].concat()
}

fn edit(draft: &mut RoomOptions, game: &Manifest, action: Action) {
    match action {
        Action::Lobby(Press::Private) => draft.private.toggle(),
        Action::Lobby(Press::Bots) => draft.bots.toggle(),
        Action::Lobby(Press::Watchers) => draft.watchers.toggle(),
        Action::Lobby(Press::TurnSeconds(seconds)) => draft.turn_seconds = seconds,
        Action::Choice { setting, choice } => {
            let mut picks = Picks::from(draft.picks.as_slice());
            game.settings.get(setting).into_iter().for_each(|setting| setting.choose(choice, &mut picks));
            draft.picks = game.picks(Applies::NextGame, &picks).into();
        }
        _ => {}
    }
}
