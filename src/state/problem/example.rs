//! The worked example that the page opens with.

use std::rc::Rc;

use super::work::Work;
use crate::judge::{Language, Outline};
use crate::state::code::Edit;
use crate::state::shared::kept_code::Code;
use crate::state::shared::storage::records::KeptProblem;

pub const ENTRY: &str = "mostFlies";

const STATEMENT: &str = "Lunch on the pond

There are flies[i] flies over pad i. The frog's tongue sweeps k neighbouring pads at once. \
Return the most flies that one sweep can catch.

Example 1:
Input: flies = [2,7,4,1,3], k = 2
Output: 11

Constraints:
1 <= k <= flies.length <= 1000
0 <= flies[i] <= 100
";

const TRUSTED: &str = "// Slow but sure: add up every sweep.
function mostFlies(flies, k) {
  let best = 0;
  for (let i = 0; i + k <= flies.length; i++) {
    let sum = 0;
    for (let j = i; j < i + k; j++) sum += flies[j];
    best = Math.max(best, sum);
  }
  return best;
}
";

const SOLUTION: &str = "function mostFlies(flies, k) {
  let sum = 0;
  for (let i = 0; i < k; i++) sum += flies[i];
  let best = sum;
  for (let i = k; i < flies.length; i++) {
    best = Math.max(best, sum);
    sum += flies[i] - flies[i - k];
  }
  return best;
}
";

pub fn work() -> Work {
    let code =
        |source: &str| Code { source: source.into(), language: Language::JavaScript.id().into(), ..Code::default() };
    let rest = KeptProblem { trusted: code(TRUSTED), ..KeptProblem::default() };
    Work { name: String::new(), statement: STATEMENT.into(), solution: code(SOLUTION), rest }
}

pub fn has_statement(work: &Work) -> bool {
    *work.statement == *STATEMENT
}

/// A text that is pasted into the example's statement is meant to take its place.
pub fn statement_after(work: &Work, edited: Rc<str>) -> Rc<str> {
    const LONGEST_TYPED: usize = 40;
    let added = edited.len().saturating_sub(STATEMENT.len());
    let is_at =
        |&at: &usize| edited.starts_with(&STATEMENT[..at]) && edited.get(at + added..) == Some(&STATEMENT[at..]);
    let place = (has_statement(work) && added > LONGEST_TYPED).then(|| (0..=STATEMENT.len()).find(is_at)).flatten();
    place.map_or(edited.clone(), |at| edited[at..at + added].into())
}

/// The same for a solution of another problem that is pasted into the example's `source`.
pub fn edit_of(source: &str, edit: Edit) -> Edit {
    let is_other =
        || !edit.inserted.contains(ENTRY) && edit.inserted.contains('\n') && Outline::of(&edit.inserted).is_whole();
    if [TRUSTED, SOLUTION].contains(&source) && is_other() {
        Edit { source: edit.inserted.as_str().into(), ..edit }
    } else {
        edit
    }
}

/// Once the person pastes a problem of their own, what is left of the example would only be in its way.
pub fn clear_from(work: &mut Work) {
    if has_statement(work) {
        work.statement = "".into();
        work.forget_problem();
    }
    for (code, ours) in [(&mut work.rest.trusted, TRUSTED), (&mut work.solution, SOLUTION)] {
        if *code.source == *ours {
            *code = Code::default();
        }
    }
}
