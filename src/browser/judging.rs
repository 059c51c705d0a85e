//! Judging a solution, recording it and writing its kit: for the page, and for `window.pondhop`.

use std::rc::Rc;
use std::slice;

use gloo::timers::future::TimeoutFuture;
use js_sys::JSON;
use wasm_bindgen::JsValue;

use super::oracle::AnyOracle;
use super::program::Program;
use super::runtime::{Asker, Turn};
use super::{address, editor};
use crate::crossings::Idea;
use crate::input::InputError;
use crate::judge::{
    Batch, Earlier, Failure, Finding, Halt, Language, Limit, Mismatch, Oracle, Recording, Ruling, RunResult, Runner,
    Sites, Solution, answers_alike, astray, examine, kit, mismatch, sample_answers,
};
use crate::problem::{Args, Problem, Value};
use crate::puzzles::{BuiltIn, Kind};
use crate::state::code::{Answers, Assignment, BoardInput, Judgement, Recorded, Submission, ToRecord, scripted};
use crate::state::shared::link::LONGEST_LINK;
use crate::state::shared::script::refusal;
use crate::state::shared::storage::records::PROBLEM;
use crate::words::{English, Locale, Message};

/// A script has no `board`. With one, a solution that turns out to solve another of its puzzle's problems is judged
/// as that, and a slow one is recorded. The `tests` are among its cases.
pub async fn judge(
    submission: &Submission,
    board: Option<&BoardInput>,
    tests: &[Args],
    asker: Asker,
) -> Result<Judgement, Halt> {
    let Submission { problem: submitted, solution } = submission;
    let turn = Turn::take(&submission.languages_to_run(), asker.clone()).await?;
    let mut program = Program::new(&turn, solution, submitted)?;
    let others = submitted.others();
    let problem = match mismatch(submitted, &statements(&others), &mut program).await? {
        Some(Mismatch { solves: Some(index), .. }) if board.is_some() => Assignment::BuiltIn(others[index]),
        Some(Mismatch { message, .. }) => return Err(Halt::Unreadable { line: None, message }),
        None => submitted.clone(),
    };
    let tests =
        tests.iter().filter(|&test| problem == *submitted && problem.examples.iter().all(|given| given.args != *test));
    let mut own = Vec::from_iter(tests.cloned());
    own.extend(board.and_then(|board| board.args(&problem)).filter(|args| !own.contains(args)));
    let ruling = examine(&problem, &mut program, &mut oracle(&problem, &turn)?, &own).await?;
    let samples = match &ruling.finding {
        Finding::Wrong(Failure { earlier: Earlier::Nothing, .. })
            if board.is_some() && problem.built_in().is_some() =>
        {
            sample_answers(&problem, &mut program).await?
        }
        _ => Vec::new(),
    };
    drop(program);
    let mut slow_example = None;
    // Compiling it again is not worth one sentence.
    if let Some(args) = ruling.case_to_record(&problem).filter(|_| board.is_some() && !solution.language.is_compiled())
    {
        // The ruling stands without it.
        let recording = Program::record(&turn, solution, &problem, None, &args).await;
        slow_example = recording.ok().map(|recording| (args, recording));
    }
    drop(turn);
    let idea = idea_followed(&problem, &ruling.finding, &samples, asker).await;
    Ok(Judgement { problem, ruling, slow_example, samples, idea })
}

/// The tempting solution in the problem's file that answers as the code does. The ruling stands without it.
async fn idea_followed(
    problem: &Assignment,
    finding: &Finding,
    samples: &[(Args, String)],
    asker: Asker,
) -> Option<&'static Idea> {
    let (Finding::Wrong(failure), Some(file)) = (finding, problem.built_in()?.file) else { return None };
    samples.first()?;
    let answered = [&[(failure.args.clone(), failure.result.answer.clone())], samples].concat();
    let turn = Turn::take(&[Language::JavaScript], Asker { hear: Rc::new(|_| {}), ..asker }).await.ok()?;
    for idea in &file.ideas {
        let mut program =
            Program::new(&turn, &Solution::new(idea.source, Language::JavaScript, problem), problem).ok()?;
        if answers_alike(problem, &answered, &mut program).await.ok()? {
            return Some(idea);
        }
    }
    None
}

fn statements<'a>(problems: &[&'a BuiltIn]) -> Vec<&'a Problem> {
    problems.iter().map(|problem| &problem.problem).collect()
}

pub(super) fn oracle<'a>(problem: &'a Assignment, turn: &'a Turn) -> Result<AnyOracle<'a>, Halt> {
    match (problem.built_in(), problem.trusted()) {
        (Some(built_in), _) => Ok(AnyOracle::Solver(built_in.solver)),
        (None, Some(trusted)) => AnyOracle::trusted(turn, trusted, problem),
        (None, None) => Ok(AnyOracle::Nobody),
    }
}

/// With the answer of `run`, if that is another right one.
async fn right_answers(oracle: &mut AnyOracle<'_>, args: &Args, run: &RunResult) -> Result<Vec<Value>, Halt> {
    let cases = slice::from_ref(args);
    let mut answers = oracle.answers(cases).await?;
    oracle.add_others(cases, slice::from_ref(run), &mut answers).await?;
    Ok(answers.pop().unwrap_or_default())
}

