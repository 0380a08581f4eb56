//! Nothing is lost to a reload, a second tab, or storage that is full.

use proptest::prelude::*;

use super::*;

const ESCAPE: &str = "game=escape&speech=off";

impl Visitor {
    fn say_all(&mut self, lines: &str) -> String {
        lines.split('|').fold(String::new(), |_, line| self.say(line))
    }
}

#[test]
fn each_tab_gets_its_own_round_back() {
    let first = Rc::<Stored>::default();
    let second = first.new_tab();
    Visitor::at(&first, ESCAPE).say("north");
    Visitor::at(&second, ESCAPE).say("east");
    assert!(Visitor::at(&first, ESCAPE).say("yes").starts_with("Master bedroom"));
    assert!(Visitor::at(&second, ESCAPE).say("yes").starts_with("Kitchen"));
}

#[test]
fn kept_rounds_have_one_button_in_the_menu_and_are_listed_in_the_order_heard() {
    let mut visitor = with_rounds_kept();
    let asked = visitor.labels("asked");
    assert!(asked[0].starts_with("Continue ") && asked[1..] == ["All kept rounds"], "{asked:?}");
    visitor.say("continue");
    assert_eq!(visitor.numbers(), [1, 2, 3]);
    visitor.say_all("play puzzles|go to the cheese|bag");
    assert_eq!(visitor.labels("asked"), ["Next level"]);
}

pub(super) fn with_rounds_kept() -> Visitor {
    let mut visitor = Visitor::at(&Rc::default(), ESCAPE);
    visitor.say_all("north|play easy|wait|play hunted|north|menu");
    visitor
}

#[test]
fn a_tab_never_writes_over_what_another_has_kept() {
    let tab = Rc::<Stored>::default();
    let mut first = Visitor::at(&tab, ESCAPE);
    first.say("take");
    let second = tab.new_tab();
    Visitor::at(&second, "").say_all("continue|north");
    assert!(first.say_all("quit|yes").contains("another tab"));
    assert!(Visitor::at(&second, "").say("yes").starts_with("Master bedroom"));
}

#[test]
fn the_address_never_overrules_a_later_choice() {
    let cases = [
        ("lang=es&game=escape&seed=7", "idioma english|play cheese|wait", "You were playing Steal"),
        ("game=escape&mode=hunted", "play campaign", "District 1 of 5"),
        ("daily=2026-12-22", "menu", "For their modes"),
        ("daily=2026-12-22", "search|play escape|north", "You were playing Sarah's"),
        ("game=shoe", "new house|Flat|hall", "does the hall lead to?"),
        ("game=escape", "north|tutorial|take", "Say"),
    ];
    for (address, lines, told) in cases {
        let tab = Rc::default();
        let mut visitor = Visitor::at(&tab, address);
        visitor.say_all(lines);
        for _ in 0..2 {
            let again = Visitor::at(&tab, address);
            assert!(again.text().contains(told), "{address} {lines}: {}", again.text());
            assert_eq!(again.page.session.lesson(), visitor.page.session.lesson());
        }
    }
}

#[test]
fn the_address_holds_until_it_is_overruled() {
    let (tab, address) = (Rc::default(), "lang=es&game=shoe&seed=7&rate=70&pitch=30");
    let mut visitor = Visitor::at(&tab, address);
    visitor.send(&json!({ "command": "faster" }));
    let again = Visitor::at(&tab, address);
    let settings = again.page.session.settings();
    assert_eq!([Setting::Rate, Setting::Pitch].map(|it| settings.number(it)), [75, 30]);
    assert_eq!(
        (&again.view["lang"], again.page.session.state()),
        (&json!("es"), visitor.page.session.state())
    );
}

#[test]
fn no_input_is_dropped_after_leaving() {
    let mut visitor = Visitor::at(&Rc::default(), ESCAPE);
    assert!(visitor.say_all("north|pause|east").starts_with("Closet"));
    assert!(visitor.say_all("pause|").starts_with("Closet"));
    assert!(visitor.say_all("quit|yes|campaign mode").contains("District 1"));
    visitor.say_all("quit|yes");
    assert!(visitor.send(&json!({ "command": "play shoe ask" })).contains("treats"));
}

#[test]
fn the_transcript_outlasts_a_reload() {
    let tab = Rc::default();
    Visitor::at(&tab, ESCAPE).say("north");
    let mut visitor = Visitor::at(&tab, ESCAPE);
    visitor.say("transcript");
    let text = visitor.view["file"]["download"]["text"].as_str().unwrap();
    assert!(text.contains("Master bedroom") && text.contains("Welcome back"), "{text}");
}

#[test]
pub fn with_storage_full_nothing_is_promised_and_a_house_can_still_be_played() {
    let tab = Rc::<Stored>::default();
    tab.1.is_full.set(true);
    let mut visitor = Visitor::at(&tab, "daily=");
    let ending =
        (0..200).map(|_| visitor.say_all("hint|hint|hint|yes")).find(|it| it.contains("That was"));
    assert!(ending.unwrap().contains("adds nothing to a streak"));
    assert!(
        visitor.say_all("new house|Flat|hall|kitchen|done").contains("only as long as a round")
    );
    assert!(visitor.say("yes").contains("This is Flat"));
    visitor.say("pet");
    visitor.say("go kitchen, go hallway");
    assert!(visitor.say("play escape").contains("I can't keep Find That Shoe"));
    visitor.say("backup");
    assert!(visitor.view["file"]["download"]["text"].as_str().unwrap().contains("Flat"));
}

#[test]
fn restore_asks_the_browser_for_a_file_and_merges_it() {
    let mut there = Visitor::at(&Rc::default(), ESCAPE);
    there.say_all("north|save mine|backup");
    let mut here = Visitor::at(&Rc::default(), "");
    assert!(here.say("restore").contains("Choose the file") && here.view["file"] == "choose");
    assert!(here.send(&json!({ "file": there.view["file"]["download"] })).contains("Restored. 2"));
    assert_eq!(here.labels("asked"), ["Continue Sarah's Escape in classic mode, after 1 move"]);
    assert!(here.say("continue").contains("Master bedroom"));
}

/// A tab with its browser, which lets go of what the tab holds when it closes.
struct Open(Visitor, Rc<Stored>);

impl Drop for Open {
    fn drop(&mut self) {
        self.1.hold(None);
    }
}

impl ledger::Copy for Open {
    const CAN_COME_BACK: bool = true;

    fn session(&self) -> &Session {
        &self.0.page.session
    }

    fn send(&mut self, line: &str) -> String {
        self.0.say(line)
    }
}

proptest! {
    #![proptest_config(ledger::config())]

    #[test]
    fn nothing_that_two_tabs_do_loses_work_unasked(steps in Step::sequence()) {
        let addresses = ["", "game=escape", "game=cheese&mode=campaign", "game=shoe&seed=7", "daily=", "daily=2026-12-23"];
        let first = Rc::<Stored>::default();
        let tabs = [first.new_tab(), first];
        let mut last = [0, 0];
        ledger::check(&steps, |tab, flags| {
            // Half of the starts are reloads.
            last[tab] = if flags < 50 { flags % addresses.len() } else { last[tab] };
            Open(Visitor::at(&tabs[tab], addresses[last[tab]]), tabs[tab].clone())
        });
    }
}
