//! A class's results, as a table and as a file.

use std::collections::BTreeSet;

use crate::investigation::{Attempt, Challenge, Journal};
use crate::state::shared::transcript::csv_field;
use crate::words::{Locale, Message, Value, message, verbatim};

/// All that anyone has tried, in order.
pub fn columns(class: &[Journal]) -> Vec<Challenge> {
    let mut tried: Vec<Challenge> =
        class.iter().flat_map(|journal| &journal.attempts).map(|attempt| attempt.challenge).collect();
    tried.sort();
    tried.dedup();
    tried
}

/// A name for each that no other has. Those who share one are numbered, in the order that they began work.
pub fn names(class: &[Journal]) -> Vec<Message> {
    // A spreadsheet takes no notice of capitals.
    let plain: Vec<String> = class.iter().map(|journal| journal.name.trim().to_lowercase()).collect();
    let taken: BTreeSet<&String> = plain.iter().collect();
    let name = |(journal, own): (&Journal, &String)| {
        let namesakes = || class.iter().zip(&plain).filter(|(_, other)| *other == own).map(|(other, _)| other);
        if namesakes().count() == 1 {
            return journal.shown_name();
        }
        let place = namesakes().filter(|other| (&other.id, &other.name) < (&journal.id, &journal.name)).count();
        let number = (1_usize..).filter(|number| !taken.contains(&format!("{own} ({number})"))).nth(place);
        message!("{name} ({number})", name = journal.shown_name(), number = number.unwrap_or_default())
    };
    class.iter().zip(&plain).map(name).collect()
}

const HEADINGS: [Message; 13] = [
    message!("Pupil"),
    message!("Frogs"),
    message!("Toads"),
    message!("Backwards too"),
    message!("Prediction"),
    message!("Moves"),
    message!("Slides"),
    message!("Jumps"),
    message!("Fewest"),
    message!("Hints"),
    message!("Rule"),
    message!("The rule holds"),
    message!("Moves of an unfinished game"),
];

/// A row for each pupil's try of some teams. A pupil who has tried none still has a row.
pub fn csv(class: &[Journal], locale: &dyn Locale) -> String {
    let mut rows = vec![HEADINGS.to_vec()];
    for (journal, name) in class.iter().zip(names(class)) {
        let rule = journal.best_rule().map(|(text, holds)| [verbatim(text), yes_or_no(holds)]).unwrap_or_default();
        let mut attempts: Vec<&Attempt> = journal.attempts.iter().collect();
        attempts.sort_by_key(|attempt| attempt.challenge);
        let mut figures: Vec<[Message; 10]> = attempts.into_iter().map(figures).collect();
        figures.resize(figures.len().max(1), Default::default());
        for [figures @ .., unfinished] in figures {
            rows.push([&[name.clone()][..], &figures, &rule, &[unfinished]].concat());
        }
    }
    let line =
        |row: &Vec<Message>| row.iter().map(|field| csv_field(&field.worded(locale))).collect::<Vec<_>>().join(",");
    format!("\u{feff}{}\r\n", rows.iter().map(line).collect::<Vec<_>>().join("\r\n"))
}

fn figures(attempt: &Attempt) -> [Message; 10] {
    let number = |number: Option<usize>| number.map(|number| number.to_message()).unwrap_or_default();
    let win = attempt.win();
    [
        attempt.challenge.frogs.to_message(),
        attempt.challenge.toads.to_message(),
        yes_or_no(attempt.challenge.backwards),
        number(attempt.prediction),
        number(win.as_ref().map(|game| game.made.len())),
        number(win.as_ref().map(|game| game.slides())),
        number(win.as_ref().map(|game| game.jumps())),
        attempt.challenge.teams().fewest().to_message(),
        attempt.hints.to_message(),
        number(attempt.unfinished().map(|game| game.made.len())),
    ]
}

fn yes_or_no(is_so: bool) -> Message {
    if is_so { message!("yes") } else { message!("no") }
}
