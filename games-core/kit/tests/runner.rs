//! The runner, with a game unlike the real ones: it is timed, can be continued and scores without a move.

use std::assert_matches;

use serde::{Deserialize, Serialize};
use tohe_kit::testing::{Bench, Command, Deal, Phase, Saved, Signal, Start, start, start_saved};
use tohe_kit::*;

const TICK_MS: u64 = 1000;
const TICKS: u64 = 10;

/// Each tick scores 1 and each move what it says; a move of 0 is refused.
#[derive(Serialize, Deserialize)]
struct Ticker {
    ticks: u64,
    score: i64,
}

impl Rules for Ticker {
    type Move = i8;
    type View = ();
    type Report = ();
    type Refusal = ();

    fn start(_: &Picks, _: Rng) -> Self {
        Self { ticks: 0, score: 0 }
    }

    fn legal_moves(&self, _: Seat) -> Vec<i8> {
        (i8::MIN..=i8::MAX).filter(|&points| points != 0).collect()
    }

    fn apply(&mut self, _: Seat, points: &i8, _: u64) -> Result<(), ()> {
        self.score += i64::from(*points);
        if *points == 0 { Err(()) } else { Ok(()) }
    }

    fn view(&self, _: Seat) {}

    fn score(&self, _: Seat) -> i64 {
        self.score
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.ticks == TICKS).then_some(Outcome::TimeUp)
    }

    fn is_sound(&self) -> bool {
        self.ticks <= TICKS
    }

    fn deadline(&self) -> Option<u64> {
        Some((self.ticks + 1) * TICK_MS)
    }

    fn reach_deadline(&mut self) {
        (self.ticks, self.score) = (self.ticks + 1, self.score + 1);
    }
}

/// Draws what it has heard.
#[derive(Default)]
struct Diary(Vec<String>);

impl Board for Diary {
    type Rules = Ticker;

    fn input(&mut self, input: Input, _: &Sight<Ticker>, acts: &mut Acts<Ticker>) {
        match input {
            Input::Key(Key::Char(digit)) => acts.submit(digit as i8 - b'0' as i8),
            Input::Pointer(touch, target) => self.0.push(format!("{touch:?} {}", target.unwrap_or("-"))),
            _ => {}
        }
    }

    fn verdict(&mut self, verdict: Verdict<Ticker>, _: &Sight<Ticker>, _: &mut Acts<Ticker>) {
        self.0.push(format!("{verdict:?}"));
    }

    fn draw(&self, sight: &Sight<Ticker>) -> Frame {
        let board = sight.style.area.rect();
        let line = |text: &String| Node::new(board, Kind::Label { text: text.clone(), ink: Token::Ink.into() });
        let left = Node::new(Rect { width: board.width / 2.0, ..board }, Kind::Zone).pressable("left", "Left");
        Frame { scene: Scene { board, nodes: self.0.iter().map(line).chain([left]).collect() }, ..Frame::default() }
    }

    fn end_card(&self, _: &Sight<Ticker>) -> Card {
        Card { title: "End".into(), ..Card::default() }
    }
}

fn bench(start: Start) -> Bench {
    Bench::new(stage::<Diary>(), start)
}

/// Score 6, at 1,300 ms.
fn saved() -> Vec<u8> {
    let mut bench = bench(start(7));
    bench.wait(200).key(Key::Char('5')).wait(1100).call(Command::Leave);
    bench.saves().pop().flatten().expect("a game in progress")
}

fn new_game() -> Command {
    Command::NewGame(Deal { seed: 8, rules: Picks::default(), to_beat: 0 })
}

fn runs(bench: &Bench) -> Vec<(u64, i64, bool)> {
    bench.runs().iter().map(|run| (run.seed, run.score, run.closed)).collect()
}

