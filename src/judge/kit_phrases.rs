//! The sentences that a kit prints, by the names that its program knows them by.

use super::growth::Order;
use super::identity::fails_the_examples;
use super::solution::no_entry;
use crate::problem::Problem;
use crate::words::{Message, message, verbatim};

/// The kit fills in `{0}`, `{1}` and `{2}`.
pub(super) fn phrases(problem: &Problem, has_answers: bool) -> [(&'static str, Message); 33] {
    let [first, second, third] = ["{0}", "{1}", "{2}"].map(verbatim);
    [
        (
            "wrong",
            message!(
                "Wrong. On {input} it returns {got}, and the right answer is {right}.",
                input = first,
                got = second,
                right = third
            ),
        ),
        ("threw", message!("It threw. On {input}: {cause}", input = first, cause = second)),
        (
            "endless",
            message!(
                "It never ends, or is far too slow. On {input} it was still running after {steps} steps.",
                input = first,
                steps = second
            ),
        ),
        ("explodes", message!("Too slow. Its work explodes, and no judge would wait for {input}.", input = first)),
        (
            "differs",
            message!(
                "The two differ. On {input} it returns {got}, and the trusted solution returns {right}.",
                input = first,
                got = second,
                right = third
            ),
        ),
        (
            "passed",
            message!(
                "Passed {cases} cases, with hard ones up to a size of {size}. That is evidence, and no proof.",
                cases = first,
                size = second
            ),
        ),
        (
            "unchecked",
            match has_answers {
                true => {
                    message!("On {count} of them, the trusted solution gave no answer to compare with.", count = first)
                }
                false => message!("With no trusted solution, its answers were not checked."),
            },
        ),
        ("compared", message!("Answers were compared up to a size of {size}.", size = first)),
        ("unreadable", message!("It cannot be judged. {cause}", cause = first)),
        ("no entry", no_entry(problem)),
        ("fails the examples", fails_the_examples(problem, first.clone())),
        (
            "other name",
            message!(
                "{function} was called. A judge will want it to be named {entry}.",
                function = first,
                entry = verbatim(&problem.entry)
            ),
        ),
        ("versions", message!("The code holds {count} versions, and only the last was judged.", count = first)),
        ("after", message!("It is right on that input alone, and fails only after {input}.", input = first)),
        ("after many", message!("It is right on this input alone, and failed only after many others, or by chance.")),
        ("kept", message!("A judge runs all its cases in one program. Set {names} afresh for each.", names = first)),
        ("uncounted", message!("Its growth cannot be told: the work on line {line} cannot be counted.", line = first)),
        ("may be worse", message!("It may be worse: the work on line {line} cannot be counted.", line = first)),
        ("no compiler", message!("This needs a JDK, and this Java has no compiler.")),
        ("line", message!("Line {line}: {cause}", line = first, cause = second)),
        ("link", message!("See it on the board: {address}", address = first)),
        ("step", message!("Step through it: {address}", address = first)),
        (
            "step in a file",
            message!("To step through it, press “Open a recording” on the page, and choose {file}.", file = first),
        ),
        ("no file", message!("Its recording could not be saved: {cause}", cause = first)),
        ("test passes", message!("Passes: {input} gives {got}.", input = first, got = second)),
        ("test now passes", message!("Now passes: {input} gives {got}.", input = first, got = second)),
        (
            "test fails",
            message!("Fails: {input} gives {got}, and not {right}.", input = first, got = second, right = third),
        ),
        ("test unchecked", message!("Not compared: {input} gives {got}.", input = first, got = second)),
        ("no answer", message!("no result")),
        ("beyond", message!("Beyond the constraints, it fails on {input}.", input = first)),
        ("steps", message!("Size {size}: {steps} steps", size = first, steps = second)),
        ("risky", message!("A judge may not wait for the largest case.")),
        ("exponential", Order::Exponential.sentence(problem)),
    ]
}
