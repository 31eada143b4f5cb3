//! A second reading of the flow, for the puppet game. It imports nothing from the shell, so a fault cannot be shared.

mod table;

use table::{CONTROLS, COUNT_MS, LAST_TAPS_MS, MENU_CLOSED, MOVES, RUNNING, Then};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Alone,
    Table,
    Watcher,
    Replay,
}

/// Something the game does of its own accord.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    End,
    OpenCard,
    CloseCard,
    Fail,
    /// A stage that started slowly can be drawn at last.
    Ready,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A control, or `game` for the game's card in the catalog, or `move` on the board.
    Press(&'static str),
    /// A control that is not on screen.
    Stray(&'static str),
    Back,
    Hide,
    Show,
    Wait(u64),
    HoldLoad,
    FinishLoad,
    /// The load finishes, but its stage is not ready yet.
    StartSlowly,
    FailLoad,
    Restart,
    Game(Happening),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Said {
    Menu { open: bool },
    Exit,
}

#[derive(Clone, Copy, Debug, Default)]
struct Stage {
    score: i64,
    step: i64,
    has_card: bool,
    ended: bool,
    continued: bool,
}

#[derive(Clone, Debug)]
pub struct Model {
    pub timed: bool,
    pub signed_in: bool,
    pub first_seat: Seat,
    pub how_to_seen: bool,
    pub saved_score: Option<i64>,
    pub best: i64,
    pub screen: &'static str,
    /// The last `menu` or `exit` that the latest input caused.
    pub said: Option<Said>,
    /// The hub's pages over a table, topmost last.
    covers: Vec<&'static str>,
    seat: Seat,
    saved_step: i64,
    chosen_step: i64,
    stage: Option<Stage>,
    wants_fresh: bool,
    hidden_while_loading: bool,
    row_is_open: bool,
    /// What is left of 3-2-1, or of the time in which the end card ignores presses.
    ms_left: u64,
    next_load: Input,
    /// Oldest first; true for the one that the loading screen is waiting for.
    held_loads: Vec<bool>,
}

impl Model {
    pub fn new(timed: bool, signed_in: bool, seat: Seat, how_to_seen: bool, saved_score: Option<i64>) -> Self {
        let mut model = Self {
            timed,
            signed_in,
            first_seat: seat,
            how_to_seen,
            saved_score,
            best: saved_score.unwrap_or(0),
            screen: "",
            said: None,
            covers: Vec::new(),
            seat,
            saved_step: 1,
            chosen_step: 1,
            stage: None,
            wants_fresh: false,
            hidden_while_loading: false,
            row_is_open: false,
            ms_left: 0,
            next_load: Input::FinishLoad,
            held_loads: Vec::new(),
        };
        model.apply(Input::Restart);
        model
    }

    fn is_direct(&self) -> bool {
        self.seat != Seat::Alone
    }

    fn has_company(&self) -> bool {
        matches!(self.seat, Seat::Table | Seat::Watcher)
    }

    /// What the player sees: the game's `screen`, unless it is covered.
    pub fn shown(&self) -> &'static str {
        self.covers.last().unwrap_or(&self.screen)
    }

    /// `None` on the hub's own screens, whose controls are not modelled.
    pub fn controls(&self) -> Option<Vec<&'static str>> {
        let rows = CONTROLS.iter().filter(|(screen, _, when)| *screen == self.shown() && when(self));
        Some(rows.flat_map(|(_, ids, _)| ids.iter().copied()).collect::<Vec<_>>()).filter(|ids| !ids.is_empty())
    }

    pub fn pressable(&self) -> Vec<&'static str> {
        let mut ids = self.controls().unwrap_or_default();
        ids.extend(match self.shown() {
            "catalog" => Some("game"),
            "playing" => Some("move"),
            _ => None,
        });
        ids
    }

    pub fn stage_status(&self) -> &'static str {
        match self.stage {
            None => "none",
            Some(_) if self.screen == "loading" => "paused",
            Some(_) if self.has_company() || RUNNING.contains(&self.screen) => "running",
            Some(_) => "paused",
        }
    }

    pub fn score(&self) -> Option<i64> {
        self.stage.map(|stage| stage.score)
    }

    pub fn apply(&mut self, input: Input) {
        self.said = None;
        if matches!(input, Input::Press(_) | Input::Stray(_) | Input::Back | Input::Show) {
            self.hidden_while_loading = false;
        }
        match input {
            Input::Press(_) if self.shown() == "end-card" && self.ms_left > 0 => {}
            Input::Press("move") => self.play_a_move(),
            Input::Press("close") => self.happen(Happening::CloseCard),
            Input::Press("choice:step:one") => self.chosen_step = 1,
            Input::Press("choice:step:two") => self.chosen_step = 2,
            Input::Press(id) => self.look_up(id),
            Input::Back => self.look_up("Back"),
            Input::Hide => self.look_up("Hide"),
            Input::Show | Input::Stray(_) => {}
            Input::Wait(ms) => {
                self.ms_left = self.ms_left.saturating_sub(ms);
                if self.screen == "countdown" && self.ms_left == 0 {
                    self.show_play(false);
                }
            }
            Input::HoldLoad => self.next_load = input,
            Input::FinishLoad | Input::StartSlowly | Input::FailLoad => match self.held_loads.pop() {
                Some(true) => self.end_load(input),
                None if input == Input::FailLoad => self.next_load = input,
                Some(false) | None => {}
            },
            Input::Restart => {
                (self.seat, self.stage, self.wants_fresh) = (self.first_seat, None, false);
                self.screen = "opening";
                self.held_loads.clear();
                self.covers.clear();
                self.follow(if self.is_direct() { Then::Load } else { Then::Title });
            }
            Input::Game(happening) => self.happen(happening),
        }
    }

    fn look_up(&mut self, input: &str) {
        let fits = |screens: &[&str], inputs: &[&str]| screens.contains(&self.shown()) && inputs.contains(&input);
        if let Some(&(.., then)) = MOVES.iter().find(|(screens, inputs, when, _)| fits(screens, inputs) && when(self)) {
            self.follow(then);
        }
    }

    fn follow(&mut self, then: Then) {
        match then {
            Then::Show(screen) => self.show(screen),
            Then::Card { row } => {
                self.row_is_open = row;
                self.show("panel-card");
            }
            Then::Ask { fresh, then } => {
                self.wants_fresh = fresh;
                self.follow(*then);
            }
            Then::MarkSeenAndLoad => {
                self.how_to_seen = true;
                self.follow(Then::Load);
            }
            Then::Load => {
                self.hidden_while_loading = false;
                self.show("loading");
                match std::mem::replace(&mut self.next_load, Input::FinishLoad) {
                    Input::HoldLoad => self.held_loads.push(true),
                    outcome => self.end_load(outcome),
                }
            }
            Then::GoOn => self.show_play(true),
            Then::FreshGame => {
                self.deal();
                self.show("playing");
            }
            Then::Title => {
                self.leave_play();
                self.show("title");
            }
            Then::Exit => {
                self.said = Some(Said::Exit);
                match self.seat {
                    Seat::Alone => self.screen = "catalog",
                    Seat::Table => self.covers.push("confirm-leave"),
                    Seat::Watcher | Seat::Replay => self.follow(Then::Lobby),
                }
            }
            Then::Cover(page) => self.covers.push(page),
            Then::Uncover => _ = self.covers.pop(),
            Then::Lobby => {
                self.leave_play();
                self.covers.clear();
                self.screen = "lobby";
            }
            Then::OpenAlone => {
                (self.seat, self.screen) = (Seat::Alone, "opening");
                self.show("title");
            }
            Then::RememberHide => self.hidden_while_loading = true,
        }
    }

    fn show(&mut self, screen: &'static str) {
        let is_hubs = |screen| ["leaderboard", "confirm-quit"].contains(&screen);
        if !is_hubs(screen) && !is_hubs(self.screen) {
            self.said = Some(Said::Menu { open: !MENU_CLOSED.contains(&screen) });
        }
        self.screen = screen;
        self.ms_left = match screen {
            "countdown" => COUNT_MS,
            "end-card" => LAST_TAPS_MS,
            _ => 0,
        };
    }

    fn show_play(&mut self, goes_on: bool) {
        let stage = self.stage.unwrap_or_default();
        self.show(match () {
            () if stage.ended => "end-card",
            () if stage.has_card => "game-card",
            () if goes_on && self.timed && !self.has_company() => "countdown",
            () => "playing",
        });
    }

    fn leave_play(&mut self) {
        self.stage = None;
        self.held_loads.fill(false);
    }

    fn deal(&mut self) {
        self.stage = Some(Stage { step: self.chosen_step, ..Stage::default() });
        self.keep(None);
    }

    /// A table or a replay never touches the player's own game.
    fn keep(&mut self, score: Option<i64>) {
        if let (false, Some(stage)) = (self.is_direct(), self.stage) {
            (self.saved_score, self.saved_step) = (score, stage.step);
            self.best = self.best.max(stage.score);
        }
    }

    fn end_load(&mut self, outcome: Input) {
        if outcome == Input::FailLoad {
            return self.show("failed");
        }
        let continued = self.saved_score.filter(|_| !self.wants_fresh && !self.is_direct());
        match continued {
            Some(score) => {
                self.stage = Some(Stage { score, step: self.saved_step, continued: true, ..Stage::default() })
            }
            None => self.deal(),
        }
        if outcome != Input::StartSlowly {
            self.happen(Happening::Ready);
        }
    }

    fn play_a_move(&mut self) {
        self.stage.iter_mut().for_each(|stage| stage.score += stage.step);
        self.keep(self.score());
    }

    fn happen(&mut self, happening: Happening) {
        let Some(stage) = &mut self.stage else { return };
        match happening {
            Happening::Fail => {
                self.stage = None;
                self.show("failed");
            }
            Happening::Ready if self.screen != "loading" => {}
            Happening::Ready => {
                let continued = stage.continued;
                self.wants_fresh = false;
                if self.hidden_while_loading { self.show("panel") } else { self.show_play(continued) }
            }
            _ if stage.ended => {}
            Happening::End => {
                stage.ended = true;
                self.keep(None);
                if MENU_CLOSED.contains(&self.screen) {
                    self.show("end-card");
                }
            }
            Happening::OpenCard => {
                stage.has_card = true;
                // A card skips the count, so one that opens during it cuts it short.
                if ["playing", "countdown"].contains(&self.screen) {
                    self.screen = "game-card";
                }
            }
            Happening::CloseCard => {
                stage.has_card = false;
                if self.screen == "game-card" {
                    self.show("playing");
                }
            }
        }
    }
}
