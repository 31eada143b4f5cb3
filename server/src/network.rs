//! Where on the internet a client is, for the limits that a new profile must not escape.

use std::net::{IpAddr, Ipv6Addr};

/// A public IPv4 address, or the /64 that an IPv6 subscriber is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Network(IpAddr);

impl Network {
    /// None for this machine and its private networks, which are trusted.
    /// Only from there is `X-Forwarded-For` believed, and only as far back as its last public address.
    pub fn of<'a>(peer: IpAddr, forwarded_for: impl DoubleEndedIterator<Item = &'a str>) -> Option<Self> {
        let hops = forwarded_for.flat_map(|line| line.split(',')).rev().map_while(|hop| hop.trim().parse().ok());
        std::iter::once(peer).chain(hops).find_map(Self::public)
    }

    fn public(address: IpAddr) -> Option<Self> {
        match address.to_canonical() {
            IpAddr::V4(v4) if v4.is_loopback() || v4.is_private() || v4.is_link_local() => None,
            IpAddr::V6(v6) if v6.is_loopback() || v6.is_unique_local() || v6.is_unicast_link_local() => None,
            IpAddr::V6(v6) => Some(Self(Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into())),
            v4 => Some(Self(v4)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Network;

    fn of(peer: &str, forwarded_for: &[&str]) -> Option<String> {
        Network::of(peer.parse().unwrap(), forwarded_for.iter().copied()).map(|network| network.0.to_string())
    }

    #[test]
    fn only_a_proxy_nearby_is_believed_and_only_for_what_it_added() {
        assert_eq!(of("127.0.0.1", &[]), None);
        assert_eq!(of("192.168.1.7", &["10.0.0.2"]), None);
        assert_eq!(of("203.0.113.5", &["127.0.0.1"]).unwrap(), "203.0.113.5");
        assert_eq!(of("::1", &["198.51.100.1", "127.0.0.1, 203.0.113.5, 10.0.0.2"]).unwrap(), "203.0.113.5");
        assert_eq!(of("::ffff:203.0.113.5", &[]).unwrap(), "203.0.113.5");
        assert_eq!(of("2001:db8:1:2:3:4:5:6", &[]).unwrap(), "2001:db8:1:2::");
    }
}
