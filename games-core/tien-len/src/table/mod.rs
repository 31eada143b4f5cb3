//! The player's seat: picking cards, and acting out what happens.

mod layout;
mod people;
mod picture;
pub mod words;

use tohe_kit::Wave::{Sine, Square, Triangle};
use tohe_kit::{
    Acts, Board, Card as ResultCard, Effect, Frame, Icon, Input, Key, NEXT_HAND, Point, Seat, Stat, StatLook, Text,
    Tone, Touch, Tween, Verdict, sounds, text,
};

use self::layout::Layout;
use self::picture::Picture;
use crate::bots;
use crate::game::{Act, Happening, TienLen};
use crate::rules::{Card, Cards, Event, Move, Refusal, split};

pub type Sight<'a> = tohe_kit::Sight<'a, TienLen>;

const SORT: &str = "sort";
const PASS: &str = "pass";
const HINT: &str = "hint";
const PLAY: &str = "play-cards";

pub const DEAL_MS: u32 = 900;
const MOVE_MS: u32 = 220;
const LIFT_MS: u32 = 90;
const HURRY_SECONDS: i64 = 5;
/// The last play stays in view this long before the results cover it.
const RESULTS_DELAY_MS: u32 = 1300;

const PICK: [Tone; 1] = [Tone::new(Sine, 880, 45).at_volume(12)];
const SLAP: [Tone; 2] =
    [Tone::new(Triangle, 340, 70).gliding_to(150).at_volume(35), Tone::new(Square, 1500, 18).at_volume(4)];
const YIELD: [Tone; 1] = [Tone::new(Sine, 392, 160).gliding_to(294).at_volume(16)];
const YOUR_TURN: [Tone; 1] = [Tone::new(Sine, 988, 180).after(200).at_volume(12)];

#[derive(Default)]
pub struct Table {
    picked: Cards,
    /// The cards that were last picked or put back, on their way.
    changed: (Cards, Tween),
    /// The keyboard's place in the hand.
    cursor: usize,
    /// Whether the finger that is sliding over the hand picks cards or puts them back.
    sliding: Option<bool>,
    by_split: bool,
    /// In the first hand, the best move is picked and explained on each turn.
    practice: bool,
    /// The place in the hints of the one on show.
    hint: Option<usize>,
    refusal: Option<Refusal>,
    deal: Tween,
    latest_move: Tween,
    results_at: u64,
}

impl Table {
    fn arranged(&self, sight: &Sight) -> Vec<Card> {
        let held = sight.view.hand.held();
        if self.by_split {
            split(held).into_iter().rev().flat_map(|part| part.cards().iter()).collect()
        } else {
            held.iter().collect()
        }
    }

    /// The line above the hand, and whether it says why something is not allowed.
    fn status(&self, sight: &Sight) -> (String, bool) {
        let (view, lang) = (&sight.view.hand, sight.style.lang);
        let can_act = view.is_my_turn() || view.can_chop_out_of_turn();
        let hinted = self.hint.and_then(|index| bots::hints(view).get(index).copied());
        match (self.refusal, hinted, view.check(Move::Play(self.picked))) {
            _ if sight.company.is_some_and(|company| company.sending && !company.connected) => {
                (sight.say(text("Có mạng lại là gửi ngay", "It goes out once you are back online")).into(), false)
            }
            (Some(Refusal::NoCombination), ..) if self.picked.is_empty() => {
                (sight.say(text("Hãy chọn bài trước", "Pick some cards first")).into(), true)
            }
            (Some(refusal), ..) => (words::refusal(refusal, view, lang), true),
            (_, Some(hinted), _) if self.practice || hinted == Move::Pass => (words::advice(hinted, sight), false),
            (.., Ok(Some(combo))) => ([sight.say(text("Đánh ", "Play ")), &words::combo(combo, lang)].concat(), false),
            (.., Err(refusal)) if can_act && !self.picked.is_empty() => (words::refusal(refusal, view, lang), true),
            _ => (words::prompt(sight), false),
        }
    }

    fn pick(&mut self, picked: Cards, sight: &Sight) {
        self.changed = ((picked - self.picked) | (self.picked - picked), sight.tween(LIFT_MS));
        (self.picked, self.hint, self.refusal) = (picked, None, None);
    }

    /// The first card picked against a play of several brings the smallest answer that has it.
    fn set(&mut self, card: Card, on: bool, sight: &Sight, acts: &mut Acts<TienLen>) {
        let view = &sight.view.hand;
        let answers = on && self.picked.is_empty() && view.board().top().is_some_and(|top| top.combo.cards().len() > 1);
        let cards = view.smallest_answer_with(card).filter(|_| answers).map_or(card.into(), |combo| combo.cards());
        if on != self.picked.contains(card) {
            self.pick(if on { self.picked | cards } else { self.picked - cards }, sight);
            acts.sound(&PICK);
        }
    }

