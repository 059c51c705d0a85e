//! The search for a hint: for the page, and for `window.pondhop`.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Interval;
use js_sys::JSON;
use wasm_bindgen::JsValue;

use super::clock::now;
use super::editor;
use super::judging::{halted, judge, oracle, script};
use super::oracle::AnyOracle;
use super::program::Program;
use super::runtime::{Asker, Turn};
use crate::judge::{Earlier, Extent, Failure, Finding, Halt, Hint, Phase, Solution, Workshop, hint};
use crate::problem::Args;
use crate::state::code::{Submission, scripted};
use crate::words::message;

const TICK_MILLIS: u32 = 50;

/// In milliseconds from the start of the search. A runtime that is stuck takes a second more to end. The last is for
/// a change that is being examined, which may well be the mend.
struct Deadlines {
    to_begin: u64,
    to_end: u64,
    to_examine: u64,
}

const INTERPRETED: Deadlines = Deadlines { to_begin: 8_000, to_end: 8_700, to_examine: 28_700 };
const COMPILED: Deadlines = Deadlines { to_begin: 24_000, to_end: 28_700, to_examine: 43_700 };

struct Bench<'a> {
    submission: &'a Submission,
    turn: &'a Turn,
    hear: Rc<dyn Fn(Phase)>,
    start: u64,
    deadlines: Deadlines,
    /// When whatever is running is stopped.
    end: Rc<Cell<u64>>,
}

impl<'a> Workshop for Bench<'a> {
    type Runner = Program<'a>;
    type Oracle = AnyOracle<'a>;

    fn runner(&self, source: &str) -> Result<Program<'a>, Halt> {
        let Submission { problem, solution } = self.submission;
        Program::new(self.turn, &Solution { source: source.to_owned(), ..solution.clone() }, problem)
    }

    fn oracle(&self) -> Result<AnyOracle<'a>, Halt> {
        oracle(&self.submission.problem, self.turn)
    }

    fn may_go_on(&self, tried: usize) -> bool {
        (self.hear)(Phase::Trying(tried));
        now() < self.start + self.deadlines.to_begin
    }

    fn set_examining(&self, is_examining: bool) {
        self.end.set(self.start + if is_examining { self.deadlines.to_examine } else { self.deadlines.to_end });
    }
}

pub async fn search(
    submission: &Submission,
    failure: &Failure,
    tests: &[Args],
    extent: Extent,
    asker: Asker,
) -> Result<Hint, Halt> {
    let unread = || Halt::Trouble(message!("The code could not be taken apart. Check the connection, and try again."));
    let syntax = editor::syntax(&submission.solution).await.ok_or_else(unread)?;
    // Each program's own progress would only flicker.
    let quiet = Asker { hear: Rc::new(|_| {}), is_stopped: Rc::new(Cell::new(asker.is_stopped.get())) };
    let turn = Turn::take(&submission.languages_to_run(), quiet.clone()).await?;
    let deadlines = if syntax.language.is_compiled() { COMPILED } else { INTERPRETED };
    let bench = Bench { submission, turn: &turn, hear: asker.hear, start: now(), deadlines, end: Rc::default() };
    bench.set_examining(false);
    let (end, is_unwanted) = (bench.end.clone(), asker.is_stopped.clone());
    let _clock = Interval::new(TICK_MILLIS, move || {
        quiet.is_stopped.update(|is_stopped| is_stopped || is_unwanted.get() || now() > end.get())
    });
    match hint(&bench, &submission.problem, &syntax, failure, tests, extent).await {
        _ if asker.is_stopped.get() => Err(Halt::Stopped),
        Err(Halt::Stopped) => Ok(Hint::OutOfTime),
        found => found,
    }
}

pub async fn hint_for_script(words: scripted::Words) -> Result<JsValue, JsValue> {
    let pasted = words[2].clone().unwrap_or_default();
    let submission = match scripted::to_hint(words) {
        Ok(submission) => submission,
        Err(reply) => return JSON::parse(&reply),
    };
    let found = async {
        match judge(&submission, None, &[], script()).await?.ruling.finding {
            Finding::Wrong(failure) | Finding::Threw(failure) | Finding::Endless(failure)
                if failure.earlier == Earlier::Nothing =>
            {
                search(&submission, &failure, &[], Extent::OneLine, script()).await
            }
            _ => Ok(Hint::NoChange),
        }
    };
    JSON::parse(&match found.await {
        Ok(Hint::Mend(mend)) => scripted::hint_json(Some(&mend), &pasted),
        Ok(_) | Err(Halt::Unreadable { .. }) => scripted::hint_json(None, &pasted),
        Err(halt) => halted(halt),
    })
}
