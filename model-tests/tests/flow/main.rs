//! One test program, because each takes a while to link.

mod catalog;
mod challenges;
mod decoders;
mod link;
mod recordings;
mod scripts;
mod stored;
mod table;

use model_tests::search::Outcome;
use model_tests::{chart, lockstep, search, soak};

fn assert_holds(outcome: Outcome) {
    assert!(outcome.holds(), "{outcome}");
}

#[test]
fn search_of_every_kind_of_game() {
    assert_holds(search::flow());
}

#[test]
fn search_of_slow_and_failing_storage() {
    assert_holds(search::storage());
}

#[test]
fn hub_survives_a_wayward_game() {
    assert_holds(search::wayward_game());
}

#[test]
fn search_of_the_lobby() {
    assert_holds(search::lobby());
}

#[test]
fn app_agrees_with_the_reference_model() {
    lockstep::check(1, 400, 80).unwrap_or_else(|failure| panic!("\n{failure}"));
}

#[test]
fn soak_keeps_every_property() {
    (1..=40).try_for_each(|seed| soak::run(seed, 300)).unwrap_or_else(|failure| panic!("\n{failure}"));
}

#[test]
fn statecharts_in_the_manual_are_current() {
    let manual = include_str!("../../../docs/flow.md");
    assert!(chart::refreshed(manual) == manual, "docs/flow.md is stale: cargo run -p model-tests --bin draw-flow");
    assert_eq!(manual.matches("stateDiagram-v2").count(), 3);
}
