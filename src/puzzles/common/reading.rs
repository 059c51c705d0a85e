//! Text on its way to becoming a puzzle.

use crate::input::{Fields, Grammar, InputError, Name, scan};
use crate::puzzles::about::About;
use crate::words::{Message, message, verbatim};

/// What a judge calls a list, whichever puzzle it is for.
const USUAL_NAME: Name = Name::List("nums");

pub struct Source<'a> {
    pub text: &'a str,
    /// The puzzle that it is read as.
    pub own: &'a About,
    /// Every puzzle that it might have been meant for.
    pub all: &'a [&'a About],
}

/// What was read, and how, wherever the text could have meant something else.
pub struct Reading<P> {
    pub puzzle: P,
    pub notes: Vec<Message>,
}

impl<'a> Source<'a> {
    /// The lists in the text, unless one of them bears another puzzle's name.
    pub fn fields(&self, most_values: usize) -> Result<Fields<'a>, InputError> {
        let names = self.all.iter().flat_map(|about| about.own_names).copied().chain([USUAL_NAME]).collect();
        let mut fields = scan(self.text, Grammar { names, most_values })?;
        fields.split_columns();
        for other in self.all.iter().filter(|other| other.slug != self.own.slug) {
            if let Some(list) = fields.find(|name| other.own_names.iter().any(|own| own.word() == name)) {
                let fault =
                    list.fault(0, message!("“{name}” is not part of this puzzle.", name = verbatim(&list.name)));
                return Err(fault.meant_for(other.slug, message!("This is input for “{title}”.", title = other.title)));
            }
        }
        Ok(fields)
    }
}
