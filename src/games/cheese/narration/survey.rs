//! What is where: by kind, by direction, by row or column, or on one square.

use itertools::Itertools;
use strum::VariantArray;

use super::super::request::Subject;
use super::super::rules::{Board, Landmark, Refusal, Square, Thing};
use super::super::sounds;
use super::names;
use super::refusals::reason;
use super::scene::Lookout;
use crate::engine::{Arg, Detail, Direction, Line, Narration, Offset};

/// A large town has hundreds of houses. Rows and columns tell of the rest.
const MOST_HOUSES_PLACED: usize = 6;

impl Subject {
    fn includes(self, thing: Thing, offset: Offset) -> bool {
        match (self, thing) {
            (_, Thing::You) => false,
            (Self::Cheese, Thing::Cheese) | (Self::Rats, Thing::Rat(_)) => true,
            (Self::Rat(name), Thing::Rat(rat)) => rat.name == name,
            (Self::Supplies(kind), Thing::Supply(supply)) => kind.is_none_or(|k| k == supply.kind),
            // Within 45 degrees either side.
            (Self::Toward(direction), _) => {
                let Offset { north, east } = direction.offset();
                let ahead = offset.along(direction);
                ahead > 0 && ahead >= (offset.north * east - offset.east * north).abs()
            }
            _ => false,
        }
    }
}

pub fn scan(board: &Board, subject: Subject, out: &mut Narration) {
    let is_wanted = |&(at, thing): &_| subject.includes(thing, board.you.offset_to(at));
    let mut things: Vec<(Square, Thing)> = board.things().filter(is_wanted).collect();
    things.sort_by_key(|&(at, _)| board.nearness(at));
    match subject {
        Subject::Picked(pick) => {
            things.extend(pick.find(board));
            let none = Line::new("cheese-none-such").with("sort", pick.sort.as_ref());
            out.lines.extend(things.is_empty().then_some(none));
        }
        Subject::Everything => overview(board, out),
        Subject::Houses => houses(board, out),
        Subject::Landmarks(which) => landmarks(board, which, out),
        Subject::Toward(direction) => {
            let (clear, obstacle) = clear_run(board, direction);
            let line = Line::new("cheese-ahead").with("direction", direction.name());
            out.say(line.with("clear", clear).with("obstacle", names::obstacle(obstacle)));
        }
        _ if !things.is_empty() => {}
        Subject::Rats => out.say(reason(board, Refusal::NoRats)),
        Subject::Rat(name) => out.say(reason(board, Refusal::NoSuchRat(name))),
        Subject::Supplies(kind) => out.say(reason(board, Refusal::NoSupply(kind))),
        Subject::Cheese => out.say(reason(board, Refusal::Over)),
    }
    let lookout = Lookout::on(board);
    for (at, thing) in things {
        lookout.point_out(at, thing, out);
    }
}

/// The near rats, the nearest cheese and the nearest supply, and how to hear the rest.
fn overview(board: &Board, out: &mut Narration) {
    let lookout = Lookout::on(board);
    lookout.rats(out);
    lookout.nearest_cheese(out);
    if let Some(&supply) = board.supplies.iter().min_by_key(|it| board.nearness(it.at)) {
        lookout.point_out(supply.at, Thing::Supply(supply), out);
    }
    let line = Line::new("cheese-scan-leaves-out").with("landmarks", board.district().is_some());
    out.say(line.detail(Detail::Normal));
}

/// An empty street is only a footstep, so that a finger can sweep over it.
pub fn feel(board: &Board, at: Square, out: &mut Narration) {
    let (lookout, offset) = (Lookout::on(board), board.you.offset_to(at));
    match (board.thing_at(at), board.quest.sites.iter().find(|site| site.at == at)) {
        (Some(thing @ (Thing::Rat(_) | Thing::Cheese | Thing::Supply(_))), _) => {
            lookout.point_out(at, thing, out)
        }
        (Some(thing), _) => out.say(names::thing(thing)),
        (None, Some(site)) => landmarks(board, Some(site.landmark), out),
        (None, None) if board.smells(at) => out.play(sounds::SMELL.from(offset)),
        (None, None) => out.play(sounds::STEPS_ON_STONE.from(offset)),
    }
}

