//! Choosing the house to play in.

use super::{rounds, scene};
use crate::engine::{Choice, Command, HouseChoice, Line, Term, as_heard};
use crate::games::{self, house};
use crate::profile::{Document, Profile, quote};
use crate::session::choices;
use crate::session::dialogue::{Dialogue, Flow, Question};
use crate::session::locale::Locale;
use crate::session::meta_verbs::MetaVerb;
use crate::session::table::Table;

fn command(name: &str) -> Command {
    Command { terms: vec![Term::Text(name.to_owned())], ..MetaVerb::House.command() }
}

pub fn list(profile: &Profile, dialogue: &mut Dialogue) -> Flow {
    let own = match profile.houses() {
        Ok(own) => own,
        Err(fault) => return dialogue.refuse(fault.on_reading()),
    };
    let own =
        own.iter().map(|it| (command(it.as_str()), Line::new("typed").with("words", it.as_str())));
    let built_in = house::built_in().map(|(name, _)| (command(name), house::called(name)));
    let options = choices::numbered(own.chain(built_in));
    dialogue.ask(
        Line::new("house-list").with("houses", Choice::numbered(&options)),
        Question::House(options),
    )
}

/// Starts a round there: of this game if it can be played in a house, and otherwise of the first.
pub fn enter(
    table: &mut Table,
    profile: &mut Profile,
    locale: &Locale,
    dialogue: &mut Dialogue,
    name: Option<&str>,
) -> Flow {
    let Some(name) = name else { return list(profile, dialogue) };
    let house = match find(profile, locale, name) {
        Ok(house) => house,
        Err(complaint) => {
            dialogue.refuse(complaint);
            return list(profile, dialogue);
        }
    };
    scene::end_tutorial(table, dialogue);
    let mut games = table.game().into_iter().chain(games::ALL);
    let Some(game) = games.find(|game| !game.house_modes.is_empty()) else { return Flow::Stop };
    let modes = [table.mode(), table.first_mode()].into_iter().flatten();
    let mode = modes.filter_map(|mode| game.house_modes.iter().find(|own| **own == mode)).next();
    let mode = mode.or(game.house_modes.first()).copied();
    if table.game().is_some_and(|current| current.id != game.id) {
        // The other game's round keeps its autosave.
        profile.claim(None);
    }
    rounds::set_aside(table, dialogue, &command(name));
    table.choose_house(Some(house));
    rounds::begin(table, profile, dialogue, game, mode);
    Flow::Next
}

/// A name that was only heard may be typed without its accents or punctuation.
fn find(profile: &Profile, locale: &Locale, typed: &str) -> Result<HouseChoice, Line> {
    let heard = as_heard(typed);
    let is_it = |name: &str| as_heard(name) == heard;
    let unknown = || Line::new("house-unknown").with("name", quote(typed));
    let own = profile.houses().map_err(|fault| fault.on_reading())?;
    let Some(name) = own.into_iter().find(|name| is_it(name.as_str())) else {
        let is_called =
            |name| is_it(name) || is_it(&locale.language().phrase(&house::called(name)));
        let built_in = house::built_in().into_iter().find(|(name, _)| is_called(*name));
        return built_in.map(|(_, house)| house).ok_or_else(unknown);
    };
    let document = Document::House(name);
    let text = profile.read(&document).map_err(|fault| fault.on_reading())?.ok_or_else(unknown)?;
    house::choose(&text).map_err(|faults| {
        faults.first().map_or_else(unknown, |fault| fault.in_file(&profile.path(&document)))
    })
}
