//! The house builder: what it builds from what it is told, and what can be done to a finished house.

use itertools::Itertools;

use super::*;
use crate::engine::Dice;
use crate::games::house::Draft;
use crate::games::house::tests::FLAT;

const HOMES: &str = include_str!("../../../tests/homes.txt");

/// Every message of the builder is said in these.
pub fn everything() {
    a_finished_house_is_edited_in_words();
    an_answer_can_be_mended_and_a_refused_one_changes_nothing();
    a_house_file_is_opened_and_kept_or_its_faults_are_told();
}

fn in_language(tag: &str) -> Run {
    Run::menu().language(&shipped().into_iter().find(|it| *it == tag).unwrap())
}

fn file_of(name: &str) -> Document {
    Document::House(SaveName::new(name).unwrap())
}

/// As `tests/homes.txt` has it.
fn plan(run: &Run, name: &str) -> String {
    let Some(file) = run.file(&file_of(name)) else { return String::new() };
    let file: toml_edit::DocumentMut = file.parse().unwrap();
    let key = |door: &toml_edit::Value, end| door.as_array()?.get(end)?.as_str().map(str::to_owned);
    let doors = file["doors"].as_array().unwrap().iter();
    let doors = Vec::from_iter(doors.filter_map(|door| key(door, 0).zip(key(door, 1))));
    let with_storey = |room: &str| {
        let storey = file["rooms"][room].get("storey").and_then(|it| it.as_integer());
        storey.map_or(room.to_owned(), |storey| format!("{room}^{storey}"))
    };
    let beyond = |from: &String| {
        let mut rooms = doors.iter().filter(|it| it.0 == *from).map(|it| with_storey(&it.1));
        format!("{from}: {}", rooms.join(" "))
    };
    doors.iter().map(|(from, _)| from).unique().map(beyond).join("; ")
}

impl Player {
    /// Slashes part the lines, and a reply must contain what follows its line's "=>".
    #[track_caller]
    fn follow(&mut self, script: &str) -> &mut Self {
        for step in script.split(" / ") {
            let (line, part) = step.split_once(" => ").unwrap_or((step, ""));
            self.expect(line.trim(), part.trim());
        }
        self
    }

    fn build(&mut self, name: &str, answers: &str) -> &mut Self {
        self.event(Event::Command(&"new-house".into()));
        self.follow(name).follow(answers);
        if self.session.parts.table.building().is_some() {
            let done = self.session.language().phrase(&Line::new("house-choice-done"));
            self.say(&done);
        }
        self
    }
}

