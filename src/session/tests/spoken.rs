//! Play by voice, from a recognizer's guesses on.

use super::*;
use crate::engine::spoken;
use crate::profile::Standing;
use crate::session::Address::*;

impl Player {
    fn guess(&mut self, guesses: &[(&str, f32)], address: Address) -> String {
        let guess = |&(words, score): &(&str, f32)| Guess { words: words.to_owned(), score };
        let guesses = Guesses::Scored(guesses.iter().map(guess).collect(), SpeechModel::Base);
        self.event(Event::Heard(&Hearing { guesses, address }))
    }

    fn utter(&mut self, words: &str) -> String {
        self.guess(&[(words, 0.9)], Overheard)
    }

    /// Once they are weighed, the words are about as likely as some others.
    fn mumble(&mut self, words: &str) -> String {
        let expected = self.session.expectation();
        let sort = expected.fit(words, true).sort();
        let score = 0.8 / expected.tuning.calibration(SpeechModel::Base).weight(sort).max(20.0);
        self.guess(&[(words, score), ("Hmm, whatever.", 0.5)], Overheard)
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
    player.mumble("yes");
    player.guess(&[], Invited);
    player.guess(&[("Zork.", 0.9)], InTurn);
    player.utter("challenge 586");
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
    player.guess(&[("Free.", 0.6), ("Three.", 0.1), ("3", 0.05)], Overheard);
    assert_eq!((player.room().as_str(), player.last.heard.as_deref()), ("kitchen", Some("Three")));
}

#[test]
fn the_builder_takes_each_room_that_a_recognizer_is_told_to_expect() {
    for language in shipped() {
        let start = || {
            let mut player = heard(Run::menu().language(&language)).start();
            player.event(Event::Command(&MetaVerb::NewHouse.command()));
            player.say("Rosa");
            player
        };
        let not_a_room = start().say("xyzzy");
        for room in start().session.parts.locale.voice_words().list("building") {
            let mut player = start();
            let reply = player.guess(&[("Xyzzy.", 0.5), (&room, 0.3)], Overheard);
            assert!(reply == start().say(&room) && reply != not_a_room, "{room}: {reply}");
        }
    }
}

#[test]
fn the_start_of_a_line_never_outweighs_the_whole() {
    let mut player = heard(Run::menu()).start();
    player.guess(&[("Steal the Cheese.", 0.2), ("Steal the cheese on easy.", 0.7)], Overheard);
    assert_eq!(player.session.parts.table.mode().map(|it| it.id), Some("easy"));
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
    assert!(player.mumble("Look.").starts_with("Family room."));
    assert_eq!(player.mumble("Faster."), "Did you mean \"faster\"?");
    assert_eq!(player.mumble("3"), "Did you mean \"east\"?");
    assert_eq!(player.mumble("Yes."), "Was that yes or no?");
    assert_eq!(player.room(), "family-room");
    player.utter("Yes.");
    assert_eq!(player.room(), "kitchen");
}

#[test]
fn a_doubt_names_what_a_yes_would_do_and_a_faint_yes_counts_the_second_time() {
    let mut player = family_room();
    assert_eq!(player.mumble("Wander over to the kitchen."), "Did you mean \"go kitchen\"?");
    assert_eq!(player.mumble("Yes."), "Was that yes or no?");
    assert_eq!(player.mumble("No."), "Was that yes or no?");
    player.mumble("Yes.");
    assert_eq!(player.room(), "family-room");
    player.mumble("Yes.");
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
    assert_eq!(player.guess(&[], Overheard), "");
    assert!(player.session.awaits_yes_or_no());
    assert_eq!(family_room().utter("Okay."), "");
    let exits = family_room().utter("Exit south to the family room, east to the closet.");
    assert!(exits.starts_with("Did you mean"), "{exits}");
    assert_eq!(family_room().utter("See you later."), "Did you mean \"pause\"?");
}

#[test]
fn words_that_are_said_twice_or_after_the_talk_key_are_always_answered() {
    let mut player = family_room();
    assert_eq!(player.utter("Zork mid."), "");
    assert!(player.utter("Zork mit.").starts_with("I heard \"Zork mit\""));
    assert_eq!(player.guess(&[], Invited), "I heard no words.");
    assert!(player.guess(&[("Plumber.", 0.9)], Invited).contains("lumber"));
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
    player.guess(&[("alias zip go north", 0.9)], Invited);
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
    assert_eq!(player.mumble("No, I said"), "What did you say?");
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
        player.guess(&[("9", 0.9)], Invited);
        assert_eq!((player.utter("9").as_str(), &player.state()["moves"]), ("", &1.into()));
        player.utter(&wake);
        player.utter("9");
        assert_eq!(player.state()["moves"], 2);
    }
}

