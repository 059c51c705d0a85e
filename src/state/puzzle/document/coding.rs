//! Changing the code in a document's editor, so that no problem loses the person's own.

use super::changes::Document;
use super::work::UserWork;
use crate::judge::Language;
use crate::puzzles::BuiltIn;
use crate::state::code::{Assignment, Draft};
use crate::state::shared::caught;
use crate::state::shared::kept_code::Code;

impl Document {
    /// Changes the code with no step in the history, since the editor has its own Undo.
    pub(in crate::state) fn edit_code(&mut self, code: Code, is_own: bool) {
        let (old, new) = (self.editors_code(), self.spelled_out(Some(&code)));
        if is_own && old.problem != new.problem {
            self.move_code(&old, &new);
        } else if is_own {
            self.own_code.pushed_out = self.displaced_code().cloned();
        }
        let work = &mut self.history.work;
        work.code = Some(code);
        work.is_own |= is_own;
        work.owns_code |= is_own;
        if work.owns_code || self.own_code.has(&new.source) {
            self.own_code.put(new);
        }
    }

    /// Puts other code in the editor. That starts a line of work, so the old code keeps its draft.
    pub(in crate::state) fn replace_code(&mut self, code: Code, is_own: bool) {
        let (old, new) = (self.editors_code(), self.spelled_out(Some(&code)));
        let replaced = self.other_code_than(&new).cloned().filter(|_| is_own);
        let UserWork { played, solved_from, game, mistake, alternatives, chosen, .. } = self.work().clone();
        let work = UserWork {
            code: Some(code),
            is_own,
            owns_code: is_own,
            played,
            solved_from,
            game,
            mistake,
            alternatives,
            chosen,
            ..UserWork::default()
        };
        let (typed, notes) = (self.typed.take(), std::mem::take(&mut self.notes));
        self.start_line(self.puzzle().clone(), work, None);
        (self.typed, self.notes) = (typed, notes);
        self.own_code.pushed_out = replaced.clone().filter(|_| old.problem != new.problem);
        self.own_code.written_over.insert(new.problem.clone(), replaced.unwrap_or_else(|| self.starter(&new)));
    }

    /// The code in the editor turns out to be another problem's.
    fn move_code(&mut self, old: &Code, new: &Code) {
        let [starter_left, starter_taken] = [old, new].map(|code| self.starter(code));
        let (own_code, taken) = (&self.own_code, self.other_code_than(new).cloned());
        let is_returning = own_code.written_over.contains_key(&new.problem);
        let has_left = own_code.of(&old.problem).is_some_and(|own| own.source == old.source);
        let left = self.own_code.written_over.entry(old.problem.clone()).or_insert(starter_left).clone();
        if has_left {
            self.own_code.put(left);
        }
        self.own_code.pushed_out = taken.clone().filter(|_| !is_returning);
        self.own_code.written_over.insert(new.problem.clone(), taken.unwrap_or(starter_taken));
    }

    /// Opens the person's code for `problem`. Where there is none, it gets a copy of what is in the editor if that
    /// `may_be_meant` for it, and else a starter, in the `language` if the editor has had no code.
    pub(in crate::state) fn choose_problem(
        &mut self,
        problem: &'static BuiltIn,
        may_be_meant: bool,
        language: Option<Language>,
    ) {
        let draft = self.draft_of(self.work().code.as_ref());
        let language = language.filter(|_| self.work().code.is_none()).unwrap_or(draft.language);
        let chosen = draft.chosen(language, Some(Assignment::BuiltIn(problem))).code();
        let code = match self.own_code.of(problem.id).filter(|own| !self.is_blank(own)) {
            Some(own) => own.clone(),
            None if may_be_meant => chosen,
            None if draft.problem_id() == problem.id && !draft.is_blank() => return,
            None => self.starter(&chosen),
        };
        if !Code::is_same_program(Some(&code), Some(&self.editors_code())) {
            self.replace_code(code, false);
        }
    }

