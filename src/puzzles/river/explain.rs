//! How many routes cross a river, which stones they all need, and what would mend a stuck one.

use std::ops::ControlFlow;

use num_bigint::BigUint;

use super::rules::{River, longest_jump, next_jumps};
use super::sweep::{Tally, sweep};
use crate::model::{Figure, OverBudget, progress};
use crate::words::{grouped, message};

const MOST_STATES: usize = 4_000_000;
/// Counting adds numbers of thousands of digits, so its budget is in their 64-bit words.
const MOST_WORDS: u64 = 150_000_000;
const WIDEST_REPAIR: usize = 60_000;

/// The reasons behind a river's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// How many routes cross, in decimal: the count outgrows every integer type.
    pub routes: Figure<String>,
    /// The stones, ends aside, that every route uses. Empty when the frog is stuck.
    pub critical: Figure<Vec<usize>>,
    /// A smallest set of positions where new stones make it crossable. Empty when it is.
    pub repair: Figure<Vec<usize>>,
}

impl River {
    /// Counts the routes and finds the critical stones, or finds a smallest repair.
    pub fn explain(&self) -> Explanation {
        self.explain_knowing(self.solve().fewest.is_some())
    }

    pub(super) fn explain_knowing(&self, is_crossable: bool) -> Explanation {
        if !is_crossable {
            return Explanation { routes: Ok("0".to_owned()), critical: Ok(Vec::new()), repair: self.repair() };
        }
        Explanation {
            routes: self.count_routes(),
            critical: Routes::of(self).map(|routes| routes.critical()),
            repair: Ok(Vec::new()),
        }
    }

    fn count_routes(&self) -> Figure<String> {
        let mut words = 0;
        let mut total = BigUint::ZERO;
        let swept = sweep(&self.stones, 0, BigUint::from(1_u32), |index, arrivals| {
            words += arrivals.iter().map(|(_, count)| 8 + count.bits() / 64).sum::<u64>();
            if self.stones[index] == self.end {
                total = arrivals.iter().map(|(_, count)| count).sum();
            }
            if words > MOST_WORDS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if swept.is_break() {
            return Err(OverBudget(message!(
                "Counting these routes would take more than the budget of {budget} additions.",
                budget = grouped(MOST_WORDS)
            )));
        }
        Ok(total.to_string())
    }

    /// A cheapest path through every (position, jump), where landing on water costs one stone.
    fn repair(&self) -> Figure<Vec<usize>> {
        if self.end > WIDEST_REPAIR {
            return Err(OverBudget(message!(
                "A smallest repair is searched for only within the budget of a river {width} wide.",
                width = grouped(WIDEST_REPAIR)
            )));
        }
        let mut costs: Vec<Vec<u16>> = vec![vec![0]];
        // The cheapest jump that may come before `jump` from `from`, with its cost.
        let cheapest_before = |costs: &[Vec<u16>], from: usize, jump: usize| {
            (jump - 1..=jump + 1)
                .filter_map(|before| Some((*costs[from].get(before)?, before)))
                .min()
                .unwrap_or((u16::MAX, 0))
        };
        for position in 1..=self.end {
            progress::report(position, self.end);
            let toll = u16::from(!self.has_stone(position));
            let arrivals = (1..=longest_jump(position).min(position))
                .map(|jump| cheapest_before(&costs, position - jump, jump).0.saturating_add(toll));
            costs.push([u16::MAX].into_iter().chain(arrivals).collect());
        }
        let mut position = self.end;
        let mut jump = (0..costs[position].len()).min_by_key(|&jump| costs[position][jump]).unwrap_or(0);
        let mut route = vec![position];
        while position > 0 {
            position -= jump;
            jump = cheapest_before(&costs, position, jump).1;
            route.push(position);
        }
        Ok(route.into_iter().rev().filter(|&position| !self.has_stone(position)).collect())
    }
}

impl Tally for BigUint {
    fn after(&self, _: usize) -> Self {
        self.clone()
    }

    fn merge(&mut self, other: Self) {
        *self += other;
    }
}

/// Every state that can be reached, with how many routes lead on from it to the end.
pub(super) struct Routes<'a> {
    river: &'a River,
    /// For each stone, its arriving jumps, longest first. Counts stop at `u64::MAX`.
    onward: Vec<Vec<(usize, u64)>>,
}

impl<'a> Routes<'a> {
    /// `river` must have a stone at 0.
    pub fn of(river: &'a River) -> Figure<Self> {
        let mut routes = Self { river, onward: vec![Vec::new(); river.stones.len()] };
        let mut states = 0;
        let swept = sweep(&river.stones, 0, (), |index, arrivals| {
            routes.onward[index] = arrivals.iter().map(|&(jump, ())| (jump, 0)).collect();
            states += arrivals.len();
            if states > MOST_STATES { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if swept.is_break() {
            return Err(OverBudget(message!(
                "This river has more than the budget of {budget} (stone, jump) states to look through.",
                budget = grouped(MOST_STATES)
            )));
        }
        for (index, &stone) in river.stones.iter().enumerate().rev() {
            for state in 0..routes.onward[index].len() {
                let next = next_jumps(routes.onward[index][state].0).map(|jump| routes.after_jump(stone, jump));
                routes.onward[index][state].1 = next.fold(u64::from(stone == river.end), u64::saturating_add);
            }
        }
        Ok(routes)
    }

    /// How many routes are left after a jump of `jump` from `from`.
    fn after_jump(&self, from: usize, jump: usize) -> u64 {
        let Some(index) = self.river.index_of(from + jump) else { return 0 };
        let states = &self.onward[index];
        states.binary_search_by(|(other, _)| jump.cmp(other)).map_or(0, |state| states[state].1)
    }

    /// A stone is critical when no jump on any route passes over it.
    fn critical(&self) -> Vec<usize> {
        let mut critical = Vec::new();
        let mut earliest_takeoff = self.river.end;
        for (&stone, states) in self.river.stones.iter().zip(&self.onward).skip(1).rev() {
            if stone == earliest_takeoff && stone != self.river.end {
                critical.push(stone);
            }
            if let Some((longest, _)) = states.iter().find(|&&(_, routes)| routes > 0) {
                earliest_takeoff = earliest_takeoff.min(stone - longest);
            }
        }
        critical.reverse();
        critical
    }

    /// The route at `index`, with longer jumps ranked first.
    pub fn nth(&self, mut index: u64) -> Option<Vec<usize>> {
        let mut route = vec![0];
        let mut at = 0;
        let mut last = 0;
        while at < self.river.end {
            let mut jumps = next_jumps(last).rev();
            last = jumps.next()?;
            while index >= self.after_jump(at, last) {
                index -= self.after_jump(at, last);
                last = jumps.next()?;
            }
            at += last;
            route.push(at);
        }
        Some(route)
    }
}
