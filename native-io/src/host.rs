//! The app with its effects carried out, so that a frontend only draws and passes input on.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use shell_core::app::{App, Effect, Event, Input, Options};
use shell_core::catalog::Catalog;
use shell_core::contract::ToHub;
use shell_core::flow::Action;
use shell_core::language::Text;
use shell_core::online::SocketNews;
use shell_core::sound::Tone;
use shell_core::stage::Stage;
use shell_core::store::{Storage, StoreAnswer};
use shell_core::view::View;

use crate::file_dialog::FileDialog;
use crate::progress::{self, Shelf, Transfer};
use crate::socket::Socket;
use crate::{FileChoice, FileWanted, Recording, ServerUrl};

/// Runs an app natively: it keeps the time, serves storage, loads stages and plays sounds.
pub struct Host {
    app: App,
    catalog: Catalog,
    storage: Box<dyn Storage>,
    clock: Box<dyn Fn() -> u64>,
    speaker: Box<dyn FnMut(Vec<Tone>)>,
    has_quit: bool,
    troubles: Vec<String>,
    /// The time of the last event that was not an answer.
    reached: u64,
    recording: Option<Recording>,
    failed_run: Option<PathBuf>,
    socket: Option<Socket>,
    /// Why the last socket could not be opened, until one is.
    unreachable: Option<String>,
    to_copy: Option<String>,
    pub(crate) shelf: Shelf,
    file_dialog: Option<FileDialog>,
}

impl Host {
    /// `clock` gives milliseconds from any origin, and never goes back.
    pub fn new(
        catalog: Catalog,
        options: Options,
        storage: impl Storage + 'static,
        clock: impl Fn() -> u64 + 'static,
    ) -> Self {
        let reached = clock();
        let app = App::recorded(catalog.manifests, options, reached);
        let (storage, clock) = (Box::new(storage), Box::new(clock));
        let mut host = Self {
            app,
            catalog,
            storage,
            clock,
            speaker: Box::new(drop),
            has_quit: false,
            troubles: Vec::new(),
            reached,
            recording: None,
            failed_run: None,
            socket: None,
            unreachable: None,
            to_copy: None,
            shelf: Shelf::Nowhere,
            file_dialog: None,
        };
        host.serve_effects();
        host
    }

    /// Without one, sounds are dropped.
    pub fn with_speaker(mut self, speaker: impl FnMut(Vec<Tone>) + 'static) -> Self {
        self.speaker = Box::new(speaker);
        self
    }

    /// `recording` gets the whole run. The file `failed_run` gets it only if a stage fails or the program panics.
    pub fn with_recordings(mut self, recording: Option<Recording>, failed_run: Option<PathBuf>) -> Self {
        (self.recording, self.failed_run) = (recording, failed_run);
        self
    }

    /// For an app whose options say that it has a server. Nothing is dialled until something needs it.
    pub fn use_server(&mut self, server: &ServerUrl) -> std::io::Result<()> {
        self.socket = Some(Socket::start(server)?);
        self.input(Input::Server(server.site().into()));
        Ok(())
    }

