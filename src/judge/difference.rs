//! Where two versions of a source differ.

use std::ops::Range;

/// In each, the lines from the first that differs to the last, counted from 1.
pub(super) fn changed_lines(sources: [&str; 2]) -> [Range<usize>; 2] {
    let [old, new] = sources.map(|source| Vec::from_iter(source.split('\n')));
    let before = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let after = old[before..].iter().rev().zip(new[before..].iter().rev()).take_while(|(old, new)| old == new).count();
    [old, new].map(|lines| before + 1..lines.len() + 1 - after)
}
