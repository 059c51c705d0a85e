//! The window greedy: each window holds what one more jump reaches. O(n).

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::model::{Claim, Entry, Frame, Mark, Role, Shape, Sheet};
use crate::puzzles::jump::custom_marks::{frog_on, frog_walled_in};
use crate::puzzles::jump::rules::JumpGame;
use crate::trace::{
    Algorithm, Description, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language, open_sheet,
};
use crate::words::{Message, message, units};

pub static ALGORITHM: Algorithm<JumpGame, Claim> = Algorithm {
    description: Description {
        id: "window",
        title: message!("Window greedy"),
        cost: message!("O(n)"),
        operations: units::looks,
        listing: message!(
            "jumps, left, right = 0, 0, 0                             @Starts
while right < last:
    farthest = right
    for i in left .. right:
        farthest = max(farthest, i + nums[i])            @Looks
    if farthest = right: return stuck                    @IsStuck
    jumps, left, right = jumps + 1, right + 1, farthest  @Advances
return jumps                                             @Ends"
        ),
        sheet: Some(open_sheet::<Windows>),
        method: MethodNotes {
            problem: "jump-fewest",
            technique: Technique::Greedy,
            why: message!(
                "The table's entries never fall from left to right, so it keeps only where each number ends, and \
                 never goes back."
            ),
            state: message!("From left to right lie the indices that take exactly this many jumps."),
            rule: message!("No route gets past right in that many jumps."),
            sources: in_each_language!("jump/window"),
        },
    },
    run,
    misstep: None,
};

fn run(game: &JumpGame, trace: &mut Trace<JumpGame>) -> Result<Claim, Stop> {
    let mut left = 0;
    let mut right = 0;
    let mut windows = Windows(vec![[left, right]]);
    trace.note(Event::Starts, &windows)?;
    while right < game.end() as i64 {
        let mut farthest = right;
        for i in left as usize..=right as usize {
            farthest = farthest.max(game.full_reach(i));
            trace.answer_shows_if(farthest >= game.end() as i64);
            trace.work(Event::Looks { i, farthest }, &windows)?;
        }
        if farthest == right {
            trace.note(Event::IsStuck, &windows)?;
            return Ok(Claim::Fewest(None));
        }
        left = right + 1;
        right = farthest;
        windows.0.push([left, right]);
        trace.note(Event::Advances, &windows)?;
    }
    trace.note(Event::Ends, &windows)?;
    Ok(Claim::Fewest(Some(windows.jumps())))
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts,
    Looks { i: usize, farthest: i64 },
    IsStuck,
    Advances,
    Ends,
}

impl Narrate for Event {
    type Puzzle = JumpGame;
    type Data = Windows;

    fn sentence(self, game: &JumpGame, windows: &Windows) -> Message {
        let [left, right] = windows.0[windows.jumps()];
        let jumps = units::jumps(windows.jumps());
        match self {
            Self::Starts => message!("With no jumps, the window holds only index 0."),
            Self::Looks { i, farthest } => {
                message!(
                    "Index {i} reaches {reach}, so one more jump gets as far as {farthest}.",
                    i,
                    reach = game.full_reach(i),
                    farthest
                )
            }
            Self::IsStuck => {
                message!("No window follows, so the frog is stuck. Without this test the loop never ends.")
            }
            Self::Advances => message!("The window for {jumps} runs from {left} to {right}.", jumps, left, right),
            Self::Ends => message!("The last index is in this window: {jumps}.", jumps),
        }
    }

    fn show(self, game: &JumpGame, windows: &Windows, frame: &mut Frame) {
        let [left, right] = windows.0[windows.jumps()];
        if matches!(self, Self::Looks { .. } | Self::Advances) {
            frame.variable("jumps", windows.jumps()).variable("left", left).variable("right", right);
        }
        let [left, right] = [left, right].map(|edge| game.within(edge));
        match self {
            Self::Starts | Self::Advances => frame.marks.focus(left).cells(left..right + 1, Role::Candidate),
            Self::Looks { i, farthest } => {
                frame.variable("i", i).variable("farthest", farthest);
                let marks = frog_on(&mut frame.marks, i).cells(left..right + 1, Role::Candidate);
                marks.cell(game.within(farthest), Role::Best).hop(i, game.reach(i), Role::Current)
            }
            Self::IsStuck => frog_walled_in(&mut frame.marks, right, right),
            Self::Ends => frog_on(&mut frame.marks, game.end()),
        };
        frame.marks.meaning(Mark::Cell(Role::Candidate), message!("the window"));
        frame.marks.meaning(Mark::Cell(Role::Best), message!("farthest"));
        frame.sheet(windows.clone());
    }
}

/// The first and last index of each window so far.
#[derive(Clone, Serialize, Deserialize)]
struct Windows(Vec<[i64; 2]>);

impl Windows {
    fn jumps(&self) -> usize {
        self.0.len() - 1
    }
}

impl Sheet for Windows {
    fn title(&self) -> Message {
        message!("windows, by jumps")
    }

    fn shape(&self) -> Shape {
        Shape::lines(self.0.len(), Some(self.jumps()))
    }

    fn entry(&self, jumps: usize, _: usize) -> Entry {
        let [left, right] = self.0[jumps];
        Entry::plain(message!("index {left} to {right}", left, right))
    }
}
