//! From a statement and its solutions' signatures to a problem.

use winnow::Parser;

use super::description::{Description, customs, sentences};
use super::facts::Fact;
use super::names::Names;
use super::narrowing::{Line, holds_in, narrowed};
use super::notation::{self, Chain};
use super::sections::Sections;
use super::signature::{Settled, Signature, settle};
use super::{examples, prose, text};
use crate::problem::definition::{Example, Problem};
use crate::problem::domain::Domain;
use crate::problem::expression::{Relation, Term};
use crate::words::{Message, grouped, message, verbatim};

const LONGEST_STATEMENT: usize = 64 << 10;
const MOST_PARAMETERS: usize = 12;
const DEEPEST_LIST: usize = 3;
const MOST_CONSTRAINTS: usize = 100;
const LONGEST_CONSTRAINT: usize = 600;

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
        let Settled { entry, parameters, returns, answer_in, returns_count, mut examples, other_names } =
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
        examples
            .retain(|example| !example.answers.is_empty() && (corrections.is_none() || problem.allows(&example.args)));
        problem.doubts = own_words.doubts().filter(|_| corrections.is_none()).cloned().collect();
        (problem.order, problem.several_answers) = (all_words.order(&returns), all_words.several_answers(&returns));
        let title = verbatim(lines.first().unwrap_or(&entry));
        let problem = Self {
            title,
            entry,
            returns,
            answer_in,
            returns_count,
            tolerance: all_words.tolerance(),
            examples,
            ..problem
        };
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
    let mut written = examples::examples(&text, &entries);
    if let (true, Some((first, None))) =
        (written.is_empty(), signatures.first().and_then(|first| first.parameters.first()))
    {
        written = examples::mentioned(&text, first);
    }
    let settled = settle(signatures, written, Description::of(lines).asks_for_a_count());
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
