//! A board as text: arrows, letters, or the sizes of the two teams.

use std::fmt::{self, Write};

use super::rules::{Board, MAX_GAPS, MAX_TEAM, Pad};
use super::wording;
use crate::input::{InputError, check_size, heading_note, input_part, output_start, whole_number};
use crate::puzzles::common::reading::{Reading, Source};
use crate::words::{Message, excerpt, grouped, message, sentences};

/// Follows a board on which an animal may also jump its own kind.
const OWN_KIND: &str = "jump-own-kind";

/// Room for the largest board, with quotes and commas around every pad.
const LONGEST_TEXT: usize = 200_000;

pub fn read(source: &Source) -> Result<Reading<Board>, InputError> {
    check_size(source.text.len())?;
    read_board(source.text).map_err(|fault| match source.fields(MAX_GAPS) {
        Err(foreign) if foreign.belongs_to.is_some() => foreign,
        _ => fault,
    })
}

fn with_help(cause: Message) -> Message {
    sentences(&[cause, message!("Write a board such as >>>_<<< or TTT_FFF, or two counts such as 3+4.")])
}

fn read_board(text: &str) -> Result<Reading<Board>, InputError> {
    if text.trim().len() > LONGEST_TEXT {
        return Err(InputError::new(message!(
            "This text is too long for a board, which has at most {most} animals a side.",
            most = grouped(MAX_TEAM)
        )));
    }
    let mut notes = Vec::new();
    let mut source = text[input_part(text, &mut notes)..].trim();
    source = source[..output_start(source).unwrap_or(source.len())].trim_end();
    let without_rule = source.strip_suffix(OWN_KIND);
    let mut lines: Vec<&str> =
        without_rule.unwrap_or(source).lines().map(content).filter(|line| !line.is_empty()).collect();
    while let [title, _, ..] = lines[..]
        && is_title(title)
    {
        notes.push(heading_note(title));
        lines.remove(0);
    }
    let reader = Reader { text, lines: &lines };
    let board = match lines[..] {
        [] => return Err(InputError::new(with_help(message!("There is no board here.")))),
        _ if lines.iter().any(|line| {
            line.contains(|digit| matches!(digit, '1'..='9')) || line.chars().all(|other| "0+, ".contains(other))
        }) =>
        {
            reader.counts(&mut notes)?
        }
        _ => reader.pads(&mut notes)?,
    };
    notes.truncate(20);
    Ok(Reading { puzzle: board.with_own_kind_jumps(without_rule.is_some()), notes })
}

/// A line without its comment, its Markdown and the name that it is assigned to.
fn content(line: &str) -> &str {
    let line = line.trim_start_matches('\u{feff}').trim();
    let is_fence = line.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic));
    let line = line.split("//").next().and_then(|code| code.split('#').next()).filter(|_| !is_fence).unwrap_or("");
    let line = match line.split_once(['=', ':', '：']) {
        Some((_, value)) if !value.contains(|digit: char| digit.is_ascii_digit()) => value,
        _ => line,
    };
    line.trim_matches(|edge: char| edge.is_whitespace() || matches!(edge, '*' | '`' | ';' | ','))
}

/// Whether a line is prose: it has more than two kinds of letter, and names no team's size.
fn is_title(line: &str) -> bool {
    let mut letters: Vec<char> =
        line.chars().filter(|letter| letter.is_alphabetic()).map(|letter| letter.to_ascii_lowercase()).collect();
    letters.sort_unstable();
    letters.dedup();
    let is_count =
        line.contains(|digit: char| digit.is_ascii_digit()) && words(line).all(|word| team_named(word).is_some());
    letters.len() > 2 && !is_count && !line.contains('_')
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|other: char| !other.is_alphabetic()).filter(|word| !word.is_empty())
}

/// The team that a word between counts names, or `Gap` for a word that only joins them.
fn team_named(word: &str) -> Option<Pad> {
    match word.to_ascii_lowercase().as_str() {
        "frog" | "frogs" | "left" => Some(Pad::Frog),
        "toad" | "toads" | "right" => Some(Pad::Toad),
        "and" | "vs" | "v" | "x" | "against" | "m" | "n" | "a" | "each" | "per" | "side" => Some(Pad::Gap),
        _ => None,
    }
}

struct Reader<'a> {
    text: &'a str,
    /// The parts of `text` that hold the board.
    lines: &'a [&'a str],
}

