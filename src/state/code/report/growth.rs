//! What is said and drawn of how a solution's work grows.

use super::content::{Report, Tone};
use super::writer::ReportWriter;
use crate::draw::Picture;
use crate::draw::charts::{self, Curve};
use crate::judge::{Calls, Growth, Order, Recording};
use crate::problem::Args;
use crate::trace::Recorder;
use crate::words::{Message, clipped, grouped, message, sentences, verbatim};

/// Past this size, a plot would flatten all but its last step.
const LARGEST_PLOTTED: usize = 64;
const MOST_OPERATIONS: usize = 200_000;

impl ReportWriter<'_> {
    pub(super) fn add_growth(self, report: &mut Report, growth: &Growth, slow_example: Option<&(Args, Recording)>) {
        let problem = &self.0.problem;
        report.order = Some(growth.order);
        let mut said = vec![growth.order.sentence(problem)];
        if growth.is_risky && report.id == "passed" {
            report.tone = Tone::Wary;
            report.headline = sentences(&[report.headline.clone(), message!("It may be too slow.")]);
            said.push(message!(
                "A judge may not wait for the largest case, of {size}.",
                size = self.hard_size(*problem.sizes().end())
            ));
        }
        // A pass takes two sentences, unless there is something to warn of.
        let is_calm = report.tone == Tone::Good;
        let mut further = Vec::new();
        if growth.order > Order::Linear {
            further
                .push(message!("The input that hurts most: {title}.", title = problem.family_titles()[growth.family]));
            let short = || problem.hard_case(growth.family, 12.min(*problem.sizes().end()));
            let shown = slow_example.map(|(args, _)| args.clone()).or_else(short);
            report.inputs.extend(shown.map(|args| (message!("Show the input that hurts"), self.text(&args))));
        }
        report.paragraphs.push(sentences(&said));
        // Nothing can be counted in a recording that was cut.
        let whole = slow_example.filter(|(_, recording)| !recording.is_cut && recording.result.fault.is_none());
        further.extend(whole.and_then(|(args, recording)| self.repetition(args, recording)));
        if is_calm { &mut report.details } else { &mut report.paragraphs }.push(sentences(&further));
        report.plot = self.plot(growth);
    }

    pub(super) fn doubt_about_growth(self, is_named: bool, uncounted: Option<usize>) -> Option<Message> {
        match uncounted {
            Some(line) if is_named => {
                Some(message!("It may be worse: the work on line {line} cannot be counted.", line))
            }
            Some(line) => Some(message!("Its growth cannot be told: the work on line {line} cannot be counted.", line)),
            None if is_named || *self.0.problem.sizes().end() < LARGEST_PLOTTED => None,
            None if self.0.problem.has_valid => Some(message!(
                "Its growth cannot be told: valid refused the larger hard inputs, or it was too slow on them."
            )),
            None => Some(message!("Its growth cannot be told, since it was too slow on the short inputs.")),
        }
    }

    fn repetition(self, args: &Args, recording: &Recording) -> Option<Message> {
        let size = self.size(args);
        // Code that remembers may still ask the same once for each place of the input.
        if let Some((call, count)) =
            Calls::of(recording).most_repeated().filter(|&(_, count)| count > self.0.problem.places(args))
        {
            return Some(message!(
                "On just {size} of it, {call} is called {count} times. If its answer is always the same, remember it.",
                size,
                call = verbatim(clipped(&call, 60)),
                count = grouped(count)
            ));
        }
        // A line that runs about once for each place is not where the work is.
        let (line, count) = recording.busiest_line().filter(|&(_, count)| count > 2 * self.0.problem.places(args))?;
        Some(message!("On just {size} of it, line {line} runs {count} times.", size, line, count = grouped(count)))
    }

    fn plot(self, growth: &Growth) -> Option<Picture> {
        let problem = &self.0.problem;
        let plotted = growth.steps.iter().take_while(|&&(size, _)| size <= LARGEST_PLOTTED);
        let cases: Vec<Args> = plotted.clone().map_while(|&(size, _)| problem.hard_case(growth.family, size)).collect();
        let steps = plotted.clone().map(|&(_, steps)| steps.min(u32::MAX.into()) as usize);
        let own = Curve { title: message!("Your code"), operations: steps.collect() };
        let Some((kind, best)) = problem.kind().zip(problem.built_in().and_then(|built_in| built_in.best)) else {
            let sizes: Vec<usize> = plotted.map(|&(size, _)| size).collect();
            return (sizes.len() > 1).then(|| charts::growth(&sizes, &message!("Size"), &[own]));
        };
        let sizes: Vec<usize> = cases.iter().map(|args| problem.places(args)).collect();
        let best = kind.algorithm_index(best)?;
        let operations = |args: &Args| {
            Some(problem.puzzle(args)?.run(best, &mut Recorder::counting().within(MOST_OPERATIONS)).ok()?.operations)
        };
        let best = Curve {
            title: kind.algorithms()[best].description().title.clone(),
            operations: cases.iter().map_while(operations).collect(),
        };
        (sizes.len() > 1).then(|| charts::growth(&sizes, &kind.about().units, &[own, best]))
    }
}
