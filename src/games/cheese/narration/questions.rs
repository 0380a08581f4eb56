//! Free questions. Whatever the drawing shows can be heard.

use super::super::choices::label;
use super::super::request::{Lookup, spell};
use super::super::rules::{Action, Board, Refusal};
use super::prospects::{self, preview};
use super::refusals::reason;
use super::{hints, map, names, omens, scene, story, survey};
use crate::engine::{Arg, Line, Narration, Topic};

pub fn answer(board: &Board, lookup: Lookup, out: &mut Narration) {
    match lookup {
        Lookup::Scan(subject) => survey::scan(board, subject, out),
        Lookup::Row(row) => out.say(survey::row(board, row)),
        Lookup::Column(column) => out.say(survey::column(board, column)),
        Lookup::Square(square) => out.say(survey::square(board, square)),
        Lookup::Preview(by) => out.say(preview(board, by).unwrap_or_else(|reason| reason)),
        Lookup::IsSmart(name) => out.say(match board.rat(name) {
            Some(rat) => {
                Line::new("cheese-wits").with("name", names::name(name)).with("smart", rat.smart)
            }
            None => reason(board, Refusal::NoSuchRat(name)),
        }),
        Lookup::Threats => prospects::threats(board, out),
        Lookup::SafeMoves => prospects::safe_moves(board, out),
        Lookup::Odds => prospects::odds(board, out),
        Lookup::HowToMove => out.say(hints::how_to_move(board)),
        Lookup::HowToSneak => out.say(Line::new("campaign-sneak")),
        Lookup::HowToAct(is_yes) => {
            let item = scene::prompted(board).into_iter().next().filter(|_| is_yes);
            let action = item.map_or(Action::Wait, Action::Use);
            let id = if is_yes { "did-you-mean" } else { "dialogue-offer" };
            out.ask(Line::new(id).with("command", label(action)), spell(action));
        }
        Lookup::Upgrades if board.is_between_districts() => story::offer(board, out),
        Lookup::Upgrades if board.quest.upgrades.is_empty() => {
            out.say(Line::new("campaign-refuse-no-offer"))
        }
        Lookup::Upgrades => story::upgrades(board, out),
    }
}

pub fn tell(board: &Board, topic: Topic, out: &mut Narration) {
    match topic {
        Topic::Look | Topic::Goal if board.is_between_districts() => {
            story::cleared(board, out);
            story::offer(board, out);
        }
        Topic::Look => {
            story::district(board, false, out);
            out.say(scene::bearings(board));
            let lookout = scene::Lookout::on(board);
            lookout.rats(out);
            lookout.nearest_cheese(out);
            omens::recall(board, out);
            scene::prompt(board, out);
            out.draw(map::surroundings(board));
        }
        Topic::Examine(noun) => hints::examine(board, noun, out),
        Topic::Threats => prospects::threats(board, out),
        Topic::Exits => survey::exits(board, out),
        Topic::Inventory => inventory(board, out),
        Topic::Status => {
            out.say(scene::status(board));
            defences(board, out);
            scene::prompt(board, out);
        }
        Topic::Goal => {
            out.say(Line::new("cheese-goal").with("cheese", board.cheese.len()));
            let goal = |number| Line::new("campaign-goal").with("number", number);
            out.lines.extend(board.stage().map(goal));
            out.lines.extend(story::par(board));
        }
        Topic::Help => hints::help(board, out),
        Topic::Hint(nudge) => hints::hint(board, nudge, out),
        Topic::Map => {
            out.say(Line::new("cheese-map").with("square", names::square(board.you)));
            out.draw(map::draw(board, board.town.size));
        }
        Topic::Farewell => out.say(Line::new("cheese-farewell")),
    }
}

fn inventory(board: &Board, out: &mut Narration) {
    let held = board.mode.items().filter(|&item| board.kit.has(item));
    let amounts: Vec<Line> = held.map(|item| names::amount(item, board.kit.count(item))).collect();
    if amounts.is_empty() {
        out.say(Line::new("cheese-inventory-empty"));
    } else {
        out.say(Line::new("cheese-inventory").with("amounts", Arg::and(amounts)));
    }
    if !board.quest.upgrades.is_empty() {
        let upgrades = board.quest.upgrades.iter().copied().map(names::upgrade);
        out.say(Line::new("campaign-upgrades").with("upgrades", Arg::and(upgrades)));
    }
    defences(board, out);
}

fn defences(board: &Board, out: &mut Narration) {
    out.lines.extend(board.shielded.then(|| Line::new("cheese-lid-is-up")));
    out.lines.extend(board.plugged.then(|| Line::new("cheese-plugs-are-in")));
}
