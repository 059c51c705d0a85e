//! What was wrong, for a change that has no reason of its own. It is told from the change and the part that it is in.

use super::scope::{is_stored, loop_around};
use crate::judge::syntax::{Kind, Node};
use crate::words::{Message, code, message};

pub(super) const COUNTS_TWICE: Message =
    message!("Going this way, the loop reads cells that it has just written, so one item can count twice.");

/// For `new` in place of `node`.
pub(super) fn plain_reason(node: Node, new: &str) -> Option<Message> {
    [of_a_loops_bound, of_the_next_call, of_a_word, of_a_lost_sign, of_a_value]
        .iter()
        .find_map(|reason| reason(node, new))
}

/// How much larger `new` is than `node`, where they differ only by a number.
fn growth(node: Node, new: &str) -> Option<i64> {
    fn parts(text: &str) -> (String, i64) {
        let text = text.replace([' ', '(', ')'], "");
        let at = text.rfind(['+', '-']).unwrap_or(0);
        text[at..].parse().map_or((text.clone(), 0), |number| (text[..at].to_owned(), number))
    }
    let parent = node.parent();
    let is_a_term = ["+", "-"].contains(&parent.operator()) && node.place() > 0;
    let whole = if is_a_term { parent } else { node };
    let ((old_rest, old), (new_rest, new)) = (parts(whole.text()), parts(&whole.text_with(node, new)));
    (old_rest == new_rest).then_some(new.saturating_sub(old))
}

/// The whole sum or difference that it is a part of.
fn sum_around(node: Node) -> Node {
    let sums = node
        .ancestors()
        .take_while(|around| around.is_arithmetic() && !around.text().starts_with('[') || around.kind() == Kind::Group);
    sums.last().unwrap_or(node)
}

fn of_a_loops_bound(node: Node, new: &str) -> Option<Message> {
    let head = node.nearest(&[Kind::Items, Kind::Test, Kind::Value])?;
    let each =
        head.ancestors().find(|around| around.kind() != Kind::Declaration).filter(|each| each.kind() == Kind::Loop)?;
    // An `if` in a loop's body may be a part of that loop too.
    if head.follows_an_if() {
        return None;
    }
    let counter =
        code(each.descendants().find(|part| part.is_variable()).filter(|_| each.text().starts_with("for"))?.text());
    let (bound, around) = (sum_around(node), sum_around(node).parent());
    let is_a_range = around.called() == Some("range");
    let goes_down = match is_a_range {
        true => around.child(3).is_some_and(|step| step.text().starts_with('-')),
        false => each.children().iter().any(|part| {
            part.kind() == Kind::Test && part.child(0).is_some_and(|test| test.operator().starts_with('>'))
        }),
    };
    let is_strict = |sign: &str| ["<", ">"].contains(&sign);
    let further = match node.kind() {
        Kind::Operator if around.is_comparison() && node.text()[..1] == new[..1] => is_strict(node.text()),
        _ => (growth(node, new)? > 0) != goes_down,
    };
    let is_the_start = around.kind() == Kind::Value || is_a_range && bound.place() == 1 && around.child(2).is_some();
    let is_the_end = around.is_comparison() || is_a_range && bound.place() < 3;
    let [old, new] = [bound.text().to_owned(), bound.text_with(node, new)].map(|text| code(&text));
    Some(match (is_the_start, further) {
        (true, true) => {
            message!("The loop starts too early. {counter} must begin at {new}, not at {old}.", counter, new, old)
        }
        (true, false) => message!(
            "The loop starts too late. It begins with {counter} at {old}, and so skips {new}.",
            counter,
            new,
            old
        ),
        _ if !is_the_end => return None,
        (_, true) if is_a_range => message!(
            "A range stops before its end, so the loop never takes a turn with {counter} at {old}.",
            counter,
            old
        ),
        (_, true) => message!(
            "The loop stops too soon, and never takes a turn for the last value of {counter} that counts.",
            counter
        ),
        (_, false) => {
            message!("The loop goes too far. Its last turn is for a value of {counter} that must not count.", counter)
        }
    })
}

