//! A frontend may stop at `Effect::Quit`, which no script can show: a script's driver serves every effect.

use shell_core::app::{App, Effect, Event, Input, Options};
use shell_core::flow::Action;
use shell_core::store::{DeviceSettings, Document, MemoryStorage, SETTINGS_KEY, Storage};
use shell_core::theme::Theme;

/// Whether the app quit.
fn serve_until_quit(app: &mut App, storage: &mut MemoryStorage) -> bool {
    while let Some(effect) = app.next_effect() {
        match effect {
            Effect::Store(request) => app.handle(0, Event::Stored(request.id, storage.serve(&request))),
            Effect::Quit => return true,
            _ => {}
        }
    }
    false
}

#[test]
fn quit_waits_for_a_write_that_has_to_be_merged_first() {
    let (mut app, mut storage) = (App::new(&[], Options::default(), 0), MemoryStorage::default());
    assert!(!serve_until_quit(&mut app, &mut storage));
    let theirs = DeviceSettings { muted: true, ..DeviceSettings::default() };
    storage.write(SETTINGS_KEY, &theirs.encode()).unwrap();

    app.handle(0, Event::Input(Input::Press(Action::Theme)));
    app.handle(0, Event::Input(Input::Quit));

    assert!(serve_until_quit(&mut app, &mut storage));
    assert_eq!(app.next_effect(), None);
    let stored = DeviceSettings::decode(&storage.0[SETTINGS_KEY], 0).unwrap();
    assert_eq!((stored.muted, stored.theme), (true, Some(Theme::Dark)));
}
