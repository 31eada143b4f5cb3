//! Every decoder gives back what was encoded, and answers anything else with an error rather than a panic.

use std::cell::RefCell;

use model_tests::moves::{self, Kind};
use model_tests::puppet::{Puppet, UNTIMED};
use model_tests::world::{World, read_save};
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};
use shell_core::contract::{Comfort, Init, Level, Offers, Place, Profile, ToGame, ToHub};
use shell_core::geometry::{Area, Grain, Point};
use shell_core::language::Lang;
use shell_core::manifest::Picks;
use shell_core::script::{Setup, Step, parse_line};
use shell_core::stage::{BoardInput, Command, Deal, Fault, Key, Phase, Saved, Stage, Start, Style, wire};
use shell_core::store::{DeviceSettings, Document, GameSave, SavedGame, Unreadable};
use shell_core::theme::Theme;

fn text() -> impl Strategy<Value = String> {
    vec(prop_oneof![any::<char>(), select(&['"', '\\', '\u{1b}', 'ệ', ' '][..])], 0..10).prop_map(String::from_iter)
}

fn bytes() -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), 0..40)
}

/// Cuts, changes or grows a valid encoding, which gets further into a decoder than noise does.
fn damaged(valid: impl Strategy<Value = Vec<u8>>) -> impl Strategy<Value = Vec<u8>> {
    (valid, any::<Index>(), 0..4usize, vec(prop_oneof![any::<u8>(), b'0'..=b'9'], 0..3)).prop_map(
        |(mut all, at, cut, put)| {
            let start = at.index(all.len() + 1);
            let end = if cut == 3 { all.len() } else { all.len().min(start + cut) };
            all.splice(start..end, put);
            all
        },
    )
}

fn damaged_text(valid: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    damaged(valid.prop_map(String::into_bytes)).prop_map(String::from_utf8_lossy_owned)
}

fn point() -> impl Strategy<Value = Point> {
    (-1e6f32..1e6, -1e6f32..1e6).prop_map(|(x, y)| Point { x, y })
}

fn area() -> impl Strategy<Value = Area> {
    (any::<[u16; 2]>(), select(&[Grain::Pixels, Grain::Cells][..])).prop_map(|([width, height], grain)| Area {
        width,
        height,
        grain,
    })
}

fn step() -> impl Strategy<Value = Step> {
    let known = [moves::of_player(UNTIMED), moves::of_loads(), moves::of_storage(), moves::of_rivals(UNTIMED)].concat();
    let rest = moves::steps("restart; system dark; motion reduced; expect end-card; focus play; key shift-tab; key #");
    prop_oneof![
        4 => select([known.concat(), rest, Kind::all().into_iter().flat_map(Kind::opening).collect()].concat()),
        1 => "[a-z0-9:ệđ-]{1,12}".prop_map(Step::Press),
        1 => "[A-Zệ#]([a-z ệ]{0,9}[a-z])?".prop_map(Step::Type),
        1 => any::<u64>().prop_map(Step::Wait),
        1 => point().prop_map(|point| Step::Pointer(Phase::Down, point)),
        1 => (0f32..=1.0, 0f32..=1.0).prop_map(|(x, y)| Step::Tap(Point { x, y })),
        1 => area().prop_map(Step::Area),
        1 => any::<u64>().prop_map(|seed| Step::Start(Setup { seed, lang: Some(Lang::En), ..Setup::default() })),
    ]
}

fn picks() -> impl Strategy<Value = Picks> {
    vec((text(), text()), 0..3).prop_map(Picks)
}

prop_compose! {
    fn save()(
        (revision, best, how_to_seen, score, to_beat) in any::<(u32, i64, bool, i64, i64)>(),
        picks in picks(),
        stage in option::of(bytes()),
    ) -> GameSave {
        let game = stage.map(|stage| SavedGame { score, to_beat, stage_version: 1, stage });
        GameSave { revision, best, how_to_seen, picks, game, ..GameSave::default() }
    }
}

prop_compose! {
    fn settings()((revision, muted) in any::<(u32, bool)>(), nickname in option::of(text())) -> DeviceSettings {
        DeviceSettings { revision, muted, nickname, theme: muted.then_some(Theme::Dark), language: Some(Lang::En), ..DeviceSettings::default() }
    }
}

fn to_hub() -> impl Strategy<Value = ToHub> {
    (text(), save(), bytes(), any::<(bool, i64, u64)>()).prop_flat_map(|(id, data, moves, (flag, value, seed))| {
        select(vec![
            ToHub::Ready { game_id: id.clone(), sdk_version: id.clone() },
            ToHub::Save { id: id.clone(), data: Box::new(data), set_aside: flag },
            ToHub::Score { id: id.clone(), value, run: id.clone(), closed: flag, seed, moves },
            ToHub::Log { level: Level::Warn, message: id },
            ToHub::Exit,
            ToHub::Menu { open: flag },
            ToHub::Open { what: Place::Rooms },
            ToHub::Settings { muted: flag },
        ])
    })
}

fn to_game() -> impl Strategy<Value = ToGame> {
    (text(), save(), select(&moves::MODES[..]), any::<(bool, u64)>()).prop_flat_map(|(id, save, mode, (flag, seed))| {
        let (settings, shell) =
            (Comfort { muted: flag, theme: Theme::Dark }, Offers { leaderboard: flag, rooms: !flag });
        let profile = Profile { id: id.clone(), name: id.clone() };
        select(vec![
            ToGame::Init(Box::new(Init {
                referee: Default::default(),
                profile,
                locale: Lang::En,
                settings,
                save: flag.then(|| save.clone()),
                seed,
                shell,
                mode,
            })),
            ToGame::Result { reply_to: id.clone(), ok: flag, error: flag.then_some(id) },
            ToGame::Pause,
            ToGame::Resume,
            ToGame::Menu,
            ToGame::Settings { settings },
            ToGame::Stored { save: Box::new(save) },
        ])
    })
}

