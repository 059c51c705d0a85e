//! What is in the editor, and which language and problem it is taken for.

use std::rc::Rc;

use crate::judge::{Language, Outline, starter};
use crate::puzzles::BuiltIn;
use crate::state::shared::kept_code::Code;

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// Those that there are to choose from.
    pub problems: &'static [BuiltIn],
    pub source: Rc<str>,
    pub language: Language,
    pub problem: &'static BuiltIn,
    pub is_from_a_link: bool,
}

impl Draft {
    /// With no code, it is the starter in Python.
    pub fn of(problems: &'static [BuiltIn], code: Option<&Code>) -> Self {
        let problem = &problems[0];
        let (language, is_from_a_link) = (Language::Python, false);
        let fresh = Self { problems, source: starter(problem, language).into(), language, problem, is_from_a_link };
        let Some(code) = code else { return fresh };
        let told = fresh.replaced(code.source.clone());
        Self {
            language: Language::named(&code.language).unwrap_or(told.language),
            problem: problems.iter().find(|problem| *problem.id == *code.problem).unwrap_or(told.problem),
            is_from_a_link: code.is_from_a_link,
            ..told
        }
    }

    pub fn code(&self) -> Code {
        Code {
            source: self.source.clone(),
            language: self.language.id().into(),
            problem: self.problem.id.into(),
            is_from_a_link: self.is_from_a_link,
        }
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

    /// The language follows the code, unless the person has chosen another than it seems to be in.
    pub fn edited(&self, source: Rc<str>) -> Self {
        let outline = Outline::of(&source);
        let is_overruled = Outline::of(&self.source).language().is_some_and(|told| told != self.language);
        let told = outline.language().filter(|_| !is_overruled);
        // Every script is TypeScript too.
        let language = told.filter(|&told| (self.language, told) != (Language::TypeScript, Language::JavaScript));
        let mut problems = [self.problem].into_iter().chain(self.problems.iter());
        let problem = problems.find(|problem| outline.entry(problem).is_some()).unwrap_or(self.problem);
        Self { language: language.unwrap_or(self.language), problem, source, ..*self }
    }

    /// Where it defines two entries, one is a helper, which may have other parameters or another spelling. Where two
    /// problems share an entry, the name of its parameter may tell them apart.
    pub fn replaced(&self, source: Rc<str>) -> Self {
        let outline = Outline::of(&source);
        let defined = self.problems.iter().filter_map(|problem| Some((problem, outline.entry(problem)?)));
        let likeliest = defined.min_by_key(|(problem, entry)| {
            let is_kept = *problem == self.problem && self.problems.iter().all(|other| other.entry == problem.entry);
            let is_named = source.contains(problem.parameters[0].name.as_str());
            [entry.parameters.len() == problem.parameters.len(), entry.name == problem.entry, is_named, is_kept]
                .map(|sign| !sign)
        });
        let (language, problem) = (outline.language(), likeliest.map_or(self.problem, |(problem, _)| problem));
        Self {
            problems: self.problems,
            language: language.unwrap_or(self.language),
            problem,
            source,
            is_from_a_link: false,
        }
    }

    /// Code of the person's own stays. A starter is replaced by the one for this language and problem.
    pub fn chosen(&self, language: Language, problem: &'static BuiltIn) -> Self {
        let source = if self.is_blank() { starter(problem, language).into() } else { self.source.clone() };
        Self { source, language, problem, ..*self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::Kind;

    fn pasted(slug: &str, source: &str) -> Draft {
        Draft::of(Kind::named(slug).unwrap().problems(), None).replaced(source.into())
    }

    #[test]
    fn the_entry_and_its_parameter_tell_the_problem() {
        for (slug, source, problem) in [
            ("jump", "def jump(nums): pass", "jump-fewest"),
            ("jump", "def canJump(nums):\n jump = 1", "jump"),
            ("jump", "def jump(nums):\n can_jump = True", "jump-fewest"),
            ("jump", "def can_jump(i): pass\ndef jump(nums): pass", "jump-fewest"),
            ("jump", "def canJump(nums, i): pass\ndef jump(nums): pass", "jump-fewest"),
            ("river", "def canCross(cells): pass", "river-cells"),
            ("river", "def canCross(a): pass", "river"),
        ] {
            assert_eq!(pasted(slug, source).problem.id, problem, "{source}");
        }
    }

    #[test]
    fn a_chosen_language_outlasts_edits() {
        let draft = pasted("jump", "function canJump(nums) { let a }");
        let chosen = draft.chosen(Language::Java, draft.problem);
        assert_eq!(chosen.edited("function canJump(nums) { let ab }".into()).language, Language::Java);
        assert_eq!(draft.edited("function canJump(nums: number[]) { let a }".into()).language, Language::TypeScript);
    }
}