    /// `wake` is called from another thread when the server has said something, so that [`Self::view`] is out of date.
    pub fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        if let Some(socket) = &self.socket {
            socket.wake_with(wake);
        }
    }

    /// Text that the player asked to copy. The frontend must put it on the clipboard.
    pub fn take_copied(&mut self) -> Option<String> {
        self.to_copy.take().inspect(|_| self.input(Input::Copied))
    }

    /// Where the profile screen exports to, and imports from.
    pub fn with_progress_folder(mut self, folder: PathBuf) -> Self {
        self.shelf = Shelf::Folder(folder);
        self
    }

    /// Lets the player choose the file of an export or import. `ask` runs on another thread, and then `wake` does.
    pub fn with_file_dialog(
        mut self,
        ask: impl Fn(FileWanted) -> FileChoice + Send + Sync + 'static,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        self.file_dialog = Some(FileDialog::new(ask, wake));
        self
    }

    /// Imports a file that was dropped on the catalog or the profile screen.
    pub fn import(&mut self, path: &Path) {
        self.input(Input::Press(Action::Profile));
        progress::read(path).into_iter().for_each(|news| self.input(news));
    }

    /// Adds the frontend's own lines to the credits screen.
    pub fn credit(&mut self, credits: &'static [Text]) {
        self.app.credit(credits);
    }

    /// The app, to look at.
    pub fn app(&self) -> &App {
        &self.app
    }

    /// The clock's time, in milliseconds.
    pub fn now(&self) -> u64 {
        (self.clock)()
    }

    /// Lets time catch up, gives the app the input, and serves what follows.
    pub fn input(&mut self, input: Input) {
        self.catch_up();
        self.send(Event::Input(input));
        self.serve_effects();
        self.socket.iter_mut().for_each(Socket::flush);
    }

    /// What is on screen now, after every deadline that has passed.
    pub fn view(&mut self) -> View {
        self.catch_up();
        let view = self.app.view();
        self.serve_effects();
        view
    }

    /// How long the view stays as it is without input: one `frame` while it moves, and `None` for ever.
    pub fn rest(&self, frame: Duration) -> Option<Duration> {
        let until_due = self.app.deadline().map(|due| Duration::from_millis(due.saturating_sub(self.now())));
        until_due.into_iter().chain(self.app.is_animating().then_some(frame)).min()
    }

    /// The player has left, and everything is saved that could be.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// The causes behind the notices and failures that the player saw, each once.
    pub fn troubles(&self) -> &[String] {
        &self.troubles
    }

    fn send(&mut self, event: Event<Box<dyn Stage>>) {
        self.app.handle(self.reached, event);
    }

    /// Does all that is due without drawing, and takes in what the server has said.
    ///
    /// It answers each deadline's effects on its own millisecond, as a script's driver does, which keeps recordings short.
    pub fn catch_up(&mut self) {
        let now = self.now();
        while self.reached < now {
            self.reached = self.app.deadline().map_or(now, |due| due.clamp(self.reached + 1, now));
            self.send(Event::Tick);
            self.serve_effects();
        }
        while let Some((socket, news)) = self.socket.as_mut().and_then(Socket::hear) {
            if news != Ok(SocketNews::Closed) {
                self.troubles.retain(|trouble| Some(trouble) != self.unreachable.as_ref());
                self.unreachable = news.as_ref().err().cloned();
                self.troubles.extend(self.unreachable.clone());
            }
            self.send(Event::Socket(socket, news.unwrap_or(SocketNews::Closed)));
            self.serve_effects();
        }
        self.socket.iter_mut().for_each(Socket::flush);
        if let Some((transfer, choice)) = self.file_dialog.as_mut().and_then(FileDialog::take_answer) {
            self.finish_transfer(&transfer, choice);
            self.serve_effects();
        }
    }

    fn begin_transfer(&mut self, transfer: Transfer) {
        let Some(dialog) = &mut self.file_dialog else { return self.finish_transfer(&transfer, FileChoice::NoDialog) };
        let wanted = self.shelf.wanted(&transfer);
        if let Err(error) = dialog.open(transfer, wanted) {
            self.note(&format!("cannot open a file dialog: {error}"));
        }
    }

    fn finish_transfer(&mut self, transfer: &Transfer, choice: FileChoice) {
        let news = match (choice, transfer) {
            (FileChoice::Cancelled, _) => return,
            (FileChoice::NoDialog, _) => self.shelf.serve(transfer),
            (FileChoice::Chosen(path), Transfer::Export(text)) => progress::replace(&path, text),
            (FileChoice::Chosen(path), Transfer::Import) => return self.import(&path),
        };
        news.into_iter().for_each(|it| self.send(Event::Input(it)));
    }

    /// Gives what to tell the player.
    fn record_failure(&self) -> Option<String> {
        let path = self.failed_run.as_ref()?;
        let written =
            Recording::create(path, self.catalog.manifests).and_then(|it| it.finish(self.app.tape(), self.reached));
        Some(
            written.map_or_else(|error| error.to_string(), |()| format!("the run that failed is recorded in {path:?}")),
        )
    }

    fn note(&mut self, trouble: &str) {
        if !self.troubles.iter().any(|known| known == trouble) {
            self.troubles.push(trouble.into());
        }
    }

    fn serve_effects(&mut self) {
        let mut has_failed = false;
        while let Some(effect) = self.app.next_effect() {
            match effect {
                Effect::Store(request) => {
                    let answer = self.storage.serve(&request);
                    if let StoreAnswer::Failed(error) = &answer {
                        self.note(&error.0);
                    }
                    self.send(Event::Stored(request.id, answer));
                }
                Effect::Load(id, game) => self.send(Event::Loaded(id, self.catalog.load(game))),
                Effect::Sent(ToHub::Log { message, .. }) => {
                    self.note(&message);
                    has_failed = true;
                }
                Effect::WriteFile(text) => self.begin_transfer(Transfer::Export(text)),
                Effect::ChooseFile => self.begin_transfer(Transfer::Import),
                Effect::Quit => self.has_quit = true,
                Effect::Sound(tones) => (self.speaker)(tones),
                Effect::Socket(id, order) => {
                    if let Some(socket) = &mut self.socket {
                        socket.order(id, order);
                    }
                }
                Effect::Share { text, link } => self.to_copy = Some([text, link].join(" ")),
                Effect::Copy(text) => self.to_copy = Some(text),
                Effect::Prefetch(_) | Effect::Sent(_) | Effect::Count(_) => {}
                Effect::RoomOfOtherGame(_) | Effect::NeedsOnline | Effect::Report => {}
            }
        }
        if let Some(Err(error)) = self.recording.as_mut().map(|recording| recording.follow(self.app.tape())) {
            self.recording = None;
            self.note(&error.to_string());
        }
        if has_failed && let Some(outcome) = self.record_failure() {
            self.note(&outcome);
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        let unfinished = self.recording.take().and_then(|it| it.finish(self.app.tape(), self.reached).err());
        let panicked = std::thread::panicking().then(|| self.record_failure()).flatten();
        for message in unfinished.map(|error| error.to_string()).into_iter().chain(panicked) {
            let _ = writeln!(std::io::stderr(), "tohe: {message}");
        }
    }
}
