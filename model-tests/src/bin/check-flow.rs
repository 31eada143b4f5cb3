//! Searches the flow, prints what holds, and then soaks it with random runs.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use model_tests::{lockstep, search, soak};
use tohe_conformance::Subject;

/// Checks the flow in every state it can reach, then under random runs.
#[derive(Parser)]
struct Arguments {
    /// The seed of the first random round; each later round takes the next number
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How long the random rounds go on; fractions are fine
    #[arg(long, default_value = "0.05", value_parser = minutes)]
    minutes: Duration,
}

fn minutes(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().and_then(|minutes| Duration::try_from_secs_f64(minutes * 60.0).ok());
    seconds.ok_or_else(|| "it must be a number of minutes, 0 or more".into())
}

const RUNS_IN_A_ROUND: u64 = 40;
const MOVES_IN_A_RUN: usize = 400;
const PROGRESS_EVERY: Duration = Duration::from_secs(5);

/// The failure, if any, with its seed.
fn soak(Arguments { seed, minutes }: Arguments) -> Result<(), (u64, String)> {
    println!("Random rounds from seed {seed}: the properties, the reference model and each game's stage");
    let games: Vec<_> = games_core::GAMES.iter().map(|&game| Subject::new(game)).collect();
    let (started, mut reported) = (Instant::now(), Duration::ZERO);
    for rounds in 1.. {
        let seed = seed.wrapping_add(rounds - 1);
        let mut runs = (0..RUNS_IN_A_ROUND).map(|run| seed.wrapping_mul(RUNS_IN_A_ROUND).wrapping_add(run));
        runs.try_for_each(|run| soak::run(run, MOVES_IN_A_RUN).and_then(|()| lockstep::check(run, 1, MOVES_IN_A_RUN)))
            .map_err(|failure| (seed, failure.to_string()))?;
        games.iter().try_for_each(|game| game.check(seed)).map_err(|failure| (seed, failure.to_string()))?;
        let elapsed = started.elapsed();
        if elapsed >= minutes || elapsed >= reported + PROGRESS_EVERY {
            println!("  ok     {} s of {} s, up to seed {seed}", elapsed.as_secs(), minutes.as_secs());
            reported = elapsed;
        }
        if elapsed >= minutes {
            break;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut holds = true;
    for search in [search::flow, search::storage, search::wayward_game, search::lobby] {
        let outcome = search();
        println!("{outcome}");
        holds &= outcome.holds();
    }
    if let Err((seed, failure)) = soak(arguments) {
        println!("  BROKEN with --seed {seed}\n\n{failure}");
        holds = false;
    }
    if holds { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
