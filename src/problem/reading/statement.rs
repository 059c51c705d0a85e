//! From a statement and its solutions' signatures to a problem.

use winnow::Parser;

use super::constraints::Constrained;
use super::description::{Description, customs, sentences};
use super::facts::Fact;
use super::guesses::{Guess, guesses};
use super::names::Names;
use super::notation::{self, Chain};
use super::sections::Sections;
use super::signature::{Settled, Signature, settle};
use super::{examples, prose, text};
use crate::problem::bounds::{Bounds, measures};
use crate::problem::definition::{Example, Problem};
use crate::problem::domain::Domain;
use crate::problem::expression::{Path, Relation, Step, Term};
use crate::words::{Message, grouped, message, verbatim};

const LONGEST_STATEMENT: usize = 64 << 10;
const MOST_PARAMETERS: usize = 12;
const DEEPEST_LIST: usize = 3;
const MOST_CONSTRAINTS: usize = 100;
const LONGEST_CONSTRAINT: usize = 600;

/// A line of the constraints, and what it says if that is understood.
type Line = (String, Option<Vec<Fact>>);

impl Problem {
    /// For a statement that has its function's signature in it.
    pub fn read(statement: &str) -> Result<Self, Message> {
        Self::read_with(statement, None, &[])
    }

    /// `corrections` take the place of the statement's constraints, and `signatures` come likeliest first. The error
    /// says why no cases could be made.
    pub fn read_with(statement: &str, corrections: Option<&str>, signatures: &[Signature]) -> Result<Self, Message> {
        if statement.len().max(corrections.map_or(0, str::len)) > LONGEST_STATEMENT {
            return Err(message!("A statement holds at most 64 KiB of text."));
        }
        let lines = text::lines(statement);
        let Settled { entry, parameters, returns, answer_in, mut examples, other_names } =
            function(&lines, signatures)?;
        let Sections { description, constraints } = Sections::of(&lines, text::is_html(statement));
        let constraints = corrections.map_or(constraints, text::lines);
        if constraints.len() > MOST_CONSTRAINTS {
            return Err(message!(
                "A problem has at most {most} lines of constraints.",
                most = grouped(MOST_CONSTRAINTS)
            ));
        }
        let (own_words, all_words) = (Description::of(description), Description::of(&lines));

        let mut names = Names::new(parameters);
        other_names.into_iter().for_each(|(name, index)| names.define(&name, names.path(index).into()));
        let mut implied =
            Vec::from_iter(description.iter().chain(&constraints).flat_map(|line| names.learn_rows(line)));
        let read = read_lines(&constraints, &mut names, &own_words, &examples, &mut implied);
        implied.extend(customs(&names, &examples));
        let mut promises = Vec::from_iter(implied.iter().filter_map(|chain| resolved(chain, &names)));
        promises.extend(own_words.promises(&names, &examples));
        promises.extend(own_words.largest_answer().map(|largest| vec![Fact::LargestAnswer(largest)]));
        promises.retain(|facts| corrections.is_none() && holds_in(facts, &names, &examples));

        let mut problem = narrowed(&names, read, promises, &examples)?;
        examples.retain(|example| !example.answers.is_empty());
        let is_open = |sentence: &&String| corrections.is_none() && prose::facts(sentence, &names).is_none();
        problem.doubts = own_words.doubts().filter(is_open).cloned().collect();
        (problem.order, problem.several_answers) = (all_words.order(&returns), all_words.several_answers(&returns));
        let title = verbatim(lines.first().unwrap_or(&entry));
        let problem = Self { title, entry, returns, answer_in, tolerance: all_words.tolerance(), examples, ..problem };
        problem
            .sample()
            .map(|_| problem)
            .ok_or(message!("No input could be found that keeps all the constraints at once."))
    }
}

fn function(lines: &[String], signatures: &[Signature]) -> Result<Settled, Message> {
    let text = format!("\n{}\n", lines.join("\n"));
    if examples::are_of_a_class(&text) {
        return Err(Signature::NOT_YET_CLASSES);
    }
    if examples::are_of_nodes(&text) {
        return Err(Signature::NOT_YET_NODES);
    }
    let stated = Vec::from_iter(lines.iter().find_map(|line| notation::signature(line)));
    let signatures = if stated.is_empty() { signatures } else { &stated };
    let entries = Vec::from_iter(signatures.iter().map(|signature| signature.entry.as_str()).take(8));
    let settled = settle(signatures, examples::examples(&text, &entries));
    let settled = settled.ok_or(message!("Paste a solution, so that there is a function to call."))?;
    if settled.parameters.len() > MOST_PARAMETERS {
        return Err(message!("A problem has at most {most} parameters.", most = grouped(MOST_PARAMETERS)));
    }
    match settled.parameters.iter().find(|parameter| parameter.domain.depth() > DEEPEST_LIST) {
        Some(deep) => {
            Err(message!("{name} has lists more than {most} deep.", name = verbatim(&deep.name), most = DEEPEST_LIST))
        }
        None => Ok(settled),
    }
}

