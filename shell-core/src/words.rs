//! Every phrase of the shell and the hub. A game brings its own.
#![allow(missing_docs, reason = "each phrase is its own description")]

use crate::language::{Text, text};

pub const PRODUCT: &str = "Tò He";
pub const PICTURE: &str = "🐉";

pub const PLAY: Text = text("Chơi", "Play");
pub const PLAY_BOTS: Text = text("Chơi với máy", "Play the bots");
pub const NEW_TABLE: Text = text("Bàn mới", "New table");
pub const CONTINUE: Text = text("Chơi tiếp", "Continue");
pub const START: Text = text("Bắt đầu", "Start");
pub const NEW_GAME: Text = text("Ván mới", "New game");
pub const ONLINE: Text = text("Chơi online", "Play online");
pub const SOUND: Text = text("Âm thanh", "Sound");
pub const SETTINGS: Text = text("Cài đặt", "Settings");
pub const LEADERBOARD: Text = text("Xếp hạng", "Leaderboard");
pub const HOW_TO: Text = text("Cách chơi", "How to play");
pub const EXIT: Text = text("Về Tò He", "Back to Tò He");
pub const BACK: Text = text("Quay lại", "Back");
pub const IN_PROGRESS: Text = text("Ván đang chơi dở", "Game in progress");
pub const SCORE: Text = text("Điểm", "Score");
pub const BEST: Text = text("Kỷ lục", "Best");
pub const FROM_NEXT_GAME: Text =
    text("Đang có ván dở: áp dụng từ ván sau.", "A game is in progress: this applies from the next one.");

pub const ASK_NEW_GAME: Text = text("Chơi ván mới?", "Start a new game?");
pub const ASK_NEW_TABLE: Text = text("Chơi bàn mới?", "Start a new table?");
pub const NEW_GAME_WARNING: Text = text("Ván đang chơi sẽ mất.", "The game you are playing will be lost.");
pub const CANCEL: Text = text("Thôi", "Cancel");
pub const LOADING: Text = text("Đang tải…", "Loading…");
pub const FAILED: Text = text("Ôi, có trục trặc rồi", "Oops, something went wrong");
pub const FAILED_TO_LOAD: Text =
    text("Chưa tải được trò chơi. Bạn xem lại mạng nhé.", "The game did not load. Please check your connection.");
pub const FAILED_TO_RUN: Text =
    text("Trò chơi bị lỗi. Những gì đã lưu vẫn còn.", "The game ran into an error. What was saved is safe.");
pub const NEEDS_SERVER: Text = text(
    "Trò này cần máy chủ Tò He, mà trang này không có.",
    "This game needs a Tò He server, and this site has none.",
);
pub const RETRY: Text = text("Thử lại", "Try again");
pub const BROWSER_TOO_OLD: Text = text(
    "Trình duyệt này không chạy được Tò He. Bạn mở trang bằng Chrome, Safari hoặc Firefox bản mới nhé.",
    "This browser cannot run Tò He. Please open the page in a recent Chrome, Safari or Firefox.",
);

pub const MENU: Text = text("Menu", "Menu");
pub const SEND: Text = text("Gửi", "Send");
pub const PAUSED: Text = text("Tạm dừng", "Paused");
pub const TABLE_GOES_ON: Text = text("Bàn vẫn tiếp tục khi bạn mở menu.", "The table plays on while the menu is open.");
pub const TABLE_RULES: Text = text("Luật của bàn", "Table rules");
pub const THE_ROOM: Text = text("Người chơi", "Players");
pub const RESUME: Text = text("Tiếp tục", "Resume");
pub const MAIN_MENU: Text = text("Menu chính", "Main menu");
pub const LEAVE_TABLE: Text = text("Rời bàn", "Leave the table");
pub const STOP_WATCHING: Text = text("Thôi xem", "Stop watching");
pub const TO_LOBBY: Text = text("Về sảnh", "Back to the lobby");
pub const AGAIN: Text = text("Chơi lại", "Play again");
pub const WATCH_AGAIN: Text = text("Xem lại từ đầu", "Watch again");
pub const NEW_RECORD: Text = text("Kỷ lục mới!", "New record!");

