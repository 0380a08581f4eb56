//! Who deals with a command: the open question, then the game, and then a handler.

use super::choices;
use super::devices::Devices;
use super::dialogue::{Dialogue, Flow, OnYes, Question};
use super::handlers::{
    acts, aliases, building, daily, help, houses, keys, leaving, recall, rounds, saves, scene,
    scores, settings, sounds, tutorial, voices,
};
use super::locale::{LazyParser, Locale};
use super::meta_verbs::MetaVerb::{self, *};
use super::table::Table;
use crate::engine::{Command, Detail, Line, Topic};
use crate::profile::{Profile, Setting};

/// The session's parts, lent for one event.
pub struct Parts<'a> {
    pub profile: &'a mut Profile,
    pub locale: &'a mut Locale,
    pub table: &'a mut Table,
    pub dialogue: &'a mut Dialogue,
    pub devices: &'a mut dyn Devices,
}

impl Parts<'_> {
    pub fn parser(&self) -> LazyParser {
        self.locale.parser(self.table.round())
    }
}

pub fn perform(parts: &mut Parts, command: &Command) -> Flow {
    let verb: Option<MetaVerb> = command.verb.parse().ok();
    if building::is_under_way(parts.dialogue) && !verb.is_some_and(building::lets_through) {
        return building::steer(parts.table, parts.profile, parts.dialogue, verb);
    }
    if let Some(is_yes) = verb.and_then(|verb| as_answer(verb, command, parts.dialogue)) {
        return answer(parts, command, is_yes);
    }
    if !verb.is_some_and(MetaVerb::is_aside) {
        drop_questions(parts);
    }
    let Parts { profile, table, dialogue, .. } = parts;
    let is_action = table.round().is_some_and(|round| round.play.is_action(command));
    let flow = match verb {
        _ if is_action => acts::act(table, profile, dialogue, command),
        _ if scene::consult(table, dialogue, command) => Flow::Next,
        Some(verb) => perform_meta(parts, verb, command),
        None => dialogue.refuse(Line::new("not-understood")),
    };
    if !is_action {
        tutorial::advance(parts.table, parts.profile, parts.dialogue, command);
    }
    if verb != Some(Again) {
        let is_repeatable = verb.is_some_and(MetaVerb::is_repeatable);
        parts.dialogue.history().repeatable = is_repeatable.then(|| command.clone());
    }
    flow
}

pub fn drop_questions(parts: &mut Parts) {
    scene::take_questions(parts.table, parts.dialogue);
}

/// Yes or no, if that is what the command amounts to.
fn as_answer(verb: MetaVerb, command: &Command, dialogue: &Dialogue) -> Option<bool> {
    match (verb, dialogue.question()) {
        (Yes, _)
        | (Next, Some(Question::Tour(_) | Question::YesOrNo(OnYes::Resume(_))))
        | (Quit, Some(Question::YesOrNo(OnYes::Quit))) => Some(true),
        (No, _) | (Hush | Quit, Some(Question::Tour(_))) => Some(false),
        (Play, Some(Question::YesOrNo(on_yes @ (OnYes::Resume(_) | OnYes::Visit(_)))))
            if command.terms.is_empty() =>
        {
            Some(matches!(on_yes, OnYes::Visit(_)))
        }
        _ => None,
    }
}

fn answer(parts: &mut Parts, command: &Command, is_yes: bool) -> Flow {
    let Parts { profile, locale, table, dialogue, .. } = parts;
    match (scene::take_questions(table, dialogue), is_yes) {
        ((Some(Question::YesOrNo(on_yes)), _), true) => match on_yes {
            OnYes::Quit => leaving::give_up(table, profile, dialogue),
            OnYes::Leave => leaving::leave(table, profile, dialogue),
            OnYes::Menu => rounds::open_menu(table, profile, dialogue),
            OnYes::Overwrite(name) => return saves::write(table, profile, dialogue, &name),
            OnYes::Replace(command) => {
                scene::end_tutorial(table, dialogue);
                return perform(parts, &command);
            }
            OnYes::Visit(name) => {
                return houses::enter(table, profile, locale, dialogue, Some(name.as_str()));
            }
            OnYes::Resume(_) => scene::set(table, dialogue),
        },
        ((Some(Question::YesOrNo(OnYes::Resume(game))), _), false) => {
            rounds::decline_autosave(table, profile, dialogue, game);
        }
        ((Some(Question::Tour(next)), _), true) => sounds::show(profile.settings(), dialogue, next),
        ((None, Some(offer)), true) => return perform(parts, &offer),
        ((None, None), _) if scene::consult(table, dialogue, command) => {}
        ((None, None), _) | ((Some(_), _), true) => {
            return dialogue.refuse(Line::new("no-question"));
        }
        (_, false) => {
            dialogue.say(Line::new("declined"));
            dialogue.say(choices::announcement(table, dialogue).detail(Detail::Normal));
        }
    }
    Flow::Next
}