#[test]
fn a_stage_called_out_of_order_faults() {
    let mut stage = stage::<Diary>();
    assert!(stage.draw(0).is_err() && stage.call(0, Command::Resume).is_err());
    assert_eq!(stage.call(0, Command::Start(start(0))).unwrap().signals, [Signal::Ready { continued: false }]);
    assert!(stage.call(0, Command::Start(start(0))).is_err());
    assert_eq!(stage.call(0, Command::Leave).unwrap().signals, [Signal::Progress(None)]);
    assert!(stage.draw(0).is_err() && stage.call(0, Command::Resume).is_err());
}

#[test]
fn the_board_hears_each_verdict_and_only_an_accepted_move_is_saved() {
    let mut bench = bench(start(7));
    bench.key(Key::Char('0'));
    assert_eq!(bench.signals, [Signal::Ready { continued: false }]);
    bench.key(Key::Char('3'));
    assert_eq!(bench.texts(), ["Err(())", "Ok(())"]);
    assert_matches!(bench.signals[1..], [Signal::Score(3), Signal::Run(_), Signal::Progress(Some(_))]);
}

#[test]
fn a_continued_game_keeps_its_score_clock_and_log() {
    let mut bench = bench(start_saved(saved()));
    assert_eq!(bench.signals, [Signal::Ready { continued: true }, Signal::Score(6)]);
    assert_eq!(bench.reply.wake_at, Some(700));
    bench.wait(50).key(Key::Char('2')).wait(20_000);
    assert_eq!(runs(&bench).pop(), Some((7, 17, true)));
    for run in bench.runs() {
        assert_eq!(replay::<Ticker>(run.seed, &Picks::default(), &run.moves), Ok(run.score));
    }
}

#[test]
fn the_end_comes_on_its_millisecond_and_closes_the_run_once() {
    let mut bench = bench(start(7));
    bench.key(Key::Char('1')).wait(9999);
    assert!(!bench.signals.contains(&Signal::Over) && bench.frame().card.is_none());
    bench.wait(1);
    assert_eq!((bench.saves().pop(), bench.reply.wake_at), (Some(None), None));
    assert!(bench.signals.contains(&Signal::Over) && bench.frame().card.is_some());
    assert_eq!(bench.frame().scene.targets().count(), 0);
    bench.key(Key::Char('1')).call(new_game());
    assert_eq!(runs(&bench).iter().filter(|run| run.2).collect::<Vec<_>>(), [&(7, 11, true)]);
    assert!(bench.frame().card.is_none() && bench.reply.wake_at == Some(11_000));
}

#[test]
fn a_stage_that_is_woken_late_says_the_same() {
    let (mut punctual, mut late) = (bench(start(7)), bench(start(7)));
    punctual.wait(15_000);
    late.now = 15_000;
    late.call(Command::Wake);
    assert_eq!((&late.signals, late.frame()), (&punctual.signals, punctual.frame()));
}

#[test]
fn giving_up_closes_the_run_of_a_game_that_had_moves() {
    let mut fresh = bench(Start { fresh: true, ..start_saved(saved()) });
    assert_eq!((runs(&fresh), fresh.score()), (vec![(7, 6, true)], 0));
    assert_eq!(fresh.signals.last(), Some(&Signal::Ready { continued: false }));
    fresh.signals.clear();
    assert_eq!(runs(fresh.wait(1000).call(new_game())), [], "points without a move open no run");
    fresh.key(Key::Char('4')).call(new_game());
    assert_eq!((runs(&fresh), fresh.saves().pop()), (vec![(8, 4, false), (8, 4, true)], Some(None)));
}

#[test]
fn a_record_is_strictly_above_the_best_held_when_the_game_began() {
    for (to_beat, record) in [(15, false), (14, true)] {
        let mut bench =
            bench(Start { saved: Some(Saved { version: SAVE_VERSION, bytes: saved(), to_beat }), ..start(0) });
        bench.wait(9500);
        let confetti = bench.frame().scene.nodes.iter().any(|node| matches!(node.kind, Kind::Particle(_)));
        assert_eq!((bench.score(), confetti), (15, record));
        assert_eq!(bench.tones(), if record { &sounds::FANFARE[..] } else { &sounds::THUD });
    }
}

