//! The main solver: a breadth-first search that takes up to 64 states at a time.
//!
//! The states that are first reached by the same number of jumps form a *wave*. Those of a wave
//! that share a last jump and a [block](super::blocks) are one word, and jumping is shifting it. So
//! the work never passes a few steps for each state that can be reached, however wide the river,
//! and is far less where stones lie close together.
//!
//! There, the fastest frogs also tend to reach every stone first. So the search begins by leaving
//! out the slow ones, and starts again with more of them unless [`Stragglers`] proves that they
//! change nothing.
//!
//! The app is compiled for size, which leaves iterator adapters and `Vec` indexing as calls. The
//! inner loops therefore use plain slices and `while`.

use super::blocks::{Blocks, CELLS, Landings};
use super::stragglers::Stragglers;
use super::survey::{Survey, UNREACHED};
use crate::model::progress;

/// How much slower than the fastest of its wave a state may be, in the first attempt.
const FIRST_LAG: usize = 32;

/// Surveys the river from `stones[0]`, where the frog stands after a jump of `last_jump`.
/// Gives up once it has made more than `words_per_stone` words for each stone that it has reached.
pub fn survey(stones: &[usize], last_jump: usize, words_per_stone: usize) -> Option<Survey> {
    let mut lag = FIRST_LAG;
    loop {
        let mut search = Search::new(stones, last_jump);
        lag = match search.run(lag, words_per_stone) {
            Ok(()) => return Some(Survey { route: search.route()?, fewest: search.fewest }),
            Err(Setback::TooManyWords) => return None,
            // An attempt that ends early has cost little, so another is worth the risk.
            Err(Setback::LeftOutTooMuch) if search.reached < stones.len() / 4 => 2 * lag,
            Err(Setback::LeftOutTooMuch) => usize::MAX,
        };
    }
}

enum Setback {
    LeftOutTooMuch,
    TooManyWords,
}

/// A jump and the number of a block, packed so that they sort in that order.
#[derive(Clone, Copy, PartialEq)]
struct Key(i64);

impl Key {
    const ONE_JUMP: i64 = 1 << 32;
    /// Below every other, even with a jump added.
    const END: Self = Self(i64::MIN / 2);

    fn new(jump: usize, block: usize) -> Self {
        Self(jump as i64 * Self::ONE_JUMP + block as i64)
    }

    #[inline(always)]
    fn jump(self) -> usize {
        (self.0 >> 32) as usize
    }

    #[inline(always)]
    fn block(self) -> usize {
        self.0 as u32 as usize
    }
}

/// Some states with one last jump, on the cells of one block.
#[derive(Clone, Copy)]
struct States {
    key: Key,
    cells: u64,
}

struct Search<'a> {
    stones: &'a [usize],
    blocks: Blocks,
    /// By falling key.
    wave: Vec<States>,
    jumps: u32,
    fewest: Vec<u32>,
    reached: usize,
    /// The index of the last stone reached, and the jump by which it was first.
    farthest: (usize, usize),
}

impl<'a> Search<'a> {
    fn new(stones: &'a [usize], last_jump: usize) -> Self {
        let mut fewest = vec![UNREACHED; stones.len()];
        fewest[0] = 0;
        let start = States { key: Key::new(last_jump, stones[0] / CELLS), cells: 1 << (stones[0] % CELLS) };
        let blocks = Blocks::of(stones);
        Self { stones, blocks, wave: vec![start], jumps: 0, fewest, reached: 1, farthest: (0, last_jump) }
    }

