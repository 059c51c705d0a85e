//! The kit: one file that holds a Java solution, the plan of its examination, and a program that runs that.
//!
//! The cases, the right answers, the limits, the conditions on growth and the sentences are all written here as
//! data. `static/code/java/Plan.java` reads them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use serde_json::{Value as Json, json};

use super::condition::Condition;
use super::hard_cases::HardCases;
use super::identity::solves_another;
use super::kit_phrases::phrases;
use super::language::Language;
use super::limits;
use super::oracle::Oracle;
use super::plan::{LARGEST_SHORT, Purpose, Stage, plan, second_look};
use super::recording::Recording;
use super::ruling::is_in_doubt;
use super::runner::Halt;
use super::sites::Sites;
use super::solution::Solution;
use super::syntax::Syntax;
use crate::problem::{Args, Domain, Example, Problem, Value};
use crate::words::{Locale, Message, message};

/// The program, a class to a file. Java runs the first class of a file, and wants the imports on top.
const PROGRAM: &[&str] = &[
    include_str!("../../static/code/java/Judge.java"),
    include_str!("../../static/code/java/Answers.java"),
    include_str!("../../static/code/java/Arguments.java"),
    include_str!("../../static/code/java/CarryOver.java"),
    include_str!("../../static/code/java/Compiled.java"),
    include_str!("../../static/code/java/Costs.java"),
    include_str!("../../static/code/java/Counting.java"),
    include_str!("../../static/code/java/Edits.java"),
    include_str!("../../static/code/java/Entry.java"),
    include_str!("../../static/code/java/Fuel.java"),
    include_str!("../../static/code/java/Held.java"),
    include_str!("../../static/code/java/Imports.java"),
    include_str!("../../static/code/java/JavaLang.java"),
    include_str!("../../static/code/java/Json.java"),
    include_str!("../../static/code/java/Links.java"),
    include_str!("../../static/code/java/Outline.java"),
    include_str!("../../static/code/java/Paste.java"),
    include_str!("../../static/code/java/Plan.java"),
    include_str!("../../static/code/java/Recorder.java"),
    include_str!("../../static/code/java/Report.java"),
    include_str!("../../static/code/java/Runner.java"),
    include_str!("../../static/code/java/Source.java"),
    include_str!("../../static/code/java/Statics.java"),
    include_str!("../../static/code/java/Tracing.java"),
    include_str!("../../static/code/java/Trimmed.java"),
];
/// A constant of Java's holds at most 65,535 bytes.
const LONGEST_LITERAL: usize = 4_000;
/// Stages of more than so many bytes share this room, and one that does not fit is left out. Java would be slow to
/// compile a much larger kit, and refuses one of 30 MB.
const LARGE_STAGE: usize = 50_000;
const ROOM_FOR_LARGE_STAGES: usize = 5_000_000;

/// Where the kit is written.
pub struct Page<'a> {
    /// Of the board that a failing case can be opened on, and the problem's id there.
    pub address: String,
    pub problem: &'a str,
    /// In characters. A longer recording goes into a file.
    pub longest_link: usize,
    /// The person's own, each with whether it has failed before.
    pub tests: &'a [(Args, bool)],
    /// The solution's. Without it, a recording has no notes.
    pub syntax: Option<&'a Syntax>,
    /// The kit speaks it.
    pub locale: &'a dyn Locale,
}

/// A browser saves a second file of one name under another, and the command would then run the old kit.
pub fn file_name(kit: &str) -> String {
    format!("Judge-{:06x}.java", BuildHasherDefault::<DefaultHasher>::new().hash_one(kit) & 0xff_ffff)
}

