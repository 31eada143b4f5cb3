//! All that the menu stage knows about a game. It is plain data, so the web build can ship it without the game's code.

use serde::{Deserialize, Serialize};

use crate::icon::Icon;
use crate::language::Text;
use crate::scene::TileFace;
use crate::theme::{Color, Hues};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    /// Lower-case letters, digits and dashes. It names the game in scripts, URLs and saves.
    pub id: &'static str,
    pub name: Text,
    /// One sentence for the catalog card.
    pub blurb: Text,
    /// An emoji. An outside game on the web has its icon's address here.
    pub picture: &'static str,
    /// Emoji that drift behind the title.
    pub decor: Vec<&'static str>,
    pub hues: Hues,
    pub how_to: Vec<Hint>,
    pub keys: Vec<KeyHint>,
    pub settings: Vec<Setting>,
    pub abilities: Abilities,
    /// Shown at the foot of the title and on the credits screen.
    pub credits: Vec<Credit>,
    /// The version of the bytes that the stage saves. A save with a higher one is left untouched.
    pub save_version: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Abilities {
    /// It runs against a clock, so 3-2-1 comes before it goes on.
    pub timed: bool,
    /// It keeps a best, and can have a leaderboard.
    pub scores: bool,
    /// It can be played at online tables.
    pub rooms: bool,
    /// Its rules need something that a browser is not given, so there the server referees its solo games too.
    pub refereed: bool,
}

/// One step of the how-to. The sketch alone should teach it to a child who cannot read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Hint {
    pub sketch: Sketch,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyHint {
    /// As printed on the keys: `← →`, `Enter`.
    pub keys: &'static str,
    pub does: Text,
}

/// Thanks for something that a game uses, or its licence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Credit {
    /// An `https://` address.
    pub link: &'static str,
    pub text: Text,
}

/// A small picture: a grid of marks, row by row from the top.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    pub columns: u8,
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    Blank,
    Slot,
    Tile(TileFace),
    /// `size` is a percentage of the grid's cell.
    Dot {
        color: Color,
        size: u8,
    },
    Icon(Icon),
    /// An emoji, or up to three characters.
    Text(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub id: &'static str,
    pub icon: Icon,
    /// Neighbours with the same label share one heading.
    pub label: Text,
    pub applies: Applies,
    pub choices: Vec<Choice>,
    /// The id of the choice that holds until the player picks one.
    pub default: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Applies {
    /// A look. It also has a row in the quick panel.
    AnyTime,
    /// A rule.
    NextGame,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub id: &'static str,
    pub label: Text,
    /// One row of marks, or none.
    pub preview: Sketch,
}

/// The value picked for each setting, both by id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Picks(pub Vec<(String, String)>);

impl Picks {
    pub fn get(&self, setting: &str) -> Option<&str> {
        self.0.iter().find(|(id, _)| id == setting).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, setting: &str, value: &str) {
        match self.0.iter_mut().find(|(id, _)| id == setting) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((setting.into(), value.into())),
        }
    }
}

impl Setting {
    pub const ON: &str = "on";
    pub const OFF: &str = "off";
    /// In a game with rooms, the id of the setting whose choices are the numbers of seats, rising. Without it there are two.
    pub const PLAYERS: &str = "players";
    /// In a game with rooms, the id of the setting whose choices are the bots' levels.
    pub const LEVEL: &str = "level";

    /// A setting whose choices are [`Self::ON`] and [`Self::OFF`] is one line with a switch, labelled as its choice is.
    pub fn is_switch(&self) -> bool {
        matches!(&*self.choices, [on, off] if on.id == Self::ON && off.id == Self::OFF)
    }

    /// Does what a press on one of its controls asks. A switch has one control, which flips it.
    pub fn choose(&self, choice: usize, picks: &mut Picks) {
        let is_on = self.is_switch() && self.chosen(picks).is_some_and(|it| it.id == Self::ON);
        if let Some(choice) = self.choices.get(choice.saturating_add(is_on.into())) {
            picks.set(self.id, choice.id);
        }
    }

    /// The stored choice while the game still has it, else the default.
    pub fn chosen(&self, stored: &Picks) -> Option<&Choice> {
        let by_id = |id: &str| self.choices.iter().find(|choice| choice.id == id);
        stored.get(self.id).and_then(by_id).or_else(|| by_id(self.default))
    }
}

impl Manifest {
    /// Scores made at different levels cannot be ranked together.
    pub fn has_leaderboard(&self) -> bool {
        self.abilities.scores && self.levels().is_none()
    }

    /// The bots' levels and their index among the settings, in a game that also keeps a best.
    /// It then keeps one for each level, and its title has the picker.
    pub fn levels(&self) -> Option<(usize, &Setting)> {
        let has_bests = cfg!(feature = "online") && self.abilities.scores;
        has_bests.then(|| self.settings.iter().enumerate().find(|(_, it)| it.id == Setting::LEVEL))?
    }

    /// A valid value for every setting of one kind.
    pub fn picks(&self, applies: Applies, stored: &Picks) -> Picks {
        let mut picks = Picks::default();
        for setting in self.settings.iter().filter(|setting| setting.applies == applies) {
            if let Some(choice) = setting.chosen(stored) {
                picks.set(setting.id, choice.id);
            }
        }
        picks
    }
}
