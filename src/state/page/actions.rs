//! What goes into a puzzle's page, and what comes out.

use super::puzzle_page::Screen;
use crate::puzzles::TabId;
use crate::state::board::BoardAction;
use crate::state::dialogs::RecipeAction;
use crate::state::document::{Document, DocumentAction};
use crate::state::export::{Export, ExportFile, Format};
use crate::state::jobs::{JobAction, JobId, Order};
use crate::state::link::{Link, Switch, View};
use crate::state::player::Command;
use crate::state::tabs::guesses::GuessAction;
use crate::state::tabs::lessons::LessonAction;
use crate::state::tabs::play::PlayAction;
use crate::state::tabs::tree::TreeAction;
use crate::state::tabs::why::WhyAction;
use crate::state::transcript::Transcript;
use crate::words::Message;

#[derive(Clone, Debug)]
pub enum Action {
    /// The page is on screen, or the screen has changed.
    Show(Screen),
    Document(DocumentAction),
    /// Takes refused text to the puzzle that it was meant for.
    OpenWhereMeant,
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
    SaveToNotebook,
    Saved(Result<(), Message>),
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
    Keep(Document, View),
    Visit(Link),
    FocusTab(TabId),
    SaveText {
        name: String,
        media_type: &'static str,
        text: String,
    },
    SaveExport(ExportFile),
    SaveToNotebook {
        slug: &'static str,
        name: Message,
        text: String,
    },
    CopyLink(String),
    CopyTreeLog {
        title: Message,
        transcript: Transcript,
    },
}
