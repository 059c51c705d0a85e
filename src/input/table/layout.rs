//! Whether a text is a table, judged by its first rows.
//!
//! It is one if a header names the columns of the rows below it, or if a column of text runs beside
//! one of numbers. Lines that hold nothing but numbers are not told apart from a list here.

use super::cell::Cell;
use super::rows::Rows;
use crate::input::grammar::Grammar;
use crate::input::heading::{is_index_name, is_time_name};
use crate::input::list::counts_up;

const DELIMITERS: [u8; 5] = *b"\t;|, ";
const SAMPLED_BYTES: usize = 8 << 10;
const SAMPLED_ROWS: usize = 40;

pub struct Layout<'a> {
    pub delimiter: u8,
    /// Empty if there is none.
    pub header: Vec<Cell<'a>>,
    /// Where its first line starts, and where its first row of values does.
    pub start: usize,
    pub body: usize,
}

struct Row<'a> {
    offset: usize,
    cells: Vec<Cell<'a>>,
}

impl<'a> Layout<'a> {
    pub fn of(text: &'a str, grammar: &Grammar) -> Option<Self> {
        let head = &text.as_bytes()[..text.len().min(SAMPLED_BYTES)];
        let last_break = head.iter().rposition(|byte| matches!(byte, b'\n' | b'\r'))?;
        let sample = if head.len() == text.len() { text } else { &text[..last_break] };
        let mut delimiters = DELIMITERS.into_iter().filter(|delimiter| head.contains(delimiter));
        delimiters.find_map(|delimiter| Self::with(delimiter, sample, grammar))
    }

    fn with(delimiter: u8, sample: &'a str, grammar: &Grammar) -> Option<Self> {
        let mut reader = Rows::new(sample, 0, delimiter);
        let mut rows = Vec::new();
        while rows.len() < SAMPLED_ROWS {
            let mut row = Row { offset: reader.offset, cells: Vec::new() };
            if !reader.read(&mut row.cells) {
                break;
            }
            rows.push(row);
        }

        for first in (0..rows.len()).filter(|&first| rows[first].has_number()) {
            let body = &rows[first..];
            let body = &body[..body.iter().take_while(|row| row.has_number()).count()];
            if body.iter().any(|row| row.cells.iter().any(Cell::is_code) || grammar.names_list(&row.label())) {
                return None;
            }
            // Below a header may come a second one, of units.
            let above = rows[first.saturating_sub(2)..first].iter().rev().take_while(|row| row.is_words());
            let headers: Vec<Row> = above.map(|row| row.parted(sample, grammar).over_index(body)).collect();
            let is_known = |row: &&Row| row.cells.iter().any(|cell| grammar.is_own(&cell.name()));
            let mut candidates = headers.iter().filter(is_known).chain(headers.first());
            if let Some(header) = candidates.find(|row| row.heads(body, delimiter, grammar)) {
                return Some(Self {
                    delimiter,
                    header: header.cells.clone(),
                    start: header.offset,
                    body: body[0].offset,
                });
            }
            if delimiter != b' ' && has_text_column(body, grammar) {
                return Some(Self { delimiter, header: Vec::new(), start: body[0].offset, body: body[0].offset });
            }
            if body[0].cells.iter().all(|cell| cell.is_numeric() || cell.text.is_empty()) {
                return None;
            }
        }
        None
    }
}

impl<'a> Row<'a> {
    fn is_words(&self) -> bool {
        let is_value = |cell: &Cell| {
            cell.text.starts_with(|first: char| first.is_ascii_digit()) && !cell.text.contains(char::is_alphabetic)
        };
        !self.cells.iter().any(|cell| cell.is_numeric() || cell.is_code() || is_value(cell))
    }

    fn label(&self) -> String {
        self.cells.iter().find(|cell| !cell.text.is_empty()).map(Cell::name).unwrap_or_default()
    }

    /// pandas and R leave out the heading of the column that numbers the rows.
    fn over_index(mut self, body: &[Row]) -> Self {
        let indices: Option<Vec<i64>> = body.iter().map(|row| row.cells[0].text.parse().ok()).collect();
        let is_one_short = self.width() > 1 && body.iter().all(|row| row.width() == self.width() + 1);
        if is_one_short && body.len() > 2 && indices.is_some_and(|indices| counts_up(&indices)) {
            self.cells.insert(0, Cell { text: "", ..self.cells[0] });
        }
        self
    }

    /// A header of known names need not use the delimiter of its rows.
    fn parted(&self, text: &'a str, grammar: &Grammar) -> Self {
        let line = &text[self.cells[0].offset..self.cells[self.cells.len() - 1].end()];
        let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        let words = line.split([',', ';', '\t', ' ']).filter(|word| !word.is_empty());
        let names: Vec<Cell> = words.map(|word| Cell::new(text, start(word)..start(word) + word.len())).collect();
        let is_parted = names.len() > self.cells.len() && names.iter().all(|name| grammar.find(&name.name()).is_some());
        Self { offset: self.offset, cells: if is_parted { names } else { self.cells.clone() } }
    }

    fn has_number(&self) -> bool {
        self.cells.iter().any(Cell::is_numeric)
    }

    fn width(&self) -> usize {
        width(&self.cells)
    }

    fn heads(&self, body: &[Row], delimiter: u8, grammar: &Grammar) -> bool {
        let fits = |row: &Row| {
            row.width() == self.width() || row.cells.len() == self.cells.len() && row.width() < self.width()
        };
        let names: Vec<String> =
            self.cells[..self.width()].iter().filter(|cell| !cell.text.is_empty()).map(Cell::name).collect();
        let is_all_known = names.iter().all(|name| grammar.find(name).is_some());
        let names_index = names.iter().any(|name| is_index_name(name) || is_time_name(name) && delimiter != b' ')
            || matches!(self.cells[0].text, "" | "#");
        let is_clear = is_all_known
            || names_index
            || names.iter().any(|name| grammar.is_own(name) || grammar.is_own(&format!("{name}1")))
                && delimiter != b' ';
        // A few long lines of numbers under names that tell nothing are a list each.
        let is_flat = body.len() <= grammar.wanted.lists
            && body.len() < self.width()
            && body.iter().all(|row| row.cells[..row.width()].iter().all(Cell::is_numeric));

        self.width() >= 2
            && self.cells.iter().any(|cell| !cell.text.is_ascii() || !cell.name().is_empty())
            && (fits(&body[0]) || 2 * body.iter().filter(|row| fits(row)).count() >= body.len())
            && (is_clear || delimiter != b' ' && !is_flat)
    }
}

/// Without the empty cells at its end.
pub fn width(cells: &[Cell]) -> usize {
    cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
}

fn has_text_column(body: &[Row], grammar: &Grammar) -> bool {
    let width = body[0].width();
    let is_text = |cell: &Cell| !cell.is_numeric() && !cell.text.is_empty() && grammar.find(&cell.name()).is_none();
    let is_text_column = |column: &usize| body.iter().all(|row| row.cells.get(*column).is_some_and(is_text));
    let text_columns = (0..width).filter(is_text_column).count();
    body.len() >= 3 && text_columns > 0 && body.len() > width - text_columns
}
