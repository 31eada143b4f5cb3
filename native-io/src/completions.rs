//! Tab completion for a frontend's command line.

use std::io::Write;
use std::process::ExitCode;

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command};
pub use clap_complete::Shell;
use shell_core::catalog::Catalog;

/// Writes the shell's script to standard output. Arguments named `id` or `game` complete to the catalog's games.
pub fn print_completions(shell: Shell, command: Command, catalog: Catalog) -> ExitCode {
    let games = PossibleValuesParser::new(catalog.manifests.iter().map(|game| game.id));
    let with_games =
        |arg: Arg| if ["id", "game"].contains(&arg.get_id().as_str()) { arg.value_parser(games.clone()) } else { arg };
    let mut command = command.mut_subcommands(|subcommand| subcommand.mut_args(with_games));
    let (name, mut script) = (command.get_name().to_owned(), Vec::new());
    // Straight to standard output, it would panic on a closed pipe.
    clap_complete::generate(shell, &mut command, name, &mut script);
    std::io::stdout().write_all(&script).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
