//! The only source of chance in the rules and the bots: the kit's generator, counting in `usize`.

use serde::{Deserialize, Serialize};
use tohe_kit::Rng;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chance(pub(super) Rng);

impl Chance {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Rng::new(seed))
    }

    pub(crate) fn next_u32(&mut self) -> u32 {
        self.0.draw()
    }

    /// A number in `0..n`.
    pub(crate) fn below(&mut self, n: usize) -> usize {
        self.0.below(n as u32) as usize
    }
}
