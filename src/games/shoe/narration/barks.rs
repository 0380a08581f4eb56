//! The dog's answers, and what she can be asked.

use super::super::query::query_command;
use super::super::rules::{Answer, Query, Shoe};
use super::super::{choices, sounds};
use crate::engine::{Arg, Choice, Command, Detail, Line, Narration, Tone};
use crate::games::house::Trait;

/// A line that tells how many are left.
pub fn treats(game: &Shoe, id: &'static str) -> Line {
    Line::new(id).with("count", game.case.as_ref().map_or(0, |case| case.treats))
}

/// What an answer comes to, which leaves no doubt after a question with a "not" in it.
pub fn fact(game: &Shoe, answer: Answer) -> Line {
    let may_be_false = game.case.as_ref().is_some_and(|case| case.fib().is_some());
    game.line(if may_be_false { "ask-claim" } else { "ask-fact" })
        .with("question", game.question(answer.query))
        .with("yes", answer.is_yes)
}

fn bark(is_once: bool, out: &mut Narration) {
    (0..if is_once { 1 } else { 2 }).for_each(|_| out.play(sounds::BARK));
}

pub fn answer(game: &Shoe, answer: Answer, is_once: bool, out: &mut Narration) {
    bark(is_once, out);
    out.say(game.line(if is_once { "ask-one-bark" } else { "ask-two-barks" }));
    out.say(fact(game, answer).tone(Tone::Good));
    out.say(treats(game, "ask-treats"));
    if game.case.as_ref().is_some_and(|case| case.treats == 0) {
        out.say(Line::new("ask-earn").detail(Detail::Normal));
    }
}

pub fn recall(game: &Shoe, answer: Answer, is_once: bool, out: &mut Narration) {
    bark(is_once, out);
    out.say(Line::new("ask-again"));
    out.say(fact(game, answer));
}

fn numbered(game: &Shoe, is_wanted: impl Fn(Query) -> bool) -> Vec<Choice> {
    let open = game.case.iter().flat_map(|case| choices::questions(game, case));
    open.filter(|(query, _)| is_wanted(*query)).map(|(_, choice)| choice).collect()
}

pub fn ask_for_one(game: &Shoe, queries: [Query; 2], out: &mut Narration) {
    out.say(game.line("ask-one-at-a-time"));
    offer_nearest(game, &queries, out);
}

/// Offers the first of these that she would answer, or else the first of the usual ones.
pub fn offer_nearest(game: &Shoe, nearest: &[Query], out: &mut Narration) {
    let open =
        game.open_case().filter(|case| case.treats > 0).map(|case| choices::questions(game, case));
    let is_open = |query: &&Query| open.iter().flatten().any(|(own, _)| own == *query);
    if let Some(&query) = nearest.iter().chain(&choices::USUAL).find(is_open) {
        let question = Line::new("ask-instead").with("question", game.question(query));
        out.ask(question, query_command(&game.house, query));
    }
}

/// The heading that a question is listed under, as the message `ask-about-HEADING`.
fn heading(query: Query) -> &'static str {
    match query {
        Query::Hides(_) => "hiding",
        Query::Is(asked) if asked.is_floor() => "floor",
        Query::Is(asked) if asked == Trait::Smell || asked.is_smell() => "smell",
        Query::Is(_) => "room",
        Query::Near(_) | Query::In(_) | Query::Either(..) => "nearness",
    }
}

pub fn list_questions(game: &Shoe, out: &mut Narration) {
    under_headings(game, |it| Line::new("ask-named").with("question", it.label), out);
    let option = Choice::numbered([&choices::question_numbers()]);
    let line = Line::new("ask-questions").offering([choices::room_numbers().number]);
    out.say(line.with("option", option));
}

pub fn list_numbers(game: &Shoe, out: &mut Narration) {
    let listed = |it: Choice| it.in_line("ask-listed");
    under_headings(game, listed, out);
    // Rooms have a list of their own.
    let option = Choice::numbered([&choices::room_numbers()]);
    out.say(Line::new("ask-about-nearness").with("option", option));
}

fn under_headings(game: &Shoe, word: fn(Choice) -> Line, out: &mut Narration) {
    for id in ["hiding", "room", "floor", "smell"] {
        let open = numbered(game, |query| heading(query) == id);
        if !open.is_empty() {
            let line =
                Line::new(format!("ask-about-{id}")).offering(open.iter().map(|it| it.number));
            out.say(line.with("questions", Arg::commas(open.into_iter().map(word))));
        }
    }
}

pub fn list_rooms(game: &Shoe, out: &mut Narration) {
    let room = |it| Choice::new(choices::near_number(it), Command::new("ask"), game.house.name(it));
    let rooms = Vec::from_iter(game.house.rooms().map(room));
    out.say(Line::new("ask-questions-rooms").with("rooms", Choice::numbered(&rooms)));
}
