//! From all that was read to parameters that cases can be made from.

use super::constraints::Constrained;
use super::description::Description;
use super::facts::Fact;
use super::guesses::{Guess, guesses};
use super::names::Names;
use super::notation::Chain;
use crate::problem::bounds::{Bounds, measures};
use crate::problem::cases::MOST_ITEMS;
use crate::problem::definition::{Example, Problem};
use crate::problem::domain::Domain;
use crate::problem::expression::{Path, Step};
use crate::words::{Message, message, verbatim};

/// A line of the constraints, and what it says if that is understood.
pub(super) type Line = (String, Option<Vec<Fact>>);

fn chains(facts: &[Fact]) -> impl Iterator<Item = &Chain> {
    facts.iter().filter_map(|fact| if let Fact::Chain(chain) = fact { Some(chain) } else { None })
}

/// Whether every example keeps the facts.
pub(super) fn holds_in(facts: &[Fact], names: &Names, examples: &[Example]) -> bool {
    let mut open = names.parameters.clone();
    for (index, parameter) in open.iter_mut().enumerate() {
        let letters = examples.iter().flat_map(|example| example.args.0[index].letters());
        parameter.domain.allow_letters(&Vec::from_iter(letters));
    }
    Constrained::new(open, chains(facts)).with(facts).is_some_and(|Constrained { parameters, rules, .. }| {
        examples.iter().all(|Example { args, .. }| {
            let measures = measures(&args.0);
            rules.iter().all(|rule| rule.holds(args))
                && parameters.iter().zip(&args.0).all(|(own, value)| own.domain.allows(value, &measures))
        })
    })
}

/// What `read` does not say is taken from the `promises`, and else guessed.
pub(super) fn narrowed(
    names: &Names,
    read: Vec<Line>,
    promises: Vec<Vec<Fact>>,
    examples: &[Example],
) -> Result<Problem, Message> {
    let all = read.iter().filter_map(|(_, facts)| facts.as_ref()).chain(&promises);
    let mut constrained = Constrained::new(names.parameters.clone(), all.flat_map(|facts| chains(facts)));
    let mut problem = Problem::default();
    let add = |constrained: &mut Constrained, facts: &[Fact], lines: &mut Vec<String>| {
        let narrower = constrained.with(facts)?;
        // A rule that an example breaks has been misread.
        narrower.rules[constrained.rules.len()..]
            .iter()
            .all(|rule| examples.iter().all(|example| rule.holds(&example.args)))
            .then_some(())?;
        *constrained = narrower;
        for line in facts.iter().map(Fact::to_string) {
            lines.extend((!lines.contains(&line)).then_some(line));
        }
        Some(())
    };
    for (line, facts) in read {
        // One that only allows something is shown as it stands.
        problem.lines.extend((facts.as_ref().is_some_and(Vec::is_empty) && !line.contains('=')).then(|| line.clone()));
        match (facts.and_then(|facts| add(&mut constrained, &facts, &mut problem.lines)), line.strip_prefix("Note: ")) {
            (Some(()), _) => {}
            (None, Some(note)) if Description::of(std::slice::from_ref(&line)).doubts().next().is_none() => {
                problem.notes.push(verbatim(note))
            }
            (None, _) => problem.unread.push(line),
        }
    }
    for facts in promises {
        add(&mut constrained, &facts, &mut problem.lines);
    }
    // Each guess may settle others, as a length does an index.
    let mut paths = Vec::from_iter(names.paths());
    paths.sort_by_key(|(_, domain)| !domain.is_collection());
    for (path, _) in paths {
        loop {
            constrained.carry_bounds();
            let (seen, mut made) =
                (Vec::from_iter(examples.iter().map(|example| &example.args.0[path.parameter])), Vec::new());
            guesses(&path, &constrained.parameters[path.parameter].domain, &seen, &mut made);
            let Some(Guess { fact, is_safe }) =
                made.into_iter().find(|guess| !problem.lines.contains(&guess.fact.to_string()))
            else {
                break;
            };
            problem.guessed.extend((!is_safe).then(|| fact.to_string()));
            add(&mut constrained, &[fact], &mut problem.lines).ok_or_else(|| unsatisfied(&path))?;
        }
    }
    let Constrained { mut parameters, rules, largest_answer, .. } = constrained;
    names.paths().zip(&mut parameters).try_for_each(|((path, _), parameter)| finish(&path, &mut parameter.domain))?;
    Ok(Problem { parameters, rules, largest_answer, ..problem })
}

fn unsatisfied(path: &Path) -> Message {
    message!("Nothing satisfies the constraints on {name}.", name = verbatim(path.to_string()))
}

/// Checks that something is left of `domain`, and puts it in the form that cases are made from.
fn finish(path: &Path, domain: &mut Domain) -> Result<(), Message> {
    let check = |path: Path, bounds: &Bounds| if bounds.low <= bounds.high { Ok(()) } else { Err(unsatisfied(&path)) };
    match domain {
        Domain::Integer(bounds) | Domain::Decimal(bounds) => check(path.clone(), bounds)?,
        Domain::Boolean => {}
        Domain::Text(text) => {
            text.length.narrow(0..=i64::MAX);
            check(path.length(), &text.length)?;
            if (text.length.low, text.length.high) == (1, 1) && text.words.is_empty() {
                text.words = text.letters.iter().map(char::to_string).collect();
            }
        }
        Domain::List(list) => {
            list.length.narrow(0..=i64::MAX);
            check(path.length(), &list.length)?;
            (0..)
                .zip(&mut list.leading)
                .try_for_each(|(column, domain)| finish(&path.then(Step::At(column)), domain))?;
            match list.leading.last().filter(|_| list.length.high <= list.leading.len() as i64) {
                Some(last) => list.item = last.clone(),
                None => finish(&path.items(), &mut list.item)?,
            }
        }
    }
    match domain.item_counts()[0] > MOST_ITEMS as i64 {
        true => Err(message!(
            "{name} would need more than a million items, which is more than a case holds.",
            name = verbatim(path.to_string())
        )),
        false => Ok(()),
    }
}
