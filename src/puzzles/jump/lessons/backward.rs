//! Backward greedy: walk from the end, pulling the goal to each index that reaches it.

use super::JumpGame;
use crate::puzzles::lesson::{About, Algorithm, Claim};
use crate::trace::{Entry, Role, Sheet, Stop, Trace};

pub static LESSON: Algorithm<JumpGame> = Algorithm {
    about: About {
        id: "backward",
        title: "Backward greedy",
        cost: "O(n)",
        operation: "look",
        code: "goal = last
for i from last - 1 down to 0:
    if i + nums[i] >= goal:
        goal = i
return goal = 0",
    },
    run,
    misstep: None,
};

fn run(game: &JumpGame, trace: &mut Trace) -> Result<Claim, Stop> {
    let mut goal = game.end();
    let mut was_goal = vec![false; game.nums.len()];
    was_goal[goal] = true;
    trace.remark(0, |frame| {
        frame
            .say(format!("The goal starts at the last index, {goal}."))
            .variable("goal", goal)
            .focus(goal)
            .cell(goal, Role::Best)
            .sheet(|| sheet(&was_goal, goal))
    })?;
    for i in (0..game.end()).rev() {
        let (target, reaches) = (goal, game.reach(i) >= goal);
        (goal, was_goal[i]) = (if reaches { i } else { goal }, reaches);
        trace.step(if reaches { 3 } else { 2 }, |frame| {
            frame.say(if reaches {
                format!("Index {i} reaches the goal at {target}, so the goal moves to {i}.")
            } else {
                format!("Index {i} reaches only {}, short of the goal at {goal}.", game.reach(i))
            });
            frame.variable("i", i).variable("goal", goal).focus(i).cell(i, Role::Current).cell(goal, Role::Best);
            frame.hop(i, game.reach(i).min(target), Role::of_outcome(reaches)).sheet(|| sheet(&was_goal, i))
        })?;
    }
    trace.remark(4, |frame| {
        frame.say(if goal == 0 {
            "The goal has come all the way to 0, so the end can be reached.".to_owned()
        } else {
            format!("The goal stopped at {goal}, so the end cannot be reached from 0.")
        });
        frame.variable("goal", goal).focus(goal).cell(goal, Role::of_outcome(goal == 0)).sheet(|| sheet(&was_goal, 0))
    })?;
    Ok(Claim::Solvable(goal == 0))
}

fn sheet(was_goal: &[bool], current: usize) -> Sheet {
    let was_goal = was_goal.to_vec();
    let sheet = Sheet::table("leads to the end", 1, was_goal.len(), move |_, index| match was_goal[index] {
        _ if index < current => Entry::plain(""),
        true => Entry::new("✓", Role::Good),
        false => Entry::new("✕", Role::Bad),
    });
    sheet.focused(0, current)
}
