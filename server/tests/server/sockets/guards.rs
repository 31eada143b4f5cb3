//! What only a real socket can do wrong.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use shell_core::wire::{Act, Ask, Code, MAX_SCORE_FRAME_BYTES, Purpose, RoomOptions};
use tohe_server::limits::FRAMES;
use tokio_tungstenite::tungstenite::Message;

use super::Peer;
use crate::asks::*;
use crate::race::{RACE, STALL};
use crate::site::Site;

#[test]
fn a_frame_that_cannot_be_read_is_answered_before_its_socket_closes() {
    let site = Site::new();
    let mut bystander = Peer::welcomed(site.address(), "", "An");
    for (message, code) in [
        (Message::text("hello"), Code::Malformed),
        (Message::binary(Vec::new()), Code::Malformed),
        (Message::binary(vec![0; MAX_SCORE_FRAME_BYTES + 1]), Code::TooLarge),
    ] {
        let mut peer = Peer::welcomed(site.address(), "", "Bình");
        peer.socket.send(message).unwrap();
        assert_eq!(peer.last_word(), Some(code));
    }
    let announces_a_terabyte = [0x82, 0xff, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (bytes, code) in [(&announces_a_terabyte[..], Code::TooLarge), (&[0x83, 0x80, 0, 0, 0, 0], Code::Malformed)] {
        let mut peer = Peer::silent(site.address());
        peer.socket.get_mut().write_all(bytes).unwrap();
        assert_eq!(peer.last_word(), Some(code));
    }
    bystander.catch_up();
    assert!(site.get("/metrics", "").contains("tohe_refusals_total{code=\"TooLarge\"} 2\n"));
}

#[test]
fn a_reader_that_stalls_is_dropped_while_its_table_plays_on() {
    let site = Site::new();
    let mut players = ["An", "Bình"].map(|name| Peer::welcomed(site.address(), "", name));
    players[0].ask(create(RACE, RoomOptions { watchers: true, ..options("long-views=on") })).unwrap();
    let (code, mut stalled) = (players[0].heard.room.code.clone(), Peer::welcomed(site.address(), "", "Chậm"));
    players[1].ask(join(&code, Purpose::Sit)).unwrap();
    stalled.ask(join(&code, Purpose::Watch)).unwrap();
    players[0].ask(START).unwrap();
    let mut made = 0;
    while players[0].heard.room.watchers == 1 {
        assert!(made < 1000, "30 MB went to a socket that was not read");
        // Its pings keep it from being dropped for silence instead.
        if made % 20 == 0 {
            let _ = stalled.socket.send(Message::Ping(Default::default()));
        }
        match players[made % 2].ask(Ask::Act(Act { seq: made as u64 + 1, action: vec![STALL] })) {
            Err(Code::TooFast) => std::thread::sleep(Duration::from_millis(FRAMES.every_ms)),
            answer => made += answer.map(|()| 1).unwrap(),
        }
    }
    assert!(site.get("/metrics", "").contains("tohe_slow_readers_total 1\n"));
    assert_eq!(stalled.last_word(), None);
    assert!(stalled.heard.positions().count() < made);
}

#[test]
fn a_connection_that_never_finishes_its_request_is_closed() {
    let site = Site::new();
    let mut tcp = TcpStream::connect(site.address()).unwrap();
    tcp.set_read_timeout(Some(Duration::from_secs(100))).unwrap();
    tcp.write_all(b"GET / HTTP/1.1\r\n").unwrap();
    assert_eq!(tcp.read(&mut [0; 100]).unwrap(), 0);
}
