//! A new game in a clone's own catalog.

use std::fs;
use std::path::Path;

use super::{Draft, Error, Name, clone_around, write};

/// Add a small, complete game to the catalog of this clone
#[derive(clap::Args)]
pub struct GameArgs {
    /// The game's id, such as my-game
    #[arg(value_name = "ID")]
    name: String,
}

/// Gives what to tell the author.
pub fn game(args: &GameArgs) -> Result<String, Error> {
    let name = Name::new(&args.name)?;
    let root = clone_around(Path::new(".")).ok_or(Error::Outside)?;
    let (id, package) = (name.id.clone(), format!("game-{}", name.id));
    let folder = format!("games-core/{id}");
    if root.join(&folder).exists() {
        return Err(Error::Taken(folder.into()));
    }
    let mut draft = Draft::new(name, package.clone());
    draft.add("Cargo.toml", include_str!("../../templates/member.toml"));

    let version = env!("CARGO_PKG_VERSION");
    let in_workspace = [
        ("\"games-core/", format!("\"{folder}\",")),
        ("game-", format!("{package} = {{ path = \"{folder}\", version = \"{version}\" }}")),
    ];
    let lists: [(_, &[_]); 3] = [
        ("Cargo.toml", &in_workspace),
        ("games-core/Cargo.toml", &[("game-", format!("{package}.workspace = true"))]),
        ("games-core/src/lib.rs", &[("game!(", format!("game!({}),", draft.crate_name()))]),
    ];
    // Every edit is worked out before the first write, so that a refusal leaves the clone as it was.
    let mut edited = Vec::new();
    for (file, additions) in lists {
        let path = root.join(file);
        let text = fs::read_to_string(&path).map_err(|cause| Error::Io("read", path.clone(), cause))?;
        let text = additions.iter().try_fold(text, |text, (start, line)| extended(&text, start, line));
        edited.push((text.ok_or_else(|| Error::NoList(path.clone()))?, path));
    }
    draft.write(&root.join(&folder))?;
    edited.iter().try_for_each(|(text, path)| write(path, text))?;
    Ok(format!(
        "Made {folder}/src/lib.rs and added it to the catalog.\n\n  \
         just dev {id}\n  cargo test --package {package}\n\nThe tutorial is docs/new-game.md."
    ))
}

/// With `line` after the first run of lines that begin with `start`, indented and ended as they are.
fn extended(text: &str, start: &str, line: &str) -> Option<String> {
    let mut lines: Vec<_> = text.split_inclusive('\n').collect();
    let is_entry = |line: &&str| line.trim_start().starts_with(start);
    let first = lines.iter().position(is_entry)?;
    let end = first + lines[first..].iter().copied().take_while(is_entry).count();
    let added = lines[first].replace(lines[first].trim(), line);
    lines.insert(end, &added);
    Some(lines.concat())
}

#[cfg(test)]
mod tests {
    use super::extended;

    #[test]
    fn a_line_joins_its_list_in_the_files_own_style() {
        assert_eq!(
            extended("[\r\n  a1,\r\n  a2,\r\n]\r\na3", "a", "a9,").unwrap(),
            "[\r\n  a1,\r\n  a2,\r\n  a9,\r\n]\r\na3"
        );
        assert_eq!(extended("[]", "a", "a9,"), None);
    }
}
