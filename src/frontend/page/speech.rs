//! A reply as a browser's speech must be given it.

use serde::Serialize;
use ts_rs::TS;

use crate::engine::Line;
use crate::language::Language;
use crate::profile::{Setting, Settings};
use crate::session::Reply;

/// In characters, at the normal rate. Chrome cuts an utterance off after about 14 seconds.
const LONGEST_UTTERANCE: f32 = 150.0;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Speech {
    utterances: Vec<Utterance>,
    /// The name of the chosen voice, by language.
    voices: std::collections::BTreeMap<String, String>,
    rate: f32,
    pitch: f32,
    volume: f32,
    echoes_letters: bool,
    echoes_words: bool,
    /// What a space is called.
    space: String,
}

#[derive(Serialize, TS)]
struct Utterance {
    text: String,
    lang: String,
}

impl Speech {
    pub fn of(reply: &Reply, language: &Language, settings: &Settings) -> Option<Self> {
        let level = |setting| settings.number(setting) as f32;
        // Each step is the same ratio, from half the normal rate to four times it.
        let lean = level(Setting::Rate) / 50.0 - 1.0;
        let rate = if lean < 0.0 { lean } else { 2.0 * lean }.exp2();
        let longest = (LONGEST_UTTERANCE * rate.min(1.0)) as usize;
        let utterances = reply.passages.iter().flat_map(|passage| {
            let lang = passage.rendered.language.to_string();
            let pieces = pieces(&language.pronounce(&passage.rendered), longest).into_iter();
            pieces.map(move |text| Utterance { text, lang: lang.clone() })
        });
        settings.speaks().then(|| Self {
            utterances: utterances.collect(),
            voices: settings.voices.clone(),
            rate,
            pitch: level(Setting::Pitch) / 50.0,
            volume: level(Setting::Volume) / 100.0,
            echoes_letters: settings.echoes_letters(),
            echoes_words: settings.echoes_words(),
            space: language.phrase(&Line::new("key-space")),
        })
    }
}

/// Sentences. A long one is cut at a comma, or else at a space.
fn pieces(text: &str, longest: usize) -> Vec<String> {
    // Some engines take `<` for markup, and `[[` for a command.
    let text = text.replace(['<', '['], " ");
    let (mut pieces, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let head = &rest[..rest.floor_char_boundary(longest)];
        let sentence = [". ", "! ", "? "].iter().filter_map(|end| head.find(end)).min();
        let pause = || head.rfind(", ").or(head.rfind(' ')).filter(|_| head != rest);
        let (piece, after) = rest.split_at(sentence.or_else(pause).map_or(head.len(), |at| at + 1));
        pieces.push(piece.trim_end().to_owned());
        rest = after.trim_start();
    }
    pieces
}

#[test]
fn speech_goes_sentence_by_sentence_and_no_piece_is_long() {
    assert_eq!(pieces("A ball. Take it? Yes", 20), ["A ball.", "Take it?", "Yes"]);
    assert_eq!(pieces("1 one, 2 two, 3 and so on", 16), ["1 one, 2 two,", "3 and so on"]);
    assert_eq!(pieces("ééééé <b>", 5), ["éé", "éé", "é", "b>"]);
}
