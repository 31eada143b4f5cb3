//! Redraws the statecharts in docs/flow.md.

fn main() -> std::io::Result<()> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/flow.md");
    std::fs::write(path, model_tests::chart::refreshed(&std::fs::read_to_string(path)?))
}
