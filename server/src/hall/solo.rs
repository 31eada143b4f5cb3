//! Solo rooms, which are in memory only while a socket is in them.

use shell_core::wire::{Code, RoomOptions, Solo};

use super::Hall;
use super::clients::Handled;
use crate::batch::SocketId;
use crate::errand::Errand;
use crate::record::{ProfileId, RoomId, RoomRecord};
use crate::room::Room;

pub(super) enum SoloRoom {
    /// There is one load at a time, so that none can bring back an older record than the room in memory had.
    Loading(SocketId, Wanted),
    Open(RoomId),
}

pub(super) struct Wanted {
    seed: u64,
    options: RoomOptions,
    resume: bool,
}

impl Hall {
    pub(super) fn solo(&mut self, socket: SocketId, owner: ProfileId, solo: Solo) -> Result<Handled, Code> {
        let rules = self.rules.with_rooms(&solo.game)?;
        let options = RoomOptions { private: true, bots: true, watchers: false, turn_seconds: 0, picks: solo.picks };
        let wanted = Wanted { seed: solo.seed, options: rules.complete(options)?, resume: solo.resume };
        let game = rules.manifest.id;
        match self.solos.get(&(owner, game)) {
            // It was held up on a socket that its client has given up, and must not put the next one out.
            Some(&SoloRoom::Loading(newer, _)) if newer > socket => return Err(Code::OpenedElsewhere),
            Some(&SoloRoom::Open(id)) if self.has_newer_socket(id, owner, socket) => return Err(Code::OpenedElsewhere),
            Some(&SoloRoom::Open(id)) => return self.enter_solo(socket, id, wanted).map(|()| Handled::Now),
            _ => {}
        }
        match self.solos.insert((owner, game), SoloRoom::Loading(socket, wanted)) {
            Some(SoloRoom::Loading(earlier, _)) => self.finish(earlier, Err(Code::OpenedElsewhere)),
            _ => self.out.batch.errands.push(Errand::LoadSolo(owner, game)),
        }
        Ok(Handled::Later)
    }

    pub(super) fn solo_loaded(
        &mut self,
        owner: ProfileId,
        game: &'static str,
        record: Result<Option<Box<RoomRecord>>, Code>,
    ) {
        if let Some(SoloRoom::Loading(socket, wanted)) = self.solos.remove(&(owner, game)) {
            let entered = record.and_then(|record| self.open_solo(socket, game, record, wanted));
            self.finish(socket, entered);
        }
    }

    fn open_solo(
        &mut self,
        socket: SocketId,
        game: &str,
        record: Option<Box<RoomRecord>>,
        wanted: Wanted,
    ) -> Result<(), Code> {
        let (owner, rules) = (self.person(socket)?, self.rules.with_rooms(game)?);
        let key = (owner.profile, rules.manifest.id);
        let room = match record {
            Some(mut record) => {
                // A hand that is about to be replaced need not be one that today's rules can play.
                record.deal.take_if(|deal| deal.seed != wanted.seed);
                if record.deal.is_none() && wanted.resume {
                    return Err(Code::RoomNotFound);
                }
                Room::restore(*record, Vec::new(), rules, &mut self.out)
            }
            None if wanted.resume => return Err(Code::RoomNotFound),
            None => {
                self.last_room += 1;
                Room::new(self.last_room, String::new(), rules, wanted.options.clone(), owner, self.out.now)
            }
        };
        let id = room.record.id;
        self.install(room);
        self.solos.insert(key, SoloRoom::Open(id));
        self.enter_solo(socket, id, wanted)
    }

    fn enter_solo(&mut self, socket: SocketId, id: RoomId, wanted: Wanted) -> Result<(), Code> {
        self.enter(socket, id, |room, out| match (&room.record.deal, room.closing) {
            (_, Some(why)) => Err(why),
            // A request may come twice. Asking anew for a hand that is over deals it again.
            (Some(deal), _) if deal.seed == wanted.seed && (wanted.resume || deal.points.is_empty()) => Ok(()),
            _ if wanted.resume => Err(Code::RoomNotFound),
            _ => room.deal_solo(wanted.seed, wanted.options, out),
        })
    }
}
