//! Saves of `ask`, and of rounds in other houses. Players have these files: never change a name or
//! a spelling.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::query::{query_command, read_query};
use super::rules::{Answer, Case, Shoe, Twist};
use super::save::{self, SaveV1, read_spot, write_spot};
use crate::engine::{Command, Flaw, Setup};
use crate::games::house::{self, FAMILY, House, HouseV1, Style};

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum Save {
    Anywhere { house: HouseV1, case: Option<CaseV1>, hunt: SaveV1 },
    AtHome(SaveV1),
}

#[derive(Serialize, Deserialize)]
pub struct CaseV1 {
    seed: u64,
    twist: TwistV1,
    treats: u32,
    /// Each question as its canonical command.
    answers: Vec<(Command, bool)>,
    petted: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum TwistV1 {
    Cold,
    Booties,
    Dizzy,
    Greedy,
    Nap(String),
    Fidget(Vec<String>),
    Fib(usize),
    TwoShoes(Option<String>),
}

pub fn write(game: &Shoe) -> Save {
    let (house, hunt) = (&game.house, save::write(game));
    match &game.case {
        None if game.is_at_home() => Save::AtHome(hunt),
        case => {
            let case = case.as_ref().map(|case| write_case(house, case));
            Save::Anywhere { house: HouseV1::new(house), case, hunt }
        }
    }
}

fn write_case(house: &House, case: &Case) -> CaseV1 {
    let answers = case.answers.iter().map(|it| (query_command(house, it.query), it.is_yes));
    let twist = match &case.twist {
        Twist::Cold => TwistV1::Cold,
        Twist::Booties => TwistV1::Booties,
        Twist::Dizzy => TwistV1::Dizzy,
        Twist::Greedy => TwistV1::Greedy,
        Twist::Nap(room) => TwistV1::Nap(house.id(*room).to_owned()),
        Twist::Fidget(rooms) => TwistV1::Fidget(house.ids(rooms)),
        Twist::Fib(at) => TwistV1::Fib(*at),
        Twist::TwoShoes(spot) => TwistV1::TwoShoes(spot.map(|spot| write_spot(house, spot))),
    };
    let (seed, treats, petted) = (case.seed, case.treats, house.ids(&case.petted));
    CaseV1 { seed, twist, treats, answers: answers.collect(), petted }
}

pub fn read(setup: &Setup, save: Save) -> Result<Shoe, Flaw> {
    match save {
        Save::AtHome(hunt) => {
            let game = save::read(setup, hunt, FAMILY.clone(), None)?;
            let named = house::chosen(setup, Some(&FAMILY), Style::Rambling);
            Flaw::Option("house").unless(named == game.house).map(|()| game)
        }
        Save::Anywhere { house, case, hunt } => {
            let house = Arc::new(house.open(setup, House::clone)?);
            let case = case.map(|case| read_case(&house, case)).transpose()?;
            let game = save::read(setup, hunt, house, case)?;
            Flaw::Option("house").unless(setup.house.is_some() || game.case.is_some())?;
            Flaw::Seed.unless(game.case.as_ref().is_none_or(|case| case.seed == setup.seed))?;
            Ok(game)
        }
    }
}

fn read_case(house: &House, case: CaseV1) -> Result<Case, Flaw> {
    let answer = |(command, is_yes): &(Command, bool)| {
        let query = read_query(house, &Vec::from_iter(command.nouns()));
        Ok(Answer { query: query.ok_or(Flaw::Impossible)?, is_yes: *is_yes })
    };
    let twist = match case.twist {
        TwistV1::Cold => Twist::Cold,
        TwistV1::Booties => Twist::Booties,
        TwistV1::Dizzy => Twist::Dizzy,
        TwistV1::Greedy => Twist::Greedy,
        TwistV1::Nap(room) => Twist::Nap(house.saved(&room)?),
        TwistV1::Fidget(rooms) => Twist::Fidget(house.all_saved(&rooms)?),
        TwistV1::Fib(at) => Twist::Fib(at),
        TwistV1::TwoShoes(spot) => {
            Twist::TwoShoes(spot.map(|it| read_spot(house, &it)).transpose()?)
        }
    };
    let answers = case.answers.iter().map(answer).collect::<Result<_, Flaw>>()?;
    Ok(Case {
        seed: case.seed,
        twist,
        treats: case.treats,
        answers,
        petted: house.all_saved(&case.petted)?,
    })
}
