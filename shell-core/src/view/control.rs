use crate::flow::Action;
use crate::geometry::Rect;
use crate::icon::Icon;
use crate::language::Lang;
use crate::manifest::{Manifest, Sketch};
use crate::scene::{ButtonRole, Kind, Node};
use crate::widget::Widget;
use crate::words;

/// Something to press, as every frontend's own widget.
#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    /// Its public name, in scripts, docs and the web's `data-control`.
    pub id: String,
    /// What to send when it is pressed.
    pub action: Action,
    /// Beside or above the label.
    pub icon: Option<Icon>,
    /// In the player's language. It is also what a screen reader says.
    pub label: String,
    /// How it looks.
    pub role: Role,
}

/// How a control looks, and the state that it shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    /// The one thing most players want next.
    Primary,
    /// A plain button.
    Secondary,
    /// It throws something away.
    Danger,
    /// A way out, which should not draw the eye.
    Quiet,
    /// It looks switched off, but can be pressed to hear why.
    Unavailable,
    /// A round picture button with its label below.
    Tool,
    /// A picture alone; the label is only spoken.
    IconOnly,
    /// A tool that is on or off.
    Toggle {
        /// Its state now.
        on: bool,
    },
    /// A line with a switch at its end.
    Switch {
        /// Its state now.
        on: bool,
    },
    /// A line that shows a value and opens its card.
    Opens {
        /// The chosen value's label; it may be empty.
        value: &'static str,
    },
    /// One of a radio group.
    Choice {
        /// It is the one that holds.
        chosen: bool,
        /// A picture of it; it may be empty.
        preview: &'static Sketch,
    },
    /// A game's card in the catalog.
    Game(&'static Manifest),
    /// The frontend owns the text while it is typed, so that input methods work, and sends it on submit.
    Field {
        /// What it holds at first.
        value: String,
        /// The most that it takes.
        max_chars: usize,
        /// The label of its button.
        submit: &'static str,
    },
}

impl Control {
    pub(crate) fn new(action: Action, icon: Icon, label: &str, role: Role) -> Self {
        Self::naming(&[], action, Some(icon), label, role)
    }

    /// `subjects` are the ids that follow the action's name: `choice:palette:neon`.
    pub(crate) fn naming(subjects: &[&str], action: Action, icon: Option<Icon>, label: &str, role: Role) -> Self {
        let mut id = String::from(action.name());
        for subject in subjects {
            id.push(':');
            id.push_str(subject);
        }
        Self { id, action, icon, label: label.into(), role }
    }

    /// What a scene's node stands for, if it is a button or a text field.
    pub(crate) fn of_node(node: &Node, lang: Lang) -> Option<(Rect, Self)> {
        if let (Some(Widget::Field(field)), Some(target)) = (node.widget(), &node.target) {
            let (max_chars, submit) = (field.max_chars.into(), words::SEND.get(lang));
            let role = Role::Field { value: String::new(), max_chars, submit };
            return Some((node.rect, Self::new(Action::Own(target.id.clone()), Icon::Right, &target.label, role)));
        }
        let (&Kind::Button(icon, role), Some(target)) = (&node.kind, &node.target) else { return None };
        let role = match role {
            ButtonRole::Primary => Role::Primary,
            ButtonRole::Secondary => Role::Secondary,
            ButtonRole::IconOnly => Role::IconOnly,
            ButtonRole::Unavailable => Role::Unavailable,
        };
        Some((node.rect, Self::new(Action::Own(target.id.clone()), icon, &target.label, role)))
    }

    /// The key that presses it from anywhere on its screen.
    pub fn shortcut(&self) -> Option<char> {
        Some(match self.action {
            Action::Sound => 'm',
            Action::NewGame => 'n',
            Action::Settings => 's',
            Action::HowTo => 'h',
            Action::Theme => 't',
            Action::Language => 'l',
            Action::Game(game) if game.0 < 9 => char::from(b'1' + game.0 as u8),
            _ => return None,
        })
    }
}

impl Action {
    pub(crate) fn name(&self) -> &str {
        match self {
            Self::Play => "play",
            Self::NewGame => "new-game",
            Self::Online => "online",
            Self::Sound => "sound",
            Self::Settings => "settings",
            Self::Leaderboard => "leaderboard",
            Self::HowTo => "how-to",
            Self::Exit => "exit",
            Self::Back => "back",
            Self::Cancel => "cancel",
            Self::Confirm => "confirm",
            Self::Retry => "retry",
            Self::Menu => "menu",
            Self::Resume => "resume",
            Self::MainMenu => "main-menu",
            Self::Again => "again",
            Self::Challenge => "challenge",
            Self::Report => "report",
            Self::Row(_) => "row",
            Self::Choice { .. } => "choice",
            Self::Own(id) => id,
            Self::Game(_) => "game",
            Self::Board(_) => "board",
            Self::Profile => "profile",
            Self::Nickname => "nickname",
            Self::Export => "export",
            Self::Import => "import",
            Self::Theme => "theme",
            Self::Language => "language",
            Self::Credits => "credits",
            Self::Wait => "wait",
            Self::TableRules => "row:rules",
            Self::Room => "row:room",
            Self::Lobby(_) => "lobby",
        }
    }
}
