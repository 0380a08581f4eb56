//! All that the page shows and says after one input. The script's types are made from it.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::button::{Button, text};
use super::microphone::Listening;
use super::offer::{Focus, Offer};
use super::picture::Picture;
use super::spans::{self, Span};
use super::speech::Speech;
use super::tools::{self, Group};
use crate::engine::{Line, Outcome};
use crate::language::{Catalogue, Language, Register};
use crate::profile::{Setting, Value, Word};
use crate::session::{Reply, Round, Session};

/// The page's fixed words, each the message `page-NAME`.
const LABELS: [&str; 30] = [
    "name",
    "tagline",
    "about",
    "who-talks",
    "game-talks",
    "game-talks-note",
    "reader-talks",
    "reader-talks-note",
    "in-pocket",
    "in-pocket-note",
    "pocket",
    "leave-pocket",
    "story",
    "options",
    "command",
    "placeholder",
    "keys-placeholder",
    "send",
    "more",
    "picture",
    "choose",
    "talk",
    "hands-free",
    "consent",
    "consent-local",
    "consent-device",
    "consent-online",
    "consent-no",
    "no-wasm",
    "no-script",
];

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    lang: String,
    labels: BTreeMap<&'static str, String>,
    asks_who_talks: bool,
    paragraphs: Vec<Vec<Span>>,
    speech: Option<Speech>,
    has_sound: bool,
    title: Option<String>,
    glance: Vec<String>,
    picture: Option<Picture>,
    /// Whether a round is being played.
    is_under_way: bool,
    moment: Option<Moment>,
    offer: Offer,
    quick: Vec<Button>,
    groups: Vec<Group>,
    wants_keys: bool,
    is_in_pocket: bool,
    has_one_switch: bool,
    /// In milliseconds: the silence before its first step.
    pause: Option<u32>,
    /// The spoken words that it answers.
    heard: Option<String>,
    listening: Listening,
    file: Option<FileRequest>,
    /// Words to copy, and the query that plays their round.
    copy: Option<(String, String)>,
    wipes_past: bool,
}

/// An opening or an ending, which has a drawing of its own.
#[derive(Serialize, TS)]
struct Moment {
    /// Nothing, in the menu.
    game: Option<&'static str>,
    #[ts(type = "string | null")]
    outcome: Option<Outcome>,
}

impl Moment {
    fn of(round: Option<&Round>) -> Option<Self> {
        let outcome = round.and_then(|round| round.play.outcome());
        let is_midway = round.is_some_and(|round| round.notes.last_action.is_some());
        (outcome.is_some() || !is_midway)
            .then(|| Self { game: round.map(|it| it.game.id), outcome })
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum FileRequest {
    Download {
        name: String,
        text: String,
    },
    /// The script lets the player choose one, and sends it.
    Choose,
}

impl View {
    pub fn of(
        reply: &Reply,
        session: &Session,
        catalogue: &Catalogue,
        focus: &Focus,
        file: Option<FileRequest>,
        pause: Option<u32>,
    ) -> Self {
        let (language, settings, round) = (session.language(), session.settings(), session.round());
        let glance = round.map(|round| round.play.glance()).unwrap_or_default();
        let picture = round.map(|round| round.play.picture());
        let offer = Offer::of(session, picture.as_ref(), focus);
        Self {
            lang: language.tag().to_string(),
            labels: labels(language),
            asks_who_talks: asks_who_talks(session),
            paragraphs: spans::paragraphs(reply, &offer.numbers),
            speech: Speech::of(reply, language, settings),
            has_sound: !reply.cues.is_empty(),
            title: round.map(|round| text(session, &round.game.line("title"))),
            glance: glance.iter().map(|line| text(session, line)).collect(),
            picture: picture.map(|picture| Picture::of(picture, focus.pointed, language)),
            is_under_way: round.is_some_and(|round| !round.is_over()),
            moment: Moment::of(round),
            offer,
            quick: tools::quick(session),
            groups: tools::groups(session, catalogue),
            wants_keys: session.wants_keys(),
            is_in_pocket: settings.is_in_pocket(),
            has_one_switch: settings.is_on(Setting::OneSwitch),
            pause,
            heard: reply.heard.clone(),
            listening: Listening::of(session),
            file,
            copy: reply.shared.clone(),
            wipes_past: reply.wipes_past,
        }
    }
}

pub fn asks_who_talks(session: &Session) -> bool {
    session.settings().get(Setting::Speech) == Value::Word(Word::Auto)
        && !session.settings().is_in_pocket()
}

pub fn labels(language: &Language) -> BTreeMap<&'static str, String> {
    let label =
        |name| language.render(&Line::new(format!("page-{name}")), Register::default()).text;
    LABELS.iter().map(|name| (*name, label(name))).collect()
}
