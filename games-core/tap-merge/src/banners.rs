//! News of a move, one piece at a time. It is drawn with reduced motion too, as it tells what happened.

use tohe_kit::motion::arch;
use tohe_kit::{Tween, text, tiles};

use crate::board::Sight;
use crate::layout::Layout;
use crate::picture::Picture;
use crate::plate::{Look, Part, plate};
use crate::rules::Merge;

const SHOWN_MS: u32 = 1100;
const ARRIVAL_MS: u32 = 180;
const LARGE_GROUP: usize = 6;
const BACKLOG: usize = 3;
/// The block 64.
const NOTABLE_POWER: u8 = 6;

/// Put into words only when drawn, as the language can change meanwhile.
#[derive(Clone, Copy)]
enum News {
    Gathered(usize),
    NewTop(u8),
    Goodbye(u8),
    Record,
}

impl News {
    fn parts(self, sight: &Sight, stacked: bool) -> Vec<Part> {
        let say = |vi, en| String::from(sight.say(text(vi, en)));
        let (start, end) = match self {
            Self::NewTop(power) => return vec![Part::Words(say("Khối mới", "New block")), Part::Block(power)],
            Self::Gathered(count) => (say("Gom", "Gathered"), sight.style.lang.number(count as i64) + "!"),
            Self::Goodbye(power) => (say("Tạm biệt", "Goodbye,"), say("khối ", "") + &tiles::label(power) + "!"),
            Self::Record => (say("Vượt", "New"), say("kỷ lục! 👑", "best! 👑")),
        };
        if stacked { vec![Part::Words(start), Part::Words(end)] } else { vec![Part::Words(start + " " + &end)] }
    }
}

#[derive(Default)]
pub struct Banners(Vec<(Tween, News)>);

impl Banners {
    pub fn announce(&mut self, merge: &Merge, passed_best: bool, now: u64) {
        self.0.retain(|(span, _)| span.end() > now);
        // Quick play gathers faster than banners show, and they would fall ever further behind.
        if merge.absorbed.len() >= LARGE_GROUP && self.0.len() < BACKLOG {
            self.queue(News::Gathered(merge.absorbed.len() + 1), now);
        }
        if merge.is_new_top() && merge.power >= NOTABLE_POWER {
            self.queue(News::NewTop(merge.power), now);
        }
        if let Some((old, new)) = merge.sweep.as_ref().map(|sweep| sweep.floors) {
            (old..new).for_each(|power| self.queue(News::Goodbye(power), now));
        }
        if passed_best {
            self.queue(News::Record, now);
        }
    }

    fn queue(&mut self, news: News, now: u64) {
        self.0.push((Tween { start: self.end().max(now), length_ms: SHOWN_MS }, news));
    }

    pub fn end(&self) -> u64 {
        self.0.last().map_or(0, |(span, _)| span.end())
    }

    /// When the banner that shows now gives way.
    pub fn next_change(&self, now: u64) -> Option<u64> {
        self.showing(now).map(|(span, _)| span.end())
    }

    fn showing(&self, now: u64) -> Option<&(Tween, News)> {
        self.0.iter().find(|(span, _)| span.contains(now))
    }

    /// Says whether there was one to draw.
    pub fn draw(&self, picture: &mut Picture, layout: &Layout) -> bool {
        let sight = picture.sight;
        let Some(&(span, news)) = self.showing(sight.now).filter(|_| sight.ended_at.is_none()) else { return false };
        let swell = arch(sight.progress(Tween { length_ms: ARRIVAL_MS, ..span }));
        let rect = picture.grid.stretched(layout.banner, 0.02 * swell, 0.16 * swell, 0.5);
        plate(picture, rect, layout.beside, &news.parts(sight, layout.beside), Look::News);
        true
    }
}