#[test]
fn each_home_is_built_as_it_was_told() {
    let (mut wanted, mut wrong) = ("", Vec::new());
    for line in HOMES.lines() {
        match line.split_once(' ') {
            Some(("=", plan)) => wanted = plan,
            Some(("#", _)) | None => {}
            Some((tag, answers)) => {
                let run = in_language(tag);
                run.start().build("Flat", answers);
                let built = plan(&run, "Flat");
                wrong.extend((built != wanted).then(|| format!("{line} -> {built}")));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_house_is_named_edited_renamed_played_and_deleted_in_every_language() {
    let scripts = [
        "en|let's call it My flat|hall / kitchen and bathroom|edit my flat / add a study off the \
         kitchen / remove the bathroom / done|rename my flat to Nest|play in nest|delete nest / yes",
        "es|vamos a llamarla Mi piso|pasillo / cocina y baño|edita mi piso / añade un despacho \
         desde la cocina / quita el baño / listo|renombra mi piso a Nest|jugar en nest|borra nest / sí",
        "fr|appelons-la Mon appart|couloir / cuisine et salle de bain|modifie mon appart / ajoute \
         un bureau depuis la cuisine / supprime la salle de bain / terminé|renomme mon appart en \
         Nest|jouer dans nest|supprime nest / oui",
        "de|nennen wir es Meine Wohnung|Flur / Küche und Bad|bearbeite meine Wohnung / füge ein \
         Arbeitszimmer von der Küche hinzu / entferne das Bad / fertig|benenne meine Wohnung in \
         Nest um|spiele im Nest|lösche Nest / ja",
    ];
    for script in scripts {
        let [tag, name, rooms, edit, rename, play, delete] =
            script.split('|').collect_array().unwrap();
        let run = in_language(tag);
        run.start().build(name, rooms);
        run.start().follow(edit);
        run.start().follow(rename);
        assert_eq!(plan(&run, "Nest"), "hallway: kitchen; kitchen: study", "{tag}");
        assert!(run.start().expect(play, "Nest").session.round().is_some(), "{tag}");
        run.start().follow(delete);
        assert_eq!(run.files.names(Collection::Houses), Ok(Vec::new()), "{tag}");
    }
}

#[test]
fn a_finished_house_is_edited_in_words() {
    let run = Run::menu();
    run.start().expect("edit house", "no house of your own");
    run.start().build("My flat", "hall / kitchen, lounge, loo, bathroom and two bedrooms");
    run.start().follow("play in my flat => This is My flat / map => bathroom");
    run.start().follow(
        "edit house => Which one? / 1 => What would you like to change?
         / a garage => which room it opens off
         / rename it to Snug => with the name of the room
         / remove the garage => no room called \"garage\"
         / remove the loo => removed the powder room
         / rename bedroom 2 to Ada's room => Bedroom 2 is now called
         / rename the kitchen to Ada's room => already called
         / Ada's room is upstairs => Upstairs: Ada's room.
         / remove the door between the kitchen and the lounge => no such door
         / remove the door between the hall and the kitchen => no way into the kitchen
         / the kitchen leads to the lounge => A new door
         / the kitchen leads to the lounge => already leads
         / remove the door between the hall and the kitchen => no longer leads
         / rename the lounge to den => now called \"den\"
         / change the bathroom to a study => Instead of bathroom: study.
         / done => My flat is built",
    );
    let edited = "hallway: living-room study bedroom bedroom-2^1; kitchen: living-room";
    assert_eq!(plan(&run, "My flat"), edited);
    run.start().follow(
        "rename house => its name / edit my flat / remove the den => now leads to the kitchen
         / quit => lose the changes / yes => stays as it was / delete my flat => for good / no",
    );
    assert_eq!(plan(&run, "My flat"), edited);
}

#[test]
fn an_answer_can_be_mended_and_a_refused_one_changes_nothing() {
    let run = Run::menu();
    run.start().build(
        "Flat",
        "hall / garage and attic / no, I meant Ada's bedroom and Tom's bedroom => Taken back
         / go back to the hall / a kitchen with a marble island but not the loo => Left out: loo.
         / why? => nothing has changed / what have I got so far => has 4 rooms
         / the study with a marble island => passed over \"marble island\" / undo
         / zorble / kinds => attic / none / call the house Flat => is called",
    );
    assert_eq!(plan(&run, "Flat"), "hallway: bedroom bedroom-2 kitchen");
    Run::menu().start().follow(
        "new house / Flat / hall / Ada's bedroom, Tom's bedroom, kitchen / none / none
         / remove the bedroom => could be Ada's bedroom or Tom's bedroom",
    );
}

#[test]
fn each_answer_that_the_builder_suggests_changes_the_house() {
    for tag in shipped() {
        for id in ["house-build-how-to-mend", "house-build-unplaced"] {
            let mut player = Run::menu().language(&tag).start();
            let language = player.session.language();
            let rooms = ["hallway", "garage"].map(|it| Line::new(format!("shoe-room-{it}")));
            let [first, second] = rooms.map(|room| language.phrase(&room));
            let advice = language.phrase(&Line::new(id));
            player.event(Event::Command(&"new-house".into()));
            player.say_all(&format!("Flat|{first}|{second}"));
            let quoted = advice.split(['"', '«', '»', '„', '“']).skip(1).step_by(2);
            for (count, answer) in quoted.take(3).enumerate() {
                let reply = player.say(answer.trim());
                let steps = player.session.parts.table.building().unwrap().steps.len();
                assert_eq!(steps, count + 4, "{answer}: {reply}");
            }
        }
    }
}

#[test]
fn a_house_file_is_opened_and_kept_or_its_faults_are_told() {
    let run = Run::menu();
    let mut player = run.start();
    let spoiled = Ok(FLAT.replace("storey = 0", "bin = True"));
    assert!(player.event(Event::Open("flat.toml", &spoiled)).contains(".toml, line 9"));
    assert_eq!(run.files.names(Collection::Houses), Ok(Vec::new()));

    let file = format!("# Mine\n{FLAT}");
    assert!(player.event(Event::Open("flat.toml", &Ok(file.clone()))).contains("your houses"));
    player.expect("yes", "This is Our flat");
    assert_eq!(run.file(&file_of("Our flat")), Some(file));
    run.start().follow("edit our flat / remove the terrace / done");
    assert!(run.file(&file_of("Our flat")).unwrap().starts_with("# Mine\n"));
}

#[test]
fn a_draft_of_the_first_format_goes_on_where_it_stopped() {
    let run = Run::menu();
    let draft = include_str!("../../../tests/frozen/1/half-built.json");
    run.files.put(Document::Draft(SaveName::new("flat").unwrap()), draft);
    run.start().follow("continue house => \"zorble\" most like / study / done => is built");
    assert_eq!(plan(&run, "Flat"), "hallway: kitchen attic^1; kitchen: pantry study");
}

#[test]
fn no_jumble_of_the_builders_words_breaks_it_or_its_draft() {
    let mut dice = Dice::new(1);
    for tag in ["en", "es", "fr", "de"] {
        let lines = HOMES.lines().filter_map(|line| line.strip_prefix(tag));
        let steps = lines.flat_map(|line| line.split(" / ")).filter_map(|it| it.split("=>").next());
        let steps = Vec::from_iter(steps);
        let words = Vec::from_iter(steps.iter().flat_map(|step| step.split_whitespace()));
        for _ in 0..12 {
            let run = in_language(tag);
            let mut player = run.start();
            player.event(Event::Command(&"new-house".into()));
            player.say("Flat");
            for length in (0..60).map(|turn| if turn == 59 { 250 } else { turn % 12 }) {
                let jumble = (0..length).filter_map(|_| dice.pick(&words)).join(" ");
                player.say(if length % 3 == 0 { dice.pick(&steps).unwrap() } else { &jumble });
                let Some(building) = player.session.parts.table.building() else { break };
                let Some(house) = building.steps.last() else { break };
                assert!(Draft::of(house).restore().is_some(), "{jumble}: {house:?}");
                let file = house.finish().map(|house| games::house::write(&house));
                assert!(file.iter().all(|it| games::house::read(it).is_ok()), "{jumble}: {file:?}");
            }
        }
    }
}
