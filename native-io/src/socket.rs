//! The app's one WebSocket, on a thread that sleeps while the line is quiet.

use std::sync::{Arc, OnceLock};
use std::{io, thread};

use futures_util::{SinkExt, StreamExt};
use shell_core::flow::RequestId;
use shell_core::online::{SocketNews, SocketOrder};
use tokio::sync::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::ServerUrl;

/// Far above the longest replay.
const MAX_MESSAGE_BYTES: usize = 4 << 20;
/// With this many frames unread, the socket is not read either.
const WAITING_FRAMES: usize = 64;

type Order = (RequestId, SocketOrder);
/// A socket that failed gives its reason in place of `Closed`.
type Heard = (RequestId, Result<SocketNews, String>);
type Bell = Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>;

pub(crate) struct Socket {
    unsent: Vec<Order>,
    orders: UnboundedSender<Order>,
    heard: Receiver<Heard>,
    bell: Bell,
}

#[derive(Clone)]
struct Line {
    url: String,
    heard: Sender<Heard>,
    bell: Bell,
}

impl Socket {
    pub fn start(server: &ServerUrl) -> io::Result<Self> {
        let ((orders, ordered), (told, heard)) = (mpsc::unbounded_channel(), mpsc::channel(WAITING_FRAMES));
        let line = Line { url: server.socket(), heard: told, bell: Bell::default() };
        let (bell, runtime) = (line.bell.clone(), tokio::runtime::Builder::new_current_thread().enable_all().build()?);
        thread::Builder::new().name("socket".into()).spawn(move || runtime.block_on(line.serve(ordered)))?;
        Ok(Self { unsent: Vec::new(), orders, heard, bell })
    }

    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        let _ = self.bell.set(Box::new(wake));
    }

    /// A new socket makes all earlier orders void, so a program that was suspended dials once when it catches up.
    pub fn order(&mut self, socket: RequestId, order: SocketOrder) {
        if order == SocketOrder::Open {
            self.unsent.clear();
        }
        self.unsent.push((socket, order));
    }

    pub fn flush(&mut self) {
        self.unsent.drain(..).for_each(|order| drop(self.orders.send(order)));
    }

    pub fn hear(&mut self) -> Option<Heard> {
        self.heard.try_recv().ok()
    }
}

impl Line {
    async fn serve(self, mut orders: UnboundedReceiver<Order>) {
        // Dropping a socket's sender ends it.
        let mut open: Option<UnboundedSender<Vec<u8>>> = None;
        while let Some((socket, order)) = orders.recv().await {
            match order {
                SocketOrder::Open => {
                    let (frames, to_send) = mpsc::unbounded_channel();
                    open = Some(frames);
                    tokio::spawn(self.clone().run(socket, to_send));
                }
                SocketOrder::Send(bytes) => drop(open.as_ref().map(|frames| frames.send(bytes))),
                SocketOrder::Close => open = None,
            }
        }
    }

    async fn run(self, socket: RequestId, to_send: UnboundedReceiver<Vec<u8>>) {
        let ended = self.talk(socket, to_send).await.map(|()| SocketNews::Closed);
        self.tell(socket, ended.map_err(|why| format!("cannot reach {}: {why}", self.url))).await;
    }

    /// Only a failure to connect is an error. A socket that drops later is the link's everyday work.
    async fn talk(&self, socket: RequestId, mut to_send: UnboundedReceiver<Vec<u8>>) -> Result<(), Error> {
        let limits = WebSocketConfig::default().max_message_size(Some(MAX_MESSAGE_BYTES));
        let (mut stream, _) = tokio::select! {
            connected = tokio_tungstenite::connect_async_with_config(&self.url, Some(limits), true) => connected?,
            // Nothing is sent before `Opened`, so this is the app giving up.
            _ = to_send.recv() => return Ok(()),
        };
        self.tell(socket, Ok(SocketNews::Opened)).await;
        loop {
            tokio::select! {
                frame = to_send.recv() => {
                    let Some(frame) = frame else { return stream.close(None).await.or(Ok(())) };
                    if stream.send(Message::binary(frame)).await.is_err() {
                        return Ok(());
                    }
                }
                message = stream.next() => match message {
                    Some(Ok(Message::Binary(bytes))) => self.tell(socket, Ok(SocketNews::Frame(bytes.into()))).await,
                    Some(Ok(_)) => {}
                    Some(Err(_)) | None => return Ok(()),
                },
            }
        }
    }

    async fn tell(&self, socket: RequestId, news: Result<SocketNews, String>) {
        let _ = self.heard.send((socket, news)).await;
        self.bell.get().into_iter().for_each(|wake| wake());
    }
}
