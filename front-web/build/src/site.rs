//! Writes the site's files, each with compressed twins for servers that use them.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use front_web::site::game_path;
use shell_core::catalog::Catalog;

use crate::looks;
use crate::modules::{Modules, Shell, Shells};
use crate::page::{Assets, Opens, ShellFiles, page};

/// Gives the path of each page with the compressed bytes of all that it loads.
pub fn write(dist: &Path, catalog: Catalog, modules: &Modules) -> Result<Vec<(String, usize)>> {
    // Only what an earlier build wrote: a host's own files, such as CNAME, may be here too.
    for stale in ["assets", "play", "r"].map(|name| dist.join(name)).iter().filter(|folder| folder.exists()) {
        fs::remove_dir_all(stale).with_context(|| format!("cannot clear {}", stale.display()))?;
    }
    // The hash in a name keeps a cached file of one build from meeting the files of another.
    let asset = |name: &str, extension: &str, bytes: &[u8]| -> Result<(&'static str, usize)> {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        let path = format!("assets/{name}-{:012x}.{extension}", hasher.finish() >> 16);
        let size = publish(&dist.join(&path), bytes)?;
        Ok((path.leak(), size))
    };
    let shell = |name: &str, shell: &Shell, prelude: &str| -> Result<(ShellFiles, usize)> {
        let glue = asset(name, "js", [prelude, &shell.glue].concat().as_bytes())?;
        let wasm = asset(name, "wasm", &shell.wasm)?;
        Ok((ShellFiles { glue: glue.0, wasm: wasm.0 }, glue.1 + wasm.1))
    };
    let game = shell("shell-game", &modules.shells.game, "")?;
    let hub = shell("shell-catalog", &modules.shells.catalog, "")?;
    let online = shell("shell-online", &modules.shells.online, &looks::online_prelude()?)?;
    let stages = catalog.manifests.iter().zip(&modules.stages).map(|(game, wasm)| asset(game.id, "wasm", wasm));
    let (stages, stage_sizes): (Vec<_>, Vec<_>) = stages.collect::<Result<_>>()?;
    let game_size = game.1;
    let assets = Assets { shells: Shells { game: game.0, catalog: hub.0, online: online.0 }, stages };

    let write_page = |path: &str, opens, has_server| {
        let name = if has_server { "served.html" } else { "index.html" };
        publish(&dist.join(path).join(name), page(catalog, opens, has_server, &assets)?.as_bytes())
    };
    let games = catalog.manifests.iter().enumerate();
    let games = games.map(|(index, game)| (game_path(game), Opens::Game(index), game_size + stage_sizes[index]));
    let mut sizes = Vec::new();
    for (path, opens, loads) in std::iter::once((String::new(), Opens::Catalog, hub.1)).chain(games) {
        write_page(&path, opens, false)?;
        let size = write_page(&path, opens, true)?;
        sizes.push((path, size + loads));
    }
    sizes.push(("r/<code>".into(), write_page("r", Opens::Invitation, true)? + online.1));
    Ok(sizes)
}

/// Gives the size with brotli. Browsers accept that only over HTTPS and on localhost, hence gzip too.
fn publish(path: &Path, bytes: &[u8]) -> Result<usize> {
    let mut brotli = Vec::new();
    brotli::BrotliCompress(&mut &*bytes, &mut brotli, &Default::default())?;
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    gzip.write_all(bytes)?;
    write_file(path, bytes)?;
    write_file(&path.with_added_extension("gz"), &gzip.finish()?)?;
    write_file(&path.with_added_extension("br"), &brotli)?;
    Ok(brotli.len())
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}
