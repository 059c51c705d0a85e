//! A board's answer and its reasons, in words and marks.

use std::ops::Range;

use super::{Answer, Board, Pad, move_text, mover};
use crate::puzzles::findings::{Insight, Outcome, Why};
use crate::trace::{Frame, Marks, Move, Role};
use crate::words::{counted, counted_decimal, listed, series};

impl Board {
    pub(super) fn describe(&self) -> Outcome {
        match self.solve() {
            Answer::Solvable(moves) => {
                let jumps = moves.iter().filter(|played| played.length() == 2).count();
                let sentence = format!(
                    "Solvable in {}: {} and {}.",
                    counted(moves.len(), "move"),
                    counted(jumps, "jump"),
                    counted(moves.len() - jumps, "slide")
                );
                let outcome = Outcome::new("solvable", Some(moves.len() as i64), sentence);
                Outcome { moves: moves.into(), ..outcome }
            }
            Answer::Stuck => Outcome::new(
                "stuck",
                None,
                "Stuck: the search ruled out every line of play, so there is no solution.".to_owned(),
            ),
            Answer::Unknown(reason) => Outcome::new("unknown", None, format!("Unknown. {reason}")),
        }
    }

    /// This position, with the move that made it.
    pub(crate) fn position_marks(&self, last: Option<Move>) -> Marks {
        let position = Some(self.pads.iter().map(|&pad| pad as u8).collect());
        let hops = last.filter(|last| last.length() == 2).map(|last| (last, Role::Current)).into_iter().collect();
        Marks { position, hops, focus: last.map(|last| last.to), ..Marks::default() }
    }

    /// This position, with the animals marked that block each other.
    pub(crate) fn blocked_marks(&self) -> Marks {
        let mut marks = self.position_marks(None);
        marks.spans.extend(self.blockers().map(|cells| crate::trace::Span { cells, role: Role::Bad }));
        marks.focus = self.blockers().map(|cells| cells.start);
        marks
    }

    fn blockers(&self) -> Option<Range<usize>> {
        self.deadlock()
            .or_else(|| self.pads.windows(2).position(|pair| pair == [Pad::Frog, Pad::Toad]).map(|frog| frog..frog + 2))
    }

    pub(crate) fn playing_frame(&self, moves: &[Move], step: usize) -> Frame {
        let (board, last) = (self.after(&moves[..step]), moves[..step].last().copied());
        let says = match last {
            None if board.is_goal() => "The animals are already home.".to_owned(),
            None => "Frogs move right, and toads move left.".to_owned(),
            Some(last) => {
                let verb = if last.length() == 1 { "slides" } else { "jumps" };
                format!(
                    "Move {step}: {}, a {} {verb}.{}",
                    move_text(last),
                    mover(last).name(),
                    if step == moves.len() { " All are home!" } else { "" }
                )
            }
        };
        Frame::new(says, board.position_marks(last))
    }

    pub(super) fn reasons(&self) -> Why {
        let explanation = self.explain();
        let mut why = Why { routes: explanation.solutions.clone().ok(), ..Why::default() };
        let answer = self.solve();
        if answer == Answer::Stuck {
            let line = self.line_to_deadlock();
            let end = self.after(&line);
            let when = if line.is_empty() {
                "From the start".to_owned()
            } else {
                format!("Every line of play ends like this one. After {}", series(line.iter().copied().map(move_text)))
            };
            why.add(
                "Why it is stuck",
                format!(
                    "{when}, the animals on pads {} face each other, and none can get past.",
                    listed(end.blockers().unwrap_or(0..0), "and")
                ),
            );
            why.marks = end.blocked_marks();
        }
        why.add_figure("Solutions", &explanation.solutions, |count| {
            format!("This board has {}.", counted_decimal(count, "solution"))
        });
        why.add_figure("Positions", &explanation.positions, |count| {
            format!("{} can be reached, the start included.", counted_decimal(count, "position"))
        });
        why.add_figure("Dead ends", &explanation.dead_ends, |count| {
            format!("Among them: {}, where no animal can move.", counted_decimal(count, "dead end"))
        });
        if let Answer::Solvable(moves) = answer {
            let jumps = moves.iter().filter(|played| played.length() == 2).count();
            let reason = match self.jumps_own_kind {
                true => format!(
                    "Every position was visited, and no way to the goal takes fewer than {}.",
                    counted(moves.len(), "move")
                ),
                false => format!(
                    "Each frog and toad that must pass need one jump, {jumps} in all. \
                     The rest of the way is slides, so every solution has exactly {}.",
                    counted(moves.len(), "move")
                ),
            };
            why.add("Why no shorter", reason);
        }
        why
    }

    pub(super) fn animal_at(&self, cell: usize) -> Insight {
        let next = self.move_from(cell);
        let mut marks = self.position_marks(next);
        marks.mark(cell..cell + 1, Role::Current);
        let text = match next {
            Some(next) => format!("The {} on pad {cell} can open with {}.", self.pads[cell].name(), move_text(next)),
            None => self.why_it_stays(cell),
        };
        Insight { text, marks }
    }

    /// The rule that keeps whatever is on `cell` from moving.
    pub(super) fn why_it_stays(&self, cell: usize) -> String {
        let pad = self.pads[cell];
        let ahead =
            |distance| self.pads.get(if pad == Pad::Frog { cell + distance } else { cell.wrapping_sub(distance) });
        let reason = match (ahead(1), ahead(2)) {
            _ if pad == Pad::Gap => return format!("Pad {cell} is a gap."),
            (None, _) => "is at the end of the row, and animals never go back",
            (Some(&next), _) if next == pad && !self.jumps_own_kind => {
                "is behind one of its own kind, which it may not jump"
            }
            (_, None) => "would jump off the end of the row",
            _ => "has two animals in front of it, and may jump only one",
        };
        format!("The {} on pad {cell} {reason}.", pad.name())
    }
}
