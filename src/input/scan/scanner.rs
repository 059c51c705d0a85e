//! What the scan knows so far, and the faults that any part of it may find.

use std::ops::Range;

use crate::input::error::InputError;
use crate::input::example::is_output_label;
use crate::input::grammar::Grammar;
use crate::input::limits::MAX_CASES;
use crate::input::list::List;
use crate::input::number::Flaw;
use crate::input::token::{Kind, Lexer, Token};
use crate::words::{Message, excerpt, grouped, message, verbatim};

/// More brackets, headings or notes than this are no puzzle's input.
pub const MOST_PARTS: usize = 100;
/// Room for the most cases, each with its lists, its numbers and its answer.
const MOST_LISTS: usize = 5 * MAX_CASES;

#[derive(Default)]
pub struct Scan<'a> {
    pub lists: Vec<List<'a>>,
    pub notes: Vec<Message>,
    /// The lines that were passed over as titles, each of which has its note.
    pub headings: Vec<Range<usize>>,
    /// The fault of the first word such as `null` that was passed over.
    pub placeholder: Option<InputError>,
    /// Whether it stopped at an expected output, with brackets on the lines below.
    pub may_hold_more: bool,
}

impl Scan<'_> {
    /// See [`List::moved_to`].
    pub fn moved_to(self, original: &str) -> Scan<'_> {
        let Self { lists, notes, headings, placeholder, may_hold_more } = self;
        let lists = lists.into_iter().map(|list| list.moved_to(original)).collect();
        Scan { lists, notes, headings, placeholder, may_hold_more }
    }

    /// Whether it opens with the lists that `other` has, and has more.
    pub fn goes_on_from(&self, other: &Scan) -> bool {
        let same = self.lists.iter().zip(&other.lists).all(|(own, others)| own.values == others.values);
        same && self.lists.len() > other.lists.len()
    }
}

/// What has been said about the values that come next.
#[derive(Default)]
pub struct Label<'a> {
    pub name: String,
    pub is_known: bool,
    pub is_assigned: bool,
    /// The latest word or sign that no `=` or list has explained yet.
    pub loose: Option<Token<'a>>,
}

pub struct Scanner<'a, 'g> {
    pub lexer: Lexer<'a>,
    pub grammar: &'g Grammar,
    pub scan: Scan<'a>,
    /// Whether the last title names a list, so that the next line must be its values.
    pub follows_header: bool,
    /// Brackets that hold more than numbers: a call, an object, a list of lists.
    pub brackets: Vec<Token<'a>>,
    pub label: Label<'a>,
    /// Whether the last list has no brackets, so that the next line may go on with it.
    pub block_is_open: bool,
    /// The first fault in a line that was passed over as a title. It is the real fault if no
    /// values follow.
    pub skipped: Option<InputError>,
    pub words: usize,
    /// How many lists there were at the last label in brackets.
    pub labelled: usize,
}

impl<'a> Scanner<'a, '_> {
    pub fn note(&mut self, note: Message) {
        if self.scan.notes.len() < MOST_PARTS && !self.scan.notes.contains(&note) {
            self.scan.notes.push(note);
        }
    }

    /// Keeps a finished list, unless it is an expected output inside an object.
    pub fn keep(&mut self, mut list: List<'a>) -> Result<(), InputError> {
        if self.scan.lists.len() == MOST_LISTS {
            let cause = message!(
                "There are too many lists here. Paste at most {most} cases at a time.",
                most = grouped(MAX_CASES)
            );
            return Err(list.fault(0, cause));
        }
        list.end = self.lexer.offset;
        list.is_nested = !self.brackets.is_empty();
        if self.brackets.is_empty() || !is_output_label(&list.name) {
            self.scan.lists.push(list);
        }
        self.label = Label::default();
        Ok(())
    }

    pub fn fault(&self, token: Token, cause: Message) -> InputError {
        InputError::at(self.lexer.text, token.offset, cause)
    }

    pub fn unclosed(&self, open: Token) -> InputError {
        let closer = if let Kind::Open(closer) = open.kind { closer } else { ']' };
        let opener = verbatim(open.text);
        self.fault(open, message!("The bracket “{opener}” is never closed: a “{closer}” is missing.", opener, closer))
    }

    pub fn stray(&self, token: Token) -> InputError {
        let text = excerpt(token.text);
        let cause = match token.kind {
            Kind::Ellipsis => message!("The ellipsis “{text}” leaves values out. Paste the whole list.", text),
            Kind::EmptyCell => message!("A value is missing here: the cell is empty."),
            Kind::BadNumber(Flaw::Fraction) => message!("{text} is not a whole number.", text),
            Kind::Open(_) => message!("This “{text}” opens a list inside a list.", text),

            _ => message!("“{text}” is not a number.", text),
        };
        self.fault(token, cause)
    }
}
