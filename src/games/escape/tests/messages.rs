//! The words: lines that reach every message, and checks on the English.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::super::rules::{Position, Room};
use super::bots::{monkey, play, rusher};
use super::{Escape, GATHER, Reply, classic, hunted, staged};
use crate::engine::{Direction, Game, GameState, Line, Narration, Nudge, Shown, Topic};
use crate::language::{Language, Register};

/// The answer to every free question, and the name of every option and noun.
pub fn ask_everything(game: &Escape) -> Vec<Line> {
    use Topic::*;
    let grammar = Escape::grammar();
    let own = grammar.nouns.iter().map(|noun| noun.id.as_str());
    let nouns: Vec<&str> = own.chain(Direction::VARIANTS.iter().map(AsRef::as_ref)).collect();
    let topics = [Look, Exits, Inventory, Status, Goal, Help, Map, Farewell, Examine("unknown")]
        .into_iter()
        .chain([Nudge::Gentle, Nudge::Firm, Nudge::Answer].map(Hint))
        .chain(nouns.iter().copied().map(Examine));
    let questions = ["listen", "listen south", "listen foyer", "distance", "cover"];
    let mut lines = questions.map(|question| game.clone().run(question).told.lines).concat();
    for topic in topics {
        let mut told = Narration::default();
        game.tell(topic, &mut told);
        assert!(!told.lines.is_empty(), "{topic:?}");
        lines.extend(told.lines);
    }
    lines.extend(game.choices().into_iter().map(|choice| choice.label));
    lines.extend(game.glance());
    lines.extend(nouns.into_iter().map(Escape::name));
    lines
}

/// Lines that between them reach every message, apart from those that the session says.
pub fn sample_lines() -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    let mut keep = |heard: Vec<Line>| {
        for line in heard {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
    };
    let refusals = "go back, go family-room, go out, take sofa, hide, take coat, go foyer, go out";
    let mut scenes = vec![
        (classic(), format!("{refusals}, go closet, take, take coat, go basement, go east, take")),
        (classic(), format!("{GATHER}, go back, go basement, go east")),
        (classic(), format!("{GATHER}, go out")),
        (staged(Room::Closet, Room::MasterBedroom, Room::Closet, 2), "hide, wait, wait".into()),
        (
            staged(Room::Closet, Room::MasterBedroom, Room::Closet, 2),
            "noise timer, wait-for 5, wait-for 5, hide, wait-for him, wait-for him".into(),
        ),
    ];
    for room in Room::VARIANTS {
        let his = if *room == Room::Foyer { Room::Kitchen } else { Room::Foyer };
        scenes.push((staged(*room, his, Room::FamilyRoom, 3), "hide, noise".into()));
    }
    for (mut game, script) in scenes {
        keep(game.opening().told.lines);
        for command in script.split(',') {
            keep(game.run(command).told.lines);
            keep(ask_everything(&game));
        }
    }
    keep(Escape::new(Position { room: Room::Basement, ..hunted(0).position }).opening().told.lines);
    for seed in 0..40 {
        let asking = |game: &Escape, reply: &Reply| {
            if seed < 8 {
                keep(ask_everything(game));
            }
            rusher(game, reply)
        };
        let mut replies = play(&mut hunted(seed), asking);
        replies.extend(play(&mut hunted(seed), monkey(seed)));
        keep(replies.into_iter().flat_map(|reply| reply.told.lines).collect());
    }
    lines
}

fn ids_of<'a>(file: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    file.lines().filter_map(move |line| Some(line.strip_prefix(prefix)?.split_once(" =")?.0))
}

const MESSAGES: &str = include_str!("../../../../locales/en/escape.ftl");
const WORDS: &str = include_str!("../../../../locales/en/words/escape.ftl");

#[test]
fn every_noun_can_be_typed_and_every_quip_has_a_reply() {
    let sorted =
        |ids: &mut dyn Iterator<Item = &str>| ids.map(str::to_owned).collect::<BTreeSet<_>>();
    let grammar = Escape::grammar();
    assert_eq!(
        sorted(&mut ids_of(WORDS, "noun-")),
        sorted(&mut grammar.nouns.iter().map(|n| &*n.id))
    );
    assert_eq!(sorted(&mut ids_of(WORDS, "quip-")), sorted(&mut ids_of(MESSAGES, "escape-quip-")));
}

#[test]
fn the_gentle_wording_never_speaks_of_killing() {
    let (english, gentle) = (Language::english(), Register { brief: false, gentle: true });
    for text in sample_lines().iter().map(|line| english.render(line, gentle).text) {
        assert!(!text.contains("kill"), "{text}");
    }
}
