//! How the King moves, and what he decrees next.

use super::{Board, Decree, Event, King, Name, Rat, Round, Square, Twist, odds};

impl Board {
    pub fn king(&self) -> Option<King> {
        if let Some(Twist::Court(king)) = self.quest.twist { Some(king) } else { None }
    }

    /// His next move, while he reigns.
    pub fn decree(&self) -> Option<Decree> {
        self.rat(Name::KING).and(self.king()).map(|king| king.decree)
    }

    /// No ZipLock gets past him.
    pub fn is_guarded(&self, cheese: Square) -> bool {
        self.rat(Name::KING).is_some_and(|king| king.at.distance(cheese) <= 1)
    }

    /// Where his next move ends, unless the player is standing there.
    pub fn king_landing(&self) -> Option<Square> {
        let at = self.rat(Name::KING)?.at;
        let aim = match self.decree()? {
            Decree::Leap(aim) => aim,
            Decree::Retire => self.hoard(at).filter(|cheese| cheese.distance(at) > 1).unwrap_or(at),
            Decree::Sit | Decree::Summon | Decree::Preen => at,
        };
        Some(nearest(aim, |to| to == at || self.is_vacant(to)).unwrap_or(at))
    }

    /// The cheese that he guards from this square.
    pub(super) fn hoard(&self, from: Square) -> Option<Square> {
        self.cheese.iter().copied().min_by_key(|&cheese| (cheese.distance(from), cheese))
    }

    /// Where a courtier would answer his call.
    pub(super) fn courtier_post(&self) -> Option<Square> {
        let king = self.rat(Name::KING).filter(|_| self.decree() == Some(Decree::Summon))?;
        nearest(king.at, |at| self.is_vacant(at))
    }

    pub(super) fn change_king(&mut self, change: impl FnOnce(&mut King)) {
        if let Some(Twist::Court(king)) = &mut self.quest.twist {
            change(king);
        }
    }

    fn next_decree(&self, done: Decree, at: Square) -> Decree {
        match done {
            Decree::Leap(_) if self.quest.lurkers.is_empty() => Decree::Preen,
            Decree::Leap(_) => Decree::Summon,
            Decree::Sit | Decree::Retire if at.distance(self.you) <= odds::LEAP => {
                Decree::Leap(self.you)
            }
            _ if self.is_beside_cheese(at) => Decree::Sit,
            _ => Decree::Retire,
        }
    }
}

impl Round {
    /// He goes before his subjects, so that none can take the square that he named.
    pub(super) fn move_king(&mut self, events: &mut Vec<Event>) {
        let board = &mut self.board;
        let (Some(king), Some(done), Some(mut at)) =
            (board.rat(Name::KING), board.decree(), board.king_landing())
        else {
            return;
        };
        if at == board.you {
            at = nearest(at, |to| to == king.at || board.is_empty(to)).unwrap_or(king.at);
        }
        board.put_rat(Rat { at, fleeing: 0, ..king });
        let decree = board.next_decree(done, at);
        board.change_king(|king| king.decree = decree);
        events.extend(matches!(done, Decree::Leap(_)).then_some(Event::KingLeapt));
    }
}

fn nearest(aim: Square, fits: impl Fn(Square) -> bool) -> Option<Square> {
    aim.around(2).filter(|&at| fits(at)).min_by_key(|&at| (aim.distance(at), aim.blocks(at), at))
}
