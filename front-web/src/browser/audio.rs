//! Synthesizes tones with Web Audio.

use shell_core::sound::{Tone, Wave};
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

#[derive(Default)]
pub struct Audio(Option<AudioContext>);

impl Audio {
    /// Call on every gesture: browsers allow sound only after one, and iOS locks it again after an interruption.
    pub fn unlock(&mut self) {
        match &self.0 {
            None => self.0 = AudioContext::new().ok(),
            Some(context) if context.state() != AudioContextState::Running => drop(context.resume()),
            Some(_) => {}
        }
    }

    /// A locked context drops the sound, or its backlog would all play at once later.
    pub fn play(&self, tones: &[Tone]) {
        if let Some(context) = self.0.as_ref().filter(|context| context.state() == AudioContextState::Running) {
            tones.iter().for_each(|tone| drop(schedule(context, tone)));
        }
    }
}

fn schedule(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let seconds = |ms: u16| f64::from(ms) / 1000.0;
    let start = context.current_time() + seconds(tone.delay_ms);
    let end = start + seconds(tone.length_ms);
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.set_type(match tone.wave {
        Wave::Sine => OscillatorType::Sine,
        Wave::Triangle => OscillatorType::Triangle,
        Wave::Square => OscillatorType::Square,
    });
    oscillator
        .frequency()
        .set_value_at_time(tone.from_hz.into(), start)?
        .exponential_ramp_to_value_at_time(tone.to_hz.into(), end)?;
    envelope
        .gain()
        .set_value_at_time(0.0, start)?
        .linear_ramp_to_value_at_time(f32::from(tone.volume) / 100.0, start + seconds(Tone::ATTACK_MS))?
        .exponential_ramp_to_value_at_time(Tone::SILENCE, end)?;
    oscillator.connect_with_audio_node(&envelope)?.connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(end)
}
