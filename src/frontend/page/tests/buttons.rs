//! The choices as buttons, and going somewhere by pointing at it.

use super::*;

const CHEESE: &str = "game=cheese&mode=easy&seed=3";
const ASK: &str = "game=shoe&mode=ask&seed=4";

fn at(address: &str) -> Visitor {
    Visitor::at(&Rc::default(), address)
}

impl Visitor {
    fn press(&mut self, label: &str) -> String {
        let offer = self.view["offer"].clone();
        let mut buttons = each(&offer["asked"]).chain(each(&offer["options"]));
        self.send(
            &buttons.find(|it| it["label"] == label).unwrap_or_else(|| panic!("{label}"))["input"],
        )
    }

    fn tap(&mut self, column: u64, row: u64, millis: u64) -> String {
        let (tap, elapsed) = (json!({ "tap": [column, row] }), Duration::from_millis(millis));
        self.view = self.page.send(&tap.to_string(), None, elapsed).unwrap().parse().unwrap();
        self.text()
    }

    /// The reply, less what is on the buttons.
    fn seen(&self) -> String {
        let spans = each(&self.view["paragraphs"]).flat_map(each);
        let seen = spans.filter(|span| span["isOnButtons"] == false);
        Vec::from_iter(seen.map(|span| span["text"].as_str().unwrap())).join(" ")
    }
}

pub fn everything() -> String {
    let mut menu = at("");
    menu.say("modes");
    menu.say("5");
    format!("{}{}", menu.view, at(ASK).view)
}

#[test]
fn what_is_on_the_buttons_is_heard_and_not_seen() {
    let mut visitor = at("");
    assert!(visitor.text().contains("1, Find That Shoe"));
    assert_eq!(visitor.seen(), "By Ear: three games to play by listening.");
    visitor.press("Houses");
    assert_eq!(visitor.seen(), "Which one?");
    let mut visitor = at(ASK);
    assert!(visitor.press("Mudroom").contains("Options:"));
    assert!(visitor.seen().ends_with("open for business."));
    assert!(visitor.say("quit").contains("1 yes, 2 no"));
    assert!(visitor.seen().contains("after 3 seconds? Or say"));
    assert_eq!(visitor.labels("asked"), ["Yes", "No"]);
}

#[test]
fn the_questions_stand_in_for_the_options_until_one_is_asked() {
    let mut visitor = at(ASK);
    visitor.say("questions");
    assert_eq!(visitor.numbers()[0], 1, "the dog is not here to ask");
    visitor.say("mudroom");
    let usual = visitor.numbers();
    for line in ["questions", "repeat"] {
        visitor.say(line);
        let numbers = visitor.numbers();
        assert!(numbers.len() > 20 && numbers.iter().all(|it| (41..=63).contains(it)));
        assert_eq!(visitor.labels("asked"), ["Back", "Room numbers"]);
    }
    visitor.say("100");
    assert_eq!(visitor.numbers()[..16], Vec::from_iter(101..=116));
    assert_eq!(visitor.press("Back"), "");
    assert_eq!(visitor.numbers(), usual);
    visitor.say("questions, 48");
    assert!(visitor.numbers()[0] == 1 && visitor.labels("asked").is_empty());
}

#[test]
fn the_arrows_add_up_to_any_move_and_then_give_way_to_what_is_asked() {
    let mut visitor = at(CHEESE);
    for label in ["Move", "South", "West"] {
        visitor.press(label);
    }
    assert_eq!(visitor.press("South"), "2 south, 1 west: safe. Do it?");
    assert!(visitor.press("Yes").starts_with("You move 2 south, 1 west"));
    assert_eq!(visitor.labels("asked"), ["Plug"]);
    assert_eq!(visitor.labels("options")[0], "Go to cheese");
}

#[test]
fn a_tap_on_the_picture_tells_the_cost_and_only_a_considered_second_one_goes() {
    for (game, mode) in games::modes(None).map(|mode| (mode.game, mode.id)) {
        let mut visitor = at(&format!("game={game}&mode={mode}&seed=3"));
        let (before, picture) = (visitor.page.session.state(), visitor.view["picture"].clone());
        let number = |it: &Json| it.as_u64().unwrap();
        let cells = match picture["size"].as_u64() {
            Some(size) => Vec::from_iter((1..=size).flat_map(|x| (1..=size).map(move |y| (x, y)))),
            None => each(&picture["rooms"])
                .map(|it| (number(&it["column"]), number(&it["row"])))
                .collect(),
        };
        let mut open = None;
        for (column, row) in cells {
            assert!(!visitor.tap(column, row, 900).is_empty(), "{mode} {column} {row}");
            open = visitor.labels("asked").contains(&"Yes").then_some((column, row)).or(open);
        }
        let (column, row) = open.unwrap();
        visitor.say("look");
        for millis in [900, 100] {
            visitor.tap(column, row, millis);
        }
        assert_eq!(visitor.page.session.state(), before, "{mode}");
        visitor.tap(column, row, 900);
        assert_ne!(visitor.page.session.state(), before, "{mode}");
    }
}

#[test]
fn a_far_room_is_reached_without_the_picture_too() {
    let mut visitor = at(ASK);
    visitor.press("Go to");
    assert!(visitor.press("Library").ends_with("Do it?"));
    visitor.press("Yes");
    assert_eq!(visitor.page.session.state()["room"], "library");
}

#[test]
fn yes_and_no_come_only_with_a_question_which_a_change_of_language_repeats() {
    for (game, mode) in games::modes(None).map(|mode| (mode.game, mode.id)) {
        let mut visitor = at(&format!("game={game}&mode={mode}"));
        visitor.say("tutorial");
        while let Some(lesson) = visitor.page.session.lesson() {
            assert!(!visitor.labels("asked").contains(&"Yes"), "{mode}: {}", visitor.text());
            visitor.send(&json!({ "command": lesson }));
        }
    }
    let mut visitor = at(CHEESE);
    visitor.say("quit");
    assert!(visitor.say("language Spanish").contains("1 sí, 2 no"), "{}", visitor.text());
}

#[test]
fn a_first_visit_from_the_home_screen_says_how_to_bring_saves_over() {
    let opening = json!({ "address": [], "languages": [], "entropy": 1, "has_own_storage": true });
    let (_, view) = Page::open(Rc::new(Stored::default()), &opening.to_string()).unwrap();
    assert!(view.contains("On the home screen"));
}
