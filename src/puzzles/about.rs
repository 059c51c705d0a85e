//! What is known of a puzzle before there is one on the board.

use crate::input::Name;
use crate::words::Message;

pub struct About {
    /// Its name in links and scripts.
    pub slug: &'static str,
    pub title: Message,
    pub short_title: Message,
    pub rule: Message,
    /// Where else it is met.
    pub known_as: Message,
    /// What its size counts, as a heading: "stones".
    pub units: Message,
    /// A size in words: "3 stones".
    pub count: fn(usize) -> Message,
    /// Names in a text that belong to this puzzle and to no other.
    pub own_names: &'static [Name],
    /// Whether text that another puzzle refused looks like this one's.
    pub resembles: fn(&str) -> bool,
    pub tabs: &'static [TabId],
    /// The first is the one that a newcomer sees.
    pub examples: &'static [Example],
    /// The step of the first example's answer that its card on the home page shows.
    pub cover_step: usize,
    pub paper: Paper,
}

/// What a worksheet asks.
pub struct Paper {
    pub question: Message,
    /// Those of the rows of its blank table.
    pub headings: &'static [Message],
    /// Without it, the table is only room for working.
    pub series: Option<Series>,
}

/// A table of several puzzles, a column for each.
pub struct Series {
    pub instruction: Message,
    pub columns: fn() -> Vec<Vec<Message>>,
    /// How many rows the pupil is given. The key has them all.
    pub given: usize,
}

pub struct Example {
    /// The one idea that it shows.
    pub title: Message,
    pub text: &'static str,
}

/// The ways of looking at a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum TabId {
    #[default]
    Answer,
    /// For a puzzle with a game.
    Play,
    /// For a puzzle with a search to record.
    Tree,
    /// For Toads and Frogs.
    Patterns,
    Lesson,
    /// Two lessons side by side.
    Compare,
    Why,
    Code,
}

impl TabId {
    /// The tab in the strip that it is a part of.
    pub fn in_strip(self) -> Self {
        if self == Self::Compare { Self::Lesson } else { self }
    }
}
