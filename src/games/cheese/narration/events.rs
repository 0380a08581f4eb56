//! The report of one action: only what changed, and danger first.

use super::super::choices;
use super::super::rules::{Biter, Bites, Board, Event, Halt, Name, Rat, Square, odds};
use super::map;
use super::names::{self, about};
use super::refusals::reason;
use super::scene::{self, Lookout};
use crate::engine::{Choice, Detail, Line, Narration, Outcome, Sound, Step, Tone};

pub fn open(board: &Board, out: &mut Narration) {
    out.say(Line::new("cheese-intro"));
    out.say(Line::new("cheese-teach-turn").detail(Detail::Newcomer));
    scene::overview(board, out);
    out.say(Choice::announce(&choices::all(board)).detail(Detail::Normal));
    out.draw(map::surroundings(board));
}

pub fn report(board: &Board, events: &[Event], out: &mut Narration) -> Step {
    let mut report = Report { board, lookout: Lookout::on(board), out, afterwards: Vec::new() };
    let has_moved = events.contains(&Event::Moved);
    if has_moved {
        report.out.play(Sound::StepsOnStone);
    }
    let has_lingered = matches!(events.first(), Some(Event::Lingered { .. }));
    // A walk has many rat moves. Only where they ended is worth hearing.
    let last_rat_move = events.iter().rposition(|event| matches!(event, Event::RatsMoved(_)));
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::RatsMoved(_) if Some(index) != last_rat_move => {}
            Event::RatsMoved(moved) => report.rats(moved, has_moved || has_lingered),
            event => report.event(event),
        }
    }
    let is_cheese_news = has_moved || events.iter().any(|event| matches!(event, Event::Sealed(_)));
    report.close(is_cheese_news);
    let is_bite_due = !board.biters().is_empty();
    if is_bite_due || events.iter().any(is_alarming) { Step::Alarming } else { Step::Done }
}

fn is_alarming(event: &Event) -> bool {
    match event {
        Event::Smelled { stunned, .. } => *stunned,
        Event::Travelled { halt, .. } => *halt != Halt::Arrived,
        Event::Lingered { is_cut_short, .. } => *is_cut_short,
        Event::Bitten(bites) => !bites.landed.is_empty(),
        Event::Pounced(_) | Event::Spoiled(_) | Event::CheeseAppeared { .. } => true,
        _ => false,
    }
}

struct Report<'a> {
    board: &'a Board,
    lookout: Lookout<'a>,
    out: &'a mut Narration,
    /// News that can wait until the danger has been told.
    afterwards: Vec<Line>,
}