fn command() -> impl Strategy<Value = Command> {
    (picks(), area(), point(), bytes(), any::<(bool, u64, i64, char)>()).prop_flat_map(
        |(picks, area, point, bytes, (flag, seed, to_beat, key))| {
            let deal = Deal { seed, rules: picks.clone(), to_beat };
            let style = Style { lang: Lang::Vi, area, reduced_motion: flag, looks: picks };
            // Too short to hold numbers that would overflow the puppet's score.
            let saved = Some(Saved { version: 1, bytes: bytes.into_iter().take(6).collect(), to_beat });
            select(vec![
                Command::Start(Start {
                    remote: None,
                    saved,
                    fresh: flag,
                    first_time: flag,
                    deal: deal.clone(),
                    style: style.clone(),
                }),
                Command::NewGame(deal),
                Command::Restyle(style),
                Command::Input(BoardInput::Pointer(Phase::Up, point)),
                Command::Input(BoardInput::Key(Key::Char(key))),
                Command::Input(BoardInput::Press("move".into())),
                Command::Resume,
                Command::Leave,
            ])
        },
    )
}

fn json(value: impl serde::Serialize) -> String {
    serde_json::to_string(&value).expect("plain data")
}

/// The bytes of a call, and of the puppet's answer to it.
fn exchange(command: Command) -> (Vec<u8>, Vec<u8>) {
    let carried = RefCell::default();
    let _ = wire::Remote(|request: &[u8]| {
        let answer = wire::serve(&mut Puppet::default(), request);
        carried.replace((request.to_vec(), answer.clone()));
        Ok(answer)
    })
    .call(0, command);
    carried.into_inner()
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_printed_step_reads_back(step in step()) {
        prop_assert_eq!(parse_line(&step.to_string()), Ok(Some(step)));
    }

    #[test]
    fn any_line_is_a_step_or_an_error_that_is_safe_to_print(line in prop_oneof![text(), damaged_text(step().prop_map(|it| it.to_string()))]) {
        let error = match parse_line(&line) {
            Ok(step) => World::default().after(step.as_slice()).err().map(|error| error.to_string()),
            Err(error) => Some(error.to_string()),
        };
        prop_assert!(!error.unwrap_or_default().contains(char::is_control));
    }

    #[test]
    fn stored_documents_read_back(save in save(), settings in settings()) {
        prop_assert_eq!(read_save(&save.encode()), Ok(save));
        prop_assert_eq!(DeviceSettings::decode(&settings.encode(), 0), Ok(settings));
    }

    #[test]
    fn a_later_version_is_never_taken_for_damage(save in save(), version in 2u32..) {
        prop_assert_eq!(read_save(&GameSave { version, ..save }.encode()), Err(Unreadable::Newer));
    }

    #[test]
    fn a_game_can_be_played_whatever_is_stored(
        save in damaged_text(save().prop_map(|it| it.encode())),
        settings in damaged_text(settings().prop_map(|it| it.encode())),
    ) {
        let stored = [("game.puppet", save), ("settings", settings)].map(|(key, text)| Step::Stored { key: key.into(), text });
        let play = moves::steps("start game puppet; stray play; stray play; expect playing; back; press main-menu");
        let (world, broken) = World::default().after(&[&stored[..], &play].concat()).unwrap();
        prop_assert_eq!(broken.names().filter(|name| name.contains("damaged")).count(), 0);
        prop_assert!(!world.view().texts().concat().contains(char::is_control));
    }

    #[test]
    fn contract_messages_read_back(to_hub in to_hub(), to_game in to_game()) {
        prop_assert_eq!(serde_json::from_str::<ToHub>(&json(&to_hub)).unwrap(), to_hub);
        prop_assert_eq!(serde_json::from_str::<ToGame>(&json(&to_game)).unwrap(), to_game);
    }

    #[test]
    fn a_damaged_message_is_refused_or_means_one_thing(text in damaged_text(prop_oneof![to_hub().prop_map(json), to_game().prop_map(json)])) {
        if let Ok(message) = serde_json::from_str::<ToHub>(&text) {
            prop_assert_eq!(serde_json::from_str::<ToHub>(&json(&message)).unwrap(), message);
        }
        if let Ok(message) = serde_json::from_str::<ToGame>(&text) {
            prop_assert_eq!(serde_json::from_str::<ToGame>(&json(&message)).unwrap(), message);
        }
    }

    #[test]
    fn a_stage_behind_bytes_is_the_same_stage(commands in vec((command(), any::<u32>()), 1..8)) {
        let (mut direct, behind) = (Puppet::default(), RefCell::new(Puppet::default()));
        let mut remote = wire::Remote(|request: &[u8]| Ok(wire::serve(&mut *behind.borrow_mut(), request)));
        for (command, now) in commands {
            prop_assert_eq!(remote.call(now.into(), command.clone()), direct.call(now.into(), command));
            prop_assert_eq!(remote.draw(now.into()), direct.draw(now.into()));
        }
    }

    #[test]
    fn a_damaged_request_is_answered(request in damaged(command().prop_map(|it| exchange(it).0))) {
        prop_assert!(!wire::serve(&mut Puppet::default(), &request).is_empty());
    }

    #[test]
    fn a_cut_answer_is_a_fault(command in command(), at in any::<Index>()) {
        let answer = exchange(command).1;
        let mut remote = wire::Remote(|_: &[u8]| Ok(answer[..at.index(answer.len())].to_vec()));
        prop_assert!(matches!(remote.call(0, Command::Wake), Err(Fault(_))));
    }
}
