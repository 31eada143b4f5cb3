//! A room's options, to change or to read.

use super::control;
use crate::flow::lobby::Press;
use crate::icon::Icon;
use crate::language::{Lang, Text, digits};
use crate::manifest::{Applies, Manifest, Picks, Setting, Sketch};
use crate::online::words;
use crate::view::sheet::Writer;
use crate::view::{Block, Control, Entry, Form, Role};
use crate::wire::RoomOptions;

const TURN_SECONDS: [u32; 5] = [0, 15, 20, 30, 60];

pub(super) fn tab(press: Press, label: &str, chosen: bool) -> Control {
    static NO_PREVIEW: Sketch = Sketch { columns: 0, marks: Vec::new() };
    control(press, None, label, Role::Choice { chosen, preview: &NO_PREVIEW })
}

fn turn_time(seconds: u32, lang: Lang) -> String {
    if seconds == 0 { words::OFF.get(lang).into() } else { digits(seconds.into()) }
}

/// What is about the table comes first, then the game's rules.
pub fn form(out: &mut Writer, game: &'static Manifest, draft: &RoomOptions, heading: &Text, done: &Text) -> Form {
    let (lang, picks) = (out.lang, Picks::from(draft.picks.as_slice()));
    let is_tables = |setting: &Setting| [Setting::PLAYERS, Setting::LEVEL].contains(&setting.id);
    out.back();
    out.heading(Some(Icon::Rules), heading);
    out.stack();
    out.offer(Press::Private, Icon::Lock, &words::PRIVATE, Role::Switch { on: draft.private });
    out.offer(Press::Bots, Icon::Robot, &words::BOTS, Role::Switch { on: draft.bots });
    out.offer(Press::Watchers, Icon::Eye, &words::WATCHERS, Role::Switch { on: draft.watchers });
    if !game.abilities.timed {
        out.add(Block::Section(Icon::Timer, words::TURN_TIME.get(lang)));
        let choice =
            |seconds: u32| tab(Press::TurnSeconds(seconds), &turn_time(seconds, lang), seconds == draft.turn_seconds);
        out.add(Block::Tabs(words::TURN_TIME.get(lang), TURN_SECONDS.map(choice).into()));
    }
    for (index, setting) in game.settings.iter().enumerate().filter(|(_, setting)| is_tables(setting)) {
        out.add(Block::Section(setting.icon, setting.label.get(lang)));
        out.choices(game, index, &picks, Block::Tabs);
    }
    let mut section = "";
    for (index, rule) in
        game.settings.iter().enumerate().filter(|(_, it)| it.applies == Applies::NextGame && !is_tables(it))
    {
        if std::mem::replace(&mut section, rule.label.get(lang)) != section {
            out.add(Block::Section(rule.icon, section));
        }
        out.choices(game, index, &picks, Block::Choices);
    }
    out.stack();
    out.offer(Press::Done, Icon::Yes, done, Role::Primary);
    Form::Page
}

fn line(title: &str, value: &str) -> (Entry, Option<Control>) {
    (Entry { title: title.into(), value: value.into(), ..Entry::default() }, None)
}

/// The game's rules at a table, under their heading.
pub fn rules_card(out: &mut Writer, game: &Manifest, picks: &Picks) {
    let lang = out.lang;
    out.heading(Some(Icon::Rules), &words::TABLE_RULES);
    let rules = game.settings.iter().filter(|setting| setting.applies == Applies::NextGame);
    out.list(rules.filter_map(|rule| {
        let chosen = rule.chosen(picks)?;
        Some(match rule.is_switch() {
            true => {
                line(chosen.label.get(lang), if chosen.id == Setting::ON { words::ON } else { words::OFF }.get(lang))
            }
            false => line(rule.label.get(lang), chosen.label.get(lang)),
        })
    }));
}

pub fn summary(out: &mut Writer, game: &Manifest, options: &RoomOptions) {
    let lang = out.lang;
    let switches =
        [(words::PRIVATE, options.private), (words::BOTS, options.bots), (words::WATCHERS, options.watchers)];
    let switches = switches.map(|(title, on)| line(title.get(lang), if on { words::ON } else { words::OFF }.get(lang)));
    let timer =
        (!game.abilities.timed).then(|| line(words::TURN_TIME.get(lang), &turn_time(options.turn_seconds, lang)));
    out.list(timer.into_iter().chain(switches));
}
