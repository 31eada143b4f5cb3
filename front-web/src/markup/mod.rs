//! A [`View`] as HTML.

mod changes;
mod control;
mod html;
mod online;
mod play;
mod sheet;
mod widgets;

pub use changes::{TextChange, text_changes};
use html::when;
pub(crate) use html::whole;
pub use html::{Html, hex};
use shell_core::icon::Icon;
use shell_core::online::ONLINE;
use shell_core::theme::{Palette, Theme, Token};
use shell_core::view::View;

/// The stylesheet's name for each of [`Token::ALL`].
const VARIABLES: [&str; Token::ALL.len()] = [
    "page",
    "top",
    "bottom",
    "surface",
    "line",
    "board",
    "slot",
    "ink",
    "muted",
    "accent",
    "edge",
    "on-accent",
    "danger",
    "gold",
    "on-gold",
];
const DECOR_PIECES: usize = 10;

/// The id of an icon's symbol in the page.
pub fn icon_id(icon: Icon) -> String {
    ["i", &whole(icon as u8)].concat()
}

/// CSS declarations for every token.
pub fn variables(palette: Palette) -> String {
    let mut css = Html::default();
    for (name, token) in VARIABLES.iter().zip(Token::ALL) {
        css.put("--$:$;", &[name, &hex(palette.color(token))]);
    }
    css.put("color-scheme:$", &[if palette.theme == Theme::Dark { "dark" } else { "light" }]);
    css.0
}

/// The app's root element.
pub fn app(view: &View) -> String {
    let mut html = Html::default();
    let theme = if view.palette.theme == Theme::Dark { "dark" } else { "light" };
    html.put(
        "<main id=app lang='$' data-screen='$' data-theme='$' style='$'>",
        &[view.lang.tag(), view.screen.name(), theme, &variables(view.palette)],
    );
    layers(&mut html, view);
    html.raw("</main>");
    html.0
}

/// Every layer is always there, if empty, so that an element keeps its place from one view to the next.
pub fn layers(html: &mut Html, view: &View) {
    let covered = view.shows_cover();
    html.put("<div class='layers $'><div class=decor aria-hidden=true>", &[when(covered, "covered")]);
    for emoji in view.decor().iter().cycle().take(if covered { DECOR_PIECES } else { 0 }) {
        html.put("<i>$</i>", &[emoji]);
    }
    html.raw("</div><div class=play>");
    if let Some(play) = &view.play {
        play::play(html, view, play);
    }
    html.raw("</div><div class=count aria-live=assertive>");
    if let Some(number) = view.countdown.map(whole) {
        html.put("<b data-key='$'>$</b>", &[&number, &number]);
    }
    // A new element for each screen, which then starts from its top and pops in.
    html.put("</div><div class=over data-key='$'>", &[view.screen.name()]);
    if let Some(sheet) = &view.sheet {
        sheet::sheet(html, view, sheet);
    }
    html.raw("</div></div><p class=notice role=status>");
    if let Some(notice) = view.notice {
        html.icon(Some(Icon::Warning));
        html.text(notice);
    }
    html.raw("</p>");
    if ONLINE {
        online::sign(html, view.link);
    }
}
