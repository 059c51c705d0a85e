//! Reads the values of one list, in brackets or along a line.

use super::scanner::Scanner;
use crate::input::error::InputError;
use crate::input::example::is_output_label;
use crate::input::grammar::Name;
use crate::input::list::List;
use crate::input::number::{read_row, read_run};
use crate::input::token::{Kind, Token};
use crate::words::{Message, grouped, message, verbatim};

/// A block may hold two lists and an index column.
const MOST_COLUMNS: usize = 3;

const MIXED_SEPARATORS: Message = message!(
    "Both commas and semicolons stand between these values, so a comma may be a decimal comma. \
     Use whole numbers and one separator."
);

impl<'a> Scanner<'a, '_> {
    pub(super) fn bracketed_list(&mut self, open: Token<'a>) -> Result<(), InputError> {
        let mut list = List::new(self.lexer.text, open.offset, std::mem::take(&mut self.label.name));
        let stop = self.values(&mut list, true)?;
        match (open.kind, stop.kind) {
            (Kind::Open(wanted), Kind::Close(found)) if wanted == found => self.lexer.offset = stop.end(),
            (_, Kind::Close(_) | Kind::End) => return Err(self.unclosed(open)),
            _ if is_output_label(stop.text) => return Err(self.unclosed(open)),
            _ => return Err(self.stray(stop)),
        }
        let (before, inside) = (&list.text[..open.offset], &list.text[open.offset..stop.offset]);
        if before.ends_with("vec!") && list.values.len() == 2 && inside.contains(';') {
            return Err(self
                .fault(open, message!("Pondhop does not expand “vec![value; count]”. Paste the values themselves.")));
        }
        if list.text[stop.end()..].starts_with("[:") {
            return Err(
                self.fault(self.lexer.peek(), message!("Pondhop does not slice a list. Paste the values themselves."))
            );
        }
        list.bracket = if let Kind::Close(bracket) = stop.kind { Some(bracket) } else { None };
        self.block_is_open = false;
        self.keep(list)
    }

    pub(super) fn bare_row(&mut self, first: Token<'a>) -> Result<(), InputError> {
        if let Some(loose) = self.label.loose {
            return Err(self.stray(loose));
        }
        let name = std::mem::take(&mut self.label.name);
        let goes_on = self.block_is_open && name.is_empty();
        let open_block = if goes_on { self.scan.lists.pop() } else { None };
        let mut list = open_block.unwrap_or_else(|| List::new(self.lexer.text, first.offset, name));
        let is_inline = list.text[..first.offset].trim_end_matches(' ').ends_with([':', '=']);
        let before = list.values.len();
        self.lexer.offset = first.offset;
        let stop = self.values(&mut list, false)?;
        // A number that labels what follows is no value of the list above.
        if goes_on && stop.kind == Kind::Assign {
            return Err(self.stray(stop));
        }
        list.rows.push(list.values.len() - before);
        self.block_is_open = self.brackets.is_empty()
            && match self.grammar.find(&list.name) {
                Some(name) => matches!(name, Name::List(_)) || goes_on || !is_inline && list.values.len() > 1,
                None => list.name.is_empty() || list.values.len() > 1 || !is_inline,
            };
        if self.block_is_open {
            self.plain_rows(&mut list);
        }
        self.keep(list)
    }

    /// Goes on with `list` for as long as the lines below hold nothing but plain integers.
    fn plain_rows(&mut self, list: &mut List<'a>) {
        let mut known = list.values.len();
        while known < MOST_COLUMNS * self.grammar.wanted.most_values
            && let Some(end) = read_row(list.text.as_bytes(), self.lexer.offset, &mut list.values)
        {
            list.rows.push(list.values.len() - known);
            known = list.values.len();
            self.lexer.offset = end;
        }
    }

    /// Reads values and separators into `list`, and stops in front of the token it returns.
    fn values(&mut self, list: &mut List<'a>, crosses_lines: bool) -> Result<Token<'a>, InputError> {
        let start = self.lexer.offset;
        let most = self.grammar.wanted.most_values;
        let room = MOST_COLUMNS * (most + 1)
            - self.scan.lists.iter().map(|list| list.values.len()).sum::<usize>().min(most * 2);
        let mut separators: Vec<Token> = Vec::new();
        let mut semicolon = None;
        loop {
            let token = self.lexer.peek();
            if list.text[self.lexer.offset..token.offset].contains(|digit: char| digit.is_ascii_digit())
                && !list.values.is_empty()
            {
                self.note(message!("Left out the numbers in a comment."));
            }
            match token.kind {
                Kind::Number(_) => {
                    self.check_gap(&separators)?;
                    semicolon =
                        semicolon.or(separators.iter().copied().find(|token| token.kind == Kind::Separator(';')));
                    separators.clear();
                    self.lexer.offset = read_run(list.text.as_bytes(), token.offset, &mut list.values, room);
                    if self.lexer.offset == token.offset {
                        list.values.push(self.value()?);
                    }
                    if list.values.len() >= room {
                        return Err(self.fault(
                            token,
                            message!(
                                "This list has more than {most} values, which is the limit.",
                                most = grouped(most)
                            ),
                        ));
                    }
                    continue;
                }
                Kind::BadNumber(_) | Kind::Ellipsis => return Err(self.stray(token)),
                Kind::Separator(_) if separators.len() < 8 => separators.push(token),
                Kind::Separator(_) => {}
                Kind::Newline if crosses_lines => {}
                _ => {
                    return match semicolon.filter(|_| has_tight_comma(&list.text[start..token.offset])) {
                        Some(semicolon) => Err(self.fault(semicolon, MIXED_SEPARATORS)),
                        None => Ok(token),
                    };
                }
            }
            self.lexer.offset = token.end();
        }
    }

    /// Takes one number, minding the ways in which thousands are written.
    fn value(&mut self) -> Result<i64, InputError> {
        let token = self.lexer.take();
        let Kind::Number(value) = token.kind else { return Err(self.stray(token)) };
        let mut before = self.lexer.text[..token.offset].chars().rev();
        if token.text.len() == 3
            && token.text.starts_with('0')
            && !token.text.contains('.')
            && before.next() != Some('\n')
        {
            let lead: Vec<char> = before.take_while(char::is_ascii_digit).take(4).collect();
            if lead.len() <= 3 && lead.last().is_some_and(|&first| first != '0') {
                let cause = message!(
                    "“{digits}” looks like the end of a number with a thousands separator. Write 1000, not 1,000.",
                    digits = verbatim(token.text)
                );
                return Err(self.fault(token, cause));
            }
        }
        if token.text.starts_with('"') {
            self.note(message!("Read the commas inside quoted numbers as thousands separators."));
        } else if token.text.ends_with(".000") {
            self.note(message!("Read “.000” as decimals, not as thousands."));
        }
        Ok(value)
    }

    /// Two separators between two values mean that a value is missing.
    fn check_gap(&mut self, separators: &[Token]) -> Result<(), InputError> {
        let mut marks = separators.iter().filter(|token| token.kind != Kind::Separator('\t'));
        match (marks.next(), marks.next()) {
            (_, Some(&second)) => {
                return Err(self.fault(
                    second,
                    message!(
                        "A value is missing in front of this “{mark}”: the cell is empty.",
                        mark = verbatim(second.text)
                    ),
                ));
            }
            (None, _) if separators.len() > 1 => self.note(message!("Read several tabs in a row as one separator.")),
            _ => {}
        }
        Ok(())
    }
}

fn has_tight_comma(text: &str) -> bool {
    text.as_bytes().windows(3).any(|around| matches!(around, [b'0'..=b'9', b',', b'0'..=b'9']))
}
