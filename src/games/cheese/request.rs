//! Canonical commands, to and from actions and lookups.

use strum::VariantArray;

use super::grammar::{CHEESE, SUPPLIES, kind_of};
use super::places::{FAR, farthest, legs, offset, side, signed, square};
use super::rules::{
    Action, Board, Goal, Item, Landmark, Name, Phase, Pick, Rank, Sort, Square, Thing, Upgrade,
};
use crate::engine::{Command, Direction, Kind, Offset, Request, Term};

/// What the player can ask for free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lookup {
    Scan(Subject),
    Row(i32),
    Column(i32),
    Square(Square),
    Preview(Offset),
    IsSmart(Name),
    Threats,
    SafeMoves,
    Odds,
    HowToMove,
    HowToSneak,
    /// Yes or no, to a prompt that wanted an item.
    HowToAct(bool),
    Upgrades,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Everything,
    Cheese,
    Rats,
    Rat(Name),
    Supplies(Option<Item>),
    Picked(Pick),
    Houses,
    Landmarks(Option<Landmark>),
    Toward(Direction),
}

impl Subject {
    pub fn of(noun: &str) -> Option<Self> {
        match noun {
            "cheese" => Some(Self::Cheese),
            "rats" => Some(Self::Rats),
            "supplies" => Some(Self::Supplies(None)),
            "houses" => Some(Self::Houses),
            "landmarks" => Some(Self::Landmarks(None)),
            _ => (noun.parse().ok().map(Self::Rat))
                .or_else(|| noun.parse().ok().map(|item| Self::Supplies(Some(item))))
                .or_else(|| noun.parse().ok().map(Self::Picked))
                .or_else(|| noun.parse().ok().map(|one| Self::Landmarks(Some(one))))
                .or_else(|| noun.parse().ok().map(Self::Toward)),
        }
    }
}

pub fn canonical(board: &Board, command: Command) -> Command {
    match read(board, &command) {
        Some(Request::Act(action)) => spell(action),
        Some(Request::Ask(Lookup::HowToMove)) => Command::new("help"),
        _ => command,
    }
}

pub fn read(board: &Board, command: &Command) -> Option<Request<Action, Lookup>> {
    action(board, command).map(Request::Act).or_else(|| lookup(board, command).map(Request::Ask))
}

/// The verb that uses an item.
pub fn verb(item: Item) -> &'static str {
    match item {
        Item::Bag => "bag",
        Item::Kitty => "throw",
        Item::Plug => "plug",
        Item::Lid => "shield",
        Item::Baguette => "swing",
        Item::Mint => "spray",
    }
}

pub fn spell(action: Action) -> Command {
    let go = Command::new("go");
    match action {
        Action::Move(by) if by != Offset::default() => legs(by)
            .fold(Command::new("move"), |command, (count, way)| command.number(count).noun(way)),
        Action::Move(_) | Action::Wait => Command::new("wait"),
        Action::Go(Goal::Cheese) => go.noun(CHEESE.0),
        Action::Go(Goal::Supply(None)) => go.noun(SUPPLIES.0),
        Action::Go(Goal::Supply(Some(item))) => go.noun(item),
        Action::Go(Goal::Square(Square { column, row })) => {
            go.number(column.max(0).unsigned_abs()).number(row.max(0).unsigned_abs())
        }
        Action::Go(Goal::Landmark(landmark)) => go.noun(landmark),
        Action::Choose(upgrade) => Command::new("pick").noun(upgrade),
        Action::Linger(turns) => Command::new("wait-for").number(turns),
        Action::Flee => Command::new("flee"),
        Action::Use(item) => Command::new(verb(item)),
        Action::ThrowAt(name) => Command::new(verb(Item::Kitty)).noun(name),
    }
}

/// One move where that will do, and otherwise a walk.
pub fn walk_to(board: &Board, square: Square) -> Action {
    match board.thing_at(square) {
        Some(Thing::Cheese) if board.nearest_cheese(&board.walk()) == Some(square) => {
            Action::Go(Goal::Cheese)
        }
        _ if board.moves().contains(&square) => Action::Move(board.you.offset_to(square)),
        _ => Action::Go(Goal::Square(square)),
    }
}

/// The command with a plain name or square for whatever it picks out, if there is such a thing.
fn settled(board: &Board, command: &Command) -> Option<Command> {
    let Some(pick) = command.object_as::<Pick>() else { return Some(command.clone()) };
    let is_walk = matches!(command.verb.as_str(), "move" | "go" | "sneak" | "take");
    // "The rat next to me" is that one, though others come as near before an early throw.
    let is_named_by_place = board.phase == Phase::Move && !board.rats_within(1).is_empty();
    let mut rest = command.clone();
    rest.terms.retain(|term| *term != Term::Noun(pick.to_string()));
    Some(match (pick.rank, pick.sort) {
        _ if is_walk && offset(command).is_some() => rest,
        (Rank::Nearest, Sort::Rat) if !is_walk && !is_named_by_place => rest,
        (Rank::Nearest, Sort::Cheese | Sort::Supply) => rest.noun(kind_of(pick.sort).0),
        _ => match pick.find(board)? {
            (_, Thing::Rat(rat)) => rest.noun(rat.name),
            (at, _) if is_walk => spell(Action::Go(Goal::Square(at))),
            _ => rest,
        },
    })
}

