//! What `window.pondhop` answers, as JSON.

use serde::Serialize;

use crate::input::InputError;
use crate::puzzles::{Json, Kind, Puzzle};
use crate::words::{any_of, excerpt, message, verbatim};

pub type Question = fn(&Puzzle) -> Json;

#[derive(Serialize)]
struct Refused {
    error: InputError,
}

pub fn answer(slug: &str, text: Result<String, InputError>, question: Question) -> Box<str> {
    match read(slug, text) {
        Ok(puzzle) => question(&puzzle).into(),
        Err(error) => refusal(error).into(),
    }
}

pub fn refusal(error: InputError) -> String {
    serde_json::to_string(&Refused { error }).unwrap_or_default()
}

fn read(slug: &str, text: Result<String, InputError>) -> Result<Puzzle, InputError> {
    let Some(kind) = Kind::named(slug) else {
        let slugs = any_of(Kind::all().map(|kind| verbatim(kind.about().slug)));
        return Err(InputError::new(message!(
            "There is no puzzle “{slug}”. Ask for {slugs}.",
            slug = excerpt(slug),
            slugs
        )));
    };
    Ok(kind.read(&text?)?.puzzle)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_has_a_place_only_where_there_is_one() {
        let solve = |slug, text: &str| answer(slug, Ok(text.to_owned()), |puzzle| puzzle.solve_json());
        assert_eq!(&*solve("jump", "1 0"), r#"{"verdict":"reachable","fewest":1,"route":[0,1],"farthest":1}"#);
        assert_eq!(&*solve("jump", "1 x"), r#"{"error":{"message":"“x” is not a number.","line":1,"column":3}}"#);
        assert!(solve("maze", "1").contains("Ask for river, jump, subarray, sensor, toads, stairs"));
        assert_eq!(&*solve("jump-3", "[2,0,2]\n0"), r#"{"value":false,"route":[0,2]}"#);
    }
}