/// Where a loop chooses an item, and a call goes on to choose more.
fn of_the_next_call(node: Node, text: &str) -> Option<Message> {
    let argument = Some(sum_around(node)).filter(|argument| argument.parent().is_recursive())?;
    let chosen = loop_around(node)?.descendants().find(|part| part.is_variable())?.text();
    let [old, new] = [argument.text().to_owned(), argument.text_with(node, text)].map(|text| text.replace(' ', ""));
    let (next, was, item) = (format!("{chosen}+1"), code(argument.text()), code(chosen));
    Some(match () {
        _ if old == next && new == chosen => message!(
            "The next call starts after {item}, so the item that was just chosen can never be chosen again.",
            item
        ),
        _ if old == chosen && new == next => message!(
            "The next call starts at {item} again, so the item that was just chosen can be chosen twice.",
            item
        ),
        _ if (new == next || new == chosen) && old.split(['+', '-']).all(|term| term != chosen) => message!(
            "The item at {item} was just chosen, but the next call goes on from {was}, however far {item} has got. So it goes back over items that were already chosen or passed over. It must go on from {now}.",
            now = code(&argument.text_with(node, text)),
            was,
            item
        ),
        _ => return None,
    })
}

fn of_a_word(node: Node, new: &str) -> Option<Message> {
    let (whole, old) = (node.parent(), node.text().rsplit("::").next()?);
    let [left, right] = [0, 2].map(|place| code(whole.child(place).map_or("", Node::text)));
    let (test, word) = (code(whole.text()), code(old));
    Some(match (old, new.rsplit("::").next()?) {
        ("<", "<=") | (">", ">=") => message!(
            "{test} is false where {left} is exactly {right}, and that case must count too.",
            test,
            left,
            right
        ),
        ("<=", "<") | (">=", ">") => message!(
            "{test} is also true where {left} is exactly {right}, and that case must not count.",
            test,
            left,
            right
        ),
        ("==" | "===", "<=" | ">=") => message!(
            "{test} holds only where {left} is exactly {right}, but it can also go past that.",
            test,
            left,
            right
        ),
        ("<" | "<=", ">" | ">=")
        | (">" | ">=", "<" | "<=")
        | ("==" | "===", "!=" | "!==")
        | ("!=" | "!==", "==" | "===")
        | ("in", "not in")
        | ("not in", "in") => {
            message!("{test} is the wrong way round: it picks the cases that should be left.", test)
        }
        ("and" | "&&", _) => message!("With {word}, both parts must hold. Here either one is enough.", word),
        ("or" | "||", _) => message!("With {word}, one part is enough. Here both must hold.", word),
        ("=", "+=" | "-=") => message!("This throws away what {left} already holds, and that still counts.", left),
        ("+=", "=") => message!("This adds to what {left} already holds, where it should replace it.", left),
        ("/", "//") => message!("{word} can give a fraction, and a whole number is needed.", word),
        ("//", "/") => message!("{word} throws away the remainder, and here it matters whether there is one.", word),
        ("min", "max") => message!("{word} keeps the smaller value. Here the larger one is the better.", word),
        ("max", "min") => message!("{word} keeps the larger value. Here the smaller one is the better.", word),
        ("break", _) => message!(
            "{word} ends the whole loop, so the later turns are never taken. Only this turn should be skipped.",
            word
        ),
        ("continue", _) => {
            message!("{word} skips only this turn. Here nothing after it may count, so the loop must end.", word)
        }
        ("if", "while") => message!("This is done at most once, but it may be needed several times in a row."),
        ("while", "if") => message!("This is repeated, but it should be done at most once."),
        ("if", _) => message!("This also runs when the test above has held, but only one of them may apply."),
        _ => return None,
    })
}

/// Where `abs` is dropped, or an offset keeps what is in it from being negative.
fn of_a_lost_sign(node: Node, new: &str) -> Option<Message> {
    let call = [node, node.parent()].into_iter().find(|call| call.called() == Some("abs"))?;
    new.trim_end_matches(')').ends_with(call.child(1)?.text().trim_end_matches(')')).then(|| {
        let size = code(call.text());
        message!("{size} is the same for a number and its negative, so two different cases are taken for one.", size)
    })
}

