//! `cargo web`: builds a catalog into a static site, and serves it.
#![warn(missing_docs)]

mod app_icon;
mod arrange;
mod export;
mod first_screen;
mod folder;
mod glue;
mod looks;
mod modules;
mod offline;
mod page;
mod shrink;
mod site;
mod sprite;

use std::fmt::Display;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use shell_core::catalog::Catalog;
use tohe_server::{Config, Server};
use tohe_words::{Shelf, WordOptions};

/// Builds the web version into dist/ and serves it.
#[derive(Parser)]
#[command(name = "cargo web", bin_name = "cargo web")]
struct Args {
    /// Only build
    #[arg(long, conflicts_with = "Config")]
    build: bool,
    /// Write each game to export/<ID>/, for another hub or a plain host; the site too only with --build
    #[arg(long, value_name = "ID", num_args = 1.., conflicts_with = "Config")]
    export: Vec<String>,
    #[command(flatten)]
    server: Config,
    #[command(flatten)]
    words: WordOptions,
}

/// The whole command, for the Cargo workspace in the current folder.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     web_build::main(games_core::catalog())
/// }
/// ```
pub fn main(catalog: Catalog) -> ExitCode {
    match run(&Args::parse(), catalog) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("cargo web: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &Args, catalog: Catalog) -> Result<()> {
    let catalog = if args.build { catalog } else { with_words(args, catalog)? };
    let metadata = cargo_metadata::MetadataCommand::new()
        .other_options(["--filter-platform".into(), modules::TARGET.into()])
        .exec()
        .context("cannot read the Cargo workspace")?;
    let dist: PathBuf = metadata.workspace_root.join("dist").into();
    let exported: Vec<_> = args.export.iter().map(|id| export::choose(catalog, id)).collect::<Result<_>>()?;
    let built = modules::build(&metadata, catalog)?;
    for &game in &exported {
        let folder = export::write(metadata.workspace_root.join("export").as_std_path(), catalog, game, &built)?;
        println!("Exported {}", folder.display());
    }
    if !exported.is_empty() && !args.build {
        return Ok(());
    }
    for (path, bytes) in site::write(&dist, catalog, &built)? {
        println!("{:>6.1} kB  /{path}", bytes as f64 / 1000.0);
    }
    println!("Built {} (each page with all it loads, compressed).", dist.display());
    if !args.build {
        let server = Server::bind(Config { site: Some(dist), ..args.server.clone() }, catalog)?;
        print!("{}", server.banner());
        server.run()?;
    }
    Ok(())
}

/// A list that cannot be fetched does not stop the site: its game then has only its everyday words.
fn with_words(Args { words, server, .. }: &Args, catalog: Catalog) -> Result<Catalog> {
    let (shelf, say) = (Shelf::new(server.data.as_deref()), |line: &dyn Display| eprintln!("cargo web: {line}"));
    words.install_missing(catalog, &shelf, say).unwrap_or_else(|error| say(&error));
    Ok(words.supply_server(catalog, &shelf, say)?)
}
