use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use axum::body::Body;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn};
use axum::response::IntoResponse;
use tempfile::TempDir;
use tokio::sync::watch;

use crate::Host;

/// Not the root, so that an absolute URL anywhere in the site fails every test.
const MOUNT: &str = "/some/folder/";

/// What happens to a download.
#[derive(Clone, Copy, PartialEq)]
pub enum Gate {
    Open,
    Held,
    Failing,
}

#[derive(Clone, Copy)]
struct Gates {
    shell: Gate,
    stages: Gate,
    pages: Gate,
}

impl Gates {
    fn of(&self, path: &str) -> Gate {
        match path {
            _ if path.ends_with('/') => self.pages,
            _ if !path.ends_with(".wasm") => Gate::Open,
            _ if path.contains("/shell-") => self.shell,
            _ => self.stages,
        }
    }
}

pub struct Site {
    host: Host,
    gates: watch::Sender<Gates>,
    served: Arc<Mutex<Vec<(String, usize)>>>,
}

pub fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn dist() -> PathBuf {
    let dist = workspace().join("dist");
    assert!(dist.join("index.html").is_file(), "build the site first: cargo web --build");
    dist
}

/// A copy of the site that a test may change. It has no compressed twins, which would hide the changes.
pub fn copy_of_dist() -> TempDir {
    copy_of(&dist())
}

pub fn copy_of(from: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for file in crate::files_below(from).iter().filter(|it| !it.ends_with(".br") && !it.ends_with(".gz")) {
        fs::create_dir_all(copy.path().join(file).parent().unwrap()).unwrap();
        fs::copy(from.join(file), copy.path().join(file)).unwrap();
    }
    copy
}

impl Site {
    pub fn serve() -> Self {
        Self::serve_from(&dist())
    }

    pub fn serve_from(folder: &Path) -> Self {
        let (gates, watched) = watch::channel(Gates { shell: Gate::Open, stages: Gate::Open, pages: Gate::Open });
        let served = Arc::<Mutex<Vec<_>>>::default();
        let log = served.clone();
        let gatekeeper = from_fn(move |request: Request, next: Next| {
            let (mut gates, log, path) = (watched.clone(), log.clone(), request.uri().path().to_owned());
            async move {
                let is_lifted = |gates: &Gates| gates.of(&path) != Gate::Held;
                if !gates.wait_for(is_lifted).await.is_ok_and(|gates| gates.of(&path) == Gate::Open) {
                    return StatusCode::SERVICE_UNAVAILABLE.into_response();
                }
                let (head, body) = next.run(request).await.into_parts();
                let bytes = axum::body::to_bytes(body, usize::MAX).await.unwrap();
                log.lock().unwrap().push((path, bytes.len()));
                (head, Body::from(bytes)).into_response()
            }
        });
        let router = axum::Router::new()
            .nest_service(MOUNT, tohe_server::router(folder))
            .route(
                "/elsewhere",
                axum::routing::get(axum::response::Html("<title>Elsewhere</title><link rel=icon href=data:,>")),
            )
            .layer(gatekeeper);
        Self { host: Host::serve(router), gates, served }
    }

    /// `path` is below the site's root, with no leading slash.
    pub fn url(&self, path: &str) -> String {
        format!("{}{MOUNT}{path}", self.host.origin)
    }

    /// A page that is not ours.
    pub fn elsewhere(&self) -> String {
        format!("{}/elsewhere", self.host.origin)
    }

    pub fn set_stages(&self, gate: Gate) {
        self.gates.send_modify(|gates| gates.stages = gate);
    }

    pub fn set_shell(&self, gate: Gate) {
        self.gates.send_modify(|gates| gates.shell = gate);
    }

    pub fn set_pages(&self, gate: Gate) {
        self.gates.send_modify(|gates| gates.pages = gate);
    }

    /// Each response so far, with the bytes of its body as sent.
    pub fn served(&self) -> Vec<(String, usize)> {
        self.served.lock().unwrap().clone()
    }
}
