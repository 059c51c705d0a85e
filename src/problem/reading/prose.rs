//! Constraints in words, such as "s and t consist of lowercase English letters".
//!
//! Their wording varies far more than their words do. So a sentence is understood by the words that are in it,
//! and only if every one of those is known.

use super::facts::Fact;
use super::names::Names;
use super::notation::{Chain, Formula};
use super::sentence::Sentence;
use super::vocabulary::Sense;
use crate::problem::domain::Domain;
use crate::problem::expression::{Operator, Path, Relation, Step, Term};
use crate::problem::rules::{Key, Shape};
use crate::problem::value::Value;

/// With these, what "may" be is a limit.
const LIMITING: [&str; 8] = ["at most", " no ", "only", "exactly", "must", "最多", "至多", "只"];

/// `None` unless it is understood. There are no facts in a sentence that only allows something.
pub(super) fn facts(text: &str, names: &Names) -> Option<Vec<Fact>> {
    // What follows only says the same again.
    let text = ["(i.e", ", i.e", ", ie"].iter().fold(text, |text, opening| text.split(opening).next().unwrap_or(text));
    // In "has only digits and may start with 0", the second part only allows something.
    let joints = [" and may ", ", which may ", " and can contain ", " and might ", "，并且可能", "，可能", "且可能"];
    if let Some((first, rest)) = joints.iter().find_map(|joint| text.split_once(joint)) {
        return facts(first.trim_end_matches(','), names)
            .filter(|_| !LIMITING.iter().any(|word| rest.contains(word)) && !rest.starts_with("not"));
    }
    let sentence = Sentence::read(&text.replace("0's", "0").replace("1's", "1"), names)?;
    let says_any = |words: &[&str]| words.iter().any(|word| text.contains(word));
    if sentence.has(Sense::May) {
        return (!says_any(&LIMITING)).then(Vec::new);
    }
    if sentence.has(Sense::Answer) {
        return sentence.largest_answer().map(|largest| vec![Fact::LargestAnswer(largest)]);
    }
    let mut subjects = sentence.subjects.clone();
    if subjects.is_empty() {
        let depth = if [Sense::Connections, Sense::OneConnection, Sense::Tree, Sense::Loops]
            .into_iter()
            .any(|sense| sentence.has(sense))
        {
            2
        } else {
            0
        };
        let fitting =
            Vec::from_iter(names.paths().filter(|(_, domain)| domain.is_collection() && domain.depth() >= depth));
        let is_of_text =
            [Sense::Letters, Sense::Digits, Sense::LeadingZero].into_iter().any(|sense| sentence.has(sense));
        let is_meant = |(path, domain): &&(Path, &Domain)| {
            fitting.len() == 1
                || depth == 2 && path.name.starts_with("edges")
                || is_of_text && matches!(domain.innermost(), Domain::Text(_))
        };
        subjects.extend(fitting.iter().filter(is_meant).map(|(path, _)| (path.clone().into(), true)));
    }
    // "All the pairs (x, y) are distinct" is said of whole rows.
    if let [(first, _), (second, _), ..] = &subjects[..]
        && let (Some(first), Some(second)) = (first.path(), second.path())
        && matches!(first.steps.last(), Some(Step::At(_)))
        && first.outer(1) == second.outer(1)
        && sentence.has(Sense::Distinct)
    {
        subjects = vec![(first.outer(1).into(), false)];
    }
    let facts = subjects.iter().map(|(subject, is_within)| sentence.about(subject, *is_within, names));
    let mut facts = facts.collect::<Option<Vec<_>>>().filter(|facts| !facts.is_empty())?.concat();
    if let (true, [(first, _), others @ ..]) = (sentence.has(Sense::SameLength), &subjects[..]) {
        let equal = |(other, _): &(Formula, bool)| {
            Some(Fact::Chain(Chain::of(first.path()?.length().into(), Relation::Equal, other.path()?.length().into())))
        };
        facts.extend(others.iter().filter_map(equal));
    }
    facts.dedup();
    // "s is a valid string" has no unknown word, and still promises something.
    let only_gives_a_type = says_any(&["an integer", "are integers", "true or false", "是整数", "为整数"])
        && !says_any(&["equal", "valid"]);
    let is_vague = says_any(&["valid", "有效", "合法"])
        && !sentence.has(Sense::Tree)
        && !sentence.has(Sense::Range)
        && !sentence.has(Sense::Letters);
    (!is_vague && (!facts.is_empty() || only_gives_a_type)).then_some(facts)
}

