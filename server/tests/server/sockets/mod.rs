//! The whole server, over real sockets on loopback.

mod guards;
mod process;
mod returning;

use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use shell_core::wire::{Ask, ClientMessage, Code, Message as _, Tell};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::asks::hello;
use crate::heard::Heard;

pub struct Peer {
    pub socket: WebSocket<TcpStream>,
    pub heard: Heard,
}

impl Peer {
    pub fn silent(address: SocketAddr) -> Self {
        let tcp = TcpStream::connect(address).unwrap();
        tcp.set_nodelay(true).unwrap();
        tcp.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}/ws"), tcp).unwrap();
        Self { socket, heard: Heard::default() }
    }

    pub fn welcomed(address: SocketAddr, token: &str, nickname: &str) -> Self {
        let mut peer = Self::silent(address);
        peer.heard.token = token.into();
        peer.ask(hello(token, nickname)).unwrap();
        peer
    }

    pub fn send(&mut self, ask: Ask) -> u32 {
        let id = self.heard.next_id();
        self.socket.send(Message::binary(ClientMessage { id, ask: Some(ask) }.encode_to_vec())).unwrap();
        id
    }

    /// None once the socket is closed.
    pub fn hear(&mut self) -> Option<Tell> {
        loop {
            match self.socket.read() {
                Ok(Message::Binary(frame)) => return Some(self.heard.take(&frame)),
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                    panic!("the server neither spoke nor hung up")
                }
                _ => {
                    self.heard.is_closed = true;
                    return None;
                }
            }
        }
    }

    pub fn ask(&mut self, ask: Ask) -> Result<(), Code> {
        let id = self.send(ask);
        while !matches!(self.hear().expect("the socket closed with no answer"), Tell::Answer(it) if it.id == id) {}
        self.heard.answer(id).unwrap()
    }

    /// Takes in all that was told before now.
    pub fn catch_up(&mut self) {
        self.ask(Ask::Ping(0)).unwrap();
    }

    /// Reads until it is hung up on.
    pub fn last_word(&mut self) -> Option<Code> {
        while self.hear().is_some() {}
        self.heard.last_word()
    }
}
