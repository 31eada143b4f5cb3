//! What a released version stored must open, whole, for ever. Add a dump for each new format, and never edit an old one.

use std::assert_matches;
use std::fs;

use rusqlite::Connection;
use shell_core::wire::{Ask, Period, Purpose, Solo};
use tohe_server::hall::Settings;
use tohe_server::store::{Store, StoreError};

use super::records::{past_hands, rows};
use super::{Floor, MONDAY_NOON};
use crate::asks::*;
use crate::cards::view;

#[test]
fn version_1_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("old");
    Connection::open(&file).unwrap().execute_batch(include_str!("../../stored/version-1.sql")).unwrap();
    let floor = &mut Floor::with(Store::open(&file).unwrap(), Settings::default(), MONDAY_NOON + 60_000);
    let held = |floor: &Floor, socket| format!("{:?}", view(&floor[socket].position).hand.held());

    let an = floor.greet("78af6910890d82cd714570d821a0c0c9", "An");
    floor.ask(an, join("774180", Purpose::Resume)).unwrap();
    let room = &floor[an].room;
    let seats: Vec<_> = room.seats.iter().map(|seat| (seat.name.as_str(), seat.total)).collect();
    assert_eq!(seats, [("An", -1), ("Bình", 3), ("", -2)]);
    assert_eq!((room.hand_number, room.locked, room.options.private, room.options.turn_seconds), (2, true, true, 30));
    assert_eq!((floor[an].position.seq, held(floor, an)), (63, "Cards(37113083742208)".into()));

    assert_eq!(past_hands(floor, an, CARDS).iter().map(|hand| hand.points).collect::<Vec<_>>(), [-1]);
    floor.ask(an, replays(CARDS, Some(1))).unwrap();
    for period in [Period::Today, Period::Week, Period::AllTime] {
        assert_eq!(rows(floor, an, period), ["1 Bình 300", "2 An 12*"]);
    }

    let binh = floor.greet("f8efe4c84d1a83dbc02db7298f21b37a", "");
    floor.ask(binh, Ask::Solo(Solo { game: CARDS.into(), seed: 7, picks: Vec::new(), resume: true })).unwrap();
    assert_eq!(held(floor, binh), "Cards(1794403800760528)");
}

#[test]
fn a_newer_or_foreign_file_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let (newer, foreign) = (folder.path().join("newer"), folder.path().join("foreign"));
    Connection::open(&newer).unwrap().pragma_update(None, "user_version", 99).unwrap();
    fs::write(&foreign, "a shopping list\n".repeat(100)).unwrap();
    let before = [&newer, &foreign].map(|file| fs::read(file).unwrap());
    assert_matches!(Store::open(&newer).err(), Some(StoreError::Newer(99)));
    assert!(Store::open(&foreign).is_err_and(|error| error.to_string().contains("not a database")));
    assert_eq!([&newer, &foreign].map(|file| fs::read(file).unwrap()), before);
}
