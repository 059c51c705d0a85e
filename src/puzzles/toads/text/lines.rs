//! Which lines of a text hold a board: not its title, its ruler or its goal.

use std::fmt::{self, Write};

use super::counts::{self, has_numbers, is_digit, may_be_counts, names_teams};
use super::pads::{Fault, Spelling, is_one_pad};
use crate::input::{InputError, Wanted, code_refusal, heading_note, output_start};
use crate::puzzles::common::reading::{Reading, Readings, Source};
use crate::puzzles::toads::rules::{Board, MAX_GAPS, MAX_TEAM};
use crate::words::{Message, excerpt, grouped, message};

/// Follows a board on which an animal may also jump its own kind.
const OWN_KIND: &str = "jump-own-kind";
/// Room for the largest board, with quotes and commas around every pad.
const LONGEST_TEXT: usize = 200_000;
const MOST_NOTES: usize = 20;
/// What stands between a start and its goal on one line.
const TO_GOAL: [&str; 6] = [" => ", " -> ", " --> ", " ⇒ ", " to ", " → "];

pub fn read(source: Source) -> Readings<Board> {
    if let Some(fault) = code_refusal(source.text) {
        return Readings::of_cases(vec![Err(fault)]);
    }
    let mut readings = read_boards(source.text);
    if readings.cases[0].is_err() {
        let as_lists = source.read_lists(Wanted { lists: 1, number: None, most_values: MAX_GAPS }, |_| Ok(()));
        if let Some(fault) = as_lists.taken().err().filter(|fault| fault.belongs_to.is_some()) {
            readings.cases = vec![Err(fault)];
        }
    }
    readings
}

fn read_boards(text: &str) -> Readings<Board> {
    if text.trim().len() > LONGEST_TEXT {
        let cause = message!(
            "This text is too long for a board, which has at most {most} animals a side.",
            most = grouped(MAX_TEAM)
        );
        return Readings::of_cases(vec![Err(InputError::new(cause))]);
    }
    let input = text[..output_start(text).unwrap_or(text.len())].trim();
    let without_rule = input.strip_suffix(OWN_KIND);
    let mut notes = Vec::new();
    let lines = board_lines(without_rule.unwrap_or(input), &mut notes);

    let cases = match lines[..] {
        [] => vec![Err(Fault::with_help(input, message!("There is no board here.")))],
        _ => cases(&lines),
    };
    let finish = |case: Result<Reading<Board>, Fault>| match case {
        Ok(reading) => {
            let puzzle = reading.puzzle.with_own_kind_jumps(without_rule.is_some());
            Ok(Reading { puzzle, notes: [reading.notes, notes.clone()].concat() })
        }
        Err(Fault { at, cause }) => Err(InputError::at(text, at.as_ptr().addr() - text.as_ptr().addr(), cause)),
    };
    let mut readings = Readings::of_cases(cases.into_iter().map(finish).collect());
    if let [line] = lines[..]
        && counts::read(&lines).is_ok()
        && let Ok(as_pads) = finish(pads(&[line]))
        && line.len() == 3
    {
        readings.taken_as = message!("The sizes of the teams");
        readings.others.push((message!("A digit for each pad"), as_pads.puzzle));
    }
    readings
}

/// A start and its goal, or else the whole as one board, a board a line, or one in a sentence.
fn cases<'a>(lines: &[&'a str]) -> Vec<Result<Reading<Board>, Fault<'a>>> {
    let parted = TO_GOAL.iter().find_map(|arrow| lines[0].split_once(arrow)).filter(|_| lines.len() == 1);
    let pair = if let [start, goal] = *lines { Some((start, goal)).filter(|_| !is_one_pad(start)) } else { parted };
    if let Some((start, goal)) = pair
        && let Some(read) = start_and_goal(start, goal)
    {
        return vec![read];
    }
    let whole = board(lines);
    match *lines {
        _ if whole.is_ok() => vec![whole],
        [line] => vec![in_sentence(line).map_or(whole, Ok)],
        _ if board(&lines[..1]).is_ok() && !is_one_pad(lines[0]) => lines.iter().map(|&line| board(&[line])).collect(),
        _ => vec![whole],
    }
}

/// The first word that is a board with `_` for its gap, where at least two others are no part of one.
fn in_sentence(line: &str) -> Option<Reading<Board>> {
    let words = line.split_whitespace().map(|word| word.trim_matches(['?', '!', '.', ',', ':', '`']));
    let word = words.clone().find(|word| word.len() > 2 && word.trim_matches('_').contains('_'))?;
    let mut reading = pads(&[word]).ok().filter(|_| words.filter(|other| is_title(other)).count() > 1)?;
    reading.notes.push(message!("Left out the words around “{word}”.", word = excerpt(word)));
    Some(reading)
}

