//! Work that is too slow for the room loop, or that reads the store.

use std::sync::Arc;

use prost::Message;
use shell_core::umpire::{Hand, Standing, Thought};
use shell_core::wire::{Board, Code, PastHand, Period, Player, Position, Presence, Replay, Replays, Score, Tell};

use crate::batch::{Frame, SocketId, TokenHash};
use crate::limits::REPLAY_BYTES;
use crate::record::{Dealt, ProfileId, RoomId, RoomRecord};
use crate::rules::{Rulebook, guard};
use crate::store::{KeptHand, Profile, Store, StoreError};

/// Names one thought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// Where the bot sits.
    pub room: RoomId,
    /// The position that it thinks about. An answer for an earlier one is dropped.
    pub seq: u64,
    /// Whose move it chooses.
    pub player: u8,
    /// When the room stops waiting for it.
    pub until_ms: u64,
}

/// A job for a worker thread.
pub enum Errand {
    /// Choose a bot's move.
    Think(Ticket, Thought),
    /// The socket's later requests wait for it.
    Serve(SocketId, Query),
    /// Read a profile's solo room of the game with this id.
    LoadSolo(ProfileId, &'static str),
}

/// What a socket waits for.
pub enum Query {
    /// Whose token is this?
    Profile(TokenHash),
    /// Does replaying these moves give this score?
    Check(Arc<Rulebook>, Score),
    /// A leaderboard's top rows, and the asker's own.
    Board {
        /// The game's id.
        game: &'static str,
        /// Which of its boards.
        period: Period,
        /// Today, in days since 1970.
        day: i64,
        /// Whose row is marked.
        asker: ProfileId,
    },
    /// The hands of this game that are kept for a profile.
    Replays(Arc<Rulebook>, ProfileId),
    /// One of them by its id, as every position that the profile saw.
    Replay(Arc<Rulebook>, ProfileId, u64),
}

/// What an errand brings back to the hall.
pub enum Done {
    /// The encoded move. None if the bot made none, panicked or came too late.
    Thought(Ticket, Option<Vec<u8>>),
    /// The answer to a socket's [`Query`], or the refusal to send it.
    Served(SocketId, Result<Found, Code>),
    /// The owner, the game's id, and the room if one is stored.
    SoloLoaded(ProfileId, &'static str, Result<Option<Box<RoomRecord>>, Code>),
}

/// The answer to a [`Query`].
pub enum Found {
    /// None for a token that is not known.
    Profile(Option<Profile>),
    /// The replay gave the score that was claimed.
    TrueScore {
        /// The game's id.
        game: &'static str,
        /// Names the run.
        seed: u64,
        /// The points.
        value: i64,
    },
    /// Already encoded, since a replay is long.
    Frame(Frame),
}

impl Errand {
    /// Does the work, which may take long. A thought whose time has passed by `now` is skipped.
    pub fn run(self, store: &Store, now: u64) -> Done {
        match self {
            Self::Think(ticket, _) if now >= ticket.until_ms => Done::Thought(ticket, None),
            Self::Think(ticket, thought) => Done::Thought(ticket, guard(thought).ok().flatten()),
            Self::Serve(socket, query) => Done::Served(socket, query.run(store)),
            Self::LoadSolo(owner, game) => Done::SoloLoaded(
                owner,
                game,
                store.solo_room(owner, game).map(|found| found.map(Box::new)).map_err(logged),
            ),
        }
    }
}

impl Query {
    fn run(self, store: &Store) -> Result<Found, Code> {
        Ok(match self {
            Self::Profile(token) => Found::Profile(store.profile(&token).map_err(logged)?),
            Self::Check(rules, Score { seed, value, moves, .. }) => match rules.score(seed, &moves) {
                Some(replayed) if replayed == value => Found::TrueScore { game: rules.manifest.id, seed, value },
                _ => return Err(Code::ScoreRefused),
            },
            Self::Board { game, period, day, asker } => {
                let rows = store.board(game, period, day, asker).map_err(logged)?;
                Found::Frame(Tell::Board(Board { game: game.into(), period: period.into(), rows }).into())
            }
            Self::Replays(rules, asker) => {
                let kept = store.hands(asker, rules.manifest.id, None).map_err(logged)?;
                Found::Frame(
                    Tell::Replays(Replays { hands: kept.iter().filter_map(|it| past(it, asker)).collect() }).into(),
                )
            }
            Self::Replay(rules, asker, id) => {
                let id = id.try_into().map_err(|_| Code::ReplayNotFound)?;
                let kept = store.hands(asker, rules.manifest.id, Some(id)).map_err(logged)?;
                let replay = kept.first().and_then(|kept| guard(|| replay(&rules, kept, asker)).ok()?);
                Found::Frame(Tell::Replay(replay.ok_or(Code::ReplayNotFound)?).into())
            }
        })
    }
}

fn logged(error: StoreError) -> Code {
    tracing::error!(%error, "a look-up failed");
    Code::ServerError
}

fn past(&KeptHand { id, ended_ms, ref deal }: &KeptHand, asker: ProfileId) -> Option<PastHand> {
    let you = deal.players.iter().position(|player| player.profile() == Some(asker))?;
    let shown = |player: &Dealt| {
        let presence = if player.person.is_some() { Presence::Here } else { Presence::Bot };
        Player { presence: presence.into(), name: player.name(), total: player.total, ready: false }
    };
    Some(PastHand {
        id: id as u64,
        ended_ms: ended_ms as u64,
        points: *deal.points.get(you)?,
        players: deal.players.iter().map(shown).collect(),
        you: you as u32,
        number: deal.number,
        picks: deal.picks.clone(),
    })
}

/// None if it is too long, or if today's rules do not lead to the same points.
fn replay(rules: &Rulebook, kept: &KeptHand, asker: ProfileId) -> Option<Replay> {
    let past = past(kept, asker)?;
    let position = |hand: &dyn Hand, seq, report| {
        let turn = if let Standing::Turn { player, .. } = hand.standing() { Some(player.into()) } else { None };
        Position { seq, view: hand.view(Some(past.you as u8)), report, turn, ..Position::default() }
    };
    let mut hand = rules.deal(&kept.deal.terms()).ok()?;
    let mut positions = vec![position(&*hand, 1, None)];
    let mut bytes_left = REPLAY_BYTES;
    for (seq, made) in (2..).zip(&kept.deal.moves) {
        let report = hand.act(made.player as u8, &made.action).ok()?;
        let next = position(&*hand, seq, Some(report));
        bytes_left = bytes_left.checked_sub(next.encoded_len())?;
        positions.push(next);
    }
    let is_same = matches!(hand.standing(), Standing::Over { points, .. } if points == kept.deal.points);
    is_same.then_some(Replay { hand: past, positions })
}
