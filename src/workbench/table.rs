//! Moves and steps as text or CSV.

use crate::puzzles::Puzzle;
use crate::puzzles::lesson::Lesson;
use crate::trace::{Frame, Move};
use crate::words::grouped;

/// Each row of steps is a sentence to put together, so a longer list would hold up the page.
pub const MOST_STEPS: usize = 100_000;

pub struct Table {
    columns: &'static [&'static str],
    /// Row after row, with tabs between the fields.
    rows: String,
    /// How many rows there would be in all, if some were left out.
    cut_from: Option<usize>,
}

impl Table {
    pub fn of_moves(moves: &[Move]) -> Self {
        let rows = (1..).zip(moves).map(|(number, played): (usize, _)| {
            format!("{number}\t{}\t{}\t{}\n", played.from, played.to, played.length())
        });
        Self { columns: &["move", "from", "to", "length"], rows: rows.collect(), cut_from: None }
    }

    pub fn of_steps(count: usize, sentence: &dyn Fn(usize) -> String) -> Self {
        let rows = (0..count.min(MOST_STEPS)).map(|step| format!("{step}\t{}\n", sentence(step)));
        Self {
            columns: &["step", "what happens"],
            rows: rows.collect(),
            cut_from: (count > MOST_STEPS).then_some(count),
        }
    }

    pub fn of_lesson(lesson: &dyn Lesson, puzzle: &dyn Puzzle, count: usize) -> Self {
        let frames: Vec<Frame> = lesson.frames(puzzle, 0, count.clamp(2, MOST_STEPS));
        Self::of_steps(count, &|step| frames[step].says.clone())
    }

    fn ending(&self) -> Option<String> {
        self.cut_from.map(|count| format!("These are the first {} of {} steps.", grouped(MOST_STEPS), grouped(count)))
    }

    pub fn to_text(&self, title: &str) -> String {
        format!("{title}\n\n{}\n{}{}", self.columns.join("\t"), self.rows, self.ending().unwrap_or_default())
    }

    /// With a byte-order mark and CRLF, which is what spreadsheets expect.
    pub fn to_csv(&self, title: &str) -> String {
        let mut csv = format!("\u{feff}{}\r\n{}\r\n", csv_field(title), self.columns.join(","));
        for row in self.rows.lines().chain(self.ending().as_deref()) {
            csv += &(row.split('\t').map(csv_field).collect::<Vec<_>>().join(",") + "\r\n");
        }
        csv
    }
}

/// A spreadsheet runs a field that opens like a formula, unless an apostrophe goes first.
fn csv_field(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.to_owned();
    }
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || text.starts_with(['\t', '\r']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_text_in_a_spreadsheet() {
        let csv = Table::of_moves(&[Move { from: 0, to: 2 }]).to_csv(" =SUM(\"A1\"),x");
        assert_eq!(csv, "\u{feff}\"' =SUM(\"\"A1\"\"),x\"\r\nmove,from,to,length\r\n1,0,2,2\r\n");
    }

    #[test]
    fn a_cut_list_says_so() {
        assert!(Table::of_steps(MOST_STEPS + 1, &|_| String::new()).to_text("").ends_with("100,000 of 100,001 steps."));
    }
}
