//! The contract's rules for `game.json`, and for the files that it names.

use std::ops::RangeInclusive;
use std::path::{Component, Path};

use serde_json::Value;

use crate::files_below;

const MAX_BYTES: u64 = 1 << 20;
const REQUIRED: [&str; 4] = ["id", "name", "version", "protocol"];

type Rule = (&'static str, &'static str, fn(&Value) -> bool);

const RULES: &[Rule] = &[
    ("id", "3 to 40 of a-z, 0-9 and -, from a letter to no dash", is_id),
    ("name", "1 to 40 characters", |it| is_text(it, 1..=40)),
    ("version", "x.y.z, or x.y.z-pre", is_version),
    ("protocol", "1", |it| it == 1),
    ("description", "at most 200 characters", |it| is_text(it, 0..=200)),
    ("names", "at most 10 names by language", |it| is_by_language(it, 1..=40)),
    ("descriptions", "at most 10 descriptions by language", |it| is_by_language(it, 0..=200)),
    ("entry", "a path within the folder", is_inside),
    ("icon", "an SVG or PNG within the folder", |it| {
        is_inside(it) && it.as_str().is_some_and(|it| it.ends_with(".svg") || it.ends_with(".png"))
    }),
    ("$schema", "a string", Value::is_string),
    ("orientation", "portrait, landscape or any", |it| is_one_of(it, "portrait landscape any")),
    ("capabilities", "a list of save, scores, rooms and shell", |it| {
        is_list(it, 0..=4, |it| is_one_of(it, "save scores rooms shell"))
    }),
    ("themes", "a list of light, dark or both", |it| is_list(it, 1..=2, |it| is_one_of(it, "light dark"))),
    ("minAge", "0 to 18", |it| is_whole(it, 0..=18)),
    ("tags", "at most 8 tags of at most 20 characters", |it| is_list(it, 0..=8, |it| is_text(it, 0..=20))),
    ("sizeBudgetKb", "1 to 50000", |it| is_whole(it, 1..=50_000)),
    ("saveBudgetKb", "1 to 1024", |it| is_whole(it, 1..=1024)),
    ("rooms", "an object whose seats have a min and a max from 2 to 8", |it| {
        let [min, max] = ["min", "max"].map(|end| &it["seats"][end]);
        is_whole(min, 2..=8) && is_whole(max, 2..=8) && min.as_u64() <= max.as_u64()
    }),
];

fn is_text(value: &Value, lengths: RangeInclusive<usize>) -> bool {
    value.as_str().is_some_and(|text| lengths.contains(&text.encode_utf16().count()))
}

fn is_whole(value: &Value, range: RangeInclusive<u64>) -> bool {
    value.as_u64().is_some_and(|number| range.contains(&number))
}

fn is_one_of(value: &Value, words: &str) -> bool {
    words.split(' ').any(|word| value == word)
}

fn is_list(value: &Value, lengths: RangeInclusive<usize>, fits: fn(&Value) -> bool) -> bool {
    value.as_array().is_some_and(|all| lengths.contains(&all.len()) && all.iter().all(fits))
}

fn is_by_language(value: &Value, lengths: RangeInclusive<usize>) -> bool {
    value.as_object().is_some_and(|all| all.len() <= 10 && all.values().all(|it| is_text(it, lengths.clone())))
}

fn is_id(value: &Value) -> bool {
    let id = value.as_str().unwrap_or_default();
    let is_plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'));
    is_text(value, 3..=40) && is_plain && id.starts_with(char::is_alphabetic) && !id.ends_with('-')
}

fn is_version(value: &Value) -> bool {
    let version = value.as_str().unwrap_or_default();
    let numbers: Vec<_> = version.split('-').next().unwrap_or_default().split('.').collect();
    numbers.len() == 3 && numbers.iter().all(|it| it.parse::<u64>().is_ok()) && !version.ends_with('-')
}

fn is_inside(value: &Value) -> bool {
    let is_below = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    value.as_str().is_some_and(|path| !path.is_empty() && Path::new(path).components().all(is_below))
}

pub fn has(manifest: &Value, capability: &str) -> bool {
    manifest["capabilities"].as_array().is_some_and(|all| all.iter().any(|it| it == capability))
}

pub fn read(folder: &Path) -> Result<Value, String> {
    let path = folder.join("game.json");
    if path.metadata().is_ok_and(|file| file.len() > MAX_BYTES) {
        return Err("it is larger than 1 MiB".into());
    }
    let bytes = std::fs::read(&path).map_err(|error| format!("cannot read {path:?}: {error}"))?;
    let manifest: Value = serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0).map_err(|it| it.to_string())?;
    let fields = manifest.as_object().ok_or("it is not an object")?;
    let missing = REQUIRED.iter().filter(|key| !fields.contains_key(**key)).map(|key| format!("{key} is missing"));
    let wrong = fields.iter().filter_map(|(key, value)| match RULES.iter().find(|(known, ..)| known == key) {
        None => Some(format!("{key:?} is not a key of game.json")),
        Some((_, wanted, fits)) => (!fits(value)).then(|| format!("{key} must be {wanted}")),
    });
    let mut faults: Vec<_> = missing.chain(wrong).collect();
    if has(&manifest, "rooms") != fields.contains_key("rooms") {
        faults.push("rooms must be there exactly when its capability is".into());
    }
    super::none_of(faults).map(|()| manifest)
}

pub fn check_files(folder: &Path, manifest: &Value) -> Result<(), String> {
    let named = [manifest["entry"].as_str().or(Some("index.html")), manifest["icon"].as_str()];
    let missing = named.into_iter().flatten().filter(|file| !folder.join(file).is_file());
    super::none_of(missing.map(|file| format!("{file:?} is missing")).collect())
}

pub fn check_size(folder: &Path, manifest: &Value) -> Result<(), String> {
    let files = files_below(folder).into_iter().filter(|file| !file.ends_with(".map"));
    let bytes: u64 = files.filter_map(|file| folder.join(file).metadata().ok()).map(|file| file.len()).sum();
    let (kb, budget) = (bytes.div_ceil(1024), manifest["sizeBudgetKb"].as_u64().unwrap_or(3000));
    if kb <= budget { Ok(()) } else { Err(format!("it is {kb} KB, and sizeBudgetKb is {budget}")) }
}
