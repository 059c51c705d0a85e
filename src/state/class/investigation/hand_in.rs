//! A journal as a link to the teacher's page. A file that is handed in holds that link.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::investigation::Journal;
use crate::state::shared::link::{pack, unpack};
use crate::words::{Message, excerpt, message};

const START: &str = "#/class?";
/// More than any journal can be.
const LONGEST_JOURNAL: usize = 256 << 10;
/// Mail programs break a long link into lines.
const MOST_LINES: usize = 60;

/// The name stands in the open too, so that a damaged hand-in can be named.
pub fn link(site: &str, journal: &Journal) -> String {
    let journal = journal.to_hand_in();
    let name = utf8_percent_encode(&journal.name, NON_ALPHANUMERIC);
    format!("{site}{START}from={name}&work={}", pack(&journal.to_json()))
}

pub fn file_name(journal: &Journal) -> String {
    let plain: String =
        journal.name.trim().chars().map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
    format!("frogs-{plain}.txt")
}

pub struct Found {
    /// From 1.
    pub line: usize,
    /// The name in the open.
    pub from: Option<Message>,
    pub journal: Result<Journal, Message>,
}

/// A school's mail may put each link, percent-encoded, inside one of its own.
pub fn unwrapped(text: &str) -> String {
    let is_wrapped = |line: &str| line.to_ascii_lowercase().contains("%23%2fclass%3f");
    let plain = |line| if is_wrapped(line) { percent_decode_str(line).decode_utf8_lossy() } else { line.into() };
    text.split_inclusive('\n').map(plain).collect()
}

/// Every hand-in in a text, whatever else is around them.
pub fn find_all(text: &str) -> impl Iterator<Item = Found> {
    let mut pieces = text.split(START);
    let mut line = 1 + pieces.next().map_or(0, |before| before.matches('\n').count());
    pieces.filter_map(move |piece| {
        let here = line;
        line += piece.matches('\n').count();
        // The teacher's own address has a setup there instead.
        let is_setup = ["hints=", "teams=", "lang="].iter().any(|name| piece.starts_with(name));
        let from = piece.strip_prefix("from=").and_then(|rest| rest.split(['&', ' ', '\r', '\n']).next());
        let from =
            from.filter(|from| !from.is_empty()).map(|from| excerpt(&percent_decode_str(from).decode_utf8_lossy()));
        (!is_setup).then(|| Found { line: here, from, journal: read(piece) })
    })
}

fn read(piece: &str) -> Result<Journal, Message> {
    let is_packed = |character: char| character.is_ascii_alphanumeric() || matches!(character, '-' | '_');
    let mut joined = String::new();
    for line in piece.lines().take(MOST_LINES) {
        joined += line.trim_start_matches(['>', ' ']).trim_end();
        let packed =
            joined.split_once("work=").and_then(|(_, rest)| rest.split(|character| !is_packed(character)).next());
        if let Some(Ok(json)) = packed.map(|packed| unpack(packed, LONGEST_JOURNAL)) {
            return Journal::from_json(&json);
        }
    }
    Err(message!("It is cut off or damaged."))
}
