//! Plays one bot against a table of another, from every seat of the same deals.

mod baseline;
mod clock;

use std::time::Duration;

use clap::{Parser, ValueEnum};
use game_tien_len::bots::{Level, Progress, Thinker, choose};
use game_tien_len::rules::{Hand, HouseRules, Move, Outcome, SeatView};

/// Measures the Tiến Lên bots against each other, in points a hand.
#[derive(Parser)]
struct Options {
    /// Hands in each match, rounded up so that each deal is played from every seat
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u64).range(8..))]
    hands: u64,
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u64).range(2..=4))]
    players: u64,
    /// Decides the deals and the bots' chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play one match only: this bot against the others
    #[arg(long, num_args = 2, value_names = ["BOT", "OTHERS"])]
    only: Option<Vec<Bot>>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Bot {
    Easy,
    Normal,
    Baseline,
    Hard,
}

const MATCHES: [(Bot, Bot); 4] =
    [(Bot::Normal, Bot::Easy), (Bot::Baseline, Bot::Normal), (Bot::Hard, Bot::Normal), (Bot::Hard, Bot::Baseline)];

/// The CPU time of the moves that Khó searched, and of their slices.
#[derive(Default)]
struct Times {
    moves: Vec<Duration>,
    slices: Vec<Duration>,
}

impl Bot {
    fn choose(self, view: &SeatView, seed: u64, times: &mut Times) -> Option<Move> {
        match self {
            Self::Easy => choose(Level::Easy, view, seed),
            Self::Normal => choose(Level::Normal, view, seed),
            Self::Baseline => baseline::choose_move(view, seed),
            Self::Hard => think_in_slices(view, seed, times),
        }
    }
}

fn think_in_slices(view: &SeatView, seed: u64, times: &mut Times) -> Option<Move> {
    let (mut thinker, mut total) = clock::timed(|| Thinker::new(Level::Hard, view, seed));
    if let Progress::Done(forced) = thinker.think(0) {
        return forced;
    }
    loop {
        let (progress, slice) = clock::timed(|| thinker.think(Thinker::SLICE));
        times.slices.push(slice);
        total += slice;
        if let Progress::Done(chosen) = progress {
            times.moves.push(total);
            return chosen;
        }
    }
}

/// Those who can chop out of turn are asked first, once for each play.
fn play_to_the_end(mut hand: Hand, mut decide: impl FnMut(&SeatView) -> Option<Move>) -> Outcome {
    let mut just_played = true;
    while let Some(turn) = hand.board().turn() {
        let choppers = hand.out_of_turn_choppers();
        let asked = hand.board().seats_from(turn).filter(|&seat| just_played && choppers.contains(seat)).chain([turn]);
        let mut moves = asked.filter_map(|seat| Some((seat, decide(&hand.view(Some(seat)))?)));
        let (seat, chosen) = moves.next().expect("a bot moves in its turn");
        hand.apply(seat, chosen).expect("a bot's move is legal");
        just_played = chosen != Move::Pass;
    }
    hand.outcome().expect("the hand is over")
}

fn play_match(bot: Bot, others: Bot, options: &Options) {
    let players = options.players as usize;
    let mut deal_seeds = fastrand::Rng::with_seed(options.seed);
    let (mut times, mut wins) = (Times::default(), 0);
    let mut by_deal = Vec::new();
    for deal in 0..options.hands.div_ceil(options.players) {
        // Half the deals are led by the lowest card, and half by a last winner.
        let hand = Hand::deal(deal_seeds.u64(..), players, HouseRules::default(), (deal % 2 == 1).then_some(0));
        let mut bot_seeds = deal_seeds.fork();
        let mut points = 0;
        for seat in 0..players {
            let outcome = play_to_the_end(hand.clone(), |view| {
                let mover = if view.seat() == Some(seat) { bot } else { others };
                mover.choose(view, bot_seeds.u64(..), &mut times)
            });
            points += outcome.points[seat];
            wins += usize::from(outcome.ranking[0] == seat);
        }
        by_deal.push(f64::from(points) / players as f64);
    }
    let (hands, (mean, margin)) = (by_deal.len() * players, mean_and_margin(&by_deal));
    let won = 100.0 * wins as f64 / hands as f64;
    println!("{bot:?} against {others:?}: {mean:+.2} ± {margin:.2} points a hand, wins {won:.1}% of {hands} hands");
    print_times("searched moves", times.moves);
    print_times("slices", times.slices);
}

/// The mean and the half-width of its 95% interval. Hands of one deal are not independent, so a sample is a deal.
fn mean_and_margin(samples: &[f64]) -> (f64, f64) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let variance = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>() / (count - 1.0);
    (mean, 1.96 * (variance / count).sqrt())
}

fn print_times(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let Some(last) = times.len().checked_sub(1) else { return };
    let [median, p99, max] = [50, 99, 100].map(|percent| times[last * percent / 100].as_secs_f64() * 1000.0);
    println!("  {} {what}: median {median:.2} ms, p99 {p99:.2} ms, max {max:.2} ms", times.len());
}

fn main() {
    let options = Options::parse();
    match options.only.as_deref() {
        Some(&[bot, others]) => play_match(bot, others, &options),
        _ => MATCHES.into_iter().for_each(|(bot, others)| play_match(bot, others, &options)),
    }
}