fn of_a_value(node: Node, new: &str) -> Option<Message> {
    let (whole, old) = (sum_around(node), node.text());
    let around = whole.parent();
    let [was, now] = [whole.text().to_owned(), whole.text_with(node, new)].map(|text| code(&text));
    let is_repeated = loop_around(node).is_some();
    let statement = node.nearest(&[Kind::Statement, Kind::Declaration, Kind::Test, Kind::Items])?;
    let is_tested = matches!(statement.kind(), Kind::Test | Kind::Items);
    let target = statement.descendants().find(|part| part.is_target() || part.kind() == Kind::Definition);
    let target = target.filter(|target| !is_tested && !target.holds(node)).map(|target| code(target.text()));
    let is_a_constant = (node.kind() == Kind::Truth || old.parse::<i64>().is_ok()) && whole.index == node.index;
    let is_returned = around.kind() == Kind::Statement;
    let added = new.trim_matches(['(', ')']).strip_prefix(old).and_then(|rest| rest.strip_prefix(" + "));
    let dropped = old.strip_prefix(new).and_then(|rest| rest.trim_start().strip_prefix('+'));
    Some(match (node.kind(), target) {
        (Kind::Statement, _) if ["pass", ";"].contains(&new) => {
            message!("This line does harm, and the code is right without it.")
        }
        _ if around.kind() == Kind::Index && whole.place() == 1 => {
            let is_a_row = around.parent().kind() == Kind::Index && around.place() == 0;
            let cell = if is_a_row { around.parent() } else { around };
            let [old, new] = [cell.text().to_owned(), cell.text_with(node, new)].map(|text| code(&text));
            match is_a_row {
                true => message!("This uses a cell of the wrong row: {old}, where it needs {new}.", old, new),
                false => message!("This uses the wrong cell: {old}, where it needs {new}.", old, new),
            }
        }
        _ if around.called() == Some("substr") && whole.place() == 2 => {
            message!("The second argument of substr is a length, not the index at which to stop.")
        }
        _ if around.kind() == Kind::Slice => message!(
            "A slice takes in its start, and stops before its end. With {was}, it does not hold the right items.",
            was
        ),
        (_, Some(table)) if !is_repeated && growth(node, new) > Some(0) && is_a_size(whole) => {
            let length = code(whole.text().trim_matches(['(', ')']));
            message!(
                "{table} is too short. It has {length} cells, and they are counted from 0, so it has no index {length}. A later line needs that one.",
                table,
                length
            )
        }
        (_, Some(name)) if is_a_constant && !is_repeated && is_stored(node) => message!(
            "{name} starts with {was}, and everything later is built on that. It must start with {now}.",
            name,
            was,
            now
        ),
        _ if is_a_constant && is_returned => {
            message!("In this case the answer is {now}, not {was}.", now, was)
        }
        _ if is_a_constant && !is_repeated && !is_tested => {
            message!("It starts from {was}, and everything later is built on that. It must start from {now}.", was, now)
        }
        _ if growth(node, new) == Some(-1)
            && around.is_recursive()
            && !new.contains(['+', '-'])
            && old.contains('+') =>
        {
            message!(
                "The next call starts after {item}, so the item that was just chosen can never be chosen again.",
                item = now
            )
        }
        _ if around.is_comparison() && growth(node, new).is_some() => {
            let [old, new] = [around.text().to_owned(), around.text_with(node, new)].map(|text| code(&text));
            message!("{old} draws the line in the wrong place. The cases that count are those where {new}.", old, new)
        }
        _ if growth(node, new) == Some(1) => message!("{was} is one too small here. It must be {now}.", was, now),
        _ if growth(node, new) == Some(-1) => message!("{was} is one too large here. It must be {now}.", was, now),
        _ if added.is_some() => message!("This leaves out {part}, which must be counted too.", part = code(added?)),
        _ if dropped.is_some() => {
            message!("This adds {part}, which must not be counted here.", part = code(dropped?.trim()))
        }
        (Kind::Name | Kind::Index, _) if !new.contains(' ') => {
            message!("This uses {old}, where it needs {new}.", old = code(old), new = code(new))
        }
        _ => return None,
    })
}

/// Whether it is the length that a list is made with.
fn is_a_size(node: Node) -> bool {
    let made = node.nearest(&[Kind::Statement, Kind::Declaration]).map_or("", Node::text);
    let is_first = node.parent().kind() != Kind::Value || node.parent().place() <= 1;
    let is_named = node.descendants().chain([node]).any(|part| part.kind() == Kind::Name);
    is_first && is_named && ["] *", "]*", "Array(", "vector<", "range("].iter().any(|sign| made.contains(sign))
}
