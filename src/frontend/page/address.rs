//! The address's parameters, read as the command line's options are.

use std::ffi::OsString;

use jiff::civil::Date;

use crate::engine::{Arg, Line};
use crate::frontend::houses;
use crate::frontend::options::{self, Options, Task};
use crate::games;
use crate::language::Catalogue;
use crate::profile::quote;
use crate::session::Launch;

const GAME: &str = "game";
const CHALLENGE: &str = "challenge";
const MOST_PARAMETERS: usize = 30;
const MOST_COMPLAINTS: usize = 3;

/// A parameter that cannot be followed is complained of and left out, and the rest still apply.
pub fn read(
    parameters: &[(String, String)],
    today: &str,
    catalogue: &Catalogue,
) -> (Launch, Vec<Line>) {
    let own = parameters.iter().take(MOST_PARAMETERS).filter(|(name, _)| is_meant_for_us(name));
    let mut parameters = Vec::from_iter(own);
    // The game decides which modes and options there are, and the mode which levels.
    parameters
        .sort_by_key(|(name, _)| [GAME, "mode"].map(|first| !name.eq_ignore_ascii_case(first)));
    let (mut launch, mut accepted, mut complaints) = (Launch::default(), Vec::new(), Vec::new());
    for (name, value) in parameters {
        if name == CHALLENGE
            && let Err(complaint) = games::challenge(value)
        {
            complaints.push(complaint);
            continue;
        }
        let tried = argument(&name.to_lowercase(), value.trim(), today).and_then(|argument| {
            let arguments = [&accepted[..], &[argument]].concat();
            Ok((parse(&arguments, catalogue)?, arguments))
        });
        match tried {
            Ok(both) => (launch, accepted) = both,
            Err(allowed) => {
                let wrong = Line::new("page-address-wrong").with("value", quote(value));
                let ignored = Line::new("page-address-ignored");
                let line = allowed.map_or(ignored, |allowed| wrong.with("allowed", allowed));
                complaints.push(line.with("name", quote(name)));
            }
        }
    }
    complaints.truncate(MOST_COMPLAINTS);
    (launch, complaints)
}

/// Sites add parameters of their own to a link. Only an option, or a slip for one, is ours.
fn is_meant_for_us(name: &str) -> bool {
    let names = options::definition::flags().into_iter().map(|flag| flag.name).chain([GAME]);
    names.into_iter().any(|own| strsim::damerau_levenshtein(own, &name.to_lowercase()) <= 1)
}

/// An error holds the values that are allowed, where they can be listed.
fn argument(name: &str, value: &str, today: &str) -> Result<OsString, Option<Arg>> {
    Ok(match (name, value) {
        (GAME, _) => {
            let ids = || Some(Arg::or(games::ALL.iter().map(|game| game.id)));
            games::find(&value.to_lowercase()).ok_or_else(ids)?.id.into()
        }
        ("daily", "" | "today") => format!("--daily={today}").into(),
        _ => format!("--{name}={value}").into(),
    })
}

fn parse(arguments: &[OsString], catalogue: &Catalogue) -> Result<Launch, Option<Arg>> {
    let allowed_by = |complaint: Line| {
        complaint.args.into_iter().find_map(|(name, arg)| (name == "allowed").then_some(arg))
    };
    let task = options::parse(arguments, catalogue, Date::default).map_err(allowed_by)?;
    let Task::Play(options) = task else { return Err(None) };
    let Options { mut launch, house, transcript, listening, .. } = options;
    // A page has no paths, so it can follow no option that names a file.
    if transcript.is_some() || listening.source.is_some() || listening.model.is_some() {
        return Err(None);
    }
    if let Some(wanted) = house {
        let allowed = || Some(Arg::or(houses::built_in_names()));
        launch.rounds.house = Some(houses::built_in(&wanted).ok_or_else(allowed)?);
    }
    Ok(launch)
}
