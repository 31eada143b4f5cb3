//! Every phrase of the online screens. The server's refusals have theirs beside their codes.

use crate::language::{Text, text};
pub(crate) use crate::words::TABLE_RULES;

pub const CONNECTING: Text = text("Đang kết nối…", "Connecting…");
pub const CONNECTED: Text = text("Đã kết nối", "Connected");
pub const RECONNECTING: Text = text("Mất kết nối. Đang nối lại…", "Connection lost. Reconnecting…");
pub const OUTDATED: Text = text("Có bản mới: hãy tải lại", "New version: please reload");
pub const NO_SERVER: Text = text("Không có máy chủ", "No server");
pub const NO_CONNECTION: Text =
    text("Chưa kết nối được. Bạn thử lại nhé.", "There is no connection. Please try again.");
pub const SOLO_GONE: Text =
    text("Máy chủ không còn giữ ván dở của bạn.", "The server no longer has your game in progress.");
pub const OTHER_GAME: Text = text("Bàn này chơi một trò khác.", "That table plays another game.");

pub const QUICK_PLAY: Text = text("Chơi nhanh", "Quick play");
pub const NEW_ROOM: Text = text("Tạo bàn", "New table");
pub const TYPE_CODE: Text = text("Nhập mã", "Enter code");
pub const REPLAYS: Text = text("Xem lại", "Replays");
pub const OPEN_ROOMS: Text = text("Các bàn đang mở", "Open tables");
pub const NO_ROOMS: Text = text("Chưa có bàn nào. Bạn mở bàn đầu tiên nhé!", "No tables yet. Open the first one!");
pub const YOUR_ROOM: Text = text("Bàn của bạn", "Your table");
pub const WAITING: Text = text("Đang chờ", "Waiting");
pub const PLAYING: Text = text("Đang chơi", "Playing");
pub const SIT: Text = text("Vào bàn", "Take a seat");
pub const WATCH: Text = text("Ngồi xem", "Watch");
pub const CODE: Text = text("Mã bàn", "Table code");
pub const FIND: Text = text("Tìm bàn", "Find the table");
pub const FINDING: Text = text("Đang tìm bàn…", "Finding the table…");
pub const CODE_HELP: Text =
    text("Hỏi chủ bàn mã 6 số, hoặc dán liên kết mời.", "Ask the host for the 6 digits, or paste their link.");
pub const BAD_CODE: Text = text("Mã bàn có 6 chữ số.", "A table code has 6 digits.");
pub const INVITES_YOU: Text = text(" mời bạn chơi ", " invites you to ");
pub const NAME_HELP: Text = text("Mọi người ở bàn sẽ gọi bạn bằng tên này.", "This is what the table will call you.");
pub const CONTINUE: Text = text("Tiếp", "Continue");

pub const SHARE: Text = text("Mời", "Invite");
pub const COPY_LINK: Text = text("Chép link", "Copy link");
pub const COPIED: Text = text("Đã chép", "Copied");
pub const QR: Text = text("Mã QR", "QR code");
pub const SCAN: Text = text("Quét để vào", "Scan to join");
pub const COME_PLAY: Text = text("Vào chơi ", "Come and play ");
pub const WITH_ME: Text = text(" với mình nhé! Mã bàn: ", " with me! Table code: ");
pub const OPTIONS: Text = text("Luật bàn", "Rules");
pub const SAVE_OPTIONS: Text = text("Lưu", "Save");
pub const LOCK: Text = text("Khoá bàn", "Lock the table");
pub const HOST: Text = text("Chủ bàn", "Host");
pub const YOU: Text = text(" (bạn)", " (you)");
pub const AWAY: Text = text("Đang vắng", "Away");
pub const READY: Text = text("Sẵn sàng", "Ready");
pub const BOT: Text = text("Máy", "Bot");
pub const BOT_PLAYS: Text = text("Máy đang chơi thay", "A bot is playing for them");
pub const EMPTY_SEAT: Text = text("Ghế trống", "Empty seat");
pub const BOT_FILLS: Text = text("Không ai tới thì máy chơi", "A bot plays if nobody comes");
pub const ADD_BOT: Text = text("Thêm máy", "Add a bot");
pub const REMOVE: Text = text("Mời ra: ", "Remove: ");
pub const WATCHING: Text = text(" người đang xem", " watching");
pub const AWAIT_HOST: Text = text("Chờ chủ bàn bắt đầu…", "Waiting for the host to start…");
pub const AWAIT_DEAL: Text = text("Bạn sẽ vào từ ván sau.", "You will be dealt into the next hand.");
pub const ASK_LEAVE: Text = text("Rời bàn này?", "Leave this table?");
pub const BOT_FINISHES: Text = text("Máy sẽ chơi nốt ván này thay bạn.", "A bot will finish this hand for you.");
pub const SEAT_FREED: Text = text("Ghế của bạn sẽ nhường cho người khác.", "Someone else can take your seat.");
pub const LEAVE: Text = text("Rời bàn", "Leave");

pub const PRIVATE: Text = text("Chỉ vào bằng mã", "By code only");
pub const BOTS: Text = text("Máy chơi ghế trống", "Bots fill empty seats");
pub const WATCHERS: Text = text("Cho người khác xem", "Allow watchers");
pub const TURN_TIME: Text = text("Số giây mỗi lượt", "Seconds a turn");
pub const OFF: Text = text("Tắt", "Off");
pub const ON: Text = text("Bật", "On");

pub const NO_REPLAYS: Text =
    text("Chơi xong một ván online là xem lại được ở đây.", "Finish a hand online, and it appears here.");
pub const JUST_NOW: Text = text("Vừa xong", "Just now");
pub const MINUTES_AGO: Text = text(" phút trước", " min ago");
pub const HOURS_AGO: Text = text(" giờ trước", " h ago");
pub const DAYS_AGO: Text = text(" ngày trước", " d ago");
pub const HAND: Text = text("Ván ", "Hand ");

pub const TODAY: Text = text("Hôm nay", "Today");
pub const THIS_WEEK: Text = text("Tuần này", "This week");
pub const ALL_TIME: Text = text("Mọi lúc", "All time");
pub const NO_SCORES: Text = text("Chưa ai có điểm. Bạn mở hàng nhé!", "No scores yet. Be the first!");
