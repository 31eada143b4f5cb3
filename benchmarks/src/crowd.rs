//! 10,000 clients play Tiến Lên for a minute. One refusal, dropped socket or stalled table fails it.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::stream::FuturesUnordered;
use futures_util::{StreamExt, TryStreamExt};
use game_tien_len::bots::{self, Level};
use shell_core::manifest::Picks;
use shell_core::wire::{Act, Ask, PING_EVERY_MS, Position, RoomOptions, RoomState, Tell};
use tokio::time::{Instant, interval_at, sleep_until};

use crate::child::scratch_folder;
use crate::count::start_server;
use crate::measure::percentile;
use crate::report::figure;
use crate::socket::{Socket, runtime};

const TABLES: usize = 2500;
const ARRIVING: Duration = Duration::from_secs(10);
const PLAYING: Duration = Duration::from_secs(60);
/// Far quicker than people are.
const THINKING_MS: std::ops::Range<u64> = 500..1500;

#[derive(Default)]
struct Tally {
    clients: usize,
    /// From sending a move to seeing it made, in milliseconds.
    waits: Vec<f64>,
    hands: usize,
}

pub fn suite() -> Result<()> {
    let data = scratch_folder()?;
    let mut server = start_server(&data)?;
    let (port, process, runtime) = (server.answer()?, server.process(), runtime()?);
    let (game, tally, start) = (game_tien_len::manifest(), &RefCell::<Tally>::default(), Instant::now());
    // Everyone plays on until the measuring is over.
    let playing = (0..TABLES).map(async |table| {
        sleep_until(start + ARRIVING.mul_f64(table as f64 / TABLES as f64)).await;
        let seats = Socket::table(port, game.id, RoomOptions::new(&game, &Picks::default())).await?;
        tally.borrow_mut().clients += seats.len();
        let seats = seats.into_iter().map(|socket| play(socket, table as u64, tally));
        seats.collect::<FuturesUnordered<_>>().next().await.context("a table has no seats")?
    });
    let measuring = async {
        sleep_until(start + 2 * ARRIVING).await;
        let (clients, before) = (tally.take().clients, process.cpu_seconds()?);
        tokio::time::sleep(PLAYING).await;
        anyhow::Ok((clients, process.cpu_seconds()? - before, process.resident_bytes()?))
    };
    let (clients, cpu_seconds, bytes) = runtime.block_on(async {
        let mut playing = playing.collect::<FuturesUnordered<_>>();
        tokio::select! {
            measured = measuring => measured,
            ended = playing.try_next() => ended.and_then(|_| anyhow::bail!("a table stopped")),
        }
    })?;
    let Tally { waits, hands, .. } = tally.take();
    ensure!(clients == 4 * TABLES, "only {clients} clients were seated in time");
    figure("Clients playing", clients as f64);
    figure("Moves a second", waits.len() as f64 / PLAYING.as_secs_f64());
    figure("Hands finished", hands as f64);
    figure("Server CPU, % of one core", 100.0 * cpu_seconds / PLAYING.as_secs_f64());
    figure("Server memory, MB", bytes / 1e6);
    figure("Median wait for a move, wall ms", percentile(waits.clone(), 50));
    figure("99th percentile, wall ms", percentile(waits, 99));
    Ok(())
}

async fn play(mut socket: Socket, seed: u64, tally: &RefCell<Tally>) -> Result<()> {
    let (mut chance, every) = (fastrand::Rng::with_seed(seed), Duration::from_millis(PING_EVERY_MS));
    let mut pings = interval_at(Instant::now() + every, every);
    let (mut you, mut finished, mut last_news) = (None, 0, Instant::now());
    let (mut planned, mut sent): (Option<(Instant, Act)>, Option<Instant>) = (None, None);
    loop {
        let due = planned.as_ref().map(|&(due, _)| due);
        tokio::select! {
            told = socket.hear() => match told? {
                Tell::Room(room) => {
                    you = room.you;
                    if room.state() == RoomState::Between && finished != room.hand_number {
                        finished = room.hand_number;
                        tally.borrow_mut().hands += usize::from(you == Some(0));
                        socket.send(Ask::Next(finished)).await?;
                    }
                }
                Tell::Position(position) => {
                    last_news = Instant::now();
                    tally.borrow_mut().waits.extend(sent.take().map(|sent| sent.elapsed().as_secs_f64() * 1000.0));
                    if position.turn == you {
                        planned = Some((last_news + Duration::from_millis(chance.u64(THINKING_MS)), choose(&position)?));
                    }
                }
                _ => {}
            },
            () = async { sleep_until(due.unwrap_or(last_news)).await }, if due.is_some() => {
                sent = Some(Instant::now());
                socket.send(Ask::Act(planned.take().context("no move")?.1)).await?;
            }
            _ = pings.tick() => {
                ensure!(last_news.elapsed() < ARRIVING, "a table has stalled");
                socket.send(Ask::Ping(0)).await?;
            }
        }
    }
}

fn choose(position: &Position) -> Result<Act> {
    let view: game_tien_len::View = postcard::from_bytes(&position.view)?;
    let wanted = bots::choose(Level::Easy, &view.hand, position.seq).context("no legal move")?;
    Ok(Act { seq: position.seq, action: postcard::to_vec(&game_tien_len::Act::Move(wanted))? })
}
