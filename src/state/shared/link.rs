//! Addresses: what follows the `#`. The format is stated in `docs/formats.md`.

use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::caught;
use super::kept_code::Code;
use crate::input::{MAX_BYTES, MAX_SOURCE_BYTES};
use crate::judge::Language;
use crate::puzzles::{BuiltIn, Kind, TabId};
use crate::words::{Message, message};

const VERSION: &str = "1";
/// Longer text is compressed.
const LONGEST_PLAIN: usize = 400;
/// Servers and chat tools cut longer links.
pub const LONGEST_LINK: usize = 8_000;
/// Longer text is not tried, since compressing it would hold up the page.
pub const LONGEST_COMPRESSED: usize = 256 << 10;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b',').remove(b'-').remove(b'_');

const DAMAGED: Message =
    message!("This link is cut off or damaged, so its puzzle cannot be opened. Ask for the whole link.");

pub const NEWER: Message = message!("This link was made by a newer version of Pondhop. Reload the page to get it.");

/// Each tab's name in links.
const TABS: [(TabId, &str); 7] = [
    (TabId::Play, "play"),
    (TabId::Tree, "tree"),
    (TabId::Patterns, "patterns"),
    (TabId::Lesson, "lesson"),
    (TabId::Compare, "compare"),
    (TabId::Why, "why"),
    (TabId::Code, "code"),
];

#[derive(Clone, PartialEq)]
pub enum Route {
    Home,
    Notebook,
    Worksheet,
    Problems,
    /// The name is empty for the list of chapters.
    Learn {
        chapter: String,
        scene: usize,
    },
    /// These three hold their parameters as text, which their pages read.
    Investigation(String),
    Class(String),
    Problem(String),
    Puzzle(Box<Link>),
    Unknown(String),
}

/// How a puzzle is looked at. An empty name means the usual choice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub tab: TabId,
    pub algorithm: String,
    /// The algorithm that it is compared with.
    pub rival: String,
    /// The id of the listing's language. Empty for the one that was last chosen.
    pub listing: String,
    /// The letter of each [`Switch`] that is on.
    pub options: String,
    pub hides_answers: bool,
    pub is_embedded: bool,
    /// Whether the code is our wrong example, and has yet to be run.
    pub runs_example: bool,
    /// A run that a kit has recorded, as a link packs it. Only a kit writes this.
    pub kit_run: Option<Rc<String>>,
}

/// A tab's own switch, as its letter in links.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(u8)]
pub enum Switch {
    FindsAll = b'a',
    Remembers = b'r',
    OpensWithToad = b't',
    PlaysBackwards = b'b',
}

impl View {
    /// The switches of the tab that is left are turned off.
    pub fn open_tab(&mut self, tab: TabId) {
        self.tab = tab;
        self.options.clear();
    }

    pub fn is_on(&self, switch: Switch) -> bool {
        self.options.contains(char::from(switch as u8))
    }

