//! House files, made houses, and what the kinds of room say of themselves.

use std::sync::LazyLock;

use strum::VariantArray;

use super::maker::make;
use super::*;
use crate::engine::{Line, Picture, RoomState};
use crate::language::Language;

pub const FLAT: &str = r#"name = "Our flat"
doors = [["hall", "kitchen"], ["hall", "mine"], ["hall", "bath"], ["kitchen", "terrace"]]

[rooms]
hall    = { kind = "foyer" }
kitchen = { kind = "kitchen" }
mine    = { kind = "your-bedroom", name = "Ada's room" }
bath    = { kind = "common-bathroom" }
terrace = { kind = "covered-terrace", storey = 0 }
"#;

pub static EVERY_KIND: LazyLock<String> = LazyLock::new(|| star(RoomKind::VARIANTS.len() + 1));

/// Every room opens off the first, and the kinds go round.
pub fn star(rooms: usize) -> String {
    let doors: String = (1..rooms).map(|room| format!("['r0', 'r{room}'],")).collect();
    let kinds = (0..rooms).zip(RoomKind::VARIANTS.iter().cycle());
    let room = |(room, kind): (usize, &RoomKind)| {
        format!(
            "r{room} = {{ kind = '{}', storey = {} }}\n",
            kind.as_ref(),
            (room + 1) as i32 % 3 - 1
        )
    };
    format!("doors = [{doors}]\n[rooms]\n{}", kinds.map(room).collect::<String>())
}

