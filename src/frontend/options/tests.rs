//! Makes the man page and the completions, and checks them. `packaging/manuals` keeps the files.

use std::path::PathBuf;
use std::{env, fs};

use clap::Command;
use clap::builder::PossibleValuesParser;
use clap_complete::{Generator, Shell};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::definition::{self, Flag};
use crate::engine::{Line, OptionValues};
use crate::games;
use crate::language::{Catalogue, Language};
use crate::profile::{Allowed, Setting};

const NAME: &str = "by-ear";

/// The words that a flag takes, if they can be listed.
fn values(flag: &str) -> Vec<String> {
    let mut options = games::ALL.iter().flat_map(|game| game.options);
    let option = options.find(|option| option.name == flag).map(|option| &option.values);
    match (flag, flag.parse().map(Setting::allowed), option) {
        ("lang", ..) => Catalogue::new(Vec::new()).tags().iter().map(ToString::to_string).collect(),
        ("mode", ..) => {
            let modes = games::modes(None).map(|mode| mode.id).map(ToString::to_string);
            modes.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
        }
        (_, Ok(Allowed::OneOf(words)), _) => words.iter().map(|w| w.as_ref().to_owned()).collect(),
        (_, _, Some(OptionValues::OneOf(words))) => words.iter().map(ToString::to_string).collect(),
        _ => Vec::new(),
    }
}

/// The program's own command, with the English help and the values that it checks for itself.
fn described() -> Command {
    let english = Language::english();
    let mut command = definition::command()
        .bin_name(NAME)
        .about(english.phrase(&Line::new("cli-about")))
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true);
    for Flag { name, help, .. } in definition::flags() {
        let values = values(name);
        command = command.mut_arg(name, |arg| match arg.help(english.phrase(&help)) {
            arg if values.is_empty() => arg,
            arg => {
                let named = arg.get_value_names().is_some();
                let arg = if named { arg } else { arg.value_name(values.join("|")) };
                arg.value_parser(PossibleValuesParser::new(values)).hide_possible_values(true)
            }
        });
    }
    for (typed, help) in definition::commands() {
        let words: Vec<&str> =
            typed.split(' ').filter(|w| !w.starts_with(char::is_uppercase)).collect();
        command = explain(command, &words, english.phrase(&help));
    }
    command.build();
    command
}

fn explain(command: Command, path: &[&str], about: String) -> Command {
    match path {
        [] => command.about(about),
        [name, rest @ ..] => command.mut_subcommand(name, |inner| explain(inner, rest, about)),
    }
}

fn man_page() -> Vec<u8> {
    let english = Language::english();
    // clap_mangen would refer to a page of its own for each command.
    let mut commands = Roff::new();
    commands.control("SH", ["SYNOPSIS"]).text([bold(NAME), roman(" [COMMAND] [OPTIONS]")]);
    commands.control("SH", ["COMMANDS"]).text([roman(english.phrase(&Line::new("cli-commands")))]);
    for (typed, help) in definition::commands() {
        commands.control("TP", []).text([bold(typed)]).text([roman(english.phrase(&help))]);
    }
    let mut ending = Roff::new();
    ending.control("SH", ["ENVIRONMENT"]).text([roman(english.phrase(&Line::new("cli-home")))]);
    ending.control("SH", ["SEE ALSO"]).text([roman("The manual, in /usr/share/doc/by-ear/.")]);

    let (man, mut page) = (Man::new(described()).section("6"), Vec::new());
    man.render_title(&mut page).unwrap();
    man.render_name_section(&mut page).unwrap();
    commands.to_writer(&mut page).unwrap();
    man.render_options_section(&mut page).unwrap();
    ending.to_writer(&mut page).unwrap();
    page
}

fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    shell.generate(&described(), &mut script);
    // In bash, clap_complete spells a name with a hyphen in two ways, which then never match.
    String::from_utf8(script).unwrap().replace("by__subcmd__ear", "by__ear")
}

#[test]
fn the_packages_get_a_man_page_and_completions_with_every_flag_and_game() {
    let scratch = tempfile::tempdir().unwrap();
    let folder = env::var_os("BY_EAR_MANUALS").map_or(scratch.path().into(), PathBuf::from);
    fs::create_dir_all(folder.join("completions")).unwrap();
    fs::write(folder.join("by-ear.6"), man_page()).unwrap();
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        let file = folder.join("completions").join(shell.file_name(NAME));
        fs::write(file, completions(shell)).unwrap();
    }

    let manifest = fs::read_to_string("Cargo.toml").unwrap();
    let packaged = manifest.split('"').filter_map(|path| path.strip_prefix("target/manuals/"));
    let packaged = Vec::from_iter(packaged);
    assert_eq!(packaged.len(), 4);
    for file in packaged {
        // A man page escapes its hyphens.
        let text = fs::read_to_string(folder.join(file)).unwrap().replace("\\-", "-");
        let flags = definition::flags().into_iter().map(|flag| flag.name);
        for name in flags.chain(games::ALL.iter().map(|game| game.id)) {
            assert!(text.contains(name), "{file} lacks {name}");
        }
    }
}

#[test]
fn every_value_offered_for_completion_is_accepted() {
    let catalogue = Catalogue::new(Vec::new());
    for Flag { name, .. } in definition::flags() {
        for argument in values(name).iter().map(|value| format!("--{name}={value}")) {
            assert!(
                super::parse(&[(&argument).into()], &catalogue, super::today).is_ok(),
                "{argument}"
            );
        }
    }
}
