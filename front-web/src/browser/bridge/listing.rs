//! Reads `outside-games.json`: `[{"url": the game's folder, "game": its game.json}]`.

use js_sys::{Array, JSON};
use shell_core::language::{Lang, Text};
use shell_core::manifest::Manifest;
use shell_core::theme::Hues;
use web_sys::Url;

use super::wire::{Loose, warn};

const DEFAULT_SAVE_KB: f64 = 64.0;

pub struct Listed {
    pub id: &'static str,
    pub entry: String,
    pub origin: String,
    pub save_bytes: usize,
    capabilities: Array,
}

impl Listed {
    pub fn has(&self, capability: &str) -> bool {
        self.capabilities.includes(&capability.into(), 0)
    }
}

/// Adds each game that can be run to `games`. The console says what is wrong with any other.
pub fn read(text: &str, own_origin: &str, games: &mut Vec<Manifest>) -> Vec<Listed> {
    let entries = match JSON::parse(text) {
        Ok(entries) if Array::is_array(&entries) => Array::from(&entries),
        Ok(_) => return refuse(&["it is not a list"]),
        Err(error) => return refuse(&[&Loose(error).text("message").unwrap_or_default()]),
    };
    let mut listed = Vec::new();
    for entry in entries.iter().map(Loose) {
        match read_entry(&entry, own_origin, games) {
            Ok((manifest, game)) => {
                games.push(manifest);
                listed.push(game);
            }
            Err(why) => drop(refuse(&[&entry.text("url").unwrap_or_default(), " is left out: ", why])),
        }
    }
    listed
}

fn refuse(why: &[&str]) -> Vec<Listed> {
    warn(&["outside-games.json: ", &why.concat()]);
    Vec::new()
}

fn read_entry(entry: &Loose, own_origin: &str, known: &[Manifest]) -> Result<(Manifest, Listed), &'static str> {
    let folder = entry.text("url").and_then(|url| Url::new(&[url.trim().trim_end_matches('/'), "/"].concat()).ok());
    let folder =
        folder.filter(|url| matches!(&*url.protocol(), "http:" | "https:")).ok_or("url is no http(s) address")?;
    let game = entry.get("game");
    let file = |name: &str| Url::new_with_base(name, &folder.href()).ok().filter(|it| it.origin() == folder.origin());
    let is_plain = |id: &String| id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    let id = game.text_of_length("id", 3..=40).filter(is_plain).ok_or("game.id is not 3 to 40 of a-z, 0-9 and -")?;
    let name = game.text_of_length("name", 1..=40).ok_or("game.name is not 1 to 40 characters")?;
    if game.number("protocol") != Some(1.0) {
        return Err("game.protocol is not 1");
    } else if known.iter().any(|other| other.id == id) {
        return Err("another game has its id");
    } else if folder.origin() == own_origin {
        // There a sandbox that allows scripts and an origin holds nothing in.
        return Err("it must be on another origin than the site");
    }
    let entry = file(game.text("entry").as_deref().unwrap_or("index.html")).ok_or("game.entry is not in its folder")?;
    let in_both = |translations: &str, plain: &str| {
        let [vi, en] = Lang::ALL.map(|lang| &*game.get(translations).text(lang.tag()).unwrap_or(plain.into()).leak());
        Text { vi, en }
    };
    let manifest = Manifest {
        id: id.leak(),
        name: in_both("names", &name),
        blurb: in_both("descriptions", &game.text("description").unwrap_or_default()),
        picture: game.text("icon").and_then(|icon| file(&icon)).map_or("🎮", |icon| icon.href().leak()),
        decor: Vec::new(),
        hues: Hues::HUB,
        how_to: Vec::new(),
        keys: Vec::new(),
        settings: Vec::new(),
        abilities: Default::default(),
        credits: Vec::new(),
        save_version: 0,
    };
    let listed = Listed {
        id: manifest.id,
        entry: entry.href(),
        origin: folder.origin(),
        save_bytes: game.number("saveBudgetKb").unwrap_or(DEFAULT_SAVE_KB).clamp(1.0, 1024.0) as usize * 1024,
        capabilities: Some(game.get("capabilities").0)
            .filter(Array::is_array)
            .map_or_else(Array::new, |it| Array::from(&it)),
    };
    Ok((manifest, listed))
}
