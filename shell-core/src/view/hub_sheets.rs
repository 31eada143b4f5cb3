//! The hub's screens.

use super::sheet::Writer;
use super::{Block, Control, Form, Role, Sheet};
use crate::app::{Outlet, nickname};
use crate::catalog::GameIndex;
use crate::flow::{Action, Screen};
use crate::icon::Icon;
use crate::language::{Lang, Text};
use crate::manifest::Manifest;
use crate::online::{ONLINE, Online};
use crate::theme::Theme;
use crate::words;

pub(crate) struct HubFacts<'a> {
    pub lang: Lang,
    pub theme: Theme,
    pub games: &'static [Manifest],
    pub credits: &'static [Text],
    /// What came of an export or an import.
    pub transfer: Option<String>,
    pub nickname: Option<&'a str>,
    /// Leaderboards can be opened.
    pub signed_in: bool,
    pub has_server: bool,
    pub outlet: Outlet,
    pub online: Option<&'a Online>,
    /// The game that is open or whose leaderboard is, with its best.
    pub subject: Option<(&'static Manifest, i64)>,
}

impl HubFacts<'_> {
    pub fn sheet(&self, screen: Screen) -> Sheet {
        let mut out = Writer::new(self.lang);
        let form = match (screen, self.subject) {
            _ if !crate::HAS_CATALOG && !matches!(screen, Screen::Opening | Screen::NoAnswer) => Form::Page,
            (Screen::Catalog, _) => self.catalog(&mut out),
            (Screen::Profile, _) => self.profile(&mut out),
            (Screen::Credits, _) => {
                out.back();
                out.heading(Some(Icon::Heart), &words::CREDITS);
                out.picture(words::PICTURE);
                [words::ABOUT, words::LICENCE].iter().chain(self.credits).for_each(|line| out.text(line));
                self.games.iter().for_each(|game| out.credits(game));
                out.report(self.outlet);
                Form::Page
            }
            (Screen::ConfirmQuit, _) => {
                out.picture("👋");
                out.heading(None, &words::ASK_QUIT);
                out.question(&words::QUIT);
                Form::Dialog
            }
            (Screen::NoAnswer, _) => {
                out.picture("😴");
                out.heading(None, &words::NO_ANSWER);
                out.stack();
                out.button(Action::Exit, Icon::Back, &words::EXIT, Role::Primary);
                out.button(Action::Wait, Icon::Timer, &words::WAIT, Role::Secondary);
                Form::Dialog
            }
            (Screen::Leaderboard, Some((game, best))) if ONLINE => {
                out.back();
                out.heading(Some(Icon::Trophy), &words::LEADERBOARD);
                out.text(&game.name);
                self.online.into_iter().for_each(|online| online.standings(&mut out));
                out.add(Block::Chips(vec![out.figure(Some(Icon::Crown), &words::ON_THIS_DEVICE, best)]));
                Form::Dialog
            }
            (Screen::Opening, Some((game, _))) => super::shell_sheets::loading(&mut out, game),
            _ => Form::Page,
        };
        out.finish(form)
    }

    fn catalog(&self, out: &mut Writer) -> Form {
        let lang = self.lang;
        out.add(Block::Name(words::PRODUCT));
        out.add(Block::Text(match self.nickname {
            Some(name) => [words::HELLO.get(lang), name, "! ", words::GREETING.get(lang)].concat(),
            None => words::GREETING.get(lang).into(),
        }));
        out.add(Block::Games(Vec::new()));
        for (index, game) in self.games.iter().enumerate() {
            let (index, name) = (GameIndex(index), game.name.get(lang));
            out.put(Control::naming(&[game.id], Action::Game(index), None, name, Role::Game(game)));
            if ONLINE && self.signed_in && game.has_leaderboard() {
                let label = [words::LEADERBOARD.get(lang), ": ", name].concat();
                out.put(Control::naming(&[game.id], Action::Board(index), Some(Icon::Trophy), &label, Role::IconOnly));
            }
        }
        if self.has_server && self.nickname.is_none() {
            out.stack();
            out.button(Action::Profile, Icon::Person, &words::SIGN_IN, Role::Quiet);
            out.row();
        } else {
            out.row();
            out.button(Action::Profile, Icon::Person, &words::PROFILE, Role::Tool);
        }
        match self.theme {
            Theme::Light => out.button(Action::Theme, Icon::Dark, &words::GO_DARK, Role::Tool),
            Theme::Dark => out.button(Action::Theme, Icon::Light, &words::GO_LIGHT, Role::Tool),
        }
        out.button(Action::Language, Icon::Language, &words::OTHER_LANGUAGE, Role::Tool);
        out.button(Action::Credits, Icon::Heart, &words::CREDITS, Role::Tool);
        Form::Cover
    }

    fn profile(&self, out: &mut Writer) -> Form {
        out.back();
        out.heading(Some(Icon::Person), &words::PROFILE);
        out.picture("🐣");
        out.stack();
        let value = self.nickname.unwrap_or_default().into();
        let field = Role::Field { value, max_chars: nickname::MAX_CHARS, submit: words::SAVE.get(self.lang) };
        out.button(Action::Nickname, Icon::Yes, &words::NICKNAME, field);
        out.text(&words::NICKNAME_HELP);
        out.add(Block::Section(Icon::Crown, words::PROGRESS.get(self.lang)));
        out.row();
        out.button(Action::Export, Icon::Export, &words::EXPORT, Role::Secondary);
        out.button(Action::Import, Icon::Import, &words::IMPORT, Role::Secondary);
        out.add(Block::Text(self.transfer.clone().unwrap_or_else(|| words::PROGRESS_HELP.get(self.lang).into())));
        Form::Page
    }
}
