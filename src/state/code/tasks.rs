//! Starting the judge's work, and hearing what comes of it.

use super::actions::{CodeEffect, JudgeEvent, JudgeRequest, ToRecord};
use super::draft::Draft;
use super::help::{Help, Shown};
use super::outcome::Outcome;
use super::report::Report;
use super::state::{CodeState, Job, Notice, Playback, Task};
use super::stepping::{Cause, Stepping, Suspicion};
use super::submission::{Judgement, Recorded, Submission};
use crate::judge::{Failure, Fault, Halt, Hint, Mend};
use crate::problem::Args;
use crate::state::shared::kept_code::Origin;
use crate::state::shared::player::Opening;
use crate::words::{Message, message, sentences, verbatim};

impl CodeState {
    pub(super) fn start(&mut self, job: Job) {
        match job {
            Job::Judging => self.run(false),
            Job::Testing => self.run_new_tests(),
            Job::Hinting => self.look_for_a_hint(),
            Job::Recording => self.record(),
        }
    }

    /// Unless it `is_trusted`, code from a link gets no kit.
    pub(super) fn run(&mut self, is_trusted: bool) {
        if self.task.as_ref().is_some_and(|task| task.job == Job::Judging && task.draft == self.draft) {
            return;
        }
        self.stop();
        (self.report, self.help) = (None, None);
        self.tests.forget_outcomes();
        let Some(submission) = self.begin_task(Job::Judging) else { return };
        let (problem, input) = (&submission.problem, self.surroundings.input.clone());
        if let Some(args) = input.args(problem).filter(|args| problem.allows(args)) {
            // One that is too long for the list is still among the judge's cases.
            self.tests.add(problem, &args, Origin::Board).ok();
        }
        if self.draft.language.runtime().is_some() {
            let tests = self.tests.cases(problem);
            self.request(JudgeRequest::Judge(self.task_number, submission, input, tests));
        } else if self.draft.is_from_a_link && !is_trusted {
            (self.task, self.notice) = (None, Some(Notice::KitOfALink));
        } else {
            let tests = self.tests.for_a_kit(problem);
            self.request(JudgeRequest::SaveKit(self.task_number, submission, tests));
        }
    }

    /// Only code that the person has run is run unasked.
    fn run_new_tests(&mut self) {
        let has_run = self.current_report().is_some_and(|report| report.id != "unreadable");
        let untried =
            self.draft.problem.as_ref().map_or_else(Vec::new, |problem| self.tests.untried(&self.draft, problem));
        let is_idle = self.task.as_ref().is_none_or(|task| task.job == Job::Testing) && !self.is_stepping();
        if has_run
            && is_idle
            && !untried.is_empty()
            && let Some(submission) = self.begin_task(Job::Testing)
        {
            self.request(JudgeRequest::Answer(self.task_number, submission, untried));
        }
    }

    fn look_for_a_hint(&mut self) {
        let Some(failure) = self.current_report().and_then(Report::failure_to_mend).cloned() else { return };
        if self.task.as_ref().is_none_or(|task| task.job != Job::Hinting)
            && let Some(submission) = self.begin_task(Job::Hinting)
        {
            let tests = self.tests.cases(&submission.problem);
            self.request(JudgeRequest::Hint(self.task_number, submission, failure.into(), tests));
        }
    }

    fn record(&mut self) {
        self.stop();
        self.stepped = Some((self.draft.clone(), self.surroundings.input.clone()));
        let Some(submission) = self.begin_task(Job::Recording) else { return };
        let Some(args) = self.surroundings.input.args(&submission.problem) else {
            self.task = None;
            self.notice = Some(Notice::Trouble(message!(
                "The puzzle on the board cannot be given to this function. {constraints}",
                constraints = submission.problem.constraints()
            )));
            return;
        };
        if self.draft.language.runtime().is_none() {
            if let Some((task, recorded)) = self.task.take().zip(self.recorded_by_kit(&args)) {
                self.hear_recording(task, &recorded);
            }
            return;
        }
        // The code may need an earlier case before it fails.
        let earlier = self.current_report().and_then(|report| report.failure.as_ref()?.earlier.case().cloned());
        let help = self.current_help().filter(|help| help.shown > Shown::Line);
        let mend = help.and_then(Help::better_version).cloned();
        self.request(JudgeRequest::Record(self.task_number, submission, ToRecord { args, earlier, mend }));
    }

    pub(super) fn hear(&mut self, event: JudgeEvent) {
        let Some(task) = self.task.take() else { return };
        match event {
            JudgeEvent::Progress(phase) => self.task = Some(Task { phase, ..task }),
            JudgeEvent::Answered(answered) => {
                self.tests.hear(&task.draft, &task.submission, &answered);
                self.task = (task.job == Job::Judging).then_some(task);
            }
            JudgeEvent::Judged(judgement) => self.hear_ruling(task, &judgement),
            JudgeEvent::Hinted(hint, recorded) => self.hear_hint(&task, hint, recorded),
            JudgeEvent::Recorded(recorded) => self.hear_recording(task, &recorded),
            JudgeEvent::KitSaved(name) => self.notice = Some(Notice::KitSaved(name)),
            // The ruling stands, whatever becomes of a test.
            JudgeEvent::Halted(_) if task.job == Job::Testing => {}
            JudgeEvent::Halted(Halt::Unreadable { line, message }) => self.refuse(task.draft, message, line),
            JudgeEvent::Halted(Halt::Trouble(cause)) => self.notice = Some(Notice::Trouble(cause)),
            JudgeEvent::Halted(Halt::Stopped) => {}
        }
    }

