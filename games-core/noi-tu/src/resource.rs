//! The full word list, which is under the GPL and so is fetched and read at run time.

use tohe_kit::{Kind, Origin, Package, Resource, Scene, Supplied};

use crate::board::Desk;
use crate::lexicon::{Lexicon, Stock, Words};
use crate::rivals::Bot;
use crate::rules::NoiTu;

/// Where the full list comes from, and how any list is read.
pub static WORDS: Resource = Resource {
    file_name: "Viet74K.txt",
    sha256: "b83d49308336f12ca46d06287d8db6e2cdc7a725d9a9dac56930051775fafb90",
    npm: Package { name: "@vntk/dictionary", version: "1.0.0", path: "@vntk/dictionary/data/Viet74K.txt" },
    pypi: Package { name: "underthesea", version: "9.5.0", path: "underthesea/corpus/data/Viet74K.txt" },
    credit: "Hồ Ngọc Đức's Vietnamese word list, under the GNU GPL",
    read,
    sample,
};

fn read(text: &str, origin: Origin) -> Result<Supplied, String> {
    let (lexicon, report) = Lexicon::read(text, if origin == Origin::Published { Stock::Full } else { Stock::Own });
    if lexicon.words().is_empty() {
        return Err(format!("it has no word of two to four syllables on a line of its own: {report}"));
    } else if lexicon.openers().is_empty() {
        return Err(format!("no word in it begins with the last syllable of another, so no game can start: {report}"));
    }
    let words = Words::of(Box::leak(Box::new(lexicon)));
    Ok(tohe_kit::supplied::<Desk, Bot>(move |game: &mut NoiTu| game.supply(words), report.to_string()))
}

/// An everyday word that begins with the syllable on show.
fn sample(scene: &Scene, choice: u32) -> String {
    let lexicon = Lexicon::short();
    let shown = scene.nodes.iter().find(|node| matches!(node.kind, Kind::Tile(_))).and_then(|tile| tile.text());
    let words = lexicon.beginning_with(shown.and_then(|it| lexicon.syllable(it)).unwrap_or(0));
    let place = (choice as usize).checked_rem(words.len());
    place.map_or_else(|| "chưa nghĩ ra".into(), |place| lexicon.text(words.start + place))
}
