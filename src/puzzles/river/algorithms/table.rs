//! The table in which `can[i][j]` says that the frog can jump from stone i to stone j. O(n²).

use fixedbitset::FixedBitSet;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::no_start::without_start;
use crate::model::{Claim, Entry, Frame, Move, Origin, Role, Shape, Sheet};
use crate::puzzles::river::custom_marks::frog_on;
use crate::puzzles::river::rules::{River, next_jumps};
use crate::trace::{
    Algorithm, Description, MOST_STEPS, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language, open_sheet,
};
use crate::words::{Message, Value, any_of, message, units, verbatim};

pub static ALGORITHM: Algorithm<River, Claim> = Algorithm {
    description: Description {
        id: "table",
        title: message!("Table of jumps"),
        cost: message!("O(n²)"),
        operations: units::table_cells,
        listing: message!(
            "if there is no stone at 0: return false                    @CannotStart
make an empty table                                        @Starts
for each later stone j: can[0][j] = (j is 1)               @FillsFirstRow
for each stone i after 0, and each later stone j:
    jump = j - i
    can[i][j] = any can[p][i] with i - p within 1 of jump  @Fills
return any can[i][end]                                     @Ends"
        ),
        sheet: Some(open_sheet::<FilledTable>),
        method: MethodNotes {
            problem: "river",
            technique: Technique::Table,
            why: message!("It has an entry for every pair of stones, and fills each from entries in earlier rows."),
            state: message!("can[i][j] says whether some route makes the jump from stone i to stone j."),
            rule: message!(
                "can[i][j] is true if can[p][i] is, for some stone p whose jump to i is within 1 of the jump from \
                 i to j."
            ),
            sources: in_each_language!("river/table"),
        },
    },
    run,
    misstep: None,
};

fn run(river: &River, trace: &mut Trace<River>) -> Result<Claim, Stop> {
    if !river.has_stone(0) {
        return without_start(trace);
    }
    let stones = &river.stones[..];
    let count = stones.len();
    if count as u64 * (count as u64 - 1) / 2 > MOST_STEPS as u64 {
        return Err(Stop::TooLong);
    }
    let mut table = Table { stones: stones.to_vec(), can: FixedBitSet::with_capacity(count * count) };
    let mut longest_into = vec![0; count];
    trace.note(Event::Starts, &table)?;
    for i in 0..count {
        trace.answer_shows_if(i + 2 == count);
        for j in i + 1..count {
            let jump = stones[j] - stones[i];
            // Most of a row is jumps far too long for any arrival, and needs no looking up.
            if jump <= longest_into[i] + 1 && (i == 0 || table.sources(i, j).any(|p| table.can(p, i))) {
                table.can.insert(i * count + j);
                longest_into[j] = longest_into[j].max(jump);
                trace.answer_shows_if(stones[j] == river.end);
            }
            trace.work(if i == 0 { Event::FillsFirstRow { i, j } } else { Event::Fills { i, j } }, &table)?;
        }
    }
    let crosses = river.has_stone(river.end) && longest_into[count - 1] > 0;
    trace.note(Event::Ends { crosses }, &table)?;
    Ok(Claim::Solvable(crosses))
}

#[derive(Clone, Serialize, Deserialize)]
struct Table {
    stones: Vec<usize>,
    can: FixedBitSet,
}

impl Table {
    fn can(&self, i: usize, j: usize) -> bool {
        self.can[i * self.stones.len() + j]
    }

    /// The up to three stones from which a jump to stone `i` is within 1 of the jump from `i` to `j`.
    fn sources(&self, i: usize, j: usize) -> impl Iterator<Item = usize> {
        let stones = &self.stones;
        let jump = stones[j] - stones[i];
        let first = stones.partition_point(|&stone| stone + jump + 1 < stones[i]);
        (first..i).take_while(move |&p| stones[i] - stones[p] + 1 >= jump)
    }
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    FillsFirstRow { i: usize, j: usize },
    Fills { i: usize, j: usize },
    Ends { crosses: bool },
}

