//! The hub's half of the app: it runs the hub machine's commands, and carries the contract's messages both ways.

use super::outbox::Message;
use super::session::Session;
use super::{App, Effect, nickname};
use crate::catalog::GameIndex;
use crate::contract::{Comfort, Init, Offers, Place, Profile, Referee, ToGame, ToHub};
use crate::flow::hub::{Command, Event, State, Visit};
use crate::flow::{RequestId, lobby, shell};
use crate::language::Lang;
use crate::stage::Stage;
use crate::store::{Slot, StoreAnswer};
use crate::theme::Theme;

impl<S: Stage> App<S> {
    /// Delivers messages until both halves are quiet, then asks for what they need from outside.
    pub(super) fn settle(&mut self) {
        self.deliver();
        while self.drive_online() {
            self.deliver();
        }
        self.ask_outside();
    }

    fn deliver(&mut self) {
        while let Some(message) = self.next_message() {
            match (message, &mut self.session) {
                (Message::ToHub(message), _) => self.hear(message, self.open_game()),
                (Message::ToGame(message), Some(session)) => session.hear(message, &mut self.out),
                (Message::ToGame(ToGame::Init(init)), None) => {
                    let manifest = self.open_game().map(|game| &self.games[game.0]);
                    self.session = manifest.map(|manifest| Session::open(manifest, *init, &mut self.out));
                }
                (Message::ToGame(_), None) => {}
            }
        }
    }

    fn ask_outside(&mut self) {
        let load = self.out.wanted_load.take().zip(self.open_game());
        if load.is_some() {
            self.refresh_open_game();
        }
        self.drive_transfer();
        self.saves.send_requests(&mut self.out);
        if let Some((id, game)) = load {
            self.out.effect(Effect::Load(id, game));
        }
        self.ask_for_online_build();
        if self.out.wanted_quit && self.is_settled() {
            self.out.wanted_quit = false;
            self.out.effect(Effect::Quit);
        }
        self.focus.arrive(self.screen());
        self.note_showing();
    }

    pub(super) fn stored(&mut self, id: RequestId, answer: StoreAnswer) {
        if self.online().is_some_and(|online| online.account.awaits(id)) {
            return self.with_online(|online, _| _ = online.account.answer(answer));
        }
        let (open, comfort) = (self.open_game(), self.comfort());
        self.saves.answer(id, answer, open, &mut self.out);
        if self.comfort() != comfort {
            self.share_comfort();
        }
        // A game's shell is code that is already here, so it is ready as soon as `init` can be filled in.
        let awaited = matches!(self.hub.state(), State::Connecting { .. } | State::NeverReady { .. });
        let read = |game: &GameIndex| self.saves.game(*game).is_some_and(Slot::is_settled);
        if let Some(game) = open.filter(|_| awaited && self.saves.settings.is_settled()).filter(read) {
            let (game_id, sdk_version) = (self.games[game.0].id.into(), env!("CARGO_PKG_VERSION").into());
            self.out.tell_hub(ToHub::Ready { game_id, sdk_version });
        }
    }

    pub(super) fn tell_hub(&mut self, event: Event) {
        let (mut commands, game) = (std::mem::take(&mut self.hub_commands), self.open_game());
        self.hub.handle_with_context(&event, &mut commands);
        for &command in &commands {
            self.run(command, game);
        }
        commands.clear();
        self.hub_commands = commands;
    }

