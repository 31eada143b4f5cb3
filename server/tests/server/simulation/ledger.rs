//! What has been committed and told so far, against which all that follows is checked.

use std::collections::{BTreeMap, HashMap, HashSet};

use shell_core::wire::{Act, Message, Room, ServerMessage, Tell, room_code};
use tohe_server::batch::{Frame, SocketId, Write};
use tohe_server::record::{RoomId, RoomRecord};

/// A run in which one of these never happens has shown nothing about it.
const HAPPENINGS: [&str; 12] = [
    "absences compared",
    "rooms compared",
    "hands on screen compared",
    "moves by people",
    "moves sent again",
    "moves refused",
    "hands finished",
    "positions for watchers",
    "moves in solo rooms",
    "replays",
    "scores",
    "restarts",
];

/// A room's name, and a position in it.
type Place = (String, u64);

/// Its code, or for a solo room its player's nickname.
pub fn name_of(room: &Room) -> String {
    if room.code.is_empty() { &room.seats[0].name } else { &room.code }.clone()
}

#[derive(Default)]
pub struct Ledger {
    open_rooms: BTreeMap<RoomId, String>,
    /// The action that a person sent in a position, and the one that was committed there.
    sent: HashSet<(Place, Vec<u8>)>,
    made: HashMap<Place, Vec<u8>>,
    rooms: HashMap<SocketId, Room>,
    views: HashMap<(Place, Option<u32>), Vec<u8>>,
    /// Since the server last started.
    deadlines: HashMap<Place, u64>,
    counts: BTreeMap<&'static str, usize>,
}

impl Ledger {
    pub fn codes(&self) -> Vec<String> {
        self.open_rooms.values().filter(|name| room_code(name).is_some()).cloned().collect()
    }

    pub fn sent(&mut self, code: &str, act: &Act) {
        if !self.sent.insert(((code.into(), act.seq), act.action.clone())) {
            self.count("moves sent again");
        }
    }

    pub fn was_made(&self, code: &str, act: &Act) -> bool {
        self.made.get(&(code.into(), act.seq)) == Some(&act.action)
    }

    pub fn committed(&mut self, writes: &[Write]) {
        for write in writes {
            match write {
                Write::Room { id, record, .. } => {
                    let RoomRecord { code, seats, .. } = RoomRecord::decode(&**record).unwrap();
                    self.open_rooms
                        .insert(*id, if code.is_empty() { seats[0].person().unwrap().name.clone() } else { code });
                }
                Write::CloseRoom(id) => _ = self.open_rooms.remove(id),
                Write::Move { room, seq, made } => {
                    let place = (self.open_rooms[room].clone(), seq - 1);
                    if made.by_person {
                        assert!(self.sent.contains(&(place.clone(), made.action.clone())), "nobody made {place:?}");
                        self.count(if room_code(&place.0).is_some() {
                            "moves by people"
                        } else {
                            "moves in solo rooms"
                        });
                    }
                    assert_eq!(self.made.insert(place, made.action.clone()), None, "a committed move was lost");
                }
                Write::Hand { .. } => self.count("hands finished"),
                Write::Score { .. } => self.count("scores"),
                _ => {}
            }
        }
    }

    /// A position that anyone was told is never taken back, and at a table its deadline never moves.
    pub fn told(&mut self, socket: SocketId, frame: &Frame) {
        let Frame::Binary(bytes) = frame else { return };
        match ServerMessage::decode(&**bytes).unwrap().tell.unwrap() {
            Tell::Room(room) => _ = self.rooms.insert(socket, room),
            Tell::Position(position) => {
                let room = &self.rooms[&socket];
                let (place, you) = ((name_of(room), position.seq), room.you);
                assert_eq!(*self.views.entry((place.clone(), you)).or_insert(position.view.clone()), position.view);
                if position.deadline_ms > 0 && !room.code.is_empty() {
                    assert_eq!(*self.deadlines.entry(place).or_insert(position.deadline_ms), position.deadline_ms);
                }
                if you.is_none() {
                    self.count("positions for watchers");
                }
            }
            Tell::Replay(_) => self.count("replays"),
            _ => {}
        }
    }

    pub fn restarted(&mut self) {
        self.deadlines.clear();
        self.count("restarts");
    }

    pub fn count(&mut self, happening: &'static str) {
        *self.counts.entry(happening).or_default() += 1;
    }

    pub fn add_counts(&mut self, other: &Self) {
        other.counts.iter().for_each(|(happening, count)| *self.counts.entry(happening).or_default() += count);
    }

    pub fn assert_everything_happened(&self) {
        println!("{:#?}", self.counts);
        assert!(HAPPENINGS.iter().all(|happening| self.counts.contains_key(happening)), "{:#?}", self.counts);
    }
}
