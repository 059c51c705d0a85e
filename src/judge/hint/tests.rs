//! `tests/browser/hints.spec.js` has the searches, which need real runners.

use std::cell::Cell;

use super::change::{Change, Extent, Mend};
use super::changes::changes;
use super::search::{Hint, Workshop, hint};
use super::trial::Trial;
use crate::judge::search::at_once;
use crate::judge::syntax::Syntax;
use crate::judge::testing::{Fuel, Native, rule};
use crate::judge::{Fault, Halt, Language, Solver};
use crate::problem::Args;
use crate::problem::testing::problem;
use crate::words::Message;

fn counting() -> Syntax {
    let test = "«test «binary «name i» «operator <» «name n»»»";
    let count = "«statement «assignment «name i» «operator +=» «number 1»»»";
    let marked = format!("«function def f(«definition i», «definition n»):\n    «loop while {test}: {count}»»");
    Syntax::marked(Language::Python, &marked)
}

fn listed(syntax: &Syntax) -> Vec<Change<'_>> {
    let problem = problem("i: int, n: int", "5 <= i <= n <= 9");
    changes(syntax, &problem, rule(&problem, RIGHT, None, WRONG).finding.failure().unwrap(), Extent::OneLine)
}

#[test]
fn the_commonest_slips_come_first_and_no_change_comes_twice() {
    let syntax = counting();
    let mut mends = Vec::from_iter(listed(&syntax).iter().map(|change| change.mend(&syntax)));
    assert_eq!((&mends[0].lines, &mends[0].source), (&(2..3), &syntax.source.replace('<', "<=")));
    assert!(mends[0].reason.english().contains("is false where `i` is exactly `n`"), "{:?}", mends[0]);
    assert!(mends.iter().all(|mend| mend.source.lines().count() == 2 && mend.source != syntax.source));
    assert!(mends.iter().any(|mend| mend.source.ends_with("while i < n: n += 1")));
    let count = mends.len();
    mends.sort_by(|one, other| one.source.cmp(&other.source));
    mends.dedup();
    assert_eq!(mends.len(), count);
}

#[test]
fn a_function_is_never_tried_as_a_number() {
    let function = "«function («definition i», «definition n») => { «statement «keyword return» «name i»;» }»";
    let syntax = Syntax::marked(
        Language::JavaScript,
        &format!("«block «declaration var «definition go» = «value {function}»»»"),
    );
    let texts = Vec::from_iter(listed(&syntax).into_iter().map(|change| change.text));
    assert!(texts.contains(&"n + i".to_owned()) && !texts.iter().any(|text| text.contains("go")), "{texts:?}");
}

#[test]
fn a_function_on_one_line_calls_itself_only_by_its_own_name() {
    let recurses = |callee: &str| {
        let marked = format!("«block «definition go» = «function («definition i») => «call {callee}(«name i»)»»»");
        Syntax::marked(Language::JavaScript, &marked).nodes().any(|node| node.is_recursive())
    };
    assert_eq!(["«name go»", "«name abs»", "«member «name board».«field go»»"].map(recurses), [true, false, false]);
}

#[test]
fn a_trial_holds_each_change_on_a_line_that_tells_which_it_is() {
    let syntax = counting();
    let trial = Trial::of(&listed(&syntax)[..3], &syntax);
    let lines = [
        "def f(i, n):",
        "    while (",
        "(i <= n) if __change__ == 1 else",
        "(i < n)): ",
        "     if False: pass",
        "     elif __change__ == 2:",
        "      i += 2",
        "     elif __change__ == 3:",
        "      i += 0",
        "     else: i += 1",
    ];
    assert_eq!(trial.source, lines.join("\n"));
    assert_eq!(
        [3, 9, 10].map(|line| trial.suspects(line)),
        [[true, false, false], [false, false, true], [false, true, true]]
    );
}

#[test]
fn a_mend_changes_one_line_of_the_text_as_it_was_pasted() {
    let mend = Mend {
        lines: 3..4,
        source: "\ndef f(a):\n  return a + 1\n".to_owned(),
        reason: Message::Nothing,
        keeps_its_lines: false,
    };
    assert_eq!(
        mend.applied_to("```py\r\ndef f(a):\r\n  return a\r\n```"),
        "```py\r\ndef f(a):\r\n  return a + 1\r\n```"
    );
    assert_eq!(mend.applied_to("\ndef f(a):\n\u{a0} return a\n"), mend.source);
}

/// No change helps, and time runs out once so many versions have been loaded.
struct Hopeless {
    loads_left: Cell<usize>,
    /// Whether the last of them is stopped.
    is_cut_off: bool,
}

type Solve = fn(&Args, &mut Fuel) -> Result<String, Fault>;
const WRONG: Solve = |_, _| Ok("0".to_owned());
const RIGHT: Solver = Solver(&|_| vec![1_i64.into()]);

impl Workshop for Hopeless {
    type Runner = Native<Solve>;
    type Oracle = Solver;

    fn runner(&self, _: &str) -> Result<Self::Runner, Halt> {
        self.loads_left.set(self.loads_left.get().checked_sub(1).expect("nothing is begun once time is out"));
        if self.is_cut_off && self.loads_left.get() == 0 { Err(Halt::Stopped) } else { Ok(Native::new(WRONG)) }
    }

    fn oracle(&self) -> Result<Solver, Halt> {
        Ok(RIGHT)
    }

    fn may_go_on(&self, _: usize) -> bool {
        self.loads_left.get() > 0
    }

    fn set_examining(&self, _: bool) {}
}

fn search(syntax: &Syntax, loads: usize, is_cut_off: bool) -> Hint {
    let problem = problem("i: int, n: int", "0 <= i <= n <= 9");
    let failure = rule(&problem, RIGHT, None, WRONG).finding.failure().cloned().unwrap();
    let workshop = Hopeless { loads_left: Cell::new(loads), is_cut_off };
    at_once(hint(&workshop, &problem, syntax, &failure, &[], Extent::FewLines)).unwrap()
}

#[test]
fn a_search_ends_when_its_time_does_and_says_that_changes_were_left() {
    let hints = [0, 1, 1_000].map(|loads| search(&counting(), loads, false));
    assert_eq!(hints, [Hint::OutOfTime, Hint::OutOfTime, Hint::NoChange]);
}

#[test]
fn a_search_that_is_stopped_by_the_clock_still_says_what_it_knows() {
    let giving = |name| format!("        «statement «keyword return» «name {name}»»");
    let marked = format!(
        "«function def f(«definition i», «definition n»):\n    if «test «name i»»:\n{}\n{}»",
        giving("i"),
        giving("n")
    );
    assert_eq!(search(&Syntax::marked(Language::Python, &marked), 1, true), Hint::NeverRuns(4));
}
