//! A river's answer and its reasons, in words and marks.

use std::ops::{ControlFlow, Range};

use super::solve::{Survey, UNREACHED};
use super::sweep::sweep;
use super::{River, longest_jump, next_jumps};
use crate::puzzles::findings::{Insight, Outcome, Why};
use crate::trace::{Frame, Marks, Move, Role};
use crate::words::{counted, grouped, listed, series};

/// More arcs than this are a blur.
const MOST_HOPS: usize = 120;

const NO_START: &str = "there is no stone at 0 for the frog to start on.";

impl River {
    pub(super) fn describe(&self) -> Outcome {
        let survey = self.survey();
        let moves = Move::along(&survey.route);
        let outcome = match survey.route.last() {
            None => Outcome::new("stuck", None, format!("Stuck: {NO_START}")),
            Some(&end) if end == self.end => {
                let lengths = series(moves.iter().map(|jump| jump.length()));
                Outcome::new(
                    "crossable",
                    Some(moves.len() as i64),
                    format!("Crossable in {}: {lengths}.", counted(moves.len(), "jump")),
                )
            }
            Some(&farthest) => {
                let end = if self.has_stone(self.end) {
                    format!("the end is at {}", grouped(self.end))
                } else {
                    "the last cell is water".to_owned()
                };
                Outcome::new(
                    "stuck",
                    None,
                    format!("Stuck: the frog gets no farther than {}, and {end}.", grouped(farthest)),
                )
            }
        };
        Outcome { moves: moves.into(), unreached: self.stretches(&survey, false), ..outcome }
    }

    /// The stretches of the river whose stones are all reached, or all not.
    fn stretches(&self, survey: &Survey, reached: bool) -> Vec<Range<usize>> {
        let mut stretches: Vec<Range<usize>> = Vec::new();
        let mut goes_on = false;
        for (index, &stone) in self.stones.iter().enumerate() {
            let belongs = survey.fewest.get(index).is_some_and(|&jumps| jumps != UNREACHED) == reached;
            match stretches.last_mut() {
                Some(last) if belongs && goes_on && (!reached || last.end == stone) => last.end = stone + 1,
                _ if belongs => stretches.push(stone..stone + 1),
                _ => {}
            }
            goes_on = belongs;
        }
        stretches
    }

    pub(super) fn crossing_frame(&self, outcome: &Outcome, step: usize) -> Frame {
        if !self.has_stone(0) {
            return Frame::new(
                format!("Nothing to watch: {NO_START}"),
                Marks { frog: Some(0), splash: Some(0), ..Marks::default() },
            );
        }
        let mut marks = Marks::on_route(outcome.moves.clone(), step);
        let last = outcome.moves[..step].last();
        let mut says = match last {
            None => "The frog starts at 0, and its first jump must be 1.".to_owned(),
            Some(jump) => format!("Jump {step}: a jump of {} from {} to {}.", jump.length(), jump.from, jump.to),
        };
        if step == outcome.moves.len() {
            let (at, jump) = last.map_or((0, 0), |jump| (jump.to, jump.length()));
            says += if at == self.end { " Across!" } else { " Every next jump misses: splash!" };
            marks.splash =
                (at < self.end).then(|| (at + jump.max(1)).min(self.end)).filter(|&cell| !self.has_stone(cell));
            marks.splash = marks.splash.or((at < self.end).then_some(at + 1));
        }
        Frame::new(says, marks)
    }

    /// The jumps that arrive at each reached stone from position `first` to `last`, shortest first.
    fn arrivals(&self, first: usize, last: usize) -> Vec<(usize, Vec<usize>)> {
        let stones = self.stones_in_range();
        let stones = &stones[..stones.partition_point(|&stone| stone <= last)];
        let mut found = Vec::new();
        if !stones.is_empty() {
            let ControlFlow::Continue(()) = sweep(stones, 0, (), |index, arrivals| {
                if stones[index] >= first {
                    found.push((stones[index], arrivals.iter().rev().map(|&(jump, ())| jump).collect()));
                }
                ControlFlow::<std::convert::Infallible>::Continue(())
            });
        }
        found
    }

