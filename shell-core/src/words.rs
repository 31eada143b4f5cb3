//! Every phrase of the shell and the hub. A game brings its own.
//!
//! Most reach a frontend inside a [`View`](crate::view::View). Those that it needs by name are public.

use crate::language::{Text, text};

/// The name on a window, a tab and an installed app.
pub const PRODUCT: &str = "Tò He";
/// The emoji that stands for it.
pub const PICTURE: &str = "🐉";

pub(crate) const PLAY: Text = text("Chơi", "Play");
pub(crate) const PLAY_BOTS: Text = text("Chơi với máy", "Play the bots");
pub(crate) const NEW_TABLE: Text = text("Bàn mới", "New table");
pub(crate) const CONTINUE: Text = text("Chơi tiếp", "Continue");
pub(crate) const START: Text = text("Bắt đầu", "Start");
pub(crate) const NEW_GAME: Text = text("Ván mới", "New game");
pub(crate) const ONLINE: Text = text("Chơi online", "Play online");
pub(crate) const SOUND: Text = text("Âm thanh", "Sound");
pub(crate) const SETTINGS: Text = text("Cài đặt", "Settings");
/// The name of a game's best scores.
pub const LEADERBOARD: Text = text("Xếp hạng", "Leaderboard");
pub(crate) const HOW_TO: Text = text("Cách chơi", "How to play");
pub(crate) const EXIT: Text = text("Về Tò He", "Back to Tò He");
pub(crate) const BACK: Text = text("Quay lại", "Back");
pub(crate) const IN_PROGRESS: Text = text("Ván đang chơi dở", "Game in progress");
pub(crate) const SCORE: Text = text("Điểm", "Score");
pub(crate) const BEST: Text = text("Kỷ lục", "Best");
pub(crate) const FROM_NEXT_GAME: Text =
    text("Đang có ván dở: áp dụng từ ván sau.", "A game is in progress: this applies from the next one.");

pub(crate) const ASK_NEW_GAME: Text = text("Chơi ván mới?", "Start a new game?");
pub(crate) const ASK_NEW_TABLE: Text = text("Chơi bàn mới?", "Start a new table?");
pub(crate) const NEW_GAME_WARNING: Text = text("Ván đang chơi sẽ mất.", "The game you are playing will be lost.");
pub(crate) const CANCEL: Text = text("Thôi", "Cancel");
pub(crate) const LOADING: Text = text("Đang tải…", "Loading…");
pub(crate) const FAILED: Text = text("Ôi, có trục trặc rồi", "Oops, something went wrong");
/// Why there is no game, when its code did not arrive.
pub const FAILED_TO_LOAD: Text =
    text("Chưa tải được trò chơi. Bạn xem lại mạng nhé.", "The game did not load. Please check your connection.");
pub(crate) const FAILED_TO_RUN: Text =
    text("Trò chơi bị lỗi. Những gì đã lưu vẫn còn.", "The game ran into an error. What was saved is safe.");
/// Takes the place of a refereed game's blurb on a static host.
pub const NEEDS_SERVER: Text = text(
    "Trò này cần máy chủ Tò He, mà trang này không có.",
    "This game needs a Tò He server, and this site has none.",
);
/// The button under a failure.
pub const RETRY: Text = text("Thử lại", "Try again");
/// For a page that cannot run WebAssembly.
pub const BROWSER_TOO_OLD: Text = text(
    "Trình duyệt này không chạy được Tò He. Bạn mở trang bằng Chrome, Safari hoặc Firefox bản mới nhé.",
    "This browser cannot run Tò He. Please open the page in a recent Chrome, Safari or Firefox.",
);

pub(crate) const MENU: Text = text("Menu", "Menu");
pub(crate) const SEND: Text = text("Gửi", "Send");
pub(crate) const PAUSED: Text = text("Tạm dừng", "Paused");
pub(crate) const TABLE_GOES_ON: Text =
    text("Bàn vẫn tiếp tục khi bạn mở menu.", "The table plays on while the menu is open.");
pub(crate) const TABLE_RULES: Text = text("Luật của bàn", "Table rules");
pub(crate) const THE_ROOM: Text = text("Người chơi", "Players");
pub(crate) const RESUME: Text = text("Tiếp tục", "Resume");
pub(crate) const MAIN_MENU: Text = text("Menu chính", "Main menu");
pub(crate) const LEAVE_TABLE: Text = text("Rời bàn", "Leave the table");
pub(crate) const STOP_WATCHING: Text = text("Thôi xem", "Stop watching");
pub(crate) const TO_LOBBY: Text = text("Về sảnh", "Back to the lobby");
pub(crate) const AGAIN: Text = text("Chơi lại", "Play again");
pub(crate) const WATCH_AGAIN: Text = text("Xem lại từ đầu", "Watch again");
pub(crate) const NEW_RECORD: Text = text("Kỷ lục mới!", "New record!");

