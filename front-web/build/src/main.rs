fn main() -> std::process::ExitCode {
    web_build::main(games_core::catalog())
}
