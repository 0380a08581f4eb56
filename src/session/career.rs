//! How far a player has come: the journal, with the scores and the dailies counted in.

use std::collections::BTreeMap;

use crate::engine::{Line, Setup};
use crate::games::daily::Challenge;
use crate::games::feat::{DAILY, Feat, ON_PAR, UNDER_PAR, Win};
use crate::games::{self, Ladder, Listing, Mode};
use crate::profile::{Attempt, Dailies, Journal, Profile, Scores};

/// The points that each rank takes. Rank N is the message `rank-N`.
const RANKS: [usize; 7] = [0, 5, 12, 24, 40, 60, 85];
/// Dailies past so many add no points, so that rank is never a matter of turning up.
const MOST_DAILIES: usize = 10;
/// A reward comes in one fresh round of so many.
const REWARD_INTERVAL: u64 = 4;

pub struct Career {
    /// With the feats that old results have earned.
    pub journal: Journal,
    /// The modes that have a score, and the dailies that were won.
    results: usize,
}

impl Career {
    /// Whatever cannot be read counts for nothing here, and is complained of when it is asked for.
    pub fn of(profile: &Profile) -> Self {
        let scores: Scores =
            profile.remembers().then(|| profile.record().ok()).flatten().unwrap_or_default();
        let dailies = profile.dailies().unwrap_or_default();
        let (scored, daily) = (scored_wins(&scores), daily_wins(&dailies));
        let mut journal = profile.journal().unwrap_or_default();
        let earned = scored.iter().chain(&daily).flat_map(feats_of);
        journal.feats.extend(earned.map(|feat| feat.id.to_owned()));
        Self { journal, results: scored.len() + daily.len().min(MOST_DAILIES) }
    }

    pub fn has(&self, feat: &Feat) -> bool {
        self.journal.feats.contains(feat.id)
    }

    pub fn feats(&self) -> impl Iterator<Item = &'static Feat> {
        games::feats().map(|(_, feat)| feat).filter(|feat| self.has(feat))
    }

    /// Those of the mode that was last played come first, and then those of its game.
    pub fn feats_to_try(&self) -> Vec<&'static Feat> {
        let (game, mode) = self.journal.latest.clone().unwrap_or_default();
        let mut open = Vec::from_iter(games::feats().filter(|(_, feat)| !self.has(feat)));
        open.sort_by_key(|(own, feat)| {
            let is_near = *own == Some(&game);
            (!is_near, !(is_near && feat.suits(&mode)))
        });
        open.into_iter().map(|(_, feat)| feat).collect()
    }

    pub fn levels_won(&self, ladder: Ladder) -> usize {
        (1..=ladder.levels).filter(|level| self.journal.has_won(ladder.id, *level)).count()
    }

    /// The level after the highest that is won, or else the first that was passed over.
    pub fn place_on(&self, ladder: Ladder) -> Option<u32> {
        let is_won = |level: &u32| self.journal.has_won(ladder.id, *level);
        let next = (1..=ladder.levels).rfind(is_won).unwrap_or(0) + 1;
        (next..=ladder.levels).chain(1..next).find(|level| !is_won(level))
    }

    /// For one who has finished a round: that of the game that they last played, unless it is done.
    pub fn ladder_to_climb(&self) -> Option<(&'static Mode, Ladder, u32)> {
        let latest = self.journal.latest.as_ref().map(|(game, _)| game.as_str());
        let open = games::ladders().filter_map(|(mode, it)| Some((mode, it, self.place_on(it)?)));
        let nearest = open.min_by_key(|(mode, ..)| Some(mode.game) != latest);
        nearest.filter(|_| latest.is_some() || self.results > 0)
    }

    pub fn points(&self) -> usize {
        let levels: usize = games::ladders().map(|(_, ladder)| self.levels_won(ladder)).sum();
        self.feats().count() + levels + self.results
    }

    /// From 1.
    pub fn rank(&self) -> usize {
        RANKS.iter().filter(|least| self.points() >= **least).count()
    }

    /// Nought, at the top.
    pub fn points_to_next_rank(&self) -> usize {
        RANKS.get(self.rank()).map_or(0, |least| least - self.points())
    }

    /// Now and then, gives a fresh round something that the rank has brought.
    pub fn reward(&self, game: &Listing, setup: &mut Setup) {
        let due = game.rewards.get((setup.seed % REWARD_INTERVAL) as usize);
        if let Some(reward) = due.filter(|it| it.rank <= self.rank()) {
            setup.options.entry(reward.option.into()).or_insert(reward.value.into());
        }
    }
}

pub fn rank_name(rank: usize) -> Line {
    Line::new(format!("rank-{}", rank.min(RANKS.len())))
}

pub fn feats_of(win: &Win) -> Vec<&'static Feat> {
    let own = games::feats().filter(|(game, _)| game.is_none_or(|game| game == win.game));
    own.map(|(_, feat)| feat).filter(|feat| feat.is_earned_by(win)).collect()
}

fn scored_wins(scores: &Scores) -> Vec<Win<'static>> {
    let scored = games::modes(None).filter(|mode| scores.record(mode.game, mode.id).is_some());
    scored.map(|mode| old_win(mode, BTreeMap::new())).collect()
}

fn daily_wins(dailies: &Dailies) -> Vec<Win<'static>> {
    let win = |(day, attempt): (&_, &Attempt)| {
        let Attempt::Won { score, par, .. } = *attempt else { return None };
        let facts = [(DAILY, true), (ON_PAR, score <= par), (UNDER_PAR, score < par)];
        Some(old_win(
            Challenge::on(*day)?.mode,
            facts.map(|(it, is_so)| (it.0, is_so.into())).into(),
        ))
    };
    dailies.days.iter().filter_map(win).collect()
}

fn old_win(mode: &Mode, facts: BTreeMap<&'static str, u32>) -> Win<'static> {
    Win { game: mode.game, mode: mode.id, facts, has_every_fact: false }
}
