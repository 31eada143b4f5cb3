//! What is drawn.

use std::collections::HashSet;

use crossterm::event::KeyCode;
use front_tui::{Depth, MIN_SIZE};
use shell_core::app::{Input, Options};
use shell_core::catalog::Catalog;
use shell_core::flow::Action;
use shell_core::language::Lang;
use shell_core::manifest::{Manifest, Mark};
use shell_core::store::MemoryStorage;
use shell_core::theme::Theme;
use shell_core::view::{Block, Role};
use shell_core::words;

use crate::bench::Bench;
use crate::faulty;

/// Visits every screen that the two games can reach, by mouse wherever there is a control.
fn tour(lang: Lang, theme: Theme, depth: Depth, size: (u16, u16), mut look: impl FnMut(&mut Bench)) {
    let start = |catalog| {
        let options = Options { lang: Some(lang), signed_in: true, ..Options::default() };
        let mut bench = Bench::with(catalog, options, MemoryStorage::default(), depth);
        bench.tui.host().input(Input::SystemTheme(theme));
        bench.resize(size.0, size.1);
        bench
    };
    let mut walk = |mut bench: Bench, route: &str| {
        for step in route.split_whitespace() {
            match step {
                "esc" => bench.key(KeyCode::Esc),
                "drop" => bench.key(KeyCode::Down),
                "end" => bench.wait(30_000),
                id => bench.press(id),
            }
            bench.wait(500);
            look(&mut bench);
        }
    };
    walk(
        start(games_core::catalog()),
        "profile back credits back board:hello back esc cancel
         game:hello how-to back play play menu how-to back resume end main-menu exit
         game:merge-block settings back play play drop drop menu row:palette back how-to back new-game cancel
         main-menu new-game cancel",
    );
    walk(start(faulty::catalog()), "game:hello play play drop");
}

#[test]
fn every_screen_shows_all_its_words_at_80_by_24() {
    let mut seen = HashSet::new();
    for lang in Lang::ALL {
        tour(lang, Theme::Dark, Depth::TrueColor, (80, 24), |bench| {
            let (mut view, text) = (bench.view(), bench.text());
            seen.insert(view.screen.name());
            assert!(!text.contains(['\u{fe0f}', '\u{200d}', '☰', '…', '┃']), "cut, scrolled or disputed:\n{text}");
            // The count is in large digits, a card may hide the board's words, and a card's leaderboard is a star.
            view.countdown = None;
            view.play.iter_mut().for_each(|play| play.scene.nodes.clear());
            let stars = [words::LEADERBOARD.get(lang), ": "].concat();
            // A narrow card shows only the first tiles of each preview.
            let may_be_cut = |phrase: &str| view.screen.name() == "panel-card" && phrase.starts_with(char::is_numeric);
            for phrase in view.texts().iter().filter(|phrase| !phrase.starts_with(&stars) && !may_be_cut(phrase)) {
                assert!(phrase.split(' ').all(|word| text.contains(word)), "{phrase:?} is missing:\n{text}");
            }
            assert_eq!(
                text.matches('»').count() + usize::from(view.screen.name() == "profile"),
                view.focus.iter().count(),
                "{text}"
            );
            view.controls().iter().for_each(|control| _ = bench.locate(&control.id));
        });
    }
    let all = "catalog profile credits confirm-quit leaderboard title settings how-to first-how-to confirm failed \
               playing panel panel-card countdown end-card";
    assert_eq!(seen, all.split_whitespace().collect());
}

#[test]
fn a_cards_border_is_in_one_column_on_every_row() {
    tour(Lang::Vi, Theme::Light, Depth::TrueColor, (120, 40), |bench| {
        if bench.text().contains('╮') {
            let (top, bottom) = (bench.find("╮"), bench.find("╯"));
            let buffer = bench.terminal.backend().buffer();
            assert!((top.y + 1..bottom.y).all(|y| buffer[(top.x, y)].symbol() == "│"), "{}", bench.text());
        }
    });
}

#[test]
fn no_size_panics_and_the_focus_is_always_in_view() {
    tour(Lang::En, Theme::Dark, Depth::TrueColor, (80, 24), |bench| {
        // A copy of the screen cannot be made, so only sizes that do not pause the game are tried here.
        for (width, height) in [(MIN_SIZE.width, MIN_SIZE.height), (61, 25), (200, 30), (49, 70), (80, 24)] {
            bench.resize(width, height);
            if let Some(focus) = bench.view().focus {
                assert!(bench.tui.locate(&focus).is_some(), "{}", bench.text());
            }
        }
    });
    let mut bench = Bench::playing("merge-block");
    for (width, height) in [(0, 0), (1, 1), (0, 24), (80, 0), (2, 50), (300, 2)] {
        bench.resize(width, height);
    }
}

