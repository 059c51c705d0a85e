//! The parts of a solution, in one vocabulary for every language. `static/code/editor/syntax.js` parses it.

use std::iter::successors;
use std::ops::Range;

use serde::Deserialize;

use super::language::Language;

pub struct Syntax {
    pub language: Language,
    pub source: String,
    /// A parent comes before its children.
    parts: Vec<Part>,
    /// The bytes of each, without its end.
    pub lines: Vec<Range<usize>>,
}

struct Part {
    kind: Kind,
    span: Range<usize>,
    parent: usize,
    children: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The definitions of its parameters, and then its body.
    Function,
    Block,
    Loop,
    /// One that holds no other, and declares nothing.
    Statement,
    Declaration,
    /// These three hold one expression: a test, what a loop goes through, or what a declaration or a loop's head sets.
    Test,
    Items,
    Value,
    /// Its targets and its values, with an operator after each group of targets.
    Assignment,
    /// An operand, an operator and an operand.
    Binary,
    /// An operator and an operand, in either order.
    Unary,
    /// What is called, and the arguments.
    Call,
    /// An object and a field.
    Member,
    /// An object and a key.
    Index,
    /// An object and two bounds, which may be absent.
    Slice,
    Absent,
    Group,
    /// Any other expression.
    Other,
    Name,
    Definition,
    Field,
    Number,
    Truth,
    /// Any other literal.
    Text,
    Operator,
    Keyword,
    Type,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    syntax: &'a Syntax,
    pub index: usize,
}

impl Syntax {
    /// With no parts, if the `json` does not fit the source.
    pub fn new(language: Language, source: &str, json: &str) -> Self {
        let mut parts: Vec<Part> = Vec::new();
        let rows: Vec<(Kind, usize, usize, usize)> = serde_json::from_str(json).unwrap_or_default();
        for (index, (kind, start, end, parent)) in rows.into_iter().enumerate() {
            if source.get(start..end).is_none() || parent >= index.max(1) {
                parts.clear();
                break;
            }
            parts.get_mut(parent).into_iter().for_each(|parent| parent.children.push(index));
            parts.push(Part { kind, span: start..end, parent, children: Vec::new() });
        }
        let starts = [0].into_iter().chain(source.match_indices('\n').map(|(end, _)| end + 1));
        let lines = starts.zip(source.split('\n')).map(|(start, line)| start..start + line.len()).collect();
        Self { language, source: source.to_owned(), parts, lines }
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        (0..self.parts.len()).map(|index| Node { syntax: self, index })
    }

    /// Those that run only when a function is called.
    pub fn nodes_in_functions(&self) -> impl Iterator<Item = Node<'_>> + Clone {
        self.nodes().filter(|node| node.nearest(&[Kind::Function]).is_some())
    }

    /// Counted from 1.
    pub fn line_at(&self, byte: usize) -> usize {
        self.lines.partition_point(|line| line.start <= byte)
    }

    pub fn start_of_line(&self, byte: usize) -> usize {
        self.lines[self.line_at(byte) - 1].start
    }

    /// What stands before `byte` on its line.
    pub fn line_before(&self, byte: usize) -> &str {
        &self.source[self.start_of_line(byte)..byte]
    }
}

