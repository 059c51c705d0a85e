//! The code's reducer: the editor, its tests, help with a failure, and stepping.

use super::actions::{CodeAction, CodeEffect, JudgeRequest};
use super::draft::Draft;
use super::help::Shown;
use super::state::{CodeState, Job, Notice};
use super::surroundings::Surroundings;
use crate::judge::{Language, Solution};
use crate::state::shared::kept_code::{Code, Origin};
use crate::state::shared::reducer::Reducer;
use crate::words::message;

/// Shorter code may not show its language yet, so no runtime is fetched for it.
const SHORTEST_PREPARED: usize = 31;

impl Reducer for CodeState {
    type Action = CodeAction;
    type Effect = CodeEffect;

    fn update(&mut self, action: CodeAction) -> Vec<CodeEffect> {
        // These two only describe the page, so they must change nothing on it.
        let tests_before =
            (!matches!(action, CodeAction::Observe(_) | CodeAction::ShowStep(_))).then(|| self.tests.kept.clone());
        self.apply(action);
        if tests_before.is_some_and(|before| before != self.tests.kept) {
            self.effects.insert(0, CodeEffect::KeepTests(self.code_of(&self.draft)));
        }
        std::mem::take(&mut self.effects)
    }
}

impl CodeState {
    fn apply(&mut self, action: CodeAction) {
        if self.shows_ours && action.is_about_the_persons_code() {
            (self.draft, self.shows_ours) = (self.surroundings.draft(), false);
            self.stop();
        }
        match action {
            CodeAction::Observe(surroundings) => self.observe(surroundings),
            CodeAction::Edit(_) if self.shows_ours => {}
            CodeAction::Edit(None) => self.notice = Some(Notice::Trouble(Solution::TOO_LONG)),
            CodeAction::Edit(Some(edit)) => {
                let (draft, is_replacement) = self.draft.after(edit);
                self.keep(draft, is_replacement);
            }
            CodeAction::ChooseLanguage(index) => {
                if let Some(&language) = Language::ALL.get(index) {
                    self.keep(self.draft.chosen(language, self.draft.problem.clone()), false);
                }
            }
            CodeAction::ChooseProblem(index) => {
                if let Some(problem) = self.draft.problems.get(index) {
                    self.keep(self.draft.chosen(self.draft.language, Some(problem.clone())), false);
                }
            }
            CodeAction::Run => self.start_on_its_problem(Job::Judging),
            CodeAction::SaveKitAnyway => self.run(true),
            CodeAction::Stop => {
                self.notice = self.task.is_some().then_some(Notice::Stopped);
                self.stop();
            }
            CodeAction::Forget => {
                self.stop();
                (self.report, self.help, self.notice) = (None, None, None);
                self.tests.forget_outcomes();
            }
            CodeAction::StepThrough => self.start_on_its_problem(Job::Recording),
            CodeAction::StepThroughOurs => {
                if let Some(source) = self.draft.our_solution() {
                    self.draft = Draft { language: Language::Python, ..self.draft.replaced(source.into()) };
                    self.shows_ours = true;
                    self.start(Job::Recording);
                }
            }
            CodeAction::OpenKitRun(run) => {
                self.notice = run.and_then(|run| self.open_kit_run(run)).err().map(Notice::Trouble)
            }
            CodeAction::EndStepping => {
                self.stop();
                self.due = Some(Job::Testing);
            }
            CodeAction::Help => self.give_help(),
            CodeAction::TakeChangeBack => {
                if let Some(source) = self.before_the_change().cloned() {
                    self.keep(Draft { source, ..self.draft.clone() }, false);
                    self.due = Some(Job::Judging);
                }
            }
            CodeAction::AddTest => self.add_test(),
            CodeAction::RemoveTest(input) => self.tests.remove(&input),
            CodeAction::ShowStep(step) => self.playback.iter_mut().for_each(|playback| playback.show(step)),
            CodeAction::GoTo(destination) => {
                let reached = self.playback.as_mut().and_then(|playback| playback.look_for(&destination));
                self.effects.extend(reached.map(CodeEffect::GoToStep));
            }
            CodeAction::ShowInput(text) => self.effects.push(CodeEffect::ShowInput(text)),
            CodeAction::Tree(action) => {
                let tree = self.playback.as_mut().and_then(|playback| playback.stepping.tree.as_mut());
                self.effects.extend(tree.and_then(|tree| tree.apply(action)).map(CodeEffect::GoToStep));
            }
            CodeAction::Prepared(language, phase) => {
                if self.is_preparing(language) {
                    self.preparing = Some((language, phase));
                }
            }
            CodeAction::Judge(number, event) if number == self.task_number => self.hear(event),
            CodeAction::Judge(..) => {}
        }
    }

