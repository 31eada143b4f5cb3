//! Compiles the shell and each stage to wasm, through small wrapper crates generated under `target/`.
//!
//! Games stay plain libraries: two crates that export the same name cannot be linked into one program.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cargo_metadata::{DependencyKind, Metadata, Package};
use shell_core::catalog::Catalog;

use crate::{glue, shrink};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Each wrapper, and the features of `front-web` that it turns on.
const SHELLS: [(&str, &str); 3] =
    [("shell_game", "['one-game']"), ("shell_catalog", "[]"), ("shell_online", "['online']")];

const REPORT: &str = "report";

pub struct Shell {
    pub glue: String,
    pub wasm: Vec<u8>,
}

/// One of something for each build of the shell. Each holds all that the one before it does.
pub struct Shells<T> {
    /// One game's screens.
    pub game: T,
    /// Adds the catalog and the profile.
    pub catalog: T,
    /// Adds the lobby, the link and the contract over `postMessage`.
    pub online: T,
}

pub struct Modules {
    pub shells: Shells<Shell>,
    /// Turns a run into a script, for a player who reports a bug.
    pub report: Shell,
    /// In the catalog's order.
    pub stages: Vec<Vec<u8>>,
}

pub fn build(metadata: &Metadata, catalog: Catalog) -> Result<Modules> {
    install_target()?;
    let folder = metadata.target_directory.join("web").into_std_path_buf();
    let stages: Vec<_> = catalog.games.iter().map(|game| format!("stage_{}", game.crate_name)).collect();

    for (name, features) in SHELLS {
        let needs = dependency(metadata, "front_web", "front-web", features)? + "wasm-bindgen = \"0.2\"\n";
        write_wrapper(&folder, name, &needs, include_str!("../wrappers/shell.rs"))?;
    }
    let needs = dependency(metadata, "front_web", "front-web", "['online']")? + "wasm-bindgen = \"0.2\"\n";
    write_wrapper(&folder, REPORT, &needs, include_str!("../wrappers/report.rs"))?;
    for (game, name) in catalog.games.iter().zip(&stages) {
        let needs = dependency(metadata, game.crate_name, "game", "[]")?
            + &dependency(metadata, "shell_core", "shell-core", "[]")?;
        write_wrapper(&folder, name, &needs, include_str!("../wrappers/stage.rs"))?;
    }
    let [game, hub, online] = SHELLS.map(|(name, _)| name.to_owned());
    let mut groups = [vec![game], vec![hub], vec![online, REPORT.into()]];
    for (game, stage) in catalog.games.iter().zip(&stages) {
        let [smallest, .., online] = &mut groups;
        if needs_online(library(metadata, game.crate_name)?) { online } else { smallest }.push(stage.clone());
    }
    let workspace = format!("[workspace]\nresolver = \"3\"\nmembers = {:?}\n\n", groups.concat());
    write_if_changed(&folder.join("Cargo.toml"), &(workspace + include_str!("../wrappers/profile.toml")))?;
    // The same versions as the native build, and the same wasm-bindgen as the one this tool runs.
    fs::copy(metadata.workspace_root.join("Cargo.lock"), folder.join("Cargo.lock"))
        .context("cannot copy Cargo.lock")?;
    // Cargo gives every package of one command the features that any of them asks for.
    for packages in &groups {
        compile(metadata, &folder, packages)?;
    }

    let wasm = |name: &str| folder.join("target").join(TARGET).join("release").join(name).with_extension("wasm");
    let stage =
        |name: &String| shrink::module(&fs::read(wasm(name)).with_context(|| format!("cannot read {name}.wasm"))?);
    let [game, catalog, online] = SHELLS.map(|(name, _)| bind(&wasm(name)));
    let shells = Shells { game: game?, catalog: catalog?, online: online? };
    Ok(Modules { shells, report: bind(&wasm(REPORT))?, stages: stages.iter().map(stage).collect::<Result<_>>()? })
}

fn bind(wasm: &Path) -> Result<Shell> {
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .omit_default_module_path(true)
        .generate_output()?;
    let glue = output.js().to_owned();
    let glue = glue::shorten(output.wasm_mut(), &glue)?;
    Ok(Shell { glue, wasm: shrink::module(&output.wasm_mut().emit_wasm())? })
}

