//! Hearing again, verbosity, layouts, the tour of the sounds and direct keys.

use strum::VariantArray;

use super::*;
use crate::engine::Danger;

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
pub fn the_tour_is_short_has_the_games_own_sounds_and_skips_the_startling_when_gentle() {
    let tour = |run: Run, setting: &str| {
        let capabilities = Capabilities { has_microphone: true, ..Capabilities::PERSON };
        let mut player = Run { capabilities, ..run }.start();
        player.expect(setting, "Gentle").expect("learn the sounds", "press Enter");
        let mut sounds = Vec::new();
        while !player.last.text().contains("all of them") {
            player.say("");
            sounds.push(player.last.cues[0].sound);
        }
        sounds
    };
    for game in games::ALL {
        let all = tour(Run::of(game.id), "gentle off");
        assert!(all.starts_with(game.sounds) && all.len() <= 21, "{}", all.len());
        assert!(tour(Run::of(game.id), "gentle on").iter().all(|sound| !sound.startles()));
    }
    assert_eq!(tour(Run::menu(), "gentle off").len(), 8);
    Run::menu().start().expect("sound off", "off").expect("learn the sounds", "Sound is off");
}

#[test]
fn every_mode_has_a_place_to_be_heard_and_opens_and_ends_on_its_games_motif() {
    for (game, mode) in modes() {
        let (mut player, motifs) =
            (Run::of(game).mode(mode).seed(2).start(), games::find(game).unwrap().motifs);
        assert_eq!(player.last.cues[0].sound, motifs.opening, "{mode}");
        player.finish_with(|player, hinted| {
            let place = player.session.ambience();
            assert!(!place.layers.is_empty() && place.echo.strength > 0.0, "{mode}");
            player.words_for(hinted)
        });
        let ending = if player.has_won() { motifs.win } else { motifs.loss };
        assert_eq!(player.last.cues.last().unwrap().sound, ending, "{mode}");
        assert!(player.session.ambience().layers.is_empty());
    }
}

#[test]
fn exits_sound_from_their_directions_when_asked_for_or_stepped_to() {
    use crate::session::stepping::{Step, Stepped};
    for (game, mode) in [("escape", "classic"), ("escape", "dawn"), ("cheese", "puzzles")] {
        let mut player = Run::of(game).mode(mode).seed(1).start();
        let told = player.say("exits");
        let named = Direction::VARIANTS
            .iter()
            .filter(|way| told.split([' ', ',', '.']).any(|word| word == way.as_ref()));
        let mut asked = Vec::from_iter(player.last.cues.iter().map(|cue| cue.from));
        let mut named = Vec::from_iter(named.map(|way| way.offset()));
        [&mut asked, &mut named].into_iter().for_each(|ways| ways.sort());
        assert!(asked == named && asked.len() >= 2, "{told}");

        let mut steps = player.session.steps();
        let mut stepped = (0..6).filter_map(|_| match steps.step(Step::Next) {
            Stepped::Shown(words) => words.cue,
            _ => None,
        });
        assert!(stepped.any(|cue| cue.from.distance() > 0), "{mode}");
    }
}

#[test]
fn the_heart_beats_as_health_falls() {
    let mut player = Run::of("cheese").mode("hard").seed(1).start();
    let mut paces = Vec::new();
    while player.session.outcome().is_none() {
        paces.push((player.state()["health"].as_u64().unwrap(), player.session.ambience().danger));
        player.say_all("go cheese|wait");
    }
    assert!(paces.iter().all(|(health, danger)| (*health > 2) == (*danger == Danger::None)));
    assert!(paces.iter().any(|(_, danger)| *danger != Danger::None));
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