    fn hear_ruling(&mut self, task: Task, judgement: &Judgement) {
        let report = Report::of(judgement, &task.submission, self.tests.do_the_examples_pass(&task.draft));
        // The failing input must not replace one that the person has edited meanwhile.
        if self.surroundings.input == task.input {
            self.effects.extend(report.failing.clone().map(CodeEffect::ShowInput));
        }
        if report.id == "passed" && judgement.problem.has_right_answers() {
            self.request(JudgeRequest::NotePass(judgement.problem.record_id()));
        }
        let is_elsewhere = judgement.problem.kind() != task.submission.problem.kind();
        let problem = if is_elsewhere { &task.submission.problem } else { &judgement.problem };
        let judged = Draft { problem: Some(problem.clone()), ..task.draft.clone() };
        if let Some(Failure { args, result, expected, .. }) = report.failure_to_mend() {
            let submission = Submission { problem: judgement.problem.clone(), ..task.submission.clone() };
            self.tests.add(&judgement.problem, args, Origin::Found).ok();
            self.tests.learn(&judged, args, Outcome::of_run(result, expected, &submission));
        }
        if self.draft == task.draft && judged != task.draft {
            self.keep(judged.clone(), false);
        }
        (self.report, self.due) = (Some((judged, report)), Some(Job::Testing));
    }

    fn hear_hint(&mut self, task: &Task, hint: Hint, recorded: Option<Recorded>) {
        let Some((_, Report { failure: Some(failure), flaw, .. })) = &self.report else { return };
        let recorded = recorded.filter(|recorded| !recorded.recording.steps.is_empty());
        let stepping = recorded.map(|recorded| Stepping::new(&task.submission, None, &failure.args, &recorded, None));
        let faulty = stepping.and_then(|stepping| stepping.faulty_step);
        let hint = match (hint, faulty.as_ref().and_then(|faulty| Some((faulty.cause?, faulty.said.clone())))) {
            // Where a memo has the wrong key, the code may pass without it, but that is not the lesson.
            (Hint::Mend(mend), Some((Cause::MemoReadOn(line), _))) if (line..=line + 1).contains(&mend.lines.start) => {
                Hint::NoChange
            }
            (Hint::Mend(mend), Some((Cause::TableMadeOn(line), reason))) if mend.lines == (line..line + 1) => {
                Hint::Mend(Mend {
                    reason: sentences(&[reason, message!("It needs a first value of its own.")]),
                    ..mend
                })
            }
            (Hint::Trap(_), Some((Cause::MemoReadOn(_), _))) => Hint::NoChange,
            (hint, _) => hint,
        };
        let faulty_step = faulty.map(|faulty| faulty.said);
        let solved = task
            .submission
            .problem
            .puzzle(&failure.args)
            .filter(|puzzle| puzzle.solves_at_once() && !matches!(hint, Hint::Mend(_)));
        let right_way = solved.map_or(Message::Nothing, |puzzle| {
            sentences(&[
                message!("For comparison, here is the right way on this input."),
                puzzle.outcome().summary.sentence,
            ])
        });
        let (flaw, method) = (flaw.clone(), task.submission.problem.method());
        (self.help, self.due) =
            (Some(Help { hint, faulty_step, flaw, right_way, method, shown: Shown::Line }), Some(Job::Testing));
    }

    fn hear_recording(&mut self, task: Task, recorded: &Recorded) {
        if recorded.recording.steps.is_empty() {
            let Fault { line, message, .. } = recorded.recording.result.fault.clone().unwrap_or_default();
            if message.is_empty() {
                self.stop();
                let at = |line: usize| {
                    message!(
                        "Line {line} could not be followed. If it uses a macro, write that out, and try again.",
                        line
                    )
                };
                let cause = line.map_or(message!("This code could not be followed line by line."), at);
                self.notice = Some(Notice::Trouble(cause));
                return;
            }
            return self.refuse(task.draft, verbatim(message), line);
        }
        let Some(args) = task.input.args(&task.submission.problem) else { return };
        if self.draft.language.runtime().is_none() {
            let outcome = Outcome::of_run(&recorded.recording.result, &recorded.right, &task.submission);
            self.tests.learn(&task.draft, &args, outcome);
        }
        let help = self.current_help().filter(|help| help.shown > Shown::Line);
        let suspicion = help.and_then(|help| self.suspicion(help, &args));
        let stepping = Stepping::new(&task.submission, task.input.puzzle(), &args, recorded, suspicion);
        let first = stepping.opening_step(help.is_some());
        let (step_view, opening) =
            (stepping.step_view(first.unwrap_or(0)), first.map_or(Opening::AtStart, Opening::At));
        let headline = self.current_kit_run().and_then(|_| Report::headline_of(&task.submission, args, recorded));
        self.playback = Some(Playback { stepping, step_view, opening, idle_line: None, headline });
    }

    /// Of the run on `args`.
    fn suspicion(&self, help: &Help, args: &Args) -> Option<Suspicion> {
        if let Some(mend) = help.mend() {
            return mend.ends_a_double_count().then_some(Suspicion::DoubleCount(mend.lines.start));
        }
        if help.small_case().is_some() {
            return Some(Suspicion::Repeats);
        }
        let Report { failure, idea, .. } = self.current_report()?;
        let follows_an_idea = help.flaw.is_some() && help.lines().is_none() && failure.as_ref()?.args == *args;
        follows_an_idea.then(|| Suspicion::Choice(idea.as_ref().and_then(|idea| idea.misstep.as_ref()?.jump)))
    }
}
