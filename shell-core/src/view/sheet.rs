//! Builds a sheet in one language.

use super::{Block, Control, Figure, Form, Role, Sheet};
use crate::app::Outlet;
use crate::flow::Action;
use crate::icon::Icon;
use crate::language::{Lang, Text};
use crate::manifest::{Manifest, Picks, Setting};
use crate::words;

pub(crate) struct Writer {
    pub lang: Lang,
    blocks: Vec<Block>,
}

impl Writer {
    pub fn new(lang: Lang) -> Self {
        Self { lang, blocks: Vec::new() }
    }

    pub fn finish(self, form: Form) -> Sheet {
        Sheet { form, blocks: self.blocks }
    }

    pub fn add(&mut self, block: Block) {
        self.blocks.push(block);
    }

    pub fn picture(&mut self, emoji: &str) {
        self.add(Block::Picture(emoji.into()));
    }

    pub fn heading(&mut self, icon: Option<Icon>, text: &Text) {
        self.add(Block::Heading(icon, text.get(self.lang).into()));
    }

    pub fn text(&mut self, text: &Text) {
        self.add(Block::Text(text.get(self.lang).into()));
    }

    pub fn credits(&mut self, game: &'static Manifest) {
        if cfg!(feature = "online") && !game.credits.is_empty() {
            self.add(Block::Credits(&game.credits));
        }
    }

    pub fn stack(&mut self) {
        self.add(Block::Stack(Vec::new()));
    }

    pub fn row(&mut self) {
        self.add(Block::Row(Vec::new()));
    }

    /// Adds to the group of controls that was begun last.
    pub fn put(&mut self, control: Control) {
        if let Some(
            Block::Stack(all) | Block::Row(all) | Block::Choices(_, all) | Block::Tabs(_, all) | Block::Games(all),
        ) = self.blocks.last_mut()
        {
            all.push(control);
        }
    }

    pub fn button(&mut self, action: Action, icon: Icon, label: &Text, role: Role) {
        self.put(Control::new(action, icon, label.get(self.lang), role));
    }

    pub fn report(&mut self, outlet: Outlet) {
        if outlet == Outlet::Browser {
            self.stack();
            self.button(Action::Report, Icon::Warning, &words::REPORT, Role::Quiet);
        }
    }

    pub fn back(&mut self) {
        self.add(Block::Corner(Control::new(Action::Back, Icon::Back, words::BACK.get(self.lang), Role::IconOnly)));
    }

    /// The controls of one setting: a switch, or the choices in a `group`.
    pub fn choices(
        &mut self,
        game: &'static Manifest,
        index: usize,
        picks: &Picks,
        group: fn(&'static str, Vec<Control>) -> Block,
    ) {
        let Some(setting) = game.settings.get(index) else { return };
        let chosen = setting.chosen(picks).map(|choice| choice.id);
        if setting.is_switch() {
            // Its id names the value that a press gives. Its action stays the same, so that it keeps the focus.
            let on = chosen == Some(Setting::ON);
            let (other, action) = (&setting.choices[usize::from(on)], Action::Choice { setting: index, choice: 0 });
            self.stack();
            return self.put(Control::naming(
                &[setting.id, other.id],
                action,
                None,
                other.label.get(self.lang),
                Role::Switch { on },
            ));
        }
        self.add(group(setting.label.get(self.lang), Vec::new()));
        for (place, choice) in setting.choices.iter().enumerate() {
            let action = Action::Choice { setting: index, choice: place };
            let role = Role::Choice { chosen: chosen == Some(choice.id), preview: &choice.preview };
            self.put(Control::naming(&[setting.id, choice.id], action, None, choice.label.get(self.lang), role));
        }
    }

    /// The safe answer comes first, so it has the focus.
    pub fn question(&mut self, confirm: &Text) {
        self.row();
        self.button(Action::Cancel, Icon::No, &words::CANCEL, Role::Secondary);
        self.button(Action::Confirm, Icon::Yes, confirm, Role::Danger);
    }

    pub fn figure(&self, icon: Option<Icon>, label: &Text, value: i64) -> Figure {
        Figure { icon, label: label.get(self.lang), value, shown: self.lang.short_number(value, 11), lit: false }
    }
}