impl Reader<'_> {
    fn fault(&self, part: &str, cause: Message) -> InputError {
        InputError::at(self.text, part.as_ptr().addr() - self.text.as_ptr().addr(), cause)
    }

    fn counts(&self, notes: &mut Vec<Message>) -> Result<Board, InputError> {
        let is_separator = |other: char| other.is_whitespace() || "+＋,，;=:x×\"'()[]{}".contains(other);
        let mut counts = Vec::new();
        let mut teams = Vec::new();
        for part in self.lines.iter().flat_map(|line| line.split(is_separator)).filter(|part| !part.is_empty()) {
            match team_named(part) {
                Some(Pad::Gap) => {}
                Some(team) => teams.push(team),
                None => counts.push(team_size(part, counts.len()).map_err(|cause| self.fault(part, cause))?),
            }
        }
        let (frogs, toads) = match counts[..] {
            [] => return Err(self.fault(self.lines[0], with_help(message!("There is no count here.")))),
            [toads, frogs] if teams.first() == Some(&Pad::Toad) => (frogs, toads),
            [frogs, .., toads] | [frogs @ toads] => (frogs, toads),
        };
        if let Some(line) = self.lines.iter().find(|line| line.contains(",00")) {
            let cause = message!(
                "This looks like a thousands separator. Write 1000, not 1,000; a team has at most {most}.",
                most = grouped(MAX_TEAM)
            );
            return Err(self.fault(line, cause));
        }
        notes.push(message!(
            "Read as {frogs} and {toads}, with one gap.",
            frogs = wording::frogs(frogs),
            toads = wording::toads(toads)
        ));
        Board::standard(frogs, toads).map_err(InputError::new)
    }

    fn pads(&self, notes: &mut Vec<Message>) -> Result<Board, InputError> {
        let is_column =
            self.lines.iter().all(|line| line.chars().filter(|&symbol| !is_punctuation(symbol)).count() <= 1);
        if let [_, second, ..] = self.lines
            && !is_column
        {
            return Err(self.fault(second, message!("A board is one line, and a second line starts here.")));
        }
        let mut pads = Vec::new();
        let mut letters = Vec::new();
        for line in self.lines {
            let has_blank_gap = !is_column
                && !line.contains(is_gap)
                && line.split_whitespace().count() == 2
                && !line.contains(is_quote_or_comma);
            for (offset, symbol) in line.char_indices() {
                let rest = &line[offset..];
                pads.push(match symbol {
                    _ if is_gap(symbol) || rest.starts_with("' '") || rest.starts_with("\" \"") => Pad::Gap,
                    ' ' if has_blank_gap && pads.last() != Some(&Pad::Gap) => {
                        notes.push(message!("Read the space as the gap."));
                        Pad::Gap
                    }
                    _ if is_punctuation(symbol) => continue,
                    _ => self.animal(rest, symbol, &mut letters)?,
                });
            }
        }
        match letters[..] {
            [first, second] if first.is_alphabetic() => notes.push(message!(
                "{first} comes first, so it moves right, as a frog. {second} moves left.",
                first,
                second
            )),
            [only] if only.is_alphabetic() => {
                notes.push(message!("{only} comes first, so it moves right, as a frog.", only))
            }
            _ => {}
        }
        Board::checked(pads).map_err(|cause| self.fault(self.lines[0], cause))
    }

    /// The animal that `symbol` stands for, given the `kinds` of symbol met so far.
    fn animal(&self, at: &str, symbol: char, kinds: &mut Vec<char>) -> Result<Pad, InputError> {
        let kind = match symbol {
            '>' | '→' | '▶' | '＞' => '>',
            '<' | '←' | '◀' | '＜' => '<',
            _ if symbol.is_alphabetic() => symbol.to_uppercase().next().unwrap_or(symbol),
            _ => {
                return Err(self.fault(at, with_help(message!("“{symbol}” is not a frog, a toad or a gap.", symbol))));
            }
        };
        if !kinds.contains(&kind) {
            match kinds[..] {
                [first, second] => {
                    let cause = message!(
                        "“{symbol}” is a third kind of animal, after “{first}” and “{second}”. \
                         A board has two kinds, and _ for a gap.",
                        symbol,
                        first,
                        second
                    );
                    return Err(self.fault(at, cause));
                }
                [first] if first.is_alphabetic() != kind.is_alphabetic() => {
                    let cause = message!(
                        "“{symbol}” and “{first}” mix letters with arrows. Use one or the other.",
                        symbol,
                        first
                    );
                    return Err(self.fault(at, cause));
                }
                _ => kinds.push(kind),
            }
        }
        Ok(if kind == '>' || kind != '<' && kind == kinds[0] { Pad::Frog } else { Pad::Toad })
    }
}

/// `part` as the size of a team, after `counts_before` others.
fn team_size(part: &str, counts_before: usize) -> Result<usize, Message> {
    let text = excerpt(part);
    match whole_number(part) {
        None => Err(with_help(message!("“{text}” is not a whole number of animals.", text))),
        Some(_) if counts_before == 2 => {
            Err(with_help(message!("This is a third number, and there are only two teams.")))
        }
        Some(count) if (0..=MAX_TEAM as i64).contains(&count) => Ok(count as usize),
        Some(_) => Err(message!("A team has from 0 to {most} animals, not {text}.", most = grouped(MAX_TEAM), text)),
    }
}

fn is_gap(symbol: char) -> bool {
    "_-.0□◻☐▢⬜○·–—−＿".contains(symbol)
}

fn is_quote_or_comma(symbol: char) -> bool {
    "\"'“”‘’,，".contains(symbol)
}

fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace() || is_quote_or_comma(symbol) || ";|[](){}\\\u{fe0f}".contains(symbol)
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.pads.iter().try_for_each(|&pad| out.write_char(['_', '>', '<'][pad as usize]))?;
        if self.jumps_own_kind { write!(out, " {OWN_KIND}") } else { Ok(()) }
    }
}
