//! The daily challenge: starting it, counting the first try, and telling of it.

use jiff::civil::Date;

use super::{rounds, scene};
use crate::engine::{Line, Outcome, Tone};
use crate::profile::{Attempt, Dailies, Profile, Standing};
use crate::session::dialogue::{Dialogue, Flow};
use crate::session::meta_verbs::MetaVerb;
use crate::session::table::{Challenge, Round, Table};

/// How many past results are read out.
const MOST_LISTED: usize = 7;

/// Goes on with the day's round, or begins it. Only a first try on the day itself counts.
pub fn start(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    day: Date,
    today: Date,
) -> Flow {
    let Some(challenge) = Challenge::on(day) else { return Flow::Stop };
    let is_wanted = |round: &Round| round.challenge().is_some_and(|own| own.day == day);
    scene::end_tutorial(table, dialogue);
    if !table.unfinished().is_some_and(is_wanted) {
        let is_clear = rounds::put_away(table, profile, dialogue);
        match is_clear.then(|| take_kept(profile, is_wanted)).flatten() {
            Some(round) => scene::enter(table, dialogue, round),
            None => {
                rounds::set_aside(table, dialogue, &MetaVerb::Daily.command());
                return begin(table, profile, dialogue, challenge, today);
            }
        }
    }
    dialogue.say(challenge.line("daily-resumed"));
    scene::set(table, dialogue);
    Flow::Next
}

fn take_kept(profile: &mut Profile, is_wanted: impl Fn(&Round) -> bool) -> Option<Round> {
    profile.autosaves().iter().find_map(|document| {
        let round = profile.load(document, Round::restore).ok()?.filter(&is_wanted)?;
        profile.claim(Some(document)).then_some(round)
    })
}

fn begin(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    challenge: Challenge,
    today: Date,
) -> Flow {
    let is_tried = read(profile, dialogue).days.contains_key(&challenge.day);
    let (terms, standing) = match (challenge.day == today, is_tried) {
        (true, false) => ("daily-counts", Standing::Ranked),
        (true, true) => ("daily-tried", Standing::ChosenSeed),
        (false, _) => ("daily-other-day", Standing::ChosenSeed),
    };
    let round = Round::new(
        challenge.game,
        challenge.setup(),
        standing,
        profile.note_played(challenge.game.id),
    );
    let par = challenge.game.score_phrase(round.play.par().unwrap_or_default().into());
    dialogue.say_all([
        challenge.line("daily-begun").with("par", par).tone(Tone::Heading),
        Line::new(terms),
    ]);
    rounds::open(table, dialogue, round);
    Flow::Next
}

fn read(profile: &Profile, dialogue: &mut Dialogue) -> Dailies {
    profile.dailies().inspect_err(|fault| dialogue.say(fault.on_reading())).unwrap_or_default()
}

fn attempt(round: &Round) -> Attempt {
    match (round.play.outcome(), round.play.score()) {
        (Some(Outcome::Won), Some(score)) => Attempt::Won {
            score,
            par: round.play.par().unwrap_or(score),
            undone: round.notes.standing == Standing::Assisted,
        },
        (Some(_), _) => Attempt::Lost,
        (None, _) => Attempt::Unfinished,
    }
}

/// For a round's first action, which spends the try, and for its last. Gives what there is to tell.
pub fn record(round: &Round, profile: &mut Profile) -> Option<Line> {
    let (day, mut counts) = (round.challenge()?.day, false);
    if round.notes.standing == Standing::ChosenSeed {
        return None;
    }
    match profile.change_dailies(|dailies| counts = dailies.note(day, attempt(round))) {
        Err(fault) => Some(fault.on_writing()),
        Ok(_) if !round.is_over() => None,
        Ok(_) if !counts => Some(Line::new("daily-stands")),
        Ok(dailies) => {
            Some(Line::new("daily-counted").with("streak", dailies.run_up_to(day)).tone(Tone::Good))
        }
    }
}

fn result(challenge: Challenge, attempt: Attempt) -> Line {
    match attempt {
        Attempt::Unfinished => Line::new("daily-unfinished"),
        Attempt::Lost => Line::new("daily-lost"),
        Attempt::Won { score, par, undone } => Line::new("daily-won")
            .with("score", challenge.game.score_phrase(score.into()))
            .with("gap", score.abs_diff(par))
            .with("under", score < par)
            .with("undone", undone),
    }
}

/// What `share` tells of: the challenge that is on the table, or else the last that was tried.
pub fn shared(table: &Table, dailies: &Dailies) -> Option<Challenge> {
    let last = || Challenge::on(*dailies.days.keys().next_back()?);
    table.round().and_then(Round::challenge).or_else(last)
}

pub fn share(table: &Table, profile: &Profile, dialogue: &mut Dialogue) -> Flow {
    let dailies = read(profile, dialogue);
    let practice = table.round().filter(|round| round.is_over()).map(attempt);
    let line = shared(table, &dailies).and_then(|challenge| {
        let first = dailies.days.get(&challenge.day).copied();
        let line =
            challenge.line("daily-shared").with("result", result(challenge, first.or(practice)?));
        Some((line.with("streak", dailies.run_up_to(challenge.day)), challenge.day))
    });
    let Some((line, day)) = line else {
        return dialogue.refuse(Line::new("daily-nothing-to-share"));
    };
    dialogue.share(line, day);
    Flow::Next
}

/// The streak and the last results, if there are any.
pub fn history(profile: &Profile, dialogue: &mut Dialogue, today: Date) -> Vec<Line> {
    let dailies = read(profile, dialogue);
    let entries = dailies.days.iter().rev().take(MOST_LISTED).filter_map(|(day, attempt)| {
        let challenge = Challenge::on(*day)?;
        Some(challenge.line("daily-entry").with("result", result(challenge, *attempt)))
    });
    let streak = Line::new("daily-streak")
        .with("streak", dailies.streak(today))
        .with("days", dailies.days.len());
    (!dailies.days.is_empty()).then_some(streak).into_iter().chain(entries).collect()
}
