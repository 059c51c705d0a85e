//! Taking a sentence of the constraints apart into the things that it names and the senses of its words.

use std::ops::RangeInclusive;

use winnow::Parser;

use super::names::Names;
use super::notation::{Formula, formula, number};
use super::vocabulary::{Sense, phrase};
use crate::problem::expression::Term;

#[derive(Default)]
pub(super) struct Sentence {
    pub senses: Vec<Sense>,
    /// What it is about, each with whether "of" or "in" came before.
    pub subjects: Vec<(Formula, bool)>,
    /// The numbers, the quoted texts and the other parameters that come after its subjects.
    pub objects: Vec<Formula>,
    /// Runs of letters, such as `a-f`.
    pub runs: Vec<char>,
}

impl Sentence {
    /// `None` if it has a word that is not known.
    pub fn read(text: &str, names: &Names) -> Option<Self> {
        let (mut sentence, lower) = (Self::default(), text.to_ascii_lowercase());
        let (mut rest, mut is_past_subjects, mut is_within) = (text, false, false);
        while let Some(next) = rest.chars().next() {
            let word = phrase(&lower[text.len() - rest.len()..]);
            let mut after = rest;
            let mut named =
                formula.parse_next(&mut after).ok().filter(|_| next != ' ').and_then(|named| names.resolved(&named));
            // As in "32-bit".
            if named.is_none() {
                after = rest;
                named = number(&mut after).ok();
            }
            // A parameter may be called `words` or `a`, which then gives way to the word.
            let is_a_word = word.is_some_and(|(_, length)| {
                let is_an_article = rest[..length].eq_ignore_ascii_case("a")
                    && after.trim_start().starts_with(|next: char| next.is_ascii_alphabetic())
                    && is_past_subjects;
                length > rest.len() - after.len()
                    || is_an_article
                    || length == rest.len() - after.len()
                        && is_past_subjects
                        && !sentence.subjects.is_empty()
                        && !sentence.has(Sense::Permutation)
            });
            if let Some((letters, after)) = run(rest) {
                sentence.runs.extend(letters);
                rest = after;
            } else if let Some(named) =
                named.filter(|named| !is_a_word && !matches!(named, Formula::Leaf(Term::Index(_))))
            {
                let is_constant = named.leaves().iter().all(|term| matches!(term, Term::Literal(_)));
                if is_constant || is_past_subjects && !sentence.subjects.is_empty() {
                    sentence.objects.push(named);
                } else {
                    // In "the words in s", the first is no parameter.
                    sentence.subjects.retain(|_| !is_within || sentence.senses.last() != Some(&Sense::Within));
                    sentence.subjects.push((named, is_within || after.trim_start().starts_with(['中', '里', '的'])));
                }
                sentence.senses.push(Sense::Filler);
                rest = after;
            } else if let Some((sense, length)) = word {
                is_within |= sense == Sense::Within && !is_past_subjects;
                is_past_subjects |= !sentence.subjects.is_empty()
                    && matches!(sense, Sense::Is | Sense::Consists | Sense::Multiple | Sense::Range | Sense::AtMost);
                sentence.senses.push(sense);
                rest = &rest[length..];
            } else if next.is_alphanumeric() || "<>!".contains(next) {
                return sentence.has(Sense::May).then_some(sentence);
            } else {
                rest = &rest[next.len_utf8()..];
            }
        }
        Some(sentence)
    }

    pub fn has(&self, sense: Sense) -> bool {
        self.senses.contains(&sense)
    }
}

/// `a-z`, `'0' - '9'`, `0 to 9`.
fn run(text: &str) -> Option<(RangeInclusive<char>, &str)> {
    fn end(text: &str) -> Option<(char, &str)> {
        let text = text.trim_start().trim_start_matches('\'');
        let (letter, rest) = (text.chars().next().filter(char::is_ascii_alphanumeric)?, &text[1..]);
        (!rest.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '^'))
            .then_some((letter, rest.trim_start_matches('\'').trim_start()))
    }
    let (first, rest) = end(text.trim_start_matches('('))?;
    let (last, rest) =
        end(["-", "to", "through", "~", "到", "至"].iter().find_map(|joint| rest.strip_prefix(joint))?)?;
    let is_alike = (first.is_numeric(), first.is_uppercase()) == (last.is_numeric(), last.is_uppercase());
    (is_alike && first < last).then_some((first..=last, rest))
}
