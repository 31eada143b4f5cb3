//! Nối Từ's word list, as it is and with ten times the words.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use game_noi_tu::bots::{Level, choose};
use game_noi_tu::lexicon::{Lexicon, Stock, Words};
use game_noi_tu::{NoiTu, WORDS};
use tohe_kit::{Picks, Rng, Rules, TableRules};
use tohe_words::Shelf;

use crate::child::{Child, built, scratch_folder};
use crate::measure::{cpu_seconds, each, medians};
use crate::report::growth;

pub fn suite() -> Result<()> {
    let bytes = match Shelf::new(None).find(&WORDS) {
        Ok((_, bytes)) => bytes,
        Err(error) => {
            println!("  Skipped: {error}.");
            return Ok(());
        }
    };
    let full = Lexicon::read(&String::from_utf8(bytes)?, Stock::Full).0;
    let usual = Vec::from_fn(full.words().len(), |word| full.text(word));
    let ((small, at_first), (large, at_ten_times)) = (measure(&usual)?, measure(&grown(&usual, 10))?);
    let what = [
        "`tohe run --words` to its first line, CPU ms",
        "Its memory, MB",
        "Finding a word, CPU µs",
        "Suggesting for a word with no marks, CPU µs",
        "A move of Dễ, CPU µs",
        "A move of Trung bình, CPU µs",
        "A move of Khó, CPU µs",
    ];
    growth(what, [small, large], [at_first, at_ten_times]);
    Ok(())
}

/// Made-up words join one word's beginning to another's end, so each syllable keeps its share of both.
fn grown(words: &[String], times: usize) -> Vec<String> {
    let (mut all, mut rng) = (std::collections::BTreeSet::from_iter(words.to_vec()), fastrand::Rng::with_seed(1));
    let mut any = || words[rng.usize(..words.len())].rsplit_once(' ').unwrap_or_default();
    while all.len() < words.len() * times {
        all.insert([any().0, any().1].join(" "));
    }
    all.into_iter().collect()
}

/// Both sizes are read as a user's own list, in which the bots know every word.
fn measure(words: &[String]) -> Result<(usize, [f64; 7])> {
    let (folder, text) = (scratch_folder()?, words.join("\n"));
    let file = folder.path().join("words.txt");
    std::fs::write(&file, &text)?;
    let [loading, bytes] = medians(3, || load(&file))?;

    let lexicon: &Lexicon = Box::leak(Box::new(Lexicon::read(&text, Stock::Own).0));
    let scattered = |number: usize| &words[number * 7919 % words.len()];
    let finding = each(100_000, |number| lexicon.find(scattered(number)).map(drop).context("a word is missing"))?;
    let suggesting = each(200, |_| {
        ensure!(!lexicon.lookalikes(black_box("con ca")).is_empty(), "nothing was suggested");
        Ok(())
    })?;
    let [easy, normal, hard] = Level::ALL.map(|level| bot_move(level, Words::of(lexicon)));
    let [finding, suggesting, easy, normal, hard] = [finding, suggesting, easy?, normal?, hard?].map(|it| it * 1e6);
    Ok((lexicon.words().len(), [loading * 1e3, bytes / 1e6, finding, suggesting, easy, normal, hard]))
}

fn load(file: &Path) -> Result<[f64; 2]> {
    let mut tohe = Command::new(built("tohe")?);
    tohe.args(["run", "--game", "noi-tu", "--words"]).arg(file).stderr(std::process::Stdio::null());
    let mut tohe = Child::start(&mut tohe)?;
    tohe.line()?;
    Ok([tohe.process().cpu_seconds()?, tohe.process().resident_bytes()?])
}

/// The mean over games against itself: choosing a word, and the rules taking it.
fn bot_move(level: Level, words: Words) -> Result<f64> {
    const LONGEST_GAME: usize = 40;
    let mut moves = 0;
    let seconds = cpu_seconds(|| {
        for seed in 0..100 {
            let mut game = NoiTu::deal(2, &Picks::default(), None, Rng::new(seed));
            game.supply(words);
            for _ in 0..LONGEST_GAME {
                let Some(seat) = game.turn() else { break };
                ensure!(game.apply(seat, &choose(level, &game.view(seat)), 0).is_ok(), "a bot's move was refused");
                moves += 1;
            }
        }
        Ok(())
    })?;
    Ok(seconds / f64::from(moves))
}
