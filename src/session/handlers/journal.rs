//! Writing a finished round into the journal, and reading the journal out.

use std::collections::BTreeMap;

use super::kept;
use crate::engine::{Arg, Fact, Line, Outcome, Tone};
use crate::games::feat::{self, Feat, Win};
use crate::games::{self, Listing};
use crate::profile::Document;
use crate::session::career::{self, Career, rank_name};
use crate::session::dialogue::Flow;
use crate::session::parts::Parts;
use crate::session::table::Round;

const WON: Fact = Fact("won");
const MOST_TO_TRY: usize = 3;

/// `before` is the career as it stood before anything of this round was recorded.
pub fn note_ending(parts: &mut Parts, round: &Round, before: &Career) {
    let is_won = round.play.outcome() == Some(Outcome::Won);
    let earned = if is_won { career::feats_of(&win(round)) } else { Vec::new() };
    let mut notes = round.notes.clone();
    is_won.then(|| notes.count(WON));
    let uncounted = parts.table.take_uncounted(&notes.tally);
    let written = parts.profile.change_journal(|journal| {
        journal.latest = Some((round.game.id.into(), round.mode.id.into()));
        journal.feats.extend(earned.iter().map(|feat| feat.id.to_owned()));
        uncounted.iter().for_each(|(fact, times)| journal.count(fact, *times));
        if let Some((ladder, level)) = round.level().filter(|_| is_won) {
            journal.note_level(ladder.id, level, round.play.score().unwrap_or(u32::MAX));
        }
    });
    parts.dialogue.report(written);
    if parts.profile.remembers() {
        parts.dialogue.say_all(news(before, &Career::of(&parts.profile)));
    }
}

fn win(round: &Round) -> Win<'_> {
    let (setup, against_par) = (&round.notes.setup, round.play.score().zip(round.play.par()));
    let own = [
        (feat::ON_PAR, against_par.is_some_and(|(score, par)| score <= par)),
        (feat::UNDER_PAR, against_par.is_some_and(|(score, par)| score < par)),
        (feat::DAILY, round.notes.daily.is_some()),
        (feat::CHOSEN_HOUSE, setup.house.is_some() && setup.code.is_none()),
        (feat::FROM_A_FRIEND, setup.code.is_some()),
        (feat::LAST_LEVEL, round.level().is_some_and(|(ladder, level)| level == ladder.levels)),
    ];
    let tally = round.notes.tally.iter().map(|(name, times)| (name.as_str(), *times));
    let facts = BTreeMap::from_iter(tally.chain(own.map(|(fact, is_so)| (fact.0, is_so.into()))));
    Win { game: round.game.id, mode: round.mode.id, facts, has_every_fact: true }
}

fn news(before: &Career, now: &Career) -> Vec<Line> {
    let new = Vec::from_iter(now.feats().filter(|feat| !before.has(feat)).map(Feat::name));
    let feats = Line::new("journal-new-feats").with("count", new.len());
    let feats = (!new.is_empty()).then(|| feats.with("feats", Arg::and(new)));
    let climbed = before.rank() + 1..=now.rank();
    let rank = Line::new("journal-new-rank").with("rank", rank_name(now.rank()));
    let rewards = games::ALL.iter().flat_map(|game: &Listing| {
        let reached = game.rewards.iter().filter(|reward| climbed.contains(&reward.rank));
        reached.map(|reward| game.line(&format!("reward-{}", reward.option)))
    });
    let all = feats.into_iter().chain((!climbed.is_empty()).then_some(rank)).chain(rewards);
    all.map(|line| line.tone(Tone::Good)).collect()
}

/// Says what `lines` makes of the career, or why the journal cannot be read.
pub fn read(parts: &mut Parts, lines: fn(&Career) -> Vec<Line>) -> Flow {
    if let Err(fault) = parts.profile.journal() {
        return kept::complain(parts, &Document::Journal, &fault);
    }
    let told = lines(&Career::of(&parts.profile));
    told.into_iter().for_each(|line| parts.dialogue.say_before_prompts(line));
    Flow::Next
}

pub fn summary(career: &Career) -> Vec<Line> {
    let rank = Line::new("journal-rank")
        .with("rank", rank_name(career.rank()))
        .with("points", career.points())
        .with("needed", career.points_to_next_rank())
        .with("next", rank_name(career.rank() + 1));
    let ladders = games::ladders().map(|(_, ladder)| {
        let line = Line::new("journal-ladder").with("title", ladder.line("title"));
        line.with("done", career.levels_won(ladder)).with("count", ladder.levels)
    });
    let nearest = match career.feats_to_try().first() {
        Some(feat) => Line::new("journal-nearest").with("feat", feat.name()),
        None => Line::new("journal-complete"),
    };
    vec![rank, Line::new("journal-ladders").with("ladders", Arg::and(ladders)), nearest]
}

pub fn feats(career: &Career) -> Vec<Line> {
    let earned = Line::new("journal-feats")
        .with("count", career.feats().count())
        .with("all", games::feats().count())
        .with("feats", Arg::and(career.feats().map(Feat::name)));
    let to_try = career.feats_to_try().into_iter().take(MOST_TO_TRY);
    let to_try = to_try.map(|feat| Line::new("journal-to-try").with("feat", feat.name()));
    [earned].into_iter().chain(to_try).chain([Line::new("journal-points")]).collect()
}

pub fn tallies(career: &Career) -> Vec<Line> {
    let facts = [&WON].into_iter().chain(games::ALL.iter().flat_map(|game| game.tallies));
    let tallies = Vec::from_iter(facts.filter_map(|Fact(name)| {
        let count = *career.journal.tallies.get(*name)?;
        Some(Line::new(format!("tally-{name}")).with("count", count))
    }));
    vec![match tallies.is_empty() {
        true => Line::new("journal-no-tallies"),
        false => Line::new("journal-tallies").with("tallies", Arg::and(tallies)),
    }]
}
