//! The order of a turn, the rats' habits, the kit and walks, each in a set scene.

use super::super::Name::{Bongo, Fifi};
use super::*;

fn halt(round: &mut Round, goal: Goal) -> Halt {
    let events = round.play(Action::Go(goal)).unwrap();
    let halt = |event: &Event| match event {
        Event::Travelled { halt, .. } => Some(*halt),
        _ => None,
    };
    events.iter().find_map(halt).unwrap()
}

fn gap(round: &Round, name: Name) -> u32 {
    round.board.rat(name).unwrap().at.distance(round.board.you)
}

#[test]
fn rats_move_before_the_action_and_bite_after_it() {
    let mut round = Round::scene(1).smart(Bongo, 6, 0).after(Action::Move(offset(3, 0)));
    assert_eq!((gap(&round, Bongo), round.board.phase, round.board.health), (1, Phase::Act, 5));
    let events = round.play(Action::Use(Item::Lid)).unwrap();
    assert!(matches!(events[..], [Event::Shielded, Event::Bitten(_)]));
    assert_eq!((round.board.turn, round.board.phase), (2, Phase::Move));
}

#[test]
fn a_stun_costs_the_action_but_not_the_item_or_the_next_move() {
    let scenes = (0..).map(|seed| Round::scene(seed).cheese(1, 0).smart(Bongo, 0, 3));
    let mut played = scenes.map(|mut round| (round.play(Action::Use(Item::Bag)).unwrap(), round));
    let stun = Event::Smelled { stunned: true, plugged: false };
    let (events, round) = played.find(|(events, _)| events[0] == stun).unwrap();
    assert!(matches!(events[1..], [Event::Fumbled, Event::RatsMoved(_), Event::Bitten(_)]));
    assert_eq!((round.board.kit.bags, round.board.turn), (5, 2));
    assert_eq!(round.after(Action::Move(offset(-3, 0))).board.you, Square::new(8, 11));
}

#[test]
fn a_move_at_the_action_step_takes_the_bites_first() {
    let mut round = Round::scene(1).smart(Bongo, 1, 0).acting();
    let events = round.play(Action::Move(offset(-3, 0))).unwrap();
    assert!(matches!(
        events[..],
        [Event::Bitten(_), Event::Stepped(_), Event::Moved, Event::RatsMoved(_)]
    ));
}

#[test]
fn an_action_that_the_rats_spoil_is_asked_for_again() {
    let mut round = Round::scene(1).smart(Bongo, 2, 0).acting().after(Action::Use(Item::Mint));
    let events = round.play(Action::ThrowAt(Bongo)).unwrap();
    assert!(matches!(events.last(), Some(Event::Spoiled(Refusal::RatOutOfRange { .. }))));
    assert_eq!((round.board.phase, round.board.kit.kitties), (Phase::Act, 6));
}

#[test]
fn a_dim_rat_guards_its_cheese_until_the_player_is_within_three() {
    let round = Round::scene(1).cheese(5, 0).dim(Fifi, 4, 0);
    assert_eq!(gap(&round.clone().after(Action::Wait), Fifi), 4);
    assert_eq!(gap(&round.after(Action::Move(offset(1, 0))), Fifi), 1);
}

#[test]
fn guards_of_a_sealed_cheese_walk_to_the_next() {
    let scenes = (0..).map(|seed| Round::scene(seed).cheese(1, 0).dim(Fifi, 2, 0).acting());
    let mut bagged = scenes.map(|round| round.after(Action::Use(Item::Bag)));
    let sealed = bagged.find(|round| round.board.cheese.len() == 1).unwrap();
    let round =
        (0..8).fold(sealed.after(Action::Move(offset(-3, 3))), |r, _| r.after(Action::Wait));
    assert_eq!(round.board.rats[0].at.distance(Square::new(1, 1)), 1);
}

#[test]
fn a_disguised_rat_acts_dim_until_it_pounces() {
    let disguised = Round::scene(1).cheese(5, 0).disguised(Fifi, 4, 0).after(Action::Wait);
    assert_eq!(
        disguised.board,
        Round::scene(1).cheese(5, 0).dim(Fifi, 4, 0).after(Action::Wait).board
    );
    let sprung = disguised.after(Action::Move(offset(1, 0)));
    assert!(sprung.board.rats[0].smart && gap(&sprung, Fifi) == 1);
}

