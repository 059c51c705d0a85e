//! The person's latest code for each problem of a page. The editor shows one problem's at a time, or someone else's.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::state::shared::kept_code::Code;

#[derive(Clone, Default)]
pub struct OwnCode {
    /// By the problem's id, as storage had it when the page opened.
    pub(super) stored: BTreeMap<Rc<str>, Code>,
    /// The same, for what has been written since.
    pub written: BTreeMap<Rc<str>, Code>,
    /// What each problem had before the editor's code was taken for it. It gets that back if the code moves on.
    pub(super) written_over: BTreeMap<Rc<str>, Code>,
    /// What the person did not see go: their code for the problem that this moved to, or before they edited a friend's.
    pub(super) pushed_out: Option<Code>,
}

impl OwnCode {
    pub(super) fn of(&self, problem: &str) -> Option<&Code> {
        self.written.get(problem).or(self.stored.get(problem))
    }

    /// For any problem. One that has no code may be shown a copy of another's.
    pub(super) fn has(&self, source: &str) -> bool {
        self.written
            .keys()
            .chain(self.stored.keys())
            .filter_map(|problem| self.of(problem))
            .any(|own| *own.source == *source)
    }

    pub(super) fn put(&mut self, code: Code) {
        if self.of(&code.problem) != Some(&code) {
            self.written.insert(code.problem.clone(), code);
        }
    }
}
