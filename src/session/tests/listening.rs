//! Hearing again, verbosity, layouts, the tour of the sounds and direct keys.

use super::*;

#[test]
fn repeat_says_the_last_reply_again_even_after_a_change_of_rate() {
    let mut player = living_room().start();
    let reply = player.say("search");
    player.say("slower");
    assert_eq!((player.say("repeat"), player.say("sorry, what?")), (reply.clone(), reply));
    assert_eq!(player.state()["looks"], 1);
}

#[test]
fn review_steps_back_through_earlier_replies() {
    let mut player = living_room().start();
    let replies = ["pet", "take ball", "status"].map(|line| player.say(line));
    player
        .expect("review", &replies[1])
        .expect("review", &replies[0])
        .expect("again", "Find that shoe!");
    player.expect("review", "as far back");
}

#[test]
fn a_word_that_was_only_heard_is_spelled() {
    let mut player = living_room().start();
    player
        .expect("spell kalua", "Kahlua: K, A, H, L, U, A.")
        .expect("how do you spell daylite", "D, A, Y, L, I, G, H, T");
    player.expect("spell", "and then the word").expect("spell qqqq", "haven't said");
}

#[test]
fn a_room_is_described_once_never_or_always_by_verbosity() {
    for (verbosity, times) in [("brief", 0), ("verbosity normal", 1), ("verbose", 2)] {
        let mut player = living_room().start();
        let heard =
            [verbosity, "kitchen", "dining room", "kitchen"].map(|line| player.say(line)).concat();
        assert_eq!(heard.matches("head office").count(), times, "{verbosity}");
        assert_eq!(heard.contains("Options"), times > 0);
        player.expect("look", "head office").expect("options", "5 living room");
    }
}

#[test]
fn a_screen_reader_gets_no_floor_plan_and_the_grid_only_when_it_is_asked_for() {
    let drawn = |game, layout, line| {
        let mut player = Run::of(game).seed(1).start();
        player.expect(layout, "Screen reader").say(line);
        !player.last.drawing.is_empty()
    };
    assert!(
        drawn("shoe", "reader off", "map")
            && drawn("escape", "reader off", "map")
            && drawn("cheese", "reader off", "flee, advance, map")
    );
    assert!(
        !drawn("shoe", "reader on", "map")
            && !drawn("escape", "reader on", "map")
            && !drawn("cheese", "reader on", "advance")
    );
    assert!(drawn("cheese", "reader on", "map"));
}

#[test]
fn the_tour_plays_each_sound_with_its_name_and_gentle_skips_the_startling() {
    let tour = |setting: &str| {
        let capabilities = Capabilities { has_microphone: true, ..Capabilities::PERSON };
        let mut player = Run { capabilities, ..Run::menu() }.start();
        player.expect(setting, "Gentle").expect("learn the sounds", "press Enter");
        let mut cues = Vec::new();
        while !player.last.text().contains("all of them") {
            player.say("");
            cues.extend(player.last.cues.iter().map(|cue| cue.sound));
        }
        cues
    };
    let all = tour("gentle off");
    assert!(all.starts_with(&Vec::from_iter(games::sounds())));
    assert!(tour("gentle on").iter().all(|sound| !sound.startles()));
    Run::menu().start().expect("sound off", "off").expect("learn the sounds", "Sound is off");
}

#[test]
fn direct_keys_aim_a_move_and_each_is_answered() {
    let mut player = Run::of("cheese").mode("classic").seed(1).start();
    let start = player.state()["you"].clone();
    player.expect("keys on", "Escape goes back");
    let (north, east) = (Key::Direction(Direction::North), Key::Direction(Direction::East));
    for key in [
        north,
        north,
        east,
        Key::Backspace,
        Key::Letter('s'),
        Key::Letter('!'),
        north,
        Key::Escape,
        north,
        east,
    ] {
        assert!(!player.event(Event::Key(key)).is_empty());
        assert!(player.session.wants_keys() && player.state()["you"] == start);
    }
    player.event(Event::Key(Key::Enter));
    assert_eq!(player.last.understood, ["move 1 north 1 east".into()]);
    player.event(Event::Key(Key::Escape));
    assert!(!player.session.wants_keys());
    living_room().start().expect("direct keys", "for the grid");
}
