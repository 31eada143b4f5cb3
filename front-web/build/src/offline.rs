//! What makes the site installable and keeps it for offline: the web app manifest and the service worker.

use front_web::markup::hex;
use front_web::site::game_path;
use serde_json::json;
use shell_core::language::Lang;
use shell_core::manifest::Manifest;
use shell_core::theme::{Hues, Palette, Theme, Token};
use shell_core::words;

pub const MANIFEST: &str = "manifest.webmanifest";
pub const ICON_SIDES: [u16; 2] = [192, 512];

/// Its addresses are relative to the manifest, so they hold under any path. `icons` are in [`ICON_SIDES`].
pub fn manifest(games: &[Manifest], icons: &[&str]) -> String {
    let (lang, palette) = (Lang::default(), Palette { theme: Theme::Light, hues: Hues::HUB });
    let icon = |(path, side), purpose| json!({ "src": path, "sizes": format!("{side}x{side}"), "type": "image/png", "purpose": purpose });
    let icons = icons.iter().zip(ICON_SIDES).flat_map(|it| ["any", "maskable"].map(|purpose| icon(it, purpose)));
    let shortcuts = games.iter().map(|game| json!({ "name": game.name.get(lang), "url": game_path(game) }));
    let manifest = json!({
        "name": words::PRODUCT,
        "description": words::ABOUT.get(lang),
        "lang": lang.tag(),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": hex(palette.color(Token::Page)),
        "theme_color": hex(palette.color(Token::CoverTop)),
        "categories": ["games"],
        "icons": icons.collect::<Vec<_>>(),
        "shortcuts": shortcuts.collect::<Vec<_>>(),
    });
    manifest.to_string()
}

pub fn worker(build: &str, pages: &[String], files: &[&str]) -> String {
    let [build, pages, files] = [json!(build), json!(pages), json!(files)];
    format!(
        "const BUILD = {build};\nconst PAGES = {pages};\nconst FILES = {files};\n{}",
        include_str!("../scripts/worker.js")
    )
}
