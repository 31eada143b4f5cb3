//! Installing, with shell scripts that stand in for npm and pip.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use std::assert_matches;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;

use shell_core::resource::{Package, Resource, Supplied};
use tempfile::TempDir;
use tohe_words::{Error, List, MAX_LIST_BYTES, Shelf};

static WORDS: Resource = Resource {
    file_name: "list.txt",
    // Of "abc", the first example of FIPS 180.
    sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
    npm: Package { name: "js-list", version: "1", path: "js-list/list.txt" },
    pypi: Package { name: "py-list", version: "2", path: "py_list/list.txt" },
    credit: "a list",
    read: |text, origin| {
        let report = format!("{origin:?} {text:?}");
        Ok(Supplied { stage: Box::new(|| unreachable!()), umpire: Box::new(Default::default), report })
    },
    sample: |_, _| String::new(),
};

struct Machine(TempDir);

impl Machine {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn shelf(&self) -> Shelf {
        Shelf(vec![self.path("own/words"), self.path("shared/words")])
    }

    /// The script gets the folder to install in as `$to`, and the package as `$package`.
    fn program(&self, name: &str, script: &str) {
        let last_two = "PATH=/usr/bin:/bin; for word; do to=$package; package=$word; done";
        fs::write(self.path(name), format!("#!/bin/sh\n{last_two}\n{script}\n")).unwrap();
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn npm_gives(&self, text: &str) {
        let folder = "$to/node_modules/js-list";
        self.program(
            "npm",
            &format!("[ $package = js-list@1 ] && mkdir -p {folder} && printf {text} >{folder}/list.txt"),
        );
    }

    fn install(&self) -> Result<(), String> {
        self.shelf().install(&WORDS, self.0.path().as_os_str()).map_err(|error| error.to_string())
    }

    fn has_the_list(&self) -> bool {
        self.shelf().read(&WORDS).is_ok_and(|list| list.to_string().ends_with("Published \"abc\""))
    }

    fn read_own(&self, bytes: &[u8]) -> Result<String, Error> {
        fs::write(self.path("mine.txt"), bytes).unwrap();
        Ok(List::read(&WORDS, &self.path("mine.txt"))?.to_string().split_once("\": ").unwrap().1.into())
    }
}

/// One test, because a script cannot be run while another thread's child still holds it open for writing.
#[test]
fn either_installer_will_do_but_only_the_published_file_is_kept() {
    let machine = Machine::new();
    let error = machine.install().unwrap_err();
    assert!(error.contains("npm: it is not installed") && error.contains("pip: it is not installed"), "{error}");

    machine.npm_gives("abd");
    machine.program("pip", "echo no such host >&2; exit 3");
    let error = machine.install().unwrap_err();
    assert!(error.contains("expected SHA-256") && error.contains("no such host"), "{error}");
    assert_matches!(machine.shelf().read(&WORDS).err(), Some(Error::Missing));

    machine.program("pip", "[ $package = py-list==2 ] && mkdir $to/py_list && printf abc >$to/py_list/list.txt");
    assert_eq!((machine.install(), machine.has_the_list()), (Ok(()), true));

    fs::write(machine.path("own/words/list.txt"), "ab").unwrap();
    assert_matches!(machine.shelf().read(&WORDS).err(), Some(Error::Damaged(_)));
    fs::remove_file(machine.path("pip")).unwrap();
    machine.npm_gives("abc");
    assert_eq!((machine.install(), machine.has_the_list()), (Ok(()), true));
    assert_eq!(fs::read_dir(machine.path("own/words")).unwrap().count(), 1);
}

#[test]
fn a_list_in_the_shared_folder_serves_every_data_folder() {
    let machine = Machine::new();
    fs::create_dir_all(machine.path("shared/words")).unwrap();
    fs::write(machine.path("shared/words/list.txt"), "abc").unwrap();
    assert!(machine.has_the_list());
}

#[test]
fn a_users_file_is_read_as_editors_save_it() {
    let machine = Machine::new();
    let utf16: Vec<u8> = "\u{feff}cá vàng".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["cá vàng".as_bytes(), "\u{feff}cá vàng".as_bytes(), &utf16] {
        assert_eq!(machine.read_own(bytes).unwrap(), "Own \"cá vàng\"");
    }
    assert_eq!(machine.read_own(b"abc").unwrap(), "Published \"abc\"");
    assert_matches!(machine.read_own(b"con ong\nc\xe1 v\xe0ng"), Err(Error::NotUnicode(_, 2)));
    assert_matches!(machine.read_own(&vec![b'a'; MAX_LIST_BYTES as usize + 1]), Err(Error::TooLarge(_)));
}
