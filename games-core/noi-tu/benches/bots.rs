//! Plays each pair of bots against each other on the full list, and times them and the list.

#[path = "../../tien-len/benches/bots/clock.rs"]
mod clock;

use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use game_noi_tu::bots::{Level, choose};
use game_noi_tu::lexicon::{Lexicon, Stock, Words};
use game_noi_tu::{NoiTu, WORDS};
use tohe_kit::{Picks, Rng, Rules, TableRules};
use tohe_words::Shelf;

/// Measures the Nối Từ bots. It needs the full list: run `tohe words install` first.
#[derive(Parser)]
struct Options {
    /// Games of each pairing. The first move alternates
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// The first game's seed; each game takes the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

const LOADS: usize = 21;

/// Gives the loser's seat and the chain's length.
fn play(levels: [Level; 2], seed: u64, words: Words, hard_moves: &mut Vec<Duration>) -> (u8, usize) {
    let mut game = NoiTu::deal(2, &Picks::default(), None, Rng::new(seed));
    game.supply(words);
    while let Some(seat) = game.turn() {
        let level = levels[usize::from(seat.0)];
        let (chosen, time) = clock::timed(|| choose(level, &game.view(seat)));
        hard_moves.extend((level == Level::Hard).then_some(time));
        game.apply(seat, &chosen, 0).expect("a bot's move is legal");
    }
    let chain = game.public_view().chain;
    (chain.next_seat().0, chain.len())
}

fn percentiles<T: Ord + Copy, const N: usize>(mut samples: Vec<T>, percents: [usize; N]) -> [T; N] {
    samples.sort();
    percents.map(|percent| samples[(samples.len() - 1) * percent / 100])
}

fn print_times(what: &str, times: Vec<Duration>) {
    let count = times.len();
    let [median, p99, max] = percentiles(times, [50, 99, 100]).map(|time| time.as_secs_f64() * 1000.0);
    println!("{count} {what}: median {median:.2} ms, p99 {p99:.2} ms, max {max:.2} ms");
}

fn main() -> ExitCode {
    let (options, shelf) = (Options::parse(), Shelf::new(None));
    let Ok((_, bytes)) = shelf.find(&WORDS).inspect_err(|error| eprintln!("{error}")) else { return ExitCode::FAILURE };
    print_times("loads (read, hash and index)", (0..LOADS).map(|_| clock::timed(|| shelf.read(&WORDS)).1).collect());
    let lexicon: &Lexicon = Box::leak(Box::new(Lexicon::read(&String::from_utf8_lossy(&bytes), Stock::Full).0));
    println!("{} words, {} openers", lexicon.words().len(), lexicon.openers().len());

    let mut hard_moves = Vec::new();
    for (place, bot) in Level::ALL.into_iter().enumerate() {
        for &other in &Level::ALL[..=place] {
            let (mut wins, mut lengths) = (0, Vec::new());
            for game in 0..options.games {
                let (levels, seat) = if game % 2 == 0 { ([bot, other], 0) } else { ([other, bot], 1) };
                let (loser, length) =
                    play(levels, options.seed.wrapping_add(game), Words::of(lexicon), &mut hard_moves);
                wins += u32::from(loser != seat);
                lengths.push(length);
            }
            let (share, [least, median, most]) =
                (100.0 * f64::from(wins) / options.games as f64, percentiles(lengths, [0, 50, 100]));
            println!(
                "{bot:?} against {other:?}: wins {share:.1}%; words in a game: {least} to {most}, median {median}"
            );
        }
    }
    print_times("moves of Hard", hard_moves);
    ExitCode::SUCCESS
}
