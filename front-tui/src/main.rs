use std::process::ExitCode;

fn main() -> ExitCode {
    front_tui::main(games_core::catalog(), std::env::args_os())
}
