//! The end of a round, and the scores that outlast it.

use super::files::Scores;
use super::round::Standing;
use super::{Document, Fault, Flow, Session};
use crate::engine::{Detail, Line, Outcome, Sound, Tone};
use crate::games::{self, Listing};

impl Session {
    pub(super) fn finish(&mut self) {
        self.aim = None;
        self.autosave();
        self.drop_prompts();
        let Some(round) = self.round.clone() else { return };
        let is_won = round.play.outcome() == Some(Outcome::Won);
        self.out.play(if is_won { Sound::Win } else { Sound::Loss });
        if is_won && self.settings.surroundings.is_terminal {
            match round.play.score().filter(|_| round.notes.standing == Standing::Ranked) {
                Some(score) => self.record(round.game, &round.notes.setup.mode, score),
                None => self.say(Line::new("unranked").detail(Detail::Normal)),
            }
        }
        self.say(round.seed_line());
        self.announce_choices();
    }

    fn record(&mut self, game: &Listing, mode: &str, score: u32) {
        let mut old_best = None;
        let recorded = self.change_scores(|scores| {
            old_best = scores.record(game.id, mode).map(|record| record.best);
            scores.add(game.id, mode, score);
        });
        let line = match (recorded, old_best) {
            (Err(fault), _) => fault.on_writing(),
            (Ok(_), None) => Line::new("score-first").tone(Tone::Good),
            (Ok(_), Some(best)) if score < best => {
                Line::new("score-beaten").with("best", phrase(game, best.into())).tone(Tone::Good)
            }
            (Ok(scores), Some(_)) => {
                standing("score-stands", &scores, game, mode).unwrap_or(Line::new("score-first"))
            }
        };
        self.say(line);
    }

    fn change_scores(&mut self, mut change: impl FnMut(&mut Scores)) -> Result<Scores, Fault> {
        let mut scores = Scores::default();
        self.host.update(&Document::Scores, &mut |text| {
            scores = Scores::read(text)?;
            change(&mut scores);
            Ok(scores.write())
        })?;
        Ok(scores)
    }

    fn read_scores(&self) -> Result<Scores, Fault> {
        let scores = Scores::read(self.host.read(&Document::Scores)?);
        scores.map_err(|cause| self.host.fault(&Document::Scores, cause))
    }

    pub(super) fn recall_games_played(&mut self) {
        if self.settings.surroundings.is_terminal {
            match self.read_scores() {
                Ok(scores) => self.played = scores.games.into_keys().collect(),
                Err(fault) => self.say(fault.on_reading()),
            }
        }
    }

    /// Whether this is the player's first round of the game.
    pub(super) fn note_played(&mut self, game: &Listing) -> bool {
        let is_first = !self.played.iter().any(|played| played == game.id);
        if is_first {
            self.played.push(game.id.to_owned());
            self.unrecorded = self.settings.surroundings.is_terminal.then_some(game.id);
        }
        is_first
    }

    /// Left until the player has done something, so that no first prompt waits for the disk.
    pub(super) fn record_game_played(&mut self) {
        if let Some(game) = self.unrecorded.take() {
            // Failing costs only a second introduction, and the autosave will report the cause.
            let _ =
                self.change_scores(|scores| _ = scores.games.entry(game.to_owned()).or_default());
        }
    }

    /// For the game being played or, in the menu, for all.
    pub(super) fn list_scores(&mut self) -> Flow {
        let scores = match self.read_scores() {
            Ok(scores) => scores,
            Err(fault) => return self.refuse(fault.on_reading()),
        };
        let current = self.round.as_ref().map(|round| round.game.id);
        let games = games::ALL.iter().filter(|game| current.is_none_or(|id| id == game.id));
        let modes = games.flat_map(|game| game.modes.iter().map(move |mode| (game, mode)));
        let lines: Vec<Line> =
            modes.filter_map(|(game, mode)| standing("score-entry", &scores, game, mode)).collect();
        if lines.is_empty() {
            self.say(Line::new("no-scores"));
        }
        self.out.lines.extend(lines);
        Flow::Next
    }
}

fn standing(id: &'static str, scores: &Scores, game: &Listing, mode: &str) -> Option<Line> {
    let record = scores.record(game.id, mode)?;
    let line = Line::new(id).with("game", game.line("title")).with("mode", game.mode_name(mode));
    let line = line.with("best", phrase(game, record.best.into()));
    Some(line.with("average", phrase(game, record.average())))
}

fn phrase(game: &Listing, score: u64) -> Line {
    game.line("score").with("score", score)
}
