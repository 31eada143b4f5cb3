use std::path::Path;

/// One origin on loopback. Dropping it closes its port and its connections.
pub struct Host {
    pub origin: String,
    _runtime: tokio::runtime::Runtime,
}

impl Host {
    pub fn serve(router: axum::Router) -> Self {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        runtime.spawn(async { axum::serve(listener, router).await });
        Self { origin, _runtime: runtime }
    }

    pub fn of_folder(folder: &Path) -> Self {
        Self::serve(tohe_server::router(folder))
    }
}

/// Relative to `folder`, with `/` between names.
pub fn files_below(folder: &Path) -> Vec<String> {
    let below = |entry: std::fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        match entry.file_type() {
            Ok(kind) if kind.is_dir() => files_below(&entry.path()).iter().map(|it| format!("{name}/{it}")).collect(),
            _ => vec![name],
        }
    };
    folder.read_dir().into_iter().flatten().flatten().flat_map(below).collect()
}
