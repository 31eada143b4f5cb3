//! A board and its referee, and all that the shell is told about them.

use shell_core::app::earlier;
use shell_core::stage::{BoardInput, Deal, Frame, Reply, Saved, Signal, Start, Style};

use crate::presenter::Presenter;
use crate::supply::Prepare;
use crate::{Board, Referee, Rivals, Rules, SAVE_VERSION, Seat, Sight};

pub(crate) struct Play<B: Board, V> {
    presenter: Presenter<B>,
    rivals: V,
    prepare: Prepare<B::Rules>,
    facts: Facts<B::Rules>,
    to_beat: i64,
    /// The last score that the shell was told.
    score: i64,
    /// The board's keepsake when it was last saved.
    kept: Option<u8>,
}

/// What a [`Sight`] is made from.
struct Facts<R> {
    referee: Referee<R>,
    style: Style,
    /// The stage time that the referee and the board have reached.
    now: u64,
    ended_at: Option<u64>,
    needs_cue: bool,
    keys_used: bool,
}

impl<R: Rules> Facts<R> {
    fn sight(&self, now: u64) -> Sight<'_, R> {
        let Self { referee, style, ended_at, needs_cue, keys_used, .. } = self;
        let since = now.saturating_sub(self.now).min(referee.time_left().unwrap_or(0));
        Sight {
            view: referee.rules().view(Seat::SOLO),
            style,
            now,
            clock: referee.clock().saturating_add(since),
            time_left: referee.time_left().map(|left| left - since),
            company: None,
            ended_at: *ended_at,
            needs_cue: *needs_cue,
            keys_used: *keys_used,
        }
    }

    fn present(&self) -> Sight<'_, R> {
        self.sight(self.now)
    }
}

/// A board's keepsake is the last byte of a save.
fn restore<B: Board>(saved: &Saved, board: &mut B) -> Option<Referee<B::Rules>> {
    let mut bytes = (B::Rules::CONTINUABLE && saved.version == SAVE_VERSION).then_some(&*saved.bytes)?;
    if board.keepsake().is_some() {
        board.recall(*bytes.split_off_last()?);
    }
    Referee::restore(bytes)
}

impl<B: Board, V: Rivals<B::Rules>> Play<B, V> {
    pub fn start(
        now: u64,
        Start { saved, fresh, first_time, deal, style, .. }: Start,
        prepare: Prepare<B::Rules>,
    ) -> Self {
        let referee = Referee::start(deal.seed, &deal.rules);
        let mut play = Self {
            presenter: Presenter::new(),
            rivals: V::default(),
            prepare,
            facts: Facts { referee, style, now, ended_at: None, needs_cue: first_time, keys_used: false },
            to_beat: deal.to_beat,
            score: 0,
            kept: None,
        };
        let mut continued = false;
        if let Some(saved) = saved {
            match restore(&saved, &mut play.presenter.board) {
                None => play.presenter.signals.push(Signal::SaveDamaged),
                Some(given_up) if fresh => play.presenter.signals.extend(abandoned(&given_up)),
                Some(referee) => (play.facts.referee, play.to_beat, continued) = (referee, saved.to_beat, true),
            }
        }
        play.facts.referee.adopt(&deal.rules);
        play.begin();
        play.kept = play.presenter.board.keepsake();
        play.presenter.signals.push(Signal::Ready { continued });
        play.score = play.facts.referee.rules().score(Seat::SOLO);
        if continued || play.score != 0 {
            play.presenter.signals.push(Signal::Score(play.score));
        }
        if !continued && play.score != 0 {
            play.report_progress();
        }
        play
    }

    pub fn new_game(&mut self, deal: &Deal) {
        self.presenter.signals.extend(abandoned(&self.facts.referee));
        self.facts.referee = Referee::start(deal.seed, &deal.rules);
        self.facts.ended_at = None;
        self.presenter.renew();
        self.presenter.forget_card();
        (self.to_beat, self.score) = (deal.to_beat, 0);
        self.begin();
        self.report_progress();
        // A deal can score by itself.
        self.report_change(false);
    }

    /// The card is told of before `Ready`, so that play opens on it.
    fn begin(&mut self) {
        self.facts.referee.prepare(self.prepare);
        self.presenter.board.begin(&self.facts.present(), &mut self.presenter.acts);
        self.tell_rivals();
        self.report_card();
    }

    fn tell_rivals(&mut self) {
        let Facts { referee, now, .. } = &self.facts;
        self.rivals.notice(&|seat| referee.rules().view(seat), referee.seed(), *now);
    }

    fn report_card(&mut self) {
        let has_card = self.presenter.board.card(&self.facts.present()).is_some();
        self.presenter.report_card(has_card);
    }

    pub fn resume(&mut self) {
        self.presenter.paused = false;
    }

    pub fn pause(&mut self) {
        self.presenter.pause(&self.facts.present());
        self.judge_moves();
        // A game that moves by itself is further on than its last move, and a hidden tab may never come back.
        if self.facts.referee.time_left().is_some() && self.facts.referee.is_in_progress() {
            self.report_progress();
        }
    }

