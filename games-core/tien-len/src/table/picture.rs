//! Draws the table.

use tohe_kit::motion::{ease_out, lerp};
use tohe_kit::{
    ButtonRole, Color, Icon, Kind, Node, Paint, Point, Rect, Scene, Text, TileFace, Token, Tween, rgb, text,
};

use super::layout::Layout;
use super::{HINT, HURRY_SECONDS, PASS, PLAY, SORT, Sight, Table, people, words};
use crate::rules::{Action, Card, Move, Seat};
use crate::settings::Deck;

const FELT: Color = rgb(0x1f7a58);
const BACK: Color = rgb(0x2a6fd0);
const PORTRAITS: [Color; 4] = [rgb(0xffffff), rgb(0xffe08a), rgb(0xffc9a3), rgb(0xffd3e6)];
/// The latest play, and those that still show behind it.
const PLAYS_SHOWN: usize = 2;

pub struct Picture<'a> {
    table: &'a Table,
    sight: &'a Sight<'a>,
    layout: Layout,
    deck: Deck,
    nodes: Vec<Node>,
}

fn face(label: String, fill: Color, ink: Color) -> TileFace {
    TileFace { label, fill, ink }
}

fn flown(from: Point, to: Rect, share: f32) -> Rect {
    let center = to.center();
    Rect::around(Point { x: lerp(from.x, center.x, share), y: lerp(from.y, center.y, share) }, to.width, to.height)
}

impl<'a> Picture<'a> {
    pub fn draw(table: &'a Table, sight: &'a Sight<'a>) -> Scene {
        let (layout, deck) = (Layout::of(sight), Deck::picked(&sight.style.looks));
        let mut picture = Self { table, sight, layout, deck, nodes: Vec::new() };
        picture.add(picture.layout.felt, Kind::Panel(FELT.into()));
        let seats = 0..sight.view.hand.board().players();
        seats.filter(|&seat| sight.view.hand.seat() != Some(seat)).for_each(|seat| picture.rival(seat));
        picture.turn_timer();
        picture.pile();
        let (status, is_refusal) = table.status(sight);
        let ink = if is_refusal {
            Token::Danger
        } else if sight.view.hand.is_my_turn() {
            Token::Accent
        } else {
            Token::Muted
        };
        picture.nodes.extend([words::latest_move(sight), status.clone(), picture.under_cursor()].map(Node::spoken));
        picture.add(picture.layout.status, Kind::Label { text: status, ink: ink.into() });
        if !people::is_watching(sight) {
            picture.hand();
        }
        if people::plays(sight) {
            picture.buttons();
        }
        Scene { board: picture.layout.felt, nodes: picture.nodes }
    }

    /// A replay has no cursor and no card to press, so there it is the whole hand.
    fn under_cursor(&self) -> String {
        let held = self.table.arranged(self.sight);
        let say = |&card| words::spoken(card, self.table.picked.contains(card), self.sight.style.lang);
        if !people::plays(self.sight) {
            return held.iter().map(say).collect::<Vec<_>>().join(", ");
        }
        held.get(self.table.cursor).or(held.last()).filter(|_| self.sight.keys_used).map_or_default(say)
    }

    fn add(&mut self, rect: Rect, kind: Kind) {
        self.nodes.push(Node::new(rect, kind));
    }

    fn label(&mut self, center: Point, text: String, scale: f32, ink: impl Into<Paint>) {
        let height = if self.layout.in_cells { 2.0 } else { self.layout.line * scale };
        let width = text.chars().count() as f32 * if self.layout.in_cells { 1.0 } else { height * 0.62 };
        self.add(self.layout.snapped(Rect::around(center, width, height)), Kind::Label { text, ink: ink.into() });
    }

    /// What has become of a seat, if it is not simply playing.
    fn news(&self, seat: Seat) -> Option<Text> {
        let (view, board) = (&self.sight.view.hand, self.sight.view.hand.board());
        // The pass that ends a round clears all passes, but should still be seen.
        let mut last_passes = view.history().iter().rev().take_while(|action| action.combo.is_none());
        let passed = board.passed().contains(seat) || last_passes.any(|action| action.seat == seat);
        match board.place(seat) {
            Some(place) => Some(words::place(place, board.players())),
            None if board.cong().contains(seat) => Some(text("Cóng", "Frozen")),
            None if people::is_away(seat, self.sight) => Some(text("Vắng", "Away")),
            None => (passed && !board.is_over() && board.turn() != Some(seat)).then_some(text("Bỏ", "Pass")),
        }
    }

