//! One frame: the names, the chain, the clock, the syllable to answer, a message and the field.

use tohe_kit::motion::{arch, wobble};
use tohe_kit::widget::{Field, List, Note, Ring, Row, Side, Widget};
use tohe_kit::{ButtonRole, Frame, Icon, Kind, Node, Rect, Scene, Stat, StatLook, Token, text};

use super::layout::{Layout, take_left, take_right};
use super::phrases::{self, fill, name, near_seat, number};
use super::{Desk, FIELD, GIVE_UP, STUCK, SUGGESTION, Sight, WARNING_MS};
use super::{can_move, has_field, is_connected, ring_glides, time_left};
use crate::manifest::{level_name, link_tile};
use crate::rules::SYLLABLE_BONUS;
use crate::view::{Chain, Link, MAX_CHARS, other};

/// More of a name would not fit its plate in the HUD.
const HUD_NAME_CHARS: usize = 8;

pub fn frame(desk: &Desk, sight: &Sight) -> Frame {
    let (layout, rival) = (Layout::new(sight), other(near_seat(sight)));
    let mut nodes = vec![Node::new(layout.list, Kind::Panel(Token::Board.into()))];
    chain(sight, layout.list, &mut nodes);
    prompt(desk, sight, &layout, &mut nodes);
    if has_field(sight) {
        controls(desk, sight, &layout, &mut nodes);
    }
    message(desk, sight, layout.message, &mut nodes);
    names(sight, layout.names, &mut nodes);

    let is_short = name(sight, rival).chars().count() <= HUD_NAME_CHARS;
    let label = if is_short { name(sight, rival) } else { sight.say(text("Đối thủ", "Rival")) }.into();
    let look = StatLook::Number { icon: Icon::Person, warning: false };
    let stats = vec![Stat { id: "rival".into(), label, value: sight.view.chain.score(rival), look }];
    Frame { stats, scene: Scene { board: layout.board, nodes }, card: None }
}

fn note(rect: Rect, text: impl Into<String>, ink: Token, side: Side, is_news: bool) -> Node {
    Widget::Note(Note { text: text.into(), ink, side, is_news }).at(rect)
}

/// Each name is above its own side of the chain. Between them is the connection, when a server referees.
fn names(sight: &Sight, mut row: Rect, nodes: &mut Vec<Node>) {
    if row.height <= 0.0 {
        return;
    }
    let third = (row.width * if sight.company.is_some() { 0.33 } else { 0.5 }).floor();
    let places = [(take_left(&mut row, third, 0.0), Side::Left), (take_right(&mut row, third, 0.0), Side::Right)];
    for (seat, (rect, side)) in [near_seat(sight), other(near_seat(sight))].into_iter().zip(places) {
        let ink = if sight.view.turn() == Some(seat) { Token::Accent } else { Token::Muted };
        let shown = match phrases::is_bot(sight, seat) {
            true => [name(sight, seat), " · ", sight.say(level_name(sight.view.level))].concat(),
            false => name(sight, seat).into(),
        };
        nodes.push(note(rect, shown, ink, side, false));
    }
    if sight.company.is_some() {
        let (dot, state, ink) = match is_connected(sight) {
            true => ("● ", phrases::CONNECTED, Token::Muted),
            false => ("○ ", phrases::DISCONNECTED, Token::Danger),
        };
        nodes.push(note(row, [dot, sight.say(state)].concat(), ink, Side::Middle, false));
    }
}

fn row(sight: &Sight, place: usize, link: &Link) -> Row {
    let (seat, extra) = (Chain::seat_at(place), link.syllables().saturating_sub(2));
    let (syllables, bonus) = (number(sight, link.syllables()), number(sight, extra * SYLLABLE_BONUS));
    let badge = match (seat, extra) {
        (_, 0) => String::new(),
        (None, _) => fill(sight, text("$ tiếng", "$ syllables"), &[&syllables]),
        _ => fill(sight, text("$ tiếng +$", "$ syllables +$"), &[&syllables, &bonus]),
    };
    let (side, owner, note) = match seat {
        None => (Side::Middle, "", sight.say(text("từ mở đầu", "opener")).into()),
        Some(seat) => {
            let points = fill(sight, text("$ điểm", "$ points"), &[&number(sight, link.points.into())]);
            (if seat == near_seat(sight) { Side::Left } else { Side::Right }, name(sight, seat), points)
        }
    };
    Row { text: link.text.clone(), side, owner: owner.into(), badge, note }
}

