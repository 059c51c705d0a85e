//! Choosing what a recording notes, and rewriting a source so that it does. Every line stays where it was.

use std::cmp::Reverse;
use std::ops::Range;

use super::language::Language;
use super::sites::{Access, Loop, NoteRole, Noted, Pointer, Reach, Sites};
use super::syntax::{Kind, Node, Syntax};

/// Methods whose first argument is a key, with how they use it and whether they write.
const METHODS: [(&[&str], Reach, bool); 4] = [
    (&["get", "getOrDefault", "at", "charAt"], Reach::Item, false),
    (&["set", "put"], Reach::Item, true),
    (&["has", "count", "contains", "containsKey", "find"], Reach::Member, false),
    (&["add", "insert"], Reach::Member, true),
];
/// Methods that give a function of theirs each item, and then its index.
const WALKERS: [&str; 6] = ["forEach", "map", "filter", "some", "every", "findIndex"];

impl Sites {
    pub fn of(syntax: &Syntax) -> Self {
        let is_assigned = |node: &Node| node.kind() == Kind::Definition || node.is_variable() && node.is_target();
        let assignment = |node: Node| (syntax.line_at(node.span().start), node.text().to_owned());
        let assignments = syntax.nodes_in_functions().filter(is_assigned).map(assignment).collect();
        let mut sites = Self { assignments, ..Self::default() };
        // Only Python takes a step for the parts of a loop's head that are not its test.
        let is_stepless = |node: Node| {
            let is_in_head = |part: Node| {
                matches!(part.kind(), Kind::Items | Kind::Value | Kind::Declaration)
                    && part.parent().kind() == Kind::Loop
            };
            syntax.language != Language::Python && node.ancestors().any(is_in_head)
        };
        for node in syntax.nodes_in_functions().filter(|&node| !is_stepless(node)) {
            match node.kind() {
                Kind::Test if !node.child(0).is_some_and(is_literal) => _ = sites.note(node, NoteRole::Test),
                Kind::Loop => sites.add_loop(node, syntax),
                _ if is_operand(node) => _ = sites.note(node, NoteRole::Operand),
                _ => {}
            }
            sites.add_access(node, syntax.language);
            sites.pointers.extend(pointer_of_callback(node));
        }
        sites
    }

    fn note(&mut self, node: Node, role: NoteRole) -> usize {
        self.notes.push(Noted { span: node.span(), role, phrase: phrase(node) });
        self.notes.len() - 1
    }

    fn add_access(&mut self, node: Node, language: Language) {
        let is_continued = |outer: Node| step_into(outer).is_some_and(|(inner, ..)| inner.index == node.index);
        if is_continued(node.parent()) || is_continued(node.parent().parent()) {
            return;
        }
        let Some((mut table, key, mut reach, writes)) = step_into(node) else { return };
        let mut keys = Vec::from_iter(key);
        while let Some((outer, Some(key), Reach::Item, _)) = step_into(table) {
            keys.insert(0, key);
            table = outer;
        }
        // A list in braces or an unpacked one is no value by itself.
        if !table.is_variable() || keys.iter().any(|key| key.text().starts_with(['{', '*', '.'])) {
            return;
        }
        let mut pointed = Vec::from_iter(keys.first().filter(|_| keys.len() > 1 || reach != Reach::Member).copied());
        if let Reach::Slice(from, to) = &mut reach {
            let bounds = [1, 2].map(|place| node.child(place).filter(|bound| bound.kind() != Kind::Absent));
            pointed.extend(bounds.into_iter().flatten().filter(|_| keys.is_empty()));
            [*from, *to] = bounds.map(|bound| bound.map(|bound| self.note(bound, NoteRole::Key)));
        }
        self.pointers.extend(pointed.into_iter().filter_map(|key| pointer(table, key, !keys.is_empty())));
        let keys = keys.into_iter().map(|key| self.note(key, NoteRole::Key)).collect();
        let counts_from_end = language == Language::Python || matches!(node.called(), Some("at" | "slice"));
        let writes = writes || node.is_target();
        self.accesses.push(Access { table: table.text().to_owned(), keys, reach, writes, counts_from_end });
    }

