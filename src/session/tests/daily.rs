//! The daily challenge, and what is suggested after a round.

use super::*;

fn on(day: &str) {
    TODAY.set(day.parse().unwrap());
}

fn daily(run: &Run, day: &str) -> Player {
    on(day);
    ENTROPY.set(ENTROPY.get() + 1);
    let mut player = run.start();
    player.say("daily");
    player
}

/// Takes the first step that the hints advise.
fn step(player: &mut Player) {
    let line = player.words_for(player.advice());
    player.say(&line);
}

fn ending(player: &mut Player) -> String {
    player.finish().pop().unwrap()
}

/// Reaches the messages of this file's tests.
pub fn everything() {
    the_first_try_counts_and_any_other_is_for_fun();
    a_try_survives_a_pause_and_midnight();
    a_loss_stands_and_an_undo_is_owned_up_to();
    a_named_day_is_for_fun_and_stands_for_today_for_a_program();
    a_win_suggests_a_mode_that_has_no_score_yet();
    a_damaged_record_is_told_of_and_left_alone();
}

#[test]
fn a_mode_is_continued_before_a_daily_that_is_in_it() {
    let mut player = daily(&Run::menu(), "2026-12-25");
    step(&mut player);
    let mode = player.session.round().unwrap().mode;
    player.say("menu");
    player.event(Event::Command(&Command::new("play").noun(mode.game).noun(mode.id)));
    step(&mut player);
    let state = player.state();
    player.say("menu");
    player.event(Event::Command(&Command::new("continue").noun(mode.id)));
    assert_eq!(player.state(), state);
}

#[test]
pub fn a_day_to_come_is_not_played_early() {
    let opening = Run::menu().daily("2026-12-26").start().last.text();
    assert!(
        opening.contains("26 December 2026 isn't out yet") && opening.contains("The daily for 25")
    );
    let mut seeded = Run::of("shoe");
    seeded.rounds.day = Some(TODAY.get());
    assert!(seeded.start().last.text().contains("the date is only a seed"));
}

#[test]
fn the_days_go_round_three_modes_and_are_the_same_for_everyone() {
    let rounds = [
        ("2026-12-24", "district"),
        ("2026-12-25", "ask"),
        ("2026-12-26", "dark"),
        ("2026-12-27", "district"),
    ];
    for (day, mode) in rounds {
        let mut other = Run::menu().seed(5).language(&"es".parse().unwrap());
        other.rounds.own.insert("dog".into(), "kahlua".into());
        let (first, mut second) = (daily(&Run::menu(), day), other.start());
        assert_eq!(second.read("4"), "daily");
        assert_eq!(
            (first.session.parts.table.mode().map(|it| it.id), first.state()),
            (Some(mode), second.state())
        );
        assert!(first.last.text().contains("Par is"));
    }
}

#[test]
fn the_first_try_counts_and_any_other_is_for_fun() {
    let run = Run::menu();
    run.start().expect("share", "Nothing to share");
    assert!(daily(&run, "2026-12-25").last.text().contains("first try counts"));
    let mut player = daily(&run, "2026-12-25");
    let end = ending(&mut player);
    assert!(end.contains("Come back tomorrow") && !end.contains("fresh rounds"), "{end}");
    let shared = player.say("3");
    assert!(
        shared.starts_with("By Ear daily for 25 December 2026, Find That Shoe: won in"),
        "{shared}"
    );
    player.expect("daily", "for fun").finish();
    assert_eq!(player.say("share"), shared);
    assert_eq!(run.start().say("share"), shared);

    let mut quitter = daily(&run, "2026-12-28");
    step(&mut quitter);
    quitter.expect("restart", "stays unfinished").expect("yes", "for fun");
    assert!(ending(&mut quitter).contains("28 December 2026, for fun"));
    quitter.expect("share", "not finished");
}

#[test]
fn a_try_survives_a_pause_and_midnight() {
    let run = Run::menu();
    let mut player = daily(&run, "2026-12-25");
    step(&mut player);
    player.say("pause");
    let mut back = daily(&run, "2026-12-25");
    assert!(back.last.text().contains("Back to the daily") && back.state() == player.state());
    on("2026-12-26");
    let end = ending(&mut back);
    assert!(end.contains("25 December 2026, and it counts. Today's is still waiting"), "{end}");
    back.expect("share", "25 December")
        .expect("share", "still waiting")
        .expect("daily", "first try counts");
    assert!(ending(&mut back).contains("2 days in a row"));
}

#[test]
fn a_streak_ends_with_a_missed_day_and_not_with_a_clock_set_back() {
    let run = Run::menu();
    for day in ["2026-12-30", "2026-12-31", "2027-01-01"] {
        daily(&run, day).finish();
    }
    let kept = run.file(&Document::Dailies);
    for (day, streak) in
        [("2027-01-02", 3), ("2027-01-03", 0), ("2026-12-31", 3), ("2001-01-01", 3)]
    {
        on(day);
        run.start().expect(
            "streak",
            &format!("Dailies played: 3. Days in a row: {streak}. 1 January 2027"),
        );
    }
    daily(&run, "2026-12-31").finish();
    assert_eq!(run.file(&Document::Dailies), kept);
}

