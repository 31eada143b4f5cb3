//! The styles and icons of a page, in parts, so that it carries only what its shell can show.

use anyhow::{Result, anyhow};
use front_web::markup;
use shell_core::icon::{Icon, Reach};

/// A `<style>` and a sprite, for everything of these kinds.
pub fn looks(kinds: &[Reach]) -> Result<String> {
    let stylesheet = |kind: &Reach| match kind {
        Reach::Game => front_web::STYLESHEET,
        Reach::Catalog => front_web::HUB_STYLESHEET,
        Reach::Online => front_web::ONLINE_STYLESHEET,
    };
    let css: String = kinds.iter().map(stylesheet).collect();
    let css = minifier::css::minify(&css).map_err(|error| anyhow!("the stylesheet is broken: {error}"))?;
    // What the minifier leaves. No string in the stylesheets has any of these.
    let css = [(";}", "}"), (":0.", ":."), (" 0.", " ."), (",0.", ",."), ("=\"\"", "=''"), ("=\"", "="), ("\"]", "]")]
        .iter()
        .fold(css.to_string(), |css, (long, short)| css.replace(long, short));
    let symbols: String = Icon::ALL.iter().filter(|icon| kinds.contains(&icon.reach())).map(symbol).collect();
    Ok(format!("<style>{css}</style><svg>{symbols}</svg>"))
}

/// Goes ahead of the online shell's glue, and gives any page what only that shell can show.
pub fn online_prelude() -> Result<String> {
    let more = serde_json::to_string(&looks(&[Reach::Catalog, Reach::Online])?)?;
    Ok(format!("document.getElementById('more').innerHTML={more};"))
}

fn symbol(&icon: &Icon) -> String {
    coarsened(icon.svg())
        .replace("<svg xmlns=\"http://www.w3.org/2000/svg\"", &format!("<symbol id={}", markup::icon_id(icon)))
        .replace("</svg>", "</symbol>")
}

/// An icon is 256 units wide and drawn at a tenth of that, so a second decimal place shows nowhere.
fn coarsened(svg: &str) -> String {
    let mut decimals = None;
    let is_kept = |character: &char| {
        decimals = match character {
            '.' => Some(0),
            '0'..='9' => decimals.map(|count| count + 1),
            _ => None,
        };
        decimals < Some(2)
    };
    svg.chars().filter(is_kept).collect()
}
