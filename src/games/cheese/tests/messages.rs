//! Lines that reach every message, for the session to try in every language.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::super::choices::label;
use super::super::rules::Name::{Bongo, Fifi};
use super::super::rules::tests::{offset, random_action};
use super::super::rules::{
    Action, Decree, Goal, Item, King, Kit, Landmark, Mode, Name, Round, Site, Twist, Upgrade,
};
use super::bots::{careful, hinted, play, rushing};
use super::*;
use crate::engine::{Arg, Dice, Direction, Nudge, Shown, Topic};

/// Lines from bot play and set scenes that reach every message that the game itself says.
pub fn sample_lines() -> Vec<Line> {
    let mut sample = Sample::default();
    for seed in 0..40 {
        let game = start(seed, crate::games::cheese::LISTING.modes[seed as usize % 4].id);
        let bot = if seed % 5 == 0 { rushing } else { careful };
        let mut dice = Dice::new(seed);
        play(game, bot, |game, out| {
            sample.add(out.lines);
            sample.add(hints(game));
            sample.add(attempt(game, random_action(&mut dice)));
        });
    }
    for seed in 0..24 {
        let mut dice = Dice::new(seed);
        let mut district = None;
        let game = start(seed, if seed < 4 { "campaign" } else { "district" });
        sample.add(everything_askable(&game));
        play(game, hinted, |game, out| {
            sample.add(out.lines);
            sample.add(hints(game));
            sample.add(attempt(game, random_action(&mut dice)));
            let board = &game.board;
            if std::mem::replace(&mut district, board.district()) != board.district()
                || board.is_between_districts()
            {
                sample.add(everything_askable(game));
                sample.add(attempt(game, Action::Wait));
            }
        });
    }
    for game in scenes().chain(district_scenes()) {
        sample.add(everything_askable(&game));
        let uses = Item::VARIANTS.iter().map(|&item| Action::Use(item));
        let walks =
            [Goal::Cheese, Goal::Supply(None), Goal::Square(game.board.you)].map(Action::Go);
        for action in uses.chain(walks).chain([
            Action::Flee,
            Action::Linger(2),
            Action::ThrowAt(Bongo),
            Action::Choose(Upgrade::Peg),
            Action::Go(Goal::Landmark(Landmark::Pump)),
        ]) {
            sample.add(attempt(&game, action));
            sample.add([label(action)]);
        }
    }
    sample.add(Round::grammar().nouns.iter().map(|noun| Round::name(&noun.id)));
    sample.0.into_values().collect()
}

/// One line of each shape, so that every branch of a message is kept and little else.
#[derive(Default)]
struct Sample(BTreeMap<String, Line>);

impl Sample {
    fn add(&mut self, lines: impl IntoIterator<Item = Line>) {
        for line in lines {
            let mut ids = BTreeSet::from_iter(line.ids());
            let branch = |(name, arg): &(&str, Arg)| match arg {
                Arg::Number(number) => number.min(&2).to_string(),
                Arg::Text(key) if *name != "name" => key.clone(),
                _ => String::new(),
            };
            let branches: Vec<String> = line.args.iter().map(branch).collect();
            ids.retain(|id| !id.starts_with("direction-"));
            self.0.entry(format!("{ids:?} {branches:?}")).or_insert(line);
        }
    }
}

fn scenes() -> impl Iterator<Item = Round> {
    let open = || Round::scene(1);
    let ring = Direction::VARIANTS.iter().map(|way| way.offset()).zip(Name::VARIANTS);
    let surrounded = ring.fold(open(), |round, (at, &name)| round.smart(name, at.north, at.east));
    [
        open(),
        open().house(2, -1).supply(Item::Lid, 0, 1).cheese(4, 0),
        open().cheese(0, 1).dim(Fifi, 1, 1).supply(Item::Bag, -1, 0),
        open().cheese(0, 3).acting().with(|board| (board.plugged, board.shielded) = (true, true)),
        open().supply(Item::Bag, 0, 0).with(|board| board.kit = Kit::default()),
        open().smart(Bongo, 2, 0).acting().after(Action::Use(Item::Mint)),
        open().with(|board| board.mode = Mode::Classic).smart(Bongo, 3, 0).acting(),
        open().with(|board| board.cheese.clear()),
        surrounded.acting(),
    ]
    .into_iter()
}

fn district_scenes() -> impl Iterator<Item = Round> {
    let court = |seed, decree| {
        let round = Round::scene(seed).under(Twist::Court(King { decree, ..King::ENTHRONED }));
        round.cheese(0, 1).smart(Name::KING, 1, 1).acting()
    };
    let equipped = |seed| {
        let round = Round::scene(seed).cheese(0, 1).smart(Bongo, 1, 0).dim(Fifi, 2, 0).acting();
        let round = round.with(|board| (board.health, board.kit.baguettes) = (3, 0));
        Upgrade::VARIANTS.iter().copied().fold(round, Round::holding)
    };
    let drain = Round::scene(1).under(Twist::Drains(Some(Landmark::Pump))).with(|board| {
        board.quest.sites.push(Site { landmark: Landmark::Pump, at: board.you });
        board.quest.lurkers.push(Fifi);
    });
    let night = Round::scene(1)
        .under(Twist::Night(None))
        .dim(Fifi, 7, 7)
        .after(Action::Move(offset(-3, 0)));
    [court(1, Decree::Sit), court(1, Decree::Preen), drain, night]
        .into_iter()
        .chain((0..4).map(equipped))
}

fn attempt(game: &Round, action: Action) -> Vec<Line> {
    let mut out = Narration::default();
    game.clone().act(action, &mut out);
    out.lines
}

fn hints(game: &Round) -> Vec<Line> {
    let mut out = Narration::default();
    for nudge in [Nudge::Gentle, Nudge::Firm, Nudge::Answer] {
        game.tell(Topic::Hint(nudge), &mut out);
    }
    out.lines
}

/// The answer to every free question, with the opening, the labels and the legend.
pub fn everything_askable(game: &Round) -> Vec<Line> {
    use Topic::{Examine, Exits, Farewell, Goal, Help, Inventory, Look, Map, Status};
    let mut out = Narration::default();
    game.open(&mut out);
    let nouns = Round::grammar().nouns(Direction::KIND, Direction::VARIANTS).nouns;
    let topics = [Look, Exits, Inventory, Status, Goal, Help, Map, Farewell].into_iter();
    for topic in topics.chain(nouns.iter().map(|noun| Examine(&noun.id))) {
        game.tell(topic, &mut out);
    }
    let questions = "pick, scan, scan mint, wits fifi, wits bongo, threats, safe, odds, move, survey row, survey column, survey row 15, \
        survey column 15, survey 2 2, survey row 0, preview east, preview 2 east, preview 4 west";
    for question in questions.split(", ") {
        out.lines.extend(send(&mut game.clone(), question).1.lines);
    }
    out.lines.extend(game.choices().into_iter().map(|choice| choice.label));
    out.lines.extend(out.drawing.map(|drawing| drawing.legend));
    out.lines.extend(hints(game));
    out.lines.extend(game.glance());
    out.lines
}
