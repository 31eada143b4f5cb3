//! The bot that Khó has to beat: 40 playouts on deals drawn at random, shared among Vừa's four cheapest options.

use game_tien_len::bots::{Level, choose, hints};
use game_tien_len::rules::{Card, Cards, Hand, HouseRules, InstantWins, Move, SeatView};

use crate::play_to_the_end;

const PLAYOUTS: usize = 40;
const OPTIONS: usize = 4;

pub fn choose_move(view: &SeatView, seed: u64) -> Option<Move> {
    let mut options = hints(view);
    options.truncate(OPTIONS);
    if options.len() < 2 || !view.is_my_turn() || options[0] == Move::Play(view.held()) {
        return options.first().copied();
    }
    let seat = view.seat()?;
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut tenths = |option| {
        let mut hand = imagine(view, &mut rng);
        hand.apply(seat, option).expect("a hint is legal");
        let outcome = play_to_the_end(hand, |view| choose(Level::Normal, view, 0));
        10 * outcome.points[seat] - outcome.ranking.iter().take_while(|&&ahead| ahead != seat).count() as i32
    };
    let each = PLAYOUTS / options.len();
    options.into_iter().min_by_key(|&option| -(0..each).map(|_| tenths(option)).sum::<i32>())
}

/// The hand so far, with the unseen cards dealt at random.
fn imagine(view: &SeatView, rng: &mut fastrand::Rng) -> Hand {
    let board = view.board();
    let mut unseen: Vec<Card> = view.unseen().iter().collect();
    rng.shuffle(&mut unseen);
    let mut dealt: Vec<Cards> = (0..board.players())
        .map(|seat| if view.seat() == Some(seat) { view.held() } else { unseen.drain(..board.count(seat)).collect() })
        .collect();
    for action in view.history() {
        dealt[action.seat] = dealt[action.seat] | action.cards();
    }
    // The real deal has settled the lead and was no instant win, whatever this one holds.
    let instant_wins = InstantWins {
        dragon: false,
        four_twos: false,
        five_pair_run: false,
        six_pairs: false,
        three_triple_run: false,
    };
    let leader = view.history().first().map(|action| action.seat).or(view.seat());
    let mut hand = Hand::from_cards(&dealt, HouseRules { instant_wins, ..*board.rules() }, leader).expect("a deal");
    for action in view.history() {
        hand.apply(action.seat, action.combo.into()).expect("it was legal the first time");
    }
    hand
}
