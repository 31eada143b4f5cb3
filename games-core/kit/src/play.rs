//! A board and its referee, and all that the shell is told about them.

use std::mem::take;

use shell_core::app::earlier;
use shell_core::geometry::Point;
use shell_core::stage::{BoardInput, Deal, Frame, Phase, Reply, Saved, Signal, Start, Style};

use crate::effects::keep_inside;
use crate::pointer::{Pointer, target_at};
use crate::supply::Prepare;
use crate::swipe::Swipe;
use crate::{Acts, Board, Effect, Input, Referee, Rivals, Rules, SAVE_VERSION, Seat, Sight, sounds};

pub(crate) struct Play<B: Board, V> {
    board: B,
    rivals: V,
    prepare: Prepare<B::Rules>,
    facts: Facts<B::Rules>,
    acts: Acts<B::Rules>,
    pointer: Pointer,
    swipe: Swipe,
    paused: bool,
    to_beat: i64,
    /// The last score that the shell was told.
    score: i64,
    /// Whether the shell was last told that the board has a card.
    has_card: bool,
    /// The board's keepsake when it was last saved.
    kept: Option<u8>,
    signals: Vec<Signal>,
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
    let mut bytes = Some(&*saved.bytes).filter(|_| B::Rules::CONTINUABLE && saved.version == SAVE_VERSION)?;
    if board.keepsake().is_some() {
        board.recall(*bytes.split_off_last()?);
    }
    Referee::restore(bytes)
}

impl<B: Board, V: Rivals<B::Rules>> Play<B, V> {
    pub fn start(now: u64, Start { saved, fresh, first_time, deal, style }: Start, prepare: Prepare<B::Rules>) -> Self {
        let referee = Referee::start(deal.seed, &deal.rules);
        let mut play = Self {
            board: B::default(),
            rivals: V::default(),
            prepare,
            facts: Facts { referee, style, now, ended_at: None, needs_cue: first_time, keys_used: false },
            acts: Acts::new(),
            pointer: Pointer::default(),
            swipe: Swipe::default(),
            paused: true,
            to_beat: deal.to_beat,
            score: 0,
            has_card: false,
            kept: None,
            signals: Vec::new(),
        };
        let mut continued = false;
        if let Some(saved) = saved {
            match restore(&saved, &mut play.board) {
                None => play.signals.push(Signal::SaveDamaged),
                Some(given_up) if fresh => play.signals.extend(abandoned(&given_up)),
                Some(referee) => (play.facts.referee, play.to_beat, continued) = (referee, saved.to_beat, true),
            }
        }
        play.facts.referee.adopt(&deal.rules);
        play.begin();
        play.kept = play.board.keepsake();
        play.signals.push(Signal::Ready { continued });
        play.score = play.facts.referee.rules().score(Seat::SOLO);
        if continued || play.score != 0 {
            play.signals.push(Signal::Score(play.score));
        }
        if !continued && play.score != 0 {
            play.report_progress();
        }
        play
    }

    pub fn new_game(&mut self, deal: &Deal) {
        self.signals.extend(abandoned(&self.facts.referee));
        self.facts.referee = Referee::start(deal.seed, &deal.rules);
        self.facts.ended_at = None;
        let keepsake = self.board.keepsake();
        (self.board, self.acts, self.pointer) = (B::default(), Acts::new(), Pointer::default());
        (self.to_beat, self.score, self.has_card) = (deal.to_beat, 0, false);
        keepsake.into_iter().for_each(|keepsake| self.board.recall(keepsake));
        self.begin();
        self.report_progress();
        // A deal can score by itself.
        self.report_change(false);
    }

    /// The card is told of before `Ready`, so that play opens on it.
    fn begin(&mut self) {
        self.facts.referee.prepare(self.prepare);
        self.board.begin(&self.facts.present(), &mut self.acts);
        self.tell_rivals();
        self.report_card();
    }

    fn tell_rivals(&mut self) {
        let Facts { referee, now, .. } = &self.facts;
        self.rivals.notice(&|seat| referee.rules().view(seat), referee.seed(), *now);
    }

    fn report_card(&mut self) {
        let has_card = self.board.card(&self.facts.present()).is_some();
        if std::mem::replace(&mut self.has_card, has_card) != has_card {
            self.signals.push(if has_card { Signal::CardOpened } else { Signal::CardClosed });
        }
    }

    pub fn resume(&mut self) {
        self.paused = false;
    }

    pub fn pause(&mut self) {
        self.touch(Phase::Cancel, None);
        self.swipe = Swipe::default();
        // A game that moves by itself is further on than its last move, and a hidden tab may never come back.
        if self.facts.referee.time_left().is_some() && self.facts.referee.is_in_progress() {
            self.report_progress();
        }
        self.paused = true;
    }

    pub fn restyle(&mut self, style: Style) {
        self.facts.style = style;
    }

