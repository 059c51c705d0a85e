//! A crossing's problem file: a statement, and after it what only our own problems have.

use crate::words::Message;

/// Its sentences are translated like any message.
#[derive(Debug)]
pub struct ProblemFile {
    /// As a judge's site would have it, up to the end of the constraints.
    pub statement: &'static str,
    pub title: Message,
    pub rule: Message,
    /// The text of each example's input.
    pub inputs: Vec<&'static str>,
    pub known_as: &'static str,
    pub method: Message,
    /// A right solution, in Python.
    pub solution: &'static str,
    pub ideas: Vec<Idea>,
}

/// A tempting wrong solution. It is in JavaScript, whose runtime is small enough to fetch just to compare with it.
#[derive(Debug)]
pub struct Idea {
    pub title: Message,
    /// Why it is wrong.
    pub flaw: Message,
    pub source: &'static str,
}

impl ProblemFile {
    /// `None` if a part is missing.
    pub fn read(file: &'static str) -> Option<Self> {
        let (statement, rest) = file.split_once("\n## Known as")?;
        let mut sections = rest.split("\n## ");
        let (known_as, method) = (sections.next()?.trim(), sections.next()?);
        let idea = |section: &'static str| {
            let title = paragraph(section.strip_prefix("Tempting: ")?, 0)?;
            Some(Idea { title, flaw: paragraph(section, 1)?, source: code_in(section)? })
        };
        Some(Self {
            statement,
            title: paragraph(statement.strip_prefix("# ")?, 0)?,
            rule: paragraph(statement, 1)?,
            inputs: statement.lines().filter_map(|line| line.trim().strip_prefix("Input: ")).collect(),
            known_as,
            method: paragraph(method, 1)?,
            solution: code_in(method)?,
            ideas: sections.map(idea).collect::<Option<_>>()?,
        })
    }
}

fn paragraph(text: &str, index: usize) -> Option<Message> {
    Some(Message::Fixed(text.split("\n\n").nth(index)?.replace('\n', " ").into()))
}

fn code_in(section: &str) -> Option<&str> {
    Some(section.split("```").nth(1)?.split_once('\n')?.1)
}
