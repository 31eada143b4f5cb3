//! A broken property, with the shortest script found that shows it.

use std::fmt;

use shell_core::script::Step;
use tohe_conformance::shrink;

use crate::properties::broken_in;
use crate::puppet::Cue;
use crate::world::World;

#[derive(Clone, Debug)]
pub struct Failure {
    pub what: String,
    pub script: Script,
}

#[derive(Clone, Debug)]
pub enum Script {
    Steps(Vec<Step>),
    /// Events of the hub's machine. A game in the same process always answers, so no script can cause them.
    HubEvents(Vec<String>),
}

/// The properties that are broken first as these steps are taken; none if a step is refused.
pub fn broken_by_script(steps: &[Step]) -> Vec<&'static str> {
    let Ok((world, broken)) = World::default().after(steps) else { return Vec::new() };
    if broken.any() { broken } else { broken_in(&world) }.names().collect()
}

impl Failure {
    pub fn shrunk(property: &'static str, steps: Vec<Step>) -> Self {
        let steps = shrink(steps, |steps| broken_by_script(steps).contains(&property));
        Self { what: property.into(), script: Script::Steps(steps) }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Broken: {}", self.what)?;
        match &self.script {
            Script::HubEvents(events) => writeln!(f, "# The hub was sent: {}", events.join(", ")),
            Script::Steps(steps) => {
                writeln!(f, "# Run it with: cargo run -p model-tests --bin puppet-run -- FILE")?;
                steps.iter().try_for_each(|step| {
                    if let Step::Area(area) = step
                        && let Some((_, meaning)) = Cue::of(*area)
                    {
                        writeln!(f, "# {meaning}")?;
                    }
                    writeln!(f, "{step}")
                })
            }
        }
    }
}
