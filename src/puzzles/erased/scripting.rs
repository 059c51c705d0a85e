//! [`Scripted`], for a puzzle of any kind.

use serde_json::value::{RawValue, to_raw_value};

use crate::puzzles::definition::Scripted;

pub type Json = Box<RawValue>;

pub trait AnyScripted {
    fn input_json(&self) -> Json;

    fn solve_json(&self) -> Json;

    fn explain_json(&self) -> Json;
}

impl<P: Scripted> AnyScripted for P {
    fn input_json(&self) -> Json {
        to_raw_value(&self.input()).unwrap_or_default()
    }

    fn solve_json(&self) -> Json {
        to_raw_value(&self.solve_reply()).unwrap_or_default()
    }

    fn explain_json(&self) -> Json {
        to_raw_value(&self.explain_reply()).unwrap_or_default()
    }
}
