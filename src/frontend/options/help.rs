//! What `--help` prints.

use super::definition::{self, Takes};
use crate::engine::Line;
use crate::frontend::text::plain;
use crate::language::Language;

/// One item a line, with no columns to read across.
pub fn help(language: &Language) -> String {
    let item = |typed: String, help: &Line| format!("  {typed}: {}\n", language.phrase(help));
    let heading = |id| plain(language, &[Line::new(id)]);
    let commands = definition::commands().into_iter().map(|(typed, help)| item(typed, &help));
    let flags = definition::flags().into_iter().map(|flag| {
        let value = match flag.takes {
            Takes::Value(shown) => format!(" {shown}"),
            Takes::Path(shown) => format!(" {shown}"),
            Takes::Nothing | Takes::Optional { .. } => String::new(),
        };
        item(format!("--{}{value}", flag.name), &flag.help)
    });
    let parts = [
        heading("cli-about") + &format!("{}\n", language.phrase(&Line::new("cli-usage"))),
        heading("cli-commands") + &commands.collect::<String>(),
        heading("cli-options") + &flags.collect::<String>(),
        heading("cli-home"),
    ];
    parts.join("\n")
}
