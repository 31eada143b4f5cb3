//! One HTML page: the catalog's, a game's or an invitation's.

use anyhow::Result;
use base64ct::{Base64, Encoding};
use front_web::markup::Html;
use front_web::site::SiteData;
use sha2::{Digest, Sha256};
use shell_core::catalog::Catalog;
use shell_core::icon::Reach;
use shell_core::language::Lang;
use shell_core::theme::Theme;
use shell_core::words;

use crate::first_screen;
use crate::looks::looks;
use crate::modules::Shells;

/// Paths below the site's root.
pub struct Assets {
    pub shells: Shells<ShellFiles>,
    pub stages: Vec<&'static str>,
}

pub struct ShellFiles {
    pub glue: &'static str,
    pub wasm: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Opens {
    Catalog,
    Game(usize),
    /// The catalog's page, at `r/<code>`.
    Invitation,
}

pub fn page(catalog: Catalog, opens: Opens, has_server: bool, assets: &Assets) -> Result<String> {
    let (root, known) = match opens {
        Opens::Catalog => ("./", 0..catalog.manifests.len()),
        Opens::Invitation => ("../", 0..catalog.manifests.len()),
        Opens::Game(index) => ("../../", index..index + 1),
    };
    let (games, stages) = (catalog.manifests[known.clone()].to_vec(), assets.stages[known].to_vec());
    let data = SiteData { is_game_page: matches!(opens, Opens::Game(_)), has_server, root, games, stages };
    let view = first_screen::view(&data, Lang::Vi, Theme::Light);
    let (picture, about) = view.game.map_or((words::PICTURE, words::ABOUT), |game| (game.picture, game.blurb));
    let loader = minifier::js::minify(include_str!("../scripts/loader.js")).to_string();

    let mut html = Html::default();
    html.put("<!doctype html><html lang='$' data-waking><meta charset=utf-8>", &[view.lang.tag()]);
    html.0 += &policy(&loader);
    html.put(
        "<meta name=viewport content='width=device-width,initial-scale=1,viewport-fit=cover'>\
         <title>$</title><meta name=description content='$'><link rel=icon href=\"data:image/svg+xml,\
         <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><text y='7.4' font-size='7.4'>$</text></svg>\">",
        &[&view.title(), about.get(view.lang), picture],
    );
    // The stage is asked for together with the shell, instead of each file naming the next.
    if let Opens::Game(index) = opens {
        html.put("<link rel=preload as=fetch crossorigin href='$$'>", &[root, assets.stages[index]]);
    }
    let more = if data.is_game_page { String::new() } else { looks(&[Reach::Catalog])? };
    html.0 += &format!("<div hidden>{}<div id=more>{more}</div></div>", looks(&[Reach::Game])?);
    for (lang, theme, name) in
        [(Lang::Vi, Theme::Dark, "dark"), (Lang::En, Theme::Light, "light"), (Lang::En, Theme::Dark, "dark")]
    {
        let screen = first_screen::markup(&first_screen::view(&data, lang, theme));
        html.0 += &format!("<template id={}{name}>{screen}</template>", lang.tag());
    }

    let is_always_online = opens == Opens::Invitation;
    let solo = if data.is_game_page { &assets.shells.game } else { &assets.shells.catalog };
    let files = |shell: &ShellFiles| format!("{root}{} {root}{}", shell.glue, shell.wasm);
    html.put("<script data-shell='$'", &[&files(if is_always_online { &assets.shells.online } else { solo })]);
    if has_server {
        html.put(" data-online='$'", &[&files(&assets.shells.online)]);
    }
    html.0 += &format!(">{loader}</script>{}", first_screen::markup(&view));
    html.put("<script id=site type=text/plain>$</script>", &[&data.encode()?]);
    Ok(html.0)
}

/// `'self'` covers the page's own WebSocket too.
fn policy(loader: &str) -> String {
    let hash = Base64::encode_string(&Sha256::digest(loader));
    format!(
        "<meta http-equiv=Content-Security-Policy content=\"default-src 'self';\
         script-src 'self' 'wasm-unsafe-eval' 'sha256-{hash}';style-src 'unsafe-inline';img-src 'self' data:;\
         base-uri 'none';form-action 'none'\">"
    )
}
