//! The pane beside the game. It uses the terminal's own sixteen colours, so that it never looks like part of a game.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Clear, Paragraph};
use shell_core::app::state_path;
use shell_core::flow::hub::Hub;
use shell_core::flow::shell::Shell;
use shell_core::script::{Control, Step};

use super::folder::Status;
use super::journal::Entry;
use super::timeline::Timeline;
use super::workbench::Mode;
use crate::Engine;
use crate::paint::text;

pub const WIDTH: u16 = 46;
/// What an 80-column window leaves beside the smallest game.
pub const MIN_WIDTH: u16 = 32;

const LABEL_WIDTH: usize = 7;
const KEYS: &[(&str, &str)] = &[
    ("←→", "step"),
    ("↑↓", "ten"),
    ("Home End", ""),
    (",.", "20ms"),
    ("<>", "1s"),
    ("Space", "replay"),
    ("+-", "speed"),
    ("Enter", "play here"),
    ("u", "other branch"),
    ("w", "write"),
    ("h", "hide"),
    ("s", "show"),
    ("r", "restart"),
    ("l g x", "load slow/go/fail"),
    ("f o", "save fail/ok"),
];

pub struct Inspector<'a> {
    pub timeline: &'a Timeline,
    pub mode: Mode,
    pub speed: i32,
    pub remark: &'a str,
    pub status: &'a Status,
}

