//! Starting and stopping.

use std::fs::{self, File, TryLockError};
use std::io::{self, IsTerminal};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::{mpsc, oneshot};

use crate::config::Config;
use crate::edge::engine::{Engine, QUEUED_EVENTS};
use crate::edge::{accept, http};
use crate::lan;
use crate::rules::Rulebooks;
use crate::store::StoreError;

/// Its name in the data folder.
pub const DATABASE_FILE: &str = "tohe.sqlite";

/// Why a server could not start or go on.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The folder holds no built site.
    #[error("{} has no index.html; build the site with `cargo web --build`, or name another with --site", .0.display())]
    NoSite(PathBuf),
    /// The address cannot be listened on.
    #[error("cannot listen on {0}: {1}; choose another address with --listen")]
    Listen(SocketAddr, io::Error),
    /// The home network was asked for, on an address that only this machine can reach.
    #[error("no phone can reach {0}; with --lan, leave out --listen or give it an address such as 0.0.0.0:8080")]
    LanOnLoopback(SocketAddr),
    /// This machine is on no home network.
    #[error("--lan found no home network; join the Wi-Fi, or give this machine's address with --public-url")]
    NoLan,
    /// The system has no data folder, and none was given.
    #[error("this account has no home folder to keep data in; name a folder with --data")]
    NoDataFolder,
    /// The data folder cannot be used.
    #[error("cannot keep data in {}: {}; name another folder with --data", .0.display(), .1)]
    Data(PathBuf, io::Error),
    /// Another server has the data folder.
    #[error("another tohe-server is using {}; stop it, or name another folder with --data", .0.display())]
    DataInUse(PathBuf),
    /// The database cannot be opened or written.
    #[error("cannot use {}: {}", .0.display(), .1)]
    Store(PathBuf, StoreError),
    /// Serving ended with an error.
    #[error("the server stopped: {0}")]
    Stopped(#[from] io::Error),
}

/// Already listening, with its rooms restored, so that its address can be told before it runs.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    config: Config,
    engine: Engine,
    runtime: Runtime,
    /// The system lets go of it however the process ends.
    _data_lock: File,
}

impl Server {
    /// `games` is usually a [`Catalog`](shell_core::catalog::Catalog).
    pub fn bind(mut config: Config, games: impl Into<Rulebooks>) -> Result<Self, Error> {
        if let Some(site) = config.site.as_ref().filter(|site| !site.join("index.html").is_file()) {
            return Err(Error::NoSite(site.clone()));
        }
        // One thread serves every socket and the hall, so a move wakes no other but the one that commits it.
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let listener = runtime.block_on(async { accept::listen(config.listen) });
        let listener = listener.map_err(|error| Error::Listen(config.listen, error))?;
        let address = listener.local_addr()?;
        if config.lan && config.public_url.is_none() {
            config.public_url = Some(lan::url(address)?);
        }
        config.max_sockets = accept::sockets_that_fit(config.max_sockets);
        let folder = config.data_folder().ok_or(Error::NoDataFolder)?;
        let _data_lock = lock(&folder)?;
        let engine = Engine::open(folder.join(DATABASE_FILE), games.into(), config.settings())?;
        Ok(Self { address, listener, config, engine, runtime, _data_lock })
    }

    /// With the real port, if 0 was asked for.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// What to print before it runs: where to find it.
    pub fn banner(&self) -> String {
        let mut own = self.address;
        if own.ip().is_unspecified() {
            own.set_ip(if own.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
        }
        let mut said = format!("Tò He is at http://{own}/ (Ctrl-C stops it)\n");
        if self.config.site.is_none() {
            said += "It has no site, so it is for terminal and desktop players only; see --site.\n";
        }
        match &self.config.public_url {
            Some(url) if self.config.lan => {
                said += &format!("On the same Wi-Fi, open {url} or point a phone's camera here:\n");
                said += &lan::qr_code(url, io::stdout().is_terminal());
            }
            Some(url) => said += &format!("Invitations lead to {url}\n"),
            None => {}
        }
        said
    }

    /// Serves, with a log on standard error, until Ctrl-C or SIGTERM.
    pub fn run(self) -> Result<(), Error> {
        let _ = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).try_init();
        let stop = self.runtime.block_on(async { stop_signal() })?;
        self.run_until(stop)
    }

    /// Serves on a thread of its own.
    pub fn spawn(self) -> Running {
        let (address, (stop, stopped)) = (self.address, oneshot::channel::<()>());
        let thread = std::thread::spawn(|| self.run_until(async { drop(stopped.await) }));
        Running { address, stop: Some(stop), thread: Some(thread) }
    }

    fn run_until(self, stop: impl Future<Output = ()>) -> Result<(), Error> {
        let Self { listener, config, engine, runtime, .. } = self;
        let (events, arriving) = mpsc::channel(QUEUED_EVENTS);
        let origins = config.public_url.iter().chain(&config.allow_origin).map(url::Url::origin).collect();
        let router = http::router(config.site.as_deref(), origins, events, engine.metrics.clone());
        tracing::info!(listen = %self.address, max_sockets = config.max_sockets, "listening");
        let accepting = runtime.spawn(accept::accept(listener, router));
        runtime.block_on(engine.run(arriving, async {
            stop.await;
            accepting.abort();
        }))
    }
}

/// A server on its own thread. Dropping it stops the server gracefully, and waits for that.
pub struct Running {
    address: SocketAddr,
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<Result<(), Error>>>,
}

impl Running {
    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The site's root, such as `http://127.0.0.1:40123/`.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop.take();
        if let Some(Ok(Err(error))) = self.thread.take().map(JoinHandle::join) {
            tracing::error!(%error);
        }
    }
}

fn lock(folder: &Path) -> Result<File, Error> {
    let failed = |error| Error::Data(folder.into(), error);
    let mut new_folder = fs::DirBuilder::new();
    // It holds the cards of every open hand.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut new_folder, 0o700);
    new_folder.recursive(true).create(folder).map_err(failed)?;
    let file = File::create(folder.join("lock")).map_err(failed)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::DataInUse(folder.into())),
        Err(TryLockError::Error(error)) => Err(failed(error)),
    }
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}
