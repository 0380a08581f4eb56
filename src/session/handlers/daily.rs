//! The daily challenge: starting it, counting the first try, and telling of it.

use jiff::civil::Date;

use super::{keeping, kept, rounds};
use crate::engine::{Command, Line, Outcome, Tone};
use crate::games::daily::Challenge;
use crate::profile::{Attempt, Dailies, Document, Standing, Try};
use crate::session::dialogue::{Flow, Next};
use crate::session::parts::Parts;
use crate::session::table::Round;

/// How many past results are read out.
const MOST_LISTED: usize = 7;

/// Goes on with the day's round, or begins it. Only a first try on the day itself counts.
pub fn start(parts: &mut Parts, day: Date) -> Flow {
    let Some(challenge) = Challenge::on(day) else { return Flow::Stop };
    if day > parts.today() && parts.profile.remembers() {
        parts.dialogue.refuse(challenge.line("daily-to-come"));
        return start(parts, parts.today());
    }
    let is_of_day = |round: &Round| round.notes.daily.is_some_and(|own| own.day == day);
    let is_wanted = |round: &&Round| is_of_day(round) && !round.is_over();
    let rounds = kept::all(&parts.profile).filter_map(|(file, kept)| {
        let is_for_fun = kept.round().filter(is_wanted)?.first_try().is_none();
        (parts.profile.files().claimed().as_ref() != Some(&file)).then_some((is_for_fun, file))
    });
    let kept = rounds.min_by_key(|(is_for_fun, _)| *is_for_fun);
    match (parts.table.real_round().filter(is_wanted), kept) {
        (None, Some((_, file))) | (_, Some((false, file))) => {
            keeping::go(parts, Next::Continue(file))
        }
        (Some(_), _) => keeping::stay(parts),
        (None, None) => begin(parts, challenge),
    }
}

/// Today, unless the command names another day.
pub fn day_named(parts: &Parts, command: &Command) -> Date {
    let yesterday =
        parts.today().yesterday().ok().filter(|_| command.object() == Some("yesterday"));
    command.object_as().or(yesterday).unwrap_or_else(|| parts.today())
}

fn begin(parts: &mut Parts, challenge: Challenge) -> Flow {
    let is_tried = read(parts).days.contains_key(&challenge.day);
    let (terms, standing) = match (challenge.day == parts.today(), is_tried) {
        (true, false) => ("daily-counts", Standing::Ranked),
        (true, true) => ("daily-tried", Standing::ChosenSeed),
        (false, _) => ("daily-other-day", Standing::ChosenSeed),
    };
    let mut round = Round::new(challenge.game, challenge.mode, challenge.setup(), standing);
    // Zero is the mark of the tries that were begun before there were marks.
    let mark = 1 + parts.table.chance.below(i32::MAX as usize) as u32;
    round.notes.daily = Some(Try { day: challenge.day, mark, is_begun: false });
    let par = challenge.game.score_phrase(round.play.par().unwrap_or_default().into());
    let heading = challenge.line("daily-begun").with("par", par).tone(Tone::Heading);
    rounds::open(parts, round, vec![heading, Line::new(terms)])
}

fn read(parts: &mut Parts) -> Dailies {
    let dailies = parts.profile.dailies();
    dailies.inspect_err(|fault| parts.dialogue.say(fault.on_reading())).unwrap_or_default()
}

fn attempt(round: &Round) -> Attempt {
    match (round.play.outcome(), round.play.score()) {
        (Some(Outcome::Won), Some(score)) => Attempt::Won {
            score,
            par: round.play.par().unwrap_or(score),
            undone: round.notes.standing == Standing::Assisted,
            loaded: round.notes.standing == Standing::Loaded,
        },
        (Some(_), _) => Attempt::Lost,
        (None, _) => Attempt::Unfinished { mark: round.notes.daily.map(|own| own.mark) },
    }
}

