//! The game as a player meets it: through the real app, by scripts.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use game_tien_len::TienLen;
use game_tien_len::bots::Level;
use game_tien_len::rules::{Card, HouseRules, Table};
use shell_core::catalog::Catalog;
use shell_core::game;
use shell_core::script::{Driver, Report, Setup, parse_line};
use shell_core::store::MemoryStorage;
use tohe_kit::{Kind, Referee, Rules, Seat};

struct Player(Driver<MemoryStorage>);

/// The first seed whose deal suits a test.
fn seed_where(suits: impl Fn(&Table) -> bool) -> u64 {
    (0..100_000).find(|&seed| suits(&Table::new(seed, 4, HouseRules::default()))).unwrap()
}

fn leading_seed() -> u64 {
    seed_where(|table| table.hand().board().turn() == Some(0))
}

impl Player {
    fn at_title(seed: u64) -> Self {
        let setup = Setup { game: Some("tien-len".into()), seed, ..Setup::default() };
        Self(Driver::new(Catalog::new(&[game!(game_tien_len)]), &setup, MemoryStorage::default()).unwrap())
    }

    /// Past the practice hand: the how-to was seen on an earlier visit.
    fn seated(seed: u64, settings: &str) -> Self {
        let mut player = Self::at_title(seed);
        player
            .run(r#"stored game.tien-len {"version":1,"revision":1,"best":0,"howToSeen":true,"picks":[],"game":null}"#);
        player.run(&format!("restart; press settings; {settings}; back; press play"));
        player
    }

    fn run(&mut self, steps: &str) -> Report {
        steps.split(';').filter_map(|line| parse_line(line).unwrap()).for_each(|step| self.0.step(&step).unwrap());
        self.0.report()
    }

    fn says(&mut self, words: &str) -> bool {
        self.run("").text.iter().any(|text| text.contains(words))
    }

    fn picked(&mut self) -> Vec<String> {
        let scene = self.0.view().play.unwrap().scene;
        scene.targets().filter(|(it, _)| it.label.ends_with("đã chọn")).map(|(it, _)| it.id.clone()).collect()
    }

    fn game(&self) -> TienLen {
        let saved = &self.0.app().save().unwrap().game.as_ref().unwrap().stage;
        Referee::<TienLen>::restore(&saved[..saved.len() - 1]).unwrap().rules().clone()
    }

    /// Follows the hints until `done`.
    fn play_until(&mut self, done: impl Fn(&mut Self) -> bool) {
        for _ in 0..2000 {
            self.run("wait 300");
            if done(self) {
                return;
            }
            self.run("key g");
            let key = if self.picked().is_empty() { "key b" } else { "key enter" };
            self.run(key);
        }
        panic!("it never happened");
    }

    fn finish_hand(&mut self) {
        self.play_until(|player| player.run("").screen == "game-card");
    }
}

#[test]
fn a_hand_ends_in_a_card_with_every_payment_and_the_next_is_dealt() {
    let mut player = Player::seated(3, "");
    player.finish_hand();
    let (report, outcome) = (player.run(""), player.game().table.hand().outcome().unwrap());
    assert_eq!(report.controls, ["menu", "next-hand"]);
    assert_eq!(report.text.concat().matches('→').count(), outcome.payments.len());
    assert_eq!(report.hud_value("score"), Some(outcome.points[0].into()));
    assert_eq!(player.run("restart; press play").screen, "game-card");
    let next = player.run("press next-hand");
    assert_eq!((next.screen, next.hud_value("hand"), next.targets.len()), ("playing", Some(2), 13));
    assert_eq!((next.hud_value("score"), next.hud_value("best")), (report.hud_value("score"), None));
}

#[test]
fn the_first_lead_names_the_real_lowest_card_and_a_refusal_says_why() {
    let lowest = |table: &Table| table.hand().held(0).lowest().filter(|_| table.hand().board().turn() == Some(0));
    let four_of_clubs = Card::try_from(5).ok();
    let seed = (0..).find(|&seed| lowest(&Table::new(seed, 2, HouseRules::default())) == four_of_clubs).unwrap();
    let mut player = Player::seated(seed, "press choice:players:2");
    assert!(player.says("Bạn đi trước, phải có 4♣"));
    let highest = player.run("").targets.pop().unwrap();
    assert_eq!(player.run(&format!("press {highest}; press play-cards")).targets.len(), 13);
    assert!(player.says("Lượt đầu phải có 4♣"));
    player.run("press pass");
    assert!(player.says("phải đánh bài"));
}

#[test]
fn rules_and_seats_apply_from_the_next_hand_and_the_deck_at_once() {
    let mut player = Player::seated(3, "");
    player.play_until(|player| player.0.app().save().unwrap().game.is_some());
    player.run("back; press main-menu; press settings");
    assert!(player.says("áp dụng từ ván sau"));
    player.run("press choice:thoi:off; press choice:players:3; press choice:level:easy; back; press play");
    let terms = |game: TienLen| {
        let view = game.view(Seat::SOLO);
        (view.hand.board().rules().thoi, view.hand.board().players(), view.level)
    };
    let inks = |player: &mut Player| {
        let nodes = player.0.view().play.unwrap().scene.nodes.into_iter();
        let mut inks: Vec<_> =
            nodes.filter_map(|it| if let Kind::Card(face) = it.kind { Some(face.ink.0) } else { None }).collect();
        inks.sort();
        inks.dedup();
        inks.len()
    };
    let before = inks(&mut player);
    player.run("back; press row:deck; press choice:deck:four-colors");
    assert!(inks(&mut player) > before);
    player.run("back; back");
    player.finish_hand();
    assert_eq!(terms(player.game()), (true, 4, Level::Normal));
    let next = player.run("press next-hand");
    assert_eq!(terms(player.game()), (false, 3, Level::Easy));
    assert_eq!((next.hud_value("hand"), next.hud_value("score")), (Some(1), Some(0)), "another count is a new table");
}

#[test]
fn a_table_continues_mid_hand_with_its_sorting_and_goes_on_as_it_would_have() {
    let [mut steady, mut restarted] = [(); 2].map(|()| Player::seated(leading_seed(), "press choice:level:hard"));
    let by_rank = steady.run("").targets;
    assert_ne!(steady.run("press sort").targets, by_rank);
    restarted.run("press sort");
    for player in [&mut steady, &mut restarted] {
        player.run("press hint; press play-cards; wait 500");
    }
    assert_eq!(restarted.run("restart; press play").targets, steady.run("").targets);
    steady.finish_hand();
    restarted.finish_hand();
    assert_eq!(restarted.game(), steady.game());
}

#[test]
fn bots_pause_before_they_move_and_wait_under_the_panel() {
    let mut player = Player::seated(leading_seed(), "press choice:level:hard");
    let moves = |player: &Player| player.game().view(Seat::SOLO).hand.history().len();
    player.run("press hint; press play-cards; wait 599; back; wait 60000");
    assert_eq!(moves(&player), 1);
    player.run("back; wait 701");
    assert_eq!(moves(&player), 2);
}

#[test]
fn a_first_tap_against_several_cards_picks_the_smallest_answer() {
    let answer = |player: &Player| {
        let view = player.0.app().save().unwrap().game.is_some().then(|| player.game().view(Seat::SOLO).hand)?;
        view.board().top().filter(|top| top.combo.cards().len() > 1)?;
        view.held().iter().enumerate().find_map(|(index, card)| Some((index, view.smallest_answer_with(card)?)))
    };
    let mut player = Player::seated(3, "");
    player.play_until(|player| answer(player).is_some());
    let (index, combo) = answer(&player).unwrap();
    let card = player.run("key down").targets[index].clone();
    player.run(&format!("press {card}"));
    assert_eq!(player.picked().len(), combo.cards().len());
}

#[test]
fn sliding_picks_each_card_and_a_ranks_key_takes_them_one_by_one() {
    let seed = seed_where(|table| {
        table.hand().board().turn() == Some(0)
            && table.hand().held(0).iter().filter(|card| card.rank() == 7).count() == 2
    });
    let mut player = Player::seated(seed, "");
    let (ids, scene) = (player.run("").targets, player.0.view().play.unwrap().scene);
    for (phase, id) in ["down", "move", "move", "up"].into_iter().zip([&ids[0], &ids[1], &ids[2], &ids[2]]) {
        let at = scene.find(id).unwrap().rect.at(0.3, 0.3);
        player.run(&format!("pointer {phase} {} {}", at.x, at.y));
    }
    assert_eq!(player.picked(), ids[..3]);
    player.run("key down");
    for count in [1, 2, 0] {
        player.run("key 0");
        assert_eq!(player.picked().iter().filter(|id| id.starts_with("card:10")).count(), count);
    }
}

#[test]
fn only_the_first_hand_picks_and_explains_the_best_move() {
    let mut player = Player::at_title(leading_seed());
    player.run("press play; press play");
    assert!(player.picked().contains(&"card:3s".into()) && player.says("có lá nhỏ nhất"));
    player.finish_hand();
    player.run("press next-hand; wait 20000");
    assert_eq!(player.picked(), [""; 0]);
}

#[test]
fn an_instant_win_shows_its_kind_and_then_the_results() {
    let mut player = Player::seated(seed_where(|table| table.hand().board().instant_win().is_some()), "");
    assert_eq!(player.run("wait 1000").screen, "playing");
    assert!(player.says("Tới trắng!"));
    assert_eq!(player.run("wait 2000").screen, "game-card");
    assert!(player.says("(tới trắng)") && player.run("").hud_value("score") != Some(0));
    let score = player.run("").hud_value("score");
    let continued = player.run("restart; expect title; press new-game; back; press play");
    assert_eq!(continued.hud_value("score"), score);
}