#[test]
fn a_loss_stands_and_an_undo_is_owned_up_to() {
    let run = Run::menu();
    let mut player = daily(&run, "2026-12-25");
    step(&mut player);
    player.expect("undo", "Undid").finish();
    player.expect("share", "with undo").expect("undo", "Undid");
    assert!(ending(&mut player).contains("result stands"));

    let mut idler = daily(&run, "2026-12-27");
    for line in ["go to the cheese", "wait"].repeat(200) {
        if idler.session.outcome().is_none() {
            idler.say(line);
        }
    }
    idler.expect("share", "Steal the Cheese: lost.").expect("scores", "25 December");
}

#[test]
fn a_named_day_is_for_fun_and_stands_for_today_for_a_program() {
    on("2026-12-25");
    let run = Run::menu().daily("2026-12-22");
    let mut person = run.start();
    assert!(person.last.text().contains("isn't today's"));
    person.finish();
    person.expect("share", "for fun").expect("daily", "25 December");
    assert_eq!(run.file(&Document::Dailies), None);

    let mut program = run.clone().json().start();
    assert!(program.last.text().contains("22 December"));
    program.finish();
    program.expect("share", "won in");
    assert_eq!(run.file(&Document::Dailies), None);
}

#[test]
fn the_try_outlasts_undoing_its_first_move_and_playing_something_else() {
    for lines in ["undo|pause", "play campaign|wait", "load other", "play district|wait|quit|yes"] {
        let run = Run::menu();
        run.start().say_all("campaign mode|save other");
        let mut player = daily(&run, "2026-12-27");
        step(&mut player);
        player.say_all(lines);
        let mut back = run.start();
        back.expect("continue daily", "the daily for 27 December 2026, Steal");
        assert!(ending(&mut back).contains("and it counts"), "{lines}");
    }
}

#[test]
fn only_a_save_of_ones_own_try_counts() {
    let (friend, own) = (Run::menu(), Run::menu());
    let mut player = daily(&friend, "2026-12-25");
    step(&mut player);
    player.say("save theirs");
    let theirs = Document::Save(SaveName::new("theirs").unwrap());
    own.files.put(theirs.clone(), &friend.file(&theirs).unwrap());

    let mut player = own.start();
    player.say("load theirs");
    assert!(ending(&mut player).contains("doesn't count. Today's is still waiting"));
    assert_eq!(own.file(&Document::Dailies), None);

    let mut player = daily(&own, "2026-12-25");
    step(&mut player);
    player.expect("load theirs", "your one try").say_all("no|save mine");
    step(&mut player);
    player.expect("load mine", "Give it up").say("yes");
    assert!(ending(&mut player).contains("and it counts"));
    player.expect("share", "from a save");
}

#[test]
fn a_second_copy_cannot_win_a_day_that_the_first_has_spent() {
    let run = Run::menu();
    let (mut first, mut second) = (daily(&run, "2026-12-25"), daily(&run, "2026-12-25"));
    step(&mut first);
    let mut third = daily(&run, "2026-12-25");
    first.say_all("quit|yes");
    assert!(ending(&mut second).contains("doesn't count"));
    assert!(ending(&mut third).contains("result stands"));
    second.expect("share", "not finished");
}

#[test]
fn a_round_whose_seed_looks_like_a_date_is_no_daily() {
    let mut player = Run::of("shoe").mode("ask").seed(20261225).start();
    assert!(ending(&mut player).contains("Seed 20261225"));
}

#[test]
fn a_game_can_be_named_after_its_own_daily() {
    let mut player = daily(&Run::menu(), "2026-12-26");
    player.finish();
    assert_eq!(player.read("play escape"), "play escape");
    assert_eq!(player.read("play escape"), "play escape");
}

#[test]
fn a_damaged_record_is_told_of_and_left_alone() {
    let run = Run::menu();
    run.files.put(Document::Dailies, "{");
    let mut player = daily(&run, "2026-12-25");
    assert!(
        player.last.text().contains("cut short") && ending(&mut player).contains("can't write")
    );
    assert_eq!(run.file(&Document::Dailies).unwrap(), "{");
}

#[test]
fn a_win_suggests_a_mode_that_has_no_score_yet() {
    let steps = [
        ("shoe", "clues", "ask mode"),
        ("shoe", "ask", "daily"),
        ("escape", "classic", "hunted mode"),
        ("escape", "hunted", "dark mode"),
        ("cheese", "easy", "normal mode"),
        ("cheese", "normal", "campaign mode"),
        ("cheese", "campaign", "hard mode"),
    ];
    for (game, mode, next) in steps {
        let win = |seed| {
            let mut player = Run::of(game).mode(mode).seed(seed).start();
            Some((ending(&mut player), player)).filter(|(_, player)| player.has_won())
        };
        let (end, mut player) = (1..9).find_map(win).unwrap();
        assert!(
            end.contains(&format!("Next, try \"{next}\"")) && !end.contains("fresh rounds"),
            "{end}"
        );
        let wanted = next.strip_suffix(" mode").map_or(next.to_owned(), |it| format!("play {it}"));
        assert_eq!(player.read(next), wanted);
    }
}
