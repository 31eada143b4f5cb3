//! Aiming and dropping.

use tohe_kit::blocks::{self, Wobble};
use tohe_kit::cells::{COLUMNS, ROWS};
use tohe_kit::motion::{ease_out, lerp};
use tohe_kit::{Acts, Board, Card, Frame, Grid, Input, Key, Kind, Stat, StatLook, Touch, Tween, Verdict, text};

use crate::animation::Animation;
use crate::picture::{COLUMN_IDS, Picture, cue, finish, lane, resting};
use crate::rules::{DropIn, MergeBlock, Refusal, View};

pub type Sight<'a> = tohe_kit::Sight<'a, MergeBlock>;

/// A second tap this soon is taken for a slip of the finger.
const BOUNCE_MS: u32 = 150;
const GLIDE_MS: u32 = 70;
const APPEAR_MS: u32 = 80;

pub struct Columns {
    aim: usize,
    /// Where the hovering block was when the aim last changed, and its way from there.
    glide: (f32, Tween),
    bounce: Tween,
    animation: Option<Animation>,
    /// The column of the latest tap during the animation.
    waiting: Option<usize>,
    refusal: Wobble,
}

impl Default for Columns {
    fn default() -> Self {
        let never = Tween::default();
        Self {
            aim: COLUMNS / 2,
            glide: (0.0, never),
            bounce: never,
            animation: None,
            waiting: None,
            refusal: Wobble::default(),
        }
    }
}

impl Columns {
    fn playing(&self, sight: &Sight) -> Option<&Animation> {
        self.animation.as_ref().filter(|animation| sight.now < animation.end() && !sight.style.reduced_motion)
    }

    fn hover_column(&self, sight: &Sight) -> f32 {
        lerp(self.glide.0, self.aim as f32, ease_out(sight.progress(self.glide.1)))
    }

    fn aim_at(&mut self, column: usize, sight: &Sight) {
        if column != self.aim && column < COLUMNS {
            self.glide = (self.hover_column(sight), sight.tween(GLIDE_MS));
            self.aim = column;
        }
    }

    fn drop_in(&mut self, column: usize, sight: &Sight, acts: &mut Acts<MergeBlock>) {
        if self.bounce.contains(sight.now) {
            return;
        }
        self.aim_at(column, sight);
        self.bounce = sight.tween(BOUNCE_MS);
        self.waiting = Some(column);
        if self.playing(sight).is_none() {
            self.wake(sight, acts);
        }
    }

    fn draw_hovering(&self, sight: &Sight, picture: &mut Picture) {
        let size =
            self.playing(sight).map_or(1.0, |animation| ease_out(sight.progress(animation.fall.then(APPEAR_MS))));
        if size > 0.0 {
            let tile = picture.grid.tile(self.hover_column(sight), picture.grid.hover_row);
            picture.block(picture.grid.stretched(tile, size - 1.0, size - 1.0, 0.5), sight.view.current, 0.0);
        }
    }
}

impl Board for Columns {
    type Rules = MergeBlock;

    fn input(&mut self, input: Input, sight: &Sight, acts: &mut Acts<MergeBlock>) {
        match input {
            Input::Pointer(touch, target) => match (touch, COLUMN_IDS.iter().position(|id| Some(*id) == target)) {
                (Touch::Up, Some(column)) => self.drop_in(column, sight, acts),
                (Touch::Hover | Touch::Down | Touch::Drag, Some(column)) => self.aim_at(column, sight),
                _ => {}
            },
            Input::Key(Key::Left) | Input::Repeat(Key::Left) => self.aim_at(self.aim.saturating_sub(1), sight),
            Input::Key(Key::Right) | Input::Repeat(Key::Right) => self.aim_at(self.aim + 1, sight),
            Input::Key(Key::Down | Key::Enter | Key::Space) => self.drop_in(self.aim, sight, acts),
            Input::Key(Key::Char(digit @ '1'..='5')) => self.drop_in(digit as usize - '1' as usize, sight, acts),
            Input::Key(_) | Input::Repeat(_) | Input::Text(_) => {}
        }
    }

    fn verdict(&mut self, verdict: Verdict<MergeBlock>, sight: &Sight, acts: &mut Acts<MergeBlock>) {
        match verdict {
            Ok(landing) => self.animation.insert(Animation::new(landing, sight)).schedule(sight, acts),
            Err(Refusal::Full { column }) => self.refusal = Wobble::start(column, None, sight, acts),
            Err(Refusal::NoSuchSeat | Refusal::NoSuchColumn) => {}
        }
    }

    fn wake_at(&self, _: &Sight) -> Option<u64> {
        self.waiting.and(self.animation.as_ref()).map(Animation::end)
    }

    fn wake(&mut self, _: &Sight, acts: &mut Acts<MergeBlock>) {
        if let Some(column) = self.waiting.take() {
            acts.submit(DropIn(column as u8));
        }
    }

    fn moving_until(&self, sight: &Sight) -> u64 {
        let drop = self.animation.as_ref().map_or(0, Animation::end);
        drop.max(self.glide.1.end()).max(blocks::moving_until(sight, self.refusal))
    }

    fn draw(&self, sight: &Sight) -> Frame {
        let View { cells, current, next } = &sight.view;
        let mut picture = Picture::new(sight, Grid::fit(sight.style.area, COLUMNS, ROWS, 1), self.refusal);
        if sight.ended_at.is_none() {
            lane(&mut picture, self.aim);
            self.draw_hovering(sight, &mut picture);
        }
        if let Some(animation) = self.playing(sight) {
            animation.draw(sight.now, &mut picture);
        } else {
            resting(&mut picture, cells, &|_| true);
            if let Some(row) = cells.free_row(self.aim) {
                // Some ink in the colour keeps a thin outline visible in both themes.
                let face = picture.preset.face(*current);
                picture.add(picture.place((self.aim, row)), Kind::Ghost(face.fill.mix(face.ink, 20)), 1.0);
            }
        }
        if sight.needs_cue {
            cue(&mut picture);
        }
        let (label, look) = (sight.say(text("Tiếp theo", "Next")).into(), StatLook::Tile(picture.preset.face(*next)));
        let stats = vec![Stat { id: "next".into(), label, value: 1 << next, look }];
        Frame { stats, scene: finish(picture, self.aim), card: None }
    }

    fn end_card(&self, sight: &Sight) -> Card {
        blocks::end_card(crate::PICTURE, text("Hết chỗ rồi!", "No room left!"), &sight.view.cells, sight)
    }
}
