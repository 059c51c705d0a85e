//! Toads and Frogs as a judge would set it.

use std::sync::LazyLock;

use super::backtrack::{Event, Options, Search};
use super::method;
use super::rules::Board;
use crate::judge::Solver;
use crate::model::{Claim, Move};
use crate::problem::{Args, Topic, Value};
use crate::puzzles::built_in::{BuiltIn, Judged, statement};

static PROBLEMS: LazyLock<[BuiltIn; 1]> = LazyLock::new(|| {
    [BuiltIn {
        id: "toads",
        problem: statement(include_str!("../../../static/problems/toads.md")),
        solver: Solver(&solutions),
        topic: Topic::Backtracking,
        file: None,
        best: Some(method::ID),
        lists_positions: false,
    }]
});

/// Past this, one animal against many has too many solutions to list.
const LARGEST_SOLVED: usize = 12;

fn teams(args: &Args) -> Option<(usize, usize)> {
    Some((args.integer(0).try_into().ok()?, args.integer(1).try_into().ok()?))
}

/// Every solution, so that an answer is checked by comparing it.
fn solutions(args: &Args) -> Vec<Value> {
    let teams = teams(args).filter(|&(frogs, toads)| frogs.max(toads) <= LARGEST_SOLVED);
    let Some(board) = teams.and_then(|(frogs, toads)| Board::standard(frogs, toads).ok()) else { return Vec::new() };
    let written = |moves: &[Move]| moves.iter().map(|&Move { from, to }| Value::from_iter([from, to])).collect();
    let mut solutions = Vec::from_iter(board.is_goal().then(|| written(&[])));
    let mut search = Search::new(board, Options { finds_all: true, foresees: true, remembers: false });
    while let Some(event) = search.next() {
        solutions.extend(matches!(event, Event::ReachesGoal(_)).then(|| written(&search.path)));
    }
    solutions
}

impl Judged for Board {
    fn problems() -> &'static [BuiltIn] {
        &*PROBLEMS
    }

    fn args(&self, _: &BuiltIn) -> Option<Args> {
        let (frogs, toads) = self.standard_teams()?;
        Some(Args(vec![frogs.into(), toads.into()]))
    }

    fn from_args(_: &BuiltIn, args: &Args) -> Option<Self> {
        let (frogs, toads) = teams(args)?;
        Self::standard(frogs, toads).ok()
    }

    fn claimed(&self, _: &BuiltIn, _: Claim) -> Option<Value> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Game, Standing};

    #[test]
    fn the_right_answers_all_win_and_are_as_many_as_there_are_solutions() {
        for (frogs, toads) in (1..=8_usize).flat_map(|frogs| (1..=8_usize).map(move |toads| (frogs, toads))) {
            let board = Board::standard(frogs, toads).unwrap();
            let answers = solutions(&Args(vec![frogs.into(), toads.into()]));
            assert_eq!(board.explain().solutions, Ok(answers.len().to_string()));
            for moves in answers.iter().map(|answer| serde_json::from_str::<Vec<Move>>(&answer.to_string()).unwrap()) {
                assert!(board.allows(&moves) && board.standing(&moves) == Standing::Won, "{frogs}+{toads}");
            }
        }
    }
}