    /// Goes on until every stone is reached or no state is left.
    fn run(&mut self, lag: usize, words_per_stone: usize) -> Result<(), Setback> {
        let mut stragglers = Stragglers::NONE;
        let mut before = Vec::new();
        let mut words = 0;
        while self.reached < self.stones.len() && !self.wave.is_empty() {
            progress::report(self.reached, self.stones.len());
            words += self.wave.len();
            if words / self.reached > words_per_stone {
                return Err(Setback::TooManyWords);
            }
            self.leave_out(lag, &mut stragglers);
            std::mem::swap(&mut before, &mut self.wave);
            before.push(States { key: Key::END, cells: 0 });
            self.wave.clear();
            self.jumps += 1;
            self.jump_from(&before);
            stragglers.jump_once();
            if stragglers.may_matter(self.stones, &self.fewest) {
                return Err(Setback::LeftOutTooMuch);
            }
        }
        stragglers.jump_to_the_end();
        if stragglers.may_matter(self.stones, &self.fewest) { Err(Setback::LeftOutTooMuch) } else { Ok(()) }
    }

    fn leave_out(&mut self, lag: usize, stragglers: &mut Stragglers) {
        let slowest = self.wave[0].key.jump().saturating_sub(lag);
        while let Some(States { key, cells }) = self.wave.pop_if(|states| states.key.jump() < slowest) {
            let origin = key.block() * CELLS;
            stragglers.add(origin + cells.trailing_zeros() as usize, origin + cells.ilog2() as usize, key.jump());
        }
    }

    /// Makes the wave that follows `before`, which ends in [`Key::END`].
    ///
    /// A jump may follow a shorter one, the same or a longer one. So three cursors go through
    /// `before` a jump apart, and are merged.
    #[inline(never)]
    fn jump_from(&mut self, before: &[States]) {
        let [mut shorter, mut same, mut longer] = [0; 3];
        // Landings that are held back, as the next takeoffs may add to their block.
        let (mut held_key, mut held) = (Key::END, Landings::default());
        loop {
            let speeding = before[shorter].key.0 + Key::ONE_JUMP;
            let steady = before[same].key.0;
            let slowing = before[longer].key.0 - Key::ONE_JUMP;
            let takeoff = greater(speeding, greater(steady, slowing));
            if takeoff < Key::ONE_JUMP {
                return self.land(held_key, held);
            }
            let landings = Landings::after(
                take_if(speeding == takeoff, before, &mut shorter),
                take_if(steady == takeoff, before, &mut same),
                take_if(slowing == takeoff, before, &mut longer),
            );
            let jump = Key(takeoff).jump();
            let near_key = Key(takeoff + (jump / CELLS) as i64);
            let far_key = Key(near_key.0 + 1);
            let (near, mut far) = landings.shifted(jump % CELLS);
            if held_key.0 == far_key.0 {
                far = far.with(held);
            } else {
                self.land(held_key, held);
            }
            self.land(far_key, far);
            (held_key, held) = (near_key, near);
        }
    }

    /// Adds to the wave those of `landings` that are new states.
    #[inline(always)]
    fn land(&mut self, key: Key, landings: Landings) {
        if landings.cells() == 0 {
            return;
        }
        let Some(block) = self.blocks.get(key.block()) else { return };
        let cells = block.land(key.jump(), landings);
        if cells == 0 {
            return;
        }
        self.wave.push(States { key, cells });
        let mut new_stones = cells & !block.reached;
        block.reached |= cells;
        while new_stones != 0 {
            let index = block.stone_index(new_stones.trailing_zeros() as usize);
            self.fewest.as_mut_slice()[index] = self.jumps;
            self.reached += 1;
            if index > self.farthest.0 {
                self.farthest = (index, key.jump());
            }
            new_stones &= new_stones - 1;
        }
    }

    fn route(&mut self) -> Option<Vec<usize>> {
        let (index, mut jump) = self.farthest;
        let mut position = self.stones[index];
        let mut route = vec![position];
        while position > self.stones[0] {
            let before = self.blocks.get(position / CELLS)?.jump_before(jump, position % CELLS)?;
            position -= jump;
            jump = before;
            route.push(position);
        }
        route.reverse();
        Some(route)
    }
}

