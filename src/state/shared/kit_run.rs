//! A run that a Java kit has recorded, as it comes in a link or a file. The format is stated in `docs/formats.md`.

use std::rc::Rc;

use serde::Deserialize;

use super::kept_code::Code;
use super::link::unpack;
use crate::input::MAX_SOURCE_BYTES;
use crate::judge::{Language, Recording};
use crate::words::{Message, message};

const MOST_BYTES: usize = 8 << 20;
const DAMAGED: Message =
    message!("This recording is cut off or damaged, or is none that a kit wrote. Run the kit again.");

#[derive(Debug, Deserialize)]
pub struct KitRun {
    /// Its id, which is empty for a person's own.
    pub problem: Rc<str>,
    pub source: Rc<str>,
    /// These two are named arguments.
    pub input: String,
    pub earlier: Option<String>,
    /// Each as JSON.
    pub right: Vec<String>,
    pub recording: Rc<Recording>,
}

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl KitRun {
    pub fn from_link(packed: &str) -> Result<Rc<Self>, Message> {
        Self::from_file(&unpack(packed, MOST_BYTES).map_err(|_| DAMAGED)?)
    }

    pub fn from_file(json: &str) -> Result<Rc<Self>, Message> {
        if json.len() > MOST_BYTES {
            return Err(message!("A recording holds at most 8 MiB."));
        }
        if serde_json::from_str::<Versioned>(json).map_err(|_| DAMAGED)?.version > 1 {
            return Err(message!("This file was made by a newer version of Pondhop."));
        }
        serde_json::from_str(json).ok().filter(Self::is_sound).map(Rc::new).ok_or(DAMAGED)
    }

    fn is_sound(&self) -> bool {
        let (steps, lines) = (&self.recording.steps, 1..=self.source.lines().count());
        self.source.len() <= MAX_SOURCE_BYTES
            && self.recording.is_sound()
            && !steps.is_empty()
            && steps.iter().all(|step| lines.contains(&step.line))
    }

    pub fn code(&self) -> Code {
        let (source, problem) = (self.source.clone(), self.problem.clone());
        Code { source, problem, language: Language::Java.id().into(), is_from_a_link: true, tests: Vec::new() }
    }
}
