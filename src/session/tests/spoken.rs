//! Play by voice, from a recognizer's guesses on.

use super::*;
use crate::engine::spoken;
use crate::profile::Standing;

const CALIBRATION: Calibration = Calibration {
    known: 8.0,
    expected: 40.0,
    number: 160.0,
    sure: 0.7,
    clear: 0.12,
    plausible: 0.35,
    audible: 0.08,
};

impl Player {
    fn guess(&mut self, guesses: &[(&str, f32)], is_addressed: bool) -> String {
        let guess = |&(words, score): &(&str, f32)| Guess { words: words.to_owned(), score };
        self.event(Event::Heard(&Hearing {
            guesses: guesses.iter().map(guess).collect(),
            calibration: CALIBRATION,
            is_addressed,
        }))
    }

    fn utter(&mut self, words: &str) -> String {
        self.guess(&[(words, 0.9)], false)
    }

    fn mumble(&mut self, words: &str, chance: f32) -> String {
        self.guess(&[(words, chance), ("Hmm, whatever.", 0.5)], false)
    }

    fn room(&self) -> String {
        self.state()["room"].as_str().unwrap().to_owned()
    }
}

fn heard(mut run: Run) -> Run {
    run.capabilities.has_microphone = true;
    run
}

fn family_room() -> Player {
    heard(Run::of("escape").seed(1)).start()
}

/// For the test that every message is said.
pub fn say_everything() {
    let mut player = family_room();
    for words in ["stop listening", "start listening", "no I said", "zork mid", "zork mid", "quit"]
    {
        player.utter(words);
    }
    player.mumble("yes", 0.02);
    player.guess(&[], true);
}

#[test]
fn every_mode_is_won_by_voice_in_every_language() {
    for (language, (game, mode)) in
        shipped().iter().flat_map(|tag| modes().map(move |it| (tag, it)))
    {
        let run = heard(Run::of(game).mode(mode).seed(2).language(language));
        let (mut typist, mut speaker) = (run.start(), run.start());
        typist.finish_with(|typist, advice| {
            let words = typist.words_for(advice);
            let reply = speaker.utter(&format!("{words}."));
            assert!(!speaker.last.understood.is_empty(), "{language} {mode} {words:?}: {reply}");
            words
        });
        assert!(typist.session.outcome().is_some());
        assert_eq!(speaker.state(), typist.state(), "{language} {game} {mode}");
    }
}

#[test]
fn all_that_a_recognizer_is_told_to_expect_is_a_command() {
    for (language, (game, mode)) in
        shipped().iter().flat_map(|tag| modes().map(move |it| (tag, it)))
    {
        for (run, lists) in
            [(Run::of(game).mode(mode).seed(2), [game, mode]), (Run::menu(), ["menu", "anywhere"])]
        {
            let run = heard(run.language(language));
            let first = run.start();
            // A hider has no toys to put away.
            let lists = &lists[usize::from(lists[1] == "hide")..];
            for phrase in
                lists.iter().flat_map(|list| first.session.parts.locale.voice_words().list(list))
            {
                let mut player = Run { files: Memory::default(), ..run.clone() }.start();
                let reply = player.utter(&phrase);
                assert!(
                    !player.last.understood.is_empty(),
                    "{language} {mode} {phrase:?}: {reply}"
                );
            }
        }
    }
}

#[test]
fn the_guess_that_suits_the_game_beats_one_that_sounds_likelier() {
    let mut player = family_room();
    player.guess(&[("Free.", 0.6), ("Three.", 0.1), ("3", 0.05)], false);
    assert_eq!((player.room().as_str(), player.last.heard.as_deref()), ("kitchen", Some("Three")));
}

#[test]
fn a_recognizers_punctuation_neither_splits_a_command_nor_makes_a_word_a_question() {
    let mut player = heard(Run::of("cheese").seed(1)).start();
    player.utter("Two, north.");
    assert_eq!(player.last.understood, ["move 2 north".into()]);
    player.utter("No, I said to north.");
    assert_eq!(player.last.understood, ["move 2 north".into()]);
    let mut player = family_room();
    player.utter("North?");
    assert_eq!(player.room(), "master-bedroom");
}

#[test]
fn a_doubtful_hearing_asks_before_whatever_costs_and_only_then() {
    let mut player = family_room();
    assert!(player.mumble("Look.", 0.02).starts_with("Family room."));
    assert_eq!(player.mumble("Faster.", 0.02), "Did you mean \"faster\"?");
    assert_eq!(player.mumble("3", 0.005), "Did you mean \"east\"?");
    assert_eq!(player.mumble("Yes.", 0.02), "Was that yes or no?");
    assert_eq!(player.room(), "family-room");
    player.utter("Yes.");
    assert_eq!(player.room(), "kitchen");
}

