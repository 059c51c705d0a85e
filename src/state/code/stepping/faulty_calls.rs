//! Calls that are seen to go wrong: one that takes another's answer from a memo, one that leads back to itself, and one
//! that is worked out again.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use super::run::Run;
use super::touches::{Touch, Touches};
use crate::judge::{Language, Reach, Shape};
use crate::trace::Call;
use crate::words::{Message, all_of, code, message, sentences};

/// A step that is seen to go wrong, with no mend to compare it to.
pub struct FaultyStep {
    pub step: usize,
    pub said: Message,
    pub cause: Option<Cause>,
}

/// With its line.
#[derive(Clone, Copy)]
pub enum Cause {
    MemoReadOn(usize),
    TableMadeOn(usize),
}

/// The first call that only looks up what a call with other arguments stored under the same key, and returns the same.
/// With the step at which it looks.
pub fn first_reuse(run: &Run, source: &str, language: Language) -> Option<FaultyStep> {
    // `table[i - 1]` is a recurrence, and no look at the call's own entry.
    let written_key = |touch: &Touch| {
        let spans = touch.access?.keys.iter().map(|&note| source.get(run.sites.notes.get(note)?.span.clone()));
        spans.collect::<Option<Vec<&str>>>()
    };
    let mut stored = BTreeMap::new();
    for step in (0..run.steps.len()).filter(|_| !run.sites.accesses.is_empty()) {
        let Some(index) = run.call_of(step) else { continue };
        let call = &run.calls[index];
        let makes_no_call = run.calls.get(index + 1).is_none_or(|next| next.caller != Some(index));
        for touch in Touches::of(run, step).all {
            let entry = (touch.name, touch.keys.clone(), written_key(&touch));
            if touch.writes {
                stored.insert(entry, call);
            } else if let Some(&other) = stored.get(&entry)
                && makes_no_call
                && takes_the_answer_of(run, step, &touch, [call, other])
            {
                let said = telling_of_a_reuse(run, touch.name, [call, other], language);
                return Some(FaultyStep { step, said, cause: Some(Cause::MemoReadOn(run.steps[step].line)) });
            }
        }
    }
    None
}

/// Whether `call`, by this `touch` at `step`, takes the answer that `other` stored for other arguments.
fn takes_the_answer_of(run: &Run, step: usize, touch: &Touch, [call, other]: [&Call; 2]) -> bool {
    let [Some((function, arguments)), Some((other_function, other_arguments))] =
        [call, other].map(|call| run.plain_call(call.first_step))
    else {
        return false;
    };
    let has_its_answer = other.end <= step && other.result.is_some() && other.result == call.result;
    let is_a_memo = run.at(step, touch.name, &touch.keys).map(|held| run.values.text(held)) == other.result
        || touch.access.is_some_and(|access| access.reach == Reach::Member);
    function == other_function && arguments != other_arguments && has_its_answer && is_a_memo
}

fn telling_of_a_reuse(run: &Run, memo: &str, calls: [&Call; 2], language: Language) -> Message {
    let [own, earlier] = calls.map(|call| run.steps[call.first_step].given());
    let plain = Vec::from_iter(own.zip(earlier).filter(|&((_, value), _)| run.values[value].shape == Shape::Plain));
    let names = all_of(plain.iter().filter(|(own, earlier)| own != earlier).map(|((name, _), _)| code(name)));
    let key = code(&key_of(Vec::from_iter(plain.iter().map(|&((name, _), _)| name)), language));
    let [call, other] = calls.map(|call| code(&call.label));
    let reused = message!("{call} reused the answer of {other}.", call, other);
    let cause = message!(
        "They differ in {names}, and yet have the same key in {memo}. The key must tell them apart, as {key} does.",
        names,
        key,
        memo = code(memo)
    );
    sentences(&[reused, cause])
}

/// How one key is made of several values.
fn key_of(names: Vec<&str>, language: Language) -> String {
    match language {
        Language::Python => format!("({})", names.join(", ")),
        Language::Cpp => format!("{{{}}}", names.join(", ")),
        _ => names.join(r#" + "," + "#),
    }
}

/// The first call that is made, with the same arguments, while that very call is under way. With its first step.
pub fn first_circle(run: &Run) -> Option<FaultyStep> {
    let opening = |call: usize| &run.steps[run.calls[call].first_step];
    let is_same =
        |one, other| opening(one).call == opening(other).call && opening(one).given().eq(opening(other).given());
    let callers = |call: usize| successors(run.calls[call].caller, |&caller| run.calls[caller].caller);
    let (call, between) = (0..run.calls.len())
        .find_map(|call| Some((&run.calls[call], callers(call).position(|caller| is_same(call, caller))?)))?;
    let said = match between {
        0 => message!(
            "{call} calls itself with the same arguments, and so never ends. Each call must get nearer to a base case.",
            call = code(&call.label)
        ),
        _ => message!(
            "{call} is called again before it has ended, so the calls go round in a circle. Keep one set of the places \
             that have been reached, which all the calls share. A call that finds its place there returns at once, \
             with nothing found. Any other adds its place, and goes on.",
            call = code(&call.label)
        ),
    };
    Some(FaultyStep { step: call.first_step, said, cause: None })
}

/// The first call that has ended before, and makes calls of its own again. With what is said of it.
pub fn first_repeat(run: &Run) -> Option<(usize, Message)> {
    let callers = BTreeSet::from_iter(run.calls.iter().filter_map(|call| call.caller));
    let mut seen = BTreeMap::new();
    callers.into_iter().map(|caller| &run.calls[caller]).find_map(|call| {
        let earlier = *seen.entry(call.identity()?).or_insert(call);
        let answer = earlier.result.as_ref().filter(|_| earlier.end <= call.first_step)?;
        let said = message!(
            "The same call has already returned {answer}, and all its work is now done again. A memo would give that answer at once.",
            answer = code(answer)
        );
        Some((call.first_step, said))
    })
}