    fn next_hint(&mut self, sight: &Sight) {
        let hints = bots::hints(&sight.view.hand);
        let index = self.hint.map_or(0, |index| (index + 1) % hints.len().max(1));
        match hints.get(index) {
            Some(hinted) => {
                self.pick(if let Move::Play(cards) = hinted { *cards } else { Cards::NONE }, sight);
                self.hint = Some(index);
            }
            None => self.refusal = sight.view.hand.check(Move::Pass).err(),
        }
    }

    fn press(&mut self, button: &str, sight: &Sight, acts: &mut Acts<TienLen>) {
        match button {
            SORT => self.by_split = !self.by_split,
            HINT => self.next_hint(sight),
            PASS => acts.submit(Act::Move(Move::Pass)),
            PLAY => acts.submit(Act::Move(Move::Play(self.picked))),
            NEXT_HAND => acts.submit(Act::NextHand),
            _ => {}
        }
    }

    fn key(&mut self, key: Key, sight: &Sight, acts: &mut Acts<TienLen>) {
        let held = self.arranged(sight);
        let (count, here) = (held.len().max(1), self.cursor.min(held.len().saturating_sub(1)));
        match (key, held.get(here)) {
            (Key::Left, _) => self.cursor = (here + count - 1) % count,
            (Key::Right, _) => self.cursor = (here + 1) % count,
            (Key::Space | Key::Up, Some(&card)) => self.set(card, !self.picked.contains(card), sight, acts),
            (Key::Down, _) => self.pick(Cards::NONE, sight),
            (Key::Enter, _) => self.press(PLAY, sight, acts),
            (Key::Char('b'), _) => self.press(PASS, sight, acts),
            (Key::Char('g'), _) => self.press(HINT, sight, acts),
            (Key::Char('x'), _) => self.press(SORT, sight, acts),
            // Each press takes one more card of that rank; the one after the last puts them all back.
            (Key::Char(typed), _) => {
                let rank: Cards = held.iter().copied().filter(|&card| words::has_key(card, typed)).collect();
                match (rank - self.picked).lowest() {
                    Some(card) => self.set(card, true, sight, acts),
                    None if rank.is_empty() => {}
                    None => self.pick(self.picked - rank, sight),
                }
            }
            _ => {}
        }
    }

    fn dealt(&mut self, sight: &Sight, acts: &mut Acts<TienLen>) {
        *self =
            Self { by_split: self.by_split, practice: self.practice, deal: sight.tween(DEAL_MS), ..Self::default() };
        (0..7).for_each(|card| acts.sound_after(260 + 80 * card, &PICK));
        if sight.view.hand.board().is_over() {
            self.ended(sight, acts);
            self.results_at = self.deal.then(RESULTS_DELAY_MS).end();
            banner(text("Tới trắng!", "Instant win!"), self.deal.end(), sight, acts);
        }
    }

    fn ended(&mut self, sight: &Sight, acts: &mut Acts<TienLen>) {
        // A hand that was won at the deal has taught nothing.
        self.practice &= sight.view.hand.history().is_empty();
        self.results_at = sight.tween(RESULTS_DELAY_MS).end();
        if sight.view.hand.board().winner() != sight.view.hand.seat() && !people::is_watching(sight) {
            acts.sound_after(300, &sounds::THUD);
        } else if sight.view.hand.board().instant_win().is_some() {
            celebrate(sight, acts);
        }
    }

    fn act_out(&mut self, event: Event, sight: &Sight, acts: &mut Acts<TienLen>) {
        let (me, lands) = (sight.view.hand.seat(), sight.tween(MOVE_MS).end());
        match event {
            Event::Played { .. } => acts.sound(&SLAP),
            Event::Passed { seat } => {
                acts.sound(&YIELD);
                if Some(seat) == me {
                    self.pick(Cards::NONE, sight);
                }
            }
            Event::Chopped { depth, .. } => {
                banner(
                    if depth > 1 { text("Chặt chồng!", "Chopped again!") } else { text("Chặt!", "Chop!") },
                    lands,
                    sight,
                    acts,
                );
                for jolt in 0..u64::from(depth.min(3)) {
                    acts.effect(lands.saturating_add(280 * jolt), Point::default(), Effect::Shake);
                    acts.sound_after(u64::from(MOVE_MS) + 280 * jolt, &sounds::KNOCK);
                }
            }
            Event::Out { seat, place: 0 } if Some(seat) == me => celebrate(sight, acts),
            Event::Ended => self.ended(sight, acts),
            _ => {}
        }
    }

    fn prompt_player(&mut self, sight: &Sight) {
        (self.picked, self.hint, self.refusal) = (self.picked & sight.view.hand.held(), None, None);
        if self.practice && sight.view.hand.is_my_turn() {
            self.next_hint(sight);
        }
    }
}

