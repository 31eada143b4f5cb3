//! `tohe new` and `tohe new-game`: a small, complete game, in a project of its own or in this workspace.

mod member;
mod name;
mod project;

use std::path::{Path, PathBuf};
use std::{fs, io};

use cargo_metadata::MetadataCommand;
pub use member::{GameArgs, game};
pub use project::{ProjectArgs, project};

use self::name::Name;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0:?} cannot name a game: use 3 to 40 letters, digits and dashes, and begin with a letter")]
    BadName(String),
    #[error("{0:?} is already there; choose another name")]
    Taken(PathBuf),
    #[error("{0:?} is not in a clone of Tò He")]
    NoClone(PathBuf),
    #[error("this is not a clone of Tò He; `tohe new DIR` makes a game in a project of its own")]
    Outside,
    #[error("say where Tò He is, with --git URL or --path FOLDER, or run this in a clone of it")]
    NoSource,
    #[error("{0:?} is neither a folder nor a URL; write user@host:path as ssh://user@host/path")]
    BadUrl(String),
    #[error("cannot find the list of games in {0:?}")]
    NoList(PathBuf),
    #[error("cannot {0} {1:?}: {2}")]
    Io(&'static str, PathBuf, io::Error),
}

/// The root of the clone of Tò He that holds this folder.
fn clone_around(folder: &Path) -> Option<PathBuf> {
    let metadata = MetadataCommand::new().current_dir(folder).no_deps().exec().ok()?;
    metadata.packages.iter().any(|package| *package.name == "tohe-kit").then(|| metadata.workspace_root.into())
}

/// One game's package, as it will be written.
struct Draft {
    name: Name,
    package: String,
    files: Vec<(String, String)>,
}

impl Draft {
    fn new(name: Name, package: String) -> Self {
        let mut draft = Self { name, package, files: Vec::new() };
        draft.add("src/lib.rs", include_str!("../../templates/game.rs"));
        draft.add("tests/conformance.rs", include_str!("../../templates/conformance.rs"));
        draft
    }

    fn crate_name(&self) -> String {
        self.package.replace('-', "_")
    }

    fn fill(&self, template: &str) -> String {
        let text = template.replace("starter-id", &self.name.id).replace("Starter Name", &self.name.shown);
        text.replace("starter-package", &self.package).replace("starter_crate", &self.crate_name())
    }

    fn add(&mut self, path: &str, template: &str) {
        self.files.push((path.into(), self.fill(template)));
    }

    /// Writes nothing if that would replace a file. A fresh repository's own files may be there.
    fn write(&self, folder: &Path) -> Result<(), Error> {
        let is_optional = |path: &str| ["README.md", ".gitignore"].contains(&path);
        let (there, missing): (Vec<_>, Vec<_>) =
            self.files.iter().partition(|(path, _)| folder.join(path).symlink_metadata().is_ok());
        if let Some((path, _)) = there.iter().find(|(path, _)| !is_optional(path)) {
            return Err(Error::Taken(folder.join(path)));
        }
        missing.iter().try_for_each(|(path, text)| write(&folder.join(path), text))
    }
}

fn write(path: &Path, text: &str) -> Result<(), Error> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, text));
    written.map_err(|cause| Error::Io("write", path.into(), cause))
}
