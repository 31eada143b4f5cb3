//! Writes the site's files.

use std::path::Path;

use anyhow::Result;
use front_web::site::game_path;
use shell_core::catalog::Catalog;

use crate::folder::{Folder, write_file};
use crate::modules::{Modules, Shells};
use crate::page::{Assets, OUTSIDE_LIST, Opens, page};
use crate::{app_icon, looks, offline};

/// Gives the path of each page with the compressed bytes of all that it loads.
pub fn write(dist: &Path, catalog: Catalog, modules: &Modules) -> Result<Vec<(String, usize)>> {
    let mut folder = Folder::new(dist, true);
    // Only what an earlier build wrote: a host's own files, such as CNAME, may be here too.
    ["assets", "play", "r"].iter().try_for_each(|stale| folder.clear(stale))?;
    if !dist.join(OUTSIDE_LIST).exists() {
        write_file(&dist.join(OUTSIDE_LIST), b"[]\n")?;
    }
    let shells = Shells {
        game: folder.shell("shell-game", &modules.shells.game, "")?,
        catalog: folder.shell("shell-catalog", &modules.shells.catalog, "")?,
        online: folder.shell("shell-online", &modules.shells.online, &looks::online_prelude()?)?,
    };
    let stages = catalog.manifests.iter().zip(&modules.stages).map(|(game, wasm)| folder.asset(game.id, "wasm", wasm));
    let stages = stages.collect::<Result<_>>()?;
    let icons = offline::ICON_SIDES.iter().map(|&side| Ok(folder.asset("icon", "png", &app_icon::png(side)?)?.path));
    let icons: Vec<_> = icons.collect::<Result<_>>()?;
    folder.write(offline::MANIFEST, offline::manifest(catalog.manifests, &icons).as_bytes())?;
    let assets = Assets { shells, report: folder.shell("report", &modules.report, "")?, stages, icon: icons[0] };

    let mut write_page = |path: &str, opens, has_server| -> Result<usize> {
        let name = if has_server { "served.html" } else { "index.html" };
        let (html, loads) = page(catalog, opens, has_server, &assets)?;
        Ok(folder.write(&[path, name].concat(), html.as_bytes())? + loads)
    };
    let games = catalog.manifests.iter().enumerate().map(|(index, game)| (game_path(game), Opens::Game(index)));
    let mut sizes = Vec::new();
    for (path, opens) in std::iter::once((String::new(), Opens::Catalog)).chain(games) {
        write_page(&path, opens, false)?;
        let size = write_page(&path, opens, true)?;
        sizes.push((path, size));
    }
    let pages: Vec<_> = sizes.iter().map(|(path, _)| path.clone()).collect();
    sizes.push(("r/<code>".into(), write_page("r/", Opens::Invitation, true)?));
    folder.write("sw.js", offline::worker(&folder.fingerprint(), &pages, &folder.assets).as_bytes())?;
    Ok(sizes)
}
