//! Ear parity: a player who has nothing but the lines that are said does as well as one who sees.

use std::fmt::Debug;
use std::str::FromStr;

use super::super::request::spell;
use super::super::rules::advice;
use super::super::rules::{
    Action, Board, Decree, House, Item, King, Mode, Name, Phase, Rat, Site, Square, Supply, Twist,
    Upgrade,
};
use super::bots::{SEEDS, careful, win_rate};
use super::*;
use crate::engine::{Arg, Direction, Offset, Topic};

/// The game with its state out of reach: questions go in, and lines come out.
struct Ear<'a>(&'a Cheese);

impl Ear<'_> {
    fn ask(&self, question: &str) -> Vec<Line> {
        let mut out = Narration::default();
        match (question, self.0.read(&question.into())) {
            (_, Some(Request::Ask(question))) => self.0.answer(question, &mut out),
            ("look", _) => self.0.tell(Topic::Look, &mut out),
            ("status", _) => self.0.tell(Topic::Status, &mut out),
            ("inventory", _) => self.0.tell(Topic::Inventory, &mut out),
            _ => panic!("{question} is not free"),
        }
        out.lines.retain(|line| line.detail == Detail::Essential);
        out.lines
    }
}

fn arg<'a>(line: &'a Line, name: &str) -> Option<&'a Arg> {
    line.args.iter().find(|(key, _)| *key == name).map(|(_, arg)| arg)
}

fn number(line: &Line, name: &str) -> i32 {
    if let Some(Arg::Number(number)) = arg(line, name) { *number as i32 } else { 0 }
}

fn text<'a>(line: &'a Line, name: &str) -> &'a str {
    if let Some(Arg::Text(text)) = arg(line, name) { text } else { "" }
}

fn phrases<'a>(line: &'a Line, name: &str) -> Vec<&'a Line> {
    let items = match arg(line, name) {
        Some(Arg::List(_, items)) => items.iter().collect(),
        one => Vec::from_iter(one),
    };
    items
        .into_iter()
        .filter_map(|arg| if let Arg::Phrase(line) = arg { Some(line) } else { None })
        .collect()
}

/// Adds up every "2 north" in a line.
fn offset(line: &Line) -> Offset {
    if let [way] = phrases(line, "direction")[..] {
        let step = way.id.trim_start_matches("direction-").parse::<Direction>().unwrap().offset();
        return (0..number(line, "count")).fold(Offset::default(), |sum, _| sum + step);
    }
    let parts = ["place", "first", "second"].into_iter().flat_map(|name| phrases(line, name));
    parts.fold(Offset::default(), |sum, part| sum + offset(part))
}

fn amount(line: &Line) -> (Item, u32) {
    match line.id.strip_prefix("cheese-amount-") {
        Some(item) => (item.parse().unwrap(), number(line, "count") as u32),
        None => (Item::Lid, Item::Lid.limit()),
    }
}

/// Learns the size of the town, and its houses row by row.
fn learn_town(ear: &Ear, look: &[Line]) -> Board {
    let size = look.iter().map(|line| number(line, "size")).max().unwrap();
    let mut board = Board::bare(Mode::Normal, size);
    for row in 1..=board.town.size {
        for run in phrases(&ear.ask(&format!("survey row {row}"))[0], "things") {
            if phrases(run, "thing")[0].id == "cheese-house" {
                let [northwest, southeast] =
                    ["from", "to"].map(|end| Square::new(number(run, end), row));
                board.town.houses.push(House { northwest, southeast });
            }
        }
    }
    board
}

/// What follows the last hyphen of a message's id.
fn named<T: FromStr<Err: Debug>>(line: &Line) -> T {
    line.id.rsplit('-').next().unwrap().parse().unwrap()
}

