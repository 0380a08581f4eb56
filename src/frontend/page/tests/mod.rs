//! The page without a browser. `web/tests/` has it in a real one.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

mod buttons;
mod keeping;
mod stepping;

use super::*;
use crate::games;
use crate::language::Folder;
use crate::session::tests::ledger::{self, Step};

type Keys = RefCell<BTreeMap<String, String>>;

/// One tab of a browser.
#[derive(Default)]
struct Stored(Rc<Keys>, Tab);

#[derive(Default)]
struct Tab {
    name: String,
    notes: Keys,
    /// The key that each tab holds, by the tab's name.
    held: Rc<Keys>,
    is_full: Cell<bool>,
}

impl Stored {
    fn new_tab(&self) -> Rc<Self> {
        let tab =
            Tab { name: self.1.name.clone() + "+", held: self.1.held.clone(), ..Tab::default() };
        Rc::new(Self(self.0.clone(), tab))
    }
}

fn set(keys: &Keys, key: &str, text: Option<&str>) {
    match text {
        Some(text) => keys.borrow_mut().insert(key.into(), text.into()),
        None => keys.borrow_mut().remove(key),
    };
}

impl Browser for Stored {
    fn keys(&self) -> Result<Vec<String>, Refused> {
        Ok(self.0.borrow().keys().cloned().collect())
    }

    fn read(&self, key: &str) -> Result<Option<String>, Refused> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn write(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        (!self.1.is_full.get()).then(|| set(&self.0, key, text)).ok_or(Refused)
    }

    fn recall(&self, key: &str) -> Option<String> {
        self.1.notes.borrow().get(key).cloned()
    }

    fn note(&self, key: &str, text: Option<&str>) {
        set(&self.1.notes, key, text);
    }

    fn hold(&self, key: Option<&str>) {
        set(&self.1.held, &self.1.name, key);
    }

    fn is_held(&self, key: &str) -> bool {
        self.1.held.borrow().iter().any(|(tab, held)| *tab != self.1.name && held == key)
    }

    fn today(&self) -> String {
        "2026-12-25".into()
    }

    fn voices(&self, _: &str) -> Vec<String> {
        Vec::new()
    }
}

struct Visitor {
    page: Page,
    view: Json,
}

impl Visitor {
    fn at(browser: &Rc<Stored>, address: &str) -> Self {
        let address: Vec<_> = address.split('&').filter_map(|pair| pair.split_once('=')).collect();
        let entropy = 1 + browser.1.notes.borrow().len() + 1000 * browser.1.name.len();
        let opening = json!({ "address": address, "languages": [], "entropy": entropy });
        let (page, view) = Page::open(browser.clone(), &opening.to_string()).unwrap();
        Self { page, view: view.parse().unwrap() }
    }

    fn send(&mut self, input: &Json) -> String {
        self.view =
            self.page.send(&input.to_string(), None, Duration::ZERO).unwrap().parse().unwrap();
        self.text()
    }

    fn say(&mut self, line: &str) -> String {
        self.send(&json!({ "line": line }))
    }

    fn labels(&self, row: &str) -> Vec<&str> {
        each(&self.view["offer"][row]).map(|button| button["label"].as_str().unwrap()).collect()
    }

    fn numbers(&self) -> Vec<u64> {
        let number = |button: &Json| button["input"]["line"].as_str()?.parse().ok();
        each(&self.view["offer"]["options"]).filter_map(number).collect()
    }

