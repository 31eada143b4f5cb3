//! One HTML page: the catalog's, a game's or an invitation's.

use anyhow::Result;
use base64ct::{Base64, Encoding};
use front_web::markup::{Html, hex};
use front_web::site::SiteData;
use sha2::{Digest, Sha256};
use shell_core::catalog::Catalog;
use shell_core::icon::Reach;
use shell_core::language::Lang;
use shell_core::theme::{Theme, Token};
use shell_core::words;

use crate::folder::{Asset, ShellFiles};
use crate::looks::looks;
use crate::modules::Shells;
use crate::{first_screen, offline};

/// The site's owner writes this file, and the online shell reads it.
pub const OUTSIDE_LIST: &str = "outside-games.json";

pub struct Assets {
    pub shells: Shells<ShellFiles>,
    pub report: ShellFiles,
    pub stages: Vec<Asset>,
    pub icon: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Opens {
    Catalog,
    Game(usize),
    /// The catalog's page, at `r/<code>`.
    Invitation,
}

/// Also gives the size of the files that the page loads for a guest.
pub fn page(catalog: Catalog, opens: Opens, has_server: bool, assets: &Assets) -> Result<(String, usize)> {
    let Shells { game, catalog: hub, online } = &assets.shells;
    let (root, known, shell) = match opens {
        Opens::Catalog => ("./", 0..catalog.manifests.len(), hub),
        Opens::Invitation => ("../", 0..catalog.manifests.len(), online),
        Opens::Game(index) if catalog.manifests[index].abilities.refereed => ("../../", index..index + 1, online),
        Opens::Game(index) => ("../../", index..index + 1, game),
    };
    let (mut games, stages) = (catalog.manifests[known.clone()].to_vec(), &assets.stages[known]);
    for game in games.iter_mut().filter(|game| game.abilities.refereed && !has_server) {
        game.blurb = words::NEEDS_SERVER;
    }
    let is_game_page = matches!(opens, Opens::Game(_));
    let data = SiteData {
        is_game_page,
        has_server,
        is_exported: false,
        root,
        games,
        stages: stages.iter().map(|it| it.path).collect(),
    };

    let script = loader()? + &crate::glue::minify(include_str!("../scripts/install.js"))?;
    let mut head = Html(policy(&script, is_game_page));
    // A browser fetches a manifest and its icons at once, so on a game's page the link only becomes one later.
    head.put(
        "<link id=manifest $ href='$$'><link rel=apple-touch-icon href='$$'>",
        &[if is_game_page { "" } else { "rel=manifest" }, root, offline::MANIFEST, root, assets.icon],
    );
    let mut tag = Html::default();
    tag.put("<script data-shell='$' data-report='$'", &[&shell_files(root, shell), &shell_files(root, &assets.report)]);
    tag.put(" data-online='$'", &[&shell_files(root, online)]);
    if has_server {
        tag.raw(" data-server=yes");
    }
    if !is_game_page {
        tag.put(" data-outside='$$'", &[root, OUTSIDE_LIST]);
    }
    let html = document(&data, &head.0, &format!("{}>{script}</script>", tag.0))?;
    Ok((html, shell.size() + if is_game_page { stages[0].size } else { 0 }))
}

pub fn loader() -> Result<String> {
    crate::glue::minify(concat!(include_str!("../scripts/loader.js"), include_str!("../scripts/outlet.js")))
}

/// As the loader reads them.
pub fn shell_files(root: &str, shell: &ShellFiles) -> String {
    format!("{root}{} {root}{}", shell.glue.path, shell.wasm.path)
}

/// `head` and `loader` are markup.
pub fn document(data: &SiteData, head: &str, loader: &str) -> Result<String> {
    let view = first_screen::view(data, Lang::Vi, Theme::Light);
    let (picture, about) = view.game.map_or((words::PICTURE, words::ABOUT), |game| (game.picture, game.blurb));
    let mut html = Html::default();
    html.put("<!doctype html><html lang='$' data-waking><meta charset=utf-8>", &[view.lang.tag()]);
    html.0 += head;
    html.put(
        "<meta name=viewport content='width=device-width,initial-scale=1,viewport-fit=cover'>\
         <meta name=color-scheme content='light dark'><meta name=theme-color content='$'>\
         <title>$</title><meta name=description content='$'><link rel=icon href='data:image/svg+xml,$'>",
        &[&hex(view.palette.color(Token::CoverTop)), &view.title(), about.get(view.lang), &emoji_svg(picture)],
    );
    // The stage is asked for together with the shell, instead of each file naming the next.
    if data.is_game_page {
        html.put("<link rel=preload as=fetch crossorigin href='$$'>", &[data.root, data.stages[0]]);
    }
    let more = match view.game {
        None => looks(&[Reach::Catalog])?,
        // Its title has a level picker and credits before its shell arrives.
        Some(game) if game.abilities.refereed => looks(&[Reach::Catalog, Reach::Online])?,
        Some(_) => String::new(),
    };
    html.0 += &format!("<body{}>", other_screens(data));
    html.0 += &format!("<div hidden>{}<div id=more>{more}</div></div>", looks(&[Reach::Game])?);
    html.0 += &[loader, &first_screen::markup(&view)].concat();
    html.put("<script id=site type=text/plain>$</script>", &[&data.encode()?]);
    Ok(html.0)
}

/// What the loader may show instead of the page's own screen. As attributes, they cost the parser next to nothing.
fn other_screens(data: &SiteData) -> String {
    let mut screens = Vec::new();
    for (theme, name) in [(Theme::Light, "light"), (Theme::Dark, "dark")] {
        for lang in Lang::ALL.into_iter().filter(|&lang| (lang, theme) != (Lang::Vi, Theme::Light)) {
            screens.push(([lang.tag(), name].concat(), first_screen::markup(&first_screen::view(data, lang, theme))));
        }
        screens.extend(first_screen::how_to(data, theme).map(|(markup, id)| (format!("vi{name}{id}"), markup)));
    }
    let quoted = |markup: &str| markup.replace('&', "&amp;").replace('"', "&quot;");
    screens.iter().map(|(name, markup)| format!(" data-{name}=\"{}\"", quoted(markup))).collect()
}

pub fn emoji_svg(emoji: &str) -> String {
    let mut svg = Html::default();
    svg.put(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><text y='7.4' font-size='7.4'>$</text></svg>",
        &[emoji],
    );
    svg.0
}

/// `'self'` covers the page's own WebSocket too. Outside games and their icons may be on any origin.
fn policy(script: &str, is_game_page: bool) -> String {
    let hash = Base64::encode_string(&Sha256::digest(script));
    let outside = if is_game_page { "" } else { " http: https:;frame-src http: https:" };
    format!(
        "<meta http-equiv=Content-Security-Policy content=\"default-src 'self';\
         script-src 'self' 'wasm-unsafe-eval' 'sha256-{hash}';style-src 'unsafe-inline';img-src 'self' data:{outside};\
         base-uri 'none';form-action 'none'\">"
    )
}
