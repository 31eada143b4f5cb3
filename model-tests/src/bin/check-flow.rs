//! Searches the flow, prints what holds, and then soaks it with random runs.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use model_tests::failure::Failure;
use model_tests::{lockstep, search, soak};

/// Checks the flow in every state it can reach, then under random runs.
#[derive(Parser)]
struct Arguments {
    /// The seed of the first random run; each later run takes the next number
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How long the random runs go on; fractions are fine
    #[arg(long, default_value = "0.05", value_parser = minutes)]
    minutes: Duration,
}

fn minutes(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().and_then(|minutes| Duration::try_from_secs_f64(minutes * 60.0).ok());
    seconds.ok_or_else(|| "it must be a number of minutes, 0 or more".into())
}

const MOVES_IN_A_RUN: usize = 400;
const PROGRESS_EVERY: Duration = Duration::from_secs(5);

fn soak(Arguments { seed, minutes }: Arguments) -> Result<(), (u64, Failure)> {
    println!("Random runs from seed {seed}, against the properties and the reference model");
    let (started, mut reported) = (Instant::now(), Duration::ZERO);
    for runs in 1.. {
        let seed = seed.wrapping_add(runs - 1);
        let outcome = soak::run(seed, MOVES_IN_A_RUN).and_then(|()| lockstep::check(seed, 1, MOVES_IN_A_RUN));
        outcome.map_err(|failure| (seed, failure))?;
        let elapsed = started.elapsed();
        if elapsed >= minutes || elapsed >= reported + PROGRESS_EVERY {
            println!("  ok     {} s of {} s, {runs} runs of each", elapsed.as_secs(), minutes.as_secs());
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
    for search in [search::flow, search::storage, search::wayward_game] {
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
