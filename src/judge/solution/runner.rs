//! What the judge asks of whatever runs a solution, and what it is told.

use serde::Deserialize;

use crate::judge::args::Args;
use crate::words::Message;

pub trait Runner {
    /// Runs one or more of the cases, in order. It stops after a fault, or when its time is up.
    async fn run(&mut self, batch: Batch<'_>) -> Result<Vec<Ran>, Halt>;

    /// Milliseconds since any fixed time.
    fn now(&self) -> f64;

    /// How many cases have been run.
    fn report(&mut self, _cases: usize) {}
}

/// How far the work on a solution has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// With the hundredths of its runtime that have come.
    Fetching(u32),
    Starting,
    Compiling,
    /// With the cases that have been run.
    Running(usize),
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub cases: &'a [Args],
    /// The steps that each case may take. A step is a turn of a loop, or a call.
    pub fuel: u64,
    /// How many of them may be turns of a loop with no set end, where the runner can tell.
    pub open_fuel: u64,
    /// Whether a fault's line is worth some time to find.
    pub locates: bool,
}

/// One case's run.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Ran {
    pub answer: String,
    pub steps: u64,
    pub millis: f64,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Fault {
    /// `None` if the solution threw.
    pub limit: Option<Limit>,
    pub line: Option<usize>,
    /// In the language's own words.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    Fuel,
    /// It was stuck where steps are not counted, and the sandbox had to be ended.
    Time,
    Depth,
    Memory,
}

/// Why nothing more can be run.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    Unreadable {
        line: Option<usize>,
        message: Message,
    },
    /// It is no fault of the solution's.
    Trouble(Message),
    Stopped,
}

impl Ran {
    pub fn limit(&self) -> Option<Limit> {
        self.fault.as_ref()?.limit
    }

    pub fn is_unfinished(&self) -> bool {
        matches!(self.limit(), Some(Limit::Fuel | Limit::Time))
    }
}
