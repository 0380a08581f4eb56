//! What is on offer at this moment, each with its number.

use super::dialogue::{Flow, Question};
use super::menu;
use super::meta_verbs::MetaVerb;
use super::parts::Parts;
use super::table::Round;
use crate::engine::{Choice, Command, Line, Tone, Verb};
use crate::games::{Mode, house};

/// Quitting, which is always 0, is not among them.
pub fn all(parts: &Parts) -> Vec<Choice> {
    match (&parts.dialogue.question, parts.table.round()) {
        (Some(Question::Which { options, .. } | Question::List(options)), _) => options.clone(),
        // A doubt may be ignored, so under it the game's numbers go on meaning what they did.
        (Some(Question::YesOrNo(_) | Question::Tour(_)), _) => yes_and_no(),
        (_, Some(round)) if round.is_over() => after(round),
        (_, Some(round)) => round.play.choices(),
        _ if parts.table.building().is_some() => numbered([
            (MetaVerb::No.command(), Line::new("house-choice-none")),
            (MetaVerb::Undo.command(), Line::new("house-choice-undo")),
            (Command::new(house::DONE), Line::new("house-choice-done")),
        ]),
        (_, None) => menu::choices(parts),
    }
}

/// Everything that a number can choose.
pub fn with_quit(parts: &Parts) -> Vec<Choice> {
    [all(parts), vec![Choice::quit()]].concat()
}

/// Those, with any answer that is awaited.
pub fn commands(parts: &Parts) -> Vec<Command> {
    let answers = yes_and_no().into_iter().filter(|_| awaits_yes_or_no(parts));
    let mut commands = Vec::new();
    for Choice { command, .. } in answers.chain(with_quit(parts)) {
        if !parts.table.is_left() && !commands.contains(&command) {
            commands.push(command);
        }
    }
    commands
}

pub fn awaits_yes_or_no(parts: &Parts) -> bool {
    let question = &parts.dialogue.question;
    matches!(question, Some(Question::YesOrNo(_) | Question::Doubt(_) | Question::Tour(_)))
        || parts.table.unfinished().is_some_and(|round| round.notes.offer.is_some())
}

/// Whether yes, or Enter alone, goes on to the next level.
pub fn leads_to_next_level(parts: &Parts) -> bool {
    parts.dialogue.question.is_none() && parts.table.round().and_then(Round::next_level).is_some()
}

pub fn announcement(parts: &Parts) -> Line {
    Choice::announce(&all(parts))
}

pub fn announce(parts: &mut Parts) {
    parts.dialogue.say(announcement(parts));
}

/// Refuses, and says what can be done instead.
pub fn refuse(parts: &mut Parts, line: Line) -> Flow {
    parts.dialogue.refuse(line);
    announce(parts);
    Flow::Stop
}

/// Those with this verb that are read out.
pub fn of(parts: &Parts, verb: &Verb) -> Vec<Choice> {
    all(parts).into_iter().filter(|it| it.listed && it.command.verb == verb.id).collect()
}

pub fn announce_for(parts: &mut Parts, verb: &Verb) {
    let choices = of(parts, verb);
    let line = Line::new("options").with("options", Choice::numbered(&choices));
    parts.dialogue.say_all((!choices.is_empty()).then_some(line.tone(Tone::Prompt)));
}

pub fn numbered(options: impl IntoIterator<Item = (Command, Line)>) -> Vec<Choice> {
    let options = (1..).zip(options);
    options.map(|(number, (command, label))| Choice::new(number, command, label)).collect()
}

pub fn yes_and_no() -> Vec<Choice> {
    let answers = [(MetaVerb::Yes, "choice-yes"), (MetaVerb::No, "choice-no")];
    numbered(answers.map(|(answer, label)| (answer.command(), Line::new(label))))
}

fn daily() -> (Command, Line) {
    (MetaVerb::Daily.command(), Line::new("daily-choice"))
}

/// The modes come last, so that a new one changes no number.
fn after(round: &Round) -> Vec<Choice> {
    let again = (MetaVerb::Play.command(), Line::new("choice-play-again"));
    let menu = (MetaVerb::Menu.command(), Line::new("choice-menu"));
    if round.challenge().is_some() {
        let share = (MetaVerb::Share.command(), Line::new("daily-choice-share"));
        return numbered([again, menu, share, daily()]);
    }
    if round.next_level().is_some() {
        let next = (MetaVerb::NextLevel.command(), Line::new("ladder-choice-next"));
        return numbered([next, menu, daily(), again]);
    }
    if let Some(message) = round.message() {
        let share = (MetaVerb::Share.command(), Line::new("challenge-choice-share"));
        let pass = (MetaVerb::PassOn.command(), Line::new("challenge-choice-pass"));
        return match message.is_invitation {
            true => numbered([pass, menu, daily(), share, again]),
            false => numbered([again, menu, daily(), share]),
        };
    }
    let is_offered = |mode: &&Mode| *mode != round.mode && round.level().is_none();
    let others = round.game.modes.iter().filter(is_offered);
    let others = others.map(|mode| (MetaVerb::Play.command().noun(mode.id), mode.label()));
    numbered([again, menu, daily()].into_iter().chain(others))
}
