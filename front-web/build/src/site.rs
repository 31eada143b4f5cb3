//! Writes the site's files, each with compressed twins for servers that use them.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use front_web::site::game_path;
use shell_core::catalog::Catalog;

use crate::modules::Modules;
use crate::page::{Assets, page};

/// Gives the path of each page with the compressed bytes of all that it loads.
pub fn write(dist: &Path, catalog: Catalog, modules: &Modules) -> Result<Vec<(String, usize)>> {
    // Only what an earlier build wrote: a host's own files, such as CNAME, may be here too.
    for stale in ["assets", "play"].map(|name| dist.join(name)).iter().filter(|folder| folder.exists()) {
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
    let glue = asset("shell", "js", modules.glue.as_bytes())?;
    let shell = asset("shell", "wasm", &modules.shell)?;
    let stages = catalog.manifests.iter().zip(&modules.stages).map(|(game, wasm)| asset(game.id, "wasm", wasm));
    let (stages, stage_sizes): (Vec<_>, Vec<_>) = stages.collect::<Result<_>>()?;
    let assets = Assets { glue: glue.0, shell: shell.0, stages };

    let pages = std::iter::once(None).chain((0..catalog.manifests.len()).map(Some));
    pages
        .map(|opens| {
            let path = opens.map(|index| game_path(&catalog.manifests[index])).unwrap_or_default();
            let size = publish(&dist.join(&path).join("index.html"), page(catalog, opens, &assets)?.as_bytes())?;
            Ok((path, size + glue.1 + shell.1 + opens.map_or(0, |index| stage_sizes[index])))
        })
        .collect()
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
