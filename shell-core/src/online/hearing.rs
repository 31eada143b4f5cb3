//! Takes in what the socket brings.

use super::link::Heard;
use super::{Online, Pending, SocketNews, words};
use crate::app::outbox::Outbox;
use crate::app::{Effect, nickname};
use crate::flow::RequestId;
use crate::flow::lobby::{Event, RoomCode};
use crate::table::News;
use crate::wire::{Answer, Ask, Code, Hello, Player, RoomCard, Tell, VERSION, Welcome};

/// A server is trusted no further than a player is: its names are drawn in terminals.
fn clean(name: &mut String) {
    *name = nickname::clean(name).unwrap_or_default();
}

fn clean_names(tell: &mut Tell) {
    let players = |players: &mut Vec<Player>| players.iter_mut().for_each(|player| clean(&mut player.name));
    match tell {
        Tell::Welcome(welcome) => clean(&mut welcome.nickname),
        Tell::Room(room) => [&mut room.seats, &mut room.players].into_iter().for_each(players),
        Tell::Lobby(lobby) => lobby.rooms.iter_mut().for_each(|room| clean(&mut room.host_name)),
        Tell::Preview(room) => clean(&mut room.host_name),
        Tell::Board(board) => board.rows.iter_mut().for_each(|row| clean(&mut row.name)),
        Tell::Replays(replays) => replays.hands.iter_mut().for_each(|hand| players(&mut hand.players)),
        Tell::Replay(replay) => players(&mut replay.hand.players),
        _ => {}
    }
}

impl Online {
    pub(crate) fn hear(&mut self, socket: RequestId, news: SocketNews, out: &mut Outbox) {
        let greet = || {
            self.nickname_sent.clone_from(&self.nickname);
            Hello { version: VERSION, token: self.account.get().token.clone(), nickname: self.nickname.clone() }
        };
        if let Some(heard) = self.link.hear(out.now, socket, news, greet) {
            self.take(heard, out);
        }
    }

    pub(super) fn take(&mut self, heard: Heard, out: &mut Outbox) {
        match heard {
            Heard::Tell(tell) => self.take_in(tell, out),
            Heard::Up(welcome) => self.come_up(welcome, out),
            Heard::Down(reason) => {
                let is_lost = |it: &Pending| !it.outlives_socket() || reason == Some(Code::VersionMismatch);
                let is_players = |it: &Pending| {
                    !it.rejoins && !matches!(it.ask, Ask::Score(_) | Ask::Rename(_) | Ask::StepAway(_) | Ask::Solo(_))
                };
                match reason.filter(|_| self.is_watched()) {
                    Some(reason) => out.notify(reason.words()),
                    None if self.asks.iter().any(|it| is_lost(it) && is_players(it)) => {
                        out.notify(&words::NO_CONNECTION)
                    }
                    None => {}
                }
                self.asks.retain(|pending| !is_lost(pending));
                self.tell_stage(News::Connected(false), out);
            }
        }
    }

    /// The seat is asked for first, so that what was waiting finds it.
    fn come_up(&mut self, welcome: Tell, out: &mut Outbox) {
        let (leaving, waiting): (Vec<_>, Vec<_>) = self.asks.drain(..).partition(|it| matches!(it.ask, Ask::Leave(_)));
        self.take_in(welcome, out);
        self.rename();
        // No room is listened to until these are answered, so they have to be ahead of the one that we return to.
        leaving.into_iter().for_each(|pending| self.ask(pending.ask));
        self.rejoin();
        self.browsing.into_iter().for_each(|game| self.link.send(0, Ask::Browse(self.game_id(game))));
        self.ask_for_board();
        waiting.into_iter().for_each(|pending| self.ask(pending.ask));
        self.tell_stage(News::Connected(true), out);
    }

