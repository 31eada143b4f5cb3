//! What a page shows before its shell arrives: the app's own first screens, for a player with nothing stored.

use front_web::markup::{self, Html};
use front_web::site::SiteData;
use shell_core::app::{App, Effect, Event, Input, Options, Standing};
use shell_core::flow::{Action, Screen};
use shell_core::icon::Icon;
use shell_core::language::Lang;
use shell_core::store::{MemoryStorage, Storage};
use shell_core::theme::Theme;
use shell_core::view::View;
use shell_core::words;

pub fn view(data: &SiteData, lang: Lang, theme: Theme) -> View {
    view_after(data, lang, theme, None)
}

/// The how-to that Play leads to, so that a new player can read it while the game downloads. Also gives that control's id.
pub fn how_to(data: &SiteData, theme: Theme) -> Option<(String, String)> {
    let title = view(data, Lang::Vi, theme);
    let id = title.controls().into_iter().find(|control| control.action == Action::Play)?.id.clone();
    let next = view_after(data, Lang::Vi, theme, Some(Action::Play));
    // An exported game's save may be with its hub, where the loader cannot see it.
    let is_certain = next.screen == Screen::FirstHowTo && !data.is_exported;
    is_certain.then(|| (markup(&next).replacen("<main", &format!("<main data-after={id}"), 1), id))
}

fn view_after(data: &SiteData, lang: Lang, theme: Theme, press: Option<Action>) -> View {
    let options = Options { lang: Some(lang), ..data.options(0) };
    let (mut app, mut storage): (App, _) = (App::new(data.games.clone().leak(), options, 0), MemoryStorage::default());
    if data.is_exported {
        app.stand(Standing::Alone);
    }
    let invited = data.is_invitation().then(|| Input::Invited("000000".into()));
    for input in [Some(Input::SystemTheme(theme)), invited, press.map(Input::Press)].into_iter().flatten() {
        app.handle(0, Event::Input(input));
        while let Some(effect) = app.next_effect() {
            if let Effect::Store(request) = effect {
                app.handle(0, Event::Stored(request.id, storage.serve(&request)));
            }
        }
    }
    // Nothing is known yet of the link, or of a room.
    View { link: None, notice: None, ..app.view() }
}

/// The app's root, with one more child for when the shell does not arrive. The shell's first view removes that.
pub fn markup(view: &View) -> String {
    let mut html = Html(markup::app(view).replace("</main>", ""));
    html.put(
        "<div class=stuck role=alert><p class=network>$</p><p class=browser>$</p><a class=button href=''>",
        &[words::FAILED_TO_LOAD.get(view.lang), words::BROWSER_TOO_OLD.get(view.lang)],
    );
    html.icon(Some(Icon::Restart));
    html.put("$</a></div></main>", &[words::RETRY.get(view.lang)]);
    html.0
}
