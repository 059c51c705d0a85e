//! Putting a submission's cases and sizes into words, and what is said of a pass.

use super::content::{Report, Tone};
use crate::judge::{Limit, Loaded};
use crate::problem::{Args, Value};
use crate::state::code::assignment::Assignment;
use crate::state::code::submission::Submission;
use crate::words::{Message, clipped, grouped, message, plural, units, verbatim};

pub(super) const LONGEST_QUOTED: usize = 120;

#[derive(Clone, Copy)]
pub(super) struct ReportWriter<'a>(pub &'a Submission);

impl ReportWriter<'_> {
    pub(super) fn text(self, args: &Args) -> String {
        self.0.problem.text(args)
    }

    pub(super) fn quoted(self, args: &Args) -> String {
        self.0.problem.written(args, |value| clipped(&value, LONGEST_QUOTED))
    }

    pub(super) fn spelled(self, answer: &str) -> String {
        clipped(self.0.solution.language.spelled(answer), LONGEST_QUOTED)
    }

    /// The size of a case, in the words of any puzzle that it has.
    pub(super) fn size(self, args: &Args) -> Message {
        let problem = &self.0.problem;
        let places = problem.places(args);
        let is_list = |value: &Value| matches!(value, Value::List(_));
        match (problem.kind(), problem.puzzle(args)) {
            (_, Some(puzzle)) if puzzle.size() != places => {
                plural!("{count} cell", "{count} cells", count = grouped(places))
            }
            (Some(kind), _) => (kind.about().count)(places),
            _ if args.size() == 0 => verbatim(self.quoted(args)),
            _ if args.0.iter().any(is_list) => units::values(args.size()),
            _ => plural!("{count} character", "{count} characters", count = grouped(args.size())),
        }
    }

    /// The same for a size of the hard cases.
    pub(super) fn hard_size(self, size: usize) -> Message {
        self.0.problem.hard_case(0, size.max(4)).map_or_else(|| units::values(size), |args| self.size(&args))
    }

    /// What the person may not expect of how their paste was taken.
    pub(super) fn what_was_judged(self, Loaded { entry, versions }: &Loaded, submitted: &Submission) -> Vec<Message> {
        let (problem, function) = (&self.0.problem, verbatim(clipped(entry, 60)));
        let notes = [
            (*problem != submitted.problem).then(|| {
                message!(
                    "It was judged as “{title}”, since it answers that problem's examples and not those of “{other}”.",
                    title = problem.title.clone(),
                    other = submitted.problem.title.clone()
                )
            }),
            (!entry.is_empty() && !problem.is_entry(entry)).then(|| {
                let entry = verbatim(&problem.entry);
                message!("{function} was called. A judge will want it to be named {entry}.", function, entry)
            }),
            (*versions > 1).then(|| {
                message!("The code holds {count} versions, and only the last was judged.", count = grouped(versions))
            }),
        ];
        notes.into_iter().flatten().collect()
    }

    /// Two crossings may have one signature. An input of the other cannot go on this page's board.
    pub(super) fn add_other_page(self, report: &mut Report, submitted: &Submission, passes_the_examples: bool) {
        let (problem, own) = (&self.0.problem, submitted.problem.kind());
        if problem.kind() != own {
            (report.elsewhere, report.failing, report.failure) = (problem.kind(), None, None);
            report.inputs.clear();
        } else if report.tone == Tone::Bad && !passes_the_examples {
            let mut kinds = problem.others().into_iter().filter_map(|other| Assignment::BuiltIn(other).kind());
            report.elsewhere = kinds.find(|&kind| Some(kind) != own);
            report.paragraphs.extend(report.elsewhere.map(|kind| {
                message!("“{title}” has the same signature. Is it meant for that one?", title = kind.about().title)
            }));
        }
    }

    /// What keeps a pass of a person's own problem from being a whole one.
    fn gap_in_comparing(self, largest: usize, compared: usize) -> Option<Message> {
        match self.0.problem.trusted() {
            Some(_) if compared >= largest => None,
            Some(_) if compared == 0 => Some(message!(
                "Answers were compared on short inputs only: the trusted solution gave none on larger ones."
            )),
            Some(_) => Some(message!(
                "Answers were compared up to {size}. The trusted solution gave none on larger inputs.",
                size = self.hard_size(compared)
            )),
            None if self.0.problem.has_right_answers() => None,
            None => Some(message!("Its answers were not checked. Paste a trusted solution to have them compared.")),
        }
    }

    pub(super) fn passed(
        self,
        cases: usize,
        largest: usize,
        compared: usize,
        outgrown: Option<(usize, Limit)>,
    ) -> Report {
        let tried = message!(
            "It was tried on tiny inputs in order of size, on random ones, and on hard ones of up to {largest}. \
             An input may have come twice. That is evidence, and no proof.",
            largest = self.hard_size(largest)
        );
        let limit = outgrown.map(|(size, limit)| {
            let size = self.hard_size(size);
            match limit {
                Limit::Depth => {
                    message!("At {size}, it outgrew this browser's stack, by recursion or by a call with that many arguments. A judge's may be deeper.", size)
                }
                Limit::Memory => message!("At {size}, it needed more memory than it is given here.", size),
                Limit::Fuel | Limit::Time => message!("At {size}, it took too long to wait for.", size),
            }
        });
        let (count, is_checked) = (grouped(cases), self.0.problem.has_right_answers());
        Report {
            tone: if outgrown.is_some() || !is_checked { Tone::Wary } else { Tone::Good },
            headline: match is_checked {
                true => plural!("Passed {count} case.", "Passed all {count} cases.", count = count),
                false => message!("No throw and no endless loop, in {count} cases.", count),
            },
            paragraphs: self.gap_in_comparing(largest, compared).into_iter().chain(limit).collect(),
            details: vec![tried],
            ..Report::default()
        }
    }
}
