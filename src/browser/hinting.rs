//! The search for a hint: for the page, and for `window.pondhop`.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::JSON;
use wasm_bindgen::JsValue;

use super::editor;
use super::judging::{halted, judge, oracle, script};
use super::oracle::AnyOracle;
use super::program::Program;
use super::runtime::{Asker, Turn};
use crate::judge::{Earlier, Failure, Finding, Halt, Hint, Phase, Solution, Workshop, hint};
use crate::problem::Args;
use crate::state::code::{Submission, scripted};
use crate::words::message;

/// No change is begun after this long. One that is being examined is seen to its end.
const MILLIS: u32 = 8_000;
const MILLIS_WITH_A_COMPILER: u32 = 24_000;

struct Bench<'a> {
    submission: &'a Submission,
    turn: &'a Turn,
    hear: Rc<dyn Fn(Phase)>,
    is_late: Rc<Cell<bool>>,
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
        !self.is_late.get()
    }
}

pub async fn search(submission: &Submission, failure: &Failure, tests: &[Args], asker: Asker) -> Result<Hint, Halt> {
    let unread = || Halt::Trouble(message!("The code could not be taken apart. Check the connection, and try again."));
    let syntax = editor::syntax(&submission.solution).await.ok_or_else(unread)?;
    // Each program's own progress would only flicker.
    let quiet = Asker { hear: Rc::new(|_| {}), is_stopped: asker.is_stopped };
    let turn = Turn::take(&submission.languages_to_run(), quiet).await?;
    let bench = Bench { submission, turn: &turn, hear: asker.hear, is_late: Rc::default() };
    let (millis, is_late) =
        (if syntax.language.is_compiled() { MILLIS_WITH_A_COMPILER } else { MILLIS }, bench.is_late.clone());
    let _clock = Timeout::new(millis, move || is_late.set(true));
    hint(&bench, &submission.problem, &syntax, failure, tests).await
}

pub async fn hint_for_script(words: scripted::Words) -> Result<JsValue, JsValue> {
    let pasted = words[2].clone().unwrap_or_default();
    let submission = match scripted::to_hint(words) {
        Ok(submission) => submission,
        Err(reply) => return JSON::parse(&reply),
    };
    let found = async {
        match judge(&submission, None, &[], script()).await?.ruling.finding {
            Finding::Wrong(failure, _) | Finding::Threw(failure) | Finding::Endless(failure)
                if failure.earlier == Earlier::Nothing =>
            {
                search(&submission, &failure, &[], script()).await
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
