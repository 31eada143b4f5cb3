//! Everything that the table says.

use tohe_kit::{Button, Card as ResultCard, Icon, Lang, NEXT_HAND, Text, text};

use super::{Sight, people};
use crate::rules::{Card, Cards, Combo, Kind, Move, Outcome, Payment, Reason, Refusal, Seat, SeatView, Suit};

/// In the order of [`InstantWin`](crate::rules::InstantWin).
pub const INSTANT_WINS: [Text; 5] = [
    text("Sảnh rồng", "Every rank from 3 to A"),
    text("Tứ quý heo", "Four 2s"),
    text("Năm đôi thông", "Five pairs in a row"),
    text("Sáu đôi", "Six pairs"),
    text("Ba sám liền nhau", "Three triples in a row"),
];
const RANKS: [&str; 13] = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"];

fn rank(card: Card) -> &'static str {
    RANKS[usize::from(card.rank())]
}

pub fn suit(suit: Suit) -> &'static str {
    ["♠", "♣", "♦", "♥"][suit as usize]
}

pub fn card(card: Card) -> String {
    [rank(card), suit(card.suit())].concat()
}

/// `card:10h`, `card:qs`.
pub fn card_id(card: Card) -> String {
    ["card:", rank(card), ["s", "c", "d", "h"][card.suit() as usize]].concat().to_ascii_lowercase()
}

/// The key of a rank is its last character.
pub fn has_key(card: Card, key: char) -> bool {
    rank(card).ends_with(key.to_ascii_uppercase())
}

pub fn spoken(card: Card, picked: bool, lang: Lang) -> String {
    let suits =
        [text("bích", "of spades"), text("chuồn", "of clubs"), text("rô", "of diamonds"), text("cơ", "of hearts")];
    let state = if picked { text(", đã chọn", ", picked").get(lang) } else { "" };
    [rank(card), " ", suits[card.suit() as usize].get(lang), state].concat()
}

fn cards(cards: Cards) -> String {
    cards.iter().map(card).collect::<Vec<_>>().join(" ")
}

pub fn combo(combo: Combo, lang: Lang) -> String {
    let (rank, length) = (RANKS[usize::from(combo.top_rank())], lang.number(combo.length() as i64));
    let say = |words: Text| words.get(lang);
    match combo.kind() {
        Kind::Single => cards(combo.cards()),
        Kind::Pair => [say(text("đôi ", "a pair of ")), rank, say(text("", "s"))].concat(),
        Kind::Triple => [say(text("sám ", "three ")), rank, say(text("", "s"))].concat(),
        Kind::Quad => [say(text("tứ quý ", "four ")), rank, say(text("", "s"))].concat(),
        Kind::Straight => {
            [say(text("sảnh ", "a straight of ")), &length, say(text(" lá tới ", " up to ")), rank].concat()
        }
        Kind::PairRun => [&length, say(text(" đôi thông tới ", " pairs up to ")), rank].concat(),
    }
}

/// Who moved last and how, for a screen reader.
pub fn latest_move(sight: &Sight) -> String {
    let (view, lang) = (&sight.view.hand, sight.style.lang);
    let Some(action) = view.history().last() else { return String::new() };
    let what = action.combo.map_or_else(|| sight.say(text("bỏ lượt", "pass")).into(), |played| combo(played, lang));
    let left = lang.number(view.board().count(action.seat) as i64);
    [people::name(action.seat, sight), ": ", &what, sight.say(text(". Số lá còn lại: ", ". Cards left: ")), &left]
        .concat()
}

pub fn place(place: usize, players: usize) -> Text {
    match place {
        0 => text("Nhất", "1st"),
        _ if place + 1 == players => text("Bét", "Last"),
        1 => text("Nhì", "2nd"),
        _ => text("Ba", "3rd"),
    }
}

pub fn refusal(refusal: Refusal, view: &SeatView, lang: Lang) -> String {
    let say = |words: Text| words.get(lang);
    match (refusal, view.board().top()) {
        (Refusal::HandOver, _) => say(text("Ván đã xong", "The hand is over")).into(),
        (Refusal::NotYourCards, _) => say(text("Bạn không có lá đó", "You don't hold that card")).into(),
        (Refusal::NoCombination, _) => say(text("Các lá này chưa thành bộ", "These cards make no combination")).into(),
        (Refusal::AlreadyPassed, _) => say(text("Bạn đã bỏ vòng này", "You have passed this round")).into(),
        (Refusal::NotYourTurn, _) => say(text("Chưa tới lượt bạn", "It is not your turn yet")).into(),
        (Refusal::LowestCardMissing(lowest), _) => {
            [say(text("Lượt đầu phải có ", "The first play needs ")), &card(lowest)].concat()
        }
        (Refusal::TooLow, Some(top)) => {
            [say(text("Không chặn được ", "That doesn't beat ")), &combo(top.combo, lang)].concat()
        }
        (Refusal::TooLow | Refusal::LeaderMustPlay, _) => {
            say(text("Bạn đi trước, phải đánh bài", "You lead, so you must play")).into()
        }
    }
}

