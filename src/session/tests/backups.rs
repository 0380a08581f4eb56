//! `backup` and `restore`.

use super::*;

/// Reaches the messages of this file's tests.
pub fn everything() {
    restoring_loses_nothing_on_either_side();
    a_broken_foreign_or_oversized_file_is_refused_and_changes_nothing();
    what_is_damaged_inside_a_backup_is_named_and_the_rest_comes_in();
}

/// One of everything, under the same names whatever the `room`.
fn played(room: &str, day: Date) -> Run {
    TODAY.set(day);
    let run = Run::menu();
    let mut player = run.start();
    player.say("daily");
    player.finish();
    player.say_all(&format!("play escape|classic mode|go {room}|go family room"));
    player.finish();
    player.expect("play again", "Family room").say(&format!("go {room}"));
    player.expect("save mine", "Saved").say_all(&format!("alias k go {room}|alias to{room} look"));
    player.say_all(&format!("new house|Flat|hall|{room}|done|no|new house|Hut|{room}|pause"));
    run
}

fn all(run: &Run) -> String {
    run.start().session.parts.profile.back_up().0.write().unwrap()
}

#[test]
fn restoring_loses_nothing_on_either_side() {
    CARRIED.take();
    Run::menu().start().expect("restore", "path of a backup");
    let there = played("closet", Date::constant(2026, 12, 25));
    there.start().say_all("rate 70|speech off|backup");
    let here = played("kitchen", Date::constant(2026, 12, 26));
    let mut player = here.start();
    player.expect("restore", "carried.json").expect("yes", "Restored. 4 rounds, saves and houses");
    player.expect("saves", "\"mine 2\", 2 \"mine\"").expect("list houses", "flat 2, 2 flat");
    player
        .expect("scores", "best 12 moves, recent average 13 moves")
        .expect("streak", "in a row: 2");
    let kept = player.say("continue");
    assert_eq!([kept.matches("Sarah's").count(), kept.matches("Hut").count()], [2, 2], "{kept}");

    let settings = here.start().session.settings().clone();
    assert_eq!((settings.number(Setting::Rate), settings.speaks()), (70, true));
    assert_eq!((&*settings.aliases["k"], &*settings.aliases["tocloset"]), ("go kitchen", "look"));

    let once = all(&here).len();
    player.expect("restore carried.json", "No round, save or house was new");
    assert_eq!(all(&here).len(), once);
}

#[test]
fn a_backup_restored_into_nothing_gives_the_same_backup() {
    let (there, here) = (played("closet", TODAY.get()), Run::menu());
    there.clone().json().start().expect("backup", "by-ear-backup-2026-12-25.json");
    here.clone().json().start().expect("restore it.json", "Restored.");
    assert_eq!(all(&here), all(&there));
}

#[test]
fn a_broken_foreign_or_oversized_file_is_refused_and_changes_nothing() {
    let run = played("closet", TODAY.get());
    let good = all(&run);
    let many = format!("\"rounds\":[{}", "\"\",".repeat(1001));
    for (text, cause) in [
        (good[..good.len() / 2].to_owned(), "cut short"),
        (good.replacen("\"saves\":", "\"saves\";", 1), "garbled at line 1"),
        (good.replacen("\"saves\":[", "\"saves\":[7,", 1), "never wrote"),
        (good.replacen("\"version\":1", "\"version\":2", 1), "newer"),
        (run.file(&Document::Scores).unwrap(), "other kind of file"),
        ("Dear diary".repeat(200_000), "other kind of file"),
        (good.clone() + &" ".repeat(17 << 20), "larger than 16 megabytes"),
        (good.replacen("\"rounds\":[", &many, 1), "more than 1000"),
    ] {
        CARRIED.set(Some(text));
        run.start().expect("restore x.json", "I can't use x.json").expect("restore x.json", cause);
        assert_eq!(all(&run), good);
    }
}

#[test]
fn what_is_damaged_inside_a_backup_is_named_and_the_rest_comes_in() {
    let (mut backup, _) = played("closet", TODAY.get()).start().session.parts.profile.back_up();
    backup.saves[0].text.truncate(50);
    backup.rounds[0] = backup.rounds[0].replace("\"escape\"", "\"../escape\"");
    backup.scores = Some("{".into());
    backup.houses[0].name = "../\u{1b}x".into();
    CARRIED.set(backup.write().ok());
    let mut player = Run::menu().start();
    let told = player.say("restore x.json");
    for part in ["in part", "out \"mine\": it's empty or cut short", "a kept round", "results"] {
        assert!(told.contains(part), "{told}");
    }
    player.expect("streak", "played: 1").expect("list houses", "1 ../ x");
    backup.settings = Some(" ".repeat(2 << 20));
    CARRIED.set(backup.write().ok());
    player.expect("restore x.json", "the settings: it's larger");
}
