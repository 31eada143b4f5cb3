//! Tiến Lên in the real app, at a table whose server is this test.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use std::assert_matches;

use model_tests::mock_server::{self, CODE, says, sent_by};
use model_tests::moves::steps;
use shell_core::catalog::Catalog;
use shell_core::manifest::{Applies, Picks};
use shell_core::script::{Driver, Report, Setup};
use shell_core::store::MemoryStorage;
use shell_core::umpire::{HandTerms, Standing};
use shell_core::wire::{
    Answer, Ask, Code, Emote, Position, Purpose, Reaction, Room, RoomCard, RoomState, Tell, Welcome,
};

/// The server's time when the app's is 0.
const SKEW_MS: u64 = 1_800_000_000_000;
const TURN_MS: u32 = 20_000;

struct Table {
    driver: Driver<MemoryStorage>,
    room: Room,
    position: Position,
}

impl Table {
    /// The player has just been dealt the lead, against someone with this name.
    fn against(name: &str) -> Self {
        let catalog = Catalog::new(games_core::GAMES);
        let game = catalog.find("tien-len").unwrap();
        let picks = catalog.manifests[game.0].picks(Applies::NextGame, &Picks::default());
        let hand = catalog.umpire(game).deal.unwrap()(&HandTerms { seed: 1, players: 2, picks, carry: Some(0) });
        assert_matches!(hand.standing(), Standing::Turn { player: 0, .. });
        let mut room = Room { game: "tien-len".into(), ..mock_server::room(RoomState::Playing, true, true, 1) };
        room.players[1].name = name.into();
        let (view, deadline_ms) = (hand.view(Some(0)), SKEW_MS + u64::from(TURN_MS));
        let position = Position { seq: 1, view, turn: Some(0), turn_ms: TURN_MS, deadline_ms, ..Position::default() };
        let driver = Driver::new(catalog, &Setup::default(), MemoryStorage::default()).unwrap();
        let mut table = Self { driver, room, position };
        table.run(&format!("start online; server http://tohe.example/; press profile; type Na; invited {CODE}"));
        table.greet();
        table.tell(Tell::Preview(RoomCard {
            code: CODE.into(),
            game: "tien-len".into(),
            is_yours: true,
            ..RoomCard::default()
        }));
        table.seat();
        table.asked().into_iter().for_each(|(id, _)| table.answer(id, None));
        table
    }

    fn run(&mut self, script: &str) -> Report {
        steps(script).iter().for_each(|step| self.driver.step(step).unwrap());
        self.driver.report()
    }

    fn tell(&mut self, tell: Tell) {
        self.driver.step(&says(tell)).unwrap();
    }

    fn answer(&mut self, id: u32, error: Option<Code>) {
        self.tell(Tell::Answer(Answer { id, error: error.map(Into::into), refusal: Vec::new() }));
    }

    fn greet(&mut self) {
        self.run("socket opened");
        let server_ms = SKEW_MS + self.driver.now();
        self.tell(Tell::Welcome(Welcome { nickname: "Na".into(), server_ms, ..Welcome::default() }));
    }

    fn seat(&mut self) {
        self.tell(Tell::Room(self.room.clone()));
        self.tell(Tell::Position(self.position.clone()));
    }

    /// The requests since the last call that want an answer.
    fn asked(&mut self) -> Vec<(u32, Ask)> {
        sent_by(&mut self.driver).into_iter().filter(|it| it.id > 0).filter_map(|it| Some((it.id, it.ask?))).collect()
    }
}

#[test]
fn the_countdown_runs_from_the_servers_deadline_and_ends_300_ms_early_whatever_happens_to_the_link() {
    let mut table = Table::against("Lan");
    assert_eq!(table.run("wait 999").hud_value("seconds"), Some(20));
    assert_eq!(table.run("wait 1").hud_value("seconds"), Some(19));
    let lost = table.run("back; hide; socket closed; wait 10000; show");
    assert_eq!((lost.stage, lost.hud_value("seconds")), ("running", Some(9)));
    assert!(lost.text.iter().any(|text| text.contains("Đang nối lại")));
    table.greet();
    table.seat();
    assert_eq!(table.run("wait 8699").hud_value("seconds"), Some(1));
    assert_eq!(table.driver.app().deadline(), Some(u64::from(TURN_MS) - 300));
    assert_eq!(table.run("wait 1").hud_value("seconds"), Some(0));
}

#[test]
fn a_move_goes_out_once_and_again_only_after_the_seat_on_a_new_socket() {
    let mut table = Table::against("Lan");
    table.run("key g; key enter; key enter; key b");
    let [(_, made @ Ask::Act(_))] = &table.asked()[..] else { panic!("not one move") };
    let waiting = table.run("socket closed; wait 500");
    assert!(waiting.text.iter().any(|text| text == "Có mạng lại là gửi ngay"), "{:?}", waiting.text);
    table.greet();
    let [(_, Ask::Join(join)), (id, again)] = &table.asked()[..] else { panic!("not the seat, then the move") };
    assert_eq!((join.purpose(), again), (Purpose::Resume, made));

    table.answer(*id, Some(Code::StaleMove));
    assert_eq!(table.run("key enter").notice, Some(Code::StaleMove.words().vi));
    assert_eq!(table.asked().len(), 1, "the board takes moves again");
}

#[test]
fn a_seat_that_is_gone_after_a_reconnection_leads_to_the_lobby_with_the_reason() {
    let mut table = Table::against("Lan");
    table.run("socket closed; wait 500");
    table.greet();
    let (resume, _) = table.asked().remove(0);
    table.answer(resume, Some(Code::RoomNotFound));
    let after = table.run("expect lobby");
    assert_eq!((after.stage, after.notice), ("none", Some(Code::RoomNotFound.words().vi)));
}

#[test]
fn a_name_from_the_server_brings_no_escape_code() {
    let shown = Table::against("\u{1b}]0;x\u{7}Lan\u{9b}").run("expect playing").text.concat();
    assert!(shown.contains("]0;xLan") && !shown.contains(char::is_control), "{shown:?}");
}

#[test]
fn a_position_that_is_no_position_fails_the_stage_and_not_the_app() {
    let mut table = Table::against("Lan");
    table.tell(Tell::Position(Position { seq: 2, view: vec![0xff; 9], ..table.position.clone() }));
    table.run("expect failed");
    table.seat();
    table.tell(Tell::Position(Position { seq: 3, ..table.position.clone() }));
    assert_eq!(table.run("press retry; expect playing").targets.len(), 13);
}

#[test]
fn an_emote_is_picked_by_touch_or_by_key_and_one_from_the_table_shows_for_a_while() {
    let mut table = Table::against("Lan");
    table.run("press emotes");
    let scene = table.driver.view().play.unwrap().scene;
    let clap = scene.targets().find(|(target, _)| target.id == "emote:clap").unwrap().1.rect.center();
    let after = table.run(&format!("pointer down {0} {1}; pointer up {0} {1}; key e; key 1", clap.x, clap.y));
    assert!(!after.targets.iter().any(|id| id.starts_with("emote:")));
    let sent: Vec<_> = sent_by(&mut table.driver).into_iter().filter_map(|message| message.ask).collect();
    assert_eq!(sent, [Emote::Clap, Emote::Wave].map(|emote| Ask::React(emote.into())));

    table.tell(Tell::Reaction(Reaction { player: 1, emote: Emote::Wow.into() }));
    let shows = |report: Report| report.text.iter().any(|text| text == "😮");
    assert_eq!([shows(table.run("wait 2499")), shows(table.run("wait 1"))], [true, false]);
}
