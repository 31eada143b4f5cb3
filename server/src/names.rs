//! Nicknames, tokens and invitations.

use sha2::{Digest, Sha256};
use shell_core::app::nickname::{self, MAX_CHARS};
use unicode_normalization::UnicodeNormalization;

use crate::batch::TokenHash;

/// Empty for a guest.
pub fn accepted(typed: &str) -> String {
    nickname::clean(&typed.nfc().collect::<String>()).unwrap_or_default()
}

/// The name, with the lowest number after it that tells it from those taken.
pub fn unlike(name: &str, taken: &[&str]) -> String {
    let numbered = (2..).map(|number: u32| {
        let suffix = format!(" {number}");
        name.chars().take(MAX_CHARS - suffix.len()).collect::<String>().trim_end().to_owned() + &suffix
    });
    let is_free = |name: &String| taken.iter().all(|other| other.to_lowercase() != name.to_lowercase());
    std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
}

pub fn token(high: u64, low: u64) -> String {
    format!("{high:016x}{low:016x}")
}

/// A token is 128 random bits, so a plain hash of it cannot be searched.
pub fn hashed(token: &str) -> TokenHash {
    Sha256::digest(token).into()
}

pub fn invitation(lock: u64, minute: u64) -> String {
    let digest = Sha256::digest([lock.to_le_bytes(), minute.to_le_bytes()].concat());
    digest.iter().take(5).map(|byte| format!("{byte:02x}")).collect()
}
