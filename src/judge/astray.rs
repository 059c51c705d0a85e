//! The first step at which a run and that of the mended code differ.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use super::held::Shape;
use super::recording::Recording;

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
    GoesOn,
}

/// `None` if they are alike for as long as both are recorded. The `sources` are in the same order.
pub fn astray(own: &Recording, mended: &Recording, sources: [&str; 2]) -> Option<Astray> {
    let added = insertion(sources);
    let is_added = |note: usize| {
        let span = &mended.sites.notes[note].span;
        added.start <= span.start && span.end <= added.end
    };
    // A check that the mend has put before a statement takes a step of its own, which the other run lacks.
    let is_a_passed_check = |step: usize| {
        let (this, next) = (&mended.steps[step], mended.steps.get(step + 1));
        mended.outcome(step).is_some_and(|(note, holds)| holds && is_added(note))
            && next.is_some_and(|next| (next.line, next.depth) == (this.line, this.depth) && next.start > this.start)
    };
    let twins = Vec::from_iter((0..mended.steps.len()).filter(|&step| !is_a_passed_check(step)));
    let (own_prints, mended_prints) = (fingerprints(own), fingerprints(mended));
    let differ = |one: usize, other: usize| own_prints[one] != mended_prints[other];
    let difference = |step: usize| {
        let this = &own.steps[step];
        let Some(&twin) = twins.get(step) else { return (!mended.is_cut).then_some(Mended::GoesOn) };
        let that = &mended.steps[twin];
        if (this.line, this.depth, this.is_back) != (that.line, that.depth, that.is_back) {
            return Some(Mended::GoesOn);
        }
        if own.label(step) != mended.label(twin) {
            return Some(mended.label(twin).map_or(Mended::GoesOn, Mended::Calls));
        }
        let changed = that.variables.iter().find_map(|(name, right)| {
            let (mut name, mut right, mut wrong) =
                (name.clone(), *right, this.held(name).filter(|&wrong| differ(wrong, *right))?);
            while let [list, other] = [&mended.values[right], &own.values[wrong]]
                && list.shape == Shape::List
                && list.items.len() == other.items.len()
                && let Some(index) = (0..list.items.len()).find(|&index| differ(other.items[index], list.items[index]))
            {
                (name, right, wrong) = (format!("{name}[{index}]"), list.items[index], other.items[index]);
            }
            Some(Mended::Holds(name, mended.values.text(right)))
        });
        let outcomes = own.outcome(step).zip(mended.outcome(twin).filter(|&(note, _)| !is_added(note)));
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
    (0..own.steps.len()).find_map(|step| Some(Astray { step, mended: difference(step)? }))
}

/// The part of the second source that the first lacks, if they differ in nothing else.
fn insertion([own, mended]: [&str; 2]) -> Range<usize> {
    let start = own.bytes().zip(mended.bytes()).take_while(|(one, other)| one == other).count();
    let is_inserted = mended.len() > own.len() && mended.as_bytes().ends_with(&own.as_bytes()[start..]);
    start..start + if is_inserted { mended.len() - own.len() } else { 0 }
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
    fn the_first_differing_cell_is_named_however_the_values_are_numbered() {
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
        assert_eq!(astray(&own, &own, ["", ""]), None);
    }
}
