//! From typed words to known ones: endings, words run together or apart, and typos.
//! A word that the vocabulary has is never taken for another.

use std::ops::Range;

use crate::parser::lexicon::{Guess, Lexicon, Pause, Role, Sense, Trust, Word, WordId};

/// No real word is longer, and the bound keeps mending linear in the line's length.
const LONGEST_WORD: usize = 40;
const SHORTEST_STEM: usize = 3;

pub struct Spelled<'a> {
    pub lexicon: &'a Lexicon,
    pub readings: Vec<Guess>,
    pub number: Option<u32>,
    pub is_adverb: bool,
    pub form: Form,
    pub span: Range<usize>,
    pub pause: Pause,
}

/// How a word differs from the one that the vocabulary lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Listed,
    /// By an ending: "takes", "taking".
    Bent,
    /// By an ending that no order has: "moved".
    Past,
}

impl Spelled<'_> {
    pub fn exact(&self) -> Option<WordId> {
        self.readings.first().filter(|first| first.trust == Trust::Exact).map(|first| first.word)
    }

    /// What it means on its own, as it was typed.
    fn senses(&self) -> impl Iterator<Item = &Sense> {
        self.exact().into_iter().flat_map(|id| self.lexicon.senses(id))
    }

    pub fn is(&self, role: Role) -> bool {
        self.senses().any(|sense| sense.role() == Some(role))
    }

    /// Whether the word adds nothing that the game could use.
    pub fn is_idle(&self) -> bool {
        let is_idle = |sense: &Sense| matches!(sense, Sense::Role(Role::Filler | Role::OtherWords));
        self.number.is_none() && self.senses().all(is_idle)
    }

    pub fn trust_as(&self, word: WordId) -> Option<Trust> {
        self.readings.iter().find(|reading| reading.word == word).map(|reading| reading.trust)
    }
}

pub fn words<'a>(line: &str, lexicon: &'a Lexicon) -> Vec<Spelled<'a>> {
    let mut spelled = Vec::new();
    let mut words = lexicon.split(line).into_iter().peekable();
    while let Some(mut word) = words.next() {
        let mut known = find(&word.folded, lexicon);
        if let Some(whole) = words.peek().and_then(|next| join(&word, next, lexicon)) {
            word.span.end = words.next().map_or(word.span.end, |next| next.span.end);
            known = Some(whole);
        }
        let Word { folded, span, pause } = &word;
        let is_number = folded.bytes().all(|byte| byte.is_ascii_digit());
        let read_as = |known: Option<WordId>| Spelled {
            lexicon,
            readings: Vec::from_iter(known.map(|word| Guess { word, trust: Trust::Exact })),
            number: is_number.then(|| folded.parse().unwrap_or(u32::MAX)),
            is_adverb: false,
            form: Form::Listed,
            span: span.clone(),
            pause: *pause,
        };
        let mut first = read_as(known);
        let typed = line[span.clone()].to_lowercase();
        // An accent alone can make a known word past: Spanish "tomo" and "tomó".
        let is_past = |end: &String| typed.ends_with(end) && (known.is_none() || !end.is_ascii());
        if lexicon.orthography.past_endings.iter().any(is_past) {
            first.form = Form::Past;
        }
        let bent = if first.form == Form::Past { Form::Past } else { Form::Bent };
        if is_number || folded.len() > LONGEST_WORD {
            spelled.push(first);
        } else if let Some(known) = known {
            // "Going" is known from "keep going", and by itself is still "go".
            let means_nothing = lexicon.senses(known).next().is_none();
            let has_pronoun =
                || stems(folded, &lexicon.orthography.pronoun_endings).next().is_some();
            let verb = || split(folded, lexicon).map(|(verb, _)| verb).filter(|_| has_pronoun());
            let stem = means_nothing.then(|| stem(folded, lexicon).or_else(verb)).flatten();
            first.is_adverb = means_nothing && stem.is_none() && is_adverb(folded, lexicon);
            first.form = stem.map_or(first.form, |_| bent);
            first.readings.extend(stem.map(|word| Guess { word, trust: Trust::Exact }));
            spelled.push(first);
        } else if let Some(pair) = split(folded, lexicon) {
            spelled.push(read_as(Some(pair.0)));
            spelled.push(Spelled { pause: Pause::None, ..read_as(Some(pair.1)) });
        } else if let Some(stem) = stem(folded, lexicon) {
            spelled.push(Spelled { form: bent, ..read_as(Some(stem)) });
        } else if let Some(head) = head_of_compound(folded, lexicon) {
            spelled.push(read_as(Some(head)));
        } else {
            first.readings = lexicon.guess(folded);
            first.is_adverb = is_adverb(folded, lexicon)
                && first.readings.iter().all(|guess| guess.trust == Trust::Doubtful);
            spelled.push(first);
        }
    }
    spelled
}

