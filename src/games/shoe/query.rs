//! Questions for the dog, to and from their canonical commands.

use super::rules::{Query, Shoe, advice};
use crate::engine::Command;
use crate::games::house::{House, Place, RoomKind, Trait};

// The small words of a question to the dog.
pub const NOT: &str = "not";
pub const NEAR: &str = "near";
pub const IN: &str = "in";
pub const HERE: &str = "here";
/// On this storey.
pub const LEVEL: &str = "level";
pub const ABOVE: &str = "above";
pub const BELOW: &str = "below";
pub const EITHER: &str = "either";
/// Before a kind of room that the house has none of.
pub const LACKED: &str = "no-";

/// The kind of room that a command names in vain, if it names none that is there.
pub fn lacked(house: &House, command: &Command) -> Option<RoomKind> {
    let kind = command.nouns().find_map(|id| id.strip_prefix(LACKED)?.parse().ok());
    kind.filter(|_| command.nouns().all(|id| house.find(id).is_none()))
}

/// Each different thing that a command asks about, and the answer that it hopes for.
pub fn asked(game: &Shoe, command: &Command) -> Vec<(Query, bool)> {
    let nouns: Vec<&str> = command.nouns().collect();
    let mut asked: Vec<(Query, bool)> = Vec::new();
    for words in nouns.split_inclusive(|noun| ![NOT, NEAR, IN].contains(noun)) {
        let hoping = !words.contains(&NOT);
        let words: Vec<&str> = words.iter().copied().filter(|word| *word != NOT).collect();
        let found = match (words.as_slice(), game.storey(game.room)) {
            ([NEAR, HERE], _) => Some((Query::Near(game.room), hoping)),
            ([.., HERE], _) => Some((Query::In(game.room), hoping)),
            ([BELOW], 1..) => Some((Query::Is(Trait::Upstairs), !hoping)),
            ([ABOVE], ..0) => Some((Query::Is(Trait::Underground), !hoping)),
            ([BELOW], 0) => Some((Query::Is(Trait::Underground), hoping)),
            ([ABOVE], 0) => Some((Query::Is(Trait::Upstairs), hoping)),
            ([LEVEL], ..0) => Some((Query::Is(Trait::Underground), hoping)),
            ([LEVEL], storey) => Some((Query::Is(Trait::Upstairs), hoping == (storey > 0))),
            (words, _) => read_query(&game.house, words).map(|query| (query, hoping)),
        };
        asked.extend(found.filter(|(new, _)| asked.iter().all(|(old, _)| old != new)));
    }
    if let [(Query::In(one), hoping), (Query::In(other), _)] = asked[..]
        && nouns.contains(&EITHER)
    {
        // With no other room left, the player wants to know which.
        let is_elsewhere = game
            .case
            .iter()
            .flat_map(|case| advice::theories(game, case))
            .any(|(spot, _)| ![one, other].contains(&spot.room));
        let either = Query::Either(one.min(other), one.max(other));
        return vec![(if is_elsewhere { either } else { Query::In(one) }, hoping)];
    }
    // "Inside?" can only mean inside something, where nothing lies outdoors.
    let is_open = |(query, _): &(Query, bool)| query.foregone(&game.house).is_none();
    if asked.iter().any(is_open) {
        asked.retain(is_open);
    }
    asked
}

pub fn read_query(house: &House, nouns: &[&str]) -> Option<Query> {
    match nouns {
        [NEAR, room] => house.find(room).map(Query::Near),
        [EITHER, IN, one, IN, other] => Some(Query::Either(house.find(one)?, house.find(other)?)),
        [IN, room] => house.find(room).map(Query::In),
        [noun] => (noun.parse().ok().map(Query::Is))
            .or(noun.parse::<Place>().ok().map(Query::Hides))
            .or(house.find(noun).map(Query::In)),
        _ => None,
    }
}

/// A room needs "in" only if its key is also a trait's, as "bedroom" is.
pub fn query_command(house: &House, query: Query) -> Command {
    let ask = Command::new("ask");
    match query {
        Query::Is(asked) => ask.noun(asked),
        Query::Hides(place) => ask.noun(place),
        Query::Near(room) => ask.noun(NEAR).noun(house.id(room)),
        Query::Either(one, other) => {
            ask.noun(EITHER).noun(IN).noun(house.id(one)).noun(IN).noun(house.id(other))
        }
        Query::In(room) if read_query(house, &[house.id(room)]) == Some(query) => {
            ask.noun(house.id(room))
        }
        Query::In(room) => ask.noun(IN).noun(house.id(room)),
    }
}