fn perform_meta(parts: &mut Parts, verb: MetaVerb, command: &Command) -> Flow {
    let parser = parts.parser();
    let Parts { profile, locale, table, dialogue, devices } = parts;
    let (object, text) = (command.object(), command.text());
    if let Some(flow) = tutorial::shield(table, profile, dialogue, verb, command) {
        return flow;
    }
    let named_day = table.named_day();
    let today = || named_day.unwrap_or_else(|| devices.today());
    match verb {
        Look => scene::tell(table, dialogue, Topic::Look),
        Examine if command.object_as::<Setting>().is_some() && !help::is_thing(table, object) => {
            settings::set(profile, locale, dialogue, command)
        }
        Examine => help::examine(table, locale, dialogue, command),
        Exits => scene::tell(table, dialogue, Topic::Exits),
        Inventory => scene::tell(table, dialogue, Topic::Inventory),
        Status => scene::tell(table, dialogue, Topic::Status),
        Goal => scene::tell(table, dialogue, Topic::Goal),
        Map => scene::tell(table, dialogue, Topic::Map),
        Hint => help::hint(table, dialogue),
        Help => help::help(table, dialogue, object),
        Options | Next | Yes | No => dialogue.confirm(choices::announcement(table, dialogue)),
        Wait => dialogue.confirm(Line::new("waited")),
        Hush => dialogue.confirm(Line::new("hushed")),
        Again => {
            let last = table.round().and_then(|round| round.notes.last_action.clone());
            match dialogue.history().repeatable.clone().or(last) {
                Some(command) => perform(parts, &command),
                None => dialogue.refuse(Line::new("nothing-to-do-again")),
            }
        }
        Undo => acts::undo(table, profile, locale, dialogue),
        Repeat => recall::repeat(dialogue),
        Recap => recall::recap(dialogue),
        Modes => help::modes(table, dialogue),
        Review => recall::review(dialogue),
        Spell => recall::spell(profile.settings(), locale, &parser, dialogue, text),
        Play => rounds::play(table, profile, dialogue, command),
        Restart => rounds::restart(table, profile, dialogue),
        Replay => rounds::replay(table, dialogue),
        Tutorial => tutorial::toggle(table, profile, dialogue, command),
        Menu => leaving::go_to_menu(table, profile, dialogue),
        Pause => leaving::pause(table, profile, dialogue),
        Quit => leaving::quit(table, profile, dialogue),
        Save => saves::save(table, profile, locale, dialogue, text),
        Load => saves::load(table, profile, dialogue, text),
        Saves => saves::list(profile, dialogue),
        Scores => {
            let dailies = daily::history(profile, dialogue, today());
            scores::list(table.game(), profile, dialogue, dailies)
        }
        Daily => daily::start(table, profile, dialogue, today(), today()),
        Share => daily::share(table, profile, dialogue),
        Settings => settings::list(profile.settings(), locale, dialogue),
        Set => settings::set(profile, locale, dialogue, command),
        Language => settings::change_language(profile, locale, dialogue, object),
        Faster => settings::nudge(profile, dialogue, Setting::Rate, 1),
        Slower => settings::nudge(profile, dialogue, Setting::Rate, -1),
        Louder => settings::nudge(profile, dialogue, Setting::Volume, 1),
        Quieter => settings::nudge(profile, dialogue, Setting::Volume, -1),
        Higher => settings::nudge(profile, dialogue, Setting::Pitch, 1),
        Lower => settings::nudge(profile, dialogue, Setting::Pitch, -1),
        Voice => voices::step(profile, locale, *devices, dialogue, 1),
        PreviousVoice => voices::step(profile, locale, *devices, dialogue, -1),
        Voices => voices::list(profile, locale, *devices, dialogue),
        UseVoice => voices::choose(profile, locale, *devices, dialogue, text),
        Houses => houses::list(profile, dialogue),
        House => houses::enter(table, profile, locale, dialogue, text),
        NewHouse => building::start(dialogue),
        Sounds => sounds::start_tour(profile.settings(), dialogue),
        Keys => keys::switch(table, profile.settings(), dialogue, command.object_as()),
        Alias => aliases::add(profile, &parser, dialogue, text),
        Unalias => aliases::remove(profile, dialogue, text),
        Transcript => settings::switch_transcript(*devices, dialogue, command.object_as()),
    }
}
