fn main() -> std::process::ExitCode {
    front_egui::main(games_core::catalog())
}
