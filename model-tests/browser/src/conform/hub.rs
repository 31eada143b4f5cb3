use std::path::Path;

use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::{Html, Response};
use axum::routing::get;
use serde_json::{Value, json};

use crate::{Host, Page};

const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; \
    img-src 'self' data: blob:; media-src 'self' data: blob:; font-src 'self' data:; worker-src 'self' blob:; form-action 'none'";

/// A game's folder as the contract serves it: below the root of its own origin, under its policy.
pub struct ServedGame(Host);

impl ServedGame {
    pub fn new(folder: &Path) -> Self {
        let add_policy = map_response(|mut response: Response| async {
            response.headers_mut().insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY));
            response
        });
        Self(Host::serve(
            axum::Router::new().nest_service("/game/1.0.0/", tohe_server::router(folder)).layer(add_policy),
        ))
    }

    pub fn url(&self, file: &str) -> String {
        format!("{}/game/1.0.0/{file}", self.0.origin)
    }
}

/// A tab with hub.js in it, as the global `hub`.
pub struct PlainHub {
    pub page: Page,
    _host: Host,
}

impl PlainHub {
    pub fn new(page: Page) -> Self {
        let html = concat!("<link rel=icon href=data:,><body><script>", include_str!("hub.js"), "</script>");
        let host = Host::serve(axum::Router::new().route("/", get(Html(html))));
        page.before_every_load(include_str!("watcher.js"));
        page.open(&host.origin);
        page.wait_until("window.hub");
        Self { page, _host: host }
    }

    /// `init` replaces fields of the hub's own.
    pub fn open(&self, game: &ServedGame, manifest: &Value, init: &Value) {
        let url = game.url(manifest["entry"].as_str().unwrap_or("index.html"));
        self.page.eval(&format!("hub.open({}, {manifest}, {init})", json!(url)));
    }

    /// From now on [`Self::hears`] counts.
    pub fn mark(&self) {
        self.page.eval("hub.mark()");
    }

    pub fn ask(&self, message: &Value) {
        self.page.eval(&format!("hub.mark(); hub.post({message})"));
    }

    pub fn hears(&self, fields: &Value, within_ms: u32) -> bool {
        self.page.eval(&format!("hub.hears({fields}, {within_ms})")) == true
    }

    /// `list` is `faults` or `protocolErrors`.
    pub fn noted(&self, list: &str) -> Vec<String> {
        serde_json::from_value(self.page.eval(&format!("[...new Set(hub.{list})]"))).unwrap_or_default()
    }
}
