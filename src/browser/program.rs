//! A solution in a runtime of its own, as the judge's [`Runner`].

use super::runtime::{LONGEST_WAIT_MILLIS, Runtime, Turn};
use crate::judge::{
    Batch, Fault, Halt, Language, Limit, Loaded, Phase, Recording, Reply, RunResult, Runner, Solution, no_entry,
    not_supported, protocol,
};
use crate::problem::{Args, Problem};
use crate::words::{Message, message, verbatim};

pub struct Program<'a> {
    runtime: Runtime<'a>,
    language: Language,
    /// The request that loads it, and what is said if it has no entry.
    loading: (String, Message),
    loaded: Option<Loaded>,
    /// Whether its runtime has been given the solution, which may have run some of it.
    is_used: bool,
    /// How many of the next cases are sent one at a time, to find which of them the runtime was lost on.
    suspects: usize,
}

impl<'a> Program<'a> {
    pub fn new(turn: &'a Turn, solution: &Solution, problem: &Problem) -> Result<Self, Halt> {
        Ok(Self {
            runtime: Runtime::new(turn, solution.language)?,
            language: solution.language,
            loading: (protocol::load(solution, problem), no_entry(problem)),
            loaded: None,
            is_used: false,
            suspects: 0,
        })
    }

    /// Sends a request that has a source in it, and halts if that cannot be read.
    async fn read(&mut self, request: &str, millis: u32) -> Result<Option<Reply>, Halt> {
        self.runtime.start().await?;
        (self.runtime.turn.asker.hear)(Phase::Compiling);
        self.is_used = true;
        let (line, message) = match self.runtime.ask(request, millis).await? {
            Some(Reply::NoEntry) => (None, self.loading.1.clone()),
            Some(Reply::Unreadable(fault)) => (fault.line, verbatim(fault.message)),
            Some(Reply::OtherLanguage { name, line }) => (line, not_supported(&name)),
            other => return Ok(other),
        };
        Err(Halt::Unreadable { line, message })
    }

    pub async fn record(
        turn: &'a Turn,
        solution: &Solution,
        problem: &Problem,
        earlier: Option<&Args>,
        args: &Args,
    ) -> Result<Recording, Halt> {
        const MILLIS: u64 = 200;
        let (language, fuel) = (solution.language, solution.language.steps_in(MILLIS));
        let wait = if language.is_compiled() { LONGEST_WAIT_MILLIS } else { 3 * longest_wait(language, fuel) };
        let request = protocol::record(solution, problem, earlier, args, fuel);
        match Self::new(turn, solution, problem)?.read(&request, wait).await? {
            Some(Reply::Recording(recording)) => Ok(*recording),
            _ => Err(Halt::Trouble(message!(
                "This run could not be recorded, since it stalled or ran too deep. Try a shorter input."
            ))),
        }
    }
}

/// After this long a run is taken to have hung. It is many times what `steps` should take, so that only work that is
/// not counted comes near it, even on a busy machine.
fn longest_wait(language: Language, steps: u64) -> u32 {
    (8_000 + 12 * steps / language.steps_in(1)).min(LONGEST_WAIT_MILLIS.into()) as u32
}

impl Runner for Program<'_> {
    /// Also after a case that the runtime did not survive.
    async fn load(&mut self) -> Result<Loaded, Halt> {
        if let Some(loaded) = self.loaded.as_ref().filter(|_| self.runtime.sandbox.is_some()) {
            return Ok(loaded.clone());
        }
        match self.read(&self.loading.0.clone(), LONGEST_WAIT_MILLIS).await? {
            Some(Reply::Loaded(loaded)) => Ok(self.loaded.insert(loaded).clone()),
            other => Err(self.runtime.failure(other)),
        }
    }

    async fn run(&mut self, mut batch: Batch<'_>) -> Result<Vec<RunResult>, Halt> {
        let group = batch.grouping.size();
        loop {
            self.load().await?;
            if self.suspects > 0 {
                self.suspects -= 1;
                batch.cases = &batch.cases[..group];
            }
            let most_steps = group as u64 * batch.fuel + if batch.cases.len() > group { batch.enough } else { 0 };
            let fault = match self.runtime.ask(&protocol::run(batch), longest_wait(self.language, most_steps)).await? {
                Some(Reply::Results(results)) if (1..=batch.cases.len()).contains(&results.len()) => {
                    return Ok(results);
                }
                Some(Reply::CannotCatch(line)) => {
                    let message = message!(
                        "It throws an exception, and the catch on line {line} cannot run in the browser. That is our \
                         limit, and not your mistake. Test for the condition instead of catching it.",
                        line
                    );
                    return Err(Halt::Unreadable { line: Some(line), message });
                }
                Some(Reply::Lost(fault)) => fault,
                None => Fault { limit: Some(Limit::Time), ..Fault::default() },
                other => return Err(self.runtime.failure(other)),
            };
            if batch.cases.len() == group {
                self.suspects = 0;
                let mut results = vec![RunResult::default(); group];
                results[group - 1].fault = Some(fault);
                return Ok(results);
            }
            self.suspects = batch.cases.len();
        }
    }

    fn language(&self) -> Language {
        self.language
    }

    fn report(&mut self, cases: usize) {
        (self.runtime.turn.asker.hear)(Phase::Running(cases));
    }
}

/// A script shares its globals with its runner, so that worker is never used again.
impl Drop for Program<'_> {
    fn drop(&mut self) {
        if self.is_used && self.language.runtime() == Language::JavaScript.runtime() {
            self.runtime.sandbox = None;
        }
    }
}
