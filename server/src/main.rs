use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use tohe_server::{Config, Server};
use tohe_words::{Shelf, WordOptions};

/// Serves the Tò He web build, and referees its online tables and leaderboards.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// The folder that `cargo web --build` wrote [default: dist, if it is there]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(flatten)]
    config: Config,
    #[command(flatten)]
    words: WordOptions,
}

fn main() -> ExitCode {
    let Args { site, config, words } = Args::parse();
    let shelf = Shelf::new(config.data.as_deref());
    let catalog = match words.supply_server(games_core::catalog(), &shelf, |line| eprintln!("tohe-server: {line}")) {
        Ok(catalog) => catalog,
        Err(error) => {
            eprintln!("tohe-server: {error}");
            return ExitCode::from(2);
        }
    };
    let site = site.or_else(|| Path::new("dist/index.html").is_file().then(|| "dist".into()));
    let served = Server::bind(Config { site, ..config }, catalog).and_then(|server| {
        print!("{}", server.banner());
        server.run()
    });
    served.map_or_else(
        |error| {
            eprintln!("tohe-server: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
