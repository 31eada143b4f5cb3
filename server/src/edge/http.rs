//! The addresses that are not files.

use std::net::SocketAddr;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use axum::extract::{ConnectInfo, State, WebSocketUpgrade};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::map_response_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use tokio::sync::mpsc::Sender;
use url::{Origin, Url};

use super::engine::Event;
use super::metrics::Metrics;
use super::{site, socket};
use crate::batch::SocketId;
use crate::network::Network;

struct Shared {
    events: Sender<Event>,
    metrics: Arc<Metrics>,
    /// Those that may open a socket or frame a page, besides the server's own.
    origins: Vec<Origin>,
    policy: HeaderValue,
    sockets_opened: AtomicU64,
}

pub fn router(site: Option<&Path>, origins: Vec<Origin>, events: Sender<Event>, metrics: Arc<Metrics>) -> axum::Router {
    let framers: String = origins.iter().map(|origin| format!(" {}", origin.ascii_serialization())).collect();
    let policy = HeaderValue::try_from(format!("frame-ancestors 'self'{framers}"));
    let policy = policy.unwrap_or(HeaderValue::from_static("frame-ancestors 'self'"));
    let shared = Arc::new(Shared { events, metrics, origins, policy, sockets_opened: AtomicU64::new(0) });
    axum::Router::new()
        .route(&format!("/{}", shell_core::wire::PATH), get(open_socket))
        .route("/healthz", get(([(header::CACHE_CONTROL, "no-store")], "ok\n")))
        .route("/metrics", get(show_metrics))
        .with_state(shared.clone())
        .merge(site.map_or_else(axum::Router::new, site::with_served_pages))
        .layer(map_response_with_state(shared, protect))
}

type Peer = ConnectInfo<SocketAddr>;

fn network(peer: Peer, headers: &HeaderMap) -> Option<Network> {
    Network::of(peer.ip(), headers.get_all("x-forwarded-for").iter().map(|line| line.to_str().unwrap_or_default()))
}

async fn open_socket(
    State(shared): State<Arc<Shared>>,
    peer: Peer,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_allowed(&headers, &shared.origins) {
        tracing::warn!(origin = ?headers.get(header::ORIGIN), "refused a socket from another site; see --allow-origin");
        return (StatusCode::FORBIDDEN, "This origin may not open a socket; see --allow-origin.\n").into_response();
    }
    let id = SocketId(shared.sockets_opened.fetch_add(1, Ordering::Relaxed));
    socket::accept(upgrade, id, network(peer, &headers), shared.events.clone())
}

/// Every browser sends `Origin`, so a request without one is from a native client.
fn is_allowed(headers: &HeaderMap, listed: &[Origin]) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let Some(page) = origin.to_str().ok().and_then(|origin| Url::parse(origin).ok()) else { return false };
    // Behind a proxy that ends TLS, only the page knows its scheme.
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let own = host.and_then(|host| Url::parse(&format!("{}://{host}", page.scheme())).ok());
    own.is_some_and(|own| own.origin() == page.origin()) || listed.contains(&page.origin())
}

async fn show_metrics(State(shared): State<Arc<Shared>>, peer: Peer, headers: HeaderMap) -> Response {
    if network(peer, &headers).is_some() {
        return (StatusCode::FORBIDDEN, "Metrics are for this machine and its private network.\n").into_response();
    }
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, format), (header::CACHE_CONTROL, "no-store")], shared.metrics.text()).into_response()
}

/// What a page cannot say in its own `<meta>`. Other files go without, as every byte of a first visit counts.
async fn protect(State(shared): State<Arc<Shared>>, mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if headers.get(header::CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"text/html")) {
        headers.insert(header::CONTENT_SECURITY_POLICY, shared.policy.clone());
        // An invitation's address holds its room's code.
        headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("strict-origin"));
    }
    response
}
