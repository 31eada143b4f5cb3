//! Plays the tutorial's game in the terminal: `cargo run --package snake-game --example snake`.

fn main() -> std::process::ExitCode {
    front_tui::main(tohe_kit::catalog!(snake_game), std::env::args_os())
}
