//! What is in the editor, and which language and problem it is taken for.

use std::rc::Rc;

use crate::judge::Problem;
use crate::judge::solution::{Language, defined_entry, starter};
use crate::puzzles::{KINDS, Kind};
use crate::state::kept_code::Code;

#[derive(Clone, PartialEq)]
pub struct Draft {
    pub kind: Kind,
    pub source: Rc<str>,
    pub language: Language,
    pub problem: &'static Problem,
}

impl Draft {
    /// With no code, it is the starter in Python.
    pub fn of(kind: Kind, code: Option<&Code>) -> Self {
        let problem = kind.problems()[0];
        let fresh =
            Self { kind, source: starter(problem, Language::Python).into(), language: Language::Python, problem };
        let Some(code) = code else { return fresh };
        let told = fresh.replaced(code.source.clone());
        Self {
            language: Language::named(&code.language).unwrap_or(told.language),
            problem: kind.problems().iter().find(|problem| *problem.id == *code.problem).unwrap_or(&told.problem),
            ..told
        }
    }

    pub fn code(&self) -> Code {
        Code { source: self.source.clone(), language: self.language.id().into(), problem: self.problem.id.into() }
    }

    /// Whether it holds nothing of the person's.
    pub fn is_blank(&self) -> bool {
        self.source.trim().is_empty() || *self.source == starter(self.problem, self.language)
    }

    /// Whether `source` is other code, rather than this with a change.
    pub fn is_replaced_by(&self, source: &str) -> bool {
        let lines = || self.source.lines().map(str::trim).filter(|line| line.len() > 2);
        let is_one_key = self.source.len().abs_diff(source.len()) <= 1 && lines().count() <= 2;
        !is_one_key && 2 * lines().filter(|line| source.contains(line)).count() < lines().count()
    }

    /// A language that was chosen against the code's looks stays, for as long as the looks do.
    pub fn edited(&self, source: Rc<str>) -> Self {
        let is_overruled = Language::of(&self.source).is_some_and(|told| told != self.language);
        let told = Language::of(&source).filter(|_| !is_overruled);
        // Every script is TypeScript too.
        let language = told.filter(|&told| (self.language, told) != (Language::TypeScript, Language::JavaScript));
        let mut problems = [self.problem].into_iter().chain(self.kind.problems().iter().copied());
        let problem = problems.find(|problem| defined_entry(&source, problem).is_some());
        Self {
            kind: self.kind,
            language: language.unwrap_or(self.language),
            problem: problem.unwrap_or(self.problem),
            source,
        }
    }

    /// Where two problems share an entry, the name of its parameter may tell them apart.
    pub fn replaced(&self, source: Rc<str>) -> Self {
        let defined = self.kind.problems().iter().copied().filter(|problem| defined_entry(&source, problem).is_some());
        let problem = defined.min_by_key(|problem| {
            let is_kept =
                *problem == self.problem && self.kind.problems().iter().all(|other| other.entry == problem.entry);
            (!source.contains(problem.parameters[0].name()), !is_kept)
        });
        let language = Language::of(&source).unwrap_or(self.language);
        Self { kind: self.kind, language, problem: problem.unwrap_or(self.problem), source }
    }

    /// A starter follows the choice.
    pub fn chosen(&self, language: Language, problem: &'static Problem) -> Self {
        let source = if self.is_blank() { starter(problem, language).into() } else { self.source.clone() };
        Self { kind: self.kind, source, language, problem }
    }

    /// The other puzzle whose solution it seems to be.
    pub fn belongs_to(&self) -> Option<Kind> {
        let solves = |kind: &Kind, is_strict: bool| {
            // "jump" is also what many call a variable.
            let mut problems =
                kind.problems().iter().filter(|problem| !is_strict || problem.entry != problem.entry.to_lowercase());
            problems.any(|problem| defined_entry(&self.source, problem).is_some())
        };
        let by_any = || KINDS.iter().copied().find(|kind| solves(kind, false));
        let owner = KINDS.iter().copied().find(|kind| solves(kind, true)).or_else(by_any);
        owner.filter(|&owner| owner != self.kind && !solves(&self.kind, true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pasted(slug: &str, source: &str) -> Draft {
        Draft::of(Kind::named(slug).unwrap(), None).replaced(source.into())
    }

    #[test]
    fn the_entry_and_its_parameter_tell_the_problem() {
        for (slug, source, problem) in [
            ("jump", "def jump(nums): pass", "jump-fewest"),
            ("jump", "def canJump(nums):\n jump = 1", "jump"),
            ("river", "def canCross(cells): pass", "river-cells"),
            ("river", "def canCross(a): pass", "river"),
        ] {
            assert_eq!(pasted(slug, source).problem.id, problem, "{source}");
        }
    }

    #[test]
    fn a_solution_of_another_puzzle_is_noticed() {
        let owner = |slug, source| pasted(slug, source).belongs_to().map(|kind| kind.about().slug);
        assert_eq!(owner("jump", "def canCross(stones):\n jump = 1"), Some("river"));
        assert_eq!(owner("river", "def canCross(stones):\n jump = 1"), None);
        assert_eq!(owner("river", "def jump(nums): pass"), Some("jump"));
    }

    #[test]
    fn a_chosen_language_outlasts_edits() {
        let draft = pasted("jump", "function canJump(nums) { let a }");
        let chosen = draft.chosen(Language::Java, draft.problem);
        assert_eq!(chosen.edited("function canJump(nums) { let ab }".into()).language, Language::Java);
        assert_eq!(draft.edited("function canJump(nums: number[]) { let a }".into()).language, Language::TypeScript);
    }
}
