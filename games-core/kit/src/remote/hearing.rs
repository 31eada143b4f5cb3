//! Takes in what the server says.

use shell_core::stage::{Fault, Signal};
use shell_core::table::{Moment, News};

use super::{Remote, Replay, Timer, readable};
use crate::{Board, Seat, TableRules, Tween, sounds};

const BUBBLE_MS: u32 = 2500;

impl<B: Board<Rules: TableRules>> Remote<B> {
    pub(super) fn hear(&mut self, news: News) -> Result<(), Fault> {
        let now = self.facts.now;
        match news {
            News::Seating(seating) => {
                self.next_deal_at = seating.next_deal_ms.map(|ms| now.saturating_add(ms.into()));
                self.facts.company.seating = seating;
            }
            News::View(moment) => self.show(moment)?,
            News::Replay(moments) => {
                self.replay = Some(Replay { moments, step: 0, next_step_at: None });
                self.seek(0, true)?;
            }
            News::Accepted => self.facts.company.sending = false,
            News::Refused(reason) => {
                self.facts.company.sending = false;
                match reason.zip(self.facts.present()) {
                    Some((reason, sight)) => {
                        self.presenter.board.verdict(Err(readable(&reason)?), &sight, &mut self.presenter.acts)
                    }
                    None => self.presenter.acts.sound(&sounds::ERROR),
                }
            }
            News::Reaction { player, emote } => {
                self.bubbles.retain(|(seat, ..)| seat.0 != player);
                self.bubbles.push((Seat(player), emote, Tween { start: now, length_ms: BUBBLE_MS }));
            }
            News::Connected(connected) => {
                self.facts.company.connected = connected;
                // The server stops a solo hand when its player drops; a table's clock runs on.
                if !connected && self.solo.is_some() {
                    self.facts.timer = self.facts.time_left(now).map(Timer::Held);
                }
            }
            News::Gone if let Some(solo) = self.solo.take_if(|it| it.continued.is_some() && !self.is_ready) => {
                self.enter_solo(solo.deal, None)
            }
            News::Gone | News::Ejected => return Err(Fault("the server has stopped this game".into())),
        }
        Ok(())
    }

    /// The next position of the same hand is acted out. Any other begins the board anew, as a continued game does.
    pub(super) fn show(&mut self, Moment { seq, view, report, turn, timer }: Moment) -> Result<(), Fault> {
        let (facts, presenter) = (&mut self.facts, &mut self.presenter);
        let (now, hand) = (facts.now, facts.company.seating.hand_number);
        let view = Some(readable(&view)?).filter(B::Rules::is_sound_view);
        let view = view.ok_or_else(|| Fault("the table sent a position that cannot be".into()))?;
        let before = facts.position.replace((view, hand, seq)).filter(|it| it.1 == hand).map(|(.., seq)| seq);
        (facts.company.turn, facts.company.turn_ms) = (turn.map(Seat), timer.map(|timer| timer.length_ms.into()));
        facts.timer = timer.map(|timer| match timer.running {
            true => Timer::EndsAt(now.saturating_add(timer.left_ms.into())),
            false => Timer::Held(timer.left_ms.into()),
        });
        if before == Some(seq) {
            return Ok(());
        }
        facts.ended_at = turn.is_none().then_some(now);
        let report = report.filter(|_| before.is_some_and(|before| before + 1 == seq));
        facts.needs_cue &= report.is_none();
        let Some(sight) = facts.present() else { return Ok(()) };
        match &report {
            Some(report) => presenter.board.verdict(Ok(readable(report)?), &sight, &mut presenter.acts),
            None => {
                presenter.renew();
                presenter.board.begin(&sight, &mut presenter.acts);
            }
        }
        self.report_solo(report.is_some(), turn.is_none());
        Ok(())
    }

    /// The save of a solo hand is only its seed, by which the server knows it.
    fn report_solo(&mut self, moved: bool, ended: bool) {
        let Some(solo) = &mut self.solo else { return };
        solo.in_progress = !ended && (solo.in_progress || moved);
        if solo.in_progress || ended {
            let seed = solo.continued.unwrap_or(solo.deal.seed);
            self.presenter.signals.push(Signal::Progress(solo.in_progress.then(|| seed.to_le_bytes().into())));
        }
    }
}
