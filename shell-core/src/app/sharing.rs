//! What a player sends to other people: a challenge from the end card, and a report of a fault.

use super::session::Session;
use super::{App, Effect, Outlet};
use crate::challenge::{Challenge, QUERY};
use crate::contract::{Mode, ToGame};
use crate::flow::hub::Visit;
use crate::flow::{Action, Screen, shell};
use crate::manifest::{Applies, Picks};
use crate::online::{ONLINE, Online};
use crate::stage::Stage;
use crate::words;

/// A game's side of challenges. Any shell can send one; taking one is left out of a solo download.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rivalry {
    /// Every new game of this visit is dealt from it, until one beats it.
    open: Option<Challenge>,
    /// The one that the game on the stage has beaten.
    beaten: Option<Challenge>,
    /// Of the game on the stage. A continued game tells it with its next score.
    pub seed: Option<u64>,
}

impl Rivalry {
    pub fn take(&mut self, challenge: Challenge) {
        self.open = Some(challenge);
    }

    /// The challenge that the next game answers.
    pub fn open(&self) -> Option<Challenge> {
        self.open.filter(|_| ONLINE)
    }

    /// The challenge that the game on the stage answers.
    pub fn played(&self) -> Option<Challenge> {
        self.beaten.or(self.open).filter(|it| ONLINE && Some(it.seed) == self.seed)
    }

    pub fn begin(&mut self, seed: Option<u64>) {
        (self.seed, self.beaten) = (seed, None);
    }

    pub fn end(&mut self, score: i64) {
        self.beaten = self.open.take_if(|it| ONLINE && Some(it.seed) == self.seed && score > it.score);
    }
}

impl<S: Stage> Session<S> {
    /// The rules of the next deal.
    pub fn rules(&self) -> Picks {
        let defaults = Picks::default();
        self.manifest.picks(Applies::NextGame, if self.rivalry.open().is_some() { &defaults } else { &self.save.picks })
    }

    /// The game on the stage, as a challenge to someone else.
    pub fn dare(&self) -> Option<Challenge> {
        let (seed, score) = (self.rivalry.seed?, self.live.as_ref()?.score());
        let is_default = |it: &crate::manifest::Setting| {
            it.applies == Applies::AnyTime || self.save.picks.get(it.id).is_none_or(|pick| pick == it.default)
        };
        let is_fair = self.manifest.has_challenges() && self.manifest.settings.iter().all(is_default);
        (is_fair && self.keeps_progress() && score > 0).then_some(Challenge { seed, score })
    }
}

impl<S: Stage> App<S> {
    /// It changes nothing but the next deal, so a game in progress is given up only as ever: after a question.
    pub(super) fn hear_challenge(&mut self, text: &str) {
        let Some((game, challenge)) = Challenge::find(text, self.games) else {
            return self.out.notify(&words::BAD_CHALLENGE);
        };
        self.open(Visit { game, mode: Mode::Solo });
        if self.open_game() == Some(game) {
            self.challenge = Some(challenge);
            self.pass_challenge();
        }
    }

    /// A game that has yet to get its `init` does not hear it, and is told again then.
    pub(super) fn pass_challenge(&mut self) {
        if let Some(challenge) = self.challenge.filter(|_| ONLINE) {
            self.out.tell_game(ToGame::Challenge { challenge });
        }
    }

    pub(super) fn press_sharing(&mut self, action: &Action) {
        let offers_report =
            matches!(self.screen(), Screen::Failed | Screen::HowTo | Screen::PanelCard | Screen::Credits);
        if matches!(action, Action::Report) && offers_report && self.options.outlet == Outlet::Browser {
            self.out.notify(&words::REPORTED);
            return self.out.effect(Effect::Report);
        }
        let has_settled = |it: &&Session<S>| matches!(it.machine.state(), shell::State::EndCard);
        let Some(session) = self.session.as_ref().filter(|it| has_settled(it) && matches!(action, Action::Challenge))
        else {
            return;
        };
        let Some(dare) = session.dare() else { return };
        let (game, lang) = (session.manifest, session.lang);
        let text = [game.name.get(lang), words::DARE.get(lang), &lang.number(dare.score), "?"].concat();
        let code = dare.code(game.id);
        let link = match (self.options.outlet, self.online().and_then(Online::site)) {
            (_, Some(site)) => [site, "play/", game.id, "/", QUERY, &code].concat(),
            (outlet, None) if cfg!(target_family = "wasm") || outlet == Outlet::Browser => [QUERY, &code].concat(),
            (_, None) => ["tohe challenge ", &code].concat(),
        };
        self.out.effect(Effect::Share { text, link });
    }
}
