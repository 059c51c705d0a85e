//! Changes for a search that goes some ways, but not the opposite ones.

use super::list::List;
use crate::judge::syntax::{Kind, Node};
use crate::words::{Message, all_of, code, message};

impl<'a> List<'a, '_> {
    /// Where `node` is the last of several ways: calls, or the items of a list.
    pub(super) fn go_the_other_way_too(&mut self, node: Node<'a>) -> Option<()> {
        let ways = ways_beside(node).filter(|ways| ways.last().is_some_and(|last| last.index == node.index))?;
        let is_there = |other: &String| ways.iter().any(|way| way.text().replace(' ', "") == other.replace(' ', ""));
        let missing = Vec::from_iter(ways.iter().filter_map(|&way| opposite(way)).filter(|other| !is_there(other)));
        for added in missing.chunks(1).chain([&missing[..]]).filter(|added| !added.is_empty()) {
            let reason = message!(
                "A direction is missing. The code never goes on to {ways}, so what lies that way is not reached.",
                ways = all_of(added.iter().map(|way| code(way)))
            );
            self.repeat_its_line(node, added, reason.clone());
            let joint = match node.parent().kind() {
                Kind::Statement if node.place() == 0 => continue,
                Kind::Binary => format!(" {} ", node.parent().operator()),
                Kind::Call | Kind::Other => ", ".to_owned(),
                _ => format!(" {} ", self.and_or()[1]),
            };
            self.put_because(node, [node.text(), &added.join(&joint)].join(&joint), 4, reason);
        }
        Some(())
    }

    /// Once for each of the `others`, which takes the place of `way`.
    fn repeat_its_line(&mut self, way: Node<'a>, others: &[String], reason: Message) -> Option<()> {
        way.called()?;
        let line = way.nearest(&[Kind::Statement]).filter(|line| !line.text().starts_with("return"))?;
        let copies = Vec::from_iter(others.iter().map(|other| line.text_with(way, other)));
        self.put_after(line, &Vec::from_iter(copies.iter().map(|copy| copy.trim_end_matches(';'))), 4, reason);
        Some(())
    }
}

/// All that are of one sort with `node`, itself included.
fn ways_beside(node: Node) -> Option<Vec<Node>> {
    match (node.called(), node.parent().kind()) {
        (Some(called), _) => {
            let around = node.nearest(&[Kind::Loop, Kind::Function])?;
            Some(around.descendants().filter(|other| other.called() == Some(called)).collect())
        }
        (None, Kind::Other) => Some(node.parent().children()),
        _ => None,
    }
}

/// `i - 1` for `i + 1`, and so for a call or a pair that has such a part. `(0, -1)` for `(0, 1)`.
fn opposite(way: Node) -> Option<String> {
    let turned = |part: Node| match (part.kind(), part.operator()) {
        (Kind::Binary, sign @ ("+" | "-")) => Some(part.text_with(part.child(1)?, if sign == "+" { "-" } else { "+" })),
        _ if way.kind() == Kind::Other => {
            part.text().parse::<i8>().ok().filter(|step| step.unsigned_abs() == 1).map(|step| (-step).to_string())
        }
        _ => None,
    };
    match way.kind() {
        Kind::Call | Kind::Other => {
            let pair = way.child(1).filter(|pair| pair.kind() == Kind::Other && way.children().len() == 2);
            let parts = pair.unwrap_or(way).children();
            parts.into_iter().find_map(|part| Some(way.text_with(part, &turned(part)?)))
        }
        _ => turned(way),
    }
}
