//! All that the menu stage knows about a game. It is plain data, so the web build can ship it without the game's code.

use serde::{Deserialize, Serialize};

use crate::icon::Icon;
use crate::language::Text;
use crate::scene::TileFace;
use crate::theme::{Color, Hues};

/// A game, as the catalog, the title, the settings and the how-to show it.
///
/// Most games start from `tohe_kit::score_manifest`. In full:
///
/// ```
/// use shell_core::language::{Lang, text};
/// use shell_core::manifest::{Abilities, Hint, KeyHint, Manifest, Mark};
///
/// let manifest = Manifest {
///     id: "dice",
///     name: text("Xúc Xắc", "Dice"),
///     blurb: text("Gieo mặt sáu.", "Roll a six."),
///     picture: "🎲",
///     decor: vec!["⭐"],
///     hues: shell_core::theme::Hues::HUB,
///     how_to: vec![Hint::new(1, [Mark::Text("🎲".into())], text("Chạm để gieo.", "Tap to roll."))],
///     keys: vec![KeyHint { keys: "Enter", does: text("Gieo", "Roll") }],
///     settings: Vec::new(),
///     abilities: Abilities { scores: true, ..Abilities::default() },
///     credits: Vec::new(),
///     save_version: 1,
/// };
/// assert_eq!(manifest.name.get(Lang::En), "Dice");
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    /// Lower-case letters, digits and dashes. It names the game in scripts, URLs and saves.
    pub id: &'static str,
    /// On its card and its title.
    pub name: Text,
    /// One sentence for the catalog card.
    pub blurb: Text,
    /// An emoji. An outside game on the web has its icon's address here.
    pub picture: &'static str,
    /// Emoji that drift behind the title.
    pub decor: Vec<&'static str>,
    /// Its whole palette follows from these.
    pub hues: Hues,
    /// Shown before the first game, and from the title and the panel.
    pub how_to: Vec<Hint>,
    /// Listed under the how-to, and in a terminal's status line.
    pub keys: Vec<KeyHint>,
    /// In the order that they are shown.
    pub settings: Vec<Setting>,
    /// What the shell should offer around it.
    pub abilities: Abilities,
    /// Shown at the foot of the title and on the credits screen.
    pub credits: Vec<Credit>,
    /// The version of the bytes that the stage saves. A save with a higher one is left untouched.
    pub save_version: u16,
}

/// What kind of game it is, as far as the flow cares.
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
    /// Pictures the move.
    pub sketch: Sketch,
    /// Says it in one sentence.
    pub text: Text,
}

/// Some keys and their use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct KeyHint {
    /// As printed on the keys: `← →`, `Enter`.
    pub keys: &'static str,
    /// A word or two.
    pub does: Text,
}

/// Thanks for something that a game uses, or its licence.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Credit {
    /// An `https://` address.
    pub link: &'static str,
    /// The link's words.
    pub text: Text,
}

/// A small picture: a grid of marks, row by row from the top.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sketch {
    /// How many marks make a row.
    pub columns: u8,
    /// They should fill whole rows.
    pub marks: Vec<Mark>,
}

/// One cell of a sketch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    /// Nothing.
    Blank,
    /// An empty place.
    Slot,
    /// A tile, as on the board.
    Tile(TileFace),
    /// `size` is a percentage of the grid's cell.
    Dot {
        /// Its fill.
        color: Color,
        /// Up to 100.
        size: u8,
    },
    /// One of the shell's icons.
    Icon(Icon),
    /// An emoji, or up to three characters.
    Text(String),
}

/// Something that the player picks, which the shell shows and stores.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    /// Lower-case letters, digits and dashes. Saves and scripts use it.
    pub id: &'static str,
    /// Beside its label.
    pub icon: Icon,
    /// Neighbours with the same label share one heading.
    pub label: Text,
    /// When a change takes effect.
    pub applies: Applies,
    /// In the order that they are shown.
    pub choices: Vec<Choice>,
    /// The id of the choice that holds until the player picks one.
    pub default: &'static str,
}

/// When a setting's change takes effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Applies {
    /// A look. It also has a row in the quick panel.
    AnyTime,
    /// A rule.
    NextGame,
}

/// One value of a setting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// Lower-case letters, digits and dashes. [`Picks`] hold it.
    pub id: &'static str,
    /// On its button.
    pub label: Text,
    /// One row of marks, or none.
    pub preview: Sketch,
}

/// The value picked for each setting, both by id.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Picks(pub Vec<(String, String)>);

impl Picks {
    /// The id of the choice for a setting.
    pub fn get(&self, setting: &str) -> Option<&str> {
        self.0.iter().find(|(id, _)| id == setting).map(|(_, value)| value.as_str())
    }

    /// Replaces any earlier pick for that setting.
    pub fn set(&mut self, setting: &str, value: &str) {
        match self.0.iter_mut().find(|(id, _)| id == setting) {
            Some((_, old)) => *old = value.into(),
            None => self.0.push((setting.into(), value.into())),
        }
    }
}

impl Setting {
    /// The id of a switch's first choice.
    pub const ON: &str = "on";
    /// The id of its second.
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
