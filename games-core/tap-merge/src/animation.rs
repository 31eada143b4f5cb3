//! A move acted out. A group is sucked in, pops and the board falls; blocks below a risen floor then pop in turn.

use tohe_kit::blocks::{self, SHAKING_POWER, spot};
use tohe_kit::cells::{COLUMNS, Cell, Cells, ROWS};
use tohe_kit::motion::{arch, ease_in, ease_out, lerp};
use tohe_kit::tiles::Preset;
use tohe_kit::{Acts, Effect, Point, Rect, Tween, sounds};

use crate::board::Sight;
use crate::picture::{Picture, block, resting};
use crate::rules::{Fall, Merge, Report, Sweep, TapMerge};

const SUCK_MS: u32 = 160;
const FALL_MS: u32 = 260;
/// A move with a sweep has twice the steps in the same half second for which input waits.
const HURRIED_SUCK_MS: u32 = 90;
const HURRIED_FALL_MS: u32 = 130;
const SWEEP_MS: u32 = 145;
const FLIGHT_MS: u32 = 460;
/// This many absorbed blocks shake the screen.
const SHAKING_GROUP: usize = 9;
/// The share of a fall's time that is left for the bounce.
const BOUNCE: f32 = 0.3;

pub struct Animation {
    report: Report,
    /// The sucking in, or the flight of a shuffle.
    first: Tween,
}

fn sweeps(report: &Report) -> bool {
    matches!(report, Report::Merged(merge) if merge.sweep.as_ref().is_some_and(|sweep| !sweep.gone.is_empty()))
}

impl Animation {
    pub fn new(report: Report, sight: &Sight) -> Self {
        let first_ms = match report {
            Report::Shuffled(_) => FLIGHT_MS,
            _ if sweeps(&report) => HURRIED_SUCK_MS,
            Report::Merged(_) => SUCK_MS,
        };
        Self { first: sight.tween(first_ms), report }
    }

    fn fall(&self) -> Tween {
        self.first.then(if sweeps(&self.report) { HURRIED_FALL_MS } else { FALL_MS })
    }

    fn sweep(&self) -> Tween {
        self.fall().then(SWEEP_MS)
    }

    pub fn end(&self) -> u64 {
        match &self.report {
            Report::Shuffled(_) => self.first.end(),
            report if sweeps(report) => self.sweep().then(HURRIED_FALL_MS).end(),
            Report::Merged(_) => self.fall().end(),
        }
    }

    /// Lines up every sound and effect with the moment that it belongs to.
    pub fn schedule(&self, sight: &Sight, acts: &mut Acts<TapMerge>) {
        let Report::Merged(merge) = &self.report else {
            return (0..6).for_each(|step| acts.sound_after(u64::from(step) * 60, &sounds::pop(step * 2)));
        };
        let (pop, preset) = (self.first.end(), Preset::chosen(&sight.style.looks));
        // With nothing to watch, the sounds follow the tap at once.
        let heard_from = if sight.style.reduced_motion { pop } else { sight.now };
        blocks::pop(pop, merge.at, preset.repeating_face(merge.power).fill, merge.points, sight, acts);
        acts.sound_after(pop - heard_from, &sounds::pop(u32::from(merge.power - 2) * 4 / 3));
        if merge.absorbed.len() >= SHAKING_GROUP || merge.is_new_top() && merge.power >= SHAKING_POWER {
            acts.effect(pop, Point::default(), Effect::Shake);
        }
        let Some(Sweep { gone, points, .. }) = &merge.sweep else { return };
        acts.effect(self.sweep().start, Point::default(), Effect::Shake);
        for (turn, &cell) in gone.iter().enumerate() {
            let at = self.sweep().start + u64::from(SWEEP_MS) * (turn as u64 + 1) / gone.len() as u64;
            let color = preset.repeating_face(merge.fall.filled.get(cell)).fill;
            acts.effect(at, spot(cell), Effect::Burst(color));
            acts.sound_after(at - heard_from, &sounds::pop(8 + turn as u32)[..1]);
            if turn + 1 == gone.len() {
                blocks::pop(at, (COLUMNS / 2, ROWS / 2), color, *points, sight, acts);
            }
        }
    }

