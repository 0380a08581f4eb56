//! Ear parity: a player who has nothing but the English that is said does as well as one who sees.

use super::super::request::spell;
use super::super::rules::advice;
use super::super::rules::{
    Action, Board, Decree, House, Item, King, Mode, Name, Phase, Rat, Site, Square, Supply, Twist,
    Upgrade,
};
use super::Round;
use super::bots::{SEEDS, careful, win_rate};
use super::*;
use crate::engine::{Direction, Offset, Topic};

thread_local! {
    static ENGLISH: Language = Language::english();
}

/// The game with its state out of reach: questions go in, and English comes out.
struct Ear<'a>(&'a Round);

impl Ear<'_> {
    /// The sentences of the answer that every player hears, in lower case.
    fn ask(&self, question: &str) -> Vec<String> {
        let mut out = Narration::default();
        match (question, self.0.read(&question.into())) {
            (_, Some(Request::Ask(lookup))) => self.0.answer(lookup, &mut out),
            ("look", _) => self.0.tell(Topic::Look, &mut out),
            ("status", _) => self.0.tell(Topic::Status, &mut out),
            ("inventory", _) => self.0.tell(Topic::Inventory, &mut out),
            _ => panic!("{question} is not free"),
        }
        out.lines.retain(|line| line.detail == Detail::Essential);
        let text = ENGLISH.with(|english| heard(english, &out.lines, false)).to_lowercase();
        text.split_terminator(['.', '!']).map(|sentence| sentence.trim().to_owned()).collect()
    }
}

fn words(text: &str) -> Vec<&str> {
    text.split([' ', ',', ':']).filter(|word| !word.is_empty()).collect()
}

pub fn numbers(text: &str) -> Vec<i32> {
    words(text).into_iter().filter_map(|word| word.parse().ok()).collect()
}

/// The first word that names a `T`.
fn named<T: std::str::FromStr>(text: &str) -> Option<T> {
    words(text).into_iter().find_map(|word| word.parse().ok())
}

fn after<'a>(text: &'a str, cue: &str) -> Option<&'a str> {
    Some(text.split_once(cue)?.1)
}

/// Adds up every "2 north".
pub fn offset(text: &str) -> Offset {
    let leg = |pair: &[&str]| Some(pair[1].parse::<Direction>().ok()?.times(pair[0].parse().ok()?));
    words(text).windows(2).filter_map(leg).fold(Offset::default(), |sum, leg| sum + leg)
}

/// "3 ZipLocks", "a baguette" or "a trash can".
pub fn amount(text: &str) -> Option<(Item, u32)> {
    let called = [
        ("ziplock", Item::Bag),
        ("kitt", Item::Kitty),
        ("noseplugs", Item::Plug),
        ("lid good for", Item::Lid),
        ("trash can", Item::Lid),
        ("baguette", Item::Baguette),
        ("peppermint", Item::Mint),
    ];
    let (_, item) = called.into_iter().find(|(word, _)| text.contains(word))?;
    let unsaid = if item == Item::Lid { item.limit() } else { 1 };
    Some((item, named(text).unwrap_or(unsaid)))
}

/// Learns the size of the town, and its houses row by row.
fn learn_town(ear: &Ear, look: &[String]) -> Board {
    let size = look.iter().find_map(|sentence| named(after(sentence, "in a town")?)).unwrap();
    let mut board = Board::bare(Mode::Normal, size);
    for row in 1..=size {
        let answer = ear.ask(&format!("survey row {row}")).concat();
        for run in answer.split(',').filter_map(|thing| after(thing, "a house")).map(numbers) {
            let [northwest, southeast] =
                [run[0], run[run.len() - 1]].map(|it| Square::new(it, row));
            board.town.houses.push(House { northwest, southeast });
        }
    }
    board
}