/// The district's rule and what it announces, its landmarks, and the upgrades.
fn learn_quest(board: &mut Board, lines: impl Iterator<Item = Line>) {
    let (you, quest) = (board.you, &mut board.quest);
    let mut king = King::ENTHRONED;
    for line in lines {
        let (at, about) = (you.shifted(offset(&line)), |name| phrases(&line, name)[0]);
        match line.id.trim_start_matches("campaign-") {
            "rule-market" => quest.twist = Some(Twist::Lanes),
            "rule-wharf" => quest.twist = Some(Twist::Wind(named(about("way")))),
            "rule-drains" => quest.twist = Some(Twist::Drains(None)),
            "rule-park" => quest.twist = Some(Twist::Night(None)),
            "rattling" => quest.twist = Some(Twist::Drains(Some(named(about("landmark"))))),
            "noise" => quest.twist = Some(Twist::Night(Some(at))),
            "see-landmark" => quest.sites.push(Site { landmark: named(about("landmark")), at }),
            "offered" => quest.offered.push(named(about("upgrade"))),
            "upgrades" => {
                quest.upgrades.extend(phrases(&line, "upgrades").into_iter().map(named::<Upgrade>))
            }
            "decree-leap" => king.decree = Decree::Leap(you),
            "decree-summon" => king.decree = Decree::Summon,
            "decree-preen" => king.decree = Decree::Preen,
            "decree-retire" => king.decree = Decree::Retire,
            _ => {}
        }
    }
    quest.twist = quest.twist.or(Some(Twist::Court(king)));
    // Somebody comes when a drain rattles or the King calls, and it does not matter who.
    quest.lurkers.push(Name::Bongo);
}

fn picture(ear: &Ear, town: &Board) -> Board {
    let mut board = Board { kit: Default::default(), ..town.clone() };
    for line in ["status", "inventory", "scan"].into_iter().flat_map(|question| ear.ask(question)) {
        let at = board.you.shifted(offset(&line));
        match line.id.trim_start_matches("cheese-") {
            "status" => {
                let square = phrases(&line, "square")[0];
                board.you = Square::new(number(square, "column"), number(square, "row"));
                board.health = number(&line, "health") as u32;
            }
            "prompt-act" | "prompt-idle" => board.phase = Phase::Act,
            "lid-is-up" => board.shielded = true,
            "plugs-are-in" => board.plugged = true,
            "inventory" => {
                for (item, count) in phrases(&line, "amounts").into_iter().map(amount) {
                    board.kit.take(item, count);
                }
            }
            "see-cheese" | "campaign-see-cheese" => board.cheese.push(at),
            "see-supply" => {
                let (kind, count) = amount(phrases(&line, "supply")[0]);
                board.supplies.push(Supply { kind, at, count });
            }
            "see-rat" | "see-biter" | "see-fleeing" => {
                let rat = phrases(&line, "rat")[0];
                let seen =
                    Rat::new(text(rat, "name").parse().unwrap(), at, text(rat, "smart") == "yes");
                board.rats.push(Rat { fleeing: number(&line, "moves") as u32, ..seen });
            }
            _ => {}
        }
    }
    board
}

/// Gives `advise` a board that is rebuilt from the answers to questions.
pub fn listener(advise: fn(&Board) -> Action) -> impl FnMut(&Cheese) -> Command {
    let mut known: Option<(Option<Line>, Board)> = None;
    move |game| {
        let ear = Ear(game);
        let look = ear.ask("look");
        let heading = look.iter().find(|line| line.id == "campaign-heading").cloned();
        let is_choosing = look.iter().any(|line| line.id == "campaign-offered");
        known.take_if(|(old, _)| *old != heading && !is_choosing);
        let (heading, town) = known.get_or_insert_with(|| (heading, learn_town(&ear, &look)));
        let mut board = picture(&ear, town);
        if heading.is_some() {
            let rest = ["inventory", "scan landmarks"].map(|question| ear.ask(question));
            learn_quest(&mut board, look.into_iter().chain(rest.concat()));
        }
        spell(advise(&board))
    }
}

#[test]
fn a_listener_wins_as_often_as_a_viewer() {
    let by_sight = win_rate(SEEDS, |seed| (start(seed, "normal"), careful));
    let by_ear = win_rate(SEEDS, |seed| (start(seed, "normal"), listener(advice::careful)));
    println!("normal, careful: {by_sight}% by sight, {by_ear}% by ear");
    assert!((by_sight - by_ear).abs() <= 3.0);
}