impl Inspector<'_> {
    pub fn draw(&self, frame: &mut Frame, area: Rect) {
        frame.render_widget(Clear, area);
        frame.render_widget(Block::new().style(Style::new().fg(Color::Gray).bg(Color::Black)), area);
        let area = area.inner(Margin::new(1, 0));
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let (mut lines, keys) = (self.heading(width), self.keys(width));
        if let Status::Broken(errors) = self.status {
            lines.extend(errors.lines().flat_map(|line| wrapped(line, width, Color::LightRed)));
        } else {
            lines.extend(self.facts(width));
            lines.push(Line::from("─".repeat(width)).dark_gray());
            let journal = self.journal(width);
            let room = height.saturating_sub(lines.len() + keys.len());
            lines.extend_from_slice(&journal[journal.len().saturating_sub(room)..]);
        }
        lines.resize(height.saturating_sub(keys.len()), Line::default());
        frame.render_widget(Paragraph::new([lines, keys].concat()), area);
    }

    fn heading(&self, width: usize) -> Vec<Line<'static>> {
        let (mode, color) = match self.mode {
            Mode::Playing => (" LIVE ", Color::Green),
            Mode::Away => (" AWAY ", Color::Yellow),
            Mode::Inspecting => (" STOPPED ", Color::Yellow),
            Mode::Replaying => (" REPLAY ", Color::Cyan),
        };
        let speed = match self.speed {
            0 => String::new(),
            ..0 => format!(" ×1/{}", 1 << -self.speed),
            _ => format!(" ×{}", 1 << self.speed),
        };
        let (place, end) = (self.timeline.place().0, self.timeline.end().0);
        let clock = format!(" {place}/{end} {:.2}s{speed}", self.timeline.now() as f64 / 1000.0);
        let (build, tint) = match self.status {
            Status::Off(why) => (format!("No reload: {why}"), Color::DarkGray),
            Status::Watching | Status::Leave => ("Watching the sources".into(), Color::DarkGray),
            Status::Building => ("Building…".into(), Color::Yellow),
            Status::Rebuilt(ms) => (format!("Rebuilt in {:.1} s", *ms as f64 / 1000.0), Color::Green),
            Status::Broken(_) => ("It does not build; this is the last build that did".into(), Color::Yellow),
        };
        let mut lines = vec![Line::from(vec![mode.black().bg(color), clock.white()])];
        lines.extend(wrapped(&build, width, tint));
        if let Some(difference) = self.timeline.difference() {
            lines.extend(wrapped(&format!("{difference} End goes on."), width, Color::LightRed));
        }
        lines.extend(wrapped(self.remark, width, Color::Yellow));
        lines
    }

    fn facts(&self, width: usize) -> Vec<Line<'static>> {
        let (driver, steps) = (self.timeline.driver(), self.timeline.steps());
        let (app, (done, coming)) = (driver.app(), steps.split_at(self.timeline.place().0));
        let seed = done.iter().rev().find_map(|step| if let Step::Start(it) = step { Some(it.seed) } else { None });
        let mut facts = vec![("hub", state_path::<Hub>(app.hub().state())[1..].join(" › "))];
        facts.extend(app.shell().map(|shell| ("shell", state_path::<Shell>(shell.state())[1..].join(" › "))));
        facts.push(("seed", seed.unwrap_or(0).to_string()));
        if let Some(save) = app.save() {
            let game = save.game.as_ref().map(|game| format!("score {}, {} B", game.score, game.stage.len()));
            let picks: String = save.picks.0.iter().map(|(setting, value)| format!(", {setting}={value}")).collect();
            let seen = if save.how_to_seen { "" } else { ", how-to unseen" };
            facts.push(("save", format!("best {}, {}{seen}{picks}", save.best, game.as_deref().unwrap_or("no game"))));
        }
        facts.extend((driver.storing().0 == Control::Fail).then(|| ("fault", "saves fail".into())));
        facts.extend(driver.waiting_loads().last().map(|_| ("fault", "a load waits".into())));
        facts.extend(
            coming.first().map(|step| ("next", text::fit(&step.to_string(), width.saturating_sub(LABEL_WIDTH) as i32))),
        );
        facts.into_iter().flat_map(|(label, value)| labelled(label, Color::DarkGray, &value, width, 3)).collect()
    }

    fn journal(&self, width: usize) -> Vec<Line<'static>> {
        let lines = self.timeline.journal.entries.iter().flat_map(|entry| {
            let (label, words) = entry.words();
            let (color, rows) = match entry {
                Entry::Event(_) => (Color::White, 1),
                Entry::Printed(_) => (Color::Yellow, 4),
                _ if words.starts_with("log ") => (Color::LightRed, 4),
                _ if label == "effect" => (Color::Magenta, 1),
                _ => (Color::Cyan, 1),
            };
            labelled(label, color, &words, width, rows)
        });
        lines.collect()
    }

    fn keys(&self, width: usize) -> Vec<Line<'static>> {
        let is_playing = matches!(self.mode, Mode::Playing | Mode::Away);
        let mut lines = vec![Line::default()];
        for (key, does) in if is_playing { &[("` F2", "inspect, rewind, faults")] } else { KEYS } {
            let hint = [key.light_cyan(), Span::from(format!(" {does} ").replace("  ", " "))];
            match lines.last_mut() {
                Some(line) if line.width() + hint.iter().map(Span::width).sum::<usize>() <= width + 1 => {
                    line.extend(hint)
                }
                _ => lines.push(Line::from_iter(hint)),
            }
        }
        lines
    }
}

fn wrapped(words: &str, width: usize, color: Color) -> Vec<Line<'static>> {
    let words = text::printable(words);
    let lines = textwrap::wrap(&words, width.max(1)).into_iter().filter(|line| !line.is_empty());
    lines.map(|line| Line::from(line.into_owned()).fg(color)).collect()
}

/// Cut to at most `rows`.
fn labelled(label: &str, color: Color, value: &str, width: usize, rows: usize) -> Vec<Line<'static>> {
    let room = width.saturating_sub(LABEL_WIDTH);
    let value = text::fit(&value.chars().take(room * rows + 1).collect::<String>(), (room * rows) as i32);
    let mut lines = wrapped(&value, room, Color::Gray);
    for (index, line) in lines.iter_mut().enumerate() {
        let label = if index == 0 { label } else { "" };
        line.spans.insert(0, format!("{label:<LABEL_WIDTH$}").fg(color));
    }
    lines
}
