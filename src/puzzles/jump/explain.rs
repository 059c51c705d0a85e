//! How many routes reach the end, which indices they all need, and what would mend a stuck game.

use num_bigint::BigUint;

use super::rules::JumpGame;
use crate::model::{Figure, OverBudget, progress};
use crate::words::message;

/// A running total is kept for each index, and together they may fill this many bits.
const MOST_BITS: u64 = 64 << 23;

/// The reasons behind a Jump Game's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// How many routes reach the end, in decimal: the count outgrows every integer type.
    pub routes: Figure<String>,
    /// The indices, ends aside, that every route uses. Empty when the frog is stuck.
    pub critical: Figure<Vec<usize>>,
    /// The new values, by index, that make the end reachable with the smallest total increase.
    pub repair: Figure<Vec<(usize, i64)>>,
}

impl JumpGame {
    /// Counts the routes and finds the critical indices, or finds a smallest repair.
    pub fn explain(&self) -> Explanation {
        match self.repair() {
            repair if repair.is_empty() => {
                Explanation { routes: self.count_routes(), critical: Ok(self.critical()), repair: Ok(repair) }
            }
            repair => Explanation { routes: Ok("0".to_owned()), critical: Ok(Vec::new()), repair: Ok(repair) },
        }
    }

    /// The routes from an index are those from all within its reach: a difference of two totals.
    fn count_routes(&self) -> Figure<String> {
        let mut totals_from = vec![BigUint::ZERO; self.nums.len() + 1];
        let mut routes = BigUint::from(1_u32);
        totals_from[self.end()] = routes.clone();
        let mut bits = 0;
        for index in (0..self.end()).rev() {
            progress::report(self.end() - index, self.end());
            routes = &totals_from[index + 1] - &totals_from[self.reach(index) + 1];
            totals_from[index] = &totals_from[index + 1] + &routes;
            bits += totals_from[index].bits();
            if bits > MOST_BITS {
                return Err(OverBudget(message!(
                    "Counting these routes would take more than the budget of 64 MiB of running totals."
                )));
            }
        }
        Ok(routes.to_string())
    }

    /// For each index, whether the end can be reached from it.
    fn leads_to_end(&self) -> Vec<bool> {
        let mut leads = vec![false; self.nums.len()];
        let mut goal = self.end();
        for index in (0..=self.end()).rev() {
            if self.reach(index) >= goal {
                leads[index] = true;
                goal = index;
            }
        }
        leads
    }

    /// An index is critical when nothing before it reaches the next one that leads to the end.
    fn critical(&self) -> Vec<usize> {
        let leads = self.leads_to_end();
        let mut critical = Vec::new();
        let mut previous = 0;
        let mut reach_before_previous = 0;
        for index in (1..=self.end()).filter(|&index| leads[index]) {
            if previous > 0 && reach_before_previous < index {
                critical.push(previous);
            }
            reach_before_previous = reach_before_previous.max(self.reach(previous));
            previous = index;
        }
        critical
    }

    /// Each index that nothing before it reaches costs at least 1, and raising the value with the
    /// best reach so far pays exactly that.
    fn repair(&self) -> Vec<(usize, i64)> {
        let mut repair: Vec<(usize, i64)> = Vec::new();
        let mut best = 0;
        let mut best_reach = 0;
        for index in 0..self.end() {
            if self.reach(index) > best_reach {
                best = index;
                best_reach = self.reach(index);
            }
            if best_reach == index {
                best_reach += 1;
                repair.pop_if(|(raised, _)| *raised == best);
                repair.push((best, (best_reach - best) as i64));
            }
        }
        repair
    }

    /// The route at `index`, with longer jumps ranked first.
    pub(super) fn route_at(&self, mut index: u64) -> Option<Vec<usize>> {
        // Counts are capped, which leaves every rank below the cap as it is.
        let mut totals_from = vec![0_u128; self.nums.len() + 1];
        totals_from[self.end()] = 1;
        for at in (0..self.end()).rev() {
            totals_from[at] =
                totals_from[at + 1] + (totals_from[at + 1] - totals_from[self.reach(at) + 1]).min(u64::MAX.into());
        }
        let mut route = vec![0];
        let mut at = 0;
        while at < self.end() {
            let beyond = totals_from[self.reach(at) + 1];
            let in_reach = &totals_from[at + 1..=self.reach(at)];
            at += in_reach.partition_point(|total| total - beyond > index.into()).checked_sub(1)? + 1;
            index -= (totals_from[at + 1] - beyond) as u64;
            route.push(at);
        }
        (index == 0).then_some(route)
    }
}
