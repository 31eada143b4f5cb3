use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use tohe_server::{DEFAULT_ADDRESS, Server};

/// Serves the Tò He web build.
#[derive(Parser)]
#[command(version)]
struct Args {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDR", default_value = DEFAULT_ADDRESS)]
    listen: SocketAddr,
    /// The folder that `cargo web --build` wrote
    #[arg(long, value_name = "DIR", default_value = "dist")]
    site: PathBuf,
}

fn main() -> ExitCode {
    let args = Args::parse();
    let served = Server::bind(args.listen, &args.site).and_then(|server| {
        println!("Tò He is at http://{}/", server.address());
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
