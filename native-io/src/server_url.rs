//! A server's address, however it was typed.

use std::str::FromStr;

use url::{Host, Url};

/// The root of a server's site: `http` or `https`, ending in `/`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerUrl(Url);

/// What was given is no address of a server.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}; give an address such as http://192.168.1.5:8080 or https://tohe.example")]
pub struct BadServerUrl(String);

impl FromStr for ServerUrl {
    type Err = BadServerUrl;

    /// Takes the site's address, its socket's, a game's or an invitation's.
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let (scheme, rest) = typed.trim().split_once("://").unwrap_or(("", typed.trim()));
        let read = |scheme| Url::parse(&format!("{scheme}://{rest}")).map_err(|why| BadServerUrl(why.to_string()));
        let is_at_home = |url: &Url| match url.host() {
            Some(Host::Domain(name)) => url.port().is_some() || !name.contains('.') || name.ends_with(".local"),
            _ => true,
        };
        let mut url = read(match &*scheme.to_ascii_lowercase() {
            "http" | "ws" => "http",
            "" if is_at_home(&read("http")?) => "http",
            "https" | "wss" | "" => "https",
            other => return Err(BadServerUrl(format!("{other:?} is not http, https, ws or wss"))),
        })?;
        if !url.username().is_empty() || url.password().is_some() {
            return Err(BadServerUrl("a user name or password cannot be used".into()));
        }
        let folders: Vec<_> = url.path().split('/').filter(|folder| !folder.is_empty()).collect();
        let ([root @ .., "r" | "play", _] | [root @ .., shell_core::wire::PATH] | root) = &*folders;
        url.set_path(&root.iter().map(|folder| format!("{folder}/")).collect::<String>());
        url.set_query(None);
        url.set_fragment(None);
        Ok(Self(url))
    }
}

impl ServerUrl {
    /// As a browser shows it.
    pub fn site(&self) -> &str {
        self.0.as_str()
    }

    pub(crate) fn socket(&self) -> String {
        shell_core::wire::socket_url(self.site())
    }
}

#[cfg(test)]
mod tests {
    use super::ServerUrl;

    #[test]
    fn every_way_to_name_a_server_gives_its_root() {
        let site = |typed: &str| typed.parse::<ServerUrl>().map(|url| url.site().to_owned());
        for (typed, root) in [
            (" 192.168.1.5:8080\n", "http://192.168.1.5:8080/"),
            ("localhost:8080", "http://localhost:8080/"),
            ("Tohe.Example", "https://tohe.example/"),
            ("WSS://tohe.example/ws", "https://tohe.example/"),
            ("ws://tohe.example:81/games", "http://tohe.example:81/games/"),
            ("https://tohe.example/games/r/012345?i=7#top", "https://tohe.example/games/"),
            ("https://tohe.example/play/tien-len/", "https://tohe.example/"),
        ] {
            assert_eq!(site(typed).as_deref(), Ok(root), "{typed}");
        }
        for typed in ["", "ftp://tohe.example", "http://me:secret@tohe.example", "http://tohe.example:port"] {
            assert!(site(typed).is_err(), "{typed}");
        }
    }
}
