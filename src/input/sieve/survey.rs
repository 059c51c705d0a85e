//! Every run of numbers in a text, and how each is set off from the words around it.

use std::ops::Range;

use super::blank::only;
use super::numbers::named_number;
use crate::input::code::computed_by;
use crate::input::example::is_output_label;
use crate::input::grammar::Grammar;
use crate::input::heading::{normalised, type_bracket_end};
use crate::input::scan::MOST_WORDS;
use crate::input::token::{Kind, Lexer, Token};

/// How many tokens before a list its name may stand.
const NAME_REACH: usize = 6;

/// How a run of numbers is set off from the text around it.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Brackets,
    Parentheses,
    /// It fills a line.
    Line,
    /// Commas hold it together.
    InSentence,
    Loose,
}

pub struct Run {
    pub shape: Shape,
    pub length: usize,
    pub is_named: bool,
    /// Its name, itself, and a number that follows it.
    spans: Vec<Range<usize>>,
}

pub struct Survey<'a> {
    lexer: Lexer<'a>,
    grammar: &'a Grammar,
    /// The tokens since the last run, the latest last.
    recent: Vec<Token<'a>>,
    pub lists: Vec<Run>,
    numbers: Vec<Range<usize>>,
}

impl<'a> Survey<'a> {
    /// `None` if a list is computed or cut off, or there is too much text.
    pub fn of(text: &'a str, grammar: &'a Grammar) -> Option<Self> {
        let mut survey = Self {
            lexer: Lexer { text, offset: 0 },
            grammar,
            recent: Vec::new(),
            lists: Vec::new(),
            numbers: Vec::new(),
        };
        for _ in 0..MOST_WORDS {
            let token = survey.lexer.take();
            match token.kind {
                Kind::End => return Some(survey),
                Kind::Open(closer) => survey.bracket(token, closer)?,
                Kind::Number(_) | Kind::BadNumber(_) => survey.bare(token)?,
                Kind::Word | Kind::Arrow if survey.leads_to_output(token) => survey.skip_output(),
                Kind::Word => survey.word(token),
                _ => survey.recent.push(token),
            }
        }
        None
    }

    /// The lists of one `shape`. Where some bear the puzzle's own names, only those.
    pub fn only(&self, shape: Shape) -> String {
        let lists = self.lists.iter().filter(|list| list.shape == shape);
        let needs_name = lists.clone().filter(|list| list.is_named).count() >= self.grammar.wanted.lists;
        let mut spans: Vec<Range<usize>> =
            lists.filter(|list| list.is_named || !needs_name).flat_map(|list| list.spans.clone()).collect();
        for number in &self.numbers {
            spans.insert(spans.partition_point(|span| span.start < number.start), number.clone());
        }
        only(self.lexer.text, &spans)
    }

    fn word(&mut self, word: Token<'a>) {
        let next = self.lexer.peek();
        let two_part_name = normalised(word.text) + next.text;
        if let Some(span) = named_number(self.lexer.text, word, self.grammar) {
            self.lexer.offset = span.end;
            self.numbers.push(span);
        } else if next.is_numeric() && self.grammar.is_own(&two_part_name) {
            self.lexer.offset = next.end();
            self.recent.push(Token { text: &self.lexer.text[word.offset..next.end()], ..word });
        } else {
            self.recent.push(word);
        }
    }

    fn leads_to_output(&self, token: Token) -> bool {
        let follows_list = self.lists.iter().rev().take(4).any(|list| list.length > 1 || list.shape == Shape::Brackets);
        let next = self.lexer.peek().kind;
        match token.kind {
            Kind::Arrow => follows_list,
            _ => is_output_label(token.text) && (follows_list || next == Kind::Assign),
        }
    }

    /// Passes over the rest of the line, or the next line if there is nothing more on this one.
    fn skip_output(&mut self) {
        let mut has_content = false;
        loop {
            let token = self.lexer.peek();
            let starts_input =
                token.kind == Kind::Word && self.grammar.is_own(&normalised(token.text)) && self.lists.is_empty();
            if token.kind == Kind::End || token.kind == Kind::Newline && has_content || starts_input {
                return self.recent.clear();
            }
            has_content |= !matches!(token.kind, Kind::Newline | Kind::Assign);
            self.lexer.offset = token.end();
        }
    }

    fn bracket(&mut self, open: Token<'a>, closer: char) -> Option<()> {
        if let Some(end) = type_bracket_end(open, self.lexer).filter(|_| closer == ']') {
            self.lexer.offset = end;
            return Some(());
        }
        let mut inside = self.lexer;
        let (length, _) = skip_numbers(&mut inside, true);
        let stop = inside.take();
        let is_closed = stop.kind == Kind::Close(closer);
        let is_list = match closer {
            ']' => length > 0,
            '}' => {
                length > 1
                    || length == 1
                        && is_closed
                        && self.lexer.text[..open.offset].rsplit('(').next().is_some_and(|call| call.contains("[]"))
            }
            _ => length > 1 && is_closed,
        };
        if !is_list {
            self.recent.push(open);
            return Some(());
        }

        let is_operand =
            is_closed && (matches!(inside.peek().text, "*" | "+") || inside.text[inside.offset..].starts_with("[:"));
        if is_operand || computed_by(self.lexer.text, open.offset).is_some() {
            return None;
        }
        self.lexer = inside;
        let is_macro = self.lexer.text[..open.offset].ends_with("vec!");
        let start = open.offset - if is_macro { "vec!".len() } else { 0 };
        self.keep(if closer == ')' { Shape::Parentheses } else { Shape::Brackets }, length, start..stop.end());
        Some(())
    }

