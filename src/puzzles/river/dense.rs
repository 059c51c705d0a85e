//! The solver that fills a table, at a cost that depends on the width alone. It is the quicker one
//! where states are many and their counts ragged, as when half the cells are stones.
//!
//! Let `T[k][p]` be the fewest jumps that land on position p with a last jump of k. Then
//!
//! ```text
//! T[k][p] = 1 + min(T[k-1][p-k], T[k][p-k], T[k+1][p-k])     if p is a stone
//! ```
//!
//! With a row for each k, neighbouring positions read neighbouring memory, and row k can be filled
//! k positions at a time before it needs its own results. So rows from 8 up are filled in blocks,
//! eight 16-bit counts to an instruction, and only the seven shortest jumps go one by one.
//!
//! A full river of 100,000 has 30 million states. Keeping them all would cost more time than
//! computing them, so the table holds one segment of the river, and the few columns that reach
//! into the next are saved as a checkpoint. Speed changes slowly, so only a band of rows is ever
//! filled: going forward, around the speeds that are alive; and tracing the route back, around the
//! route's own.
//!
//! The app is compiled for size, which leaves iterator adapters and `Vec` indexing as calls. The
//! inner loops therefore use plain slices and `while`.

use std::ops::Range;

use wide::{CmpLt, i16x8};

use super::rules::longest_jump;
use super::survey::{Survey, UNREACHED};
use crate::model::progress;

const LANES: usize = 8;
const LARGEST_BLOCK: usize = 128;

/// Counts are stored from `i16::MIN` up, since signed comparisons are the cheap ones.
const ZERO: i16 = i16::MIN;
const NEVER: i16 = i16::MAX;
/// Counts stop rising here, so that a long route never turns into no route.
const MANY: i16 = NEVER - 1;

/// Checkpoints may hold this many counts together: 64 MB.
const MOST_SAVED: usize = 32_000_000;

/// About how long a river that ends at `last` takes, in the time that one count does.
pub fn cost(last: usize) -> u64 {
    /// What a position takes besides its counts, mostly for the short jumps.
    const OVERHEAD: usize = 200;
    last as u64 * (OVERHEAD + longest_jump(last) * 2 / 3) as u64
}

/// Surveys `stones`, which start at 0. Declines a river that would take too much memory, and one
/// with a route of more than 65,533 jumps.
pub fn survey(stones: &[usize]) -> Option<Survey> {
    let last = *stones.last()?;
    survey_in_segments(stones, (4 * longest_jump(last)).max(1024).next_multiple_of(LARGEST_BLOCK))
}

/// `length` is that of a segment: a multiple of [`LARGEST_BLOCK`], and more than any jump.
fn survey_in_segments(stones: &[usize], length: usize) -> Option<Survey> {
    let mut table = Table::new(stones, length);
    let mut checkpoints = vec![Checkpoint { jumps: 0..1, counts: Vec::new() }];
    let segments = table.floor.len() / length;
    let mut saved = 0;
    for segment in 0..segments {
        progress::report(segment, segments);
        let jumps = table.band(segment, &checkpoints[segment].jumps);
        table.fill(segment, jumps.clone(), &checkpoints[segment]);
        let Some(next) = table.checkpoint(jumps).filter(|_| segment + 1 < segments) else { break };
        saved += next.counts.len();
        checkpoints.push(next);
        if saved > MOST_SAVED {
            return None;
        }
    }

    let mut fewest = Vec::with_capacity(stones.len());
    for &stone in stones {
        fewest.push(match table.best[stone] {
            MANY => return None,
            NEVER => UNREACHED,
            count => count.abs_diff(ZERO).into(),
        });
    }
    let farthest = stones[fewest.iter().rposition(|&count| count != UNREACHED)?];
    Some(Survey { fewest, route: table.route_to(farthest, &checkpoints)? })
}

/// All that a jump into a segment can read of the one before.
struct Checkpoint {
    /// The rows in which the frog is still on its way.
    jumps: Range<usize>,
    /// The last k + 1 columns of each such row k.
    counts: Vec<i16>,
}