fn install_target() -> Result<()> {
    let rustc = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    let asked = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    let libraries = String::from_utf8(asked.context("cannot run rustc")?.stdout)?;
    if Path::new(libraries.trim()).is_dir() {
        return Ok(());
    }
    eprintln!("Adding Rust's {TARGET} target, which the web build needs.");
    let added = Command::new("rustup").args(["target", "add", TARGET]).status().is_ok_and(|status| status.success());
    ensure!(added, "`rustup target add {TARGET}` failed; install that target for your Rust toolchain and try again");
    Ok(())
}

fn library<'a>(metadata: &'a Metadata, crate_name: &str) -> Result<&'a Package> {
    let is_it = |target: &cargo_metadata::Target| target.is_lib() && target.name == crate_name;
    let package = metadata.packages.iter().find(|package| package.targets.iter().any(is_it));
    package.with_context(|| format!("this workspace has no library named {crate_name}"))
}

/// Such a game would turn the feature on in a solo shell that was compiled with it.
fn needs_online(game: &Package) -> bool {
    let linked = game.dependencies.iter().filter(|it| it.kind == DependencyKind::Normal);
    linked.flat_map(|it| &it.features).any(|feature| feature == "online")
}

/// A line of `[dependencies]` that brings in a library of this workspace's graph as `alias`.
fn dependency(metadata: &Metadata, crate_name: &str, alias: &str, features: &str) -> Result<String> {
    let package = library(metadata, crate_name)?;
    // JSON's string escapes are valid in TOML, and a Windows path needs them.
    let entry = |(key, value)| format!("{key} = {}, ", serde_json::Value::String(value));
    let source: String = source(package)?.into_iter().map(entry).collect();
    Ok(format!("{alias} = {{ package = \"{}\", {source}features = {features} }}\n", package.name))
}

/// The manifest keys that lead to a package as the workspace has it. By any other road cargo would see a second library.
fn source(package: &Package) -> Result<Vec<(String, String)>> {
    let Some(source) = &package.source else {
        let folder = package.manifest_path.parent().context("a manifest has no folder")?;
        return Ok(vec![("path".into(), folder.to_string())]);
    };
    let Some(git) = source.repr.strip_prefix("git+") else {
        return Ok(vec![("version".into(), format!("={}", package.version))]);
    };
    // The query is its branch, tag or rev. The fragment is the commit, which the lock file holds too.
    let url = url::Url::parse(git)?;
    let repository = ("git".into(), url[..url::Position::AfterPath].into());
    Ok(std::iter::once(repository).chain(url.query_pairs().into_owned()).collect())
}

fn write_wrapper(folder: &Path, name: &str, dependencies: &str, source: &str) -> Result<()> {
    let manifest = format!(
        "[package]\nname = \"{name}\"\nedition = \"2024\"\n\n[lib]\npath = \"lib.rs\"\ncrate-type = [\"cdylib\"]\n\n\
         [dependencies]\ntalc = {{ version = \"5\", features = [\"disable-realloc-in-place\"] }}\n{dependencies}"
    );
    write_if_changed(&folder.join(name).join("Cargo.toml"), &manifest)?;
    write_if_changed(&folder.join(name).join("lib.rs"), source)
}

/// Cargo rebuilds whatever has been touched.
fn write_if_changed(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    crate::folder::write_file(path, text.as_bytes())
}

fn compile(metadata: &Metadata, folder: &Path, packages: &[String]) -> Result<()> {
    // Source paths in the module would otherwise publish this machine's folder names.
    let fetched = metadata.packages.iter().filter(|package| package.source.is_some());
    let roots = fetched.filter_map(|it| it.manifest_path.parent()?.parent()).chain([&*metadata.workspace_root]);
    let mut flags: Vec<_> = roots.map(|root| format!("--remap-path-prefix={root}=")).collect();
    flags.sort();
    flags.dedup();
    flags.extend(shrink::RUSTFLAGS.map(String::from));
    let status = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--release", "--target", TARGET, "--target-dir", "target"])
        .args(packages.iter().flat_map(|package| ["--package", package]))
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .current_dir(folder)
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the wasm build failed; the compiler's messages are above");
    Ok(())
}
