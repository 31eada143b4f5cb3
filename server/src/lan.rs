//! `--lan`: the address at which phones on the same Wi-Fi reach this machine.

use std::net::{IpAddr, SocketAddr};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use url::Url;

use crate::Error;

pub fn url(listening: SocketAddr) -> Result<Url, Error> {
    let address = match listening.ip() {
        address if address.is_loopback() => return Err(Error::LanOnLoopback(listening)),
        address if address.is_unspecified() => {
            let interfaces = local_ip_address::list_afinet_netifas().unwrap_or_default();
            choose(&interfaces, local_ip_address::local_ip().ok()).ok_or(Error::NoLan)?
        }
        address => address,
    };
    Url::parse(&format!("http://{}/", SocketAddr::new(address, listening.port()))).map_err(|_| Error::NoLan)
}

/// Wi-Fi comes before the default route, which a VPN may have taken, and that before a container's bridge.
fn choose(interfaces: &[(String, IpAddr)], routed: Option<IpAddr>) -> Option<IpAddr> {
    let is_wireless = |name: &str| name.starts_with("wl") || name.starts_with("Wi-Fi") || name == "en0";
    let is_private = |address: &IpAddr| matches!(address, IpAddr::V4(v4) if v4.is_private());
    let private = interfaces.iter().filter(|(_, address)| is_private(address));
    let best = private.min_by_key(|(name, address)| (!is_wireless(name), Some(*address) != routed));
    best.map(|&(_, address)| address)
}

/// With `in_color` it is black on white whatever the terminal's own colours are, as some cameras need.
pub fn qr_code(url: &Url, in_color: bool) -> String {
    let (white, plain) = if in_color { ("\x1b[38;5;16;48;5;231m", "\x1b[0m") } else { ("", "") };
    let drawn = QrCode::new(url.as_str()).map_or_default(|code| code.render::<Dense1x2>().build());
    drawn.lines().map(|line| format!("{white}{line}{plain}\n")).collect()
}

#[cfg(test)]
mod tests {
    use super::{choose, url};

    fn chosen(interfaces: &[(&str, &str)], routed: &str) -> Option<String> {
        let interfaces: Vec<_> = interfaces.iter().map(|&(name, ip)| (name.into(), ip.parse().unwrap())).collect();
        choose(&interfaces, routed.parse().ok()).map(|address| address.to_string())
    }

    #[test]
    fn wi_fi_is_chosen_over_a_vpn_and_a_cable_over_a_bridge() {
        let (own, bridge, vpn) = (("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("tun0", "10.8.0.2"));
        let wireless = [own, bridge, vpn, ("wlp2s0", "fe80::1"), ("wlp2s0", "192.168.1.7")];
        assert_eq!(chosen(&wireless, vpn.1).unwrap(), "192.168.1.7");
        assert_eq!(chosen(&[own, bridge, ("eth0", "10.0.0.5")], "10.0.0.5").unwrap(), "10.0.0.5");
        assert_eq!(chosen(&[own, ("eth0", "203.0.113.5")], "203.0.113.5"), None);
    }

    #[test]
    fn an_address_that_was_named_is_kept_unless_no_phone_could_reach_it() {
        assert_eq!(url("192.168.1.7:9000".parse().unwrap()).unwrap().as_str(), "http://192.168.1.7:9000/");
        assert!(url("127.0.0.1:9000".parse().unwrap()).unwrap_err().to_string().contains("--listen"));
    }
}
