//! The settings, and what the player's picks mean.

use serde::{Deserialize, Serialize};
use tohe_kit::{Applies, Choice, Color, Icon, Mark, Picks, Setting, Sketch, Text, TileFace, rgb, text};

use crate::bots::Level;
use crate::rules::{Card, HouseRules, MAX_PLAYERS, Suit};

type Switch = (&'static str, fn(&mut HouseRules) -> &mut bool);

const HOUSE_RULES: [Switch; 8] = [
    ("lowest-opens", |rules| &mut rules.lowest_card_opens),
    ("chop-any-time", |rules| &mut rules.out_of_turn_chop),
    ("stacked-chops", |rules| &mut rules.stacked_chops),
    ("thoi", |rules| &mut rules.thoi),
    ("cong", |rules| &mut rules.cong),
    ("first-out-ends", |rules| &mut rules.stop_at_first_out),
    ("places-only", |rules| &mut rules.places_only),
    ("three-pairs-chop", |rules| &mut rules.three_pairs_chop_two_twos),
];
const INSTANT_WINS: [Switch; 5] = [
    ("dragon", |rules| &mut rules.instant_wins.dragon),
    ("four-twos", |rules| &mut rules.instant_wins.four_twos),
    ("five-pairs", |rules| &mut rules.instant_wins.five_pair_run),
    ("six-pairs", |rules| &mut rules.instant_wins.six_pairs),
    ("three-triples", |rules| &mut rules.instant_wins.three_triple_run),
];

/// What a hand is dealt under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub players: usize,
    pub level: Level,
    pub house: HouseRules,
}

impl Terms {
    pub fn picked(picks: &Picks) -> Self {
        let mut house = HouseRules::default();
        for (id, rule) in HOUSE_RULES.iter().chain(&INSTANT_WINS) {
            if let Some(value) = picks.get(id) {
                *rule(&mut house) = value == Setting::ON;
            }
        }
        let players = picks.get("players").and_then(|count| count.parse().ok()).unwrap_or(MAX_PLAYERS);
        let level = match picks.get("level") {
            Some("easy") => Level::Easy,
            Some("hard") => Level::Hard,
            _ => Level::Normal,
        };
        Self { players, level, house }
    }
}

#[derive(Clone, Copy)]
pub struct Deck {
    four_colors: bool,
}

impl Deck {
    pub const PLAIN: Self = Self { four_colors: false };

    pub fn picked(looks: &Picks) -> Self {
        Self { four_colors: looks.get("deck") == Some("four-colors") }
    }

    pub fn ink(self, suit: Suit) -> Color {
        rgb(match suit {
            Suit::Clubs if self.four_colors => 0x0b7a33,
            Suit::Diamonds if self.four_colors => 0x1558d6,
            Suit::Spades | Suit::Clubs => 0x1a1024,
            Suit::Diamonds | Suit::Hearts => 0xd1182f,
        })
    }

    pub fn face(self, card: Card) -> TileFace {
        TileFace { label: crate::table::words::card(card), fill: Color::WHITE, ink: self.ink(card.suit()) }
    }
}

pub fn all() -> Vec<Setting> {
    let choice = |id, label| Choice { id, label, preview: Sketch::default() };
    let rule =
        |id, icon, label, choices, default| Setting { id, icon, label, applies: Applies::NextGame, choices, default };
    let switch = |heading: Text, icon| {
        move |((id, field), label): (Switch, Text)| {
            let default = if *field(&mut HouseRules::default()) { Setting::ON } else { Setting::OFF };
            rule(id, icon, heading, vec![choice(Setting::ON, label), choice(Setting::OFF, label)], default)
        }
    };
    let house_rules = [
        text("Lượt đầu phải có lá nhỏ nhất", "Open with the lowest card"),
        text("Bốn đôi thông chặt ngoài lượt", "Four pairs chop out of turn"),
        text("Chặt chồng: người cuối trả hết", "Stacked chops: the last pays all"),
        text("Thối: phạt heo, hàng còn lại", "Pay for unplayed 2s and bombs"),
        text("Cóng: phạt khi chưa đánh lá nào", "Pay for playing no card"),
        text("Có người về nhất là hết ván", "Stop at the first player out"),
        text("Chỉ tính điểm thứ hạng", "Score places only"),
        text("Ba đôi thông chặt đôi heo", "Three pairs chop two 2s"),
    ];
    let instant_wins = crate::table::words::INSTANT_WINS;
    let deck = |id, label, deck: Deck| {
        let suit = |suit| {
            Mark::Tile(TileFace {
                label: crate::table::words::suit(suit).into(),
                fill: Color::WHITE,
                ink: deck.ink(suit),
            })
        };
        let marks = [Suit::Spades, Suit::Clubs, Suit::Diamonds, Suit::Hearts].map(suit).into();
        Choice { id, label, preview: Sketch { columns: 4, marks } }
    };
    let decks = vec![
        deck("two-colors", text("Hai màu", "Two colours"), Deck::PLAIN),
        deck("four-colors", text("Bốn màu", "Four colours"), Deck { four_colors: true }),
    ];
    let players =
        [("2", text("2 người", "2 players")), ("3", text("3 người", "3 players")), ("4", text("4 người", "4 players"))];
    let levels = [("easy", text("Dễ", "Easy")), ("normal", text("Vừa", "Normal")), ("hard", text("Khó", "Hard"))];
    let seats = |id, label, all: [(&'static str, Text); 3], default| {
        rule(id, Icon::Person, label, all.map(|(id, label)| choice(id, label)).into(), default)
    };

    let mut all: Vec<_> =
        HOUSE_RULES.into_iter().zip(house_rules).map(switch(text("Luật nhà", "House rules"), Icon::Home)).collect();
    all.extend(INSTANT_WINS.into_iter().zip(instant_wins).map(switch(text("Tới trắng", "Instant wins"), Icon::Crown)));
    all.push(seats("players", text("Số người chơi", "Players"), players, "4"));
    all.push(seats("level", text("Sức máy", "Bots' level"), levels, "normal"));
    all.push(Setting {
        applies: Applies::AnyTime,
        ..rule("deck", Icon::Cards, text("Bộ bài", "Deck"), decks, "two-colors")
    });
    all
}