#[inline(always)]
fn greater(left: i64, right: i64) -> i64 {
    if left > right { left } else { right }
}

/// The cells at `cursor` if they are due, in which case it moves on. There is no branch to mispredict.
#[inline(always)]
fn take_if(is_due: bool, wave: &[States], cursor: &mut usize) -> u64 {
    let cells = wave[*cursor].cells & u64::from(is_due).wrapping_neg();
    *cursor += usize::from(is_due);
    cells
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::super::plain::{assert_matches_plain, plain_survey};
    use super::*;

    /// Fields of stones of any density, and lines of lone stones that speed the frog up or slow it.
    fn patchwork(longest_stretch: usize, rng: &mut Rng) -> Vec<usize> {
        let mut stones = vec![0, 1];
        let mut jump = 1_usize;
        for _ in 0..rng.usize(1..6) {
            let (mut at, length) = (stones[stones.len() - 1], rng.usize(..longest_stretch));
            if rng.bool() {
                let density = 0.35 + rng.f64();
                stones.extend((at + 1..at + length).filter(|_| rng.f64() < density));
                jump = rng.usize(jump.saturating_sub(3).max(1)..=(jump * jump + length).isqrt());
            } else {
                let change = rng.isize(-1..=1);
                for _ in 0..length / 16 {
                    jump = jump.saturating_add_signed(change).max(1);
                    at += jump;
                    stones.push(at);
                }
            }
        }
        stones
    }

    #[test]
    fn with_no_state_left_out_it_finds_the_plain_solvers_own_route() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..300 {
            let stones = patchwork(3_000, &mut rng);
            let (start, last_jump) = if rng.bool() { (0, 0) } else { (rng.usize(..stones.len()), rng.usize(1..200)) };
            let mut search = Search::new(&stones[start..], last_jump);
            assert!(search.run(usize::MAX, usize::MAX).is_ok());
            let plain = plain_survey(&stones[start..], last_jump);
            assert_eq!((search.route(), search.fewest), (Some(plain.route), plain.fewest));
        }
    }

    #[test]
    fn leaving_out_slow_states_is_exact_or_is_refused() {
        let mut rng = Rng::with_seed(2);
        let (mut exact, mut refused) = (0, 0);
        for _ in 0..3_000 {
            let stones = patchwork(300, &mut rng);
            for lag in [0, 2, 5, 9] {
                let mut search = Search::new(&stones, 0);
                if search.run(lag, usize::MAX).is_ok() {
                    assert_matches_plain(&stones, &Survey { route: search.route().unwrap(), fewest: search.fewest });
                    exact += 1;
                } else {
                    refused += 1;
                }
            }
        }
        assert!(exact > 1_000 && refused > 1_000, "{exact} and {refused}");
    }

    #[test]
    fn its_attempts_end_in_the_plain_solvers_answer() {
        let mut rng = Rng::with_seed(3);
        for _ in 0..60 {
            let stones = patchwork(12_000, &mut rng);
            assert_matches_plain(&stones, &survey(&stones, 0, usize::MAX).unwrap());
        }
    }

    #[test]
    fn neither_a_full_river_nor_a_wide_one_takes_many_words() {
        let field_then_run = |fastest| {
            let run = (61..fastest).scan(1_999, |at, jump| Some(std::mem::replace(at, *at + jump) + jump));
            (0..2_000).chain(run).collect::<Vec<_>>()
        };
        for stones in [(0..100_000).collect(), field_then_run(1_990), field_then_run(2_010), field_then_run(60_000)] {
            assert_eq!(survey(&stones, 0, 2).unwrap().route.last(), stones.last());
        }
    }

    #[test]
    fn it_gives_up_on_ragged_waves() {
        let mut rng = Rng::with_seed(4);
        let stones: Vec<usize> = (0..40_000).filter(|&cell| cell < 100 || rng.bool()).collect();
        assert!(survey(&stones, 0, 2).is_none());
    }
}
