//! The player's side of the game: what typing and pressing do. It decides nothing that the referee does.

mod layout;
mod phrases;
mod picture;

use tohe_kit::{
    Acts, Board, Card, Effect, Frame, Input, Key, Point, Rect, Seat, Tone, Touch, Tween, Verdict, Wave, sounds,
};

use self::layout::Layout;
use crate::manifest::link_tile;
use crate::rules::NoiTu;
use crate::view::{MAX_CHARS, Move, Refusal};

type Sight<'a> = tohe_kit::Sight<'a, NoiTu>;

const FIELD: &str = "word";
const STUCK: &str = "stuck";
const GIVE_UP: &str = "give-up";
const SUGGESTION: &str = "suggestion";

/// With less than this left, the ring changes colour.
const WARNING_MS: u64 = 5_000;
const POP_MS: u32 = 260;
const SHAKE_MS: u32 = 320;
/// The button that gives up appears where "Bí từ" was, and must not take the second half of a double tap.
const SECOND_THOUGHT_MS: u64 = 500;
const TICK: [Tone; 1] = [Tone::new(Wave::Sine, 880, 60).at_volume(14)];

#[derive(Default)]
pub struct Desk {
    /// How many texts have gone to the referee, and the last of them until it is answered.
    taken: u32,
    sent: String,
    /// Why the last try failed, and what was tried.
    refusal: Option<(Refusal, String)>,
    /// When a claim to be stuck was refused, in this turn.
    doubted_at: Option<u64>,
    pop: Tween,
    shake: Tween,
}

fn is_connected(sight: &Sight) -> bool {
    sight.company.is_none_or(|company| company.connected)
}

/// A watcher and a replay have no field.
fn has_field(sight: &Sight) -> bool {
    sight.view.ending.is_none() && sight.view.seat.is_some() && sight.company.is_none_or(|company| company.plays())
}

fn can_move(sight: &Sight) -> bool {
    let is_free = sight.company.is_none_or(|company| company.connected && !company.sending);
    has_field(sight) && sight.view.is_my_turn() && is_free
}

/// The rules on this device end a turn just after its last millisecond.
fn time_left(sight: &Sight) -> Option<u64> {
    let left = sight.time_left.filter(|_| sight.view.ending.is_none())?;
    Some(left.saturating_sub(sight.company.is_none().into()).min(sight.view.turn_ms.into()))
}

/// Otherwise the ring moves once a second, so that waiting costs no frames.
fn ring_glides(sight: &Sight) -> bool {
    can_move(sight) && !sight.in_cells() && !sight.style.reduced_motion
}

impl Desk {
    fn suggestion(&self) -> Option<&str> {
        if let Some((Refusal::NotInDictionary(meant), _)) = &self.refusal { meant.as_deref() } else { None }
    }

    /// Whether the move went to the referee.
    fn attempt(&mut self, chosen: Move, sight: &Sight, acts: &mut Acts<NoiTu>) -> bool {
        if can_move(sight) {
            self.sent = if let Move::Word(typed) = &chosen { typed.trim().into() } else { String::new() };
            acts.submit(chosen);
        } else if has_field(sight) && !sight.view.is_my_turn() {
            self.refuse(Refusal::NotYourTurn, String::new(), sight, acts);
        }
        can_move(sight)
    }

    /// With nothing typed, it takes the word that is being suggested.
    fn enter(&mut self, typed: &str, sight: &Sight, acts: &mut Acts<NoiTu>) {
        let typed = self.suggestion().filter(|_| typed.trim().is_empty()).unwrap_or(typed);
        // One more than the rules take, so that they refuse it.
        let word = Move::Word(typed.trim().chars().take(usize::from(MAX_CHARS) + 1).collect());
        if self.attempt(word, sight, acts) {
            self.taken = self.taken.wrapping_add(1);
        }
    }

    fn refuse(&mut self, refusal: Refusal, tried: String, sight: &Sight, acts: &mut Acts<NoiTu>) {
        if refusal == Refusal::NotStuck {
            self.doubted_at = Some(sight.now);
        }
        (self.refusal, self.shake) = (Some((refusal, tried)), sight.tween(SHAKE_MS));
        acts.sound(&sounds::ERROR);
    }
}

impl Board for Desk {
    type Rules = NoiTu;

    fn input(&mut self, input: Input, sight: &Sight, acts: &mut Acts<NoiTu>) {
        let has_thought = self.doubted_at.is_some_and(|at| sight.now >= at.saturating_add(SECOND_THOUGHT_MS));
        match input {
            Input::Text(typed) => self.enter(typed, sight, acts),
            Input::Key(Key::Enter) | Input::Pointer(Touch::Up, Some(SUGGESTION)) => self.enter("", sight, acts),
            Input::Pointer(Touch::Up, Some(STUCK)) => _ = self.attempt(Move::Stuck, sight, acts),
            Input::Pointer(Touch::Up, Some(GIVE_UP)) if has_thought => _ = self.attempt(Move::GiveUp, sight, acts),
            _ => {}
        }
    }

    fn verdict(&mut self, verdict: Verdict<NoiTu>, sight: &Sight, acts: &mut Acts<NoiTu>) {
        let tried = std::mem::take(&mut self.sent);
        if let Err(refusal) = verdict {
            return self.refuse(refusal, tried, sight, acts);
        }
        (self.refusal, self.doubted_at) = (None, None);
        if sight.view.ending.is_some() {
            return;
        }
        self.pop = sight.tween(POP_MS);
        if sight.view.is_my_turn() {
            return acts.sound(&sounds::KNOCK);
        }
        acts.sound(&sounds::pop(sight.view.chain.len() as u32 / 2));
        let layout = Layout::new(sight);
        acts.effect(sight.now, layout.share_of_board(layout.tile.center()), Effect::Burst(link_tile("").fill));
    }

    fn wake_at(&self, sight: &Sight) -> Option<u64> {
        Some(sight.now.saturating_add(time_left(sight)?.checked_sub(1)? % 1000 + 1))
    }

    fn wake(&mut self, sight: &Sight, acts: &mut Acts<NoiTu>) {
        if can_move(sight) && time_left(sight).is_some_and(|left| (1..=WARNING_MS).contains(&left)) {
            acts.sound(&TICK);
        }
    }

    fn moving_until(&self, sight: &Sight) -> u64 {
        let ring = time_left(sight).filter(|_| ring_glides(sight)).map_or(0, |left| sight.now.saturating_add(left));
        ring.max(self.pop.end()).max(self.shake.end())
    }

    fn draw(&self, sight: &Sight) -> Frame {
        picture::frame(self, sight)
    }

    fn end_card(&self, sight: &Sight) -> Card {
        phrases::results(sight)
    }

    fn seat_spot(&self, seat: Seat, sight: &Sight) -> Option<Point> {
        let list = Layout::new(sight).list;
        let top = Rect { height: if sight.in_cells() { 6.0 } else { 60.0 }, ..list };
        Some(top.at(if seat == phrases::near_seat(sight) { 0.12 } else { 0.88 }, 0.5))
    }
}
