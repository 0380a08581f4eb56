//! Every message is said somewhere, formats in every language, and is the only source of words.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use strum::VariantArray;

use super::*;
use crate::engine::Flaw;
use crate::language::{Limit, Register};

const EVERYWHERE: &str = "help|help commands|help accessibility|help saving|options|settings|rate|rate 100|faster|speech off|reader on|\
    reader auto|next voice|language|transcript on|transcript off|alias|alias k look|alias|alias quit look|alias j qqq|unalias k|\
    stop|qqq|please|don't look|yes|99||again|review|review|spell|spell qqq|spell front door|undo|saves|load x|save x|saves|save x|no|load x|scores|\
    hello|thanks|damn|xyzzy|sing|jump|sleep|eat|smell|listen|open|keys on|keys off|wait|replay|verbosity|echo|sound off|learn the sounds|sound on|\
    what modes are there|what happened|look, frobnicate|should I quit|should I pause|should I restart|should I replay|should I undo|\
    should I save|should I load|should I go to the menu|no|tutorial|undo|go west|stop tutorial|quit|no";
const IN_THE_SHOE_GAME: &str = "open the door|the|quit|7|no|wash the ball|the ball is red|take zebra|take kitchen|x floor|x zebra|take the tall|no|take all but the ball|\
    take rope and go north|x|go|go closet|go kitchin|undo|go garden|restart|yes|search|menu|shoe hunted|shoe|yes|pause";

/// Plays as much of the session as there is, typing each line as `typed` puts it.
fn tour(prepare: impl Fn(Run) -> Run, typed: fn(&str) -> String) -> String {
    let mut heard = String::new();
    let mut play = |run: Run, script: &str, wins: usize, events: &[Event]| {
        let mut player = prepare(run).start();
        heard += &player.last.text();
        let lines: Vec<String> = script.split('|').map(typed).collect();
        for event in lines.iter().map(|line| Event::Line(line)).chain(events.iter().copied()) {
            heard += &player.event(event);
            heard.extend(player.last.legend.clone());
            heard.extend(
                player
                    .last
                    .drawing
                    .iter()
                    .flatten()
                    .map(|(ink, _)| ink.as_str())
                    .filter(|ink| ink.len() > 3),
            );
        }
        for detour in ["north, south", "look", "north, south", "scores"].into_iter().take(wins) {
            heard += &player.say(&typed(detour));
            heard += &player.finish().concat();
            heard += &["north", "play again"].map(|line| player.say(&typed(line))).concat();
        }
    };
    for game in games::ALL {
        let layers = Catalogue::new(Vec::new()).open(&Catalogue::source()).vocabulary(&[game.id]);
        let quips = layers[0].entries.iter().filter(|entry| entry.id.starts_with("quip-"));
        let quips: Vec<&str> = quips
            .filter_map(|entry| entry.items().find(|item| !item.contains(['(', '[', '.'])))
            .collect();
        play(Run::of(game.id).seed(1), &format!("map|{}|{EVERYWHERE}", quips.join("|")), 1, &[]);
        let spelled = |lesson: &&str| {
            Run::of(game.id).start().session.parser().spell(&Command::from(*lesson))
        };
        let lessons: Vec<String> = game
            .mode_that(None, |it| it.tutorial.is_some())
            .unwrap()
            .lessons()
            .iter()
            .map(spelled)
            .collect();
        play(Run::of(game.id), &format!("tutorial|{}", lessons.join("|")), 0, &[]);
    }
    play(Run::menu(), &format!("save|replay|{EVERYWHERE}|yes"), 0, &[]);
    play(Run::menu(), &format!("learn the sounds{}|quit", "|".repeat(40)), 0, &[]);
    let modes =
        games::modes(None).map(|mode| format!("play {}|examine {} mode|menu", mode.game, mode.id));
    play(
        Run::menu(),
        &format!(
            "examine cheese|help microphone|headphones|long pauses|should I play daily|{}",
            Vec::from_iter(modes).join("|")
        ),
        0,
        &[],
    );
    play(
        Run::of("shoe").mode("ask").seed(1),
        "room numbers|search all|5|where have I been",
        0,
        &[],
    );
    play(living_room(), "is the shoe under the sofa?", 0, &[]);
    play(Run::of("cheese").seed(5), "1 north|yes", 0, &[]);
    play(Run::of("escape").mode("dark").seed(1), "wait until he passes|should I wait 3?", 0, &[]);
    play(Run::menu(), "new house|Flat|hall|zorble|none", 0, &[]);
    play(
        Run::of("escape").mode("dark").seed(2),
        "east|take|foyer|take|study|take|hide|7|wait|living room|garage",
        0,
        &[],
    );
    play(living_room(), IN_THE_SHOE_GAME, 0, &[]);
    play(
        living_room(),
        &format!("{}|save {1}|alias a look {1}{1}{1}{1}", "wait, ".repeat(31), "x".repeat(60)),
        0,
        &[Event::TooLong, Event::NotUnicode],
    );
    play(Run::of("escape"), "open the window", 4, &[]);
    play(Run::of("escape"), "replay", 1, &[]);
    let mut listening = Run::menu();
    listening.capabilities.has_microphone = true;
    play(listening, &format!("learn the sounds{}", "|".repeat(40)), 0, &[]);
    let mut silent = Run::menu();
    silent.capabilities.has_screen_reader = true;
    play(silent, "review|smell|listen|unlock|quit", 0, &[]);
    play(Run::of("cheese").json(), "keys on|wait|restart|wait|menu|no|pause", 0, &[]);
    play(Run::of("cheese"), "keys on", 0, &[Key::Backspace, Key::Letter('!')].map(Event::Key));
    heard
}

