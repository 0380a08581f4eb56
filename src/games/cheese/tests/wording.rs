//! How replies sound, how long they are, and what is drawn.

use super::super::rules::Name::{Bongo, Fifi, Gizmo, Igor};
use super::super::rules::{Item, Round};
use super::super::sounds;
use super::bots::{careful, play};
use super::*;
use crate::engine::{Offset, Stroke, Topic};

fn reply(round: Round, command: &str) -> String {
    heard(&Language::english(), &send(&mut round.clone(), command).1.lines, false)
}

#[test]
fn replies_are_short() {
    let english = Language::english();
    for (brief, limit) in [(false, 25), (true, 12)] {
        let mut lengths = Vec::new();
        for seed in 0..100 {
            play(start(seed, "normal"), careful, |_, out| {
                lengths.push(heard(&english, &out.lines, brief).split_whitespace().count());
            });
        }
        lengths.sort_unstable();
        let median = lengths[lengths.len() / 2];
        let under_30 = 100 * lengths.partition_point(|&words| words < 30) / lengths.len();
        println!("brief {brief}: median {median} words, {under_30}% under 30");
        assert!(median <= limit && under_30 >= 80);
    }
}

#[test]
fn a_report_says_what_a_thing_means_and_places_only_what_can_be_acted_on() {
    let far = Round::scene(1).smart(Gizmo, -7, 7).dim(Fifi, 6, -7);
    assert_eq!(
        reply(far.clone().smart(Bongo, 1, 3).smart(Igor, 1, -5), "move 1 north"),
        "Smart Bongo is beside you, to the east. Smart Igor can reach you next turn: 3 west. \
         Action: throw is 3, shield is 5, swing is 6, spray is 7."
    );
    assert_eq!(
        reply(far, "move 1 north"),
        "Gizmo is coming, 6 squares off. Cheese, 7 squares off to the northwest. Act, or move on."
    );
}

#[test]
fn a_win_says_its_score_and_a_scan_what_it_leaves_out() {
    let last = Round::scene(3).with(|board| (board.cheese, board.turn) = (Vec::new(), 9));
    assert!(reply(last.cheese(0, 1).acting(), "bag").ends_with("Your score: 9 turns."));
    assert!(reply(Round::scene(1).house(2, 2), "scan").ends_with("cheese, supplies or houses."));
}

#[test]
fn a_longer_way_round_is_told() {
    let round = Round::scene(1).with(|board| board.cheese.clear()).house(2, -1).cheese(3, 0);
    assert_eq!(reply(round, "scan cheese"), "Cheese: 3 north, 5 steps round houses.");
}

#[test]
fn a_refusal_names_the_obstacle_or_the_distance() {
    let round = Round::scene(1).house(2, -1).dim(Fifi, 0, 5);
    assert!(reply(round.clone(), "move 3 north").starts_with("A house is in the way"));
    assert!(reply(round, "throw").starts_with("Fifi is 5 squares away, and a kitty flies only 3."));
}

#[test]
fn a_scan_sounds_the_near_rats_and_then_the_nearest_cheese_and_supply() {
    let round = Round::scene(1).dim(Fifi, 0, 5).supply(Item::Bag, -2, 0).supply(Item::Plug, 4, 0);
    let expected = [(sounds::RAT, 0, 5), (sounds::CHEESE, 7, -7), (sounds::ITEM, -2, 0)];
    let cues = expected.map(|(sound, north, east)| sound.from(Offset { north, east }));
    assert_eq!(send(&mut round.clone(), "scan").1.cues, cues);
}

fn drawn(game: &Round, topic: Topic) -> Vec<String> {
    let mut out = Narration::default();
    game.tell(topic, &mut out);
    let ink = |stroke| if let Stroke::Ink(ink, _) = stroke { ink } else { String::new() };
    out.drawing.unwrap().rows.into_iter().map(|row| row.into_iter().map(ink).collect()).collect()
}

#[test]
fn the_drawing_has_a_mark_for_each_thing() {
    let round = Round::scene(1).house(1, -7).smart(Bongo, 0, 1).disguised(Fifi, 0, 4).cheese(0, 5);
    let rows = drawn(&round.supply(Item::Lid, 0, -2), Topic::Map);
    assert_eq!(rows[0], "   1   3   5   7   9  11  13  15");
    assert_eq!(rows[8], " 8 # # # . . t . @ R . ~ r C ~ ~");
}

#[test]
fn a_large_town_is_drawn_whole_only_on_the_map() {
    let mut setup = Setup::new(1, "normal");
    setup.options.insert("size".into(), "99".into());
    let game = Round::start(&setup);
    assert_eq!((drawn(&game, Topic::Look).len(), drawn(&game, Topic::Map).len()), (22, 100));
    assert_eq!(
        play(game, careful, |game, _| assert!(game.is_valid())),
        crate::engine::Outcome::Won
    );
}
