//! The first step at which a run and that of the mended code differ.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use super::calls::Calls;
use super::difference::changed_lines;
use super::held::Shape;
use super::hint::Mend;
use super::pasted::indent;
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
    /// A call that it makes, where the other has returned.
    CallsToo(String),
    GoesOn,
}

/// `None` if they are alike for as long as both are recorded. `source` is that of the `own` run.
pub fn astray(own: &Recording, mended: &Recording, source: &str, mend: &Mend) -> Option<Astray> {
    let edit = Edit::of(source, mend);
    let (own_prints, mended_prints) = (fingerprints(own), fingerprints(mended));
    let differ = |one: usize, other: usize| own_prints[one] != mended_prints[other];
    let difference = |step: usize, twin: usize| {
        let (this, that) = (&own.steps[step], &mended.steps[twin]);
        if own.plain_call(step) != mended.plain_call(twin) {
            return Some(Calls::of(mended).label(twin).map_or(Mended::GoesOn, Mended::Calls));
        }
        if let (Some(goes_on), Some(holds)) = (own.takes_a_turn(step), mended.takes_a_turn(twin))
            && goes_on != holds
        {
            return Some(Mended::Tests { holds });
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
        let returned = that.returned.filter(|&right| this.returned.is_none_or(|wrong| differ(wrong, right)));
        let throws = step + 1 == own.steps.len() && own.result.fault.is_some() && !own.is_cut;
        let goes_further = || {
            (!throws && this.returns && !that.returns && twin + 1 < mended.steps.len()).then_some(())?;
            Calls::of(mended).label(twin + 1).map(Mended::CallsToo).or_else(|| edit.other_way(this, mended, twin + 1))
        };
        changed
            .or(tested)
            .or(returned.map(|right| Mended::Returns(mended.values.text(right))))
            .or_else(goes_further)
            .or((throws || this.returns != that.returns).then_some(Mended::GoesOn))
    };
    let (mut twins, mut last) = (edit.comparable_steps(mended, true), 0);
    for step in edit.comparable_steps(own, false) {
        let twin = twins.next();
        if twin.is_none() && mended.is_cut {
            break;
        }
        // Where they are at different places, it is the step before that has taken another way.
        let Some(twin) =
            twin.filter(|&twin| edit.place(&mended.steps[twin], true) == edit.place(&own.steps[step], false))
        else {
            let way = twin.and_then(|twin| edit.other_way(&own.steps[last], mended, twin));
            return Some(Astray { step: last, mended: way.unwrap_or(Mended::GoesOn) });
        };
        if let Some(mended) = difference(step, twin) {
            // The line that makes a call, with its variables, is where that goes wrong.
            let is_called = matches!(mended, Mended::Calls(_)) && own.steps[step].call.is_some();
            return Some(Astray { step: step.saturating_sub(usize::from(is_called)), mended });
        }
        last = step;
    }
    None
}

/// How the mended source differs from the other.
struct Edit {
    /// The bytes of the mended source that the other lacks, if they differ in nothing else.
    added: Range<usize>,
    /// The lines that differ: the person's own, and the mended ones.
    lines: [Range<usize>; 2],
    /// Whether there are several of those, which have no twins one by one.
    joins_lines: bool,
    /// Whether it adds a callback, which takes steps of its own.
    adds_steps: bool,
}

impl Edit {
    fn of(own: &str, mend: &Mend) -> Self {
        let mended = mend.source.as_str();
        let start = own.bytes().zip(mended.bytes()).take_while(|(one, other)| one == other).count();
        let is_inserted = mended.len() > own.len() && mended.as_bytes().ends_with(&own.as_bytes()[start..]);
        let mut lines = changed_lines([own, mended]);
        if lines[0].is_empty() && !lines[1].is_empty() {
            // An added line counts as a part of the one before it, unless it is a check or starts a block.
            let [above, added] =
                [2, 1].map(|back| mended.lines().nth(lines[1].start.saturating_sub(back)).unwrap_or_default());
            let follows = indent(above) == indent(added) && !added.trim_start().starts_with("if");
            lines = lines.map(|lines| lines.start - usize::from(follows)..lines.end + usize::from(!follows));
        }
        Self {
            added: start..start + if is_inserted { mended.len() - own.len() } else { 0 },
            joins_lines: !mend.keeps_its_lines && lines.iter().any(|lines| lines.len() > 1),
            lines,
            adds_steps: mended.matches("=>").count() > own.matches("=>").count(),
        }
    }

    fn counts_as_one_step(&self) -> bool {
        self.adds_steps || self.joins_lines
    }

    /// What two steps have in common if they are at the same place.
    fn place(&self, step: &Step, is_mended: bool) -> (usize, usize, bool) {
        let is_one_of_several = self.counts_as_one_step() && self.lines[usize::from(is_mended)].contains(&step.line);
        (self.line_of(step, is_mended), step.depth, step.is_back && !is_one_of_several)
    }

    /// What the `mended` run does at `step`, where the person's has gone on from `before` to another place.
    fn other_way(&self, before: &Step, mended: &Recording, step: usize) -> Option<Mended> {
        let next = Some(&mended.steps[step]).filter(|next| next.depth == before.depth && !next.is_back)?;
        let is_one_of_several = self.joins_lines && self.lines[1].len() > 1 && self.lines[1].contains(&next.line);
        match self.line_of(next, true) {
            line if line == self.line_of(before, false) => Some(Mended::Returns(mended.values.text(next.returned?))),
            line => (!is_one_of_several).then_some(Mended::GoesTo(line)),
        }
    }

    fn has_added(&self, mended: &Recording, note: usize) -> bool {
        let span = &mended.sites.notes[note].span;
        self.added.start <= span.start && span.end <= self.added.end
    }

    /// As the person's source numbers it. Lines that were changed together count as one.
    fn line_of(&self, step: &Step, is_mended: bool) -> usize {
        let lines = &self.lines[usize::from(is_mended)];
        match step.line {
            line if line >= lines.end => line - lines.end + self.lines[0].end,
            line if self.joins_lines => line.min(lines.start),
            line => line,
        }
    }

    /// All but those that the other run has no twin of: any but the last of several changed lines, and an added check
    /// that holds.
    fn comparable_steps<'a>(&'a self, run: &'a Recording, is_mended: bool) -> impl Iterator<Item = usize> + 'a {
        (0..run.steps.len()).filter(move |&step| {
            let this = &run.steps[step];
            let Some(next) = run.steps.get(step + 1).filter(|next| next.depth == this.depth) else { return true };
            let has_passed =
                run.outcome(step).is_some_and(|(note, holds)| is_mended && holds && self.has_added(run, note));
            let goes_on = self.counts_as_one_step() || next.line > this.line || has_passed && next.start > this.start;
            let is_one_place = self.line_of(this, is_mended) == self.line_of(next, is_mended);
            !(goes_on
                && is_one_place
                && [this, next].iter().all(|step| self.lines[usize::from(is_mended)].contains(&step.line)))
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
        let mend = Mend { lines: 1..1, source: String::new(), reason: Default::default(), keeps_its_lines: false };
        let list = |items| format!(r#"{{"shape":"list","items":{items}}}"#);
        let own = recording(&format!(r#"{{"text":"0"}},{{"text":"1"}},{},{}"#, list("[0,0]"), list("[0,1]")), [2, 3]);
        let mended =
            recording(&format!(r#"{{"text":"2"}},{{"text":"0"}},{},{}"#, list("[1,0]"), list("[1,1]")), [3, 2]);
        assert_eq!(
            astray(&own, &mended, "", &mend),
            Some(Astray { step: 1, mended: Mended::Holds("t[1]".into(), "2".into()) })
        );
        let filled = recording(&format!(r#"{{"text":"2"}},{}"#, list("[0,0]")), [1, 1]);
        assert_eq!(astray(&own, &filled, "", &mend).unwrap().mended, Mended::Holds("t".into(), "[2, 2]".into()));
        assert_eq!(astray(&own, &own, "", &mend), None);
    }

    #[test]
    fn where_only_the_mended_call_goes_on_its_next_step_is_named() {
        let recording = |steps: &str| -> Recording {
            serde_json::from_str(&format!(r#"{{"values":[],"steps":[{steps}]}}"#)).unwrap()
        };
        let mend = Mend { lines: 1..1, source: String::new(), reason: Default::default(), keeps_its_lines: false };
        let mended = |own, mended| astray(&recording(own), &recording(mended), "", &mend).unwrap().mended;
        assert_eq!(mended(r#"{"line":1,"returns":true}"#, r#"{"line":1},{"line":2}"#), Mended::GoesTo(2));
        let calling = r#"{"line":1},{"line":5,"depth":1,"call":"go"}"#;
        assert_eq!(mended(r#"{"line":1,"returns":true}"#, calling), Mended::CallsToo("go()".into()));
        assert_eq!(mended(r#"{"line":1,"returns":true},{"line":2}"#, r#"{"line":1,"returns":true}"#), Mended::GoesOn);
    }
}
