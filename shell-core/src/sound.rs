//! Sounds as descriptions, so that nothing is downloaded and every frontend synthesizes the same thing.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
}

/// One note. It rises to `volume` in [`Tone::ATTACK_MS`], then decays exponentially to [`Tone::SILENCE`],
/// while its pitch glides exponentially from `from_hz` to `to_hz`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tone {
    pub wave: Wave,
    pub from_hz: u16,
    pub to_hz: u16,
    pub delay_ms: u16,
    pub length_ms: u16,
    /// Percent of full scale.
    pub volume: u8,
}

impl Tone {
    pub const ATTACK_MS: u16 = 5;
    pub const SILENCE: f32 = 0.001;

    pub const fn new(wave: Wave, hz: u16, length_ms: u16) -> Self {
        Self { wave, from_hz: hz, to_hz: hz, delay_ms: 0, length_ms, volume: 25 }
    }

    pub const fn gliding_to(self, to_hz: u16) -> Self {
        Self { to_hz, ..self }
    }

    pub const fn after(self, delay_ms: u16) -> Self {
        Self { delay_ms, ..self }
    }

    pub const fn at_volume(self, volume: u8) -> Self {
        Self { volume, ..self }
    }
}
