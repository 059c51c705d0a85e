//! A crossing, with all that is derived from its problem file.

use std::sync::{LazyLock, OnceLock};

use crate::crossings::{CROSSINGS, Crossing, Input, Look, ProblemFile};
use crate::judge::Solver;
use crate::problem::{Args, Domain, Problem, Value};
use crate::puzzles::about::{About, Example, Paper, TabId};
use crate::puzzles::built_in::{BuiltIn, statement};
use crate::puzzles::random::{Generator, Wish};
use crate::words::{Message, grouped, message, plural, units, verbatim};

/// They last as long as the page does.
pub static LISTINGS: LazyLock<Vec<&'static Listing>> =
    LazyLock::new(|| CROSSINGS.iter().map(|crossing| &*Box::leak(Listing::of(crossing()).into())).collect());

const HEADINGS: &[Message] = &[message!("From"), message!("To"), message!("Length")];

pub struct Listing {
    pub crossing: Crossing,
    pub about: About,
    file: ProblemFile,
    /// Reading a statement takes long enough to be left until it is needed.
    problem: OnceLock<BuiltIn>,
    generator: OnceLock<Generator>,
}

impl Listing {
    fn of(crossing: Crossing) -> Self {
        let file = ProblemFile::read(crossing.file).expect("a test reads every problem file");
        let examples = Vec::from_iter(file.inputs.iter().map(|&text| Example { title: verbatim(text), text }));
        let about = About {
            slug: crossing.id,
            title: file.title.clone(),
            short_title: file.title.clone(),
            rule: file.rule.clone(),
            known_as: verbatim(file.known_as),
            units: if crossing.look == Look::BareStairs { message!("stairs") } else { message!("values") },
            count: if crossing.look == Look::BareStairs { stairs } else { units::values },
            own_names: &[],
            resembles: |_| false,
            tabs: &[TabId::Answer, TabId::Code],
            examples: examples.leak(),
            cover_step: 0,
            paper: Paper {
                question: message!("What is the answer? Draw a route that shows it."),
                headings: HEADINGS,
                series: None,
            },
        };
        Self { crossing, about, file, problem: OnceLock::new(), generator: OnceLock::new() }
    }

    pub fn problem(&'static self) -> &'static BuiltIn {
        self.problem.get_or_init(|| BuiltIn {
            id: self.crossing.id,
            problem: Problem { further_families: self.crossing.families, ..statement(self.file.statement) },
            solver: Solver(Box::leak(Box::new(|args: &Args| {
                let input = Some(Input::of(args)).filter(|input| self.crossing.check(input).is_ok());
                Vec::from_iter(input.map(|input| self.returned((self.crossing.solve)(&input).value)))
            }))),
            topic: self.crossing.topic,
            best: None,
            lists_positions: self.crossing.look.is_a_line(),
            file: Some(&self.file),
        })
    }

    /// What a solution returns where the solver has `value`.
    pub(super) fn returned(&'static self, value: Option<i64>) -> Value {
        if self.problem().returns == Domain::Boolean { value.is_some().into() } else { value.unwrap_or(-1).into() }
    }

    pub fn generator(&'static self) -> &'static Generator {
        self.generator.get_or_init(|| {
            let (least, most) = self.problem().sizes().into_inner();
            Generator {
                sizes: least.max(1)..=most,
                usual_size: if self.crossing.look == Look::Coins { 3 } else { 10 },
                wishes: &[Wish::Any],
                measured_on: Message::Nothing,
                edge_cases: &[],
            }
        })
    }

    /// The name of its list or string, if it has one, and those of its numbers.
    pub(super) fn names(&'static self) -> (Option<&'static str>, Vec<&'static str>) {
        let named = |is_collection| {
            let parameters = self.problem().problem.parameters.iter();
            parameters.filter(move |own| own.domain.is_collection() == is_collection).map(|own| own.name.as_str())
        };
        (named(true).next(), named(false).collect())
    }

    pub(super) fn takes_a_string(&'static self) -> bool {
        matches!(self.problem().parameters[0].domain, Domain::Text(_))
    }
}

fn stairs(count: usize) -> Message {
    plural!("{count} stair", "{count} stairs", count = grouped(count))
}
