//! What `--help` prints.

use super::definition::{self, Flag, Takes};
use crate::engine::Line;
use crate::frontend::text::plain;
use crate::language::Language;

/// One item a line, with no columns to read across.
pub fn help(language: &Language) -> String {
    let item = |typed: String, help: &Line| format!("  {typed}: {}\n", language.phrase(help));
    let heading = |id| plain(language, &[Line::new(id)]);
    let commands = definition::commands().into_iter().map(|(typed, help)| item(typed, &help));
    let flags = definition::flags().into_iter().map(|Flag { name, takes, help }| match takes {
        Takes::Value(shown) => item(format!("--{name} {shown}"), &help),
        Takes::Nothing | Takes::Optional { .. } => item(format!("--{name}"), &help),
    });
    let parts = [
        heading("cli-about") + &format!("{}\n", language.phrase(&Line::new("cli-usage"))),
        heading("cli-commands") + &commands.collect::<String>(),
        heading("cli-options") + &flags.collect::<String>(),
        heading("cli-home"),
    ];
    parts.join("\n")
}
