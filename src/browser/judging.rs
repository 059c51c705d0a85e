//! Judging a solution, recording it and writing its kit: for the page, and for `window.pondhop`.

use std::rc::Rc;

use gloo::timers::future::TimeoutFuture;
use js_sys::JSON;
use wasm_bindgen::JsValue;

use super::address;
use super::oracle::AnyOracle;
use super::program::Program;
use super::runtime::{Asker, Turn};
use crate::input::InputError;
use crate::judge::{Halt, Mismatch, Recording, Ruling, Solution, examine, kit, mismatch};
use crate::problem::{Args, Problem};
use crate::puzzles::{BuiltIn, Kind, Puzzle};
use crate::state::code::scripted::{self, Asked, RightAnswers};
use crate::state::code::{Judgement, Submission};
use crate::state::shared::script::refusal;
use crate::words::{English, Locale, Message};

/// A solution that turns out to solve another of its puzzle's problems is judged as that.
pub async fn judge(submission: &Submission, on_board: Option<Puzzle>, asker: Asker) -> Result<Judgement, Halt> {
    let Submission { kind, mut problem, ref solution } = *submission;
    let turn = Turn::take(&[solution.language], asker).await?;
    let mut program = Program::new(&turn, solution, problem)?;
    let others = kind.other_problems(problem);
    match mismatch(problem, &statements(&others), &mut program).await? {
        Some(Mismatch { solves: Some(index), .. }) => problem = others[index],
        Some(Mismatch { message, .. }) => return Err(Halt::Unreadable { line: None, message }),
        None => {}
    }
    let own = on_board.and_then(|puzzle| puzzle.args(problem));
    let ruling = examine(problem, &mut program, &mut AnyOracle::Solver(problem.solver), own).await?;
    let mut slow_example = None;
    if let Some(args) = ruling.case_to_record(problem).filter(|_| solution.language.can_be_stepped()) {
        // The ruling stands without it.
        slow_example = program.record(None, &args, 0).await.ok().map(|recording| (args, recording));
    }
    Ok(Judgement { problem, ruling, slow_example })
}

fn statements<'a>(problems: &[&'a BuiltIn]) -> Vec<&'a Problem> {
    problems.iter().map(|problem| &problem.problem).collect()
}

pub async fn record(
    submission: &Submission,
    earlier: Option<&Args>,
    args: &Args,
    asker: Asker,
) -> Result<Recording, Halt> {
    let Submission { problem, solution, .. } = submission;
    let turn = Turn::take(&[solution.language], asker).await?;
    Program::new(&turn, solution, problem)?.record(earlier, args, submission.places(args)).await
}

pub async fn write_kit(submission: &Submission, locale: &dyn Locale) -> Result<String, Halt> {
    let Submission { kind, problem, solution } = submission;
    kit_of(solution, problem, AnyOracle::Solver(problem.solver), Some((*kind, problem)), locale).await
}

async fn kit_of(
    solution: &Solution,
    problem: &Problem,
    mut oracle: AnyOracle<'_>,
    board: Option<(Kind, &BuiltIn)>,
    locale: &dyn Locale,
) -> Result<String, Halt> {
    let others = board.map(|(kind, problem)| kind.other_problems(problem)).unwrap_or_default();
    let address = board.map(|(kind, _)| format!("{}#/{}", address::site(), kind.about().slug));
    kit::write(solution, problem, &statements(&others), &mut oracle, kit::Page { address, locale }, async || {
        TimeoutFuture::new(0).await
    })
    .await
}

pub async fn judge_for_script(words: scripted::Words) -> Result<JsValue, JsValue> {
    let asked = match scripted::to_judge(words) {
        Ok(asked) => asked,
        Err(reply) => return JSON::parse(&reply),
    };
    let ruling = async {
        let turn = turn_for(&asked).await?;
        let mut program = Program::new(&turn, &asked.solution, &asked.problem)?;
        let others = asked.ours().map(|(kind, problem)| kind.other_problems(problem)).unwrap_or_default();
        if let Some(Mismatch { message, .. }) = mismatch(&asked.problem, &statements(&others), &mut program).await? {
            return Err(Halt::Unreadable { line: None, message });
        }
        examine(&asked.problem, &mut program, &mut oracle_for(&asked, &turn)?, None).await
    };
    JSON::parse(&match ruling.await {
        Ok(ruling) => scripted::ruling_json(&ruling, &asked.problem),
        Err(Halt::Unreadable { line, message }) => {
            scripted::ruling_json(&Ruling::unreadable(message, line), &asked.problem)
        }
        Err(halt) => halted(halt),
    })
}

pub async fn kit_for_script(words: scripted::Words) -> Result<JsValue, JsValue> {
    let asked = match scripted::to_kit(words) {
        Ok(asked) => asked,
        Err(reply) => return JSON::parse(&reply),
    };
    let kit = async {
        let turn = turn_for(&asked).await?;
        kit_of(&asked.solution, &asked.problem, oracle_for(&asked, &turn)?, asked.ours(), &English).await
    };
    kit.await.map_or_else(|halt| JSON::parse(&halted(halt)), |kit| Ok(kit.into()))
}

async fn turn_for(asked: &Asked) -> Result<Turn, Halt> {
    Turn::take(&asked.languages_to_run(), Asker { hear: Rc::new(|_| {}), is_stopped: Rc::default() }).await
}

fn oracle_for<'a>(asked: &'a Asked, turn: &'a Turn) -> Result<AnyOracle<'a>, Halt> {
    Ok(match &asked.right_answers {
        RightAnswers::Ours(_, problem) => AnyOracle::Solver(problem.solver),
        RightAnswers::Trusted(trusted) => AnyOracle::trusted(turn, trusted, &asked.problem)?,
    })
}

fn halted(halt: Halt) -> String {
    refusal(InputError::new(if let Halt::Trouble(cause) = halt { cause } else { Message::Nothing }))
}