/// `others` are the problems that the solution could be mistaken for. `pause` is awaited between stages, so that the
/// page can answer meanwhile.
pub async fn write(
    solution: &Solution,
    problem: &Problem,
    others: &[&Problem],
    oracle: &mut impl Oracle,
    page: Page<'_>,
    pause: impl AsyncFn(),
) -> Result<String, Halt> {
    oracle.prove_itself().await?;
    let (hard, loosened) = (HardCases::new(problem, Language::Java), oracle.also_answers(problem));
    let tests = oracle.allowed(page.tests.iter().map(|(args, _)| args.clone()).collect()).await?;
    let first_look = plan(problem, &hard, &tests, &loosened).map(|stage| (stage, false));
    // The kit cannot shrink, so it has only these to find a shorter failure with.
    let further = (0..=LARGEST_SHORT).map(|size| (second_look(problem, size), true));
    let (mut stages, mut room) = (Vec::new(), ROOM_FOR_LARGE_STAGES);
    // A hard case is only run after the one below it, so a family ends with the first that is left out.
    let mut ended_families = Vec::new();
    for (stage, needs_a_failure) in first_look.chain(further) {
        let family = if let Purpose::Hard(case) = stage.purpose { Some(case.family) } else { None };
        if family.is_some_and(|family| ended_families.contains(&family)) {
            continue;
        }
        let (description, cases) = written_stage(stage, needs_a_failure, problem, &hard, oracle).await?;
        match room.checked_sub(if cases.len() > LARGE_STAGE { cases.len() } else { 0 }) {
            Some(left) => {
                room = left;
                stages.push((description, cases));
            }
            None => ended_families.extend(family),
        }
        pause().await;
    }
    let (descriptions, cases): (Vec<Json>, Vec<String>) = stages.into_iter().unzip();
    let worded = |message: Message| Json::from(message.worded(page.locale));
    let orders = hard.orders().map(
        |(order, condition)| json!({ "order": order.id(), "says": worded(order.sentence(problem)), "if": condition }),
    );
    let others = others.iter().map(|other| {
        json!({ "examples": examples(other, !other.is_entry(&solution.entry)), "says": worded(solves_another(other)) })
    });
    let phrases = phrases(problem, oracle.has_answers()).map(|(name, phrase)| (name.to_owned(), worded(phrase)));
    let sites = page.syntax.map(Sites::of).unwrap_or_default();
    let plan = json!({
        "problem": page.problem,
        "noted": page.syntax.map_or(solution.source.clone(), |syntax| sites.noted_source(syntax)),
        "sites": sites,
        "mostSteps": Recording::MOST_STEPS,
        "longestLink": page.longest_link,
        "tests": answered(problem, &tests, oracle).await?,
        "haveFailed": Json::from_iter(tests.iter().map(|args| page.tests.contains(&(args.clone(), true)))),
        "source": solution.source,
        "refusal": solution.refusal(problem).map(worded),
        "examples": examples(problem, false),
        "others": Json::from_iter(others),
        "parameters": problem.parameters.iter().map(|parameter| &parameter.name).collect::<Vec<_>>(),
        "sample": sample(problem),
        "answerIn": problem.answer_in,
        "returnsCount": problem.returns_count,
        "tolerance": problem.tolerance,
        "unorderedLevels": problem.order as usize,
        "hasRightAnswers": oracle.has_answers(),
        "hasOtherAnswers": problem.has_other_answers(),
        "caveats": caveats(problem).map(worded).collect::<Json>(),
        "unused": problem.unused(),
        "address": page.address,
        "phrases": serde_json::Map::from_iter(phrases),
        "stages": descriptions,
        "orders": orders,
        "riskyIf": hard.risky_if(),
        "reached": hard.sizes.iter().map(|&size| json!({ "size": size, "if": hard.have_reached(size as u64) })).collect::<Json>(),
    });
    let data = format!(
        "/** What the page wrote for this solution. */\nfinal class Kit {{\n    static final String ENTRY = {};\n    \
         static final String[] PLAN = {};\n    static final String[][] CASES = {{\n{}\n    }};\n}}\n",
        literal(&solution.entry),
        packed(&plan.to_string()),
        cases.join(",\n"),
    );
    let (mut imports, code): (Vec<&str>, Vec<&str>) =
        PROGRAM.iter().flat_map(|file| file.lines()).partition(|line| line.starts_with("import "));
    imports.sort_unstable();
    imports.dedup();
    Ok(format!("{}\n{}\n\n{data}", imports.join("\n"), code.join("\n")))
}