    pub fn toggle(&mut self, switch: Switch) {
        let letter = char::from(switch as u8);
        if self.is_on(switch) { self.options.retain(|other| other != letter) } else { self.options.push(letter) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Linked {
    /// Whatever was last on this page.
    Last,
    Text(String),
    /// The puzzle kept in this browser, if it has this checksum.
    TooLong(String),
    Damaged(Message),
}

#[derive(Clone, PartialEq)]
pub struct Link {
    pub kind: Kind,
    pub puzzle: Linked,
    pub view: View,
    pub step: Option<usize>,
    pub name: String,
    /// Only a shared link carries it.
    pub code: Option<Code>,
    /// Which of its kind's problems the editor is to be set to.
    pub problem: Option<&'static BuiltIn>,
    /// Of that problem's starter, on a page that has had no code.
    pub language: Option<Language>,
}

impl Route {
    pub fn parse(hash: &str) -> Self {
        let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
        match path.trim_matches(['#', '/']) {
            "" => Self::Home,
            "notebook" => Self::Notebook,
            "worksheet" => Self::Worksheet,
            "problems" => Self::Problems,
            "investigate" => Self::Investigation(query.to_owned()),
            "class" => Self::Class(query.to_owned()),
            "problem" => Self::Problem(query.to_owned()),
            path if path == "learn" || path.starts_with("learn/") => Self::Learn {
                chapter: path.split_once('/').map_or("", |(_, chapter)| chapter).to_owned(),
                scene: query.split('&').find_map(|pair| pair.strip_prefix("scene=")?.parse().ok()).unwrap_or(0),
            },
            path => match (Kind::named(path), path.strip_prefix("problem/").and_then(Kind::problem_named)) {
                (Some(kind), _) => Self::Puzzle(Link::parse(kind, query).into()),
                (_, Some((kind, problem))) => {
                    Self::Puzzle(Link { problem: Some(problem), ..Link::parse(kind, query) }.into())
                }
                (None, None) => Self::Unknown(percent_decode_str(path).decode_utf8_lossy().into_owned()),
            },
        }
    }
}

impl Link {
    pub fn to(kind: Kind, text: String) -> Self {
        Self {
            kind,
            puzzle: Linked::Text(text),
            view: View::default(),
            step: None,
            name: String::new(),
            code: None,
            problem: None,
            language: None,
        }
    }

    fn parse(kind: Kind, query: &str) -> Self {
        let raw = |name: &str| parameter(query, name);
        let word = |name: &str| {
            raw(name).map(|value| percent_decode_str(value).decode_utf8_lossy().into_owned()).unwrap_or_default()
        };
        let text = match (raw("input"), raw("z")) {
            (Some(plain), _) => Some(percent_decode_str(plain).decode_utf8().map(Into::into).map_err(|_| DAMAGED)),
            (None, packed) => packed.map(|packed| unpack(packed, MAX_BYTES)),
        };
        let source = raw("source").map(|packed| unpack(packed, MAX_BYTES)).transpose();
        let puzzle = match text {
            _ if raw("v").is_some_and(|version| version.parse::<u32>().is_ok_and(|version| version > 1)) => {
                Linked::Damaged(NEWER)
            }
            _ if source.is_err() => Linked::Damaged(DAMAGED),
            _ if matches!(&source, Ok(Some(source)) if source.len() > MAX_SOURCE_BYTES) => {
                Linked::Damaged(message!("This link holds more than 64 KiB of code, the most that a solution may."))
            }
            Some(Ok(text)) if raw("sum").is_none_or(|sum| sum == checksum(&text)) => Linked::Text(text),
            Some(Err(message)) => Linked::Damaged(message),
            // A shared link opens with its version, so one with nothing after it was cut.
            _ if raw("v").is_some() || raw("sum").is_some() => Linked::Damaged(DAMAGED),
            _ => raw("kept").map_or(Linked::Last, |sum| Linked::TooLong(sum.to_owned())),
        };
        let view = View {
            tab: TABS.iter().find(|(_, name)| *name == word("view")).map_or(TabId::Answer, |&(tab, _)| tab),
            algorithm: word("algorithm"),
            rival: word("rival"),
            listing: word("code"),
            options: word("options"),
            hides_answers: raw("answers") == Some("hidden"),
            is_embedded: raw("embed") == Some("1"),
            runs_example: raw("example") == Some("wrong") && kind.problem(&caught::code().problem).is_some(),
            kit_run: raw("run").map(|packed| packed.to_owned().into()),
        };
        let code = source.unwrap_or_default().map(|source| Code {
            source: source.into(),
            language: word("language").into(),
            problem: word("problem").into(),
            is_from_a_link: true,
            tests: Vec::new(),
        });
        let code = view.runs_example.then(caught::code).or(code);
        Self {
            kind,
            puzzle,
            view,
            step: raw("step").and_then(|step| step.parse().ok()),
            name: word("name"),
            code,
            problem: kind.problem(&word("problem")),
            language: Language::named(&word("language")),
        }
    }

    /// For the address bar, where people may edit the puzzle by hand.
    pub fn address(&self) -> String {
        self.write(false).unwrap_or_else(|| {
            let sum = match &self.puzzle {
                Linked::Text(text) => checksum(text),
                Linked::TooLong(sum) => sum.clone(),
                Linked::Last | Linked::Damaged(_) => String::new(),
            };
            self.with_query(Vec::new(), format!("kept={sum}"))
        })
    }

    /// For sending: with a version and a checksum. `None` if the puzzle is too long for a link.
    pub fn shared(&self) -> Option<String> {
        self.write(true)
    }

    fn write(&self, is_checked: bool) -> Option<String> {
        let Linked::Text(text) = &self.puzzle else { return None };
        let puzzle = match text.len() {
            ..=LONGEST_PLAIN => format!("input={}", utf8_percent_encode(text, ESCAPED)),
            length if length <= LONGEST_COMPRESSED => format!("z={}", pack(text)),
            _ => return None,
        };
        let mut pairs =
            if is_checked { vec![format!("v={VERSION}"), format!("sum={}", checksum(text))] } else { Vec::new() };
        let mut length = puzzle.len();
        if let Some(Code { source, language, problem, .. }) = self.code.as_ref().filter(|_| is_checked) {
            let [language, problem] = [language, problem].map(|id| utf8_percent_encode(id, ESCAPED));
            let code = format!("language={language}&problem={problem}&source={}", pack(source));
            length += code.len();
            pairs.push(code);
        }
        (length <= LONGEST_LINK).then(|| self.with_query(pairs, puzzle))
    }

    /// The puzzle goes last, so that a cut is noticed there and never quietly shows the answers.
    fn with_query(&self, mut pairs: Vec<String>, puzzle: String) -> String {
        let view = &self.view;
        let step = self.step.map(|step| step.to_string()).unwrap_or_default();
        let named = [
            ("answers", if view.hides_answers { "hidden" } else { "" }),
            ("embed", if view.is_embedded { "1" } else { "" }),
            ("view", TABS.iter().find(|(tab, _)| *tab == view.tab).map_or("", |(_, name)| name)),
            ("problem", self.problem.filter(|_| self.code.is_none()).map_or("", |problem| problem.id)),
            ("algorithm", &view.algorithm),
            ("rival", &view.rival),
            ("code", &view.listing),
            ("options", &view.options),
            ("step", &step),
            ("name", &self.name),
        ];
        pairs.extend(
            named
                .iter()
                .filter(|(_, value)| !value.is_empty())
                .map(|(name, value)| format!("{name}={}", utf8_percent_encode(value, ESCAPED))),
        );
        pairs.push(puzzle);
        format!("#/{}?{}", self.kind.path(), pairs.join("&"))
    }
}

/// As it is written, with any percent signs.
pub fn parameter<'a>(query: &'a str, name: &str) -> Option<&'a str> {
    query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

/// Once another language has been chosen, the address must not bring its own back.
pub fn without_locale(hash: &str) -> String {
    let (path, query) = hash.split_once('?').unwrap_or((hash, ""));
    match query.split('&').filter(|pair| !pair.starts_with("lang=")).collect::<Vec<_>>().join("&") {
        rest if rest.is_empty() => path.to_owned(),
        rest => format!("{path}?{rest}"),
    }
}

pub(in crate::state) fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 6))
}

