//! A ruling, as the page tells it.

mod content;
mod failure;
mod growth;
mod writer;

pub use content::{Report, Tone};
use writer::ReportWriter;

use super::submission::{Judgement, Recorded, Submission};
use crate::judge::{Earlier, Failure, Finding};
use crate::problem::Args;
use crate::words::{Message, message};

impl Report {
    pub fn of(judgement: &Judgement, submitted: &Submission, passes_the_examples: bool) -> Self {
        let Judgement { problem, ruling, slow_example, samples, idea } = judgement;
        let submission = &Submission { problem: problem.clone(), ..submitted.clone() };
        let writer = ReportWriter(submission);
        let mut report = match &ruling.finding {
            Finding::Unreadable { line, message } => Self::unreadable(message.clone(), *line),
            Finding::Wrong(failure) => writer.wrong(failure, samples, *idea),
            Finding::Threw(failure) | Finding::Endless(failure) => writer.faulty(failure),
            Finding::Explodes(Failure { args, .. }) => {
                let headline = message!("Too slow: no judge would wait for {size}.", size = writer.size(args));
                Self { headline, ..Self::default() }
            }
            Finding::Passed { largest, compared, outgrown, .. } => {
                writer.passed(ruling.cases, *largest, *compared, *outgrown)
            }
        };
        report.id = ruling.id(problem);
        if report.id == "differs" {
            writer.add_doubt(&mut report, matches!(ruling.finding, Finding::Wrong(..)), ruling.finding.failure());
        }
        report.failing = ruling.finding.failure().map(|failure| writer.text(&failure.args));
        ruling.finding.failure().into_iter().for_each(|failure| writer.add_earlier(&mut report, failure));
        report.paragraphs.splice(..0, writer.what_was_judged(&ruling.loaded, submitted));
        if let Some(growth) = &ruling.growth {
            writer.add_growth(&mut report, growth, slow_example.as_ref());
        }
        if let Finding::Passed { uncounted, .. } = ruling.finding {
            let doubt = writer.doubt_about_growth(ruling.growth.is_some(), uncounted);
            report.tone = if doubt.is_some() { Tone::Wary } else { report.tone };
            report.paragraphs.extend(doubt);
        }
        match &ruling.finding {
            Finding::Explodes(_) => report.failing = report.inputs.pop().map(|(_, text)| text),
            Finding::Wrong(failure) | Finding::Threw(failure) | Finding::Endless(failure) => {
                report.failure = Some(failure.clone())
            }
            Finding::Passed { beyond: Some((condition, failure)), .. } => {
                writer.add_beyond(&mut report, condition, failure)
            }
            _ => {}
        }
        writer.add_other_page(&mut report, submitted, passes_the_examples);
        report
    }

    /// `None` unless the run on `args` is wrong or throws.
    pub fn headline_of(
        submission: &Submission,
        args: Args,
        Recorded { recording, right, .. }: &Recorded,
    ) -> Option<Message> {
        let (writer, result) = (ReportWriter(submission), &recording.result);
        let failure = &Failure { args, earlier: Earlier::Nothing, result: result.clone(), expected: right.clone() };
        match result.fault {
            Some(_) => result.limit().is_none().then(|| writer.faulty(failure).headline),
            None if right.is_empty() || submission.problem.accepts(right, &result.answer) => None,
            None => Some(writer.wrong(failure, &[], None).headline),
        }
    }
}
