//! Random cases that favour what breaks code: ties, zeros, small values, each bound's own value, values that
//! arguments share, and words that are made of one another's parts.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::build::{Choose, Nesting, arranged, build, simplest};
use crate::problem::definition::Problem;
use crate::problem::domain::Arrangement;
use crate::problem::value::Args;

/// Where a promise rules out most cases, this bounds the work.
const DRAWS_PER_CASE: usize = 20;

impl Problem {
    /// Up to `most` cases whose longest argument has about `length` items. The same seed gives the same cases.
    pub fn random_cases(&self, length: usize, seed: u64, most: usize) -> impl Iterator<Item = Args> {
        let mut rng = Rng::with_seed(seed << 32 | length as u64);
        let draw = move |_| match self.generator {
            Some(generate) if rng.u32(..8) > 0 => Some(generate(length, &mut rng)),
            _ => build(self, &mut Dice::new(length, rng.fork())),
        };
        let draws = if self.sizes().contains(&length) { most * DRAWS_PER_CASE } else { 0 };
        (0..draws).filter_map(draw).filter(|args| self.allows(args)).take(most)
    }
}

/// The style of one case. Its values share it, since values that are each drawn alone are seldom related.
struct Dice {
    rng: Rng,
    length: usize,
    /// Whether an argument has been given the whole length.
    has_longest: bool,
    /// How far the usual values lie from the simplest.
    spread: i64,
    /// Out of 100: the items that are the simplest value, and those of any magnitude.
    simplest_share: u32,
    wild_share: u32,
    /// Out of 100, where values may lie on either side of the simplest.
    negative_share: u32,
    /// Whether the usual values lie just under the upper bound instead.
    is_at_the_top: bool,
    /// Out of 100: the values that are taken from earlier arguments and rows, and likewise the words.
    shared_share: u32,
    earlier: Vec<i64>,
    /// The last lone argument, which the next may equal, and one to three items may add up to.
    target: Option<i64>,
    words: Vec<Vec<i64>>,
    /// The few letters that most words are made of.
    palette: Vec<i64>,
}

impl Dice {
    fn new(length: usize, mut rng: Rng) -> Self {
        let widest = length.clamp(2, if rng.bool() { 5 } else { 60 });
        Self {
            length,
            has_longest: false,
            spread: 1 + below(widest, &mut rng) as i64,
            // A long list with many zeros is seldom a hard one.
            simplest_share: rng.u32(..=(400 / length.max(1) as u32).clamp(2, 50)),
            wild_share: [0, 0, 0, 10, 60, 100][below(6, &mut rng)],
            negative_share: [0, 30, 50, 100][below(4, &mut rng)],
            is_at_the_top: rng.u32(..10) == 0,
            shared_share: [0, 0, 50, 90][below(4, &mut rng)],
            earlier: Vec::new(),
            target: None,
            words: Vec::new(),
            palette: Vec::new(),
            rng,
        }
    }

    fn shares(&mut self) -> bool {
        self.rng.u32(..100) < self.shared_share
    }

    fn shared(&mut self, allowed: &RangeInclusive<i64>) -> Option<i64> {
        let is_shared = !self.earlier.is_empty() && self.shares();
        is_shared.then(|| self.earlier[below(self.earlier.len(), &mut self.rng)]).filter(|code| allowed.contains(code))
    }

    fn item(&mut self, allowed: &RangeInclusive<i64>, spread: i64) -> i64 {
        let (low, high, middle) = (*allowed.start(), *allowed.end(), simplest(allowed));
        let draw = self.rng.u32(..100);
        if draw < self.simplest_share {
            return middle;
        }
        if draw < self.simplest_share + self.wild_share {
            return any_magnitude(allowed.clone(), &mut self.rng);
        }
        let distance = self.rng.i64(1..=spread);
        let goes_down = middle == high || middle > low && self.rng.u32(..100) < self.negative_share;
        match (self.is_at_the_top, goes_down) {
            (true, _) => high.saturating_sub(distance - 1),
            (false, true) => middle.saturating_sub(distance),
            (false, false) => middle.saturating_add(distance),
        }
        .clamp(low, high)
    }
}

impl Choose for Dice {
    fn length(&mut self, allowed: RangeInclusive<usize>, Nesting { siblings, most_in_each }: Nesting) -> usize {
        let holds_more = most_in_each.is_some();
        let room = self.length.div_ceil(siblings).max(1);
        let is_longest = siblings == 1 && !holds_more && !std::mem::replace(&mut self.has_longest, true);
        let wanted = if is_longest || !holds_more && self.rng.bool() { room } else { below(room + 1, &mut self.rng) };
        wanted.clamp(*allowed.start(), *allowed.end())
    }

    fn lone(&mut self, allowed: RangeInclusive<i64>) -> i64 {
        let code = self
            .target
            .filter(|other| allowed.contains(other) && self.shares() && self.rng.bool())
            .unwrap_or_else(|| match self.rng.u32(..4) {
                0 => any_magnitude(allowed, &mut self.rng),
                1 => self.item(&allowed, self.spread),
                // About as large as a sum or a count of the items.
                _ => {
                    let (middle, reach) = (simplest(&allowed), self.spread.saturating_mul(self.length.max(1) as i64));
                    let low = middle.saturating_sub(reach).max(*allowed.start());
                    self.rng.i64(low..=middle.saturating_add(reach).min(*allowed.end()))
                }
            });
        self.target = Some(code);
        code
    }

