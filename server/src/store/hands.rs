//! Each player's last hands.

use prost::Message;

use super::{Store, StoreError};
use crate::limits::REPLAYS_KEPT;
use crate::record::{Deal, Dealt, ProfileId};

/// A finished hand that can be watched again.
pub struct KeptHand {
    /// What a client asks for it by.
    pub id: i64,
    /// In Unix milliseconds.
    pub ended_ms: i64,
    /// With all its moves and points.
    pub deal: Deal,
}

impl Store {
    pub(super) fn keep_hand(&self, game: &str, deal: &Deal, now: i64) -> rusqlite::Result<()> {
        let people = || deal.players.iter().filter_map(Dealt::profile);
        let sql = "INSERT INTO hands (keepers, ended_ms, deal) VALUES (?, ?, ?)";
        self.run(sql, (people().count() as i64, now, deal.encode_to_vec()))?;
        let hand = self.db.last_insert_rowid();
        for profile in people() {
            self.run("INSERT INTO kept_hands VALUES (?, ?, ?)", (profile, game, hand))?;
            self.run(
                "DELETE FROM kept_hands WHERE profile = ?1 AND game = ?2 AND hand <=
                 (SELECT hand FROM kept_hands WHERE profile = ?1 AND game = ?2 ORDER BY hand DESC LIMIT 1 OFFSET ?3)",
                (profile, game, REPLAYS_KEPT as i64),
            )?;
        }
        Ok(())
    }

    /// Newest first; with `only`, just that one if it is theirs.
    pub fn hands(&self, profile: ProfileId, game: &str, only: Option<i64>) -> Result<Vec<KeptHand>, StoreError> {
        let mut find = self.db.prepare_cached(
            "SELECT id, ended_ms, deal FROM kept_hands JOIN hands ON id = hand
             WHERE profile = ? AND game = ? AND hand = coalesce(?, hand) ORDER BY hand DESC",
        )?;
        let rows = find.query_map((profile, game, only), |row| {
            let (id, ended_ms, deal): (i64, i64, Vec<u8>) = row.try_into()?;
            Ok(Deal::decode(&*deal).ok().map(|deal| KeptHand { id, ended_ms, deal }))
        })?;
        Ok(rows.filter_map(Result::transpose).collect::<Result<_, _>>()?)
    }
}