fn start_and_goal<'a>(start: &'a str, goal: &'a str) -> Option<Result<Reading<Board>, Fault<'a>>> {
    let [Ok(spelling), Ok(end)] = [start, goal].map(|line| Spelling::of(&[unlabelled(line)])) else { return None };
    spelling.has_goal(&end).then(|| {
        let mut reading = spelling.reading(start)?;
        reading.notes.push(message!("Read the second board as the goal of the first."));
        Ok(reading)
    })
}

/// A number that is a valid count is one.
fn board<'a>(lines: &[&'a str]) -> Result<Reading<Board>, Fault<'a>> {
    if !may_be_counts(lines) {
        return pads(lines);
    }
    if lines.iter().any(|line| has_numbers(unlabelled(line))) {
        return counts::read(lines);
    }
    counts::read(lines).or_else(|fault| pads(lines).map_err(|_| fault))
}

fn pads<'a>(lines: &[&'a str]) -> Result<Reading<Board>, Fault<'a>> {
    let lines: Vec<&str> = lines.iter().map(|line| unlabelled(line)).collect();
    if let Some(&long) = lines.iter().find(|line| lines.len() > 1 && !is_one_pad(line)) {
        // Each line is a board of its own, or the first has a fault of its own.
        Spelling::of(&lines[..1])?;
        let at = if long == lines[0] { lines[1] } else { long };
        return Err(Fault { at, cause: message!("A board is one line, and a second line starts here.") });
    }
    Spelling::of(&lines)?.reading(lines[0])
}

fn board_lines<'a>(text: &'a str, notes: &mut Vec<Message>) -> Vec<&'a str> {
    let all: Vec<&str> = text.split(['\n', '\r']).map(content).filter(|line| !line.is_empty()).collect();
    let is_aside = |line: &&str| is_title(line) || is_ruler(unlabelled(line));
    let (aside, mut lines): (Vec<&str>, Vec<&str>) = all.iter().copied().partition(is_aside);
    // With nothing else there, a line that looks like a title must be the board.
    if lines.is_empty() {
        lines.extend(all.last());
    }
    notes.extend(aside.into_iter().filter(|line| !lines.contains(line)).take(MOST_NOTES).map(heading_note));
    lines
}

/// A line without its comment and its Markdown, or the name that a board of letters is assigned to.
fn content(line: &str) -> &str {
    let line = line.trim_start_matches('\u{feff}').trim();
    let is_fence = line.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphabetic));
    let line = line.split("//").next().and_then(|code| code.split('#').next()).filter(|_| !is_fence).unwrap_or("");
    let line = if unlabelled(line).contains(is_digit) { line } else { unlabelled(line) };
    let line = line.trim_matches(|edge: char| edge.is_whitespace() || matches!(edge, '`' | ';' | ','));
    // One star may be a gap.
    let is_emphasis = line.starts_with("**") || line.starts_with("* ") || line.starts_with('*') && line.ends_with('*');
    if is_emphasis { line.trim_matches(['*', ' ']) } else { line }
}

fn unlabelled(line: &str) -> &str {
    match line.split_once(['=', ':', '：']) {
        Some((label, value)) if !(label.ends_with(' ') && value.starts_with("> ")) => value.trim(),
        _ => line,
    }
}

/// Whether a line is prose: it has more than two kinds of letter, and is neither counts nor pads.
fn is_title(line: &str) -> bool {
    let mut letters = Vec::new();
    for letter in line.chars().filter(|letter| letter.is_alphabetic() || *letter == char::REPLACEMENT_CHARACTER) {
        if letters.len() < 3
            && (letter == char::REPLACEMENT_CHARACTER || !letters.contains(&letter.to_ascii_lowercase()))
        {
            letters.push(letter.to_ascii_lowercase());
        }
    }
    let is_board = line.contains('_') || line.len() > 4 && pads(&[line]).is_ok();
    letters.len() > 2 && !names_teams(line) && !is_board
}

/// Whether it numbers the pads, from 0 or from 1.
fn is_ruler(line: &str) -> bool {
    let digits: String = line.chars().filter(char::is_ascii_digit).collect();
    let first = usize::from(digits.starts_with('1'));
    let counted = (first..).flat_map(|number| number.to_string().into_bytes());
    digits.len() > 2 && !line.contains(char::is_alphabetic) && digits.bytes().eq(counted.take(digits.len()))
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.pads.iter().try_for_each(|&pad| out.write_char(['_', '>', '<'][pad as usize]))?;
        if self.jumps_own_kind { write!(out, " {OWN_KIND}") } else { Ok(()) }
    }
}
