//! One game as a folder of its own, under Game Contract v1.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use front_web::markup::Html;
use front_web::site::SiteData;
use serde_json::{Value, json};
use shell_core::catalog::{Catalog, GameIndex};
use shell_core::manifest::Manifest;

use crate::folder::Folder;
use crate::modules::Modules;
use crate::{looks, page};

pub fn choose(catalog: Catalog, id: &str) -> Result<GameIndex> {
    let game = catalog.find(id)?;
    ensure!(
        catalog.games[game.0].resource.is_none(),
        "{id} needs a Tò He server to referee it, so it cannot be exported"
    );
    Ok(game)
}

/// Gives the game's folder.
pub fn write(exports: &Path, catalog: Catalog, game: GameIndex, modules: &Modules) -> Result<PathBuf> {
    let manifest = &catalog.manifests[game.0];
    let path = exports.join(manifest.id);
    let mut folder = Folder::new(&path, false);
    folder.clear("assets")?;
    let shell = folder.shell("shell", &modules.shells.online, &looks::online_prelude()?)?;
    let report = folder.shell("report", &modules.report, "")?;
    let stages = vec![folder.asset(manifest.id, "wasm", &modules.stages[game.0])?.path];
    let games = vec![manifest.clone()];
    let data = SiteData { is_game_page: true, has_server: false, is_exported: true, root: "./", games, stages };
    // A hub's policy forbids inline script.
    let mut tag = Html::default();
    let loader = folder.asset("loader", "js", page::loader()?.as_bytes())?;
    tag.put(
        "<script src='$' data-alone=yes data-shell='$' data-report='$'></script>",
        &[loader.path, &page::shell_files("./", &shell), &page::shell_files("./", &report)],
    );
    folder.write("index.html", page::document(&data, "", &tag.0)?.as_bytes())?;
    folder.write("icon.svg", page::emoji_svg(manifest.picture).as_bytes())?;
    folder.write("game.json", format!("{:#}\n", game_json(manifest)).as_bytes())?;
    Ok(path)
}

fn game_json(game: &Manifest) -> Value {
    let scores = game.abilities.scores.then_some("scores");
    json!({
        "id": game.id,
        "name": game.name.vi,
        "names": { "vi": game.name.vi, "en": game.name.en },
        "description": game.blurb.vi,
        "descriptions": { "vi": game.blurb.vi, "en": game.blurb.en },
        "version": env!("CARGO_PKG_VERSION"),
        "protocol": 1,
        "icon": "icon.svg",
        "orientation": "any",
        "capabilities": (["save", "shell"].into_iter().chain(scores).collect::<Vec<_>>()),
        "themes": ["light", "dark"],
    })
}
