//! The order of an examination, as a list of stages: short cases by size, hard ones of growing size, the
//! person's own inputs, long random ones, short ones again, and last what lies outside the constraints.

use super::condition::Condition;
use super::hard_cases::{HardCase, HardCases, LONGER_PROBE};
use super::limits::LONGEST_CASE_MILLIS;
use crate::problem::{Args, Cases, Problem};
use crate::words::Message;

/// Up to this size, every size is tried in turn.
pub(super) const LARGEST_SHORT: usize = 12;
/// Only a solution that is slow on every case uses up any of these.
const TINY_MILLIS: u64 = 300;
const RANDOM_MILLIS: u64 = 200;
const SECOND_LOOK_MILLIS: u64 = 100;
/// Lengths, and how many random cases each gets.
const LONG_CASES: [(usize, usize); 7] = [(15, 300), (20, 300), (30, 150), (50, 60), (100, 20), (300, 6), (1_000, 2)];

pub(super) struct Stage<'a> {
    pub purpose: Purpose,
    pub cases: Cases<'a>,
    /// No further case is begun once the stage has taken this long.
    pub millis: u64,
    pub run_if: Condition,
    /// Whether a case that runs out of fuel counts as endless, and not just as slow.
    pub endless_if: Condition,
}

pub(super) enum Purpose {
    Usual,
    /// The stage has one case, whose steps are measured.
    Hard(HardCase),
    /// One short case with large values, whose steps are measured under this number.
    Probe(usize),
    /// Its cases break the constraints in the way that the message says, so a failure is only remarked on.
    Outside(Message),
}

/// Each use of random cases has its own seed, so that none repeats another's.
pub(super) enum Draw {
    First,
    SecondLook,
    Sample,
    Falling,
}

impl<'a> Stage<'a> {
    fn usual(cases: impl Iterator<Item = Args> + 'a, millis: u64) -> Self {
        let (run_if, endless_if) = (Condition::always(), Condition::always());
        Self { purpose: Purpose::Usual, cases: Box::new(cases), millis, run_if, endless_if }
    }
}

/// `loosened` are the problem's variants, where the oracle can answer those. Of `own`, only what is allowed is run.
pub(super) fn plan<'a>(
    problem: &'a Problem,
    hard: &'a HardCases<'a>,
    own: &'a [Args],
    loosened: &'a [(Message, Problem)],
) -> impl Iterator<Item = Stage<'a>> {
    let short = (0..=LARGEST_SHORT).flat_map(|size| short_stages(problem, size));
    let growing = hard.all().map(|case| Stage {
        purpose: Purpose::Hard(case),
        run_if: hard.run_if(case),
        endless_if: hard.endless_if(case),
        ..Stage::usual(hard.args(case), LONGEST_CASE_MILLIS)
    });
    let probes = hard.probes().map(|(number, cases)| Stage {
        purpose: Purpose::Probe(number),
        run_if: hard.have_reached(LONGER_PROBE as u64),
        endless_if: Condition::NEVER,
        ..Stage::usual(cases, LONGEST_CASE_MILLIS)
    });
    let own = own.iter().filter(|args| problem.allows(args)).map(|args| Stage {
        endless_if: hard.have_reached(args.scale()),
        ..Stage::usual([args.clone()].into_iter(), LONGEST_CASE_MILLIS)
    });
    // A problem's own sizes may lie between those, as a board of 9 by 9 does.
    let ends = [*problem.sizes().start(), *problem.sizes().end()].into_iter().filter(|_| problem.families.is_empty());
    let ends =
        ends.filter(|length| (LARGEST_SHORT + 1..1_000).contains(length)).map(|length| (length, 10_000 / length));
    let long = LONG_CASES.into_iter().chain(ends).map(|(length, count)| Stage {
        run_if: hard.have_reached(length as u64),
        ..Stage::usual(problem.random_cases(length, Draw::First as u64, count), RANDOM_MILLIS)
    });
    let greatest = Stage {
        run_if: hard.have_reached(u64::MAX),
        endless_if: Condition::NEVER,
        ..Stage::usual(problem.greatest_cases(), RANDOM_MILLIS)
    };
    // Where no short case fails, one of these may still shrink to a short one.
    let examples = problem.examples.iter().map(|example| example.args.clone());
    let examples = Stage::usual(
        examples.filter(|args| problem.families.is_empty() && !problem.excluded.contains(args)),
        RANDOM_MILLIS,
    );
    // What a long case leaves behind may only show in a shorter one.
    let falling = (1..=LARGEST_SHORT)
        .rev()
        .filter(|_| problem.has_collections())
        .flat_map(|size| problem.random_cases(size, Draw::Falling as u64, 20));
    let outside = loosened.iter().map(move |(what, looser)| {
        let cases = (0..=8).flat_map(|size| looser.tiny_cases(size, 300)).filter(|args| !problem.allows(args));
        Stage { purpose: Purpose::Outside(what.clone()), ..Stage::usual(cases, RANDOM_MILLIS) }
    });
    short
        .chain([examples])
        .chain(growing)
        .chain(probes)
        .chain(own)
        .chain(long)
        .chain([greatest, Stage::usual(falling, RANDOM_MILLIS)])
        .chain(outside)
}

/// The simplest cases of a size, and then those at the edges and random ones.
pub(super) fn short_stages(problem: &Problem, size: usize) -> [Stage<'_>; 2] {
    // With only lone values, the tiny cases all have the size 0, and may be all that there are.
    let (millis, is_exhausted) = match problem.has_collections() {
        true => (TINY_MILLIS, false),
        false => (LONGEST_CASE_MILLIS, problem.tiny_cases(0, 100).count() < 100),
    };
    let edges = problem.edge_cases(size).filter(move |_| problem.has_collections() || size == 1);
    let others = edges.chain(problem.random_cases(size, Draw::First as u64, 300.min(30 * size)));
    [
        Stage::usual(problem.tiny_cases(size, tiny_count(problem, size)), millis),
        Stage::usual(others.take_while(move |_| !is_exhausted), RANDOM_MILLIS),
    ]
}

/// Further cases of a size that has passed its stages, for when a longer case is known to fail.
pub(super) fn second_look(problem: &Problem, size: usize) -> Stage<'_> {
    let tried = tiny_count(problem, size);
    let random = problem.random_cases(
        size,
        Draw::SecondLook as u64,
        if problem.has_collections() { 30 * size * size } else { 0 },
    );
    Stage::usual(random.chain(problem.tiny_cases(size, 3 * tried).skip(tried)), SECOND_LOOK_MILLIS)
}

/// Enough for every small value up to about six values. Past that, random cases find more.
fn tiny_count(problem: &Problem, size: usize) -> usize {
    let lone = problem.parameters.iter().filter(|parameter| !parameter.domain.is_collection()).count();
    match size + lone {
        0..=2 => 100,
        3 => 400,
        4 => 1_400,
        5 => 3_000,
        6 => 5_000,
        7 => 2_500,
        8 => 1_500,
        _ => 500,
    }
}
