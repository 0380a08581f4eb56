//! Questioning the dog, and paying her.

use super::{Answer, Event, Query, Refusal, Shoe, Spot, Twist};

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
            None if !case.knows(query) => return Err(Refusal::Silent),
            None if case.treats == 0 => return Err(Refusal::NoTreats),
            None if !case.answers_in(self.room) => return Err(Refusal::Silent),
            None => {}
        }
        let is_fib = case.fib() == Some(case.answers.len());
        let answer =
            Answer { query, is_yes: query.holds(&self.house, self.hiding_place) != is_fib };
        let is_once = answer.is_yes == hoping;
        let price = if is_once && case.twist == Twist::Greedy { 2 } else { 1 };
        case.treats = case.treats.saturating_sub(price);
        case.answers.push(answer);
        if let Twist::Fidget(done) = &mut case.twist {
            done.insert(self.room);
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
        let Twist::TwoShoes(Some(second)) = case.twist else { return None };
        let was_asked_about = spot == self.hiding_place;
        if was_asked_about {
            self.hiding_place = second;
            case.answers.retain(|answer| matches!(answer.query, Query::Hides(_)));
        } else if spot != second {
            return None;
        }
        case.twist = Twist::TwoShoes(None);
        let found = Event::FoundOne(spot, was_asked_about);
        Some([found].into_iter().chain(self.earn_treats(FRESH_TREATS)).collect())
    }
}
