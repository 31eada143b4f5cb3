//! Saved and sent states, whole and damaged.

use fastrand::Rng;
use game_tien_len::bots::{Level, Thinker, hints};
use game_tien_len::rules::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::*;

fn bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_vec(value).expect("it serializes")
}

fn damaged<T: Serialize + DeserializeOwned>(value: &T, rng: &mut Rng) -> Option<T> {
    let mut bytes = bytes(value);
    for _ in 0..rng.usize(1..=2) {
        let at = rng.usize(..bytes.len());
        bytes[at] = if rng.bool() { rng.u8(..6) } else { bytes[at] ^ (1 << rng.u8(..8)) };
    }
    postcard::from_bytes(&bytes).ok()
}

fn use_fully(view: &SeatView) {
    assert!(view.round().len() <= view.history().len());
    assert!(hints(view).into_iter().all(|hint| view.check(hint).is_ok()));
    Thinker::new(Level::Hard, view, 0).think(3000);
}

#[test]
fn every_position_and_view_is_sound_and_survives_a_save() {
    for_each_position(5, 200, |hand, rng| {
        let view = hand.view(Some(rng.usize(..=MAX_PLAYERS)));
        assert!(hand.is_sound() && view.is_sound());
        assert_eq!(postcard::from_bytes(&bytes(hand)).as_ref(), Ok(hand));
        assert_eq!(postcard::from_bytes(&bytes(&view)), Ok(view));
    });
}

#[test]
fn cards_that_do_not_exist_do_not_deserialize() {
    assert!(postcard::from_bytes::<Card>(&[52]).is_err());
    assert!(postcard::from_bytes::<Cards>(&bytes(&(1_u64 << 52))).is_err());
    assert!(postcard::from_bytes::<Combo>(&bytes(&cards("3s 4s"))).is_err());
}

#[test]
fn a_damaged_table_is_unsound_or_plays_on() {
    let mut rng = Rng::with_seed(6);
    let (mut table, mut verdicts) = (Table::new(6, 4, HouseRules::default()), [0, 0]);
    for _ in 0..20_000 {
        match random_move(table.hand(), &mut rng) {
            Some((seat, legal)) => assert!(table.apply(seat, legal).is_ok()),
            None => assert!(table.deal_next(rng.usize(2..=4), random_rules(&mut rng)).is_some()),
        }
        let Some(mut restored) = damaged(&table, &mut rng) else { continue };
        verdicts[usize::from(restored.is_sound())] += 1;
        if restored.is_sound() {
            while let Some((seat, legal)) = random_move(restored.hand(), &mut rng) {
                restored.apply(seat, legal).unwrap();
            }
            assert!(restored.deal_next(4, HouseRules::default()).is_some() && restored.is_sound());
        }
    }
    assert!(verdicts.iter().all(|&times| times > 500), "{verdicts:?}");
}

#[test]
fn a_damaged_view_is_unsound_or_safe_to_use() {
    let mut verdicts = [0, 0];
    for_each_position(7, 600, |hand, rng| {
        let Some(view) = damaged(&hand.view(hand.board().turn()), rng) else { return };
        verdicts[usize::from(view.is_sound())] += 1;
        if view.is_sound() {
            use_fully(&view);
        }
    });
    assert!(verdicts.iter().all(|&times| times > 500), "{verdicts:?}");
}
