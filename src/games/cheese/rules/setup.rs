//! Laying out a town, and the cheese that comes later.
//!
//! No house or cheese touches another, even at a corner. There is a way round each one, so
//! nothing is ever cut off.

use std::collections::BTreeSet;

use super::{
    Board, District, Event, House, Kit, Mode, Name, Phase, Quest, Rat, Round, Site, Square, Supply,
    Town, Twist, odds,
};
use crate::engine::{Dice, Direction, Offset};

const SQUARES_PER_HOUSE: i32 = 40;
/// Squares south and east of a house's north-west corner that it also covers.
const HOUSE_SHAPES: [(i32, i32); 3] = [(1, 1), (1, 2), (2, 1)];
const CHEESE_SPACING: u32 = 3;
/// An undisguised smart rat starts at least this far away.
const HEAD_START: u32 = 7;
const RANDOM_TRIES: usize = 100;
/// The first column or row of each rank of stalls. The lanes run between, through the middle.
const RANKS: [i32; 4] = [3, 6, 9, 12];
/// Stalls that are left out, to make little squares.
const GAPS: usize = 4;
const LANDMARK_SPACING: u32 = 3;

impl Round {
    /// The campaign's districts are always of the usual size.
    pub fn new(seed: u64, mode: Mode, size: u32) -> Self {
        let size = size.clamp(Town::SMALLEST, Town::LARGEST).cast_signed();
        let dice = Dice::new(seed);
        match mode {
            Mode::Campaign => Self::arrive(District::Market, Board::bare(mode, Town::USUAL), dice),
            Mode::District => Self::lone_district(dice),
            _ => Self::lay_out(Board::bare(mode, size), Name::TOWN, dice),
        }
    }

    /// Fills a bare board.
    pub(super) fn lay_out(board: Board, names: &[Name], mut dice: Dice) -> Self {
        let (mut names, recipe) = (names.to_vec(), board.recipe());
        dice.shuffle(&mut names);
        let guards_due = names.split_off(names.len().saturating_sub(recipe.later_cheese));
        let spare = names.split_off(names.len().min(recipe.smart_rats + recipe.dim_rats));
        let mut round = Self { board, disguised: BTreeSet::new(), guards_due, dice };
        if round.board.quest.twist == Some(Twist::Lanes) {
            round.build_stalls();
        } else if round.board.mode.has_houses() {
            round.build_houses();
        }
        for _ in 0..recipe.first_cheese {
            round.place_cheese();
        }
        round.place_rats(names);
        for _ in 0..round.board.town.size / Town::USUAL {
            round.scatter_supplies();
        }
        round.furnish_district(spare);
        round
    }

    pub(super) fn deliver_cheese(&mut self) -> Option<Event> {
        let at = self.place_cheese()?;
        let guard = self.guards_due.pop()?;
        self.post_guard(guard, at);
        Some(Event::CheeseAppeared { at, guard })
    }

    fn build_houses(&mut self) {
        for _ in 0..self.board.town.size.pow(2) / SQUARES_PER_HOUSE {
            let (south, east) = self.dice.pick(&HOUSE_SHAPES).unwrap_or_default();
            let house = |northwest: Square| House {
                northwest,
                southeast: northwest.shifted(Offset { north: -south, east }),
            };
            let site = self.find_square(|board, corner| {
                house(corner).squares().all(|at| board.is_clear(at) && at.distance(board.you) > 1)
            });
            self.board.town.houses.extend(site.map(house));
        }
    }

    fn place_cheese(&mut self) -> Option<Square> {
        let upwind = self.board.wind().map(Direction::offset).unwrap_or_default();
        let at = self.find_square(|board, at| {
            at.distance(board.you) >= odds::CHEESE_CLEARANCE
                && board.cheese.iter().all(|cheese| cheese.distance(at) >= CHEESE_SPACING)
                && board.is_clear(at)
                && board.town.contains(at.shifted(upwind))
                && at.around(1).any(|post| post != at && board.is_empty(post))
        })?;
        self.board.cheese.push(at);
        Some(at)
    }