    fn add_loop(&mut self, node: Node, syntax: &Syntax) {
        let parts = node.children();
        let names = Vec::from_iter(parts.iter().take_while(|part| part.kind() == Kind::Definition));
        let items = parts.get(names.len()).filter(|part| part.kind() == Kind::Items).and_then(|items| items.child(0));
        let is_counted = items.is_some_and(|items| items.called() == Some("enumerate") && items.child(2).is_none());
        let table = items.and_then(|items| from_its_start(if is_counted { items.child(1)? } else { items }));
        let named = |name: &Node| Some((table?.text().to_owned(), name.text().to_owned()));
        let index = names.first().filter(|_| is_counted).and_then(|name| named(name));
        self.pointers.extend(index.map(|(table, name)| Pointer { table, name, is_exact: true, offset: 0 }));
        let item = names.get(usize::from(is_counted));
        let end = node.span().start + node.text().trim_end().len();
        let lines = syntax.line_at(node.span().start)..syntax.line_at(end) + 1;
        self.loops.push(Loop { lines, walks: item.and_then(|name| named(name)) });
    }

    /// The source, with each expression that is noted passed through the runner's function for that.
    pub fn noted_source(&self, Syntax { source, language, .. }: &Syntax) -> String {
        let (function, as_truth) = match language {
            Language::Python => ("__note__", "not not "),
            Language::JavaScript | Language::TypeScript => ("$$note", "!!"),
            Language::Cpp => ("pondhop::note", "bool"),
            Language::Java => ("pondhop.Trace.note", ""),
        };
        let mut insertions = Vec::new();
        for (number, Noted { span, role, .. }) in self.notes.iter().enumerate() {
            let space = if source[..span.start].ends_with(char::is_alphanumeric) { " " } else { "" };
            let cast = if *role == NoteRole::Test { as_truth } else { "" };
            insertions.push((span.start, Reverse(span.end), format!("{space}{function}({number}, {cast}(")));
            insertions.push((span.end, Reverse(usize::MAX), "))".to_owned()));
        }
        insertions.sort_by_key(|&(at, end, _)| (at, end));
        let (mut noted, mut done) = (String::new(), 0);
        for (at, _, text) in insertions {
            noted.extend([&source[done..at], &text]);
            done = at;
        }
        noted + &source[done..]
    }
}

fn is_literal(node: Node) -> bool {
    let is_signed = node.kind() == Kind::Unary && node.child(1).is_some_and(is_literal);
    is_signed || matches!(node.kind(), Kind::Number | Kind::Truth | Kind::Text)
}

/// Whether its value helps to see how a test or a sum came out.
fn is_operand(node: Node) -> bool {
    let outer = node.ancestors().find(|outer| outer.kind() != Kind::Group).unwrap_or(node);
    let is_whole = !node.is_comparison() && !node.is_logic() && !node.is_membership() && !is_literal(node);
    let is_extreme = |call: Node| matches!(call.called(), Some("min" | "max"));
    let is_comprehension =
        |part: Node| part.kind() == Kind::Other && part.children().iter().any(|it| it.kind() == Kind::Definition);
    let is_summed = (outer.is_arithmetic() || is_extreme(outer) && node.place() > 0)
        && !is_extreme(node)
        && !node.ancestors().any(is_comprehension);
    let is_copied = matches!(outer.kind(), Kind::Value | Kind::Assignment | Kind::Statement) && !node.is_target();
    match node.kind() {
        Kind::Operator | Kind::Group | Kind::Function | Kind::Keyword | Kind::Definition => false,
        _ if outer.is_comparison() || outer.is_logic() || outer.kind() == Kind::Test => is_whole,
        Kind::Index => is_summed || is_copied,
        Kind::Name | Kind::Member | Kind::Call => is_summed,
        _ => false,
    }
}

