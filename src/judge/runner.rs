//! What the judge asks of whatever runs a solution, and what it is told.

use serde::Deserialize;

use super::language::Language;
use super::limits;
use crate::problem::Args;
use crate::words::{Message, message};

pub trait Runner {
    /// Reads the solution, unless that has been done.
    async fn load(&mut self) -> Result<Loaded, Halt>;

    /// Runs one or more of the cases, in order. It stops after a fault, or once they have taken enough steps.
    async fn run(&mut self, batch: Batch<'_>) -> Result<Vec<RunResult>, Halt>;

    fn language(&self) -> Language;

    /// Hears how many cases have been run.
    fn report(&mut self, _cases: usize) {}
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct Loaded {
    /// The function that is called. Where none has the entry's name, it is the only one that fits.
    pub entry: String,
    /// How many versions of the solution the source holds. The last is the one that runs.
    pub versions: usize,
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
    /// With the changes that have been tried, in the search for a hint.
    Trying(usize),
}

#[derive(Clone, Copy)]
pub struct Batch<'a> {
    pub cases: &'a [Args],
    /// For a program that holds many changes, the number of the one that each case runs.
    pub changes: &'a [usize],
    pub grouping: Grouping,
    /// The steps that each case may take. A step is a call, a turn of a loop, or about as much work
    /// inside one of the language's own operations.
    pub fuel: u64,
    /// How many of them may be turns of a loop with no set end, where the runner can tell.
    pub open_fuel: u64,
    /// Whether a fault's line is worth some time to find.
    pub locates: bool,
    /// Whether what it prints is wanted.
    pub listens: bool,
    /// No further case is begun once the batch has taken this many steps.
    pub enough: u64,
}

/// Which cases share an instance of the program, and with it its globals and statics.
#[derive(Clone, Copy, PartialEq)]
pub enum Grouping {
    /// With all those before them, as on a judge. A fault ends the instance.
    Together,
    Alone,
    InPairs,
}

impl Grouping {
    /// How many cases must go into a batch together.
    pub fn size(self) -> usize {
        if self == Self::InPairs { 2 } else { 1 }
    }
}

impl<'a> Batch<'a> {
    pub fn of_one(args: &'a Args, fuel: u64) -> Self {
        let cases = std::slice::from_ref(args);
        Self {
            cases,
            changes: &[],
            grouping: Grouping::Alone,
            fuel,
            open_fuel: fuel,
            locates: false,
            listens: false,
            enough: fuel,
        }
    }

    /// For an input whose answer is to be shown at once. It may be as large as any case.
    pub fn to_show(args: &'a Args, language: Language) -> Self {
        const MILLIS: u64 = 1_000;
        let fuel = language.steps_in(MILLIS);
        let open_fuel = if limits::is_short(args) { limits::first_try(language) } else { fuel };
        Self { open_fuel, listens: true, ..Self::of_one(args, fuel) }
    }

    /// With all the fuel that it could fairly need, given that of a `first_try`, and asking for the line of any fault.
    pub(super) fn fully(args: &'a Args, language: Language, first_try: u64) -> Self {
        let fuel = limits::fuel(args, language).max(2 * first_try);
        let open_fuel = if limits::is_short(args) { first_try } else { fuel };
        Self { open_fuel, locates: true, ..Self::of_one(args, fuel) }
    }
}

/// What came of running one case.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct RunResult {
    /// JSON, or else what the solution's own language calls the value.
    pub answer: String,
    pub steps: u64,
    pub fault: Option<Fault>,
    /// The variables that earlier cases had left changed, where a fault's line was asked for.
    pub kept: Vec<String>,
    /// The line of an operation on long values whose work is not in the steps.
    pub uncounted: Option<usize>,
    /// The start of what it printed, where that was asked for.
    pub printed: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
pub struct Fault {
    /// `None` if the solution threw.
    pub limit: Option<Limit>,
    pub line: Option<usize>,
    /// In the language's own words.
    pub message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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

impl Halt {
    /// A trusted solution that cannot be run is no fault of the one that is being judged.
    pub fn of_the_oracle(self) -> Self {
        let Self::Unreadable { line, message: cause } = self else { return self };
        Self::Trouble(match line {
            Some(line) => message!("The trusted solution has a mistake on line {line}: {cause}", line, cause),
            None => message!("The trusted solution cannot be run: {cause}", cause),
        })
    }
}

impl RunResult {
    pub fn limit(&self) -> Option<Limit> {
        self.fault.as_ref()?.limit
    }

    pub fn is_unfinished(&self) -> bool {
        matches!(self.limit(), Some(Limit::Fuel | Limit::Time))
    }
}
