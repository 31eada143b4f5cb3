//! What the game says.

use tohe_kit::{Card, Presence, Seat, Text, Token, text};

use super::{Sight, has_field, is_connected};
use crate::lexicon::Stock;
use crate::view::{Loss, Refusal, other};

pub const CONNECTED: Text = text("Đã kết nối", "Connected");
pub const DISCONNECTED: Text = text("Mất kết nối", "Offline");
const YOU: Text = text("Bạn", "You");
const BOT: Text = text("Máy", "Bot");

/// With the next value in place of each `$`.
pub fn fill(sight: &Sight, phrase: Text, values: &[&str]) -> String {
    let before_each = std::iter::once("").chain(values.iter().copied());
    before_each.zip(sight.say(phrase).split('$')).flat_map(|(value, words)| [value, words]).collect()
}

pub fn number(sight: &Sight, value: usize) -> String {
    sight.style.lang.number(value as i64)
}

/// The seat on the left: the player's own, or for a watcher the first.
pub fn near_seat(sight: &Sight) -> Seat {
    sight.view.seat.unwrap_or(Seat(0))
}

/// A person's name is the one that the server accepted.
pub fn name<'a>(sight: &'a Sight, seat: Seat) -> &'a str {
    let given = sight.company.and_then(|company| company.player(seat)).map(|player| player.name.as_str());
    given.filter(|name| !name.is_empty()).unwrap_or(sight.say(if sight.view.seat == Some(seat) { YOU } else { BOT }))
}

pub fn is_bot(sight: &Sight, seat: Seat) -> bool {
    let presence = sight.company.and_then(|company| company.player(seat)).map(|player| player.presence);
    presence.map_or(sight.view.seat != Some(seat), |presence| presence == Presence::Bot)
}

pub fn refusal(sight: &Sight, refusal: &Refusal) -> String {
    let phrase = match refusal {
        Refusal::GameOver => text("Ván này xong rồi.", "This game is over."),
        Refusal::NotYourTurn => text("Chưa đến lượt bạn.", "It is not your turn yet."),
        Refusal::TooFewSyllables => text("Từ phải có ít nhất 2 tiếng.", "A word needs at least 2 syllables."),
        Refusal::NotInDictionary(_) => {
            text("Không tìm thấy từ này trong từ điển.", "That word is not in the dictionary.")
        }
        Refusal::WrongLink => text("Từ phải bắt đầu bằng tiếng \"$\".", "The word must begin with \"$\"."),
        Refusal::AlreadyUsed => text("Từ này đã được dùng rồi.", "That word has already been used."),
        Refusal::NotStuck => {
            text("Vẫn còn từ để nối đấy. Nghĩ thêm nhé!", "There are still words to play. Keep thinking!")
        }
    };
    fill(sight, phrase, &[sight.view.chain.loose_end()])
}

/// What is going on, when no refusal is being shown.
pub fn status(sight: &Sight) -> (String, Token) {
    let Some(turn) = sight.view.turn() else { return (String::new(), Token::Muted) };
    let is_away = sight.company.and_then(|it| it.player(turn)).is_some_and(|it| it.presence == Presence::Away);
    let (phrase, value, ink) = if !is_connected(sight) {
        (text("Mất kết nối. Đang nối lại…", "Connection lost. Reconnecting…"), "", Token::Danger)
    } else if has_field(sight) && sight.view.is_my_turn() {
        let phrase = text("Lượt bạn! Gõ một từ bắt đầu bằng \"$\".", "Your turn! Type a word that begins with \"$\".");
        (phrase, sight.view.chain.loose_end(), Token::Ink)
    } else if is_away {
        (text("$ đang mất kết nối…", "$ has lost the connection…"), name(sight, turn), Token::Muted)
    } else {
        (text("$ đang nghĩ…", "$ is thinking…"), name(sight, turn), Token::Muted)
    };
    (fill(sight, phrase, &[value]), ink)
}

/// Only someone at the machine that referees can install the full list.
pub fn short_list_notice(sight: &Sight) -> Option<&'static str> {
    let notice = match sight.company {
        None => text(
            "Đang dùng từ điển rút gọn. Cài bản đầy đủ: tohe words install",
            "This is the short word list. For the full one: tohe words install",
        ),
        Some(_) => text("Máy chủ đang dùng từ điển rút gọn.", "The server has only the short word list."),
    };
    (sight.view.stock == Stock::Short).then(|| sight.say(notice))
}

/// A record takes the title's place, so the first line also says who won, and why.
pub fn results(sight: &Sight) -> Card {
    let (chain, Some(ending)) = (&sight.view.chain, &sight.view.ending) else { return Card::default() };
    let (loser, near) = (chain.next_seat(), near_seat(sight));
    let names = [name(sight, loser), name(sight, other(loser))];
    let (has_lost, has_won) = (sight.view.seat == Some(loser), sight.view.seat == Some(other(loser)));
    let (picture, defeat, cause) = match ending.loss {
        Loss::TimeUp => ("⏰", text("Hết giờ!", "Time's up!"), text("$ hết giờ.", "$ ran out of time.")),
        Loss::Stuck => ("🤔", text("Bí từ rồi!", "Out of words!"), text("$ bí từ.", "$ ran out of words.")),
        Loss::GaveUp => ("🤝", text("Chịu thua rồi!", "You gave up"), text("$ chịu thua.", "$ gave up.")),
    };
    let wins = fill(sight, text("$ thắng ván này.", "$ wins this game."), &names[1..]);
    let cause = fill(sight, cause, &names);
    let (picture, title, verdict) = match (has_won, has_lost) {
        (true, _) => {
            ("🎉", text("Giỏi quá!", "Well done!"), [&cause, sight.say(text(" Bạn thắng!", " You win!"))].concat())
        }
        (_, true) => (picture, defeat, [cause, wins].join(" ")),
        _ => ("🏁", text("Hết ván", "Game over"), [cause, wins].join(" ")),
    };
    let score = |seat| [name(sight, seat), ": ", &sight.style.lang.number(chain.score(seat))].concat();
    let tally = [&*number(sight, chain.len()), &score(near), &score(other(near))];
    let mut lines = vec![verdict, fill(sight, text("Chuỗi $ từ · $ – $", "Chain of $ · $ – $"), &tally)];
    if ending.playable.is_empty() && !has_won {
        let phrase = text("Không còn từ nào bắt đầu bằng \"$\".", "No word that begins with \"$\" was left.");
        lines.push(fill(sight, phrase, &[chain.loose_end()]));
    } else if !has_won {
        lines.push(fill(sight, text("Có thể nối: $.", "Still playable: $."), &[&ending.playable.join(", ")]));
    }
    Card { picture: picture.into(), title: sight.say(title).into(), lines, buttons: Vec::new() }
}
