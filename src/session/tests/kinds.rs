//! Only an order acts: questions, suppositions, remarks and negations change nothing.

use super::*;
use crate::engine::Dice;
use crate::language::Vocabulary;

fn escape() -> Player {
    Run::of("escape").seed(1).start()
}

fn cheese() -> Player {
    Run::of("cheese").seed(1).start()
}

/// The phrases of these lists that need no spelling out.
fn plain_phrases<'a>(words: &'a Vocabulary, id: &str) -> Vec<&'a str> {
    words.list(id).filter(|phrase| !phrase.contains(['(', '[', '.'])).collect()
}

/// Everything that a line could change, bar an offer.
fn everything(player: &Player) -> String {
    let session = &player.session;
    format!("{} {:?} {:?}", session.state(), session.outcome(), session.parts.profile.settings())
}

#[test]
fn no_question_or_negation_built_from_the_vocabulary_changes_anything() {
    let mut dice = Dice::new(15);
    let mut wrong = Vec::new();
    for (tag, game) in shipped().iter().flat_map(|tag| games::ALL.iter().map(move |it| (tag, it))) {
        let words = &Catalogue::new(Vec::new()).open(tag).vocabulary(&["common", game.id])[0];
        let start = || Run::of(game.id).seed(1).language(tag).start();
        let mut player = start();
        let parser = player.session.parser();
        let grammar = crate::session::meta_verbs::grammar(Some(game), &Catalogue::new(Vec::new()));
        let verbs: Vec<_> = grammar.verbs.iter().filter(|verb| verb.acts()).collect();
        let openers = ["questions", "suppositions", "negation"].map(|id| plain_phrases(words, id));
        let before = everything(&player);
        for _ in 0..400 {
            let verb = verbs[dice.below(verbs.len())];
            let mut forms: Vec<String> = plain_phrases(words, &format!("verb-{}", verb.id))
                .iter()
                .map(|it| it.to_string())
                .collect();
            forms.push(parser.spell(&Command::new(verb.id)));
            let nouns: Vec<_> = grammar.nouns.iter().filter(|it| verb.goes_with(it.kind)).collect();
            let noun = nouns.get(dice.below(nouns.len() + 1));
            let noun =
                noun.map(|it| parser.spell(&Command::new("").noun(&it.id))).unwrap_or_default();
            let act = format!("{} {noun}", forms[dice.below(forms.len())]);
            let kind = dice.below(openers.len());
            let opener = openers[kind][dice.below(openers[kind].len())];
            let line = format!("{opener} {act}{}", if kind == 0 { "?" } else { "" });
            player.say(&line);
            if everything(&player) != before || player.session.parts.table.is_left() {
                // A few orders are themselves worded as negations: "don't move", "no sound".
                let is_listed = |it: &Command| {
                    kind == 2 && ["wait", "set"].contains(&&*it.verb) && it.verb != verb.id
                };
                // In Spanish, "if" is also "yes" as people type it, and a goodbye may follow that.
                let is_goodbye = line.trim() == "si chao";
                if !player.last.understood.first().is_some_and(is_listed) && !is_goodbye {
                    wrong.push(format!("{} {tag} {line:?}: {:?}", game.id, player.last.understood));
                }
                player = start();
            }
            player.event(Event::Command(&Command::new("no")));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_question_about_an_act_is_answered_and_yes_does_it() {
    let mut player = escape();
    player.say("south");
    player.expect("is it safe to go east?", "you would lose");
    assert_eq!(player.state()["room"], "study");
    player.expect("why can't I go north", "It is safe").expect("yes", "Family room");
    player.expect("what does 3 do", "to the kitchen").expect("look", "Family room");
    player.expect("yes", "I hadn't asked");
    player.expect("what happens if I restart", "starts a new round");
    player.expect("yes", "Give it up").expect("yes", "You are Sarah");
}

#[test]
fn can_i_is_a_request_only_when_the_act_is_free() {
    let mut player = escape();
    assert_eq!(player.read("can I take the charger?"), "take charger");
    assert_eq!(player.read("can I go south and then east?"), "go south");
    assert_eq!(player.state()["room"], "study");
    assert_eq!(player.read("can I quit?"), "");
    assert_eq!(player.read("can I save?"), "save");
    assert_eq!(cheese().read("can I move 2 north?"), "");
    assert_eq!(cheese().read("can you move 2 north?"), "move 2 north");
}

#[test]
fn choosing_what_a_question_was_about_does_not_make_it_an_order() {
    let mut player = Run::of("shoe").seed(1).start();
    player.expect("should I go to the bathroom?", "Which one").expect("the master one", "Do it?");
    assert_eq!(player.state()["room"], "your-closet");
}

#[test]
fn a_yes_that_is_itself_a_question_confirms_nothing() {
    let mut player = escape();
    player.say("south");
    for line in ["ok?", "are you sure", "is that ok", "sure thing said the bishop"] {
        player.say("should I go east");
        player.say(line);
        assert_eq!(player.session.outcome(), None, "{line}");
    }
}

#[test]
fn what_is_passed_over_is_named() {
    let mut player = escape();
    player
        .expect("take the charger, frobnicate the widget", "passed over \"frobnicate the widget\"");
    player.expect("go east knife", "passed over \"knife\"");
    player.expect("take the coat and go west", "skipped the rest");
    assert!(!player.say("well, go west, it's cold here").contains("passed over"));
}

#[test]
fn a_misspelled_please_is_no_word_left_over() {
    for line in ["plese wlak to teh kitchn", "go to the kitchn plese"] {
        assert_eq!(escape().read(line), "go kitchen", "{line}");
    }
}

#[test]
fn each_setting_in_a_line_is_set() {
    for (line, read) in [
        ("rate 75, pitch 25", "set rate 75;set pitch 25"),
        ("turn echo and sound off", "set echo off;set sound off"),
        ("turn off echo and sound", "set echo off;set sound off"),
    ] {
        assert_eq!(escape().read(line), read);
    }
}

#[test]
fn a_real_command_ends_an_open_question() {
    let mut player = escape();
    player.expect("examine", "Which thing?");
    assert_eq!(player.read("north"), "go north");
    let mut player = Run::of("shoe").seed(1).start();
    player.expect("go to the bathroom", "Which one");
    assert_eq!(player.read("master bedroom"), "go master-bedroom");
}

#[test]
fn oops_mends_only_a_line_that_came_to_nothing() {
    let mut player = escape();
    player.say("go to the kxqzn");
    assert_eq!(player.read("oops kitchen"), "go kitchen");
    assert_eq!(player.read("oops"), "undo");
}

#[test]
fn what_happened_retells_the_last_action_and_modes_are_listed() {
    let mut player = escape();
    player.expect("what happened", "Nothing has happened");
    let taken = player.say("take charger");
    player.say("exits");
    assert!(taken.starts_with(&player.say("what happened?")));
    player.expect("what modes are there", "only your ears. It's hard.");
}

#[test]
fn another_game_can_be_named_from_inside_one() {
    assert_eq!(escape().read("let's play steal the cheese"), "play cheese");
    assert_eq!(cheese().read("play with the rats"), "");
    for tag in shipped() {
        let mut player = Run::of("escape").json().language(&tag).start();
        player.say("go east");
        assert_eq!(player.read("play shoe classic"), "play shoe classic");
        assert_eq!(player.state()["hearts"], 0);
    }
}
