//! A bound on all that could follow from the states that a search has left out.
//!
//! One imaginary frog stands for them all. It is as far on and as fast as any, needs no stones, and
//! speeds up at every jump. If each stone that it passes has been reached already, then no state
//! that was left out leads to a new stone, or to any stone sooner.

use super::survey::UNREACHED;

pub struct Stragglers {
    /// Where the hindmost was left. No stone up to there depends on them.
    rear: usize,
    position: usize,
    jump: usize,
    /// How many stones the imaginary frog has passed.
    passed: usize,
    /// The last of those that had not been reached at the time, or else 0.
    last_doubt: usize,
}

impl Stragglers {
    pub const NONE: Self = Self { rear: usize::MAX, position: 0, jump: 0, passed: 0, last_doubt: 0 };

    /// Takes in states from `first` to `last`, each after a jump of `jump`.
    pub fn add(&mut self, first: usize, last: usize, jump: usize) {
        self.rear = self.rear.min(first);
        self.position = self.position.max(last);
        self.jump = self.jump.max(jump);
    }

    pub fn jump_once(&mut self) {
        if self.rear != Self::NONE.rear {
            self.jump += 1;
            self.position = self.position.saturating_add(self.jump);
        }
    }

    pub fn jump_to_the_end(&mut self) {
        self.position = usize::MAX;
    }

    /// Whether they might have bettered `fewest`, which must be up to date with their jumps.
    pub fn may_matter(&mut self, stones: &[usize], fewest: &[u32]) -> bool {
        while self.passed < stones.len() && stones[self.passed] <= self.position {
            if fewest[self.passed] == UNREACHED {
                self.last_doubt = stones[self.passed];
            }
            self.passed += 1;
        }
        self.last_doubt > self.rear
    }
}
