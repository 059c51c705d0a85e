//! Backward greedy: walk from the end, pulling the goal to each index that reaches it. O(n).

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::model::{Claim, Entry, Frame, Mark, Role, Shape, Sheet, Strip};
use crate::puzzles::jump::rules::JumpGame;
use crate::trace::{
    Algorithm, Description, MethodNotes, Narrate, Stop, Technique, Trace, in_each_language, open_sheet,
};
use crate::words::{Message, message, units, verbatim};

pub static ALGORITHM: Algorithm<JumpGame, Claim> = Algorithm {
    description: Description {
        id: "backward",
        title: message!("Backward greedy"),
        cost: message!("O(n)"),
        operations: units::looks,
        listing: message!(
            "goal = last                     @Starts
for i from last - 1 down to 0:
    if i + nums[i] >= goal:     @FallsShort
        goal = i                @Reaches
return goal = 0                 @Ends"
        ),
        sheet: Some(open_sheet::<Goals>),
        method: MethodNotes {
            problem: "jump",
            technique: Technique::Greedy,
            why: message!(
                "Of all the pads that lead to the end, it keeps only the leftmost, since that is the easiest to \
                 reach."
            ),
            state: message!("goal is the leftmost index seen so far from which the end can be reached."),
            rule: message!("A pad leads to the end exactly when it reaches the goal."),
            sources: in_each_language!("jump/backward"),
        },
    },
    run,
    misstep: None,
};

fn run(game: &JumpGame, trace: &mut Trace<JumpGame>) -> Result<Claim, Stop> {
    let mut goal = game.end();
    let mut was_goal = vec![false; game.nums.len()];
    was_goal[goal] = true;
    trace.note(Event::Starts { goal }, &was_goal)?;
    for i in (0..game.end()).rev() {
        trace.answer_shows_if(i == 0);
        if game.reach(i) >= goal {
            was_goal[i] = true;
            trace.work(Event::Reaches { i, old_goal: goal }, &was_goal)?;
            goal = i;
        } else {
            trace.work(Event::FallsShort { i, goal }, &was_goal)?;
        }
    }
    trace.note(Event::Ends { goal }, &was_goal)?;
    Ok(Claim::Solvable(goal == 0))
}

#[derive(Clone, Copy, IntoStaticStr)]
enum Event {
    Starts { goal: usize },
    Reaches { i: usize, old_goal: usize },
    FallsShort { i: usize, goal: usize },
    Ends { goal: usize },
}

impl Narrate for Event {
    type Puzzle = JumpGame;
    type Data = [bool];

    fn sentence(self, game: &JumpGame, _: &[bool]) -> Message {
        match self {
            Self::Starts { goal } => message!("The goal starts at the last index, {goal}.", goal),
            Self::Reaches { i, old_goal } => {
                message!("Index {i} reaches the goal at {old_goal}, so the goal moves to {i}.", i, old_goal)
            }
            Self::FallsShort { i, goal } => {
                message!("Index {i} reaches only {reach}, short of the goal at {goal}.", i, reach = game.reach(i), goal)
            }
            Self::Ends { goal: 0 } => message!("The goal has come all the way to 0, so the end can be reached."),
            Self::Ends { goal } => message!("The goal stopped at {goal}, so the end cannot be reached from 0.", goal),
        }
    }

    fn show(self, game: &JumpGame, was_goal: &[bool], frame: &mut Frame) {
        let current = match self {
            Self::Starts { goal } => {
                frame.variable("goal", goal).marks.focus(goal).cell(goal, Role::Best);
                goal
            }
            Self::Reaches { i, old_goal } => {
                frame.variable("i", i).variable("goal", i);
                frame.marks.focus(i).cell(i, Role::Current).cell(i, Role::Best).hop(i, old_goal, Role::Good);
                i
            }
            Self::FallsShort { i, goal } => {
                frame.variable("i", i).variable("goal", goal);
                frame.marks.focus(i).cell(i, Role::Current).cell(goal, Role::Best).hop(i, game.reach(i), Role::Bad);
                i
            }
            Self::Ends { goal } => {
                frame.variable("goal", goal).marks.focus(goal).cell(goal, Role::good_if(goal == 0));
                0
            }
        };
        frame.marks.meaning(Mark::Cell(Role::Best), message!("the goal"));
        frame.marks.meaning(Mark::Cell(Role::Good), message!("the goal has reached the start"));
        frame.marks.meaning(Mark::Cell(Role::Bad), message!("where the goal stopped"));
        frame.sheet(Goals { was_goal: was_goal.to_vec(), current });
    }
}

/// Filled from the right, as far as `current`.
#[derive(Serialize, Deserialize)]
struct Goals {
    was_goal: Vec<bool>,
    current: usize,
}

impl Sheet for Goals {
    fn title(&self) -> Message {
        message!("leads to the end")
    }

    fn shape(&self) -> Shape {
        Shape::one_row(self.was_goal.len(), self.current)
    }

    fn entry(&self, _: usize, index: usize) -> Entry {
        match self.was_goal[index] {
            _ if index < self.current => Entry::default(),
            true => Entry::marked(verbatim("✓"), Role::Good),
            false => Entry::marked(verbatim("✕"), Role::Bad),
        }
    }

    fn strip(&self) -> Option<&dyn Strip> {
        Some(self)
    }
}

impl Strip for Goals {
    fn current(&self) -> Option<usize> {
        Some(self.current)
    }

    fn under(&self, index: usize) -> Option<Entry> {
        Some(self.entry(0, index))
    }
}
