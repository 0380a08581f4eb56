//! Any save at all. One that loads is played on, since a bad state panics only when it is used.
#![no_main]

mod checks;

use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use rand::prelude::*;
use serde_json::Value;

const QUESTIONS: [&str; 8] =
    ["look", "status", "hint", "map", "scan", "clues", "inventory", "exits"];
const TURNS: usize = 12;
const EDGES: [u64; 9] = [0, 1, 2, 99, 255, 65_535, i32::MAX as u64, u32::MAX as u64, u64::MAX];

fuzz_target!(|save: &str| checks::with_game(save, "en", |game| load_and_play(game, save)));

fn load_and_play(game: &mut by_ear::Headless, save: &str) {
    game.add_save("fuzzed", save);
    let mut reply = checks::answer(game, "load fuzzed");
    if !reply["text"].as_str().is_some_and(|text| text.starts_with("Loaded")) {
        return;
    }
    QUESTIONS.iter().for_each(|question| _ = checks::answer(game, question));
    let mut dice = StdRng::seed_from_u64(save.len() as u64);
    for _ in 0..TURNS {
        let choices = reply["choices"].as_array().unwrap().iter().filter_map(Value::as_str);
        let choice = choices.filter(|choice| *choice != "quit").choose(&mut dice);
        reply = checks::answer(game, choice.unwrap_or("wait"));
    }
}

// Changing bytes seldom leaves JSON whole, so most changes are made to one value instead.
fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut dice = StdRng::seed_from_u64(seed.into());
    let save = serde_json::from_slice(&data[..size]).ok().filter(|_| dice.random_ratio(4, 5));
    match save.map(|save| edited(save, &mut dice)).filter(|save| save.len() <= max_size) {
        Some(save) => {
            data[..save.len()].copy_from_slice(save.as_bytes());
            save.len()
        }
        None => fuzzer_mutate(data, size, max_size),
    }
});

fn edited(mut save: Value, dice: &mut StdRng) -> String {
    let places = pointers(&save, String::new());
    let other = save.pointer(places.choose(dice).unwrap()).cloned().unwrap_or_default();
    match save.pointer_mut(places.choose(dice).unwrap()) {
        Some(Value::Number(number)) => *number = (*EDGES.choose(dice).unwrap()).into(),
        Some(Value::Bool(truth)) => *truth = !*truth,
        Some(Value::Array(items)) if dice.random() => items.extend(items.choose(dice).cloned()),
        Some(Value::Array(items)) => items.truncate(dice.random_range(0..=items.len())),
        Some(value) => *value = other,
        None => {}
    }
    save.to_string()
}

/// Of a value, and of everything in it.
fn pointers(value: &Value, own: String) -> Vec<String> {
    let inner: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..).map(|index: usize| index.to_string()).zip(items).collect(),
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), value)).collect(),
        _ => Vec::new(),
    };
    let inner = inner.into_iter().flat_map(|(key, value)| pointers(value, format!("{own}/{key}")));
    inner.chain([own.clone()]).collect()
}
