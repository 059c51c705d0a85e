//! The inputs that the code is run on first: the examples, the person's own, and those that have broken it.

use std::rc::Rc;

use super::draft::Draft;
use super::outcome::{Agreement, Outcome};
use super::submission::{Answers, Submission};
use crate::problem::{Args, Problem};
use crate::state::shared::kept_code::{KeptTest, Origin};
use crate::words::{Message, message};

const MOST_KEPT: usize = 40;
/// In bytes.
const LONGEST_INPUT: usize = 2_000;

#[derive(Clone, Default)]
pub struct TestList {
    pub(super) kept: Vec<KeptTest>,
    /// The code that was last run on any of them, and what came of each.
    tried: Option<(Draft, Vec<(Args, Outcome)>)>,
    /// What a ruling or a kit has told of one. A run of its own adds what it prints.
    told: Option<(Draft, Args, Outcome)>,
}

pub struct TestRow<'a> {
    pub input: Rc<str>,
    pub origin: Origin,
    /// `None` until this code has been run on it.
    pub outcome: Option<&'a Outcome>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Passes,
    /// An earlier version failed on it.
    NowPasses,
    Fails,
    /// Another answer may be right too.
    Differs,
    OutsideConstraints,
    Unknown,
}

impl TestList {
    /// The examples come first. An input of another problem, or a found one that has since been ruled out, is left out.
    fn listed(&self, problem: &Problem) -> Vec<(Args, KeptTest)> {
        let example = |args: &Args| {
            let input = text_of(problem, args).ok()?;
            let has_failed = self.kept.iter().any(|test| test.input == input && test.has_failed);
            Some((args.clone(), KeptTest { input, origin: Origin::Example, has_failed }))
        };
        let mut listed = Vec::from_iter(problem.examples.iter().filter_map(|given| example(&given.args)));
        for test in self.kept.iter().filter(|test| test.origin != Origin::Example) {
            let is_new = |args: &Args| listed.iter().all(|(other, _)| other != args);
            let is_wanted = |args: &Args| is_new(args) && (test.origin != Origin::Found || problem.allows(args));
            listed.extend(problem.read_input(&test.input).ok().filter(is_wanted).map(|args| (args, test.clone())));
        }
        listed
    }

    /// Before a run, a list of only the examples would say nothing new.
    pub fn is_worth_showing(&self) -> bool {
        !self.kept.is_empty() || self.tried.is_some()
    }

    pub(super) fn cases(&self, problem: &Problem) -> Vec<Args> {
        self.listed(problem).into_iter().map(|(args, _)| args).collect()
    }

    /// Those within the constraints, each with whether it has failed before.
    pub(super) fn for_a_kit(&self, problem: &Problem) -> Vec<(Args, bool)> {
        let allowed = self.listed(problem).into_iter().filter(|(args, _)| problem.allows(args));
        allowed.map(|(args, test)| (args, test.has_failed)).collect()
    }

    fn outcome(&self, draft: &Draft, args: &Args) -> Option<&Outcome> {
        let (_, outcomes) = self.tried.as_ref().filter(|(tried, _)| tried == draft)?;
        outcomes.iter().find(|(other, _)| other == args).map(|(_, outcome)| outcome)
    }

    pub(super) fn untried(&self, draft: &Draft, problem: &Problem) -> Vec<Args> {
        self.cases(problem).into_iter().filter(|args| self.outcome(draft, args).is_none()).collect()
    }

