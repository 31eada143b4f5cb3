//! Where each request of a welcomed socket goes.

use shell_core::wire::{Ask, BoardQuery, Code, Emote, Period, ReplayQuery};

use super::Hall;
use super::allowance::Allowance;
use super::clients::Handled;
use crate::batch::{Outside, SocketId};
use crate::errand::{Errand, Query};
use crate::record::ProfileId;
use crate::room::{Refusal, Room};

impl Hall {
    pub(super) fn ask(&mut self, socket: SocketId, profile: ProfileId, ask: Ask) -> Result<Handled, Refusal> {
        match ask {
            Ask::Hello(_) => return Err(Code::HelloFirst.into()),
            Ask::Ping(client_ms) => self.pong(socket, client_ms),
            Ask::Rename(typed) => self.rename(socket, profile, &typed),

            Ask::Browse(game) => self.browse(socket, &game)?,
            Ask::QuickPlay(game) => self.quick_play(socket, &game)?,
            Ask::Create(create) => self.create(socket, create)?,
            Ask::Preview(code) => self.preview(socket, profile, &code)?,
            Ask::Join(join) => self.join(socket, &join)?,
            Ask::StepAway(_) => self.step_away(socket),
            Ask::Leave(code) => self.leave(socket, &code)?,
            Ask::Solo(solo) => return Ok(self.solo(socket, profile, solo)?),

            Ask::Act(act) => self.in_room(socket, |room, out| room.act(profile, act, out))?,
            Ask::Next(after_hand) => self.in_room(socket, |room, _| room.ready(profile, after_hand))?,
            Ask::React(emote) => {
                let emote = Emote::try_from(emote).map_err(|_| Code::Malformed)?;
                self.in_room(socket, |room, out| room.react(profile, emote, out))?;
            }
            Ask::Configure(options) => self.in_room(socket, |room, out| room.configure(profile, options, out))?,
            Ask::SetSeat(wanted) => self.in_room(socket, |room, out| room.set_seat(profile, wanted, out))?,
            Ask::Lock(locked) => self.in_room(socket, |room, out| room.lock(profile, locked, out))?,
            Ask::Start(_) => self.in_room(socket, |room, out| room.start(profile, out))?,
            Ask::Pause(paused) => self.in_room(socket, |room, out| {
                room.is_solo().then(|| room.pause(paused, out.now)).ok_or(Code::OptionsInvalid)
            })?,

            Ask::Score(score) => {
                self.named(socket)?;
                let rules = self.rules.with_scores(&score.game)?;
                self.spend(Allowance::Replayed(profile))?;
                return Ok(self.look_up(socket, Query::Check(rules, score)));
            }
            Ask::Board(BoardQuery { game, period }) => {
                let period = Period::try_from(period).map_err(|_| Code::Malformed)?;
                let game = self.rules.with_scores(&game)?.manifest.id;
                return Ok(self.look_up(socket, Query::Board { game, period, day: self.today(), asker: profile }));
            }
            Ask::Replays(ReplayQuery { game, hand }) => {
                self.named(socket)?;
                let rules = self.rules.with_rooms(&game)?;
                let Some(hand) = hand else { return Ok(self.look_up(socket, Query::Replays(rules, profile))) };
                self.spend(Allowance::Replayed(profile))?;
                return Ok(self.look_up(socket, Query::Replay(rules, profile, hand)));
            }
        }
        Ok(Handled::Now)
    }

    fn in_room<E: From<Code>>(
        &mut self,
        socket: SocketId,
        event: impl FnOnce(&mut Room, &mut Outside) -> Result<(), E>,
    ) -> Result<(), E> {
        let id = self.clients.get(&socket).and_then(|client| client.room);
        id.and_then(|id| self.visit(id, event)).ok_or(Code::NotSeated)?
    }

    fn look_up(&mut self, socket: SocketId, query: Query) -> Handled {
        self.out.batch.errands.push(Errand::Serve(socket, query));
        Handled::Later
    }
}
