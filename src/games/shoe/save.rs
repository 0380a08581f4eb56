//! What a save holds. Players have these files: never change a name or a spelling.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::deal;
use super::query::{query_command, read_query};
use super::rules::{Answer, Case, Clock, Clue, Deal, Dog, DogVisit, Mode, Shoe, Spot, Toy, Twist};
use crate::engine::{
    Command, Companion, Dice, Flaw, Frozen, Saved, Setup, frozen_enum, frozen_struct, left_out,
};
use crate::games::house::{Context, FAMILY, House, HouseV1, Trait};

#[derive(Serialize, Deserialize)]
pub struct Save {
    /// Nothing, for a plain hunt in the family's house, and for a level.
    house: Option<HouseV1>,
    #[serde(flatten)]
    hunt: ShoeV2,
}

frozen_struct!(ShoeV2 for Shoe {
    #[serde(skip)] house: (),
    dice: Dice,
    mode: ModeV1,
    clock: ClockV1,
    dog: DogV1,
    #[serde(skip)] companion: (),
    hiding_place: String,
    room: String,
    came_from: Option<String>,
    visit: VisitV1,
    lying: BTreeMap<String, ToyV1>,
    carrying: Vec<ToyV1>,
    searched: Vec<String>,
    visited: Vec<String>,
    glimpsed: Vec<String>,
    clues: Vec<ClueV1>,
    case: Option<CaseV1>,
    seconds: u32,
    hearts: u32,
});
frozen_struct!(CaseV1 for Case {
    seed: u64,
    #[serde(skip)] deal: (),
    #[serde(rename = "twist")] twists: TwistsV1,
    treats: u32,
    answers: Vec<(Command, bool)>,
    petted: Vec<String>,
});
frozen_enum!(TwistV1 for Twist {
    Cold = "cold", Booties = "booties", Dizzy = "dizzy", Greedy = "greedy",
    Nap(bed: String) = "nap", Fidget(rooms: Vec<String>) = "fidget", Fib(at: usize) = "fib",
    TwoShoes(second: Option<String>) = "two-shoes", Proud = "proud",
});
frozen_enum!(ClockV1 for Clock { Actions = "actions", Real { millis: u32 } = "real" });
frozen_struct!(ClueV1 for Clue { feature: TraitV1, is_present: bool });
frozen_enum!(ModeV1 for Mode { Clues = "clues", Classic = "classic", Ask = "ask", Cases = "cases" });
frozen_enum!(DogV1 for Dog { Bailey = "bailey", Kahlua = "kahlua", Truffle = "truffle" });
frozen_enum!(VisitV1 for DogVisit { Away = "away", Hopeful = "hopeful", Petted = "petted" });
frozen_enum!(ToyV1 for Toy { ChewToy = "chew-toy", Rope = "rope", Ball = "ball" });
frozen_enum!(TraitV1 for Trait {
    Upstairs = "upstairs", Water = "water", Daylight = "daylight", Carpet = "carpet", Tile = "tile",
    Wood = "wood", Stone = "stone", Soap = "soap", Food = "food", Flowers = "flowers",
    Cedar = "cedar", Grass = "grass", Smell = "smell", Dust = "dust", Bedroom = "bedroom",
    Bathroom = "bathroom", Closet = "closet", Outdoors = "outdoors", Underground = "underground",
});

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum TwistsV1 {
    One(TwistV1),
    Others(Vec<TwistV1>),
}

impl Frozen<Vec<Twist>, Context> for TwistsV1 {
    fn freeze(twists: Vec<Twist>, house: &Context) -> Self {
        let frozen: Vec<TwistV1> = Frozen::freeze(twists, house);
        <[_; 1]>::try_from(frozen).map_or_else(Self::Others, |[one]| Self::One(one))
    }

    fn thaw(self, house: &Context) -> Result<Vec<Twist>, Flaw> {
        match self {
            Self::One(one) => vec![one].thaw(house),
            Self::Others(all) => all.thaw(house),
        }
    }
}

left_out!(Deal);
left_out!(Companion);

/// A spot is saved as its id, which tests hold still. Its room's id comes first if an earlier room
/// has a spot of that name.
impl Frozen<Spot, Context> for String {
    fn freeze(spot: Spot, house: &Context) -> Self {
        match Spot::all(house).find(|other| other.id == spot.id) == Some(spot) {
            true => spot.id.to_owned(),
            false => format!("{}/{}", house.id(spot.room), spot.id),
        }
    }

    fn thaw(self, house: &Context) -> Result<Spot, Flaw> {
        let is_it = |spot: &Spot| match self.split_once('/') {
            Some(both) => both == (house.id(spot.room), spot.id),
            None => self == spot.id,
        };
        Spot::all(house).find(is_it).ok_or(Flaw::Impossible)
    }
}

/// A question is saved as its canonical command.
impl Frozen<Answer, Context> for (Command, bool) {
    fn freeze(answer: Answer, house: &Context) -> Self {
        (query_command(house, answer.query), answer.is_yes)
    }

    fn thaw(self, house: &Context) -> Result<Answer, Flaw> {
        let query = read_query(house, &Vec::from_iter(self.0.nouns()));
        Ok(Answer { query: query.ok_or(Flaw::Impossible)?, is_yes: self.1 })
    }
}

impl Saved for Shoe {
    type Save = Save;

    fn save(&self) -> Save {
        let is_known = self.is_plain_hunt() || self.mode == Mode::Cases;
        let house = (!is_known).then(|| HouseV1::new(&self.house));
        Save { house, hunt: ShoeV2::freeze(self.clone(), &self.house) }
    }

    /// Version 1 had two shapes: a bare hunt in the family's house, and any other as `hunt`, beside its
    /// `house` and its `case`.
    fn migrate(from_version: usize, state: &mut Value) {
        if let (1, Some(state)) = (from_version, state.as_object_mut()) {
            match state.remove("hunt") {
                Some(Value::Object(hunt)) => state.extend(hunt),
                _ => state.extend(["house", "case"].map(|key| (key.to_owned(), Value::Null))),
            }
        }
    }

    fn restore(setup: &Setup, save: Save) -> Result<Self, Flaw> {
        let own = save.house.map(|house| house.open(setup, House::clone)).transpose()?;
        let is_level = matches!(save.hunt.mode, ModeV1::Cases);
        let usual = if is_level { deal::house(setup, Mode::Cases) } else { FAMILY.clone() };
        let mut game = save.hunt.thaw(own.as_ref().unwrap_or(&usual))?;
        game.case.iter_mut().for_each(|case| case.deal = deal::of(setup, game.mode));
        let counts_actions =
            setup.option("clock").is_none_or(|clock: Clock| clock == Clock::Actions);
        Flaw::Mode.unless(setup.mode.parse() == Ok(game.mode))?;
        Flaw::Option("dog").unless(setup.option("dog").is_none_or(|dog: Dog| dog == game.dog))?;
        Flaw::Option("clock").unless(counts_actions == (game.clock == Clock::Actions))?;
        Flaw::Impossible.unless(game.is_valid())?;
        Flaw::Option("house").unless(match own {
            Some(_) => !is_level && (setup.house.is_some() || game.case.is_some()),
            None => is_level || game.is_plain_hunt() && deal::house(setup, game.mode) == *FAMILY,
        })?;
        Flaw::Seed.unless(game.case.as_ref().is_none_or(|case| case.seed == setup.seed))?;
        Ok(game)
    }
}
