//! Words in brackets that say what the numbers beside them are: `5 (size), 1 4 0 2 1 (values)`.

use super::scanner::Scanner;
use crate::input::error::InputError;
use crate::input::example::is_output_label;
use crate::input::grammar::LENGTH;
use crate::input::heading::normalised;
use crate::input::token::{Kind, Token};
use crate::words::{message, verbatim};

/// In words.
const LONGEST_LABEL: usize = 8;
const LENGTH_WORDS: [&str; 12] =
    ["size", "len", "count", "number", "length", "大小", "长度", "長度", "个数", "個數", "数量", "數量"];

impl<'a> Scanner<'a, '_> {
    /// Takes the label that `open` starts, and names its list. False if it starts none.
    pub(super) fn bracketed_label(&mut self, open: Token<'a>) -> Result<bool, InputError> {
        let mut after = self.lexer;
        let mut words: Vec<String> = Vec::new();
        loop {
            let (token, has_room) = (after.take(), words.len() < LONGEST_LABEL);
            match (token.kind, words.last_mut()) {
                (Kind::Close(closer @ (')' | ']')), Some(_)) if open.kind == Kind::Open(closer) => break,
                (Kind::Number(_), Some(last)) if self.grammar.names_list(&format!("{last}{}", token.text)) => {
                    *last += token.text
                }
                (Kind::Word, _) if !token.is_placeholder() && has_room => words.push(normalised(token.text)),
                _ => return Ok(false),
            }
        }
        if !self.brackets.is_empty() || self.label.loose.is_some() {
            return Ok(false);
        }

        let before = self.lexer.text[..open.offset].trim_end_matches([' ', '\u{a0}']);
        let follows_list = self.scan.lists.len() > self.labelled
            && self.scan.lists.last().is_some_and(|list| list.end >= before.len())
            && !before.ends_with([',', '，', ';']);
        if !follows_list {
            let first = after.take();
            if !first.is_numeric() {
                return Ok(false);
            }
            self.block_is_open = false;
            self.bare_row(first)?;
            after = self.lexer;
        }
        let has_more =
            after.tokens().take_while(|token| !token.ends_line()).take(LONGEST_LABEL).any(|next| next.is_numeric());
        match self.name_by(&words, has_more) {
            Some(name) => self.scan.lists.last_mut().into_iter().for_each(|list| list.name.clone_from(&name)),
            None if follows_list => return Ok(false),
            None => {}
        }
        (self.lexer, self.labelled, self.block_is_open) = (after, self.scan.lists.len(), false);
        Ok(true)
    }

    /// The name of the last list. `None` for a lone number that may be part of a title.
    fn name_by(&mut self, words: &[String], has_more: bool) -> Option<String> {
        let (list, earlier) = self.scan.lists.split_last()?;
        let find = |test: &dyn Fn(&str) -> bool| words.iter().find(|word| test(word)).cloned();
        let as_list = find(&|word| self.grammar.names_list(word));
        if list.rows != [1] || self.grammar.find(&list.name).is_some() {
            return Some(as_list.filter(|_| list.name.is_empty()).unwrap_or(list.name.clone()));
        }
        if !list.name.is_empty() {
            return None;
        }
        if let Some(name) = find(&|word| self.grammar.names_number(word) || is_output_label(word)) {
            return Some(name);
        }
        let value = list.values[0];
        let says_length = find(&|word| LENGTH_WORDS.iter().any(|known| word.ends_with(known))).is_some();
        if says_length && earlier.iter().all(|list| list.name != LENGTH) || earlier.is_empty() && has_more {
            self.note(message!("Read the {value} as the length of the list, not as a value.", value));
            return Some(LENGTH.to_owned());
        }
        match self.grammar.wanted.number {
            _ if as_list.is_some() || earlier.is_empty() => as_list,
            Some(name) => {
                self.note(message!("Read the {value} outside the list as {name}.", value, name = verbatim(name)));
                Some(name.to_owned())
            }
            None => Some(String::new()),
        }
    }
}
