//! Progress on its way out of the app or into it: through a file, or from a page that could not store it.

use super::{App, Effect, FileNews};
use crate::HAS_CATALOG;
use crate::catalog::GameIndex;
use crate::flow::{Action, Screen};
use crate::language::{Text, text};
use crate::stage::Stage;
use crate::store::{BadFile, Document, GameSave, Kept, Slot, read_progress, write_progress};

const EXPORTED: Text = text("✅ Đã xuất ra tệp.", "✅ Exported.");
const IMPORTED: Text = text("✅ Đã nhập: ", "✅ Imported: ");
const LEFT_OUT: Text = text("\nBỏ qua vì máy này không có: ", "\nLeft out, as they are not here: ");
const NOTHING_YET: Text =
    text("❌ Chưa có gì để xuất. Bạn chơi một ván trước nhé.", "❌ There is nothing to export yet. Play a game first.");
const NOTHING_FOR_US: Text =
    text("❌ Tệp không có trò nào của máy này.", "❌ The file holds none of the games that are here.");
const TOO_LARGE: Text =
    text("❌ Tệp lớn hơn 4 MB nên không phải của Tò He.", "❌ The file is over 4 MB, so it is not Tò He's.");
const FOREIGN: Text = text("❌ Đây không phải tệp do Tò He xuất ra.", "❌ This is not a file that Tò He exported.");
const DAMAGED: Text = text(
    "❌ Tệp bị hỏng hoặc bị cắt mất. Bạn xuất lại nhé.",
    "❌ The file is damaged or cut short. Please export it again.",
);
const NEWER_FILE: Text =
    text("❌ Tệp thuộc về Tò He mới hơn. Hãy cập nhật trước.", "❌ The file is from a newer Tò He. Update first.");
const NEWER_SAVE: Text = text(
    "❌ Máy này có bản lưu của Tò He mới hơn. Hãy cập nhật trước.",
    "❌ This device has a save from a newer Tò He. Update first.",
);
const MISSING: Text = text("❌ Không thấy tệp. Hãy chép nó vào chỗ này:", "❌ There is no file. Copy it to here:");
const FAILED: Text = text("❌ Không mở được tệp: ", "❌ The file cannot be opened: ");

#[derive(Clone, Debug, Default)]
pub(super) struct Transfer {
    /// It waits until every save has been read.
    job: Option<Job>,
    /// The file's name, as the frontend gave it.
    name: String,
    outcome: Option<Result<String, String>>,
}

#[derive(Clone, Debug)]
enum Job {
    Export,
    Import(Vec<Kept>),
    Adopt(GameIndex, GameSave),
}

impl Transfer {
    /// For the profile screen.
    pub fn line(&self) -> Option<String> {
        let (Ok(said) | Err(said)) = self.outcome.as_ref().filter(|_| HAS_CATALOG)?;
        Some([said.as_str(), if self.name.is_empty() { "" } else { "\n" }, &self.name].concat())
    }
}

/// Text from outside can neither redraw a terminal nor fill a screen.
fn tamed(text: &str) -> String {
    text.chars().filter(|it| !it.is_control()).take(300).collect()
}

impl<S: Stage> App<S> {
    /// What the player was told of the last export or import, while the profile screen stays up.
    pub fn transfer_outcome(&self) -> Option<Result<&str, &str>> {
        self.transfer.as_ref()?.outcome.as_ref().map(|outcome| outcome.as_deref().map_err(String::as_str))
    }

    /// A game's save that storage has refused, as it would have been stored.
    pub fn unsaved(&self, game: GameIndex) -> Option<String> {
        self.saves.game(game).filter(|slot| slot.is_unsaved()).map(|slot| slot.get().encode())
    }

    /// Goes on with what another app gave as [`Self::unsaved`]. Call it on the catalog.
    pub fn adopt(&mut self, game: GameIndex, unsaved: &str) {
        if let Some(Ok(save)) = self.games.get(game.0).map(|it| GameSave::decode(unsaved, it.save_version)) {
            self.begin_transfer(Job::Adopt(game, save));
            self.settle();
        }
    }

    /// Whether the press was for it.
    pub(super) fn press_transfer(&mut self, action: &Action) -> bool {
        if !HAS_CATALOG || self.screen() != Screen::Profile || !matches!(action, Action::Export | Action::Import) {
            return false;
        }
        self.transfer = None;
        match action {
            Action::Export => self.begin_transfer(Job::Export),
            _ => self.out.effect(Effect::ChooseFile),
        }
        true
    }