pub(in crate::state) fn unpack(packed: &str, most_bytes: usize) -> Result<String, Message> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| DAMAGED)?;
    let text = decompress_to_vec_zlib_with_limit(&bytes, most_bytes).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => {
            message!("This link holds more than 32 MiB of text, the most that Pondhop reads.")
        }
        _ => DAMAGED,
    })?;
    String::from_utf8(text).map_err(|_| DAMAGED)
}

/// Adler-32, in hexadecimal.
pub fn checksum(text: &str) -> String {
    format!("{:08x}", miniz_oxide::mz_adler32_oxide(1, text.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::KINDS;
    use crate::state::tests::link;

    fn full_link(text: String) -> Link {
        let view = View {
            tab: TabId::Compare,
            algorithm: "a".into(),
            rival: "b".into(),
            listing: "java".into(),
            options: "c".into(),
            hides_answers: true,
            is_embedded: true,
            kit_run: None,
            runs_example: false,
        };
        Link { view, step: Some(3), name: "a&b=<c> 青".into(), ..Link::to(KINDS[1], text) }
    }

    #[test]
    fn links_round_trip_and_any_cut_is_noticed() {
        for original in ["[1,2], k = 12".to_owned(), "1,".repeat(3_000)].map(full_link) {
            let shared = original.shared().unwrap();
            assert!(link(&shared) == original && link(&original.address()) == original && shared.len() < 300);
            for cut in "#/jump?v=".len()..shared.len() {
                assert!(matches!(link(&shared[..cut]).puzzle, Linked::Damaged(_)), "{}", &shared[..cut]);
            }
        }
    }

    #[test]
    fn a_puzzle_too_long_for_a_link_leaves_only_its_checksum_in_the_address() {
        let mut rng = fastrand::Rng::with_seed(1);
        let text: String = (0..40_000).map(|_| rng.digit(10)).collect();
        let long = full_link(text.clone());
        assert_eq!((long.shared(), link(&long.address()).puzzle), (None, Linked::TooLong(checksum(&text))));
    }

    #[test]
    fn a_link_that_would_expand_past_the_limit_is_refused() {
        let packed = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b'1'; MAX_BYTES + 1], 1));
        assert!(
            matches!(link(&format!("#/jump?z={packed}")).puzzle, Linked::Damaged(message) if message.english().contains("32 MiB"))
        );
    }

    #[test]
    fn a_newer_link_says_so() {
        assert!(
            matches!(link("#/jump?v=2&input=1").puzzle, Linked::Damaged(message) if message.english().contains("newer"))
        );
    }

    #[test]
    fn version_1_links_still_open() {
        for line in include_str!("../../../tests/fixtures/links-v1.tsv").lines() {
            let (address, text) = line.split_once('\t').unwrap();
            assert_eq!(link(address).puzzle, Linked::Text(text.to_owned()));
        }
    }
}
