//! One socket: two queues, each in order.

use std::collections::VecDeque;
use std::fmt;

use shell_core::online::SocketNews;
use shell_core::wire::{Ask, ClientMessage, Message, ServerMessage, Tell};
use tohe_server::batch::{Frame, SocketId};
use tohe_server::hall::Input;

/// The longest that the server's pings take to find a dead socket.
const NOTICED_WITHIN_MS: u64 = 30_000;

#[derive(Clone, PartialEq)]
pub enum Arrival {
    Opened,
    Frame(Vec<u8>),
    Closed,
}

impl Arrival {
    pub fn input(&self, socket: SocketId) -> Input {
        match self {
            Self::Opened => Input::Opened(socket, None),
            Self::Frame(frame) => Input::Frame(socket, frame.clone()),
            Self::Closed => Input::Closed(socket),
        }
    }

    fn message(&self) -> Option<ClientMessage> {
        if let Self::Frame(frame) = self { ClientMessage::decode(&**frame).ok() } else { None }
    }

    pub fn is_move(&self) -> bool {
        self.message().is_some_and(|message| matches!(message.ask, Some(Ask::Act(_))))
    }
}

impl fmt::Display for Arrival {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.message() {
            Some(ClientMessage { id, ask: Some(ask) }) => write!(out, "{id} {:.120}", format!("{ask:?}")),
            _ => out.write_str(if *self == Self::Opened { "opened" } else { "closed" }),
        }
    }
}

pub fn described(news: &SocketNews) -> String {
    let SocketNews::Frame(frame) = news else { return format!("{news:?}") };
    match ServerMessage::decode(&**frame).unwrap().tell.unwrap() {
        Tell::Room(it) => {
            format!("room {} {:?}, hand {}, seat {:?}", it.code, it.state(), it.hand_number, it.your_seat)
        }
        Tell::Position(it) => format!("position {}, turn {:?}", it.seq, it.turn),
        Tell::Answer(it) => format!("answer {} {:?}", it.id, it.error.map(|_| it.error())),
        Tell::Lobby(it) => format!("lobby of {}", it.rooms.len()),
        other => format!("{:.120}", format!("{other:?}")),
    }
}

pub struct Line {
    pub player: usize,
    up: VecDeque<(u64, Arrival)>,
    down: VecDeque<(u64, SocketNews)>,
    /// Nothing more gets onto it, from either end.
    is_cut: bool,
}

impl Line {
    pub fn dialled(player: usize, due: u64) -> Self {
        Self { player, up: [(due, Arrival::Opened)].into(), down: VecDeque::new(), is_cut: false }
    }

    pub fn is_quiet(&self) -> bool {
        !self.is_cut && self.up.is_empty() && self.down.is_empty()
    }

    pub fn send_up(&mut self, frame: Vec<u8>, due: u64) {
        self.up.extend((!self.is_cut).then_some((due, Arrival::Frame(frame))));
    }

    pub fn send_down(&mut self, frame: Frame, due: u64) {
        match frame {
            _ if self.is_cut => {}
            Frame::Binary(bytes) => self.down.push_back((due, SocketNews::Frame(bytes.into()))),
            Frame::Close => {
                self.down.push_back((due, SocketNews::Closed));
                self.hang_up(due);
            }
        }
    }

    /// What was already sent still arrives, however late.
    pub fn hang_up(&mut self, now: u64) {
        if !std::mem::replace(&mut self.is_cut, true) {
            self.up.push_back((now, Arrival::Closed));
        }
    }

    /// A killed process resets its sockets; a machine that loses power says nothing.
    pub fn lose_server(&mut self, noticed_at: Option<u64>) {
        self.up.clear();
        self.down.extend(noticed_at.map(|at| (at, SocketNews::Closed)));
        self.is_cut = true;
    }

    pub fn fail(&mut self, now: u64, chance: &mut fastrand::Rng) -> &'static str {
        let until = now + chance.u64(500..15_000);
        match chance.u8(..4) {
            _ if self.is_cut => "is already cut",
            0 => {
                self.up.iter_mut().for_each(|(due, _)| *due = until);
                "stalls on the way up"
            }
            1 => {
                self.down.iter_mut().for_each(|(due, _)| *due = until);
                "stalls on the way down"
            }
            kind => {
                self.up.truncate(chance.usize(..=self.up.len()));
                self.down.truncate(chance.usize(..=self.down.len()));
                self.hang_up(now + chance.u64(..NOTICED_WITHIN_MS) * u64::from(chance.bool()));
                self.down.extend((kind == 2).then_some((now, SocketNews::Closed)));
                if kind == 2 { "drops" } else { "drops silently" }
            }
        }
    }

    pub fn arriving_up(&mut self, now: u64, is_listening: bool) -> Option<Arrival> {
        let (_, arrival) = self.up.pop_front_if(|(due, _)| *due <= now)?;
        if !is_listening {
            self.lose_server(Some(now));
            return None;
        }
        self.down.extend((arrival == Arrival::Opened && !self.is_cut).then_some((now, SocketNews::Opened)));
        Some(arrival)
    }

    pub fn arriving_down(&mut self, now: u64) -> Option<SocketNews> {
        self.down.pop_front_if(|(due, _)| *due <= now).map(|(_, news)| news)
    }
}
