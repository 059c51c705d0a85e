//! Cases of a regular shape: those at the edges of the constraints, and hard ones of any size.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use fastrand::Rng;

use super::build::{Choose, Nesting, arranged, build, simplest};
use crate::problem::definition::Problem;
use crate::problem::domain::{Arrangement, Domain};
use crate::problem::value::Args;
use crate::words::{Message, message};

/// No case is made longer, whatever the constraints allow.
pub(in crate::problem) const LARGEST_SIZE: i64 = 100_000;

#[derive(Clone, Copy)]
enum Shape {
    Least,
    Greatest,
    Rising,
    Falling,
    Alternating,
    Scattered,
    Near(i64),
}

const SHAPES: [(Shape, Message); 6] = [
    (Shape::Least, message!("every value is the least allowed")),
    (Shape::Greatest, message!("every value is the greatest allowed")),
    (Shape::Rising, message!("the values rise")),
    (Shape::Falling, message!("the values fall")),
    (Shape::Alternating, message!("the least and the greatest value take turns")),
    (Shape::Scattered, message!("the values are in no order")),
];

/// What an argument that is no list or string is set to.
#[derive(Clone, Copy)]
enum Lone {
    Least,
    Greatest,
    Near(usize),
}

impl Problem {
    /// How many items its largest argument may hold. If it has only lone values, how large those may be.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        let domains = || self.parameters.iter().map(|parameter| &parameter.domain);
        let of_lone = |domain: &Domain| if let Domain::Integer(bounds) = domain { [0, bounds.high] } else { [0, 1] };
        let ends: Vec<[i64; 2]> = match self.has_collections() {
            true => domains().filter(|domain| domain.is_collection()).map(Domain::item_counts).collect(),
            false => domains().map(of_lone).collect(),
        };
        let end = |which: usize| ends.iter().map(|ends| ends[which]).fold(1, i64::max).min(LARGEST_SIZE) as usize;
        end(0)..=end(1)
    }

    /// Whether the constraints allow longer arguments than are ever made.
    pub(in crate::problem) fn is_cut_down(&self) -> bool {
        self.parameters.iter().any(|parameter| parameter.domain.item_counts()[1] > LARGEST_SIZE)
    }

    /// A short case with some variety in it. `None` if none can be found.
    pub fn sample(&self) -> Option<Args> {
        let (smallest, largest) = self.sizes().into_inner();
        let lengths = [6, 4, 3, 2, 12, 60].map(|length| length.clamp(smallest, largest));
        let most = if smallest > 1_000 { 1 } else { 8 };
        let random = lengths.into_iter().take(most).find_map(|length| self.varied_case(length, 0, most));
        random
            .or_else(|| self.edge_cases(smallest).next())
            .or_else(|| (0..8).find_map(|size| self.tiny_cases(size, 200).next()))
    }

    /// Of so many random `draws`, the one that is best to look at.
    pub fn varied_case(&self, length: usize, seed: u64, draws: usize) -> Option<Args> {
        let variety = |args: &Args| (args.greatest() < 1_000, args.to_string().bytes().collect::<BTreeSet<_>>().len());
        self.random_cases(length, seed, draws).max_by_key(variety)
    }

    /// The largest cases in which every lone argument is at its upper bound too, where a product overflows.
    pub fn greatest_cases(&self) -> impl Iterator<Item = Args> {
        let is_wanted =
            self.families.is_empty() && self.parameters.iter().any(|parameter| !parameter.domain.is_collection());
        let shapes =
            [Shape::Greatest, Shape::Scattered].into_iter().filter(move |_| is_wanted && self.has_collections());
        shapes.filter_map(|shape| self.shaped(*self.sizes().end(), shape, Lone::Greatest))
    }

    /// Whether any argument is a list or a string.
    pub fn has_collections(&self) -> bool {
        self.parameters.iter().any(|parameter| parameter.domain.is_collection())
    }

    /// Cases of `length` in which each value and each lone argument is at one of its bounds, or runs between them.
    pub fn edge_cases(&self, length: usize) -> impl Iterator<Item = Args> {
        let choices = SHAPES.into_iter().flat_map(|(shape, _)| [(shape, Lone::Least), (shape, Lone::Greatest)]);
        let mut cases = Vec::new();
        for case in choices.filter_map(|(shape, lone)| self.shaped(length, shape, lone)) {
            if self.sizes().contains(&length) && !cases.contains(&case) {
                cases.push(case);
            }
        }
        cases.into_iter()
    }

    /// What is true of the cases of each family of hard ones.
    pub fn family_titles(&self) -> Vec<Message> {
        match self.families {
            [] if !self.has_collections() => vec![message!("large numbers")],
            [] => {
                let further = self.further_families.iter().map(|family| family.title.clone());
                SHAPES.into_iter().map(|(_, title)| title).chain(further).collect()
            }
            own => own.iter().map(|family| family.title.clone()).collect(),
        }
    }

    /// For a family whose values grow with its size, the one whose values are the greatest at every size.
    pub fn family_of_greatest_values(&self, family: usize) -> Option<usize> {
        let (shape, _) = SHAPES.get(family).filter(|_| self.families.is_empty())?;
        let greatest = SHAPES.iter().position(|(shape, _)| matches!(shape, Shape::Greatest));
        greatest.filter(|_| matches!(shape, Shape::Rising | Shape::Falling))
    }

    /// `None` if the constraints rule it out.
    pub fn hard_case(&self, family: usize, size: usize) -> Option<Args> {
        let further = || self.further_families.get(family.checked_sub(SHAPES.len())?);
        match self.families.get(family).or_else(further) {
            Some(own) => Some((own.make)(size)).filter(|args| self.allows(args)),
            None => {
                self.shaped(size, SHAPES[family].0, Lone::Near(if self.has_collections() { size / 2 } else { size }))
                    // Mending may have left little of it, as when equal rows must be distinct.
                    .filter(|args| self.rules.is_empty() || !self.has_collections() || 3 * args.size() >= size)
            }
        }
    }

    /// A case of `length` in which every integer is as near to `value` as is allowed.
    pub fn case_of_values(&self, length: usize, value: i64) -> Option<Args> {
        self.shaped(length, Shape::Near(value), Lone::Near(value as usize)).filter(|_| self.has_collections())
    }

    fn shaped(&self, size: usize, shape: Shape, lone: Lone) -> Option<Args> {
        build(self, &mut Shaper { size, shape, lone, rng: Rng::with_seed(size as u64), made: 0 })
            .filter(|args| self.allows(args))
    }
}

