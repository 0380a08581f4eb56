//! `by-ear houses`, its check of a file, and the house that `--house` names.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use strum::VariantArray;

use super::output::{refuse_in_words, succeed};
use crate::engine::{HouseChoice, Line};
use crate::frontend::houses::{built_in, built_in_names, unknown};
use crate::frontend::text::plain;
use crate::games::house::{self, House, RoomKind};
use crate::language::Language;
use crate::platform::storage::{self, Files};
use crate::profile::{Collection, Document, SaveName, Storage};

pub fn list(language: &Language, files: &Files) -> ExitCode {
    let own = match files.names(Collection::Houses) {
        Ok(own) => own,
        Err(fault) => return refuse(language, &[fault.on_reading()]),
    };
    let item = |typed: &str, about: String| format!("  {typed}: {about}\n");
    let mut text = plain(language, &[Line::new("cli-house-list")]);
    for name in built_in_names() {
        text += &item(name, language.phrase(&house::called(name)));
    }
    for name in own {
        text += &item(name.as_str(), files.path(&Document::House(name.clone())));
    }
    text += &plain(language, &[Line::new("cli-house-kinds")]);
    for kind in RoomKind::VARIANTS {
        text += &item(kind.as_ref(), language.phrase(&kind.name()));
    }
    succeed(&text, language)
}

pub fn check(language: &Language, file: &Path, files: &Files) -> ExitCode {
    match open(file, files) {
        Ok(house) => {
            let verdict = Line::new("cli-house-sound").with("file", file.display().to_string());
            let lines = [
                vec![verdict.with("rooms", house.size())],
                house.in_words(),
                house.storeys_in_words(),
            ]
            .concat();
            succeed(&as_written(language, &lines), language)
        }
        Err(faults) => refuse(language, &faults),
    }
}

pub fn refuse(language: &Language, faults: &[Line]) -> ExitCode {
    refuse_in_words(&as_written(language, faults))
}

/// A line that opens with a file's name must keep its case.
fn as_written(language: &Language, lines: &[Line]) -> String {
    let text = |line: &Line| match line.args.first() {
        Some(("file", _)) => language.phrase(line).replace(char::is_control, " ") + "\n",
        _ => plain(language, std::slice::from_ref(line)),
    };
    lines.iter().map(text).collect()
}

/// A file, or else one of the player's houses, or else a built-in one.
pub fn find(wanted: &str, files: &Files) -> Result<HouseChoice, Vec<Line>> {
    match built_in(wanted).filter(|_| !locate(wanted.as_ref(), files).is_file()) {
        Some(house) => Ok(house),
        None => open(wanted.as_ref(), files).map(|house| HouseChoice::File(house::write(&house))),
    }
}

fn locate(wanted: &Path, files: &Files) -> PathBuf {
    let name = wanted.to_str().and_then(SaveName::new).filter(|_| !wanted.is_file());
    let own = name.map(|name| files.home.path(&Document::House(name)));
    own.filter(|path| path.exists()).unwrap_or_else(|| wanted.to_owned())
}

fn open(wanted: &Path, files: &Files) -> Result<House, Vec<Line>> {
    let path = locate(wanted, files);
    let shown = path.display().to_string();
    let Some(text) = storage::read_text(&path).map_err(|fault| vec![fault.on_reading()])? else {
        return Err(vec![unknown(&shown, &files.names(Collection::Houses).unwrap_or_default())]);
    };
    house::read(&text).map_err(|faults| faults.iter().map(|fault| fault.in_file(&shown)).collect())
}
