//! The rates that hold across sockets.

use shell_core::wire::Code;

use super::{Due, Hall};
use crate::batch::SocketId;
use crate::limits::{Bucket, LOOK_UPS, NEW_PROFILES, NEW_ROOMS, REPLAYED, Rate, WRONG_CODES};
use crate::network::Network;
use crate::record::ProfileId;

/// Who spends, and on what.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum Allowance {
    LookUps(ProfileId),
    NewRooms(ProfileId),
    Replayed(ProfileId),
    NewProfiles(Network),
    WrongCodes(Network),
}

impl Allowance {
    fn rate(self) -> Rate {
        match self {
            Self::LookUps(_) => LOOK_UPS,
            Self::NewRooms(_) => NEW_ROOMS,
            Self::Replayed(_) => REPLAYED,
            Self::NewProfiles(_) => NEW_PROFILES,
            Self::WrongCodes(_) => WRONG_CODES,
        }
    }
}

impl Hall {
    pub(super) fn spend(&mut self, allowance: Allowance) -> Result<(), Code> {
        let bucket = self.allowances.entry(allowance).or_insert_with(|| {
            self.deadlines.insert((self.out.now + allowance.rate().every_ms, Due::Allowance(allowance)));
            Bucket::default()
        });
        if bucket.take(allowance.rate(), self.out.now) { Ok(()) } else { Err(Code::TooFast) }
    }

    /// Whether [`spend`](Self::spend) would refuse.
    pub(super) fn is_spent(&self, allowance: Allowance) -> bool {
        self.allowances.get(&allowance).is_some_and(|&bucket| !{ bucket }.take(allowance.rate(), self.out.now))
    }

    pub(super) fn network_of(&self, socket: SocketId) -> Option<Network> {
        self.clients.get(&socket)?.network
    }

    pub(super) fn expire_allowance(&mut self, allowance: Allowance) {
        match self.allowances.get(&allowance) {
            Some(bucket) if bucket.full_ms > self.out.now => {
                self.deadlines.insert((bucket.full_ms, Due::Allowance(allowance)));
            }
            _ => drop(self.allowances.remove(&allowance)),
        }
    }
}