impl Checkpoint {
    fn row(&self, jump: usize) -> Option<&[i16]> {
        let start = triangle(jump).checked_sub(triangle(self.jumps.start))?;
        self.counts.get(start..=start + jump)
    }
}

struct Table {
    /// Row by row: `margin` columns of the segment before, then the segment's own.
    counts: Vec<i16>,
    margin: usize,
    length: usize,
    /// The lowest count that each position may hold: [`NEVER`] on water.
    floor: Vec<i16>,
    /// The lowest count in any row, by position.
    best: Vec<i16>,
    width: usize,
}

impl Table {
    fn new(stones: &[usize], length: usize) -> Self {
        let width = stones[stones.len() - 1] + 1;
        let mut floor = vec![NEVER; width.next_multiple_of(length)];
        stones.iter().for_each(|&stone| floor[stone] = ZERO);
        let mut best = vec![NEVER; floor.len()];
        best[0] = ZERO;
        // Row 0 holds the start alone, and the top row stays empty for its neighbour to read.
        let rows = longest_jump(width) + 2;
        // The odd extra keeps rows from all falling into the same cache sets.
        let margin = (rows + 1).next_multiple_of(64) + 32;
        Self { counts: vec![NEVER; rows * (margin + length)], margin, length, floor, best, width }
    }

    /// Where row `jump` holds the segment's `column`.
    #[inline(always)]
    fn at(&self, jump: usize, column: usize) -> usize {
        jump * (self.margin + self.length) + self.margin + column
    }

    /// The jumps that can land in `segment` on a route that enters or leaves it by one of `known`.
    /// Changing speed from j to k takes about |k² − j²| / 2 positions.
    fn band(&self, segment: usize, known: &Range<usize>) -> Range<usize> {
        let slowest = known.start.saturating_sub(2).pow(2).saturating_sub(2 * self.length).isqrt();
        let fastest = (known.end.pow(2) + 2 * self.length).isqrt();
        let longest = longest_jump(self.width.min((segment + 1) * self.length));
        slowest.max(2) - 1..(fastest + 2).min(longest) + 1
    }

    /// Fills the rows `jumps` of `segment`, as if no other row had a count in it.
    fn fill(&mut self, segment: usize, jumps: Range<usize>, before: &Checkpoint) {
        for jump in jumps.start - 1..=jumps.end {
            let start = self.at(jump, 0);
            let (margin, own) = self.counts[start - jump - 1..].split_at_mut(jump + 1);
            match before.row(jump) {
                Some(saved) => margin.copy_from_slice(saved),
                None => margin.fill(NEVER),
            }
            if !jumps.contains(&jump) {
                own[..self.length].fill(NEVER);
            }
        }
        let origin = segment * self.length;
        let start = self.at(0, 0);
        self.counts[start] = if segment == 0 { ZERO } else { NEVER };
        for column in (0..self.length.min(self.width - origin)).step_by(LANES) {
            // Rows 8..16 advance by 8, rows 16..32 by 16, and so on.
            self.fill_tier::<8>(&jumps, column, origin + column);
            self.fill_tier::<16>(&jumps, column, origin + column);
            self.fill_tier::<32>(&jumps, column, origin + column);
            self.fill_tier::<64>(&jumps, column, origin + column);
            self.fill_tier::<LARGEST_BLOCK>(&jumps, column, origin + column);
            if jumps.start < LANES {
                self.fill_short_jumps(jumps.start..jumps.end.min(LANES), column, origin + column);
            }
        }
    }