impl Sentence {
    fn largest_answer(&self) -> Option<u64> {
        match self.objects[..] {
            [Formula::Number(bits @ (32 | 64))] if self.has(Sense::Bits) => Some((1 << (bits - 1)) - 1),
            [Formula::Number(most)]
                if !self.has(Sense::Length) && (self.has(Sense::AtMost) || self.has(Sense::Below)) =>
            {
                (most - i128::from(self.has(Sense::Below))).try_into().ok()
            }
            _ => None,
        }
    }

    /// Every word with a sense must go into some fact.
    fn about(&self, subject: &Formula, is_within: bool, names: &Names) -> Option<Vec<Fact>> {
        let mut reading =
            Reading { left: self.senses.clone(), objects: self.objects.clone(), facts: Vec::new(), names };
        let Some(path) = subject.path().filter(|path| !path.is_length) else {
            match subject.path() {
                Some(path) if path.steps.len() == 1 && reading.take(Sense::AllEqual) => {
                    let first = Path { steps: vec![Step::At(0)], ..path.clone() };
                    reading.facts.push(Fact::Chain(Chain::of(subject.clone(), Relation::Equal, first.into())));
                }
                _ => reading.amounts(subject, &self.runs),
            }
            return reading.finish();
        };
        let mut single = path.clone();
        while matches!(names.domain(&single)?, Domain::List(_)) {
            single = single.items();
        }
        reading.shapes(path, is_within || self.has(Sense::Consists), self.has(Sense::Numbers))?;
        let is_text = matches!(names.domain(&single)?, Domain::Text(_));
        if reading.take(Sense::Length) {
            let measured = if self.has(Sense::Total) && is_text { single } else { path.clone() };
            reading.amounts(&measured.length().into(), &self.runs);
        } else if is_text {
            reading.letters(&single, &self.runs, self.has(Sense::Consists));
        } else {
            reading.amounts(&single.into(), &self.runs);
        }
        reading.finish()
    }
}

/// What is left to account for of a sentence, and the facts so far.
struct Reading<'a> {
    left: Vec<Sense>,
    objects: Vec<Formula>,
    facts: Vec<Fact>,
    names: &'a Names,
}