/// Lines that need a broken file or a real voice.
fn faults() -> Vec<Line> {
    use Cause::*;
    let causes = [
        CutShort,
        Syntax(1),
        NotUnicode(1),
        Repeated(1),
        Impossible,
        ImpossibleAt(1),
        Misnamed,
        Misplaced,
        NoTranslation,
        FolderTooLarge,
        Flawed(Flaw::Mode),
        Flawed(Flaw::Option("size")),
        Flawed(Flaw::Seed),
        Foreign,
        Newer,
        TooLarge(1),
        TooMany(1),
        Missing,
        DiskFull,
        Forbidden,
        NotAFile,
        NoFolder,
        System(String::new()),
    ];
    let faults = causes.map(|cause| Fault { file: String::new(), cause });
    let run = living_room();
    for settings in [
        "[[\nmono = on\nmono = on\n[aliases]\nk = []\na b = look\nrate = 900\npitch = 900",
        "rate = 900\nspead = 1\naliases = 3",
    ] {
        run.files.put(Document::Settings, settings);
        run.start();
    }
    let scores =
        r#"{"format":"by-ear scores","version":1,"games":{"a":{"b":{"best":1,"recent":[]}}}}"#;
    let polish = Folder::new("pl".parse().unwrap(), [("common.ftl".into(), "a = {".into())]);
    let other = Run { folders: vec![polish], ..living_room() };
    other.files.put(Document::Scores, scores);
    let mut player = other.start();
    "search|tutorial|load|no|tutorial|scores".split('|').for_each(|line| _ = player.say(line));
    other.clone().language(&"pl".parse().unwrap()).start();
    other.start().event(Event::Command(&"tutorial off".into()));
    run.files.put(Document::Save(SaveName::new("a").unwrap()), "");
    let unlucky = || Box::new(Unlucky(run.files.clone()));
    let mut player = run.start_on(unlucky(), unlucky());
    player
        .expect("search", "keep trying")
        .expect("next voice", "Voice 2 of 2: Bea.")
        .expect("voice Hal", "1 the usual one, 2 Bea")
        .expect("save a", "another name");
    player.expect("pause", "can't keep").expect("language english", "Speaking English");
    super::spoken::say_everything();
    let limits = Limit::VARIANTS.iter().map(|limit| limit.describe());
    faults.iter().flat_map(|fault| [fault.on_reading(), fault.on_writing()]).chain(limits).collect()
}

/// Has two voices, and a disk that is too full for the autosave.
struct Unlucky(Memory);

impl Storage for Unlucky {
    fn read(&self, document: &Document) -> Result<Option<String>, Fault> {
        self.0.read(document)
    }
    fn update(
        &mut self,
        document: &Document,
        change: &mut dyn FnMut(Option<String>) -> Result<String, Cause>,
    ) -> Result<(), Fault> {
        self.0.update(document, change)
    }
    fn path(&self, document: &Document) -> String {
        self.0.path(document)
    }
    fn remove(&mut self, document: &Document) -> Result<(), Fault> {
        self.0.remove(document)
    }
    fn names(&self, collection: Collection) -> Result<Vec<SaveName>, Fault> {
        self.0.names(collection)
    }
    fn claimed(&self) -> Option<Document> {
        None
    }
    fn autosaves(&self) -> Vec<Document> {
        Vec::new()
    }
    fn claim(&mut self, _: Option<&Document>) -> bool {
        true
    }
    fn keep(&mut self, _: &str, text: Option<String>) {
        text.inspect(|_| self.0.put(Document::Scores, ""));
    }
    fn autosave_fault(&mut self) -> Option<Fault> {
        let has_tried = self.0.read(&Document::Scores) == Ok(Some(String::new()));
        has_tried.then(|| Fault { file: String::new(), cause: Cause::DiskFull })
    }
}

