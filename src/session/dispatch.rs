//! Who deals with a command: the open question, then the game, and then a handler.

use super::building_words::lets_through;
use super::choices;
use super::dialogue::{self, Flow, OnYes, Question};
use super::handlers::{
    acts, aliases, backup, building, challenges, companion, daily, help, houses, journal, keeping,
    keys, ladders, leaving, own_houses, recall, resuming, rounds, saves, scene, scores, settings,
    sounds, tutorial, voices,
};
use super::menu;
use super::meta_verbs::MetaVerb::{self, *};
use super::meta_verbs::Subject;
use super::parts::Parts;
use crate::engine::{Command, Detail, Line, Sex, Topic};
use crate::profile::Setting;

pub fn perform(parts: &mut Parts, command: &Command) -> Flow {
    let verb: Option<MetaVerb> = command.verb.parse().ok();
    let is_onward = matches!(verb, Some(Yes | Next | Continue)) && command.terms.is_empty();
    if is_onward && choices::leads_to_next_level(parts) {
        return perform(parts, &NextLevel.command());
    }
    if let Some(is_yes) = verb.and_then(|verb| as_answer(parts, verb, command)) {
        return answer(parts, command, is_yes);
    }
    if !verb.is_some_and(MetaVerb::is_aside) {
        scene::take_questions(parts);
    }
    let is_action = parts.table.round().is_some_and(|round| round.play.is_action(command));
    let flow = match verb {
        _ if is_action => acts::act(parts, command),
        _ if scene::consult(parts, command) => Flow::Next,
        _ if parts.table.building().is_some() && !verb.is_some_and(lets_through) => {
            building::perform(parts, command)
        }
        Some(verb) => perform_meta(parts, verb, command),
        None => parts.dialogue.refuse(Line::new("not-understood")),
    };
    if !is_action {
        tutorial::advance(parts, command);
    }
    if verb != Some(Again) {
        let is_repeatable = verb.is_some_and(MetaVerb::is_repeatable);
        parts.dialogue.history.repeatable = is_repeatable.then(|| command.clone());
    }
    flow
}

/// Yes or no, if that is what the command amounts to.
fn as_answer(parts: &Parts, verb: MetaVerb, command: &Command) -> Option<bool> {
    let is_bare = command.terms.is_empty();
    match (verb, &parts.dialogue.question) {
        (_, None) if parts.table.building().is_some() => None,
        (Yes, _) | (Quit, Some(Question::YesOrNo(OnYes::Quit))) => Some(true),
        (No, _) | (Hush | Quit, Some(Question::Tour(_))) => Some(false),
        (Next, Some(question)) if question.is_invitation() => Some(true),
        (Continue, Some(Question::Tour(_) | Question::YesOrNo(OnYes::Build(..)))) if is_bare => {
            Some(true)
        }
        (Play, Some(Question::YesOrNo(OnYes::Resume(_)))) if is_bare => Some(false),
        (Play, Some(Question::YesOrNo(OnYes::Visit(_)))) if is_bare => Some(true),
        _ => None,
    }
}

fn answer(parts: &mut Parts, command: &Command, is_yes: bool) -> Flow {
    let put_off = parts.dialogue.history.put_off.take();
    let prompted = parts.table.unfinished().filter(|_| is_yes).and_then(|it| it.play.prompted());
    match (scene::take_questions(parts), is_yes) {
        ((Some(Question::YesOrNo(on_yes)), _), true) => agree(parts, on_yes),
        ((Some(Question::YesOrNo(OnYes::Resume(wanted))), _), false) => {
            keeping::clear(parts);
            resuming::begin(parts, wanted)
        }
        ((Some(Question::YesOrNo(OnYes::Build(_, otherwise))), _), false) => {
            keeping::go(parts, otherwise)
        }
        ((Some(Question::Tour(next)), _), true) => sounds::show(parts, next),
        ((None, Some(offer)), true) => match (perform(parts, &offer), put_off) {
            (Flow::Next, Some(action)) => {
                parts.dialogue.drop_prompts();
                perform(parts, &action)
            }
            (flow, _) => flow,
        },
        ((None, None), _) if let Some(action) = prompted => perform(parts, &action),
        ((None, None), _) if scene::consult(parts, command) => Flow::Next,
        ((None, None), _) => choices::refuse(parts, Line::new("no-question")),
        // Yes to "Which one?"
        ((question @ Some(_), _), true) => {
            parts.dialogue.question = question;
            match &choices::all(parts)[..] {
                [only] => perform(parts, &only.command),
                _ => choices::refuse(parts, Line::new("say-which")),
            }
        }
        (_, false) => {
            parts.dialogue.say(Line::new("declined"));
            match parts.table.round() {
                Some(_) if parts.table.lesson().is_some() => tutorial::say_lesson(parts),
                Some(_) => parts.dialogue.say(choices::announcement(parts).detail(Detail::Normal)),
                None => return scene::set(parts),
            }
            Flow::Next
        }
    }
}

