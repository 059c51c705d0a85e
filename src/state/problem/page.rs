//! The page's state, and bringing all of it up to date with the work.

use std::rc::Rc;

use super::actions::Effect;
use super::document::Document;
use super::example;
use super::input::Input;
use super::keeping::Keeper;
use super::trial::Trial;
use super::work::Work;
use crate::draw::Picture;
use crate::judge::{Solution, read_problem};
use crate::problem::Problem;
use crate::state::code::{
    Assignment, BoardInput, CodeAction, CodeEffect, CodeState, Draft, Job, Outcome, OwnProblem, Surroundings,
};
use crate::state::puzzle::dialogs::Save;
use crate::state::shared::kept_code::Code;
use crate::state::shared::player::{Opening, Player, USUAL_SPEED};
use crate::state::shared::reducer::Reducer;
use crate::state::shared::storage::clock::Clock;
use crate::state::shared::storage::records::{Entry, SavedAs};
use crate::words::{Message, clipped, message};

pub struct ProblemPage {
    /// False until storage has been read.
    pub is_open: bool,
    pub(super) document: Document,
    /// What the texts were read as, or why they could not be.
    pub problem: Result<Assignment, Message>,
    pub understanding: Option<Understanding>,
    /// Rises with each change to the problem that is not one to the person's solution.
    pub(super) revision: u32,
    pub trusted: Draft,
    pub code: CodeState,
    /// False once the person has emptied the editor, which should then stay empty.
    pub(super) offers_starter: bool,
    /// What is in the box for corrections, while that is shown.
    pub correcting: Option<Rc<str>>,
    pub input: Input,
    pub(super) trial: Trial,
    pub player: Player,
    /// Whether the player has been set up for the recording that is shown.
    pub(super) has_steps: bool,
    pub dialog: Option<Dialog>,
    pub trouble: Option<Message>,
    pub(super) keeper: Keeper,
    /// The work as it was kept when a text was last pasted over, until the next run.
    pub(super) left_behind: Work,
    pub(super) effects: Vec<Effect>,
}

/// What is shown of a problem that was read.
pub struct Understanding {
    pub lines: Vec<String>,
    pub unused: Vec<String>,
    pub caveats: Vec<Message>,
    pub sample: Option<String>,
}

pub enum Dialog {
    Save(Save),
    Share(Share),
}

pub struct Share {
    /// `None` if the problem is too long for a link.
    pub address: Option<String>,
    pub qr_code: Option<Picture>,
    /// Whether the link was copied, once that is known.
    pub is_copied: Option<bool>,
}

const NOTHING_YET: Message = message!("Paste a statement or a solution, and what is understood of it is shown here.");

impl ProblemPage {
    pub fn new(clock: Clock) -> Self {
        let surroundings = Surroundings { problems: Err(NOTHING_YET), code: None, input: BoardInput::Args(None) };
        Self {
            is_open: false,
            document: Document::default(),
            problem: Err(NOTHING_YET),
            understanding: None,
            revision: 0,
            trusted: Draft::of(Rc::default(), None),
            code: CodeState::new(surroundings, true),
            offers_starter: true,
            correcting: None,
            input: Input::default(),
            trial: Trial::default(),
            player: Player::new(0, Opening::AtStart, USUAL_SPEED),
            has_steps: false,
            dialog: None,
            trouble: None,
            keeper: Keeper::new(clock),
            left_behind: Work::default(),
            effects: Vec::new(),
        }
    }

    pub fn statement(&self) -> &Rc<str> {
        &self.document.work.statement
    }

    pub fn entry(&self) -> Entry {
        self.document.work.entry(0)
    }

    pub fn saved_as(&self) -> Option<&SavedAs> {
        self.document.saved_as.as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.document.work.is_empty()
    }

    pub fn is_the_example(&self) -> bool {
        example::has_statement(&self.document.work)
    }

    pub fn is_corrected(&self) -> bool {
        self.document.work.rest.corrections.is_some()
    }

    /// How many inputs the person has ruled out.
    pub fn excluded(&self) -> usize {
        self.document.work.rest.excluded.len()
    }

    /// Whether it holds code from a link or a file that has not been run here.
    pub fn is_a_strangers(&self) -> bool {
        let work = &self.document.work;
        !self.document.may_run && (work.solution.is_from_a_link || work.rest.trusted.is_from_a_link)
    }

    /// The latest answers, and whether they are those of the code and the input as they stand.
    pub fn outcome(&self) -> Option<(&Outcome, bool)> {
        self.trial.outcome(self.code.draft(), self.input.args.as_ref())
    }

    pub fn is_trying(&self) -> bool {
        self.trial.is_busy()
    }

