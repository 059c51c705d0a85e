//! What goes into a puzzle's page, and what comes out.

use std::fmt;
use std::ops::Range;
use std::rc::Rc;

use crate::puzzles::{Kind, TabId};
use crate::state::code::JudgeRequest;
use crate::state::puzzle::autosave::Snapshot;
use crate::state::puzzle::board::BoardAction;
use crate::state::puzzle::dialogs::RecipeAction;
use crate::state::puzzle::document::DocumentAction;
use crate::state::puzzle::document::work::Refusal;
use crate::state::puzzle::tabs::TabAction;
use crate::state::shared::export::{Export, Format, PictureFile};
use crate::state::shared::jobs::{JobAction, JobId, WorkerOrder};
use crate::state::shared::link::{Link, Switch};
use crate::state::shared::player::Command;
use crate::state::shared::storage::records::{Entry, Record, SavedAs};
use crate::words::{Locale, Message};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Screen {
    pub reduces_motion: bool,
}

#[derive(Clone, Debug)]
pub enum Action {
    /// The page is on screen, or the screen has changed.
    Show(Screen),
    Document(DocumentAction),
    /// The browser has begun to fetch a long file. It keeps the place of [`Self::FileCame`] with its number.
    AwaitFile(u32),
    FileCame(u32, DocumentAction),
    /// The page is being left, so whatever is waiting is done at once.
    Hurry,
    /// Takes refused text to the puzzle that it was meant for.
    OpenWhereMeant(Refusal),
    /// With a solution of a problem that is none of ours, from the editor or the text box.
    OpenAsAnyProblem(Rc<str>),
    /// A text too long for the box shows only the piece around its mistake. This is that piece, corrected.
    MendPiece(String),
    GoToMistake,
    /// An action on the board at this index.
    Board(usize, BoardAction),
    Player(Command),
    Tick,
    Job(JobId, JobAction),
    /// For all the jobs that the board waits for, which the user sees as one.
    BoardJobs(JobAction),
    WriteSlice(Wording),
    CancelWriting,
    /// What came of [`Effect::SaveText`] or [`Effect::SavePicture`].
    FileSaved(Result<(), Message>),

    OpenTab(TabId),
    /// Opens a tab by a key, which moves the focus to it too.
    MoveToTab(TabId),
    /// Shows listings in the language with this id.
    ChooseListing(&'static str),
    Copy(String),
    Copied(bool),
    Toggle(Switch),
    ShowAnswer,
    HideAnswer,

    Tab(TabAction),
    Dialog(DialogAction),
}

impl<A: Into<TabAction>> From<A> for Action {
    fn from(action: A) -> Self {
        Self::Tab(action.into())
    }
}

#[derive(Clone, Debug)]
pub enum DialogAction {
    /// Also dismisses a failure to save a file.
    Close,

    OpenRandom {
        seed: u32,
    },
    Recipe(RecipeAction),
    Generate,
    MakeTestCases,

    OpenSave,
    NotebookRead(Vec<Record>),
    Name(String),
    /// With any other saved puzzle that it is to replace.
    SaveToNotebook(Option<SavedAs>),
    /// What a line of work was saved as, or why it was not.
    Saved(u32, Result<SavedAs, Message>),
    Persistence {
        is_granted: bool,
    },
    SaveAsFile,
    SaveCodeAsFile,

    /// `site` is the address of the app.
    OpenShare {
        site: String,
        hides_answers: bool,
    },
    Copied(bool),

    OpenExport,
    Export(Export, Format),
}

/// The page's language, as an action can carry it.
#[derive(Clone)]
pub struct Wording(pub Rc<dyn Locale>);

impl fmt::Debug for Wording {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("Wording")
    }
}

pub enum Effect {
    Job(JobId, WorkerOrder),
    /// Send [`Action::Tick`] after this many milliseconds, in place of any that is due.
    Wait(u32),
    Keep(Box<Snapshot>),
    /// The answer of the puzzle with this fingerprint is no longer hidden.
    Reveal(String),
    /// Select these UTF-16 units of the text box.
    Select(Range<u32>),
    ReadNotebook,
    /// Send [`DocumentAction::CodeRead`]. Another tab may have written since the page opened.
    ReadCode(Kind),
    Visit(Box<Link>),
    /// Back is to return to what has been shown until now.
    LeaveAWayBack,
    /// Go to the page for any problem, with this solution.
    VisitWithCode(Rc<str>),
    FocusTab(TabId),
    /// If a cell has the focus, it is to lose it.
    LeaveCells,
    SaveText {
        name: String,
        media_type: &'static str,
        text: String,
    },
    SavePicture(PictureFile),
    /// Send [`Action::WriteSlice`] once the browser has had its turn, in place of any that is due.
    AwaitSlice,
    SaveToNotebook {
        entry: Box<Entry>,
        origin: Option<SavedAs>,
        line: u32,
        title: Message,
    },
    RememberListing(&'static str),
    CopyListing(String),
    CopyLink(String),
    CopyTreeLog(String),
    Judge(JudgeRequest),
}
