//! The best total on each stone and where the frog comes from, out of which most solvers make their answer.

use std::iter::successors;

pub struct Answer {
    /// `None` if there is no route.
    pub value: Option<i64>,
    /// The stones that the frog stands on in turn. Where there is no route, those to as far as it gets.
    pub route: Vec<usize>,
    /// For each stone that can be reached. Empty if the crossing has no such thing.
    pub totals: Vec<Option<i64>>,
}

pub struct Table {
    totals: Vec<Option<i64>>,
    /// A stone that a route starts on comes from itself.
    comes_from: Vec<usize>,
}

impl Table {
    pub fn new(stones: usize) -> Self {
        Self { totals: vec![None; stones], comes_from: vec![0; stones] }
    }

    /// The fewest hops to each stone, by a breadth-first search. Landings beyond the row are passed over.
    pub fn of_hops<Landings>(stones: usize, start: usize, mut landings: impl FnMut(usize) -> Landings) -> Self
    where
        Landings: Iterator<Item = usize>,
    {
        let mut table = Self::new(stones);
        table.set(start, start, 0);
        let (mut waiting, mut done) = (vec![start], 0);
        while let Some(&from) = waiting.get(done) {
            for to in landings(from) {
                if to < stones && table.totals[to].is_none() {
                    table.set(to, from, table.total(from) + 1);
                    waiting.push(to);
                }
            }
            done += 1;
        }
        table
    }

    #[inline(always)]
    pub fn set(&mut self, stone: usize, from: usize, total: i64) {
        (self.totals[stone], self.comes_from[stone]) = (Some(total), from);
    }

    #[inline(always)]
    pub fn total(&self, stone: usize) -> i64 {
        self.totals[stone].expect("a stone is reached before it is left")
    }

    pub fn reached(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.totals.len()).filter(|&stone| self.totals[stone].is_some())
    }

    /// The stone with the greatest total.
    pub fn best(&self) -> usize {
        self.reached().max_by_key(|&stone| self.total(stone)).unwrap_or(0)
    }

    pub fn answer_at(self, stone: usize) -> Answer {
        let back = |&stone: &usize| Some(self.comes_from[stone]).filter(|&from| from != stone);
        let mut route = Vec::from_iter(successors(Some(stone), back));
        route.reverse();
        Answer { value: self.totals[stone], route, totals: self.totals }
    }

    pub fn stuck_at(self, stone: usize) -> Answer {
        Answer { value: None, ..self.answer_at(stone) }
    }

    /// At the last stone, or else stuck at the nearest to it that is reached.
    pub fn answer_at_the_end(self) -> Answer {
        let farthest = self.reached().next_back().unwrap_or(0);
        if farthest + 1 == self.totals.len() { self.answer_at(farthest) } else { self.stuck_at(farthest) }
    }
}
