//! The numbered choices. A number keeps its meaning, and only what is possible is offered.

use strum::VariantArray;

use super::narration::names;
use super::request::{spell, verb};
use super::rules::{Action, Board, Goal, Item, Refusal, odds};
use crate::engine::{Choice, Command, Direction, Group, Line, Offset, Routine};

pub const LISTED: [(u32, Action); 10] = [
    (1, Action::Go(Goal::Cheese)),
    (2, Action::Use(Item::Bag)),
    (3, Action::Use(Item::Kitty)),
    (4, Action::Use(Item::Plug)),
    (5, Action::Use(Item::Lid)),
    (6, Action::Use(Item::Baguette)),
    (7, Action::Use(Item::Mint)),
    (8, Action::Flee),
    (9, Action::Wait),
    (10, Action::Go(Goal::Supply(None))),
];
/// The middle of the number pad, which is no direction.
const SCAN: u32 = 15;
pub const FIRST_RAT: u32 = 41;
const FIRST_SUPPLY: u32 = 61;
const FIRST_LANDMARK: u32 = 71;

pub fn all(board: &Board) -> Vec<Choice> {
    if board.outcome().is_some() {
        return Vec::new();
    }
    if board.is_between_districts() {
        let picks = (1..).zip(board.quest.offered.iter().copied().map(Action::Choose));
        return picks.map(|(number, action)| choice(number, action)).collect();
    }
    let offer = |(number, action)| board.check(action).is_ok().then(|| choice(number, action));
    let throws = (FIRST_RAT..).zip(board.roster().map(Action::ThrowAt));
    let fetch = |&item| Action::Go(Goal::Supply(Some(item)));
    let errands = (FIRST_SUPPLY..).zip(Item::VARIANTS.iter().map(fetch));
    let sites = board.quest.sites.iter().map(|site| Action::Go(Goal::Landmark(site.landmark)));
    let within = |name| move |choice: Choice| choice.within(Group::Named(name));
    let walks =
        errands.chain((FIRST_LANDMARK..).zip(sites)).filter_map(offer).map(within("places"));
    let others = throws.filter_map(offer).map(within("throws")).chain(walks);
    let others = others.chain(next_with_cheese(board).and_then(offer));
    let moves = board.moves();
    let steps = straight_moves(board.stride()).filter_map(|(number, way, distance)| {
        let by = way.times(distance.cast_signed());
        let step = || choice(number, Action::Move(by)).within(Group::Compass(way, distance));
        moves.contains(&board.you.shifted(by)).then(step)
    });
    let listed = LISTED.into_iter().filter_map(offer).chain([scan()]);
    listed.chain(steps.chain(others).map(Choice::unlisted)).collect()
}

pub fn scan() -> Choice {
    Choice::new(SCAN, Command::new("scan"), Line::new("cheese-choice-scan"))
}

/// Beside a cheese there is no going to it, so 1 gets on with the job in whatever way is possible.
fn next_with_cheese(board: &Board) -> Option<(u32, Action)> {
    let fetch = Action::Go(Goal::Supply(Some(Item::Bag)));
    let action = if board.kit.has(Item::Bag) { Action::Use(Item::Bag) } else { fetch };
    let has_arrived = || board.check_go(Goal::Cheese) == Err(Refusal::AlreadyThere(Goal::Cheese));
    (board.is_beside_cheese(board.you) && has_arrived()).then_some((1, action))
}

/// These items, which the prompt names, and then getting on with the cheese.
pub fn likeliest(board: &Board, timely: &[Item]) -> Vec<Command> {
    let onward = next_with_cheese(board).map_or(Action::Go(Goal::Cheese), |(_, action)| action);
    timely.iter().copied().map(Action::Use).chain([onward]).map(spell).collect()
}

/// The choices that use these items.
pub fn using(items: &[Item]) -> Vec<Choice> {
    let is_wanted = |action| matches!(action, Action::Use(item) if items.contains(&item));
    let wanted = LISTED.into_iter().filter(|&(_, action)| is_wanted(action));
    wanted.map(|(number, action)| choice(number, action)).collect()
}

/// The words that give an action when they are typed.
pub fn label(action: Action) -> Line {
    let go = |goal: Line| Line::new("cheese-choice-go").with("goal", goal);
    match action {
        Action::Move(by) => Line::new("cheese-choice-move").with("place", names::place(by)),
        Action::Go(Goal::Cheese) => go(names::noun("cheese")),
        Action::Go(Goal::Supply(None)) => Line::new("cheese-choice-restock"),
        Action::Go(Goal::Supply(Some(item))) => go(names::noun(item.as_ref())),
        Action::Go(Goal::Square(square)) => go(names::square(square)),
        Action::Go(Goal::Landmark(landmark)) => go(names::landmark(landmark)),
        Action::Choose(upgrade) => {
            Line::new("campaign-choice-pick").with("upgrade", names::upgrade(upgrade))
        }
        Action::Flee => Line::new("cheese-choice-flee"),
        Action::Use(item) => {
            Line::new(format!("cheese-choice-{}", verb(item))).routine(Routine::Habit(verb(item)))
        }
        Action::ThrowAt(name) => {
            Line::new("cheese-choice-throw-at").with("name", names::name(name))
        }
        Action::Wait | Action::Linger(_) => Line::new("cheese-choice-wait"),
    }
}

pub fn choice(number: u32, action: Action) -> Choice {
    Choice::new(number, spell(action), label(action))
}

/// The tens are the distance and the units are the key on a number pad: 28 is 2 north.
/// The forties are the rats', so a longer move on skates is in the hundreds: 408 is 4 north.
pub fn straight_moves(stride: u32) -> impl Iterator<Item = (u32, Direction, u32)> {
    (1..=stride).flat_map(|distance| {
        let place = if distance <= odds::STRIDE { 10 } else { 100 };
        Direction::VARIANTS.iter().map(move |way| {
            let Offset { north, east } = way.offset();
            let key = (5 + 3 * north + east).unsigned_abs();
            (place * distance + key, *way, distance)
        })
    })
}
