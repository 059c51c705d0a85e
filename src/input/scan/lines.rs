//! Reads a text line by line, telling names, titles and brackets from values.

use std::ops::Range;

use super::scanner::{Label, MOST_PARTS, Scan, Scanner};
use crate::input::code::computed_by;
use crate::input::error::InputError;
use crate::input::example::is_output_label;
use crate::input::grammar::Grammar;
use crate::input::heading::{heading_note, is_index_name, normalised, title_end, type_bracket_end};

use crate::input::list::List;
use crate::input::token::{Kind, Lexer, Token};
use crate::words::{excerpt, message, verbatim};

/// More words and signs than this are no puzzle's input, and reading millions would hold up the page.
pub const MOST_WORDS: usize = 50_000;

pub fn scan<'a>(text: &'a str, grammar: &Grammar) -> Result<Scan<'a>, InputError> {
    let mut scanner = Scanner {
        lexer: Lexer { text, offset: 0 },
        grammar,
        scan: Scan::default(),
        follows_header: false,
        brackets: Vec::new(),
        label: Label::default(),
        block_is_open: false,
        skipped: None,
        words: 0,
        labelled: 0,
    };
    while scanner.line_or_title()? == Flow::Continue {}
    scanner.finish()
}

#[derive(PartialEq)]
enum Flow {
    Continue,
    Stop,
}

