//! Seeded random play, of the rules and through the stages.

use std::assert_matches;
use std::fmt::Debug;

use game_hello::{Hello, Hit};
use game_merge_block::{DropIn, MergeBlock};
use games_core::GAMES;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use tohe_kit::testing::{Bench, BoardInput, Command, Phase, Signal, Start, start, start_saved};
use tohe_kit::{Area, Grain, Key, Lang, Picks, Rect, Referee, Rules, Seat, Style, replay};

#[derive(Clone, Debug)]
enum Step {
    Wait(u64),
    Press(Index),
    Key(Key),
    Pointer(Phase, f32, f32),
    Restyle(Style),
}

fn style() -> impl Strategy<Value = Style> {
    let length = || prop_oneof![0..6u16, 0..120u16, 0..2000u16, Just(u16::MAX)];
    let (grain, lang) = (select(vec![Grain::Pixels, Grain::Cells]), select(Lang::ALL.to_vec()));
    (length(), length(), grain, lang, prop::bool::weighted(0.2)).prop_map(
        |(width, height, grain, lang, reduced_motion)| Style {
            lang,
            area: Area { width, height, grain },
            reduced_motion,
            looks: Picks::default(),
        },
    )
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let keys = vec![Key::Left, Key::Right, Key::Down, Key::Char('1'), Key::Char('5'), Key::Char('é')];
    let phases = vec![Phase::Down, Phase::Move, Phase::Up, Phase::Cancel];
    let step = prop_oneof![
        8 => (0..900u64).prop_map(Step::Wait),
        6 => any::<Index>().prop_map(Step::Press),
        2 => select(keys).prop_map(Step::Key),
        2 => (select(phases), -0.2..1.2f32, -0.2..1.2f32).prop_map(|(phase, x, y)| Step::Pointer(phase, x, y)),
        1 => style().prop_map(Step::Restyle),
    ];
    vec(step, 0..200)
}

fn take(bench: &mut Bench, step: &Step) {
    match step {
        Step::Wait(ms) => bench.wait(*ms),
        Step::Press(index) => {
            let ids: Vec<_> = bench.frame().scene.targets().map(|(target, _)| target.id.clone()).collect();
            bench.press(if ids.is_empty() { "none" } else { index.get::<String>(&ids) })
        }
        Step::Key(key) => bench.key(*key),
        Step::Pointer(phase, across, down) => bench.pointer(*phase, *across, *down),
        Step::Restyle(style) => bench.call(Command::Restyle(style.clone())),
    };
}

fn is_inside(rect: Rect, area: Area) -> bool {
    let fits =
        |at: f32, length: f32, room: u16| at >= 0.0 && length >= 0.0 && at + length <= f32::from(room) * 1.000_001;
    fits(rect.x, rect.width, area.width) && fits(rect.y, rect.height, area.height)
}

/// Tries every candidate in every position of one game, which is saved and restored at each move.
fn check_rules<R>(seed: u64, choices: &[(Index, u64)], candidates: impl Fn(&R) -> Vec<R::Move>)
where
    R: Rules + Clone + PartialEq + Debug,
    R::Move: PartialEq,
{
    let mut game = Referee::<R>::start(seed, &Picks::default());
    for (choice, pause) in choices {
        game.wait(*pause);
        for seat in [Seat::SOLO, Seat(1)] {
            let legal = game.rules().legal_moves(seat);
            for candidate in candidates(game.rules()) {
                let mut tried = game.clone();
                let accepted = tried.judge(seat, &candidate).is_ok();
                assert_eq!((accepted, tried != game), (legal.contains(&candidate), accepted));
            }
        }
        let legal = game.rules().legal_moves(Seat::SOLO);
        assert_eq!(legal.is_empty(), game.is_over());
        if game.is_over() {
            break;
        }
        assert_eq!(Referee::restore(&game.save()).as_ref(), Some(&game));
        assert!(game.judge(Seat::SOLO, choice.get(&legal)).is_ok());
    }
    let run = game.run(true).expect("a short log");
    assert_eq!(replay::<R>(seed, &Picks::default(), &run.moves), Ok(game.rules().score(Seat::SOLO)));
}

fn merge_block(start: Start) -> Bench {
    Bench::new(game_merge_block::stage(), start)
}

