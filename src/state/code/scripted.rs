//! What `window.pondhop.judge`, `hint` and `kit` are asked, and what they answer, as JSON.

use std::rc::Rc;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::assignment::{Assignment, OwnProblem};
use super::submission::Submission;
use crate::input::{InputError, MAX_SOURCE_BYTES};
use crate::judge::{Finding, Language, Mend, Ruling, Solution, read_problem};
use crate::problem::{Args, LARGEST_SAFE_INTEGER, Problem, Value};
use crate::puzzles::Kind;
use crate::state::shared::script::refusal;
use crate::words::{Message, any_of, excerpt, message, verbatim};

/// The problem as JSON, the language's id and the source. Each is `None` if it cannot be had as such.
pub type Words = [Option<String>; 3];

#[derive(Deserialize)]
#[serde(untagged)]
enum Given {
    Id(String),
    Own { statement: String, trusted: Code },
}

#[derive(Deserialize)]
struct Code {
    language: String,
    source: String,
}

fn runs_in_the_page(language: &Language) -> bool {
    language.runtime().is_some()
}

/// The error is the whole reply.
pub fn to_judge(words: Words) -> Result<Submission, String> {
    let asked = understood(words, runs_in_the_page).map_err(|cause| refusal(InputError::new(cause)))?;
    match asked.solution.refusal(&asked.problem) {
        Some(cause) => Err(ruling_json(&Ruling::unreadable(cause, None), &asked.problem)),
        None => Ok(asked),
    }
}

/// A solution that cannot be run has no hint.
pub fn to_hint(words: Words) -> Result<Submission, String> {
    let asked = understood(words, runs_in_the_page).map_err(|cause| refusal(InputError::new(cause)))?;
    if asked.solution.refusal(&asked.problem).is_some() { Err(hint_json(None, "")) } else { Ok(asked) }
}

pub fn hint_json(mend: Option<&Mend>, pasted: &str) -> String {
    mend.map_or(Json::Null, |mend| json!({ "line": mend.lines.start, "source": mend.applied_to(pasted) })).to_string()
}

/// The kit itself says why a solution cannot be run.
pub fn to_kit(words: Words) -> Result<Submission, String> {
    understood(words, |language| !runs_in_the_page(language)).map_err(|cause| refusal(InputError::new(cause)))
}

fn understood([problem, language, source]: Words, takes: fn(&Language) -> bool) -> Result<Submission, Message> {
    let given = problem.and_then(|json| serde_json::from_str(&json).ok());
    let (Some(given), Some(language), Some(source)) = (given, language, source) else {
        let shape = verbatim("{ statement, trusted: { language, source } }");
        return Err(message!("The language and the source must be strings, and the problem an id or {shape}.", shape));
    };
    let problem = match given {
        Given::Id(id) => {
            let Some((_, problem)) = Kind::problem_named(&id) else {
                let ids = any_of(Kind::all_problems().map(|(_, problem)| verbatim(problem.id)));
                return Err(message!("There is no problem “{id}”. Ask for {ids}.", id = excerpt(&id), ids));
            };
            Assignment::BuiltIn(problem)
        }
        Given::Own { statement, trusted } => {
            let problem = read_problem(&statement, None, &trusted.source, &source)?;
            let trusted = Some(solution(trusted, runs_in_the_page, &problem)?);
            Assignment::Own(Rc::new(OwnProblem { problem, trusted, revision: 0, statement: statement.into() }))
        }
    };
    Ok(Submission { solution: solution(Code { language, source }, takes, &problem)?, problem })
}

fn solution(
    Code { language, source }: Code,
    takes: fn(&Language) -> bool,
    problem: &Problem,
) -> Result<Solution, Message> {
    let Some(language) = Language::named(&language).filter(takes) else {
        let ids = any_of(Language::ALL.into_iter().filter(takes).map(|language| verbatim(language.id())));
        return Err(message!("This does not take “{id}”. Ask for {ids}.", id = excerpt(&language), ids));
    };
    if source.len() > MAX_SOURCE_BYTES {
        return Err(Solution::TOO_LONG);
    }
    Ok(Solution::new(&source, language, problem))
}

pub fn ruling_json(ruling: &Ruling, problem: &Problem) -> String {
    let Ruling { finding, loaded, cases, unchecked, growth } = ruling;
    let args = |args: &Args| args.0.iter().map(for_scripts).collect::<Json>();
    // An answer that is no value is given as the text that its language has for it.
    let got = |answer: &str| {
        let other = || serde_json::from_str(answer).unwrap_or_else(|_| answer.into());
        Value::parse(answer).map_or_else(other, |value| for_scripts(&value))
    };
    let ruled = json!({
        "ruling": ruling.id(problem),
        "args": finding.failure().map(|failure| args(&failure.args)),
        "after": finding.failure().and_then(|failure| failure.earlier.case()).map(args),
        "kept": finding.failure().filter(|failure| failure.earlier.case().is_some()).map(|failure| &failure.result.kept),
        "expected": finding.failure().and_then(|failure| failure.expected.first()).map(for_scripts),
        "got": if let Finding::Wrong(failure) = finding { got(&failure.result.answer) } else { Json::Null },
        "line": finding.line(),
        "message": match finding {
            Finding::Unreadable { message, .. } => Some(message.english()),
            Finding::Threw(failure) => failure.result.fault.as_ref().map(|fault| fault.message.clone()),
            Finding::Endless(_) => Some(message!("It was still running when it was stopped.").english()),
            _ => None,
        },
        "entry": Some(&loaded.entry).filter(|entry| !entry.is_empty()),
        "versions": loaded.versions,
        "cases": cases,
        "unchecked": unchecked,
        "growth": growth.as_ref().map(|growth| growth.order.id()),
        "beyond": match finding {
            Finding::Passed { beyond: Some((_, failure)), .. } => json!({ "args": args(&failure.args) }),
            _ => Json::Null,
        },
        "unused": problem.unused(),
    });
    ruled.to_string()
}

/// An integer that JavaScript would round is a string.
fn for_scripts(value: &Value) -> Json {
    match value {
        Value::Integer(integer) if integer.unsigned_abs() > LARGEST_SAFE_INTEGER => integer.to_string().into(),
        Value::Integer(integer) => (*integer).into(),
        Value::Decimal(decimal) => (*decimal).into(),
        Value::Boolean(truth) => (*truth).into(),
        Value::Text(text) => text.as_str().into(),
        Value::List(items) => items.iter().map(for_scripts).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reply(problem: Json, language: &str, source: &str) -> String {
        to_judge([problem.to_string(), language.to_owned(), source.to_owned()].map(Some)).err().unwrap()
    }

    #[test]
    fn bad_arguments_are_errors_and_another_language_is_a_ruling() {
        assert!(reply(json!("maze"), "python", "").contains("There is no problem “maze”"));
        assert!(reply(json!(7), "python", "").contains("the problem an id or"));
        assert!(reply(json!("jump"), "java", "").contains("python, javascript, typescript or cpp"));
        let too_long = reply(json!("jump"), "python", &"canJump ".repeat(9_000));
        assert!(too_long.starts_with(r#"{"error":{"message":"A solution holds"#));
        assert!(reply(json!("jump"), "python", "func f(a []int) {}").contains(r#""ruling":"unreadable""#));
        let statement = "def f(n: int) -> int\nConstraints:\n1 <= n <= 9";
        let in_java = json!({ "statement": statement, "trusted": { "language": "java", "source": "" } });
        assert!(reply(in_java, "python", "").contains("does not take “java”"));
    }
}