    fn rival(&mut self, seat: Seat) {
        let (sight, board) = (self.sight, self.sight.view.hand.board());
        let (at, has_turn) =
            (self.layout.seat(people::place(seat, sight), board.players()), board.turn() == Some(seat));
        let count = sight.style.lang.number(board.count(seat) as i64);
        let (name, news) = (people::short_name(seat, sight), self.news(seat).map(|news| sight.say(news)));
        let below = |down: f32| Point { y: at.y + down, ..at };
        if self.layout.in_cells {
            let plate = self.layout.snapped(Rect::around(at, 14.0, 4.0));
            self.add(plate.inset(-1.0), Kind::Panel(if has_turn { Token::Accent } else { Token::Page }.into()));
            self.add(plate, Kind::Panel(Token::Page.into()));
            self.label(plate.at(0.5, 0.25), [people::face(seat, sight), " ", &name].concat(), 1.0, Token::Ink);
            let line =
                [&*count, sight.say(text(" lá", " left")), news.map_or("", |_| " · "), news.unwrap_or("")].concat();
            return self.label(
                plate.at(0.5, 0.75),
                line,
                1.0,
                if news.is_some() { Token::Danger } else { Token::Muted },
            );
        }
        let side = self.layout.portrait();
        let portrait = Rect::around(at, side, side).shifted(side * -0.22, 0.0);
        if has_turn {
            self.add(portrait.inset(side * -0.11), Kind::Disc(face(String::new(), rgb(0xffb300), Color::BLACK)));
        }
        self.add(portrait, Kind::Disc(face(String::new(), PORTRAITS[seat], Color::BLACK)));
        self.add(
            portrait.inset(side * 0.18).shifted(0.0, side * -0.04),
            Kind::Label { text: people::face(seat, sight).into(), ink: Token::Ink.into() },
        );
        if board.count(seat) > 0 {
            let pack = Rect::around(portrait.at(1.2, 0.6), side * 0.52, side * 0.7);
            self.add(pack, Kind::Tile(face(count, BACK, Color::WHITE)));
        }
        self.label(below(side * 0.62 + self.layout.line * 0.45), name, 0.8, Token::Ink);
        if let Some(news) = news {
            let pop = 0.6 + 0.4 * ease_out(self.arrival(seat));
            let bubble = Rect::around(
                below(side * 0.62 + self.layout.line * 1.8),
                side * 1.1 * pop,
                self.layout.line * 1.5 * pop,
            );
            self.add(bubble, Kind::Panel(Token::Surface.into()));
            self.label(bubble.center(), news.into(), 0.9 * pop, Token::Danger);
        }
    }

    /// The player's own time, along the felt's near edge. It moves once a second, so the board can sleep.
    fn turn_timer(&mut self) {
        let length =
            self.sight.company.and_then(|company| company.turn_ms).filter(|_| self.sight.view.hand.is_my_turn());
        let Some((left, length)) = self.sight.time_left.zip(length).filter(|_| !self.layout.in_cells) else { return };
        let (felt, seconds) = (self.layout.felt, left.div_ceil(1000));
        let fill = if seconds as i64 <= HURRY_SECONDS { Token::Danger.into() } else { rgb(0xffb300).into() };
        let fraction = (seconds as f32 * 1000.0 / length.max(1) as f32).min(1.0);
        let track = Rect::new(felt.x + felt.width * 0.1, felt.y + felt.height - 12.0, felt.width * 0.8, 7.0);
        self.add(track, Kind::Bar { fraction, fill });
    }

    /// How far a seat's latest move has come, if it is the latest of all.
    fn arrival(&self, seat: Seat) -> f32 {
        let is_latest = self.sight.view.hand.history().last().is_some_and(|action| action.seat == seat);
        if is_latest { self.sight.progress(self.table.latest_move) } else { 1.0 }
    }