/// An edit of the flat, the line that it spoils, and part of what is said.
const SLIPS: [(&str, &str, usize, &str); 28] = [
    ("storey = 0", "bin = True", 9, r#""True" must be true or false"#),
    ("bath    =", "küche =", 8, r#""küche" has a letter beyond"#),
    ("bath    =", "my room =", 8, r#""my room" can't be a room's key"#),
    ("storey = 0", "storey = −1", 9, "not a minus sign"),
    (r#""bath"]"#, r#""bath", "up"]"#, 2, "does not fit the storeys"),
    ("name = \"Our", "version = 2\nname = \"Our", 1, "only version"),
    ("name = \"Our", "name\u{a0}= \"Our", 1, "no-break space"),
    (r#""terrace"]]"#, r#""terace"]]"#, 2, r#"no room "terace". The nearest is "terrace""#),
    (r#", ["kitchen", "terrace"]"#, "", 9, r#""terrace" is cut off"#),
    (
        r#"["hall", "kitchen"], ["hall", "mine"], ["hall", "bath"]"#,
        r#"["kitchen", "mine"], ["mine", "bath"]"#,
        5,
        r#""hall" is cut off"#,
    ),
    (r#""foyer""#, r#""foyr""#, 5, r#"The nearest is "foyer""#),
    (
        r#""common-bathroom" }"#,
        r#""attic", name = "ADAS ROOM" }"#,
        8,
        r#"clashes with the room "mine""#,
    ),
    ("Ada's room", "Kitchen", 7, r#"clashes with the room "kitchen""#),
    ("bath    =", "hall =", 8, r#""hall" is given twice"#),
    (r#""Our flat""#, "“Our flat”", 1, "curly"),
    (r#""kitchen" }"#, r#""kitchen }"#, 6, "not TOML"),
    ("Ada", "Ad\u{fffd}", 7, "UTF-8"),
    ("name = \"Our", "nmae = \"Our", 1, r#"Did you mean "name""#),
    ("storey = 0", "storey = 1.5", 9, "whole number"),
    ("storey = 0", "toy = 'bal'", 9, r#""ball""#),
    ("storey = 0", "bin = 1", 9, "bin = true"),
    ("storey = 0 }", "storey = 0 }\nstart = 'hall'", 10, "above the rooms"),
    ("Ada's room", "?!", 7, "needs a letter"),
    (r#"{ kind = "foyer" }"#, "{}", 5, "needs a kind"),
    ("terrace\"]]", "terrace\"], ['bath', 'bath']]", 2, "to itself"),
    (
        r#""mine"], ["hall", "bath"]"#,
        r#""mine", "east"], ["bath", "hall", "west"]"#,
        2,
        "contradicts",
    ),
    ("storey = 0 }", "storey = 0 }\nnorth = 'attic'", 10, "can't be a room's key"),
    (FLAT, "[rooms]\nhall = 'foyer'", 1, "2 to 60 rooms, and this has 1"),
];

#[test]
fn each_fault_is_told_with_its_line_and_its_cause() {
    for (sound, spoiled, line, part) in SLIPS {
        let faults = read(&FLAT.replace(sound, spoiled)).expect_err(spoiled);
        let cause = Language::english().phrase(&faults[0].cause);
        assert!(faults[0].line == line && cause.contains(part), "{spoiled}: {faults:?}, {cause}");
    }
    assert!(read(&star(60)).is_ok() && read(&star(61)).is_err());
}

#[test]
fn a_file_as_people_write_it_is_the_same_house() {
    let flat = read(FLAT).unwrap();
    for file in [
        format!("\u{feff}{}", FLAT.replace('\n', "\r\n")),
        FLAT.replace("your-bedroom", "Your Bedroom").replace("storey = 0", "story = '0'"),
        FLAT.replace(r#"{ kind = "foyer" }"#, "'foyer'").replace(r#"{ kind = "kitchen" }"#, "{}"),
        FLAT.replace("terrace\"]]", "Terrace\"], ['mine', 'hall']]"),
        format!("version = 1\n{FLAT}"),
        write(&flat),
    ] {
        assert_eq!(read(&file).as_ref(), Ok(&flat), "{file}");
    }
}

#[test]
fn every_made_house_holds_together_has_a_loop_and_fits_a_picture() {
    for (style, sizes) in [(Style::Rambling, 10..=19), (Style::Snowbound, 9..=11)] {
        for house in (0..1000).map(|seed| make(seed, style)) {
            assert_eq!(read(&write(&house)).unwrap().plan.doors, house.plan.doors);
            assert!(sizes.contains(&house.size()) && house.plan.doors.len() >= house.size());
            assert!(house.in_words().len() <= 3);
            if let Some(pantry) = house.find("pantry") {
                assert!(house.exits(pantry).contains(&house.find("kitchen").unwrap()));
            }
            let drawn = house.picture(0, |_| Some((RoomState::Visited, Vec::new())));
            let Picture::Plan { rooms, doors } = drawn else { panic!("no plan") };
            let gap = |&(a, b): &(usize, usize)| {
                rooms[a].column.abs_diff(rooms[b].column) + rooms[a].row.abs_diff(rooms[b].row)
            };
            assert!(
                rooms.iter().all(|room| room.column <= 4) && doors.iter().all(|it| gap(it) == 1)
            );
        }
    }
}

#[test]
fn descriptions_tell_exactly_what_can_be_asked_about() {
    use Trait::*;
    let english = Language::english();
    for kind in RoomKind::VARIANTS {
        let about =
            english.phrase(&Line::new(format!("shoe-about-{}", kind.as_ref()))).to_lowercase();
        for told in
            [Daylight, Water, Carpet, Tile, Wood, Stone, Grass, Soap, Food, Flowers, Cedar, Dust]
        {
            assert_eq!(about.contains(told.as_ref()), kind.has(told), "{kind:?}, {told:?}");
        }
        for (place, id) in kind.spots() {
            let phrase = english.phrase(&Line::new(format!("shoe-spot-{id}")));
            let words: &[&str] = match place {
                Place::Inside => &["in", "inside", "among", "between"],
                Place::Under => &["under"],
                Place::Behind => &["behind"],
                Place::OnTop => &["on"],
            };
            assert!(words.contains(&phrase.split(' ').next().unwrap()), "{phrase}");
        }
    }
}

pub fn sample_lines() -> Vec<Line> {
    let faults = SLIPS
        .iter()
        .flat_map(|(sound, spoiled, ..)| read(&FLAT.replace(sound, spoiled)).unwrap_err());
    // The file's own words are not the game's.
    let wordless = |mut line: Line| {
        line.args.iter_mut().for_each(|(_, value)| *value = 2.into());
        line
    };
    let faults = faults.flat_map(|fault| [fault.cause.clone(), fault.in_file("")]).map(wordless);
    faults.chain((0..60).filter_map(|seed| make(seed, Style::Rambling).introduction())).collect()
}