fn action(board: &Board, command: &Command) -> Option<Action> {
    let command = &settled(board, command)?;
    let use_item = |item| match (item, command.object_as()) {
        (Item::Kitty, Some(name)) => Action::ThrowAt(name),
        _ => Action::Use(item),
    };
    let upgrade = command.object_as::<Upgrade>();
    match command.verb.as_str() {
        "pick" | "take" | "use" if upgrade.is_some() => match upgrade? {
            Upgrade::Tongs if board.has(Upgrade::Tongs) => Some(Action::Use(Item::Bag)),
            Upgrade::Catapult if board.has(Upgrade::Catapult) => Some(use_item(Item::Kitty)),
            upgrade => Some(Action::Choose(upgrade)),
        },
        "move" | "go" => walk(board, command),
        "sneak" => walk(board, command).filter(|walk| board.is_quiet(*walk)),
        "take" if names(command, CHEESE) => Some(Action::Use(Item::Bag)),
        "take" => Some(Action::Go(Goal::Supply(command.object_as()))),
        "use" => command.object_as().map(use_item),
        "flee" => Some(Action::Flee),
        "wait" | "wait-for" => Some(command.numbers().next().map_or(Action::Wait, Action::Linger)),
        // A throw at something that is no rat's name must not hit whoever is nearest.
        "throw" if command.object().is_some() => command.object_as().map(Action::ThrowAt),
        word => Item::VARIANTS.iter().copied().find(|&item| verb(item) == word).map(use_item),
    }
}

fn walk(board: &Board, command: &Command) -> Option<Action> {
    let (count, goal) = (command.numbers().next(), goal(board, command));
    let is_far = command.nouns().any(|noun| noun == FAR);
    Some(match (side(command), offset(command), goal) {
        (Some(way), _, Some(goal)) => {
            let beside = board.square_of(goal).ok()?.shifted(way.times(signed(count.unwrap_or(1))));
            Action::Go(Goal::Square(beside))
        }
        (Some(way), None, None) if let Some(count) = count => {
            Action::Move(way.times(signed(count)))
        }
        (Some(way), None, None) => Action::Move(farthest(board, way.offset())),
        // In "north to the cheese" the direction is only where it lies.
        (_, Some(_), Some(goal)) if count.is_none() => Action::Go(goal),
        (_, Some(step), _) if count.is_none() && is_far => Action::Move(farthest(board, step)),
        // Legs that cancel out are a slip of the tongue.
        (_, Some(by), _) if by == Offset::default() && command.nouns().count() > 1 => return None,
        (_, Some(by), _) => Action::Move(by),
        (None, None, Some(goal)) => Action::Go(goal),
        // Nobody remembers where the player stood, so a step back is one away from the rats.
        _ if command.verb == "go" && command.object() == Some("back") => Action::Flee,
        _ if command.object() == Some(Command::ONWARD) => Action::Go(Goal::Cheese),
        (None, None, None) => return None,
    })
}

fn goal(board: &Board, command: &Command) -> Option<Goal> {
    Some(match (command.object_as(), command.object_as()) {
        (Some(landmark), _) => Goal::Landmark(landmark),
        _ if names(command, CHEESE) => Goal::Cheese,
        (_, item) if item.is_some() || names(command, SUPPLIES) => Goal::Supply(item),
        _ => Goal::Square(square(command).or_else(|| Some(board.rat(command.object_as()?)?.at))?),
    })
}

fn names(command: &Command, kind: Kind) -> bool {
    command.nouns().any(|noun| noun == kind.0)
}

fn lookup(board: &Board, command: &Command) -> Option<Lookup> {
    let one = || command.object_as().map(Subject::Picked).or(command.object_as().map(Subject::Rat));
    let number_or = |own| command.numbers().next().map_or(own, signed);
    Some(match command.verb.as_str() {
        "scan" => Lookup::Scan(command.object().map_or(Some(Subject::Everything), Subject::of)?),
        "survey" => match (square(command), command.object()) {
            (Some(square), _) => Lookup::Square(square),
            (None, Some("column")) => Lookup::Column(number_or(board.you.column)),
            (None, _) => Lookup::Row(number_or(board.you.row)),
        },
        "preview" => offset(command).map_or(Lookup::HowToMove, Lookup::Preview),
        "wits" => (command.object_as().map(Lookup::IsSmart))
            .unwrap_or(Lookup::Scan(one().unwrap_or(Subject::Rats))),
        "threats" => Lookup::Threats,
        "safe" => Lookup::SafeMoves,
        "yes" | "no" if board.phase == Phase::Act && board.check_turn(Action::Wait).is_ok() => {
            Lookup::HowToAct(command.verb == "yes")
        }
        "odds" => Lookup::Odds,
        "pick" | "upgrades" => Lookup::Upgrades,
        "sneak" if board.is_night() => Lookup::HowToSneak,
        "move" | "go" | "sneak" | "take" => one().map_or(Lookup::HowToMove, Lookup::Scan),
        "use" | "throw" => Lookup::Scan(one().unwrap_or(Subject::Rats)),
        _ => return None,
    })
}
