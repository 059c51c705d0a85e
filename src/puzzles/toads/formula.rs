//! The fewest moves of a standard board: a figure to guess at, and the reason behind it.

use super::answer::jump_count;
use super::method;
use super::rules::Pad;
use super::wording::{self, slides};
use crate::words::{Message, Value, grouped, message, units};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Teams {
    pub frogs: usize,
    pub toads: usize,
}

impl Teams {
    /// Counted from a solution, so that the formula is something to find and not something assumed.
    pub fn fewest(self) -> usize {
        method::solution(self.frogs, self.toads, Pad::Frog).len()
    }

    pub fn frogs_in_words(self) -> Message {
        wording::frogs(self.frogs)
    }

    pub fn toads_in_words(self) -> Message {
        wording::toads(self.toads)
    }

    pub fn name(self) -> Message {
        message!("{frogs} and {toads}", frogs = self.frogs_in_words(), toads = self.toads_in_words())
    }

    /// The name of its square in a table, which shows `content`.
    pub fn square(self, content: &Message) -> Message {
        message!(
            "{frogs} and {toads}: {content}",
            frogs = wording::frogs(self.frogs),
            toads = wording::toads(self.toads),
            content
        )
    }

    pub fn answer(self) -> Message {
        let (frogs, toads) = (wording::frogs(self.frogs), wording::toads(self.toads));
        message!("{frogs} and {toads} take {moves}.", frogs, toads, moves = units::moves(self.fewest()))
    }

    /// In paragraphs, with these teams as the example.
    pub fn rule(self) -> [Message; 2] {
        let Self { frogs, toads } = self;
        let count = message!(
            "M frogs and N toads take MN + M + N moves. \
             Each frog must pass each toad, and that takes one jump: MN jumps. \
             Every frog travels N + 1 pads and every toad M + 1, which is 2MN + M + N in all. \
             The jumps cover 2MN of that, leaving M + N slides. \
             For {frogs}+{toads} that is {jumps} and {slides}: {total} moves.",
            frogs,
            toads,
            jumps = units::jumps(frogs * toads),
            slides = slides(frogs + toads),
            total = grouped(frogs * toads + frogs + toads)
        );
        let moral = message!(
            "Nothing in this count depends on the order of the moves. \
             So under the standard rule, all solutions of a board are equally long."
        );
        [count, moral]
    }
}

/// For some small teams: their frogs, toads, slides, jumps and moves.
pub fn table() -> Vec<Vec<Message>> {
    let column = |(frogs, toads)| {
        let moves = method::solution(frogs, toads, Pad::Frog);
        let jumps = jump_count(&moves);
        [frogs, toads, moves.len() - jumps, jumps, moves.len()].map(|count| count.to_message()).into()
    };
    [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (2, 1), (3, 1), (3, 2), (4, 2), (4, 3)].map(column).into()
}
