//! The hub's side of playing online: the link, the lobby machine, and what the server last said.
//!
//! It is a projection of the server's messages. Nothing here is reached in a build without the `online` feature.

mod account;
mod commands;
mod hearing;
mod link;
mod scores;
mod seat;
mod sheets;
mod words;

use std::collections::VecDeque;

use statig::prelude::{IntoStateMachineExt, StateMachine};

pub use self::account::{ACCOUNT_KEY_PREFIX, Account, UnsentScore, account_key};
pub use self::link::{Heard, Link, LinkStatus, SocketNews, SocketOrder};
use self::scores::Scores;
use self::seat::SoloSeat;
pub(crate) use self::sheets::rules_card;
use crate::app::outbox::Outbox;
use crate::app::{Effect, earlier};
use crate::catalog::GameIndex;
use crate::flow::hub;
use crate::flow::lobby::{self, Lobby};
use crate::manifest::{Manifest, Picks};
use crate::store::Slot;
use crate::wire::{Ask, PastHand, Position, Replay, Room, RoomCard, RoomOptions, RoomState};

/// Whether this build can play online.
pub const ONLINE: bool = cfg!(feature = "online");

/// All of an app that concerns a server.
#[derive(Clone)]
pub struct Online {
    games: &'static [Manifest],
    /// The address of the site's root.
    server: Option<String>,
    machine: StateMachine<Lobby>,
    link: Link,
    pub(crate) account: Slot<Account>,
    /// The player's, as the device has it. Empty for a guest.
    nickname: String,
    /// The one that this socket last gave.
    nickname_sent: String,
    /// What the server made of it, for the device to take over.
    pub(crate) accepted_nickname: Option<String>,
    /// The solo game's settings, which a new room starts from.
    pub(crate) own_picks: Picks,
    public_url: String,
    /// Oldest first. They wait here for the link, and then for their answers.
    asks: Vec<Pending>,
    last_ask: u32,
    browsing: Option<GameIndex>,
    rooms: Option<Vec<RoomCard>>,
    preview: Option<RoomCard>,
    /// From the link that was followed, to pass a lock.
    invitation: String,
    draft: RoomOptions,
    room: Option<Room>,
    position: Option<Position>,
    /// The server's time less ours, when the stage was last told its timer.
    told_offset: u64,
    solo: Option<SoloSeat>,
    past_hands: Option<Vec<PastHand>>,
    replay: Option<Replay>,
    scores: Scores,
    /// The link has just been copied.
    copied: bool,
    pub(crate) for_hub: VecDeque<hub::Event>,
}

#[derive(Clone)]
struct Pending {
    id: u32,
    ask: Ask,
    /// It returns to a room that we were in before this socket.
    rejoins: bool,
}

impl Pending {
    fn enters(&self) -> bool {
        matches!(self.ask, Ask::QuickPlay(_) | Ask::Create(_) | Ask::Join(_) | Ask::Solo(_))
    }

    /// Asking twice does no harm, and not asking would lose something.
    fn outlives_socket(&self) -> bool {
        matches!(self.ask, Ask::Act(_) | Ask::Next(_) | Ask::Leave(_) | Ask::Preview(_) | Ask::Replays(_))
    }
}

impl Online {
    pub(crate) fn new(games: &'static [Manifest], seed: u64) -> Self {
        Self {
            games,
            server: None,
            machine: Lobby.state_machine(),
            link: Link::new(seed),
            account: Slot::new(String::new(), 0),
            nickname: String::new(),
            nickname_sent: String::new(),
            accepted_nickname: None,
            own_picks: Picks::default(),
            public_url: String::new(),
            asks: Vec::new(),
            last_ask: 0,
            browsing: None,
            rooms: None,
            preview: None,
            invitation: String::new(),
            draft: RoomOptions::default(),
            room: None,
            position: None,
            told_offset: 0,
            solo: None,
            past_hands: None,
            replay: None,
            scores: Scores::default(),
            copied: false,
            for_hub: VecDeque::new(),
        }
    }

