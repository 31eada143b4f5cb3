//! A challenge, from one player's end card to a friend's game.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use shell_core::app::{Effect, Outlet};
use shell_core::challenge::Challenge;
use shell_core::script::{Driver, Setup, parse_line};
use shell_core::store::MemoryStorage;

struct Player(Driver<MemoryStorage>);

impl Player {
    fn new(seed: u64) -> Self {
        let setup = Setup { seed, outlet: Outlet::Clipboard, ..Setup::default() };
        Self(Driver::new(games_core::catalog(), &setup, MemoryStorage::default()).unwrap())
    }

    #[track_caller]
    fn does(&mut self, script: &str) -> &mut Self {
        script.split(';').for_each(|line| self.0.step(&parse_line(line).unwrap().unwrap()).unwrap());
        self
    }

    fn sees(&mut self, words: &str) -> bool {
        self.0.view().texts().iter().any(|text| text.contains(words))
    }

    /// Drops blocks in one column after another, up to the end card.
    fn finishes(&mut self) -> i64 {
        for turn in 0..2000 {
            self.does(&format!("stray column:{};wait 3000", turn % 5 + 1));
            if self.0.report().screen == "end-card" {
                return self.0.app().score().unwrap();
            }
        }
        panic!("the game never ended")
    }

    fn shares(&mut self) -> Option<String> {
        self.0.overhear();
        let (effects, _) = self.does("press challenge").0.overhear();
        effects
            .into_iter()
            .find_map(|it| if let Effect::Share { text, link } = it { Some(text + " " + &link) } else { None })
    }
}

const START: &str = "press game:merge-block;press play;press play";

fn code(seed: u64, score: i64) -> String {
    Challenge { seed, score }.code("merge-block")
}

#[test]
fn a_friend_gets_the_same_game_and_the_score_to_beat() {
    let mut one = Player::new(5);
    // The seed must outlive the process that dealt it, and be the second game's.
    one.does(START).does("back;press new-game;press confirm;press column:1;wait 3000;restart");
    let score = one.does("press game:merge-block;press play").finishes();
    let message = one.shares().unwrap();
    assert!(one.sees(message.rsplit(' ').next().unwrap()), "{message}");

    let mut friend = Player::new(99);
    friend.does(&format!("challenge {message};expect title"));
    assert!(friend.sees("Nhận thách đấu") && friend.sees("Cần vượt"));
    friend.does("press play;press play;press column:1;wait 3000");
    assert_eq!(friend.0.report().hud_value("best"), Some(score));
    assert_eq!(friend.finishes(), score);
    assert!(!friend.sees("thắng thách đấu"), "a tie is no win");
    assert_eq!(friend.does("press again;press column:1;wait 3000").finishes(), score, "it can be tried again");
}

#[test]
fn once_it_is_beaten_games_are_dealt_as_ever() {
    let mut friend = Player::new(99);
    friend.does(&format!("challenge {};press play;press play", code(5, 1))).finishes();
    assert!(friend.sees("Bạn thắng thách đấu!") && friend.sees("merge-block-5-"));
    friend.does("press again").finishes();
    assert!(!friend.sees("Cần vượt") && !friend.sees("merge-block-5-") && friend.sees("merge-block-"));
}

#[test]
fn a_game_in_progress_is_given_up_only_after_a_question() {
    let mut friend = Player::new(99);
    friend.does(START).does("press column:1;wait 3000;restart");
    let stored = friend.0.stored().0.clone();
    friend.does(&format!("challenge {};press new-game;expect confirm;press cancel", code(5, 100)));
    assert_eq!(friend.0.stored().0, stored);
    friend.does("press play;expect playing");
    assert!(friend.0.app().save().unwrap().game.is_some() && !friend.sees("Cần vượt"));
    friend.does("back;press main-menu;press new-game;press confirm;expect playing");
    assert!(friend.0.app().save().unwrap().game.is_none() && friend.sees("Cần vượt"));
}

#[test]
fn it_ends_with_the_visit_and_the_last_taps_do_not_share() {
    let mut friend = Player::new(99);
    friend.does(&format!("challenge {};back;press game:merge-block", code(5, 100)));
    assert!(!friend.sees("Cần vượt"));
    friend.does("back;press game:hello;press play;press play;press dot;wait 20000;expect end-card");
    assert_eq!(friend.shares(), None);
    assert!(friend.does("wait 400").shares().is_some_and(|message| message.contains("hello-")));
}

#[test]
fn a_code_is_found_as_people_pass_it_on_and_a_wrong_one_is_refused() {
    let (games, challenge) = (games_core::catalog().manifests, Challenge { seed: u64::MAX, score: 1240 });
    let code = challenge.code("merge-block");
    let link = format!("Chơi đi! https://example.org/play/merge-block/?zarsrc=30&challenge={code}&fbclid=a-1-2-3.");
    for text in [link, code.to_uppercase(), format!("“{code}”\r\n")] {
        assert_eq!(
            Challenge::find(&text, games).map(|(game, it)| (games[game.0].id, it)),
            Some(("merge-block", challenge))
        );
    }
    for at in 0..code.len() {
        let mistyped = [&code[..at], if &code[at..=at] == "1" { "2" } else { "1" }, &code[at + 1..]].concat();
        assert_eq!([&mistyped, &code[..at]].map(|text| Challenge::find(text, games)), [None, None], "{mistyped}");
    }
    assert_eq!(Challenge::find(&challenge.code("tien-len"), games), None, "it keeps no score");
    assert!(Player::new(1).does("challenge merge-block-1-2;expect catalog").sees("bị sai"));
}
