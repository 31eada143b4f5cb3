#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use egui_kittest::Harness;
use front_egui::fonts;
use shell_core::icon::Icon;

/// The harness panics on any character that no font or picture has.
fn draw(text: String) {
    let builder = Harness::builder().with_context_setup(fonts::install);
    let _harness = builder.build_ui(move |ui| {
        for font in [fonts::regular(17.0), fonts::bold(17.0)] {
            ui.label(eframe::egui::RichText::new(&text).font(font));
        }
    });
}

/// Every word of the product is a literal in these sources, so this misses none, however rarely it is shown.
fn characters_below(folder: &Path, found: &mut BTreeSet<char>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("tests") && !path.ends_with("benches") {
            characters_below(&path, found);
        } else if path.extension().is_some_and(|it| it == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
            found.extend(code.flat_map(str::chars).filter(|it| !it.is_control()));
        }
    }
}

#[test]
fn every_character_of_every_string_has_a_glyph() {
    let mut found = BTreeSet::new();
    for folder in ["../shell-core/src", "../games-core", "src"] {
        characters_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut found);
    }
    assert!(found.contains(&'ế') && found.contains(&'🧱'));
    draw(found.into_iter().flat_map(|it| [it, ' ']).collect());
}

#[test]
fn every_vietnamese_letter_and_every_icon_has_a_glyph() {
    let older = "àáâãèéêìíòóôõùúýăđĩũơư";
    draw(('\u{1ea0}'..='\u{1ef9}').chain(older.chars()).chain(older.to_uppercase().chars()).collect());
    draw(Icon::ALL.iter().map(|&icon| fonts::icon_text(icon)).collect());
}

#[test]
#[should_panic(expected = "glyph")]
fn a_missing_glyph_is_noticed() {
    draw("漢".into());
}
