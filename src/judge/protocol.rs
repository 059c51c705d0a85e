//! What is said to a runner in the sandbox, and what it may reply. `static/code/protocol.d.ts` has the other side.

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::limits;
use super::recording::Recording;
use super::runner::{Batch, Fault, Grouping, Loaded, RunResult};
use super::solution::Solution;
use crate::problem::{Args, Domain, Problem};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Ready,
    Loaded(Loaded),
    NoEntry,
    Unreadable(Fault),
    /// It is in a language that only looks like the runner's.
    OtherLanguage {
        name: String,
        line: Option<usize>,
    },
    Results(Vec<RunResult>),
    /// It threw, and the runtime cannot run the `catch` on this line.
    CannotCatch(usize),
    Recording(Box<Recording>),
    /// The runtime did not survive.
    Lost(Fault),
}

impl Reply {
    /// A solution may have written it, so it is checked like any input.
    pub fn parse(json: &str) -> Option<Self> {
        const MOST_STEPS: u64 = 1 << 40;
        serde_json::from_str(json).ok().filter(|reply| match reply {
            Self::Results(results) => results.iter().all(|result| result.steps < MOST_STEPS),
            Self::Recording(recording) => recording.is_sound(),
            _ => true,
        })
    }
}

pub fn load(solution: &Solution, problem: &Problem) -> String {
    json!({ "load": program(solution, problem) }).to_string()
}

fn program(Solution { language, source, entry }: &Solution, problem: &Problem) -> Json {
    let parameters: Vec<Json> = problem.parameters.iter().map(|parameter| type_of(&parameter.domain)).collect();
    json!({
        "language": language.id(),
        "source": source,
        "entry": entry,
        "parameters": parameters,
        "answerIn": problem.answer_in,
        "returnsCount": problem.returns_count,
    })
}

fn type_of(domain: &Domain) -> Json {
    match domain {
        Domain::Integer(_) if domain.exceeds_53_bits() => json!("wide"),
        Domain::Integer(_) => json!("integer"),
        Domain::Decimal(_) => json!("decimal"),
        Domain::Boolean => json!("boolean"),
        Domain::Text { .. } => json!("text"),
        Domain::List(list) => json!({ "list": type_of(&list.item) }),
    }
}

pub fn run(batch: Batch) -> String {
    json!({ "run": fields(batch) }).to_string()
}

/// `args` are recorded in a new instance, after any `earlier` case.
pub fn record(solution: &Solution, problem: &Problem, earlier: Option<&Args>, args: &Args, fuel: u64) -> String {
    let cases = Vec::from_iter(earlier.into_iter().chain([args]).cloned());
    let grouping = if earlier.is_some() { Grouping::InPairs } else { Grouping::Alone };
    let mut request = fields(Batch { cases: &cases, grouping, locates: true, ..Batch::of_one(args, fuel) });
    request["mostSteps"] = Recording::MOST_STEPS.into();
    request["load"] = program(solution, problem);
    json!({ "record": request }).to_string()
}

fn fields(Batch { cases, changes, grouping, fuel, open_fuel, locates, listens, enough }: Batch) -> Json {
    json!({
        "cases": Vec::from_iter(cases.iter().map(Args::to_string)),
        "renewEvery": if grouping == Grouping::Together { 0 } else { grouping.size() },
        "fuel": fuel,
        "openFuel": open_fuel,
        "depth": cases.iter().map(limits::depth).max(),
        "locates": locates,
        "listens": listens,
        "changes": changes,
        "enough": enough,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recording(steps: &str) -> Option<Reply> {
        Reply::parse(&format!(r#"{{"recording":{{"steps":[{steps}],"values":[{{"text":"1"}}]}}}}"#))
    }

    #[test]
    fn a_reply_that_could_mislead_the_page_is_no_reply() {
        assert!(recording(r#"{"line":1,"depth":1,"call":"f","variables":[["a",0]]}"#).is_some());
        assert!(recording(r#"{"line":1,"depth":1,"call":"f","variables":[["a",1]]}"#).is_none());
        assert!(recording(r#"{"line":1,"depth":3,"call":"f"}"#).is_none());
        assert!(recording(r#"{"line":1,"notes":[[0,1]]}"#).is_none());
        assert!(recording(r#"{"line":1,"returned":1}"#).is_none());
        assert!(Reply::parse(r#"{"recording":{"values":[{"shape":"list","items":[0]}]}}"#).is_none());
        assert!(recording(&vec![r#"{"line":1}"#; Recording::MOST_STEPS + 1].join(",")).is_none());
        for reply in ["", "null", r#""done""#, r#"{"results":[{"steps":-1}]}"#, r#"{"results":[{"steps":1e18}]}"#] {
            assert!(Reply::parse(reply).is_none(), "{reply}");
        }
    }
}