    pub(super) fn hear_file(&mut self, news: FileNews, text: &str) {
        if !HAS_CATALOG || self.screen() != Screen::Profile {
            return;
        }
        let lang = self.lang();
        let refusal = |bad| match bad {
            BadFile::TooLarge => TOO_LARGE,
            BadFile::Foreign => FOREIGN,
            BadFile::Damaged => DAMAGED,
            BadFile::Newer => NEWER_FILE,
        };
        let transfer = self.transfer.get_or_insert_default();
        transfer.outcome = match news {
            FileNews::Named => return **transfer = Transfer { name: tamed(text), ..Transfer::default() },
            FileNews::Written => Some(Ok(EXPORTED.get(lang).into())),
            FileNews::Missing => Some(Err(MISSING.get(lang).into())),
            FileNews::TooLarge => Some(Err(TOO_LARGE.get(lang).into())),
            FileNews::Failed => Some(Err([FAILED.get(lang), &tamed(text)].concat())),
            FileNews::Read => match read_progress(text) {
                Ok(games) => return self.begin_transfer(Job::Import(games)),
                Err(bad) => Some(Err(refusal(bad).get(lang).into())),
            },
        };
    }

    fn begin_transfer(&mut self, job: Job) {
        self.games.iter().enumerate().for_each(|(index, game)| self.saves.refresh(GameIndex(index), game));
        self.transfer.get_or_insert_default().job = Some(job);
    }

    pub(super) fn drive_transfer(&mut self) {
        let Some(mut transfer) = self.transfer.take_if(|_| HAS_CATALOG) else { return };
        let is_shown = self.screen() == Screen::Profile;
        match transfer.job.take_if(|_| self.saves.is_settled()) {
            Some(Job::Export) if is_shown => transfer.outcome = self.export().err().map(Err),
            Some(Job::Import(games)) if is_shown => transfer.outcome = Some(self.import(&games)),
            Some(Job::Adopt(game, save)) if self.session.is_none() => {
                if let Some(held) = self.saves.game_mut(game).map(Slot::edit) {
                    *held = GameSave { best: held.best.max(save.best), ..save };
                }
            }
            _ => {}
        }
        self.transfer = (is_shown || transfer.job.is_some()).then_some(transfer);
    }

    fn export(&mut self) -> Result<(), String> {
        let mut games = Vec::new();
        for (index, game) in self.games.iter().enumerate() {
            let Some(slot) = self.saves.game(GameIndex(index)) else { continue };
            let save = GameSave { revision: 0, ..slot.get().clone() };
            if slot.is_newer() {
                return Err(NEWER_SAVE.get(self.lang()).into());
            } else if save != GameSave::default() {
                games.push(Kept { id: game.id.into(), save });
            }
        }
        if games.is_empty() {
            return Err(NOTHING_YET.get(self.lang()).into());
        }
        self.out.effect(Effect::WriteFile(write_progress(games)));
        Ok(())
    }

    /// Nothing changes until the whole file has been found good.
    fn import(&mut self, games: &[Kept]) -> Result<String, String> {
        let (lang, mut taken, mut names, mut unknown) = (self.lang(), Vec::new(), Vec::new(), Vec::new());
        for Kept { id, save } in games {
            let Some((index, game)) = self.games.iter().enumerate().find(|(_, game)| game.id == id) else {
                unknown.push(id.as_str());
                continue;
            };
            if save.stage_version() > game.save_version {
                return Err(NEWER_FILE.get(lang).into());
            } else if self.saves.game(GameIndex(index)).is_some_and(Slot::is_newer) {
                return Err(NEWER_SAVE.get(lang).into());
            }
            taken.push((GameIndex(index), save));
            names.push(game.name.get(lang));
        }
        if taken.is_empty() {
            return Err(NOTHING_FOR_US.get(lang).into());
        }
        for (game, save) in taken {
            self.saves.game_mut(game).into_iter().for_each(|slot| slot.edit().absorb(save));
        }
        let left_out = if unknown.is_empty() { "" } else { LEFT_OUT.get(lang) };
        Ok([IMPORTED.get(lang), &tamed(&names.join(", ")), left_out, &tamed(&unknown.join(", "))].concat())
    }
}
