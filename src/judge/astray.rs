//! The first step at which a run and that of the mended code differ.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use super::held::Shape;
use super::recording::{Recording, Step};

#[derive(Clone, Debug, PartialEq)]
pub struct Astray {
    pub step: usize,
    pub mended: Mended,
}

/// What the mended code does at that step.
#[derive(Clone, Debug, PartialEq)]
pub enum Mended {
    Tests {
        holds: bool,
    },
    /// A variable or one of its items, and its value.
    Holds(String, String),
    Returns(String),
    Calls(String),
    /// The line that it runs next.
    GoesTo(usize),
    GoesOn,
}

/// `None` if they are alike for as long as both are recorded. The `sources` are in the same order.
pub fn astray(own: &Recording, mended: &Recording, sources: [&str; 2]) -> Option<Astray> {
    let edit = Edit::between(sources);
    let (own_prints, mended_prints) = (fingerprints(own), fingerprints(mended));
    let differ = |one: usize, other: usize| own_prints[one] != mended_prints[other];
    let difference = |step: usize, twin: usize| {
        let (this, that) = (&own.steps[step], &mended.steps[twin]);
        if own.label(step) != mended.label(twin) {
            return Some(mended.label(twin).map_or(Mended::GoesOn, Mended::Calls));
        }
        let changed = that.variables.iter().find_map(|(name, right)| {
            let (mut name, mut right, mut wrong) =
                (name.clone(), *right, this.held(name).filter(|&wrong| differ(wrong, *right))?);
            while let [list, other] = [&mended.values[right], &own.values[wrong]]
                && list.shape == Shape::List
                && list.items.len() == other.items.len()
                && let mut unlike = (0..list.items.len()).filter(|&index| differ(other.items[index], list.items[index]))
                && let Some(index) = unlike.next()
                // Of several, the first may be one that does no harm.
                && (unlike.next().is_none() || mended.values.text(right) == own.values.text(wrong))
            {
                (name, right, wrong) = (format!("{name}[{index}]"), list.items[index], other.items[index]);
            }
            Some(Mended::Holds(name, mended.values.text(right)))
        });
        let outcomes = own.outcome(step).zip(mended.outcome(twin).filter(|&(note, _)| !edit.has_added(mended, note)));
        let tested =
            outcomes.filter(|((_, own), (_, holds))| own != holds).map(|(_, (_, holds))| Mended::Tests { holds });
        let returned =
            that.returned.filter(|&right| this.returns && this.returned.is_none_or(|wrong| differ(wrong, right)));
        let throws = step + 1 == own.steps.len() && own.result.fault.is_some() && !own.is_cut;
        let ends = throws || this.returns != that.returns;
        changed
            .or(tested)
            .or(returned.map(|right| Mended::Returns(mended.values.text(right))))
            .or(ends.then_some(Mended::GoesOn))
    };
    let place = |step: &Step| (edit.line_of(step), step.depth, step.is_back);
    let (mut twins, mut last) = (edit.comparable_steps(mended, true), 0);
    for step in edit.comparable_steps(own, false) {
        let twin = twins.next();
        if twin.is_none() && mended.is_cut {
            break;
        }
        // Where they are at different places, it is the step before that has taken another way.
        let Some(twin) = twin.filter(|&twin| place(&mended.steps[twin]) == place(&own.steps[step])) else {
            let next = twin.map(|twin| &mended.steps[twin]).filter(|next| {
                let before = &own.steps[last];
                next.depth == before.depth && next.line != before.line && !next.is_back
            });
            return Some(Astray { step: last, mended: next.map_or(Mended::GoesOn, |next| Mended::GoesTo(next.line)) });
        };
        if let Some(mended) = difference(step, twin) {
            return Some(Astray { step, mended });
        }
        last = step;
    }
    None
}

/// How the mended source differs from the other.
struct Edit {
    /// The bytes of the mended source that the other lacks, if they differ in nothing else.
    added: Range<usize>,
    lines: Vec<usize>,
}

impl Edit {
    fn between([own, mended]: [&str; 2]) -> Self {
        let start = own.bytes().zip(mended.bytes()).take_while(|(one, other)| one == other).count();
        let is_inserted = mended.len() > own.len() && mended.as_bytes().ends_with(&own.as_bytes()[start..]);
        let changed = own.lines().zip(mended.lines()).zip(1..).filter(|((old, new), _)| old != new);
        Self {
            added: start..start + if is_inserted { mended.len() - own.len() } else { 0 },
            lines: changed.map(|(_, line)| line).collect(),
        }
    }

    fn has_added(&self, mended: &Recording, note: usize) -> bool {
        let span = &mended.sites.notes[note].span;
        self.added.start <= span.start && span.end <= self.added.end
    }

    /// Lines that were changed together count as one.
    fn line_of(&self, step: &Step) -> usize {
        if self.lines.contains(&step.line) { self.lines[0] } else { step.line }
    }

    /// All but those that the other run has no twin of: the first of two changed lines, and an added check that holds.
    fn comparable_steps<'a>(&'a self, run: &'a Recording, is_mended: bool) -> impl Iterator<Item = usize> + 'a {
        (0..run.steps.len()).filter(move |&step| {
            let this = &run.steps[step];
            let Some(next) = run.steps.get(step + 1).filter(|next| next.depth == this.depth) else { return true };
            let has_passed =
                run.outcome(step).is_some_and(|(note, holds)| is_mended && holds && self.has_added(run, note));
            let goes_on = next.line > this.line || has_passed && next.start > this.start;
            !(goes_on && self.line_of(next) == self.line_of(this))
        })
    }
}

/// For each value, a number that an equal value of another recording has too.
fn fingerprints(recording: &Recording) -> Vec<u64> {
    let mut prints: Vec<u64> = Vec::new();
    for held in recording.values.iter() {
        let items = Vec::from_iter(held.items.iter().map(|&item| prints[item]));
        prints.push(BuildHasherDefault::<DefaultHasher>::new().hash_one((held.shape, &held.text, items, held.more)));
    }
    prints
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lone_differing_cell_is_named_however_the_values_are_numbered() {
        let recording = |values: &str, lists: [usize; 2]| -> Recording {
            let steps = lists.map(|list| format!(r#"{{"line":1,"variables":[["t",{list}]]}}"#)).join(",");
            serde_json::from_str(&format!(r#"{{"values":[{values}],"steps":[{steps}]}}"#)).unwrap()
        };
        let list = |items| format!(r#"{{"shape":"list","items":{items}}}"#);
        let own = recording(&format!(r#"{{"text":"0"}},{{"text":"1"}},{},{}"#, list("[0,0]"), list("[0,1]")), [2, 3]);
        let mended =
            recording(&format!(r#"{{"text":"2"}},{{"text":"0"}},{},{}"#, list("[1,0]"), list("[1,1]")), [3, 2]);
        assert_eq!(
            astray(&own, &mended, ["", ""]),
            Some(Astray { step: 1, mended: Mended::Holds("t[1]".into(), "2".into()) })
        );
        let filled = recording(&format!(r#"{{"text":"2"}},{}"#, list("[0,0]")), [1, 1]);
        assert_eq!(astray(&own, &filled, ["", ""]).unwrap().mended, Mended::Holds("t".into(), "[2, 2]".into()));
        assert_eq!(astray(&own, &own, ["", ""]), None);
    }
}
