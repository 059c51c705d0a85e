//! Cuts delimited text into rows of cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::cell::Cell;

/// Far more than a table may have columns, so a row that is cut here is refused all the same.
const MOST_CELLS: usize = 20_000;

pub struct Rows<'a> {
    text: &'a str,
    pub offset: usize,
    delimiter: u8,
    reader: Reader,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str, offset: usize, delimiter: u8) -> Self {
        Self { text, offset, delimiter, reader: ReaderBuilder::new().delimiter(delimiter).build() }
    }

    /// Fills `row` with the next row that holds anything but a rule of dashes. False at the end.
    pub fn read(&mut self, row: &mut Vec<Cell<'a>>) -> bool {
        while self.read_any(row) {
            if !row.iter().all(Cell::is_filler) {
                return true;
            }
        }
        false
    }

    fn read_any(&mut self, row: &mut Vec<Cell<'a>>) -> bool {
        row.clear();
        // A cell is taken from the text itself, so that it has its place, and the reader's copy is not used.
        let mut copy = [0; 256];
        let mut start = self.offset;
        loop {
            let is_at_end = self.offset == self.text.len();
            let (result, taken, _) = self.reader.read_field(&self.text.as_bytes()[self.offset..], &mut copy);
            self.offset += taken;
            let ends_row = match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => continue,
                ReadFieldResult::Field { record_end } => record_end,
                ReadFieldResult::End => return false,
            };
            let cell = Cell::new(self.text, start..self.offset - usize::from(!is_at_end));
            // Columns that are lined up with spaces have any number of them between.
            if (self.delimiter != b' ' || !cell.text.is_empty()) && row.len() < MOST_CELLS {
                row.push(cell);
            }
            if ends_row {
                return true;
            }
            start = self.offset;
        }
    }
}