    /// After a change to anything but the person's solution or the input.
    pub(super) fn revise(&mut self) {
        self.revision += 1;
        self.trusted = Draft::of(Rc::default(), Some(&self.document.work.rest.trusted));
        self.read();
    }

    pub(super) fn read(&mut self) {
        let read = self.own_problem().map(|own| Assignment::Own(own.into()));
        let before = std::mem::replace(&mut self.problem, read);
        self.understanding = self.problem.as_deref().ok().map(Understanding::of);
        let Ok(problem) = &self.problem else { return self.input.args = None };
        let input = &mut self.document.work.rest.input;
        if before.as_ref().is_ok_and(|before| before.parameters == problem.parameters) && input.is_some() {
            return self.input.check(problem);
        }
        if before.is_ok() && self.input.mistake.is_none() {
            // The values stay on the board when a parameter is renamed, and go when they no longer fit.
            let values = self.input.args.iter().flat_map(|args| &args.0).map(|value| format!("{value}\n"));
            let fitting = problem.read_input(&values.collect::<String>()).ok().filter(|_| input.is_some());
            *input = fitting.map(|args| problem.text(&args).into());
        }
        self.input.args = None;
        self.input.show(input.clone(), problem);
    }

    fn own_problem(&self) -> Result<OwnProblem, Message> {
        let (work, Draft { source, language, .. }) = (&self.document.work, &self.trusted);
        if work.is_empty() {
            return Err(NOTHING_YET);
        }
        let mut problem =
            read_problem(&work.statement, work.rest.corrections.as_deref(), source, &work.solution.source)?;
        problem.excluded = work.rest.excluded.iter().filter_map(|text| problem.read_input(text).ok()).collect();
        let trusted = (!source.trim().is_empty()).then(|| Solution::new(source, *language, &problem));
        if trusted.is_some() && language.runtime().is_none() {
            return Err(message!(
                "The trusted solution has to run in this page, and Java cannot. Paste one in Python, JavaScript, \
                 TypeScript or C++."
            ));
        }
        if let Some(cause) = trusted.as_ref().and_then(|trusted| trusted.refusal(&problem)) {
            return Err(message!("The trusted solution cannot be run: {cause}", cause));
        }
        Ok(OwnProblem { problem, trusted, revision: self.revision, statement: self.document.work.statement.clone() })
    }

    pub(super) fn surroundings(&self) -> Surroundings {
        let problems = self.problem.clone().map(|problem| Rc::from([problem]));
        let mut code = self.document.work.solution.clone();
        if code.source.is_empty() && self.offers_starter {
            let blank = Draft::of(problems.clone().unwrap_or_default(), Some(&code));
            code = Code { source: blank.starter().into(), tests: code.tests, ..blank.code() };
        }
        Surroundings { problems, code: Some(code), input: BoardInput::Args(self.input.args.clone()) }
    }

    /// Runs after every action.
    pub(super) fn settle(&mut self) {
        self.inform(CodeAction::Observe(self.surroundings()));
        let playback = self.code.playback.as_ref();
        if playback.is_none() || !self.has_steps {
            let (last, opening) = playback.map_or((0, Opening::AtStart), |it| (it.stepping.last_step(), it.opening));
            (self.player, self.has_steps) = (Player::new(last, opening, self.player.speed), playback.is_some());
        }
        self.inform(CodeAction::ShowStep(self.player.step));
        let is_judging =
            self.code.task.as_ref().is_some_and(|task| task.job != Job::Testing) || self.code.is_stepping();
        if self.trial.is_wanted && self.document.may_run && !is_judging {
            match (self.code.submission(), &self.input.args) {
                (Ok(submission), Some(args)) => {
                    self.effects.extend(self.trial.begin(self.code.draft(), args, submission).map(Effect::Try));
                }
                _ => self.trial.forget(),
            }
        }
        if !self.keeper.is_resting {
            self.write();
        }
    }

    pub(super) fn write(&mut self) {
        self.effects.extend(self.keeper.write(&mut self.document));
    }

    /// Sends an action that only describes the page, and so cannot change the work.
    pub(super) fn inform(&mut self, action: CodeAction) {
        for effect in self.code.update(action) {
            let CodeEffect::Judge(request) = effect else { unreachable!("only a person or a ruling changes the page") };
            self.effects.push(Effect::Judge(request));
        }
    }
}

impl Understanding {
    fn of(problem: &Problem) -> Self {
        const LONGEST_VALUE: usize = 80;
        Self {
            lines: problem.understood(),
            unused: problem.unused().to_vec(),
            caveats: problem.caveats(),
            sample: problem.sample().map(|args| problem.written(&args, |value| clipped(&value, LONGEST_VALUE))),
        }
    }
}
