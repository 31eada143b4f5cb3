//! The app's one WebSocket.

use js_sys::{Function, Uint8Array};
use shell_core::app::Event;
use shell_core::flow::RequestId;
use shell_core::online::{SocketNews, SocketOrder};
use wasm_bindgen::JsCast;
use web_sys::{BinaryType, MessageEvent, WebSocket, Window};

use super::{Page, callback, with_page};

pub struct Socket {
    url: String,
    listener: Function,
    open: Option<(RequestId, WebSocket)>,
}

impl Socket {
    pub fn new(window: &Window, root: &str) -> Self {
        let listener = callback(|event| with_page(&mut |page| page.on_socket_event(event.unchecked_ref())));
        // A page that is kept for Back is frozen, and its table would go on taking the player for present.
        let _ = window.add_event_listener_with_callback("pagehide", &listener);
        Self { url: shell_core::wire::socket_url(root), listener, open: None }
    }

    /// A socket that a browser refuses to make says nothing, and the link gives up on it in its own time.
    pub fn obey(&mut self, id: RequestId, order: SocketOrder) {
        if let (SocketOrder::Send(bytes), Some((_, socket))) = (&order, &self.open) {
            return drop(socket.send_with_u8_array(bytes));
        }
        if let Some((_, old)) = self.open.take() {
            listen(&old, None);
            let _ = old.close();
        }
        if order == SocketOrder::Open
            && let Ok(socket) = WebSocket::new(&self.url)
        {
            socket.set_binary_type(BinaryType::Arraybuffer);
            listen(&socket, Some(&self.listener));
            self.open = Some((id, socket));
        }
    }
}

/// `close` follows every `error`.
fn listen(socket: &WebSocket, listener: Option<&Function>) {
    socket.set_onopen(listener);
    socket.set_onmessage(listener);
    socket.set_onclose(listener);
}

impl Page {
    fn on_socket_event(&mut self, event: &MessageEvent) {
        let Some(&(id, _)) = self.socket.as_ref().and_then(|socket| socket.open.as_ref()) else { return };
        let news = match event.type_().as_str() {
            "open" => SocketNews::Opened,
            "message" => SocketNews::Frame(Uint8Array::new(&event.data()).to_vec()),
            _ => SocketNews::Closed,
        };
        self.send(Event::Socket(id, news));
        self.update();
    }
}
