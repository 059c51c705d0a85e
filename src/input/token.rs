//! Cuts text into tokens, passing over spaces, quotes, comments and Markdown.

use super::number::{self, Flaw, digit, is_minus};

/// A space of four bytes, which a sieve puts in place of a character that long.
pub const WIDE_BLANK: char = '\u{e0020}';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number(i64),
    BadNumber(Flaw),
    Word,
    /// An opening bracket, as the ASCII bracket that would close it.
    Open(char),
    Close(char),
    /// `,`, `;`, `|` or a tab.
    Separator(char),
    Assign,
    /// `=>` or `->`, which lead to an expected output.
    Arrow,
    Ellipsis,
    /// `""` on a line of its own, which is how a file of one column has it.
    EmptyCell,
    Symbol,
    Newline,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub offset: usize,
}

impl Token<'_> {
    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::BadNumber(_))
    }

    /// Whether it is what a spreadsheet or a program writes in place of a value.
    pub fn is_placeholder(&self) -> bool {
        const WORDS: [&str; 8] = ["nan", "inf", "infinity", "na", "n/a", "null", "none", "undefined"];
        self.kind == Kind::Word
            && (self.text.starts_with('#') || WORDS.iter().any(|word| self.text.eq_ignore_ascii_case(word)))
    }

    pub fn ends_line(&self) -> bool {
        matches!(self.kind, Kind::Newline | Kind::End)
    }

    pub fn span(&self) -> std::ops::Range<usize> {
        self.offset..self.end()
    }

    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

/// A place in the text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub struct Lexer<'a> {
    pub text: &'a str,
    pub offset: usize,
}

impl<'a> Lexer<'a> {
    pub fn peek(mut self) -> Token<'a> {
        self.take()
    }

    /// All that follow, up to the end of the text.
    pub fn tokens(mut self) -> impl Iterator<Item = Token<'a>> {
        std::iter::repeat_with(move || self.take()).take_while(|token| token.kind != Kind::End)
    }

    pub fn take(&mut self) -> Token<'a> {
        while let length @ 1.. = self.noise() {
            self.offset += length;
        }
        let offset = self.offset;
        let rest = &self.text[offset..];
        let (kind, length) = self.classify(rest);
        self.offset += length;
        Token { kind, text: &rest[..length], offset }
    }

    /// The length of whatever comes next and carries no meaning.
    fn noise(&self) -> usize {
        let (before, rest) = self.text.split_at(self.offset);
        let Some(first) = rest.chars().next() else { return 0 };
        let line = || span(rest, |character| !is_newline(character));
        match first {
            '0'..='9' | '\t' => 0,
            _ if is_newline(first) => 0,
            '#' if spreadsheet_error(rest).is_some() => 0,
            // As in `Case #1:`.
            '#' if starts_with_digit(&rest[1..])
                && rest[1..].trim_start_matches(|next: char| next.is_ascii_digit()).starts_with(':') =>
            {
                span(rest, |character| character != ':')
            }
            '#' => line(),
            '/' if rest.starts_with("//") => line(),
            '/' if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
            '-' if rest.starts_with("---") => span(rest, |character| character == '-'),
            '`' | '~' if rest.starts_with("```") || rest.starts_with("~~~") => {
                let fence = 3 + span(&rest[3..], |character| character.is_ascii_alphabetic() || character == '+');
                if rest[fence..].starts_with(is_newline) { fence } else { 3 }
            }
            '*' if rest.starts_with("**") && !is_power(before, rest) => 2,
            '"' if self.quoted_thousands(rest).is_some() || is_empty_cell(before, rest) => 0,
            '"' => prose_value(before, rest).unwrap_or(1),
            '\''
            | '`'
            | '\\'
            | '“'
            | '”'
            | '‘'
            | '’'
            | '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | WIDE_BLANK
            | '\u{1a}' => first.len_utf8(),
            ' ' => rest.bytes().position(|byte| byte != b' ').unwrap_or(rest.len()),
            _ if first.is_whitespace() => first.len_utf8(),
            _ => 0,
        }
    }

    fn classify(&self, rest: &str) -> (Kind, usize) {
        let Some(first) = rest.chars().next() else { return (Kind::End, 0) };
        if let Some(length) = number_length(rest).or_else(|| self.quoted_thousands(rest)) {
            let parsed = number::parse(rest[..length].trim_matches('"'));
            return (parsed.map_or_else(Kind::BadNumber, Kind::Number), length);
        }
        let kind = match first {
            '=' | '-' if rest[1..].starts_with('>') => return (Kind::Arrow, 2),
            '<' if rest.starts_with("<- ") => return (Kind::Assign, 2),
            '.' if rest.starts_with("..") => {
                return (Kind::Ellipsis, span(rest, |character| character == '.'));
            }
            '"' => return (Kind::EmptyCell, 2),
            '#' => return (Kind::Word, spreadsheet_error(rest).unwrap_or(1)),
            _ if is_newline(first) => return (Kind::Newline, span(rest, is_newline)),
            '[' | '［' | '【' => Kind::Open(']'),
            '(' | '（' => Kind::Open(')'),
            '{' | '｛' => Kind::Open('}'),
            ']' | '］' | '】' => Kind::Close(']'),
            ')' | '）' => Kind::Close(')'),
            '}' | '｝' => Kind::Close('}'),
            ',' | '，' | '、' => Kind::Separator(','),
            ';' | '；' => Kind::Separator(';'),
            '|' | '\t' => Kind::Separator(first),
            '=' | ':' | '＝' | '：' => Kind::Assign,
            '→' => Kind::Arrow,
            '…' | '⋯' => Kind::Ellipsis,
            'n' | 'N' if rest.get(1..3).is_some_and(|tail| tail.eq_ignore_ascii_case("/a")) => {
                return (Kind::Word, 3);
            }
            // A heading in another encoding is still a heading. One such character alone may be a minus sign.
            char::REPLACEMENT_CHARACTER if !rest[first.len_utf8()..].starts_with(is_letter) => Kind::Symbol,
            _ if is_letter(first) => return (Kind::Word, word_length(rest)),
            _ => Kind::Symbol,
        };
        (kind, first.len_utf8())
    }

    /// The length of a spreadsheet's `"12,345"`. Alone in the text, that is a quoted list instead.
    fn quoted_thousands(&self, rest: &str) -> Option<usize> {
        let inner = rest.strip_prefix('"')?;
        let length = span(inner, |character| matches!(character, '0'..='9' | ',' | '-'));
        let (lead, groups) = inner[..length].trim_start_matches('-').split_once(',')?;
        let grouped =
            (1..=3).contains(&lead.len()) && !lead.starts_with('0') && groups.split(',').all(|group| group.len() == 3);
        let after = inner[length..].strip_prefix('"').filter(|_| grouped)?;
        let is_alone = self.text[..self.offset].trim_end().trim_start_matches('\u{feff}').is_empty()
            && after.trim_start().is_empty();
        (!is_alone).then_some(length + 2)
    }
}