#[test]
fn a_doubt_names_what_a_yes_would_do_and_a_faint_yes_counts_the_second_time() {
    let mut player = family_room();
    assert_eq!(player.mumble("Wander over to the kitchen.", 0.02), "Did you mean \"go kitchen\"?");
    assert_eq!(player.mumble("Yes.", 0.02), "Was that yes or no?");
    assert_eq!(player.mumble("No.", 0.02), "Was that yes or no?");
    player.mumble("Yes.", 0.02);
    assert_eq!(player.room(), "family-room");
    player.mumble("Yes.", 0.02);
    assert_eq!(player.room(), "kitchen");
}

#[test]
fn end_is_taken_for_hint_and_another_games_mode_is_not_ignored() {
    let mut player = family_room();
    player.utter("End.");
    assert_eq!(player.last.understood, ["hint".into()]);
    player.utter("Play campaign mode.");
    assert_eq!(player.session.parts.table.mode().map(|it| it.id), Some("campaign"));
}

#[test]
fn other_talk_and_the_narrator_get_no_reply_and_leave_a_question_open() {
    let mut player = family_room();
    let opening = player.last.text();
    player.utter("Quit.");
    let talk = [
        "Thank you.",
        "Did you ring the plumber?",
        "The kitchen is a mess.",
        "Options: 1 north, 2 south",
    ];
    for words in talk.into_iter().chain(opening.lines()) {
        assert_eq!((player.utter(words).as_str(), &player.last.heard), ("", &None), "{words}");
    }
    assert_eq!(player.guess(&[], false), "");
    assert!(player.session.awaits_yes_or_no());
    assert_eq!(family_room().utter("Okay."), "");
}

#[test]
fn words_that_are_said_twice_or_after_the_talk_key_are_always_answered() {
    let mut player = family_room();
    assert_eq!(player.utter("Zork mid."), "");
    assert!(player.utter("Zork mit.").starts_with("I heard \"Zork mit\""));
    assert_eq!(player.guess(&[], true), "I heard no words.");
    assert!(player.guess(&[("Plumber.", 0.9)], true).contains("lumber"));
}

#[test]
fn no_i_said_takes_the_last_utterance_back_whole_and_keeps_the_round_ranked() {
    let mut player = heard(Run::of("escape")).start();
    player.utter("Go north and take it.");
    player.utter("Oh, for goodness' sake.");
    assert!(player.utter("No, I said go east.").starts_with("Undid \"go north, take"));
    assert_eq!((player.room().as_str(), &player.state()["moves"]), ("kitchen", &1.into()));
    assert_eq!(player.state()["carrying"], serde_json::json!([]));
    assert_eq!(player.session.round().unwrap().notes.standing, Standing::Ranked);
    assert!(player.utter("No, I said").ends_with("What did you say?"));
    assert_eq!(player.room(), "family-room");
}

#[test]
fn no_i_said_reaches_the_menu_answers_and_settings() {
    let run = heard(Run::menu());
    let mut player = run.start();
    player.utter("2");
    player.utter("No, I said 3.");
    assert_eq!(player.session.round().unwrap().game.id, "cheese");
    player.utter("Faster.");
    player.utter("No, I said slower.");
    assert_eq!(run.start().session.settings().number(Setting::Rate), 45);
    player.utter("Quit.");
    player.utter("No.");
    player.utter("No, I said yes.");
    assert!(player.session.is_leaving());
}

#[test]
fn a_correction_takes_back_an_alias() {
    let mut player = family_room();
    player.guess(&[("alias zip go north", 0.9)], true);
    player.utter("Yes.");
    assert_eq!(player.session.settings().aliases.len(), 1);
    player.utter("No, I said look.");
    assert!(player.session.settings().aliases.is_empty());
}

#[test]
fn a_correction_never_takes_back_what_was_typed_or_rightly_heard() {
    let mut player = family_room();
    player.utter("East.");
    player.utter("Zork mid.");
    player.utter("I said look.");
    assert_eq!(player.room(), "kitchen");
    assert_eq!(player.utter("I meant to ring the plumber."), "");
    assert_eq!(player.mumble("No, I said", 0.02), "What did you say?");
    assert_eq!(player.room(), "kitchen");
    player.utter("West.");
    player.say("north");
    player.utter("No, I said look.");
    assert_eq!(player.room(), "master-bedroom");
}

#[test]
fn asleep_it_hears_only_the_wake_phrase_and_the_talk_key_in_every_language() {
    for language in shipped() {
        let mut player = heard(Run::of("escape").mode("dark").seed(2).language(&language)).start();
        let [sleep, wake] = ["sleep", "wake"]
            .map(|id| player.session.parts.locale.voice_words().list(id).remove(0));
        assert!(spoken(&player.utter(&sleep)).contains(&spoken(&wake)), "{language}");
        assert_eq!([player.utter("9"), player.utter("9")], ["", ""]);
        player.guess(&[("9", 0.9)], true);
        assert_eq!((player.utter("9").as_str(), &player.state()["moves"]), ("", &1.into()));
        player.utter(&wake);
        player.utter("9");
        assert_eq!(player.state()["moves"], 2);
    }
}
