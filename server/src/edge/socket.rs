//! One task for each WebSocket.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures_util::SinkExt;
use shell_core::wire::{Code, MAX_SCORE_FRAME_BYTES};
use tokio::sync::mpsc::Sender;
use tokio::time::{Instant, interval_at, sleep, timeout};

use super::engine::Event;
use super::outbox::Outbox;
use crate::batch::{Frame, SocketId};
use crate::hall::Input;
use crate::network::Network;

/// A socket that was silent this long is pinged, which a browser answers even for a page that it has put to sleep.
const CHECK_EVERY: Duration = Duration::from_secs(10);
const SILENT_CHECKS: u8 = 2;
const WRITE_TIME: Duration = Duration::from_secs(10);
pub const LAST_FLUSH: Duration = Duration::from_secs(2);

pub fn accept(upgrade: WebSocketUpgrade, id: SocketId, network: Option<Network>, events: Sender<Event>) -> Response {
    // The default read buffer is 128 kB a socket. A longer frame grows this one.
    let upgrade = upgrade.read_buffer_size(512).write_buffer_size(4096);
    let upgrade = upgrade.max_frame_size(MAX_SCORE_FRAME_BYTES).max_message_size(MAX_SCORE_FRAME_BYTES);
    upgrade.on_upgrade(move |mut socket| async move {
        let outbox = Arc::<Outbox>::default();
        if events.send(Event::Opened(id, network, outbox.clone())).await.is_ok() {
            relay(&mut socket, id, &outbox, &events).await;
            let _ = events.send(Event::Input(Input::Closed(id))).await;
        }
    })
}

async fn relay(socket: &mut WebSocket, id: SocketId, outbox: &Outbox, events: &Sender<Event>) -> Option<()> {
    let mut checks = interval_at(Instant::now() + CHECK_EVERY, CHECK_EVERY);
    checks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let (mut silent_checks, mut is_readable) = (0, true);
    loop {
        tokio::select! {
            biased;
            frames = outbox.take() => {
                let frames = frames?;
                let is_last = frames.last() == Some(&Frame::Close);
                let messages = frames.into_iter().map(|frame| match frame {
                    Frame::Binary(bytes) => Message::Binary(bytes),
                    Frame::Close => Message::Close(None),
                });
                write(socket, messages, outbox).await?;
                if is_last {
                    return linger(socket, is_readable).await;
                }
            }
            received = socket.recv(), if is_readable => {
                silent_checks = 0;
                let input = match received? {
                    Ok(Message::Binary(frame)) => Input::Frame(id, frame.into()),
                    Ok(Message::Text(_)) => Input::Unreadable(id, Code::Malformed),
                    Ok(Message::Ping(_) | Message::Pong(_)) => Input::Control(id),
                    Ok(Message::Close(_)) => continue,
                    Err(error) => {
                        is_readable = false;
                        Input::Unreadable(id, fault(error)?)
                    }
                };
                events.send(Event::Input(input)).await.ok()?;
            }
            _ = checks.tick() => {
                match silent_checks {
                    0 => {}
                    1..=SILENT_CHECKS => write(socket, [Message::Ping(Default::default())], outbox).await?,
                    _ => return None,
                }
                silent_checks += 1;
            }
        }
    }
}

/// One system call for all of them, unless they are long.
async fn write(socket: &mut WebSocket, messages: impl IntoIterator<Item = Message>, outbox: &Outbox) -> Option<()> {
    let written = async {
        for message in messages {
            socket.feed(message).await?;
        }
        socket.flush().await
    };
    tokio::select! {
        biased;
        written = written => written.ok(),
        () = outbox.overflow() => None,
        () = async { sleep(WRITE_TIME).await } => None,
    }
}

/// Closing with unread bytes resets the connection, and the client could lose the reason that it was just sent.
async fn linger(socket: &mut WebSocket, is_readable: bool) -> Option<()> {
    let drained = async {
        if !is_readable {
            std::future::pending::<()>().await;
        }
        while let Some(Ok(_)) = socket.recv().await {}
    };
    timeout(LAST_FLUSH, drained).await.ok()
}

/// None if the connection is simply gone.
fn fault(error: axum::Error) -> Option<Code> {
    use tungstenite::error::{Error, ProtocolError};
    match *error.into_inner().downcast::<Error>().ok()? {
        Error::Capacity(_) => Some(Code::TooLarge),
        Error::Protocol(ProtocolError::ResetWithoutClosingHandshake) => None,
        Error::Protocol(_) | Error::Utf8(_) => Some(Code::Malformed),
        _ => None,
    }
}
