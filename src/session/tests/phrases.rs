//! The parser against the phrases in `tests/phrases`, each typed as the first line of a round.

use std::path::Path;

use super::*;

/// Reading a line as one of these by mistake would cost the player something.
const ACTS: [&str; 19] = [
    "go", "search", "take", "bin", "pet", "hide", "noise", "move", "flee", "throw", "bag", "plug",
    "shield", "swing", "spray", "undo", "restart", "load", "again",
];
/// A meaning that is just one of these verbs allows any object.
const OPEN: [&str; 7] = ["search", "throw", "scan", "save", "load", "help", "examine"];

fn is_meant(command: &Command, meaning: &str) -> bool {
    meaning
        .split('|')
        .any(|one| command.to_string() == one || OPEN.contains(&one) && command.verb == one)
}

/// `a|b` is either, `a;b` is a chain, and `-` is a line that must not act.
fn is_right(understood: &[Command], meaning: &str) -> bool {
    let acts: Vec<&Command> =
        understood.iter().filter(|c| ACTS.contains(&c.verb.as_str())).collect();
    let chain: Vec<&str> = meaning.split(';').collect();
    match acts.last() {
        _ if meaning == "-" => acts.is_empty(),
        _ if chain.len() > 1 => {
            understood.len() == chain.len()
                && understood.iter().zip(chain).all(|(c, m)| is_meant(c, m))
        }
        // The rooms on the way may be named too.
        Some(last) if acts.iter().all(|act| act.verb == "go") && meaning.starts_with("go ") => {
            is_meant(last, meaning)
        }
        _ => {
            understood.iter().any(|c| is_meant(c, meaning))
                && acts.iter().all(|c| is_meant(c, meaning))
        }
    }
}

/// The shares of commands understood, and of other lines left alone.
fn score(file: &Path) -> [f64; 2] {
    let mut tally = [[0_u32; 2]; 2];
    let mut parsers = std::collections::BTreeMap::new();
    let rows = std::fs::read_to_string(file).unwrap();
    for row in rows.lines().skip(1) {
        let [game, tag, phrase, meaning] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let mut player = Run::of(game).json().seed(1).language(&tag.parse().unwrap()).start();
        let parser = parsers.entry((game, tag)).or_insert_with(|| player.session.parser());
        player.session.parser = parser.clone();
        let read = player.read(phrase);
        let is_right = is_right(&player.last.understood, meaning);
        tally[usize::from(meaning == "-")][usize::from(is_right)] += 1;
        if !is_right {
            println!("miss: {game} {tag} {phrase:?} is {read:?}, not {meaning}");
        }
    }
    let [[missed, understood], [acted, left]] = tally;
    let name = file.file_name().unwrap().display();
    println!(
        "{name}: understood {understood} of {}; left alone {left} of {}",
        understood + missed,
        left + acted
    );
    tally.map(|[wrong, right]| f64::from(right) / f64::from(wrong + right))
}

#[test]
fn nine_phrases_in_ten_are_understood_and_98_percent_of_other_lines_left_alone() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/phrases");
    let scores: Vec<_> =
        shipped().iter().map(|tag| score(&folder.join(format!("{tag}.tsv")))).collect();
    assert!(
        scores.iter().all(|[understood, left]| *understood >= 0.9 && *left >= 0.98),
        "{scores:?}"
    );
}
