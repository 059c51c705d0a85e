//! Where the run of a tempting idea chooses wrongly.

use super::run::Run;
use crate::model::Move;
use crate::words::{Message, message};

/// The step that makes the `wrong_jump`. Or else the first choice, which on a shortest input is mostly the wrong one.
/// A choice is a step at which the body of a loop changes a variable that was there before the loop.
pub fn wrong_choice(run: &Run, wrong_jump: Option<Move>) -> Option<(usize, Message)> {
    let loops_at = |step: usize| run.sites.loops.iter().filter(move |each| each.lines.contains(&run.steps[step].line));
    let is_in_a_body = |&step: &usize| {
        loops_at(step).next().is_some() && loops_at(step).all(|each| each.lines.start != run.steps[step].line)
    };
    let before = (0..run.steps.len()).take_while(|&step| loops_at(step).next().is_none()).last()?;
    let names = || run.steps[before].variables.iter().map(|(name, _)| name.as_str());
    let mut choices = (before..run.steps.len())
        .filter(is_in_a_body)
        .flat_map(|step| names().filter(move |name| run.changes(step, name, &[])).map(move |name| (step, name)));
    let holds = |step: usize, name: &str, place: usize| {
        run.at(step, name, &[]).is_some_and(|held| run.values.text(held) == place.to_string())
    };
    let jumped = wrong_jump.and_then(|Move { from, to }| {
        let (step, _) = choices.clone().find(|&(step, name)| holds(step - 1, name, from) && holds(step, name, to))?;
        Some((step, message!("Here it goes astray: this is the jump from {from} to {to}.", from, to)))
    });
    jumped.or_else(|| {
        Some((choices.next()?.0, message!("This is its first choice. Is it the one that the right answer needs?")))
    })
}
