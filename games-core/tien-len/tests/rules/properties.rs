//! What holds in every position, for two to four players under random house rules.

use fastrand::Rng;
use game_tien_len::rules::*;

use crate::support::*;

#[test]
fn every_hand_ends_with_points_that_sum_to_zero_and_no_card_lost() {
    let mut rng = Rng::with_seed(1);
    let (mut cut_ins, mut stacks, mut congs, mut instant_wins) = (0, 0, 0, 0);
    for _ in 0..3000 {
        let mut hand = random_hand(&mut rng);
        let players = hand.board().players();
        let all_cards = |hand: &Hand| {
            let piles = (0..players).map(|seat| hand.held(seat)).chain([hand.board().played()]);
            let mut all: Vec<Card> = piles.flat_map(Cards::iter).collect();
            all.sort();
            all
        };
        let (dealt, mut events, mut moves) = (all_cards(&hand), hand.deal_events(), 0);
        assert_eq!(dealt.iter().copied().collect::<Cards>().len(), 13 * players);
        while let Some((seat, legal)) = random_move(&hand, &mut rng) {
            events.extend(hand.apply(seat, legal).unwrap());
            assert_eq!(all_cards(&hand), dealt);
            assert!((0..players).all(|seat| hand.board().count(seat) == hand.held(seat).len()));
            moves += 1;
            assert!(moves <= 52 * 4, "each play is followed by at most three passes");
        }
        let mut result = outcome(&hand);
        assert_eq!(result.points[..players].iter().sum::<i32>(), 0);
        assert_eq!((paid(&events), events.last()), (result.payments.clone(), Some(&Event::Ended)));
        assert!(result.payments.iter().all(|paid| paid.amount > 0 && paid.payer != paid.payee));
        result.ranking.sort();
        assert_eq!(result.ranking, Vec::from_iter(0..players));
        for event in events {
            cut_ins += u32::from(matches!(event, Event::Chopped { out_of_turn: true, .. }));
            stacks += u32::from(matches!(event, Event::Chopped { depth: 2.., .. }));
            congs += u32::from(matches!(event, Event::Cong { .. }));
            instant_wins += u32::from(matches!(event, Event::InstantWin { .. }));
        }
    }
    let rare = [cut_ins, stacks, congs, instant_wins];
    assert!(rare.iter().all(|&times| times >= 5), "too few of the rare cases were reached: {rare:?}");
}

fn subsets(held: Cards) -> Vec<Cards> {
    let mut subsets = vec![Cards::NONE];
    for card in held.iter() {
        subsets.extend(subsets.clone().into_iter().map(|subset| subset | card.into()));
    }
    subsets
}

#[test]
fn the_legal_moves_are_exactly_the_subsets_that_pass_the_check() {
    for_each_position(2, 150, |hand, _| {
        for seat in 0..hand.board().players() {
            let (view, listed) = (hand.view(Some(seat)), hand.legal_moves(seat));
            let tried = subsets(view.held()).into_iter().map(Move::Play).chain([Move::Pass]);
            let legal: Vec<Move> = tried.filter(|&wanted| view.check(wanted).is_ok()).collect();
            assert!(legal.len() == listed.len() && legal.iter().all(|one| listed.contains(one)), "{hand:?}");
            assert_eq!(view.legal_moves(), listed);
            assert_eq!(hand.out_of_turn_choppers().contains(seat), !view.is_my_turn() && !legal.is_empty());
        }
    });
}

/// The kinds again, by counting ranks instead of shifting bits.
fn kind_by_counting(cards: Cards) -> Option<Kind> {
    let ranks: Vec<u8> = cards.iter().map(Card::rank).collect();
    let groups: Vec<&[u8]> = ranks.chunk_by(u8::eq).collect();
    let is_run = groups.len() >= 3 && groups.windows(2).all(|two| two[0][0] + 1 == two[1][0] && two[1][0] < Card::TWO);
    let run_of = |width| is_run && groups.iter().all(|group| group.len() == width);
    match groups[..] {
        [set] => Some([Kind::Single, Kind::Pair, Kind::Triple, Kind::Quad][set.len() - 1]),
        _ => run_of(1).then_some(Kind::Straight).or(run_of(2).then_some(Kind::PairRun)),
    }
}

#[test]
fn combinations_and_splits_agree_with_counting_ranks() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..20 {
        for subset in subsets(random_hand(&mut rng).held(0)) {
            assert_eq!(Combo::new(subset).map(Combo::kind), kind_by_counting(subset));
            let rest = split(subset).into_iter().fold(subset, |rest, part| {
                assert!(rest.contains_all(part.cards()) && Combo::new(part.cards()) == Some(part));
                rest - part.cards()
            });
            assert!(rest.is_empty());
        }
    }
}

/// The same moves on a deal with the cards hidden from `viewer` shuffled, unless that deal would have begun otherwise.
fn with_hidden_cards_shuffled(hand: &Hand, viewer: Option<Seat>, rng: &mut Rng) -> Option<Hand> {
    let (view, board) = (hand.view(viewer), hand.board());
    let mut hidden: Vec<Card> = view.unseen().iter().collect();
    rng.shuffle(&mut hidden);
    let deal_to = |seat| {
        let now = if viewer == Some(seat) { view.held() } else { hidden.drain(..board.count(seat)).collect() };
        view.history().iter().filter(|action| action.seat == seat).fold(now, |held, action| held | action.cards())
    };
    let hands: Vec<Cards> = (0..board.players()).map(deal_to).collect();
    let leader = view.history().first().map(|action| action.seat).or(board.turn());
    [None, leader].into_iter().find_map(|carry| {
        let mut other = Hand::from_cards(&hands, *board.rules(), carry)?;
        view.history().iter().try_for_each(|action| other.apply(action.seat, action.combo.into()).map(drop)).ok()?;
        (other.board() == board).then_some(other)
    })
}

#[test]
fn a_view_is_the_same_wherever_the_hidden_cards_are() {
    let (mut positions, mut compared) = (0, 0);
    for_each_position(4, 300, |hand, rng| {
        if hand.board().is_over() {
            return;
        }
        positions += 1;
        let viewer = Some(rng.usize(..=hand.board().players())).filter(|&seat| seat < hand.board().players());
        if let Some(other) = with_hidden_cards_shuffled(hand, viewer, rng) {
            assert_eq!(other.view(viewer), hand.view(viewer));
            compared += 1;
        }
    });
    assert!(compared * 10 > positions * 7, "the board tells of hidden cards: {compared} of {positions} matched");
}
