//! Who sits where: three bots, or whoever is at an online table.

use tohe_kit::{Company, Fellow, Mode, Presence, Text, text};

use super::Sight;
use crate::rules::Seat;

const BOTS: [(&str, Text); 4] = [
    ("🦊", text("Cáo Đỏ", "Fox")),
    ("🐱", text("Mèo Mun", "Cat")),
    ("🐻", text("Gấu Nâu", "Bear")),
    ("🐰", text("Thỏ Trắng", "Rabbit")),
];
const PEOPLE: [&str; 4] = ["🙂", "😎", "😊", "🤓"];

fn fellow<'a>(seat: Seat, sight: &Sight<'a>) -> Option<&'a Fellow> {
    sight.company?.seating.players.get(seat)
}

pub fn name<'a>(seat: Seat, sight: &Sight<'a>) -> &'a str {
    match fellow(seat, sight) {
        _ if sight.view.hand.seat() == Some(seat) => sight.say(text("Bạn", "You")),
        Some(fellow) if !fellow.name.is_empty() => &fellow.name,
        _ => sight.say(BOTS[seat].1),
    }
}

/// Short enough to stand under a portrait.
pub fn short_name(seat: Seat, sight: &Sight) -> String {
    const LONGEST: usize = 10;
    match name(seat, sight) {
        name if name.chars().count() <= LONGEST => name.into(),
        name => name.chars().take(LONGEST - 1).chain(['…']).collect(),
    }
}

pub fn face(seat: Seat, sight: &Sight) -> &'static str {
    match fellow(seat, sight) {
        _ if sight.view.hand.seat() == Some(seat) => PEOPLE[seat],
        Some(Fellow { presence: Presence::Here, .. }) => PEOPLE[seat],
        Some(Fellow { presence: Presence::Away, .. }) => "😴",
        Some(fellow) if !fellow.name.is_empty() => "🤖",
        _ => BOTS[seat].0,
    }
}

pub fn is_away(seat: Seat, sight: &Sight) -> bool {
    fellow(seat, sight).is_some_and(|fellow| fellow.presence == Presence::Away)
}

pub fn total(seat: Seat, sight: &Sight) -> i64 {
    fellow(seat, sight).map_or(sight.view.scores.totals[seat].into(), |fellow| fellow.total)
}

/// How many seats on from the one at the bottom of the screen, which is the player's own.
pub fn place(seat: Seat, sight: &Sight) -> usize {
    let (view, players) = (&sight.view.hand, sight.view.hand.board().players());
    (seat + players - view.seat().unwrap_or(0)) % players
}

/// The player has a hand to play.
pub fn plays(sight: &Sight) -> bool {
    sight.company.is_none_or(Company::plays)
}

pub fn is_watching(sight: &Sight) -> bool {
    sight.company.is_some_and(|company| company.mode == Mode::Watch)
}
