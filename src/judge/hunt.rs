//! Yielding cases and being told results, and the search for a first failing one.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trial {
    Passed,
    /// A wrong answer, a crash and an endless loop are all the same to a hunt.
    Failed,
}

pub trait Hunt {
    type Case;

    /// The case to run next, or `None` when the hunt is over.
    fn next_case(&mut self) -> Option<Self::Case>;

    /// How the code did on `case`, which is the one that was yielded last.
    fn tell(&mut self, case: Self::Case, trial: Trial);
}

/// Takes a hunt to its end, for code that answers at once.
pub fn run_hunt<H: Hunt>(hunt: &mut H, mut run: impl FnMut(&H::Case) -> Trial) {
    while let Some(case) = hunt.next_case() {
        let trial = run(&case);
        hunt.tell(case, trial);
    }
}

/// Tries cases in order until one fails.
pub struct Search<Cases: Iterator> {
    cases: Cases,
    pub failing: Option<Cases::Item>,
}

impl<Cases: Iterator> Search<Cases> {
    pub fn new(cases: Cases) -> Self {
        Self { cases, failing: None }
    }
}

impl<Cases: Iterator> Hunt for Search<Cases> {
    type Case = Cases::Item;

    fn next_case(&mut self) -> Option<Cases::Item> {
        if self.failing.is_some() { None } else { self.cases.next() }
    }

    fn tell(&mut self, case: Cases::Item, trial: Trial) {
        if trial == Trial::Failed {
            self.failing = Some(case);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_ends_at_the_first_failure_or_the_last_case() {
        for (lowest_failing, failing, runs) in [(3, Some(3), 4), (20, None, 10)] {
            let mut search = Search::new(0..10);
            let mut tried = 0;
            run_hunt(&mut search, |&case| {
                tried += 1;
                if case >= lowest_failing { Trial::Failed } else { Trial::Passed }
            });
            assert_eq!((search.failing, tried), (failing, runs));
        }
    }
}
