//! All that a text may mean.

use super::error::InputError;
use super::fields::Fields;
use super::list::List;
use crate::words::Message;

#[derive(Default)]
pub struct Found<'a> {
    /// One or more. The first is the one that is taken.
    pub cases: Vec<Result<Fields<'a>, InputError>>,
    /// What the reading that gave those cases is called, where there are others.
    pub taken_as: Message,
    /// Other readings of the same text, each with its name.
    pub others: Vec<(Message, Fields<'a>)>,
    /// On the text as a whole.
    pub notes: Vec<Message>,
}

impl<'a> Found<'a> {
    pub(super) fn of_cases(cases: Vec<Vec<List<'a>>>) -> Self {
        Self { cases: cases.into_iter().map(|lists| Ok(Fields::new(lists))).collect(), ..Self::default() }
    }

    pub(super) fn refused(fault: InputError) -> Self {
        Self { cases: vec![Err(fault)], ..Self::default() }
    }

    pub(super) fn offer(&mut self, name: Message, lists: Vec<List<'a>>) {
        self.others.push((name, Fields::new(lists)));
    }
}
