//! Setting the judge on our own tempting strategies, each named by its index among the algorithms.

use super::erased::{Kind, Puzzle};
use crate::judge::{Problem, Search, Shrinker, Trial, run_hunt};

fn trial(strategy: usize) -> impl Fn(&Puzzle) -> Trial {
    move |puzzle| if puzzle.defeats(strategy) { Trial::Failed } else { Trial::Passed }
}

impl Kind {
    pub fn tempting_strategies(self) -> Vec<usize> {
        let algorithms = self.algorithms();
        (0..algorithms.len()).filter(|&index| algorithms[index].is_tempting()).collect()
    }

    /// A shortest input on which `strategy` fails.
    pub fn smallest_defeating(self, strategy: usize) -> Option<Puzzle> {
        let mut search = Search::new(self.smallest_first());
        run_hunt(&mut search, trial(strategy));
        search.failing
    }
}

impl Puzzle {
    /// The tempting strategies that would give `answer` to it.
    pub fn strategies_answering(&self, problem: &Problem, answer: &str) -> Vec<usize> {
        let mut strategies = self.kind().tempting_strategies();
        strategies.retain(|&strategy| self.answer_by(strategy, problem).as_deref() == Some(problem.normal(answer)));
        strategies
    }
    /// `strategy` must fail on it.
    pub fn shrunk_against(&self, strategy: usize) -> Shrinker<Self> {
        let mut shrinker = Shrinker::new(self.clone());
        run_hunt(&mut shrinker, trial(strategy));
        shrinker
    }
}
