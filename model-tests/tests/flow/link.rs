//! The link alone, with no app around it.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking")]

use shell_core::flow::RequestId;
use shell_core::online::{Heard, Link, LinkStatus, SocketNews, SocketOrder};
use shell_core::wire::{Answer, Ask, ClientMessage, Code, Hello, Message, Pong, ServerMessage, Tell, Welcome};

struct Line {
    link: Link,
    socket: RequestId,
    now: u64,
}

impl Line {
    fn dialled(seed: u64) -> Self {
        let mut line = Self { link: Link::new(seed), socket: RequestId(0), now: 1_000 };
        line.link.set_wanted(true, line.now);
        assert_eq!(line.orders(), [SocketOrder::Open]);
        line
    }

    fn orders(&mut self) -> Vec<SocketOrder> {
        let orders: Vec<_> = std::iter::from_fn(|| self.link.next_order()).collect();
        self.socket = orders.last().map_or(self.socket, |(socket, _)| *socket);
        orders.into_iter().map(|(_, order)| order).collect()
    }

    fn asks(&mut self) -> Vec<Ask> {
        let ask = |order| if let SocketOrder::Send(it) = order { ClientMessage::decode(&*it).ok()?.ask } else { None };
        self.orders().into_iter().filter_map(ask).collect()
    }

    fn hear(&mut self, news: SocketNews) -> Option<Heard> {
        self.link.hear(self.now, self.socket, news, Hello::default)
    }

    fn tell(&mut self, tell: Tell) -> Option<Heard> {
        self.hear(SocketNews::Frame(ServerMessage { tell: Some(tell) }.encode_to_vec()))
    }

    fn greet(&mut self) {
        self.hear(SocketNews::Opened);
        self.tell(Tell::Welcome(Welcome::default()));
        self.orders();
    }

    /// Gives how long it slept.
    fn sleep(&mut self) -> u64 {
        let from = std::mem::replace(&mut self.now, self.link.deadline().unwrap());
        self.link.wake(self.now);
        self.now - from
    }

    /// The socket opens and closes unwelcomed. Gives the wait before the next.
    fn fail(&mut self) -> u64 {
        self.hear(SocketNews::Opened);
        self.hear(SocketNews::Closed);
        let waited = self.sleep();
        assert_eq!(self.orders().last(), Some(&SocketOrder::Open));
        waited
    }
}

#[test]
fn hello_goes_first_with_a_clock_probe_and_nothing_else_until_welcome() {
    let mut line = Line::dialled(1);
    line.link.send(1, Ask::Lock(true));
    line.hear(SocketNews::Opened);
    line.link.send(2, Ask::Lock(true));
    assert_eq!(line.asks(), [Ask::Hello(Hello::default()), Ask::Ping(1_000)]);
    assert_eq!(line.link.status(), LinkStatus::Connecting);
    line.tell(Tell::Welcome(Welcome::default()));
    line.link.send(3, Ask::Lock(true));
    assert_eq!(line.asks(), [Ask::Lock(true)]);
}

#[test]
fn the_wait_doubles_up_to_eight_seconds_and_only_a_welcome_resets_it() {
    let mut firsts = std::collections::BTreeSet::new();
    for seed in 0..50 {
        let mut line = Line::dialled(seed);
        for longest in [500, 1_000, 2_000, 4_000, 8_000, 8_000] {
            let waited = line.fail();
            assert!((longest / 2..=longest).contains(&waited), "{waited} ms is not within {longest}");
        }
        line.greet();
        firsts.insert(line.fail());
    }
    assert!(firsts.len() > 20 && firsts.last() <= Some(&500), "{firsts:?}");
}

#[test]
fn another_version_stops_it_for_good() {
    let mut line = Line::dialled(1);
    line.hear(SocketNews::Opened);
    let refusal = Answer { error: Some(Code::VersionMismatch.into()), ..Answer::default() };
    assert_eq!(line.tell(Tell::Answer(refusal)), Some(Heard::Down(Some(Code::VersionMismatch))));
    assert_eq!(line.orders().last(), Some(&SocketOrder::Close));
    line.hear(SocketNews::Closed);
    line.link.check(line.now);
    [false, true].into_iter().for_each(|wanted| line.link.set_wanted(wanted, line.now));
    assert_eq!((line.link.status(), line.link.deadline(), line.orders()), (LinkStatus::Outdated, None, vec![]));
}

#[test]
fn a_silent_socket_is_given_up_within_ten_seconds_and_its_last_words_are_ignored() {
    let mut line = Line::dialled(1);
    line.greet();
    assert_eq!(line.sleep() + line.sleep(), 10_000);
    assert_eq!((line.orders().last(), line.link.status()), (Some(&SocketOrder::Close), LinkStatus::Retrying));
    let silent = line.socket;
    line.sleep();
    line.orders();
    line.greet();
    assert_eq!(line.link.hear(line.now, silent, SocketNews::Closed, Hello::default), None);
    assert!(line.link.is_up());
}

#[test]
fn the_clock_follows_the_quickest_round_trip_and_a_jump() {
    const AHEAD: u64 = 7_000_000;
    let mut line = Line::dialled(1);
    line.greet();
    let mut probe = |out: u64, back: u64, ahead: u64| {
        let pong = Pong { client_ms: line.now, server_ms: line.now + out + ahead };
        line.now += out + back;
        line.tell(Tell::Pong(pong));
        line.link.server_time(line.now) - line.now
    };
    assert_eq!(probe(20, 20, AHEAD), AHEAD);
    assert_eq!(probe(900, 20, AHEAD), AHEAD, "a slow, lopsided trip is not believed");
    assert_eq!(probe(50, 50, AHEAD + 60_000), AHEAD + 60_000, "the phone slept for a minute");
}
