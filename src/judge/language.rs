//! The languages that a solution may be written in, and telling them apart.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    Python,
    JavaScript,
    TypeScript,
    Cpp,
    Java,
}

impl Language {
    pub const ALL: [Self; 5] = [Self::Python, Self::JavaScript, Self::TypeScript, Self::Cpp, Self::Java];

    /// Its name in links, scripts and storage.
    pub fn id(self) -> &'static str {
        match self {
            Self::Python => "python",
            Self::JavaScript => "javascript",
            Self::TypeScript => "typescript",
            Self::Cpp => "cpp",
            Self::Java => "java",
        }
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::TypeScript => "TypeScript",
            Self::Cpp => "C++",
            Self::Java => "Java",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Python => "py",
            Self::JavaScript => "js",
            Self::TypeScript => "ts",
            Self::Cpp | Self::Java => self.id(),
        }
    }

    /// An answer as its own code would write it.
    pub fn spelled(self, answer: &str) -> &str {
        match (self, answer) {
            (Self::Python, "true") => "True",
            (Self::Python, "false") => "False",
            _ => answer,
        }
    }

    /// The part of the site that runs it, if any does.
    pub fn runtime(self) -> Option<&'static str> {
        match self {
            Self::TypeScript => Some(Self::JavaScript.id()),
            Self::Java => None,
            _ => Some(self.id()),
        }
    }

    pub fn is_compiled(self) -> bool {
        matches!(self, Self::Cpp | Self::Java)
    }

    /// About how many steps it takes in `millis` on a usual machine. Limits are counted in steps, so that a
    /// busy machine gives the same ruling, and this keeps them about equally long in each language.
    pub fn steps_in(self, millis: u64) -> u64 {
        millis * if self == Self::Python { 5_000 } else { 100_000 }
    }

    /// The language whose typical snippets `code` has most of. Its comments must have been taken out.
    pub(super) fn recognise(code: &str) -> Option<Self> {
        let packed: String = code.split_whitespace().flat_map(|word| [" ", word]).collect();
        let packed = packed.replace(" [", "[").replace(" (", "(").replace(" <", "<").replace(": ", ":");
        let score = |language: &Self| language.snippets().iter().filter(|&sign| packed.contains(sign)).count();
        let best = Self::ALL.into_iter().rev().max_by_key(score).filter(|best| score(best) > 0)?;
        let has_types = score(&Self::TypeScript) > 0;
        Some(if best == Self::JavaScript && has_types { Self::TypeScript } else { best })
    }

    fn snippets(self) -> &'static [&'static str] {
        match self {
            Self::Python => &[" def ", "(self", "Solution:", "len(", " range(", " True", " False", " elif ", "lambda "],
            Self::JavaScript => &["function", " let ", "(let ", " const ", " var ", "=>", "===", "Solution {", ") {"],
            Self::TypeScript => &[":number", ":boolean", "<number", ":any", " as number", ":Array<"],
            Self::Cpp => {
                &["vector<", "public:", "std::", " bool ", "auto ", ">&", "> &", "(int ", " int ", "Solution {", ") {"]
            }
            Self::Java => &[
                "int[]",
                " public ",
                " boolean ",
                "<Integer",
                "java.",
                "new int[",
                "(int ",
                " int ",
                "Solution {",
                ") {",
            ],
        }
    }
}