#[test]
fn bytes_that_are_not_exactly_one_sound_game_are_reported() {
    let good = saved();
    let with_ticks = |ticks: u8| [&[ticks], &good[1..]].concat();
    // Trailing bytes, an unsound position, an ended game, a deadline in the past, and every truncation.
    let damaged = [[&good[..], &[0]].concat(), with_ticks(11), with_ticks(10), with_ticks(0)];
    let mut starts: Vec<_> =
        damaged.into_iter().chain((0..good.len()).map(|end| good[..end].to_vec())).map(start_saved).collect();
    starts.push(Start { saved: Some(Saved { version: 0, bytes: good, to_beat: 0 }), ..start(0) });
    starts.push(Start { fresh: true, ..start_saved(vec![0xff]) });
    // A log that is further behind than the clock has run, and one above the cap.
    for (unlogged_ms, log) in [(501u64, vec![0u8; 3]), (0, vec![0; LOG_CAP + 1])] {
        let game = (Ticker { ticks: 0, score: 0 }, 7u64, 500u64, unlogged_ms, Some(log));
        starts.push(start_saved(postcard::to_vec(&game).unwrap()));
    }
    for start in starts {
        assert_eq!(
            bench(start.clone()).signals,
            [Signal::SaveDamaged, Signal::Ready { continued: false }],
            "{start:?}"
        );
    }
}

#[test]
fn past_the_cap_the_game_goes_on_and_no_run_is_sent() {
    let mut referee = Referee::<Ticker>::start(7, &Picks::default());
    let fitting = LOG_CAP / 3;
    (0..fitting).for_each(|_| referee.judge(Seat::SOLO, &1).unwrap());
    let mut bench = bench(start_saved(referee.save()));
    assert_eq!(replay::<Ticker>(7, &Picks::default(), &referee.run(false).unwrap().moves), Ok(fitting as i64));
    bench.key(Key::Char('1'));
    assert!(bench.saves().pop().flatten().is_some_and(|bytes| bytes.len() < 20));
    bench.wait(10_000);
    assert_eq!((runs(&bench), bench.score()), (vec![], fitting as i64 + 11));
}

#[test]
fn a_log_that_proves_nothing_says_where() {
    let check = |moves: &[u8]| replay::<Ticker>(0, &Picks::default(), moves);
    assert_eq!(check(&[0, 0, 5, 0, 0, 0]), Err(BadLog::Refused(3)));
    assert_eq!(check(&[0, 0, 5, 0]), Err(BadLog::Unreadable(3)));
    assert_eq!(check(&[1; LOG_CAP + 2]), Err(BadLog::TooLong));
    // These rules never look at their own outcome, and still take no move after it.
    assert_eq!(check(&[1, 0x90, 0x4e, 0, 0, 5]), Err(BadLog::Refused(3)));
}

#[test]
fn pointers_are_hit_tested_and_a_press_is_a_down_and_an_up() {
    let mut bench = bench(start(0));
    bench.pointer(Phase::Up, 0.2, 0.5).pointer(Phase::Move, 0.2, 0.5).pointer(Phase::Down, 0.2, 0.5);
    bench.pointer(Phase::Move, 0.8, 0.5).pointer(Phase::Up, 0.8, 0.5).press("left").press("nothing");
    assert_eq!(bench.texts(), ["Hover left", "Down left", "Drag -", "Up -", "Down left", "Up left"]);
}

#[test]
fn a_pause_cancels_a_held_pointer_and_takes_no_input() {
    let mut bench = bench(start(0));
    bench.pointer(Phase::Down, 0.2, 0.5).call(Command::Pause).key(Key::Char('1')).pointer(Phase::Down, 0.2, 0.5);
    bench.call(Command::Resume).pointer(Phase::Up, 0.2, 0.5);
    assert_eq!(bench.texts(), ["Down left", "Cancel -"]);
}
