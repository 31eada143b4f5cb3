//! Aiming, tapping and shuffling.

use tohe_kit::blocks::{self, CUE, Wobble};
use tohe_kit::cells::{COLUMNS, Cell, Cells, ROWS};
use tohe_kit::{Acts, Board, Card, Frame, Icon, Input, Key, Scene, Stat, StatLook, Touch, Tween, Verdict, text};

use crate::animation::Animation;
use crate::banners::Banners;
use crate::goal;
use crate::groups::first_playable;
use crate::layout::Layout;
use crate::picture::{Picture, SHUFFLE_ID, aiming, cell_id, point_at, resting, shuffle_button, zones};
use crate::rules::{Move, Refusal, Report, TapMerge};

pub type Sight<'a> = tohe_kit::Sight<'a, TapMerge>;

/// What last moved the cursor, which decides whether it shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Aim {
    /// Nothing has, or a pointer has let go or left.
    #[default]
    Idle,
    Pointed,
    Pressed,
}

#[derive(Default)]
pub struct Tapping {
    /// Until it is first moved, it is on the first playable block.
    cursor: Option<Cell>,
    aim: Aim,
    animation: Option<Animation>,
    banners: Banners,
    refusal: Wobble,
}

impl Tapping {
    fn playing(&self, sight: &Sight) -> Option<&Animation> {
        self.animation.as_ref().filter(|animation| sight.now < animation.end() && !sight.style.reduced_motion)
    }

    fn cursor(&self, sight: &Sight) -> Cell {
        self.cursor.or_else(|| first_playable(&sight.view.cells)).unwrap_or_default()
    }

    /// How long the shuffle button beats, once the blocks have come to rest.
    fn beating(&self) -> Tween {
        Tween { start: self.animation.as_ref().map_or(0, Animation::end), ..CUE }
    }

    fn play(&self, chosen: Move, sight: &Sight, acts: &mut Acts<TapMerge>) {
        if self.playing(sight).is_none() {
            acts.submit(chosen);
        }
    }

    fn touch(&mut self, touch: Touch, target: Option<&str>, sight: &Sight, acts: &mut Acts<TapMerge>) {
        let cell = Cells::all().find(|&cell| target == Some(&cell_id(cell)));
        self.cursor = cell.or(self.cursor);
        self.aim = match (touch, cell) {
            (Touch::Hover, Some(_)) => Aim::Pointed,
            (Touch::Down | Touch::Drag, Some(_)) => Aim::Pressed,
            _ => Aim::Idle,
        };
        let chosen = if target == Some(SHUFFLE_ID) { Some(Move::Shuffle) } else { cell.map(Move::tap) };
        if let Some(chosen) = chosen.filter(|_| touch == Touch::Up) {
            self.play(chosen, sight, acts);
        }
    }

    fn key(&mut self, key: Key, sight: &Sight, acts: &mut Acts<TapMerge>) {
        let (mut column, mut row) = self.cursor(sight);
        match key {
            Key::Left => column = column.saturating_sub(1),
            Key::Right => column = (column + 1).min(COLUMNS - 1),
            Key::Down => row = row.saturating_sub(1),
            Key::Up => row = (row + 1).min(ROWS - 1),
            Key::Enter | Key::Space if sight.view.is_stuck() => self.play(Move::Shuffle, sight, acts),
            Key::Enter | Key::Space => self.play(Move::tap((column, row)), sight, acts),
            Key::Tab | Key::BackTab | Key::Char(_) => return,
        }
        (self.cursor, self.aim) = (Some((column, row)), Aim::Pointed);
    }

    fn draw_blocks(&self, picture: &mut Picture) {
        let sight = picture.sight;
        let shows_cursor = self.aim != Aim::Idle || sight.in_cells() || self.cursor.is_none() && sight.keys_used;
        match self.playing(sight) {
            Some(animation) => animation.draw(picture),
            None if shows_cursor && !sight.view.is_stuck() => {
                aiming(picture, self.cursor(sight), self.aim == Aim::Pressed)
            }
            None => resting(picture, &sight.view.cells, &|_| true),
        }
    }
}

impl Board for Tapping {
    type Rules = TapMerge;

    fn input(&mut self, input: Input, sight: &Sight, acts: &mut Acts<TapMerge>) {
        match input {
            Input::Pointer(touch, target) => self.touch(touch, target, sight, acts),
            Input::Repeat(Key::Enter | Key::Space) => {}
            Input::Key(key) | Input::Repeat(key) => self.key(key, sight, acts),
            Input::Text(_) => {}
        }
    }

    fn verdict(&mut self, verdict: Verdict<TapMerge>, sight: &Sight, acts: &mut Acts<TapMerge>) {
        match verdict {
            Ok(report) => {
                if let Report::Merged(merge) = &report {
                    self.banners.announce(merge, acts.passed_best(), sight.now);
                }
                self.animation.insert(Animation::new(report, sight)).schedule(sight, acts);
            }
            Err(Refusal::Alone((column, row))) => self.refusal = Wobble::start(column, Some(row), sight, acts),
            Err(Refusal::NoSuchSeat | Refusal::NoSuchCell | Refusal::NotStuck | Refusal::NoShuffles) => {}
        }
    }

    /// With reduced motion, nothing else would take a banner down.
    fn wake_at(&self, sight: &Sight) -> Option<u64> {
        self.banners.next_change(sight.now)
    }

    fn moving_until(&self, sight: &Sight) -> u64 {
        let waits_for_shuffle = sight.view.is_stuck() && sight.ended_at.is_none();
        let own = if waits_for_shuffle { self.beating().end() } else { self.beating().start };
        own.max(self.banners.end()).max(blocks::moving_until(sight, self.refusal))
    }

    fn draw(&self, sight: &Sight) -> Frame {
        let (layout, view) = (Layout::of(sight.style.area), &sight.view);
        let mut picture = Picture::new(sight, layout.grid, self.refusal);
        if !self.banners.draw(&mut picture, &layout) || layout.beside {
            goal::draw(&mut picture, &layout);
        }
        let offers_shuffle = view.is_stuck() && sight.ended_at.is_none() && self.playing(sight).is_none();
        if offers_shuffle {
            picture.opacity = 0.6;
        }
        self.draw_blocks(&mut picture);
        if let Some(cell) = first_playable(&view.cells).filter(|_| sight.needs_cue) {
            point_at(&mut picture, cell);
        }
        if offers_shuffle {
            shuffle_button(&mut picture, self.beating());
        } else {
            zones(&mut picture, self.cursor.filter(|_| self.aim != Aim::Idle));
        }
        let look = StatLook::Number { icon: Icon::Shuffle, warning: view.shuffles == 0 };
        let label = sight.say(text("Lượt xáo", "Shuffles")).into();
        let stats = vec![Stat { id: "shuffles".into(), label, value: view.shuffles.into(), look }];
        Frame { stats, scene: Scene { board: layout.grid.board, nodes: picture.nodes }, card: None }
    }

    fn end_card(&self, sight: &Sight) -> Card {
        blocks::end_card(crate::PICTURE, text("Hết nước đi!", "No moves left!"), &sight.view.cells, sight)
    }
}
