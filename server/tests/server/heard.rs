//! What one socket has been told.

use shell_core::wire::{Code, Message, Position, Room, RoomCard, ServerMessage, Tell};

#[derive(Default)]
pub struct Heard {
    pub all: Vec<Tell>,
    pub token: String,
    pub nickname: String,
    pub room: Room,
    pub position: Position,
    pub lobby: Vec<RoomCard>,
    pub ejected: Option<Code>,
    pub is_closed: bool,
    last_id: u32,
}

impl Heard {
    pub fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    pub fn take(&mut self, frame: &[u8]) -> Tell {
        let tell = ServerMessage::decode(frame).unwrap().tell.unwrap();
        match tell.clone() {
            Tell::Welcome(welcome) if welcome.token.is_empty() => self.nickname = welcome.nickname,
            Tell::Welcome(welcome) => (self.token, self.nickname) = (welcome.token, welcome.nickname),
            Tell::Room(room) => self.room = room,
            Tell::Position(position) => self.position = position,
            Tell::Lobby(lobby) => self.lobby = lobby.rooms,
            Tell::Ejected(why) => self.ejected = why.try_into().ok(),
            _ => {}
        }
        self.all.push(tell.clone());
        tell
    }

    /// The latest with this id.
    pub fn answer(&self, id: u32) -> Option<Result<(), Code>> {
        self.all.iter().rev().find_map(|tell| match tell {
            Tell::Answer(answer) if answer.id == id => Some(answer.error.map_or(Ok(()), |_| Err(answer.error()))),
            _ => None,
        })
    }

    /// The refusal that it was hung up on with.
    pub fn last_word(&self) -> Option<Code> {
        match self.all.last() {
            Some(Tell::Answer(answer)) if self.is_closed => answer.error.map(|_| answer.error()),
            _ => None,
        }
    }

    pub fn positions(&self) -> impl Iterator<Item = &Position> {
        self.all.iter().filter_map(|tell| if let Tell::Position(position) = tell { Some(position) } else { None })
    }
}
