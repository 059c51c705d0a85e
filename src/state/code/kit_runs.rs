//! Stepping through Java, which only its kit can record.

use std::rc::Rc;

use super::actions::CodeEffect;
use super::draft::Draft;
use super::state::{CodeState, Job, Notice};
use super::submission::Recorded;
use crate::judge::Language;
use crate::problem::{Args, Value};
use crate::state::shared::kept_code::Origin;
use crate::state::shared::kit_run::KitRun;
use crate::words::{Message, message};

impl CodeState {
    /// Puts its code in the editor and its input on the board. Nothing is run.
    pub(super) fn open_kit_run(&mut self, run: Rc<KitRun>) -> Result<(), Message> {
        let problem = self.draft.problems.iter().find(|problem| *problem.id() == *run.problem).cloned();
        let args = problem.as_ref().and_then(|problem| problem.read_input(&run.input).ok());
        let (problem, args) =
            problem.zip(args).ok_or(message!("This recording is of another problem than the one on this page."))?;
        self.stop();
        self.kit_run = Some(run.clone());
        self.tests.add(&problem, &args, Origin::Found).ok();
        if self.current_kit_run().is_none() {
            let is_replacement = !self.draft.is_blank();
            self.keep(Draft::of(self.draft.problems.clone(), Some(&run.code())), is_replacement);
        }
        self.effects.push(CodeEffect::ShowInput(problem.text(&args)));
        self.due = Some(Job::Recording);
        Ok(())
    }

    /// The one that was last opened, if it is of the code as it stands.
    pub fn current_kit_run(&self) -> Option<&Rc<KitRun>> {
        let run = self
            .kit_run
            .as_ref()
            .filter(|run| self.draft.language == Language::Java && *run.problem == *self.draft.problem_id())?;
        (*self.submission().ok()?.solution.source == *run.source).then_some(run)
    }

    /// `None`, with a notice that says why, unless a kit has recorded this code on `args`.
    pub(super) fn recorded_by_kit(&mut self, args: &Args) -> Option<Recorded> {
        let recorded = self.current_kit_run().zip(self.draft.problem.as_ref()).and_then(|(run, problem)| {
            (problem.read_input(&run.input).ok()? == *args).then(|| Recorded {
                recording: run.recording.clone(),
                earlier: run.earlier.as_ref().and_then(|earlier| problem.read_input(earlier).ok()),
                right: run.right.iter().filter_map(|right| Value::parse(right)).collect(),
                astray: None,
            })
        });
        if recorded.is_none() {
            self.stop();
            self.notice =
                Some(Notice::Trouble(message!("Java is recorded by its kit, and only on the input that it fails on.")));
        }
        recorded
    }
}