    fn pile(&mut self) {
        let view = &self.sight.view.hand;
        let plays: Vec<&Action> =
            view.history().iter().rev().filter(|it| it.combo.is_some()).take(PLAYS_SHOWN).collect();
        let shown =
            if view.board().top().is_some() { view.round().iter().filter(|it| it.combo.is_some()).count() } else { 1 };
        for (age, action) in plays.into_iter().enumerate().take(shown).rev() {
            let is_latest = age == 0 && view.history().last() == Some(action);
            let share = if is_latest { ease_out(self.arrival(action.seat)) } else { 1.0 };
            let is_dim = age > 0 || view.board().top().is_none() && !view.board().is_over();
            let from = self.layout.seat(people::place(action.seat, self.sight), view.board().players());
            for (index, card) in action.cards().iter().enumerate() {
                let mut face = self.deck.face(card);
                if is_dim {
                    (face.fill, face.ink) = (rgb(0xb9c0cc), face.ink.mix(rgb(0xb9c0cc), 35));
                }
                let rect = flown(from, self.layout.played((index, action.cards().len()), age), share);
                self.add(self.layout.snapped(rect), Kind::Card(face));
            }
        }
    }

    fn hand(&mut self) {
        let (sight, table) = (self.sight, self.table);
        let held: Vec<Card> = table.arranged(sight);
        if self.layout.in_cells {
            // A terminal's cards have no outline to lift them off a light page.
            self.add(self.layout.under_hand(), Kind::Panel(FELT.into()));
        }
        for (index, &card) in held.iter().enumerate() {
            let (rest, picked) = (self.layout.held(index, held.len()), table.picked.contains(card));
            let rise = if table.changed.0.contains(card) { ease_out(sight.progress(table.changed.1)) } else { 1.0 };
            let place = rest.shifted(0.0, -self.layout.lift * if picked { rise } else { 1.0 - rise });

            // Each card flies in face down, and turns over as it lands.
            let flight = Tween { length_ms: 40 * index as u32, ..table.deal }.then(260);
            let (flying, turning) = match table.deal.length_ms {
                0 => (1.0, 1.0),
                _ => (sight.progress(flight), sight.progress(flight.then(160))),
            };
            let mut rect = flown(self.layout.felt.center(), place, ease_out(flying));
            if !self.layout.in_cells {
                rect = Rect::around(rect.center(), rect.width * (2.0 * turning - 1.0).abs().max(0.05), rect.height);
            }
            let mut shown = if turning < 0.5 { face(String::new(), BACK, Color::WHITE) } else { self.deck.face(card) };
            if picked && turning >= 0.5 {
                shown.fill = rgb(0xfff3bf);
            }
            self.add(self.layout.snapped(rect), Kind::Card(shown));
            if index == table.cursor.min(held.len() - 1)
                && (sight.keys_used || self.layout.in_cells)
                && people::plays(sight)
            {
                let under = Point { y: rest.y + rest.height + 1.0, ..rest.at(0.3, 0.0) };
                match self.layout.in_cells {
                    true => self.label(under, "▲".into(), 1.0, Token::Accent),
                    false => self.add(place.inset(-2.0), Kind::Ghost(BACK)),
                }
            }
        }
        // The places to press never move, so a card cannot slip from under a finger.
        for (index, &card) in held.iter().enumerate().filter(|_| people::plays(sight)) {
            let zone = self.layout.held(index, held.len());
            let spoken = words::spoken(card, table.picked.contains(card), sight.style.lang);
            self.nodes.push(Node::new(zone, Kind::Zone).pressable(words::card_id(card), spoken));
        }
    }

    fn buttons(&mut self) {
        let view = &self.sight.view.hand;
        let role = |allowed: bool, role| if allowed { role } else { ButtonRole::Unavailable };
        let must_pass = view.legal_moves() == [Move::Pass];
        let play = if view.can_chop_out_of_turn() { text("Chặt!", "Chop!") } else { text("Đánh", "Play") };
        let buttons = [
            (SORT, Icon::Shuffle, text("Xếp", "Sort"), ButtonRole::IconOnly),
            (
                PASS,
                Icon::No,
                text("Bỏ lượt", "Pass"),
                role(
                    view.check(Move::Pass).is_ok(),
                    if must_pass { ButtonRole::Primary } else { ButtonRole::Secondary },
                ),
            ),
            (
                HINT,
                Icon::Help,
                text("Gợi ý", "Hint"),
                role(view.is_my_turn() || view.can_chop_out_of_turn(), ButtonRole::Secondary),
            ),
            (PLAY, Icon::Play, play, role(view.check(Move::Play(self.table.picked)).is_ok(), ButtonRole::Primary)),
        ];
        for (index, (id, icon, label, role)) in buttons.into_iter().enumerate() {
            self.nodes.push(
                Node::new(self.layout.button(index), Kind::Button(icon, role)).pressable(id, self.sight.say(label)),
            );
        }
    }
}
