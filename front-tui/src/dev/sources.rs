//! Notices that a source file was saved.

use std::collections::BTreeSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

/// It compares times and sizes, which works on network and container mounts, where change events do not come.
#[derive(Default)]
pub struct Sources {
    /// Files and folders.
    pub roots: BTreeSet<PathBuf>,
    last: u64,
}

impl Sources {
    /// Since the last call.
    pub fn have_changed(&mut self) -> bool {
        let mut hasher = DefaultHasher::new();
        self.roots.iter().for_each(|root| survey(root, &mut hasher));
        std::mem::replace(&mut self.last, hasher.finish()) != self.last
    }
}

fn survey(path: &Path, hasher: &mut DefaultHasher) {
    let Ok(entries) = path.read_dir() else {
        return (path, path.metadata().ok().map(|it| (it.modified().ok(), it.len()))).hash(hasher);
    };
    // An editor's own files, and what the build itself writes.
    let is_source = |name: &str| !name.starts_with(['.', '#']) && !name.ends_with('~') && name != "target";
    let sources = entries.flatten().filter(|entry| is_source(&entry.file_name().to_string_lossy()));
    let paths: BTreeSet<_> = sources.map(|entry| entry.path()).filter(|it| !(it.is_symlink() && it.is_dir())).collect();
    paths.iter().for_each(|path| survey(path, hasher));
}