fn phrase(node: Node) -> Option<Range<usize>> {
    let is_whole = |part: &Node| match part.parent().kind() {
        Kind::Assignment => !part.is_target(),
        Kind::Statement => part.parent().text().starts_with("return"),
        _ => matches!(part.kind(), Kind::Test | Kind::Value | Kind::Items),
    };
    let outwards = [node].into_iter().chain(node.ancestors());
    outwards.take_while(|part| part.kind() != Kind::Function).find(is_whole).map(Node::span)
}

/// For a use of an item: what it is an item of, its key, how that is used, and whether it is written.
fn step_into(node: Node) -> Option<(Node, Option<Node>, Reach, bool)> {
    match node.kind() {
        Kind::Index => Some((node.child(0)?, Some(node.child(1)?), Reach::Item, false)),
        Kind::Slice => Some((node.child(0)?, None, Reach::Slice(None, None), false)),
        Kind::Binary if node.is_membership() => Some((node.child(2)?, node.child(0), Reach::Member, false)),
        Kind::Call => {
            let (object, method) =
                (node.child(0).filter(|callee| callee.kind() == Kind::Member)?.child(0)?, node.called()?);
            if ["slice", "substring"].contains(&method) {
                return Some((object, None, Reach::Slice(None, None), false));
            }
            let &(_, reach, writes) = METHODS.iter().find(|(names, ..)| names.contains(&method))?;
            let key = node.child(1).filter(|key| key.kind() != Kind::Function)?;
            Some((object, Some(key), reach, writes))
        }
        _ => None,
    }
}

fn pointer(table: Node, key: Node, is_an_index: bool) -> Option<Pointer> {
    let is_offset = ["+", "-"].contains(&key.operator()) && key.child(2).is_some_and(is_literal);
    let name = Some(if is_offset { key.child(0)? } else { key }).filter(|name| name.kind() == Kind::Name)?;
    let offset = if is_offset { [key.operator(), key.child(2)?.text()].concat().parse().ok()? } else { 0 };
    let is_exact = is_an_index && !is_offset;
    Some(Pointer { table: table.text().to_owned(), name: name.text().to_owned(), is_exact, offset })
}

fn pointer_of_callback(call: Node) -> Option<Pointer> {
    call.called().filter(|method| WALKERS.contains(method))?;
    let table = from_its_start(call.child(0)?.child(0)?)?;
    let index = call.child(1)?.child(1).filter(|second| second.kind() == Kind::Definition)?;
    Some(Pointer { table: table.text().to_owned(), name: index.text().to_owned(), is_exact: true, offset: 0 })
}

/// The variable that `items` is, or is the start of.
fn from_its_start(items: Node) -> Option<Node> {
    let is_start = items.kind() == Kind::Slice && ["", "0"].contains(&items.child(1)?.text());
    Some(if is_start { items.child(0)? } else { items }).filter(|table| table.is_variable())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_its_operands_and_their_keys_are_noted_in_place() {
        let cell = "«index «index «name t»[«name i»]»[«binary «name j» «operator -» «number 1»»]»";
        let marked = format!("«function if«test «binary «group ({cell})» «operator <» «number 2»»»: pass»");
        let syntax = Syntax::marked(Language::Python, &marked);
        let sites = Sites::of(&syntax);
        let cell = "__note__(1, (t[__note__(2, (i))][__note__(3, (__note__(4, (j)) - 1))]))";
        assert_eq!(sites.noted_source(&syntax), format!("if __note__(0, not not (({cell}) < 2)): pass"));
        let [access] = &sites.accesses[..] else { panic!("a chain of keys is one access") };
        assert_eq!((&*access.table, &*access.keys, access.writes), ("t", &[2, 3][..], false));
        assert_eq!(sites.pointers, [Pointer { table: "t".into(), name: "i".into(), is_exact: true, offset: 0 }]);
    }
}