impl Devices for Unlucky {
    fn today(&self) -> Date {
        TODAY.get()
    }

    fn voices(&self, _: &Tag) -> Vec<String> {
        vec!["Al".into(), "Bea".into()]
    }
}

/// One of each distinct line that the session and the games say.
fn all_lines() -> Vec<Line> {
    OVERHEARD.set(Some(Vec::new()));
    tour(|run| run, str::to_owned);
    houses::build(&mut Run::menu().start());
    building::everything();
    let building = Run::menu().start().expect("new house", "call it").session.choices();
    overhear(&Vec::from_iter(building.into_iter().map(|choice| choice.label)));
    talk::talk_about_the_game_is_answered_and_costs_nothing();
    talk::the_dog_takes_two_rooms_and_says_why_she_cannot_answer();
    talk::a_word_that_is_left_over_is_named_before_anything_is_spent();
    stepping::the_hinted_move_comes_first_only_while_hints_are_followed();
    stepping::long_lists_are_groups_that_right_enters_and_left_leaves();
    stepping::one_key_tells_status_threats_or_exits_and_left_goes_back_by_sentence();
    stepping::one_switch_goes_round_three_times_and_out_of_any_group();
    stepping::a_house_is_built_and_a_tutorial_is_followed_by_steps_alone();
    stepping::the_menu_starts_with_what_is_likeliest_and_is_short_for_one_who_comes_back();
    stepping::every_ending_leads_somewhere();
    daily::a_day_to_come_is_not_played_early();
    talk::what_is_hard_to_hear_is_told_when_it_matters();
    talk::a_sneak_makes_no_noise();
    seams::asking_for_time_takes_no_turn();
    seams::a_par_of_nothing_is_explained();
    daily::everything();
    listening::the_tour_is_short_has_the_games_own_sounds_and_skips_the_startling_when_gentle();
    ladders::everything();
    journal::everything();
    challenges::everything();
    losing::everything();
    backups::everything();
    crate::frontend::page::tests::everything();
    saves::every_save_is_listed_and_can_be_chosen_downloaded_or_deleted();
    houses::a_half_built_house_is_kept_however_play_ends();
    saves::a_damaged_file_can_be_cleared_away_but_a_newer_one_cannot();
    let mut lines = [
        vec![(games::ALL[0].modes[0].noun)("stairs")],
        faults(),
        games::sample_lines(),
        OVERHEARD.take().unwrap(),
    ]
    .concat();
    for game in games::ALL {
        for mode in game.modes {
            lines.extend((0..mode.lessons().len()).map(|lesson| mode.lesson(lesson)));
        }
        lines.extend(
            game.options.iter().map(|option| game.line(&format!("option-{}", option.name))),
        );
        let mut map = Narration::default();
        (game.modes[0].start)(&crate::engine::Setup::new(1, game.modes[0].id))
            .tell(Topic::Map, &mut map);
        lines.extend(map.drawing.map(|drawing| drawing.legend));
        lines.push(game.line("score").with("score", 1));
    }
    let distinct = lines.into_iter().map(|line| (format!("{:?} {:?}", line.id, line.args), line));
    distinct.collect::<BTreeMap<_, _>>().into_values().collect()
}

/// The page's views, and the command line's help.
fn shown_by_front_ends() -> String {
    let english = Catalogue::new(Vec::new()).open(&Catalogue::source());
    crate::frontend::page::tests::everything() + &crate::frontend::options::help(&english)
}

/// What needs a broken device or a wrong command line is said by this code, which must name it.
/// So must the games' views name each mark.
fn code_around_the_session() -> String {
    fn read(path: &Path) -> String {
        match std::fs::read_dir(path) {
            _ if path.file_stem().is_some_and(|name| name == "tests") => String::new(),
            Ok(entries) => entries.map(|entry| read(&entry.unwrap().path())).collect(),
            Err(_) => std::fs::read_to_string(path).unwrap(),
        }
    }
    let layer = |name: &str| read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name));
    let games = layer("games");
    let marks = games.lines().filter(|line| line.contains("Mark(\""));
    ["app", "platform", "frontend", "language"].map(layer).concat() + &String::from_iter(marks)
}

