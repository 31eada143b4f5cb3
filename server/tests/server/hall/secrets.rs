//! With the real card game.

use std::collections::HashSet;

use game_tien_len::rules::Cards;
use shell_core::wire::{Ask, Message, Purpose, RoomOptions, RoomState, ServerMessage};
use tohe_server::batch::{SocketId, Write};
use tohe_server::record::RoomRecord;

use super::Floor;
use crate::asks::*;
use crate::cards::{chosen, view};

fn table(floor: &mut Floor) -> ([SocketId; 3], SocketId) {
    let people = floor.room_of(CARDS, RoomOptions { watchers: true, bots: true, picks: card_picks(4), ..options("") });
    let (watcher, _) = floor.visitor(people[0], Purpose::Watch);
    floor.ask(people[0], START).unwrap();
    (people, watcher)
}

#[test]
fn a_deal_tells_a_watcher_nothing_but_who_leads() {
    let floor = &mut Floor::new();
    let (mut hands, mut shown) = (HashSet::new(), HashSet::new());
    for _ in 0..40 {
        let (people, watcher) = table(floor);
        hands.insert(floor[people[0]].position.view.clone());
        shown.insert(floor[watcher].position.encode_to_vec());
    }
    assert_eq!((hands.len(), shown.len()), (40, 4));
}

#[test]
fn nobody_is_sent_anothers_cards_or_the_seed() {
    let floor = &mut Floor::new();
    let (people, watcher) = table(floor);
    let dealt = people.map(|socket| view(&floor[socket].position).hand.held());
    while floor[watcher].room.state() == RoomState::Playing {
        match floor[watcher].position.turn.and_then(|turn| people.get(turn as usize)) {
            Some(&mover) => floor.ask(mover, Ask::Act(chosen(&floor[mover].position))).unwrap(),
            None => floor.wait(500),
        }
    }
    floor.ask(people[0], replays(CARDS, Some(1))).unwrap();

    let seed = floor.written.iter().rev().find_map(|write| match write {
        Write::Room { record, .. } => Some(RoomRecord::decode(&**record).unwrap().deal?.seed),
        _ => None,
    });
    let spellings = [seed.unwrap(), !seed.unwrap()].map(|seed| {
        let state = postcard::to_vec(&tohe_kit::Rng::new(seed)).unwrap();
        [seed.to_le_bytes().into(), postcard::to_vec(&seed).unwrap(), seed.to_string().into_bytes(), state]
    });
    for (socket, own) in people.into_iter().zip(dealt).chain([(watcher, Cards::NONE)]) {
        assert!(floor[socket].positions().count() > 20);
        for position in floor[socket].positions() {
            let hand = view(position).hand;
            assert!((hand.held() - own).is_empty() && hand.outcome().is_some() == position.turn.is_none());
        }
        let frames = floor[socket].all.iter().flat_map(|it| ServerMessage { tell: Some(it.clone()) }.encode_to_vec());
        let bytes: Vec<u8> = frames.collect();
        assert!(spellings.iter().flatten().all(|secret| !bytes.windows(secret.len()).any(|part| part == secret)));
    }
}
