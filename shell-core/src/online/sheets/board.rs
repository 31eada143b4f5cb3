//! A leaderboard's periods and rows.

use super::options::tab;
use crate::flow::lobby::Press;
use crate::language::digits;
use crate::online::{LinkStatus, Online, words};
use crate::view::sheet::Writer;
use crate::view::{Block, Entry};
use crate::wire::{Period, Standing};

impl Online {
    pub(crate) fn standings(&self, out: &mut Writer) {
        if self.server.is_none() {
            return;
        }
        let lang = out.lang;
        let periods =
            [(Period::Today, words::TODAY), (Period::Week, words::THIS_WEEK), (Period::AllTime, words::ALL_TIME)];
        let tabs = periods.map(|(it, label)| tab(Press::Period(it), label.get(lang), it == self.scores.period));
        out.add(Block::Tabs(crate::words::LEADERBOARD.get(lang), tabs.into()));
        let entry = |row: &Standing| Entry {
            picture: ["🥇", "🥈", "🥉"]
                .get((row.rank as usize).wrapping_sub(1))
                .map_or(digits(row.rank.into()), |&it| it.into()),
            title: row.name.clone(),
            value: lang.short_number(row.score, 11),
            lit: row.is_you,
            ..Entry::default()
        };
        match self.scores.rows.as_deref() {
            None if matches!(self.link.status(), LinkStatus::Retrying | LinkStatus::Outdated) => {}
            None => out.busy(),
            Some([]) => out.text(&words::NO_SCORES),
            Some(rows) => out.list(rows.iter().map(|row| (entry(row), None))),
        }
    }
}