fn drop_in(bench: &mut Bench, column: u8) -> &mut Bench {
    bench.press(&format!("column:{column}")).wait(10_000)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn exactly_the_legal_moves_are_accepted_and_a_replay_gives_the_score(
        seed: u64,
        choices in vec((any::<Index>(), 0..400u64), 0..250),
    ) {
        check_rules::<MergeBlock>(seed, &choices, |_| (0..7).map(DropIn).collect());
        check_rules::<Hello>(seed, &choices, |game| {
            let score = game.view(Seat::SOLO).score;
            vec![Hit(score.wrapping_sub(1)), Hit(score), Hit(score + 1)]
        });
    }

    #[test]
    fn leaving_and_continuing_at_every_move_changes_nothing(seed: u64, columns in vec(1..=5u8, 1..120)) {
        let (mut straight, mut broken) = (merge_block(start(seed)), merge_block(start(seed)));
        for column in columns {
            drop_in(&mut straight, column);
            let saved = drop_in(&mut broken, column).call(Command::Leave).saves().pop().flatten();
            prop_assert_eq!(&saved, &straight.saves().pop().flatten());
            let Some(saved) = saved else { break };
            broken = merge_block(start_saved(saved));
            prop_assert_eq!(broken.score(), straight.score());
        }
    }

    #[test]
    fn every_node_is_inside_any_area_and_a_board_is_still_when_it_says_so(
        seed: u64,
        first_time: bool,
        style in style(),
        steps in steps(),
    ) {
        for game in GAMES {
            let mut bench = Bench::new((game.stage)(), Start { first_time, style: style.clone(), ..start(seed) });
            let mut style = &style;
            for step in &steps {
                take(&mut bench, step);
                if let Step::Restyle(new) = step {
                    style = new;
                }
                let scene = bench.frame().scene;
                prop_assert!(is_inside(scene.board, style.area), "{:?} in {:?}", scene.board, style.area);
                for node in scene.nodes {
                    prop_assert!(is_inside(node.rect, style.area) && (0.0..=1.0).contains(&node.opacity), "{node:?}");
                }
                let still_from = bench.reply.moving_until.max(bench.now);
                let last = bench.reply.wake_at.map_or(still_from + 60_000, |due| due - 1);
                prop_assert!(!style.reduced_motion || still_from == bench.now);
                for later in [still_from + 30, last].into_iter().filter(|later| (still_from..=last).contains(later)) {
                    prop_assert_eq!(bench.frame_at(later), bench.frame_at(still_from));
                }
            }
        }
    }

    #[test]
    fn a_game_is_the_same_whether_or_not_its_stage_is_woken_on_time(seed: u64, steps in steps()) {
        for game in GAMES {
            let [mut punctual, mut late] = [(); 2].map(|()| Bench::new((game.stage)(), start(seed)));
            for step in &steps {
                take(&mut punctual, step);
                late.now = punctual.now;
                take(late.call(Command::Wake), if let Step::Wait(_) = step { &Step::Wait(0) } else { step });
            }
            prop_assert_eq!((late.runs(), late.saves(), late.frame()), (punctual.runs(), punctual.saves(), punctual.frame()));
        }
    }

    #[test]
    fn no_bytes_as_a_save_or_a_log_cause_a_panic(
        noise in vec(any::<u8>(), 0..80),
        flips in vec((any::<Index>(), prop_oneof![0..12u8, any::<u8>()]), 1..3),
        steps in steps(),
    ) {
        let mut played = merge_block(start(3));
        (0..20).for_each(|turn| _ = drop_in(&mut played, turn % 5 + 1));
        let mut flipped = played.saves().pop().flatten().expect("a game in progress");
        flips.iter().for_each(|(index, byte)| *index.get_mut(&mut flipped) = *byte);
        for bytes in [noise, flipped] {
            _ = (replay::<Hello>(0, &Picks::default(), &bytes), replay::<MergeBlock>(0, &Picks::default(), &bytes));
            for game in GAMES {
                let mut bench = Bench::new((game.stage)(), start_saved(bytes.clone()));
                assert_matches!(bench.signals[0], Signal::SaveDamaged | Signal::Ready { continued: true });
                steps.iter().take(60).for_each(|step| take(&mut bench, step));
            }
        }
    }
}

#[test]
fn the_end_of_time_and_points_that_are_no_numbers_cause_no_panic() {
    for game in GAMES {
        let mut bench = Bench::new((game.stage)(), start(0));
        let nowhere = tohe_kit::Point { x: f32::NAN, y: f32::INFINITY };
        bench.wait(u64::MAX - 5).call(Command::NewGame(start(1).deal));
        bench.call(Command::Input(BoardInput::Pointer(Phase::Down, nowhere)));
        for _ in 0..2 {
            let word = game.resource.map(|resource| (resource.sample)(&bench.frame().scene, 0));
            bench.type_in(&word.unwrap_or_default());
            bench.press("dot").press("column:1").press("hint").key(Key::Enter).wait(u64::MAX);
        }
        assert!(bench.score() > 0 || bench.saves().iter().any(Option::is_some), "{}", game.crate_name);
    }
}
