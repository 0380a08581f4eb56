//! The raw `--json` of a seeded game in every mode and language, as programs receive it.

use by_ear::Headless;

const MODES: [(&str, &[&str]); 3] = [
    ("shoe", &["clues", "classic", "ask"]),
    ("escape", &["classic", "hunted", "dark"]),
    ("cheese", &["easy", "normal", "hard", "classic", "campaign", "district"]),
];
const LINES: [&str; 6] = ["hint", "hint", "hint", "yes", "undo", "quit"];

#[test]
fn seeded_games_give_the_objects_that_they_did() {
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path("../protocol");
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let _bound = settings.bind_to_scope();
    for (game, mode) in MODES.iter().flat_map(|(game, modes)| modes.iter().map(move |m| (game, m)))
    {
        let play = |tag| {
            let arguments = [game, "--mode", mode, "--seed", "7", "--lang", tag];
            let (mut game, opening) = Headless::start(&arguments).unwrap();
            opening + "\n" + &LINES.map(|line| game.send(line)).join("\n")
        };
        let objects = ["en", "es", "fr", "de"].map(play).join("\n");
        insta::assert_snapshot!(format!("{game}-{mode}"), objects);
    }
}
