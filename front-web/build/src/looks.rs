//! The styles and icons of a page, in parts, so that it carries only what its shell can show.

use anyhow::{Result, anyhow};
use shell_core::icon::{Icon, Reach};

use crate::sprite::symbol;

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
    let symbols = Icon::ALL.iter().filter(|icon| kinds.contains(&icon.reach())).map(symbol);
    let symbols = symbols.collect::<Result<String>>()?;
    Ok(format!("<style>{css}</style><svg>{symbols}</svg>"))
}

/// Goes ahead of the online shell's glue, and gives any page what only that shell can show.
pub fn online_prelude() -> Result<String> {
    let more = serde_json::to_string(&looks(&[Reach::Catalog, Reach::Online])?)?;
    Ok(format!("document.getElementById('more').innerHTML={more};"))
}
