use tohe_kit::testing::{Bench, BoardInput, Command, Phase, Signal, start};
use tohe_kit::{Area, Grain, Key, Kind, Point, Rect, StatLook, sounds};

fn round() -> Bench {
    Bench::new(game_hello::stage(), start(1))
}

fn dot(bench: &Bench) -> Rect {
    bench.frame().scene.find("dot").expect("a dot").rect
}

fn digit(bench: &Bench) -> Option<char> {
    bench.frame().scene.find("dot")?.text()?.chars().next()
}

fn right_key(bench: &Bench) -> Key {
    Key::Char(digit(bench).expect("a digit"))
}

fn wrong_key(bench: &Bench) -> Key {
    Key::Char(if digit(bench) == Some('1') { '2' } else { '1' })
}

fn pointer(bench: &mut Bench, phase: Phase, point: Point) {
    bench.call(Command::Input(BoardInput::Pointer(phase, point)));
}

fn clock(bench: &Bench) -> (i64, bool) {
    let stat = bench.frame().stats.remove(0);
    assert_eq!(stat.id, "seconds");
    (stat.value, matches!(stat.look, StatLook::Number { warning: true, .. }))
}

#[test]
fn the_field_is_a_centred_square_and_the_bar_above_it_shortens() {
    let scene = round().wait(5000).frame().scene;
    assert_eq!((scene.board.width, scene.board.height), (390.0 * 0.94, 390.0 * 0.94));
    assert_eq!(scene.board.center(), Area::PHONE.rect().center());
    let bar = scene.nodes.iter().find(|node| matches!(node.kind, Kind::Bar { fraction: 0.75, .. })).unwrap();
    assert!(bar.rect.y + bar.rect.height < scene.board.y);
}

#[test]
fn the_press_hits_and_the_release_does_not() {
    let mut bench = round();
    let first = dot(&bench);
    pointer(&mut bench, Phase::Down, first.center());
    let second = dot(&bench);
    assert!(bench.score() == 1 && second.width < first.width);
    pointer(&mut bench, Phase::Move, second.center());
    pointer(&mut bench, Phase::Up, second.center());
    assert_eq!(bench.score(), 1);
}

#[test]
fn a_miss_does_nothing_and_the_dot_stays() {
    let mut bench = round();
    let before = dot(&bench);
    pointer(&mut bench, Phase::Down, before.at(0.05, 0.05));
    assert_eq!(dot(bench.wait(19_000)), before);
    assert_eq!(bench.signals, [Signal::Ready { continued: false }]);
}

#[test]
fn seconds_round_up_and_warn_from_five() {
    for (passed, shown) in
        [(0, (20, false)), (14_999, (6, false)), (15_000, (5, true)), (15_800, (5, true)), (30_000, (0, true))]
    {
        assert_eq!(clock(round().wait(passed)), shown, "after {passed} ms");
    }
}

#[test]
fn time_that_runs_backwards_counts_as_none() {
    let mut bench = round();
    bench.wait(3000).now = 1000;
    assert_eq!(clock(bench.call(Command::Wake)), (17, false));
}

#[test]
fn at_twenty_seconds_the_dot_vanishes_and_the_score_is_sent() {
    let mut bench = round();
    bench.wait(19_999).press("dot");
    assert!(bench.runs().is_empty());
    bench.now += 1;
    bench.press("dot");
    assert!(!bench.frame().scene.nodes.iter().any(|node| matches!(node.kind, Kind::Disc(_))));
    assert_eq!(bench.frame().card.map(|card| card.picture + &card.title).as_deref(), Some("🟠Hết giờ!"));
    assert_eq!(bench.runs().iter().map(|run| (run.score, run.closed)).collect::<Vec<_>>(), [(1, true)]);
}

#[test]
fn matching_the_best_is_no_record() {
    for (hits, ending) in [(17, &sounds::THUD[..]), (18, &sounds::FANFARE)] {
        let mut start = start(1);
        start.deal.to_beat = 17;
        let mut bench = Bench::new(game_hello::stage(), start);
        (0..hits).for_each(|_| _ = bench.press("dot"));
        bench.signals.clear();
        assert_eq!(bench.wait(20_000).tones(), ending);
    }
}

#[test]
fn a_round_left_early_is_dropped() {
    let mut bench = round();
    bench.press("dot").call(Command::NewGame(start(2).deal)).press("dot").call(Command::Leave);
    assert!(bench.runs().is_empty() && bench.saves().is_empty());
}

#[test]
fn the_pop_rises_with_the_score_up_to_twenty() {
    let mut bench = round();
    let mut pitch = || {
        bench.signals.clear();
        bench.press("dot").tones()[0].from_hz
    };
    let pitches: Vec<_> = (0..22).map(|_| pitch()).collect();
    assert!(pitches[..20].is_sorted_by(|low, high| low < high));
    assert_eq!(pitches[19..], [pitches[19]; 3]);
}

#[test]
fn the_first_key_only_reveals_the_digit() {
    let hidden = right_key(round().key(Key::Left));
    for first in [hidden, Key::Char('0'), Key::Space] {
        let mut bench = round();
        assert_eq!(digit(&bench), None);
        assert_eq!(bench.key(first).score(), 0);
        assert_eq!(bench.key(hidden).score(), 1);
        assert!(digit(bench.call(Command::NewGame(start(2).deal))).is_some());
    }
}

#[test]
fn a_wrong_digit_visibly_blocks_keys_for_400_ms() {
    let mut bench = round();
    let (right, wrong) = (right_key(bench.key(Key::Enter)), wrong_key(&bench));
    bench.key(wrong);
    assert_eq!((bench.reply.wake_at, bench.texts().len()), (Some(400), 2));
    assert_eq!(bench.wait(300).key(wrong).wait(99).key(right).score(), 0);
    assert_eq!(bench.wait(1).texts().len(), 1);
    assert_eq!(bench.key(Key::Char('x')).key(right).score(), 1);
    let wrong = wrong_key(&bench);
    assert_eq!(bench.key(wrong).press("dot").score(), 2, "the pointer is never blocked");
}

#[test]
fn in_a_terminal_every_cell_that_the_dot_touches_hits_it() {
    for (width, height) in [(40, 36), (80, 42), (200, 110)] {
        let mut start = start(4);
        start.style.area = Area { width, height, grain: Grain::Cells };
        let mut bench = Bench::new(game_hello::stage(), start);
        for hits in 1..400 {
            let disc = dot(&bench);
            let (size, middle) = (disc.width as i64, disc.center());
            assert!(size >= 5 && disc.x.fract() == 0.0 && disc.y.fract() == 0.0);
            let pixel = |index: i64| (disc.x + (index % size) as f32 + 0.5, disc.y + (index / size) as f32 + 0.5);
            let drawn = |(x, y): &(f32, f32)| (x - middle.x).hypot(y - middle.y) <= disc.width / 2.0;
            let (x, y) = (0..size * size).map(pixel).filter(drawn).cycle().nth(hits as usize).unwrap();
            pointer(&mut bench, Phase::Down, Point { x, y: (y / 2.0).floor() * 2.0 + 1.0 });
            assert_eq!(bench.score(), hits);
        }
    }
}
