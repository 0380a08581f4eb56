use std::collections::BTreeSet;

use super::super::choices::{making, taking};
use super::super::rules::Item;
use super::super::rules::Room::{self, *};
use super::super::rules::search::{best_plan, par};
use super::super::sounds;
use super::bots::{Warning, listener, monkey, play, rusher};
use super::{Escape, Reply, SEEDS, classic, hunted, staged};
use crate::engine::{Command, GameState, Offset, Outcome, Shown, Step};

/// Does what the last hint says.
fn hint_follower(game: &Escape, _: &Reply) -> Command {
    let position = &game.position;
    match position.item_in(position.room).filter(|_| !position.is_pinned()) {
        Some(item) => taking(Some(item)).command,
        None => making(best_plan(position).unwrap().first_move).command,
    }
}

/// The scores of the rounds won.
fn wins<Bot: FnMut(&Escape, &Reply) -> Command>(name: &str, bot: impl Fn() -> Bot) -> Vec<u32> {
    let score = |seed| {
        let mut game = hunted(seed);
        play(&mut game, bot());
        game.score()
    };
    let scores: Vec<u32> = (0..SEEDS).filter_map(score).collect();
    let mean = f64::from(scores.iter().sum::<u32>()) / scores.len() as f64;
    println!("{name} wins {} of {SEEDS}, in {mean:.1} moves on average", scores.len());
    scores
}

#[test]
fn heeding_the_warnings_wins_and_rushing_mostly_loses() {
    assert_eq!(wins("the listener", listener).len() as u64, SEEDS);
    assert!((SEEDS / 10..SEEDS / 2).contains(&(wins("the rusher", || rusher).len() as u64)));
}

#[test]
fn every_seed_is_won_at_par_by_following_the_hints() {
    let (mut total, mut with_noise, mut with_hiding) = (0, 0, 0);
    for seed in 0..SEEDS {
        let mut game = hunted(seed);
        let replies = play(&mut game, hint_follower);
        assert_eq!(game.outcome(), Some(Outcome::Won), "seed {seed}");
        assert_eq!(game.score(), par(&game.position), "seed {seed}");
        assert!(!game.hunter().expects_knife);
        total += game.moves;
        with_noise += u64::from(replies.iter().any(|reply| reply.says("escape-lured")));
        with_hiding += u64::from(replies.iter().any(|reply| reply.says("escape-hide")));
    }
    let mean = f64::from(total) / SEEDS as f64;
    println!(
        "par is {mean:.1} on average; best play hides in {with_hiding}, lures in {with_noise}"
    );
    assert!(with_noise > SEEDS / 20 && with_hiding > SEEDS / 20);
}

#[test]
fn numbers_alone_win_both_modes() {
    for mut game in (0..50).map(hunted).chain([classic()]) {
        let mut listener = listener();
        play(&mut game, |game, reply| {
            let wanted = listener(game, reply);
            let is_it = |command: &Command| {
                *command == wanted || wanted.verb == "take" && command.verb == "take"
            };
            game.choices().into_iter().map(|choice| choice.command).find(is_it).unwrap()
        });
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn items_are_shuffled_above_ground_one_to_a_room() {
    let mut placings = BTreeSet::new();
    for lying in (0..SEEDS).map(|seed| hunted(seed).position.lying) {
        assert_eq!(lying.values().collect::<BTreeSet<_>>().len(), 6);
        placings.extend(lying);
    }
    assert_eq!(placings.len(), 6 * 7);
    assert!(placings.iter().all(|(_, room)| *room != Basement));
}

#[test]
fn she_meets_him_exactly_when_the_last_warning_said_so() {
    let mut meetings = 0;
    for seed in 0..SEEDS {
        let (mut game, mut monkey) = (hunted(seed), monkey(seed));
        let mut reply = game.opening();
        let mut warning = Warning::in_reply(&reply).unwrap();
        while game.outcome().is_none() {
            let before = game.clone();
            reply = game.obey(&monkey(&game, &reply));
            if game.moves == before.moves + 1 && game.outcome() != Some(Outcome::Won) {
                let met = reply.says("escape-driven-off") || reply.says("escape-lost-hunted");
                let was_warned = warning.covers(game.position.room) && !game.position.hidden;
                assert_eq!(met, was_warned, "seed {seed}");
                meetings += u64::from(met);
            } else {
                assert_ne!(game.outcome(), Some(Outcome::Lost), "a walk by name is always safe");
            }
            let was_told = Warning::in_reply(&reply).inspect(|latest| warning = *latest).is_some();
            assert!(was_told || game.moves == before.moves || game.outcome().is_some());
        }
    }
    assert!(meetings > SEEDS / 2);
}

#[test]
fn a_hiding_place_holds_until_he_has_gone() {
    let mut game = staged(Closet, MasterBedroom, Closet, 1);
    assert_eq!(game.run("hide").step, Step::Alarming);
    for rash in ["go west", "go foyer", "noise"] {
        assert!(game.run(rash).says("escape-pinned"));
    }
    game.run("wait, wait");
    assert_eq!((game.hunter().room, game.outcome()), (MasterBedroom, None));
}

#[test]
fn a_noise_draws_him_and_holds_him() {
    let mut game = staged(Kitchen, Study, Basement, 1);
    game.run("noise, go west, go north");
    let mut trail = vec![game.hunter().room];
    for _ in 0..8 {
        game.run("hide");
        trail.push(game.hunter().room);
    }
    assert_eq!(trail, [[FamilyRoom; 2].as_slice(), &[Kitchen; 6], &[DiningRoom]].concat());
}

#[test]
fn the_knife_saves_her_once_whoever_walks_in() {
    for (script, refuge) in [("wait", Kitchen), ("go east", FamilyRoom)] {
        let mut game = staged(FamilyRoom, Kitchen, FamilyRoom, 1);
        assert!(game.clone().run(script).says("escape-lost-hunted"));
        game.position.lying.remove(&Item::Knife);
        assert_eq!(game.run(script).step, Step::Alarming);
        assert_eq!((game.hunter().room, game.outcome()), (refuge, None));
        assert!(game.position.carries(Item::Knife));
        assert!(game.run("wait, wait, wait").says("escape-lost-hunted"));
    }
}

#[test]
fn the_basement_is_deadly_until_he_leaves_it_and_then_a_dead_end() {
    assert!(hunted(1).run("go south, go east").says("escape-lost-hunted"));
    let mut game = staged(Study, Closet, MasterBedroom, 2);
    game.position.lying.clear();
    game.run("go basement");
    assert_eq!((game.position.room, game.outcome()), (Basement, None));
}

#[test]
fn his_footsteps_come_through_the_door_that_leads_to_him() {
    let heard = |hers: Room, his: Room| {
        let mut game = staged(hers, his, his.exits()[0].1, 2);
        game.run("listen").told.cues
    };
    let steps =
        |north, east, walls| [sounds::HIS_FOOTSTEPS.from(Offset { north, east }).through(walls)];
    assert_eq!(heard(FamilyRoom, Kitchen), steps(0, 1, 1));
    assert_eq!(heard(FamilyRoom, Closet), steps(2, 0, 2));
    assert_eq!(heard(Closet, Basement), steps(0, -4, 3));
}

#[test]
fn the_view_keeps_unseen_items_secret() {
    let mut game = hunted(0);
    let far = game.position.item_in(Closet).or(game.position.item_in(Foyer)).unwrap();
    assert!(!game.view().to_string().contains(far.as_ref()));
    assert!(game.obey(&Command::new("take").noun(far)).says("escape-item-lost"));
    assert_eq!(game.view()["him"]["room"], "basement");
}
