//! The whole server, over real sockets on loopback.

mod process;

use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use shell_core::wire::{self, Ask, ClientMessage, Code, Hello, Message as _, Position, Room, ServerMessage, Tell};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

pub struct Peer {
    pub socket: WebSocket<TcpStream>,
    pub token: String,
    pub room: Room,
    pub position: Position,
    pub heard: Vec<Tell>,
    last_id: u32,
}

pub fn hello(token: &str, nickname: &str) -> Ask {
    Ask::Hello(Hello { version: wire::VERSION, token: token.into(), nickname: nickname.into() })
}

impl Peer {
    pub fn silent(address: SocketAddr) -> Self {
        let tcp = TcpStream::connect(address).unwrap();
        tcp.set_nodelay(true).unwrap();
        tcp.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}/ws"), tcp).unwrap();
        let (room, position) = Default::default();
        Self { socket, token: String::new(), room, position, heard: Vec::new(), last_id: 0 }
    }

    pub fn welcomed(address: SocketAddr, token: &str, nickname: &str) -> Self {
        let mut peer = Self { token: token.into(), ..Self::silent(address) };
        peer.ask(hello(token, nickname)).unwrap();
        peer
    }

    pub fn send(&mut self, ask: Ask) -> u32 {
        self.last_id += 1;
        let frame = ClientMessage { id: self.last_id, ask: Some(ask) }.encode_to_vec();
        self.socket.send(Message::binary(frame)).unwrap();
        self.last_id
    }

    /// None once the socket is closed.
    pub fn hear(&mut self) -> Option<Tell> {
        let frame = loop {
            match self.socket.read() {
                Ok(Message::Binary(frame)) => break frame,
                Ok(Message::Ping(_) | Message::Pong(_)) => {}
                Err(tungstenite::Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                    panic!("the server neither spoke nor hung up")
                }
                _ => return None,
            }
        };
        let tell = ServerMessage::decode(frame).unwrap().tell.unwrap();
        match &tell {
            Tell::Welcome(welcome) if !welcome.token.is_empty() => self.token.clone_from(&welcome.token),
            Tell::Room(room) => self.room.clone_from(room),
            Tell::Position(position) => self.position.clone_from(position),
            _ => {}
        }
        self.heard.push(tell.clone());
        Some(tell)
    }

    pub fn ask(&mut self, ask: Ask) -> Result<(), Code> {
        let id = self.send(ask);
        loop {
            match self.hear().expect("the socket closed with no answer") {
                Tell::Answer(answer) if answer.id == id => return answer.error.map_or(Ok(()), |_| Err(answer.error())),
                _ => {}
            }
        }
    }

    /// Takes in all that was told before now.
    pub fn catch_up(&mut self) {
        self.ask(Ask::Ping(0)).unwrap();
    }
}