    fn items(&mut self, count: usize, allowed: RangeInclusive<i64>, arrangement: Arrangement) -> Option<Vec<i64>> {
        let spread = if arrangement.is_distinct { self.spread.min(4) * count.max(1) as i64 } else { self.spread };
        let draw = |_| self.shared(&allowed).unwrap_or_else(|| self.item(&allowed, spread));
        let mut codes: Vec<i64> = (0..count).map(draw).collect();
        if let Some(target) = self.target.filter(|_| count > 0 && self.shares()) {
            let (last, others) = (below(count, &mut self.rng), below(count.min(3), &mut self.rng));
            let rest = (1..=others).fold(target, |rest, ahead| rest.saturating_sub(codes[(last + ahead) % count]));
            codes[last] = Some(rest).filter(|rest| allowed.contains(rest)).unwrap_or(codes[last]);
        }
        let codes = arranged(codes, &allowed, arrangement)?;
        self.earlier.extend(&codes);
        Some(codes)
    }

    fn letters(&mut self, count: usize, allowed: RangeInclusive<i64>) -> Option<Vec<i64>> {
        if self.palette.is_empty() {
            let is_simplest = self.rng.u32(..3) == 0;
            let pick = |code| if is_simplest { code } else { self.rng.i64(allowed.clone()) };
            self.palette = (0..=self.spread).map(pick).collect();
        }
        let mut word = Vec::with_capacity(count);
        let is_borrowed = !self.words.is_empty() && self.shares();
        while word.len() < count {
            let earlier = is_borrowed.then(|| &self.words[below(self.words.len(), &mut self.rng)]);
            match earlier {
                Some(earlier) => {
                    let start = if self.rng.bool() { 0 } else { below(earlier.len(), &mut self.rng) };
                    word.extend(earlier[start..].iter().take(count - word.len()));
                }
                None => word.push(self.palette[below(self.palette.len(), &mut self.rng)]),
            }
        }
        // Some are palindromes, or all but.
        if self.rng.u32(..8) == 0 {
            (usize::from(self.rng.bool())..count / 2).for_each(|index| word[count - 1 - index] = word[index]);
        }
        word.iter_mut().for_each(|code| *code %= allowed.end() + 1);
        self.words.extend((count > 0).then(|| word.clone()));
        Some(word)
    }
}

/// A number of `range`. Each count of digits is about as likely, and so are the range's two ends.
/// Many are powers of two, which a narrow type turns into 0.
pub fn any_magnitude(range: RangeInclusive<i64>, rng: &mut Rng) -> i64 {
    let (low, high) = range.into_inner();
    let is_negative = low < 0 && (high <= 0 || rng.bool());
    let most_bits = if is_negative { low } else { high }.unsigned_abs().max(2).ilog2().min(62);
    let bits = rng.u32(1..=most_bits);
    let magnitude = match rng.u32(..12) {
        0 => return low,
        1 => return high,
        2..=4 => 1 << bits,
        _ => rng.i64(0..=i64::MAX >> (62 - bits)),
    };
    if is_negative { -magnitude } else { magnitude }.clamp(low, high)
}

/// A number below `bound`. `Rng::usize` would give other numbers in wasm than natively.
pub fn below(bound: usize, rng: &mut Rng) -> usize {
    rng.u32(..bound as u32) as usize
}

#[cfg(test)]
mod tests {
    use crate::problem::testing::problem;

    #[test]
    fn random_cases_reach_each_bound_and_repeat_with_their_seed() {
        let problem = problem("a: List[int], k: int", "1 <= k <= a.length <= 50; -2^63 <= a[i] <= 2^63 - 2");
        let cases = Vec::from_iter(problem.random_cases(7, 0, 3_000));
        assert_eq!(cases, Vec::from_iter(problem.random_cases(7, 0, 3_000)));
        assert!(cases.len() == 3_000 && cases.iter().all(|args| args.size() == 7));
        for value in [i64::MIN, -1, 0, 1 << 32, i64::MAX - 1] {
            assert!(cases.iter().any(|args| args.integers(0).contains(&value)), "{value}");
        }
        assert!((1..=7).all(|k| cases.iter().any(|args| args.integer(1) == k)));
    }

    #[test]
    fn arguments_share_values_and_words_share_parts() {
        let sums = problem("a: List[int], k: int", "2 <= a.length <= 9; -10^9 <= a[i], k <= 10^9");
        let is_sum = |args: &crate::problem::Args| {
            args.integer(1).abs() > 10_000 && args.integers(0).iter().sum::<i64>() == args.integer(1)
        };
        assert!(sums.random_cases(2, 0, 500).any(|args| is_sum(&args) && !args.integers(0).contains(&0)));
        let words = problem("s: str, t: str", "1 <= s.length, t.length <= 50; s and t consist of English letters");
        let is_part =
            |text: String| text.len() > 70 && text.split('"').nth(1).unwrap().contains(text.split('"').nth(3).unwrap());
        assert!(words.random_cases(50, 0, 60).any(|args| is_part(args.to_string())));
    }

    #[test]
    fn a_permutation_is_drawn_although_most_lists_are_none() {
        let problem = problem("a: List[int]", "1 <= a[i] <= a.length <= 500; All the values of a are unique");
        assert_eq!(problem.random_cases(300, 0, 20).count(), 20);
    }
}
