//! The list of small changes, for every language. Each has a cost, from 0 for the surest slips to 9.

use std::collections::BTreeSet;

use super::change::{Change, Extent};
use super::list::List;
use super::scope::Variables;
use crate::judge::language::Language;
use crate::judge::ruling::Failure;
use crate::judge::syntax::Syntax;
use crate::problem::{Problem, Value};

/// Of a longer source, only the end is looked at, where the version that runs is.
const MOST_NODES: usize = 2_500;
const MOST_LETTERS: usize = 12;

/// The likeliest first. Those on the line where the `failure` threw come a little sooner.
pub(super) fn changes<'a>(syntax: &'a Syntax, problem: &Problem, failure: &Failure, extent: Extent) -> Vec<Change<'a>> {
    let suspect = failure.result.fault.as_ref().and_then(|fault| fault.line);
    let letters = BTreeSet::from_iter(failure.args.0.iter().chain(&failure.expected).flat_map(Value::letters));
    let letters = &Vec::from_iter(letters.into_iter().take(MOST_LETTERS));
    let right =
        failure.expected.first().map_or_else(String::new, |right| syntax.language.spelled(&right.to_string()).into());
    let has_spans = problem.has_spans();
    let mut nodes = Vec::from_iter(syntax.nodes_in_functions());
    nodes.drain(..nodes.len().saturating_sub(MOST_NODES));
    let mut list = List { syntax, variables: Variables::of(syntax), nodes: &nodes, extent, changes: Vec::new() };
    for &node in &nodes {
        list.sort_as_numbers(node);
        list.make_each_row_anew(node);
        list.store_a_copy(node);
        list.shorten_the_list_itself(node);
        list.measure_a_queue_once(node);
        list.quote_a_digit(node, letters);
        list.stop_before_the_last_item(node);
        list.leave_out_the_last_item(node);
        list.go_on_after_a_failure(node);
        list.look_for_a_value(node);
        list.loop_without_a_callback(node);
        list.pass_a_reference(node);
        list.reach_an_outer_variable(node);
        list.keep_what_was_sorted(node);
        list.read_a_sign_as_meant(node);
        list.split_a_chain(node);
        list.give_substr_a_length(node);
        list.end_the_line_above(node);
        list.give_each_call_its_counter(node);
        list.use_what_the_calls_return(node);
        list.count_a_level_at_a_time(node);
        list.mark_the_whole_state(node);
        list.measure_it_by_its_own_word(node);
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
        list.fill_an_edge(node);
        list.step_across_the_corner(node);
        list.ask_what_is_left(node);
        list.return_the_answer(node);
        list.answer_that_there_is_none(node);
        list.swap_two_loops(node);
        list.reorder_two_lines(node);
        list.move_into_or_out_of_a_block(node);
        list.sort_by_the_other_end(node, has_spans);
        list.mend_a_python_slip(node);
        list.indent_anew(node);
        list.check_a_cell_first(node);
        list.turn_a_bad_index_away(node);
        list.check_that_there_is_an_answer(node);
        list.check_the_other_end(node);
        list.check_for_a_remainder(node, &right);
        list.check_before_a_turn(node);
        list.read_the_input_one_back(node);
        list.swap_two_variables(node);
        list.fill_with_infinity(node);
        list.fill_a_bare_table(node);
        list.compare_the_things_themselves(node);
        list.start_a_cell_at_infinity(node);
        list.weigh_how_far_it_leads(node);
        list.start_afresh(node);
        list.move_a_variable_on(node);
        list.mark_as_seen(node);
        list.reset_between_two_loops(node);
        list.repeat_a_line(node);
        list.go_the_other_way_too(node);
        list.join_another_test(node);
        list.add_the_other_branch(node);
        list.give_up_in_a_loop(node, &right);
        list.end_a_recursion(node);
    }
    list.answer_the_smallest_input(&problem.entry, failure, &right);
    list.mend_each_trap_of_a_sort();
    let List { mut changes, variables, .. } = list;
    changes.retain(|change| extent == Extent::FewLines || change.is_within_a_line(syntax));
    changes.sort_by_cached_key(|change| (change.cost, Some(syntax.line_at(change.span.start)) != suspect));
    let mut made = BTreeSet::new();
    changes.retain(|change| {
        let (start, end) =
            (syntax.start_of_line(change.span.start), syntax.lines[syntax.line_at(change.span.end) - 1].end);
        let (old, new) = (&syntax.source[start..end], change.made_in(&syntax.source, start..end));
        let spoils_the_others = syntax.language == Language::Python && variables.hides_one(change.node, old, &new);
        !spoils_the_others && made.insert((start, new))
    });
    changes
}
