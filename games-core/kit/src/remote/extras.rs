//! What the kit draws over any board at a table: emotes, and a replay's buttons.

use shell_core::table::Emote;
use shell_core::widget::Widget;

use crate::{Area, Button, ButtonRole, Grain, Icon, Kind, Lang, Node, Point, Rect, Text, Token, text};

pub const EMOTES: &str = "emotes";
pub const STEP_BACK: &str = "step-back";
pub const PLAY_PAUSE: &str = "play-pause";
pub const STEP_FORWARD: &str = "step-forward";

/// In the order of [`Emote::ALL`]: the id, the picture and what it says.
const LOOKS: [(&str, &str, Text); 8] = [
    ("emote:wave", "👋", text("Xin chào", "Hello")),
    ("emote:laugh", "😂", text("Buồn cười quá", "So funny")),
    ("emote:wow", "😮", text("Ồ!", "Wow!")),
    ("emote:clap", "👏", text("Hay quá", "Well played")),
    ("emote:hurry", "⏰", text("Nhanh lên nào", "Hurry up")),
    ("emote:gg", "🤝", text("Ván hay lắm", "Good game")),
    ("emote:sad", "😢", text("Tiếc quá", "What a pity")),
    ("emote:heart", "💖", text("Thương quá", "Love it")),
];

pub fn emote_named(id: &str) -> Option<Emote> {
    Emote::ALL.into_iter().find(|&emote| LOOKS[emote as usize].0 == id)
}

pub fn picture_of(emote: Emote) -> &'static str {
    LOOKS[emote as usize].1
}

/// A hand's results cover the tray, so they carry the one emote that suits them.
pub fn good_game(lang: Lang) -> Button {
    let (id, _, says) = LOOKS[Emote::Gg as usize];
    Button { id: id.into(), icon: Icon::Heart, label: says.get(lang).into() }
}

fn label(rect: Rect, words: &str) -> Node {
    Node::new(rect, Kind::Label { text: words.into(), ink: Token::Ink.into() })
}

/// The button, and the emotes while they are open: down from the area's top right, or up from the board's own `corner`.
pub fn emote_picker(area: Area, corner: Option<Point>, open: bool, lang: Lang, nodes: &mut Vec<Node>) {
    let (room, in_cells) = (area.rect(), area.grain == Grain::Cells);
    let (width, height, margin) = if in_cells { (13.0, 2.0, 2.0) } else { (48.0, 48.0, 12.0) };
    let at_the_top = Rect::new(room.width - width - margin, if in_cells { 2.0 } else { 8.0 }, width, height);
    let button = corner.map_or(at_the_top, |corner| Rect::new(corner.x - width, corner.y - height, width, height));
    let kind = Kind::Button(if open { Icon::No } else { Icon::Smile }, ButtonRole::IconOnly);
    nodes.push(Node::new(button, kind).pressable(EMOTES, text("Cảm xúc", "Emotes").get(lang)));
    if !open {
        return;
    }
    let (across, down) = if in_cells { (7.0, 4.0) } else { (56.0, 56.0) };
    let top = if corner.is_some() { (button.y - margin - 2.0 * down).max(0.0) } else { button.y + height + margin };
    let tray = Rect::new(button.x + width - 4.0 * across, top, 4.0 * across, 2.0 * down);
    nodes.push(Node::new(tray.inset(if in_cells { -1.0 } else { -4.0 }), Kind::Panel(Token::Surface.into())));
    for (place, (id, picture, says)) in (0u8..).zip(LOOKS) {
        let cell = Rect::new(tray.x + across * f32::from(place % 4), top + down * f32::from(place / 4), across, down);
        nodes.push(match in_cells {
            true => {
                let line = Rect { height: 2.0, ..cell }.shifted(0.0, 2.0 * f32::from(1 - place / 4));
                label(line, &[&lang.number(i64::from(place) + 1), " ", picture].concat())
            }
            false => label(cell.inset(11.0), picture),
        });
        nodes.push(Node::new(cell, Kind::Zone).pressable(id, says.get(lang)));
    }
}

/// `grown` runs from 0 to 1 as it pops up.
pub fn bubble(emote: Emote, at: Point, grown: f32, grain: Grain, nodes: &mut Vec<Node>) {
    let side = 52.0 * (0.4 + 0.6 * grown);
    let (plate, picture) = match grain {
        Grain::Cells => (Rect::around(at, 6.0, 4.0), Rect::around(at, 2.0, 2.0)),
        Grain::Pixels => (Rect::around(at, side, side), Rect::around(at, side * 0.66, side * 0.66)),
    };
    nodes.push(Node::new(plate, Kind::Panel(Token::Surface.into())));
    nodes.push(label(picture, picture_of(emote)));
}

/// What a replay's buttons take from the bottom of the area.
pub fn transport_height(grain: Grain) -> u16 {
    if grain == Grain::Cells { 2 } else { 62 }
}

pub fn transport(area: Area, (step, last): (usize, usize), playing: bool, lang: Lang, nodes: &mut Vec<Node>) {
    let (room, in_cells) = (area.rect(), area.grain == Grain::Cells);
    let (height, gap, widest) = if in_cells { (2.0, 1.0, 18.0) } else { (48.0, 8.0, 150.0) };
    let width = ((room.width - 4.0 * gap) / 3.0).floor().clamp(0.0, widest);
    let (left, top) =
        (((room.width - 3.0 * width) / 2.0 - gap).floor(), room.height - f32::from(transport_height(area.grain)));
    let role = |allowed| if allowed { ButtonRole::Secondary } else { ButtonRole::Unavailable };
    let (icon, words) =
        if playing { (Icon::Pause, text("Dừng", "Pause")) } else { (Icon::Play, text("Xem", "Play")) };
    let buttons = [
        (STEP_BACK, Icon::StepBack, text("Lùi", "Back"), role(step > 0)),
        (PLAY_PAUSE, icon, words, ButtonRole::Primary),
        (STEP_FORWARD, Icon::StepForward, text("Tới", "Next"), role(step < last)),
    ];
    for (place, (id, icon, words, role)) in (0u8..).zip(buttons) {
        let rect = Rect::new(left + (width + gap) * f32::from(place), top, width, height);
        nodes.push(Node::new(rect, Kind::Button(icon, role)).pressable(id, words.get(lang)));
    }
}

/// With pixels a widget is in front of all shapes, so it would hide an emote and take the taps meant for one.
/// A list makes way for it, and a note that is in its way goes.
pub fn keep_widgets_clear(extras: &[Node], nodes: &mut [Node]) {
    for plate in extras.iter().filter(|node| matches!(node.kind, Kind::Panel(_))).map(|node| node.rect) {
        for node in nodes.iter_mut() {
            let (rect, bottom) = (node.rect, plate.y + plate.height);
            let covered = match node.widget() {
                Some(Widget::List(_)) => (bottom - rect.y).max(0.0).min(rect.height),
                Some(Widget::Note(_)) if overlap(rect, plate) => rect.height,
                _ => continue,
            };
            node.rect = Rect { y: rect.y + covered, height: rect.height - covered, ..rect };
        }
    }
}

fn overlap(one: Rect, other: Rect) -> bool {
    let starts_before_the_end = |one: Rect, of: Rect| one.x < of.x + of.width && one.y < of.y + of.height;
    starts_before_the_end(one, other) && starts_before_the_end(other, one)
}
