//! What the shell is told, and what is drawn.

use shell_core::contract::Mode;
use shell_core::stage::{Reply, Signal};
use shell_core::table::Presence;

use super::{NEXT_HAND, Remote, extras};
use crate::effects::keep_inside;
use crate::motion::ease_out;
use crate::{Board, Button, Card, Frame, Icon, Sight, Stat, StatLook, TableRules, Tween, text};

const POP_MS: u32 = 180;

impl<B: Board<Rules: TableRules>> Remote<B> {
    pub(super) fn reply(&mut self) -> Reply {
        let wake_at = self.wake_at();
        let Some(sight) = self.facts.present() else {
            return Reply { signals: std::mem::take(&mut self.presenter.signals), wake_at, moving_until: 0 };
        };
        let company = &self.facts.company;
        let score = B::Rules::score_in(&sight.view).or(company.you().map(|you| you.total)).unwrap_or(0);
        if std::mem::replace(&mut self.score, score) != score {
            self.presenter.signals.push(Signal::Score(score));
        }
        // One hand follows another at a table. Alone and in a replay, its results are the end card.
        let has_card = self.card(&sight).is_some();
        if company.turn.is_some() || !company.mode.is_pausable() {
            self.presenter.report_card(has_card);
        } else if has_card && !std::mem::replace(&mut self.is_over, true) {
            if let Some(solo) = &self.solo {
                self.presenter.acts.sound_the_end(score > solo.deal.to_beat, sight.now);
            }
            self.presenter.signals.push(Signal::Over);
        }
        if !std::mem::replace(&mut self.is_ready, true) {
            let continued = self.solo.as_ref().is_some_and(|solo| solo.continued.is_some());
            self.presenter.signals.push(Signal::Ready { continued });
        }
        let mut reply = self.presenter.reply(wake_at, &sight);
        let pops = self.bubbles.iter().filter(|_| !sight.style.reduced_motion);
        reply.moving_until = pops.map(|(.., shown)| shown.start + u64::from(POP_MS)).fold(reply.moving_until, u64::max);
        reply
    }

    fn card(&self, sight: &Sight<B::Rules>) -> Option<Card> {
        let company = &self.facts.company;
        if company.turn.is_some() {
            return self.presenter.board.card(sight);
        }
        let mut card = Card { buttons: Vec::new(), ..self.presenter.board.results(sight)? };
        if company.mode.is_pausable() {
            return Some(card);
        }
        let lang = sight.style.lang;
        if self.offers_next_hand() {
            let label = text("Ván tiếp", "Next game").get(lang).into();
            card.buttons.push(Button { id: NEXT_HAND.into(), icon: Icon::Play, label });
            card.buttons.push(extras::good_game(lang));
        }
        let others = (0..).zip(&company.seating.players).filter(|(index, _)| company.seating.you != Some(*index));
        let awaited =
            others.filter(|(_, it)| it.presence == Presence::Here && !it.ready).map(|(_, it)| it.name.as_str());
        let awaited = awaited.collect::<Vec<_>>().join(", ");
        // The card may hide their bubbles.
        let reactions = self.bubbles.iter().filter(|(.., shown)| sight.now < shown.end());
        let mut news: Vec<_> = reactions
            .filter_map(|&(seat, emote, _)| {
                Some([extras::picture_of(emote), " ", &company.player(seat)?.name].concat())
            })
            .collect();
        if card.buttons.is_empty() && !awaited.is_empty() {
            news.push([text("Đang chờ ", "Waiting for ").get(lang), &awaited].concat());
        }
        if let Some(at) = self.next_deal_at {
            let seconds = lang.number(at.saturating_sub(sight.now).div_ceil(1000) as i64);
            news.push(
                [text("Ván mới sau ", "Next one in ").get(lang), &seconds, text(" giây", " s").get(lang)].concat(),
            );
        }
        card.lines.extend(Some(news.join(" · ")).filter(|line| !line.is_empty()));
        Some(card)
    }

    pub(super) fn draw(&self, now: u64) -> Frame {
        let Some(sight) = self.facts.sight(now) else { return Frame::default() };
        let mut frame = self.presenter.draw(&sight, self.card(&sight));
        let (lang, nodes) = (sight.style.lang, &mut frame.scene.nodes);
        let boards_own = nodes.len();
        for &(seat, emote, shown) in self.bubbles.iter().filter(|(.., shown)| now < shown.end()) {
            let grown = ease_out(sight.progress(Tween { length_ms: POP_MS, ..shown }));
            let players = self.facts.company.seating.players.len().max(1) as f32;
            let along_the_top = || frame.scene.board.at((f32::from(seat.0) + 0.5) / players, 0.1);
            let at = self.presenter.board.seat_spot(seat, &sight).unwrap_or_else(along_the_top);
            extras::bubble(emote, at, grown, self.area.grain, nodes);
        }
        if self.facts.company.mode == Mode::Table {
            extras::emote_picker(self.area, self.presenter.board.emote_corner(&sight), self.emotes_open, lang, nodes);
        }
        if let Some(replay) = &self.replay {
            let steps = (replay.step, replay.moments.len().saturating_sub(1));
            extras::transport(self.area, steps, replay.next_step_at.is_some(), lang, nodes);
            let look = StatLook::Number { icon: Icon::StepForward, warning: false };
            frame.stats.push(Stat {
                id: "step".into(),
                label: text("Nước", "Move").get(lang).into(),
                value: replay.step as i64,
                look,
            });
        }
        nodes[boards_own..].iter_mut().for_each(|node| node.rect = keep_inside(node.rect, self.area));
        if !sight.in_cells() {
            let (boards, extras) = nodes.split_at_mut(boards_own);
            extras::keep_widgets_clear(extras, boards);
        }
        frame
    }
}
