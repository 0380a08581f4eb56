//! `by-ear languages`, and its check of a translation.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::output::{complain, print, refuse, succeed};
use crate::engine::Line;
use crate::frontend::text::plain;
use crate::language::{self, Catalogue, Finding, Folder, Language, Place, Problem};
use crate::parser::Collision;
use crate::platform::storage::{self, Home};
use crate::session::{self, Tuning};

pub fn list(language: &Language, catalogue: &Catalogue, home: &Home) -> ExitCode {
    let names = catalogue.tags().into_iter().map(|tag| format!("{tag} {}\n", catalogue.name(&tag)));
    let more = Line::new("languages-more").with("folder", home.locales().display().to_string());
    let stray =
        |path: PathBuf| Line::new("check-not-a-tag").with("folder", path.display().to_string());
    let lines: Vec<Line> =
        storage::strays(&home.locales()).into_iter().map(stray).chain([more]).collect();
    succeed(&(names.collect::<String>() + &plain(language, &lines)), language)
}

/// Missing messages are listed, but only errors fail the check: a partial translation is playable.
pub fn check(language: &Language, path: &Path) -> ExitCode {
    let shown = path.display().to_string();
    if !path.is_dir() {
        return refuse(language, &[Line::new("check-no-folder").with("folder", shown)]);
    }
    let tag = storage::tag_of(path);
    if tag.is_none() {
        complain(language, &[Line::new("check-not-a-tag").with("folder", shown)]);
    }
    let folder = storage::read_folder(path, tag.unwrap_or_default());
    let mut closing = folder.unread.clone();
    let (missing, errors): (Vec<_>, Vec<_>) = language::check(&folder)
        .into_iter()
        .partition(|finding| finding.problem == Problem::Missing);
    let mut errors = Vec::from_iter(errors.iter().map(describe).chain(faults_in_play(folder)));
    errors.sort_by(|a, b| a.0.cmp(&b.0));
    let report = |folder: &Path, (place, line): &(Place, Line)| {
        let file = folder.join(&*place.file);
        let text = format!("{}:{}: {}", file.display(), place.line, language.phrase(line));
        text.replace(char::is_control, " ") + "\n"
    };
    let source = Catalogue::source().to_string();
    let untranslated = missing.iter().map(|finding| report(source.as_ref(), &describe(finding)));
    print(&untranslated.chain(errors.iter().map(|error| report(path, error))).collect::<String>());
    let count = errors.len() + closing.len();
    closing.push(Line::new("check-total").with("errors", count).with("missing", missing.len()));
    print(&plain(language, &closing));
    if count == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn describe(finding: &Finding) -> (Place, Line) {
    (finding.place.clone(), finding.describe())
}

/// Those that show only once the language is opened.
fn faults_in_play(folder: Folder) -> Vec<(Place, Line)> {
    let tag = folder.tag.clone();
    let catalogue = Catalogue::new(vec![folder]);
    let language = catalogue.open(&tag);
    let collisions = session::collisions(&language, &catalogue).into_iter();
    let describe = |Collision { place, words, other }| {
        let line = Line::new("check-collision").with("words", words);
        (place, line.with("file", &*other.file).with("line", other.line.to_string()))
    };
    let tuning = Tuning::of(&language);
    let mistuned =
        |(place, item): (Place, &str)| (place, Line::new("check-tuning").with("words", item));
    collisions.map(describe).chain(tuning.faults().into_iter().map(mistuned)).collect()
}
