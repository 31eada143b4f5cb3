//! The built site's files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{Next, from_fn, from_fn_with_state};
use axum::response::{IntoResponse, Redirect, Response};
use shell_core::wire::room_code;
use tower_http::services::ServeDir;

/// The twin of an `index.html` that knows it has a server behind it.
const SERVED_PAGE: &str = "served.html";

/// The files as they are, like any static host: no tables, and no page that offers them.
pub fn router(site: &Path) -> axum::Router {
    axum::Router::new().fallback_service(files(site)).layer(from_fn(add_caching))
}

pub fn with_served_pages(site: &Path) -> axum::Router {
    let pages = from_fn_with_state(Arc::new(site.to_owned()), choose_page);
    axum::Router::new().fallback_service(files(site)).layer(pages).layer(from_fn(add_caching))
}

fn files(site: &Path) -> ServeDir {
    ServeDir::new(site).precompressed_br().precompressed_gzip()
}

async fn choose_page(State(site): State<Arc<PathBuf>>, mut request: Request, next: Next) -> Response {
    let path = request.uri().path();
    let is_code = |code: &str| !code.contains('/') && room_code(code).is_some();
    let folder = match path.strip_prefix("/r/") {
        Some(code) if is_code(code) => Some("/r/"),
        // The page's links are relative, so it has to be at exactly this depth.
        Some(link) if link.strip_suffix('/').is_some_and(is_code) => {
            let query = request.uri().query().map_or_default(|query| format!("?{query}"));
            return Redirect::temporary(&format!("../{}{query}", link.trim_end_matches('/'))).into_response();
        }
        _ => Some(path).filter(|path| path.ends_with('/')),
    };
    let is_plain = |folder: &&str| folder.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-_".contains(&byte));
    if let Some(page) = folder.filter(is_plain).map(|folder| format!("{folder}{SERVED_PAGE}"))
        && tokio::fs::try_exists(site.join(page.trim_start_matches('/'))).await.unwrap_or(false)
        && let Ok(uri) = page.parse()
    {
        *request.uri_mut() = uri;
    }
    next.run(request).await
}

async fn add_caching(request: Request, next: Next) -> Response {
    let is_asset = request.uri().path().contains("/assets/");
    let mut response = next.run(request).await;
    // An asset's name holds its hash. A page names the assets, so a cached one could outlive them.
    let for_ever = is_asset && (response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED);
    let caching = if for_ever { "public, max-age=31536000, immutable" } else { "no-cache" };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
