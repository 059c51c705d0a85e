//! What the reader is told of the text that it is about to read.

/// A name that some puzzle gives to a part of its input.
#[derive(Clone, Copy)]
pub enum Name {
    List(&'static str),
    Number(&'static str),
}

impl Name {
    pub fn word(self) -> &'static str {
        let (Self::List(word) | Self::Number(word)) = self;
        word
    }
}

/// What one case of a puzzle is made of.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub lists: usize,
    /// The name of a number that must come with them, whether or not the text names it.
    pub number: Option<&'static str>,
    /// The length of the longest list.
    pub most_values: usize,
}

pub struct Grammar {
    pub wanted: Wanted,
    pub own_names: Vec<Name>,
    /// Those of other puzzles, so that text meant for one of them is recognised.
    pub other_names: Vec<Name>,
}

/// What judges call the length of a list.
pub(super) const LENGTH: &str = "n";

impl Grammar {
    pub(super) fn find(&self, word: &str) -> Option<Name> {
        let names = self.own_names.iter().chain(&self.other_names).copied();
        names.chain([Name::Number(LENGTH)]).find(|name| name.word() == word)
    }

    pub(super) fn is_own(&self, word: &str) -> bool {
        self.own_names.iter().any(|name| name.word() == word)
    }

    pub(super) fn names_list(&self, word: &str) -> bool {
        matches!(self.find(word), Some(Name::List(_)))
    }

    pub(super) fn names_number(&self, word: &str) -> bool {
        matches!(self.find(word), Some(Name::Number(_)))
    }
}
