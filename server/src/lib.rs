//! The Tò He server: it serves a built site, referees its tables and keeps its leaderboards.
//!
//! A [`hall::Hall`] decides everything and touches nothing. A [`Server`] gives it sockets, a clock and a [`store::Store`].
//!
//! ```no_run
//! # fn with(catalog: shell_core::catalog::Catalog) -> Result<(), tohe_server::Error> {
//! let server = tohe_server::Server::bind(tohe_server::Config::local("some/folder"), catalog)?.spawn();
//! println!("{}", server.url());
//! # Ok(()) }
//! ```
#![warn(missing_docs)]

pub mod batch;
mod config;
mod edge;
pub mod errand;
pub mod hall;
mod lan;
pub mod limits;
mod names;
pub mod network;
pub mod record;
mod room;
mod rules;
mod server;
pub mod store;

pub use self::config::{Config, DEFAULT_ADDRESS};
pub use self::edge::site::router;
pub use self::rules::{Rulebook, Rulebooks};
pub use self::server::{DATABASE_FILE, Error, Running, Server};