#[test]
fn in_256_colours_the_focus_and_each_presets_tiles_stay_distinct() {
    for theme in [Theme::Light, Theme::Dark] {
        tour(Lang::Vi, theme, Depth::Indexed, (80, 24), |bench| {
            let view = bench.view();
            let buttons =
                view.blocks().iter().filter(|block| !matches!(block, Block::Games(_))).flat_map(Block::controls);
            let mut fills = [HashSet::new(), HashSet::new()];
            for control in buttons {
                let at = bench.locate(&control.id);
                if let Role::Choice { preview, .. } = &control.role {
                    let fill = |mark: &Mark| {
                        if let Mark::Tile(face) = mark { Some(Depth::Indexed.color(face.fill)) } else { None }
                    };
                    let tiles: Vec<_> = preview.marks.iter().filter_map(fill).collect();
                    assert_eq!(tiles.iter().collect::<HashSet<_>>().len(), tiles.len(), "{}", control.id);
                } else {
                    fills[usize::from(view.has_focus(control))].insert(bench.terminal.backend().buffer()[at].bg);
                }
            }
            assert!(fills[0].is_disjoint(&fills[1]), "{}", bench.text());
        });
    }
}

#[test]
fn the_board_is_repainted_beside_the_card() {
    let mut bench = Bench::playing("merge-block");
    bench.key(KeyCode::Down);
    bench.wait(1000);
    bench.press("menu row:palette");
    let board = |bench: &Bench| {
        let (buffer, card) = (bench.terminal.backend().buffer(), bench.find("╭"));
        buffer.area.positions().filter(|at| at.x < card.x && at.y > 1).map(|at| buffer[at].clone()).collect::<Vec<_>>()
    };
    let before = board(&bench);
    assert_eq!(before.iter().filter(|cell| cell.symbol() == "2").count(), 3, "two blocks and a column's key");
    bench.press("choice:palette:neon");
    assert_ne!(board(&bench), before);
}

#[test]
fn a_long_notice_is_whole_and_covers_nothing() {
    let storage = MemoryStorage([("game.merge-block".into(), r#"{"version":99}"#.into())].into());
    let mut bench = Bench::with(games_core::catalog(), Options::default(), storage, Depth::TrueColor);
    for step in ["game:merge-block", "play", "play", "menu"] {
        bench.press(step);
        let (view, text) = (bench.view(), bench.text());
        let labels = view.controls().into_iter().map(|control| control.label.as_str());
        assert!(words::NEWER.vi.split(' ').chain(labels).all(|word| text.contains(word)), "{text}");
    }
}

#[test]
fn the_count_draws_a_different_large_digit_each_time() {
    let mut bench = Bench::playing("hello");
    bench.press("menu resume");
    let mut frames = HashSet::new();
    while bench.screen() == "countdown" {
        frames.insert(bench.terminal.backend().buffer().clone());
        bench.wait(650);
    }
    assert_eq!(frames.len(), 3);
}

#[test]
fn a_long_catalog_scrolls_to_every_control_and_follows_the_language_and_the_width() {
    let mut catalog = Catalog::new(&games_core::GAMES.repeat(6));
    let renamed = |(number, game): (usize, &Manifest)| Manifest { id: format!("game-{number}").leak(), ..game.clone() };
    catalog.manifests = Vec::from_iter(catalog.manifests.iter().enumerate().map(renamed)).leak();
    let options = Options { signed_in: true, ..Options::default() };
    let mut bench = Bench::with(catalog, options, MemoryStorage::default(), Depth::TrueColor);
    assert!(bench.view().control("board:game-26").is_some());
    for _ in 0..bench.view().controls().len() {
        // Backwards, a card's trophy has the focus before its card has been in view.
        bench.key(KeyCode::BackTab);
        let focus = bench.view().focus.unwrap();
        assert!(bench.tui.locate(&focus).is_some(), "{focus:?}:\n{}", bench.text());
    }
    let words = |bench: &Bench| bench.text().split_whitespace().map(String::from).collect::<Vec<_>>();
    bench.tui.host().input(Input::Press(Action::Language));
    for (width, height) in [(48, 400), (80, 400), (76, 400)] {
        bench.resize(width, height);
        let shown = words(&bench);
        let blurbs = catalog.manifests.iter().flat_map(|game| game.blurb.en.split(' '));
        assert_eq!(blurbs.filter(|word| !shown.iter().any(|it| it == word)).collect::<Vec<_>>(), [""; 0]);
    }
}
