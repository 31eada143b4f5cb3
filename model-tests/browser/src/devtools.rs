//! A connection to the DevTools protocol, which is JSON requests and answers over a WebSocket.
//!
//! The headless_chrome crate would do, but it spends about 100 ms on each call, and the parity scripts make thousands.

use std::cell::{Cell, RefCell};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::WebSocket;

pub struct DevTools {
    socket: RefCell<WebSocket<TcpStream>>,
    last_id: Cell<u64>,
}

impl DevTools {
    pub fn connect(port: u16, path: &str) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://127.0.0.1:{port}{path}"), stream).unwrap();
        Self { socket: RefCell::new(socket), last_id: Cell::new(0) }
    }

    /// The method's result, or the browser's error.
    pub fn call(&self, method: &str, params: Value) -> Result<Value, Value> {
        self.last_id.update(|id| id + 1);
        let (mut socket, id) = (self.socket.borrow_mut(), self.last_id.get());
        socket.send(json!({ "id": id, "method": method, "params": params }).to_string().into()).unwrap();
        loop {
            let mut message: Value = serde_json::from_slice(&socket.read().unwrap().into_data()).unwrap();
            if message["id"] == id {
                return message.get("error").cloned().map_or_else(|| Ok(message["result"].take()), Err);
            }
        }
    }
}
