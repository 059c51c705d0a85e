//! `tests/browser/hints.spec.js` has the searches, which need real runners.

use super::change::Mend;
use super::changes::changes;
use super::trial::Trial;
use crate::judge::language::Language;
use crate::judge::syntax::Syntax;
use crate::words::Message;

fn counting() -> Syntax {
    let test = "«test «binary «name i» «operator <» «name n»»»";
    let count = "«statement «assignment «name i» «operator +=» «number 1»»»";
    let marked = format!("«function def f(«definition i», «definition n»):\n    «loop while {test}: {count}»»");
    Syntax::marked(Language::Python, &marked)
}

#[test]
fn the_commonest_slips_come_first_and_no_change_comes_twice() {
    let syntax = counting();
    let mut mends = Vec::from_iter(changes(&syntax, None, &[]).iter().map(|change| change.mend(&syntax)));
    assert_eq!(mends[0], Mend { line: 2, source: syntax.source.replace('<', "<="), reason: Message::Nothing });
    assert!(mends.iter().all(|mend| mend.source.lines().count() == 2 && mend.source != syntax.source));
    assert!(mends.iter().any(|mend| mend.source.ends_with("while i < n: n += 1")));
    let count = mends.len();
    mends.sort_by(|one, other| one.source.cmp(&other.source));
    mends.dedup();
    assert_eq!(mends.len(), count);
}

#[test]
fn a_trial_holds_each_change_on_a_line_that_tells_which_it_is() {
    let syntax = counting();
    let trial = Trial::of(&changes(&syntax, None, &[])[..3], &syntax);
    let lines = [
        "def f(i, n):",
        "    while (",
        "(i <= n) if __change__ == 1 else",
        "(i < n)): ",
        "     if False: pass",
        "     elif __change__ == 2: i += 2",
        "     elif __change__ == 3: i += 0",
        "     else: i += 1",
    ];
    assert_eq!(trial.source, lines.join("\n"));
    assert_eq!(
        [3, 7, 8].map(|line| trial.suspects(line)),
        [[true, false, false], [false, false, true], [false, true, true]]
    );
}

#[test]
fn a_mend_changes_one_line_of_the_text_as_it_was_pasted() {
    let mend = Mend { line: 3, source: "\ndef f(a):\n  return a + 1\n".to_owned(), reason: Message::Nothing };
    assert_eq!(
        mend.applied_to("```py\r\ndef f(a):\r\n  return a\r\n```"),
        "```py\r\ndef f(a):\r\n  return a + 1\r\n```"
    );
    assert_eq!(mend.applied_to("\ndef f(a):\n\u{a0} return a\n"), mend.source);
}