fn banner(words: Text, at: u64, sight: &Sight, acts: &mut Acts<TienLen>) {
    acts.effect(at, Point { x: 0.5, y: 0.48 }, Effect::Banner(sight.say(words).into()));
}

fn celebrate(sight: &Sight, acts: &mut Acts<TienLen>) {
    acts.effect(sight.now, Point::default(), Effect::Confetti);
    acts.sound_after(200, &sounds::FANFARE);
}

impl Board for Table {
    type Rules = TienLen;

    fn keepsake(&self) -> Option<u8> {
        Some(u8::from(self.by_split) | u8::from(self.practice) << 1)
    }

    fn recall(&mut self, keepsake: u8) {
        (self.by_split, self.practice) = (keepsake & 1 != 0, keepsake & 2 != 0);
    }

    fn begin(&mut self, sight: &Sight, acts: &mut Acts<TienLen>) {
        self.practice |= sight.needs_cue;
        if sight.view.hand.history().is_empty() {
            self.dealt(sight, acts);
        }
        self.prompt_player(sight);
    }

    fn input(&mut self, input: Input, sight: &Sight, acts: &mut Acts<TienLen>) {
        match input {
            Input::Key(key) | Input::Repeat(key @ (Key::Left | Key::Right)) => self.key(key, sight, acts),
            Input::Repeat(_) | Input::Pointer(Touch::Hover, _) => {}
            Input::Pointer(touch @ (Touch::Up | Touch::Cancel), target) => {
                if let (None, Touch::Up, Some(button)) = (self.sliding.take(), touch, target) {
                    self.press(button, sight, acts);
                }
            }
            Input::Pointer(Touch::Down | Touch::Drag, target) => {
                if let Some(card) = sight.view.hand.held().iter().find(|&card| target == Some(&words::card_id(card))) {
                    let on = *self.sliding.get_or_insert(!self.picked.contains(card));
                    self.set(card, on, sight, acts);
                }
            }
            Input::Text(_) => {}
        }
    }

    fn verdict(&mut self, verdict: Verdict<TienLen>, sight: &Sight, acts: &mut Acts<TienLen>) {
        match verdict {
            Err(refusal) => {
                self.refusal = Some(refusal);
                return acts.sound(&sounds::ERROR);
            }
            Ok(Happening::Dealt) => self.dealt(sight, acts),
            Ok(Happening::Moved(events)) => {
                self.latest_move = sight.tween(MOVE_MS);
                events.into_iter().for_each(|event| self.act_out(event, sight, acts));
                if sight.view.hand.is_my_turn() {
                    acts.sound(&YOUR_TURN);
                }
            }
        }
        self.prompt_player(sight);
    }

    fn wake_at(&self, _: &Sight) -> Option<u64> {
        Some(self.results_at)
    }

    fn moving_until(&self, _: &Sight) -> u64 {
        self.deal.end().max(self.latest_move.end()).max(self.changed.1.end())
    }

    fn draw(&self, sight: &Sight) -> Frame {
        let stat = |id: &str, label, value, icon, warning| Stat {
            id: id.into(),
            label: sight.say(label).into(),
            value,
            look: StatLook::Number { icon, warning },
        };
        let hand = sight.company.map_or(sight.view.scores.hand_number, |company| company.seating.hand_number);
        let mut stats = vec![stat("hand", text("Ván", "Hand"), hand.into(), Icon::Cards, false)];
        if let Some(seconds) = sight.time_left.map(|left| left.div_ceil(1000) as i64) {
            let is_urgent = seconds <= HURRY_SECONDS && sight.view.hand.is_my_turn();
            stats.push(stat("seconds", text("Giây", "Seconds"), seconds, Icon::Timer, is_urgent));
        }
        Frame { stats, scene: Picture::draw(self, sight), card: None }
    }

    fn seat_spot(&self, seat: Seat, sight: &Sight) -> Option<Point> {
        let (seat, players) = (usize::from(seat.0), sight.view.hand.board().players());
        (seat < players).then(|| Layout::of(sight).beside(people::place(seat, sight), players))
    }

    /// Above the turn's bar.
    fn emote_corner(&self, sight: &Sight) -> Option<Point> {
        let felt = Layout::of(sight).felt;
        (!sight.in_cells()).then_some(Point { x: felt.x + felt.width - 8.0, y: felt.y + felt.height - 20.0 })
    }

    fn results(&self, sight: &Sight) -> Option<ResultCard> {
        self.card(sight)
    }

    fn card(&self, sight: &Sight) -> Option<ResultCard> {
        let outcome = sight.view.hand.outcome().filter(|_| sight.now >= self.results_at)?;
        Some(words::results(outcome, sight))
    }
}
