//! Reads a table's rows into its columns.

use std::ops::Range;

use super::cell::{Cell, Content};
use super::layout::{Layout, width};
use super::rows::Rows;
use crate::input::columns::Column;
use crate::input::error::InputError;
use crate::input::grammar::Grammar;
use crate::input::list::List;
use crate::words::{Message, excerpt, grouped, message};

/// What opens a row that sums up the others.
const TOTALS: [&str; 12] =
    ["total", "totals", "grandtotal", "subtotal", "sum", "mean", "average", "avg", "合计", "合計", "总计", "總計"];
const MOST_COLUMNS: usize = 200;
const MOST_NOTES: usize = 6;

pub struct Table<'a> {
    pub columns: Vec<Column<'a>>,
    pub span: Range<usize>,
    pub notes: Vec<Message>,
}

/// `None` if `text` is no table.
pub fn read<'a>(text: &'a str, grammar: &Grammar) -> Option<Result<Table<'a>, InputError>> {
    if let Some(layout) = Layout::of(text, grammar) {
        return Some(Table::read(text, &layout, grammar));
    }
    // The reader of rows takes a delimiter of one byte. The spaces keep every cell at its offset.
    let start = String::from_iter(text.chars().take(8_000));
    let head = start.lines().take(8).find(|line| line.len() < 1_000 && line.contains('，'));
    let narrowed = head.map(|_| text.replace('，', ",  "))?;
    let table = Table::read(&narrowed, &Layout::of(&narrowed, grammar)?, grammar);
    Some(table.map(|Table { columns, span, notes }| {
        let moved = |Column { title, list, bad_cells, fault, is_index }| Column {
            title,
            list: List::moved_to(list, text),
            bad_cells,
            fault,
            is_index,
        };
        Table { columns: columns.into_iter().map(moved).collect(), span, notes }
    }))
}

impl<'a> Table<'a> {
    fn read(text: &'a str, layout: &Layout<'a>, grammar: &Grammar) -> Result<Self, InputError> {
        let mut table = Self { columns: Vec::new(), span: layout.start..layout.body, notes: Vec::new() };
        for cell in layout.header[..width(&layout.header)].iter().take(MOST_COLUMNS) {
            table.columns.push(Column {
                title: cell.text.to_owned(),
                ..Column::of(List::gathered(text, cell.offset, cell.name()))
            });
        }

        let mut rows = Rows::new(text, layout.body, layout.delimiter);
        let mut row = Vec::new();
        // A row with no number in it is a footer, unless more rows of numbers follow.
        let mut held_back: Option<Vec<Cell>> = None;
        let mut height = 0;
        while rows.read(&mut row) {
            let Some(first) = row.iter().find(|cell| !cell.text.is_empty()).copied() else { continue };
            let fault = |cell: &Cell, cause| Err(InputError::at(text, cell.offset, cause));
            if let Some(open) = row.iter().find(|cell| cell.has_open_quote) {
                return fault(open, message!("The quotation mark that opens this cell is never closed."));
            }
            if !first.text.starts_with(|first: char| first.is_ascii_digit()) {
                let is_header = row.iter().map(|cell| cell.text).eq(layout.header.iter().map(|cell| cell.text));
                let is_aside = TOTALS.contains(&first.name().as_str()) || first.text.starts_with("# ");
                if is_aside {
                    table.note(message!("Left out the row “{first}”.", first = excerpt(first.text)));
                }
                if is_header || is_aside {
                    continue;
                }
                if grammar.wanted.number == Some(&first.name()) && first.offset == row[0].offset {
                    break;
                }
                if !row.iter().any(Cell::is_numeric) {
                    held_back.get_or_insert_with(|| row.clone());
                    continue;
                }
            }

            if layout.header.is_empty() && height == 0 {
                let column = |cell: &Cell| Column::of(List::gathered(text, cell.offset, String::new()));
                table.columns.extend(row.iter().take(MOST_COLUMNS).map(column));
            }
            if width(&row) > table.columns.len() {
                let cause =
                    message!("This row has more cells than the table's {count} columns.", count = table.columns.len());
                return fault(&row[table.columns.len()], cause);
            }
            if height == grammar.wanted.most_values {
                return fault(
                    &first,
                    message!("This list has more than {most} values, which is the limit.", most = grouped(height)),
                );
            }
            for row in held_back.take().iter().chain([&row]) {
                table.add(row, layout.delimiter);
            }
            height += 1;
            table.span.end = rows.offset;
        }
        table.columns.retain(|column| !column.title.is_empty() || !column.list.values.is_empty());
        if let Some(first) =
            table.columns.first_mut().filter(|first| first.title.is_empty() && !layout.header.is_empty())
        {
            first.is_index = first.list.counts_up();
        }
        Ok(table)
    }

    fn add(&mut self, row: &[Cell], delimiter: u8) {
        let lacking = Cell { text: "", offset: row[row.len() - 1].end(), has_open_quote: false };
        for index in 0..self.columns.len() {
            let cell = row.get(index).unwrap_or(&lacking);
            let content = cell.content(delimiter);
            if let Content::Guessed(_, note) = &content {
                self.note(note.clone());
            }
            let column = &mut self.columns[index];
            let cause = match content {
                Content::Whole(value) | Content::Guessed(value, _) => {
                    column.list.push(value, cell.offset..cell.end());
                    continue;
                }
                _ if column.fault.is_some() => Message::Nothing,
                Content::Flawed(cause) => cause,
                Content::Text => cell.not_a_number(),
                Content::Empty => message!("A value is missing here: the cell is empty."),
            };
            column.bad_cells += 1;
            column.fault.get_or_insert((cell.offset, cause));
        }
    }

    fn note(&mut self, note: Message) {
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
