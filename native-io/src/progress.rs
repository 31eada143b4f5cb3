//! The files that progress is exported to and imported from.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use shell_core::app::{FileNews, Input, Options};
use shell_core::catalog::Catalog;
use shell_core::flow::Action;
use shell_core::language::Lang;
use shell_core::store::{MAX_PROGRESS_BYTES, PROGRESS_FILE};

use crate::{FileStorage, FileWanted, Host, PlayOptions};

/// The commands that move progress between devices.
#[derive(Clone, Debug, clap::Subcommand)]
pub enum TransferCommand {
    /// Write every game's best, settings and unfinished game to a file
    Export {
        /// A file that does not exist yet
        file: PathBuf,
    },
    /// Take in a file that was exported here, from a browser or from the desktop
    Import {
        /// The exported file
        file: PathBuf,
    },
}

impl TransferCommand {
    /// Does what the profile screen's button does, and gives what that screen would say.
    pub fn run(self, catalog: Catalog, options: &PlayOptions) -> Result<String, String> {
        let (action, file) = match self {
            Self::Export { file } => (Action::Export, file),
            Self::Import { file } => (Action::Import, file),
        };
        let storage = options.data.as_ref().map_or_else(FileStorage::in_data_folder, FileStorage::new);
        let mut host = Host::new(catalog, Options { lang: Some(Lang::En), ..Options::default() }, storage, || 0);
        host.shelf = Shelf::File(file.clone());
        [Action::Profile, action].into_iter().for_each(|action| host.input(Input::Press(action)));
        let about = |said: &str| format!("{file:?}: {}", said.trim_start_matches(['✅', '❌', ' ']));
        match (host.troubles().first(), host.app().transfer_outcome()) {
            (Some(trouble), _) => Err(trouble.clone()),
            (None, outcome) => outcome.unwrap_or(Err("nothing was done")).map(about).map_err(about),
        }
    }
}

/// What the profile screen has asked for.
pub(crate) enum Transfer {
    Export(String),
    Import,
}

/// Where a host keeps progress files.
pub(crate) enum Shelf {
    Nowhere,
    /// Exports get a number, and the newest is imported.
    Folder(PathBuf),
    File(PathBuf),
}

/// A browser's export lands there too.
pub(crate) fn downloads() -> PathBuf {
    directories::UserDirs::new().map_or_else(|| ".".into(), |user| downloads_in(user.home_dir(), user.download_dir()))
}

/// Not every Linux declares the folder, and browsers then use `Downloads`.
fn downloads_in(home: &Path, declared: Option<&Path>) -> PathBuf {
    let mut folders = declared.map(PathBuf::from).into_iter().chain([home.join("Downloads")]);
    folders.find(|it| it.is_dir()).unwrap_or_else(|| home.into())
}

const STEM: &str = PROGRESS_FILE.split_at(PROGRESS_FILE.len() - ".json".len()).0;

impl Shelf {
    pub fn serve(&self, transfer: &Transfer) -> Vec<Input> {
        match transfer {
            Transfer::Export(text) => self.write(text),
            Transfer::Import => self.read(),
        }
    }

    /// What a dialog is to ask in its place.
    pub fn wanted(&self, transfer: &Transfer) -> FileWanted {
        let folder = if let Self::Folder(folder) = self { folder.clone() } else { downloads() };
        match transfer {
            Transfer::Export(_) => FileWanted::ToWrite { folder, name: PROGRESS_FILE },
            Transfer::Import => FileWanted::ToRead { folder },
        }
    }

    /// It never replaces a file.
    fn write(&self, text: &str) -> Vec<Input> {
        let path = match self {
            Self::Nowhere => return nowhere(),
            Self::File(path) => path.clone(),
            Self::Folder(folder) => {
                let numbered = (2..).map(|number| folder.join(format!("{STEM}-{number}.json")));
                std::iter::once(folder.join(PROGRESS_FILE)).chain(numbered).find(|it| !it.exists()).unwrap_or_default()
            }
        };
        written(&path, create(&path, text))
    }

    fn read(&self) -> Vec<Input> {
        match self {
            Self::Nowhere => nowhere(),
            Self::File(path) => read(path),
            Self::Folder(folder) => match newest(folder) {
                Some(path) => read(&path),
                None => news(&folder.join(PROGRESS_FILE), Ok((FileNews::Missing, String::new()))),
            },
        }
    }
}

fn create(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    let filled = file.write_all(text.as_bytes()).and_then(|()| file.sync_all());
    filled.inspect_err(|_| drop(std::fs::remove_file(path)))
}

/// A failure leaves the earlier file as it was.
pub(crate) fn replace(path: &Path, text: &str) -> Vec<Input> {
    let draft = path.with_added_extension(format!("{:08x}.tmp", fastrand::u32(..)));
    let rename = |()| std::fs::rename(&draft, path).inspect_err(|_| drop(std::fs::remove_file(&draft)));
    written(path, create(&draft, text).and_then(rename))
}

fn written(path: &Path, outcome: io::Result<()>) -> Vec<Input> {
    news(path, outcome.map(|()| (FileNews::Written, String::new())))
}

/// Browsers number a second download as they like, so only the two ends of the name count.
fn newest(folder: &Path) -> Option<PathBuf> {
    let is_ours = |name: &str| name.starts_with(STEM) && name.ends_with(".json");
    let ours = folder.read_dir().ok()?.flatten().filter(|it| it.file_name().to_str().is_some_and(is_ours));
    ours.max_by_key(|it| it.metadata().and_then(|it| it.modified()).ok()).map(|it| it.path())
}

pub(crate) fn read(path: &Path) -> Vec<Input> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_PROGRESS_BYTES as u64 + 1).read_to_end(&mut bytes));
    let content = |length| match length > MAX_PROGRESS_BYTES {
        true => (FileNews::TooLarge, String::new()),
        false => (FileNews::Read, encoding_rs::UTF_8.decode(&bytes).0.into_owned()),
    };
    news(path, read.map(content))
}

fn news(path: &Path, outcome: io::Result<(FileNews, String)>) -> Vec<Input> {
    let (news, text) = outcome.unwrap_or_else(|error| (FileNews::Failed, error.to_string()));
    vec![Input::File(FileNews::Named, path.display().to_string()), Input::File(news, text)]
}

fn nowhere() -> Vec<Input> {
    news(Path::new(""), Err(ErrorKind::Unsupported.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn downloads_is_used_whether_or_not_the_system_declares_it() -> io::Result<()> {
        let home = tempfile::tempdir()?;
        let (home, usual, declared) = (home.path(), home.path().join("Downloads"), home.path().join("Tải về"));
        assert_eq!(downloads_in(home, Some(&declared)), home);
        std::fs::create_dir(&usual)?;
        assert_eq!(downloads_in(home, None), usual);
        std::fs::create_dir(&declared)?;
        assert_eq!(downloads_in(home, Some(&declared)), declared);
        Ok(())
    }
}
