//! A small game with a hidden hand for each of two seats, which can be built with one flaw or none.

use std::cell::Cell;

use serde::{Deserialize, Serialize};
use shell_core::catalog::Game;
use shell_core::stage::{Command, Fault, Reply};
use tohe_kit::*;

pub type Flaw = u8;
pub const NONE: Flaw = 0;
pub const PANICS_ON_THE_THIRD_MOVE: Flaw = 1;
pub const DEALS_FROM_A_GLOBAL: Flaw = 2;
pub const FORGETS_ITS_BONUS: Flaw = 3;
pub const CHARGES_FOR_A_REFUSAL: Flaw = 4;
pub const ACCEPTS_ANY_SEAT: Flaw = 5;
pub const SHOWS_THE_OTHER_HAND: Flaw = 6;
pub const SHOWS_THE_NEXT_DRAW: Flaw = 7;
pub const MOVES_WITH_EACH_FRAME: Flaw = 8;
pub const HAS_A_NAMELESS_CARD: Flaw = 9;
pub const HAS_NO_KEY_FOR_A_CARD: Flaw = 10;
pub const COVERS_A_CARD: Flaw = 11;
pub const SPEAKS_ONLY_VIETNAMESE: Flaw = 12;
pub const NEEDS_A_WIDE_AREA: Flaw = 13;
pub const HAS_PALE_HUES: Flaw = 14;
pub const TRUSTS_ITS_SAVE: Flaw = 15;

const CARD_IDS: [&str; 2] = ["card:1", "card:2"];
const FACES: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

thread_local!(static GLOBAL: Cell<u32> = const { Cell::new(0) });

/// A seat plays either of its two cards for its value, and draws another. There are twelve moves in all.
#[derive(Serialize, Deserialize)]
pub struct Duel<const FLAW: Flaw> {
    hands: [[u8; 2]; 2],
    scores: [u16; 2],
    moves: u8,
    rng: Rng,
    #[serde(skip)]
    bonus: u16,
}

impl<const FLAW: Flaw> Duel<FLAW> {
    fn draw(rng: &mut Rng) -> u8 {
        let shift = if FLAW == DEALS_FROM_A_GLOBAL { GLOBAL.replace(GLOBAL.get() + 1) } else { 0 };
        ((rng.below(9) + shift) % 9) as u8
    }

    pub fn disguise(&mut self, seat: Seat, rng: &mut Rng) {
        self.hands[usize::from(seat == Seat::SOLO)] = [rng.below(9) as u8; 2];
    }
}

impl<const FLAW: Flaw> Rules for Duel<FLAW> {
    type Move = u8;
    /// The hand, and whatever leaks.
    type View = ([u8; 2], u8);
    type Report = ();
    type Refusal = ();

    fn start(_: &Picks, mut rng: Rng) -> Self {
        let hands = [[(); 2]; 2].map(|hand| hand.map(|()| Self::draw(&mut rng)));
        Self { hands, scores: [0; 2], moves: 0, rng, bonus: 0 }
    }

    fn legal_moves(&self, seat: Seat) -> Vec<u8> {
        if seat.0 < 2 && self.outcome().is_none() { vec![0, 1] } else { Vec::new() }
    }

    fn apply(&mut self, seat: Seat, card: &u8, _: u64) -> Result<(), ()> {
        let seat = if FLAW == ACCEPTS_ANY_SEAT { Seat(seat.0 % 2) } else { seat };
        if !self.legal_moves(seat).contains(card) {
            self.scores[1] += u16::from(FLAW == CHARGES_FOR_A_REFUSAL);
            return Err(());
        }
        assert!(FLAW != PANICS_ON_THE_THIRD_MOVE || self.moves < 2, "the third move");
        let (seat, drawn) = (usize::from(seat.0), Self::draw(&mut self.rng));
        let played = std::mem::replace(&mut self.hands[seat][usize::from(*card)], drawn);
        self.scores[seat] += u16::from(played) + 1 + self.bonus;
        self.bonus += u16::from(FLAW == FORGETS_ITS_BONUS);
        self.moves += 1;
        Ok(())
    }

    fn view(&self, seat: Seat) -> Self::View {
        let leak = match FLAW {
            SHOWS_THE_OTHER_HAND => self.hands[usize::from(seat == Seat::SOLO)][0],
            SHOWS_THE_NEXT_DRAW => Self::draw(&mut self.rng.clone()),
            _ => 0,
        };
        (self.hands[usize::from(seat.0)], leak)
    }

    fn score(&self, seat: Seat) -> i64 {
        self.scores[usize::from(seat.0)].into()
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.moves >= 12).then_some(Outcome::NoMoves)
    }

    fn is_sound(&self) -> bool {
        let has_faces = self.hands.as_flattened().iter().all(|&card| card < 9);
        FLAW == TRUSTS_ITS_SAVE || has_faces && self.scores.iter().all(|&score| score < 1000)
    }
}

