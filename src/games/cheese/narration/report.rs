//! The words and the sound for each thing that can happen in a turn.

use super::super::rules::{Biter, Bites, Board, Event, Halt, Name, Square, Upgrade};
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
        let Self { board, bulletin, out, afterwards } = self;
        let from = |sound: Sound, at: Square| sound.from(board.you.offset_to(at));
        let joke = |id, left: u32| Line::new(id).with("left", left).routine(Joke);
        match *event {
            Event::Moved | Event::RatsMoved(_) => {}
            Event::Travelled { by, halt } => out.say(halted(halt).with("way", names::way(by))),
            Event::Lingered { turns, is_cut_short } => out.say(
                Line::new("cheese-lingered").with("turns", turns).with("stopped", is_cut_short),
            ),
            Event::Stepped(by) => {
                let line = Line::new("cheese-stepped").with("place", names::place(by));
                out.say(line.detail(Detail::Newcomer));
            }
            Event::Fumbled => out.say(Line::new("cheese-fumbled").routine(Shortened)),
            Event::Fled(by) => out.say(Line::new("cheese-fled").with("way", names::way(by))),
            Event::Found { item, count } => {
                let found = Line::new("cheese-found").with("amount", names::amount(item, count));
                afterwards.push(found.tone(Tone::Good));
                out.play(sounds::ITEM);
            }
            Event::NoRoom(item) => afterwards
                .push(Line::new("cheese-no-room").with("item", names::noun(item.as_ref()))),
            Event::Smelled { stunned: true, plugged } => {
                let line = Line::new("cheese-stunned").with("plugged", plugged);
                out.say(line.tone(Tone::Danger).routine(Joke));
                afterwards.push(Line::new("cheese-teach-stun").detail(Detail::Newcomer));
                out.play(sounds::SMELL);
            }
            Event::Smelled { stunned: false, .. } => {
                afterwards.push(Line::new("cheese-withstood").detail(Detail::Newcomer))
            }
            Event::Pounced(rat) => out.say(about("cheese-pounced", [rat.name]).tone(Tone::Danger)),
            Event::Spoiled(why) => {
                out.lines.extend([Line::new("cheese-spoiled"), reason(board, why)])
            }
            Event::Plugged => out.say(joke("cheese-plugged", board.kit.plugs)),
            Event::Shielded => {
                out.say(Line::new("cheese-shielded").routine(Joke));
                out.play(sounds::LID);
            }
            Event::Sealed(at) => {
                if !board.cheese.is_empty() {
                    out.say(joke("cheese-sealed", board.cheese.len() as u32).tone(Tone::Good));
                }
                out.play(from(sounds::SEALED, at));
            }
            Event::Torn(at) => {
                out.say(joke("cheese-torn", board.kit.bags));
                out.play(from(sounds::TORN, at));
            }
            Event::GuardsLeft(ref names) => {
                afterwards.push(about("cheese-guards-left", names.clone()).detail(Detail::Full))
            }
            Event::Threw { rat, killed } => {
                match killed {
                    true => each("cheese-kitty-hit", commoners(&[rat.name]), Tone::Good, out),
                    false => each("cheese-kitty-missed", vec![rat.name], Tone::Plain, out),
                }
                let left = Line::new("cheese-kitties-left").with("left", board.kit.kitties);
                let routine = left.clone().detail(Detail::Normal).routine(Dropped);
                afterwards.push(if board.kit.kitties <= 1 { left } else { routine });
                out.play(from(sounds::KITTY, rat.at));
            }
            Event::Swung { ref felled, ref missed } => {
                each("cheese-swing-hit", commoners(felled), Tone::Good, out);
                each("cheese-swing-missed", missed.clone(), Tone::Plain, out);
                out.play(sounds::SQUEAK);
            }
            Event::Sprayed(ref names) => {
                each("cheese-sprayed", names.clone(), Tone::Good, out);
                out.play(sounds::SQUEAK);
            }
            Event::BagBlewIn(at) => {
                afterwards.push(Line::new("cheese-bag-blew-in").with("place", bulletin.place(at)));
                out.play(from(sounds::ITEM, at));
            }
            Event::Bitten(ref bites) => tell_bites(bites, out),
            Event::CheeseAppeared { at, guard } => {
                afterwards
                    .push(about("cheese-appeared", [guard]).with("place", bulletin.toward(at)));
                out.play(from(sounds::CHEESE, at));
            }
            Event::Arrived(upgrade) => {
                let line = Line::new("campaign-picked").with("upgrade", names::upgrade(upgrade));
                let line = line.with("health", board.health).with("kitties", board.kit.kitties);
                out.say(line.tone(Tone::Good));
                out.play(sounds::ITEM);
                story::district(board, true, out);
                bulletin.rats(&[], true, out);
            }
            // A bite that follows tells the health that is left.
            Event::Helped(upgrade @ Upgrade::Crackers) => out.say(helped(upgrade)),
            Event::Helped(upgrade) => afterwards.push(helped(upgrade)),
            Event::Felled(by, ref names) => {
                let id =
                    if by == Upgrade::Cactus { "campaign-pricked" } else { "campaign-dazzled" };
                each(id, commoners(names), Tone::Good, out);
            }
            Event::Overheard => out.say(Line::new("campaign-overheard").routine(Shortened)),
            Event::CameOut(rat) => {
                let id = if rat.smart { "campaign-climbed-out" } else { "campaign-summoned" };
                each(id, vec![rat.name], Tone::Danger, out);
            }
            Event::StoodOn(name) => each("campaign-stood-on", vec![name], Tone::Good, out),
            Event::KingLeapt => out.say(Line::new("campaign-leapt").routine(Shortened)),
            Event::Uncrowned(left) => {
                out.say(Line::new("campaign-uncrowned").with("left", left).tone(Tone::Good))
            }
            Event::KingSneezed => out.say(Line::new("campaign-sneezed").tone(Tone::Good)),
        }
    }
}

