//! SQLite: all that outlives the process.

mod boards;
mod hands;

use std::collections::HashMap;
use std::path::Path;

use prost::Message;
use rusqlite::{Connection, OptionalExtension, Params};

pub use self::hands::KeptHand;
use crate::batch::{TokenHash, Write};
use crate::limits::{DAY_MS, UNUSED_DAYS};
use crate::record::{Move, ProfileId, RoomId, RoomRecord};

/// Each takes a database to the next `user_version`. One that was released is never edited.
const MIGRATIONS: &[&str] = &[include_str!("version-1.sql")];

/// Why the database cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// Its `user_version` is unknown here. It has been left as it was.
    #[error("it is of version {0}, from a newer tohe-server; this one reads up to version {known}", known = MIGRATIONS.len())]
    Newer(i64),
    /// SQLite refused: a full disk, say, or a file that is no database.
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

/// One connection.
pub struct Store {
    db: Connection,
}

/// What is known of a device.
pub struct Profile {
    /// Its name inside the server.
    pub id: ProfileId,
    /// The last one that it gave.
    pub name: String,
    /// When it last came, to within a day, in Unix milliseconds.
    pub seen_ms: i64,
}

/// What a hall starts from.
#[derive(Default)]
pub struct Saved {
    /// The highest id so far, or 0.
    pub last_profile: ProfileId,
    /// The highest id that is stored, or 0.
    pub last_room: RoomId,
    /// Those to open again, oldest first.
    pub rooms: Vec<SavedRoom>,
}

/// Its record if that can be read, and its moves in the journal, each with the `seq` that it led to.
pub type SavedRoom = (RoomId, Option<RoomRecord>, Vec<(u64, Move)>);

impl Store {
    /// Makes the file if there is none, and brings an older one up to date.
    pub fn open(file: &Path) -> Result<Self, StoreError> {
        Self::migrated(Connection::open(file)?)
    }

    /// An empty one that ends with the value, for tests.
    pub fn in_memory() -> Result<Self, StoreError> {
        Self::migrated(Connection::open_in_memory()?)
    }

    fn migrated(mut db: Connection) -> Result<Self, StoreError> {
        let version: i64 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        let pending = usize::try_from(version).ok().and_then(|done| MIGRATIONS.get(done..));
        let pending = pending.ok_or(StoreError::Newer(version))?;
        // FULL syncs the log at every commit, so what was acknowledged survives a power cut as well as a crash.
        db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA temp_store = MEMORY")?;
        for (next, migration) in (version + 1..).zip(pending) {
            let change = db.transaction()?;
            change.execute_batch(migration)?;
            change.pragma_update(None, "user_version", next)?;
            change.commit()?;
        }
        db.set_prepared_statement_cache_capacity(32);
        Ok(Self { db })
    }

    /// Every table, and the solo rooms that have moves in the journal.
    pub fn saved(&self) -> Result<Saved, StoreError> {
        let mut journals: HashMap<RoomId, Vec<_>> = HashMap::new();
        let mut moves = self.db.prepare("SELECT room, seq, player, by_person, action FROM journal ORDER BY rowid")?;
        let mut rows = moves.query([])?;
        while let Some(row) = rows.next()? {
            let made = Move { player: row.get(2)?, by_person: row.get(3)?, action: row.get(4)? };
            journals.entry(row.get(0)?).or_default().push((row.get::<_, i64>(1)? as u64, made));
        }
        let mut rooms = self.db.prepare(
            "SELECT id, record FROM rooms WHERE solo_owner IS NULL OR id IN (SELECT room FROM journal) ORDER BY id",
        )?;
        let rooms = rooms.query_map([], |row| {
            let (id, record): (RoomId, Vec<u8>) = row.try_into()?;
            let record = RoomRecord::decode(&*record).ok().filter(|record| record.id == id);
            Ok((id, record, journals.remove(&id).unwrap_or_default()))
        })?;
        let last = |sql| self.db.query_row(sql, [], |row| row.get(0));
        Ok(Saved {
            rooms: rooms.collect::<Result<_, _>>()?,
            last_profile: last("SELECT coalesce(max(id), 0) FROM profiles")?,
            last_room: last("SELECT coalesce(max(id), 0) FROM rooms")?,
        })
    }

