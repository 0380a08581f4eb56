//! Names in a line: the one that is being given, and that of a finished house.

use std::ops::Range;

use itertools::Itertools;

use super::item::{Item, items};
use crate::engine::{Command, as_heard};
use crate::games::house::Marker;
use crate::parser::Role;
use crate::profile::SaveName;
use crate::session::locale::Locale;
use crate::session::meta_verbs::MetaVerb;

/// The text of these items, less the first one's link, and a verb's part that stands at the end.
pub fn rest_of(items: &[Item]) -> Option<String> {
    let is_tail = |item: &&Item| item.listed.span.is_empty();
    let (first, last) = (items.first()?, items.iter().rfind(|item| !is_tail(item))?);
    let text = first.line[first.listed.span.start..last.listed.span.end].trim();
    Some(text.trim_matches(['"', '“', '”', '„', '«', '»', ' ', ':']).to_owned())
}

/// The answer to "What shall we call it?"
pub fn title(locale: &Locale, line: &str) -> String {
    let items = items(locale, line);
    let lead = items.iter().take_while_inclusive(|item| item.name().is_none());
    let naming = lead.positions(|it| matches!(it.marker(), Some(Marker::Called | Marker::Retitle)));
    let name = naming.last().and_then(|at| rest_of(&items[at..]));
    name.unwrap_or_else(|| line.trim_end_matches('.').to_owned())
}

/// In "OLD to NEW", the house and its new name, if it is given one.
pub fn new_name(
    locale: &Locale,
    houses: &[SaveName],
    text: &str,
) -> Option<(SaveName, Option<String>)> {
    let (house, span) = find(locale, houses, text)?;
    let items = items(locale, &text[span.end..]);
    let lead = items.iter().take_while_inclusive(|item| item.listed.span.is_empty()).count();
    Some((house, rest_of(&items[lead - 1..])))
}

/// The command that a line comes to if it is about one of the player's houses, by name.
pub fn about_house(
    locale: &Locale,
    houses: &[SaveName],
    line: &str,
    takes_bare_name: bool,
) -> Option<Command> {
    let (house, span) = find(locale, houses, line)?;
    let (menu, name) = (locale.parser(None), &line[span.clone()]);
    let is_verb = |verb: &MetaVerb| menu.scan(name).is_just(verb.id());
    let is_command = <MetaVerb as strum::VariantArray>::VARIANTS.iter().any(is_verb);
    if is_command || !name.contains(' ') && menu.scan(name).is_terse() {
        return None;
    }
    let (before, after) = (items(locale, &line[..span.start]), items(locale, &line[span.end..]));
    let verb = before.iter().chain(&after).find_map(|item| match item.marker()? {
        Marker::Visit | Marker::BackAt => Some(MetaVerb::House),
        Marker::Reopen => Some(MetaVerb::EditHouse),
        Marker::RemoveRoom => Some(MetaVerb::DeleteHouse),
        Marker::RenameRoom | Marker::SwapRoom => Some(MetaVerb::RenameHouse),
        _ => None,
    });
    let is_idle = |item: &Item| {
        item.name().is_none() && !item.listed.is_question && !item.follows(&[Role::Negation])
    };
    let is_bare = before.iter().chain(&after).all(|item| item.marker().is_none());
    // "Play Find That Shoe in Maple Street", and "I'd rather play in it".
    let is_visit = verb == Some(MetaVerb::House)
        && !before.iter().any(|it| it.listed.is_question || it.follows(&[Role::Negation]));
    let verb = match verb {
        _ if !is_visit && !before.iter().all(is_idle) => return None,
        Some(MetaVerb::RenameHouse) if after.iter().any(|item| item.name().is_some()) => {
            return Some(MetaVerb::RenameHouse.command().with_text(&line[span.start..]));
        }
        _ if !after.iter().all(is_idle) => return None,
        Some(MetaVerb::RenameHouse) => MetaVerb::EditHouse,
        Some(verb) => verb,
        None => Some(MetaVerb::House).filter(|_| takes_bare_name && is_bare)?,
    };
    Some(verb.command().with_text(house.as_str()))
}

/// The first house that is named in the text, and where. "My flat" will do for "Our flat".
fn find(locale: &Locale, houses: &[SaveName], text: &str) -> Option<(SaveName, Range<usize>)> {
    let heard = as_heard(text);
    let ends_alike = |house: &&SaveName| {
        house.as_str().rsplit(' ').next().is_some_and(|last| heard.contains(&as_heard(last)))
    };
    let short = |house: &SaveName| {
        let [item] = &items(locale, house.as_str())[..] else { return None };
        Some(house.as_str()[item.listed.name.as_ref()?.start..].to_owned())
    };
    let found = houses.iter().filter(ends_alike).filter_map(|house| {
        let whole = span_of(house.as_str(), text).map(|span| (span, true));
        let (span, is_whole) = whole.or_else(|| Some((span_of(&short(house)?, text)?, false)))?;
        let is_exact = SaveName::new(&text[span.clone()]).as_ref() == Some(house);
        Some(((span.start, !is_whole, usize::MAX - span.len(), !is_exact), house, span))
    });
    found.min_by_key(|it| it.0).map(|(_, house, span)| (house.clone(), span))
}

/// Where some whole words of the text sound like the name.
fn span_of(name: &str, text: &str) -> Option<Range<usize>> {
    let (name, mut at) = (as_heard(name), 0);
    let words = text.split_inclusive(' ').map(|word| {
        at += word.len();
        (at - word.len()..at - word.len() + word.trim_end().len(), as_heard(word))
    });
    let words = Vec::from_iter(words.filter(|(_, heard)| !heard.is_empty()));
    (0..words.len()).find_map(|first| {
        let mut rest = name.as_str();
        for (span, heard) in &words[first..] {
            rest = rest.strip_prefix(heard.as_str())?;
            if rest.is_empty() {
                return Some(words[first].0.start..span.end);
            }
        }
        None
    })
}
