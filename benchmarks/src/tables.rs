//! The same trivial game on three servers, each under the same load from another process.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::{StreamExt, TryStreamExt, future, stream};
use shell_core::wire::{Act, Ask, RoomOptions, Tell};
use tokio::time::{Instant, sleep_until};

use crate::child::{Child, scratch_folder};
use crate::count::{self, COUNT};
use crate::measure::{medians, percentile};
use crate::report::{Target, against};
use crate::socket::{Socket, runtime};

const RUNS: usize = 7;
const TABLES: usize = 500;
const WARM_UP: Phase = Phase { rounds: 10, pause_ms: 0 };
const SATURATED: Phase = Phase { rounds: 40, pause_ms: 0 };
const PACED: Phase = Phase { rounds: 5, pause_ms: 2 };

/// Each table makes `rounds` moves, one at a time. The moves of all tables begin at least `pause_ms` apart.
#[derive(Clone, Copy)]
struct Phase {
    rounds: usize,
    pause_ms: usize,
}

/// Plays a phase, and gives the milliseconds until each move was seen by the other player.
type Load = Box<dyn FnMut(Phase) -> Result<Vec<f64>>>;

pub fn suite() -> Result<()> {
    let peer = |name| measure(Child::node(&format!("tables.js {name} serve"))?, |port| peers_load(name, port));
    // The three take turns, since a machine's speed drifts.
    let all: [f64; 12] = medians(RUNS, || {
        let data = scratch_folder()?;
        let turn = [measure(count::start_server(&data)?, our_load)?, peer("colyseus")?, peer("boardgame")?];
        Ok(turn.as_flattened().try_into()?)
    })?;
    let (ours, peers) = (&all[..4], [("Colyseus", &all[4..8]), ("boardgame.io", &all[8..])]);
    let rows = [
        ("Moves per CPU-second, saturated", Target::AtLeast(2.0)),
        ("Memory per client, kB", Target::AtMost(1.0 / 3.0)),
        ("Moves per CPU-second, at 500 a second", Target::None),
        ("Median wait at 500 a second, wall ms", Target::None),
    ];
    for (row, (what, target)) in rows.into_iter().enumerate() {
        peers.iter().for_each(|(name, theirs)| against(what, ours[row], (name, theirs[row]), target));
    }
    Ok(())
}

fn measure(mut server: Child, connect: impl Fn(u16) -> Result<Load>) -> Result<[f64; 4]> {
    let (port, process) = (server.answer()?, server.process());
    let mut resident_bytes = || {
        server.ask::<()>("collect garbage")?;
        // Node gives memory back in the background.
        std::thread::sleep(Duration::from_millis(500));
        process.resident_bytes()
    };
    let empty = resident_bytes()?;
    let mut load = connect(port)?;
    let per_client = (resident_bytes()? - empty) / (2 * TABLES) as f64;
    let mut play = |phase: Phase| {
        let (before, waits) = (process.cpu_seconds()?, load(phase)?);
        ensure!(waits.len() == TABLES * phase.rounds, "only {} moves were made", waits.len());
        Ok((waits.len() as f64 / (process.cpu_seconds()? - before), waits))
    };
    let (_, (saturated, _), (paced, waits)) = (play(WARM_UP)?, play(SATURATED)?, play(PACED)?);
    Ok([saturated, per_client / 1000.0, paced, percentile(waits, 50)])
}

fn peers_load(name: &str, port: u16) -> Result<Load> {
    let mut clients = Child::node(&format!("tables.js {name} load {port} {TABLES}"))?;
    clients.answer::<()>()?;
    Ok(Box::new(move |Phase { rounds, pause_ms }| clients.ask(&format!("{rounds} {pause_ms}"))))
}

fn our_load(port: u16) -> Result<Load> {
    let runtime = runtime()?;
    let options = || RoomOptions { turn_seconds: 20, ..RoomOptions::default() };
    let opening = stream::iter(0..TABLES).map(|_| Socket::table(port, COUNT, options())).buffered(10);
    let mut tables: Vec<Table> = runtime.block_on(opening.map_ok(|seats| Table { seats, seq: 1 }).try_collect())?;
    Ok(Box::new(move |phase| {
        let start = Instant::now();
        let playing = tables.iter_mut().enumerate().map(|(number, table)| table.play(number, phase, start));
        Ok(runtime.block_on(future::try_join_all(playing))?.concat())
    }))
}

struct Table {
    seats: Vec<Socket>,
    seq: u64,
}

impl Table {
    async fn play(&mut self, number: usize, phase: Phase, start: Instant) -> Result<Vec<f64>> {
        let mut waits = Vec::new();
        for round in 0..phase.rounds {
            if phase.pause_ms > 0 {
                sleep_until(start + Duration::from_millis(((round * TABLES + number) * phase.pause_ms) as u64)).await;
            }
            if self.seq == 1 {
                self.seen_by(0).await?;
            }
            let (sent, mover) = (Instant::now(), (self.seq + 1) as usize % 2);
            self.seats[mover].send(Ask::Act(Act { seq: self.seq, action: vec![1] })).await?;
            self.seq += 1;
            self.seen_by(1 - mover).await?;
            waits.push(sent.elapsed().as_secs_f64() * 1000.0);
        }
        Ok(waits)
    }

    async fn seen_by(&mut self, seat: usize) -> Result<()> {
        while !matches!(self.seats[seat].hear().await?, Tell::Position(position) if position.seq == self.seq) {}
        Ok(())
    }
}
