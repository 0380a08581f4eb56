//! Choosing the house to play in.

use super::{rounds, saves};
use crate::engine::{Choice, Command, HouseChoice, Line, as_heard};
use crate::games::{self, Listing, house};
use crate::profile::{Collection, Document, quote};
use crate::session::choices;
use crate::session::dialogue::{Flow, Question};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::table::RoundOptions;

/// The player's own go by their names, and the built-in ones by ids, as a name can be anything.
pub fn list(Parts { profile, dialogue, .. }: &mut Parts) -> Flow {
    let own = match profile.files().names(Collection::Houses) {
        Ok(own) => own,
        Err(fault) => return dialogue.refuse(fault.on_reading()),
    };
    let command = || MetaVerb::House.command();
    let own = own.iter().map(|name| name.as_str());
    let own = own.map(|name| (command().with_text(name), Line::new("typed").with("words", name)));
    let built_in = house::built_in().map(|(id, _)| (command().noun(id), house::called(id)));
    let new = (MetaVerb::NewHouse.command(), Line::new("house-choice-new"));
    let options = choices::numbered(own.chain(built_in).chain([new]));
    let question = Line::new("house-list").with("houses", Choice::numbered(&options));
    dialogue.ask(question, Question::List(options))
}

pub fn choose(parts: &mut Parts, command: &Command) -> Flow {
    let found = match (command.text(), command.object()) {
        (Some(typed), _) => own(parts, typed).unwrap_or_else(|| built_in(parts, typed)),
        (None, Some(id)) => built_in(parts, id),
        (None, None) => return list(parts),
    };
    match found {
        Ok(house) => enter(parts, house),
        Err(complaint) => {
            parts.dialogue.refuse(complaint);
            list(parts)
        }
    }
}

/// Starts a round there: of this game if it can be played in a house, and otherwise of the first.
pub fn enter(parts: &mut Parts, house: HouseChoice) -> Flow {
    let (current, options) = (parts.table.real_round(), parts.table.options.clone());
    let housed = |game: &'static Listing| {
        let own = current.filter(|round| round.game.id == game.id).map(|round| round.mode.id);
        Some((game, game.mode_that(own.or(options.mode.as_deref()), |mode| mode.takes_house)?))
    };
    let mut games = current.map(|round| round.game).into_iter().chain(games::ALL);
    let Some((game, mode)) = games.find_map(housed) else { return Flow::Stop };
    rounds::begin(parts, game, Some(mode), RoundOptions { house: Some(house), ..options })
}

fn own(Parts { profile, .. }: &Parts, typed: &str) -> Option<Result<HouseChoice, Line>> {
    let names = profile.files().names(Collection::Houses).ok()?;
    let file = Document::House(saves::named(&names, typed)?.clone());
    let text = profile.files().read(&file).map_err(|fault| fault.on_reading()).transpose()?;
    Some(text.and_then(|text| {
        let first = |faults: Vec<house::Fault>| faults[0].in_file(&profile.files().path(&file));
        house::choose(&text).map_err(first)
    }))
}

/// A name that was only heard may be typed without its accents or punctuation.
fn built_in(parts: &Parts, typed: &str) -> Result<HouseChoice, Line> {
    let is_it = |name: &str| as_heard(name) == as_heard(typed);
    let is_called = |id| is_it(id) || is_it(&parts.locale.language.phrase(&house::called(id)));
    let found = house::built_in().into_iter().find_map(|(id, it)| is_called(id).then_some(it));
    found.ok_or_else(|| Line::new("house-unknown").with("name", quote(typed)))
}
