//! The built site on a slow phone, beside a trimmed Phaser page. `peers/web.js` drives the browser.

use std::collections::BTreeMap;

use anyhow::Result;

use crate::child::Child;
use crate::measure::median;
use crate::report::{Target, against};

pub fn suite() -> Result<()> {
    let [ours, phaser]: [Vec<BTreeMap<String, f64>>; 2] = Child::node("web.js 7")?.answer()?;
    let rows = [
        ("bytes", "Bytes from a cold visit to the board", Target::None),
        ("title", "Cold title, tappable (ms)", Target::AtMost(1.1)),
        ("board", "Cold visit to the board, tapping at once (ms)", Target::AtMost(0.7)),
        ("play", "Play to board, stage already fetched (ms)", Target::AtMost(0.4)),
        ("idle", "Main thread on a still board (ms a second)", Target::None),
        ("frame", "Script in a frame, p95 (ms); theirs stands still", Target::None),
    ];
    for (key, what, target) in rows {
        let [ours, theirs] =
            [&ours, &phaser].map(|runs| median(runs.iter().filter_map(|run| run.get(key)).copied().collect()));
        against(what, ours, ("Phaser", theirs), target);
    }
    Ok(())
}