/// The district's rule and what it announces, its landmarks, and the upgrades.
fn learn_quest(board: &mut Board, sentences: Vec<String>) {
    let (you, quest) = (board.you, &mut board.quest);
    let mut king = King::ENTHRONED;
    for said in &sentences {
        let at = you.shifted(offset(said));
        match words(said)[..] {
            ["the", "lanes", ..] => quest.twist = Some(Twist::Lanes),
            ["a", "wind", ..] => quest.twist = named(said).map(Twist::Wind),
            ["when", "a", "drain", ..] => quest.twist = Some(Twist::Drains(None)),
            ["a", "rat", "is", "about", ..] => quest.twist = Some(Twist::Drains(named(said))),
            ["rats", "run", "to", ..] => quest.twist = Some(Twist::Night(None)),
            ["the", "last", "noise", ..] => quest.twist = Some(Twist::Night(Some(at))),
            ["you", "also", "have", ..] => {
                quest.upgrades.extend(words(said).into_iter().filter_map(named::<Upgrade>))
            }
            ["1" | "2" | "3", upgrade, ..] => quest.offered.extend(named::<Upgrade>(upgrade)),
            _ if said.contains("we shall leap") => king.decree = Decree::Leap(you),
            ["we", "shall", "call", ..] => king.decree = Decree::Summon,
            ["we", "shall", "comb", ..] => king.decree = Decree::Preen,
            ["we", "shall", "return", ..] => king.decree = Decree::Retire,
            ["the", place, ..] if said.contains(':') => {
                quest.sites.extend(named(place).map(|landmark| Site { landmark, at }))
            }
            _ => {}
        }
    }
    quest.twist = quest.twist.or(Some(Twist::Court(king)));
    // Somebody comes when a drain rattles or the King calls, and it does not matter who.
    quest.lurkers.push(Name::Bongo);
}

fn picture(ear: &Ear, town: &Board) -> Board {
    let mut board = Board { kit: Default::default(), ..town.clone() };
    for said in ["status", "inventory"].into_iter().flat_map(|question| ear.ask(question)) {
        match (&words(&said)[..], &numbers(&said)[..]) {
            ([_, "hit", ..], &[health, _]) => board.health = health.unsigned_abs(),
            (["turn", ..], &[_, column, row]) => board.you = Square::new(column, row),
            (["action" | "act", ..], _) => board.phase = Phase::Act,
            (["your", "lid", "is", "up"], _) => board.shielded = true,
            (["your", "noseplugs", "are", "in"], _) => board.plugged = true,
            (["you", "carry", ..], _) => {
                for (item, count) in said.replace(" and ", ",").split(',').filter_map(amount) {
                    board.kit.take(item, count);
                }
            }
            _ => {}
        }
    }
    for said in ["scan rats", "scan cheese", "scan supplies"].into_iter().flat_map(|it| ear.ask(it))
    {
        let Some((thing, place)) = said.split_once(':') else { continue };
        let at = board.you.shifted(offset(place));
        match words(thing)[..] {
            ["choose", ..] => {}
            ["cheese", ..] => board.cheese.push(at),
            [kind @ ("smart" | "not-so-smart" | "king"), name, ..] => {
                let rat = Rat::new(name.parse().unwrap(), at, kind != "not-so-smart");
                let fleeing = after(place, "fleeing for").and_then(named).unwrap_or(0);
                board.rats.push(Rat { fleeing, ..rat });
            }
            _ => {
                let (kind, count) = amount(thing).unwrap_or_else(|| panic!("what is {said:?}"));
                board.supplies.push(Supply { kind, at, count });
            }
        }
    }
    board
}

/// Gives `advise` a board that is rebuilt from the answers to questions.
pub fn listener(advise: fn(&Board) -> Action) -> impl FnMut(&Round) -> Command {
    let mut known: Option<(Option<String>, Board)> = None;
    move |game| {
        let ear = Ear(game);
        let look = ear.ask("look");
        let heading = look.iter().find(|said| said.starts_with("district ")).cloned();
        let is_choosing = look.iter().any(|said| said == "choose one");
        known.take_if(|(old, _)| *old != heading && !is_choosing);
        let (heading, town) = known.get_or_insert_with(|| (heading, learn_town(&ear, &look)));
        let mut board = picture(&ear, town);
        if heading.is_some() {
            let rest = ["inventory", "scan landmarks"].map(|question| ear.ask(question));
            learn_quest(&mut board, [look, rest.concat()].concat());
        }
        spell(advise(&board))
    }
}

#[test]
fn a_listener_wins_as_often_as_a_viewer() {
    let by_sight = win_rate(SEEDS, |seed| (start(seed, "normal"), careful));
    let by_ear = win_rate(SEEDS, |seed| (start(seed, "normal"), listener(advice::careful)));
    println!("normal, careful: {by_sight}% by sight, {by_ear}% by ear");
    assert!(by_ear >= by_sight, "the words must leave out nothing that the drawing shows");
}
