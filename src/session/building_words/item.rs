//! One item of an answer, and the room that it speaks of.

use crate::games::house::{
    self, Article, Level, Marker, Mention, ROOM, RoomKind, SMALL, Small, tidy_name,
};
use crate::parser::{Link, Listed, Role};
use crate::session::locale::{LazyParser, Locale};

/// More unknown words than these are a sentence, and no name.
const LONGEST_NAME: usize = 3;
/// What "bedrooms" is taken for. The read-back gives the number.
const SEVERAL: usize = 2;

pub struct Item<'a> {
    pub listed: Listed,
    pub line: &'a str,
}

pub fn parser(locale: &Locale) -> LazyParser {
    locale.parser_for(None, house::building_grammar())
}

pub fn items<'a>(locale: &Locale, line: &'a str) -> Vec<Item<'a>> {
    let listed = parser(locale).enumerate(line, &house::building_grammar(), ROOM, SMALL);
    listed.into_iter().map(|listed| Item { listed, line }).collect()
}

pub fn has_marker(items: &[Item], marker: Marker) -> bool {
    items.iter().any(|item| item.marker() == Some(marker))
}

impl<'a> Item<'a> {
    pub fn marker(&self) -> Option<Marker> {
        match self.listed.link {
            _ if self.is_within() => Some(Marker::OffRoom),
            Link::Verb(id) => id.parse().ok(),
            _ => self.follows(&[Role::Oops]).then_some(Marker::Meant),
        }
    }

    pub fn is_within(&self) -> bool {
        self.listed.link == Link::Verb(Marker::InRoom.into())
    }

    pub fn follows(&self, roles: &[Role]) -> bool {
        matches!(self.listed.link, Link::Role(role) if roles.contains(&role))
    }

    pub fn has(&self, small: Small) -> bool {
        self.listed.nouns.iter().any(|noun| noun == small.as_ref())
    }

    pub fn name(&self) -> Option<&'a str> {
        Some(&self.line[self.listed.name.clone()?])
    }

    /// Whether a pause or an "and" parts it from the item before.
    pub fn is_apart(&self) -> bool {
        self.listed.link == Link::Pause || self.follows(&[Role::And, Role::Then])
    }

    /// The 2 of "bedroom 2".
    pub fn number(&self) -> Option<usize> {
        let is_alone = self.listed.link == Link::Nothing && self.name().is_none();
        self.listed.count.filter(|_| is_alone && !self.has(Small::Doorway)).map(|it| it as usize)
    }

    pub fn purpose(&self) -> Option<RoomKind> {
        self.listed.nouns.iter().find_map(|noun| house::kind_used_for(noun))
    }

    fn says_room(&self) -> bool {
        self.listed.nouns.iter().any(|noun| noun == ROOM.0)
    }

    /// Whether its words are a room's wherever they stand. Others are one only in a list.
    pub fn is_room(&self) -> bool {
        self.listed.head.is_some() || self.says_room()
    }

    /// Whether it only describes another of the last room's kind. "One snug" names a room instead.
    pub fn is_one_more(&self) -> bool {
        let Listed { name, span, leftover, .. } = &self.listed;
        let goes_on_after_name = name.as_ref().is_some_and(|name| name.end < span.end);
        let is_described = leftover.len() == 1 && goes_on_after_name && !self.is_room();
        self.has(Small::OneOfThem) && self.is_apart() && is_described
    }

    /// "A room", "three rooms".
    pub fn is_vague(&self) -> bool {
        self.listed.head.is_none() && self.says_room() && self.listed.leftover.len() == 1
    }

    pub fn is_sentence(&self) -> bool {
        let Listed { is_question, leftover, .. } = &self.listed;
        !self.is_room() && (*is_question || leftover.len() > LONGEST_NAME)
    }

    pub fn level(&self) -> Option<Level> {
        let has_stairs = self.has(Small::Staircase);
        if self.has(Small::Upward) || has_stairs && self.has(Small::Upstairs) {
            Some(Level::Rise(1))
        } else if self.has(Small::Downward) || has_stairs && self.has(Small::Downstairs) {
            Some(Level::Rise(-1))
        } else if self.has(Small::Upstairs) {
            Some(Level::Upstairs)
        } else if self.has(Small::Downstairs) {
            Some(Level::Downstairs)
        } else {
            has_stairs.then_some(Level::Stairs)
        }
    }

    pub fn article(&self) -> Article {
        if self.has(Small::Another) {
            Article::Another
        } else if self.has(Small::Definite) {
            Article::Definite
        } else if self.has(Small::Indefinite) || self.has(Small::OneOfThem) {
            Article::Indefinite
        } else {
            Article::None
        }
    }

    pub fn mention(&self) -> Option<Mention> {
        let (Listed { head, nouns, leftover, count, .. }, name) = (&self.listed, self.name()?);
        let stand_in = nouns.iter().find_map(|noun| house::kind_like(noun));
        let kind = stand_in.or_else(|| nouns.iter().find_map(|noun| noun.parse().ok()));
        let likeliest = self.purpose().unwrap_or(RoomKind::Bedroom);
        let is_plural = self.has(Small::Several);
        let several = if is_plural { SEVERAL } else { 1 };
        let count = count.map_or(several, |count| count as usize);
        let is_plain =
            head.is_some() && (leftover.len() == usize::from(self.says_room()) || count > 1);
        let name = tidy_name(name).filter(|_| !is_plain);
        Some(Mention {
            is_sure: kind.is_some(),
            keeps_word: stand_in.is_some() && !is_plural,
            is_plural,
            article: self.article(),
            count,
            level: self.level(),
            name: name.clone(),
            ..Mention::of(kind.unwrap_or(likeliest), head.as_ref().or(name.as_ref())?)
        })
    }

    /// The words that its room does not keep.
    pub fn unused(&self, room: &Mention) -> Option<String> {
        let is_lost =
            room.name.is_none() && self.listed.leftover.len() > usize::from(self.says_room());
        is_lost.then(|| self.listed.leftover.join(" "))
    }
}