/// Also finds "Kueche" as "Küche".
fn find(folded: &str, lexicon: &Lexicon) -> Option<WordId> {
    lexicon.find(folded).or_else(|| {
        let rules = lexicon.orthography.respellings.iter();
        let mut fitting = rules.filter(|(typed, _)| folded.contains(typed)).peekable();
        fitting.peek()?;
        lexicon.find(&fitting.fold(folded.to_owned(), |word, (from, to)| word.replace(from, to)))
    })
}

/// Two real words are joined only into a noun, and only if neither is a small word.
fn join(first: &Word, second: &Word, lexicon: &Lexicon) -> Option<WordId> {
    let whole = lexicon.find(&[first.folded.as_str(), &second.folded].concat())?;
    let pieces = [first, second].map(|word| word.folded.as_str());
    let is_fragment = |piece: &&str| lexicon.find(piece).is_none();
    let is_compound = lexicon.is_in_noun(whole) && pieces.iter().all(|p| p.len() >= SHORTEST_STEM);
    (second.pause == Pause::None && (is_compound || pieces.iter().any(is_fragment)))
        .then_some(whole)
}

/// A phrase with its space left out, a verb run into its noun, or a verb with a pronoun on it.
fn split(folded: &str, lexicon: &Lexicon) -> Option<(WordId, WordId)> {
    let is_verb = |word| lexicon.senses(word).any(|sense| matches!(sense, Sense::Verb(..)));
    let is_deed = |sense: &Sense| sense.is_deed() || sense.role() == Some(Role::OtherVerbs);
    let opens_deed = |word| lexicon.starting_with(word).any(|phrase| is_deed(phrase.sense()));
    folded.char_indices().rev().filter(|(at, _)| *at > 1).find_map(|(at, _)| {
        let (start, end) = folded.split_at(at);
        let (first, second) = (find(start, lexicon)?, find(end, lexicon)?);
        let is_phrase = lexicon.starting_with(first).any(|p| p.head.get(1) == Some(&second));
        let is_order = is_verb(first) && lexicon.is_in_noun(second) && end.len() > SHORTEST_STEM;
        let is_pronoun = lexicon.orthography.pronoun_endings.iter().any(|ending| ending == end);
        (is_phrase && end.len() > 1 || is_order || is_pronoun && opens_deed(first))
            .then_some((first, second))
    })
}

/// Two of the game's nouns written as one name the second: "Handyladegerät".
fn head_of_compound(folded: &str, lexicon: &Lexicon) -> Option<WordId> {
    let is_noun = |word: &WordId| lexicon.senses(*word).any(|s| matches!(s, Sense::Noun(_)));
    let cuts = folded.char_indices().map(|(at, _)| folded.split_at(at));
    let mut cuts = cuts.filter(|(start, end)| start.len().min(end.len()) > SHORTEST_STEM);
    cuts.find_map(|(start, end)| {
        let head = find(end, lexicon).filter(is_noun)?;
        find(start, lexicon).or_else(|| stem(start, lexicon)).filter(is_noun).map(|_| head)
    })
}

fn is_adverb(folded: &str, lexicon: &Lexicon) -> bool {
    stems(folded, &lexicon.orthography.adverb_endings).next().is_some()
}

fn stem(folded: &str, lexicon: &Lexicon) -> Option<WordId> {
    let is_content = |word: &WordId| {
        !lexicon.senses(*word).filter_map(Sense::role).any(Role::outweighs_other_senses)
    };
    stems(folded, &lexicon.orthography.endings).filter_map(|s| find(s, lexicon)).find(is_content)
}

fn stems<'a>(folded: &'a str, endings: &'a [String]) -> impl Iterator<Item = &'a str> {
    let stems = endings.iter().filter_map(move |ending| folded.strip_suffix(ending.as_str()));
    stems.filter(move |stem| stem.len() >= SHORTEST_STEM || folded.len() > SHORTEST_STEM + 1)
}
