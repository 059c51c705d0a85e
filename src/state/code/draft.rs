//! What is in the editor, and which language and problem it is taken for.

use std::rc::Rc;

use super::assignment::Assignment;
use crate::judge::{Language, Outline, Solution, starter};
use crate::puzzles::{BuiltIn, Kind};
use crate::state::shared::kept_code::Code;

/// An edit of a starter that adds more bytes than this is taken for a paste.
const LONGEST_KEYSTROKE: usize = 8;

#[derive(Clone, Debug)]
pub struct Edit {
    /// All that is in the editor after it.
    pub source: Rc<str>,
    /// What was typed or pasted.
    pub inserted: String,
}

#[derive(Clone, PartialEq)]
pub struct Draft {
    /// Those that there are to choose from.
    pub problems: Rc<[Assignment]>,
    pub source: Rc<str>,
    pub language: Language,
    /// `None` only if there is none to choose.
    pub problem: Option<Assignment>,
    pub is_from_a_link: bool,
}

impl Draft {
    /// With no code, it is the starter in Python.
    pub fn of(problems: Rc<[Assignment]>, code: Option<&Code>) -> Self {
        let (problem, language) = (problems.first().cloned(), Language::Python);
        let empty = Self { problems, source: Rc::default(), language, problem, is_from_a_link: false };
        let Some(code) = code else { return Self { source: empty.starter().into(), ..empty } };
        let language = Language::named(&code.language);
        let problem = empty.problems.iter().find(|problem| *problem.id() == *code.problem).cloned();
        let is_known = language.is_some() && problem.is_some();
        let told = if is_known { empty } else { empty.replaced(code.source.clone()) };
        Self {
            source: code.source.clone(),
            language: language.unwrap_or(told.language),
            problem: problem.or(told.problem),
            is_from_a_link: code.is_from_a_link,
            ..told
        }
    }

    pub fn code(&self) -> Code {
        Code {
            source: self.source.clone(),
            language: self.language.id().into(),
            problem: self.problem_id().into(),
            is_from_a_link: self.is_from_a_link,
            tests: Vec::new(),
        }
    }

    pub fn problem_id(&self) -> &'static str {
        self.problem.as_ref().map_or("", Assignment::id)
    }

    pub fn starter(&self) -> String {
        self.problem.as_ref().map(|problem| starter(problem, self.language)).unwrap_or_default()
    }

    pub fn our_solution(&self) -> Option<&'static str> {
        Some(self.problem.as_ref()?.built_in()?.file?.solution)
    }

    /// Whether it holds nothing of the person's.
    pub fn is_blank(&self) -> bool {
        self.source.trim().is_empty() || *self.source == self.starter()
    }

    /// With whether the edit wrote over other code of the person's, or began to make it another problem's. After a
    /// paste, the language and the problem are told afresh from the code. A whole solution takes the place of a
    /// starter, wherever in that it is pasted.
    pub fn after(&self, Edit { source, inserted }: Edit) -> (Self, bool) {
        // A phone's keyboard may replace all, and report only what follows the first words that are the same.
        let is_the_rest =
            source.strip_suffix(&inserted).is_some_and(|same| !same.contains('\n') && self.source.starts_with(same));
        if self.is_blank() && !is_the_rest && Outline::of(&inserted).is_whole() {
            (self.replaced(inserted.into()), false)
        } else if is_replaced(&self.source, &source)
            || *source == *inserted && self.replaced(source.clone()).problem != self.problem
        {
            (self.replaced(source), !self.is_blank())
        } else if self.is_blank() && source.len() > self.source.len() + LONGEST_KEYSTROKE {
            (self.replaced(source), false)
        } else {
            let edited = self.edited(source);
            let may_move = self.problems.len() > 1 && !self.is_blank();
            let is_new_work = may_move && self.has_the_signature() && !edited.has_the_signature();
            (edited, is_new_work)
        }
    }

    /// The language follows the code, unless the person has chosen another than it seems to be in.
    pub fn edited(&self, source: Rc<str>) -> Self {
        let outline = Outline::of(&source);
        let is_overruled = Outline::of(&self.source).language().is_some_and(|told| told != self.language);
        let told = outline.language().filter(|_| !is_overruled);
        // Every script is TypeScript too.
        let language = told.filter(|&told| (self.language, told) != (Language::TypeScript, Language::JavaScript));
        Self { language: language.unwrap_or(self.language), source, ..self.clone() }
    }

    fn is_entry_shared(&self, problem: &Assignment) -> bool {
        self.problems.iter().all(|other| other.entry == problem.entry)
    }

    /// Whether it defines its problem's function, with the usual name for its first parameter.
    fn has_the_signature(&self) -> bool {
        let Some(problem) = &self.problem else { return false };
        Outline::of(&self.source).entry(problem).is_some_and(|entry| {
            let mut pairs = entry.parameters.iter().zip(&problem.parameters);
            !self.is_entry_shared(problem)
                || pairs.next().is_some_and(|(given, wanted)| given.contains(&wanted.name.as_str()))
        })
    }

    /// As another problem's, if it has only that one's function. Typing never moves it, since a name passes through others.
    pub fn moved_to_its_problem(&self) -> Option<Self> {
        let outline = Outline::of(&self.source);
        let fits = |problem: &&Assignment| {
            outline.entry(problem).is_some_and(|entry| entry.parameters.len() == problem.parameters.len())
        };
        let problem = self.problems.iter().find(fits)?;
        outline.entry(self.problem.as_ref()?).is_none().then(|| Self { problem: Some(problem.clone()), ..self.clone() })
    }

    /// Where it defines two entries, one is a helper, which may have other parameters or another spelling. Where two
    /// problems share an entry, the name of its parameter may tell them apart, unless the person has overruled that.
    pub fn replaced(&self, source: Rc<str>) -> Self {
        let outline = Outline::of(&source);
        let names = |source: &str, problem: &Assignment| {
            problem.parameters.first().is_some_and(|first| source.contains(first.name.as_str()))
        };
        let is_overruled = self.problem.as_ref().is_some_and(|own| !names(&self.source, own))
            && self.problems.iter().any(|other| names(&self.source, other));
        let defined = self.problems.iter().filter_map(|problem| Some((problem, outline.entry(problem)?)));
        let likeliest = defined.min_by_key(|(problem, entry)| {
            let is_kept = Some(*problem) == self.problem.as_ref() && self.is_entry_shared(problem);
            let is_named = !is_overruled && names(&source, problem);
            [entry.parameters.len() == problem.parameters.len(), entry.name == problem.entry, is_named, is_kept]
                .map(|sign| !sign)
        });
        Self {
            problems: self.problems.clone(),
            language: outline.language().unwrap_or(self.language),
            problem: likeliest.map(|(problem, _)| problem).or(self.problem.as_ref()).cloned(),
            source,
            is_from_a_link: false,
        }
    }

    /// Code of the person's own stays. A starter is replaced by the one for this language and problem.
    pub fn chosen(&self, language: Language, problem: Option<Assignment>) -> Self {
        let chosen = Self { language, problem, ..self.clone() };
        if self.is_blank() { Self { source: chosen.starter().into(), ..chosen } } else { chosen }
    }
}

