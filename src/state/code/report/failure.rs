//! What is said of a case that a solution fails on.

use super::content::{Idea, Report, Tone};
use super::writer::{LONGEST_QUOTED, ReportWriter};
use crate::crossings;
use crate::judge::{Earlier, Failure, Limit};
use crate::model::Move;
use crate::problem::{Args, Value};
use crate::words::{Message, all_of, clipped, code, grouped, message, sentences, verbatim};

const LONGEST_IN_A_HEADLINE: usize = 60;

impl ReportWriter<'_> {
    pub(super) fn wrong(
        self,
        failure: &Failure,
        samples: &[(Args, String)],
        idea_in_file: Option<&crossings::Idea>,
    ) -> Report {
        let Failure { args, result, .. } = failure;
        let (input, answer, (right_name, right)) =
            (self.quoted(args), self.spelled(&result.answer), self.right_answer(failure));
        let is_brief = [&input, &answer, &right].iter().all(|text| text.chars().count() <= LONGEST_IN_A_HEADLINE);
        let headline = match (is_brief, self.0.problem.trusted()) {
            (false, _) => message!("Your code returns a wrong answer on an input of {size}.", size = self.size(args)),
            (true, None) => message!(
                "Your code returns {answer} on {input}. The right answer is {right}.",
                answer = code(&answer),
                input = code(&input),
                right = code(&right)
            ),
            (true, Some(_)) => message!(
                "Your code returns {answer} on {input}. The trusted solution returns {right}.",
                answer = code(&answer),
                input = code(&input),
                right = code(&right)
            ),
        };
        let facts = vec![(message!("Input"), input), (message!("Your answer"), answer), (right_name, right)];
        let facts = if is_brief { Vec::new() } else { facts };
        let mut paragraphs = Vec::from_iter(self.what_else_is_wrong(failure));
        paragraphs.extend(self.0.problem.what_is_compared());
        let idea = self.idea_followed(args, &result.answer, samples);
        paragraphs.extend(idea.as_ref().map(|idea| &idea.title).or(idea_in_file.map(|idea| &idea.title)).map(
            |title| {
                message!(
                    "On every input that was compared, it gives the same answer as this tempting but wrong idea: “{title}”.",
                    title
                )
            },
        ));
        let misstep = idea.as_ref().and_then(|idea| idea.misstep.as_ref());
        let flaw = misstep.map(|misstep| &misstep.reason).or(idea_in_file.map(|idea| &idea.flaw)).cloned();
        Report { headline, facts, paragraphs, idea, flaw, ..Report::default() }
    }

    /// What is wrong with an answer that is not merely the wrong one.
    fn what_else_is_wrong(self, Failure { args, result, expected, .. }: &Failure) -> Option<Message> {
        let answer = result.answer.as_str();
        if matches!(answer, "None" | "undefined" | "null") {
            return Some(message!(
                "That is no answer. Either no return is reached, or the one that is has no value to give."
            ));
        }
        if matches!(answer, "true" | "false") && matches!(expected[..], [Value::Integer(_)]) {
            let title = self.0.problem.title.clone();
            return Some(message!(
                "It returns a yes or no, and “{title}” asks for a number. Is that your problem?",
                title
            ));
        }
        if let Some(Value::List(right)) = expected.first().filter(|_| self.0.problem.kind().is_none()) {
            return self.odd_item(self.0.problem.as_answer(answer)?.items(), right);
        }
        let moves_in = |answer: &str| serde_json::from_str::<Vec<Move>>(answer);
        // The rest is for a problem that asks for the moves of its puzzle's game.
        self.0.problem.kind()?;
        moves_in(&expected.first()?.to_string()).ok()?;
        let Ok(moves) = moves_in(answer) else {
            return Some(message!("The answer must be a list of [from, to] pairs."));
        };
        let puzzle = self.0.problem.puzzle(args)?;
        let game = puzzle.game()?;
        Some(match (1..=moves.len()).find(|&made| !game.allows(&moves[..made])) {
            Some(number) => {
                let Move { from, to } = moves[number - 1];
                message!("Move {number}, from {from} to {to}, is against the rules.", number, from, to)
            }
            None => message!("Its moves are legal, but they do not reach the goal."),
        })
    }

    /// Where the answer is a list of ways, such as subsets or strings, one that it lacks or has too often.
    fn odd_item(self, given: &[Value], right: &[Value]) -> Option<Message> {
        const MOST_COMPARED: usize = 300;
        let are_ways = right.iter().all(|item| item.length().is_some());
        if !are_ways || given.len().max(right.len()) > MOST_COMPARED {
            return None;
        }
        let alone = |item: &Value| Value::List(vec![item.clone()]);
        let are_alike = |item: &Value, other: &Value| self.0.problem.accepts(&[alone(item)], &alone(other).to_string());
        let count = |items: &[Value], item: &Value| items.iter().filter(|other| are_alike(item, other)).count();
        let item = right.iter().chain(given).find(|item| count(given, item) != count(right, item))?;
        let (own, wanted) = (Vec::from_iter(given.iter().filter(|other| are_alike(item, other))), count(right, item));
        let shown = |item: &Value| verbatim(clipped(&item.to_string(), LONGEST_IN_A_HEADLINE));
        Some(match own[..] {
            _ if own.len() < wanted => message!("Your answer lacks {item}.", item = shown(item)),
            _ if wanted == 0 => message!("Your answer has {item}, which does not belong in it.", item = shown(item)),
            [item, .., other] if item != other => {
                message!(
                    "Your answer has both {item} and {other}, which count as the same.",
                    item = shown(item),
                    other = shown(other)
                )
            }
            _ => message!("Your answer has {item} too often.", item = shown(own[0])),
        })
    }

    fn idea_followed(self, args: &Args, answer: &str, samples: &[(Args, String)]) -> Option<Idea> {
        let problem = self.0.problem.built_in()?;
        let mut strategies = self.0.problem.puzzle(args)?.strategies_answering(problem, answer);
        for (args, answer) in samples {
            strategies.first()?;
            let agreeing = self.0.problem.puzzle(args)?.strategies_answering(problem, answer);
            strategies.retain(|strategy| agreeing.contains(strategy));
        }
        let strategy = *strategies.first().filter(|_| !samples.is_empty())?;
        let description = self.0.problem.kind()?.algorithms()[strategy].description();
        let misstep = self.0.problem.puzzle(args)?.misstep(strategy);
        Some(Idea { id: description.id, title: description.title.clone(), misstep })
    }

    /// The input itself if that is short, and else its size.
    fn named(self, args: &Args) -> (Message, bool) {
        let input = self.quoted(args);
        match input.chars().count() <= LONGEST_IN_A_HEADLINE {
            true => (code(&input), true),
            false => (message!("an input of {size}", size = self.size(args)), false),
        }
    }

    pub(super) fn faulty(self, failure: &Failure) -> Report {
        let Failure { args, result, .. } = failure;
        let fault = result.fault.clone().unwrap_or_default();
        let (input, is_quoted) = self.named(args);
        let unfinished = match failure.is_tiny() {
            true => message!("Your code never ends on {input}.", input),
            false => message!("Your code never ends, or is far too slow, on {input}.", input),
        };
        let (headline, cause) = match fault.limit {
            None => (message!("Your code throws an error on {input}.", input), Message::Nothing),
            Some(Limit::Depth) => (
                message!("Your code's recursion goes too deep on {input}.", input),
                message!(
                    "No right solution needs that depth here. Look for a missing base case, or for calls that go round in a circle."
                ),
            ),
            Some(Limit::Memory) => (
                message!("Your code runs out of memory on {input}.", input),
                message!("Look for a list that grows for ever, or one that is as long as a value in the input."),
            ),
            Some(Limit::Fuel) => (
                unfinished,
                message!(
                    "It was stopped after {steps} steps. A step is a call, a turn of a loop, or about as much work.",
                    steps = grouped(result.steps)
                ),
            ),
            Some(Limit::Time) => {
                (unfinished, message!("It stalled inside one of the language's own operations, and was stopped."))
            }
        };
        let mut facts = Vec::from_iter((!is_quoted).then(|| (message!("Input"), self.quoted(args))));
        facts.extend((!failure.expected.is_empty()).then(|| self.right_answer(failure)));
        facts.extend(fault.line.and_then(|line| {
            let code = self.0.solution.source.lines().nth(line.checked_sub(1)?)?;
            let place = match fault.limit {
                Some(Limit::Fuel) => message!("Line {line}, where it was stopped", line),
                _ => message!("Line {line}", line),
            };
            Some((place, clipped(code.trim(), LONGEST_QUOTED)))
        }));
        let quotation = (!fault.message.is_empty()).then(|| verbatim(clipped(&fault.message, 500)));
        Report { headline, facts, quotation, line: fault.line, paragraphs: vec![cause], ..Report::default() }
    }

    /// For a failure that blames nobody, since its input or its answer may not be what the problem means.
    pub(super) fn add_doubt(self, report: &mut Report, is_an_answer: bool, failure: Option<&Failure>) {
        let problem = &self.0.problem;
        report.tone = Tone::Wary;
        report.headline = match failure.filter(|_| is_an_answer) {
            Some(failure) if report.facts.is_empty() => message!(
                "The two solutions differ on {input}: yours returns {answer}, and the trusted one {right}.",
                input = code(&self.quoted(&failure.args)),
                answer = code(&self.spelled(&failure.result.answer)),
                right = code(&self.right_answer(failure).1)
            ),
            Some(failure) => {
                message!("The two solutions differ on an input of {size}.", size = self.size(&failure.args))
            }
            None => sentences(&[report.headline.clone(), message!("The input may not be allowed.")]),
        };
        let names = Vec::from_iter(problem.parameters.iter().map(|parameter| parameter.name.as_str())).join(", ");
        let caveats =
            Vec::from_iter(problem.caveats().into_iter().filter(|caveat| !report.paragraphs.contains(caveat)));
        report.paragraphs.extend(caveats);
        report.advice.extend(problem.is_unsure().then(|| {
            message!(
                "To settle it for good, add a function {valid} to the trusted solution, which says whether an input is allowed.",
                valid = verbatim(format!("valid({names})"))
            )
        }));
        report.advice.extend((is_an_answer && problem.has_other_answers() && !problem.has_accepts).then(|| {
            message!(
                "If both answers are right, add a function {accepts} to the trusted solution, which says whether an answer is right.",
                accepts = verbatim(format!("accepts({names}, answer)"))
            )
        }));
    }

    pub(super) fn add_earlier(self, report: &mut Report, Failure { earlier, result, .. }: &Failure) {
        let names = all_of(result.kept.iter().take(4).map(|name| verbatim(clipped(name, 60))));
        let cause = match earlier {
            Earlier::Nothing => return,
            Earlier::Many => {
                message!("It is right on this input alone, and failed only after many others, or by chance.")
            }
            Earlier::Case(_) if result.kept.is_empty() => {
                message!("It is right on this input alone, and fails only after the earlier one.")
            }
            Earlier::Case(_) => {
                message!("It is right on this input alone. What the earlier one left in {names} breaks it.", names)
            }
        };
        let advice = message!(
            "A judge runs all its cases in one program, so a global, a static or a default argument outlasts each. \
             Set it afresh at the start of every call."
        );
        report.headline = sentences(&[report.headline.clone(), message!("It only happens after another case.")]);
        report.paragraphs.insert(0, sentences(&[cause, advice]));
        report.facts.splice(..0, earlier.case().map(|args| (message!("Earlier input"), self.quoted(args))));
    }

    pub(super) fn add_beyond(self, report: &mut Report, condition: &Message, failure: &Failure) {
        let input = verbatim(self.quoted(&failure.args));
        let failing = match &failure.result.fault {
            None => message!(
                "On {input} it returns {got}, where the answer is {right}.",
                input,
                got = verbatim(self.spelled(&failure.result.answer)),
                right = verbatim(self.right_answer(failure).1)
            ),
            Some(_) if failure.result.is_unfinished() => message!("On {input} it never ends.", input),
            Some(_) => message!("On {input} it throws.", input),
        };
        let remark = message!(
            "A remark, which a judge will not mind: it fails outside the constraints, when {condition}.",
            condition
        );
        report.details.push(sentences(&[remark, failing]));
        report.inputs.push((message!("Show the input outside the constraints"), self.text(&failure.args)));
    }

    fn right_answer(self, failure: &Failure) -> (Message, String) {
        let name = match failure.expected.len() {
            _ if self.0.problem.trusted().is_some() => message!("Trusted answer"),
            2.. => message!("A right answer"),
            _ => message!("Right answer"),
        };
        (name, failure.expected.first().map(|right| self.spelled(&right.to_string())).unwrap_or_default())
    }
}
