//! What the player is likely to say now, for a recognizer to lean towards.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::engine::{Choice, spoken};
use crate::language::capitalize;
use crate::session::choices;
use crate::session::locale::LazyParser;
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::voice_tuning::{Sort, Tuning};
use crate::session::voice_words::Control;

/// Numbers up to this are always expected, so that one which is no option is not heard as one that is.
const SMALL_NUMBERS: u32 = 10;

/// They are out of order, so that a recognizer does not count on.
const PROMPTED_NUMBERS: [u32; 10] = [7, 4, 0, 9, 2, 6, 1, 8, 3, 5];

/// Expected everywhere, in their plainest words.
const USUAL: [MetaVerb; 24] = {
    use MetaVerb::*;
    [
        Look, Exits, Options, Inventory, Status, Hint, Help, Map, Wait, Again, Undo, Repeat,
        Faster, Slower, Louder, Quieter, Save, Menu, Pause, Continue, Daily, Journal, Story,
        NextLevel,
    ]
};

pub struct Expectation {
    /// Without its region: `es`.
    pub language: String,
    /// Some likely commands, which show how the game's own names are spelled.
    pub prompt: String,
    pub is_asleep: bool,
    pub tuning: Tuning,
    /// As they are [`spoken`].
    numbers: BTreeSet<String>,
    phrases: BTreeSet<String>,
    /// What may come before a whole command.
    openings: Vec<String>,
    parser: LazyParser,
}

/// How well the start of an utterance suits the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    Foreign,
    /// The parser knows every word.
    Known,
    Expected,
    /// A number alone, which is the commonest command.
    Number,
}

impl Fit {
    /// What it is weighed as, until it has been parsed.
    pub fn sort(self) -> Sort {
        match self {
            Self::Foreign => Sort::Talk,
            Self::Known => Sort::Command,
            Self::Expected => Sort::Expected,
            Self::Number => Sort::Number,
        }
    }
}

pub fn expect(parts: &Parts, is_asleep: bool) -> Expectation {
    let Parts { table, locale, .. } = parts;
    let (language, parser, words) =
        (&locale.language, locale.parser(table.round()), locale.voice_words());
    let control = |control: Control| words.list(control.as_ref());
    let offered = choices::with_quit(parts);
    let label = |choice: &Choice| language.phrase(&choice.label);
    let outside = if table.building().is_some() { "building" } else { "menu" };
    let scene =
        table.round().map_or(vec![outside], |round| vec![&round.notes.setup.mode, round.game.id]);
    let typical = Vec::from_iter(scene.iter().flat_map(|name| words.list(name)));
    let mut shown = Vec::from_iter(offered.iter().filter(|choice| choice.listed).map(label));
    shown.splice(..0, words.list("prompt"));
    shown.extend(scene.iter().flat_map(|name| words.list(&format!("prompt-{name}"))));
    // With digits here, or no numbers at all, a number that is said is taken for one of the labels.
    shown.extend(PROMPTED_NUMBERS.into_iter().filter_map(|number| parser.number_in_words(number)));

    let numbers = (0..=SMALL_NUMBERS).chain(offered.iter().map(|choice| choice.number));
    let numbers = numbers
        .flat_map(|number| [number.to_string()].into_iter().chain(parser.number_in_words(number)));
    let numbers = numbers.filter(|_| !is_asleep).map(|number| spoken(&number)).collect();
    let mut phrases = [typical, words.list("anywhere"), control(Control::Sleep)].concat();
    let commands = choices::commands(parts).into_iter().chain(USUAL.map(MetaVerb::command));
    phrases.extend(offered.iter().map(label).chain(commands.map(|command| parser.spell(&command))));
    // A place is mostly named with some small words before it.
    let is_a_name = |choice: &&Choice| {
        spoken(&parser.spell(&choice.command)).ends_with(&format!(" {}", spoken(&label(choice))))
    };
    let (names, lead_ins) = (offered.iter().filter(is_a_name).map(label), words.list("lead-ins"));
    let led_in = |(name, lead): (String, &String)| format!("{lead} {name}").replace("' ", "'");
    phrases.extend(names.cartesian_product(&lead_ins).map(led_in));
    let mut openings = [control(Control::Correct), control(Control::Insist)].concat();
    if is_asleep {
        (shown, phrases, openings) =
            (Vec::from_iter(control(Control::Wake).into_iter().take(1)), Vec::new(), Vec::new());
    }
    phrases.extend(control(Control::Wake).into_iter().chain(openings.clone()));
    Expectation {
        language: language.tag().language.to_string(),
        prompt: shown.iter().map(|phrase| capitalize(phrase.trim()) + ".").join(" "),
        is_asleep,
        tuning: words.tuning.clone(),
        numbers,
        phrases: phrases.iter().map(|phrase| spoken(phrase)).collect(),
        openings: openings.iter().map(|opening| spoken(opening) + " ").collect(),
        parser,
    }
}

impl Expectation {
    /// Unless it `is_whole`, the text may end in the middle of a word.
    pub fn fit(&self, text: &str, is_whole: bool) -> Fit {
        let said = spoken(text);
        let corrected = self.openings.iter().find_map(|opening| said.strip_prefix(opening));
        let rest = corrected.unwrap_or(&said);
        let is_among = |phrases: &BTreeSet<String>| {
            let next = phrases.range(rest.to_owned()..).next();
            next.is_some_and(|phrase| phrase == rest || !is_whole && phrase.starts_with(rest))
        };
        let is_known = || match corrected.unwrap_or(text) {
            text if is_whole => !rest.is_empty() && self.parser.knows_start(&format!("{text} ")),
            text => self.parser.knows_start(text),
        };
        if is_among(&self.numbers) {
            Fit::Number
        } else if is_among(&self.phrases) {
            Fit::Expected
        } else if !self.is_asleep && is_known() {
            Fit::Known
        } else {
            Fit::Foreign
        }
    }
}
