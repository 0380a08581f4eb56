//! Play through a virtual microphone, which hears the loudspeakers, and so the narrator too.

use std::process::Command;

use super::listening::{model, record, succeed};
use crate::support::{CTRL_D, Rig, Terminal, Wording, eventually, message};

struct Room {
    rig: Rig,
    game: Terminal,
}

impl Room {
    fn enter(flags: &str) -> Self {
        let rig = Rig::start(&[]);
        let flags = format!("{flags} --seed 1 --listen --width 500 {}", model());
        let mut game = Terminal::open(rig.command(&flags));
        game.until("I'm listening.");
        Self { rig, game }
    }

    /// Does not wait for its turn.
    fn blurt(&self, words: &str) {
        let file = record(&self.rig.home, "one.wav", &[words], "");
        succeed(self.rig.within(Command::new("paplay")).arg(file));
    }

    /// Gives all that is printed up to `wanted`.
    #[track_caller]
    fn say(&mut self, words: &str, wanted: &str) -> String {
        self.rig.until_quiet(self.rig.now());
        self.blurt(words);
        self.game.until(wanted)
    }

    /// The reply to the next thing that is heard, which the narrator's own words must never be.
    #[track_caller]
    fn converse(&mut self, words: &str) -> String {
        self.say(words, "Heard:");
        self.game.until("\n> ")
    }

    /// Says each of the words, and checks that its reply has what is wanted.
    #[track_caller]
    fn follow(&mut self, talk: &[(&str, &str)]) {
        for (words, wanted) in talk {
            let mut reply = self.converse(words);
            // A busy machine can break the sound up, and the game is then right to ask.
            if reply.contains("Did you mean") {
                reply = self.converse("Yes.");
            }
            assert!(reply.contains(wanted), "{words}: {reply}");
        }
    }
}

#[test]
#[ignore = "needs the speech model, flite, sox, Speech Dispatcher and PulseAudio"]
fn a_case_and_a_puzzle_are_won_by_voice_from_the_menu() {
    let mut room = Room::enter("--rate 90 --verbosity brief");
    room.follow(&[
        ("Play the Shoe Files.", "Case 1 of 12"),
        ("Is it near the kitchen?", "kitchen or next door"),
        ("Menu.", "Steal the Cheese"),
        ("Continue.", "Foyer"),
        ("Go to the garden.", "Garden"),
        ("Search the whole room.", "next level"),
        ("Play puzzles.", "Puzzle 1 of 24"),
        ("Next level.", "Puzzle 2 of 24"),
        ("One north, two west.", "plug"),
        ("Four.", "Plugged"),
        ("Two north, two west.", "Bag?"),
        ("Yes.", "Solved in 2 turns"),
    ]);
    room.game.leave(CTRL_D);
}

#[test]
#[ignore = "needs the speech model, flite, sox, Speech Dispatcher and PulseAudio"]
fn a_short_answer_that_is_no_command_gets_the_numbers() {
    let mut room = Room::enter("escape --rate 90 --verbosity brief");
    let reply = room.say("Marmalade sandwich.", "3 east");
    reply.assert_says("voice-not-caught");
    assert!(!reply.contains("Heard:"), "{reply}");
    room.game.until("\n> ");
    room.follow(&[("Three.", "Kitchen")]);
    room.game.leave(CTRL_D);
}

#[test]
#[ignore = "needs sox, Speech Dispatcher and PulseAudio"]
fn a_held_note_agrees_to_the_download_and_the_narrator_s_own_voice_does_not() {
    let rig = Rig::start(&[]);
    // A port of the test's own, at which nothing listens any more.
    let hub = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut command = rig.command("escape --listen --rate 90 --width 500");
    command.env("HF_HUB_CACHE", rig.home.path("none")).env("HF_ENDPOINT", format!("http://{hub}"));
    let mut game = Terminal::open(command);
    game.opening.assert_says("model-type-or-hum");
    rig.await_sound(0);
    rig.until_quiet(0);
    assert!(!rig.home.path("whisper-base").exists());
    let note = rig.home.path("note.wav");
    let vowel = "synth 3 sawtooth 130 bandpass 700 300 norm -12".split(' ');
    succeed(Command::new("sox").arg("-n").arg(&note).args(vowel));
    succeed(rig.within(Command::new("paplay")).arg(note));
    game.until(&message("voice-typing-works")).assert_says("model-unreachable");
    game.reply();
    game.leave(CTRL_D);
}

#[test]
#[ignore = "needs the speech model, flite, sox, Speech Dispatcher and PulseAudio"]
fn sarah_escapes_by_voice_with_the_narrator_in_the_room() {
    let mut room = Room::enter("escape --rate 75 --verbosity brief");
    room.follow(&[
        ("Take the charger and go north.", "Master bedroom"),
        ("Take the phone and go east.", "Closet"),
        ("Take the coat and go to the kitchen.", "Kitchen"),
        ("Take the knife and go to the study.", "Study"),
        ("Take the umbrella and go to the foyer.", "Foyer"),
        ("Take the shoes and go out.", "You escaped"),
    ]);
    room.say("Quit.", &message("goodbye"));
    assert!(room.game.end().0.success());
}

#[test]
#[ignore = "needs the speech model, flite, sox, Speech Dispatcher and PulseAudio"]
fn it_sleeps_and_wakes_and_the_keyboard_works_all_the_while() {
    let mut room = Room::enter("escape --speech off");
    // Keys that come before the prompt are echoed by the terminal, and then again by the game.
    room.game.until("\n> ");
    room.game.send("inven");
    room.game.until("inven");
    room.say("Stop listening.", "I'll rest");
    room.game.until("\n> inven");
    room.blurt("Go north.");
    room.game.send("tory\r");
    assert!(!room.game.until("arrying").contains("Heard:"));
    room.game.send("\t");
    room.say("Go east.", "Kitchen");
    room.say("Start listening.", "I'm listening.");
    room.say("Go west.", "Family room");
    room.rig.signal("PULSE", rustix::process::Signal::KILL);
    room.game.until("I can't reach a microphone");
    room.game.reply();
    room.game.leave(CTRL_D);
}

#[test]
#[ignore = "needs the speech model, flite, sox, Speech Dispatcher and PulseAudio"]
fn with_headphones_talking_interrupts_the_narrator() {
    let rig = Rig::start(&[("RIG_LOG", "5")]);
    let pulse =
        |arguments: &str| succeed(rig.within(Command::new("pactl")).args(arguments.split(' ')));
    pulse("load-module module-null-sink sink_name=headset norewinds=1");
    pulse("set-default-source headset.monitor");
    pulse("set-default-sink rig");
    let flags =
        format!("escape --seed 1 --listen --headphones --rate 90 --verbosity brief {}", model());
    let mut game = Terminal::open(rig.command(&flags));
    game.until("I'm listening.");
    game.send("rate 20 and help commands\r");
    assert!(eventually(|| rig.spoken().iter().any(|(_, text)| text.starts_with("Free questions"))));
    let file = record(&rig.home, "one.wav", &["Go east."], "");
    succeed(rig.within(Command::new("paplay")).arg("--device=headset").arg(file));
    game.until("Kitchen");
    assert!(eventually(|| rig.spoken().iter().any(|(_, text)| text.starts_with("Kitchen"))));
    assert!(!rig.spoken().iter().any(|(_, text)| text.starts_with("Join commands")));
}
