//! Why the server said no, with what a player is told.

use crate::language::{Text, text};

macro_rules! codes {
    ($($(#[$doc:meta])* $code:ident = $number:literal, $vi:literal, $en:literal;)*) => {
        /// Why the server said no.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, prost::Enumeration)]
        pub enum Code {
            $(#[doc = $en] #[doc = ""] $(#[$doc])* $code = $number,)*
        }

        impl Code {
            /// Every code.
            pub const ALL: &[Self] = &[$(Self::$code,)*];

            /// What a player is told.
            pub const fn words(self) -> &'static Text {
                match self {
                    $(Self::$code => const { &text($vi, $en) },)*
                }
            }
        }
    };
}

codes! {
    /// Also any code that a later server adds.
    ServerError = 0, "Máy chủ gặp trục trặc. Bạn thử lại nhé.", "The server ran into trouble. Please try again.";
    /// The socket is closed after this and the next four.
    VersionMismatch = 1, "Đã có Tò He bản mới. Hãy tải lại trang hoặc cập nhật.", "There is a new Tò He. Please reload or update.";
    Malformed = 2, "Máy chủ không hiểu yêu cầu này.", "The server could not read that request.";
    TooLarge = 3, "Yêu cầu này lớn quá.", "That request is too large.";
    /// Something came before `Hello`, or `Hello` came twice or too late.
    HelloFirst = 4, "Chưa kết nối xong với máy chủ.", "The connection was not ready.";
    ServerFull = 5, "Máy chủ đang đông quá. Lát nữa bạn thử lại nhé.", "The server is full. Please try again later.";
    TooFast = 6, "Nhanh quá! Bạn chờ một chút nhé.", "Too fast! Please wait a moment.";
    NicknameNeeded = 7, "Bạn cần có biệt danh trước.", "You need a nickname first.";
    RoomNotFound = 8, "Không tìm thấy bàn này.", "There is no such table.";
    RoomClosed = 9, "Bàn đã đóng.", "The table has closed.";
    RoomFull = 10, "Bàn đã đủ người.", "The table is full.";
    RoomLocked = 11, "Bàn đang khoá. Bạn xin chủ bàn gửi lời mời nhé.", "The table is locked. Ask its host for an invitation.";
    NotHost = 12, "Chỉ chủ bàn mới làm được việc này.", "Only the host can do that.";
    NotSeated = 13, "Bạn không còn ngồi ở bàn này.", "You have no seat at this table.";
    HandInProgress = 14, "Ván đang chơi. Bạn chờ hết ván nhé.", "A hand is being played. Wait for it to end.";
    NotEnoughPlayers = 15, "Chưa đủ người chơi.", "There are not enough players.";
    TooManyRooms = 16, "Bạn đang mở hai bàn rồi. Hãy rời bớt một bàn.", "You already host two tables. Leave one first.";
    OptionsInvalid = 17, "Bàn không dùng được cài đặt này.", "The table cannot use those settings.";
    RulesUnavailable = 18, "Máy chủ không chạy được ván này.", "The server cannot run this game.";
    /// Its bytes are no move of this game.
    ActionInvalid = 19, "Nước đi không hợp lệ.", "That is not a move.";
    SpectatorsOff = 20, "Bàn này không cho xem.", "This table takes no watchers.";
    /// The rules said no; their reason comes with it.
    MoveRefused = 21, "Không đi thế được.", "That move is not allowed.";
    StaleMove = 22, "Nước đi tới muộn: ván đã sang lượt khác.", "Your move came too late: the game had moved on.";
    Paused = 23, "Ván đang tạm dừng.", "The game is paused.";
    Removed = 24, "Chủ bàn đã mời bạn rời bàn.", "The host has removed you from the table.";
    OpenedElsewhere = 25, "Bạn vừa vào bàn này ở cửa sổ khác.", "You have opened this table in another window.";
    RoomIdle = 26, "Bàn đã đóng vì lâu không ai chơi.", "The table closed because nobody was playing.";
    ScoreRefused = 27, "Máy chủ không xác nhận được điểm này.", "The server could not confirm that score.";
    ReplayNotFound = 28, "Không còn ván này để xem lại.", "That hand is no longer kept.";
}

#[cfg(test)]
mod tests {
    use super::Code;

    #[test]
    fn every_code_has_words_of_its_own_in_both_languages() {
        let mut said: Vec<_> = Code::ALL.iter().flat_map(|code| [code.words().vi, code.words().en]).collect();
        assert!(said.iter().all(|words| words.ends_with('.')));
        said.sort_unstable();
        said.dedup();
        assert_eq!(said.len(), 2 * Code::ALL.len());
    }
}
