//! Whatever can be asked for free.

use super::super::choices;
use super::super::grammar::{ANY_DOG, TERMS, TREAT};
use super::super::request::Lookup;
use super::super::rules::{Dog, Mode, Refusal, Room, Shoe, Spot, Toy};
use super::super::sounds;
use super::map::map;
use super::refusals::refuse;
use super::scene::{about, describe, exits, numbered_spots, offer_choices};
use super::{barks, case, hints};
use crate::engine::{Arg, Command, Companion, Detail, GameState, Line, Narration, Topic};
use crate::games::house::Trait;

pub fn answer(game: &Shoe, lookup: Lookup, out: &mut Narration) {
    match lookup {
        Lookup::Clues => clues(game, out),
        Lookup::Rooms => rooms(game, out),
        Lookup::RoomsWith(clue) => {
            out.say(rooms_where(game, |room| clue.allows(&game.house, room)))
        }
        Lookup::RoomsWithBins => out.say(rooms_where(game, |room| game.has_bin(room))),
        Lookup::DogQuestions => barks::list_questions(game, out),
        Lookup::QuestionNumbers => barks::list_numbers(game, out),
        Lookup::RoomNumbers => barks::list_rooms(game, out),
        Lookup::Dog => dog(game, out),
        Lookup::Trail => trail(game, out),
        Lookup::Recall(answer, is_once) => barks::recall(game, answer, is_once, out),
        Lookup::Torn(one, other) => barks::ask_for_one(game, [one, other], out),
        Lookup::Puzzled => {
            out.say(game.line("ask-puzzled"));
            barks::offer_nearest(game, &[], out);
        }
        Lookup::Lacked(kind) => {
            out.say(Line::new("ask-lacked").with("room", kind.name()));
            barks::offer_nearest(game, &[], out);
        }
        Lookup::Room(room) => examine(game, game.house.id(room), out),
        Lookup::Between(one, other) => {
            let line = game.house.about("shoe-between", one).with("other", game.house.name(other));
            out.say(line.with("doors", game.house.distance(one, other)));
        }
        Lookup::Been(room) => {
            let room = room.unwrap_or(game.room);
            let id = if game.glimpsed.contains(&room) { "shoe-been" } else { "shoe-not-been" };
            out.say(game.house.about(id, room).with("looks", game.looks_in(room)));
        }
        Lookup::Idle => out.say(Line::new("waited")),
        Lookup::Toys => out.say(toys_seen(game)),
        Lookup::PetAgain => {
            let id = if game.case.is_some() { "ask-petted-again" } else { "shoe-petted-again" };
            out.play(sounds::DOG);
            out.say(game.line(id));
        }
    }
}

pub fn tell(game: &Shoe, topic: Topic, out: &mut Narration) {
    match topic {
        Topic::Look => {
            describe(game, Detail::Essential, Detail::Normal, out);
            offer_choices(game, out);
        }
        Topic::Examine("par") if game.case.is_some() => out.say(Line::new("ask-term-par")),
        Topic::Examine(noun) => examine(game, noun, out),
        Topic::Threats => out.say(match game.toy_here() {
            Some(toy) => Line::new("shoe-threat").with("toy", toy.name()),
            None => Line::new("shoe-no-threat"),
        }),
        Topic::Exits => {
            let doors = choices::exits(game);
            out.cues.extend(doors.iter().filter_map(|door| game.sounding(&door.command)));
            out.say(exits(game));
        }
        Topic::Inventory => out.say(hands(game)),
        Topic::Status => {
            let line = game.house.about("shoe-status", game.room);
            out.say(line.with("seconds", game.time()).with("hearts", game.hearts));
            out.lines.extend(game.case.as_ref().map(|_| barks::treats(game, "ask-treats")));
            out.say(hands(game));
        }
        Topic::Goal => {
            out.say(Line::new("shoe-goal").with("found", game.is_found()));
            out.lines.extend(case::twists(game).into_iter().filter(|_| !game.is_found()));
        }
        Topic::Help if game.open_case().is_some() => {
            out.say(game.line("ask-help"));
            out.lines.extend((!game.is_searched_out(game.room)).then(|| numbered_spots(game)));
            offer_choices(game, out);
        }
        Topic::Help => {
            out.say(game.line("shoe-help").with("found", game.is_found()));
            offer_choices(game, out);
        }
        Topic::Hint(nudge) => hints::hint(game, nudge, out),
        Topic::Map => map(game, out),
        Topic::Farewell => {
            let (spot, room) = (game.hiding_place.name(), game.house.name(game.hiding_place.room));
            let line = game.line("shoe-farewell").with("spot", spot).with("room", room);
            out.say(line.with("found", game.is_found()));
        }
    }
}

fn toys_seen(game: &Shoe) -> Line {
    let seen = game.lying.iter().filter(|(room, _)| game.glimpsed.contains(room));
    let seen =
        seen.map(|(room, toy)| game.house.about("shoe-toy-in", *room).with("toy", toy.name()));
    let seen: Vec<Line> = seen.collect();
    Line::new("shoe-toys-seen").with("count", seen.len()).with("toys", Arg::and(seen))
}

