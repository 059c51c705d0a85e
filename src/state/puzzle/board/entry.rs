//! What the text in a cell means: a number for that cell, and after each comma one for a new cell.

use std::ops::Range;

use crate::input::{MAX_VALUE, is_minus, whole_number};
use crate::model::{Edit, Place, edited};
use crate::puzzles::{AnyEdit, Puzzle};
use crate::words::{Message, excerpt, grouped, message, plural, sentences};

pub const COMMAS: [char; 3] = [',', '，', '、'];
/// Each new cell moves all those after it, so a longer list would hold up the page.
const MOST_NUMBERS: usize = 10_000;
const MOST_SLIPS_NAMED: usize = 3;

#[derive(Default)]
pub struct Entry {
    pub edits: Vec<AnyEdit>,
    pub new_cells: usize,
    /// The byte at which the last number that is taken starts.
    pub last_number: usize,
    /// Why each of the others is left out.
    slips: Vec<Message>,
}

impl Entry {
    /// Until the text `is_finished`, a sign at its end may yet get its digits.
    pub fn read(text: &str, is_finished: bool, puzzle: &Puzzle, start: Place) -> Self {
        let pieces = pieces(text);
        if pieces.len() > MOST_NUMBERS {
            return Self::refused(message!(
                "A cell takes at most {most} numbers at a time. Paste a longer list into “Puzzle input”.",
                most = grouped(MOST_NUMBERS)
            ));
        }
        // Any puzzle of the kind allows the same values, and a small one is quick to ask.
        let sample = puzzle.kind().first_example();
        let mut entry = Self::default();
        for span in pieces {
            let (is_first, is_last) = (span.start == 0, span.end == text.len());
            let piece = text[span.clone()].trim_matches(|edge: char| edge.is_whitespace() || "[]".contains(edge));
            let is_sign = piece.strip_prefix(|sign| is_minus(sign) || sign == '+') == Some("");
            if piece.is_empty() && (is_first || is_last) || is_sign && is_last && !is_finished {
                continue;
            }
            let index = start.cell + entry.new_cells;
            match value_of(piece, &sample) {
                Ok(value) if is_first => {
                    entry.edits.extend((value != puzzle.value(start)).then_some(Edit::Set(start, value)))
                }
                Ok(value) => {
                    let mut values = [0, puzzle.rows() - 1].map(|row| puzzle.value(Place { row, ..start }));
                    values[start.row] = value;
                    entry.edits.push(Edit::Insert { cell: index + 1, values });
                    entry.new_cells += 1;
                    entry.last_number = span.start;
                }
                Err(cause) if is_first => entry.leave_out(cause, message!("Index {index} kept its old value.", index)),
                Err(cause) => entry.leave_out(cause, message!("No cell was made for it after index {index}.", index)),
            }
        }
        entry
    }

    pub fn refused(cause: Message) -> Self {
        Self { slips: vec![cause], ..Self::default() }
    }

    /// What was left out, and why.
    pub fn complaint(&self) -> Option<Message> {
        let (named, others) = self.slips.split_at(self.slips.len().min(MOST_SLIPS_NAMED));
        let mut all = named.to_vec();
        if !others.is_empty() {
            all.push(plural!(
                "{count} more was left out.",
                "{count} more were left out.",
                count = grouped(others.len())
            ));
        }
        (!all.is_empty()).then(|| sentences(&all))
    }

    fn leave_out(&mut self, cause: Message, result: Message) {
        self.slips.push(sentences(&[cause, result]));
    }
}

/// The length of `text` without its last number, and the comma before that.
pub fn end_of_earlier_numbers(text: &str) -> usize {
    pieces(text).iter().nth_back(1).map_or(0, |piece| piece.end)
}

/// What lies between the commas. `1,000` stays one piece, as nobody writes 0 as `000`.
fn pieces(text: &str) -> Vec<Range<usize>> {
    let mut pieces: Vec<Range<usize>> = Vec::new();
    for piece in text.split(COMMAS) {
        let start = piece.as_ptr().addr() - text.as_ptr().addr();
        let is_thousands =
            piece.starts_with(['0', '０']) && piece.chars().count() == 3 && whole_number(piece).is_some();
        match pieces.last_mut() {
            Some(last) if is_thousands => last.end = start + piece.len(),
            _ => pieces.push(start..start + piece.len()),
        }
    }
    pieces
}

fn value_of(piece: &str, sample: &Puzzle) -> Result<i64, Message> {
    let text = excerpt(piece);
    match whole_number(piece) {
        None if piece.is_empty() => Err(message!("A value is missing between two commas.")),
        None if piece.contains(COMMAS) => {
            Err(message!("“{text}” seems to have a thousands separator. Write 1000, not 1,000.", text))
        }
        None => Err(message!("“{text}” is not a whole number.", text)),
        Some(value) if value.unsigned_abs() > MAX_VALUE as u64 => {
            Err(message!("{value} is too large: the limit is ±{limit}.", value = text, limit = grouped(MAX_VALUE)))
        }
        Some(value) => edited(sample, &[Edit::Set(Place::default(), value)]).map(|_| value),
    }
}
