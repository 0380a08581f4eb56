//! What is on offer at this moment, each with its number.

use super::dialogue::{Dialogue, Question};
use super::meta_verbs::MetaVerb;
use super::table::{Round, Table};
use crate::engine::{Choice, Command, Line, Tone, Verb};
use crate::games::{self, Listing, house};

/// Quitting, which is always 0, is not among them.
pub fn all(table: &Table, dialogue: &Dialogue) -> Vec<Choice> {
    match (dialogue.question(), table.round()) {
        (Some(Question::Which { options, .. } | Question::List(options)), _) => options.clone(),
        // A doubt may be ignored, so under it the game's numbers go on meaning what they did.
        (Some(Question::YesOrNo(_) | Question::Tour(_)), _) => yes_and_no(),
        (_, Some(round)) if round.is_over() => after(round),
        (_, Some(round)) => round.play.choices(),
        _ if table.building().is_some() => numbered(
            [(MetaVerb::No.id(), "none"), (MetaVerb::Undo.id(), "undo"), (house::DONE, "done")]
                .map(|(verb, label)| {
                    (Command::new(verb), Line::new(format!("house-choice-{label}")))
                }),
        ),
        (_, None) => {
            let play =
                |game: &Listing| (MetaVerb::Play.command().noun(game.id), game.line("title"));
            numbered(games::ALL.iter().map(play).chain([daily()]))
        }
    }
}

/// Everything that a number can choose.
pub fn with_quit(table: &Table, dialogue: &Dialogue) -> Vec<Choice> {
    [all(table, dialogue), vec![Choice::quit()]].concat()
}

/// Those, with any answer that is awaited.
pub fn commands(table: &Table, dialogue: &Dialogue) -> Vec<Command> {
    let answers = yes_and_no().into_iter().filter(|_| awaits_yes_or_no(table, dialogue));
    let mut commands = Vec::new();
    for Choice { command, .. } in answers.chain(with_quit(table, dialogue)) {
        if !table.is_left() && !commands.contains(&command) {
            commands.push(command);
        }
    }
    commands
}

pub fn awaits_yes_or_no(table: &Table, dialogue: &Dialogue) -> bool {
    let question = dialogue.question();
    matches!(question, Some(Question::YesOrNo(_) | Question::Doubt(_) | Question::Tour(_)))
        || table.unfinished().is_some_and(|round| round.notes.offer.is_some())
}

pub fn announcement(table: &Table, dialogue: &Dialogue) -> Line {
    Choice::announce(&all(table, dialogue))
}

pub fn announce(table: &Table, dialogue: &mut Dialogue) {
    dialogue.say(announcement(table, dialogue));
}

pub fn announce_for(table: &Table, dialogue: &mut Dialogue, verb: &Verb) {
    let mut choices = all(table, dialogue);
    choices.retain(|choice| choice.listed && choice.command.verb == verb.id);
    let line = Line::new("options").with("options", Choice::numbered(&choices));
    dialogue.say_all((!choices.is_empty()).then_some(line.tone(Tone::Prompt)));
}

pub fn numbered(options: impl IntoIterator<Item = (Command, Line)>) -> Vec<Choice> {
    let options = (1..).zip(options);
    options.map(|(number, (command, label))| Choice::new(number, command, label)).collect()
}

fn yes_and_no() -> Vec<Choice> {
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
    let others = round.game.modes.iter().filter(|mode| *mode != round.mode);
    let others = others.map(|mode| (MetaVerb::Play.command().noun(mode.id), mode.label()));
    numbered([again, menu, daily()].into_iter().chain(others))
}
