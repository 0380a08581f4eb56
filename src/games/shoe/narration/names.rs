//! What the game's nouns are called.

use super::super::rules::{Clue, Dog, Query, Room, Shoe, Spot, Toy};
use crate::engine::{Arg, Companion, Line, Sex};
use crate::games::house::{FAMILY, Trait};

/// In the family's house. The nouns of any other carry their names with them.
pub fn name(noun: &str) -> Line {
    (FAMILY.find(noun).map(|room| FAMILY.name(room)))
        .or(noun.parse().ok().map(Toy::name))
        .or(noun.parse().ok().map(Dog::name))
        .or(Spot::find(&FAMILY, noun, Room(0)).map(Spot::name))
        .unwrap_or_else(|| Line::new("typed").with("words", noun))
}

impl Spot {
    pub fn name(self) -> Line {
        Line::new(format!("shoe-spot-{}", self.id))
    }
}

impl Toy {
    pub fn name(self) -> Line {
        Line::new(format!("shoe-toy-{}", self.as_ref()))
    }
}

impl Dog {
    pub fn name(self) -> Line {
        Line::new(format!("shoe-dog-{}", self.as_ref()))
    }
}

impl Shoe {
    /// Her own, unless the player has given another.
    pub fn dog_name(&self) -> Line {
        let Companion { name, sex } = self.companion.clone();
        if name.is_none() && sex.is_none() {
            return self.dog.name();
        }
        let sex = sex.unwrap_or(if self.dog == Dog::Bailey { Sex::He } else { Sex::She });
        let name = name.map_or(self.dog.name().into(), Arg::from);
        Line::new(format!("shoe-dog-{}", sex.as_ref())).with("name", name)
    }

    pub fn clue(&self, clue: Clue) -> Line {
        let has_cellar = self.house.rooms().any(|room| self.storey(room) < 0);
        match clue {
            Clue { feature: Trait::Upstairs, is_present: false } if has_cellar => {
                Line::new("house-clue-not-upstairs")
            }
            _ => Line::new(format!("shoe-clue-{}", clue.feature.as_ref()))
                .with("present", clue.is_present),
        }
    }

    /// As it is put to the dog. Its forms `yes` and `no` are the answers.
    pub fn question(&self, query: Query) -> Line {
        match query {
            Query::Is(asked) => Line::new(format!("ask-is-{}", asked.as_ref())),
            Query::Hides(place) => Line::new(format!("ask-is-{}", place.as_ref())),
            Query::Near(room) => self.house.about("ask-is-near", room),
            Query::Either(one, other) => {
                self.house.about("ask-is-either", one).with("other", self.house.name(other))
            }
            Query::In(room) => self.house.about("ask-is-in", room),
        }
    }
}
