//! What a step led to, for telling whether it still does in a new build.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};
use shell_core::app::App;
use shell_core::flow::Screen;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    pub screen: Screen,
    pub score: Option<i64>,
    /// A hash of the stage's saved bytes.
    pub position: u64,
    /// Why the step could not be taken.
    pub failure: Option<String>,
}

impl Seen {
    pub fn of(app: &App) -> Self {
        let mut hasher = DefaultHasher::new();
        app.save().and_then(|save| save.game.as_ref()).map(|game| &game.stage).hash(&mut hasher);
        Self { screen: app.screen(), score: app.score(), position: hasher.finish(), failure: None }
    }

    /// How it differs, if it does.
    pub fn against(&self, before: &Self) -> Option<String> {
        let score = |seen: &Self| seen.score.unwrap_or(0);
        if self.screen != before.screen {
            Some(format!("it led to {}, and now to {}", before.screen.name(), self.screen.name()))
        } else if score(self) != score(before) {
            Some(format!("the score was {}, and is now {}", score(before), score(self)))
        } else if self.position != before.position {
            Some("the saved position is not the same".into())
        } else {
            None
        }
    }
}