pub const GREETING: Text = text("Hôm nay chơi gì nào?", "What shall we play today?");
pub const SIGN_IN: Text = text("Đặt tên để chơi online", "Pick a name to play online");
pub const HELLO: Text = text("Chào ", "Hello, ");
pub const PROFILE: Text = text("Tên bạn", "Your name");
pub const NICKNAME: Text = text("Biệt danh", "Nickname");
pub const NICKNAME_HELP: Text = text(
    "Chỉ cần một cái tên, không cần mật khẩu. Để trống nếu muốn làm khách.",
    "A name is all it takes, with no password. Leave it empty to be a guest.",
);
pub const SAVE: Text = text("Lưu", "Save");
pub const PROGRESS: Text = text("Thành tích", "Progress");
pub const PROGRESS_HELP: Text = text(
    "Mang kỷ lục và ván dở sang máy khác bằng một tệp.",
    "Take your bests and unfinished games to another device in a file.",
);
pub const EXPORT: Text = text("Xuất tệp", "Export");
pub const IMPORT: Text = text("Nhập tệp", "Import");
pub const GO_DARK: Text = text("Nền tối", "Dark");
pub const GO_LIGHT: Text = text("Nền sáng", "Light");
/// Each names the other language, in that language.
pub const OTHER_LANGUAGE: Text = text("English", "Tiếng Việt");
pub const CREDITS: Text = text("Cảm ơn", "Credits");
pub const ABOUT: Text = text(
    "Tò he là món đồ chơi nặn bằng bột gạo của trẻ em Việt Nam.",
    "A tò he is a Vietnamese children's toy, shaped from rice dough.",
);
pub const LICENCE: Text = text("Phần mềm tự do, giấy phép MIT.", "Free software, under the MIT licence.");
pub const ICON_CREDIT: Text = text("Biểu tượng: Phosphor Icons (MIT).", "Icons: Phosphor Icons (MIT).");
pub const ASK_QUIT: Text = text("Thoát Tò He?", "Quit Tò He?");
pub const QUIT: Text = text("Thoát", "Quit");
pub const NO_ANSWER: Text = text("Trò chơi không trả lời", "The game is not answering");
pub const WAIT: Text = text("Chờ thêm", "Keep waiting");
pub const ON_THIS_DEVICE: Text = text("Trên máy này", "On this device");

pub const CHALLENGE: Text = text("Thách bạn bè", "Challenge a friend");
pub const CHALLENGE_CODE: Text = text("Mã thách đấu: ", "Challenge code: ");
pub const DARE: Text = text(": bạn có vượt được ", ": can you beat ");
pub const COPIED: Text = text("Đã chép. Dán để gửi cho bạn nhé.", "Copied. Paste it to a friend.");
pub const ACCEPT: Text = text("Nhận thách đấu", "Take the challenge");
pub const TO_BEAT: Text = text("Cần vượt", "To beat");
pub const BEATEN: Text = text("Bạn thắng thách đấu!", "You won the challenge!");
pub const BAD_CHALLENGE: Text = text("Mã thách đấu bị sai hoặc thiếu.", "The challenge is wrong or cut short.");
pub const REPORT: Text = text("Báo lỗi", "Report a bug");
pub const REPORTED: Text =
    text("Gửi tệp này cho người làm trò chơi nhé.", "Please send this file to the game's maker.");

pub const UNSAVED: Text =
    text("Máy này đang không lưu được. Bạn vẫn chơi được.", "This device cannot save right now. You can still play.");
pub const DAMAGED: Text =
    text("Bản lưu bị hỏng nên đã được cất riêng.", "A save was damaged, so it has been set aside.");
pub const NEWER: Text = text(
    "Bản lưu thuộc về Tò He mới hơn. Hãy cập nhật để dùng; lần chơi này không được lưu.",
    "Your save is from a newer Tò He. Update to use it; until then nothing is saved over it.",
);
pub const PLAYED_ELSEWHERE: Text =
    text("Ván này vừa được chơi tiếp ở cửa sổ khác.", "This game has moved on in another window.");

pub const KEY_MOVE: Text = text("chọn", "move");
pub const KEY_PRESS: Text = text("bấm", "press");
pub const KEY_BACK: Text = text("quay lại", "back");
pub const KEY_MENU: Text = text("menu", "menu");
pub const KEY_QUIT: Text = text("thoát", "quit");
