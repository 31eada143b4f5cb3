//! Chance that is the same on every platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;
use serde::{Deserialize, Serialize};

/// PCG's default stream. With the stream fixed, any saved state is a valid one.
const STREAM: u64 = 0x0a02_bdbf_7bb3_c0a7;

/// A seeded generator. Every method takes exactly one draw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng {
    state: u64,
}

impl Rng {
    /// The same seed always gives the same draws.
    pub fn new(seed: u64) -> Self {
        Self { state: Pcg32::new(seed, STREAM).state() }
    }

    /// Any `u32`, all equally likely.
    pub fn draw(&mut self) -> u32 {
        let mut generator = Pcg32::from_state(self.state, STREAM);
        let drawn = generator.next_u32();
        self.state = generator.state();
        drawn
    }

    /// At least 0 and below 1.
    pub fn fraction(&mut self) -> f32 {
        (self.draw() >> 8) as f32 / (1 << 24) as f32
    }

    /// At least 0 and below `bound`; 0 if that is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.draw()) * u64::from(bound)) >> 32) as u32
    }

    /// An index into `weights`, each as likely as it is heavy.
    pub fn weighted(&mut self, weights: &[u32]) -> usize {
        let (drawn, mut passed) = (self.below(weights.iter().sum()), 0);
        let reaches = |weight: &u32| {
            passed += weight;
            drawn < passed
        };
        weights.iter().position(reaches).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saves and score checks depend on these.
    #[test]
    fn a_seed_gives_the_same_draws_for_ever() {
        let mut rng = Rng::new(42);
        assert_eq!([rng.draw(), rng.draw(), rng.draw()], [3_270_867_926, 1_795_671_209, 1_924_641_435]);
    }

    #[test]
    fn weights_set_the_shares_and_no_draw_leaves_its_range() {
        let (mut rng, mut counts) = (Rng::new(1), [0i32; 4]);
        for _ in 0..60_000 {
            counts[rng.weighted(&[3, 0, 2, 1])] += 1;
            assert!((0.0..1.0).contains(&rng.fraction()) && rng.below(7) < 7);
        }
        assert!(
            counts.iter().zip([30_000, 0, 20_000, 10_000]).all(|(count, share)| (count - share).abs() <= share / 40)
        );
        assert_eq!((rng.below(0), rng.weighted(&[])), (0, 0));
    }
}
