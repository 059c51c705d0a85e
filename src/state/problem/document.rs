//! The work on the page with its place in storage, and the ways in which work arrives and leaves: links and files.
//! Their formats are stated in `docs/formats.md`.

use std::rc::Rc;

use percent_encoding::percent_decode_str;

use super::example;
use super::work::Work;
use crate::input::MAX_BYTES;
use crate::state::shared::link::{LONGEST_LINK, NEWER, pack, parameter, unpack};
use crate::state::shared::storage::records::{DRAFTS, PROBLEM, Progress, Record, SavedAs, Unreadable};
use crate::words::{Message, message};

/// How the page was reached.
#[derive(Clone)]
pub enum Arrival {
    /// With what follows the `?`.
    Address(String),
    /// From the notebook.
    Record(Box<Record>),
    /// With a solution, from a puzzle's page.
    Code(Rc<str>),
}

/// What storage has for the page.
#[derive(Clone, Default)]
pub struct Found {
    /// What this tab had on it.
    pub own: Option<Record>,
    /// What any tab last had on it.
    pub last: Option<Record>,
    /// Whether that could not be read, and so must not be written over.
    pub is_last_unreadable: bool,
    /// The latest draft of the [`wanted_line`].
    pub wanted: Option<Record>,
}

/// The line of work that an address names. The keys of its drafts end in this.
pub fn wanted_line(query: &str) -> Option<&str> {
    parameter(query, "kept").filter(|line| !line.is_empty())
}

#[derive(Clone, Default)]
pub struct Document {
    pub work: Work,
    pub saved_as: Option<SavedAs>,
    /// Whether it could not be had again from elsewhere, and so needs a draft.
    pub is_own: bool,
    /// The key of that draft.
    pub draft: Option<String>,
    /// Whether its code may run unasked, since it is ours or the person has run it in this tab.
    pub may_run: bool,
}

const DAMAGED: Message =
    message!("This link is cut off or damaged, so its problem cannot be opened. Ask for the whole link.");

impl Document {
    pub fn example() -> Self {
        Self { work: example::work(), may_run: true, ..Self::default() }
    }

    pub fn of(record: &Record) -> Self {
        let progress = record.progress.clone().unwrap_or_default();
        let draft = if record.key.starts_with(DRAFTS) { Some(record.key.clone()) } else { progress.draft };
        let (work, is_own) = (Work::of(&record.entry), draft.is_some());
        Self { work, saved_as: record.saved_as(), is_own, draft, may_run: false }
    }

    /// What was on the page, at the address with `query`. With a remark if that is not to be had.
    pub fn resumed(query: &str, Found { own, last, wanted, .. }: &Found) -> (Self, Option<Message>) {
        let has_run = |record: &Record| record.progress.as_ref().is_some_and(|progress| progress.has_run);
        let own = own.as_ref().map(|record| Self { may_run: has_run(record), ..Self::of(record) });
        let latest = own.or_else(|| last.as_ref().map(Self::of)).unwrap_or_else(Self::example);
        match (wanted_line(query).filter(|&line| latest.line() != Some(line)), wanted) {
            (None, _) => (latest, None),
            (Some(_), Some(wanted)) => (Self::of(wanted), None),
            (Some(_), None) => {
                let remark = message!(
                    "This address names work that is not in this browser. To send a problem, use the link from Share."
                );
                (latest, Some(remark))
            }
        }
    }

    pub fn line(&self) -> Option<&str> {
        self.draft.as_ref()?.rsplit('-').next()
    }

    pub fn record(&self, time: u64) -> String {
        let progress = Progress {
            is_own: self.is_own,
            owns_code: true,
            has_run: self.may_run,
            draft: self.draft.clone(),
            saved_as: self.saved_as.clone(),
            ..Progress::default()
        };
        self.work.entry(time).into_json(Some(progress))
    }

    pub fn file(&self) -> String {
        self.work.entry(0).into_json(None) + "\n"
    }

    pub fn from_file(text: &str) -> Result<Self, Message> {
        let not_one = || message!("This file is not a problem that Pondhop saved. Paste its text into a box instead.");
        let record = Record::from_json("", text).map_err(|unreadable| match unreadable {
            Unreadable::Newer => message!("This file was made by a newer version of Pondhop."),
            Unreadable::Malformed { .. } if text.trim_start().starts_with('{') => unreadable.in_file(),
            _ => not_one(),
        })?;
        if record.entry.puzzle != PROBLEM {
            return Err(not_one());
        }
        let mut work = Work::of(&record.entry);
        (work.solution.is_from_a_link, work.rest.trusted.is_from_a_link) = (true, true);
        Ok(Self { work, is_own: true, ..Self::default() })
    }

    /// `None` if it is too long for a link.
    pub fn link(&self) -> Option<String> {
        let packed = pack(self.file().trim_end());
        (packed.len() <= LONGEST_LINK).then(|| format!("#/{PROBLEM}?v=1&work={packed}"))
    }

    /// `None` if `query` is not that of a shared link.
    pub fn from_link(query: &str) -> Option<Result<Self, Message>> {
        let (version, packed) = (parameter(query, "v"), parameter(query, "work"));
        version.or(packed)?;
        if version.and_then(|version| version.parse::<u32>().ok()).is_some_and(|version| version > 1) {
            return Some(Err(NEWER));
        }
        let text = unpack(packed.unwrap_or_default(), MAX_BYTES);
        Some(text.and_then(|text| Self::from_file(&text)).map_err(|_| DAMAGED))
    }
}

/// The input that an address puts on the board. A kit's link has it as a judge's panel does.
pub fn linked_input(query: &str) -> Option<Result<String, Message>> {
    let plain = parameter(query, "input").map(|plain| Ok(percent_decode_str(plain).decode_utf8_lossy().into_owned()));
    let text = plain.or_else(|| Some(unpack(parameter(query, "z")?, MAX_BYTES)))?;
    let input =
        |text: &str| text.split("\nOutput:").next().unwrap_or_default().trim_start_matches("Input:").trim().to_owned();
    Some(text.map(|text| input(&text)))
}