    /// If a block of `BLOCK` columns is due at `column`, fills it in each of `jumps` from `BLOCK`
    /// up to the next tier. The constant length lets the compiler drop the bounds checks.
    #[inline(never)]
    fn fill_tier<const BLOCK: usize>(&mut self, jumps: &Range<usize>, column: usize, position: usize) {
        if !column.is_multiple_of(BLOCK) {
            return;
        }
        let (stride, first) = (self.margin + self.length, self.at(0, column));
        let counts = self.counts.as_mut_slice();
        let floor = block::<BLOCK>(self.floor.as_slice(), position);
        let best = block_mut::<BLOCK>(self.best.as_mut_slice(), position);
        let mut jump = jumps.start.max(BLOCK);
        while jump < jumps.end && (jump < 2 * BLOCK || BLOCK == LARGEST_BLOCK) {
            let target = first + jump * stride;
            let Some((before, rest)) = counts.split_at_mut_checked(target) else { unreachable!() };
            let Some((landing, after)) = rest.split_first_chunk_mut::<BLOCK>() else { unreachable!() };
            let shorter = block::<BLOCK>(before, target - jump - stride);
            let same = block::<BLOCK>(before, target - jump);
            let longer = block::<BLOCK>(after, stride - jump - BLOCK);
            let mut eight = 0;
            while eight < BLOCK / LANES {
                let least = load(shorter, eight).min(load(same, eight)).min(load(longer, eight));
                // A true comparison is −1, so this adds one to every count below `MANY`.
                let count = (least - least.cmp_lt(const { i16x8::new([MANY; LANES]) })).max(load(floor, eight));
                *block_mut(landing, eight * LANES) = count.to_array();
                *block_mut(best, eight * LANES) = count.min(load(best, eight)).to_array();
                eight += 1;
            }
            jump += 1;
        }
    }

    #[inline(never)]
    fn fill_short_jumps(&mut self, jumps: Range<usize>, column: usize, position: usize) {
        let (stride, first) = (self.margin + self.length, self.at(0, column));
        let (counts, floor, best) = (self.counts.as_mut_slice(), self.floor.as_slice(), self.best.as_mut_slice());
        let mut lane = 0;
        while lane < LANES {
            let is_water = floor[position + lane] == NEVER;
            let mut lowest = best[position + lane];
            let mut jump = jumps.start;
            while jump < jumps.end {
                let target = first + lane + jump * stride;
                let source = target - jump;
                let least = lesser(lesser(counts[source - stride], counts[source]), counts[source + stride]);
                counts[target] = if is_water { NEVER } else { least + i16::from(least < MANY) };
                lowest = lesser(lowest, counts[target]);
                jump += 1;
            }
            best[position + lane] = lowest;
            lane += 1;
        }
    }

    /// `None` if the frog is in none of the rows `jumps` at the end of the segment.
    fn checkpoint(&self, jumps: Range<usize>) -> Option<Checkpoint> {
        let tail = |jump: usize| &self.counts[self.at(jump, self.length - jump - 1)..][..=jump];
        let is_alive = |&jump: &usize| tail(jump).iter().any(|&count| count != NEVER);
        let jumps = jumps.clone().find(is_alive)?..jumps.rev().find(is_alive)? + 1;
        Some(Checkpoint { counts: jumps.clone().map(tail).collect::<Vec<_>>().concat(), jumps })
    }

    fn route_to(&mut self, mut position: usize, checkpoints: &[Checkpoint]) -> Option<Vec<usize>> {
        let mut route = vec![position];
        let mut count = self.best[position];
        // The jumps by which the route may have come to `position`: at first, any that could.
        let mut arrivals = self.band(position / self.length, &checkpoints[position / self.length].jumps);
        // The last segment is still in the table.
        let mut filled = checkpoints.len() - 1;
        while position > 0 {
            let segment = position / self.length;
            arrivals.end = arrivals.end.min(longest_jump(position) + 1);
            if filled != segment {
                filled = segment;
                self.fill(segment, self.band(segment, &arrivals), &checkpoints[segment]);
            }
            let jump = arrivals.find(|&jump| self.counts[self.at(jump, position % self.length)] == count)?;
            position -= jump;
            count -= 1;
            arrivals = jump.max(2) - 1..jump + 2;
            route.push(position);
        }
        route.reverse();
        Some(route)
    }
}