    pub(super) fn reasons(&self) -> Why {
        let (survey, explanation) = (self.survey(), self.explain());
        let mut why = Why::default();
        if survey.route.last() == Some(&self.end) {
            why.marks.route = Move::along(&survey.route).into();
            why.add_routes(&explanation.routes);
            why.add_critical(&explanation.critical, "stone");
            let shorter = survey.route.len() - 2;
            let farthest = survey
                .fewest
                .iter()
                .rposition(|&jumps| jumps as usize <= shorter)
                .map_or(0, |index| self.stones[index]);
            why.add(
                "Why no shorter",
                format!(
                    "In {} or fewer, the farthest stone that the frog can stand on is {farthest}, short of {}.",
                    counted(shorter, "jump"),
                    self.end
                ),
            );
            return why;
        }
        match survey.route.last() {
            Some(&farthest) => self.show_dead_end(&survey, farthest, &mut why),
            None => why.add("Why it is stuck", format!("The first cell is water: {NO_START}")),
        }
        why.add_figure("Smallest repair", &explanation.repair, |new| {
            format!("Add {}, at {}. Fewer will not do.", counted(new.len(), "stone"), listed(new, "and"))
        });
        why.marks.proposed = explanation.repair.into_iter().flatten().map(|position| (position, 1)).collect();
        why
    }

    fn show_dead_end(&self, survey: &Survey, farthest: usize, why: &mut Why) {
        let near = self.arrivals(farthest.saturating_sub(longest_jump(farthest) + 1), farthest);
        let jumps = near.last().map_or(&[][..], |(_, jumps)| jumps);
        let landings = landings(farthest, jumps);
        let how = match jumps {
            [0] => "The frog's first jump is 1, so it can only land on 1".to_owned(),
            _ => format!(
                "The frog gets to {farthest} with a jump of {}, so it can next land on {}",
                listed(jumps, "or"),
                listed(&landings, "or")
            ),
        };
        let all = if landings.len() == 1 { "that is" } else { "all are" };
        let place = if landings.iter().any(|&cell| cell > self.end) { "water or past the last cell" } else { "water" };
        why.add("Why it is stuck", format!("{how}, and {all} {place}."));

        let reached = survey.fewest.iter().filter(|&&jumps| jumps != UNREACHED).count();
        why.add(
            "What can be reached",
            format!(
                "{} of {}, marked ✓. Each jump from them to beyond {farthest} misses, marked ✕.",
                counted(reached, "stone"),
                grouped(self.stones.len())
            ),
        );
        self.stretches(survey, true).into_iter().for_each(|stretch| why.marks.mark(stretch, Role::Good));
        let exits = near
            .iter()
            .rev()
            .flat_map(|(from, jumps)| self::landings(*from, jumps).into_iter().map(|to| Move { from: *from, to }));
        for exit in exits.filter(|exit| exit.to > farthest).take(MOST_HOPS) {
            why.marks.hops.push((exit, Role::Bad));
            why.marks.mark(exit.to..exit.to + 1, Role::Bad);
        }
        (why.marks.frog, why.marks.focus) = (Some(farthest), Some(farthest));
    }

    pub(super) fn arrivals_at(&self, cell: usize) -> Insight {
        let mut marks = Marks::default();
        marks.mark(cell..cell + 1, Role::Current);
        let text = match self.arrivals(cell, cell).pop() {
            _ if !self.has_stone(cell) => format!("{cell} is water."),
            None => format!("No jump arrives at {cell}: the frog can never stand there."),
            Some((_, jumps)) => {
                let next = landings(cell, &jumps);
                let incoming = jumps
                    .iter()
                    .filter(|&&jump| jump > 0)
                    .map(|jump| (Move { from: cell - jump, to: cell }, Role::Current));
                let outgoing = next
                    .iter()
                    .filter(|_| cell < self.end)
                    .map(|&to| (Move { from: cell, to }, Role::of_outcome(self.has_stone(to))));
                marks.hops = incoming.take(MOST_HOPS / 2).chain(outgoing.take(MOST_HOPS / 2)).collect();
                let onward = if cell < self.end {
                    format!(" From there it can aim at {}.", listed(&next, "or"))
                } else {
                    String::new()
                };
                match cell {
                    0 => format!("The frog starts at 0.{onward}"),
                    _ => format!("The frog arrives at {cell} with a jump of {}.{onward}", listed(&jumps, "or")),
                }
            }
        };
        Insight { text, marks }
    }
}

/// Where the frog can come down from `stone`, after any of the rising `jumps`.
fn landings(stone: usize, jumps: &[usize]) -> Vec<usize> {
    let mut landings: Vec<usize> = Vec::new();
    for landing in jumps.iter().flat_map(|&last| next_jumps(last)).map(|jump| stone + jump) {
        if landings.last().is_none_or(|&known| known < landing) {
            landings.push(landing);
        }
    }
    landings
}
