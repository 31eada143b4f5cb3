//! What is on a game's board, as meaningful things rather than pixels.

use serde::{Deserialize, Serialize};

use crate::geometry::{Point, Rect};
use crate::icon::Icon;
use crate::theme::{Color, Paint};
use crate::widget::Widget;

/// All that a game draws in one frame.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// The playing field within the area. A script's `tap X Y` is relative to it.
    pub board: Rect,
    /// Back to front.
    pub nodes: Vec<Node>,
}

/// One thing on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// Where it is, in the area's units.
    pub rect: Rect,
    /// What it is.
    pub kind: Kind,
    /// 0 to 1.
    pub opacity: f32,
    /// Without one, a press goes to what is behind it.
    pub target: Option<Target>,
}

/// What makes a node something a player can act on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    /// Scripts press it by this name.
    pub id: String,
    /// What a screen reader says.
    pub label: String,
}

/// What is on a tile, a disc or a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileFace {
    /// A few characters, or none.
    pub label: String,
    /// The piece's colour.
    pub fill: Color,
    /// The label's colour.
    pub ink: Color,
}

/// What a node is. Each frontend draws each kind in its own way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// A rounded backdrop: the board, a lane on it, or a veil over it.
    Panel(Paint),
    /// An empty place for a tile.
    Slot,
    /// A rounded piece with some thickness and a label.
    Tile(TileFace),
    /// The outline of a tile, where one would land.
    Ghost(Color),
    /// A ball that fills its rect; its label may be empty.
    Disc(TileFace),
    /// A track, filled from the left.
    Bar {
        /// How much is filled, from 0 to 1.
        fraction: f32,
        /// The filled part's colour.
        fill: Paint,
    },
    /// One centred line, as high as its rect. It stays readable over anything.
    Label {
        /// It is made smaller if it would not fit the rect's width.
        text: String,
        /// The letters' colour.
        ink: Paint,
    },
    /// A speck of a burst, or a piece of confetti.
    Particle(Color),
    /// A hand whose fingertip is at the middle of the rect's top edge.
    Cue,
    /// Nothing to see: only a place to press.
    Zone,
    /// A playing card. Its label is a rank and then one character for the suit; with none it is face down.
    Card(TileFace),
    /// One of the frontend's own buttons, with its target's id and label. It is a control, and comes as a press.
    Button(Icon, ButtonRole),
    /// Nothing to see: a screen reader says it whenever it changes. Make one with [`Node::spoken`].
    Spoken(String),
    /// Last, and left out of a solo download.
    #[cfg_attr(not(feature = "online"), serde(skip))]
    Widget(Box<Widget>),
}

/// How much a button stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ButtonRole {
    /// The one thing that most players want next.
    Primary,
    /// A plain button with its label.
    Secondary,
    /// Its label is only spoken.
    IconOnly,
    /// It looks switched off, but a press still arrives, so that the game can say why.
    Unavailable,
}

impl TileFace {
    /// A card's label in its two parts.
    pub fn rank_and_suit(&self) -> (&str, &str) {
        let mut rank = self.label.chars();
        rank.next_back();
        (rank.as_str(), self.label.get(rank.as_str().len()..).unwrap_or(""))
    }
}

impl Node {
    /// Opaque, and not pressable.
    pub fn new(rect: Rect, kind: Kind) -> Self {
        Self { rect, kind, opacity: 1.0, target: None }
    }

    /// For what a player who cannot see would miss: where the cursor is, or what a rival has played.
    pub fn spoken(text: String) -> Self {
        Self::new(Rect::default(), Kind::Spoken(text))
    }

    /// With an opacity from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Makes it a target. Input and scripts name it by `id`, and a screen reader says `label`.
    pub fn pressable(self, id: impl Into<String>, label: impl Into<String>) -> Self {
        Self { target: Some(Target { id: id.into(), label: label.into() }), ..self }
    }

    /// The words or digits drawn on it.
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Tile(TileFace { label: text, .. })
            | Kind::Disc(TileFace { label: text, .. })
            | Kind::Card(TileFace { label: text, .. })
            | Kind::Label { text, .. } => Some(text.as_str()).filter(|text| !text.is_empty()),
            _ => None,
        }
    }

    fn covers(&self, point: Point) -> bool {
        let center = self.rect.center();
        let (across, down, radius) = (point.x - center.x, point.y - center.y, self.rect.short_side() / 2.0);
        match self.kind {
            Kind::Disc(_) => across * across + down * down <= radius * radius,
            _ => self.rect.contains(point),
        }
    }
}

impl Scene {
    /// Every node that can be acted on through the board, back to front. Buttons and fields are controls instead.
    pub fn targets(&self) -> impl DoubleEndedIterator<Item = (&Target, &Node)> {
        let on_board =
            self.nodes.iter().filter(|node| !matches!(node.kind, Kind::Button(..)) && node.widget().is_none());
        on_board.filter_map(|node| Some((node.target.as_ref()?, node)))
    }

    /// The node whose target has this id.
    pub fn find(&self, id: &str) -> Option<&Node> {
        self.nodes.iter().find(|node| node.target.as_ref().is_some_and(|target| target.id == id))
    }

    /// The frontmost target under a point.
    pub fn hit(&self, point: Point) -> Option<&Target> {
        self.targets().rfind(|(_, node)| node.covers(point)).map(|(target, _)| target)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frontmost_target_is_hit_and_a_disc_has_no_corners() {
        let square = Rect::new(0.0, 0.0, 10.0, 10.0);
        let face = TileFace { label: String::new(), fill: Color::WHITE, ink: Color::BLACK };
        let nodes = vec![
            Node::new(square, Kind::Zone).pressable("field", "Field"),
            Node::new(square, Kind::Disc(face)).pressable("dot", "Dot"),
            Node::new(square, Kind::Cue),
        ];
        let scene = Scene { board: square, nodes };
        let hit = |x, y| scene.hit(Point { x, y }).map(|target| target.id.as_str());
        assert_eq!([hit(5.0, 1.0), hit(1.0, 1.0), hit(11.0, 1.0)], [Some("dot"), Some("field"), None]);
    }
}
