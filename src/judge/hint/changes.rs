//! The list of small changes, for every language. Each has a cost, from 1 for the commonest slips to 9.

use std::collections::BTreeSet;

use super::change::Change;
use super::list::List;
use super::scope::Variables;
use crate::judge::syntax::Syntax;

/// Of a longer source, only the end is looked at, where the version that runs is.
const MOST_NODES: usize = 2_500;

/// The likeliest first. Those on the `suspect` line come a little sooner. `letters` are those of the problem's strings.
pub(super) fn changes<'a>(syntax: &'a Syntax, suspect: Option<usize>, letters: &[char]) -> Vec<Change<'a>> {
    let mut nodes = Vec::from_iter(syntax.nodes_in_functions());
    nodes.drain(..nodes.len().saturating_sub(MOST_NODES));
    let mut list = List { syntax, variables: Variables::of(syntax), nodes: &nodes, changes: Vec::new() };
    for &node in &nodes {
        list.sort_as_numbers(node);
        list.make_each_row_anew(node);
        list.store_a_copy(node);
        list.shorten_the_list_itself(node);
        list.measure_a_queue_once(node);
        list.quote_a_digit(node, letters);
        list.stop_before_the_last_item(node);
        list.go_on_after_a_failure(node);
        list.swap_a_word(node);
        list.change_a_literal(node);
        list.change_a_string(node, letters);
        list.swap_a_variable(node);
        list.swap_a_table_on_both_sides(node);
        list.drop_or_turn_a_part(node);
        list.add_to_a_value(node);
        list.change_a_statement(node);
        list.turn_a_loop(node);
        list.turn_a_range(node);
        list.take_back_a_choice(node);
        list.look_at_the_whole_table(node);
        list.weigh_a_neighbour_too(node);
        list.take_the_size_of_a_difference(node);
        list.give_the_table_a_start(node);
        list.return_the_answer(node);
        list.answer_that_there_is_none(node);
        list.swap_two_loops(node);
        list.reorder_two_lines(node);
        list.sort_by_the_other_end(node);
        list.mend_a_python_slip(node);
        list.check_a_cell_first(node);
        list.check_before_a_turn(node);
    }
    let mut changes = list.changes;
    changes.sort_by_cached_key(|change| 2 * change.cost - u8::from(Some(syntax.line_at(change.span.start)) == suspect));
    let mut made = BTreeSet::new();
    changes.retain(|change| {
        let start = change.span.start - syntax.line_before(change.span.start).len();
        let end = syntax.source[change.span.end..].find('\n').map_or(syntax.source.len(), |end| change.span.end + end);
        made.insert((start, change.made_in(&syntax.source, start..end)))
    });
    changes
}
