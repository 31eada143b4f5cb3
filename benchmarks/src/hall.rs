//! The server's rooms and leaderboards as they grow: the real hall and database, without the sockets.

use anyhow::{Result, bail, ensure};
use shell_core::manifest::Picks;
use shell_core::wire::{Ask, Create, Message, Nothing, Period, RoomOptions, ServerMessage, Tell};
use tohe_server::batch::{Frame, SocketId, Write};
use tohe_server::hall::{Hall, Input, Settings};
use tohe_server::limits::LOBBY_EVERY_MS;
use tohe_server::store::Store;

use crate::child::scratch_folder;
use crate::count::rulebooks;
use crate::measure::{cpu_seconds, each};
use crate::report::growth;
use crate::socket::{frame, hello};

/// So many requests share a commit, as on a busy server.
const BATCH: usize = 100;

struct Floor {
    hall: Hall,
    store: Store,
    now: u64,
    asked: usize,
}

impl Floor {
    fn open(store: Store) -> Result<Self> {
        let mut chance = fastrand::Rng::with_seed(1);
        let hall = Hall::new(rulebooks(), Settings::default(), store.saved()?, Box::new(move || chance.u64(..)), 0);
        Ok(Self { hall, store, now: 0, asked: 0 })
    }

    fn ask(&mut self, socket: usize, ask: Ask) -> Result<()> {
        self.hall.handle(self.now, Input::Frame(SocketId(socket as u64), frame(ask)));
        self.asked += 1;
        if self.asked.is_multiple_of(BATCH) { self.commit() } else { Ok(()) }
    }

    fn commit(&mut self) -> Result<()> {
        let batch = self.hall.take_batch();
        for (_, frame) in batch.frames.iter().rev().take(BATCH) {
            let Frame::Binary(bytes) = frame else { bail!("a socket was closed") };
            if bytes.len() < 16
                && let Some(Tell::Answer(answer)) = ServerMessage::decode(&**bytes)?.tell
            {
                ensure!(answer.error.is_none(), "refused: {:?}", answer.error());
            }
        }
        Ok(self.store.commit(&batch.writes)?)
    }
}

pub fn lobby() -> Result<()> {
    let what = [
        "Opening a table, CPU µs",
        "Listing the lobby, CPU µs",
        "Quick play, CPU µs",
        "Telling one browser of a change, CPU µs",
        "A restart, per table in play, CPU µs",
    ];
    growth(what, [500, 5000], [lobby_of(500)?, lobby_of(5000)?]);
    Ok(())
}

fn lobby_of(rooms: usize) -> Result<[f64; 5]> {
    let (data, game) = (scratch_folder()?, game_tien_len::manifest());
    let file = data.path().join(tohe_server::DATABASE_FILE);
    let mut floor = Floor::open(Store::open(&file)?)?;
    for socket in 0..=2 * rooms {
        floor.hall.handle(0, Input::Opened(SocketId(socket as u64), None));
        floor.ask(socket, hello())?;
    }
    let create = Ask::Create(Create { game: game.id.into(), options: RoomOptions::new(&game, &Picks::default()) });
    let opening = each(rooms, |host| floor.ask(host, create.clone()))?;
    let listing = each(rooms, |guest| floor.ask(rooms + guest, Ask::Browse(game.id.into())))?;
    floor.ask(2 * rooms, create)?;
    floor.commit()?;
    let telling = cpu_seconds(|| {
        floor.now += LOBBY_EVERY_MS;
        floor.hall.handle(floor.now, Input::Tick);
        ensure!(floor.hall.batch().frames.len() >= rooms, "the browsers were not told");
        floor.commit()
    })?;
    let quick = each(rooms, |guest| floor.ask(rooms + guest, Ask::QuickPlay(game.id.into())))?;
    (0..rooms).try_for_each(|host| floor.ask(host, Ask::Start(Nothing {})))?;
    floor.commit()?;
    drop(floor);
    let restart = cpu_seconds(|| {
        ensure!(Floor::open(Store::open(&file)?)?.hall.room_count() == rooms + 1, "a room was lost");
        Ok(())
    })?;
    Ok([opening, listing, quick, telling / rooms as f64, restart / rooms as f64].map(|seconds| seconds * 1e6))
}

pub fn scores() -> Result<()> {
    const SIZES: [usize; 2] = [100_000, 1_000_000];
    const MEASURED: usize = 2000;
    let data = scratch_folder()?;
    let file = data.path().join(tohe_server::DATABASE_FILE);
    let (mut store, mut chance, mut players) = (Store::open(&file)?, fastrand::Rng::with_seed(1), 0);
    // Each score is from a new player, so that every one lengthens all three boards.
    let mut add = |store: &mut Store, count: usize| {
        let mut writes = Vec::new();
        for _ in 0..count {
            players += 1;
            let (mut token, most) = ([0; 32], 1 << chance.u32(8..22));
            chance.fill(&mut token);
            writes.push(Write::NewProfile { id: players, token, name: "Người chơi".into(), now: 0 });
            writes.push(Write::Score {
                game: "game",
                profile: players,
                seed: 1,
                value: chance.i64(0..most),
                day: 0,
                now: 0,
            });
        }
        anyhow::Ok(store.commit(&writes).map(|()| players as usize)?)
    };
    let mut at = |size: usize| {
        while add(&mut store, 10_000 - MEASURED)? + MEASURED < size {
            add(&mut store, MEASURED)?;
        }
        let adding = each(MEASURED / BATCH, |_| add(&mut store, BATCH).map(drop))? / BATCH as f64;
        let reading = each(MEASURED, |asked| {
            let rows = store.board("game", Period::AllTime, 0, (1 + asked * size / MEASURED) as i64)?;
            ensure!(rows.iter().any(|row| row.is_you), "the asker has no row");
            Ok(())
        })?;
        anyhow::Ok([adding * 1e6, reading * 1e6, file.metadata()?.len() as f64 / size as f64])
    };
    let what =
        ["A new player and score, CPU µs", "The top ten and one's own rank, CPU µs", "Database bytes per player"];
    growth(what, SIZES, [at(SIZES[0])?, at(SIZES[1])?]);
    Ok(())
}
