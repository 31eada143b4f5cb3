//! A new game in a project of its own.

use std::path::{Component, Path, PathBuf};

use url::Url;

use super::{Draft, Error, Name, clone_around};

/// Each frontend's folder, its library, and what its `main` passes after the catalog.
const FRONTENDS: [(&str, &str, &str); 3] =
    [("terminal", "front-tui", ", std::env::args_os()"), ("desktop", "front-egui", ""), ("web", "web-build", "")];

/// What a project takes from Tò He, and where each is in a clone.
const LIBRARIES: [(&str, &str); 5] = [
    ("front-egui", "front-egui"),
    ("front-tui", "front-tui"),
    ("tohe-conformance", "model-tests/conformance"),
    ("tohe-kit", "games-core/kit"),
    ("web-build", "front-web/build"),
];

/// Make a small, complete game in a project of its own
///
/// It takes Tò He from --git or --path. With neither, it takes it by git from the clone that this is run in.
#[derive(clap::Args)]
pub struct ProjectArgs {
    /// The project's folder, which also names the game
    dir: PathBuf,
    /// The game's name, if it is not the folder's
    #[arg(long)]
    name: Option<String>,
    /// Tò He's git repository: a URL, or the folder of a clone
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// Use the files of this clone as they are, with changes that are not committed
    #[arg(long, value_name = "FOLDER", conflicts_with = "git")]
    path: Option<PathBuf>,
}

enum Source {
    Git(Url),
    Path(PathBuf),
}

impl Source {
    fn of(args: &ProjectArgs) -> Result<Self, Error> {
        let clone = |folder: &Path| clone_around(folder).ok_or_else(|| Error::NoClone(folder.into()));
        let by_git = |root: PathBuf| Url::from_file_path(&root).map(Self::Git).map_err(|()| Error::NoClone(root));
        let published = Some(env!("CARGO_PKG_REPOSITORY")).filter(|url| !url.is_empty());
        match (&args.path, args.git.as_deref().or(published)) {
            (Some(folder), _) => clone(folder).map(Self::Path),
            (None, Some(folder)) if Path::new(folder).is_dir() => by_git(clone(Path::new(folder))?),
            (None, Some(url)) => {
                let parsed = Url::parse(url).ok().filter(|url| !url.cannot_be_a_base());
                parsed.map(Self::Git).ok_or_else(|| Error::BadUrl(url.into()))
            }
            (None, None) => by_git(clone_around(Path::new(".")).ok_or(Error::NoSource)?),
        }
    }

    /// A line of a manifest. JSON's string escapes are valid in TOML.
    fn dependency(&self, (library, folder): (&str, &str)) -> String {
        let (key, place) = match self {
            Self::Git(url) => ("git", url.to_string()),
            Self::Path(root) => ("path", root.join(folder).display().to_string()),
        };
        // A frontend's default feature is Tò He's own games.
        let is_frontend = FRONTENDS.iter().any(|(_, name, _)| *name == library);
        let features = if is_frontend { ", default-features = false" } else { "" };
        format!("{library} = {{ {key} = {}{features} }}\n", serde_json::Value::from(place))
    }
}

/// Gives what to tell the author.
pub fn project(args: &ProjectArgs) -> Result<String, Error> {
    // `.` has no name of its own.
    let whole = args.dir.canonicalize().unwrap_or_else(|_| args.dir.clone());
    let last = whole.components().next_back().map_or_default(Component::as_os_str).to_string_lossy();
    let name = Name::new(args.name.as_deref().unwrap_or(&last))?;
    let source = Source::of(args)?;

    let package = format!("{}-game", name.id);
    let mut draft = Draft::new(name, package);
    let libraries = LIBRARIES.map(|library| source.dependency(library)).concat();
    let manifest = draft.fill(include_str!("../../templates/project.toml")).replace("starter-libraries", &libraries);
    draft.files.push(("Cargo.toml".into(), manifest));
    draft.add(".cargo/config.toml", include_str!("../../templates/aliases.toml"));
    draft.add(".gitignore", "/target\n/dist\n/export\n");
    draft.add("rustfmt.toml", "max_width = 120\nuse_small_heuristics = \"Max\"\n");
    draft.add("README.md", include_str!("../../templates/readme.md"));
    for (frontend, library, more) in FRONTENDS {
        let manifest = include_str!("../../templates/frontend.toml");
        let manifest = manifest.replace("starter-frontend", frontend).replace("starter-library", library);
        let call = format!("{}::main(tohe_kit::catalog!(starter_crate){more})", library.replace('-', "_"));
        draft.add(&format!("frontends/{frontend}/Cargo.toml"), &manifest);
        draft.add(
            &format!("frontends/{frontend}/main.rs"),
            &format!("fn main() -> std::process::ExitCode {{\n    {call}\n}}\n"),
        );
    }
    draft.write(&args.dir)?;
    Ok(format!(
        "Made {} in {:?}. The game is src/lib.rs. In that folder:\n\n  \
         cargo play      in the terminal\n  \
         cargo dev       with the inspector and live reload\n  \
         cargo desktop   in a window\n  \
         cargo web       in a browser\n  \
         cargo export    as a folder for another host\n  \
         cargo test      conformance",
        draft.name.shown, args.dir
    ))
}