/// After an action. The first spends the day's try, unless another copy has just spent it.
pub fn note_action(Parts { table, profile, dialogue, .. }: &mut Parts) {
    let Some(round) = table.round_mut() else { return };
    let Some(own) = round.first_try().filter(|own| !own.is_begun) else { return };
    round.notes.daily = Some(Try { is_begun: true, ..own });
    match profile.note_attempt(own, Attempt::Unfinished { mark: Some(own.mark) }) {
        Ok(true) => {}
        Ok(false) => {
            round.notes.standing = Standing::ChosenSeed;
            dialogue.say(Line::new("daily-tried"));
        }
        Err(fault) => dialogue.say(fault.on_writing()),
    }
}

/// Records the result, and says which day's it was and whether it counts.
pub fn finish(parts: &mut Parts, round: &Round, challenge: Challenge) {
    let line = match round.first_try().map(|own| parts.profile.note_attempt(own, attempt(round))) {
        None => challenge.line("daily-uncounted"),
        Some(Err(fault)) => {
            parts.dialogue.say(fault.on_writing());
            return parts.dialogue.say(challenge.line("daily-unrecorded"));
        }
        Some(Ok(false)) => challenge.line("daily-stands"),
        Some(Ok(true)) => {
            let streak = read(parts).run_up_to(challenge.day);
            challenge.line("daily-counted").with("streak", streak).tone(Tone::Good)
        }
    };
    parts.dialogue.say(line);
    tell_of_today(parts);
}

fn tell_of_today(parts: &mut Parts) {
    let is_waiting = parts.profile.dailies().map(|dailies| dailies.is_open(parts.today()));
    let line = |is_waiting| Line::new(if is_waiting { "daily-waiting" } else { "daily-tomorrow" });
    parts.dialogue.say_all(is_waiting.map(line));
}

fn result(challenge: Challenge, attempt: Attempt) -> Line {
    let aid = match attempt {
        Attempt::Won { undone: true, .. } => "undo",
        Attempt::Won { loaded: true, .. } => "save",
        _ => "none",
    };
    match attempt {
        Attempt::Unfinished { .. } => Line::new("daily-unfinished"),
        Attempt::Lost => Line::new("daily-lost"),
        Attempt::Won { score, par, .. } => Line::new("daily-won")
            .with("score", challenge.game.score_phrase(score.into()))
            .with("gap", score.abs_diff(par))
            .with("under", score < par)
            .with("aid", aid),
    }
}

/// Tells of the challenge that is on the table, or else of the last that was tried.
pub fn share(parts: &mut Parts) -> Flow {
    let (dailies, round) = (read(parts), parts.table.round());
    let last = || Challenge::on(*dailies.days.keys().next_back()?);
    let challenge = round.and_then(Round::challenge).or_else(last);
    let first = challenge.and_then(|it| dailies.days.get(&it.day).copied());
    let practice = round.filter(|round| round.is_over()).map(attempt);
    let Some((challenge, attempt)) = challenge.zip(first.or(practice)) else {
        return parts.dialogue.refuse(Line::new("daily-nothing-to-share"));
    };
    let line = challenge.line("daily-shared").with("result", result(challenge, attempt));
    let line = line.with("streak", dailies.run_up_to(challenge.day));
    parts.dialogue.say(line.clone());
    parts.dialogue.draft.shared = Some((line, format!("?daily={}", challenge.day)));
    parts.dialogue.say_all(first.map(|_| Line::new("daily-shared-counts")));
    tell_of_today(parts);
    Flow::Next
}

/// The streak and the last results, if there are any.
pub fn history(parts: &mut Parts) -> Vec<Line> {
    let dailies = parts.profile.dailies().inspect_err(|fault| {
        kept::complain(parts, &Document::Dailies, fault);
    });
    let Some(dailies) = dailies.ok().filter(|it| !it.days.is_empty()) else { return Vec::new() };
    let entries = dailies.days.iter().rev().take(MOST_LISTED).filter_map(|(day, attempt)| {
        let challenge = Challenge::on(*day)?;
        Some(challenge.line("daily-entry").with("result", result(challenge, *attempt)))
    });
    let streak = Line::new("daily-streak").with("streak", dailies.streak(parts.today()));
    [streak.with("days", dailies.days.len())].into_iter().chain(entries).collect()
}