#[test]
fn a_short_answer_that_is_not_caught_gets_the_numbers_twice_at_most() {
    let mut player = family_room();
    let reply = player.guess(&[("Gurn oath.", 0.5)], InTurn);
    assert!(
        reply.starts_with("I didn't catch that. Try a number.") && reply.contains("3 east"),
        "{reply}"
    );
    assert_eq!(player.last.heard.as_deref(), Some(""));
    assert_eq!(player.guess(&[("Mm.", 0.01)], InTurn), reply);
    assert_eq!(player.guess(&[("Plumber.", 0.5)], InTurn), "");
    player.utter("Quit.");
    assert_eq!(player.guess(&[("Did you ring the plumber?", 0.9)], InTurn), "");
    assert_eq!(player.guess(&[], InTurn), "");
    assert_eq!(player.guess(&[("Nope-ish.", 0.01)], InTurn), "I didn't catch that. Say yes or no.");
    assert!(player.session.awaits_yes_or_no());
}

#[test]
fn a_code_is_taken_in_words_or_digits_whole_or_a_group_at_a_time() {
    let typed = heard(Run::menu()).start().say("challenge 586341761517");
    for utterances in [
        &["Challenge five eight six, three four one, seven six one, five one seven."][..],
        &["Challenge 586-341-761-517."],
        &["Challenge 5, 8, 6.", "3 4 1", "Seven, six, one.", "517."],
        &["Challenge.", "586 341", "761 517"],
    ] {
        let mut player = heard(Run::menu()).start();
        let replies = Vec::from_iter(utterances.iter().map(|words| player.utter(words)));
        assert_eq!(replies.last(), Some(&typed), "{replies:?}");
    }
    let mut player = family_room();
    assert_eq!(player.utter("Challenge 586."), "9 more digits.");
    player.utter("Go east.");
    player.utter("4");
    assert_eq!(player.room(), "family-room");
    player.guess(&[("Challenge 586341761570", 0.6), ("Challenge 586341761517", 0.1)], Overheard);
    assert_eq!(player.session.round().unwrap().game.id, "shoe");
    for (language, words) in [
        ("es", "desafío cinco ocho seis"),
        ("fr", "défi cinq huit six"),
        ("de", "Duell fünf acht sechs"),
    ] {
        let mut player = heard(Run::menu().language(&language.parse().unwrap())).start();
        assert!(player.utter(words).contains('9'), "{language}");
    }
}

#[test]
fn a_name_is_asked_about_however_it_is_spelled_and_can_be_taken_back() {
    let run = heard(living_room());
    let mut player = run.start();
    let spellings = [
        ("Call the dog Pickle.", 0.3),
        ("Call the dog Pickel.", 0.25),
        ("Call the dog Pikul.", 0.2),
    ];
    assert!(player.guess(&spellings, Overheard).contains("Pickle"));
    player.utter("Yes.");
    let name = |player: &Player| player.session.parts.profile.journal().unwrap().companion.name;
    assert_eq!(name(&player).as_deref(), Some("Pickle"));
    player.utter("No, I said look.");
    assert_eq!(name(&player), None);
}

#[test]
fn no_i_said_takes_back_a_save_and_puts_back_the_one_that_it_replaced() {
    let mut player = family_room();
    player.utter("Save.");
    player.utter("No, I said east.");
    assert_eq!(player.say("saves"), family_room().say("saves"));
    player.say_all("save|west");
    player.utter("Save.");
    player.utter("Yes.");
    player.utter("No, I said no.");
    player.say_all("load|yes");
    assert_eq!(player.room(), "kitchen");
}
