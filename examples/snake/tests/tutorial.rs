//! The tutorial's code is this package's code, so it is compiled and checked with it.

const TUTORIAL: &str = include_str!("../../../docs/new-game.md");

/// The Rust blocks that are marked with a file's name, in order.
fn blocks_of(file: &str) -> String {
    let fence = format!("rust {file}\n");
    TUTORIAL.split("```").filter_map(|block| block.strip_prefix(&fence)).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_tutorials_blocks_add_up_to_these_files() {
    let files = [
        ("src/rules.rs", include_str!("../src/rules.rs")),
        ("src/board.rs", include_str!("../src/board.rs")),
        ("src/lib.rs", include_str!("../src/lib.rs")),
        ("tests/play.rs", include_str!("play.rs")),
    ];
    for (file, source) in files {
        let blocks = blocks_of(file);
        let difference = blocks.lines().zip(source.lines()).find(|(shown, kept)| shown != kept);
        assert!(blocks == source, "{file} differs: {difference:?}");
    }
    let marked: usize = files.iter().map(|(file, _)| TUTORIAL.matches(&format!("```rust {file}\n")).count()).sum();
    assert_eq!(TUTORIAL.matches("```rust").count(), marked, "a block belongs to no file, so nothing compiles it");
}
