//! What goes into a puzzle's page, and what comes out.

use std::ops::Range;

use super::puzzle_page::Screen;
use crate::puzzles::TabId;
use crate::state::autosave::Snapshot;
use crate::state::board::BoardAction;
use crate::state::dialogs::RecipeAction;
use crate::state::document::DocumentAction;
use crate::state::export::{Export, ExportFile, Format};
use crate::state::jobs::{JobAction, JobId, Order};
use crate::state::link::{Link, Switch};
use crate::state::player::Command;
use crate::state::records::{Entry, Record};
use crate::state::tabs::guesses::GuessAction;
use crate::state::tabs::lessons::LessonAction;
use crate::state::tabs::play::PlayAction;
use crate::state::tabs::tree::TreeAction;
use crate::state::tabs::why::WhyAction;
use crate::state::transcript::Transcript;
use crate::state::work::Refusal;
use crate::words::Message;

#[derive(Clone, Debug)]
pub enum Action {
    /// The page is on screen, or the screen has changed.
    Show(Screen),
    Document(DocumentAction),
    /// Takes refused text to the puzzle that it was meant for.
    OpenWhereMeant(Refusal),
    /// In place of the piece around the mistake of a text that is too long for the box.
    MendPiece(String),
    GoToMistake,
    /// With the index of the board.
    Board(usize, BoardAction),
    Player(Command),
    Tick,
    Job(JobId, JobAction),

    OpenTab(TabId),
    /// The same by a key, which takes the focus along.
    MoveToTab(TabId),
    OpenLesson(&'static str),
    Toggle(Switch),
    ShowAnswer,

    Play(PlayAction),
    Lesson(LessonAction),
    Why(WhyAction),
    Tree(TreeAction),
    CopyTreeLog,
    Guess(GuessAction),
    Dialog(DialogAction),
}

#[derive(Clone, Debug)]
pub enum DialogAction {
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
    SaveToNotebook,
    /// With the name that it has there.
    Saved(Result<String, Message>),
    Persistence {
        is_granted: bool,
    },
    SaveAsFile,

    /// With the address of the app.
    OpenShare {
        site: String,
        hides_answers: bool,
    },
    Copied(bool),

    OpenExport,
    Export(Export, Format),
    Exported {
        has_failed: bool,
    },
}

pub enum Effect {
    Job(JobId, Order),
    /// Send [`Action::Tick`] after this many milliseconds, in place of any that is due.
    Wait(u32),
    Keep(Box<Snapshot>),
    /// The answer of the puzzle with this fingerprint is no longer hidden.
    Reveal(String),
    /// In the text box.
    Select(Range<u32>),
    ReadNotebook,
    Visit(Link),
    FocusTab(TabId),
    SaveText {
        name: String,
        media_type: &'static str,
        text: String,
    },
    SaveExport(ExportFile),
    SaveToNotebook {
        entry: Entry,
        title: Message,
    },
    CopyLink(String),
    CopyTreeLog {
        title: Message,
        transcript: Transcript,
    },
}
