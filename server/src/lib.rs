//! Serves a built site.

use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};

use axum::extract::Request;
use axum::http::{HeaderValue, header};
use axum::middleware::{Next, from_fn};
use axum::response::Response;
use axum::serve::ListenerExt;
use tower_http::services::ServeDir;

/// Only this machine can connect.
pub const DEFAULT_ADDRESS: &str = "127.0.0.1:8080";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{} has no index.html; build the site with `cargo web --build`, or name another with --site", .0.display())]
    NoSite(PathBuf),
    #[error("cannot listen on {0}: {1}; choose another address with --listen")]
    Listen(SocketAddr, std::io::Error),
    #[error("the server stopped: {0}")]
    Stopped(#[from] std::io::Error),
}

/// Already listening, so that its address can be told before it runs.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    site: PathBuf,
}

impl Server {
    pub fn bind(address: SocketAddr, site: &Path) -> Result<Self, Error> {
        if !site.join("index.html").is_file() {
            return Err(Error::NoSite(site.into()));
        }
        let listener = TcpListener::bind(address).map_err(|error| Error::Listen(address, error))?;
        Ok(Self { address: listener.local_addr()?, listener, site: site.into() })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Serves until the process ends.
    pub fn run(self) -> Result<(), Error> {
        self.listener.set_nonblocking(true)?;
        tokio::runtime::Runtime::new()?.block_on(async {
            // Headers and body are written apart, and Nagle's algorithm would hold the body back.
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|tcp| drop(tcp.set_nodelay(true)));
            Ok(axum::serve(listener, router(&self.site)).await?)
        })
    }
}

pub fn router(site: &Path) -> axum::Router {
    let files = ServeDir::new(site).precompressed_br().precompressed_gzip();
    axum::Router::new().fallback_service(files).layer(from_fn(add_headers))
}

async fn add_headers(request: Request, next: Next) -> Response {
    let is_asset = request.uri().path().contains("/assets/");
    let mut response = next.run(request).await;
    // An asset's name holds its hash. A page names the assets, so a cached one could outlive them.
    let for_ever = is_asset && response.status().is_success();
    let caching = if for_ever { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
