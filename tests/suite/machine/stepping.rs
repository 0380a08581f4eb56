//! Play by the arrows and Enter alone, and by one switch, at a real terminal.

use crate::support::*;

const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const F2: &str = "\x1bOQ";
/// How the editor ends each drawing of the line: with the cursor back after the prompt.
const DRAWN: &str = "\r\x1b[2C";

/// What is on the line after an arrow.
fn step(game: &mut Terminal, arrow: &str) -> String {
    game.send(arrow);
    let drawn = game.until(DRAWN);
    drawn.trim_end_matches(DRAWN).rsplit("> ").next().unwrap().to_owned()
}

/// From the label that is `shown`, down to the next that starts so.
fn down_to(game: &mut Terminal, shown: String, wanted: &str) {
    let labels = std::iter::once(shown).chain(std::iter::repeat_with(|| step(game, DOWN)));
    assert!(labels.take(40).any(|label| label.starts_with(wanted)), "no {wanted}");
}

/// The editor ends the line, and then writes the label on it.
fn take(game: &mut Terminal) -> String {
    game.send("\r");
    game.until(UP);
    game.until("\n");
    game.reply()
}

#[test]
fn each_game_and_the_best_modes_are_won_by_arrows_and_enter_alone() {
    for (title, mode) in [
        ("Find That Shoe", "Clues"),
        ("Find That Shoe", "Ask"),
        ("Sarah's Escape", "Classic"),
        ("Sarah's Escape", "Dark"),
        ("Steal the Cheese", "Normal"),
        ("Steal the Cheese", "Campaign"),
    ] {
        let home = Home::new();
        let mut game = home.play("--seed 1 --width 500");
        game.resize(300);
        down_to(&mut game, String::new(), &format!("Modes of {title}"));
        let first = step(&mut game, RIGHT);
        down_to(&mut game, first, mode);
        let mut reply = take(&mut game);
        while !reply.contains("play again") {
            let first = step(&mut game, DOWN);
            if first != "Yes" && !first.ends_with("as hinted") {
                down_to(&mut game, first, "Hint");
            }
            reply = take(&mut game);
        }
        assert!(reply.contains("Next, try"), "{title} {mode} was not won: {reply}");
    }
}

#[test]
fn typing_history_and_function_keys_work_beside_the_steps() {
    let home = Home::new();
    let mut game = home.play("escape");
    game.enter("inventory");
    assert_eq!(step(&mut game, DOWN), "Take charger");
    assert_eq!(step(&mut game, UP), "");
    game.send(UP);
    game.until("inventory");
    assert!(game.press("\r").contains("nothing"));
    assert!(step(&mut game, LEFT).contains("umbrella"));
    assert_eq!(step(&mut game, DOWN), "Take charger");
    game.send("go no");
    game.send(F2);
    game.until("0 moves");
    game.until("> go no");
    assert!(game.enter("rth").contains("Master bedroom"));
}

#[test]
fn plain_input_gives_each_step_a_line_and_writes_no_escape_code() {
    let home = Home::new();
    let mut game = home.play("escape --plain-input");
    game.send(format!("{DOWN}{DOWN}{UP}"));
    assert_eq!(game.until("\r\n> Take charger").matches("\r\n> ").count(), 2);
    assert!(game.press("\r").to_lowercase().contains("charger"));
    game.send(format!("{DOWN}look"));
    assert!(!game.until("\r\n> look").contains(ESCAPE));
    assert!(game.press("\r").contains("Family room"));
}

#[test]
fn with_one_switch_the_options_go_by_and_any_key_takes_one() {
    let home = Home::new();
    let mut game = home.play("escape --one-switch --pace 1");
    game.send(" ");
    game.until("Take charger");
    game.until("\r\n> North");
    assert!(game.press("x").contains("Master bedroom"));
    assert!(game.press(ESCAPE).contains("ne switch off"));
    assert!(game.enter("status").contains("1 move"));
}