impl<'a> Scanner<'a, '_> {
    fn line_or_title(&mut self) -> Result<Flow, InputError> {
        let start = self.lexer;
        let lists_before = self.scan.lists.len();
        let may_be_title = self.brackets.is_empty()
            && !self.block_is_open
            && self.scan.lists.iter().all(|list| list.values.len() == 1 && !list.name.is_empty());

        let outcome = self.line();
        if !may_be_title {
            return outcome;
        }
        let found_nothing = self.scan.lists.len() == lists_before && self.brackets.is_empty();
        let is_assignment = self.label.is_known && self.label.is_assigned;
        match (outcome, title_end(start)) {
            (Ok(flow), Some(end)) if found_nothing && !is_assignment => {
                self.keep_heading(start.offset..end);
                Ok(flow)
            }
            (Err(fault), Some(end))
                if !is_assignment && !self.follows_header && self.scan.headings.len() < MOST_PARTS =>
            {
                self.skipped.get_or_insert(fault);
                self.scan.lists.truncate(lists_before);
                self.brackets.clear();
                self.label = Label::default();
                self.block_is_open = false;
                self.lexer.offset = end;
                self.keep_heading(start.offset..end);
                Ok(Flow::Continue)
            }
            (outcome, _) => outcome,
        }
    }

    fn keep_heading(&mut self, span: Range<usize>) {
        let line = self.lexer.text[span.clone()].trim().trim_start_matches('\u{feff}');
        self.follows_header =
            line.split([',', ';', '\t', '|']).any(|name| self.grammar.find(&normalised(name)).is_some());
        if self.scan.headings.len() < MOST_PARTS {
            self.note(heading_note(line));
            self.scan.headings.push(span);
        }
    }

    fn line(&mut self) -> Result<Flow, InputError> {
        let mut is_first = true;
        loop {
            let token = self.lexer.take();
            let follows_values = self.block_is_open && (token.ends_line() || matches!(token.kind, Kind::Separator(_)));
            self.words += usize::from(!token.is_numeric() && !follows_values);
            match token.kind {
                _ if self.words > MOST_WORDS => {
                    return Err(
                        self.fault(token, message!("There is far more text here than values. Paste just the puzzle."))
                    );
                }
                Kind::Number(_) | Kind::BadNumber(_) => self.bare_row(token)?,
                Kind::Word | Kind::Arrow if self.ends_input(token) => {
                    let below = self.lexer.text[token.offset..].split_once('\n');
                    self.scan.may_hold_more = below.is_some_and(|(_, below)| below.contains(['[', '{']));
                    return Ok(Flow::Stop);
                }
                Kind::Word if token.is_placeholder() && (self.label.is_known || self.label.name.is_empty()) => {
                    return Err(self.stray(token));
                }
                Kind::Word => self.word(token, is_first),
                Kind::Assign => {
                    self.label.is_assigned = true;
                    self.label.loose = None;
                }
                Kind::Open(_) if self.bracketed_label(token)? => {}
                Kind::Open(_) => self.open(token)?,
                Kind::Close(closer) => match self.brackets.pop() {
                    Some(open) if open.kind == Kind::Open(closer) => {}
                    Some(open) => return Err(self.unclosed(open)),
                    None => {
                        return Err(self.fault(
                            token,
                            message!("This “{closer}” closes a bracket that was never opened.", closer),
                        ));
                    }
                },
                Kind::Separator(_) if self.label.is_assigned || is_output_label(&self.label.name) => {
                    self.label = Label { loose: self.label.loose, ..Label::default() }
                }
                Kind::Separator(',' | ';')
                    if is_first && self.brackets.is_empty() && self.lexer.peek().is_numeric() =>
                {
                    self.note(message!("Left out the empty cell that opens a line."));
                }
                Kind::Separator(_) => continue,
                Kind::EmptyCell if self.scan.lists.is_empty() && self.scan.headings.is_empty() => {}
                Kind::Ellipsis | Kind::EmptyCell => return Err(self.stray(token)),
                Kind::Symbol if is_first && self.opens_line(token) => continue,
                Kind::Symbol | Kind::Arrow => self.label.loose = Some(token),
                Kind::Newline | Kind::End => {
                    self.end_line()?;
                    return Ok(if token.kind == Kind::End { Flow::Stop } else { Flow::Continue });
                }
            }
            is_first = false;
        }
    }

    /// Whether `symbol` is a terminal's prompt, the mark of a quoted message, or one of several bullets.
    fn opens_line(&self, symbol: Token) -> bool {
        let text = self.lexer.text;
        let is_bullet = || text[symbol.offset..].starts_with("- ") && text.matches("- ").nth(1).is_some();
        matches!(symbol.text, ">" | "$") || is_bullet()
    }

    fn ends_input(&self, token: Token) -> bool {
        // Several arrows after a lone number join values, or point at remarks.
        let is_lone = self.scan.lists.last().is_some_and(|list| list.rows == [1]);
        let is_chain = || is_lone && self.lexer.text[token.end()..].contains(token.text);
        let leads_to_output = token.kind == Kind::Arrow && !is_chain() || is_output_label(token.text);
        // A line such as `Year: 2026` is not yet the input.
        let is_input =
            |list: &List| list.values.len() != 1 || list.name.is_empty() || self.grammar.find(&list.name).is_some();
        leads_to_output && self.brackets.is_empty() && self.scan.lists.iter().any(is_input)
    }

    fn word(&mut self, token: Token<'a>, is_first: bool) {
        if token.is_placeholder() && self.scan.placeholder.is_none() {
            self.scan.placeholder = Some(self.stray(token));
        }
        let name = self.spaced_name(token).unwrap_or_else(|| normalised(token.text));
        let is_known = self.grammar.find(&name).is_some();
        // A row of indices has a row of values below it, whatever that is called.
        let is_index = |name: &str| name.len() > 1 && is_index_name(name);
        let is_row = is_known || is_index(&name) || self.scan.lists.last().is_some_and(|above| is_index(&above.name));
        let labels_row =
            is_row && is_first && (is_known || matches!(self.lexer.peek().kind, Kind::Separator(_) | Kind::Number(_)));
        if is_known || !(self.label.is_known || self.label.is_assigned) || is_output_label(&name) {
            self.label = Label { name, is_known, ..Label::default() };
        }
        self.label.loose = (!labels_row).then_some(token);
    }

    /// Takes the rest of a name written in two parts, such as `Sensor 1`.
    fn spaced_name(&mut self, first: Token) -> Option<String> {
        let mut lexer = self.lexer;
        let second = lexer.take();
        let name = normalised(first.text) + second.text;
        if !second.is_numeric() || lexer.peek().is_numeric() || self.grammar.find(&name).is_none() {
            return None;
        }
        self.lexer = lexer;
        Some(name)
    }

    fn open(&mut self, open: Token<'a>) -> Result<(), InputError> {
        if let Some(end) = type_bracket_end(open, self.lexer).filter(|_| open.kind == Kind::Open(']')) {
            self.lexer.offset = end;
            return Ok(());
        }
        let mut ahead = self.lexer;
        let first = std::iter::repeat_with(|| ahead.take())
            .find(|token| !matches!(token.kind, Kind::Newline | Kind::Separator('\t')));
        if first.is_some_and(|first| first.is_numeric() || first.kind == Kind::Close(']')) {
            if let Some(call) = computed_by(self.lexer.text, open.offset) {
                let cause = message!(
                    "Pondhop does not run code such as “{call}”. Paste the values themselves.",
                    call = verbatim(call)
                );
                return Err(InputError::at(
                    self.lexer.text,
                    call.as_ptr().addr() - self.lexer.text.as_ptr().addr(),
                    cause,
                ));
            }
            return self.bracketed_list(open);
        }
        if self.brackets.len() == MOST_PARTS {
            return Err(self.fault(open, message!("Too many brackets are open here.")));
        }
        self.brackets.push(open);
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), InputError> {
        match self.label.loose {
            _ if !self.brackets.is_empty() => {}
            Some(token) if self.block_is_open => return Err(self.stray(token)),
            Some(_) => self.label = Label::default(),
            None => {}
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Scan<'a>, InputError> {
        if let Some(open) = self.brackets.pop() {
            return Err(self.unclosed(open));
        }
        if self.scan.lists.is_empty() {
            return Err(self.skipped.unwrap_or_else(|| match self.lexer.text.trim() {
                "" => InputError::new(message!("There is nothing to read. Type or paste a list of numbers.")),
                text => InputError::new(message!(
                    "There are no values in “{text}”. Type or paste a list of numbers.",
                    text = excerpt(text)
                )),
            }));
        }
        Ok(self.scan)
    }
}
