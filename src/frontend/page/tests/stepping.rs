//! Motions, as the script sends them.

use super::*;

impl Visitor {
    fn moves(&mut self, motion: Json) -> Json {
        serde_json::from_str(&self.page.step(&motion.to_string()).unwrap()).unwrap()
    }

    fn makes(&mut self, gesture: &str) -> String {
        self.moves(json!({ "gesture": gesture }))["text"].as_str().unwrap().to_owned()
    }
}

#[test]
pub fn pocket_mode_is_taught_in_under_a_minute_and_a_finger_feels_the_plan() {
    let browser = Rc::default();
    let mut visitor = Visitor::at(&browser, "game=shoe&mode=classic&seed=1692");
    visitor.send(&json!({ "line": "search all, go kitchen, pocket mode on" }));
    visitor.send(&json!({ "line": "pocket mode on" }));
    assert_eq!(visitor.view["isInPocket"], true);
    assert!(visitor.makes("left").contains("Swipe right to learn"));
    let lessons = ["down", "right", "double-tap", "two-tap", "hold"].map(|it| visitor.makes(it));
    // At 150 words a minute.
    assert!(lessons.join(" ").split(' ').count() < 125, "{lessons:?}");
    assert!(visitor.makes("left").starts_with("More"));
    assert!(!visitor.makes("up").is_empty());

    visitor.moves(json!({ "gesture": "hold" }));
    let before = visitor.page.session.state();
    let points = (0..400)
        .map(|at| json!({ "touch": [f64::from(at % 20) / 19.0, f64::from(at / 20) / 19.0] }));
    let felt = Vec::from_iter(
        points.map(|point| visitor.moves(point)).filter(|it| it["hasSound"] == true),
    );
    let told = |words: &str| felt.iter().any(|it| it["text"].as_str().unwrap().starts_with(words));
    assert!(
        told("Living room, searched") && told("Kitchen, you") && told("Foyer, not entered"),
        "{felt:?}"
    );
    assert_eq!(visitor.page.session.state(), before);
    assert!(Visitor::at(&browser, "").text().contains("Hold two fingers to leave"));
    assert_eq!(
        visitor.moves(json!({ "gesture": "two-hold" }))["input"]["command"],
        "set pocket off"
    );
}
