//! A drop acted out: the block falls and squashes, then each wave slides together, pops and settles.

use tohe_kit::blocks::{self, SHAKING_POWER};
use tohe_kit::cells::{Cells, ROWS};
use tohe_kit::motion::{arch, ease_in, lerp};
use tohe_kit::tiles::Preset;
use tohe_kit::{Acts, Effect, Point, Tween, sounds};

use crate::board::Sight;
use crate::picture::{Picture, resting};
use crate::rules::{Landing, MergeBlock, Wave};

const SQUASH_MS: u32 = 80;
const SLIDE_MS: u32 = 100;
const POP_MS: u32 = 170;

pub struct Animation {
    landing: Landing,
    pub fall: Tween,
}

impl Animation {
    pub fn new(landing: Landing, sight: &Sight) -> Self {
        Self { fall: sight.tween(70 + 14 * (ROWS - landing.at.1) as u32), landing }
    }

    fn squash(&self) -> Tween {
        self.fall.then(SQUASH_MS)
    }

    /// The slide of a wave; the pop follows it.
    fn slide(&self, wave: usize) -> Tween {
        self.squash().then(wave as u32 * (SLIDE_MS + POP_MS)).then(SLIDE_MS)
    }

    pub fn end(&self) -> u64 {
        self.slide(self.landing.waves.len()).start
    }

    /// Lines up every sound and effect with the moment that it belongs to.
    pub fn schedule(&self, sight: &Sight, acts: &mut Acts<MergeBlock>) {
        // With nothing to watch, the sounds follow the tap at once and each other closely.
        let delay = |at: u64| if sight.style.reduced_motion { (at - self.fall.end()) / 3 } else { at - sight.now };
        let preset = Preset::chosen(&sight.style.looks);
        acts.sound_after(delay(self.fall.end()), &sounds::KNOCK);
        for (index, wave) in self.landing.waves.iter().enumerate() {
            let (pop, mut largest) = (self.slide(index).end(), 0);
            for merge in &wave.merges {
                blocks::pop(pop, merge.at, preset.face(merge.power).fill, merge.points, sight, acts);
                largest = largest.max(merge.power);
            }
            acts.sound_after(delay(pop), &sounds::pop(u32::from(largest - 2) * 4 / 3));
            if largest >= SHAKING_POWER {
                acts.effect(pop, Point::default(), Effect::Shake);
            }
            if index > 0 {
                let combo = String::from("Combo ×") + &sight.style.lang.number(index as i64 + 1) + "!";
                // Clear of the points, which rise from the merge.
                let down = if self.landing.at.1 < ROWS - 2 { 0.07 } else { 0.93 };
                acts.effect(pop, Point { x: 0.5, y: down }, Effect::Banner(combo));
            }
        }
    }

    /// Draws the blocks at a time before [`Self::end`].
    pub fn draw(&self, now: u64, picture: &mut Picture) {
        for (index, wave) in self.landing.waves.iter().enumerate() {
            let slide = self.slide(index);
            if slide.contains(now) {
                return draw_slide(wave, slide.progress(now), picture);
            }
            if slide.then(POP_MS).contains(now) {
                return draw_pop(wave, slide.then(POP_MS).progress(now), picture);
            }
        }
        let Landing { at, cells, .. } = &self.landing;
        resting(picture, cells, &|cell| cell != *at);
        let row = lerp(picture.grid.hover_row, at.1 as f32, ease_in(self.fall.progress(now)));
        let squash = arch(self.squash().progress(now));
        let tile = picture.grid.tile(at.0 as f32, row);
        picture.block(picture.grid.stretched(tile, 0.14 * squash, -0.2 * squash, 1.0), cells.get(*at), 0.0);
    }
}

fn draw_slide(wave: &Wave, time: f32, picture: &mut Picture) {
    for merge in &wave.merges {
        for &from in &merge.absorbed {
            let between = |from: usize, to: usize| lerp(from as f32, to as f32, ease_in(time));
            let tile = picture.grid.tile(between(from.0, merge.at.0), between(from.1, merge.at.1));
            picture.block(tile, wave.before.get(from), 0.0);
        }
    }
    resting(picture, &wave.before, &|cell| wave.after.get(cell) > 0);
}

fn draw_pop(wave: &Wave, time: f32, picture: &mut Picture) {
    // The blocks that grew come last, so that they swell over their neighbours.
    for grown in [false, true] {
        for cell in Cells::all().filter(|&cell| wave.after.get(cell) > 0 && wave.grew(cell) == grown) {
            let row = lerp(cell.1 as f32, wave.after.resting_row(cell) as f32, ease_in(time));
            let (swell, glow) = if grown { (0.24 * arch(time), 1.0 - time) } else { (0.0, 0.0) };
            let tile = picture.grid.stretched(picture.grid.tile(cell.0 as f32, row), swell, swell, 0.5);
            picture.block(tile, wave.after.get(cell), glow);
        }
    }
}
