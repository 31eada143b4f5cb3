use game_noi_tu::lexicon::{Flaw, Lexicon, Pool, Stock};
use unicode_normalization::UnicodeNormalization;

fn texts(lexicon: &Lexicon) -> Vec<String> {
    Vec::from_fn(lexicon.words().len(), |word| lexicon.text(word))
}

fn ours(list: &str) -> impl Iterator<Item = &str> {
    list.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

#[test]
fn a_list_gives_the_same_words_however_it_was_saved() {
    let clean = "con cá\ncá vàng\nvàng ươm\n";
    for saved in [
        format!("\u{feff}{clean}"),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', " \n\n\t"),
        clean.replace(' ', "\u{a0} "),
        clean.to_uppercase(),
        clean.nfd().collect(),
        clean.trim_end().into(),
    ] {
        let (lexicon, report) = Lexicon::read(&saved, Stock::Own);
        assert_eq!(texts(&lexicon), ["con cá", "cá vàng", "vàng ươm"], "{saved:?}");
        assert_eq!(report.to_string(), "3 words kept, 0 lines skipped", "{saved:?}");
    }
}

#[test]
fn the_report_counts_skipped_lines_by_cause_and_quotes_the_first() {
    let (_, report) =
        Lexicon::read("hòa bình\n\ncá\nwi fi\nmột hai ba bốn năm\nHOÀ BÌNH\na-xít\u{1b}[2J béo\nmèo", Stock::Own);
    let wanted = "1 word kept, 6 lines skipped
  2 for only one syllable (first on line 3: \"cá\")
  1 for more than four syllables (first on line 5: \"một hai ba bốn năm\")
  2 for digits, punctuation or a syllable that is not Vietnamese (first on line 4: \"wi fi\")
  1 for a word that is already listed (first on line 6: \"HOÀ BÌNH\")";
    assert_eq!(report.to_string(), wanted);
}

#[test]
fn the_published_list_loses_its_names_and_gains_the_everyday_words() {
    let (lexicon, report) = Lexicon::read("Hà Nội\nmèo mướp\n", Stock::Full);
    assert_eq!(report.skipped.keys().collect::<Vec<_>>(), [&Flaw::Name]);
    assert_eq!(
        ["hà nội", "mèo mướp", "con mèo", "trà sữa"].map(|it| lexicon.find(it).is_some()),
        [false, true, true, true]
    );
}

#[test]
fn every_line_of_the_everyday_list_is_a_clean_word_of_its_own() {
    let list = ours(include_str!("../../words/everyday.txt")).collect::<Vec<_>>().join("\n");
    let (_, report) = Lexicon::read(&list, Stock::Own);
    assert!(report.kept >= 2000 && report.skipped.is_empty() && report.crude == 0, "{report}");
    assert_eq!(Lexicon::short().words().len(), report.kept);
}

#[test]
fn every_line_of_the_crude_list_catches_a_word() {
    let words: Vec<_> = ours(include_str!("../../words/crude.txt")).map(|run| format!("cái {run}")).collect();
    let (_, report) = Lexicon::read(&words.join("\n"), Stock::Own);
    assert_eq!(report.crude, words.len(), "{report}");
}

#[test]
fn no_opener_offers_an_immediate_win() {
    let lexicon = Lexicon::short();
    assert!(lexicon.openers().len() >= 30);
    for &opener in lexicon.openers() {
        let opener = lexicon.text(opener);
        let loose_end = |word: &str| lexicon.syllable(word.rsplit(' ').next().unwrap()).unwrap();
        for reply in Pool::after(lexicon, [&*opener]).legal(loose_end(&opener)).map(|it| lexicon.text(it)) {
            let left = Pool::after(lexicon, [&*opener, &reply]).replies(loose_end(&reply)).count();
            assert!(left > 0, "{opener}, {reply}");
        }
    }
}

#[test]
fn no_opener_is_crude() {
    let (lexicon, _) = Lexicon::read("con cu\ncu gáy\ngáy vang", Stock::Own);
    assert_eq!(lexicon.openers().iter().map(|&it| lexicon.text(it)).collect::<Vec<_>>(), ["cu gáy"]);
}
