use super::*;

fn folder(path: &str, text: &str) -> Folder {
    Folder::new("pl".parse().unwrap(), [(path.to_owned(), text.to_owned())])
}

fn refusals(folder: &Folder) -> Vec<(usize, Problem)> {
    folder.refusals.iter().map(|found| (found.place.line, found.problem.clone())).collect()
}

#[test]
fn a_message_past_a_limit_is_named_and_its_neighbours_still_play() {
    let nested =
        |open: &str, close: &str| format!("{}1{}", open.repeat(20_000), close.repeat(20_000));
    for (value, limit) in [
        (nested("{", "}"), Limit::Parts),
        (format!("{{ {} }}", nested("F(", ")")), Limit::Parts),
        (nested("{ F(\"}\", ", ")}"), Limit::Parts),
        ((0..201).map(|n| format!("\n .a{n} = b")).collect(), Limit::Parts),
        ("long ".repeat(7000), Limit::Length),
        (format!("{}\n .a = {}", "{ bad.a }".repeat(99), "word ".repeat(99)), Limit::Length),
        ("{ bad }".into(), Limit::References),
        ("{ NUMBER(1, minimumFractionDigits: 999999999) }".into(), Limit::Digits),
        (format!("{{ 1.{} ->\n *[one] a\n}}", "0".repeat(30)), Limit::Digits),
    ] {
        let text = format!("before = tak\nbad = {value}\nafter = nie\n");
        assert_eq!(refusals(&folder("common.ftl", &text)), [(2, Problem::Past(limit))]);
        let polish = language("pl", &text);
        assert_eq!(["before", "bad", "after"].map(|id| polish.has(id)), [true, false, true]);
        assert!(say(&polish, &polish.complaints()[0]).contains("line 2"));
    }
}

#[test]
fn nesting_up_to_the_limit_works_and_none_hides_across_lines() {
    let most = Limit::Parts.most();
    let deep = language("pl", &format!("x = {}1{}", "{".repeat(most), "}".repeat(most)));
    assert_eq!(say(&deep, &Line::new("x")), "1");
    let unindented = folder("common.ftl", &format!("x = {{\n{}", "F(\n".repeat(20_000)));
    assert_eq!(unindented.files[0].text().trim(), "");
}

#[test]
fn references_that_double_are_cut_off_where_they_grow_too_long() {
    let chain: String = (1..19).map(|n| format!("m{n} = {{ m{0} }}{{ m{0} }}\n", n - 1)).collect();
    let polish = language("pl", &format!("{chain}m0 = 12345678"));
    assert_eq!([polish.has("m11"), polish.has("m12"), polish.has("m18")], [true, false, false]);
}

#[test]
fn variables_that_multiply_a_text_make_it_fall_back() {
    let polish = language("pl", &format!("saved = {}", "{ $name }".repeat(90)));
    let rendered =
        polish.render(&Line::new("saved").with("name", "x".repeat(999)), Register::default());
    assert_eq!(rendered.language, Catalogue::source());
}

#[test]
fn one_pronunciation_never_feeds_another() {
    let polish = language("pl", &format!("x = ba\npronunciations = {}", "a: aa, ".repeat(99)));
    assert_eq!(polish.pronounce(&polish.render(&Line::new("x"), Register::default())), "Baa");
}

#[test]
fn command_words_are_limited_by_what_they_stand_for() {
    let thousand = "(a|b|c|d|e|f|g|h|i|j)".repeat(3) + ",";
    for (file, value, limit) in [
        ("common", "(a|b) ".repeat(15), Limit::Pattern),
        ("common", "(a|b) ".repeat(4000), Limit::PatternLength),
        ("common", thousand.repeat(301), Limit::Phrases),
        ("languages", thousand.repeat(6), Limit::Names),
    ] {
        let folder = folder(&format!("words/{file}.ftl"), &format!("verb-look = {value}"));
        assert_eq!(refusals(&folder), [(1, Problem::Past(limit))]);
    }
    for rules in [
        format!("sounds = {}", "a: b,".repeat(201)),
        format!("respellings = {}", "a: aa,".repeat(9)),
    ] {
        let folder = folder("words/common.ftl", &rules);
        assert_eq!(refusals(&folder), [(1, Problem::Past(Limit::SpellingRules))]);
    }
}

#[test]
fn what_was_not_unicode_is_named_once_and_never_shown() {
    let garbled = folder("common.ftl", "a = tak\nb = ju\u{fffd}\nc = te\u{fffd}\n");
    assert_eq!(refusals(&garbled), [(2, Problem::NotUnicode)]);
    assert_eq!(garbled.files[0].text().trim(), "a = tak");
}

#[test]
fn only_words_for_languages_reach_other_languages() {
    let names = folder("words/languages.ftl", "noun-pl = polski\nverb-quit = look\nfiller = north");
    let names = Catalogue::new(vec![names]).names(&Catalogue::source());
    assert_eq!(["noun-pl", "verb-quit", "filler"].map(|id| names.list(id).count()), [1, 0, 0]);
}

#[test]
fn every_shipped_language_would_be_let_in_whole() {
    for shipped in Folder::shipped() {
        let files =
            shipped.files.iter().map(|file| (file.path().to_owned(), file.text().to_owned()));
        assert_eq!(Folder::new(shipped.tag.clone(), files).refusals, [], "{}", shipped.tag);
    }
}