    fn start_on_its_problem(&mut self, job: Job) {
        let Some(moved) = self.draft.moved_to_its_problem() else { return self.start(job) };
        self.keep(moved, false);
        self.due = Some(job);
    }

    /// The code may have changed by an edit, a link or Undo. That ends any stepping, and a new input is recorded anew.
    fn observe(&mut self, now: Surroundings) {
        let is_same = Code::is_same_program(now.code.as_ref(), self.surroundings.code.as_ref());
        if !is_same || now.problems != self.surroundings.problems {
            self.shows_ours = false;
            // Keeping a test may only have spelled out its language and its problem.
            if std::mem::replace(&mut self.draft, now.draft()) != self.draft {
                (self.notice, self.may_prepare) = (None, true);
                self.report.take_if(|(about, _)| {
                    about.problem_id() != self.draft.problem_id() && about.source != self.draft.source
                });
            }
        }
        self.tests.kept = now.code.as_ref().map_or_else(Vec::new, |code| code.tests.clone());
        self.surroundings = now;
        self.prepare();
        let is_outdated = self.task.as_ref().is_some_and(|task| task.job == Job::Hinting && task.draft != self.draft);
        match &self.stepped {
            Some((draft, _)) if *draft != self.draft => self.stop(),
            Some((_, input)) if !input.has_values_of(&self.surroundings.input) => self.due = Some(Job::Recording),
            _ if is_outdated => self.stop(),
            _ => {}
        }
        if let Some(job) = self.due.take() {
            self.start(job);
        }
    }

    fn is_preparing(&self, language: Language) -> bool {
        self.preparing.is_some_and(|(wanted, _)| wanted == language)
    }

    fn prepare(&mut self) {
        let Draft { language, ref source, .. } = self.draft;
        // A compiler is too large to fetch unasked.
        let is_due = self.may_prepare && !language.is_compiled() && !self.is_preparing(language);
        if is_due && source.len() >= SHORTEST_PREPARED && !self.draft.is_blank() {
            self.preparing = Some((language, None));
            self.request(JudgeRequest::Prepare(language));
        }
    }

    fn give_help(&mut self) {
        let Some(failing) = self.current_report().and_then(|report| report.failing.clone()) else { return };
        let Some(help) = &mut self.help else { return self.start(Job::Hinting) };
        match (help.shown, help.mend().map(|mend| mend.applied_to(&self.draft.source))) {
            (Shown::Line, _) => {
                (help.shown, self.due) = (Shown::Step, Some(Job::Recording));
                let small =
                    help.small_case().zip(self.draft.problem.as_ref()).map(|(args, problem)| problem.text(args));
                self.effects.push(CodeEffect::ShowInput(small.unwrap_or(failing)));
            }
            (Shown::Step, _) => help.shown = Shown::Change,
            (Shown::Change, Some(mended)) => {
                let mended = Draft { source: mended.into(), ..self.draft.clone() };
                self.applied = Some([self.draft.source.clone(), mended.source.clone()]);
                self.keep(mended, false);
                self.due = Some(Job::Judging);
            }
            (Shown::Change, None) => {}
        }
    }