    fn place_rats(&mut self, mut names: Vec<Name>) {
        let recipe = self.board.recipe();
        let mut guards = names.split_off(recipe.smart_rats.min(names.len()));
        for name in names {
            if self.dice.chance(odds::DISGUISE) {
                self.disguised.insert(name);
                guards.push(name);
            } else {
                let lair = self.find_square(|board, at| {
                    at.distance(board.you) >= HEAD_START && board.is_empty(at)
                });
                self.board.rats.extend(lair.map(|at| Rat::new(name, at, true)));
            }
        }
        // Neither a rat's post nor its place in the list may give a disguise away.
        guards.sort();
        let hoards = self.board.cheese.clone().into_iter().cycle();
        for (name, cheese) in guards.into_iter().zip(hoards) {
            self.post_guard(name, cheese);
        }
    }

    fn post_guard(&mut self, name: Name, cheese: Square) {
        let posts: Vec<Square> = cheese.around(1).filter(|&at| self.board.is_empty(at)).collect();
        let guard = self.dice.pick(&posts).map(|at| Rat::new(name, at, name == Name::KING));
        self.board.rats.extend(guard);
    }

    fn scatter_supplies(&mut self) {
        for &kind in self.board.mode.supplies() {
            let spot = self.find_square(|board, at| !board.smells(at) && board.is_empty(at));
            self.board.supplies.extend(spot.map(|at| Supply { kind, at, count: kind.bundle() }));
        }
    }

    fn build_stalls(&mut self) {
        let stall = |column, row| House {
            northwest: Square::new(column, row),
            southeast: Square::new(column + 1, row + 1),
        };
        let mut stalls = RANKS.map(|row| RANKS.map(|column| stall(column, row))).concat();
        self.dice.shuffle(&mut stalls);
        self.board.town.houses = stalls.split_off(GAPS);
    }

    fn furnish_district(&mut self, spare_rats: Vec<Name>) {
        let Some(twist) = self.board.quest.twist else { return };
        let mut cheese = self.board.cheese.clone();
        cheese.sort_by_key(|&at| self.board.nearness(at));
        if let (Twist::Court(_), Some(&hoard)) = (twist, cheese.last()) {
            self.post_guard(Name::KING, hoard);
        }
        if let Twist::Court(_) | Twist::Drains(_) = twist {
            self.board.quest.lurkers = spare_rats;
        }
        // Each cheese gets a landmark, from the farthest in, so the throne is by the King's.
        for &landmark in twist.district().landmarks() {
            let beside = cheese.pop().and_then(|cheese| self.board.site_beside(cheese));
            let at = beside.or_else(|| self.find_square(Board::is_fit_for_landmark));
            self.board.quest.sites.extend(at.map(|at| Site { landmark, at }));
        }
    }

    /// A random square that fits. In a crowded town, the first that does.
    fn find_square(&mut self, fits: impl Fn(&Board, Square) -> bool) -> Option<Square> {
        let Self { board, dice, .. } = self;
        let side = usize::try_from(board.town.size).ok()?;
        let mut line = || i32::try_from(dice.below(side)).unwrap_or(0) + 1;
        let tries = std::iter::repeat_with(|| Square::new(line(), line())).take(RANDOM_TRIES);
        tries.chain(board.town.squares()).find(|&at| fits(board, at))
    }
}

impl Board {
    /// An empty town, with the player in the middle and a full kit.
    pub fn bare(mode: Mode, size: i32) -> Self {
        let mut kit = Kit::default();
        for item in mode.items() {
            kit.take(item, item.limit());
        }
        Self {
            mode,
            town: Town { size, houses: Vec::new() },
            turn: 1,
            phase: Phase::Move,
            you: Square::new(size / 2 + 1, size / 2 + 1),
            health: odds::HEALTH,
            kit,
            plugged: false,
            shielded: false,
            cheese: Vec::new(),
            rats: Vec::new(),
            supplies: Vec::new(),
            quest: Quest::default(),
        }
    }

    fn is_clear(&self, square: Square) -> bool {
        !self.town.has_house_within(1, square) && self.is_empty(square)
    }

    /// Upwind if possible, so that a walk to the landmark is a good way to the cheese.
    fn site_beside(&self, cheese: Square) -> Option<Square> {
        let free = cheese.around(1).filter(|&at| self.is_empty(at));
        free.min_by_key(|&at| (self.smells(at), self.nearness(at)))
    }

    fn is_fit_for_landmark(&self, square: Square) -> bool {
        let others = self.quest.sites.iter().map(|site| site.at).chain([self.you]);
        let mut others = others.chain(self.cheese.iter().copied());
        self.is_empty(square) && others.all(|at| at.distance(square) >= LANDMARK_SPACING)
    }
}
