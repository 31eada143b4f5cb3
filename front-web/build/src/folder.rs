//! A folder that a build writes into.

use std::fs;
use std::hash::{DefaultHasher, Hasher};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use crate::modules::Shell;

/// A file that was written, by its path below the folder.
#[derive(Clone, Copy)]
pub struct Asset {
    pub path: &'static str,
    /// As a browser downloads it.
    pub size: usize,
}

#[derive(Clone, Copy)]
pub struct ShellFiles {
    pub glue: Asset,
    pub wasm: Asset,
}

pub struct Folder<'a> {
    path: &'a Path,
    /// Each file gets `.br` and `.gz` twins. Browsers accept brotli only over HTTPS and on localhost.
    has_twins: bool,
    pub assets: Vec<&'static str>,
    /// Of every file so far.
    contents: DefaultHasher,
}

impl<'a> Folder<'a> {
    pub fn new(path: &'a Path, has_twins: bool) -> Self {
        Self { path, has_twins, assets: Vec::new(), contents: DefaultHasher::new() }
    }

    pub fn clear(&self, below: &str) -> Result<()> {
        let stale = self.path.join(below);
        if stale.exists() {
            fs::remove_dir_all(&stale).with_context(|| format!("cannot clear {}", stale.display()))?;
        }
        Ok(())
    }

    /// The hash in a name keeps a cached file of one build from meeting the files of another.
    pub fn asset(&mut self, name: &str, extension: &str, bytes: &[u8]) -> Result<Asset> {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        let path = &*format!("assets/{name}-{}.{extension}", short(&hasher)).leak();
        self.assets.push(path);
        Ok(Asset { path, size: self.write(path, bytes)? })
    }

    /// `prelude` runs ahead of the glue.
    pub fn shell(&mut self, name: &str, shell: &Shell, prelude: &str) -> Result<ShellFiles> {
        let glue = self.asset(name, "js", [prelude, &shell.glue].concat().as_bytes())?;
        Ok(ShellFiles { glue, wasm: self.asset(name, "wasm", &shell.wasm)? })
    }

    /// Gives the size that a browser downloads.
    pub fn write(&mut self, below: &str, bytes: &[u8]) -> Result<usize> {
        let path = self.path.join(below);
        self.contents.write(bytes);
        write_file(&path, bytes)?;
        if !self.has_twins || below.ends_with(".png") {
            return Ok(bytes.len());
        }
        let mut brotli = Vec::new();
        brotli::BrotliCompress(&mut &*bytes, &mut brotli, &Default::default())?;
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        gzip.write_all(bytes)?;
        write_file(&path.with_added_extension("gz"), &gzip.finish()?)?;
        write_file(&path.with_added_extension("br"), &brotli)?;
        Ok(brotli.len())
    }

    /// It changes whenever any file does.
    pub fn fingerprint(&self) -> String {
        short(&self.contents)
    }
}

impl ShellFiles {
    pub fn size(&self) -> usize {
        self.glue.size + self.wasm.size
    }
}

fn short(hasher: &DefaultHasher) -> String {
    format!("{:08x}", hasher.finish() >> 32)
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}
