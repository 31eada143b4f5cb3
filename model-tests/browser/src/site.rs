use std::path::Path;
use std::sync::{Arc, Mutex};

use axum::body::Body;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn};
use axum::response::IntoResponse;
use tokio::sync::watch;

/// Not the root, so that an absolute URL anywhere in the site fails every test.
const MOUNT: &str = "/some/folder/";

/// What happens to the download of a stage.
#[derive(Clone, Copy, PartialEq)]
pub enum Gate {
    Open,
    Held,
    Failing,
}

pub struct Site {
    origin: String,
    gate: watch::Sender<Gate>,
    served: Arc<Mutex<Vec<(String, usize)>>>,
    _runtime: tokio::runtime::Runtime,
}

impl Site {
    pub fn serve() -> Self {
        let dist = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../dist");
        assert!(dist.join("index.html").is_file(), "build the site first: cargo web --build");
        let (gate, watched) = watch::channel(Gate::Open);
        let served = Arc::<Mutex<Vec<_>>>::default();
        let log = served.clone();
        let gatekeeper = from_fn(move |request: Request, next: Next| {
            let (mut gate, log, path) = (watched.clone(), log.clone(), request.uri().path().to_owned());
            async move {
                let is_stage = path.ends_with(".wasm") && !path.contains("/shell-");
                if is_stage && !gate.wait_for(|gate| *gate != Gate::Held).await.is_ok_and(|gate| *gate == Gate::Open) {
                    return StatusCode::SERVICE_UNAVAILABLE.into_response();
                }
                let (head, body) = next.run(request).await.into_parts();
                let bytes = axum::body::to_bytes(body, usize::MAX).await.unwrap();
                log.lock().unwrap().push((path, bytes.len()));
                (head, Body::from(bytes)).into_response()
            }
        });
        let router = axum::Router::new()
            .nest_service(MOUNT, tohe_server::router(&dist))
            .route(
                "/elsewhere",
                axum::routing::get(axum::response::Html("<title>Elsewhere</title><link rel=icon href=data:,>")),
            )
            .layer(gatekeeper);
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        runtime.spawn(async { axum::serve(listener, router).await });
        Self { origin, gate, served, _runtime: runtime }
    }

    /// `path` is below the site's root, with no leading slash.
    pub fn url(&self, path: &str) -> String {
        format!("{}{MOUNT}{path}", self.origin)
    }

    /// A page that is not ours.
    pub fn elsewhere(&self) -> String {
        format!("{}/elsewhere", self.origin)
    }

    pub fn set_stages(&self, gate: Gate) {
        self.gate.send_replace(gate);
    }

    /// Each response so far, with the bytes of its body as sent.
    pub fn served(&self) -> Vec<(String, usize)> {
        self.served.lock().unwrap().clone()
    }
}
