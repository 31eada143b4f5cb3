//! What a server could say next about one room of the puppet's, as script steps. It remembers nothing.

use shell_core::online::{LinkStatus, Online, SocketNews, SocketOrder};
use shell_core::script::{Driver, Step};
use shell_core::stage::Stage;
use shell_core::store::MemoryStorage;
use shell_core::wire::{
    Answer, Ask, ClientMessage, Code, Lobby, Message, PastHand, Player, Presence, Replay, Replays, Room, RoomCard,
    RoomState, ServerMessage, Tell, Welcome,
};

use crate::moves::Move;
use crate::puppet::UNTIMED;

pub const CODE: &str = "123456";

pub fn says(tell: Tell) -> Step {
    Step::Socket(SocketNews::Frame(ServerMessage { tell: Some(tell) }.encode_to_vec()))
}

/// What the app has sent on its newest socket since the last call.
pub fn sent_by<S: Stage>(driver: &mut Driver<MemoryStorage, S>) -> Vec<ClientMessage> {
    let read = |order| if let SocketOrder::Send(it) = order { ClientMessage::decode(&*it).ok() } else { None };
    driver.take_socket_orders().into_iter().filter_map(read).collect()
}

/// The player hosts it if they sit in it, and is in the hand if `is_dealt`.
pub fn room(state: RoomState, is_seated: bool, is_dealt: bool, hand_number: u32) -> Room {
    let seats = vec![Player { presence: Presence::Here.into(), name: "Na".into(), ..Player::default() }; 2];
    Room {
        code: CODE.into(),
        game: UNTIMED.into(),
        state: state.into(),
        players: seats.clone(),
        seats,
        your_seat: is_seated.then_some(0),
        you: is_dealt.then_some(0),
        hand_number,
        ..Room::default()
    }
}

fn card(is_yours: bool) -> RoomCard {
    RoomCard {
        code: CODE.into(),
        game: UNTIMED.into(),
        is_yours,
        has_space: true,
        watchable: true,
        ..RoomCard::default()
    }
}

fn rooms() -> [Room; 6] {
    use RoomState::{Between, Playing, Waiting};
    [
        room(Waiting, true, false, 0),
        room(Waiting, false, false, 0),
        room(Playing, true, true, 1),
        room(Playing, false, false, 1),
        room(Playing, true, false, 1),
        room(Between, true, true, 2),
    ]
}

/// A connection coming or going, an answer to the oldest request, and whatever a room can say unasked.
pub fn moves(online: &Online, now: u64) -> Vec<Move> {
    let link = online.link();
    match link.status() {
        LinkStatus::Idle | LinkStatus::Outdated => return Vec::new(),
        LinkStatus::Up => {}
        // It is waiting to dial again, or else it has dialled and the wait gives that up.
        status => {
            let rest = link.deadline().filter(|_| status == LinkStatus::Retrying).map(|due| Step::Wait(due - now));
            let welcome = Welcome { nickname: online.nickname().into(), ..Welcome::default() };
            let greeting = [Step::Socket(SocketNews::Opened), says(Tell::Welcome(welcome))];
            return vec![rest.into_iter().chain(greeting).collect()];
        }
    }
    let lobby = Tell::Lobby(Lobby { game: UNTIMED.into(), rooms: vec![card(false)] });
    let unasked = rooms().map(Tell::Room).into_iter().chain([lobby, Tell::Ejected(Code::Removed.into())]);
    let mut moves: Vec<Move> = unasked.map(|tell| vec![says(tell)]).collect();
    moves.push(vec![Step::Socket(SocketNews::Closed)]);
    if let Some((id, ask)) = online.unanswered().next() {
        let answer =
            |error: Option<Code>| says(Tell::Answer(Answer { id, error: error.map(Into::into), refusal: Vec::new() }));
        let replies = match ask {
            Ask::Preview(_) => vec![Tell::Preview(card(false)), Tell::Preview(card(true))],
            Ask::Replays(query) if query.hand.is_some() => vec![Tell::Replay(Replay::default())],
            Ask::Replays(_) => vec![Tell::Replays(Replays { hands: vec![PastHand::default()] })],
            _ => Vec::new(),
        };
        moves.extend(replies.into_iter().map(|reply| vec![says(reply), answer(None)]));
        moves.extend([None, Some(Code::RoomNotFound)].map(|error| vec![answer(error)]));
    }
    moves
}