    /// `game` is the one that was open when the event came.
    fn run(&mut self, command: Command, game: Option<GameIndex>) {
        match command {
            Command::Launch(visit @ Visit { game, .. }) => {
                self.out.wanted_online |= self.referee(visit) == Referee::Missing;
                self.out.effect(Effect::Prefetch(game));
                self.refresh_open_game();
            }
            Command::SayInit(visit) => {
                let init = Box::new(self.init(visit));
                self.out.tell_game(ToGame::Init(init));
                self.pass_challenge();
            }
            Command::SayBack => self.out.tell_game(ToGame::Menu),
            Command::SayPause => self.out.tell_game(ToGame::Pause),
            Command::SayResume => self.out.tell_game(ToGame::Resume),
            Command::CloseGame => self.close(game),
            Command::AskLobby(game) => self.tell_lobby(lobby::Event::Wanted(game)),
            Command::AskToLeave => self.tell_lobby(lobby::Event::GameExit),
            Command::TellLobbyClosed => self.tell_lobby(lobby::Event::GameClosed),
            Command::CountLateScreen => self.out.effect(Effect::Count("hub.game.first-screen-late")),
            Command::ReadBest(game) => self.saves.refresh(game, &self.games[game.0]),
            Command::ToggleTheme => {
                let other = if self.theme() == Theme::Light { Theme::Dark } else { Theme::Light };
                self.saves.settings.edit().theme = Some(other);
            }
            Command::ToggleLanguage => {
                let other = if self.lang() == Lang::Vi { Lang::En } else { Lang::Vi };
                (self.saves.settings.edit().language, self.options.lang) = (Some(other), None);
            }
            Command::Quit => {
                self.saves.retry();
                self.out.wanted_quit = true;
            }
            Command::Arm(timer) => self.hub_timer = self.out.arm(timer),
            Command::Disarm => self.hub_timer = None,
        }
    }

    /// The game's last words are heard now, while it is still known whose they are.
    fn close(&mut self, game: Option<GameIndex>) {
        if let Some(mut session) = self.session.take() {
            session.dispatch(shell::Event::Close, &mut self.out);
            // The next visit goes on from here, so that it does not deal the same games again.
            self.options.seed = session.next_seed;
        }
        while let Some(message) = self.out.messages.pop_front() {
            if let Message::ToHub(message) = message {
                self.hear(message, game);
            }
        }
        self.saves.unanswered.clear();
        self.challenge = None;
        self.with_online(|online, _| online.queue_open_run());
    }

    pub(super) fn hear(&mut self, message: ToHub, game: Option<GameIndex>) {
        self.out.effect(Effect::Sent(message.clone()));
        self.pass_online(&message, game);
        match message {
            ToHub::Ready { .. } => self.tell_hub(Event::GameReady),
            ToHub::Menu { .. } => self.tell_hub(Event::GameMenu),
            ToHub::Exit => self.tell_hub(Event::GameExit),
            ToHub::Open { what: Place::Leaderboard } => self.tell_hub(Event::GameWantsBoard),
            ToHub::Save { id, data, set_aside } => {
                let Some(slot) = game.and_then(|game| self.saves.game_mut(game)) else { return };
                *slot.edit() = *data;
                if set_aside {
                    slot.set_aside();
                }
                self.saves.unanswered.push(id);
                self.saves.retry();
            }
            ToHub::Score { id, .. } => self.out.tell_game(ToGame::Result { reply_to: id, ok: true, error: None }),
            ToHub::Settings { muted } => {
                self.saves.settings.edit().muted = muted;
                self.share_comfort();
            }
            ToHub::Open { what: Place::Rooms } => self.tell_hub(Event::GameWantsRooms),
            ToHub::Room { .. } | ToHub::Log { .. } => {}
        }
    }

    fn init(&self, visit: Visit) -> Init {
        Init {
            profile: Profile { id: "device".into(), name: self.nickname().unwrap_or_default() },
            locale: self.lang(),
            settings: self.comfort(),
            save: self.saves.game(visit.game).map(|slot| slot.get().clone()),
            seed: self.options.seed,
            shell: self.offers(visit.game),
            mode: visit.mode,
            referee: self.referee(visit),
        }
    }

    /// Cleaned again because a stored file can be edited.
    pub(super) fn nickname(&self) -> Option<String> {
        self.settings().nickname.as_deref().filter(|_| crate::HAS_CATALOG).and_then(nickname::clean)
    }

    pub(super) fn offers(&self, game: GameIndex) -> Offers {
        let game = self.games.get(game.0).filter(|_| self.is_signed_in());
        game.map_or_default(|game| Offers { leaderboard: game.has_leaderboard(), rooms: game.abilities.rooms })
    }

    fn comfort(&self) -> Comfort {
        Comfort { muted: self.settings().muted, theme: self.theme() }
    }

    pub(super) fn share_comfort(&mut self) {
        self.out.tell_game(ToGame::Settings { settings: self.comfort() });
    }

    pub(super) fn refresh_open_game(&mut self) {
        if let Some(game) = self.open_game() {
            self.saves.refresh(game, &self.games[game.0]);
        }
    }
}
