//! What holds for every game in the catalog.

use games_core::{GAMES, catalog};
use shell_core::theme::{Palette, Theme};
use tohe_kit::testing::{Bench, Signal, start};

#[test]
fn every_game_is_readable_in_both_themes() {
    for manifest in catalog().manifests {
        for theme in [Theme::Light, Theme::Dark] {
            assert_eq!(Palette { theme, hues: manifest.hues }.unreadable_pairs(), [], "{} {theme:?}", manifest.id);
        }
    }
}

#[test]
fn every_game_with_a_best_ends_if_its_targets_are_pressed_in_turn() {
    for game in GAMES.iter().filter(|game| (game.manifest)().abilities.scores) {
        let mut bench = Bench::new((game.stage)(), start(1));
        for turn in 0..20_000 {
            let scene = bench.frame().scene;
            if let Some(resource) = scene.field().and(game.resource) {
                bench.type_in(&(resource.sample)(&scene, turn as u32)).wait(500);
                continue;
            }
            let targets: Vec<_> = scene.targets().collect();
            let Some(index) = usize::checked_rem(turn, targets.len()) else { break };
            bench.press(&targets[index].0.id).wait(500);
        }
        assert!(bench.signals.contains(&Signal::Over) && bench.score() > 0, "{}", game.crate_name);
        assert!(bench.frame().card.is_some());
    }
}