#[test]
fn every_message_is_reached_and_formats_in_every_language() {
    let (mut reached, mut lines) = (BTreeSet::new(), Vec::new());
    let mut times: BTreeMap<String, usize> = BTreeMap::new();
    for line in all_lines() {
        let known = reached.len();
        reached.extend(line.ids().into_iter().map(str::to_owned));
        let time = times.entry(line.id.to_string()).or_default();
        *time += 1;
        if reached.len() > known || *time <= 40 {
            lines.push(line);
        }
    }
    let source = Folder::shipped().find(|folder| folder.tag == Catalogue::source()).unwrap();
    let (shown, code) = (shown_by_front_ends(), code_around_the_session());
    let is_outside = |id: &str, text: &str| {
        let mark = id.strip_prefix("page-mark-").map(|name| format!("Mark(\"{name}\")"));
        let is_shown = match id.split_once('-') {
            Some(("page" | "do" | "group", _)) => {
                shown.contains(&serde_json::Value::from(text).to_string())
            }
            Some(("cli", _)) => text.split('{').all(|piece| shown.contains(piece.trim())),
            _ => false,
        };
        is_shown || code.contains(&mark.unwrap_or(format!("\"{id}\"")))
    };
    let texts = source.texts().into_iter().filter(|(id, _)| !id.starts_with('-'));
    let unreached = texts.filter(|(id, text)| !reached.contains(id) && !is_outside(id, text));
    let unreached: Vec<String> = unreached.map(|(id, _)| id).collect();
    assert_eq!(unreached, [""; 0]);

    let registers = [(false, false), (true, false), (false, true)]
        .map(|(brief, gentle)| Register { brief, gentle });
    let mut broken = BTreeMap::new();
    for tag in shipped() {
        let language = Catalogue::new(Vec::new()).open(&tag);
        for (index, line) in lines.iter().enumerate() {
            let wordings = (0..10)
                .filter(|wording| *wording == 0 || times[&*line.id] < 10 || index % 10 == *wording);
            for (wording, register) in wordings.flat_map(|wording| registers.map(|r| (wording, r)))
            {
                let rendered = language.render(&Line { wording, ..line.clone() }, register);
                if !rendered.is_whole || rendered.language != tag {
                    broken.insert(format!("{tag} {}", line.id), rendered.text);
                }
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

/// The same letters, from Unicode's full-width block.
fn disguise(text: &str) -> String {
    let wide = |letter: char| {
        char::from_u32(letter as u32 + 0xfee0).filter(|_| letter.is_ascii_alphabetic())
    };
    text.chars().map(|letter| wide(letter).unwrap_or(letter)).collect()
}

#[test]
fn no_english_hides_in_the_code() {
    let pseudo = Folder::pseudo(disguise);
    let prepare = |run: Run| Run { folders: vec![pseudo.clone()], ..run }.language(&pseudo.tag);
    let mut heard = tour(prepare, disguise);
    let language = Catalogue::new(vec![pseudo.clone()]).open(&pseudo.tag);
    let game_lines = games::sample_lines().into_iter().map(|line| (line.id.clone(), line));
    for line in game_lines.collect::<BTreeMap<_, _>>().values() {
        heard += &language.render(line, Register::default()).text;
    }
    // Languages go by their own names and rats by neutral ones; ICU has an English "or" for this tag.
    let rats = (games::find("cheese").unwrap().modes[0].grammar)()
        .nouns
        .into_iter()
        .filter(|noun| noun.kind.0 == "name");
    let exempt: Vec<String> = rats.map(|rat| rat.id).chain(["or".to_owned()]).collect();
    let catalogue = Catalogue::new(Vec::new());
    let names = shipped()
        .iter()
        .map(|tag| catalogue.name(tag))
        .chain([pseudo.tag.to_string()])
        .collect::<Vec<_>>();
    let heard = names.iter().fold(heard, |heard, name| heard.replace(name, ""));
    let words: BTreeSet<&str> = heard
        .split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| word.len() > 1 && !exempt.contains(&word.to_lowercase()))
        .collect();
    assert!(heard.len() > 100_000 && words.is_empty(), "{words:?}");
}
