//! In a made-up language, no English is left in anything that a puzzle says.

use std::iter::repeat;

use super::samples::all_samples;
use crate::model::{Advice, Cells, Place, advise};
use crate::puzzles::Puzzle;
use crate::words::{Joint, Locale, Message};

/// It has no words at all: of a phrase, only the places for its values remain.
struct Wordless;

fn places_of(english: &str) -> &'static str {
    let places = english.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
    places.map(|(name, _)| format!("{{{name}}} ")).collect::<String>().leak()
}

impl Locale for Wordless {
    fn translate<'a>(&'a self, english: &'a str) -> &'a str {
        places_of(english)
    }

    fn translate_plural<'a>(&'a self, _: &'a str, other: &'a str, _: u32) -> &'a str {
        places_of(other)
    }

    fn quantity(&self, digits: &str) -> String {
        digits.to_owned()
    }

    fn list(&self, _: Joint, items: &[String]) -> String {
        items.join(" ")
    }
}

fn all_it_says(puzzle: &Puzzle) -> Vec<Message> {
    let outcome = puzzle.outcome();
    let mut said = vec![outcome.summary.sentence.clone(), outcome.summary.headline.clone()];
    said.extend((0..=outcome.last_step).map(|step| puzzle.answer_frame(&outcome, step).says));
    said.extend(puzzle.why().reasons.into_iter().flat_map(|reason| [reason.title, reason.text]));
    let cells = 0..puzzle.cells().min(12);
    said.extend(cells.clone().map(|cell| puzzle.inspect(Place { row: 0, cell }).says));
    for algorithm in 0..puzzle.kind().algorithms().len() {
        said.extend(puzzle.sentences(algorithm, 0..100));
        if puzzle.defeats(algorithm) {
            said.extend(puzzle.misstep(algorithm).map(|misstep| misstep.reason));
        }
    }
    if let Some(game) = puzzle.game() {
        said.push(game.prompt(&[]));
        said.extend(cells.filter_map(|cell| game.attempt(&[], cell).err()));
        if let Advice::Winnable { reason, .. } = advise(game, &[]) {
            said.push(reason);
        }
    }
    for text in [
        "",
        "[1,2",
        "1 2.5",
        "1 é",
        "[1] [2] [3]",
        "-1 -1",
        "1,,2",
        "1\n2\n1 1",
        "é,è\n1,2\n1,",
        "1 … 2",
        "99999999999999999999 1",
    ] {
        said.extend(puzzle.kind().read(text).map_or_else(|fault| vec![fault.to_message()], |reading| reading.notes));
    }
    said
}

#[test]
fn no_word_bypasses_the_language() {
    for (message, kind) in all_samples().flat_map(|puzzle| all_it_says(&puzzle).into_iter().zip(repeat(puzzle.kind())))
    {
        // These are names in the user's text, and so the same in every language.
        let names = kind.problems()[0].parameters.iter().rev().map(|parameter| &parameter.name);
        let left = names
            .fold(message.worded(&Wordless), |left, name| left.replace(&format!("{name}[i]"), "").replace(name, ""));
        assert!(
            !left.contains(|letter: char| letter.is_ascii_lowercase()),
            "“{left}” is left of “{}”",
            message.english()
        );
    }
}
