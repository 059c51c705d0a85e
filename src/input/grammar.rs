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

pub struct Grammar {
    /// Every puzzle's names, so that text meant for another puzzle is recognised too.
    pub names: Vec<Name>,
    /// The longest list that the puzzle takes.
    pub most_values: usize,
}

impl Grammar {
    pub(super) fn find(&self, word: &str) -> Option<Name> {
        self.names.iter().copied().chain([Name::Number("n")]).find(|name| name.word() == word)
    }
}