fn agree(parts: &mut Parts, on_yes: OnYes) -> Flow {
    match on_yes {
        OnYes::Quit => keeping::give_up(parts),
        OnYes::Leave(next) => keeping::let_go(parts, next),
        OnYes::Replace(rival, next) => keeping::replace(parts, &rival, next),
        OnYes::Overwrite(name) => saves::overwrite(parts, &name),
        OnYes::Delete(file) => keeping::delete(parts, &file),
        OnYes::Restore(file) => backup::restore(parts, Some(&file)),
        OnYes::Visit(house) => {
            // One that could not be written goes on in the round, which holds its own house.
            parts.table.return_to_play();
            houses::enter(parts, house)
        }
        OnYes::Resume(_) => scene::set(parts),
        OnYes::Build(file, _) => keeping::go(parts, dialogue::Next::Continue(file)),
    }
}

fn perform_meta(parts: &mut Parts, verb: MetaVerb, command: &Command) -> Flow {
    if let Some(flow) = tutorial::take_over(parts, verb, command) {
        return flow;
    }
    let (object, text) = (command.object(), command.text());
    match verb {
        Look => scene::tell(parts, Topic::Look),
        Examine => help::examine(parts, command),
        Exits => scene::tell(parts, Topic::Exits),
        Threats => scene::tell(parts, Topic::Threats),
        Inventory => scene::tell(parts, Topic::Inventory),
        Status => scene::tell(parts, Topic::Status),
        Goal => scene::tell(parts, Topic::Goal),
        Map => scene::tell(parts, Topic::Map),
        Hint => help::hint(parts),
        Help => help::help(parts, command.object_as()),
        Options | Next | Yes | No => parts.dialogue.confirm(choices::announcement(parts)),
        Wait => parts.dialogue.confirm(Line::new("waited")),
        Hush => parts.dialogue.confirm(Line::new("hushed")),
        Again if parts.table.outcome().is_some() && parts.dialogue.history.repeatable.is_none() => {
            perform(parts, &Play.command())
        }
        Again => {
            let last = parts.table.round().and_then(|round| round.notes.last_action.clone());
            match parts.dialogue.history.repeatable.clone().or(last) {
                Some(command) => perform(parts, &command),
                None => parts.dialogue.refuse(Line::new("nothing-to-do-again")),
            }
        }
        Undo => acts::undo(parts),
        Repeat => recall::repeat(&mut parts.dialogue),
        Recap => recall::recap(&mut parts.dialogue),
        Modes => {
            parts.dialogue.say_all(menu::modes(parts, object));
            Flow::Next
        }
        Review => recall::review(&mut parts.dialogue),
        Spell => recall::spell(parts, text),
        Continue => resuming::resume(parts, command),
        Restart if let (Some(round), None) = (parts.table.round().cloned(), object) => {
            rounds::restart(parts, &round)
        }
        Play | Restart => resuming::play(parts, command),
        Replay => rounds::replay(parts),
        Tutorial => tutorial::toggle(parts, command),
        Menu => keeping::go(parts, dialogue::Next::Menu),
        Pause => keeping::go(parts, dialogue::Next::Exit),
        Quit => leaving::quit(parts),
        Save => saves::save(parts, text),
        Load => saves::load(parts, text),
        Saves => saves::list(parts, command.object_as().unwrap_or(Load), None),
        DeleteSave => saves::delete(parts, text),
        DownloadSave => saves::download(parts, text),
        Backup => backup::write(parts, text),
        Restore => backup::restore(parts, text),
        Scores => scores::list(parts),
        Daily => daily::start(parts, daily::day_named(parts, command)),
        Share => match parts.table.round().and_then(|round| round.message()) {
            Some(message) => challenges::share(parts, message),
            None => daily::share(parts),
        },
        Challenge => challenges::take_up(parts, text),
        PassOn => challenges::pass_on(parts),
        Level => ladders::open(parts, command),
        NextLevel => ladders::next(parts).unwrap_or_else(|| ladders::open(parts, command)),
        Story => help::help(parts, Some(Subject::SoFar)),
        Journal => journal::read(parts, journal::summary),
        Feats => journal::read(parts, journal::feats),
        Tallies => journal::read(parts, journal::tallies),
        Name => companion::name(parts, text, None),
        NameHe => companion::name(parts, text, Some(Sex::He)),
        NameShe => companion::name(parts, text, Some(Sex::She)),
        Settings => settings::list(parts),
        Set => settings::set(parts, command),
        Language => settings::change_language(parts, object),
        Faster => settings::nudge(parts, Setting::Rate, 1),
        Slower => settings::nudge(parts, Setting::Rate, -1),
        Louder => settings::nudge(parts, Setting::Volume, 1),
        Quieter => settings::nudge(parts, Setting::Volume, -1),
        Higher => settings::nudge(parts, Setting::Pitch, 1),
        Lower => settings::nudge(parts, Setting::Pitch, -1),
        Voice => voices::step(parts, 1),
        PreviousVoice => voices::step(parts, -1),
        Voices => voices::list(parts),
        UseVoice => voices::choose(parts, text),
        Houses => houses::list(parts),
        House => houses::choose(parts, command),
        NewHouse => resuming::offer_or_build(parts),
        EditHouse => own_houses::edit(parts, text),
        RenameHouse => own_houses::rename(parts, text),
        DeleteHouse => own_houses::delete(parts, text),
        Sounds => sounds::start_tour(parts),
        Keys => keys::switch(parts, command.object_as()),
        Alias => aliases::add(parts, text),
        Unalias => aliases::remove(parts, text),
        Transcript => settings::switch_transcript(parts, command.object_as()),
    }
}
