//! Real apps on real sockets, as a terminal runs them.

use std::time::{Duration, Instant};

use native_io::Host;
use shell_core::app::{Input, Options};
use shell_core::flow::lobby::Press;
use shell_core::flow::{Action, Screen};
use shell_core::online::{LinkStatus, Online};
use shell_core::store::MemoryStorage;
use shell_core::wire::{Ask, RoomOptions, RoomState};

use super::Peer;
use super::process::Process;
use crate::asks::*;
use crate::cards::presses;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

fn online(app: &Host) -> &Online {
    app.app().online().unwrap()
}

fn seq(app: &Host) -> u64 {
    online(app).position().map_or(0, |position| position.seq)
}

fn until(apps: &mut [Host], holds: impl Fn(&Host) -> bool) {
    let start = Instant::now();
    while !apps.iter().all(&holds) {
        assert!(
            start.elapsed() < PATIENCE,
            "they stay on {:?}",
            apps.iter().map(|it| it.app().screen()).collect::<Vec<_>>()
        );
        std::thread::sleep(Duration::from_millis(5));
        apps.iter_mut().for_each(Host::catch_up);
    }
}

/// A new device that follows an invitation and gives a nickname.
fn invited(server: &Process, code: &str, name: &str) -> Host {
    let (options, start) = (Options { has_server: true, ..Options::default() }, Instant::now());
    let clock = move || start.elapsed().as_millis() as u64;
    let mut app = [Host::new(games_core::catalog(), options, MemoryStorage::default(), clock)];
    app[0].use_server(&format!("http://{}/", server.address).parse().unwrap()).unwrap();
    app[0].input(Input::Invited(code.into()));
    until(&mut app, |app| online(app).lobby().game().is_some());
    app[0].input(Input::typed(name));
    until(&mut app, |app| app.app().screen() == Screen::Room);
    app.into_iter().next().unwrap()
}

/// Gives the position that it will lead to.
fn make_a_move(apps: &mut [Host]) -> u64 {
    let position = online(&apps[0]).position().unwrap().clone();
    let mover = apps.iter_mut().find(|app| online(app).room().unwrap().you == position.turn).unwrap();
    presses(online(mover).position().unwrap()).into_iter().for_each(|id| mover.input(Input::Press(Action::Own(id))));
    position.seq + 1
}

fn see(apps: &mut [Host], wanted: u64) {
    until(apps, |app| seq(app) == wanted && online(app).unanswered().count() == 0);
}

#[test]
fn after_kill_9_the_apps_return_by_themselves_and_finish_their_hand() {
    let folder = tempfile::tempdir().unwrap();
    let server = Process::start(folder.path(), "127.0.0.1:0");
    let mut maker = Peer::welcomed(server.address, "", "Chủ");
    maker.ask(create(CARDS, RoomOptions { picks: card_picks(2), ..options("") })).unwrap();
    let (code, address) = (maker.heard.room.code.clone(), server.address.to_string());
    let an = invited(&server, &code, "An");
    maker.ask(Ask::Leave(code.clone())).unwrap();
    let apps = &mut [an, invited(&server, &code, "Bình")];
    until(apps, |app| online(app).room().unwrap().seats.iter().any(|seat| seat.name == "Bình"));
    apps[0].input(Input::Press(Action::Lobby(Press::Start)));
    see(apps, 1);
    let next = make_a_move(apps);
    see(apps, next);

    drop(server);
    let made_meanwhile = make_a_move(apps);
    until(apps, |app| online(app).link().status() == LinkStatus::Retrying);
    let _server = Process::start(folder.path(), &address);
    see(apps, made_meanwhile);
    while online(&apps[0]).room().unwrap().state() == RoomState::Playing {
        let next = make_a_move(apps);
        see(apps, next);
    }
    until(apps, |app| app.app().screen() == Screen::GameCard);
}