struct Shaper {
    size: usize,
    shape: Shape,
    lone: Lone,
    rng: Rng,
    /// How many items there are so far, so that a shape runs on from row to row.
    made: usize,
}

impl Choose for Shaper {
    fn length(&mut self, allowed: RangeInclusive<usize>, Nesting { siblings, most_in_each }: Nesting) -> usize {
        let room = self.size / siblings;
        most_in_each.map_or(room, |most| room.isqrt().max(room / most)).clamp(*allowed.start(), *allowed.end())
    }

    fn lone(&mut self, allowed: RangeInclusive<i64>) -> i64 {
        let (low, high) = allowed.into_inner();
        match self.lone {
            Lone::Least => low,
            Lone::Greatest => high,
            Lone::Near(wanted) => (wanted as i64).clamp(low, high),
        }
    }

    fn items(&mut self, count: usize, allowed: RangeInclusive<i64>, arrangement: Arrangement) -> Option<Vec<i64>> {
        let (low, high, middle) = (*allowed.start(), *allowed.end(), simplest(&allowed));
        let first = self.made % self.size.max(count).max(1);
        self.made += count;
        let code = |index: usize| match self.shape {
            Shape::Least => low,
            Shape::Greatest => high,
            Shape::Rising => middle.saturating_add(index as i64).min(high),
            Shape::Falling => middle.saturating_add(self.size.saturating_sub(index + 1) as i64).min(high),
            Shape::Alternating => [low, high][index % 2],
            Shape::Near(wanted) => wanted.clamp(low, high),
            Shape::Scattered => self.rng.i64(low..=high),
        };
        arranged((first..first + count).map(code).collect(), &allowed, arrangement)
    }
}

#[cfg(test)]
mod tests {
    use crate::problem::testing::{args, problem};

    #[test]
    fn edge_cases_keep_every_constraint_at_its_bounds() {
        let rising =
            "1 <= k <= a.length <= 99; 0 <= a[i] <= 10^18; a[0] == 0; a is sorted in strictly increasing order";
        let cases = Vec::from_iter(problem("a: List[int], k: int", rising).edge_cases(3));
        for wanted in ["[[0,1,2],1]", "[[0,999999999999999999,1000000000000000000],3]"] {
            assert!(cases.contains(&args(wanted)), "{wanted}");
        }
    }

    #[test]
    fn each_family_has_a_case_of_every_size() {
        for (parameters, constraints, largest) in [
            ("s: str", "1 <= s.length <= 10^9; s consists of lowercase English letters", 100_000),
            ("g: List[List[bool]]", "1 <= g.length, g[i].length <= 30", 900),
            ("n: int", "1 <= n <= 45", 45),
        ] {
            let problem = problem(parameters, constraints);
            assert_eq!(problem.sizes(), 1..=largest);
            for (family, size) in
                (0..problem.family_titles().len()).flat_map(|family| [(family, 16), (family, largest)])
            {
                assert_eq!(problem.hard_case(family, size).map(|args| args.scale()), Some(size as u64), "{parameters}");
            }
        }
    }
}
