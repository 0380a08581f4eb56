//! The choices as they are stepped through: the likeliest first, and long lists in groups.

use itertools::Itertools;

use super::entry::Entry;
use super::extras;
use crate::engine::{Choice, Command, Cue, Group, Line};
use crate::games::{self, Mode};
use crate::session::handlers::scores;
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::{choices, menu};

pub fn all(parts: &Parts) -> Vec<Entry> {
    if parts.table.is_left() {
        return vec![Entry::line(Line::new("come-back"), String::new())];
    }
    let choices = choices::all(parts);
    let (pressing, likeliest) = (pressing(parts, &choices), likeliest(parts));
    let rank = |choice: &&Choice| likeliest.iter().position(|it| *it == choice.command);
    let is_shown = |choice: &&Choice| {
        let is_listed = choice.listed && !matches!(choice.group, Some(Group::Named(_)));
        (is_listed || rank(choice).is_some()) && pressing.iter().all(|it| it.0 != choice.command)
    };
    let shown = choices.iter().filter(is_shown).sorted_by_key(|it| rank(it).unwrap_or(usize::MAX));
    let shown = Vec::from_iter(shown.map(|choice| entry(parts, choice, &choices)));
    let pressing = pressing.into_iter().map(|(command, label)| Entry {
        cue: sounding(parts, &command),
        ..Entry::command(label, command)
    });
    let named = choices.iter().filter_map(|choice| match choice.group? {
        Group::Named(name) => Some(name),
        _ => None,
    });
    let groups = named.unique().filter_map(|name| {
        let label = Line::new(format!("step-{name}"));
        Entry::group(label, members(parts, Group::Named(name), &choices))
    });
    let own = pressing.chain(extras::answers(parts)).chain(shown).chain(groups);
    own.chain(moves(parts, &choices)).chain(extras::always(parts)).collect()
}

/// The hint for one who follows them, the answers to a question, and the tutorial's next step.
fn pressing(parts: &Parts, all: &[Choice]) -> Vec<(Command, Line)> {
    let answers = choices::yes_and_no().into_iter().filter(|_| choices::awaits_yes_or_no(parts));
    let is_free = parts.dialogue.question.is_none();
    let labelled = |command: Command, id| {
        let own = all.iter().find(|choice| choice.command == command);
        let words = own.map_or_else(|| parts.wording(&command), |it| it.label.clone().into());
        (command, Line::new(id).with("words", words))
    };
    let lesson = parts.table.awaited().filter(|_| is_free).map(|it| labelled(it, "typed"));
    let is_guided = is_free && lesson.is_none() && parts.table.hints.are_followed();
    let hinted = parts.table.unfinished().filter(|_| is_guided).and_then(|round| round.hinted());
    let hinted = hinted.map(|command| labelled(command, "step-hinted"));
    hinted.into_iter().chain(answers.map(|it| (it.command, it.label))).chain(lesson).collect()
}

fn likeliest(parts: &Parts) -> Vec<Command> {
    match parts.table.round() {
        Some(round) if round.is_over() => {
            Vec::from_iter(scores::next_command(round, &parts.profile))
        }
        Some(round) => round.play.likeliest(),
        None if parts.table.is_in_menu() => vec![menu::suggestion(parts).command],
        None => Vec::new(),
    }
}

fn entry(parts: &Parts, choice: &Choice, all: &[Choice]) -> Entry {
    let group =
        Entry::group(choice.label.clone(), members(parts, Group::Under(choice.number), all));
    group.unwrap_or_else(|| {
        let label = mode_of(parts, &choice.command).unwrap_or_else(|| choice.label.clone());
        Entry {
            cue: sounding(parts, &choice.command),
            ..Entry::line(label, choice.number.to_string())
        }
    })
}

fn sounding(Parts { table, profile, .. }: &Parts, command: &Command) -> Option<Cue> {
    let round = table.unfinished().filter(|_| profile.settings().plays_sound())?;
    round.play.sounding(command)
}

/// A mode is stepped to with what it is like.
fn mode_of(parts: &Parts, command: &Command) -> Option<Line> {
    let game = command.nouns().find_map(games::find).or(parts.table.game());
    let game = game.filter(|_| command.verb == MetaVerb::Play.id())?;
    command.nouns().find_map(|id| game.mode(id)).map(Mode::about)
}

fn members(parts: &Parts, group: Group, all: &[Choice]) -> Vec<Entry> {
    let own = all.iter().filter(|choice| choice.group == Some(group));
    own.sorted_by_key(|choice| choice.number).map(|choice| entry(parts, choice, all)).collect()
}

/// By direction, and then by distance.
fn moves(parts: &Parts, all: &[Choice]) -> Option<Entry> {
    let way_of = |choice: &Choice| match choice.group? {
        Group::Compass(way, _) => Some(way),
        _ => None,
    };
    let ways = all.iter().filter_map(way_of).sorted().dedup().filter_map(|way| {
        let own = all.iter().filter(|choice| way_of(choice) == Some(way));
        let group = Entry::group(way.name(), own.map(|choice| entry(parts, choice, all)))?;
        Some(Entry { way: Some(way), cue: group.members()[0].cue, ..group })
    });
    Entry::group(Line::new("step-moves"), ways)
}
