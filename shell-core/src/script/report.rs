//! The JSON line that a script prints for its start and for each step.

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use crate::app::StageStatus;
use crate::contract::ToHub;
use crate::view::View;

/// What `tohe run` prints after a step, as one line of JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// Its public name.
    pub screen: &'static str,
    /// The ids that can be pressed, in focus order.
    pub controls: Vec<String>,
    /// `none`, `running` or `paused`.
    pub stage: &'static str,
    /// The true values, not the ones still counting up.
    #[serde(serialize_with = "as_object")]
    pub hud: Option<Vec<(String, i64)>>,
    /// Every visible string.
    pub text: Vec<String>,
    /// What the game said to the hub since the last report.
    pub sent: Vec<ToHub>,
    /// The ids of the scene's nodes.
    pub targets: Vec<String>,
    /// The focused control's id. With none, keys go to the board.
    pub focus: Option<String>,
    /// The notice's text, if one is up.
    pub notice: Option<&'static str>,
    /// How many sounds began.
    pub sounds: usize,
}

impl Report {
    pub(super) fn new(view: &View, stage: StageStatus, sent: Vec<ToHub>, sounds: usize) -> Self {
        let controls = view.controls();
        let hud = view.play.as_ref().map(|play| {
            let mut values = vec![("score".into(), play.hud.score.value)];
            values.extend(play.hud.best.iter().map(|best| ("best".into(), best.value)));
            values.extend(play.hud.stats.iter().map(|stat| (stat.id.clone(), stat.value)));
            values
        });
        Self {
            screen: view.screen.name(),
            controls: controls.iter().map(|control| control.id.clone()).collect(),
            stage: match stage {
                StageStatus::None => "none",
                StageStatus::Running => "running",
                StageStatus::Paused => "paused",
            },
            hud,
            text: view.texts(),
            sent,
            targets: view.play.iter().flat_map(|play| play.scene.targets()).map(|(it, _)| it.id.clone()).collect(),
            focus: controls.iter().find(|control| view.has_focus(control)).map(|control| control.id.clone()),
            notice: view.notice,
            sounds,
        }
    }

    /// `score`, `best` or one of the game's own numbers.
    pub fn hud_value(&self, key: &str) -> Option<i64> {
        self.hud.as_ref()?.iter().find(|(id, _)| id == key).map(|&(_, value)| value)
    }
}

fn as_object<S: Serializer>(hud: &Option<Vec<(String, i64)>>, serializer: S) -> Result<S::Ok, S::Error> {
    let Some(values) = hud else { return serializer.serialize_none() };
    let mut object = serializer.serialize_map(Some(values.len()))?;
    values.iter().try_for_each(|(key, value)| object.serialize_entry(key, value))?;
    object.end()
}
