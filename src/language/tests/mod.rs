mod limits;

use super::*;
use crate::engine::{Arg, Line};

fn language(tag: &str, messages: &str) -> Language {
    let tag: Tag = tag.parse().unwrap();
    let folder = Folder::new(tag.clone(), [("test.ftl".to_owned(), messages.to_owned())]);
    Catalogue::new(vec![folder]).open(&tag)
}

fn say(language: &Language, line: &Line) -> String {
    language.render(line, Register::default()).text
}

#[test]
fn forms_reach_every_item_of_a_list() {
    let spanish = language(
        "es",
        "a = aguja\n .the = la aguja\nh = hilo\n .the = hilo\nsee = { FORM($things, \"the\") }.",
    );
    let line = Line::new("see").with("things", Arg::and([Line::new("a"), Line::new("h")]));
    assert_eq!(say(&spanish, &line), "La aguja e hilo.");
}

#[test]
fn wordings_rotate_and_give_way_to_the_register() {
    let english = language("en", "hi = a\n .or1 = b\n .or2 = c\n .brief = d\n .gentle = e");
    let nth = |wording| Line { wording, ..Line::new("hi") };
    assert_eq!([0, 1, 2, 3].map(|n| say(&english, &nth(n))), ["A", "B", "C", "A"]);
    assert_eq!(english.render(&nth(1), Register { brief: true, gentle: false }).text, "D");
    assert_eq!(english.render(&nth(1), Register { brief: true, gentle: true }).text, "E");
}

#[test]
fn a_missing_or_broken_message_falls_back_with_its_language() {
    let polish = language("pl", "option = { $numer }\nchoice-quit = koniec");
    let option = Line::new("option").with("number", 0).with("label", Line::new("choice-quit"));
    let rendered = polish.render(&option, Register::default());
    assert_eq!((rendered.text.as_str(), rendered.language), ("0 quit", Catalogue::source()));
    assert_eq!(polish.render(&Line::new("choice-quit"), Register::default()).language, "pl");
}

#[test]
fn each_sentence_gets_a_capital_and_quoted_words_do_not() {
    let spanish = language("es", "x = ¿{ $a }?\n\t{ $a } ya... sí. \"{ $a }\" no.");
    assert_eq!(say(&spanish, &Line::new("x").with("a", "él")), "¿Él? Él ya... sí. \"él\" no.");
}

#[test]
fn what_the_player_typed_is_never_read_as_fluent() {
    let english = language("en", "x = I heard { $word }.");
    let line = Line::new("x").with("word", "{ choice-quit }");
    assert_eq!(say(&english, &line), "I heard { choice-quit }.");
}

#[test]
fn kahlua_is_spelled_one_way_and_spoken_another() {
    let english = language("en", "x = Kahlua wags.");
    let rendered = english.render(&Line::new("x"), Register::default());
    assert_eq!(rendered.text, "Kahlua wags.");
    assert_eq!(english.pronounce(&rendered), "kuh-looah wags.");
}

#[test]
fn a_language_is_found_by_tag_locale_or_name() {
    let catalogue = Catalogue::new(Vec::new());
    for wanted in ["en", "EN", "en-GB", "en_US.UTF-8", "en_IE@euro", "English", " ENGLISH "] {
        assert_eq!(catalogue.find(wanted), Some(Catalogue::source()), "{wanted}");
    }
    for wanted in ["", "C", "klingon", "xx", "../en"] {
        assert_eq!(catalogue.find(wanted), None, "{wanted}");
    }
}

#[test]
fn a_translator_can_write_an_ordinal() {
    let ordinal =
        "seed = { NUMBER($seed, type: \"ordinal\") ->\n [two] { $seed }nd\n *[other] th\n}";
    assert_eq!(say(&language("en", ordinal), &Line::new("seed").with("seed", 22)), "22nd");
    let folder = Folder::new(Catalogue::source(), [("common.ftl".into(), ordinal.into())]);
    assert!(check(&folder).iter().all(|finding| finding.problem == Problem::Missing));
}

#[test]
fn no_french_mark_can_be_left_alone_by_a_line_break() {
    let french = Folder::shipped().find(|folder| folder.tag == "fr").unwrap();
    let heard = french.files.iter().filter(|file| !file.path().starts_with(Folder::WORDS));
    for line in heard.flat_map(|file| file.text().lines()).filter(|line| !line.starts_with('#')) {
        let marks = ["« ", " »", " !", " ?", " :", " ;"];
        assert!(!marks.iter().any(|mark| line.trim().contains(mark)), "{line}");
    }
}