    pub fn input(&mut self, input: BoardInput) {
        match input {
            BoardInput::Pointer(phase, point) => {
                let scene = self.board.draw(&self.facts.present()).scene;
                self.touch(phase, target_at(&scene, point, self.facts.style.area.grain));
                if B::SWIPES
                    && let Some(arrow) = self.swipe.follow(phase, point, self.facts.style.area.grain)
                {
                    self.tell_board(Input::Key(arrow));
                }
            }
            BoardInput::Press(id) => {
                let is_offered = match self.board.card(&self.facts.present()) {
                    Some(card) => card.buttons.iter().any(|button| button.id == id),
                    None => self.board.draw(&self.facts.present()).scene.find(&id).is_some(),
                };
                if is_offered {
                    self.touch(Phase::Down, Some(&id));
                    self.touch(Phase::Up, Some(&id));
                }
            }
            BoardInput::Key(key) => {
                self.tell_board(Input::Key(key));
                self.facts.keys_used |= !self.paused;
            }
            BoardInput::Repeat(key) => self.tell_board(Input::Repeat(key)),
            BoardInput::Text(text) => self.tell_board(Input::Text(&text)),
        }
    }

    fn touch(&mut self, phase: Phase, target: Option<&str>) {
        if !self.paused
            && let Some(touch) = self.pointer.touch(phase)
        {
            self.tell_board(Input::Pointer(touch, target));
        }
    }

    fn tell_board(&mut self, input: Input) {
        if !self.paused && self.facts.ended_at.is_none() {
            self.board.input(input, &self.facts.present(), &mut self.acts);
            self.judge_moves();
        }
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
                self.board.deadline_reached(&self.facts.present(), &mut self.acts);
                self.judge_moves();
            }
            if board_due == Some(next) && self.facts.ended_at.is_none() {
                self.board.wake(&self.facts.present(), &mut self.acts);
                self.judge_moves();
            }
            if self.rivals_wake_at() == Some(next)
                && let Some((seat, chosen)) = self.rivals.wake(next)
            {
                self.judge(seat, &chosen);
            }
        }
        self.acts.effects.drop_finished(now);
    }

    fn board_wake_at(&self) -> Option<u64> {
        self.board.wake_at(&self.facts.present()).filter(|&due| due > self.facts.now && self.facts.ended_at.is_none())
    }

    fn rivals_wake_at(&self) -> Option<u64> {
        self.rivals.wake_at().filter(|&due| due >= self.facts.now)
    }

    fn wake_at(&self) -> Option<u64> {
        let deadline = self.facts.referee.time_left().and_then(|left| self.facts.now.checked_add(left.max(1)));
        earlier(earlier(deadline, self.board_wake_at()), self.rivals_wake_at().filter(|&due| due > self.facts.now))
    }

    fn judge_moves(&mut self) {
        while !self.acts.moves.is_empty() {
            let chosen = self.acts.moves.remove(0);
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
            self.board.verdict(verdict, &self.facts.present(), &mut self.acts);
        }
    }

    fn report_change(&mut self, moved: bool) {
        let referee = &self.facts.referee;
        let score = referee.rules().score(Seat::SOLO);
        let (scored, ended) = (score != self.score, referee.is_over() && self.facts.ended_at.is_none());
        let keeps_run = B::Rules::CONTINUABLE && referee.is_in_progress();
        self.acts.effects.passed_best = self.to_beat > 0 && (self.score..score).contains(&self.to_beat);
        self.score = score;
        if scored {
            self.signals.push(Signal::Score(score));
        }
        if ended || scored && keeps_run {
            self.signals.extend(referee.run(ended).map(Signal::Run));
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
            bytes.iter_mut().for_each(|bytes| bytes.extend(self.board.keepsake()));
            self.signals.push(Signal::Progress(bytes));
        }
    }

    fn end(&mut self) {
        self.facts.ended_at = Some(self.facts.now);
        self.signals.push(Signal::Over);
        if self.score > self.to_beat {
            self.acts.sound(&sounds::FANFARE);
            self.acts.effect(self.facts.now, Point::default(), Effect::Confetti);
        } else {
            self.acts.sound(&sounds::THUD);
        }
    }

    pub fn reply(&mut self) -> Reply {
        self.report_card();
        if std::mem::replace(&mut self.kept, self.board.keepsake()) != self.kept {
            self.report_progress();
        }
        if !self.acts.tones.is_empty() {
            self.signals.push(Signal::Sound(take(&mut self.acts.tones)));
        }
        let moving_until = self.board.moving_until(&self.facts.present()).max(self.acts.effects.end());
        let moving_until = if self.facts.style.reduced_motion { 0 } else { moving_until };
        Reply { signals: take(&mut self.signals), wake_at: self.wake_at(), moving_until }
    }

    pub fn draw(&self, now: u64) -> Frame {
        let sight = self.facts.sight(now);
        let mut frame = self.board.draw(&sight);
        if !sight.style.reduced_motion {
            self.acts.effects.draw(now, sight.style.area, &mut frame.scene);
        }
        frame.scene.board = keep_inside(frame.scene.board, sight.style.area);
        for node in &mut frame.scene.nodes {
            node.rect = keep_inside(node.rect, sight.style.area);
            node.target.take_if(|_| sight.ended_at.is_some());
        }
        frame.card = if sight.ended_at.is_some() { Some(self.board.end_card(&sight)) } else { self.board.card(&sight) };
        frame
    }
}

/// The last word on a game that is given up. One that cannot be continued never had an open run.
fn abandoned<R: Rules>(game: &Referee<R>) -> Option<Signal> {
    if R::CONTINUABLE && game.is_in_progress() { game.run(true).map(Signal::Run) } else { None }
}
