//! A puzzle from a seed. It is a daily's, so a seed must always give the same one.

use super::super::super::rules::{House, Item, Square, odds};
use super::position::Position;
use super::search::Search;
use super::squares::{Cell, Squares};
use super::yard::{Start, Yard};
use crate::engine::Dice;

/// In positions searched: for one draft, and before any that takes thought will do.
const MOST_EFFORT: usize = 6_000;
const PATIENCE: usize = 50_000;
const GOOD_PAR: usize = 5;

/// What a puzzle has in it. With its houses and supplies, that is five things at most.
#[derive(Clone, Copy)]
pub struct Recipe {
    pub size: i32,
    pub cheese: usize,
    pub guards: usize,
    pub hunters: usize,
    pub houses: usize,
    pub supplies: &'static [Item],
    /// Besides a bag and a pair of plugs for each cheese, less those that lie about.
    pub extras: &'static [Item],
}

const PLAIN: Recipe =
    Recipe { size: 7, cheese: 1, guards: 1, hunters: 1, houses: 1, supplies: &[], extras: &[] };
const RECIPES: [Recipe; 5] = [
    Recipe { cheese: 2, ..PLAIN },
    Recipe { supplies: &[Item::Plug], ..PLAIN },
    Recipe { supplies: &[Item::Kitty], guards: 2, hunters: 0, size: 6, ..PLAIN },
    Recipe { cheese: 2, extras: &[Item::Lid], size: 6, ..PLAIN },
    Recipe { supplies: &[Item::Bag], extras: &[Item::Mint], size: 6, ..PLAIN },
];

/// With its par.
pub fn make(seed: u64) -> (Start, u32) {
    let mut dice = Dice::new(seed);
    let (recipe, mut effort) = (RECIPES[dice.below(RECIPES.len())], 0);
    loop {
        let Some(start) = draft(recipe, &mut dice).filter(takes_thought) else { continue };
        let mut search = Search::new(&start.yard);
        let par = search.run(Position::at(&start), MOST_EFFORT).map_or(0, |turns| turns.len());
        effort += search.effort();
        if par >= GOOD_PAR || par > 0 && effort > PATIENCE {
            return (start, par as u32);
        }
    }
}

/// Whether it is lost by going to the cheese and taking either end of each prompt.
pub fn takes_thought(start: &Start) -> bool {
    let position = Position::at(start);
    !position.falls_to_routine(&start.yard, <[_]>::first)
        && !position.falls_to_routine(&start.yard, <[_]>::last)
}

/// Nothing, if there is no room for it all. It may have no solution.
pub fn draft(recipe: Recipe, dice: &mut Dice) -> Option<Start> {
    let streets = build(recipe, dice)?;
    let mut free = streets;
    let mut take = |among: Squares| {
        let cell = dice.pick(&Vec::from_iter((among & free).cells()))?;
        free = free - cell.alone();
        Some(cell)
    };
    let cheese: Squares = (0..recipe.cheese).map(|_| take(streets)).collect::<Option<_>>()?;
    let fresh = streets - cheese.within(odds::SMELL_RANGE);
    let you = take(fresh)?;
    let apart = streets - you.alone().within(2);
    let places = [(recipe.guards, apart & cheese.within(1), false), (recipe.hunters, apart, true)];
    let rats =
        places.into_iter().flat_map(|(count, among, is_smart)| vec![(among, is_smart); count]);
    let rats =
        rats.map(|(among, is_smart)| Some((take(among)?, is_smart))).collect::<Option<_>>()?;
    let supplies = recipe.supplies.iter().map(|item| Some((*item, take(fresh & apart)?)));
    let yard = Yard { size: recipe.size, streets, supplies: supplies.collect::<Option<_>>()? };
    let needed =
        |item| vec![item; recipe.cheese - recipe.supplies.iter().filter(|it| **it == item).count()];
    let kit = [needed(Item::Bag), needed(Item::Plug), recipe.extras.to_vec()].concat();
    let open = streets - cheese;
    let is_whole = you.alone().flood(open.len(), open) == open;
    is_whole.then_some(Start { yard, you, cheese, rats, kit, is_plugged: false })
}

/// The streets that are left round the houses.
fn build(Recipe { size, houses, .. }: Recipe, dice: &mut Dice) -> Option<Squares> {
    let mut built = Squares::default();
    for _ in 0..houses {
        let (wide, deep) = dice.pick(&[(3, 1), (1, 3), (2, 2), (3, 2), (2, 3)])?;
        let mut corner = |length: i32| 1 + dice.below((size - length + 1) as usize) as i32;
        let northwest = Square::new(corner(wide), corner(deep));
        let southeast = Square::new(northwest.column + wide - 1, northwest.row + deep - 1);
        let house: Squares =
            House { northwest, southeast }.squares().filter_map(Cell::of).collect();
        built = Some(built | house).filter(|_| (built.within(1) & house).is_empty())?;
    }
    Some(Squares::yard(size) - built)
}