/// What is said of the stage, and its cases, which are packed apart so that they are only read if it is run.
async fn written_stage(
    stage: Stage<'_>,
    needs_a_failure: bool,
    problem: &Problem,
    hard: &HardCases<'_>,
    oracle: &mut impl Oracle,
) -> Result<(Json, String), Halt> {
    let cases = oracle.allowed(stage.cases.collect()).await?;
    let lines = answered(problem, &cases, oracle).await?;
    let measured = if let Purpose::Hard(case) = stage.purpose { Some(case) } else { None };
    let probe = if let Purpose::Probe(number) = stage.purpose { Some(number) } else { None };
    let description = json!({
        "smallest": cases.iter().map(Args::size).min().unwrap_or(0),
        "steps": Language::Java.steps_in(stage.millis),
        "runIf": stage.run_if,
        "endlessIf": stage.endless_if,
        "explodesIf": measured.map_or(Condition::NEVER, |case| hard.explodes_if(case)),
        "number": measured.map(|case| hard.number(case)).or(probe),
        "hopeless": measured.map(|case| hard.number(hard.hopeless(case))),
        "isOutside": matches!(stage.purpose, Purpose::Outside(_)),
        "needsAFailure": needs_a_failure,
    });
    Ok((description, packed(&lines)))
}

async fn answered(problem: &Problem, cases: &[Args], oracle: &mut impl Oracle) -> Result<String, Halt> {
    let answers = oracle.answers(cases).await?;
    Ok(cases.iter().zip(answers).map(|(args, right)| written_case(problem, args, &accepted(right, problem))).collect())
}

/// If it `is_strict`, a count of 1 or 0 is not taken for a yes or no.
fn examples(problem: &Problem, is_strict: bool) -> String {
    let accepted = |right: &[Value]| if is_strict { right.to_vec() } else { accepted(right.to_vec(), problem) };
    problem.examples.iter().map(|Example { args, answers }| written_case(problem, args, &accepted(answers))).collect()
}

/// The arguments by which the entry is told from other methods. An empty list would fit any type of list.
fn sample(problem: &Problem) -> Option<Json> {
    fn is_filled(value: &Value) -> bool {
        !matches!(value, Value::List(items) if items.is_empty() || !items.iter().all(is_filled))
    }
    let examples = problem.examples.iter().map(|example| example.args.clone());
    let sample = examples.chain(problem.sample()).min_by_key(|args| !args.0.iter().all(is_filled))?;
    serde_json::from_str(&sample.to_string()).ok()
}

fn caveats(problem: &Problem) -> impl Iterator<Item = Message> {
    let no_accepts = message!("A kit cannot call accepts, so another answer may be right too.");
    problem.caveats().into_iter().chain(problem.has_accepts.then_some(no_accepts))
}

/// The `right` answers in the problem's own type, and a yes or no also as a number.
fn accepted(right: Vec<Value>, problem: &Problem) -> Vec<Value> {
    let mut right = Vec::from_iter(right.into_iter().map(|right| problem.returns.typed(&right).unwrap_or(right)));
    if let (Domain::Boolean, [Value::Boolean(truth)]) = (&problem.returns, &right[..]) {
        right.push(i64::from(*truth).into());
    }
    right
}

/// A line of JSON, in the order of the fields of `Plan.Case`.
fn written_case(problem: &Problem, args: &Args, right: &[Value]) -> String {
    let is_in_doubt = is_in_doubt(problem, args, right);
    let [args_as_gaps, right] = [&args.0, right].map(|values| Value::List(values.iter().map(as_gaps).collect()));
    let (fuel, is_tiny, has_room) = (limits::fuel(args, Language::Java), limits::is_tiny(args), limits::has_room(args));
    format!("[{args_as_gaps},{right},{},{fuel},{is_tiny},{has_room},{is_in_doubt}]\n", args.size())
}

/// Each integer of a list is written as its difference from the one before, since those repeat and so compress well.
fn as_gaps(value: &Value) -> Value {
    let Value::List(items) = value else { return value.clone() };
    let mut last = 0;
    let gap = |item: &Value| match *item {
        Value::Integer(integer) => integer.wrapping_sub(std::mem::replace(&mut last, integer)).into(),
        _ => as_gaps(item),
    };
    items.iter().map(gap).collect()
}

/// Compressed, as the parts of a Java array.
fn packed(text: &str) -> String {
    let base64 = STANDARD.encode(compress_to_vec_zlib(text.as_bytes(), 3));
    let parts = base64.as_bytes().chunks(LONGEST_LITERAL).map(|part| literal(&String::from_utf8_lossy(part)));
    format!("{{{}}}", parts.collect::<Vec<_>>().join(",\n"))
}

/// For ASCII with nothing to escape, such as Base64 or a name.
fn literal(text: &str) -> String {
    format!("\"{text}\"")
}
