//! Cards and moves written as text, and seeded random games.

use fastrand::Rng;
use game_tien_len::rules::*;

pub fn card(name: &str) -> Card {
    let rank = "3456789TJQKA2".find(&name[..1]).expect("a rank");
    let suit = "scdh".find(&name[1..]).expect("a suit");
    Card::new(rank as u8, Suit::ALL[suit]).expect("a card")
}

/// Such as "3s Th 2d".
pub fn cards(names: &str) -> Cards {
    names.split_whitespace().map(card).collect()
}

pub fn combo(names: &str) -> Combo {
    Combo::new(cards(names)).expect("a combination")
}

pub fn play(names: &str) -> Move {
    Move::Play(cards(names))
}

pub fn rules(change: impl FnOnce(&mut HouseRules)) -> HouseRules {
    let mut rules = HouseRules::default();
    change(&mut rules);
    rules
}

pub fn dealt(hands: &[&str], rules: HouseRules, carry: Option<Seat>) -> Hand {
    let hands: Vec<Cards> = hands.iter().map(|held| cards(held)).collect();
    Hand::from_cards(&hands, rules, carry).expect("a possible deal")
}

/// Seat 0 leads, under the default rules.
pub fn hand(hands: &[&str]) -> Hand {
    dealt(hands, HouseRules::default(), Some(0))
}

/// Makes moves such as "0 3s 3h, 1 pass", and returns the events of the last.
pub fn run(hand: &mut Hand, moves: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for step in moves.split(", ") {
        let (seat, what) = step.split_once(' ').expect("a seat and a move");
        let wanted = if what == "pass" { Move::Pass } else { play(what) };
        events = hand.apply(seat.parse().expect("a seat"), wanted).unwrap_or_else(|why| panic!("{step}: {why:?}"));
    }
    events
}

/// Seat 0 leads, and the moves are made.
pub fn after(hands: &[&str], rules: HouseRules, moves: &str) -> Hand {
    let mut hand = dealt(hands, rules, Some(0));
    run(&mut hand, moves);
    hand
}

pub fn outcome(hand: &Hand) -> Outcome {
    hand.outcome().expect("the hand is over")
}

pub fn payment(payer: Seat, payee: Seat, amount: u8, reason: Reason) -> Payment {
    Payment { payer, payee, amount, reason }
}

pub fn paid(events: &[Event]) -> Vec<Payment> {
    events.iter().filter_map(|event| if let Event::Paid(payment) = event { Some(*payment) } else { None }).collect()
}

pub fn random_rules(rng: &mut Rng) -> HouseRules {
    HouseRules {
        lowest_card_opens: rng.bool(),
        out_of_turn_chop: rng.bool(),
        stacked_chops: rng.bool(),
        thoi: rng.bool(),
        cong: rng.bool(),
        instant_wins: InstantWins {
            dragon: rng.bool(),
            four_twos: rng.bool(),
            five_pair_run: rng.bool(),
            six_pairs: rng.bool(),
            three_triple_run: rng.bool(),
        },
        stop_at_first_out: rng.u8(..4) == 0,
        places_only: rng.u8(..4) == 0,
        three_pairs_chop_two_twos: rng.bool(),
    }
}

/// Half of these come from a deck that is barely shuffled, because fair deals seldom hold bombs.
pub fn random_hand(rng: &mut Rng) -> Hand {
    let (players, rules) = (rng.usize(2..=4), random_rules(rng));
    let carry = rng.bool().then(|| rng.usize(..players));
    if rng.bool() {
        return Hand::deal(rng.u64(..), players, rules, carry);
    }
    let mut deck: Vec<Card> = Cards::DECK.iter().collect();
    deck.sort_by_key(|card| card.suit().is_red());
    for _ in 0..rng.usize(2..12) {
        deck.swap(rng.usize(..52), rng.usize(..52));
    }
    let mut hands: Vec<Cards> = deck.chunks(HAND_SIZE).map(|held| held.iter().copied().collect()).collect();
    rng.shuffle(&mut hands);
    Hand::from_cards(&hands[..players], rules, carry).expect("a possible deal")
}

/// Any legal move of any seat, with a taste for chops; `None` when there is none.
pub fn random_move(hand: &Hand, rng: &mut Rng) -> Option<(Seat, Move)> {
    let moves: Vec<(Seat, Move)> =
        (0..MAX_PLAYERS).flat_map(|seat| hand.legal_moves(seat).into_iter().map(move |legal| (seat, legal))).collect();
    let twos = moves.iter().find(|(_, legal)| matches!(legal, Move::Play(cards) if Cards::TWOS.contains_all(*cards)));
    twos.filter(|_| rng.u8(..4) == 0).or_else(|| rng.choice(&moves)).copied()
}

/// Shows `look` every position of `count` random hands, the last of each included.
pub fn for_each_position(seed: u64, count: usize, mut look: impl FnMut(&Hand, &mut Rng)) {
    let mut rng = Rng::with_seed(seed);
    for _ in 0..count {
        let mut hand = random_hand(&mut rng);
        look(&hand, &mut rng);
        while let Some((seat, legal)) = random_move(&hand, &mut rng) {
            hand.apply(seat, legal).expect("a listed move is legal");
            look(&hand, &mut rng);
        }
    }
}
