//! One solution's turn with its language's runtime, which is started when needed and then kept.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::queue::{Place, Queue};
use super::sandbox::Sandbox;
use super::{clock, parts};
use crate::judge::solution::{
    Batch, Fault, Halt, Language, Limit, Phase, Ran, Recording, Reply, Runner, Solution, no_entry, protocol,
};
use crate::judge::{Args, Problem};
use crate::words::{excerpt, message, verbatim};

/// For starting a runtime, or compiling, on a slow machine.
const LONGEST_WAIT_MILLIS: u32 = 120_000;

thread_local! {
    static QUEUES: RefCell<BTreeMap<&'static str, Queue>> = RefCell::default();
    static IDLE: RefCell<BTreeMap<&'static str, Sandbox>> = RefCell::default();
}

/// Whoever asked for the work: they hear how it goes, and may stop it.
#[derive(Clone)]
pub struct Asker {
    pub hear: Rc<dyn Fn(Phase)>,
    pub is_stopped: Rc<Cell<bool>>,
}

pub struct Runtime {
    language: Language,
    part: &'static str,
    asker: Asker,
    sandbox: Option<Sandbox>,
    _place: Place,
}

impl Runtime {
    /// Fetches it, waits for its turn, and starts it.
    pub async fn ready(language: Language, asker: Asker) -> Result<Self, Halt> {
        let absent =
            || message!("This copy of Pondhop was built without {language}.", language = verbatim(language.name()));
        let part = language.runtime().filter(|part| parts::size(part) > 0).ok_or_else(|| Halt::Trouble(absent()))?;
        let hear = asker.hear.clone();
        parts::fetch(part, Box::new(move |hundredths| hear(Phase::Fetching(hundredths))))
            .await
            .map_err(Halt::Trouble)?;
        (asker.hear)(Phase::Starting);
        let mut place = QUEUES.with_borrow_mut(|queues| queues.entry(part).or_insert_with(Queue::new).join());
        place.wait().await;
        let sandbox = IDLE.with_borrow_mut(|idle| idle.remove(part));
        let mut runtime = Self { language, part, asker, sandbox, _place: place };
        runtime.start().await?;
        Ok(runtime)
    }

    async fn start(&mut self) -> Result<(), Halt> {
        if self.asker.is_stopped.get() {
            return Err(Halt::Stopped);
        }
        if self.sandbox.is_some() {
            return Ok(());
        }
        let files = parts::files(self.part).await.map_err(Halt::Trouble)?;
        let mut sandbox = Sandbox::start(&files).await.map_err(|_| self.failure(None))?;
        // Stop lets it start all the same, since the next run will want it.
        match sandbox.reply(LONGEST_WAIT_MILLIS, &Cell::new(false)).await.and_then(|reply| Reply::parse(&reply)) {
            Some(Reply::Ready) => self.sandbox = Some(sandbox),
            other => return Err(self.failure(other)),
        }
        Ok(())
    }

    /// `None` if it fell silent, or said something that is no reply.
    async fn ask(&mut self, request: &str, millis: u32) -> Result<Option<Reply>, Halt> {
        let Some(sandbox) = self.sandbox.as_mut().filter(|_| !self.asker.is_stopped.get()) else {
            return Err(Halt::Stopped);
        };
        sandbox.send(request);
        let reply = sandbox.reply(millis, &self.asker.is_stopped).await.and_then(|reply| Reply::parse(&reply));
        if matches!(reply, None | Some(Reply::Lost(_))) {
            self.sandbox = None;
        }
        if self.asker.is_stopped.get() { Err(Halt::Stopped) } else { Ok(reply) }
    }

    fn failure(&mut self, reply: Option<Reply>) -> Halt {
        self.sandbox = None;
        let cause = match reply {
            Some(Reply::Lost(fault)) => excerpt(&fault.message),
            _ => message!("no answer"),
        };
        let language = verbatim(self.language.name());
        Halt::Trouble(message!("{language} stopped working in this browser ({cause}). Try again.", language, cause))
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        if let Some(sandbox) = self.sandbox.take() {
            IDLE.with_borrow_mut(|idle| idle.insert(self.part, sandbox));
        }
    }
}

/// A solution in its runtime.
pub struct Loaded<'a> {
    runtime: Runtime,
    solution: &'a Solution,
    problem: &'a Problem,
    is_loaded: bool,
    /// How many of the next cases are sent one at a time, to find which of them the runtime was lost on.
    suspects: usize,
}

impl<'a> Loaded<'a> {
    pub fn new(runtime: Runtime, solution: &'a Solution, problem: &'a Problem) -> Self {
        Self { runtime, solution, problem, is_loaded: false, suspects: 0 }
    }

    async fn load(&mut self) -> Result<(), Halt> {
        if self.is_loaded && self.runtime.sandbox.is_some() {
            return Ok(());
        }
        self.runtime.start().await?;
        (self.runtime.asker.hear)(Phase::Compiling);
        self.is_loaded = true;
        match self.runtime.ask(&protocol::load(self.solution, self.problem), LONGEST_WAIT_MILLIS).await? {
            Some(Reply::Loaded) => Ok(()),
            Some(Reply::NoEntry) => Err(Halt::Unreadable { line: None, message: no_entry(self.problem) }),
            Some(Reply::Unreadable(fault)) => {
                Err(Halt::Unreadable { line: fault.line, message: verbatim(fault.message) })
            }
            other => Err(self.runtime.failure(other)),
        }
    }

    /// Several times what `fuel` should take, for a step may hide any amount of the language's own work.
    fn patience(&self, fuel: u64) -> u32 {
        (5_000 + 3 * fuel / self.solution.language.pace()).min(LONGEST_WAIT_MILLIS.into()) as u32
    }

    pub async fn record(&mut self, args: &Args) -> Result<Recording, Halt> {
        const FUEL_MILLIS: u64 = 200;
        let fuel = FUEL_MILLIS * self.solution.language.pace();
        self.load().await?;
        match self.runtime.ask(&protocol::record(args, fuel), 4 * self.patience(fuel)).await? {
            Some(Reply::Recording(recording)) => Ok(recording),
            _ => Err(Halt::Trouble(message!(
                "This run could not be recorded, since it stalled or ran too deep. Try a shorter input."
            ))),
        }
    }
}

impl Runner for Loaded<'_> {
    async fn run(&mut self, mut batch: Batch<'_>) -> Result<Vec<Ran>, Halt> {
        loop {
            self.load().await?;
            if self.suspects > 0 {
                self.suspects -= 1;
                batch.cases = &batch.cases[..1];
            }
            let fault = match self.runtime.ask(&protocol::run(batch), self.patience(batch.fuel)).await? {
                Some(Reply::Runs(runs)) if (1..=batch.cases.len()).contains(&runs.len()) => return Ok(runs),
                Some(Reply::Lost(fault)) => fault,
                None => Fault { limit: Some(Limit::Time), ..Fault::default() },
                other => return Err(self.runtime.failure(other)),
            };
            if batch.cases.len() == 1 {
                self.suspects = 0;
                return Ok(vec![Ran { fault: Some(fault), ..Ran::default() }]);
            }
            self.suspects = batch.cases.len();
        }
    }

    fn now(&self) -> f64 {
        clock::now() as f64
    }

    fn report(&mut self, cases: usize) {
        (self.runtime.asker.hear)(Phase::Running(cases));
    }
}

/// A script shares its globals with its runner, so that worker is never used again.
impl Drop for Loaded<'_> {
    fn drop(&mut self) {
        if self.runtime.part == Language::JavaScript.id() {
            self.runtime.sandbox = None;
        }
    }
}
