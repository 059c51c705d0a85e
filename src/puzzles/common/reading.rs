//! Text on its way to becoming a puzzle.

use serde::Deserialize;

use crate::input::{Fields, Grammar, InputError, MAX_CASES, Name, Wanted, check_size, example_inputs, find};
use crate::puzzles::about::About;
use crate::words::{Message, grouped, message, verbatim};

/// What a judge calls a list, whichever puzzle it is for.
const USUAL_NAME: Name = Name::List("nums");
/// A problem's statement has a part called "Input" too, which opens with a sentence.
const FEWEST_WORDS_OF_A_SENTENCE: usize = 5;

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub text: &'a str,
    /// The puzzle that it is read as.
    pub own: &'a About,
    /// Every puzzle that it might have been meant for.
    pub all: &'a [&'a About],
}

/// What was read, and how, wherever the text could have meant something else.
pub struct Reading<P> {
    pub puzzle: P,
    pub notes: Vec<Message>,
}

/// All that a text may mean.
pub struct Readings<P> {
    /// One or more. The first is the one that is taken.
    pub cases: Vec<Result<Reading<P>, InputError>>,
    /// What the reading that gave those cases is called, where there are others.
    pub taken_as: Message,
    /// Other readings of the same text, each with its name.
    pub others: Vec<(Message, P)>,
}

impl<P> Readings<P> {
    pub fn of_cases(cases: Vec<Result<Reading<P>, InputError>>) -> Self {
        Self { cases, taken_as: Message::Nothing, others: Vec::new() }
    }

    pub fn taken(mut self) -> Result<Reading<P>, InputError> {
        self.cases.swap_remove(0)
    }

    pub fn map<Other>(self, convert: fn(P) -> Other) -> Readings<Other> {
        let case = |case: Result<Reading<P>, _>| {
            case.map(|Reading { puzzle, notes }| Reading { puzzle: convert(puzzle), notes })
        };
        let others = self.others.into_iter().map(|(name, puzzle)| (name, convert(puzzle))).collect();
        Readings { cases: self.cases.into_iter().map(case).collect(), taken_as: self.taken_as, others }
    }

    pub fn amend_faults(&mut self, amend: &dyn Fn(InputError) -> InputError) {
        for fault in self.cases.iter_mut().filter_map(|case| case.as_mut().err()) {
            *fault = amend(fault.clone());
        }
    }

    fn note(&mut self, note: Message) {
        if let Ok(reading) = &mut self.cases[0] {
            reading.notes.push(note);
        }
    }
}

impl<'a> Source<'a> {
    /// Has `read` read the text, or each of its examples if it has a judge's labels.
    pub fn read_examples<P>(self, read: &dyn Fn(Source) -> Readings<P>) -> Readings<P> {
        let refused = |fault| Readings::of_cases(vec![Err(fault)]);
        if let Err(fault) = check_size(self.text.len()) {
            return refused(fault);
        }
        let mut readings =
            self.read_test_cases(read).or_else(|| self.read_labelled(read)).unwrap_or_else(|| read(self));
        if readings.cases.len() > MAX_CASES {
            return refused(InputError::new(message!(
                "There are more than {most} cases here, which is the limit.",
                most = grouped(MAX_CASES)
            )));
        }
        if readings.cases[0].is_err() && self.text.contains(char::REPLACEMENT_CHARACTER) {
            let advice = message!("Some characters could not be read. Save the file as UTF-8, and open it again.");
            readings.amend_faults(&|fault| fault.followed_by(advice.clone()));
        }
        readings
    }

    /// The file that "Download test cases" writes.
    fn read_test_cases<P>(self, read: &dyn Fn(Source) -> Readings<P>) -> Option<Readings<P>> {
        #[derive(Deserialize)]
        struct Line {
            puzzle: String,
            text: String,
        }
        let file =
            Some(self.text.trim_start_matches('\u{feff}').trim()).filter(|file| file.starts_with("{\"version\""))?;
        let mut cases = Vec::new();
        for line in file.lines().filter(|line| !line.trim().is_empty()).take(MAX_CASES + 1) {
            let Line { puzzle, text } = serde_json::from_str(line).ok()?;
            cases.push(match self.others().find(|other| other.slug == puzzle) {
                Some(other) => Err(InputError::new(Message::Nothing).meant_for(other.slug, input_for(other))),
                None => read(Source { text: &text, ..self }).taken(),
            });
        }
        Some(Readings::of_cases(cases))
    }

    fn read_labelled<P>(self, read: &dyn Fn(Source) -> Readings<P>) -> Option<Readings<P>> {
        let mut all: Option<Readings<P>> = None;
        for span in example_inputs(self.text) {
            let (before, text) = (&self.text[..span.start], &self.text[span]);
            let mut readings = read(Source { text, ..self });
            if readings.cases[0].is_err()
                && (text.trim().is_empty() || opens_with_sentence(text) || all.is_none() && before.contains(['[', '{']))
            {
                continue;
            }
            readings.amend_faults(&|fault| fault.after(before));
            match &mut all {
                Some(all) => {
                    all.cases.extend(readings.cases);
                    all.others.clear();
                }
                None => {
                    if before.contains(|digit: char| digit.is_ascii_digit()) {
                        readings.note(message!("Left out all that stands before the input."));
                    }
                    all = Some(readings);
                }
            }
        }
        all
    }

    /// Finds the lists in the text, and has `take` make a puzzle of each case and each other reading.
    pub fn read_lists<P>(self, wanted: Wanted, take: fn(&mut Fields) -> Result<P, InputError>) -> Readings<P> {
        self.read_named_lists(self.own.own_names, wanted, &take)
    }

    /// The same for a puzzle whose `names` may be another's too.
    pub fn read_named_lists<P>(
        self,
        names: &[Name],
        wanted: Wanted,
        take: &dyn Fn(&mut Fields) -> Result<P, InputError>,
    ) -> Readings<P> {
        let found = find(self.text, &self.grammar(names, wanted));
        let read = |mut fields: Fields| {
            self.check_names(&fields)?;
            Ok(Reading { puzzle: take(&mut fields)?, notes: [fields.notes, found.notes.clone()].concat() })
        };
        let cases = found.cases.into_iter().map(|case| read(case?)).collect();
        let others =
            found.others.into_iter().filter_map(|(name, fields)| Some((name, read(fields).ok()?.puzzle))).collect();
        Readings { cases, taken_as: found.taken_as, others }
    }

    fn grammar(self, names: &[Name], wanted: Wanted) -> Grammar {
        let own_names = names.iter().copied().chain([USUAL_NAME]).collect();
        Grammar { wanted, own_names, other_names: self.others().flat_map(|about| about.own_names).copied().collect() }
    }

    fn others(self) -> impl Iterator<Item = &'a About> {
        self.all.iter().copied().filter(move |other| other.slug != self.own.slug)
    }

    /// Refuses a list that bears another puzzle's name.
    fn check_names(self, fields: &Fields) -> Result<(), InputError> {
        for other in self.others() {
            if let Some(list) = fields.find(|name| other.own_names.iter().any(|own| own.word() == name)) {
                let fault =
                    list.fault(0, message!("“{name}” is not part of this puzzle.", name = verbatim(&list.name)));
                return Err(fault.meant_for(other.slug, input_for(other)));
            }
        }
        Ok(())
    }
}

fn input_for(other: &About) -> Message {
    message!("This is input for “{title}”.", title = other.title)
}

fn opens_with_sentence(text: &str) -> bool {
    let line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let words = line.split(' ').take(100).filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic));
    words.count() >= FEWEST_WORDS_OF_A_SENTENCE && !line.contains('[')
}
