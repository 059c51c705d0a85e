//! A board of any two symbols and a gap.

use crate::puzzles::common::reading::Reading;
use crate::puzzles::toads::rules::{Board, Pad};
use crate::words::{Message, excerpt, message, sentences};

/// Those that mean nothing else come first.
const GAPS: [&str; 17] = ["_", "＿", "-", ".", "·", "–", "—", "−", " ", "□", "◻", "☐", "▢", "⬜", "○", "0", "None"];
const RIGHTWARD: [&str; 6] = [">", "→", "▶", "＞", "➡", "►"];
const LEFTWARD: [&str; 6] = ["<", "←", "◀", "＜", "⬅", "◄"];

/// A refusal, at a part of the text.
pub struct Fault<'a> {
    pub at: &'a str,
    pub cause: Message,
}

impl<'a> Fault<'a> {
    pub fn with_help(at: &'a str, cause: Message) -> Self {
        let help = message!("Write a board such as >>>_<<< or TTT_FFF, or two counts such as 3+4.");
        Self { at, cause: sentences(&[cause, help]) }
    }
}

/// The symbols of one board, and what each stands for.
pub struct Spelling<'a> {
    symbols: Vec<&'a str>,
    /// In the order in which they are met.
    teams: Vec<&'a str>,
    gaps: Vec<&'a str>,
    ignores_case: bool,
}

impl<'a> Spelling<'a> {
    /// A pad is one character, or failing that one word or number, as in `frog _ toad` and `1 0 -1`.
    pub fn of(lines: &[&'a str]) -> Result<Self, Fault<'a>> {
        let [characters, words] =
            [characters, words].map(|cut| lines.iter().flat_map(|line| cut(line, lines.len() > 1)).collect::<Vec<_>>());
        let has_negative = words.len() > 2 && words.iter().any(|word| is_negative(word));
        match Self::of_symbols(characters, lines[0]) {
            Ok(spelling) if !has_negative => Ok(spelling),
            by_characters if !words.iter().all(|word| is_one_symbol(word)) => by_characters,
            // Any three words would make a board.
            by_characters if words.len() < 5 && !has_negative && !words.contains(&"_") => by_characters,
            by_characters => Self::of_symbols(words, lines[0]).or_else(|fault| by_characters.and(Err(fault))),
        }
    }

    fn of_symbols(symbols: Vec<&'a str>, line: &'a str) -> Result<Self, Fault<'a>> {
        if let Some(&at) = symbols.iter().find(|symbol| symbol.contains(char::REPLACEMENT_CHARACTER)) {
            return Err(not_a_pad(at));
        }
        let gaps = GAPS.into_iter().filter_map(|gap| symbols.iter().copied().find(|&symbol| symbol == gap)).collect();
        let mut spelling = Self { symbols, teams: Vec::new(), gaps, ignores_case: false };
        spelling.find_teams();
        // In `00_11` or `○○_●●`, only one of two likely gaps is one.
        if let ([only], [_, "○" | "0" | "□" | "◻" | "⬜"]) = (&spelling.teams[..], &spelling.gaps[..])
            && !is_usual(only)
        {
            spelling.gaps.pop();
            spelling.find_teams();
        }
        // In `0 0 2 1 1`, the 0s are a team.
        if let [["0", "0", ..], [middle], [_, _, ..]] | [[_, _, ..], [middle], ["0", "0", ..]] = spelling.runs()[..]
            && middle.parse::<i8>().is_ok()
        {
            spelling.gaps = vec![middle];
            spelling.find_teams();
        }
        if spelling.gaps.is_empty() && spelling.teams.len() == 3 {
            spelling.gaps.extend(spelling.odd_one_out(line));
            spelling.find_teams();
        }
        if spelling.teams.len() > 2 {
            spelling.ignores_case = true;
            spelling.find_teams();
        }
        spelling.check(line)?;
        Ok(spelling)
    }

    fn is_same(&self, one: &str, other: &str) -> bool {
        let is_arrow_of = |arrows: [&str; 6]| arrows.contains(&one) && arrows.contains(&other);
        one == other
            || is_arrow_of(RIGHTWARD)
            || is_arrow_of(LEFTWARD)
            || self.ignores_case && one.to_uppercase() == other.to_uppercase()
    }

    /// A fourth is as many as it takes to tell that there are too many.
    fn find_teams(&mut self) {
        let mut teams: Vec<&str> = Vec::new();
        for &symbol in self.symbols.iter().filter(|symbol| !self.gaps.contains(symbol)) {
            if teams.len() < 4 && !teams.iter().any(|team| self.is_same(team, symbol)) {
                teams.push(symbol);
            }
        }
        self.teams = teams;
    }

    fn runs(&self) -> Vec<&[&'a str]> {
        self.symbols.chunk_by(|left, right| self.is_same(left, right)).collect()
    }

    /// Of three symbols, the one that is no letter or arrow, or that parts the others, or that stands alone.
    fn odd_one_out(&self, line: &str) -> Option<&'a str> {
        let others: Vec<&str> = self.teams.iter().copied().filter(|team| !is_usual(team)).collect();
        let is_word = line.len() < 5 && line.chars().all(char::is_alphabetic);
        let is_alone = |team: &&&str| self.symbols.iter().filter(|symbol| self.is_same(team, symbol)).count() == 1;
        match (&self.runs()[..], &self.teams.iter().filter(is_alone).collect::<Vec<_>>()[..]) {
            _ if is_word => None,
            _ if others.len() == 1 => Some(others[0]),
            _ if self.teams.iter().any(|team| is_arrow(team)) => None,
            ([_, middle, _], _) => Some(middle[0]),
            (_, [only]) => Some(only),
            _ => None,
        }
    }

