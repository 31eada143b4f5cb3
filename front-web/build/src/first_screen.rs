//! What a page shows before its shell arrives: the app's own first screen, for a player with nothing stored.

use front_web::markup::{self, Html};
use front_web::site::SiteData;
use shell_core::app::{App, Effect, Event, Input, Options, Standing};
use shell_core::icon::Icon;
use shell_core::language::Lang;
use shell_core::store::{MemoryStorage, Storage};
use shell_core::theme::Theme;
use shell_core::view::View;
use shell_core::words;

pub fn view(data: &SiteData, lang: Lang, theme: Theme) -> View {
    let options = Options { lang: Some(lang), ..data.options(0) };
    let (mut app, mut storage): (App, _) = (App::new(data.games.clone().leak(), options, 0), MemoryStorage::default());
    if data.is_exported {
        app.stand(Standing::Alone);
    }
    app.handle(0, Event::Input(Input::SystemTheme(theme)));
    while let Some(effect) = app.next_effect() {
        if let Effect::Store(request) = effect {
            app.handle(0, Event::Stored(request.id, storage.serve(&request)));
        }
    }
    if data.is_invitation() {
        app.handle(0, Event::Input(Input::Invited("000000".into())));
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