impl<'a> Node<'a> {
    fn part(self) -> &'a Part {
        &self.syntax.parts[self.index]
    }

    pub fn kind(self) -> Kind {
        self.part().kind
    }

    pub fn span(self) -> Range<usize> {
        self.part().span.clone()
    }

    pub fn text(self) -> &'a str {
        &self.syntax.source[self.span()]
    }

    /// Its text, with `new` in place of a `part` of it.
    pub fn text_with(self, part: Self, new: &str) -> String {
        let source = &self.syntax.source;
        [&source[self.span().start..part.span().start], new, &source[part.span().end..self.span().end]].concat()
    }

    pub fn children(self) -> Vec<Self> {
        self.part().children.iter().map(|&index| Self { index, ..self }).collect()
    }

    pub fn child(self, place: usize) -> Option<Self> {
        Some(Self { index: *self.part().children.get(place)?, ..self })
    }

    /// The root is its own.
    pub fn parent(self) -> Self {
        Self { index: self.part().parent, ..self }
    }

    /// Its place among its parent's children.
    pub fn place(self) -> usize {
        self.parent().part().children.binary_search(&self.index).unwrap_or(0)
    }

    /// From its parent outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| (node.index > 0).then(|| node.parent())).skip(1)
    }

    pub fn nearest(self, kinds: &[Kind]) -> Option<Self> {
        self.ancestors().find(|node| kinds.contains(&node.kind()))
    }

    /// All that is in it, in the order of the source.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let later = (self.index + 1..self.syntax.parts.len()).map(move |index| Self { index, ..self });
        later.take_while(move |node| node.part().parent >= self.index)
    }

    pub fn holds(self, other: Self) -> bool {
        self.span().start <= other.span().start && other.span().end <= self.span().end
    }

    /// Its last operator, or else nothing.
    pub fn operator(self) -> &'a str {
        self.children().into_iter().rfind(|child| child.kind() == Kind::Operator).map_or("", Self::text)
    }

    pub fn is_comparison(self) -> bool {
        const SIGNS: [&str; 10] = ["<", "<=", ">", ">=", "==", "!=", "===", "!==", "is", "is not"];
        self.kind() == Kind::Binary && SIGNS.contains(&self.operator())
    }

    pub fn is_membership(self) -> bool {
        self.kind() == Kind::Binary && ["in", "not in"].contains(&self.operator())
    }

    /// Whether it joins or negates tests.
    pub fn is_logic(self) -> bool {
        matches!(self.kind(), Kind::Binary | Kind::Unary)
            && ["and", "or", "not", "&&", "||", "!"].contains(&self.operator())
    }

    pub fn is_arithmetic(self) -> bool {
        self.kind() == Kind::Binary && ["+", "-", "*", "/", "//", "%"].contains(&self.operator())
    }

    /// Whether it stands right after an `if`, for which the parsers' trees have no part.
    pub fn follows_an_if(self) -> bool {
        self.syntax.source[..self.span().start].trim_end_matches([' ', '(']).ends_with("if")
    }

    /// Whether something is assigned to it.
    pub fn is_target(self) -> bool {
        let parent = self.parent();
        match parent.kind() {
            Kind::Assignment => parent.children()[self.place()..].iter().any(|next| next.kind() == Kind::Operator),
            Kind::Unary => ["++", "--"].contains(&parent.operator()),
            Kind::Other => parent.parent().kind() == Kind::Assignment && parent.is_target(),
            _ => false,
        }
    }

    /// For a call, the name of the function or the method.
    pub fn called(self) -> Option<&'a str> {
        let callee = self.child(0).filter(|_| self.kind() == Kind::Call)?;
        let name = if callee.kind() == Kind::Member { callee.child(1)? } else { callee };
        name.text().rsplit("::").next()
    }

    /// The line on which it begins. For a function, that has its name.
    pub fn first_line(self) -> &'a str {
        &self.syntax.source[self.syntax.lines[self.syntax.line_at(self.span().start) - 1].clone()]
    }

    pub fn is_a_call_of(self, function: Self) -> bool {
        let Some(name) = self.called() else { return false };
        // A call on the function's first line would find its own name there.
        let is_on_it = self.syntax.line_at(self.span().start) == self.syntax.line_at(function.span().start);
        let head = if is_on_it { self.syntax.line_before(self.span().start) } else { function.first_line() };
        let mut words = head.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let is_own = |callee: Self| callee.kind() != Kind::Member || callee.is_variable();
        words.any(|word| word == name) && self.child(0).is_some_and(is_own)
    }

    /// Whether it is a call of the function that it is in.
    pub fn is_recursive(self) -> bool {
        self.nearest(&[Kind::Function]).is_some_and(|around| self.is_a_call_of(around))
    }

    /// A name, or a field of the solution's own object.
    pub fn is_variable(self) -> bool {
        let is_own = |object: Self| ["self", "this"].contains(&object.text());
        match self.kind() {
            Kind::Name | Kind::Definition => !is_own(self),
            Kind::Member => self.child(0).is_some_and(is_own),
            _ => false,
        }
    }
}

#[cfg(test)]
impl Syntax {
    /// From a source in which each part is written as `«kind text»`.
    pub fn marked(language: Language, marked: &str) -> Self {
        let (mut source, mut rows, mut open) = (String::new(), vec![("block", 0, 0, 0)], vec![0]);
        let mut rest = marked;
        while let Some(letter) = rest.chars().next() {
            rest = &rest[letter.len_utf8()..];
            match letter {
                '«' => {
                    let (kind, after) = rest.split_once(' ').unwrap();
                    rows.push((kind, source.len(), 0, open[open.len() - 1]));
                    open.push(rows.len() - 1);
                    rest = after;
                }
                '»' => rows[open.pop().unwrap()].2 = source.len(),
                _ => source.push(letter),
            }
        }
        rows[0].2 = source.len();
        Self::new(language, &source, &serde_json::to_string(&rows).unwrap())
    }
}
