//! One type for every source of right answers, so that the judge is compiled once.

use super::program::Program;
use super::runtime::Turn;
use crate::judge::{ACCEPTS, Halt, Nobody, Oracle, RunResult, Solution, Solver, Trusted, VALID};
use crate::problem::{Args, Parameter, Problem, Value};
use crate::words::Message;

pub enum AnyOracle<'a> {
    Solver(Solver),
    Trusted(Box<Trusted<'a, Program<'a>>>),
    Nobody,
}

impl<'a> AnyOracle<'a> {
    pub fn trusted(turn: &'a Turn, solution: &'a Solution, problem: &'a Problem) -> Result<Self, Halt> {
        let test = |is_there: bool, entry: &str, more: Option<Parameter>| {
            let mut tested = problem.clone();
            (tested.entry, tested.answer_in, tested.returns_count) = (entry.to_owned(), None, false);
            tested.parameters.extend(more);
            is_there
                .then(|| Program::new(turn, &Solution { entry: entry.to_owned(), ..solution.clone() }, &tested))
                .transpose()
        };
        let answer = Parameter { name: "answer".to_owned(), domain: problem.returns.clone() };
        let program = Program::new(turn, solution, problem)?;
        let (valid, accepts) =
            (test(problem.has_valid, VALID, None)?, test(problem.has_accepts, ACCEPTS, Some(answer))?);
        Ok(Self::Trusted(Trusted::new(problem, program, valid, accepts).into()))
    }
}

macro_rules! ask {
    ($any:ident, $oracle:ident => $request:expr) => {
        match $any {
            AnyOracle::Solver($oracle) => $request,
            AnyOracle::Trusted($oracle) => $request,
            AnyOracle::Nobody => {
                let $oracle = &mut Nobody;
                $request
            }
        }
    };
}

impl Oracle for AnyOracle<'_> {
    async fn answers(&mut self, cases: &[Args]) -> Result<Vec<Vec<Value>>, Halt> {
        ask!(self, oracle => oracle.answers(cases).await)
    }

    async fn add_others(&mut self, cases: &[Args], runs: &[RunResult], answers: &mut [Vec<Value>]) -> Result<(), Halt> {
        ask!(self, oracle => oracle.add_others(cases, runs, answers).await)
    }

    async fn allowed(&mut self, cases: Vec<Args>) -> Result<Vec<Args>, Halt> {
        ask!(self, oracle => oracle.allowed(cases).await)
    }

    async fn prove_itself(&mut self) -> Result<(), Halt> {
        ask!(self, oracle => oracle.prove_itself().await)
    }

    fn micros_spent(&self) -> u64 {
        ask!(self, oracle => oracle.micros_spent())
    }

    fn has_answers(&self) -> bool {
        ask!(self, oracle => oracle.has_answers())
    }

    fn also_answers(&self, problem: &Problem) -> Vec<(Message, Problem)> {
        ask!(self, oracle => oracle.also_answers(problem))
    }
}