    fn take_in(&mut self, mut tell: Tell, out: &mut Outbox) {
        clean_names(&mut tell);
        // Until the server has heard that we left a room, it may still speak of it.
        let is_leaving = self.asks.iter().any(|pending| matches!(pending.ask, Ask::StepAway(_) | Ask::Leave(_)));
        let is_asked = |wanted: fn(&Ask) -> bool| self.asks.iter().any(|pending| wanted(&pending.ask));
        match tell {
            Tell::Welcome(welcome) => self.welcomed(welcome),
            Tell::Pong(_) => self.correct_timer(out),
            Tell::Answer(answer) => self.answered(answer, out),
            Tell::Room(_) | Tell::Position(_) | Tell::Reaction(_) | Tell::Ejected(_) if is_leaving => {}
            Tell::Room(room) => self.take_room(room, out),
            Tell::Position(position) => self.take_position(position, out),
            Tell::Reaction(reaction) => {
                self.tell_stage(News::Reaction { player: reaction.player as u8, emote: reaction.emote() }, out)
            }
            Tell::Ejected(code) => self.eject(code.try_into().unwrap_or_default(), out),
            Tell::Lobby(lobby) if self.browsing == self.find_game(&lobby.game) => self.rooms = Some(lobby.rooms),
            Tell::Preview(room) if is_asked(|ask| matches!(ask, Ask::Preview(_))) => self.previewed(room, out),
            Tell::Board(board) => self.take_board(board),
            Tell::Replays(replays) => self.past_hands = Some(replays.hands),
            Tell::Replay(replay) if is_asked(|ask| matches!(ask, Ask::Replays(_))) => {
                self.replay = Some(replay);
                self.tell(Event::ReplayArrived, out);
            }
            Tell::Lobby(_) | Tell::Preview(_) | Tell::Replay(_) => {}
        }
    }

    fn welcomed(&mut self, Welcome { token, nickname, public_url, .. }: Welcome) {
        let is_address = public_url.starts_with("http") && public_url.bytes().all(|byte| byte.is_ascii_graphic());
        self.public_url = if is_address { public_url } else { String::new() };
        if !token.is_empty() {
            self.account.edit().token = token;
        }
        // An answer to an earlier name must not undo a later one.
        let renames = self.asks.iter().filter(|pending| matches!(pending.ask, Ask::Rename(_))).count();
        if self.nickname == self.nickname_sent && renames <= 1 {
            self.accepted_nickname = (nickname != self.nickname).then(|| nickname.clone());
            (self.nickname, self.nickname_sent) = (nickname.clone(), nickname.clone());
        }
        if self.account.get().nickname != nickname {
            self.account.edit().nickname = nickname;
        }
    }

    fn previewed(&mut self, room: RoomCard, out: &mut Outbox) {
        match (RoomCode::read(&room.code), self.find_game(&room.game)) {
            (Some(code), Some(game)) => {
                let is_yours = room.is_yours;
                self.preview = Some(room);
                self.tell(Event::Previewed { code, game, is_yours }, out);
            }
            (code, _) => {
                code.into_iter().for_each(|code| out.effect(Effect::RoomOfOtherGame(code)));
                out.notify(&words::OTHER_GAME);
                self.tell(Event::NoSuchRoom, out);
            }
        }
    }

    fn answered(&mut self, answer: Answer, out: &mut Outbox) {
        let error = answer.error.map(|_| answer.error());
        let Some(index) = self.asks.iter().position(|pending| pending.id == answer.id) else {
            return error.filter(|_| answer.id == 0 && self.is_watched()).map_or((), |code| out.notify(code.words()));
        };
        let Pending { ask, rejoins, .. } = self.asks.remove(index);
        match (ask, error) {
            (Ask::Score(score), _) => self.score_answered(&score, error, out),
            (Ask::Act(_), None) => self.tell_stage(News::Accepted, out),
            (Ask::Act(_), Some(Code::MoveRefused)) => self.tell_stage(News::Refused(Some(answer.refusal)), out),
            (_, None) | (Ask::Leave(_) | Ask::StepAway(_) | Ask::Next(_), _) => {}
            (Ask::Solo(_), Some(code)) => self.eject(code, out),
            (_, Some(code)) if rejoins => self.eject(code, out),
            (ask, Some(code)) => {
                out.notify(code.words());
                match ask {
                    Ask::Act(_) => self.tell_stage(News::Refused(None), out),
                    Ask::Preview(_) => self.tell(Event::NoSuchRoom, out),
                    _ => {}
                }
            }
        }
    }
}
