//! The tabs of one page: changing from one to another, and handing each its actions.

use super::actions::TabAction;
use super::answer::AnswerTab;
use super::behaviour::{Request, Subject, TabBehaviour};
use super::choice::chosen_tab;
use super::code::CodeTab;
use super::tab::Tab;
use crate::puzzles::{Kind, TabId};
use crate::state::code::{CodeAction, CodeState, JudgeRequest};
use crate::state::puzzle::document::{Document, DocumentAction};
use crate::state::shared::jobs::{JobId, JobState, WorkerOrder};
use crate::state::shared::link::View;

pub struct Tabs {
    id: TabId,
    open: Tab,
    /// "Your code" keeps its ruling, and goes on judging, while another tab is open.
    background: Option<Box<CodeTab>>,
    /// These end the workers of a tab that has closed.
    last_orders: Vec<(JobId, WorkerOrder)>,
}

impl Default for Tabs {
    fn default() -> Self {
        Self { id: TabId::Answer, open: Tab::Answer(AnswerTab), background: None, last_orders: Vec::new() }
    }
}

impl Tabs {
    /// Which tab is open.
    pub fn id(&self) -> TabId {
        self.id
    }

    pub fn open(&self) -> &Tab {
        &self.open
    }

    pub fn behaviour(&self) -> &dyn TabBehaviour {
        self.open.behaviour()
    }

    pub fn behaviour_mut(&mut self) -> &mut dyn TabBehaviour {
        self.open.behaviour_mut()
    }

    /// The state of "Your code", while that tab is open.
    pub fn code(&self) -> Option<&CodeState> {
        if let Tab::Code(tab) = &self.open { Some(&tab.code) } else { None }
    }

    /// Opens the tab that the subject's view asks for. Returns whether that is another one.
    pub fn follow(&mut self, subject: Subject) -> bool {
        let chosen = chosen_tab(subject.document.kind(), subject.view);
        if chosen == self.id {
            return false;
        }
        for job in self.open.behaviour_mut().jobs_mut() {
            job.stop();
            self.last_orders.extend(job.take_orders());
        }
        let resumed = self.background.take_if(|_| chosen == TabId::Code).map(Tab::Code);
        let next = resumed.unwrap_or_else(|| Tab::new(chosen, subject));
        if let Tab::Code(left) = std::mem::replace(&mut self.open, next) {
            self.background = Some(left);
        }
        self.id = chosen;
        true
    }

    pub fn apply(&mut self, action: TabAction, document: &mut Document, view: &mut View) -> Option<Request> {
        match (action, &mut self.open) {
            (TabAction::Play(action), Tab::Play(tab)) => tab.apply(action, document),
            (TabAction::Lesson(action), Tab::Lessons(tab)) => return tab.apply(action, document, view),
            (TabAction::Why(action), Tab::Why(tab)) => tab.apply(action, document),
            (TabAction::Tree(action), Tab::Tree(tab)) => return tab.apply(action),
            (TabAction::Guess(action), Tab::Patterns(tab)) => tab.guesses.apply(action),
            (TabAction::Code(CodeAction::ChooseProblem(index)), Tab::Code(tab)) if !view.is_embedded => {
                return tab.choose_problem(index, document);
            }
            (TabAction::Code(action), Tab::Code(tab)) => return tab.apply(action, document),
            // The player is another tab's, so any request to move it is dropped.
            (TabAction::Code(action), _) => drop(self.background.as_mut()?.apply(action, document)),
            (TabAction::TakeCodeTo(slug), Tab::Code(tab)) => {
                return Kind::named(slug).map(|kind| Request::Visit(tab.link_to(kind).into()));
            }
            (TabAction::OpenLesson(algorithm), _) => {
                view.open_tab(TabId::Lesson);
                algorithm.clone_into(&mut view.algorithm);
            }
            (TabAction::ShowMisstep(algorithm, step), _) => {
                self.apply(TabAction::OpenLesson(algorithm), document, view);
                return Some(Request::GoToStepWhenReady(step));
            }
            (TabAction::OpenMistakeAsCode, _) => {
                document.apply(DocumentAction::TakeMistakeAsCode);
                view.open_tab(TabId::Code);
            }
            // Its tab was closed before the action came.
            _ => {}
        }
        None
    }

    /// A closed tab's orders come first, since the open one may have a job with the same id.
    pub fn take_orders(&mut self) -> Vec<(JobId, WorkerOrder)> {
        let mut orders = std::mem::take(&mut self.last_orders);
        orders.extend(self.open.behaviour_mut().jobs_mut().into_iter().flat_map(JobState::take_orders));
        orders
    }

    pub fn take_judge_requests(&mut self) -> Vec<JudgeRequest> {
        let tab = if let Tab::Code(open) = &mut self.open { Some(open) } else { self.background.as_mut() };
        tab.map(|tab| tab.take_requests()).unwrap_or_default()
    }
}
