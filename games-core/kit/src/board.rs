//! How a game looks and feels.

use shell_core::geometry::{Grain, Point};
use shell_core::language::Text;
use shell_core::sound::Tone;
use shell_core::stage::{Card, Frame, Key, Style};

use crate::effects::{Effect, Effects};
use crate::{Company, Rules, Seat, Touch, Tween, sounds};

/// The referee's answer to a move.
pub type Verdict<R> = Result<<R as Rules>::Report, <R as Rules>::Refusal>;

/// The presenter of one game; each new game gets a new one. It never sees the position, only a seat's view,
/// and it changes the game only by submitting moves.
///
/// [The smallest game](crate#the-smallest-game) implements it.
pub trait Board: Default + 'static {
    /// The game that it presents.
    type Rules: Rules;

    /// A finger or mouse that is dragged anywhere in the area also comes as that arrow's [`Input::Key`].
    const SWIPES: bool = false;

    /// Comes only while the game is being played.
    fn input(&mut self, input: Input, sight: &Sight<Self::Rules>, acts: &mut Acts<Self::Rules>);

    /// The kit adds the effects and the end card, and keeps every node inside the area.
    fn draw(&self, sight: &Sight<Self::Rules>) -> Frame;

    /// For a game that ends. The shell adds the score, the best and the buttons.
    fn end_card(&self, _sight: &Sight<Self::Rules>) -> Card {
        Card::default()
    }

    /// A card of the game's own, such as a round's results. Its buttons come as input, like targets.
    fn card(&self, _sight: &Sight<Self::Rules>) -> Option<Card> {
        None
    }

    /// The results of a hand that a server refereed, once they should cover the board. The kit adds the buttons.
    fn results(&self, sight: &Sight<Self::Rules>) -> Option<Card> {
        Some(self.end_card(sight))
    }

    /// Where a seat's emotes appear at a table, in the area's units.
    fn seat_spot(&self, _seat: Seat, _sight: &Sight<Self::Rules>) -> Option<Point> {
        None
    }

    /// Where the bottom right of the emote button goes at a table, for a board that needs the area's top right itself.
    fn emote_corner(&self, _sight: &Sight<Self::Rules>) -> Option<Point> {
        None
    }

    /// A game has been dealt or continued. At a table it also comes after moves were missed, to a new board.
    fn begin(&mut self, _sight: &Sight<Self::Rules>, _acts: &mut Acts<Self::Rules>) {}

    /// A few preferences of the board's own, saved with the game and handed on to the next. A board always has one, or never.
    fn keepsake(&self) -> Option<u8> {
        None
    }

    /// Takes back what [`keepsake`](Self::keepsake) gave.
    fn recall(&mut self, _keepsake: u8) {}

    /// The answer to a submitted move, or a rival's move. The view already shows its result.
    fn verdict(&mut self, _verdict: Verdict<Self::Rules>, _sight: &Sight<Self::Rules>, _acts: &mut Acts<Self::Rules>) {}

    /// The rules have [reached their deadline](Rules::reach_deadline). The view already shows what happened.
    fn deadline_reached(&mut self, _sight: &Sight<Self::Rules>, _acts: &mut Acts<Self::Rules>) {}

    /// When the board next needs [`wake`](Self::wake), or one new frame. A time that has passed is ignored.
    fn wake_at(&self, _sight: &Sight<Self::Rules>) -> Option<u64> {
        None
    }

    /// The time named by [`wake_at`](Self::wake_at) has come, and the game is not over.
    fn wake(&mut self, _sight: &Sight<Self::Rules>, _acts: &mut Acts<Self::Rules>) {}

    /// When the board's own animations end.
    fn moving_until(&self, _sight: &Sight<Self::Rules>) -> u64 {
        0
    }
}

/// What the player did, after hit testing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input<'a> {
    /// With the id of the node under the pointer.
    Pointer(Touch, Option<&'a str>),
    /// A key went down.
    Key(Key),
    /// An arrow that is being held down.
    Repeat(Key),
    /// The scene's text field was submitted.
    Text(&'a str),
}

/// All that a board knows at one moment.
pub struct Sight<'a, R: Rules> {
    /// The position, as far as the player may know it.
    pub view: R::View,
    /// The language, the area and the player's looks.
    pub style: &'a Style,
    /// The stage's time, for animations. It stands still while paused.
    pub now: u64,
    /// The game's clock, on which the rules set their deadline.
    pub clock: u64,
    /// Milliseconds until that deadline, or at a table until the turn runs out.
    pub time_left: Option<u64>,
    /// When a server is the referee. The player's seat is then whichever the view says.
    pub company: Option<&'a Company>,
    /// When the game ended, if it has.
    pub ended_at: Option<u64>,
    /// The player has just read the how-to and has yet to move.
    pub needs_cue: bool,
    /// A key was pressed before now, in this game or an earlier one on this stage.
    pub keys_used: bool,
}

impl<R: Rules> Sight<'_, R> {
    /// A phrase in the player's language.
    pub fn say(&self, words: Text) -> &'static str {
        words.get(self.style.lang)
    }

    /// Whether this is a terminal, where text sits only on whole cells.
    pub fn in_cells(&self) -> bool {
        self.style.area.grain == Grain::Cells
    }

    /// A span of time that begins now.
    pub fn tween(&self, length_ms: u32) -> Tween {
        Tween { start: self.now, length_ms }
    }

    /// How far an animation has come, from 0 to 1. With reduced motion it is always over.
    pub fn progress(&self, tween: Tween) -> f32 {
        if self.style.reduced_motion { 1.0 } else { tween.progress(self.now) }
    }
}

/// What a board can do.
pub struct Acts<R: Rules> {
    pub(crate) moves: Vec<R::Move>,
    pub(crate) tones: Vec<Tone>,
    pub(crate) effects: Effects,
}

impl<R: Rules> Acts<R> {
    pub(crate) fn new() -> Self {
        Self { moves: Vec::new(), tones: Vec::new(), effects: Effects::default() }
    }

    /// The answer comes later, through [`Board::verdict`].
    pub fn submit(&mut self, chosen: R::Move) {
        self.moves.push(chosen);
    }

    /// Plays these now; [`sounds`](crate::sounds) has some.
    pub fn sound(&mut self, tones: &[Tone]) {
        self.sound_after(0, tones);
    }

    /// Plays these later, to meet an animation.
    pub fn sound_after(&mut self, delay_ms: u64, tones: &[Tone]) {
        let delay_ms = u16::try_from(delay_ms).unwrap_or(u16::MAX);
        for tone in tones {
            self.tones.push(tone.after(tone.delay_ms.saturating_add(delay_ms)));
        }
    }

    pub(crate) fn sound_the_end(&mut self, is_record: bool, now: u64) {
        self.sound(if is_record { &sounds::FANFARE } else { &sounds::THUD });
        if is_record {
            self.effect(now, Point::default(), Effect::Confetti);
        }
    }

    /// Plays an effect from `start` on. `spot` is in fractions of the scene's board, so it survives a resize.
    pub fn effect(&mut self, start: u64, spot: Point, effect: Effect) {
        self.effects.add(start, spot, effect);
    }
}
