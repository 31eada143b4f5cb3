//! A bare client of our server, on loopback.

use std::net::Ipv4Addr;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use shell_core::wire::{self, Ask, ClientMessage, Create, Hello, Join, Message as _, Nothing, RoomOptions};
use shell_core::wire::{ServerMessage, Tell};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

pub struct Socket(WebSocketStream<TcpStream>);

pub fn hello() -> Ask {
    Ask::Hello(Hello { version: wire::VERSION, token: String::new(), nickname: "Người chơi".into() })
}

/// With an id, so that it is acknowledged as a real client's is.
pub fn frame(ask: Ask) -> Vec<u8> {
    ClientMessage { id: 1, ask: Some(ask) }.encode_to_vec()
}

impl Socket {
    async fn welcomed(port: u16) -> Result<Self> {
        let tcp = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).await?;
        tcp.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let mut socket = Self(client_async_with_config("ws://localhost/ws", tcp, Some(config)).await?.0);
        socket.ask(hello()).await?;
        Ok(socket)
    }

    /// One for each seat of a new table, whose first hand is on its way.
    pub async fn table(port: u16, game: &str, options: RoomOptions) -> Result<Vec<Self>> {
        let mut host = Self::welcomed(port).await?;
        let told = host.ask(Ask::Create(Create { game: game.into(), options })).await?;
        let Some(Tell::Room(room)) = told.first() else { bail!("no room was made") };
        let mut sockets = vec![host];
        while sockets.len() < room.seats.len() {
            let mut guest = Self::welcomed(port).await?;
            guest.ask(Ask::Join(Join { code: room.code.clone(), ..Join::default() })).await?;
            sockets.push(guest);
        }
        sockets[0].send(Ask::Start(Nothing {})).await?;
        Ok(sockets)
    }

    pub async fn send(&mut self, ask: Ask) -> Result<()> {
        Ok(self.0.send(Message::binary(frame(ask))).await?)
    }

    /// Any refusal is an error.
    pub async fn hear(&mut self) -> Result<Tell> {
        loop {
            let Message::Binary(frame) = self.0.next().await.context("the server hung up")?? else { continue };
            return match ServerMessage::decode(frame)?.tell.context("an empty message")? {
                Tell::Answer(answer) if answer.error.is_some() => bail!("refused: {:?}", answer.error()),
                Tell::Ejected(why) => bail!("ejected with code {why}"),
                tell => Ok(tell),
            };
        }
    }

    /// Gives all that came before the answer.
    async fn ask(&mut self, ask: Ask) -> Result<Vec<Tell>> {
        self.send(ask).await?;
        let mut told = Vec::new();
        loop {
            match self.hear().await? {
                Tell::Answer(_) => return Ok(told),
                tell => told.push(tell),
            }
        }
    }
}

pub fn runtime() -> Result<tokio::runtime::Runtime> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    Ok(tokio::runtime::Builder::new_current_thread().enable_all().build()?)
}