/// Whether `new` is another text, rather than `old` with a change.
pub fn is_replaced(old: &str, new: &str) -> bool {
    let lines = || old.lines().map(str::trim).filter(|line| line.len() > 2);
    let is_one_key = old.chars().count().abs_diff(new.chars().count()) <= 1 && lines().count() <= 2;
    !is_one_key && 2 * lines().filter(|line| new.contains(line)).count() < lines().count()
}

/// Whether `source` is a whole solution that could be run, but has the entry of none of our problems.
pub fn is_of_an_unknown_problem(source: &str) -> bool {
    let outline = Outline::of(source);
    let mut problems = Kind::all_problems().map(|(_, problem)| problem).peekable();
    let can_run = |problem: &&BuiltIn| Solution::new(source, Language::Python, problem).refusal(problem).is_none();
    outline.is_whole()
        && !outline.reads_standard_input()
        && problems.peek().is_some_and(can_run)
        && problems.all(|problem| outline.entry(problem).is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pasted(slug: &str, source: &str) -> Draft {
        Draft::of(Assignment::all_of(Kind::named(slug).unwrap()), None).replaced(source.into())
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
            assert_eq!(pasted(slug, source).problem_id(), problem, "{source}");
        }
    }

    #[test]
    fn renaming_begins_new_work_which_only_a_run_moves_to_the_other_problem() {
        for (slug, old, new, is_new_work, moves_to) in [
            ("jump", "def canJump(nums):", "def jump(nums):", true, Some("jump-fewest")),
            ("river", "def canCross(stones):", "def canCross(stone):", true, None),
            ("jump", "def reach(nums):", "def jump(i, n): pass\ndef reach(nums):", false, None),
            ("jump", "def canJump(nums):", "def jump(i): pass\ndef canJump(nums):", false, None),
        ] {
            let [old, new] = [old, new].map(|head| format!("{head}\n far = 0\n return far"));
            let (draft, is_new) = pasted(slug, &old).after(Edit { source: new.into(), inserted: String::new() });
            let moved = draft.moved_to_its_problem().map(|moved| moved.problem_id());
            assert_eq!((draft.problem_id(), is_new, moved), (slug, is_new_work, moves_to), "{old}");
        }
    }

    #[test]
    fn a_text_that_begins_as_the_starter_does_keeps_its_first_words() {
        let (blank, rest) = (
            Draft::of(Assignment::all_of(Kind::named("jump").unwrap()), None),
            " {\n bool canJump(vector<int>& nums) { return true; }\n};",
        );
        let source = format!("class Solution{rest}");
        let (draft, _) = blank.after(Edit { source: source.as_str().into(), inserted: rest.into() });
        assert_eq!((&*draft.source, draft.language), (&*source, Language::Cpp));
    }

    #[test]
    fn a_chosen_problem_outlasts_a_new_body() {
        let draft = pasted("river", "def canCross(stones): return True");
        let chosen = draft.chosen(draft.language, draft.problems.last().cloned());
        assert_eq!(chosen.replaced("def canCross(stones): r".into()).problem_id(), "river-cells");
    }

    #[test]
    fn a_chosen_language_outlasts_edits() {
        let draft = pasted("jump", "function canJump(nums) { let a }");
        let chosen = draft.chosen(Language::Java, draft.problem.clone());
        assert_eq!(chosen.edited("function canJump(nums) { let ab }".into()).language, Language::Java);
        assert_eq!(draft.edited("function canJump(nums: number[]) { let a }".into()).language, Language::TypeScript);
    }
}
