//! What a client and the table server say to each other: one Protobuf message in each binary WebSocket frame.
//!
//! It is the same for every game, whose moves and views travel as opaque bytes. Times are the server's Unix milliseconds.

mod client;
mod code;
mod room;
mod server;

pub use prost::Message;

pub use self::client::*;
pub use self::code::Code;
pub use self::room::*;
pub use self::server::*;

/// Raise it when a client of one release could misread the server of another, a game's moves and views included.
pub const VERSION: u32 = 1;
/// The socket's address below the site's root.
pub const PATH: &str = "ws";
/// The longest frame that the server takes, unless it is a [`Score`].
pub const MAX_FRAME_BYTES: usize = 16 * 1024;
/// A score carries all the moves of its run.
pub const MAX_SCORE_FRAME_BYTES: usize = 34 * 1024;
/// A client pings this often, so either side can take a longer silence for a dead socket.
pub const PING_EVERY_MS: u64 = 5_000;
/// The length of a room's code.
pub const CODE_DIGITS: usize = 6;

/// The socket of the site whose root is `site`, an `http` or `https` address that ends in `/`.
pub fn socket_url(site: &str) -> String {
    ["ws", site.trim_prefix("http"), PATH].concat()
}

/// The room code in what someone typed or pasted: its digits, with any spaces, or an invitation's link.
pub fn room_code(typed: &str) -> Option<String> {
    let bare = typed.rsplit_once("/r/").map_or(typed, |(_, link)| link.split(['?', '/', '#']).next().unwrap_or(link));
    let code: String = bare.chars().filter(|it| !it.is_whitespace()).collect();
    (code.len() == CODE_DIGITS && code.bytes().all(|byte| byte.is_ascii_digit())).then_some(code)
}

#[cfg(test)]
mod tests {
    use super::room_code;

    #[test]
    fn a_code_is_read_however_it_was_typed_or_pasted() {
        for typed in ["012345", " 012 345\u{a0}", "https://tohe.example/r/012345", "http://a/b/r/012345/?i=77"] {
            assert_eq!(room_code(typed).as_deref(), Some("012345"), "{typed}");
        }
        for typed in ["", "12345", "1234567", "12345x"] {
            assert_eq!(room_code(typed), None, "{typed}");
        }
    }
}