#[test]
fn noseplugs_last_one_turn_and_the_lid_does_too_in_classic() {
    let plugged = Round::scene(1).after(Action::Use(Item::Plug));
    assert!(plugged.board.plugged && !plugged.after(Action::Wait).board.plugged);
    let stays_up = |mode| {
        Round::scene(1).with(|board| board.mode = mode).after(Action::Use(Item::Lid)).board.shielded
    };
    assert!(stays_up(Mode::Normal) && !stays_up(Mode::Classic));
}

#[test]
fn the_lid_falls_apart_after_three_bites() {
    let mut round = Round::scene(2).smart(Bongo, 1, 0).with(|board| board.shielded = true);
    let mut dents = 0;
    while round.board.shielded {
        if let Some(Event::Bitten(bites)) = round.play(Action::Wait).unwrap().last() {
            dents += bites.on_lid.len();
        }
    }
    assert_eq!((dents, round.board.kit.lid), (3, 0));
}

#[test]
fn peppermint_stops_the_bites_routs_a_rat_and_leaves_it_dim() {
    let mut round = Round::scene(1).smart(Bongo, 1, 0).acting().after(Action::Use(Item::Mint));
    let gaps = [(); 2].map(|()| {
        round.play(Action::Move(offset(0, 0))).unwrap();
        gap(&round, Bongo)
    });
    assert_eq!((gaps, round.board.health), ([3, 5], 5));
    assert!(!round.board.rats[0].smart && round.board.rats[0].fleeing == 0);
}

#[test]
fn a_supply_gives_what_fits() {
    let scene = Round::scene(1).supply(Item::Kitty, 1, 0).with(|board| board.kit.kitties = 5);
    let board = scene.after(Action::Move(offset(1, 0))).board;
    assert_eq!((board.kit.kitties, board.supplies[0].count), (6, 1));
}

#[test]
fn sealing_the_last_cheese_wins_though_more_is_due() {
    let won = (0..20).filter(|&seed| {
        let mut round =
            Round::scene(seed).with(|b| b.cheese.clear()).cheese(1, 0).smart(Bongo, 0, 1);
        round.guards_due.push(Fifi);
        let board = round.acting().after(Action::Use(Item::Bag)).board;
        board.outcome().is_some() && board.health == 5 && board.rats.is_empty()
    });
    assert!(won.count() > 10);
}

#[test]
fn a_refused_move_names_what_is_wrong() {
    let round = Round::scene(1).house(2, -1).smart(Bongo, 0, 2);
    let refusal = |north, east| round.clone().play(Action::Move(offset(north, east))).unwrap_err();
    let occupied = |by, north, east| Refusal::Occupied { by, at: round.at(north, east) };
    assert_eq!(refusal(1, 0), occupied(Thing::House, 1, 0));
    assert_eq!(refusal(0, 2), occupied(Thing::Rat(round.board.rat(Bongo).unwrap()), 0, 2));
    assert_eq!(refusal(-8, 0), occupied(Thing::Edge, -8, 0));
    assert_eq!(refusal(-4, 0), Refusal::TooFar(round.at(-4, 0)));
    assert_eq!(refusal(3, 0), Refusal::InTheWay { obstacle: Thing::House, to: round.at(3, 0) });
}

#[test]
fn a_walk_stops_before_the_smell_then_goes_in() {
    let mut round = Round::scene(1);
    assert_eq!(halt(&mut round, Goal::Cheese), Halt::BeforeSmell);
    assert_eq!((round.board.you.distance(Square::new(1, 1)), round.board.phase), (3, Phase::Act));
    assert_eq!(halt(&mut round, Goal::Cheese), Halt::Arrived);
    assert_eq!(round.play(Action::Go(Goal::Cheese)), Err(Refusal::AlreadyThere(Goal::Cheese)));
}

#[test]
fn a_walk_stops_at_a_new_threat() {
    let mut round = Round::scene(1).smart(Bongo, -7, 7);
    assert_eq!(halt(&mut round, Goal::Square(Square::new(15, 12))), Halt::Rat);
    assert_eq!(round.board.turn, 1);
}
