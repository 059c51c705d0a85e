//! What goes into the page's reducer, and what comes out.

use std::rc::Rc;

use super::document::{Arrival, Found};
use super::edits::ArgEdit;
use crate::state::code::{CodeAction, Edit, JudgeRequest};
use crate::state::shared::player::Command;
use crate::state::shared::storage::records::{Entry, Record, SavedAs};
use crate::state::shared::storage::transaction::Transaction;
use crate::words::Message;

#[derive(Clone)]
pub enum Action {
    Open(Arrival, Box<Found>),
    /// The text of a file, or why it could not be read.
    OpenFile(Result<String, Message>),
    OpenEmpty,
    OpenExample,

    Statement(Rc<str>),
    /// `None` for an edit that would make it too long.
    Trusted(Option<Edit>),
    /// By its index in the list of all.
    TrustedLanguage(usize),
    Code(CodeAction),

    ShowCorrections(bool),
    /// `None` goes back to the statement's own constraints.
    Correct(Option<Rc<str>>),
    /// The failing input is not one that the problem allows.
    FindAnother,
    ForgetExcluded,

    EditInput(ArgEdit),
    TypeInput(Rc<str>),
    UndoInput,
    /// From the judge, about [`Effect::Try`].
    Tried(CodeAction),
    Player(Command),

    OpenSave,
    NotebookRead(Vec<Record>),
    Name(String),
    /// With any other saved problem that it is to replace.
    Save(Option<SavedAs>),
    Saved(Result<SavedAs, Message>),
    Persistence {
        is_granted: bool,
    },
    SaveAsFile,
    /// With the address of the app.
    OpenShare(String),
    Copied(bool),
    CloseDialog,

    Trouble(Option<Message>),
    Rested,
    /// Write whatever is waiting.
    Flush,
}

pub enum Effect {
    Judge(JudgeRequest),
    /// Apart from the judge's other work, which it does not stop.
    Try(JudgeRequest),
    /// Send the player's tick after this many milliseconds, in place of any that is due.
    Wait(u32),
    /// Send [`Action::Rested`] after a while, or [`Action::Flush`] if the page is left before that.
    Rest,
    Store(Transaction),
    /// What a reload of this tab opens: the page's record, or the key of its draft where that is long.
    KeepInTab(String),
    ReplaceAddress(String),
    ReadNotebook,
    SaveToNotebook {
        entry: Box<Entry>,
        origin: Option<SavedAs>,
        title: Message,
    },
    SaveFile {
        name: String,
        text: String,
    },
    CopyLink(String),
}