    pub fn restyle(&mut self, style: Style) {
        self.facts.style = style;
    }

    pub fn input(&mut self, input: BoardInput) {
        let is_key = matches!(input, BoardInput::Key(_));
        self.presenter.input(input, &self.facts.present());
        self.judge_moves();
        self.facts.keys_used |= is_key && !self.presenter.paused;
    }

    /// Everything that fell due happens on its own millisecond, however late the stage is called.
    pub fn catch_up(&mut self, now: u64) {
        while self.facts.now < now {
            let board_due = self.board_wake_at();
            let next = self.wake_at().map_or(now, |due| due.min(now));
            let reaches_deadline = self.facts.referee.time_left().is_some_and(|left| left <= next - self.facts.now);
            self.facts.referee.wait(next - self.facts.now);
            self.facts.now = next;
            self.report_change(false);
            if reaches_deadline {
                self.presenter.board.deadline_reached(&self.facts.present(), &mut self.presenter.acts);
                self.judge_moves();
            }
            if board_due == Some(next) && self.facts.ended_at.is_none() {
                self.presenter.board.wake(&self.facts.present(), &mut self.presenter.acts);
                self.judge_moves();
            }
            if self.rivals_wake_at() == Some(next)
                && let Some((seat, chosen)) = self.rivals.wake(next)
            {
                self.judge(seat, &chosen);
            }
        }
        self.presenter.acts.effects.drop_finished(now);
    }

    fn board_wake_at(&self) -> Option<u64> {
        self.presenter
            .board
            .wake_at(&self.facts.present())
            .filter(|&due| due > self.facts.now && self.facts.ended_at.is_none())
    }

    fn rivals_wake_at(&self) -> Option<u64> {
        self.rivals.wake_at().filter(|&due| due >= self.facts.now)
    }

    fn wake_at(&self) -> Option<u64> {
        let deadline = self.facts.referee.time_left().and_then(|left| self.facts.now.checked_add(left.max(1)));
        earlier(earlier(deadline, self.board_wake_at()), self.rivals_wake_at().filter(|&due| due > self.facts.now))
    }

    fn judge_moves(&mut self) {
        while !self.presenter.acts.moves.is_empty() {
            let chosen = self.presenter.acts.moves.remove(0);
            self.judge(Seat::SOLO, &chosen);
        }
    }

    fn judge(&mut self, seat: Seat, chosen: &<B::Rules as Rules>::Move) {
        let verdict = self.facts.referee.judge(seat, chosen);
        if verdict.is_ok() {
            self.facts.needs_cue = false;
            self.tell_rivals();
            self.report_change(true);
        }
        if verdict.is_ok() || seat == Seat::SOLO {
            self.presenter.board.verdict(verdict, &self.facts.present(), &mut self.presenter.acts);
        }
    }

    fn report_change(&mut self, moved: bool) {
        let referee = &self.facts.referee;
        let score = referee.rules().score(Seat::SOLO);
        let (scored, ended) = (score != self.score, referee.is_over() && self.facts.ended_at.is_none());
        let keeps_run = B::Rules::CONTINUABLE && referee.is_in_progress();
        self.presenter.acts.effects.passed_best = self.to_beat > 0 && (self.score..score).contains(&self.to_beat);
        self.score = score;
        if scored {
            self.presenter.signals.push(Signal::Score(score));
        }
        if ended || scored && keeps_run {
            self.presenter.signals.extend(referee.run(ended).map(Signal::Run));
        }
        if ended || (moved || scored) && keeps_run {
            self.report_progress();
        }
        if ended {
            self.end();
        }
    }

    pub fn report_progress(&mut self) {
        let referee = &self.facts.referee;
        if B::Rules::CONTINUABLE {
            let mut bytes = referee.is_in_progress().then(|| referee.save());
            bytes.iter_mut().for_each(|bytes| bytes.extend(self.presenter.board.keepsake()));
            self.presenter.signals.push(Signal::Progress(bytes));
        }
    }

    fn end(&mut self) {
        self.facts.ended_at = Some(self.facts.now);
        self.presenter.signals.push(Signal::Over);
        self.presenter.acts.sound_the_end(self.score > self.to_beat, self.facts.now);
    }

    pub fn reply(&mut self) -> Reply {
        self.report_card();
        if std::mem::replace(&mut self.kept, self.presenter.board.keepsake()) != self.kept {
            self.report_progress();
        }
        self.presenter.reply(self.wake_at(), &self.facts.present())
    }

    pub fn draw(&self, now: u64) -> Frame {
        let (sight, board) = (self.facts.sight(now), &self.presenter.board);
        self.presenter
            .draw(&sight, if sight.ended_at.is_some() { Some(board.end_card(&sight)) } else { board.card(&sight) })
    }
}

/// The last word on a game that is given up. One that cannot be continued never had an open run.
fn abandoned<R: Rules>(game: &Referee<R>) -> Option<Signal> {
    if R::CONTINUABLE && game.is_in_progress() { game.run(true).map(Signal::Run) } else { None }
}