impl Reading<'_> {
    fn take(&mut self, sense: Sense) -> bool {
        let before = self.left.len();
        self.left.retain(|&other| other != sense);
        self.left.len() < before
    }

    fn finish(self) -> Option<Vec<Fact>> {
        let is_idle = |sense: &Sense| {
            matches!(
                sense,
                Sense::Filler | Sense::Within | Sense::Numbers | Sense::Is | Sense::Consists | Sense::Through
            )
        };
        (self.left.iter().all(is_idle) && self.objects.is_empty()).then_some(self.facts)
    }

    fn shapes(&mut self, path: &Path, is_within: bool, is_of_numbers: bool) -> Option<()> {
        let domain = self.names.domain(path)?;
        let is_denied = self.left.contains(&Sense::Not);
        let denied = [Sense::Repeated, Sense::Loops, Sense::Padded, Sense::LeadingZero]
            .map(|sense| is_denied && self.take(sense));
        let [is_unrepeated, has_no_loops, is_unpadded, has_no_leading_zero] = denied;
        if denied.contains(&true) {
            self.take(Sense::Not);
        }
        // What is said of `nums[i]` or of `starts_i` is said of their list.
        let sorted_by = self.left.iter().any(|sense| matches!(sense, Sense::Rising | Sense::Falling)).then(|| {
            self.objects.pop_if(|by| {
                by.path().is_some_and(|by| by.parameter == path.parameter && by.steps.last() == Some(&Step::At(0)))
            })
        });
        let (list, key) = match path.steps[..] {
            [] if sorted_by.flatten().is_some() => (path.clone(), Key::Column(0)),
            [.., Step::Each(..), Step::At(column @ 0..)] if !is_within || !domain.is_collection() => {
                (path.outer(2), Key::Column(column as usize))
            }
            [.., Step::Each(..), Step::Each(..)] if !domain.is_collection() => (path.outer(2), Key::AnyCell),
            [.., Step::Each(..)] if !is_within || !domain.is_collection() || self.names.is_a_letter(path) => {
                (path.outer(1), Key::Whole)
            }
            _ if is_of_numbers && domain.depth() == 2 => (path.clone(), Key::AnyCell),
            _ => (path.clone(), Key::Whole),
        };
        let has_rows = self.names.domain(&list)?.depth() == 2;
        let is_connected_once = has_rows && self.take(Sense::OneConnection);
        let is_of_edges =
            has_rows && (self.take(Sense::Connections) || is_connected_once || list.name.starts_with("edges"));
        let is_falling = self.take(Sense::Falling);
        let is_sorted = self.take(Sense::Rising) || is_falling;
        // In Chinese, "arranged in order" has the word for a permutation.
        let is_permutation = self.take(Sense::Permutation) && !is_sorted;
        let is_strict = is_sorted && self.take(Sense::Strictly);
        let mut shapes = Vec::new();
        if is_sorted && key != Key::AnyCell && !matches!(key, Key::Column(1..)) {
            let sorted = if domain.depth() > 0 { path } else { &list };
            self.facts.push(Fact::Shape(sorted.clone(), if is_falling { Shape::Falling } else { Shape::Rising }));
            self.facts.extend(
                is_strict.then(|| {
                    Fact::Shape(sorted.clone(), Shape::Distinct(if *sorted == list { key } else { Key::Whole }))
                }),
            );
        } else if is_sorted {
            return None;
        }
        if let (true, [other]) = (is_permutation, &self.objects[..]) {
            self.facts.push(Fact::Rearranged(path.clone(), other.path().filter(|other| !other.is_length)?.clone()));
            self.objects.clear();
        } else if self.take(Sense::Distinct) || is_unrepeated || is_connected_once || is_permutation {
            if is_permutation && self.objects.len() > 1 {
                self.left.push(Sense::Range);
                self.objects.drain(1..self.objects.len() - 1);
            } else if is_permutation {
                return None;
            }
            shapes.push(Shape::Distinct(if is_of_edges { Key::Ends } else { key }));
        }
        shapes.extend(self.take(Sense::AtMostTwice).then_some(Shape::AtMostTwice));
        shapes.extend(self.take(Sense::Tree).then_some(Shape::Tree));
        self.facts.extend(shapes.into_iter().map(|shape| Fact::Shape(list.clone(), shape)));
        if has_no_loops {
            let [from, to] = [0, 1].map(|column| list.items().then(Step::At(column)).into());
            self.facts.push(Fact::Chain(Chain::of(from, Relation::Unequal, to)));
        }
        if self.take(Sense::SameLength) && domain.depth() > 0 && self.names.domain(&path.items())?.is_collection() {
            self.facts.push(Fact::Chain(Chain::of(
                path.items().length().into(),
                Relation::Equal,
                path.then(Step::At(0)).length().into(),
            )));
        }
        let text = (0..domain.depth()).fold(path.clone(), |path, _| path.items());
        let is_spaced = self.take(Sense::Spaced) || is_unpadded;
        self.facts.extend(is_spaced.then(|| Fact::Shape(text.clone(), Shape::Spaced)));
        if has_no_leading_zero && matches!(domain.innermost(), Domain::Text(_)) {
            // "Except 0 itself."
            self.objects.retain(|object| !["0", "'0'"].contains(&object.to_string().as_str()));
            self.facts.push(Fact::Shape(text, Shape::NoLeadingZero));
        }
        Some(())
    }

    fn letters(&mut self, path: &Path, runs: &[char], consists: bool) {
        let quoted = |object: &Formula| match object {
            Formula::Leaf(Term::Literal(Value::Text(text))) => Some(text.clone()),
            Formula::Number(digit @ 0..10) => Some(digit.to_string()),
            _ => None,
        };
        let is_a_letter = self.names.is_a_letter(path);
        let texts = self.objects.iter().map(quoted).collect::<Option<Vec<String>>>();
        let Some(mut texts) = texts.filter(|_| !is_a_letter || matches!(path.steps.last(), Some(Step::Each(..))))
        else {
            return;
        };
        self.objects.clear();
        if !consists && !is_a_letter && texts.iter().any(|text| text.chars().count() != 1) {
            return self.facts.push(Fact::OneOf(path.clone(), texts.into_iter().map(Value::Text).collect()));
        }
        if let (true, [first, last]) = (self.take(Sense::Range), &texts[..]) {
            texts = first
                .chars()
                .zip(last.chars())
                .flat_map(|(first, last)| (first..=last).take(128))
                .map(String::from)
                .collect();
        }
        let mut letters: Vec<char> = texts.concat().chars().chain(runs.iter().copied()).collect();
        let (lower, upper, any) = (self.take(Sense::Lowercase), self.take(Sense::Uppercase), self.take(Sense::Letters));
        let has_letters = letters.iter().any(char::is_ascii_alphabetic);
        let both = any && !lower && !upper && !has_letters;
        let classes = [
            (lower || both, 'a'..='z'),
            (upper || both, 'A'..='Z'),
            (self.take(Sense::Digits), '0'..='9'),
            (self.take(Sense::Binary), '0'..='1'),
            (self.take(Sense::Spaces), ' '..=' '),
        ];
        for (_, class) in classes.into_iter().filter(|(is_named, _)| *is_named) {
            // "The digits 0 and 1" are not all of the digits.
            if !letters.iter().any(|letter| class.contains(letter)) {
                letters.extend(class);
            }
        }
        if self.take(Sense::Printable) {
            letters.extend(' '..='~');
        }
        let is_one_letter = !consists && !is_a_letter && !self.left.contains(&Sense::Numbers) && !letters.is_empty();
        let text = path.outer(is_a_letter.into());
        self.facts.extend(
            (is_one_letter && !texts.is_empty())
                .then(|| Fact::Chain(Chain::of(text.length().into(), Relation::Equal, Formula::Number(1)))),
        );
        self.facts.extend((!letters.is_empty()).then_some(Fact::Letters(text, letters)));
    }

    fn amounts(&mut self, subject: &Formula, runs: &[char]) {
        let subject = match subject.path() {
            Some(path) if self.take(Sense::Total) && !path.steps.is_empty() => Formula::Leaf(Term::Sum(path.clone())),
            _ => subject.clone(),
        };
        let digits = runs.first().into_iter().chain(runs.last()).filter_map(|digit| digit.to_digit(10));
        self.objects.splice(..0, digits.map(|digit| Formula::Number(digit.into())));
        let is_range = self.take(Sense::Range) | self.take(Sense::Through) | !runs.is_empty();
        let remainder = |modulus, wanted| {
            Chain::of(subject.clone().with(Operator::Remainder, modulus), Relation::Equal, Formula::Number(wanted))
        };
        let between = |low, high| Chain::between(Formula::Number(low), vec![subject.clone()], Formula::Number(high));
        let mut chains = Vec::new();
        match std::mem::take(&mut self.objects)[..] {
            [Formula::Number(32)] if self.take(Sense::Bits) => chains.push(between(i32::MIN.into(), i32::MAX.into())),
            [ref low, ref high] if is_range => {
                chains.push(Chain::between(low.clone(), vec![subject.clone()], high.clone()))
            }
            [ref most] if self.take(Sense::AtMost) => {
                chains.push(Chain::of(subject.clone(), Relation::AtMost, most.clone()))
            }
            [ref most] if self.take(Sense::Below) => {
                chains.push(Chain::of(subject.clone(), Relation::Less, most.clone()))
            }
            [ref least] if !self.left.contains(&Sense::Consists) && self.take(Sense::AtLeast) => {
                chains.push(Chain::of(least.clone(), Relation::AtMost, subject.clone()))
            }
            [ref modulus] if self.take(Sense::Multiple) => chains.push(remainder(modulus.clone(), 0)),
            [] if self.take(Sense::Binary) => chains.push(between(0, 1)),
            [] if subject.path().is_some() && self.take(Sense::PowerOfTwo) => {
                let powers = Vec::from_iter((0..=30).map(|exponent| Value::Integer(1 << exponent)));
                self.facts.extend(subject.path().map(|path| Fact::OneOf(path.clone(), powers)));
            }
            [] => {}
            ref objects => {
                let number = |object: &Formula| {
                    if let Formula::Number(number) = object {
                        i64::try_from(*number).ok().map(Value::Integer)
                    } else {
                        None
                    }
                };
                match objects.iter().map(number).collect::<Option<Vec<_>>>().zip(subject.path()) {
                    Some((values, path)) if !is_range && (values.len() > 1 || path.is_length) => {
                        self.facts.push(Fact::OneOf(path.clone(), values))
                    }
                    _ => self.objects = objects.to_vec(),
                }
            }
        }
        self.take(Sense::Digits);
        for (sense, least) in [(Sense::Positive, 1), (Sense::NonNegative, 0)] {
            chains
                .extend(self.take(sense).then(|| Chain::of(Formula::Number(least), Relation::AtMost, subject.clone())));
        }
        for (sense, wanted) in [(Sense::Even, 0), (Sense::Odd, 1)] {
            chains.extend(self.take(sense).then(|| remainder(Formula::Number(2), wanted)));
        }
        self.facts.extend(chains.into_iter().map(Fact::Chain));
    }
}
