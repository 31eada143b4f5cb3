use game_tien_len::rules::*;

use crate::support::*;

fn finish(table: &mut Table) -> Outcome {
    while let Some((seat, forced)) = table.hand().timeout_move() {
        table.apply(seat, forced).expect("the time-out move is legal");
    }
    outcome(table.hand())
}

#[test]
fn scores_add_up_and_the_lead_is_carried_except_after_an_instant_win() {
    let mut table = Table::new(1, 3, HouseRules::default());
    let (mut expected, mut instant_wins) = (Scores::default(), 0);
    for _ in 0..400 {
        let result = finish(&mut table);
        expected.hand_number += 1;
        for (place, &seat) in result.ranking.iter().enumerate() {
            expected.totals[seat] += result.points[seat];
            expected.tallies[seat][place] += 1;
        }
        assert_eq!(*table.scores(), expected);
        assert!(table.is_sound());
        let was_instant = table.hand().board().instant_win().is_some();
        instant_wins += usize::from(was_instant);
        assert_eq!(table.deal_next(3, HouseRules::default()), Some(table.hand().deal_events()));
        if let Some(leader) = table.hand().board().turn() {
            let lowest = (0..3).min_by_key(|&seat| table.hand().held(seat).lowest());
            assert_eq!(Some(leader), if was_instant { lowest } else { Some(result.ranking[0]) });
            assert_eq!(table.hand().board().needs_lowest_card(), was_instant);
        }
    }
    assert!(instant_wins > 0);
}

#[test]
fn a_hand_in_progress_is_not_dealt_over() {
    let mut table = Table::new(1, 4, HouseRules::default());
    let before = table.clone();
    assert_eq!(table.deal_next(2, HouseRules::default()), None);
    assert_eq!(table, before);
}

#[test]
fn new_rules_keep_the_table_and_a_new_player_count_resets_it() {
    let (mut table, changed) = (Table::new(1, 4, HouseRules::default()), rules(|rules| rules.thoi = false));
    let points = finish(&mut table).points;
    table.deal_next(4, changed);
    assert_eq!((table.scores().hand_number, table.scores().totals), (2, points));
    assert_eq!(*table.hand().board().rules(), changed);
    finish(&mut table);
    table.deal_next(2, changed);
    assert_eq!(*table.scores(), Scores { hand_number: 1, ..Scores::default() });
    assert!(table.hand().board().players() == 2 && table.hand().board().needs_lowest_card());
}
