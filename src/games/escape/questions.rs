//! What can be asked for free.

use strum::VariantArray;

use super::commands::{self, BACK, HIM, OUT};
use super::house::{Item, Room, Scenery};
use super::names::{self, Named, listed};
use super::position::Move;
use super::{Escape, scene, search};
use crate::engine::{Detail, Direction, Drawing, Line, Narration, Nudge, Topic};

const FLOOR_PLAN: &str = "
            [master-bedroom    ]--[closet    ]  [dining-room  ]
                     |                                 |
[foyer   ]--[family-room       ]----------------[kitchen      ]
                     |
            [study             ]--[basement  ]";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Listen,
}

impl Escape {
    pub(super) fn listen(&self, out: &mut Narration) {
        if self.position.hunter.is_none() && self.position.room != Room::Study {
            out.say(Line::new("escape-listen"));
        }
        scene::warn(&self.position, out);
    }

    pub(super) fn discuss(&self, topic: Topic, out: &mut Narration) {
        let position = &self.position;
        match topic {
            Topic::Look => {
                let first_new = out.lines.len();
                self.describe(&[], true, out);
                // What was asked for is heard at every verbosity.
                for line in out.lines.iter_mut().skip(first_new) {
                    line.detail = Detail::Essential;
                }
                self.mention_cover(out);
            }
            Topic::Examine(noun) => self.examine(noun, out),
            Topic::Exits => out.say(scene::exits(position.room)),
            Topic::Inventory => {
                if position.has_everything() {
                    out.say(Line::new("escape-carrying").with("items", listed(Item::VARIANTS)));
                } else {
                    out.say(scene::inventory(position));
                    out.say(
                        Line::new("escape-missing").with("items", listed(position.lying.keys())),
                    );
                }
            }
            Topic::Status => self.status(out),
            Topic::Goal if position.has_everything() => out.say(self.way_out()),
            Topic::Goal => {
                out.say(Line::new("escape-goal").with("items", listed(position.lying.keys())));
            }
            Topic::Help => self.help(out),
            Topic::Hint(nudge) => self.hint(nudge, out),
            Topic::Map => {
                out.say(Line::new("escape-map").with("room", position.room.name()));
                let plan = FLOOR_PLAN.trim_start_matches('\n');
                out.draw(Drawing::floor_plan(plan, position.room.as_ref(), names::name));
            }
            Topic::Farewell => out.say(Line::new("escape-farewell")),
        }
    }

    pub(super) fn way_out(&self) -> Line {
        Line::new("escape-ready").with("here", self.position.room == Room::Foyer)
    }

    fn mention_cover(&self, out: &mut Narration) {
        if self.position.hidden {
            out.say(Line::new("escape-hidden").with("room", self.position.room.name()));
        }
    }

    fn status(&self, out: &mut Narration) {
        let position = &self.position;
        scene::warn(position, out);
        let status = Line::new("escape-status").with("room", position.room.name());
        out.say(status.with("count", position.carried().len()).with("moves", self.moves));
        self.mention_cover(out);
        if let Some(hunter) = position.hunter.as_ref().filter(|_| position.carries(Item::Knife)) {
            let id = if hunter.expects_knife { "escape-knife-spent" } else { "escape-knife-ready" };
            out.say(Line::new(id));
        }
    }

    fn examine(&self, noun: &str, out: &mut Narration) {
        let position = &self.position;
        let close_up = Line::new(format!("escape-examine-{noun}"));
        let elsewhere = |room: Room| Line::new("escape-elsewhere").with("room", room.name());
        if let Ok(direction) = noun.parse::<Direction>() {
            let line = match position.room.beyond(direction) {
                Some(room) => Line::new("escape-that-way").with("room", room.name()),
                None => Line::new("escape-no-exit"),
            };
            out.say(line.with("direction", direction.name()));
        } else if let Ok(room) = noun.parse::<Room>() {
            match position.room.toward(room) {
                Some((direction, _)) => out.say(
                    Line::new("escape-way-to")
                        .with("room", room.name())
                        .with("direction", direction.name())
                        .with("moves", position.room.route(room).count()),
                ),
                None => self.discuss(Topic::Look, out),
            }
        } else if let Ok(item) = noun.parse::<Item>() {
            let is_in_reach = position.lying.get(&item).is_none_or(|room| *room == position.room);
            out.say(if is_in_reach { close_up } else { self.whereabouts(item) });
        } else if let Ok(scenery) = noun.parse::<Scenery>() {
            let other_room = scenery.room().filter(|room| *room != position.room);
            out.say(other_room.map_or(close_up, elsewhere));
        } else {
            match noun {
                OUT if position.room == Room::Foyer => out.say(close_up),
                OUT => out.say(elsewhere(Room::Foyer)),
                HIM => {
                    self.listen(out);
                    out.say(close_up);
                }
                BACK => out.say(scene::exits(position.room)),
                _ => out.say(Line::new("escape-examine-other")),
            }
        }
    }

    fn help(&self, out: &mut Narration) {
        let position = &self.position;
        if position.is_pinned() {
            return out.say(Line::new("escape-pinned"));
        }
        if position.hunter.is_some() && position.is_risky(position.room) {
            return out.say(Line::new("escape-help-danger"));
        }
        out.say(match position.item_in(position.room) {
            Some(item) => Line::new("escape-help-take").with("item", item.name()),
            None if position.has_everything() => self.way_out(),
            None => Line::new("escape-help-walk"),
        });
        if position.hunter.is_some() {
            out.say(Line::new("escape-help-hunted"));
        }
        out.say(scene::options(position));
    }

    fn hint(&self, nudge: Nudge, out: &mut Narration) {
        let position = &self.position;
        let Some(plan) = search::best_plan(position) else {
            return out.say(Line::new("escape-over"));
        };
        let in_reach = position.item_in(position.room).filter(|_| !position.is_pinned());
        let wanted = in_reach.or(plan.first_item);
        let place = wanted.and_then(|item| Some((item, *position.lying.get(&item)?)));
        let hint = match (nudge, plan.first_move, place) {
            (Nudge::Answer, chosen, _) => {
                let chosen =
                    if chosen == Move::Hide && position.hidden { Move::Wait } else { chosen };
                let (command, label) = match in_reach {
                    Some(_) => commands::taking(in_reach),
                    None => commands::wording(chosen),
                };
                return out.ask(Line::new("escape-hint-answer").with("command", label), command);
            }
            (_, Move::Hide, _) if in_reach.is_none() => Line::new("escape-hint-hide"),
            (_, Move::Noise, _) if in_reach.is_none() => Line::new("escape-hint-noise"),
            (_, _, None) => Line::new("escape-hint-leave"),
            (_, _, Some((item, room))) => {
                Line::new("escape-hint-item").with("item", item.name()).with("room", room.name())
            }
        };
        out.say(hint.with("firm", nudge == Nudge::Firm));
    }
}
