//! Properties of how the app treats a stage.

use shell_core::contract::{Mode, ToHub};
use shell_core::flow::Screen::*;
use shell_core::flow::shell::State;
use shell_core::script::{Answer, Step};
use shell_core::stage::{BoardInput, Command, Deal, Signal};

use crate::watched::Life;
use crate::world::{Change, World};

pub fn exists_only_in_play(it: &Change) -> bool {
    let exists = it.after.puppet().is_some();
    match it.after.game_screen() {
        Playing | GameCard | Panel | PanelCard | Countdown | EndCard => exists,
        Loading => true,
        Confirm if it.before.screen() == Title => !exists,
        Confirm => exists == it.before.puppet().is_some(),
        _ => !exists,
    }
}

pub fn is_started_and_left_once(it: &Change) -> bool {
    let in_order = it.calls().all(|call| match call.command {
        Command::Start(_) => call.life == Life::Loaded,
        _ => matches!(call.life, Life::Paused | Life::Running),
    });
    let count = |world: &World| usize::from(world.puppet().is_some());
    let started = it.calls().filter(|call| matches!(call.command, Command::Start(_))).count();
    let dropped = it.stage.dropped.iter().filter(|life| **life != Life::Loaded).count();
    let unwarned = it.stage.dropped.iter().any(|life| matches!(life, Life::Paused | Life::Running));
    in_order
        && count(it.before) + started == count(it.after) + dropped
        && (started == 0 || count(it.before) == 0 || it.restarted())
        && (!unwarned || it.restarted() || it.stage.faulted || it.superseded())
}

pub fn pause_and_resume_alternate(it: &Change) -> bool {
    it.calls().all(|call| match call.command {
        Command::Pause => call.life == Life::Running,
        Command::Resume => call.life == Life::Paused,
        _ => true,
    })
}

pub fn runs_only_in_view(it: &Change) -> bool {
    let input_is_due = it.calls().all(|call| match (&call.command, it.before.screen()) {
        (Command::Input(BoardInput::Press(id)), GameCard) => id == "close",
        (Command::Input(_), screen) => screen == Playing && call.life == Life::Running,
        _ => true,
    });
    let ms = it.after.driver.now() - it.before.driver.now();
    let allowed = if it.restarted() { 0 } else { it.before.stage_ms + if it.before.may_run() { ms } else { 0 } };
    let runs_when_allowed =
        it.after.app().stage().is_none_or(|stage| (stage.life == Life::Running) == it.after.may_run());
    let unseen = it.after.is_hidden() && matches!(it.after.screen(), Playing | GameCard | Countdown);
    input_is_due
        && it.calls().all(|call| call.clock == allowed)
        && runs_when_allowed
        && (!unseen || it.after.has_company())
}

pub fn table_is_never_paused(it: &Change) -> bool {
    let paused = it.calls().any(|call| call.command == Command::Pause);
    !it.before.has_company() || !paused && (*it.step != Step::Hide || it.changed_nothing())
}

pub fn late_answers_do_nothing(it: &Change) -> bool {
    let awaited = if let Some(State::Fetching { load, .. }) = it.before.shell_state() { Some(*load) } else { None };
    let is_late = match it.step {
        Step::Load(_) => it.before.driver.waiting_loads().last().is_none_or(|(id, _)| Some(*id) != awaited),
        Step::Answer(answer) => *answer != Answer::OneStore,
        _ => false,
    };
    !is_late || it.changed_nothing() && it.overwritten().count() == 0
}

pub fn failure_is_shown(it: &Change) -> bool {
    let was_leaving = matches!(it.after.screen(), Title | Catalog | Lobby | Closed);
    let logged = it.sent.iter().any(|message| matches!(message, ToHub::Log { .. }));
    !it.stage.faulted || logged && it.after.puppet().is_none() && (it.after.game_screen() == Failed || was_leaving)
}

pub fn rules_are_fixed(it: &Change) -> bool {
    // Another copy's choice may be taken in before or after the deal, within the same step.
    let is_chosen = |deal: &Deal| {
        let mut saves = [it.before, it.after].into_iter().filter_map(|world| world.app().save());
        saves.any(|save| deal.rules.get("step") == save.picks.get("step").or(Some("one")))
    };
    let told_truly = it.calls().all(|call| match &call.command {
        Command::Restyle(style) => style.looks.get("step").is_none(),
        Command::Start(start) => is_chosen(&start.deal),
        Command::NewGame(deal) => is_chosen(deal),
        _ => true,
    });
    let both = it.before.puppet().zip(it.after.puppet()).filter(|_| !it.dealt_again() && !it.restarted());
    let chose_in_play = it.before.puppet().is_some()
        && it.pressed().is_some_and(|id| id.starts_with("choice:step"))
        && it.sent.iter().any(|message| matches!(message, ToHub::Save { .. }));
    told_truly && !chose_in_play && both.is_none_or(|(old, new)| (old.seed, old.step) == (new.seed, new.step))
}

pub fn score_is_sent_once(it: &Change) -> bool {
    let is_solo = if it.restarted() { it.after.mode() } else { it.before.mode() } == Some(Mode::Solo);
    let earned = it.signals().filter_map(|signal| match signal {
        Signal::Run(run) if is_solo => Some((run.seed, run.score, run.closed)),
        _ => None,
    });
    let sent = it.sent.iter().filter_map(|message| match message {
        ToHub::Score { seed, value, closed, .. } => Some((*seed, *value, *closed)),
        _ => None,
    });
    let was_closed = |(seed, ..): (u64, _, _)| it.after.closed_runs.contains(&seed.to_string());
    // A run that was given up here may live on in another copy, and come back from it.
    earned.eq(sent.clone()) && (it.after.rival_has_written || !sent.into_iter().any(was_closed))
}