    fn text(&self) -> String {
        let spans = each(&self.view["paragraphs"]).flat_map(each);
        spans.map(|span| span["text"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }
}

fn each(list: &Json) -> impl Iterator<Item = &Json> {
    list.as_array().unwrap().iter()
}

/// Views that between them have every button, label and piece of news.
pub fn everything() -> String {
    keeping::with_storage_full_nothing_is_promised_and_a_house_can_still_be_played();
    stepping::pocket_mode_is_taught_in_under_a_minute_and_a_finger_feels_the_plan();
    let mut visitor = Visitor::at(&Rc::default(), "game=cheese&seed=1");
    let news =
        "on off missing denied dictation-off unplugged failed installing not-installed".split(' ');
    let lines = [
        "speech off",
        "sound off",
        "ambience off",
        "ambience on",
        "gentle on",
        "speech on",
        "restore",
        "transcript",
    ];
    let inputs = lines.map(|line| json!({ "line": line })).into_iter();
    let mut views = visitor.view.to_string() + &buttons::everything();
    views += &keeping::with_rounds_kept().view.to_string();
    for input in inputs.chain(news.map(|it| json!({ "microphone": it }))) {
        visitor.send(&input);
        views += &visitor.view.to_string();
    }
    views
}

#[test]
fn every_language_has_the_pages_words() {
    let ids = |folder: Folder| -> BTreeSet<String> {
        folder.texts().into_iter().map(|(id, _)| id).filter(|id| id.starts_with("page-")).collect()
    };
    let all: Vec<_> = Folder::shipped().map(ids).collect();
    assert!(all.iter().all(|own| *own == all[0] && !own.is_empty()));
}

#[test]
fn every_button_has_a_label_and_is_answered() {
    for (game, mode) in games::modes(None).map(|mode| (mode.game, mode.id)) {
        let visit = || Visitor::at(&Rc::default(), &format!("game={game}&mode={mode}&seed=1"));
        let view = visit().view;
        let grouped = each(&view["groups"]).flat_map(|group| each(&group["buttons"]).take(8));
        let buttons = each(&view["offer"]["options"]).chain(each(&view["quick"])).chain(grouped);
        let is_silent = |input: &Json| input.get("submenu").is_some();
        for button in buttons.filter(|button| !is_silent(&button["input"])) {
            let mut visitor = visit();
            let reply = visitor.send(&button["input"]);
            assert!(
                !reply.is_empty() && !reply.contains("didn't find") && !reply.contains("no option"),
                "{button}: {reply}"
            );
            assert!(!visitor.view.to_string().to_lowercase().contains("page-"), "{}", visitor.view);
        }
    }
}

#[test]
fn a_bare_daily_is_todays_and_only_options_of_play_are_taken() {
    let opening = |address: &str| Visitor::at(&Rc::default(), address).text();
    let note =
        "With a game named, the date is only a seed. For the daily challenge, say \"daily\". ";
    assert_eq!(
        opening("game=shoe&daily=").replacen(note, "", 1),
        opening("seed=20261225&GAME=Shoe")
    );
    for name in ["transcript", "listen-to", "model", "json", "help", "dog", "sede"] {
        let told = opening(&format!("game=escape&{name}=bailey"));
        assert!(
            told.starts_with(&format!("I can't use \"{name}\"")) && told.contains("Sarah"),
            "{told}"
        );
    }
    assert_eq!(opening("game=shoe&seed=1&utm_source=a&fbclid=b"), opening("game=shoe&seed=1"));
}

#[test]
fn the_address_can_name_a_built_in_house_and_is_told_of_any_other() {
    let visit = |house| Visitor::at(&Rc::default(), &format!("game=shoe&seed=1&house={house}"));
    let has_house = |it: &Visitor| it.page.session.round().unwrap().notes.setup.house.is_some();
    let (known, unknown) = (visit("Sarah"), visit("igloo"));
    assert!(has_house(&known) && !has_house(&unknown));
    let told = unknown.text();
    assert!(told.contains(r#""house" can't be "igloo""#) && told.contains("sarah"), "{told}");
}

#[test]
fn the_newest_save_comes_first() {
    let mut visitor = Visitor::at(&Rc::default(), "game=escape");
    for name in ["b", "c", "a"] {
        visitor.say(&format!("save {name}"));
    }
    assert_eq!(
        visitor.say("saves"),
        r#"3 saves, newest first: 1 "a", 2 "c", 3 "b". Say a number to load one."#
    );
}

#[test]
fn an_opened_file_has_the_name_that_the_terminal_game_gives_it() {
    let mut visitor = Visitor::at(&Rc::default(), "game=escape");
    visitor.say("download save");
    let text = visitor.view["file"]["download"]["text"].clone();
    for (file, name) in [("Save-Mine.JSON.txt", "mine"), ("save-save-me.json", "save-me")] {
        let told = visitor.send(&json!({ "file": { "name": file, "text": text } }));
        assert!(told.contains(&format!("Loaded \"{name}\"")), "{told}");
    }
}

#[test]
fn a_browser_s_confidence_counts_only_where_it_gives_one() {
    let reply = |alternatives: &[&str], confidence: Option<f32>| {
        let alternative = |words| json!({ "transcript": words, "confidence": confidence });
        let alternatives = Vec::from_iter(alternatives.iter().map(alternative));
        let heard = json!({ "heard": { "alternatives": alternatives, "isAddressed": false } });
        Visitor::at(&Rc::default(), "game=escape&seed=1").send(&heard)
    };
    for confidence in [Some(0.9), Some(0.0), None] {
        assert!(reply(&["go north", "go east"], confidence).starts_with("Master bedroom"));
        assert!(reply(&["gopher plumber", "go north"], confidence).starts_with("Did you mean"));
        assert_eq!(reply(&["did you remember to ring the plumber"], confidence), "");
    }
    assert!(reply(&["1"], Some(0.5)).starts_with("Master bedroom"));
    for low in [0.4, 0.1] {
        assert!(reply(&["1"], Some(low)).starts_with("Did you mean"));
    }
}

#[test]
fn talk_that_is_ignored_leaves_no_trace_in_the_transcript() {
    let transcript = |times| {
        let mut visitor = Visitor::at(&Rc::default(), "game=escape&seed=1&speech=off");
        let talk =
            json!({ "transcript": "did you remember to ring the plumber", "confidence": 0.95 });
        let heard = json!({ "heard": { "alternatives": [talk], "isAddressed": false } });
        for _ in 0..times {
            assert_eq!(visitor.send(&heard), "");
        }
        visitor.say("transcript");
        visitor.view["file"]["download"]["text"].as_str().unwrap().to_owned()
    };
    assert_eq!(transcript(2), transcript(0));
}

#[test]
fn the_picture_names_a_room_as_the_story_does_unless_a_word_is_too_long() {
    let picture = |address| Visitor::at(&Rc::default(), address).view["picture"].to_string();
    assert!(picture("game=escape&lang=fr").contains(r#""vestibule""#));
    assert!(picture("game=shoe&seed=4&lang=de").contains(r#""Schlafzimmer""#));
}