/// What is asked of the player, or who is being waited for.
pub fn prompt(sight: &Sight) -> String {
    let (view, lang) = (&sight.view.hand, sight.style.lang);
    let (board, say) = (view.board(), |words: Text| words.get(lang));
    match (board.turn(), board.top(), view.required_card()) {
        (None, ..) => match board.instant_win() {
            Some((seat, kind)) => [people::name(seat, sight), ": ", say(INSTANT_WINS[kind as usize]), "!"].concat(),
            None => refusal(Refusal::HandOver, view, lang),
        },
        _ if view.can_chop_out_of_turn() => say(text("Bạn chặt được đấy!", "You can chop that!")).into(),
        (Some(seat), ..) if !view.is_my_turn() => {
            [say(text("Tới lượt ", "Waiting for ")), people::name(seat, sight)].concat()
        }
        (_, _, Some(lowest)) => {
            [say(text("Bạn đi trước, phải có ", "You lead, and must include ")), &card(lowest)].concat()
        }
        (_, None, _) => say(text("Bạn đi trước: đánh bộ nào cũng được", "You lead: play anything")).into(),
        _ if view.legal_moves() == [Move::Pass] => {
            say(text("Không có bài chặn: hãy bỏ lượt", "Nothing beats it: pass")).into()
        }
        (_, Some(top), _) => [say(text("Lượt bạn: chặn ", "Your turn: beat ")), &combo(top.combo, lang)].concat(),
    }
}

/// Why a hint is good, for the first hand.
pub fn advice(hinted: Move, sight: &Sight) -> String {
    let (view, lang) = (&sight.view.hand, sight.style.lang);
    let played = match view.check(hinted) {
        Ok(Some(played)) => played,
        _ if view.legal_moves().len() == 1 => return prompt(sight),
        _ => return text("Nên bỏ lượt, để dành bài tốt", "Better pass and keep your good cards").get(lang).into(),
    };
    let why = match view.board().top() {
        _ if played.cards() == view.held() => text(" là hết bài!", " to go out!"),
        _ if view.required_card().is_some() => text(": có lá nhỏ nhất", ": it has the lowest card"),
        None => text(" cho nhẹ bài", " to lighten your hand"),
        Some(top) if played.is_bomb() && top.combo.value() > 0 => text(" để chặt!", " to chop!"),
        Some(_) => text(": chặn ít tốn nhất", ": the cheapest answer"),
    };
    [text("Đánh ", "Play ").get(lang), &combo(played, lang), why.get(lang)].concat()
}

fn signed(points: i64, lang: Lang) -> String {
    [if points > 0 { "+" } else { "" }, &lang.number(points)].concat()
}

fn payment(&Payment { payer, payee, amount, reason }: &Payment, sight: &Sight) -> String {
    let lang = sight.style.lang;
    let (why, what) = match reason {
        Reason::Place => (text("thứ hạng", "place"), String::new()),
        Reason::InstantWin => (text("tới trắng", "instant win"), String::new()),
        Reason::Chop => (text("bị chặt", "chopped"), String::new()),
        Reason::Cong => (text("cóng", "no card played"), String::new()),
        Reason::Thoi(left) => (text("thối ", "left with "), cards(left)),
    };
    let name = |seat: Seat| people::short_name(seat, sight);
    [&name(payer), " → ", &name(payee), " ", &lang.number(amount.into()), " (", why.get(lang), &what, ")"].concat()
}

pub fn results(outcome: &Outcome, sight: &Sight) -> ResultCard {
    let (view, lang) = (&sight.view, sight.style.lang);
    let (players, say) = (outcome.ranking.len(), |words: Text| words.get(lang));
    let standing = |(rank, &seat): (usize, &Seat)| {
        let (points, total) = (signed(outcome.points[seat].into(), lang), signed(people::total(seat, sight), lang));
        let who = [say(place(rank, players)), ": ", people::face(seat, sight), " ", &people::short_name(seat, sight)]
            .concat();
        [&who, " ", &points, say(text(" · tổng ", " · total ")), &total].concat()
    };
    let ranking: Vec<_> = outcome.ranking.iter().enumerate().map(standing).collect();
    let payments: Vec<_> = outcome.payments.iter().map(|it| payment(it, sight)).collect();
    let mine = outcome.ranking.iter().position(|&seat| Some(seat) == view.hand.seat()).unwrap_or(0);
    let title = match view.hand.board().instant_win() {
        Some(_) => prompt(sight),
        None if people::is_watching(sight) => {
            let winner = view.hand.board().winner().map_or("", |seat| people::name(seat, sight));
            [winner, say(text(" về nhất!", " came 1st!"))].concat()
        }
        None => [say(text("Bạn về ", "You came ")), &say(place(mine, players)).to_ascii_lowercase(), "!"].concat(),
    };
    ResultCard {
        picture: if mine == 0 { "🏆" } else { crate::manifest::PICTURE }.into(),
        title,
        lines: vec![ranking.join("\n"), payments.join("\n")],
        buttons: vec![Button {
            id: NEXT_HAND.into(),
            icon: Icon::Play,
            label: say(text("Ván tiếp", "Next hand")).into(),
        }],
    }
}