fn chain(sight: &Sight, rect: Rect, nodes: &mut Vec<Node>) {
    let rows = sight.view.chain.0.iter().enumerate().map(|(place, link)| row(sight, place, link)).collect();
    let notice_height = if sight.in_cells() { 6.0 } else { 52.0 };
    // The notice has the top of the panel until the chain needs it.
    let row_height = if sight.in_cells() { 2.0 } else { 44.0 };
    let has_room = rect.height - notice_height >= row_height * sight.view.chain.len() as f32;
    let notice = phrases::short_list_notice(sight).filter(|_| has_room);
    nodes.push(Widget::List(List { label: sight.say(text("Chuỗi từ", "The chain")).into(), rows }).at(rect));
    if let Some(notice) = notice {
        let inset = if sight.in_cells() { 1.0 } else { 12.0 };
        let place = Rect::new(rect.x + inset, rect.y, (rect.width - 2.0 * inset).max(0.0), notice_height);
        nodes.push(note(place, notice, Token::Muted, Side::Middle, false));
    }
}

fn prompt(desk: &Desk, sight: &Sight, layout: &Layout, nodes: &mut Vec<Node>) {
    if let Some(left) = time_left(sight) {
        let seconds = left.div_ceil(1000);
        let shown_ms = if ring_glides(sight) { left } else { seconds * 1000 };
        let ink = match sight.view.is_my_turn() {
            _ if left <= WARNING_MS => Token::Danger,
            true => Token::Accent,
            false => Token::Muted,
        };
        let fraction = shown_ms as f32 / sight.view.turn_ms as f32;
        nodes.push(Widget::Ring(Ring { fraction, ink, label: number(sight, seconds as usize) }).at(layout.ring));
    } else if sight.view.ending.is_none() {
        // A server does not time its own bot.
        nodes.push(Widget::Ring(Ring { fraction: 0.0, ink: Token::Muted, label: "…".into() }).at(layout.ring));
    }
    let tile = match sight.in_cells() {
        true => layout.tile.shifted((wobble(sight.progress(desk.shake), 3.0) * 1.4).round(), 0.0),
        false => {
            let tile = layout.tile.inset(-5.0 * arch(sight.progress(desk.pop)));
            tile.shifted(wobble(sight.progress(desk.shake), 3.0) * 7.0, 0.0)
        }
    };
    nodes.push(Node::new(tile, Kind::Tile(link_tile(sight.view.chain.loose_end()))));
    nodes.push(Node::new(layout.gap, Kind::Panel(Token::Board.into())));
    nodes.push(note(layout.gap, "?", Token::Muted, Side::Middle, false));
}

/// The field comes first, so that it keeps its place among the controls.
fn controls(desk: &Desk, sight: &Sight, layout: &Layout, nodes: &mut Vec<Node>) {
    let field = Field { is_open: can_move(sight), taken: desk.taken, max_chars: MAX_CHARS };
    let label = match sight.view.is_my_turn() {
        true => fill(sight, text("Gõ từ: $ …", "Type: $ …"), &[sight.view.chain.loose_end()]),
        false => sight.say(text("Chờ tới lượt bạn", "Wait for your turn")).into(),
    };
    nodes.push(Widget::Field(field).at(layout.field).pressable(FIELD, label));
    let role = if can_move(sight) { ButtonRole::Secondary } else { ButtonRole::Unavailable };
    let (id, icon, label) = match desk.doubted_at {
        None => (STUCK, Icon::Help, text("Bí từ", "Stuck")),
        Some(_) => (GIVE_UP, Icon::No, text("Chịu thua", "Give up")),
    };
    nodes.push(Node::new(layout.stuck, Kind::Button(icon, role)).pressable(id, sight.say(label)));
}

/// Beside a refusal stands the word that may have been meant, or else the one that was tried.
fn message(desk: &Desk, sight: &Sight, mut row: Rect, nodes: &mut Vec<Node>) {
    let Some((refusal, tried)) = desk.refusal.as_ref().filter(|_| is_connected(sight) && has_field(sight)) else {
        let (status, ink) = phrases::status(sight);
        return nodes.insert(1, note(row, status, ink, Side::Middle, true));
    };
    let (letter, padding, gap) = if sight.in_cells() { (1.0, 8.0, 1.0) } else { (9.0, 50.0, 8.0) };
    let widest = (row.width * 0.55).floor();
    if let Some(meant) = desk.suggestion() {
        let place = take_right(&mut row, (meant.chars().count() as f32 * letter + padding + letter).min(widest), gap);
        let place = Rect { height: if sight.in_cells() { 2.0 } else { place.height - 4.0 }.max(0.0), ..place };
        let button = Kind::Button(Icon::Yes, ButtonRole::Secondary);
        nodes.push(Node::new(place, button).pressable(SUGGESTION, [meant, "?"].concat()));
    } else if !tried.is_empty() {
        let place = take_left(&mut row, ((tried.chars().count() + 2) as f32 * letter).min(widest * 0.7).floor(), gap);
        nodes.push(note(place, ["“", tried, "”"].concat(), Token::Muted, Side::Left, false));
    }
    // Always in the same place among the nodes, so that a screen reader hears it change.
    nodes.insert(1, note(row, phrases::refusal(sight, refusal), Token::Danger, Side::Middle, true));
}