    /// Draws the blocks at a time before [`Self::end`].
    pub fn draw(&self, picture: &mut Picture) {
        let now = picture.sight.now;
        match &self.report {
            Report::Shuffled(origins) => draw_flight(origins, self.first.progress(now), picture),
            Report::Merged(merge) => match &merge.sweep {
                _ if now < self.first.end() => draw_suck(merge, self.first.progress(now), picture),
                Some(sweep) if now >= self.sweep().end() => {
                    draw_fall(&sweep.fall, None, self.sweep().then(HURRIED_FALL_MS).progress(now), picture);
                }
                Some(sweep) if now >= self.sweep().start => {
                    draw_sweep(&merge.fall.filled, &sweep.gone, self.sweep().progress(now), picture);
                }
                _ => draw_fall(&merge.fall, Some(merge.at), self.fall().progress(now), picture),
            },
        }
    }
}

/// The progress of one of `count` things that start in turn, each taking `length` of the whole time.
fn in_turn(time: f32, turn: usize, count: usize, length: f32) -> f32 {
    let start = (1.0 - length) * (turn + 1) as f32 / count as f32;
    ((time - start) / length).clamp(0.0, 1.0)
}

/// A tile on its way, larger by the share `swell`.
fn between(picture: &Picture, from: Cell, to: Cell, share: f32, swell: f32) -> Rect {
    let tile = picture.grid.tile(lerp(from.0 as f32, to.0 as f32, share), lerp(from.1 as f32, to.1 as f32, share));
    picture.grid.stretched(tile, swell, swell, 0.5)
}

fn draw_suck(merge: &Merge, time: f32, picture: &mut Picture) {
    let power = merge.before.get(merge.at);
    resting(picture, &merge.before, &|cell| cell != merge.at && !merge.absorbed.contains(&cell));
    for (turn, &from) in merge.absorbed.iter().enumerate() {
        let share = ease_in(in_turn(time, turn, merge.absorbed.len(), 0.7));
        block(picture, between(picture, from, merge.at, share, -0.3 * share), power, 0.0);
    }
    block(picture, picture.place(merge.at), power, time);
}

fn draw_fall(Fall { open, filled }: &Fall, grown: Option<Cell>, time: f32, picture: &mut Picture) {
    let dropped = ease_in((time / (1.0 - BOUNCE)).min(1.0));
    let bounce = 0.1 * arch(((time - 1.0 + BOUNCE) / BOUNCE).max(0.0));
    let row = |from: usize, to: usize| lerp(from as f32, to as f32, dropped) + if from == to { 0.0 } else { bounce };
    for cell @ (column, to) in Cells::all() {
        let kept = open.resting_row((column, ROWS));
        if to >= kept {
            // A new block unfolds from under the board's top edge.
            let row = row(to + ROWS - kept, to);
            let hidden = (row - (ROWS - 1) as f32).max(0.0);
            if hidden < if picture.sight.in_cells() { 0.5 } else { 0.9 } {
                let tile = picture.grid.tile(column as f32, row - hidden);
                block(picture, picture.grid.stretched(tile, 0.0, -hidden, 0.0), filled.get(cell), 0.0);
            }
        }
        if open.get(cell) > 0 && Some(cell) != grown {
            block(picture, picture.grid.tile(column as f32, row(to, open.resting_row(cell))), open.get(cell), 0.0);
        }
    }
    // It comes last, so that it swells over its neighbours.
    if let Some(cell) = grown {
        let (tile, swell) = (picture.grid.tile(cell.0 as f32, row(cell.1, open.resting_row(cell))), 0.26 * arch(time));
        block(picture, picture.grid.stretched(tile, swell, swell, 0.5), open.get(cell), 1.0 - time);
    }
}

fn draw_sweep(cells: &Cells, gone: &[Cell], time: f32, picture: &mut Picture) {
    resting(picture, cells, &|cell| !gone.contains(&cell));
    for (turn, &cell) in gone.iter().enumerate() {
        let ripeness = time * gone.len() as f32 / (turn + 1) as f32;
        if ripeness < 1.0 {
            block(picture, between(picture, cell, cell, 0.0, 0.15 * ripeness), cells.get(cell), ripeness);
        }
    }
}

fn draw_flight(origins: &[Cell], time: f32, picture: &mut Picture) {
    for (turn, (to, &from)) in Cells::all().zip(origins).enumerate() {
        let share = ease_out(in_turn(time, turn, origins.len(), 0.75));
        block(picture, between(picture, from, to, share, -0.25 * arch(share)), picture.sight.view.cells.get(to), 0.0);
    }
}
