//! Where the app meets its [`Online`] part. In a build without one, all of this comes to nothing.

use super::{App, Effect};
use crate::catalog::GameIndex;
use crate::contract::{Mode, Referee, ToHub};
use crate::flow::hub::{self, Visit};
use crate::flow::lobby::{Event, Press};
use crate::flow::{Action, Screen};
use crate::online::{ONLINE, Online, UnsentScore};
use crate::stage::Stage;
use crate::store::Slot;

impl<S: Stage> App<S> {
    /// The link, the lobby and the room, in a build that has them.
    pub fn online(&self) -> Option<&Online> {
        self.online.as_deref().filter(|_| ONLINE)
    }

    /// The game that is open, or whose lobby is.
    pub fn shown_game(&self) -> Option<GameIndex> {
        self.open_game().or(self.online().and_then(|online| online.lobby().game()))
    }

    pub(super) fn with_online(&mut self, work: impl FnOnce(&mut Online, &mut super::Outbox)) {
        if let Some(online) = self.online.as_deref_mut().filter(|_| ONLINE) {
            work(online, &mut self.out);
        }
    }

    /// A page of the lobby's is on screen, alone or over a game.
    pub(super) fn lobby_has_display(&self) -> bool {
        ONLINE && self.hub.state().screen() == Some(Screen::Lobby)
    }

    pub(super) fn tell_lobby(&mut self, event: Event) {
        if ONLINE {
            let game = self.online().and_then(|online| online.lobby().game());
            let picks = game.and_then(|game| self.saves.game(game)).map(|slot| slot.get().picks.clone());
            self.out.lang = self.lang();
            self.with_online(|online, out| {
                online.own_picks = picks.unwrap_or_default();
                online.tell(event, out);
            });
        }
    }

    pub(super) fn rename(&mut self, typed: &str) {
        let name = super::nickname::clean(typed);
        self.out.wanted_online = name.is_some();
        self.saves.settings.edit().nickname.clone_from(&name);
        self.with_online(|online, out| online.named(name.unwrap_or_default(), out));
    }

    pub(super) fn is_signed_in(&self) -> bool {
        ONLINE && (self.options.signed_in || self.options.has_server && self.nickname().is_some())
    }

    pub(super) fn referee(&self, visit: Visit) -> Referee {
        let is_remote =
            visit.mode.is_direct() || self.options.lacks_resources && self.games[visit.game.0].abilities.refereed;
        match is_remote {
            false => Referee::Stage,
            true if ONLINE && (self.options.has_server || visit.mode.is_direct()) => Referee::Server,
            true => Referee::Missing,
        }
    }

    pub(super) fn open(&mut self, visit: Visit) {
        match visit.mode {
            _ if self.screen() != Screen::Catalog || visit.game.0 >= self.games.len() => {}
            Mode::Solo => self.tell_hub(hub::Event::Open(visit)),
            _ => self.tell_lobby(Event::Opened(visit)),
        }
    }

    /// Whether the press was for an online screen.
    pub(super) fn press_online(&mut self, action: &Action) -> bool {
        match *action {
            _ if self.lobby_has_display() => self.tell_lobby(Event::Press(action.clone())),
            Action::Lobby(Press::Period(period)) if ONLINE && self.screen() == Screen::Leaderboard => {
                self.with_online(|online, _| online.show_period(period))
            }
            _ => return false,
        }
        true
    }

    /// What the open game said that concerns the server.
    pub(super) fn pass_online(&mut self, message: &ToHub, game: Option<GameIndex>) {
        let Some(game) = game.filter(|_| ONLINE) else { return };
        let (id, ranked) = (self.games[game.0].id, self.games[game.0].has_leaderboard());
        self.with_online(|online, out| match *message {
            ToHub::Room { ref request } => online.hear_stage(request.clone(), game, out),
            ToHub::Score { value, seed, ref moves, closed, .. } if ranked => {
                online.note_score(UnsentScore { game: id.into(), seed, value, moves: moves.clone() }, closed)
            }
            ToHub::Menu { open: true } => online.queue_open_run(),
            // A stage that has failed cannot say that it is leaving.
            ToHub::Log { .. } => online.leave_solo(),
            _ => {}
        });
    }

    /// Does one round of the online part's work. Gives whether the hub or the game has something to hear.
    pub(super) fn drive_online(&mut self) -> bool {
        let Some(online) = self.online.as_deref_mut().filter(|_| ONLINE) else { return false };
        if let Some(event) = online.for_hub.pop_front() {
            self.tell_hub(event);
            return true;
        }
        if let Some(accepted) = online.accepted_nickname.take() {
            self.saves.settings.edit().nickname = Some(accepted).filter(|name| !name.is_empty());
        }
        if online.server().is_none() {
            return false;
        }
        let (nickname, screen) = (self.nickname().unwrap_or_default(), self.hub.state().screen());
        let board = self.subject().filter(|_| screen == Some(Screen::Leaderboard));
        // Before the settings are read there is no nickname, and saying so would make the player a guest.
        let is_open = screen != Some(Screen::Closed) && self.saves.settings.has_answered();
        self.with_online(|online, out| online.drive(nickname, board, is_open, out));
        !self.out.messages.is_empty() || self.online().is_some_and(|online| !online.for_hub.is_empty())
    }

    pub(super) fn is_settled(&self) -> bool {
        self.saves.is_settled() && self.online().is_none_or(|online| Slot::is_settled(&online.account))
    }

    /// A build without the online part gives way to one with it, once what it has changed is stored.
    pub(super) fn ask_for_online_build(&mut self) {
        if !ONLINE && self.out.wanted_online && self.is_settled() {
            self.out.wanted_online = false;
            if self.options.has_server && (self.saves.settings.error().is_none() || self.session.is_some()) {
                self.out.effect(Effect::NeedsOnline);
            }
        }
    }
}
