//! Builds the view, only when it is asked for.

use super::live::Live;
use super::session::Session;
use super::{App, Outlet};
use crate::catalog::GameIndex;
use crate::flow::hub::State;
use crate::flow::{Action, Screen};
use crate::geometry::{Area, Grain};
use crate::icon::Icon;
use crate::online::Online;
use crate::stage::{Frame, Stage, Stat};
use crate::theme::{Hues, Palette};
use crate::view::hub_sheets::HubFacts;
use crate::view::shell_sheets::ShellFacts;
use crate::view::{Control, Figure, Hud, Play, Role, Sheet, View};
use crate::words;

impl<S: Stage> App<S> {
    /// What is on screen at the time of the last event. It takes `&mut` only because a stage can fail while drawing.
    pub fn view(&mut self) -> View {
        let frame = self.draw_stage();
        let game = self.open_game();
        let manifest = self.shown_game().map(|game| &self.games[game.0]);
        let mut view = View {
            screen: self.screen(),
            lang: self.lang(),
            palette: Palette { theme: self.theme(), hues: manifest.map_or(Hues::HUB, |game| game.hues) },
            reduced_motion: self.out.reduced_motion,
            game: manifest,
            play: None,
            countdown: None,
            sheet: None,
            notice: None,
            link: None,
            room: self.online().and_then(Online::room_code),
            focus: None,
        };
        match (self.hub.state().screen(), &self.session) {
            (None, Some(session)) => session.fill(&mut view, frame, self.out.now, self.out.area, self.options.outlet),
            _ => view.sheet = Some(self.hub_sheet()),
        }
        self.bridge_view(&mut view);
        view.notice = self.saves.trouble(game).or(self.out.notice()).map(|notice| notice.get(view.lang));
        view.link = self.online().and_then(|online| online.sign(view.lang, view.play.is_some()));
        view.focus = self.focus.resolve(&view);
        view
    }

    fn draw_stage(&mut self) -> Option<Frame> {
        let session = self.session.as_mut().filter(|session| session.screen() != Screen::Loading)?;
        match session.live.as_ref()?.draw(self.out.now) {
            Ok(frame) => Some(frame),
            Err(fault) => {
                self.out.tape.draw_failed(self.out.now);
                session.fail(fault, &mut self.out);
                session.settle(&mut self.out);
                self.settle();
                None
            }
        }
    }

    /// The game that is open, or whose leaderboard is.
    pub(super) fn subject(&self) -> Option<GameIndex> {
        if let State::CatalogBoard { game } = self.hub.state() { Some(*game) } else { self.open_game() }
    }

    fn hub_sheet(&self) -> Sheet {
        let lobby = self.online().filter(|_| self.lobby_has_display());
        if let Some(sheet) = lobby.and_then(|online| online.sheet(self.lang(), self.out.now)) {
            return sheet;
        }
        let subject = self.subject();
        let best = |game| self.saves.game(game).map_or(0, |slot| slot.get().best);
        let nickname = self.nickname();
        let facts = HubFacts {
            lang: self.lang(),
            theme: self.theme(),
            games: self.games,
            credits: self.credits,
            transfer: self.transfer.as_ref().and_then(|transfer| transfer.line()),
            nickname: nickname.as_deref(),
            signed_in: self.is_signed_in(),
            has_server: self.options.has_server,
            outlet: self.options.outlet,
            online: self.online(),
            subject: subject.map(|game| (&self.games[game.0], best(game))),
        };
        facts.sheet(self.screen())
    }
}

impl<S: Stage> Session<S> {
    fn fill(&self, view: &mut View, frame: Option<Frame>, now: u64, area: Area, outlet: Outlet) {
        let mut facts = ShellFacts {
            lang: self.lang,
            muted: self.comfort.muted,
            shell: *self.machine.inner(),
            game: self.manifest,
            save: &self.save,
            table_rules: &self.table_rules,
            score: 0,
            best: if frame.is_some() { self.best() } else { self.best_to_beat() },
            record: false,
            card: Default::default(),
            failure: self.failure,
            outlet,
            challenge: if frame.is_some() { self.rivalry.played() } else { self.rivalry.open() },
            dare: self.dare(),
        };
        if let Some((live, Frame { stats, scene, card })) = self.live.as_ref().zip(frame) {
            (facts.score, facts.record, facts.card) = (live.score(), self.is_record(live), card.unwrap_or_default());
            let buttons = scene.nodes.iter().filter_map(|node| Control::of_node(node, self.lang)).collect();
            view.play = Some(Play { hud: self.hud(live, stats, now, area), scene, buttons });
        }
        (view.lang, view.palette.theme) = (self.lang, self.comfort.theme);
        (view.countdown, view.sheet) = (self.countdown(), facts.sheet(self.machine.state()));
    }

    fn keeps_best(&self) -> bool {
        self.manifest.abilities.scores && self.keeps_progress()
    }

    fn is_record(&self, live: &Live<S>) -> bool {
        self.keeps_best() && live.is_record()
    }

    fn hud(&self, live: &Live<S>, stats: Vec<Stat>, now: u64, area: Area) -> Hud {
        let room = match (area.grain, area.width) {
            (Grain::Pixels, ..380) | (Grain::Cells, ..50) => 6,
            (Grain::Pixels, ..480) | (Grain::Cells, ..70) => 7,
            _ => 11,
        };
        let lang = self.lang;
        let figure =
            |icon, label, value, shown, lit| Figure { icon, label, value, shown: lang.short_number(shown, room), lit };
        let (best, counted, record) = (self.best(), live.counted_score(now), self.is_record(live));
        // Once it is passed, the best counts up with the score, even in a game that stores it only at the end.
        let counted_best = if record && best <= live.score() { counted.max(live.to_beat) } else { best };
        let (icon, label, best, counted_best, record) = match self.rivalry.played() {
            Some(it) => (Icon::Trophy, &words::TO_BEAT, it.score, it.score, live.score() > it.score),
            None => (Icon::Crown, &words::BEST, best, counted_best, record),
        };
        Hud {
            menu: Control::new(Action::Menu, Icon::Menu, words::MENU.get(lang), Role::IconOnly),
            score: figure(None, words::SCORE.get(lang), live.score(), counted, false),
            stats,
            best: self.keeps_best().then(|| figure(Some(icon), label.get(lang), best, counted_best, record)),
        }
    }
}
