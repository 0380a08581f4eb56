//! The commands and flags, with the message that explains each.

use clap::{Arg, ArgAction, Command, ValueHint, value_parser};
use itertools::Itertools;
use strum::VariantArray;

use crate::engine::{GameOption, Line, OptionValues};
use crate::games;
use crate::profile::{Allowed, Setting, Value};

pub const DOCTOR: &str = "doctor";
pub const DOWNLOAD: &str = "download";
pub const LANGUAGES: &str = "languages";
pub const HOUSES: &str = "houses";
pub const NEW: &str = "new";
pub const FILE: &str = "FILE";
pub const CHECK: &str = "check";
pub const FOLDER: &str = "DIR";

pub struct Flag {
    pub name: &'static str,
    pub takes: Takes,
    pub help: Line,
}

pub enum Takes {
    Nothing,
    /// With what help calls it. [`FILE`] and [`FOLDER`] are paths.
    Value(String),
    /// Only after an equals sign, so that the game's name may follow the flag.
    Optional {
        default: &'static str,
    },
}

pub fn flags() -> Vec<Flag> {
    let flag = |name, takes| Flag { name, takes, help: Line::new(format!("cli-{name}")) };
    let value = |name: &str| Takes::Value(name.to_owned());
    let mut flags = vec![
        flag("lang", value("TAG")),
        flag("mode", value("NAME")),
        flag("house", value("NAME|FILE")),
        flag("level", value("N")),
        flag("challenge", value("CODE")),
        flag("seed", value("N")),
        flag("daily", Takes::Optional { default: "" }),
    ];
    for game in games::ALL {
        for GameOption { name, values } in game.options {
            let shown = match values {
                OptionValues::OneOf(words) => words.join("|"),
                OptionValues::Between(least, most) => format!("{least}-{most}"),
            };
            let own = game.line(&format!("option-{name}"));
            let help = Line::new("cli-game-option").with("game", game.id).with("help", own);
            flags.push(Flag { name, takes: Takes::Value(shown), help });
        }
    }
    flags.extend(Setting::VARIANTS.iter().map(|&setting| flag(setting.into(), takes(setting))));
    flags.extend([
        flag("voice", value("NAME")),
        flag("transcript", value(FILE)),
        flag("listen", Takes::Nothing),
        flag("listen-to", value(FILE)),
        flag("model", value(FOLDER)),
    ]);
    flags.extend(["json", "help", "version"].map(|name| flag(name, Takes::Nothing)));
    flags
}

fn takes(setting: Setting) -> Takes {
    match setting.allowed() {
        Allowed::OneOf([_, _]) => Takes::Optional { default: "on" },
        _ if setting == Setting::ScreenReader => Takes::Optional { default: "on" },
        Allowed::OneOf(words) => Takes::Value(words.iter().map(|&it| Value::Word(it)).join("|")),
        Allowed::Between(range) => Takes::Value(format!("{}-{}", range.start(), range.end())),
    }
}

/// Each command as it is typed, with the message that explains it.
pub fn commands() -> Vec<(String, Line)> {
    let play = games::ALL.iter().map(|game| {
        let modes = crate::engine::Arg::or(games::mode_ids(Some(game)));
        let help = Line::new("cli-game").with("title", game.line("title")).with("modes", modes);
        (game.id.to_owned(), help)
    });
    let others = [
        (DOCTOR.to_owned(), "cli-doctor"),
        (DOWNLOAD.to_owned(), "cli-download"),
        (LANGUAGES.to_owned(), "cli-languages"),
        (format!("{LANGUAGES} {CHECK} {FOLDER}"), "cli-check"),
        (HOUSES.to_owned(), "cli-houses"),
        (format!("{HOUSES} {CHECK} {FILE}"), "cli-houses-check"),
        (format!("{HOUSES} {NEW}"), "cli-houses-new"),
    ];
    play.chain(others.map(|(typed, help)| (typed, Line::new(help)))).collect()
}

/// Values are taken as text and checked later, so that every complaint is in the player's language.
pub fn command() -> Command {
    let path =
        |arg: Arg, hint| arg.value_parser(value_parser!(std::path::PathBuf)).value_hint(hint);
    let arguments = flags().into_iter().map(|Flag { name, takes, .. }| {
        let arg = Arg::new(name).long(name).global(true);
        let arg = match name {
            "help" => arg.short('h'),
            "version" => arg.short('V'),
            "colour" => arg.alias("color"),
            _ => arg,
        };
        match takes {
            Takes::Nothing => arg.action(ArgAction::SetTrue),
            Takes::Value(it) if it == FOLDER => path(arg.value_name(it), ValueHint::DirPath),
            Takes::Value(it) if it == FILE => path(arg.value_name(it), ValueHint::FilePath),
            Takes::Value(shown) => arg.value_name(shown).allow_negative_numbers(true),
            Takes::Optional { default } => {
                arg.num_args(0..=1).require_equals(true).default_missing_value(default)
            }
        }
    });
    let check = Command::new(CHECK).arg(path(Arg::new(FOLDER), ValueHint::DirPath));
    let check_house = Command::new(CHECK).arg(path(Arg::new(FILE), ValueHint::FilePath));
    Command::new("by-ear")
        .no_binary_name(true)
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .args_override_self(true)
        .args(arguments)
        .subcommands(games::ALL.iter().map(|game| Command::new(game.id)))
        .subcommands([DOCTOR, DOWNLOAD].map(Command::new))
        .subcommand(Command::new(LANGUAGES).subcommand(check))
        .subcommand(Command::new(HOUSES).subcommands([check_house, Command::new(NEW)]))
}