    /// The one that this token was given to.
    pub fn profile(&self, token: &TokenHash) -> Result<Option<Profile>, StoreError> {
        let mut find = self.db.prepare_cached("SELECT id, name, seen_ms FROM profiles WHERE token_hash = ?")?;
        let found = find.query_row([token], |row| row.try_into()).optional()?;
        Ok(found.map(|(id, name, seen_ms)| Profile { id, name, seen_ms }))
    }

    /// One that cannot be read is as good as none, and the next takes its place.
    pub fn solo_room(&self, owner: ProfileId, game: &str) -> Result<Option<RoomRecord>, StoreError> {
        let mut find = self.db.prepare_cached("SELECT record FROM rooms WHERE solo_owner = ? AND game = ?")?;
        let record: Option<Vec<u8>> = find.query_row((owner, game), |row| row.get(0)).optional()?;
        Ok(record.and_then(|record| RoomRecord::decode(&*record).ok()))
    }

    /// All of them or none.
    pub fn commit(&mut self, writes: &[Write]) -> Result<(), StoreError> {
        let change = self.db.unchecked_transaction()?;
        writes.iter().try_for_each(|write| self.write(write))?;
        Ok(change.commit()?)
    }

    fn write(&self, write: &Write) -> rusqlite::Result<()> {
        match *write {
            Write::NewProfile { id, ref token, ref name, now } => {
                let sql = "INSERT INTO profiles (id, token_hash, name, seen_ms) VALUES (?, ?, ?, ?)";
                self.run(sql, (id, token, name, now as i64))
            }
            Write::Seen { id, ref name, now } => {
                let sql = "UPDATE profiles SET name = coalesce(nullif(?, ''), name), seen_ms = ? WHERE id = ?";
                self.run(sql, (name, now as i64, id))
            }
            Write::Room { id, game, solo_owner, ref record, now } => self.run(
                "INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, ?)
                 ON CONFLICT (id) DO UPDATE SET saved_ms = excluded.saved_ms, record = excluded.record",
                (id, game, solo_owner, now as i64, record),
            ),
            Write::CloseRoom(id) => self.run("DELETE FROM rooms WHERE id = ?", [id]),
            Write::Move { room, seq, made: Move { player, by_person, ref action } } => {
                self.run("INSERT INTO journal VALUES (?, ?, ?, ?, ?)", (room, seq as i64, player, by_person, action))
            }
            Write::ClearJournal => self.run("DELETE FROM journal", []),
            Write::Hand { game, ref deal, now } => self.keep_hand(game, deal, now as i64),
            Write::Score { game, profile, seed, value, day, now } => {
                let is_higher = self.raise_run(profile, game, seed, value)?;
                if is_higher { self.raise_bests(profile, game, value, day, now as i64) } else { Ok(()) }
            }
            Write::Sweep { day, now } => {
                let long_ago = now.saturating_sub(UNUSED_DAYS * DAY_MS) as i64;
                self.run("DELETE FROM rooms WHERE solo_owner IS NOT NULL AND saved_ms < ?", [long_ago])?;
                // The newest stays, so that no id is ever given out twice.
                self.run(
                    "DELETE FROM profiles WHERE NOT has_scores AND seen_ms < ? AND id < (SELECT max(id) FROM profiles)",
                    [long_ago],
                )?;
                self.forget_past_boards(day)
            }
        }
    }

    fn run(&self, sql: &str, values: impl Params) -> rusqlite::Result<()> {
        self.db.prepare_cached(sql)?.execute(values).map(drop)
    }
}
