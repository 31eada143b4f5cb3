//! The system's own dialog for the progress file.

use eframe::CreationContext;
use native_io::{FileChoice, FileWanted};

/// What it gives waits for the player, so it is not for the window's thread.
pub fn over(window: &CreationContext) -> impl Fn(FileWanted) -> FileChoice + Send + Sync + use<> {
    let dialog = rfd::FileDialog::new().set_parent(window).add_filter("JSON", &["json"]);
    move |wanted| {
        let chosen = match wanted {
            // rfd would answer as if the player had cancelled, and the button would seem dead.
            _ if !can_be_shown() => return FileChoice::NoDialog,
            FileWanted::ToWrite { folder, name } => {
                dialog.clone().set_directory(folder).set_file_name(name).save_file()
            }
            FileWanted::ToRead { folder } => dialog.clone().set_directory(folder).pick_file(),
        };
        chosen.map_or(FileChoice::Cancelled, FileChoice::Chosen)
    }
}

#[cfg(any(windows, target_os = "macos"))]
fn can_be_shown() -> bool {
    true
}

/// rfd asks the desktop's portal, and failing that runs zenity.
#[cfg(not(any(windows, target_os = "macos")))]
fn can_be_shown() -> bool {
    let programs = std::env::var_os("PATH").unwrap_or_default();
    let ask_portal = async {
        let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
        let property = ("org.freedesktop.portal.FileChooser", "version");
        let bus = zbus::Connection::session().await?;
        bus.call_method(Some(name), path, Some("org.freedesktop.DBus.Properties"), "Get", &property).await
    };
    std::env::split_paths(&programs).any(|folder| folder.join("zenity").is_file()) || zbus::block_on(ask_portal).is_ok()
}
