//! The part of the command line that is the same in every native frontend.

use std::path::PathBuf;
use std::time::Instant;

use shell_core::app::{Input, Options, Outlet};
use shell_core::catalog::{Catalog, UnknownGame};
use shell_core::challenge::Challenge;
use shell_core::contract::Mode;
use shell_core::flow::hub::Visit;
use shell_core::flow::lobby::RoomCode;
use tohe_words::{Shelf, WordOptions};

use crate::{BadServerUrl, CannotRecord, FAILED_RUN_FILE, FileStorage, Host, Recording, ServerUrl};

/// The options of every way to play.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct PlayOptions {
    /// Deal from this number, so that the same moves give the same game
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Keep saves and settings in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// Write the run to this file, as a script that `tohe run` repeats
    #[arg(long, global = true, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Where a game's word list comes from.
    #[command(flatten)]
    pub words: WordOptions,
    /// Play online through the Tò He server at this address
    #[arg(long, global = true, value_name = "URL")]
    pub server: Option<ServerUrl>,
}

/// What is wrong with a command line that could be parsed.
#[derive(Debug, thiserror::Error)]
pub enum CannotLaunch {
    /// The id is not in the catalog.
    #[error(transparent)]
    UnknownGame(#[from] UnknownGame),
    /// The file of `--record` is refused.
    #[error(transparent)]
    CannotRecord(#[from] CannotRecord),
    /// `challenge` was given something else.
    #[error("{0:?} holds no challenge for these games; it may be mistyped or cut short")]
    NoChallenge(String),
    /// `join` was given something else.
    #[error("{0:?} is neither an invitation's link nor a table's code of 6 digits")]
    NoInvitation(String),
    /// `join` was given a code alone.
    #[error("a code does not say where its table is; add --server URL, or give the invitation's whole link")]
    NoServer,
    /// The link of `join` is no address.
    #[error(transparent)]
    BadLink(#[from] BadServerUrl),
    /// The system refused a thread or a timer.
    #[error("cannot start the network: {0}")]
    NoNetwork(#[from] std::io::Error),
}

/// Where to start.
#[derive(Clone, Debug, clap::Subcommand)]
pub enum PlayCommand {
    /// Open one game instead of the catalog
    Play {
        /// The game's id
        id: String,
    },
    /// Take a friend's challenge: the same deal, and their score to beat
    Challenge {
        /// Its code or link, or the whole message
        #[arg(required = true, value_name = "CODE_OR_LINK")]
        words: Vec<String>,
    },
    /// Go to an online table
    Join {
        /// Its invitation's link, or with --server its code
        #[arg(required = true, value_name = "LINK_OR_CODE")]
        invitation: Vec<String>,
    },
}

impl PlayOptions {
    /// Where word lists are kept, within the data folder.
    pub fn shelf(&self) -> Shelf {
        Shelf::new(self.data.as_deref())
    }

    /// Starts the app on real time and files. The seed is random and the folder the platform's, unless they were given.
    pub fn launch(&self, catalog: Catalog, command: Option<&PlayCommand>) -> Result<Host, CannotLaunch> {
        let mut challenge = None;
        let (game, invitation) = match command {
            None => (None, None),
            Some(PlayCommand::Challenge { words }) => {
                // A narrow end card shows a code on several lines.
                let found = [" ", ""].into_iter().find_map(|gap| Challenge::find(&words.join(gap), catalog.manifests));
                let (game, found) = found.ok_or_else(|| CannotLaunch::NoChallenge(words.join(" ")))?;
                challenge = Some(found.code(catalog.manifests[game.0].id));
                (Some(game), None)
            }
            Some(PlayCommand::Play { id }) => (Some(catalog.find(id)?), None),
            // A code is shown in two groups, and may be typed so.
            Some(PlayCommand::Join { invitation }) => (None, Some(invitation.concat())),
        };
        let server = invitation.as_deref().map(|it| self.server_of(it)).transpose()?.or(self.server.clone());
        let options = Options {
            seed: self.seed.unwrap_or_else(|| fastrand::u64(..)),
            open: game.map(|game| Visit { game, mode: Mode::Solo }),
            asks_before_quit: true,
            has_server: server.is_some(),
            outlet: Outlet::Clipboard,
            ..Options::default()
        };
        let storage = self.data.as_ref().map_or_else(FileStorage::in_data_folder, FileStorage::new);
        let recording = self.record.as_ref().map(|path| Recording::create(path, catalog.manifests)).transpose()?;
        let failed_run = storage.folder().map(|folder| folder.join(FAILED_RUN_FILE));
        let start = Instant::now();
        let host = Host::new(catalog, options, storage, move || start.elapsed().as_millis() as u64);
        let mut host = host.with_recordings(recording, failed_run).with_progress_folder(crate::progress::downloads());
        server.iter().try_for_each(|server| host.use_server(server))?;
        challenge.into_iter().for_each(|code| host.input(Input::Challenge(code)));
        invitation.into_iter().for_each(|invitation| host.input(Input::Invited(invitation)));
        #[cfg(any(feature = "sound", windows, target_os = "macos"))]
        let host = host.with_speaker(crate::speaker::start());
        Ok(host)
    }

    fn server_of(&self, invitation: &str) -> Result<ServerUrl, CannotLaunch> {
        match (RoomCode::read(invitation), &self.server) {
            (None, _) => Err(CannotLaunch::NoInvitation(invitation.into())),
            (_, Some(server)) => Ok(server.clone()),
            _ if invitation.contains('/') => Ok(invitation.parse()?),
            _ => Err(CannotLaunch::NoServer),
        }
    }
}