fn hands(game: &Shoe) -> Line {
    match game.carrying.as_slice() {
        [] => Line::new("shoe-hands-empty"),
        [one, other] if one == other => Line::new("shoe-carrying-pair").with("toy", one.name()),
        toys => Line::new("shoe-carrying").with("toys", Arg::and(toys.iter().map(|it| it.name()))),
    }
}

fn clues(game: &Shoe, out: &mut Narration) {
    if let Some(own) = &game.case {
        return case::recap(game, own, out);
    }
    if game.mode == Mode::Classic {
        return out.say(game.line("shoe-no-clues"));
    }
    out.lines.extend(game.clues.iter().map(|clue| game.clue(*clue)));
    if game.has_clues_to_come() {
        out.say(game.line("shoe-next-clue").with("hearts", game.hearts_to_next_clue()));
    } else {
        out.say(hints::rooms_left(game));
    }
}

/// Those that fit the clues or else, whichever is shorter, those that are done or that are not.
fn rooms(game: &Shoe, out: &mut Narration) {
    if let Some(own) = game.open_case() {
        return out.say(hints::what_fits(game, own, usize::MAX));
    }
    if !game.clues.is_empty() && !game.is_found() {
        return out.say(hints::named(game, &game.possible_rooms()));
    }
    let (done, open): (Vec<Room>, Vec<Room>) =
        game.house.rooms().partition(|room| game.is_searched_out(*room));
    let (id, rooms) = match done.len() < open.len() {
        true => ("shoe-rooms-done", done),
        false => ("shoe-rooms-open", open),
    };
    let line = Line::new(id).with("count", rooms.len());
    out.say(line.with("rooms", Arg::and(game.house.names(rooms))));
}

fn dog(game: &Shoe, out: &mut Narration) {
    if game.visit.is_here() {
        out.say(game.line("shoe-dog-present"));
        let is_own = game.companion == Companion::default();
        out.say(
            game.line(format!("shoe-about-{}", if is_own { game.dog.as_ref() } else { "named" })),
        );
    } else {
        refuse(game, Refusal::DogAway, out);
    }
}

fn trail(game: &Shoe, out: &mut Narration) {
    let (done, open) = game.glimpsed.iter().partition(|room| game.is_searched_out(**room));
    let groups: [(_, Vec<Room>); 2] = [("shoe-trail-searched", done), ("shoe-trail-open", open)];
    for (id, rooms) in groups.into_iter().filter(|(_, rooms)| !rooms.is_empty()) {
        out.say(Line::new(id).with("rooms", Arg::and(game.house.names(rooms))));
    }
}

fn examine(game: &Shoe, noun: &str, out: &mut Narration) {
    if let Some(room) = game.house.find(noun) {
        let way = game.house.way_to(room, |here| here == game.room).unwrap_or_default();
        let [.., next, _] = way[..] else { return tell(game, Topic::Look, out) };
        let line = game.house.about("shoe-way", room).with("next", game.house.name(next));
        out.say(line.with("doors", way.len() - 1));
        if game.case.is_some() {
            survey(game, room, out);
        } else if !game.is_won() {
            out.ask(Line::new("shoe-go-there"), game.house.go(room));
        }
    } else if let Some(spot) = Spot::find(&game.house, noun, game.room) {
        let about = |id| Line::new(id).with("spot", spot.name());
        match spot.room == game.room {
            true if game.searched.contains(&spot) => out.say(about("shoe-spot-searched")),
            true => out.ask(about("shoe-spot-promising"), Command::new("search").noun(noun)),
            false => out.say(game.house.about("shoe-elsewhere", spot.room)),
        }
    } else if let Ok(toy) = noun.parse::<Toy>() {
        match game.toy_here() == Some(toy) || game.carrying.contains(&toy) {
            true => out.say(Line::new(format!("shoe-about-{noun}"))),
            false => out.say(toys_seen(game)),
        }
    } else if let Ok(has) = noun.parse::<Trait>() {
        out.say(rooms_where(game, |room| game.house.has(room, has)));
    } else if noun == TREAT {
        out.say(barks::treats(game, "ask-term-treat"));
    } else if TERMS.contains(&noun) {
        out.say(Line::new(format!("shoe-term-{noun}")));
    } else if noun == ANY_DOG || noun.parse::<Dog>().is_ok() {
        dog(game, out);
    } else {
        out.say(match noun {
            "shoe" => Line::new("shoe-about-shoe").with("found", game.is_found()),
            "bin" => game.way_to_bin(),
            _ => exits(game),
        });
    }
}

/// Another room, as if the player stood in it.
fn survey(game: &Shoe, room: Room, out: &mut Narration) {
    let house = &game.house;
    out.say(about(game, room));
    let rooms = Arg::and(house.names(house.exits(room).iter().copied()));
    out.say(Line::new("ask-survey").with("storey", house.storey_name(room)).with("rooms", rooms));
    let spots = Arg::or(Spot::all_in(house, room).map(Spot::name));
    out.say(Line::new("shoe-spots").with("spots", spots));
}

fn rooms_where(game: &Shoe, fits: impl Fn(Room) -> bool) -> Line {
    game.house.list("shoe-rooms-with", fits)
}
