//! A brute force that knows only a crossing's rules, and tries every route.

use fastrand::Rng;

use super::crossing::{Crossing, Input, Look, Scoring};

/// The first two give what is scored, or `None` for what is not allowed.
pub struct Rules {
    pub start: fn(&Input, usize) -> Option<i64>,
    pub hop: fn(&Input, usize, usize) -> Option<i64>,
    pub is_end: fn(&Input, usize) -> bool,
}

impl Rules {
    /// From the first stone to the last.
    pub fn across(hop: fn(&Input, usize, usize) -> Option<i64>) -> Self {
        Self { start: |_, at| (at == 0).then_some(0), hop, is_end: |input, at| at + 1 == input.values.len() }
    }

    /// Adds the total of every route that goes on from `route` to those of the stone that it ends on.
    fn try_all(&self, input: &Input, route: &mut Vec<usize>, total: i64, found: &mut [Vec<i64>]) {
        let from = route[route.len() - 1];
        found[from].push(total);
        for to in 0..found.len() {
            if let Some(score) = (self.hop)(input, from, to).filter(|_| !route.contains(&to)) {
                route.push(to);
                self.try_all(input, route, total + score, found);
                route.pop();
            }
        }
    }
}

/// Small inputs that have a meaning, within the constraints or not.
pub fn inputs(crossing: &Crossing) -> impl Iterator<Item = Input> {
    let mut rng = Rng::with_seed(403);
    (0..600).map(move |_| {
        let (length, most) = (rng.usize(1..9), rng.i64(1..7));
        let mut within = |low: i64, high: i64, most: i64| rng.i64(low.max(-most)..=high.min(most));
        let values = (0..length).map(|_| within(*crossing.values.start(), *crossing.values.end(), most)).collect();
        let numbers = (crossing.numbers)(length).into_iter().map(|range| within(*range.start(), *range.end(), 9));
        Input { values, numbers: numbers.collect() }
    })
}

/// The solver's value and totals are the brute force's, and its route keeps the rules.
pub fn check(crossing: &Crossing, rules: &Rules) {
    let best = |totals: &[i64]| match crossing.scoring {
        Scoring::Gain => totals.iter().copied().max(),
        Scoring::Ways => Some(totals.len() as i64),
        _ => totals.iter().copied().min(),
    };
    for input in &Vec::from_iter(inputs(crossing)) {
        let mut found = vec![Vec::new(); crossing.cells(input) + usize::from(crossing.look == Look::Stairs)];
        for at in 0..found.len() {
            if let Some(score) = (rules.start)(input, at) {
                rules.try_all(input, &mut vec![at], score, &mut found);
            }
        }
        let ends = (0..found.len()).filter(|&at| (rules.is_end)(input, at)).flat_map(|at| found[at].clone());
        let answer = (crossing.solve)(input);
        assert_eq!(answer.value, best(&Vec::from_iter(ends)), "{input:?}");
        assert_eq!(answer.totals, Vec::from_iter(found.iter().map(|totals| best(totals))), "{input:?}");

        let (route, last) = (&answer.route, answer.route[answer.route.len() - 1]);
        let hops = route.windows(2).map(|hop| (rules.hop)(input, hop[0], hop[1]));
        let total = hops.chain([(rules.start)(input, route[0])]).sum::<Option<i64>>();
        assert!(total.is_some() && (total == answer.totals[last] || crossing.scoring == Scoring::Ways), "{input:?}");
        assert_eq!(answer.value, answer.totals[last].filter(|_| (rules.is_end)(input, last)), "{input:?}");
    }
}
