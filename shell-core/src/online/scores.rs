//! Gets scores to the server, now or later, and a leaderboard from it.

use super::{Online, UnsentScore};
use crate::app::outbox::Outbox;
use crate::catalog::GameIndex;
use crate::wire::{Ask, Board, BoardQuery, Code, Period, Score, Standing};

/// After an answer that may be different next time.
const RETRY_MS: u64 = 15_000;

#[derive(Clone, Default)]
pub(super) struct Scores {
    /// A game that goes on scores with every move. Its save has them all, so it is queued only when play stops.
    open_run: Option<UnsentScore>,
    pub retry_at: Option<u64>,
    /// The game whose leaderboard is on screen.
    pub board: Option<GameIndex>,
    pub period: Period,
    pub rows: Option<Vec<Standing>>,
}

impl Online {
    pub(crate) fn note_score(&mut self, score: UnsentScore, closed: bool) {
        if self.server.is_some() && !self.nickname.is_empty() && score.value > 0 {
            if self.scores.open_run.as_ref().is_some_and(|run| run.seed != score.seed) {
                self.queue_open_run();
            }
            self.scores.open_run = Some(score);
        }
        if closed {
            self.queue_open_run();
        }
    }

    pub(crate) fn queue_open_run(&mut self) {
        if let Some(score) = self.scores.open_run.take() {
            self.account.edit().queue(score);
        }
    }

    pub(super) fn has_unsent_scores(&self) -> bool {
        !self.nickname.is_empty() && !self.account.get().unsent.is_empty()
    }

    /// One at a time.
    pub(super) fn send_score(&mut self, out: &Outbox) {
        self.scores.retry_at.take_if(|at| *at <= out.now);
        let is_free = !self.asks.iter().any(|pending| matches!(pending.ask, Ask::Score(_)));
        if self.link.is_up() && is_free && self.scores.retry_at.is_none() && self.has_unsent_scores() {
            self.ask(Ask::Score(self.account.get().unsent[0].clone().into()));
        }
    }

    pub(super) fn score_answered(&mut self, score: &Score, error: Option<Code>, out: &mut Outbox) {
        if let Some(Code::TooFast | Code::ServerError | Code::ServerFull | Code::NicknameNeeded) = error {
            self.scores.retry_at = Some(out.now.saturating_add(RETRY_MS));
            return;
        }
        self.account.edit().unsent.retain(|it| (&it.game, it.seed, it.value) != (&score.game, score.seed, score.value));
        error.into_iter().for_each(|_| out.notify(Code::ScoreRefused.words()));
        self.ask_for_board();
    }

    pub(super) fn follow_board(&mut self, board: Option<GameIndex>) {
        if std::mem::replace(&mut self.scores.board, board) != board {
            self.show_period(self.scores.period);
        }
    }

    pub(crate) fn show_period(&mut self, period: Period) {
        (self.scores.period, self.scores.rows) = (period, None);
        self.ask_for_board();
    }

    pub(super) fn ask_for_board(&mut self) {
        if let Some(game) = self.scores.board {
            self.link.send(0, Ask::Board(BoardQuery { game: self.game_id(game), period: self.scores.period.into() }));
        }
    }

    pub(super) fn take_board(&mut self, board: Board) {
        if self.scores.board == self.find_game(&board.game) && self.scores.period == board.period() {
            self.scores.rows = Some(board.rows);
        }
    }
}
