//! The table of the fewest jumps to each index, filled forward. O(n²).

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::model::{Claim, Entry, Frame, Mark, Role, Shape, Sheet, Strip};
use crate::puzzles::jump::custom_marks::frog_on;
use crate::puzzles::jump::rules::JumpGame;
use crate::trace::{
    Algorithm, Description, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language, open_sheet,
};
use crate::words::{Message, Value, message, units, verbatim};

pub static ALGORITHM: Algorithm<JumpGame, Claim> = Algorithm {
    description: Description {
        id: "table",
        title: message!("Table of fewest jumps"),
        cost: message!("O(n²)"),
        operations: units::jumps,
        listing: message!(
            "fewest = [0, ∞, ∞, …]                              @Starts
for i in 0 .. last - 1:
    if fewest[i] = ∞: continue                     @Skips
    for j in i + 1 .. min(i + nums[i], last):
        fewest[j] = min(fewest[j], fewest[i] + 1)  @Offers
return fewest[last]                                @Ends"
        ),
        sheet: Some(open_sheet::<Table>),
        method: MethodNotes {
            problem: "jump-fewest",
            technique: Technique::Table,
            why: message!(
                "It answers the memo's questions from left to right, so each entry is final before a jump leaves \
                 it. No recursion is needed."
            ),
            state: message!("fewest[j] is the fewest jumps found so far from index 0 to index j."),
            rule: message!(
                "fewest(0) = 0. Otherwise, fewest(j) = 1 + the least fewest(i) of the indices i that reach j."
            ),
            sources: in_each_language!("jump/table"),
        },
    },
    run,
    misstep: None,
};

pub const INFINITY: usize = usize::MAX;

fn run(game: &JumpGame, trace: &mut Trace<JumpGame>) -> Result<Claim, Stop> {
    let fewest = &mut vec![INFINITY; game.nums.len()][..];
    fewest[0] = 0;
    trace.note(Event::Starts, fewest)?;
    for i in 0..game.end() {
        if fewest[i] == INFINITY {
            trace.note(Event::Skips { i }, fewest)?;
            continue;
        }
        for j in game.landings(i) {
            let known = fewest[j];
            if fewest[i] + 1 < known {
                fewest[j] = fewest[i] + 1;
            }
            trace.answer_shows_if(j == game.end());
            trace.work(Event::Offers { i, j, known }, fewest)?;
        }
    }
    trace.note(Event::Ends, fewest)?;
    Ok(Claim::Fewest(Some(fewest[game.end()]).filter(|&jumps| jumps != INFINITY)))
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Skips { i: usize },
    Offers { i: usize, j: usize, known: usize },
    Ends,
}

impl Narrate for Event {
    type Puzzle = JumpGame;
    type Data = [usize];

    fn sentence(self, game: &JumpGame, fewest: &[usize]) -> Message {
        match self {
            Self::Starts => message!("Index 0 takes no jumps. No way to any other is known yet, so they hold ∞."),
            Self::Skips { i } => message!("Index {i} still holds ∞, so no jump leaves it.", i),
            Self::Offers { i, j, known } => {
                let jumps = units::jumps(fewest[i] + 1);
                if fewest[j] < known {
                    message!(
                        "Through {i}, index {j} takes {jumps}, which beats {known}.",
                        i,
                        j,
                        jumps,
                        known = shown(known)
                    )
                } else {
                    message!("Through {i}, index {j} takes {jumps}, no better than {known}.", i, j, jumps, known)
                }
            }
            Self::Ends => match fewest[game.end()] {
                INFINITY => message!("The last entry is still ∞, so the end cannot be reached."),
                jumps => message!("The last entry is the answer: {jumps}.", jumps = units::jumps(jumps)),
            },
        }
    }

    fn show(self, game: &JumpGame, fewest: &[usize], frame: &mut Frame) {
        let current = match self {
            Self::Starts => {
                frog_on(&mut frame.marks, 0);
                0
            }
            Self::Skips { i } => {
                frame.variable("i", i).marks.cell(i, Role::Bad);
                i
            }
            Self::Offers { i, j, known } => {
                let role = if fewest[j] < known { Role::Good } else { Role::Current };
                frog_on(&mut frame.marks, i).hop(i, j, role).cell(j, Role::Current);
                frame.variable("i", i).variable("j", j);
                j
            }
            Self::Ends => {
                frame.marks.cell(game.end(), Role::good_if(fewest[game.end()] != INFINITY));
                game.end()
            }
        };
        frame
            .sheet(Table { title: message!("fewest"), fewest: fewest.iter().copied().map(Some).collect(), current })
            .marks
            .focus(current);
        frame.marks.meaning(Mark::Hop(Role::Good), message!("a better way there"));
        frame.marks.meaning(Mark::Hop(Role::Current), message!("no better"));
        frame.marks.meaning(Mark::Cell(Role::Bad), message!("out of reach"));
    }
}

pub fn shown(jumps: usize) -> Message {
    if jumps == INFINITY { verbatim("∞") } else { jumps.to_message() }
}

#[derive(Serialize, Deserialize)]
pub struct Table {
    pub title: Message,
    /// `None` for an entry that has yet to be worked out.
    pub fewest: Vec<Option<usize>>,
    pub current: usize,
}

impl Sheet for Table {
    fn title(&self) -> Message {
        self.title.clone()
    }

    fn shape(&self) -> Shape {
        Shape::one_row(self.fewest.len(), self.current)
    }

    fn entry(&self, _: usize, index: usize) -> Entry {
        match self.fewest[index] {
            None => Entry::default(),
            Some(INFINITY) => Entry::plain(shown(INFINITY)),
            Some(jumps) => Entry::marked(shown(jumps), Role::Good),
        }
    }

    fn strip(&self) -> Option<&dyn Strip> {
        Some(self)
    }
}

impl Strip for Table {
    fn current(&self) -> Option<usize> {
        Some(self.current)
    }

    fn under(&self, index: usize) -> Option<Entry> {
        Some(self.entry(0, index))
    }
}
