//! The parser against the phrases in `tests/phrases`, each typed as the first line of a round.
//! Lines before " > " are typed first.

use std::path::Path;

use super::*;
use crate::parser::Parser;

fn is_meant(command: &Command, meaning: &str) -> bool {
    meaning.split('|').any(|one| command.to_string() == one)
}

/// `a|b` is either, `a;b` is a chain, and `-` is a line that must not act.
fn is_right(understood: &[Command], meaning: &str, parser: &Parser) -> bool {
    let is_act = |command: &&Command| {
        parser
            .order((*command).clone())
            .is_some_and(|order| order.verb.acts() && !order.verb.is_answer())
    };
    let acts: Vec<&Command> = understood.iter().filter(is_act).collect();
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

/// Every line that is misread, with what it is read as.
fn misses(rows: &str) -> Vec<String> {
    let miss = |row: &str| {
        let [game, tag, phrase, meaning] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let mut player = Run::of(game).json().seed(1).language(&tag.parse().unwrap()).start();
        let parser = player.session.parser();
        let read = phrase.split(" > ").map(|line| player.read(line)).last()?;
        (!is_right(&player.last.understood, meaning, &parser)).then(|| format!("{row}\t{read}"))
    };
    rows.lines().skip(1).filter_map(miss).collect()
}

#[test]
fn every_phrase_is_read_as_it_is_meant_or_is_a_known_miss() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/phrases");
    let read = |name: &str| std::fs::read_to_string(folder.join(format!("{name}.tsv"))).unwrap();
    let found: Vec<String> =
        shipped().iter().flat_map(|tag| misses(&read(&tag.to_string()))).collect();
    let known = read("known-misses");
    assert_eq!(found, known.lines().skip(1).collect::<Vec<_>>(), "\n{}", found.join("\n"));
}