/// A line may use a name that a later one defines, so all names are learnt first. What that implies is added to `implied`.
fn read_lines(
    lines: &[String],
    names: &mut Names,
    description: &Description,
    examples: &[Example],
    implied: &mut Vec<Chain>,
) -> Vec<Line> {
    let parts = |line| sentences(line).map(|part| (part, notation::chains(part))).collect::<Vec<_>>();
    let mut parsed = Vec::from_iter(lines.iter().map(|line| (line.len() <= LONGEST_CONSTRAINT).then(|| parts(line))));
    for round in 0..2 {
        for chain in parsed.iter_mut().flatten().flatten().filter_map(|(_, chains)| chains.as_mut()).flatten() {
            implied.extend(names.learn_equalities(chain));
        }
        implied.extend(if round == 0 { description.learn_sizes(names) } else { Vec::new() });
    }
    let lists = Vec::from_iter(names.paths().filter(|(_, domain)| domain.is_collection()).map(|(path, _)| path));
    ["n", "m"].into_iter().zip(&lists).for_each(|(name, list)| names.define(name, list.length().into()));
    if let [only] = &lists[..] {
        ["nums", "arr", "a", "s", "str", "grid", "matrix", "mat"]
            .into_iter()
            .for_each(|name| names.define(name, only.clone().into()));
    }
    let facts = |(part, chains): (&str, Option<Vec<Chain>>)| {
        let names_a_row = notation::row_names.parse(part).is_ok_and(|(row, _)| names.resolved(&row.into()).is_some());
        let chains =
            chains.and_then(|chains| chains.iter().map(|chain| resolved(chain, names)).collect::<Option<Vec<_>>>());
        chains
            .map(|chains| chains.concat())
            .or(names_a_row.then(Vec::new))
            .or_else(|| believed(prose::facts(part, names)?, names, examples))
    };
    let said =
        parsed.into_iter().map(|parts| Some(parts?.into_iter().map(facts).collect::<Option<Vec<_>>>()?.concat()));
    lines.iter().cloned().zip(said).collect()
}

/// What only defined a name says nothing more.
fn resolved(chain: &Chain, names: &Names) -> Option<Vec<Fact>> {
    let group = |group: &Vec<_>| group.iter().map(|formula| names.resolved(formula)).collect::<Option<Vec<_>>>();
    let mut chain = Chain { groups: chain.groups.iter().map(group).collect::<Option<_>>()?, ..chain.clone() };
    for at in (0..chain.relations.len()).rev() {
        if chain.relations[at] == Relation::Equal && chain.groups[at] == chain.groups[at + 1] {
            chain.relations.remove(at);
            chain.groups.remove(at);
        }
    }
    // `'a' <= s[i] <= 'f'`
    if let [[low], [letter], [high]] = &Vec::from_iter(chain.groups.iter().map(Vec::as_slice))[..]
        && let ([Term::Literal(_)], Some(letter)) = (&low.leaves()[..], letter.path())
        && matches!(names.domain(letter), Some(Domain::Text(_)))
    {
        return prose::facts(&format!("{letter} consists of {low} to {high}"), names);
    }
    Some(Vec::from_iter((!chain.relations.is_empty()).then_some(Fact::Chain(chain))))
}

/// Words that the examples contradict have been misread. A list of letters may only have left some out, as "symbols".
fn believed(mut facts: Vec<Fact>, names: &Names, examples: &[Example]) -> Option<Vec<Fact>> {
    for fact in &mut facts {
        if let Fact::Letters(path, letters) = fact {
            for Example { args, .. } in examples {
                let texts = path.every(args).into_iter().filter_map(|indices| path.value(args, &indices));
                letters.extend(texts.flat_map(|text| text.letters()).filter(|letter| !letter.is_control()));
            }
            letters.sort_unstable();
            letters.dedup();
        }
    }
    holds_in(&facts, names, examples).then_some(facts)
}

fn chains(facts: &[Fact]) -> impl Iterator<Item = &Chain> {
    facts.iter().filter_map(|fact| if let Fact::Chain(chain) = fact { Some(chain) } else { None })
}

/// Whether every example keeps the facts.
fn holds_in(facts: &[Fact], names: &Names, examples: &[Example]) -> bool {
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

fn narrowed(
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
    match domain.item_counts()[0] > crate::problem::cases::MOST_ITEMS as i64 {
        true => Err(message!(
            "{name} would need more than a million items, which is more than a case holds.",
            name = verbatim(path.to_string())
        )),
        false => Ok(()),
    }
}
