//! The sounds that games share.

use shell_core::sound::Tone;
use shell_core::sound::Wave::{Sine, Square, Triangle};

/// A piece lands.
pub const KNOCK: [Tone; 2] = [
    Tone::new(Triangle, 240, 90).gliding_to(110).at_volume(40),
    Tone::new(Sine, 720, 35).gliding_to(400).at_volume(10),
];

/// A move is refused.
pub const ERROR: [Tone; 2] =
    [Tone::new(Square, 196, 110).at_volume(9), Tone::new(Square, 147, 170).after(90).at_volume(9)];

/// A game ends without a record.
pub const THUD: [Tone; 2] = [
    Tone::new(Triangle, 262, 220).gliding_to(196).at_volume(30),
    Tone::new(Triangle, 175, 520).gliding_to(70).after(170).at_volume(45),
];

/// A game ends with a record.
pub const FANFARE: [Tone; 6] = [
    Tone::new(Triangle, 523, 180),
    Tone::new(Triangle, 659, 180).after(120),
    Tone::new(Triangle, 784, 180).after(240),
    Tone::new(Triangle, 1047, 800).after(380),
    Tone::new(Sine, 784, 800).after(380).at_volume(14),
    Tone::new(Sine, 1319, 800).after(380).at_volume(10),
];

/// The step above which a [`pop`] rises no more.
pub const HIGHEST_POP: u32 = 20;

/// A bubble that is a semitone higher with each step.
pub fn pop(step: u32) -> [Tone; 2] {
    let hz = (0..step.min(HIGHEST_POP)).fold(330u32, |hz, _| (hz * 10_595 + 5_000) / 10_000) as u16;
    [Tone::new(Sine, hz, 150).gliding_to(hz * 3 / 2).at_volume(32), Tone::new(Triangle, hz * 2, 70).at_volume(8)]
}
