//! Changing language, and what every shipped language must have.

use super::*;
use crate::games::Mode;
use crate::language;
use crate::parser::{Failure, Intent};

#[test]
fn every_language_has_every_message_with_the_same_variables_and_no_colliding_words() {
    let catalogue = Catalogue::new(Vec::new());
    for folder in Folder::shipped() {
        assert_eq!(language::check(&folder), [], "{}", folder.tag);
        assert_eq!(collisions(&catalogue.open(&folder.tag), &catalogue), [], "{}", folder.tag);
    }
}

#[test]
fn a_language_that_is_not_here_gets_the_list_of_those_that_are() {
    for line in ["language klingon", "language es"] {
        assert_eq!(living_room().start().read(line), "language", "{line}");
    }
}

#[test]
fn any_language_can_be_asked_for_in_any_other_and_is_kept() {
    let catalogue = Catalogue::new(Vec::new());
    for (from, to) in
        shipped().into_iter().flat_map(|a| shipped().into_iter().map(move |b| (a.clone(), b)))
    {
        for asker in shipped() {
            let words = catalogue.names(&asker);
            let first = |id: &str| words.list(id).next().unwrap().to_owned();
            let line = format!("{} {}", first("verb-language"), first(&format!("noun-{to}")));
            let run = living_room();
            let mut player = run.clone().language(&from).start();
            assert_eq!(player.read(&line), format!("language {to}"), "{from}: {line}");
            assert_eq!(player.last.passages[0].rendered.language, to);
            assert_eq!(*run.start().session.language().tag(), to);
        }
    }
}

#[test]
fn repeat_after_a_change_of_language_is_in_the_new_one() {
    for tag in shipped() {
        let native = living_room().json().language(&tag).start().say("search");
        let mut player = living_room().json().start();
        player.expect("search", "Look again?").say(&format!("language {tag}"));
        assert_eq!(player.say("repeat"), native);
    }
}

#[test]
fn a_seed_gives_the_same_game_in_every_language() {
    for (game, mode) in modes() {
        let ending = |tag: &Tag| {
            let mut player = Run::of(game).mode(mode).seed(3).json().language(tag).start();
            (player.finish_with(|_, command| command.to_string()).len(), player.state())
        };
        let english = ending(&Catalogue::source());
        assert!(shipped().iter().all(|tag| ending(tag) == english), "{game} {mode}");
    }
}

#[test]
fn the_names_of_settings_and_values_work_when_typed_back() {
    for (tag, &setting) in shipped()
        .iter()
        .flat_map(|tag| <Setting as strum::VariantArray>::VARIANTS.iter().map(move |s| (tag, s)))
    {
        let values = match setting.allowed() {
            Allowed::OneOf(words) => words.iter().copied().map(Value::Word).collect(),
            Allowed::Between(_) => vec![Value::Number(12)],
        };
        let mut player = Run::of("cheese").language(tag).start();
        for value in values {
            let state = Line::new("setting-state")
                .with("setting", setting.name())
                .with("value", value.name());
            let line = player.session.language().phrase(&state);
            player.say(&line);
            assert_eq!(
                player.session.settings().values.get(&setting),
                Some(&value),
                "{tag}: {line}"
            );
        }
    }
}

/// Help is no help if the words that it quotes are not understood.
#[test]
fn every_command_that_a_message_quotes_is_understood() {
    let mut wrong = Vec::new();
    for folder in Folder::shipped() {
        let parser = |run: Run| run.language(&folder.tag).start().session.parser();
        let parsers = games::modes(None).map(|it| (it, parser(Run::of(it.game).mode(it.id))));
        let parsers: Vec<_> = parsers.collect();
        let menu = Run::menu().language(&folder.tag).start();
        let is_control =
            |words: String| menu.session.parts.locale.voice_words().control(&words).is_some();
        // These quote the page's buttons, or what to type at a shell.
        let others = ["page-storage-", "page-microphone-off", "model-", "voice-not-built"];
        // What these quote is for the builder, whose own tests say it.
        let answers = ["house-build-how-to-mend", "house-build-other-kind", "house-build-unplaced"];
        let is_other = |id: &str| others.iter().chain(&answers).any(|it| id.starts_with(it));
        let is_dialogue =
            |id: &str| ["quip-", "-ending-", "-milo"].iter().any(|it| id.contains(it));
        let quotes_commands = |id: &str| !is_dialogue(id) && !is_other(id);
        for (id, text) in folder.texts().into_iter().filter(|(id, _)| quotes_commands(id)) {
            let is_own = |mode: &Mode| {
                let id = id.strip_prefix(mode.game).map_or(&*id, |rest| &rest[1..]);
                id.starts_with(&format!("{}-", mode.id))
            };
            let own = parsers.iter().find(|(mode, _)| is_own(mode));
            let of_game = || parsers.iter().find(|(mode, _)| id.starts_with(mode.game));
            let (_, parser) = own.or_else(of_game).unwrap_or(&parsers[0]);
            let quoted = text.split(['"', '«', '»', '„', '“', '”']).skip(1).step_by(2);
            let is_failure = |intent: &Intent| matches!(intent, Intent::Failure(why) if !matches!(why, Failure::Empty));
            let failing = quoted.filter(|words| {
                !words.contains('{')
                    && !is_control(words.trim().to_owned())
                    && parser.scan(words).intents(None).iter().any(is_failure)
            });
            wrong.extend(failing.map(|words| format!("{} {id}: {words}", folder.tag)));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
