use anstyle::RgbColor;
use shell_core::theme::{Hues, Palette, Theme, Token};
use tohe_kit::tiles::{PRESETS, Preset, label, setting};
use tohe_kit::{Color, Picks, rgb};

/// As a terminal with 256 colours shows it.
fn rounded(Color([red, green, blue]): Color) -> Color {
    let index = anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue));
    let RgbColor(red, green, blue) = anstyle_lossy::xterm_to_rgb(index, Default::default());
    Color([red, green, blue])
}

/// The "redmean" distance: 0 for equal colours, 765 from black to white.
fn distance(one: Color, two: Color) -> f32 {
    let [red, green, blue] = [0, 1, 2].map(|channel| (f32::from(one.0[channel]) - f32::from(two.0[channel])).powi(2));
    let redness = (f32::from(one.0[0]) + f32::from(two.0[0])) / 512.0;
    ((2.0 + redness) * red + 4.0 * green + (3.0 - redness) * blue).sqrt()
}

/// What `fault` says about each block from 2 to 64K, in true colour and in 256.
fn faults(fault: impl Fn(&Preset, u8, fn(Color) -> Color) -> Option<String>) -> Vec<String> {
    let mut faults = Vec::new();
    for (depth, shown) in [("true", (|color| color) as fn(Color) -> Color), ("256", rounded)] {
        for (preset, power) in PRESETS.iter().flat_map(|preset| (1..=16).map(move |power| (preset, power))) {
            faults.extend(
                fault(preset, power, shown).map(|it| format!("{} {} ({depth}): {it}", preset.id, label(power))),
            );
        }
    }
    faults
}

#[test]
fn labels_are_digits_up_to_2048_then_short() {
    assert_eq!(
        [1, 10, 11, 12, 13, 19, 20, 39, 60].map(label),
        ["2", "1024", "2048", "4K", "8K", "512K", "1M", "512B", "1E"]
    );
}

#[test]
fn every_label_meets_wcag_aa() {
    let faults = faults(|preset, power, shown| {
        let face = preset.face(power);
        let contrast = shown(face.ink).contrast(shown(face.fill));
        (contrast < 4.5).then(|| contrast.to_string())
    });
    assert_eq!(faults, [""; 0]);
}

#[test]
fn no_two_blocks_look_alike_and_close_values_least_of_all() {
    let faults = faults(|preset, power, shown| {
        (1..power).find_map(|other| {
            let apart = distance(shown(preset.face(power).fill), shown(preset.face(other).fill));
            (apart < if power - other == 1 { 100.0 } else { 50.0 }).then(|| format!("{apart} from {}", label(other)))
        })
    });
    assert_eq!(faults, [""; 0]);
}

#[test]
fn no_block_looks_like_an_empty_slot() {
    let faults = faults(|preset, power, shown| {
        [Theme::Light, Theme::Dark].into_iter().find_map(|theme| {
            let slot = Palette { theme, hues: Hues::HUB }.color(Token::Slot);
            let apart = distance(shown(preset.face(power).fill), shown(slot));
            (apart < 50.0).then(|| format!("{apart} in {theme:?}"))
        })
    });
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_colour_blind_preset_tells_close_values_apart_by_lightness_alone() {
    let preset = Preset::chosen(&Picks(vec![("palette".into(), "distinct".into())]));
    for power in 1..16 {
        assert!(preset.face(power).fill.contrast(preset.face(power + 1).fill) >= 2.5, "{}", label(power));
    }
}

#[test]
fn from_64k_blocks_are_dark_with_gold_digits() {
    for face in PRESETS.iter().flat_map(|preset| [16, 17, 40].map(|power| preset.face(power))) {
        assert!(face.ink == rgb(0xffd23f) && face.fill.contrast(Color::BLACK) < 2.5);
    }
}

#[test]
fn the_setting_offers_every_preset_and_an_unknown_pick_is_the_default() {
    let setting = setting();
    let ids: Vec<_> = setting.choices.iter().map(|choice| choice.id).collect();
    assert_eq!((setting.id, setting.default), ("palette", "sunset"));
    assert_eq!(ids, ["sunset", "contrast", "pastel", "neon", "distinct"]);
    assert_eq!(Preset::chosen(&Picks(vec![("palette".into(), "gone".into())])).id, "sunset");
}
