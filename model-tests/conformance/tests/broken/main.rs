//! Each check catches a game that breaks it, and the same game with no flaw passes them all.

mod game;

use game::*;
use shell_core::catalog::Catalog;
use shell_core::script::{Driver, Setup, parse_line};
use shell_core::store::MemoryStorage;
use tohe_conformance::{Check, Failure, Subject, assert_passes, check_rules};

fn stage<const FLAW: Flaw>() -> Result<(), Failure> {
    Subject::new(game::<FLAW>()).check(1)
}

fn rules<const FLAW: Flaw>() -> Result<(), Failure> {
    check_rules::<Duel<FLAW>>(&(game::<FLAW>().manifest)(), Some(Duel::disguise), 1)
}

macro_rules! caught {
    ($($test:ident: $part:ident $flaw:ident => $check:ident,)*) => {$(
        #[test]
        fn $test() {
            let failure = $part::<$flaw>().expect_err("the flaw went unnoticed");
            assert_eq!(failure.check, Check::$check, "{failure}");
            assert!(failure.to_string().lines().count() <= 16, "it is not short:\n{failure}");
        }
    )*};
}

caught! {
    a_panic_in_play: stage PANICS_ON_THE_THIRD_MOVE => NoPanic,
    a_panic_in_the_rules: rules PANICS_ON_THE_THIRD_MOVE => NoPanic,
    a_panic_on_a_damaged_save: stage TRUSTS_ITS_SAVE => NoPanic,
    chance_from_outside_in_play: stage DEALS_FROM_A_GLOBAL => Repeatable,
    chance_from_outside_in_the_rules: rules DEALS_FROM_A_GLOBAL => Repeatable,
    unsaved_state_in_play: stage FORGETS_ITS_BONUS => SaveAndRestore,
    unsaved_state_in_the_rules: rules FORGETS_ITS_BONUS => SaveAndRestore,
    a_refusal_that_changes_the_game: rules CHARGES_FOR_A_REFUSAL => LegalMoves,
    an_unlisted_move_that_is_accepted: rules ACCEPTS_ANY_SEAT => LegalMoves,
    a_view_of_another_hand: rules SHOWS_THE_OTHER_HAND => Secrets,
    a_view_of_the_future: rules SHOWS_THE_NEXT_DRAW => Secrets,
    a_clock_that_runs_while_paused: stage MOVES_WITH_EACH_FRAME => FrozenWhilePaused,
    a_target_with_no_name: stage HAS_A_NAMELESS_CARD => Named,
    a_target_with_no_key: stage HAS_NO_KEY_FOR_A_CARD => ByKeys,
    a_target_under_another: stage COVERS_A_CARD => ByPointer,
    a_missing_translation: stage SPEAKS_ONLY_VIETNAMESE => Languages,
    a_node_outside_a_small_area: stage NEEDS_A_WIDE_AREA => InsideTheArea,
    unreadable_colours: stage HAS_PALE_HUES => Manifest,
}

#[test]
fn the_game_without_a_flaw_passes() {
    assert_passes(stage::<NONE>().and(rules::<NONE>()));
}

#[test]
fn a_game_for_several_seats_must_say_what_is_hidden() {
    let failure = check_rules::<Duel<NONE>>(&(game::<NONE>().manifest)(), None, 1).unwrap_err();
    assert_eq!(failure.check, Check::Secrets);
}

#[test]
fn a_printed_failure_is_a_script_that_shows_it() {
    let printed = stage::<PANICS_ON_THE_THIRD_MOVE>().unwrap_err().to_string();
    let catalog = Catalog::new(&[game::<PANICS_ON_THE_THIRD_MOVE>()]);
    let mut driver = Driver::new(catalog, &Setup::default(), MemoryStorage::default()).unwrap();
    printed.lines().filter_map(|line| parse_line(line).unwrap()).for_each(|step| driver.step(&step).unwrap());
    assert_eq!(driver.report().screen, "failed", "{printed}");
}
