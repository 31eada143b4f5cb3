//! The command line.

use std::ffi::OsString;
use std::fmt::{Display, Write as _};
use std::io::Write;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use native_io::{Host, PlayCommand, PlayOptions, TransferCommand, WordsCommand};
use shell_core::catalog::Catalog;

use crate::paint::text;
use crate::{Depth, Tui, dev, new, panics, script, terminal};

const KEYS: &str = "\
Keys: arrows or Tab move, Enter presses, Esc goes back, Ctrl-C saves and quits. The mouse works too.
Without --seed every game is different. Without --data, saves go in the platform's data folder.
Large letters: font8x8 (public domain).";

/// Tò He: small games for the terminal. With no command, it opens the catalog.
#[derive(Parser)]
#[command(name = "tohe", version)]
struct Cli {
    #[command(flatten)]
    options: PlayOptions,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Play(PlayCommand),
    #[command(flatten)]
    Transfer(TransferCommand),
    Run(script::Args),
    Dev(dev::Args),
    #[command(subcommand)]
    Words(WordsCommand),
    New(new::ProjectArgs),
    NewGame(new::GameArgs),
    /// Print the script that completes commands and game ids in a shell
    Completions {
        /// The shell that will read it
        shell: native_io::Shell,
    },
}

/// Does what a command line asks, with these games. The first argument is the program's name.
pub fn main(catalog: Catalog, args: impl IntoIterator<Item = OsString>) -> ExitCode {
    let words: Vec<_> = args.into_iter().collect();
    let Cli { options, command } = parse(&catalog, &words);
    let supplied = match command {
        Some(Command::Words(_) | Command::Transfer(_)) => Ok(catalog),
        _ => options.words.supply(catalog, &options.shelf(), |report| say(report)),
    };
    let catalog = match supplied {
        Ok(catalog) => catalog,
        Err(error) => return fail(2, error).into(),
    };
    let command = match command {
        None => None,
        Some(Command::Words(command)) => {
            let print = |line: &dyn Display| _ = writeln!(std::io::stdout(), "{line}");
            let done = command.run(catalog, &options.words, &options.shelf(), print);
            return done.map_or_else(|error| fail(1, error), |()| 0).into();
        }
        Some(Command::Play(command)) => Some(command),
        Some(Command::Run(_) | Command::Dev(_)) if options.server.is_some() => {
            return fail(2, "this command takes no --server: its runs must repeat, so it reaches no network").into();
        }
        Some(Command::Transfer(command)) => {
            let done = |said| writeln!(std::io::stdout(), "{said}").map_or(1, |()| 0);
            return command.run(catalog, &options).map_or_else(|why| fail(1, why), done).into();
        }
        Some(Command::Dev(args)) => {
            return dev::run(catalog, &args, &options, &words[1..])
                .unwrap_or_else(|error| fail(dev::REFUSED, error))
                .into();
        }
        Some(Command::New(args)) => return tell(new::project(&args)),
        Some(Command::NewGame(args)) => return tell(new::game(&args)),
        Some(Command::Completions { shell }) => return native_io::print_completions(shell, Cli::command(), catalog),
        Some(Command::Run(_)) if options.record.is_some() => {
            return fail(2, "`tohe run` takes no --record: its script is already the recording").into();
        }
        Some(Command::Run(args)) => {
            let run = || script::run(catalog, &args, &options).map_or_else(|error| fail(error.status(), error), |()| 0);
            return panics::reported_last(run);
        }
    };
    options.launch(catalog, command.as_ref()).map_or_else(|unknown| fail(2, unknown).into(), play)
}

/// Takes over the process's terminal until the player leaves.
pub fn play(host: Host) -> ExitCode {
    panics::reported_last(|| {
        if let Err(error) = terminal::check() {
            return fail(2, error);
        }
        let mut tui = Tui::new(host, Depth::from_environment(|name| std::env::var(name).ok()));
        let played = terminal::play(&mut tui);
        tui.host().troubles().iter().for_each(|trouble| say(text::printable(trouble)));
        played.unwrap_or_else(|error| fail(1, error))
    })
}

fn parse(catalog: &Catalog, args: &[OsString]) -> Cli {
    let mut games = String::from("Games:\n");
    for game in catalog.manifests {
        let _ = writeln!(games, "  {:<12} {}: {}", game.id, game.name.vi, game.blurb.en);
    }
    let help = [&games, "\n", KEYS].concat();
    let command = Cli::command().after_help(&help).mut_subcommand("play", |play| play.after_help(&help));
    Cli::from_arg_matches(&command.get_matches_from(args)).unwrap_or_else(|error| error.exit())
}

fn tell(outcome: Result<String, new::Error>) -> ExitCode {
    match outcome {
        Ok(message) => _ = writeln!(std::io::stdout(), "{message}"),
        Err(error) => return fail(2, error).into(),
    }
    ExitCode::SUCCESS
}

fn fail(status: u8, error: impl Display) -> u8 {
    say(error);
    status
}

/// Unlike `eprintln!`, this does not panic when the terminal is gone.
fn say(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "tohe: {message}");
}
