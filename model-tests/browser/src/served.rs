use std::net::SocketAddr;

use shell_core::catalog::Catalog;
use tempfile::TempDir;
use tohe_server::{Config, Running, Server};

/// The site behind a real table server, which can be stopped and started again on the same port and data.
pub struct Served {
    running: Option<Running>,
    address: SocketAddr,
    data: TempDir,
    catalog: Catalog,
}

impl Served {
    pub fn start() -> Self {
        Self::with(games_core::catalog())
    }

    pub fn with(catalog: Catalog) -> Self {
        let data = TempDir::new().unwrap();
        let mut served = Self { running: None, address: Config::local(data.path()).listen, data, catalog };
        served.resume();
        served
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    pub fn resume(&mut self) {
        let config = Config { listen: self.address, site: Some(crate::dist()), ..Config::local(self.data.path()) };
        let running = Server::bind(config, self.catalog).unwrap().spawn();
        (self.address, self.running) = (running.address(), Some(running));
    }

    pub fn port(&self) -> u16 {
        self.address.port()
    }

    /// `path` is below the site's root, with no leading slash.
    pub fn url(&self, path: &str) -> String {
        format!("http://{}/{path}", self.address)
    }
}
