use std::fs;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use tohe_server::{Config, Error, Running, Server};

fn serve() -> (SocketAddr, (Running, tempfile::TempDir)) {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("assets")).unwrap();
    fs::write(folder.path().join("outside.txt"), "outside").unwrap();
    for (name, content) in [("index.html", "page"), ("assets/a.wasm", "plain"), ("assets/a.wasm.br", "squeezed")] {
        fs::write(site.join(name), content).unwrap();
    }
    let config = Config { site: Some(site), ..Config::local(folder.path().join("data")) };
    let server = Server::bind(config, games_core::catalog()).unwrap().spawn();
    (server.address(), (server, folder))
}

fn get(address: SocketAddr, path: &str, encoding: &str) -> String {
    let mut stream = TcpStream::connect(address).unwrap();
    write!(stream, "GET {path} HTTP/1.1\r\nhost: x\r\naccept-encoding: {encoding}\r\nconnection: close\r\n\r\n")
        .unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn pages_are_always_checked_and_assets_kept_for_ever() {
    let (address, _folder) = serve();
    assert!(get(address, "/", "identity").contains("cache-control: no-cache"));
    assert!(get(address, "/assets/a.wasm", "identity").contains("immutable"));
    assert!(get(address, "/assets/gone.wasm", "identity").contains("cache-control: no-cache"));
}

#[test]
fn the_precompressed_file_goes_only_to_browsers_that_take_it() {
    let (address, _folder) = serve();
    let squeezed = get(address, "/assets/a.wasm", "br");
    assert!(squeezed.ends_with("squeezed") && squeezed.contains("application/wasm"), "{squeezed}");
    assert!(get(address, "/assets/a.wasm", "identity").ends_with("plain"));
}

#[test]
fn nothing_outside_the_site_is_served() {
    let (address, _folder) = serve();
    for path in ["/../outside.txt", "/%2e%2e/outside.txt"] {
        assert!(get(address, path, "identity").starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_missing_site_and_a_taken_port_are_named() {
    let (listen, (_server, folder)) = serve();
    let config = Config::local(folder.path().join("other"));
    let bind = |config| Server::bind(config, games_core::catalog());
    assert!(matches!(bind(Config { site: Some(folder.path().into()), ..config.clone() }), Err(Error::NoSite(_))));
    assert!(matches!(bind(Config { listen, ..config }), Err(Error::Listen(..))));
}
