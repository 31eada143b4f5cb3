//! Sounds as descriptions, so that nothing is downloaded and every frontend synthesizes the same thing.

use serde::{Deserialize, Serialize};

/// An oscillator's shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wave {
    /// Soft and round.
    Sine,
    /// Mellow, like a flute.
    Triangle,
    /// Harsh, and much louder at the same volume.
    Square,
}

/// One note. It rises to `volume` in [`Tone::ATTACK_MS`], then decays exponentially to [`Tone::SILENCE`],
/// while its pitch glides exponentially from `from_hz` to `to_hz`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tone {
    /// Its timbre.
    pub wave: Wave,
    /// Its pitch at the start.
    pub from_hz: u16,
    /// Its pitch at the end.
    pub to_hz: u16,
    /// From when the sound is played to when this note starts.
    pub delay_ms: u16,
    /// From its start to its end.
    pub length_ms: u16,
    /// Percent of full scale.
    pub volume: u8,
}

impl Tone {
    /// How long a note takes to reach its volume.
    pub const ATTACK_MS: u16 = 5;
    /// The share of full scale at which a note ends.
    pub const SILENCE: f32 = 0.001;

    /// A steady note at a quarter of full scale, with no delay.
    pub const fn new(wave: Wave, hz: u16, length_ms: u16) -> Self {
        Self { wave, from_hz: hz, to_hz: hz, delay_ms: 0, length_ms, volume: 25 }
    }

    /// The same note, sliding to another pitch.
    pub const fn gliding_to(self, to_hz: u16) -> Self {
        Self { to_hz, ..self }
    }

    /// The same note with this delay.
    pub const fn after(self, delay_ms: u16) -> Self {
        Self { delay_ms, ..self }
    }

    /// The same note at this percentage of full scale.
    pub const fn at_volume(self, volume: u8) -> Self {
        Self { volume, ..self }
    }
}
