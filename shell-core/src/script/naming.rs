//! The step for each input.

use super::Step;
use crate::app::Input;
use crate::catalog::GameIndex;
use crate::flow::Action;
use crate::manifest::Manifest;

/// Before the id of something on the board, it keeps the id's letter case and tells it from a control of that name.
pub(super) const OWN: &str = "own:";

/// Stands for a control whose subject no longer exists. Pressing one still moves the focus.
pub(super) const GONE: &str = "row:";

impl Step {
    /// The step that gives the app this input, whatever is on screen. `open` is the game that is open.
    pub fn of_input(input: &Input, games: &[Manifest], open: Option<GameIndex>) -> Self {
        let id = |action| action_id(action, games, open);
        match input {
            Input::Press(action) => Self::Stray(id(action)),
            Input::Focus(action) => Self::StrayFocus(id(action)),
            Input::Key(key) => Self::Key(*key),
            Input::Repeat(key) => Self::Repeat(*key),
            Input::Pointer(phase, point) if point.x.is_finite() && point.y.is_finite() => Self::Pointer(*phase, *point),
            Input::Text(text) => Self::Type(text.clone()),
            Input::File(news, text) => Self::File(*news, text.clone()),
            Input::Back => Self::Back,
            Input::Hide => Self::Hide,
            Input::Show => Self::Show,
            Input::Open(visit) if visit.game.0 < games.len() => Self::Open(games[visit.game.0].id.into()),
            Input::Quit => Self::Quit,
            Input::Resize(area) => Self::Area(*area),
            Input::SystemTheme(theme) => Self::System(*theme),
            Input::ReducedMotion(reduced) => Self::ReducedMotion(*reduced),
            Input::Server(address) => Self::Server(address.clone()),
            Input::Invited(link) => Self::Invited(link.clone()),
            Input::Challenge(text) => Self::Challenge(text.clone()),
            Input::Copied => Self::Copied,
            // The app ignores these.
            Input::Pointer(..) | Input::Open(_) => Self::Wait(0),
        }
    }
}

fn action_id(action: &Action, games: &[Manifest], open: Option<GameIndex>) -> String {
    let setting = |index: usize| games.get(open?.0)?.settings.get(index);
    let subjects = match *action {
        Action::Own(ref id) => return [OWN, id].concat(),
        Action::Lobby(press) => return press.id(),
        Action::Game(game) | Action::Board(game) => vec![games.get(game.0).map(|game| game.id)],
        Action::Row(index) => vec![setting(index).map(|it| it.id)],
        Action::Choice { setting: index, choice } => {
            vec![setting(index).map(|it| it.id), setting(index).and_then(|it| it.choices.get(choice)).map(|it| it.id)]
        }
        _ => Vec::new(),
    };
    let id = subjects.into_iter().try_fold(String::from(action.name()), |id, subject| Some(id + ":" + subject?));
    id.unwrap_or_else(|| GONE.into())
}
