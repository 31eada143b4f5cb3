//! Properties of what the player sees and presses.

use shell_core::contract::{Mode, ToHub};
use shell_core::flow::Screen::*;
use shell_core::flow::hub;
use shell_core::script::Step;
use shell_core::stage::Command;

use crate::world::{Change, World};

fn game_has_display(world: &World) -> bool {
    world.app().hub().state().screen().is_none()
}

pub fn back_is_answered(it: &Change) -> bool {
    let answered = it.sent.iter().any(|message| matches!(message, ToHub::Menu { .. } | ToHub::Exit));
    let moved = it.after.screen() != it.before.screen() || it.before.screen() == Closed;
    let still_asking = matches!(it.after.app().hub().state(), hub::State::Asking { .. });
    !still_asking && (*it.step != Step::Back || moved && (answered || !game_has_display(it.before)))
}

pub fn menu_is_reported(it: &Change) -> bool {
    let said = it.sent.iter().rev().find_map(|it| if let ToHub::Menu { open } = it { Some(*open) } else { None });
    match (it.before.screen(), it.after.screen()) {
        _ if !game_has_display(it.after) => true,
        (Playing | Countdown, GameCard) => said.is_none(),
        (from, to) if said.is_none() => from == to || from == Leaderboard || it.before.is_covered(),
        (_, to) => said == Some(!matches!(to, Playing | Countdown | GameCard)),
    }
}

pub fn stray_presses_do_nothing(it: &Change) -> bool {
    let Step::Stray(id) = it.step else { return true };
    // Any press tells a hidden app that it is shown, which has effects of its own.
    it.before.is_hidden() || it.changed_nothing() || it.before.screen() == Playing && is_boards(it) || {
        it.before.view().control(id).is_some()
    }
}

fn is_boards(it: &Change) -> bool {
    it.calls().next().is_some_and(|call| matches!(call.command, Command::Input(_)))
}

pub fn no_exit_over_solo_play(it: &Change) -> bool {
    let in_solo_play = it.before.mode() == Some(Mode::Solo) && it.before.puppet().is_some();
    let left = it.sent.contains(&ToHub::Exit) || it.after.mode().is_none();
    !(in_solo_play && left) || *it.step == Step::Quit || it.restarted()
}

pub fn counts_before_going_on(it: &Change) -> bool {
    let must_count = it.after.is_timed() && !it.after.has_company();
    let counted = it.before.ms_on_screen + (it.after.driver.now() - it.before.driver.now());
    match (it.before.game_screen(), it.after.game_screen()) {
        (_, Countdown) => must_count && it.after.ms_on_screen < 3 * 650,
        (Countdown, Playing) if !it.restarted() => counted == 3 * 650,
        (Playing | GameCard, Playing) => true,
        (Panel, Playing) if !it.restarted() => !must_count,
        (_, Playing) => !must_count || it.after.puppet().is_some_and(|game| !game.continued && game.score == 0),
        _ => true,
    }
}

pub fn end_card_is_kept(it: &Change) -> bool {
    let shown_truly = it.after.puppet().is_none_or(|game| match it.after.game_screen() {
        EndCard => game.ended,
        GameCard => game.has_card && !game.ended,
        Playing | Countdown => !game.has_card && !game.ended,
        _ => true,
    });
    let has_ended = |world: &World| world.puppet().is_some_and(|game| game.ended);
    let by_choice = matches!(it.step, Step::Back | Step::Quit | Step::Key(_))
        || matches!(it.pressed(), Some("again" | "confirm" | "main-menu" | "exit" | "back" | "leave"));
    let lost = has_ended(it.before) && !has_ended(it.after);
    shown_truly && (!lost || by_choice || it.restarted() || it.stage.faulted || it.superseded())
}

pub fn last_taps_are_ignored(it: &Change) -> bool {
    match it.pressed() {
        Some(_) if it.before.screen() != EndCard || it.before.is_hidden() => true,
        Some(_) if it.before.ms_on_screen < 400 => it.changed_nothing(),
        Some("again") => it.dealt_again(),
        _ => true,
    }
}

pub fn timers_are_wanted(it: &Change) -> bool {
    let wanted = match it.after.game_screen() {
        Countdown | Opening => true,
        EndCard => it.after.ms_on_screen < 400,
        _ => false,
    };
    it.after.app().deadline().is_some() == wanted
}

/// With no help from time, storage or a load. From a table or a replay the way out is to its lobby.
pub fn catalog_is_near(world: &World) -> bool {
    let mut driver = world.driver.clone();
    let is_out =
        |screen| matches!(screen, Catalog | Closed) || screen == Lobby && world.mode().is_some_and(Mode::is_direct);
    for _ in 0..3 {
        let step = match driver.app().screen() {
            screen if is_out(screen) => break,
            ConfirmLeave => Step::Press("confirm".into()),
            Room => Step::Press("leave".into()),
            Panel if world.mode() == Some(Mode::Solo) => Step::Press("main-menu".into()),
            Panel => Step::Press("exit".into()),
            _ => Step::Back,
        };
        if driver.step(&step).is_err() {
            return false;
        }
    }
    is_out(driver.app().screen())
}

pub fn controls_are_named(world: &World) -> bool {
    let view = world.view();
    let controls = view.controls();
    let is_unique = |id: &str| controls.iter().filter(|control| control.id == id).count() == 1;
    let has_focus = view.sheet.is_none() || controls.iter().any(|control| view.has_focus(control));
    view.screen == Closed || has_focus && controls.iter().all(|it| !it.label.is_empty() && is_unique(&it.id))
}
