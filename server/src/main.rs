use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use tohe_server::{Config, Server};

/// Serves the Tò He web build, and referees its online tables and leaderboards.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// The folder that `cargo web --build` wrote [default: dist, if it is there]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(flatten)]
    config: Config,
}

fn main() -> ExitCode {
    let Args { site, config } = Args::parse();
    let site = site.or_else(|| Path::new("dist/index.html").is_file().then(|| "dist".into()));
    let note = if site.is_some() { "" } else { " (no site, so for terminal and desktop players only; see --site)" };
    let served = Server::bind(Config { site, ..config }, games_core::catalog()).and_then(|server| {
        println!("Tò He is at http://{}/{note}", server.address());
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
