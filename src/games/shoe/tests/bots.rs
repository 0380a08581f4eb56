use super::*;
use crate::engine::{Dice, Line, Nudge, Saved, Setup, Shown, Topic};
use crate::games::shoe::narration::hints::best_choice;
use crate::games::shoe::rules::{Clue, Toy};

const SEEDS: u64 = 1000;

/// Follows the hints, which use only numbered options and what the player knows.
fn follow_hints(mut game: Shoe) -> Shoe {
    for _ in 0..500 {
        let Some(choice) = best_choice(&game).filter(|_| !game.is_won()) else { break };
        assert_ne!(play(&mut game, &choice.command, &mut Narration::default()), Step::Refused);
        assert!(game.is_valid());
    }
    game
}

#[test]
fn a_bot_wins_every_seed_and_clues_shorten_the_hunt() {
    let mean_looks = [Mode::Classic, Mode::Clues].map(|mode| {
        let games: Vec<Shoe> = (0..SEEDS).map(|seed| follow_hints(seeded(seed, mode))).collect();
        assert!(games.iter().all(Shoe::is_won));
        assert!(
            games
                .iter()
                .all(|game| game.clues.iter().all(|c| c.allows(&FAMILY, game.hiding_place.room)))
        );
        let mean =
            |of: fn(&Shoe) -> usize| games.iter().map(of).sum::<usize>() as f64 / SEEDS as f64;
        let (looks, time) = (mean(|game| game.searched.len()), mean(|g| g.final_time() as usize));
        println!("{mode:?}: {looks:.0} looks, final time {time:.0} seconds");
        looks
    });
    assert!(mean_looks[1] < mean_looks[0] * 0.6);
}

fn every_command() -> Vec<Command> {
    let grammar = Shoe::grammar();
    let with_objects = grammar.verbs.iter().flat_map(|verb| {
        let nouns = grammar.nouns.iter().filter(|noun| verb.takes(noun.kind));
        nouns.map(|noun| Command::new(verb.id).noun(&noun.id))
    });
    let others =
        ["search", "search all", "take", "bin all", "pet", "clues", "rooms", "toys", "go north"];
    with_objects.chain(others.map(Command::from)).collect()
}

/// Mostly what is on offer, and now and then anything at all.
fn blunder(seed: u64, mut each: impl FnMut(&Shoe, &Shoe, Step, Narration)) {
    let (mut dice, commands) = (Dice::new(seed), every_command());
    let mut game = seeded(seed, [Mode::Clues, Mode::Clues, Mode::Classic][seed as usize % 3]);
    for _ in 0..400 {
        let choices = game.choices();
        let command = match dice.below(6) {
            0 => &commands[dice.below(commands.len())],
            1 => &commands[commands.len() - 1 - dice.below(9)],
            _ => &choices[dice.below(choices.len())].command,
        };
        let (before, mut out) = (game.clone(), Narration::default());
        let step = play(&mut game, command, &mut out);
        each(&before, &game, step, out);
        if game.is_won() {
            return;
        }
    }
}

#[test]
fn random_play_is_always_answered_and_saves_exactly() {
    for seed in 0..60 {
        blunder(seed, |before, after, step, out| {
            assert!(!out.lines.is_empty() && after.is_valid());
            assert!(step != Step::Refused || before == after);
            let setup = Setup::new(seed, crate::games::shoe::LISTING.modes[after.mode as usize].id);
            assert_eq!(Shoe::restore(&setup, after.save()).as_ref(), Ok(after));
        });
    }
}

#[test]
fn an_edited_state_with_three_hands_or_a_false_clue_is_invalid() {
    assert!(!Shoe { carrying: vec![Toy::Ball; 3], ..scene(FOYER) }.is_valid());
    let lie = Clue::best(&FAMILY, &Vec::from_iter(FAMILY.rooms()), GARAGE);
    assert!(!Shoe { clues: Vec::from_iter(lie), mode: Mode::Clues, ..scene(FOYER) }.is_valid());
}

/// Lines that between them reach every message that the game itself says.
pub fn sample_lines() -> Vec<Line> {
    let mut out = Narration::default();
    let nouns = Shoe::grammar().nouns;
    let ask_all = |game: &Shoe, out: &mut Narration| {
        use Topic::*;
        out.lines.extend(game.glance());
        for question in ["been garage", "been kitchen"] {
            play(&mut game.clone(), &question.into(), out);
        }
        let hints = [Nudge::Gentle, Nudge::Firm, Nudge::Answer].map(Hint);
        let topics =
            [Look, Exits, Inventory, Status, Goal, Help, Map, Farewell].into_iter().chain(hints);
        topics
            .chain(nouns.iter().map(|noun| Examine(&noun.id)))
            .for_each(|topic| game.tell(topic, out));
    };
    for seed in 0..40 {
        Shoe::start(&Setup::new(seed, "clues")).open(&mut out);
        let mut turn = 0;
        blunder(seed, |_, game, _, mut told| {
            out.lines.append(&mut told.lines);
            turn += 1;
            if turn % 100 == 1 || game.is_found() && turn % 5 == 0 {
                ask_all(game, &mut out);
            }
        });
    }
    play(&mut scene(KITCHEN), &"search fridge".into(), &mut out);
    let features = Clue::FEATURES.iter();
    let clues =
        features.flat_map(|&feature| [true, false].map(|is_present| Clue { feature, is_present }));
    out.lines.extend(clues.map(|clue| scene(GARAGE).clue(clue)));
    out.lines
}