impl Narrate for Event {
    type Puzzle = River;
    type Data = Table;

    fn sentence(self, _: &River, table: &Table) -> Message {
        match self {
            Self::Starts => {
                message!("The table has a row for each stone to jump from, and a column for each to land on.")
            }
            Self::FillsFirstRow { i, j } | Self::Fills { i, j } => origin(table, i, j).says,
            Self::Ends { crosses: true } => message!("The end's column holds a ✓, so the frog can cross."),
            Self::Ends { crosses: false } => message!("No ✓ leads to the last cell, so the frog is stuck."),
        }
    }

    fn show(self, river: &River, table: &Table, frame: &mut Frame) {
        let current = match self {
            Self::Starts => {
                frog_on(&mut frame.marks, 0);
                [0, 0]
            }
            Self::FillsFirstRow { i, j } | Self::Fills { i, j } => {
                let (from, to) = (table.stones[i], table.stones[j]);
                if i == 0 {
                    frame.variable("j", to);
                } else {
                    frame.variable("i", from).variable("j", to).variable("jump", to - from);
                }
                frame.marks.focus(from).cell(from, Role::Current).hops = origin(table, i, j).hops;
                [i, j]
            }
            Self::Ends { crosses } => {
                frame.marks.focus(river.end).cell(river.end, Role::good_if(crosses));
                [table.stones.len() - 1; 2]
            }
        };
        frame.sheet(FilledTable { table: table.clone(), current });
    }
}

fn origin(table: &Table, i: usize, j: usize) -> Origin {
    let stones = &table.stones;
    let (from, to) = (stones[i], stones[j]);
    let jump = to - from;
    let says = match table.sources(i, j).find(|&p| table.can(p, i)) {
        _ if i == 0 && jump == 1 => message!("From 0 to 1 is a jump of 1: yes, the first jump is 1."),
        _ if i == 0 => message!("From 0 to {to} is a jump of {jump}: no, the first jump must be 1.", to, jump),
        Some(p) => message!(
            "From {from} to {to} is a jump of {jump}: yes, since the frog can come from {before} with a jump of {last}.",
            from,
            to,
            jump,
            before = stones[p],
            last = from - stones[p]
        ),
        None => message!(
            "From {from} to {to} is a jump of {jump}: no, since no jump of {jumps} arrives at {from}.",
            from,
            to,
            jump,
            jumps = any_of(next_jumps(jump))
        ),
    };
    let entries: Vec<[usize; 2]> = table.sources(i, j).map(|p| [p, i]).collect();
    let hop = |&[i, j]: &[usize; 2]| (Move { from: stones[i], to: stones[j] }, Role::good_if(table.can(i, j)));
    Origin { says, hops: entries.iter().chain(&[[i, j]]).map(hop).collect(), entries }
}

/// The table, up to and including the entry `current`.
#[derive(Serialize, Deserialize)]
struct FilledTable {
    table: Table,
    current: [usize; 2],
}

impl FilledTable {
    fn is_filled(&self, i: usize, j: usize) -> bool {
        i < j && [i, j] <= self.current
    }
}

impl Sheet for FilledTable {
    fn title(&self) -> Message {
        message!("can[i][j]: from the row's stone to the column's")
    }

    fn shape(&self) -> Shape {
        let count = self.table.stones.len();
        Shape { rows: count, columns: Some(count), focus: Some(self.current), has_origins: true }
    }

    fn heading(&self, index: usize) -> Message {
        self.table.stones[index].to_message()
    }

    fn entry(&self, i: usize, j: usize) -> Entry {
        match self.is_filled(i, j) {
            false => Entry::default(),
            true if self.table.can(i, j) => Entry::marked(verbatim("✓"), Role::Good),
            true => Entry::plain(verbatim("·")),
        }
    }

    fn origin(&self, i: usize, j: usize) -> Option<Origin> {
        self.is_filled(i, j).then(|| origin(&self.table, i, j))
    }
}