/// A card is picked first and played second, and the arrows move a cursor, as in a real card game.
#[derive(Default)]
struct Table<const FLAW: Flaw> {
    cursor: u8,
    picked: Option<u8>,
    frames: Cell<i64>,
}

impl<const FLAW: Flaw> Board for Table<FLAW> {
    type Rules = Duel<FLAW>;

    fn input(&mut self, input: Input, _: &Sight<Duel<FLAW>>, acts: &mut Acts<Duel<FLAW>>) {
        match input {
            Input::Key(Key::Left) => self.cursor = 0,
            Input::Key(Key::Right) if FLAW != HAS_NO_KEY_FOR_A_CARD => self.cursor = 1,
            Input::Key(Key::Space) => self.picked = Some(self.cursor),
            Input::Key(Key::Enter) | Input::Pointer(Touch::Up, Some("lay")) => {
                self.picked.take().into_iter().for_each(|card| acts.submit(card));
            }
            Input::Pointer(Touch::Up, Some(id)) => self.picked = Some(u8::from(id == CARD_IDS[1])),
            _ => {}
        }
    }

    fn draw(&self, sight: &Sight<Duel<FLAW>>) -> Frame {
        let board = sight.style.area.rect();
        let third = |place: u8| Rect { x: board.width / 3.0 * f32::from(place), width: board.width / 3.0, ..board };
        let card = |place: u8| {
            let face = FACES[usize::from(sight.view.0[usize::from(place)])];
            let words =
                if self.picked == Some(place) { text("Đã chọn", "Picked") } else { text("Quân bài", "Card") };
            let name = match FLAW {
                HAS_A_NAMELESS_CARD => String::new(),
                SPEAKS_ONLY_VIETNAMESE => format!("{} {face}", words.vi),
                _ => format!("{} {face}", sight.say(words)),
            };
            let rect = third(if FLAW == COVERS_A_CARD { 0 } else { place });
            Node::new(rect, Kind::Slot).pressable(CARD_IDS[usize::from(place)], name)
        };
        let lay = Node::new(third(2), Kind::Slot).pressable("lay", sight.say(text("Đánh", "Lay")));
        let nodes = vec![card(0), card(1), lay, Node::new(third(self.cursor), Kind::Cue)];
        let value = self.frames.replace(self.frames.get() + i64::from(FLAW == MOVES_WITH_EACH_FRAME));
        let (label, look) =
            (sight.say(text("Giờ", "Time")).into(), StatLook::Number { icon: Icon::Timer, warning: false });
        Frame { stats: vec![Stat { id: "time".into(), label, value, look }], scene: Scene { board, nodes }, card: None }
    }

    fn end_card(&self, sight: &Sight<Duel<FLAW>>) -> Card {
        Card { picture: "🃏".into(), title: sight.say(text("Hết bài", "No cards left")).into(), ..Card::default() }
    }
}

/// The kit keeps a board's nodes inside the area, so only a stage of one's own can spill.
struct Spilling(Box<dyn Stage>);

impl Stage for Spilling {
    fn call(&mut self, now: u64, command: Command) -> Result<Reply, Fault> {
        self.0.call(now, command)
    }

    fn draw(&self, now: u64) -> Result<Frame, Fault> {
        let mut frame = self.0.draw(now)?;
        frame.scene.nodes.push(Node::new(Rect::new(0.0, 0.0, 100.0, 1.0), Kind::Slot));
        Ok(frame)
    }
}

pub fn game<const FLAW: Flaw>() -> Game {
    let manifest = || Manifest {
        id: "duel",
        name: text("Đấu bài", "Duel"),
        blurb: text("Đánh bài lấy điểm.", "Lay cards for points."),
        picture: "🃏",
        decor: vec!["🃏"],
        hues: if FLAW == HAS_PALE_HUES { Hues { deep: Color::WHITE, bright: Color::WHITE } } else { Hues::HUB },
        how_to: vec![Hint {
            sketch: Sketch { columns: 1, marks: vec![Mark::Slot] },
            text: text("Chọn rồi đánh.", "Pick, then lay."),
        }],
        keys: vec![KeyHint { keys: "Enter", does: text("Đánh", "Lay") }],
        settings: Vec::new(),
        abilities: Abilities { scores: true, ..Abilities::default() },
        credits: Vec::new(),
        save_version: SAVE_VERSION,
    };
    let stage = || match stage::<Table<FLAW>>() {
        stage if FLAW == NEEDS_A_WIDE_AREA => Box::new(Spilling(stage)),
        stage => stage,
    };
    Game { crate_name: "duel", manifest, stage, umpire: Default::default, resource: None }
}
