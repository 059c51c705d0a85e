//! What is said to a runner in the sandbox, and what it may reply. `static/code/protocol.d.ts` has the other side.

use serde::Deserialize;
use serde_json::json;

use super::recording::Recording;
use super::runner::{Batch, Fault, Ran};
use super::source::Solution;
use crate::judge::args::Args;
use crate::judge::problem::{Parameter, Problem};
use crate::model::Cells;

/// A runner begins no case after this long, so that Stop and the count of cases are never far behind.
const BATCH_MILLIS: u32 = 150;

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Reply {
    Ready,
    Loaded,
    NoEntry,
    Unreadable(Fault),
    Runs(Vec<Ran>),
    Recording(Recording),
    /// The runtime did not survive.
    Lost(Fault),
}

impl Reply {
    /// A solution may have written it, so it is checked like any input.
    pub fn parse(json: &str) -> Option<Self> {
        const MOST_STEPS: u64 = 1 << 40;
        serde_json::from_str(json).ok().filter(|reply| match reply {
            Self::Runs(runs) => runs.iter().all(|ran| ran.steps < MOST_STEPS),
            Self::Recording(recording) => recording.is_sound(),
            _ => true,
        })
    }
}

pub fn load(Solution { language, source, entry }: &Solution, problem: &Problem) -> String {
    let lists = problem.parameters.iter().filter(|parameter| matches!(parameter, Parameter::List(_))).count();
    let numbers = problem.parameters.len() - lists;
    json!({ "load": { "language": language.id(), "source": source, "entry": entry, "lists": lists, "numbers": numbers } }).to_string()
}

pub fn run(batch: Batch) -> String {
    format!(r#"{{"run":{{{}}}}}"#, fields(batch))
}

pub fn record(args: &Args, fuel: u64) -> String {
    let batch = fields(Batch { cases: std::slice::from_ref(args), fuel, open_fuel: fuel, locates: true });
    let steps = Recording::MOST_STEPS;
    let strip = if args.places() <= Recording::LONGEST_STRIP { args.places() } else { 0 };
    format!(r#"{{"record":{{{batch},"mostSteps":{steps},"stripLength":{strip}}}}}"#)
}

fn fields(Batch { cases, fuel, open_fuel, locates }: Batch) -> String {
    let depth = cases.iter().map(depth_for).max().unwrap_or(0);
    let cases = cases.iter().map(Args::to_string).collect::<Vec<_>>().join(",");
    format!(
        r#""cases":[{cases}],"fuel":{fuel},"openFuel":{open_fuel},"depth":{depth},"locates":{locates},"millis":{BATCH_MILLIS}"#
    )
}

/// A right solution may recurse on each cell, or count a jump down, through a few frames a time. With
/// no more room than that, one that never stops is found soon.
fn depth_for(args: &Args) -> usize {
    const LONGEST_JUMP: i64 = 100_000;
    let jump = if args.greatest() <= LONGEST_JUMP { args.greatest().max(0) } else { 0 };
    2_000 + 8 * args.cells() + 2 * jump as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    fn recording(steps: &str) -> Option<Reply> {
        Reply::parse(&format!(r#"{{"recording":{{"steps":[{steps}],"values":[{{"text":"1"}}]}}}}"#))
    }

    #[test]
    fn a_reply_that_could_mislead_the_page_is_no_reply() {
        assert!(recording(r#"{"line":1,"depth":1,"call":"f()","variables":[["a",0]]}"#).is_some());
        assert!(recording(r#"{"line":1,"depth":1,"call":"f()","variables":[["a",1]]}"#).is_none());
        assert!(recording(r#"{"line":1,"depth":3,"call":"f()"}"#).is_none());
        assert!(recording(&vec![r#"{"line":1}"#; Recording::MOST_STEPS + 1].join(",")).is_none());
        for reply in ["", "null", r#""done""#, r#"{"runs":[{"steps":-1}]}"#, r#"{"runs":[{"steps":1e18}]}"#] {
            assert!(Reply::parse(reply).is_none(), "{reply}");
        }
    }
}
