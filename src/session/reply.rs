//! A finished reply: its lines in the player's language, at the player's verbosity.

use super::Session;
use super::grammar::Common;
use super::settings::Verbosity;
use crate::engine::{Command, Cue, Detail, Drawing, DrawingKind, Line, Stroke, Tone};
use crate::language::Rendered;

#[derive(Clone, Debug, Default)]
pub struct Reply {
    pub passages: Vec<Passage>,
    /// Rows of text, and then their legend.
    pub drawing: Vec<Vec<(String, Tone)>>,
    pub legend: Option<String>,
    pub cues: Vec<Cue>,
    pub understood: Vec<Command>,
}

#[derive(Clone, Debug)]
pub struct Passage {
    pub rendered: Rendered,
    pub tone: Tone,
}

impl Reply {
    /// A heading opens a paragraph, and each prompt has one to itself.
    pub fn paragraphs(&self) -> impl Iterator<Item = &[Passage]> {
        self.passages.chunk_by(|before, next| {
            before.tone != Tone::Prompt && !matches!(next.tone, Tone::Prompt | Tone::Heading)
        })
    }

    pub fn text(&self) -> String {
        let join = |paragraph: &[Passage]| {
            paragraph.iter().map(|p| p.rendered.text.as_str()).collect::<Vec<_>>().join(" ")
        };
        self.paragraphs().map(join).collect::<Vec<_>>().join("\n")
    }
}

impl Session {
    /// All that there is to tell since the last reply.
    pub fn reply(&mut self) -> Reply {
        self.autosave_if_due();
        self.report_autosave_fault();
        let out = std::mem::take(&mut self.out);
        let understood = std::mem::take(&mut self.understood);
        self.recall.add(&out.lines);
        #[cfg(test)]
        super::tests::overhear(&out.lines);

        let register = self.settings.register();
        let mut lines: Vec<&Line> = out.lines.iter().filter(|line| self.is_heard(line)).collect();
        if lines.is_empty() {
            lines.extend(out.lines.first());
        }
        let render = |line: &Line| Passage {
            rendered: self.language.render(line, register),
            tone: line.tone,
        };
        let is_played =
            |cue: &Cue| self.settings.plays_sound() && !(register.gentle && cue.sound.startles());
        let was_asked_for = understood.iter().any(|c| c.verb == Common::Map.id());
        let drawing = out.drawing.filter(|drawing| {
            !self.settings.has_reader_layout()
                || drawing.kind == DrawingKind::Board && was_asked_for
        });
        Reply {
            passages: lines.into_iter().map(render).collect(),
            drawing: drawing.as_ref().map(|drawing| self.ink(drawing)).unwrap_or_default(),
            legend: drawing.map(|drawing| self.language.render(&drawing.legend, register).text),
            cues: out.cues.into_iter().filter(is_played).collect(),
            understood,
        }
    }

    fn is_heard(&self, line: &Line) -> bool {
        match line.detail {
            Detail::Essential | Detail::Newcomer => true,
            Detail::Normal => self.settings.verbosity() >= Verbosity::Normal,
            Detail::Full => self.settings.verbosity() == Verbosity::Full,
        }
    }

    fn ink(&self, drawing: &Drawing) -> Vec<Vec<(String, Tone)>> {
        let ink = |stroke: &Stroke| match stroke {
            Stroke::Ink(text, tone) => (text.clone(), *tone),
            Stroke::Label { noun, width, here } => {
                let name = self.language.label(noun);
                let name: String = name.chars().take(width.saturating_sub(2)).collect();
                match here {
                    true => (format!("{:^width$}", format!("*{name}*")), Tone::Heading),
                    false => (format!("{name:^width$}"), Tone::Plain),
                }
            }
        };
        drawing.rows.iter().map(|row| row.iter().map(ink).collect()).collect()
    }
}
