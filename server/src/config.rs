//! How a server is set up, and the flags that say it.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use url::Url;

use crate::hall::Settings;
use crate::limits::Limits;

/// Only this machine can connect.
pub const DEFAULT_ADDRESS: &str = "127.0.0.1:8080";
const LAN_ADDRESS: &str = "0.0.0.0:8080";

/// Where a server listens, what it serves and where it keeps its data.
#[derive(Clone, Debug, clap::Args)]
pub struct Config {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDR", default_value = DEFAULT_ADDRESS, default_value_if("lan", "true", LAN_ADDRESS))]
    pub listen: SocketAddr,
    /// Let phones on the same Wi-Fi play: listen on every interface, and print the address as a QR code
    #[arg(long)]
    pub lan: bool,
    /// Keep profiles, rooms and scores in this folder [default: `server` in the platform's data folder for tohe]
    #[arg(long, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// The site's address as players reach it, for invitations
    #[arg(long, value_name = "URL", value_parser = web_address)]
    pub public_url: Option<Url>,
    /// Another site whose pages may open a socket and frame ours; give it once for each
    #[arg(long, value_name = "URL", value_parser = web_address)]
    pub allow_origin: Vec<Url>,
    /// The time zone of the leaderboards' days and weeks, such as +7, -3 or +5:30
    #[arg(long, value_name = "HOURS", default_value = "+7", value_parser = minutes_east, allow_hyphen_values = true)]
    pub utc_offset: i32,
    /// How many clients may be connected at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().sockets)]
    pub max_sockets: usize,
    /// How many tables may be open at once
    #[arg(long, value_name = "N", default_value_t = Limits::default().rooms)]
    pub max_rooms: usize,
    /// The built site. Without one only native clients can play.
    #[arg(skip)]
    pub site: Option<PathBuf>,
}

impl Config {
    /// On a free port of this machine, with no site.
    pub fn local(data: impl Into<PathBuf>) -> Self {
        Self {
            listen: (Ipv4Addr::LOCALHOST, 0).into(),
            lan: false,
            data: Some(data.into()),
            public_url: None,
            allow_origin: Vec::new(),
            utc_offset: Settings::default().utc_offset_minutes,
            max_sockets: Limits::default().sockets,
            max_rooms: Limits::default().rooms,
            site: None,
        }
    }

    pub(crate) fn data_folder(&self) -> Option<PathBuf> {
        let platform = || Some(directories::ProjectDirs::from("", "", "tohe")?.data_dir().join("server"));
        self.data.clone().or_else(platform)
    }

    pub(crate) fn settings(&self) -> Settings {
        let public_url = self.public_url.as_ref().map(|url| format!("{}/", url.as_str().trim_end_matches('/')));
        Settings {
            public_url: public_url.unwrap_or_default(),
            utc_offset_minutes: self.utc_offset,
            limits: Limits { sockets: self.max_sockets, rooms: self.max_rooms },
        }
    }
}

fn web_address(typed: &str) -> Result<Url, &'static str> {
    let url = Url::parse(typed).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    let url = url.ok_or("it has to be a whole address, such as https://games.example/")?;
    let has_extras = url.query().or(url.fragment()).or(url.password()).is_some() || !url.username().is_empty();
    if has_extras { Err("it can have no user, ? or # part") } else { Ok(url) }
}

fn minutes_east(typed: &str) -> Result<i32, &'static str> {
    let upper = typed.trim().to_uppercase().replace('−', "-");
    let bare = upper.strip_prefix("UTC").or(upper.strip_prefix("GMT")).unwrap_or(&upper);
    let (sign, size) = bare.strip_prefix('-').map_or((1, bare), |size| (-1, size));
    let (hours, minutes) = size.split_once(':').unwrap_or((size, "0"));
    match (hours.parse::<i32>(), minutes.parse::<i32>()) {
        (Ok(hours @ 0..=14), Ok(minutes @ 0..60)) => Ok(sign * (hours * 60 + minutes)),
        _ => Err("it has to be hours from -14 to +14, with any minutes after a colon, such as +5:30"),
    }
}

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::{Config, minutes_east, web_address};

    #[test]
    fn only_lan_or_listen_opens_it_to_other_machines() {
        let listening = |flags: &str| {
            let given = Config::augment_args(Command::new("").no_binary_name(true));
            Config::from_arg_matches(&given.get_matches_from(flags.split_whitespace())).unwrap().listen.to_string()
        };
        assert_eq!(listening(""), "127.0.0.1:8080");
        assert_eq!(listening("--lan"), "0.0.0.0:8080");
        assert_eq!(listening("--lan --listen 192.168.1.7:80"), "192.168.1.7:80");
    }

    #[test]
    fn an_offset_is_read_as_people_write_it() {
        for (typed, minutes) in [("+7", 420), ("7", 420), ("utc+07:00", 420), ("-3:30", -210), ("−0:30", -30)] {
            assert_eq!(minutes_east(typed), Ok(minutes), "{typed}");
        }
        for typed in ["", "15", "5.5", "+5:60", "--3", "Asia/Ho_Chi_Minh"] {
            assert!(minutes_east(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn an_address_has_to_be_a_plain_web_one() {
        assert!(web_address(" https://games.example/tohe ").is_ok());
        for typed in
            ["games.example", "localhost:8080", "ws://games.example", "https://a.example/?b", "http://me@a.example"]
        {
            assert!(web_address(typed).is_err(), "{typed}");
        }
    }
}
