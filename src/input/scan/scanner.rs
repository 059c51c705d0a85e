//! What the scan knows so far, and the faults that any part of it may find.

use crate::input::error::InputError;
use crate::input::example::is_output_label;
use crate::input::fields::Fields;
use crate::input::list::List;
use crate::input::number::Flaw;
use crate::input::token::{Kind, Lexer, Token};
use crate::words::{Message, excerpt, message, verbatim};

/// More lists or brackets than this are no puzzle's input.
pub const MOST_PARTS: usize = 100;

/// What has been said about the values that come next.
#[derive(Default)]
pub struct Label<'a> {
    pub name: String,
    pub is_known: bool,
    pub is_assigned: bool,
    /// The latest word or sign that no `=` or list has explained yet.
    pub loose: Option<Token<'a>>,
}

pub struct Scanner<'a> {
    pub lexer: Lexer<'a>,
    pub fields: Fields<'a>,
    /// Brackets that hold more than numbers: a call, an object, a list of lists.
    pub brackets: Vec<Token<'a>>,
    pub label: Label<'a>,
    /// Whether the last list has no brackets, so that the next line may go on with it.
    pub block_is_open: bool,
    /// The first fault in a line that was passed over as a title. It is the real fault if no
    /// values follow.
    pub skipped: Option<InputError>,
    pub words: usize,
}

impl<'a> Scanner<'a> {
    /// Keeps a finished list, unless it is an expected output inside an object.
    pub fn keep(&mut self, list: List<'a>) -> Result<(), InputError> {
        if self.fields.lists.len() == MOST_PARTS {
            let cause =
                message!("There are more than {most} lists here. Paste one puzzle at a time.", most = MOST_PARTS);
            return Err(list.fault(0, cause));
        }
        if self.brackets.is_empty() || !is_output_label(&list.name) {
            self.fields.lists.push(list);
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
            Kind::BadNumber(Flaw::Fraction) => message!("{text} is not a whole number.", text),
            Kind::Open(_) => message!("This “{text}” opens a list inside a list.", text),
            _ if token.text.starts_with(char::REPLACEMENT_CHARACTER) => {
                message!("A character here could not be read. Save the file as UTF-8, and open it again.")
            }
            _ => message!("“{text}” is not a number.", text),
        };
        self.fault(token, cause)
    }
}