fn triangle(rows: usize) -> usize {
    rows * (rows + 1) / 2
}

#[inline(always)]
fn lesser(left: i16, right: i16) -> i16 {
    if left < right { left } else { right }
}

#[inline(always)]
fn load(counts: &[i16], eight: usize) -> i16x8 {
    i16x8::new(*block(counts, eight * LANES))
}

#[inline(always)]
fn block<const LENGTH: usize>(counts: &[i16], start: usize) -> &[i16; LENGTH] {
    let Some((_, rest)) = counts.split_at_checked(start) else { unreachable!() };
    let Some(block) = rest.first_chunk() else { unreachable!() };
    block
}

#[inline(always)]
fn block_mut<const LENGTH: usize>(counts: &mut [i16], start: usize) -> &mut [i16; LENGTH] {
    let Some((_, rest)) = counts.split_at_mut_checked(start) else { unreachable!() };
    let Some(block) = rest.first_chunk_mut() else { unreachable!() };
    block
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::super::plain::assert_matches_plain;
    use super::*;

    #[test]
    fn it_agrees_with_the_plain_solver_across_many_segments() {
        let mut rng = Rng::with_seed(403);
        for _ in 0..300 {
            let mut stones = vec![0, 1, 2, 3];
            // Stretches of their own density and spacing make routes speed up and slow down.
            for _ in 0..rng.usize(1..6) {
                let (start, density, spacing) =
                    (stones[stones.len() - 1] + 1, 0.35 + rng.f64(), [1, 1, 1, 2, 5][rng.usize(..5)]);
                stones.extend((start..start + rng.usize(..1200)).step_by(spacing).filter(|_| rng.f64() < density));
            }
            assert_matches_plain(&stones, &survey_in_segments(&stones, 128).unwrap());
        }
    }

    #[test]
    fn it_agrees_with_the_plain_solver_at_full_segment_length() {
        let mut rng = Rng::with_seed(1);
        for width in [1023, 1024, 1025, 20_000] {
            let stones: Vec<_> = (0..=width).filter(|&cell| cell < 4 || cell == width || rng.f64() < 0.6).collect();
            assert_matches_plain(&stones, &survey(&stones).unwrap());
        }
    }

    #[test]
    fn it_agrees_with_the_plain_solver_when_only_a_band_of_speeds_is_alive() {
        let mut rng = Rng::with_seed(2);
        for _ in 0..200 {
            // A run-up, a hard braking, and then a field of stones.
            let top = rng.usize(5..90);
            let jumps = (0..=top).chain((rng.usize(1..=top)..top).rev());
            let mut stones: Vec<_> = jumps.scan(0, |at, jump| Some(std::mem::replace(at, *at + jump) + jump)).collect();
            let (start, density) = (stones[stones.len() - 1] + 1, 0.2 + rng.f64());
            stones.extend((start..start + rng.usize(..3000)).filter(|_| rng.f64() < density));
            for length in [256, 1024] {
                assert_matches_plain(&stones, &survey_in_segments(&stones, length).unwrap());
            }
        }
    }

    #[test]
    fn it_agrees_with_the_plain_solver_on_wide_rivers() {
        let mut rng = Rng::with_seed(3);
        for run_up in [300, 700, 1_900] {
            let field = (run_up * (run_up + 1) / 2..).filter(|_| rng.f64() < 0.7).take(30_000);
            let stones: Vec<_> = (0..run_up).map(|jumps| jumps * (jumps + 1) / 2).chain(field).collect();
            assert_matches_plain(&stones, &survey(&stones).unwrap());
        }
    }

    #[test]
    fn it_declines_a_route_too_long_for_sixteen_bits() {
        let stones: Vec<_> = [0].into_iter().chain((1..140_000).step_by(2)).collect();
        assert!(survey(&stones).is_none());
        assert_matches_plain(&stones[..65_000], &survey(&stones[..65_000]).unwrap());
    }
}
