//! A finished reply: its lines in the player's language, at the player's verbosity.

use itertools::Itertools;

use super::dialogue::Draft;
use super::meta_verbs::MetaVerb;
use super::parts::Parts;
use crate::engine::{Command, Cue, Detail, Drawing, DrawingKind, Line, Stroke, Tone};
use crate::language::{Language, Register, Rendered};
use crate::profile::{Settings, Verbosity};

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub passages: Vec<Passage>,
    /// Rows of text, and then their legend.
    pub drawing: Vec<Vec<(String, Tone)>>,
    pub legend: Option<String>,
    pub cues: Vec<Cue>,
    pub understood: Vec<Command>,
    /// The spoken words that it answers.
    pub heard: Option<String>,
    /// Words to pass on, and what to put after the page's address to play their round.
    pub shared: Option<(String, String)>,
    /// Whether earlier replies give away a secret, and should no longer be shown.
    pub wipes_past: bool,
}

#[derive(Clone, Debug)]
pub struct Passage {
    pub rendered: Rendered,
    pub tone: Tone,
    pub offers: Offers,
}

/// The numbers of the choices that a passage reads out.
#[derive(Clone, Debug, Default)]
pub struct Offers {
    pub numbers: Vec<u32>,
    /// Whether it does nothing else.
    pub is_all: bool,
}

impl Passage {
    pub fn plain(rendered: Rendered) -> Self {
        Self { rendered, tone: Tone::Plain, offers: Offers::default() }
    }

    fn of(line: &Line, language: &Language, register: Register) -> Self {
        let mut numbers = Vec::new();
        line.for_each_phrase(&mut |phrase| numbers.extend(&phrase.offers));
        let offers = Offers { numbers, is_all: !line.offers.is_empty() };
        Self { rendered: language.render(line, register), tone: line.tone, offers }
    }
}

impl Reply {
    pub(super) fn new(draft: &Draft, language: &Language, settings: &Settings) -> Self {
        let Draft { narration: out, understood, shared, wipes_past, .. } = draft;
        let register = settings.register();
        let mut lines: Vec<&Line> =
            out.lines.iter().filter(|line| is_heard(line, settings)).collect();
        if lines.is_empty() {
            lines.extend(out.lines.first());
        }
        let render = |line| Passage::of(line, language, register);
        let was_asked_for = understood.iter().any(|c| c.verb == MetaVerb::Map.id());
        let drawing = out.drawing.as_ref().filter(|drawing| {
            !settings.has_reader_layout()
                || drawing.kind == DrawingKind::Text
                || drawing.kind == DrawingKind::Board && was_asked_for
        });
        Self {
            passages: lines.into_iter().map(render).collect(),
            drawing: drawing.map(|drawing| ink(drawing, language)).unwrap_or_default(),
            legend: drawing.map(|drawing| language.render(&drawing.legend, register).text),
            cues: out.cues.iter().copied().filter(|cue| settings.plays(cue)).collect(),
            understood: understood.clone(),
            heard: None,
            shared: shared
                .as_ref()
                .map(|(line, link)| (language.render(line, register).text, link.clone())),
            wipes_past: *wipes_past,
        }
    }

    /// A heading opens a paragraph, and each prompt has one to itself.
    pub fn paragraphs(&self) -> impl Iterator<Item = &[Passage]> {
        self.passages.chunk_by(|before, next| {
            before.tone != Tone::Prompt && !matches!(next.tone, Tone::Prompt | Tone::Heading)
        })
    }

    pub fn text(&self) -> String {
        let join = |paragraph: &[Passage]| paragraph.iter().map(|it| &it.rendered.text).join(" ");
        self.paragraphs().map(join).join("\n")
    }
}

/// Tells the round what the player has just shown, and lets it cut the reply down.
pub fn shorten(Parts { profile, table, dialogue, .. }: &mut Parts) {
    let is_teaching = table.lesson().is_some() || profile.settings().verbosity() == Verbosity::Full;
    let Some(round) = table.round_mut().filter(|round| !is_teaching && !round.is_over()) else {
        return;
    };
    let (notes, draft) = (&mut round.notes, &mut dialogue.draft);
    let needs_help = draft.understood.iter().any(|command| command.verb == MetaVerb::Help.id());
    if draft.was_refused || needs_help {
        notes.familiarity.note_stumble();
    } else if draft.ends_with_action {
        notes.familiarity.shorten(&mut draft.narration.lines, notes.is_first);
    }
}

fn is_heard(line: &Line, settings: &Settings) -> bool {
    match line.detail {
        Detail::Essential | Detail::Newcomer => true,
        Detail::Normal | Detail::Once => settings.verbosity() >= Verbosity::Normal,
        Detail::Full => settings.verbosity() == Verbosity::Full,
    }
}

fn ink(drawing: &Drawing, language: &Language) -> Vec<Vec<(String, Tone)>> {
    let ink = |stroke: &Stroke| match stroke {
        Stroke::Ink(text, tone) => (text.clone(), *tone),
        Stroke::Label { noun, width, here } => {
            let name = language.label(noun);
            let name: String = name.chars().take(width.saturating_sub(2)).collect();
            match here {
                true => (format!("{:^width$}", format!("*{name}*")), Tone::Heading),
                false => (format!("{name:^width$}"), Tone::Plain),
            }
        }
    };
    drawing.rows.iter().map(|row| row.iter().map(ink).collect()).collect()
}
