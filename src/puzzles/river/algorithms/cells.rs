//! The table in which `can[cell][jump]` says that the frog can land on a cell with that jump. O(n√n) for n cells.

use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::no_start::without_start;
use crate::model::{Claim, Entry, Frame, Move, Origin, Role, Shape, Sheet};
use crate::puzzles::river::custom_marks::frog_on;
use crate::puzzles::river::rules::River;
use crate::trace::{
    Algorithm, Description, MOST_STEPS, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language, open_sheet,
};
use crate::words::{Message, any_of, message, units, verbatim};

pub static ALGORITHM: Algorithm<River, Claim> = Algorithm {
    description: Description {
        id: "cells",
        title: message!("Table over cells"),
        cost: message!("O(n√n) for n cells"),
        operations: units::table_cells,
        listing: message!(
            "if there is no stone at 0: return false                                          @CannotStart
can[0][0] = true                                                                 @Starts
for cell in 1 .. end:
    if the cell is water: continue                                               @Skips
    for jump in 1 .. min(cell, √(2n)):
        can[cell][jump] = any can[cell - jump][last] with last within 1 of jump  @Fills
return any can[end][jump]                                                        @Ends"
        ),
        sheet: Some(open_sheet::<Table>),
        method: MethodNotes {
            problem: "river-cells",
            technique: Technique::Table,
            why: message!(
                "It has an entry for every cell and every length of jump, and fills each from three entries in an \
                 earlier column."
            ),
            state: message!("can[cell][jump] says whether the frog can land on that cell with that jump."),
            rule: message!(
                "The frog can arrive at a stone with a jump k if it can arrive k cells earlier with k − 1, k or k \
                 + 1."
            ),
            sources: in_each_language!("river/cells"),
        },
    },
    run,
    misstep: None,
};

fn run(river: &River, trace: &mut Trace<River>) -> Result<Claim, Stop> {
    if !river.has_stone(0) {
        return without_start(trace);
    }
    let cells = river.end as u64 + 1;
    let longest = (2 * cells).isqrt() as usize;
    if cells * longest as u64 > MOST_STEPS as u64 {
        return Err(Stop::TooLong);
    }
    let cells = cells as usize;
    let mut table = Table { cells, longest, can: FixedBitSet::with_capacity(cells * (longest + 2)), current: [0, 0] };
    table.can.insert(0);
    trace.note(Event::Starts, &table)?;
    for cell in 1..cells {
        trace.answer_shows_if(cell == river.end);
        if !river.has_stone(cell) {
            table.current = [cell, longest];
            trace.note(Event::Skips, &table)?;
            continue;
        }
        for jump in 1..=cell.min(longest) {
            table.current = [cell, jump];
            if table.source(cell, jump).is_some() {
                table.can.insert(jump * cells + cell);
            }
            trace.work(Event::Fills, &table)?;
        }
    }
    let crosses = (0..=longest).any(|jump| table.can(river.end, jump));
    trace.note(Event::Ends { crosses }, &table)?;
    Ok(Claim::Solvable(crosses))
}

/// A column for each cell and a row for each jump, filled as far as the cell and the jump in `current`.
#[derive(Clone, Serialize, Deserialize)]
struct Table {
    cells: usize,
    longest: usize,
    can: FixedBitSet,
    current: [usize; 2],
}

impl Table {
    fn can(&self, cell: usize, jump: usize) -> bool {
        self.can[jump * self.cells + cell]
    }

    /// A last jump after which the frog can make this one.
    fn source(&self, cell: usize, jump: usize) -> Option<usize> {
        (jump - 1..=jump + 1).find(|&last| self.can(cell - jump, last))
    }

    fn is_filled(&self, cell: usize, jump: usize) -> bool {
        [cell, jump] <= self.current && jump <= cell && (jump > 0 || cell == 0)
    }

    fn explain(&self, cell: usize, jump: usize) -> Origin {
        let from = cell - jump;
        let says = match self.source(cell, jump) {
            Some(_) if !self.can(cell, jump) => message!("Cell {cell} is water, so no jump lands there.", cell),
            Some(last) => message!(
                "A jump of {jump} to {cell} starts on {from}: yes, since the frog can be there after a jump of {last}.",
                jump,
                cell,
                from,
                last
            ),
            None => message!(
                "A jump of {jump} to {cell} starts on {from}: no, since the frog is never there after a jump of {jumps}.",
                jump,
                cell,
                from,
                jumps = any_of(jump - 1..=jump + 1)
            ),
        };
        let entries = (jump - 1..=self.longest.min(jump + 1)).map(|last| [last, from]).collect();
        Origin { says, entries, hops: vec![(Move { from, to: cell }, Role::good_if(self.can(cell, jump)))] }
    }
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Skips,
    Fills,
    Ends { crosses: bool },
}

impl Narrate for Event {
    type Puzzle = River;
    type Data = Table;

    fn sentence(self, _: &River, table: &Table) -> Message {
        let [cell, jump] = table.current;
        match self {
            Self::Starts => {
                message!("The frog stands on 0 as if it had come with a jump of 0, so its first jump is 1.")
            }
            Self::Skips => message!("Cell {cell} is water, so no jump lands there.", cell),
            Self::Fills => table.explain(cell, jump).says,
            Self::Ends { crosses: true } => message!("The end's column holds a ✓, so the frog can cross."),
            Self::Ends { crosses: false } => message!("No ✓ leads to the last cell, so the frog is stuck."),
        }
    }

    fn show(self, _: &River, table: &Table, frame: &mut Frame) {
        let [cell, jump] = table.current;
        match self {
            Self::Starts => frog_on(&mut frame.marks, 0),
            Self::Skips => frame.variable("cell", cell).marks.focus(cell).cell(cell, Role::Bad),
            Self::Fills => {
                frame.variable("cell", cell).variable("jump", jump).marks.hops = table.explain(cell, jump).hops;
                frame.marks.focus(cell).cell(cell, Role::Current)
            }
            Self::Ends { crosses } => frame.marks.focus(cell).cell(cell, Role::good_if(crosses)),
        };
        frame.sheet(table.clone());
    }
}

impl Sheet for Table {
    fn title(&self) -> Message {
        message!("can[cell][jump]: a column a cell, a row a jump")
    }

    fn shape(&self) -> Shape {
        let [cell, jump] = self.current;
        Shape { rows: self.longest + 1, columns: Some(self.cells), focus: Some([jump, cell]), has_origins: true }
    }

    fn entry(&self, jump: usize, cell: usize) -> Entry {
        match self.is_filled(cell, jump) {
            false => Entry::default(),
            true if self.can(cell, jump) => Entry::marked(verbatim("✓"), Role::Good),
            true => Entry::plain(verbatim("·")),
        }
    }

    fn origin(&self, jump: usize, cell: usize) -> Option<Origin> {
        (self.is_filled(cell, jump) && jump > 0).then(|| self.explain(cell, jump))
    }
}