pub(crate) const GREETING: Text = text("Hôm nay chơi gì nào?", "What shall we play today?");
pub(crate) const SIGN_IN: Text = text("Đặt tên để chơi online", "Pick a name to play online");
pub(crate) const HELLO: Text = text("Chào ", "Hello, ");
pub(crate) const PROFILE: Text = text("Tên bạn", "Your name");
pub(crate) const NICKNAME: Text = text("Biệt danh", "Nickname");
pub(crate) const NICKNAME_HELP: Text = text(
    "Chỉ cần một cái tên, không cần mật khẩu. Để trống nếu muốn làm khách.",
    "A name is all it takes, with no password. Leave it empty to be a guest.",
);
pub(crate) const SAVE: Text = text("Lưu", "Save");
pub(crate) const PROGRESS: Text = text("Thành tích", "Progress");
pub(crate) const PROGRESS_HELP: Text = text(
    "Mang kỷ lục và ván dở sang máy khác bằng một tệp.",
    "Take your bests and unfinished games to another device in a file.",
);
pub(crate) const EXPORT: Text = text("Xuất tệp", "Export");
pub(crate) const IMPORT: Text = text("Nhập tệp", "Import");
pub(crate) const GO_DARK: Text = text("Nền tối", "Dark");
pub(crate) const GO_LIGHT: Text = text("Nền sáng", "Light");
/// Each names the other language, in that language.
pub(crate) const OTHER_LANGUAGE: Text = text("English", "Tiếng Việt");
pub(crate) const CREDITS: Text = text("Cảm ơn", "Credits");
/// What the name means, for the credits and a link preview.
pub const ABOUT: Text = text(
    "Tò he là món đồ chơi nặn bằng bột gạo của trẻ em Việt Nam.",
    "A tò he is a Vietnamese children's toy, shaped from rice dough.",
);
pub(crate) const LICENCE: Text = text("Phần mềm tự do, giấy phép MIT.", "Free software, under the MIT licence.");
/// The line that a frontend adds to the credits if it draws the icons.
pub const ICON_CREDIT: Text = text("Biểu tượng: Phosphor Icons (MIT).", "Icons: Phosphor Icons (MIT).");
pub(crate) const ASK_QUIT: Text = text("Thoát Tò He?", "Quit Tò He?");
pub(crate) const QUIT: Text = text("Thoát", "Quit");
pub(crate) const NO_ANSWER: Text = text("Trò chơi không trả lời", "The game is not answering");
pub(crate) const WAIT: Text = text("Chờ thêm", "Keep waiting");
pub(crate) const ON_THIS_DEVICE: Text = text("Trên máy này", "On this device");

pub(crate) const CHALLENGE: Text = text("Thách bạn bè", "Challenge a friend");
pub(crate) const CHALLENGE_CODE: Text = text("Mã thách đấu: ", "Challenge code: ");
pub(crate) const DARE: Text = text(": bạn có vượt được ", ": can you beat ");
pub(crate) const COPIED: Text = text("Đã chép. Dán để gửi cho bạn nhé.", "Copied. Paste it to a friend.");
pub(crate) const ACCEPT: Text = text("Nhận thách đấu", "Take the challenge");
pub(crate) const TO_BEAT: Text = text("Cần vượt", "To beat");
pub(crate) const BEATEN: Text = text("Bạn thắng thách đấu!", "You won the challenge!");
pub(crate) const BAD_CHALLENGE: Text = text("Mã thách đấu bị sai hoặc thiếu.", "The challenge is wrong or cut short.");
pub(crate) const REPORT: Text = text("Báo lỗi", "Report a bug");
pub(crate) const REPORTED: Text =
    text("Gửi tệp này cho người làm trò chơi nhé.", "Please send this file to the game's maker.");

/// The notice that storage refuses to be written.
pub const UNSAVED: Text =
    text("Máy này đang không lưu được. Bạn vẫn chơi được.", "This device cannot save right now. You can still play.");
/// The notice that a save could not be read, and a copy was kept.
pub const DAMAGED: Text =
    text("Bản lưu bị hỏng nên đã được cất riêng.", "A save was damaged, so it has been set aside.");
/// The notice that a save is of a later version, and is left alone.
pub const NEWER: Text = text(
    "Bản lưu thuộc về Tò He mới hơn. Hãy cập nhật để dùng; lần chơi này không được lưu.",
    "Your save is from a newer Tò He. Update to use it; until then nothing is saved over it.",
);
pub(crate) const PLAYED_ELSEWHERE: Text =
    text("Ván này vừa được chơi tiếp ở cửa sổ khác.", "This game has moved on in another window.");

pub(crate) const KEY_MOVE: Text = text("chọn", "move");
pub(crate) const KEY_PRESS: Text = text("bấm", "press");
pub(crate) const KEY_BACK: Text = text("quay lại", "back");
pub(crate) const KEY_MENU: Text = text("menu", "menu");
pub(crate) const KEY_QUIT: Text = text("thoát", "quit");
