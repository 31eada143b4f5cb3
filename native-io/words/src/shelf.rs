//! Where published lists are kept.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use shell_core::resource::{Origin, Resource};
use tempfile::NamedTempFile;

use crate::reading::{bytes_of, is_published};
use crate::{Error, List, fetching};

/// Folders to look in. A list is installed in the first.
#[derive(Clone, Debug)]
pub struct Shelf(pub Vec<PathBuf>);

impl Shelf {
    /// `words` in the folder of `--data`, and then in the platform's data folder, which all the programs share.
    pub fn new(data: Option<&Path>) -> Self {
        let platform = directories::ProjectDirs::from("", "", "tohe");
        let folders = data.into_iter().chain(platform.as_ref().map(|dirs| dirs.data_dir()));
        Self(folders.map(|folder| folder.join("words")).collect())
    }

    /// The first copy that has the published hash.
    pub fn find(&self, resource: &Resource) -> Result<(PathBuf, Vec<u8>), Error> {
        let mut failure = Error::Missing;
        for path in self.0.iter().map(|folder| folder.join(resource.file_name)).filter(|path| path.exists()) {
            match bytes_of(&path) {
                Ok(bytes) if is_published(resource, &bytes) => return Ok((path, bytes)),
                Ok(_) => failure = Error::Damaged(path),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    /// The installed list, once it has been checked.
    pub fn read(&self, resource: &Resource) -> Result<List, Error> {
        let (path, bytes) = self.find(resource)?;
        List::of(resource, &path, &bytes, Origin::Published)
    }

    /// `programs` is where to look for npm and pip, written as `PATH` is. A failure leaves the shelf as it was.
    pub fn install(&self, resource: &Resource, programs: &OsStr) -> Result<(), Error> {
        let folder = self.0.first().ok_or(Error::Homeless)?;
        let bytes = fetching::fetch(resource, programs)?;
        let write = || -> io::Result<()> {
            fs::create_dir_all(folder)?;
            let mut draft = NamedTempFile::new_in(folder)?;
            draft.write_all(&bytes)?;
            Ok(draft.persist(folder.join(resource.file_name)).map(drop)?)
        };
        write().map_err(|error| Error::Unwritable(folder.clone(), error))
    }
}
