//! Changes for a table of two dimensions: its first row and column, and which cell another is built on.

use super::list::List;
use super::scope::loop_around;
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::{Message, all_of, code, message, sentences};

/// A cell of two dimensions, such as `table[i][j]`.
struct Cell<'a> {
    table: &'a str,
    keys: [&'a str; 2],
}

impl<'a> Cell<'a> {
    fn of(node: Node<'a>) -> Option<Self> {
        let row = node.child(0).filter(|row| [node, *row].iter().all(|part| part.kind() == Kind::Index))?;
        Some(Self { table: row.child(0)?.text(), keys: [row.child(1)?.text(), node.child(1)?.text()] })
    }

    /// The cell at `key` along an edge. The first column is axis 0, since the first key runs along it.
    fn on_edge(&self, axis: usize, key: &str) -> String {
        if axis == 0 { format!("{}[{key}][0]", self.table) } else { format!("{}[0][{key}]", self.table) }
    }
}

impl<'a> List<'a, '_> {
    pub(super) fn fill_an_edge(&mut self, node: Node<'a>) -> Option<()> {
        let (cell, inner) = (Cell::of(node).filter(|_| node.is_target())?, loop_around(node)?);
        let outer = loop_around(inner).filter(|_| cell.keys.iter().all(|key| key.chars().all(char::is_alphabetic)))?;
        let bare = Vec::from_iter((0..2).filter(|&axis| self.is_bare(&cell, axis, outer)));
        let reason = reason_for_bare_edges(&bare, code(cell.table))?;
        let added = node.parent().descendants().filter_map(Cell::of).find(|other| other.table != cell.table);
        let ways = Vec::from_iter(bare.into_iter().map(|axis| self.ways_to_fill(&cell, axis, added.as_ref())));
        for (way, (_, why)) in ways[0].iter().enumerate() {
            let lines = Vec::from_iter(ways.iter().map(|ways| ways[way].0.as_str()));
            // It comes first: filling the whole table may pass too, but hides what was wrong.
            self.put_before(outer, &lines, 0, sentences(&[reason.clone(), why.clone()]));
        }
        Some(())
    }

    /// For a cell that is built on the best of its neighbours, where the one across the corner is needed.
    pub(super) fn step_across_the_corner(&mut self, best: Node<'a>) -> Option<()> {
        matches!(best.called(), Some("min" | "max")).then_some(())?;
        let Cell { table, keys: [row, column] } = Cell::of(best.nearest(&[Kind::Assignment])?.child(0)?)?;
        let [one, other] = self.items_found_equal(best)?.map(|item| code(item.text()));
        let neighbours = all_of(best.children().iter().skip(1).map(|cell| code(cell.text())));
        for sign in ["-", "+"] {
            let corner = format!("{table}[{row} {sign} 1][{column} {sign} 1]");
            let reason = message!(
                "This line matches {one} with {other}. But {neighbours} may each have matched one of those two already, so the same item is matched twice. It must build on {corner}, which has used neither.",
                one = one.clone(),
                other = other.clone(),
                neighbours = neighbours.clone(),
                corner = code(&corner)
            );
            self.put_because(best, corner, 3, reason);
        }
        Some(())
    }

    /// The two items that the test before `node` compares, if it only runs where they are equal.
    fn items_found_equal(&self, node: Node) -> Option<[Node<'a>; 2]> {
        let start = node.span().start;
        let test = self.test_before(node)?;
        let is_under = self.piece_at(test.span().start).contains(&start)
            && !self.syntax.source[test.span().end..start].contains("else");
        let equality = test.descendants().find(|part| is_under && ["==", "==="].contains(&part.operator()))?;
        let items = [equality.child(0)?, equality.child(2)?];
        items.iter().all(|item| matches!(item.kind(), Kind::Index | Kind::Call)).then_some(items)
    }

    /// Whether the `loops` skip an edge, and nothing else writes to it.
    fn is_bare(&self, cell: &Cell, axis: usize, loops: Node) -> bool {
        let (counter, first_row) = (cell.keys[1 - axis], format!("{}[0]", cell.table));
        let starts = [format!("{counter} in range(1,"), format!("{counter} = 1;")];
        let fills = |target: &Node| match Cell::of(*target) {
            Some(other) => other.table == cell.table && other.keys[1 - axis] == "0" && other.keys[axis] != "0",
            None => axis == 1 && target.text() == first_row,
        };
        starts.iter().any(|start| loops.text().contains(start))
            && !self.nodes.iter().any(|node| node.is_target() && fills(node))
    }

    /// With a constant, or with the running sum of the table that is `added` to each cell. Each comes with its reason.
    fn ways_to_fill(&self, cell: &Cell, axis: usize, added: Option<&Cell>) -> Vec<(String, Message)> {
        let key = cell.keys[axis];
        let counts = message!(
            "There one side is empty, so each of the {count} items on the other side counts once, and {cell} is {count}.",
            count = code(key),
            cell = code(&cell.on_edge(axis, key))
        );
        let mut ways = vec![
            (0, "1".to_owned(), message!("There is exactly one way to each of those cells.")),
            (0, key.to_owned(), counts),
            (0, "0".to_owned(), Message::Nothing),
            (0, self.syntax.language.spelled("true").to_owned(), Message::Nothing),
        ];
        ways.extend(added.map(|added| {
            let sum = format!("{} + {}", cell.on_edge(axis, &format!("{key} - 1")), added.on_edge(axis, key));
            (1, sum, message!("Each of those cells can only be reached from the one before it."))
        }));
        ways.into_iter().map(|(first, value, why)| (self.along_edge(cell, axis, first, &value), why)).collect()
    }

    /// A loop on one line that stores `value` in an edge, from the cell `first` on.
    fn along_edge(&self, cell: &Cell, axis: usize, first: usize, value: &str) -> String {
        let (key, table) = (cell.keys[axis], cell.table);
        let (end, target) = (self.length_of(&[table, ["", "[0]"][axis]].concat()), cell.on_edge(axis, key));
        match self.syntax.language {
            Language::Python => format!("for {key} in range({}{end}): {target} = {value}", ["", "1, "][first]),
            Language::Cpp => format!("for (int {key} = {first}; {key} < {end}; {key}++) {target} = {value}"),
            _ => format!("for (let {key} = {first}; {key} < {end}; {key}++) {target} = {value}"),
        }
    }
}

fn reason_for_bare_edges(axes: &[usize], table: Message) -> Option<Message> {
    Some(match axes {
        [] => return None,
        [0] => message!(
            "The first column of {table} is never filled in, since the loop starts at column 1. The other cells are built on it, so it needs answers of its own.",
            table
        ),
        [_] => message!(
            "The first row of {table} is never filled in, since the loop starts at row 1. The other cells are built on it, so it needs answers of its own.",
            table
        ),
        _ => message!(
            "The first row and column of {table} are never filled in, since the loops start at 1. The other cells are built on them, so they need answers of their own.",
            table
        ),
    })
}