fn landmarks(board: &Board, which: Option<Landmark>, out: &mut Narration) {
    let mut sites = board.quest.sites.clone();
    sites.retain(|site| which.is_none_or(|wanted| wanted == site.landmark));
    sites.sort_by_key(|site| board.nearness(site.at));
    if sites.is_empty() {
        let absent = which.map(|wanted| reason(board, Refusal::NoSuchLandmark(wanted)));
        out.say(absent.unwrap_or(Line::new("campaign-no-landmarks")));
    }
    let lookout = Lookout::on(board);
    for site in sites {
        let line =
            Line::new("campaign-see-landmark").with("landmark", names::landmark(site.landmark));
        let has_cheese = board.is_beside_cheese(site.at);
        out.say(line.with("place", lookout.place(site.at)).with("cheese", has_cheese));
        out.play(sounds::STEPS_ON_STONE.from(board.you.offset_to(site.at)));
    }
}

fn houses(board: &Board, out: &mut Narration) {
    if board.town.houses.is_empty() {
        out.say(Line::new("cheese-no-houses"));
    }
    let houses = board.town.houses.iter().sorted_by_key(|house| house.distance(board.you));
    for house in houses.take(MOST_HOUSES_PLACED) {
        let corner = |at| names::place(board.you.offset_to(at));
        let line = Line::new("cheese-see-house").with("from", corner(house.northwest));
        out.say(line.with("to", corner(house.southeast)));
    }
}

/// How many squares are free in a straight line, and what ends them.
fn clear_run(board: &Board, direction: Direction) -> (u32, Thing) {
    let ahead = |clear: u32| board.you.shifted(direction.times(clear.cast_signed() + 1));
    (0..)
        .find_map(|clear| Some((clear, board.obstacle_at(ahead(clear))?)))
        .unwrap_or((0, Thing::Edge))
}

/// A step sounds from each way that is named.
pub fn exits(board: &Board, out: &mut Narration) {
    let run = |&way| (clear_run(board, way).0.min(board.stride()), way);
    let mut runs = Vec::from_iter(Direction::VARIANTS.iter().map(run));
    if runs.iter().all(|&(clear, _)| clear == board.stride()) {
        return out.say(Line::new("cheese-exits-all").with("most", board.stride()));
    }
    runs.retain(|&(clear, _)| clear > 0);
    out.cues.extend(runs.iter().map(|(_, way)| sounds::STEPS_ON_STONE.from(way.offset())));
    let legs = Vec::from_iter(runs.iter().map(|&(clear, way)| names::leg(clear, way)));
    out.say(match legs.is_empty() {
        true => Line::new("cheese-exits-none"),
        false => Line::new("cheese-exits").with("legs", Arg::or(legs)),
    });
}

pub fn row(board: &Board, row: i32) -> Line {
    strip(board, "cheese-row", row, |column| Square::new(column, row))
}

pub fn column(board: &Board, column: i32) -> Line {
    strip(board, "cheese-column", column, |row| Square::new(column, row))
}

fn strip(board: &Board, id: &'static str, number: i32, square: impl Fn(i32) -> Square) -> Line {
    if !board.town.contains(square(1)) {
        return out_of_town(board);
    }
    let cells: Vec<_> = (1..=board.town.size).map(|n| (n, board.thing_at(square(n)))).collect();
    let runs = cells.chunk_by(|(_, one), (_, next)| one == next).filter_map(|run| {
        let (&(from, thing), &(to, _)) = (run.first()?, run.last()?);
        let line = Line::new("cheese-run").with("thing", names::thing(thing?));
        Some(line.with("from", from).with("to", to).with("length", run.len()))
    });
    let runs: Vec<Line> = runs.collect();
    Line::new(id).with("number", number).with("count", runs.len()).with("things", Arg::commas(runs))
}

pub fn square(board: &Board, square: Square) -> Line {
    if !board.town.contains(square) {
        return out_of_town(board);
    }
    let thing = board.thing_at(square).map_or_else(|| Line::new("cheese-street"), names::thing);
    let place = Lookout::on(board).place(square);
    Line::new("cheese-on-square").with("thing", thing).with("place", place)
}

fn out_of_town(board: &Board) -> Line {
    reason(board, Refusal::Occupied { by: Thing::Edge, at: board.you })
}