    fn add_test(&mut self) {
        let Some(problem) = self.draft.problem.clone() else { return };
        let unfit = || {
            message!(
                "The puzzle on the board cannot be given to this function. {constraints}",
                constraints = problem.constraints()
            )
        };
        match self
            .surroundings
            .input
            .args(&problem)
            .ok_or_else(unfit)
            .and_then(|args| self.tests.add(&problem, &args, Origin::Added))
        {
            Ok(()) => self.due = Some(Job::Testing),
            Err(cause) => self.notice = Some(Notice::Trouble(cause)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::Kind;
    use crate::state::code::BoardInput;
    use crate::state::code::{Assignment, Edit};

    const PYTHON: &str = "def canJump(nums):\n    at = 0\n    return at > len(nums)";
    const JAVA: &str = "class Solution {\n  public boolean canJump(int[] nums) { return true; }\n}";

    fn with_code(source: &str) -> Surroundings {
        let kind = Kind::named("jump").unwrap();
        let code = Some(Code { source: source.into(), ..Code::default() });
        Surroundings {
            problems: Ok(Assignment::all_of(kind)),
            code,
            input: BoardInput::Puzzle(kind.first_example(), None),
        }
    }

    #[test]
    fn an_edit_is_given_to_the_host_and_shown_once_that_has_kept_it() {
        let mut state = CodeState::new(with_code(PYTHON), true);
        let effects = state.update(CodeAction::Edit(Some(Edit { source: JAVA.into(), inserted: JAVA.into() })));
        let [CodeEffect::Keep { code, is_own: true, is_replacement: true }] = &effects[..] else { panic!("not kept") };
        assert_eq!(state.draft().language, Language::Python);
        state.update(CodeAction::Observe(Surroundings { code: Some(code.clone()), ..with_code("") }));
        assert_eq!((&*state.draft().source, state.draft().language), (JAVA, Language::Java));
    }

    #[test]
    fn a_whole_solution_takes_the_place_of_a_starter_and_a_body_goes_into_it() {
        let kept = |inserted: &str| {
            let mut state = CodeState::new(Surroundings { code: None, ..with_code("") }, false);
            let source = format!("{}{inserted}", state.draft().source).into();
            let effects = state.update(CodeAction::Edit(Some(Edit { source, inserted: inserted.into() })));
            let [CodeEffect::Keep { code, .. }] = &effects[..] else { panic!("not kept") };
            code.source.to_string()
        };
        assert_eq!([kept(PYTHON), kept(JAVA)], [PYTHON, JAVA]);
        assert!(kept("at = 0\n        return at > 1").starts_with("class Solution:"));
    }

    #[test]
    fn a_kit_of_code_from_a_link_is_saved_only_after_a_warning() {
        let saves = |state: &mut CodeState, action| {
            matches!(state.update(action)[..], [.., CodeEffect::Judge(JudgeRequest::SaveKit(..))])
        };
        assert!(saves(&mut CodeState::new(with_code(JAVA), false), CodeAction::Run));
        let code = Some(Code { source: JAVA.into(), is_from_a_link: true, ..Code::default() });
        let mut state = CodeState::new(Surroundings { code, ..with_code("") }, false);
        assert!(state.draft().edited(format!("{JAVA} ").into()).code().is_from_a_link);
        assert!(!saves(&mut state, CodeAction::Run) && matches!(state.notice, Some(Notice::KitOfALink)));
        assert!(saves(&mut state, CodeAction::SaveKitAnyway));
    }

    #[test]
    fn code_from_a_link_is_still_that_when_the_editor_brings_it_back() {
        let code = Some(Code { source: JAVA.into(), is_from_a_link: true, ..Code::default() });
        let mut state = CodeState::new(Surroundings { code, ..with_code("") }, false);
        let marks = [PYTHON, JAVA].map(|source| {
            let effects = state.update(CodeAction::Edit(Some(Edit { source: source.into(), inserted: source.into() })));
            let [CodeEffect::Keep { code, .. }] = &effects[..] else { panic!("an edit is kept") };
            state.update(CodeAction::Observe(Surroundings { code: Some(code.clone()), ..with_code("") }));
            code.is_from_a_link
        });
        assert_eq!(marks, [false, true]);
    }

    #[test]
    fn a_runtime_is_prepared_once_and_for_a_passing_reader_only_after_an_edit() {
        let prepares = |state: &mut CodeState, source: &str| {
            let effects = state.update(CodeAction::Observe(with_code(source)));
            matches!(effects[..], [CodeEffect::Judge(JudgeRequest::Prepare(Language::Python))])
        };
        let edited = format!("{PYTHON} ");
        for (at_once, wanted) in [(true, [true, false, false]), (false, [false, false, true])] {
            let mut state = CodeState::new(with_code(PYTHON), at_once);
            assert_eq!([PYTHON, PYTHON, &edited].map(|source| prepares(&mut state, source)), wanted);
        }
    }
}
