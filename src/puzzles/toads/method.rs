//! The standard board, solved with no search: the teams take turns, in runs that grow and then
//! shrink.

use super::rules::Pad;
use crate::model::Move;

/// The id of the algorithm that steps through it.
pub const ID: &str = "method";

/// Whose turn it is and for how many moves, when `first` opens. 3+3 is 1, 2, 3, 3, 3, 2, 1.
pub fn runs(frogs: usize, toads: usize, first: Pad) -> impl Iterator<Item = (Pad, usize)> {
    let turns = frogs + toads + 1;
    (1..=turns).map(move |turn| {
        let team = if turn % 2 == 1 { first } else { first.opponent() };
        let (own, other) = if team == Pad::Frog { (frogs, toads) } else { (toads, frogs) };
        // A run can jump the whole other team, with a slide before and after.
        (team, turn.min(turns + 1 - turn).min(own).min(other + 2))
    })
}

/// The MN + M + N moves of the solution that `first` opens.
pub fn solution(frogs: usize, toads: usize, first: Pad) -> Vec<Move> {
    let mut pads = [vec![Pad::Frog; frogs], vec![Pad::Gap], vec![Pad::Toad; toads]].concat();
    let mut gap = frogs;
    let mut moves = Vec::with_capacity(frogs * toads + frogs + toads);
    for (team, length) in runs(frogs, toads, first) {
        let behind = |gap: usize, distance| if team == Pad::Frog { gap - distance } else { gap + distance };
        for _ in 0..length {
            let from = behind(gap, if pads[behind(gap, 1)] == team { 1 } else { 2 });
            pads.swap(from, gap);
            moves.push(Move { from, to: gap });
            gap = from;
        }
    }
    moves
}
