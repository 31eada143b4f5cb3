use std::process::ExitCode;
use std::sync::Arc;

use clap::{CommandFactory, Parser};
use eframe::egui::{IconData, ViewportBuilder};
use native_io::{Host, PlayCommand, PlayOptions};
use shell_core::app::Input;
use shell_core::catalog::Catalog;
use shell_core::words;

use crate::{Desktop, file_dialog, fonts};

/// Tò He in a window. Esc and the mouse's back button go back.
#[derive(Parser)]
#[command(name = "tohe-desktop", version)]
struct Args {
    #[command(subcommand)]
    command: Option<PlayCommand>,
    #[command(flatten)]
    options: PlayOptions,
    /// Turn animation off
    #[arg(long, global = true)]
    reduced_motion: bool,
    /// Print the script that completes commands and game ids in this shell
    #[arg(long, value_name = "SHELL", exclusive = true)]
    completions: Option<native_io::Shell>,
}

/// The whole program, for any catalog.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     front_egui::main(games_core::catalog())
/// }
/// ```
pub fn main(catalog: Catalog) -> ExitCode {
    let args = Args::parse();
    if let Some(shell) = args.completions {
        return native_io::print_completions(shell, Args::command(), catalog);
    }
    let mut host = match launch(&args, catalog) {
        Ok(host) => host,
        Err(error) => {
            eprintln!("tohe-desktop: {error}");
            return ExitCode::from(2);
        }
    };
    host.input(Input::ReducedMotion(args.reduced_motion));
    let mut viewport = ViewportBuilder::default().with_app_id("tohe").with_inner_size([1000.0, 760.0]);
    viewport = viewport.with_min_inner_size([320.0, 320.0]);
    viewport.icon = window_icon().map(Arc::new);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let open: eframe::AppCreator = Box::new(|window| {
        let context = window.egui_ctx.clone();
        let host = host.with_file_dialog(file_dialog::over(window), move || context.request_repaint());
        Ok(Box::new(Desktop::new(host, &window.egui_ctx)))
    });
    match eframe::run_native(words::PRODUCT, options, open) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("tohe-desktop: cannot open a window: {error}\nWith no display, `tohe` plays in the terminal.");
            ExitCode::FAILURE
        }
    }
}

fn launch(args: &Args, catalog: Catalog) -> Result<Host, Box<dyn std::error::Error>> {
    let Args { options, command, .. } = args;
    let catalog = options.words.supply(catalog, &options.shelf(), |report| eprintln!("tohe-desktop: {report}"))?;
    Ok(options.launch(catalog, command.as_ref())?)
}

fn window_icon() -> Option<IconData> {
    let image = fonts::rasterize(fonts::emoji_svg(words::PICTURE)?, 128.0)?;
    let rgba = image.pixels().iter().flat_map(|pixel| pixel.to_srgba_unmultiplied()).collect();
    Some(IconData { rgba, width: 128, height: 128 })
}
