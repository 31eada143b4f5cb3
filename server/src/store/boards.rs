//! Leaderboards.

use rusqlite::OptionalExtension;
use shell_core::wire::{Period, Standing};

use super::{Store, StoreError};
use crate::limits::BOARD_ROWS;
use crate::record::ProfileId;

/// The levels of `tallies`, finest first.
const SHIFTS: [u32; 3] = [0, 8, 16];

fn first_day(period: Period, day: i64) -> i64 {
    match period {
        Period::Today => day,
        // Day 0 was a Thursday.
        Period::Week => day - (day + 3).rem_euclid(7),
        Period::AllTime => 0,
    }
}

impl Store {
    /// Says whether the run is new, or higher than it was.
    pub(super) fn raise_run(&self, profile: ProfileId, game: &str, seed: u64, score: i64) -> rusqlite::Result<bool> {
        let sql = "INSERT INTO runs VALUES (?, ?, ?, ?4) ON CONFLICT DO UPDATE SET score = ?4 WHERE score < ?4";
        self.run(sql, (profile, game, seed as i64, score))?;
        Ok(self.db.changes() > 0)
    }

    pub(super) fn raise_bests(
        &self,
        profile: ProfileId,
        game: &str,
        score: i64,
        day: i64,
        now: i64,
    ) -> rusqlite::Result<()> {
        self.run("UPDATE profiles SET has_scores = 1 WHERE id = ? AND NOT has_scores", [profile])?;
        for period in [Period::Today, Period::Week, Period::AllTime] {
            let board = match self.board_id(game, period, day)? {
                Some(board) => board,
                None => {
                    self.run(
                        "INSERT INTO boards VALUES (NULL, ?, ?, ?)",
                        (game, period as i32, first_day(period, day)),
                    )?;
                    self.db.last_insert_rowid()
                }
            };
            match self.best(board, profile)? {
                Some(best) if best >= score => continue,
                Some(beaten) => self.tally(board, beaten, -1)?,
                None => {}
            }
            self.run("INSERT OR REPLACE INTO bests VALUES (?, ?, ?, ?)", (board, profile, score, now))?;
            self.tally(board, score, 1)?;
        }
        Ok(())
    }

    fn tally(&self, board: i64, score: i64, change: i64) -> rusqlite::Result<()> {
        let sql = "INSERT INTO tallies VALUES (?, ?, ?, ?4) ON CONFLICT DO UPDATE SET players = players + ?4";
        SHIFTS.iter().try_for_each(|shift| self.run(sql, (board, shift, score >> shift, change)))
    }

    pub(super) fn forget_past_boards(&self, day: i64) -> rusqlite::Result<()> {
        let sql = "DELETE FROM boards WHERE period = ? AND since_day < ?";
        [Period::Today, Period::Week].into_iter().try_for_each(|it| self.run(sql, (it as i32, first_day(it, day))))
    }

    fn board_id(&self, game: &str, period: Period, day: i64) -> rusqlite::Result<Option<i64>> {
        let mut find =
            self.db.prepare_cached("SELECT id FROM boards WHERE game = ? AND period = ? AND since_day = ?")?;
        find.query_row((game, period as i32, first_day(period, day)), |row| row.get(0)).optional()
    }

    fn best(&self, board: i64, profile: ProfileId) -> rusqlite::Result<Option<i64>> {
        let mut find = self.db.prepare_cached("SELECT score FROM bests WHERE board = ? AND profile = ?")?;
        find.query_row((board, profile), |row| row.get(0)).optional()
    }

    /// One more than the number of higher bests, so equal scores share a rank.
    fn rank(&self, board: i64, score: i64) -> rusqlite::Result<u32> {
        let mut sum = self.db.prepare_cached(
            "SELECT coalesce(sum(players), 0) FROM tallies WHERE board = ? AND shift = ? AND bucket > ? AND bucket <= ?",
        )?;
        let mut rank = 1;
        for (level, shift) in SHIFTS.iter().enumerate() {
            let bucket = score >> shift;
            // Up to where the next level's buckets take over.
            let last = SHIFTS.get(level + 1).map_or(i64::MAX, |next| bucket | ((1 << (next - shift)) - 1));
            rank += sum.query_row((board, shift, bucket, last), |row| row.get::<_, u32>(0))?;
        }
        Ok(rank)
    }

    /// The top rows of the period that holds `day`, then the asker's own if it is lower down.
    pub fn board(&self, game: &str, period: Period, day: i64, asker: ProfileId) -> Result<Vec<Standing>, StoreError> {
        let _one_snapshot = self.db.unchecked_transaction()?;
        let Some(board) = self.board_id(game, period, day)? else { return Ok(Vec::new()) };
        let mut top = self.db.prepare_cached(
            "SELECT profile, name, score FROM bests JOIN profiles ON id = profile
             WHERE board = ? ORDER BY score DESC, made_ms LIMIT ?",
        )?;
        let mut rows: Vec<Standing> = Vec::new();
        for (place, row) in (1..).zip(top.query_map((board, BOARD_ROWS as i64), |row| row.try_into())?) {
            let (profile, name, score): (ProfileId, String, i64) = row?;
            let rank = rows.last().filter(|above| above.score == score).map_or(place, |above| above.rank);
            rows.push(Standing { rank, name, score, is_you: profile == asker });
        }
        if !rows.iter().any(|row| row.is_you)
            && let Some(score) = self.best(board, asker)?
        {
            let mut name = self.db.prepare_cached("SELECT name FROM profiles WHERE id = ?")?;
            let name = name.query_row([asker], |row| row.get(0))?;
            rows.push(Standing { rank: self.rank(board, score)?, name, score, is_you: true });
        }
        Ok(rows)
    }
}
