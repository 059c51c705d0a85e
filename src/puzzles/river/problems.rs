//! The river as judges set it.

use std::sync::LazyLock;

use super::hard_cases::{CELL_FAMILIES, POSITION_FAMILIES, random_cells, random_positions};
use super::rules::{MAX_STONES, River};
use crate::judge::Solver;
use crate::model::Claim;
use crate::problem::{Args, Problem, Topic, Value};
use crate::puzzles::built_in::{BuiltIn, Judged, statement};

static PROBLEMS: LazyLock<[BuiltIn; 2]> = LazyLock::new(|| {
    let positions = BuiltIn {
        id: "river",
        problem: Problem {
            generator: Some(random_positions),
            families: POSITION_FAMILIES,
            ..statement(include_str!("../../../static/problems/river.md"))
        },
        solver: Solver(&|args| crosses(of_positions(args))),
        topic: Topic::HarderTable,
        file: None,
        best: Some("sets"),
        lists_positions: true,
    };
    let cells = BuiltIn {
        id: "river-cells",
        problem: Problem {
            generator: Some(random_cells),
            families: CELL_FAMILIES,
            ..statement(include_str!("../../../static/problems/river-cells.md"))
        },
        solver: Solver(&|args| crosses(of_cells(args))),
        topic: Topic::HarderTable,
        file: None,
        best: Some("sets"),
        lists_positions: false,
    };
    [positions, cells]
});

fn of_positions(args: &Args) -> Option<River> {
    let stones: Vec<usize> = args.integers(0).into_iter().map(usize::try_from).collect::<Result<_, _>>().ok()?;
    let end = *stones.last()?;
    River::new(stones, end).ok()
}

fn of_cells(args: &Args) -> Option<River> {
    let cells = args.integers(0);
    let river = River::new((0..cells.len()).filter(|&cell| cells[cell] == 1).collect(), cells.len().checked_sub(1)?);
    Some(River { as_cells: true, ..river.ok()? })
}

fn crosses(river: Option<River>) -> Vec<Value> {
    Vec::from_iter(river.map(|river| river.solve().fewest.is_some().into()))
}

impl Judged for River {
    fn problems() -> &'static [BuiltIn] {
        &*PROBLEMS
    }

    fn args(&self, problem: &BuiltIn) -> Option<Args> {
        if problem.lists_positions {
            return (self.stones.last() == Some(&self.end)).then(|| Args::list(self.stones.iter().copied()));
        }
        (self.end < MAX_STONES).then(|| Args::list((0..=self.end).map(|cell| i64::from(self.has_stone(cell)))))
    }

    fn from_args(problem: &BuiltIn, args: &Args) -> Option<Self> {
        if problem.lists_positions { of_positions(args) } else { of_cells(args) }
    }

    fn claimed(&self, _: &BuiltIn, claim: Claim) -> Option<Value> {
        let Claim::Solvable(crosses) = claim else { return None };
        Some(crosses.into())
    }
}
