//! What goes into the code's reducer, and what comes out.

use std::rc::Rc;

use super::draft::Edit;
use super::stepping::Destination;
use super::submission::{Answers, Judgement, Recorded, Submission};
use super::surroundings::{BoardInput, Surroundings};
use crate::judge::{Failure, Halt, Hint, Language, Mend, Phase};
use crate::problem::Args;
use crate::state::shared::kept_code::Code;
use crate::state::shared::kit_run::KitRun;
use crate::state::shared::tree_window::WindowAction;
use crate::words::Message;

#[derive(Clone, Debug)]
pub enum CodeAction {
    /// The host sends this whenever they may have changed, as after a [`CodeEffect`] that it has carried out.
    Observe(Surroundings),
    /// `None` for an edit that would make it too long.
    Edit(Option<Edit>),
    /// Each by its index in the list to choose from.
    ChooseLanguage(usize),
    ChooseProblem(usize),
    Run,
    /// The person has read that a kit will run code from a link with their own rights.
    SaveKitAnyway,
    Stop,
    /// Another problem has taken the page, so nothing that was found is of use.
    Forget,
    StepThrough,
    /// Show our solution in the editor for as long as it is stepped through.
    StepThroughOurs,
    /// Or why it could not be read.
    OpenKitRun(Result<Rc<KitRun>, Message>),
    EndStepping,
    /// The next piece of help with a failure.
    Help,
    TakeChangeBack,
    /// The input on the board.
    AddTest,
    RemoveTest(Rc<str>),
    /// The host's player is at this step of the recording.
    ShowStep(usize),
    GoTo(Destination),
    /// With the text of one of the report's inputs.
    ShowInput(String),
    Tree(WindowAction),
    /// How far [`JudgeRequest::Prepare`] has come. `None` once it is over.
    Prepared(Language, Option<Phase>),
    /// With the number of the task that it is about.
    Judge(u32, JudgeEvent),
}

impl CodeAction {
    /// Whether it ends a look at our solution.
    pub(super) fn is_about_the_persons_code(&self) -> bool {
        use CodeAction::*;
        matches!(self, ChooseLanguage(_) | ChooseProblem(_) | Run | Stop | EndStepping | AddTest | RemoveTest(_))
    }
}

#[derive(Clone, Debug)]
pub enum JudgeEvent {
    Progress(Phase),
    Judged(Rc<Judgement>),
    Recorded(Recorded),
    /// Each input, with its answers.
    Answered(Rc<[(Args, Answers)]>),
    /// Where no change was found, with the run of the failing input.
    Hinted(Hint, Option<Recorded>),
    /// With the name of its file.
    KitSaved(String),
    Halted(Halt),
}

/// For the host, which is the page or the tab that the editor is on.
pub enum CodeEffect {
    /// Store this code. The editor shows it once it comes back in the surroundings.
    Keep {
        code: Code,
        /// False for a starter or an empty editor.
        is_own: bool,
        /// Whether it was pasted over other code of the person's, which should then be kept too.
        is_replacement: bool,
    },
    /// Store this code's tests. All else in it is as it was.
    KeepTests(Code),
    /// Put the input with this text on the board.
    ShowInput(String),
    GoToStep(usize),
    Judge(JudgeRequest),
}

/// For the browser. Each that has a number for its [`JudgeEvent`]s stops any task before it.
pub enum JudgeRequest {
    /// Start the language's runtime, so that a run need not wait for it.
    Prepare(Language),
    Stop,
    /// Remember that the problem whose record has this id has been passed.
    NotePass(String),
    /// The tests are answered first.
    Judge(u32, Submission, BoardInput, Vec<Args>),
    /// Run it on each input, beside the right answers.
    Answer(u32, Submission, Vec<Args>),
    /// With the tests, which a mend must pass too.
    Hint(u32, Submission, Box<Failure>, Vec<Args>),
    Record(u32, Submission, ToRecord),
    /// With the tests, and whether each has failed before.
    SaveKit(u32, Submission, Vec<(Args, bool)>),
}

pub struct ToRecord {
    pub args: Args,
    /// A case to run first.
    pub earlier: Option<Args>,
    /// A version to compare the run with.
    pub mend: Option<Mend>,
}
