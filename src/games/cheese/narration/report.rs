//! The words and the sound for each thing that can happen in a turn.

use super::super::rules::{Biter, Bites, Board, Episode, Event, Halt, Name, Rat, Square, Upgrade};
use super::super::sounds;
use super::bulletin::Bulletin;
use super::names::{self, about};
use super::refusals::reason;
use super::story;
use crate::engine::Routine::{Dropped, Joke, Shortened};
use crate::engine::{Detail, Line, Narration, Sound, Tone};

pub struct Report<'a> {
    pub board: &'a Board,
    pub bulletin: Bulletin<'a>,
    pub out: &'a mut Narration,
    /// News that can wait until the danger has been told.
    pub afterwards: Vec<Line>,
}

impl Report<'_> {
    pub fn event(&mut self, event: &Event) {
        match *event {
            Event::Moved | Event::RatsMoved(_) => {}
            Event::Travelled { by, halt } => {
                self.out.say(halted(halt).with("way", names::way(by)).routine(Shortened))
            }
            Event::Lingered { turns, is_cut_short } => self.out.say(
                Line::new("cheese-lingered").with("turns", turns).with("stopped", is_cut_short),
            ),
            Event::Stepped(by) => {
                let line = Line::new("cheese-stepped").with("place", names::place(by));
                self.out.say(line.detail(Detail::Newcomer));
            }
            Event::Fumbled => self.out.say(Line::new("cheese-fumbled").routine(Shortened)),
            Event::Fled(by) => self.out.say(Line::new("cheese-fled").with("way", names::way(by))),
            Event::Found { item, count } => {
                let found = Line::new("cheese-found").with("amount", names::amount(item, count));
                self.afterwards.push(found.tone(Tone::Good));
                self.out.play(sounds::ITEM);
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
            Event::Plugged => self
                .out
                .say(Line::new("cheese-plugged").with("left", self.board.kit.plugs).routine(Joke)),
            Event::Shielded => {
                self.out.say(Line::new("cheese-shielded").routine(Joke));
                self.out.play(sounds::LID);
            }
            Event::Sealed(at) => {
                if !self.board.cheese.is_empty() {
                    let line = Line::new("cheese-sealed").with("left", self.board.cheese.len());
                    self.out.say(line.tone(Tone::Good).routine(Joke));
                }
                self.sound(sounds::SEALED, at);
            }
            Event::Torn(at) => {
                self.out
                    .say(Line::new("cheese-torn").with("left", self.board.kit.bags).routine(Joke));
                self.sound(sounds::TORN, at);
            }
            Event::GuardsLeft(ref names) => {
                let line = about("cheese-guards-left", names.iter().copied());
                self.afterwards.push(line.detail(Detail::Full));
            }
            Event::Threw { rat, killed } => self.throw(rat, killed),
            Event::Swung { ref felled, ref missed } => {
                self.each("cheese-swing-hit", commoners(felled), Tone::Good);
                self.each("cheese-swing-missed", missed.iter().copied(), Tone::Plain);
                self.out.play(sounds::SQUEAK);
            }
            Event::Sprayed(ref names) => {
                self.each("cheese-sprayed", names.iter().copied(), Tone::Good);
                self.out.play(sounds::SQUEAK);
            }
            Event::BagBlewIn(at) => {
                self.afterwards
                    .push(Line::new("cheese-bag-blew-in").with("place", self.bulletin.place(at)));
                self.sound(sounds::ITEM, at);
            }
            Event::Bitten(ref bites) => self.bites(bites),
            Event::CheeseAppeared { at, guard } => {
                self.afterwards.push(
                    about("cheese-appeared", [guard]).with("place", self.bulletin.toward(at)),
                );
                self.sound(sounds::CHEESE, at);
            }
            Event::Campaign(ref episode) => self.episode(episode),
        }
    }

    fn episode(&mut self, episode: &Episode) {
        match *episode {
            Episode::Arrived(upgrade) => {
                story::set_out(self.board, upgrade, self.out);
                story::district(self.board, true, self.out);
                self.bulletin.rats(&[], true, self.out);
            }
            // A bite that follows tells the health that is left.
            Episode::Helped(Upgrade::Crackers) => {
                self.out.say(Line::new("campaign-helped-crackers").routine(Joke))
            }
            Episode::Helped(upgrade) => {
                let line = Line::new(format!("campaign-helped-{}", upgrade.as_ref()));
                self.afterwards.push(line.routine(Joke));
            }
            Episode::Felled(upgrade, ref names) => {
                let id = if upgrade == Upgrade::Cactus {
                    "campaign-pricked"
                } else {
                    "campaign-dazzled"
                };
                self.each(id, commoners(names), Tone::Good);
            }
            Episode::Overheard => self.out.say(Line::new("campaign-overheard").routine(Shortened)),
            Episode::CameOut(rat) => {
                let id = if rat.smart { "campaign-climbed-out" } else { "campaign-summoned" };
                self.each(id, [rat.name], Tone::Danger);
            }
            Episode::StoodOn(name) => self.each("campaign-stood-on", [name], Tone::Good),
            Episode::KingLeapt => self.out.say(Line::new("campaign-leapt").routine(Shortened)),
            Episode::Uncrowned(left) => {
                self.out.say(Line::new("campaign-uncrowned").with("left", left).tone(Tone::Good));
            }
            Episode::KingSneezed => self.out.say(Line::new("campaign-sneezed").tone(Tone::Good)),
        }
    }

    fn smell(&mut self, stunned: bool, plugged: bool) {
        if stunned {
            self.out.say(
                Line::new("cheese-stunned")
                    .with("plugged", plugged)
                    .tone(Tone::Danger)
                    .routine(Joke),
            );
            self.afterwards.push(Line::new("cheese-teach-stun").detail(Detail::Newcomer));
            self.out.play(sounds::SMELL);
        } else {
            self.afterwards.push(Line::new("cheese-withstood").detail(Detail::Newcomer));
        }
    }

    fn throw(&mut self, rat: Rat, killed: bool) {
        let (id, tone) = if killed {
            ("cheese-kitty-hit", Tone::Good)
        } else {
            ("cheese-kitty-missed", Tone::Plain)
        };
        if !(killed && rat.is_king()) {
            self.out.say(about(id, [rat.name]).tone(tone).routine(Joke));
        }
        let left = Line::new("cheese-kitties-left").with("left", self.board.kit.kitties);
        let is_low = self.board.kit.kitties <= 1;
        self.afterwards.push(if is_low {
            left
        } else {
            left.detail(Detail::Normal).routine(Dropped)
        });
        self.sound(sounds::KITTY, rat.at);
    }

    fn bites(&mut self, bites: &Bites) {
        let names = |biters: &[Biter]| biters.iter().map(|biter| biter.name).collect::<Vec<_>>();
        if !bites.landed.is_empty() {
            let line = about("cheese-bitten", names(&bites.landed)).with("health", bites.health);
            self.out.say(line.tone(Tone::Danger).routine(Shortened));
        }
        if !bites.on_lid.is_empty() {
            self.out.say(
                about("cheese-lid-bitten", names(&bites.on_lid))
                    .with("left", bites.lid)
                    .routine(Shortened),
            );
        }
        self.each("cheese-bite-missed", names(&bites.missed), Tone::Plain);
        for (biters, sound) in [(&bites.landed, sounds::BITE), (&bites.on_lid, sounds::LID)] {
            self.out.cues.extend(biters.iter().map(|biter| sound.from(biter.from)));
        }
    }

    /// Says a sentence about these rats, if there are any.
    fn each(&mut self, id: &'static str, names: impl IntoIterator<Item = Name>, tone: Tone) {
        let mut names = names.into_iter().peekable();
        if names.peek().is_some() {
            self.out.say(about(id, names).tone(tone).routine(Joke));
        }
    }

    fn sound(&mut self, sound: Sound, at: Square) {
        self.out.play(sound.from(self.board.you.offset_to(at)));
    }
}

/// A hit on the King is told as the loss of a crown.
fn commoners(names: &[Name]) -> impl Iterator<Item = Name> {
    names.iter().copied().filter(|&name| name != Name::KING)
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
