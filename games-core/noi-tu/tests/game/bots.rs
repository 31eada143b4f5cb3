use game_noi_tu::NoiTu;
use game_noi_tu::bots::{Level, WARM_UP, choose};
use game_noi_tu::view::{Move, View};
use tohe_kit::{Picks, Rng, Rules, Seat, TableRules};

use crate::{game_of, make};

fn choices(level: Level, game: &NoiTu) -> Vec<Move> {
    (0..200).map(|luck| choose(level, &View { luck, ..game.view(Seat(0)) })).collect()
}

fn has_a_word(game: &NoiTu) -> bool {
    game.legal_moves(game.turn().unwrap()).iter().any(|it| matches!(it, Move::Word(_)))
}

/// On the everyday list. `watch` sees each position with the move that is made in it.
fn play(levels: [Level; 2], seed: u64, mut watch: impl FnMut(&NoiTu, &Move)) -> Seat {
    let mut game = NoiTu::start(&Picks::default(), Rng::new(seed));
    while let Some(seat) = game.turn() {
        let chosen = choose(levels[usize::from(seat.0)], &game.view(seat));
        watch(&game, &chosen);
        make(&mut game, chosen).unwrap();
    }
    game.public_view().chain.next_seat()
}

#[test]
fn no_bot_plays_a_dead_end_early_if_it_has_a_choice() {
    let leaves_a_word = |game: &NoiTu, chosen: &Move| {
        let mut game = game.clone();
        matches!(chosen, Move::Word(_)) && make(&mut game, chosen.clone()).is_ok() && has_a_word(&game)
    };
    let mut tempted = 0;
    for (seed, level) in (0..90).zip(Level::ALL.into_iter().cycle()) {
        play([level; 2], seed, |game, chosen| {
            let words = || game.legal_moves(game.turn().unwrap()).into_iter().filter(|it| matches!(it, Move::Word(_)));
            if game.public_view().chain.len() < WARM_UP && words().any(|it| leaves_a_word(game, &it)) {
                assert!(leaves_a_word(game, chosen), "{level:?} played {chosen:?} in {game:?}");
                tempted += usize::from(words().any(|it| !leaves_a_word(game, &it)));
            }
        });
    }
    assert!(tempted > 100, "{tempted}");
}

#[test]
fn no_bot_plays_a_crude_word_even_as_its_last() {
    for level in Level::ALL {
        let with_a_choice = choices(level, &game_of("chú chó,chó chết,chó đẻ,chó đốm,đẻ trứng,chết đứng"));
        assert!(with_a_choice.iter().all(|it| *it == Move::Word("chó đốm".into())), "{level:?}");
        assert!(choices(level, &game_of("chú chó,chó chết")).iter().all(|it| *it == Move::Stuck), "{level:?}");
    }
}

#[test]
fn each_level_beats_the_one_below() {
    for [weaker, stronger] in [[Level::Easy, Level::Normal], [Level::Normal, Level::Hard]] {
        let wins = |seed: &u64| match seed % 2 {
            0 => play([weaker, stronger], *seed, |_, _| {}) == Seat(0),
            _ => play([stronger, weaker], *seed, |_, _| {}) == Seat(1),
        };
        let won = (0..200).filter(wins).count();
        assert!(won >= 120, "{stronger:?} won {won} of 200");
    }
}
