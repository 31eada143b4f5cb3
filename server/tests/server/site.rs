//! HTTP, and starting up.

use std::assert_matches;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};

use shell_core::wire::Tell;
use tohe_server::{Config, Error, Running, Server};

use crate::race::rulebooks;
use crate::sockets::Peer;

pub struct Site {
    server: Running,
    folder: tempfile::TempDir,
}

impl Site {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, content) in [
            ("outside.txt", "outside"),
            ("site/index.html", "static page"),
            ("site/served.html", "served page"),
            ("site/r/served.html", "invitation"),
            ("site/assets/a.wasm", "plain"),
            ("site/assets/a.wasm.br", "brotli"),
            ("site/assets/a.wasm.gz", "gzip"),
        ] {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(&path, content)).unwrap();
        }
        let config = Config {
            site: Some(folder.path().join("site")),
            public_url: "https://games.example/tohe".parse().ok(),
            allow_origin: vec!["https://friend.example".parse().unwrap()],
            ..Config::local(folder.path().join("data"))
        };
        Self { server: Server::bind(config, rulebooks()).unwrap().spawn(), folder }
    }

    pub fn address(&self) -> SocketAddr {
        self.server.address()
    }

    fn request(&self, path: &str, headers: &str) -> BufReader<TcpStream> {
        let mut stream = TcpStream::connect(self.address()).unwrap();
        stream.write_all(format!("GET {path} HTTP/1.1\r\nhost: tohe.test:8080\r\n{headers}\r\n").as_bytes()).unwrap();
        BufReader::new(stream)
    }

    pub fn get(&self, path: &str, header: &str) -> String {
        let (mut response, header) = (String::new(), if header.is_empty() { "accept: */*" } else { header });
        self.request(path, &format!("connection: close\r\n{header}\r\n")).read_to_string(&mut response).unwrap();
        response
    }
}

#[test]
fn pages_are_always_checked_and_assets_kept_for_ever() {
    let site = Site::new();
    for path in ["/", "/r/123456", "/assets/gone.wasm"] {
        assert!(site.get(path, "").contains("cache-control: no-cache"), "{path}");
    }
    let asset = site.get("/assets/a.wasm", "");
    let etag = asset.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    let checked = site.get("/assets/a.wasm", &format!("if-none-match: {etag}"));
    assert!(asset.contains("immutable") && checked.starts_with("HTTP/1.1 304") && checked.contains("immutable"));
}

#[test]
fn a_precompressed_file_goes_only_to_browsers_that_take_it() {
    let site = Site::new();
    for (accepted, body) in [("gzip, br", "brotli"), ("gzip, deflate", "gzip"), ("identity", "plain")] {
        let response = site.get("/assets/a.wasm", &format!("accept-encoding: {accepted}"));
        assert!(response.ends_with(body) && response.contains("application/wasm"), "{response}");
        assert!(response.contains("vary: accept-encoding"));
    }
}

#[test]
fn its_pages_know_of_the_server_and_an_invitation_has_one() {
    let site = Site::new();
    assert!(site.get("/", "").ends_with("served page"));
    assert!(site.get("/r/123456?i=ab", "").ends_with("invitation"));
    assert!(site.get("/r/123456/?i=ab", "").contains("location: ../123456?i=ab\r\n"));
    for path in ["/r/12345", "/../outside.txt", "/%2e%2e/outside.txt", "/../data/tohe.sqlite"] {
        assert!(site.get(path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn a_page_says_who_may_frame_it_and_keeps_its_address_to_itself() {
    let page = Site::new().get("/r/123456", "");
    for header in [
        "content-security-policy: frame-ancestors 'self' https://games.example https://friend.example\r\n",
        "referrer-policy: strict-origin\r\n",
        "x-content-type-options: nosniff\r\n",
    ] {
        assert!(page.contains(header), "{page}");
    }
}

#[test]
fn only_its_own_and_the_listed_origins_may_open_a_socket() {
    let site = Site::new();
    let status = |origin: &str| {
        let upgrade = "connection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\nsec-websocket-key: a";
        let response = site.request("/ws", &format!("{upgrade}\r\norigin: {origin}\r\n"));
        response.lines().next().unwrap().unwrap()[9..12].to_owned()
    };
    for origin in ["http://tohe.test:8080", "https://tohe.test:8080", "https://games.example", "https://friend.example"]
    {
        assert_eq!(status(origin), "101", "{origin}");
    }
    for origin in ["http://tohe.test", "http://games.example", "https://games.example.other.example", "null"] {
        assert_eq!(status(origin), "403", "{origin}");
    }
}

#[test]
fn it_tells_its_health_to_anyone_and_its_metrics_only_nearby() {
    let (site, from_afar) = (Site::new(), "x-forwarded-for: 203.0.113.5");
    let peer = Peer::welcomed(site.address(), "", "An");
    assert_matches!(&peer.heard.all[0], Tell::Welcome(it) if it.public_url == "https://games.example/tohe/");
    assert!(site.get("/healthz", from_afar).ends_with("\r\n\r\nok\n"));
    let metrics = site.get("/metrics", "");
    assert!(metrics.contains("\ntohe_sockets 1\n") && metrics.ends_with("# EOF\n"), "{metrics}");
    assert!(site.get("/metrics", from_afar).starts_with("HTTP/1.1 403"));
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let site = Site::new();
    let (folder, bind) = (site.folder.path(), |config| Server::bind(config, rulebooks()).err().unwrap());
    let config = Config::local(folder.join("other"));
    assert_matches!(bind(Config { site: Some(folder.into()), ..config.clone() }), Error::NoSite(_));
    assert_matches!(bind(Config { listen: site.address(), ..config.clone() }), Error::Listen(..));
    assert_matches!(bind(Config { lan: true, ..config }), Error::LanOnLoopback(_));
    assert_matches!(bind(Config::local(folder.join("data"))), Error::DataInUse(_));
    assert_matches!(bind(Config::local(folder.join("outside.txt"))), Error::Data(..));
}

#[test]
fn lan_prints_the_address_with_its_qr_code() {
    let folder = tempfile::tempdir().unwrap();
    let config = Config { lan: true, public_url: "http://tohe.test:8080".parse().ok(), ..Config::local(folder.path()) };
    let banner = Server::bind(config, rulebooks()).unwrap().banner();
    assert!(banner.contains(" http://tohe.test:8080/ ") && banner.matches("█▀▀▀▀▀█").count() == 3, "{banner}");
}