impl Report<'_> {
    fn event(&mut self, event: &Event) {
        match *event {
            Event::Moved | Event::RatsMoved(_) => {}
            Event::Travelled { by, halt } => {
                self.out.say(halted(halt).with("place", names::place(by)))
            }
            Event::Lingered { turns, is_cut_short } => self.out.say(
                Line::new("cheese-lingered").with("turns", turns).with("stopped", is_cut_short),
            ),
            Event::Fled(by) => {
                self.out.say(Line::new("cheese-fled").with("place", names::place(by)))
            }
            Event::Found { item, count } => {
                let found = Line::new("cheese-found").with("amount", names::amount(item, count));
                self.afterwards.push(found.tone(Tone::Good));
                self.out.play(Sound::Item);
            }
            Event::NoRoom(item) => {
                self.afterwards
                    .push(Line::new("cheese-no-room").with("item", names::noun(item.as_ref())));
            }
            Event::Smelled { stunned, plugged } => self.smell(stunned, plugged),
            Event::Pounced(rat) => {
                self.out.say(about("cheese-pounced", [rat.name]).tone(Tone::Danger))
            }
            Event::Spoiled(refusal) => {
                self.out.say(Line::new("cheese-spoiled"));
                self.out.say(reason(self.board, refusal));
            }
            Event::Plugged => {
                self.out.say(Line::new("cheese-plugged").with("left", self.board.kit.plugs))
            }
            Event::Shielded => {
                self.out.say(Line::new("cheese-shielded"));
                self.out.play(Sound::Lid);
            }
            Event::Sealed(at) => {
                if !self.board.cheese.is_empty() {
                    let line = Line::new("cheese-sealed").with("left", self.board.cheese.len());
                    self.out.say(line.tone(Tone::Good));
                }
                self.sound(Sound::Sealed, at);
            }
            Event::Torn(at) => {
                self.out.say(Line::new("cheese-torn").with("left", self.board.kit.bags));
                self.sound(Sound::Torn, at);
            }
            Event::GuardsLeft(ref names) => {
                let line = about("cheese-guards-left", names.iter().copied());
                self.afterwards.push(line.detail(Detail::Normal));
            }
            Event::Threw { rat, killed } => self.throw(rat, killed),
            Event::Swung { ref felled, ref missed } => {
                self.each("cheese-swing-hit", felled.iter().copied(), Tone::Good);
                self.each("cheese-swing-missed", missed.iter().copied(), Tone::Plain);
                self.out.play(Sound::Squeak);
            }
            Event::Sprayed(ref names) => {
                self.each("cheese-sprayed", names.iter().copied(), Tone::Good);
                self.out.play(Sound::Squeak);
            }
            Event::BagBlewIn(at) => {
                self.afterwards
                    .push(Line::new("cheese-bag-blew-in").with("place", self.lookout.place(at)));
                self.sound(Sound::Item, at);
            }
            Event::Bitten(ref bites) => self.bites(bites),
            Event::CheeseAppeared { at, guard } => {
                self.afterwards
                    .push(about("cheese-appeared", [guard]).with("place", self.lookout.place(at)));
                self.sound(Sound::Cheese, at);
            }
        }
    }

    /// A rat is news if it moved, or if the player's own move changed where a near one lies.
    fn rats(&mut self, moved: &[Name], has_player_moved: bool) {
        let you = self.board.you;
        let is_near = |rat: Rat| rat.at.distance(you) <= odds::NEAR;
        let is_news = |rat: Rat| moved.contains(&rat.name) || (has_player_moved && is_near(rat));
        if self.board.outcome().is_none() {
            self.lookout.rats(is_news, self.out);
        }
    }

    fn smell(&mut self, stunned: bool, plugged: bool) {
        if stunned {
            self.out.say(Line::new("cheese-stunned").with("plugged", plugged).tone(Tone::Danger));
            self.afterwards.push(Line::new("cheese-teach-stun").detail(Detail::Newcomer));
            self.out.play(Sound::Smell);
        } else {
            self.afterwards.push(Line::new("cheese-withstood").detail(Detail::Normal));
        }
    }

    fn throw(&mut self, rat: Rat, killed: bool) {
        let (id, tone) = if killed {
            ("cheese-kitty-hit", Tone::Good)
        } else {
            ("cheese-kitty-missed", Tone::Plain)
        };
        self.out.say(about(id, [rat.name]).tone(tone));
        let left = Line::new("cheese-kitties-left").with("left", self.board.kit.kitties);
        let is_low = self.board.kit.kitties <= 1;
        self.afterwards.push(left.detail(if is_low { Detail::Essential } else { Detail::Normal }));
        self.sound(Sound::Kitty, rat.at);
    }

    fn bites(&mut self, bites: &Bites) {
        let names = |biters: &[Biter]| biters.iter().map(|biter| biter.name).collect::<Vec<_>>();
        if !bites.landed.is_empty() {
            let line = about("cheese-bitten", names(&bites.landed)).with("health", bites.health);
            self.out.say(line.tone(Tone::Danger));
        }
        if !bites.on_lid.is_empty() {
            self.out.say(about("cheese-lid-bitten", names(&bites.on_lid)).with("left", bites.lid));
        }
        self.each("cheese-bite-missed", names(&bites.missed), Tone::Plain);
        for (biters, sound) in [(&bites.landed, Sound::Bite), (&bites.on_lid, Sound::Lid)] {
            self.out.cues.extend(biters.iter().map(|biter| sound.from(biter.from)));
        }
    }

    /// Says a sentence about these rats, if there are any.
    fn each(&mut self, id: &'static str, names: impl IntoIterator<Item = Name>, tone: Tone) {
        let mut names = names.into_iter().peekable();
        if names.peek().is_some() {
            self.out.say(about(id, names).tone(tone));
        }
    }

    fn sound(&mut self, sound: Sound, at: Square) {
        self.out.play(sound.from(self.board.you.offset_to(at)));
    }

    fn close(self, is_cheese_news: bool) {
        let Self { board, lookout, out, afterwards } = self;
        match board.outcome() {
            Some(Outcome::Won) => out.say(Line::new("cheese-won").tone(Tone::Good)),
            Some(Outcome::Lost | Outcome::Quit) => {
                out.say(Line::new("cheese-lost").tone(Tone::Danger))
            }
            None => {
                out.lines.extend(afterwards);
                if is_cheese_news {
                    lookout.nearest_cheese(out);
                }
                out.say(scene::status(board).detail(Detail::Full));
                scene::prompt(board, out);
            }
        }
        out.draw(map::surroundings(board));
    }
}

fn halted(halt: Halt) -> Line {
    match halt {
        Halt::Arrived => Line::new("cheese-halt-arrived"),
        Halt::InSmell => Line::new("cheese-halt-in-smell"),
        Halt::BeforeSmell => Line::new("cheese-halt-smell"),
        Halt::Rat => Line::new("cheese-halt-rat"),
        Halt::NewCheese => Line::new("cheese-halt-cheese"),
    }
}
