//! `by-ear languages`, and its check of a translation.

use std::path::Path;
use std::process::ExitCode;

use super::output::{MISUSE, complain, print, succeed};
use crate::engine::Line;
use crate::frontend::text::plain;
use crate::language::{self, Catalogue, Finding, Folder, Language, Place, Problem};
use crate::parser::Collision;
use crate::platform::storage::{self, Home};
use crate::session;

pub fn list(language: &Language, catalogue: &Catalogue, home: &Home) -> ExitCode {
    let names = catalogue.tags().into_iter().map(|tag| format!("{tag} {}\n", catalogue.name(&tag)));
    let more = Line::new("languages-more").with("folder", home.locales().display().to_string());
    succeed(&(names.collect::<String>() + &plain(language, &[more])), language)
}

/// Missing messages are listed, but only errors fail the check: a partial translation is playable.
pub fn check(language: &Language, path: &Path) -> ExitCode {
    let shown = path.display().to_string();
    if !path.is_dir() {
        complain(language, &[Line::new("check-no-folder").with("folder", shown)]);
        return ExitCode::from(MISUSE);
    }
    let tag = storage::tag_of(path);
    if tag.is_none() {
        complain(language, &[Line::new("check-not-a-tag").with("folder", shown)]);
    }
    let (folder, faults) = storage::read_folder(path, tag.unwrap_or_default());
    let (missing, errors): (Vec<_>, Vec<_>) = language::check(&folder)
        .into_iter()
        .partition(|finding| finding.problem == Problem::Missing);
    let mut errors: Vec<(Place, Line)> =
        errors.iter().map(describe).chain(collisions(folder)).collect();
    errors.sort_by(|a, b| a.0.cmp(&b.0));
    let report = |folder: &Path, (place, line): &(Place, Line)| {
        let text = format!(
            "{}:{}: {}",
            folder.join(&*place.file).display(),
            place.line,
            language.phrase(line)
        );
        text.replace(char::is_control, " ") + "\n"
    };
    let source = Catalogue::source().to_string();
    print(
        &missing
            .iter()
            .map(|finding| report(source.as_ref(), &describe(finding)))
            .collect::<String>(),
    );
    print(&errors.iter().map(|error| report(path, error)).collect::<String>());
    let count = errors.len() + faults.len();
    let total = Line::new("check-total").with("errors", count).with("missing", missing.len());
    print(&plain(
        language,
        &faults.iter().map(|fault| fault.on_reading()).chain([total]).collect::<Vec<_>>(),
    ));
    if count == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn describe(finding: &Finding) -> (Place, Line) {
    let about = |id| Line::new(id).with("id", finding.id.as_str());
    let line = match &finding.problem {
        Problem::Syntax => Line::new("check-syntax"),
        Problem::Brackets => about("check-brackets"),
        Problem::Duplicate => about("check-duplicate"),
        Problem::Unknown => about("check-unknown"),
        Problem::Missing => about("check-missing"),
        Problem::NoValue => about("check-no-value"),
        Problem::UnknownVariable(name) => {
            about("check-unknown-variable").with("name", format!("${name}"))
        }
        Problem::MissingVariable(name) => {
            about("check-missing-variable").with("name", format!("${name}"))
        }
        Problem::UnknownReference(name) => {
            about("check-unknown-reference").with("name", name.as_str())
        }
        Problem::UnknownForm(name) => about("check-unknown-form").with("name", name.as_str()),
        Problem::MissingForm(name) => about("check-missing-form").with("name", name.as_str()),
    };
    (finding.place.clone(), line)
}

fn collisions(folder: Folder) -> Vec<(Place, Line)> {
    let tag = folder.tag.clone();
    let catalogue = Catalogue::new(vec![folder]);
    let collisions = session::collisions(&catalogue.open(&tag), &catalogue).into_iter();
    let describe = |collision: Collision| {
        let line = Line::new("check-collision").with("words", collision.words);
        (
            collision.place,
            line.with("file", &*collision.other.file)
                .with("line", collision.other.line.to_string()),
        )
    };
    collisions.map(describe).collect()
}