    /// `None` for the end of a list whose start is cut off.
    fn bare(&mut self, first: Token<'a>) -> Option<()> {
        let before = self.recent.last().map(|token| token.kind);
        let opens_line = self.lexer.text[..first.offset]
            .trim_end_matches([' ', '\t', '\u{feff}'])
            .chars()
            .next_back()
            .is_none_or(|last| matches!(last, '\n' | '\r'));
        self.lexer.offset = first.offset;
        let (length, end) = skip_numbers(&mut self.lexer, false);
        let run = &self.lexer.text[first.offset..end];
        let after: Vec<Token> = self.lexer.tokens().take(3).take_while(|token| !token.ends_line()).collect();

        if length > 1 && after.first().is_some_and(|next| next.kind == Kind::Close(']')) {
            return None;
        }
        let is_remark =
            matches!(after[..], [open, word, ..] if open.kind == Kind::Open(')') && word.kind == Kind::Word);
        let words_before = self.recent.iter().rev().take_while(|token| token.kind == Kind::Word).count();
        let ends_sentence = words_before > 2 && after.first().is_none_or(|next| matches!(next.text, "?" | "!"));
        let is_set_off = before == Some(Kind::Assign)
            || opens_line && is_remark
            || ends_sentence
            || run.matches([',', '，']).count() + 1 == length;
        let is_value =
            |token: &Token| token.is_numeric() || token.is_placeholder() || matches!(token.kind, Kind::Close(_));
        let has_more_values = matches!(before, Some(Kind::Separator(_) | Kind::Open(_) | Kind::Ellipsis))
            || !is_remark && after.iter().any(is_value)
            || after.len() == 1 && after[0].kind == Kind::Word;
        let shape = match length {
            _ if opens_line && after.is_empty() => Shape::Line,
            3.. if is_set_off && !has_more_values => Shape::InSentence,
            3.. => Shape::Loose,
            _ => {
                self.recent.push(first);
                return Some(());
            }
        };
        match self.lists.last_mut() {
            Some(block) if shape == Shape::Line && block.shape == shape && self.recent.iter().all(Token::ends_line) => {
                block.length += length;
                self.recent.clear();
            }
            _ => self.keep(shape, length, first.offset..end),
        }
        Some(())
    }

    fn keep(&mut self, shape: Shape, length: usize, span: Range<usize>) {
        let mut spans = self.name_spans(shape);
        let is_named = !spans.is_empty();
        spans.push(span);
        let mut after = self
            .lexer
            .tokens()
            .skip_while(|token| matches!(token.kind, Kind::Separator(_) | Kind::Newline | Kind::Close(_)));
        if self.grammar.wanted.number.is_some()
            && shape != Shape::Line
            && let Some(number) = after.next().filter(Token::is_numeric)
            && after.next().is_none_or(|next| matches!(next.kind, Kind::Separator(_) | Kind::Newline | Kind::Close(_)))
        {
            spans.push(number.span());
        }
        self.lists.push(Run { shape, length, is_named, spans });
        self.recent.clear();
    }

    /// The name that the next list is given, and its `=`. In a sentence, only the puzzle's own counts.
    fn name_spans(&self, shape: Shape) -> Vec<Range<usize>> {
        let near = &self.recent[self.recent.len().saturating_sub(NAME_REACH)..];
        let near = near.rsplit(|token| matches!(token.kind, Kind::Separator(_))).next().unwrap_or_default();
        let Some(at) =
            near.iter().rposition(|token| token.kind == Kind::Word && self.grammar.names_list(&normalised(token.text)))
        else {
            // As in `Case 2: 3 1 4`.
            return match near {
                [.., word, _, colon] | [.., word, colon]
                    if shape == Shape::InSentence && word.kind == Kind::Word && colon.kind == Kind::Assign =>
                {
                    vec![word.span(), colon.span()]
                }
                _ => Vec::new(),
            };
        };
        match near.get(at + 1) {
            Some(assign) if assign.kind == Kind::Assign => vec![near[at].span(), assign.span()],
            _ if shape == Shape::Brackets
                && self.grammar.is_own(&normalised(near[at].text))
                && !near[at..].iter().any(Token::ends_line) =>
            {
                vec![near[at].span()]
            }
            _ => Vec::new(),
        }
    }
}

/// Passes over numbers and what may stand between them. Returns how many, and where the last ends.
fn skip_numbers(lexer: &mut Lexer, crosses_lines: bool) -> (usize, usize) {
    let (mut count, mut end) = (0, lexer.offset);
    loop {
        let token = lexer.peek();
        match token.kind {
            Kind::Number(_) | Kind::BadNumber(_) => count += 1,
            Kind::Separator(_) | Kind::Ellipsis if count > 0 => {}
            Kind::Newline | Kind::Separator('\t') if crosses_lines => {}
            _ => return (count, end),
        }
        if token.is_numeric() || token.kind == Kind::Ellipsis {
            end = token.end();
        }
        lexer.offset = token.end();
    }
}