    /// Those that have ever failed come first, where they are seen without scrolling.
    pub fn rows(&self, draft: &Draft) -> Vec<TestRow<'_>> {
        let Some(problem) = &draft.problem else { return Vec::new() };
        let row = |(args, KeptTest { input, origin, has_failed }): (Args, KeptTest)| {
            let told = self.told.as_ref().filter(|(about, input, _)| about == draft && *input == args);
            let outcome = self.outcome(draft, &args).or(told.map(|(.., outcome)| outcome));
            let is_outside = origin != Origin::Example && !problem.allows(&args);
            let status = match outcome.and_then(|outcome| outcome.agreement) {
                _ if is_outside || outcome.is_some_and(|outcome| outcome.is_invalid) => Status::OutsideConstraints,
                None => Status::Unknown,
                Some(Agreement::Different) if problem.has_other_answers() && !problem.has_accepts => Status::Differs,
                Some(Agreement::Different) if problem.is_unsure() && origin != Origin::Example => Status::Differs,
                Some(Agreement::Different) => Status::Fails,
                Some(_) if has_failed => Status::NowPasses,
                Some(_) => Status::Passes,
            };
            TestRow { input, origin, outcome, status }
        };
        let mut listed = self.listed(problem);
        listed.sort_by_key(|(_, test)| !test.has_failed);
        listed.into_iter().map(row).collect()
    }

    pub(super) fn do_the_examples_pass(&self, draft: &Draft) -> bool {
        let mut examples = self.rows(draft).into_iter().filter(|row| row.origin == Origin::Example);
        examples.all(|row| matches!(row.status, Status::Passes | Status::NowPasses))
    }

    /// Only the latest input from the board is kept, unless an earlier one has failed. When the list is full, the oldest
    /// that the person did not add makes way.
    pub(super) fn add(&mut self, problem: &Problem, args: &Args, origin: Origin) -> Result<(), Message> {
        let (input, has_failed) = (text_of(problem, args)?, origin == Origin::Found);
        if let Some(known) = self.kept.iter_mut().find(|test| test.input == input) {
            known.has_failed |= has_failed;
            known.origin =
                if origin == Origin::Added && known.origin != Origin::Example { origin } else { known.origin };
            return Ok(());
        }
        let is_example = problem.examples.iter().any(|example| example.args == *args);
        if is_example && !has_failed {
            return Ok(());
        }
        self.kept.retain(|test| origin != Origin::Board || test.origin != Origin::Board || test.has_failed);
        if self.kept.len() >= MOST_KEPT {
            let oldest = self.kept.iter().position(|test| test.origin != Origin::Added);
            self.kept.remove(
                oldest.ok_or(message!("The list holds at most {most} tests. Remove one first.", most = MOST_KEPT))?,
            );
        }
        self.kept.push(KeptTest { input, origin: if is_example { Origin::Example } else { origin }, has_failed });
        Ok(())
    }

    pub(super) fn remove(&mut self, input: &str) {
        self.kept.retain(|test| *test.input != *input);
    }

    pub(super) fn forget_outcomes(&mut self) {
        (self.tried, self.told) = (None, None);
    }

    pub(super) fn learn(&mut self, draft: &Draft, args: &Args, outcome: Outcome) {
        self.told = Some((draft.clone(), args.clone(), outcome));
    }

    pub(super) fn hear(&mut self, draft: &Draft, submission: &Submission, answered: &[(Args, Answers)]) {
        let mut outcomes =
            self.tried.take().filter(|(tried, _)| tried == draft).map_or_else(Vec::new, |(_, known)| known);
        outcomes.extend(answered.iter().map(|(args, answers)| (args.clone(), Outcome::of(answers, submission))));
        self.tried = Some((draft.clone(), outcomes));
        let failing = self.rows(draft).into_iter().filter(|row| matches!(row.status, Status::Fails | Status::Differs));
        for args in Vec::from_iter(failing.filter_map(|row| submission.problem.read_input(&row.input).ok())) {
            self.add(&submission.problem, &args, Origin::Found).ok();
        }
    }
}

fn text_of(problem: &Problem, args: &Args) -> Result<Rc<str>, Message> {
    let text = (args.size() <= LONGEST_INPUT).then(|| problem.written(args, |value| value));
    let too_long =
        || message!("This input is too long for the list of tests. Run still tries it while it is on the board.");
    text.filter(|text| text.len() <= LONGEST_INPUT).map(Rc::from).ok_or_else(too_long)
}
