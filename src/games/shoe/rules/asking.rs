//! Questioning the dog, and paying her.

use super::{Answer, Event, Query, Refusal, Shoe, Spot, Twist, TwistKind};

/// For the second of two shoes.
const FRESH_TREATS: u32 = 3;

impl Shoe {
    /// Whether she could ever answer it, in this house and with this twist.
    pub fn is_askable(&self, query: Query) -> bool {
        self.case.as_ref().is_some_and(|case| case.knows(query))
            && query.foregone(&self.house).is_none()
    }

    /// A question that was asked before is not an action, and never comes here.
    pub(super) fn ask(&mut self, query: Query, hoping: bool) -> Result<Vec<Event>, Refusal> {
        let is_found = self.is_found();
        let case = self.case.as_mut().ok_or(Refusal::DogAway)?;
        match query.foregone(&self.house) {
            _ if is_found => return Err(Refusal::AlreadyFound),
            Some(answer) => return Err(Refusal::Foregone(answer == hoping)),
            None if let Some(kind) = case.ignorance_of(query) => return Err(Refusal::Silent(kind)),
            None if case.treats == 0 => return Err(Refusal::NoTreats),
            None if let Some(kind) = case.silence_in(self.room) => {
                return Err(Refusal::Silent(kind));
            }
            None => {}
        }
        let is_fib = case.fib() == Some(case.answers.len());
        let answer =
            Answer { query, is_yes: query.holds(&self.house, self.hiding_place) != is_fib };
        let is_once = answer.is_yes == hoping;
        let price = match is_once {
            true if case.has(TwistKind::Greedy) => 2,
            _ if case.has(TwistKind::Proud) => 2 * u32::from(!is_once),
            _ => 1,
        };
        case.treats = case.treats.saturating_sub(price);
        case.answers.push(answer);
        for twist in &mut case.twists {
            if let Twist::Fidget(done) = twist {
                done.insert(self.room);
            }
        }
        Ok(vec![Event::Barked { answer, is_once }])
    }

    pub(super) fn earn_treats(&mut self, count: u32) -> Option<Event> {
        let is_found = self.is_found();
        self.case.as_mut().filter(|_| !is_found)?.treats += count;
        Some(Event::Treats(count))
    }

    /// If a look has turned up one of two shoes, the other becomes the one that is sought.
    pub(super) fn find_one_of_two(&mut self, spot: Spot) -> Option<Vec<Event>> {
        let case = self.case.as_mut()?;
        let second = case.second_shoe()?;
        let was_asked_about = spot == self.hiding_place;
        if was_asked_about {
            self.hiding_place = second;
            case.answers.retain(|answer| matches!(answer.query, Query::Hides(_)));
        } else if spot != second {
            return None;
        }
        let two = case.twists.iter_mut().find(|twist| matches!(twist, Twist::TwoShoes(_)))?;
        *two = Twist::TwoShoes(None);
        let found = Event::FoundOne(spot, was_asked_about);
        Some([found].into_iter().chain(self.earn_treats(FRESH_TREATS)).collect())
    }
}
