//! The parts of a scene that hold words, and that each frontend therefore draws with widgets of its own.

use serde::{Deserialize, Serialize};

use crate::geometry::Rect;
use crate::scene::{Kind, Node, Scene};
use crate::theme::Token;

/// Only a shell built with the `online` feature shows them, so that the linker leaves them out of a solo download.
pub const SHOWN: bool = cfg!(feature = "online");

/// A node that holds words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Widget {
    /// Rows that scroll.
    List(List),
    /// With its node's target as its id and its label. A scene has at most one.
    Field(Field),
    /// Text that wraps.
    Note(Note),
    /// A clock's ring.
    Ring(Ring),
}

/// It scrolls, and its last row is lit and stays in view at the bottom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct List {
    /// What a screen reader calls it.
    pub label: String,
    /// Oldest first.
    pub rows: Vec<Row>,
}

/// One line of a list, like a message in a chat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// The player's language may not be this text's.
    pub text: String,
    /// Where it sits.
    pub side: Side,
    /// Whose row it is, for those who cannot see its side.
    pub owner: String,
    /// On a gold plate after the text. It may be empty, as may the note.
    pub badge: String,
    /// In small print.
    pub note: String,
}

/// Where text sits within its rect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    /// At the left edge.
    Left,
    /// Centred.
    Middle,
    /// At the right edge.
    Right,
}

/// A line to type in, with a button that submits it. The text is the frontend's, so that input methods work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    /// Otherwise it looks switched off. It keeps the keyboard and its text still arrives, so that the game can say why.
    pub is_open: bool,
    /// How many texts the game has taken. A frontend empties the field when this rises, and at no other time.
    pub taken: u32,
    /// The most that it takes.
    pub max_chars: u8,
}

/// Text that wraps within its rect.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// In the player's language.
    pub text: String,
    /// Its colour.
    pub ink: Token,
    /// Its alignment.
    pub side: Side,
    /// A screen reader says it whenever it changes.
    pub is_news: bool,
}

/// Time running out: an arc clockwise from the top, around a number.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ring {
    /// How much is left, from 0 to 1.
    pub fraction: f32,
    /// The colour of the arc and the number.
    pub ink: Token,
    /// The number.
    pub label: String,
}

impl Widget {
    /// A node for it.
    pub fn at(self, rect: Rect) -> Node {
        Node::new(rect, Kind::Widget(Box::new(self)))
    }

    /// Every visible string.
    pub fn texts(&self) -> Vec<&str> {
        match self {
            Self::List(list) => list.rows.iter().flat_map(|row| [&*row.text, &row.badge, &row.note]).collect(),
            Self::Note(Note { text, .. }) | Self::Ring(Ring { label: text, .. }) => vec![text],
            Self::Field(_) => Vec::new(),
        }
    }
}

impl Node {
    /// The widget that it is, in a build that shows them.
    pub fn widget(&self) -> Option<&Widget> {
        match &self.kind {
            Kind::Widget(widget) if SHOWN => Some(widget),
            _ => None,
        }
    }
}

impl Scene {
    /// Each widget with its place, back to front.
    pub fn widgets(&self) -> impl Iterator<Item = (Rect, &Widget)> {
        self.nodes.iter().filter_map(|node| Some((node.rect, node.widget()?)))
    }

    /// Its text field, if it has one.
    pub fn field(&self) -> Option<Field> {
        self.widgets().find_map(|(_, widget)| if let Widget::Field(field) = widget { Some(*field) } else { None })
    }
}
