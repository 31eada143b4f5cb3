//! Turns tones into samples, the way the web build's oscillators do.

use std::f32::consts::TAU;

use shell_core::sound::{Tone, Wave};

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;

fn samples_in(ms: u16) -> usize {
    usize::from(ms) * SAMPLE_RATE as usize / 1000
}

/// One channel, from -1 to 1.
pub fn samples(tones: &[Tone]) -> Vec<f32> {
    let length = tones.iter().map(|tone| samples_in(tone.delay_ms) + samples_in(tone.length_ms)).max();
    let mut mixed = vec![0.0; length.unwrap_or(0)];
    for tone in tones.iter().filter(|tone| tone.volume > 0 && tone.from_hz > 0) {
        let (length, attack) = (samples_in(tone.length_ms), samples_in(Tone::ATTACK_MS));
        let (volume, from_hz) = (f32::from(tone.volume) / 100.0, f32::from(tone.from_hz));
        let mut phase = 0.0;
        for (index, sample) in mixed[samples_in(tone.delay_ms)..][..length].iter_mut().enumerate() {
            let loudness = match index.checked_sub(attack) {
                None => volume * index as f32 / attack as f32,
                Some(decayed) => volume * (Tone::SILENCE / volume).powf(decayed as f32 / (length - attack) as f32),
            };
            *sample = (*sample + loudness * height(tone.wave, phase)).clamp(-1.0, 1.0);
            let hz = from_hz * (f32::from(tone.to_hz) / from_hz).powf(index as f32 / length as f32);
            phase = (phase + hz / SAMPLE_RATE as f32).fract();
        }
    }
    mixed
}

fn height(wave: Wave, phase: f32) -> f32 {
    match wave {
        Wave::Sine => (phase * TAU).sin(),
        Wave::Triangle => 1.0 - 4.0 * ((phase + 0.25).fract() - 0.5).abs(),
        Wave::Square => (0.5 - phase).signum(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cycles(samples: &[f32]) -> usize {
        samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_wave_has_its_pitch_delay_and_volume_and_dies_away() {
        for wave in [Wave::Sine, Wave::Triangle, Wave::Square] {
            let all = samples(&[Tone::new(wave, 440, 1000).after(100).at_volume(40)]);
            let (before, tone) = all.split_at(4410);
            assert_eq!((peak(before), tone.len(), cycles(tone)), (0.0, 44_100, 440), "{wave:?}");
            assert!((0.38..=0.4).contains(&peak(tone)) && peak(&tone[44_000..]) < 0.002, "{wave:?}");
        }
    }

    #[test]
    fn a_glide_is_exponential() {
        // The integral of 200 × 4^t over one second is 600 / ln 4; a straight line would give 500.
        assert_eq!(cycles(&samples(&[Tone::new(Wave::Sine, 200, 1000).gliding_to(800)])), 433);
    }

    #[test]
    fn odd_tones_stay_within_full_scale() {
        let odd = [0, 3, 5, 50].map(|length| Tone::new(Wave::Square, 100, length).gliding_to(0).at_volume(255));
        assert!(samples(&odd).iter().all(|sample| (-1.0..=1.0).contains(sample)));
    }
}