    fn check(&self, line: &'a str) -> Result<(), Fault<'a>> {
        if let [first, second, third, ..] = self.teams[..] {
            let [symbol, first, second] = [third, first, second].map(excerpt);
            let cause = message!(
                "“{symbol}” is a third kind of animal, after “{first}” and “{second}”. \
                 A board has two kinds, and _ for a gap.",
                symbol,
                first,
                second
            );
            return Err(Fault { at: third, cause });
        }
        if let [first, second] = self.teams[..]
            && is_arrow(first) != is_arrow(second)
        {
            let cause = message!(
                "“{symbol}” and “{first}” mix arrows with other symbols. Use one or the other.",
                symbol = excerpt(second),
                first = excerpt(first)
            );
            return Err(Fault { at: second, cause });
        }
        // Other symbols make a board only together, as two teams and a gap.
        let is_whole = self.teams.len() == 2 && !self.gaps.is_empty() && !self.may_be_numbers(line);
        self.teams.iter().find(|team| !is_usual(team) && !is_whole).map_or(Ok(()), |team| Err(not_a_pad(team)))
    }

    /// Such as `2.5`, `3-4`, `1 2 3` and `1200`, which are more likely counts with a mistake.
    fn may_be_numbers(&self, line: &str) -> bool {
        let has_digit_team = self.teams.iter().any(|team| team.contains(char::is_numeric));
        let is_spaced = !self.symbols.concat().eq(line.trim_matches(is_punctuation));
        let is_clear = match self.gaps[0] {
            "0" => is_spaced || self.symbols.len() > 5 || matches!(self.runs()[..], [_, ["0"], _]),
            "_" | "□" | "None" => true,
            _ => is_spaced && self.symbols.len() > 4,
        };
        has_digit_team && !is_clear
    }

    /// `None` if one of `symbols` is not this board's.
    fn pads(&self, symbols: &[&str]) -> Option<Vec<Pad>> {
        let pad = |&symbol: &&str| match self.teams.iter().position(|team| self.is_same(team, symbol)) {
            _ if self.gaps.contains(&symbol) => Some(Pad::Gap),
            Some(_) if is_arrow(symbol) => Some(if RIGHTWARD.contains(&symbol) { Pad::Frog } else { Pad::Toad }),
            team => team.map(|team| [Pad::Frog, Pad::Toad][team]),
        };
        symbols.iter().map(pad).collect()
    }

    /// Whether `other` has the same animals, at their goal.
    pub fn has_goal(&self, other: &Self) -> bool {
        let [Some(start), Some(end)] = [self, other].map(|spelling| Board::checked(self.pads(&spelling.symbols)?).ok())
        else {
            return false;
        };
        end.is_goal() && [Pad::Frog, Pad::Toad, Pad::Gap].into_iter().all(|pad| start.count(pad) == end.count(pad))
    }

    pub fn reading(&self, line: &'a str) -> Result<Reading<Board>, Fault<'a>> {
        let puzzle =
            Board::checked(self.pads(&self.symbols).unwrap_or_default()).map_err(|cause| Fault { at: line, cause })?;
        let mut notes = Vec::new();
        match self.teams[..] {
            [first, ..] if is_arrow(first) => {}
            [first, second] => notes.push(message!(
                "{first} comes first, so it moves right, as a frog. {second} moves left.",
                first = excerpt(first),
                second = excerpt(second)
            )),
            [only] => notes.push(message!("{only} comes first, so it moves right, as a frog.", only = excerpt(only))),
            _ => {}
        }
        match self.gaps[..] {
            [" "] => notes.push(message!("Read the blank as the gap.")),
            [gap] if !GAPS[..8].contains(&gap) => notes.push(message!("Read {gap} as the gap.", gap = excerpt(gap))),
            _ => {}
        }
        Ok(Reading { puzzle, notes })
    }
}

fn not_a_pad(at: &str) -> Fault<'_> {
    Fault::with_help(at, message!("“{symbol}” is not a frog, a toad or a gap.", symbol = excerpt(at)))
}

fn characters(line: &str, is_in_column: bool) -> Vec<&str> {
    let has_gap = GAPS[..GAPS.len() - 1].iter().any(|gap| *gap != " " && line.contains(gap));
    let has_wide_blank = !has_gap
        && line.split("  ").filter(|part| part.trim().contains(' ')).count() == 2
        && !line.contains([',', '|']);
    let is_hyphenated =
        line.contains('_') && line.len() > 4 && line.chars().skip(1).step_by(2).all(|joint| joint == '-');
    let has_blank_gap =
        !is_in_column && !has_gap && line.split_whitespace().count() == 2 && !line.contains([',', '，', '"', '\'']);
    let mut symbols = Vec::new();
    // How many cells have ended since the last symbol.
    let mut cell_ends = 0;
    for (offset, symbol) in line.char_indices() {
        let rest = &line[offset..];
        if symbol == '-' && is_hyphenated {
            continue;
        }
        if has_wide_blank && rest.starts_with("  ") {
            cell_ends = 2;
        }
        let is_quoted_blank = ["' '", "\" \"", "[ ]"].iter().any(|blank| rest.starts_with(blank));
        if is_punctuation(symbol)
            && !is_quoted_blank
            && !(symbol == ' ' && has_blank_gap && symbols.last() != Some(&" "))
        {
            cell_ends += usize::from(",，;|\t".contains(symbol));
            continue;
        }
        if cell_ends > 1 && !has_gap && !symbols.is_empty() {
            symbols.extend(vec![" "; cell_ends - 1]);
        }
        cell_ends = 0;
        symbols.push(if is_quoted_blank { " " } else { &rest[..symbol.len_utf8()] });
    }
    symbols
}

fn words(line: &str, _: bool) -> Vec<&str> {
    line.split(is_punctuation).filter(|word| !word.is_empty()).collect()
}

/// Whether it is one pad at most, as each line of a column is.
pub fn is_one_pad(line: &str) -> bool {
    characters(line, true).len() <= 1 || is_negative(line.trim_matches(is_punctuation))
}

fn is_one_symbol(word: &str) -> bool {
    word.chars().count() == 1 || word.chars().all(char::is_alphabetic) || is_negative(word)
}

fn is_negative(word: &str) -> bool {
    word.strip_prefix('-').is_some_and(|digits| digits.len() == 1 && digits.parse::<u8>().is_ok())
}

fn is_arrow(symbol: &str) -> bool {
    RIGHTWARD.contains(&symbol) || LEFTWARD.contains(&symbol)
}

/// Whether it is taken for an animal even on a board with one team or no gap.
fn is_usual(symbol: &str) -> bool {
    is_arrow(symbol) || symbol.chars().count() == 1 && symbol.starts_with(char::is_alphabetic)
}

fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace() || "\"'“”‘’,，;|[](){}\\\u{fe0f}".contains(symbol)
}