fn tell_bites(bites: &Bites, out: &mut Narration) {
    let names = |biters: &[Biter]| biters.iter().map(|biter| biter.name).collect::<Vec<_>>();
    if !bites.landed.is_empty() {
        let line = about("cheese-bitten", names(&bites.landed)).with("health", bites.health);
        out.say(line.tone(Tone::Danger).routine(Shortened));
    }
    if !bites.on_lid.is_empty() {
        let line = about("cheese-lid-bitten", names(&bites.on_lid)).with("left", bites.lid);
        out.say(line.routine(Shortened));
    }
    each("cheese-bite-missed", names(&bites.missed), Tone::Plain, out);
    for (biters, sound) in [(&bites.landed, sounds::BITE), (&bites.on_lid, sounds::LID)] {
        out.cues.extend(biters.iter().map(|biter| sound.from(biter.from)));
    }
}

/// Says a sentence about these rats, if there are any.
fn each(id: &'static str, names: Vec<Name>, tone: Tone, out: &mut Narration) {
    if !names.is_empty() {
        out.say(about(id, names).tone(tone).routine(Joke));
    }
}

/// A hit on the King is told as the loss of a crown.
fn commoners(names: &[Name]) -> Vec<Name> {
    names.iter().copied().filter(|&name| name != Name::KING).collect()
}

fn helped(upgrade: Upgrade) -> Line {
    Line::new(format!("campaign-helped-{}", upgrade.as_ref())).routine(Joke)
}

fn halted(halt: Halt) -> Line {
    let id = match halt {
        Halt::Arrived => "cheese-halt-arrived",
        Halt::InSmell => "cheese-halt-in-smell",
        Halt::BeforeSmell => "cheese-halt-smell",
        Halt::Rat => "cheese-halt-rat",
        Halt::NewCheese => "cheese-halt-cheese",
    };
    Line::new(id).routine(Shortened)
}