fn is_newline(character: char) -> bool {
    matches!(character, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() || matches!(character, '_' | char::REPLACEMENT_CHARACTER)
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|first| digit(first).is_some())
}

/// The length of the start of `text` whose characters all pass `test`.
fn span(text: &str, test: fn(char) -> bool) -> usize {
    text.find(|character| !test(character)).unwrap_or(text.len())
}

fn is_empty_cell(before: &str, rest: &str) -> bool {
    let below = rest.strip_prefix("\"\"").filter(|below| below.starts_with(is_newline) && before.ends_with(is_newline));
    below.is_some_and(|below| !below.trim_start_matches(|blank: char| blank == '"' || blank.is_whitespace()).is_empty())
}

/// `10**5`, as opposed to Markdown's bold.
fn is_power(before: &str, rest: &str) -> bool {
    before.ends_with(|last: char| last.is_ascii_digit()) && starts_with_digit(&rest[2..])
}

/// `#N/A` or `#VALUE!` stands where a value is missing, so it must not pass for a comment.
fn spreadsheet_error(rest: &str) -> Option<usize> {
    let length = 1 + span(&rest[1..], |character| matches!(character, 'A'..='Z' | '/' | '0' | '!' | '?'));
    (&rest[..length] == "#N/A" || length > 3 && rest[..length].ends_with(['!', '?'])).then_some(length)
}

/// The length of a JSON string of prose, such as the value in `"title": "case 2"`.
fn prose_value(before: &str, rest: &str) -> Option<usize> {
    let inner = &rest[1..];
    if !inner.starts_with(char::is_alphabetic) || !before.trim_end_matches(' ').ends_with("\":") {
        return None;
    }
    let content = &inner[..inner.find(['"', '\n'])?];
    (!content.contains('[')).then_some(content.len() + 2)
}

/// A word takes its generic arguments with it, so the 6 of `array<int, 6>` is not a value.
fn word_length(rest: &str) -> usize {
    let length = span(rest, |character| is_letter(character) || character.is_ascii_digit());
    let generics = rest[length..].strip_prefix('<').filter(|inner| inner.starts_with(char::is_alphabetic));
    let closing = generics.and_then(|inner| inner.bytes().take(40).position(|byte| byte == b'>'));
    closing.map_or(length, |inner| length + inner + 2)
}

/// A number takes everything glued to it, so that `2-3`, `1/2` and `4th` are refused whole.
fn number_length(rest: &str) -> Option<usize> {
    let body = rest.strip_prefix(|first| is_minus(first) || first == '+').unwrap_or(rest);
    if !starts_with_digit(body.strip_prefix('.').unwrap_or(body)) {
        return None;
    }
    let body = &body[body.bytes().position(|byte| !byte.is_ascii_digit()).unwrap_or(body.len())..];
    let length = body.char_indices().find(|&(index, character)| {
        let after = &body[index + character.len_utf8()..];
        let glued = match character {
            '.' => !after.starts_with('.'),
            '/' | '+' | ':' | '^' | '\'' | '’' => starts_with_digit(after),
            _ if is_minus(character) => starts_with_digit(after),
            _ => character.is_ascii_alphanumeric() || character == '_' || digit(character).is_some(),
        };
        !glued
    });
    Some(rest.len() - body.len() + length.map_or(body.len(), |(index, _)| index))
}
