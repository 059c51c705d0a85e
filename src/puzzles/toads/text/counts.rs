//! The sizes of the two teams, such as `3+4` or `2 frogs and 3 toads`.

use super::pads::Fault;
use crate::input::{digit, literal};
use crate::puzzles::common::reading::Reading;
use crate::puzzles::toads::rules::{Board, MAX_TEAM, Pad};
use crate::puzzles::toads::wording;
use crate::words::{Message, excerpt, grouped, message};

pub fn may_be_counts(lines: &[&str]) -> bool {
    let has_count = |line: &&str| {
        line.contains(|other| digit(other) > Some(0)) || line.chars().all(|other| "0０+＋, ".contains(other))
    };
    lines.iter().any(has_count)
}

pub fn is_digit(character: char) -> bool {
    digit(character).is_some()
}

/// Whether its digits are written as numbers are, and not one to a pad. Counts that cannot be taken are
/// then refused, and never tried as a board.
pub fn has_numbers(line: &str) -> bool {
    let numbers: Vec<Vec<u32>> = line
        .split(|other| !is_digit(other))
        .filter(|number| !number.is_empty())
        .map(|number| number.chars().filter_map(digit).collect())
        .collect();
    let is_one_run = |number: &[u32]| number.iter().all(|&digit| digit == number[0]);
    let has_point = line.as_bytes().windows(3).any(|around| matches!(around, [b'0'..=b'9', b'.', b'0'..=b'9']));
    match &numbers[..] {
        _ if line.contains(['+', '＋']) || has_point => true,
        _ if line.split(|other| !is_digit(other) && other != '_').any(has_thousands) => true,
        _ if line.contains(['_', '□']) || line.contains("None") => false,
        // `120000` is a round number, and `11200` is two teams around a 2.
        [only] => {
            let runs: Vec<&[u32]> = only.chunk_by(PartialEq::eq).collect();
            let is_round = only.ends_with(&[0, 0]) && !matches!(runs[..], [[_, _, ..], [_], _]);
            is_round || only.len() > 3 && line.contains(char::is_alphabetic)
        }
        [_, _] => true,
        // `111 0 222` is a board, and `1,000 2` is not.
        [first, middle, _] => !numbers.iter().all(|number| is_one_run(number)) || first.len() == 1 && middle.len() == 3,
        _ => numbers.iter().any(|number| number.len() > 1),
    }
}

/// Such as `2_000` and `10_000`. `11_000` is a board.
fn has_thousands(word: &str) -> bool {
    let Some((lead, groups)) = word.split_once('_') else { return false };
    let is_team = lead.len() > 1 && lead.bytes().all(|digit| digit == lead.as_bytes()[0]);
    lead.starts_with(|first| first != '0')
        && !is_team
        && groups.starts_with('0')
        && groups.split('_').all(|group| group.len() == 3)
}

/// Whether all its words are such as stand between counts.
pub fn names_teams(line: &str) -> bool {
    let mut words = line.split(|other: char| !other.is_alphabetic()).filter(|word| !word.is_empty());
    line.contains(is_digit) && words.all(|word| team_named(word).is_some())
}

pub fn read<'a>(lines: &[&'a str]) -> Result<Reading<Board>, Fault<'a>> {
    let is_thousands = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b',' | b' ', b'0', b'0'..=b'9', b'0'..=b'9']);
    if let Some(line) = lines.iter().find(|line| line.as_bytes().windows(5).any(is_thousands)) {
        let cause = message!(
            "This looks like a thousands separator. Write 1000, not 1,000; a team has at most {most}.",
            most = grouped(MAX_TEAM)
        );
        return Err(Fault { at: line, cause });
    }
    let is_separator = |other: char| other.is_whitespace() || "+＋,，、（）;=:x×\"'()[]{}".contains(other);
    let mut counts = Vec::new();
    let mut teams = Vec::new();
    for part in lines.iter().flat_map(|line| line.split(is_separator)).filter(|part| !part.is_empty()) {
        match team_named(part) {
            Some(Pad::Gap) => {}
            Some(team) => teams.push(team),
            None => counts.push(team_size(part, counts.len())?),
        }
    }
    let (frogs, toads) = match counts[..] {
        [] => return Err(Fault::with_help(lines[0], message!("There is no count here."))),
        [toads, frogs] if teams.first() == Some(&Pad::Toad) => (frogs, toads),
        [frogs, .., toads] | [frogs @ toads] => (frogs, toads),
    };
    let note: Message = message!(
        "Read as {frogs} and {toads}, with one gap.",
        frogs = wording::frogs(frogs),
        toads = wording::toads(toads)
    );
    let puzzle = Board::standard(frogs, toads).map_err(|cause| Fault { at: lines[0], cause })?;
    Ok(Reading { puzzle, notes: vec![note] })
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

/// `part` as the size of a team, after `counts_before` others.
fn team_size(part: &str, counts_before: usize) -> Result<usize, Fault<'_>> {
    let text = excerpt(part);
    // `000_111` is a board.
    match literal(part).filter(|_| !(part.starts_with('0') && part.contains('_'))) {
        None => Err(Fault::with_help(part, message!("“{text}” is not a whole number of animals.", text))),
        Some(_) if counts_before == 2 => {
            Err(Fault::with_help(part, message!("This is a third number, and there are only two teams.")))
        }
        Some(count) if (0..=MAX_TEAM as i64).contains(&count) => Ok(count as usize),
        Some(_) => Err(Fault {
            at: part,
            cause: message!("A team has from 0 to {most} animals, not {text}.", most = grouped(MAX_TEAM), text),
        }),
    }
}
