//! Changes that add a line which a loop or a search lacks.

use super::list::List;
use super::scope::{is_changed, loop_around, value_after};
use crate::judge::language::Language;
use crate::judge::syntax::{Kind, Node};
use crate::words::{all_of, code, message};

const MOST_VARIABLES: usize = 4;

impl<'a> List<'a, '_> {
    pub(super) fn start_afresh(&mut self, node: Node<'a>) -> Option<()> {
        let each = loop_around(node).filter(|_| node.kind() == Kind::Statement)?;
        for (name, first) in self.set_before(each).into_iter().filter(|(name, _)| changes(each, name)) {
            let reason = message!("{name} still holds what came before. It must start afresh here.", name = code(name));
            self.put_after(node, &[&format!("{name} = {first}")], 6, reason);
        }
        Some(())
    }

    pub(super) fn move_a_variable_on(&mut self, node: Node<'a>) -> Option<()> {
        let each = loop_around(node).filter(|_| node.kind() == Kind::Statement)?;
        let numbers = self.numbers_at(node);
        let is_read = |name: &str| each.descendants().any(|part| part.text() == name);
        for (name, _) in self.set_before(each).into_iter().filter(|(name, _)| is_read(name) && !changes(each, name)) {
            let reason =
                message!("{name} never changes in the loop, so every turn sees its first value.", name = code(name));
            let others = numbers.iter().copied().chain(self.texts_of(Kind::Index, 3)).filter(|&other| other != name);
            let updates = [format!("{name} += 1"), format!("{name} -= 1")]
                .into_iter()
                .chain(others.map(|other| format!("{name} = {other}")));
            Vec::from_iter(updates).iter().for_each(|update| self.put_after(node, &[update], 5, reason.clone()));
        }
        Some(())
    }

    pub(super) fn reset_between_two_loops(&mut self, each: Node<'a>) -> Option<()> {
        let is_earlier = |other: &&Node| other.kind() == Kind::Loop && other.span().end <= each.span().start;
        let earlier = *self.nodes.iter().rfind(is_earlier).filter(|_| each.kind() == Kind::Loop)?;
        let used =
            self.set_before(earlier).into_iter().filter(|(name, _)| changes(earlier, name) && changes(each, name));
        let (names, resets): (Vec<_>, Vec<_>) =
            used.map(|(name, first)| (code(name), format!("{name} = {first}"))).unzip();
        let reason = message!(
            "The second loop starts with what the first one left in {names}. It must start afresh.",
            names = all_of(names)
        );
        (!resets.is_empty()).then(|| self.put_before(each, &[&resets.join("; ")], 4, reason))
    }

    /// For what a loop lowers with `min`, or raises with `max`.
    pub(super) fn start_a_cell_at_infinity(&mut self, best: Node<'a>) -> Option<()> {
        let sign = [("min", ""), ("max", "-")].into_iter().find(|&(name, _)| best.called() == Some(name))?.1;
        let cell = best.parent().child(0).filter(|cell| cell.is_target() && cell.kind() == Kind::Index)?.text();
        let extreme = format!("{sign}{}", self.infinity());
        let reason = message!(
            "{cell} still holds what the table was made with, and {choice} prefers that to the right answer. It must start as {extreme}, which any real answer beats.",
            cell = code(cell),
            choice = code(best.called()?),
            extreme = code(&extreme)
        );
        self.put_before(loop_around(best)?, &[&format!("{cell} = {extreme}")], 6, reason);
        Some(())
    }

    /// What is missing in one place is often written in another.
    pub(super) fn repeat_a_line(&mut self, node: Node<'a>) -> Option<()> {
        const FARTHEST: usize = 8;
        let line = |node: Node| self.syntax.line_at(node.span().start);
        let own = self.on_one_line(node)?;
        let is_near =
            |other: &Node| (1..=FARTHEST).contains(&line(*other).abs_diff(line(node))) && other.kind() != Kind::Test;
        let places = node.nearest(&[Kind::Function])?.descendants().filter(is_near);
        let reason = message!(
            "What line {line} does is needed here as well, where the code does not get to it in time.",
            line = line(node)
        );
        for place in Vec::from_iter(places) {
            match place.kind() {
                Kind::Loop => {
                    self.put_before(place, &[&own], 6, reason.clone());
                    if let Some((end, margin)) = self.last_line_of(place) {
                        self.add_line(place, end, margin, &[&own], 6, reason.clone());
                    }
                }
                Kind::Statement if self.whole_line(place).is_some() => {
                    self.put_before(place, &[&own], 7, reason.clone())
                }
                _ => {}
            }
        }
        Some(())
    }

    /// For a look at a set or a table that nothing after it writes to.
    pub(super) fn mark_as_seen(&mut self, node: Node<'a>) -> Option<()> {
        let (seen, item, mark) = match (node.called(), &node.children()[..]) {
            (None, &[item, _, seen]) if node.is_membership() => (seen, item, format!(".add({})", item.text())),
            (Some("has"), &[has, item]) => (has.child(0)?, item, format!(".add({})", item.text())),
            (Some("count" | "contains"), &[has, item]) => (has.child(0)?, item, format!(".insert({})", item.text())),
            (None, &[seen, key])
                if node.kind() == Kind::Index && (node.parent().is_logic() || node.parent().kind() == Kind::Test) =>
            {
                (seen, key, format!("[{}] = {}", key.text(), self.syntax.language.spelled("true")))
            }
            _ => return None,
        };
        let later = Vec::from_iter(
            node.nearest(&[Kind::Loop, Kind::Function])?
                .descendants()
                .filter(|part| part.span().start > node.span().end),
        );
        if later.iter().any(|&part| part.text() == seen.text() && is_changed(part)) {
            return None;
        }
        let reason = message!(
            "{item} is never marked in {seen}, so the same place is taken again and again.",
            item = code(item.text()),
            seen = code(seen.text())
        );
        for next in later
            .into_iter()
            .filter(|part| matches!(part.kind(), Kind::Statement | Kind::Declaration | Kind::Loop | Kind::Test))
            .take(4)
        {
            self.put_before(next, &[&format!("{}{mark}", seen.text())], 4, reason.clone());
        }
        Some(())
    }

    pub(super) fn add_the_other_branch(&mut self, test: Node<'a>) -> Option<()> {
        let (piece, each) = (self.if_around(test)?, loop_around(test)?);
        let (whole, end) = (&self.syntax.source[piece.clone()], piece.end + 1);
        let target = each.descendants().find(|part| piece.contains(&part.span().start) && part.is_target());
        let mut branches = vec![(
            "break".to_owned(),
            message!(
                "Where {test} fails, the way is blocked, and the loop must not go on past it.",
                test = code(test.text())
            ),
        )];
        if let Some(target) = target {
            let first_key = target.descendants().find(|part| part.place() == 1 && part.parent().kind() == Kind::Index);
            let earlier = first_key
                .map(|key| target.text().replacen(&format!("[{}]", key.text()), &format!("[{} - 1]", key.text()), 1));
            let first = self
                .set_before(each)
                .into_iter()
                .find(|&(name, _)| name == target.text())
                .map(|(_, first)| first.to_owned());
            let reason = message!(
                "Where {test} fails, {name} is left as it was. It needs a value then too.",
                test = code(test.text()),
                name = code(target.text())
            );
            branches.splice(..0, earlier.or(first).map(|value| (format!("{} = {value}", target.text()), reason)));
        }
        for (statement, reason) in branches.into_iter().filter(|_| !whole.contains("else")) {
            let colon = if self.is(Language::Python) { ":" } else { "" };
            self.add_line(test, end, self.margin_of(&piece), &[&format!("else{colon} {statement}")], 4, reason);
        }
        Some(())
    }

    /// Where the `right` answer says that there is no way.
    pub(super) fn give_up_in_a_loop(&mut self, node: Node<'a>, right: &str) -> Option<()> {
        loop_around(node).and(self.whole_line(node)).filter(|_| means_no_way(right))?;
        let numbers = self.numbers_at(node);
        for (one, other) in numbers
            .iter()
            .flat_map(|one| numbers.iter().map(move |other| (one, other)))
            .filter(|(one, other)| one != other)
        {
            for test in [">", ">="]
                .map(|sign| format!("{one} {sign} {other}"))
                .into_iter()
                .filter(|test| !self.syntax.source.contains(test))
            {
                let reason = message!(
                    "The code goes on where {test}, but then there is no way forward, and the answer is {right}.",
                    test = code(&test),
                    right = code(right)
                );
                self.put_before(node, &[&self.only_if(&test, &format!("return {right}"))], 6, reason);
            }
        }
        Some(())
    }

    fn numbers_at(&self, node: Node) -> Vec<&'a str> {
        self.variables.seen_from(node, false).into_iter().take(MOST_VARIABLES).collect()
    }

    /// The variables that are given a simple value before a loop, with that value.
    fn set_before(&self, each: Node) -> Vec<(&'a str, &'a str)> {
        let is_set = |name: &Node| {
            name.is_variable()
                && (name.is_target() || name.kind() == Kind::Definition && name.parent().kind() == Kind::Declaration)
        };
        let names = self.nodes.iter().copied().filter(|name| name.span().end < each.span().start && is_set(name));
        let is_simple = |value: &&str| {
            value.parse::<i64>().is_ok() || value.ends_with("[0]") || value.eq_ignore_ascii_case("false")
        };
        let paired = names.filter_map(|name| Some((name.text(), Some(value_after(name)?.text()).filter(is_simple)?)));
        paired.rev().take(MOST_VARIABLES).collect()
    }
}

pub(super) fn means_no_way(answer: &str) -> bool {
    ["-1", "false", "False"].contains(&answer)
}

fn changes(each: Node, name: &str) -> bool {
    each.descendants().any(|part| part.text() == name && is_changed(part))
}
