//! Taking connections. `axum::serve` would let one that says nothing stay for ever.

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// Those that are not WebSockets, or not yet. More wait in the system's queue.
pub const HTTP_CONNECTIONS: usize = 2000;
/// For a request's headers, and for an idle connection's next request.
const HEADERS_TIME: Duration = Duration::from_secs(10);
const HEADERS_BYTES: usize = 32 * 1024;
/// A connection takes requests for this long, and has as long again for its last response.
const HTTP_LIFE: Duration = Duration::from_secs(120);

pub fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // So that a restart can take the port at once. On Windows it would let a second server take it too.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart every client comes back within seconds.
    socket.listen(4096)
}

/// Asks the system for enough open files, and gives the number of sockets that fit in what it allows.
pub fn sockets_that_fit(wanted: usize) -> usize {
    const OTHER_FILES: usize = HTTP_CONNECTIONS + 200;
    let needed = wanted.saturating_add(OTHER_FILES);
    let files = rlimit::increase_nofile_limit(needed as u64).map_or(needed, |files| files as usize);
    wanted.min(files - OTHER_FILES.min(files / 2))
}

pub async fn accept(mut listener: TcpListener, router: axum::Router) {
    let places = Arc::new(Semaphore::new(HTTP_CONNECTIONS));
    while let Ok(place) = places.clone().acquire_owned().await {
        // This one waits out errors, such as too many open files.
        let (tcp, peer) = Listener::accept(&mut listener).await;
        let served = serve(tcp, peer, router.clone());
        tokio::spawn(async {
            served.await;
            drop(place);
        });
    }
}

async fn serve(tcp: TcpStream, peer: SocketAddr, router: axum::Router) {
    // Headers and body are written apart, and Nagle's algorithm would hold the body back.
    let _ = tcp.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADERS_TIME).max_buf_size(HEADERS_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(tcp), service).with_upgrades());
    if timeout(HTTP_LIFE, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(HTTP_LIFE, connection).await;
    }
}
