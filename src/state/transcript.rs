//! Moves and steps as text or CSV.

use std::rc::Rc;

use crate::model::Move;
use crate::words::{Language, Message, grouped, message};

/// Each row of steps is a sentence to put together, so a longer list would hold up the page.
pub const MOST_STEPS: usize = 100_000;

pub enum Transcript {
    Moves(Rc<[Move]>),
    /// The sentences of the first steps, of `count` in all.
    Steps {
        sentences: Vec<Message>,
        count: usize,
    },
}

impl Transcript {
    pub fn of_steps(count: usize, sentence: &dyn Fn(usize) -> Message) -> Self {
        Self::Steps { sentences: (0..count.min(MOST_STEPS)).map(sentence).collect(), count }
    }

    pub fn to_text(&self, title: &Message, language: &dyn Language) -> String {
        let mut text = format!("{}\n\n{}\n", title.worded(language), self.columns(language).join("\t"));
        self.each_row(language, &mut |fields| text.extend([&fields.join("\t"), "\n"]));
        text + &self.ending(language).unwrap_or_default()
    }

    /// With a byte-order mark and CRLF, which is what spreadsheets expect.
    pub fn to_csv(&self, title: &Message, language: &dyn Language) -> String {
        let mut csv =
            format!("\u{feff}{}\r\n{}\r\n", csv_field(&title.worded(language)), self.columns(language).join(","));
        let mut add_row = |fields: &[String]| {
            let fields: Vec<String> = fields.iter().map(|field| csv_field(field)).collect();
            csv.extend([&fields.join(","), "\r\n"]);
        };
        self.each_row(language, &mut add_row);
        if let Some(ending) = self.ending(language) {
            add_row(&[ending]);
        }
        csv
    }

    fn columns(&self, language: &dyn Language) -> Vec<String> {
        let names = match self {
            Self::Moves(_) => vec![message!("move"), message!("from"), message!("to"), message!("length")],
            Self::Steps { .. } => vec![message!("step"), message!("what happens")],
        };
        names.iter().map(|name| name.worded(language)).collect()
    }

    fn each_row(&self, language: &dyn Language, add_row: &mut dyn FnMut(&[String])) {
        match self {
            Self::Moves(moves) => {
                for (number, made) in (1..).zip(moves.iter()) {
                    add_row(&[number, made.from, made.to, made.length()].map(|field| field.to_string()));
                }
            }
            Self::Steps { sentences, .. } => {
                for (step, sentence) in sentences.iter().enumerate() {
                    add_row(&[step.to_string(), sentence.worded(language)]);
                }
            }
        }
    }

    fn ending(&self, language: &dyn Language) -> Option<String> {
        match self {
            Self::Steps { sentences, count } if sentences.len() < *count => {
                let (first, count) = (grouped(sentences.len()), grouped(count));
                Some(message!("These are the first {first} of {count} steps.", first, count).worded(language))
            }
            _ => None,
        }
    }
}

/// A spreadsheet runs a field that opens like a formula, unless an apostrophe goes first.
fn csv_field(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        return text.to_owned();
    }
    let is_formula =
        text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || text.starts_with(['\t', '\r']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{English, verbatim};

    #[test]
    fn a_title_stays_text_in_a_spreadsheet() {
        let csv = Transcript::Moves([Move { from: 0, to: 2 }].into()).to_csv(&verbatim(" =SUM(\"A1\"),x"), &English);
        assert_eq!(csv, "\u{feff}\"' =SUM(\"\"A1\"\"),x\"\r\nmove,from,to,length\r\n1,0,2,2\r\n");
    }

    #[test]
    fn a_cut_list_says_so() {
        assert!(
            Transcript::of_steps(MOST_STEPS + 1, &|_| Message::Nothing)
                .to_text(&Message::Nothing, &English)
                .ends_with("100,000 of 100,001 steps.")
        );
    }
}
