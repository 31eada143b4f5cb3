//! The files through which the supervisor and its children talk.

use std::fs;
use std::io;
use std::path::PathBuf;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use shell_core::theme::Theme;

/// The environment variable that names the folder to a child, and tells it that it is one.
pub const VARIABLE: &str = "TOHE_DEV_FOLDER";

/// From the supervisor: a [`Status`].
pub const STATUS: &str = "status.json";
/// From the supervisor: the terminal's [`Theme`].
const THEME: &str = "theme.json";
/// From a child to the next.
pub const HANDOVER: &str = "handover.json";
/// A child's standard error, which would otherwise be written over its screen.
pub const PRINTED: &str = "printed.txt";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Status {
    /// Nothing is watched, and why.
    Off(String),
    #[default]
    Watching,
    Building,
    /// With the compiler's messages.
    Broken(String),
    /// This many milliseconds after the change was seen.
    Rebuilt(u64),
    /// The child is to hand its run over and end.
    Leave,
}

pub struct Folder(pub PathBuf);

impl Folder {
    pub fn of_supervisor() -> Option<Self> {
        std::env::var_os(VARIABLE).map(|path| Self(path.into()))
    }

    /// `None` until it has been written.
    pub fn read<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_slice(&fs::read(self.0.join(name)).ok()?).ok()
    }

    /// The other process sees the old value or the new one.
    pub fn write(&self, name: &str, value: &impl Serialize) -> io::Result<()> {
        let (path, draft) = (self.0.join(name), self.0.join(name).with_extension("draft"));
        fs::write(&draft, serde_json::to_vec(value)?)?;
        fs::rename(draft, path)
    }

    pub fn theme(&self) -> Theme {
        self.read(THEME).unwrap_or_default()
    }

    pub fn set_theme(&self, theme: Theme) -> io::Result<()> {
        self.write(THEME, &theme)
    }
}
