//! Where things stand after a move, told unasked: what each thing means first, and an offset only
//! where the player may act on it now.

use super::super::rules::{Board, Danger, Item, Name, Phase, Rat, Square, odds};
use super::super::sounds;
use super::names::{self, about};
use super::scene::Lookout;
use crate::engine::{Detail, Line, Narration, Routine, Tone};

/// As many as a listener can hold.
const MOST_OFFSETS: usize = 2;

pub struct Bulletin<'a> {
    board: &'a Board,
    lookout: Lookout<'a>,
    offsets_given: usize,
}

impl<'a> Bulletin<'a> {
    pub fn on(board: &'a Board) -> Self {
        Self { board, lookout: Lookout::on(board), offsets_given: 0 }
    }

    /// The offset, or only the direction once the listener has enough to hold.
    pub fn place(&mut self, at: Square) -> Line {
        self.offsets_given += 1;
        if self.offsets_given <= MOST_OFFSETS { self.lookout.place(at) } else { self.toward(at) }
    }

    pub fn toward(&self, at: Square) -> Line {
        let way = names::way(self.board.you.offset_to(at));
        Line::new("cheese-toward").with("way", way).routine(Routine::Shortened)
    }

    /// A rat is news if it moved, or if the player's own move changed where a near one lies. One
    /// that has already bitten needs no introduction.
    pub fn rats(&mut self, moved: &[Name], has_player_moved: bool, out: &mut Narration) {
        let (board, danger) = (self.board, Danger::on(self.board));
        let near = board.rats_within(odds::NEAR);
        let mut idlers = Vec::new();
        for &rat in &near {
            let is_news = match rat.can_bite(board.you) {
                true => board.phase == Phase::Act,
                false => has_player_moved || rat.is_king() || moved.contains(&rat.name),
            };
            let can_reach = danger.biters(board.you).any(|biter| biter == rat);
            match is_news.then(|| self.threat(rat, can_reach)) {
                Some(Some(line)) => out.say(introduce(line, rat)),
                Some(None) => idlers.push(rat),
                None => continue,
            }
            out.play(sounds::RAT.from(board.you.offset_to(rat.at)));
        }
        if !self.is_fighting() {
            out.lines.extend(self.idlers(&idlers));
        }
        // Far off, only a hunter matters, and only while nothing nearer does.
        let mut hunters = board.rats_by_distance();
        hunters.retain(|&rat| moved.contains(&rat.name) && board.is_hunting(rat));
        if let (Some(nearest), true) = (hunters.first(), near.is_empty()) {
            let line = about("cheese-news-coming", hunters.iter().map(|rat| rat.name));
            let line = line.with("distance", nearest.at.distance(board.you));
            out.say(line.detail(Detail::Normal).routine(Routine::Shortened));
        }
    }

    fn threat(&mut self, rat: Rat, can_reach: bool) -> Option<Line> {
        let board = self.board;
        if rat.can_bite(board.you) {
            let line = Line::new("cheese-news-biter").with("place", self.toward(rat.at));
            return Some(line.tone(Tone::Danger));
        }
        let id = if rat.is_king() {
            "cheese-see-rat"
        } else if can_reach && rat.fleeing == 0 {
            "cheese-news-reaching"
        } else if rat.smart && board.is_hunting(rat) {
            "cheese-news-closing"
        } else {
            return None;
        };
        Some(Line::new(id).with("place", self.place(rat.at)))
    }

    /// The nearest of the rats that are no threat, and how many more there are.
    fn idlers(&self, rats: &[Rat]) -> Option<Line> {
        let (&rat, others) = rats.split_first()?;
        let id = match self.board.check_use(Item::Kitty, Some(rat.name)) {
            _ if rat.fleeing > 0 => "cheese-news-fleeing",
            Ok(_) => "cheese-news-target",
            Err(_) => "cheese-news-lurking",
        };
        let line = introduce(Line::new(id).with("place", self.toward(rat.at)), rat);
        Some(match others.len() {
            0 => line,
            count => Line::new("cheese-news-more").with("news", line).with("count", count),
        })
    }

    fn is_fighting(&self) -> bool {
        self.offsets_given > 0 || !self.board.biters().is_empty()
    }

    /// The nearest: exactly if one move can end beside it, and not at all in the middle of a fight.
    /// A player who lets a walk find the way soon has no need of it.
    pub fn cheese(&self, has_walked: bool, out: &mut Narration) {
        let board = self.board;
        let Some(at) = self.lookout.nearest() else { return };
        let distance = at.distance(board.you);
        let is_offered = board.phase == Phase::Act && board.can_use(Item::Bag);
        let line = if board.cheese_in_reach(board.you).is_some() {
            Line::new("cheese-news-in-reach")
        } else if self.is_fighting() {
            return;
        } else if distance <= board.stride() + 1 {
            self.lookout.cheese(at).with("place", self.lookout.place(at))
        } else {
            let line = match board.landmark_by(at) {
                Some(by) => Line::new("campaign-news-cheese").with("landmark", names::landmark(by)),
                None => Line::new("cheese-news-cheese"),
            };
            line.with("distance", distance).with("place", self.toward(at))
        };
        let routine = if has_walked || is_offered { Routine::Dropped } else { Routine::Shortened };
        out.say(line.routine(routine));
        out.play(sounds::CHEESE.from(board.you.offset_to(at)));
    }
}

fn introduce(line: Line, rat: Rat) -> Line {
    line.with("rat", names::rat(rat).routine(Routine::Shortened)).routine(Routine::Shortened)
}