    /// There is one server for as long as the app runs.
    pub(crate) fn use_server(&mut self, address: String) {
        if self.server.is_none() {
            self.account = Slot::new(account_key(&address), 0);
            self.account.refresh();
            self.server = Some(address);
        }
    }

    /// The address of its site, once that is known.
    pub fn server(&self) -> Option<&str> {
        self.server.as_deref()
    }

    /// The name that the server is told. Empty for a guest.
    pub fn nickname(&self) -> &str {
        &self.nickname
    }

    /// The lobby machine's state.
    pub fn lobby(&self) -> &lobby::State {
        self.machine.state()
    }

    /// The link to it.
    pub fn link(&self) -> &Link {
        &self.link
    }

    /// The room that the player is in, as the server last described it.
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// The latest of the hand on the table.
    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref()
    }

    /// What the server has yet to answer.
    pub fn unanswered(&self) -> impl Iterator<Item = (u32, &Ask)> {
        self.asks.iter().map(|pending| (pending.id, &pending.ask))
    }

    pub(crate) fn deadline(&self) -> Option<u64> {
        earlier(self.link.deadline(), self.scores.retry_at)
    }

    /// The player is looking again.
    pub(crate) fn shown(&mut self, now: u64) {
        if self.server.is_some() {
            self.account.refresh();
        }
        self.link.check(now);
    }

    /// Brings the link in line with what is needed of it, and hands its orders to the frontend.
    /// `board` is the game whose leaderboard is on screen.
    pub(crate) fn drive(&mut self, nickname: String, board: Option<GameIndex>, is_open: bool, out: &mut Outbox) {
        self.nickname = nickname;
        if let Some(heard) = self.link.wake(out.now) {
            self.take(heard, out);
        }
        self.rename();
        self.follow_board(board);
        self.send_score(out);
        let is_renamed = self.nickname != self.account.get().nickname;
        let is_needed = self.is_watched() || !self.asks.is_empty() || is_renamed || self.has_unsent_scores();
        // Dialing waits for the stored token, or it would make a second profile.
        if self.link.status() != LinkStatus::Idle || self.account.is_settled() {
            self.link.set_wanted(is_needed && is_open, out.now);
        }
        if self.account.is_due() {
            let request = self.account.request(out.take_request_id());
            out.effect(Effect::Store(request));
        }
        while let Some((socket, order)) = self.link.next_order() {
            out.effect(Effect::Socket(socket, order));
        }
    }

    /// The player can see whether the link is up.
    fn is_watched(&self) -> bool {
        !matches!(self.lobby(), lobby::State::Away | lobby::State::Replay { .. })
            || self.solo.is_some()
            || self.scores.board.is_some()
    }

    fn rename(&mut self) {
        if self.link.is_up() && self.nickname != self.nickname_sent {
            self.nickname_sent.clone_from(&self.nickname);
            self.ask(Ask::Rename(self.nickname.clone()));
        }
    }

    fn ask(&mut self, ask: Ask) {
        self.last_ask = self.last_ask.wrapping_add(1).max(1);
        self.link.send(self.last_ask, ask.clone());
        self.asks.push(Pending { id: self.last_ask, ask, rejoins: false });
    }

    fn is_entering(&self) -> bool {
        self.asks.iter().any(Pending::enters)
    }

    fn game_id(&self, game: GameIndex) -> String {
        self.games.get(game.0).map_or("", |game| game.id).into()
    }

    fn find_game(&self, id: &str) -> Option<GameIndex> {
        self.games.iter().position(|game| game.id == id).map(GameIndex)
    }

    fn is_host(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.your_seat == Some(room.host))
    }

    fn may_configure(&self) -> bool {
        self.is_host() && self.room.as_ref().is_some_and(|room| room.state() != RoomState::Playing)
    }

    fn may_sit(&self, room: &RoomCard) -> bool {
        room.is_yours || room.has_space && (!room.locked || !self.invitation.is_empty())
    }
}
