//! Each game's list of rooms, and quick play.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use shell_core::manifest::Picks;
use shell_core::wire::{self, Code, Create, RoomCard, RoomOptions, RoomState, Tell};

use super::{Due, Hall};
use crate::batch::{Frame, SocketId};
use crate::limits::{LOBBY_EVERY_MS, LOBBY_ROOMS};
use crate::record::{ProfileId, RoomId};
use crate::room::Room;

#[derive(Default)]
pub(super) struct Lobby {
    public: BTreeSet<RoomId>,
    /// For quick play: the fullest first, then the one that has waited longest.
    inviting: BTreeSet<(Reverse<u32>, RoomId)>,
    browsers: BTreeMap<SocketId, ProfileId>,
    /// The public rooms that every browser was last sent.
    told: Vec<RoomCard>,
    /// Those whose own rooms have changed since.
    touched: BTreeSet<ProfileId>,
    told_ms: u64,
    is_due: bool,
}

/// A room as the indexes have it.
#[derive(PartialEq)]
pub(super) struct Listing {
    card: RoomCard,
    people: Vec<ProfileId>,
    is_public: bool,
    is_inviting: bool,
}

impl Listing {
    fn of(room: &Room) -> Self {
        let (card, is_public) = (room.card(), !room.record.options.private);
        let is_free = card.has_space && !card.locked && room.state() == RoomState::Waiting;
        let is_inviting = is_public && is_free && room.is_here(room.record.host);
        Self { card, people: room.people().collect(), is_public, is_inviting }
    }
}

impl Hall {
    pub(super) fn relist(&mut self, id: RoomId) {
        let Some(open) = self.rooms.get_mut(&id) else { return };
        let new = open.room.closing.is_none().then(|| Listing::of(&open.room));
        if new == open.listing {
            return;
        }
        let game = open.room.rules.manifest.id;
        let lobby = self.lobbies.entry(game).or_default();
        let old = std::mem::replace(&mut open.listing, new);
        if let Some(old) = &old {
            lobby.public.remove(&id);
            lobby.inviting.remove(&(Reverse(old.card.seated), id));
            for profile in &old.people {
                self.seats.entry(*profile).and_modify(|rooms| rooms.retain(|&room| room != id));
                if self.seats.get(profile).is_some_and(Vec::is_empty) {
                    self.seats.remove(profile);
                }
            }
        }
        if let Some(new) = &open.listing {
            lobby.public.extend(new.is_public.then_some(id));
            lobby.inviting.extend(new.is_inviting.then_some((Reverse(new.card.seated), id)));
            for &profile in &new.people {
                let rooms = self.seats.entry(profile).or_default();
                rooms.insert(rooms.partition_point(|&room| room < id), id);
            }
        }
        if !lobby.browsers.is_empty() {
            lobby.touched.extend(old.iter().chain(&open.listing).flat_map(|listing| &listing.people));
            if !std::mem::replace(&mut lobby.is_due, true) {
                self.deadlines.insert((self.out.now.max(lobby.told_ms + LOBBY_EVERY_MS), Due::Lobby(game)));
            }
        }
    }

    fn newest_public(&self, game: &str) -> Vec<RoomCard> {
        let newest = self.lobbies.get(game).into_iter().flat_map(|lobby| lobby.public.iter().rev().take(LOBBY_ROOMS));
        newest.filter_map(|id| Some(self.rooms.get(id)?.room.card())).collect()
    }

    /// None for a profile with no seat in this game, whose list is everybody's.
    fn own_list(&self, game: &str, profile: ProfileId, public: &[RoomCard]) -> Option<Frame> {
        let own = self.rooms_of(profile).filter(|room| room.record.game == game);
        let own: Vec<_> = own.map(|room| RoomCard { is_yours: true, ..room.card() }).collect();
        let others = public.iter().filter(|card| own.iter().all(|mine| mine.code != card.code));
        (!own.is_empty()).then(|| list(game, own.iter().chain(others)))
    }

    pub(super) fn refresh_lobby(&mut self, game: &'static str) {
        let public = self.newest_public(game);
        let Some(lobby) = self.lobbies.get(game) else { return };
        let (is_new_to_all, common) = (public != lobby.told, list(game, &public));
        for (&socket, &profile) in &lobby.browsers {
            if is_new_to_all || lobby.touched.contains(&profile) {
                let frame = self.own_list(game, profile, &public).unwrap_or_else(|| common.clone());
                self.out.batch.frames.push((socket, frame));
            }
        }
        let lobby = self.lobbies.entry(game).or_default();
        (lobby.told, lobby.told_ms, lobby.is_due) = (public, self.out.now, false);
        lobby.touched.clear();
    }

    pub(super) fn browse(&mut self, socket: SocketId, game: &str) -> Result<(), Code> {
        self.stop_browsing(socket);
        if game.is_empty() {
            return Ok(());
        }
        let (profile, game) = (self.named(socket)?.profile, self.rules.with_rooms(game)?.manifest.id);
        let public = self.newest_public(game);
        let frame = self.own_list(game, profile, &public).unwrap_or_else(|| list(game, &public));
        self.out.batch.frames.push((socket, frame));
        self.clients.entry(socket).and_modify(|client| client.browsing = Some(game));
        let lobby = self.lobbies.entry(game).or_default();
        lobby.browsers.insert(socket, profile);
        if lobby.is_due {
            // This list is newer than the others', and the rooms may yet change back to theirs.
            lobby.touched.insert(profile);
        } else {
            lobby.told = public;
        }
        Ok(())
    }

    pub(super) fn stop_browsing(&mut self, socket: SocketId) {
        let game = self.clients.get_mut(&socket).and_then(|client| client.browsing.take());
        if let Some(lobby) = game.and_then(|game| self.lobbies.get_mut(game)) {
            lobby.browsers.remove(&socket);
        }
    }

    pub(super) fn quick_play(&mut self, socket: SocketId, game: &str) -> Result<(), Code> {
        let (person, rules) = (self.named(socket)?, self.rules.with_rooms(game)?);
        let is_waiting = |room: &&Room| {
            room.record.game == game && !room.record.options.private && room.state() == RoomState::Waiting
        };
        let own = self.rooms_of(person.profile).find(is_waiting).map(|room| room.record.id);
        match (own, self.lobbies.get(game).and_then(|lobby| lobby.inviting.first().copied())) {
            (Some(id), _) => self.enter(socket, id, |_, _| Ok(())),
            (None, Some((_, id))) => self.sit(socket, person, id, ""),
            (None, None) => {
                let options = RoomOptions::new(&rules.manifest, &Picks::default());
                self.create(socket, Create { game: game.into(), options })
            }
        }
    }
}

fn list<'a>(game: &str, cards: impl IntoIterator<Item = &'a RoomCard>) -> Frame {
    Tell::Lobby(wire::Lobby { game: game.into(), rooms: cards.into_iter().cloned().collect() }).into()
}
