//! Learns the weights of Khó's instinct by self-play and prints them as `src/bots/weights.rs`.
//!
//! Everyone takes an option with a chance that falls with its cost. Each deal is played several times, and the weights
//! move towards the choices of the plays in which a seat did better than its average (policy gradient, with Adam).

use fastrand::Rng;
use game_tien_len::bots::hints;
use game_tien_len::bots::instinct::{COST_SCALE, TRAITS, describe};
use game_tien_len::rules::{Hand, HouseRules, MAX_PLAYERS, Move, SeatView};

const STEPS: usize = 3000;
const DEALS_A_STEP: usize = 64;
const PLAYS_A_DEAL: usize = 6;
const FIRST_RATE: f32 = 0.06;

type Weights = [f32; TRAITS];

/// Picks an option, and adds to `slope` how each weight changes the logarithm of its chance.
fn pick(view: &SeatView, weights: &Weights, slope: &mut Weights, rng: &mut Rng) -> Move {
    let (mut options, mut all_traits) = (Vec::with_capacity(32), Vec::with_capacity(512));
    describe(view, |option, traits| {
        let cost: f32 = traits.iter().map(|&index| weights[index]).sum();
        options.push((option, f64::from(-cost).exp(), all_traits.len()..all_traits.len() + traits.len()));
        all_traits.extend_from_slice(traits);
    });
    if let Some(&(going_out, ..)) = options.iter().find(|(option, ..)| *option == Move::Play(view.held())) {
        return going_out;
    }
    let total: f64 = options.iter().map(|(_, odds, _)| odds).sum();
    let (mut roll, mut picked) = (rng.f64(), None);
    for (option, odds, traits) in options {
        roll -= odds / total;
        let taken = picked.is_none() && roll < 0.0;
        picked = picked.or(taken.then_some(option));
        for &index in &all_traits[traits] {
            slope[index] += (odds / total) as f32 - f32::from(taken);
        }
    }
    // With no play possible there are no options.
    picked.unwrap_or(Move::Pass)
}

/// Each seat's points and slope.
fn play(mut hand: Hand, weights: &Weights, rng: &mut Rng) -> ([i32; MAX_PLAYERS], [Weights; MAX_PLAYERS]) {
    let mut slopes = [[0.0; TRAITS]; MAX_PLAYERS];
    while let Some(turn) = hand.board().turn() {
        let seat = hand.out_of_turn_choppers().iter().next().unwrap_or(turn);
        let view = hand.view(Some(seat));
        let chosen = if seat == turn { pick(&view, weights, &mut slopes[seat], rng) } else { hints(&view)[0] };
        hand.apply(seat, chosen).expect("an option is legal");
    }
    (hand.outcome().expect("the hand is over").points, slopes)
}

fn gradient(weights: &Weights, rng: &mut Rng) -> Weights {
    let mut gradient = [0.0; TRAITS];
    for _ in 0..DEALS_A_STEP {
        let players = [2, 3, 4, 4, 4, 4][rng.usize(..6)];
        let hand = Hand::deal(rng.u64(..), players, HouseRules::default(), rng.bool().then_some(0));
        let plays = [(); PLAYS_A_DEAL].map(|()| play(hand.clone(), weights, rng));
        for seat in 0..players {
            let average = plays.iter().map(|(points, _)| points[seat] as f32).sum::<f32>() / PLAYS_A_DEAL as f32;
            for (points, slopes) in &plays {
                for (sum, slope) in gradient.iter_mut().zip(&slopes[seat]) {
                    *sum += (points[seat] as f32 - average) * slope;
                }
            }
        }
    }
    gradient
}

fn main() {
    let mut rng = Rng::with_seed(1000);
    let [mut weights, mut drift, mut spread] = [[0.0_f32; TRAITS]; 3];
    for step in 0..STEPS {
        let rate = FIRST_RATE * (1.0 - step as f32 / STEPS as f32);
        for (index, slope) in gradient(&weights, &mut rng).into_iter().enumerate() {
            drift[index] += 0.1 * (slope - drift[index]);
            spread[index] += 0.01 * (slope * slope - spread[index]);
            // The 1 keeps a trait that is seldom seen from taking full steps on noise.
            weights[index] += rate * drift[index] / (spread[index].sqrt() + 1.0);
        }
    }
    let rounded = weights.map(|weight| (weight * COST_SCALE as f32).round() as i16);
    println!("//! Written by `cargo bench -p game-tien-len --bench learn`.\n");
    println!("pub(super) const WEIGHTS: [i16; super::instinct::TRAITS] = {rounded:?};");
}