pub async fn answer(submission: &Submission, cases: Vec<Args>, asker: Asker) -> Result<Rc<[(Args, Answers)]>, Halt> {
    let Submission { problem, solution } = submission;
    let turn = Turn::take(&submission.languages_to_run(), asker).await?;
    let mut program = solution.language.runtime().map(|_| Program::new(&turn, solution, problem)).transpose()?;
    let (oracle, mut answered) = (&mut oracle(problem, &turn)?, Vec::new());
    for args in cases {
        let own = match &mut program {
            Some(program) => program.run(Batch::to_show(&args, solution.language)).await?.pop(),
            None => None,
        };
        let right = right_answers(oracle, &args, &own.clone().unwrap_or_default()).await?;
        let is_valid = !oracle.allowed(vec![args.clone()]).await?.is_empty();
        // Each further case could mean another long wait.
        let has_stalled = own.as_ref().is_some_and(|own| own.limit() == Some(Limit::Time));
        answered.push((args, Answers { own, right, is_valid }));
        if has_stalled {
            break;
        }
    }
    Ok(answered.into())
}

pub async fn record(submission: &Submission, wanted: ToRecord, asker: Asker) -> Result<Recorded, Halt> {
    let (Submission { problem, solution }, ToRecord { args, earlier, mend }) = (submission, wanted);
    let turn = Turn::take(&submission.languages_to_run(), asker).await?;
    let recording = with_notes(&turn, solution, problem, earlier.as_ref(), &args).await?;
    // The recording stands without the right answers, and without the mended run.
    let right = right_answers(&mut oracle(problem, &turn)?, &args, &recording.result).await.unwrap_or_default();
    let mut difference = None;
    if let Some(mend) =
        mend.filter(|_| recording.result.fault.is_some() || !problem.accepts(&right, &recording.result.answer))
    {
        let mended = Solution { source: mend.source.clone(), ..solution.clone() };
        let run = with_notes(&turn, &mended, problem, None, &args).await;
        difference = run.ok().and_then(|run| astray(&recording, &run, &solution.source, &mend));
    }
    Ok(Recorded { recording: recording.into(), earlier, right, astray: difference })
}

/// Source that the notes have made unreadable is recorded without them, and then any mistake in it is its own.
async fn with_notes(
    turn: &Turn,
    solution: &Solution,
    problem: &Problem,
    earlier: Option<&Args>,
    args: &Args,
) -> Result<Recording, Halt> {
    if let Some(syntax) = editor::syntax(solution).await {
        let sites = Sites::of(&syntax);
        let noted = Solution { source: sites.noted_source(&syntax), ..solution.clone() };
        match Program::record(turn, &noted, problem, earlier, args).await {
            Err(Halt::Unreadable { .. }) => {}
            Ok(recording) if recording.steps.is_empty() => {}
            recorded => return recorded.map(|recording| Recording { sites, ..recording }),
        }
    }
    Program::record(turn, solution, problem, earlier, args).await
}

pub async fn write_kit(
    submission: &Submission,
    tests: &[(Args, bool)],
    locale: &dyn Locale,
    asker: Asker,
) -> Result<String, Halt> {
    let Submission { problem, solution } = submission;
    let turn = Turn::take(&submission.languages_to_run(), asker).await?;
    let path = problem.kind().map_or_else(|| PROBLEM.to_owned(), Kind::path);
    let (address, syntax) = (format!("{}#/{path}", address::site()), editor::syntax(solution).await);
    let page = kit::Page {
        address,
        problem: problem.id(),
        longest_link: LONGEST_LINK,
        tests,
        syntax: syntax.as_ref(),
        locale,
    };
    let pause = async || TimeoutFuture::new(0).await;
    kit::write(solution, problem, &statements(&problem.others()), &mut oracle(problem, &turn)?, page, pause).await
}

pub async fn judge_for_script(words: scripted::Words) -> Result<JsValue, JsValue> {
    let submission = match scripted::to_judge(words) {
        Ok(submission) => submission,
        Err(reply) => return JSON::parse(&reply),
    };
    JSON::parse(&match judge(&submission, None, &[], script()).await {
        Ok(Judgement { ruling, problem, .. }) => scripted::ruling_json(&ruling, &problem),
        Err(Halt::Unreadable { line, message }) => {
            scripted::ruling_json(&Ruling::unreadable(message, line), &submission.problem)
        }
        Err(halt) => halted(halt),
    })
}

pub async fn kit_for_script(words: scripted::Words) -> Result<JsValue, JsValue> {
    let submission = match scripted::to_kit(words) {
        Ok(submission) => submission,
        Err(reply) => return JSON::parse(&reply),
    };
    write_kit(&submission, &[], &English, script())
        .await
        .map_or_else(|halt| JSON::parse(&halted(halt)), |kit| Ok(kit.into()))
}

pub(super) fn script() -> Asker {
    Asker { hear: Rc::new(|_| {}), is_stopped: Rc::default() }
}

pub(super) fn halted(halt: Halt) -> String {
    refusal(InputError::new(if let Halt::Trouble(cause) = halt { cause } else { Message::Nothing }))
}