    /// The person's code, if other code stands in its place and they may not have meant that.
    pub fn displaced_code(&self) -> Option<&Code> {
        if self.own_code.pushed_out.is_some() || self.work().owns_code {
            return self.own_code.pushed_out.as_ref();
        }
        let shown = self.spelled_out(Some(self.work().code.as_ref()?));
        if self.own_code.has(&shown.source) || self.is_blank(&shown) {
            return None;
        }
        let mut others = self.kind().problems().iter().filter_map(|problem| self.own_code.of(problem.id));
        self.other_code_than(&shown).or_else(|| others.find(|own| !self.is_blank(own)))
    }

    pub(super) fn bring_back_code(&mut self) {
        if let Some(code) = self.displaced_code().cloned() {
            self.replace_code(code, true);
            self.own_code.pushed_out = None;
        }
    }

    /// The code in the editor is to stay, in place of the person's earlier code.
    pub(super) fn keep_this_code(&mut self) {
        self.own_code.put(self.editors_code());
        self.own_code.pushed_out = None;
    }

    /// Opens newer code of another tab's for the problem that has just been chosen, unless the person has begun to type.
    pub(super) fn catch_up(&mut self, stored: Vec<Code>) -> Option<()> {
        let problem = self.kind().problem(&self.editors_code().problem).filter(|_| !self.work().owns_code)?;
        self.take_up_stored_code(stored);
        self.choose_problem(problem, false, None);
        Some(())
    }

    /// Takes up what storage holds, which another tab may have written.
    pub(super) fn take_up_stored_code(&mut self, stored: Vec<Code>) {
        for code in stored {
            if self.own_code.stored.insert(code.problem.clone(), code.clone()).as_ref() != Some(&code) {
                self.own_code.written.remove(&code.problem);
            }
        }
        let shown = self.editors_code();
        let latest = self.own_code.of(&shown.problem).filter(|&own| Code::is_same_program(Some(own), Some(&shown)));
        if let (Some(code), Some(latest)) = (&mut self.history.work.code, latest) {
            code.take_added_tests(latest);
        }
        // Storage may have the page alone, as after an import or from an earlier release.
        let is_anothers =
            self.work().has_a_friends_code() || *shown.source == *caught::SOURCE || self.own_code.has(&shown.source);
        if !is_anothers && !self.is_blank(&shown) && self.own_code.of(&shown.problem).is_none() {
            self.own_code.put(shown);
        }
    }

    /// For when Undo, a paste or a draft has put other code in the editor.
    pub(super) fn note_other_code(&mut self) {
        self.own_code.written_over.clear();
        self.own_code.pushed_out = None;
        if self.work().owns_code {
            self.own_code.put(self.editors_code());
        }
    }

    pub(in crate::state) fn editors_code(&self) -> Code {
        self.spelled_out(self.work().code.as_ref())
    }

    /// The person's code for the problem of `code`, if it is neither that nor a starter.
    fn other_code_than(&self, code: &Code) -> Option<&Code> {
        self.own_code.of(&code.problem).filter(|own| own.source != code.source && !self.is_blank(own))
    }

    fn draft_of(&self, code: Option<&Code>) -> Draft {
        Draft::of(Assignment::all_of(self.kind()), code)
    }

    /// With its language and its problem.
    fn spelled_out(&self, code: Option<&Code>) -> Code {
        Code { tests: code.map_or_else(Vec::new, |code| code.tests.clone()), ..self.draft_of(code).code() }
    }

    fn is_blank(&self, code: &Code) -> bool {
        self.draft_of(Some(code)).is_blank()
    }

    /// For the language and the problem of `code`.
    fn starter(&self, code: &Code) -> Code {
        let draft = self.draft_of(Some(code));
        Draft { source: draft.starter().into(), is_from_a_link: false, ..draft }.code()
    }
}
