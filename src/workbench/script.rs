//! What `window.pondhop` answers, as JSON.

use crate::input::InputError;
use crate::puzzles::Puzzle;
use crate::puzzles::registry::{KINDS, kind};
use crate::puzzles::reply::json;
use crate::words::{clipped, listed};

pub type Question = fn(&dyn Puzzle) -> String;

pub fn answer(slug: &str, text: Result<String, InputError>, question: Question) -> String {
    let unknown = || {
        InputError::new(format!(
            "There is no puzzle “{}”. Ask for {}.",
            clipped(slug, 30),
            listed(KINDS.map(|kind| kind.slug), "or")
        ))
    };
    match kind(slug).ok_or_else(unknown).and_then(|kind| kind.read(&text?)) {
        Ok(reading) => question(&*reading.puzzle),
        Err(fault) => format!(r#"{{"error":{}}}"#, json(&fault)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_has_a_place_only_where_there_is_one() {
        let solve = |slug, text: &str| answer(slug, Ok(text.to_owned()), |puzzle| puzzle.solve_json());
        assert_eq!(solve("jump", "1 0"), r#"{"verdict":"reachable","fewest":1,"route":[0,1],"farthest":1}"#);
        assert_eq!(solve("jump", "1 x"), r#"{"error":{"message":"“x” is not a number.","line":1,"column":3}}"#);
        assert!(solve("maze", "1").ends_with(r#"sensor or toads."}}"#));
    }
}
