//! Groups the lists of a text into cases, and leaves out those that are no input.

use super::block;
use super::columns::{self, Column};
use super::error::InputError;
use super::example::is_output_label;
use super::found::Found;
use super::grammar::Grammar;
use super::heading::is_index_name;
use super::list::List;
use crate::words::{message, units, verbatim};

/// `placeholder` is the fault of a word such as `null` that the scan passed over.
pub fn split<'a>(mut lists: Vec<List<'a>>, placeholder: Option<InputError>, grammar: &Grammar) -> Found<'a> {
    let wanted = grammar.wanted.lists;
    let inputs = likeliest_inputs(&lists, grammar);
    let is_single = |&index: &usize| lists[index].values.len() == 1;
    let is_scattered = |&index: &usize| {
        lists[index].is_nested || !grammar.names_list(&lists[index].name) && !lists[index].name.is_empty()
    };
    if inputs.len() > wanted && inputs.iter().all(is_single) && inputs.iter().all(is_scattered) {
        return placeholder.map_or_else(|| gather(&lists, &inputs, grammar), Found::refused);
    }

    if let Some(columns) = columns_of_pairs(&lists, &inputs, wanted) {
        let numbers: Vec<List> = lists.iter().filter(|list| grammar.names_number(&list.name)).cloned().collect();
        let mut found = columns::choose(columns, &numbers, grammar);
        found.notes.insert(0, message!("Read each pair as a row of two columns."));
        return found;
    }

    // Loose numbers around a bare list may be its own, so the puzzle gets them all, and refuses them.
    let is_delimited = |&index: &usize| lists[index].bracket.is_some() || !lists[index].name.is_empty();
    let is_loose = |list: &List| list.name.is_empty() || list.is_nested;
    let has_loose = (0..lists.len()).any(|index| inputs.binary_search(&index).is_err() && is_loose(&lists[index]));
    let is_clear = inputs.iter().all(is_delimited) || inputs.len() <= wanted && !has_loose;
    if inputs.is_empty() || !is_clear || inputs.len() > wanted && !inputs.len().is_multiple_of(wanted) {
        return Found::of_cases(vec![lists]);
    }

    let mut cases = members_of_cases(&lists, &inputs, grammar);
    let has_number = |case: &Vec<usize>| case.len() > wanted;
    if grammar.wanted.number.is_some() && cases.iter().any(has_number) {
        cases.retain(has_number);
    }
    let mut take = |index: usize| {
        let blank = List::new(lists[index].text, 0, String::new());
        std::mem::replace(&mut lists[index], blank)
    };
    let cases: Vec<Vec<List>> = cases.into_iter().map(|case| case.into_iter().map(&mut take).collect()).collect();
    match <[Vec<List>; 1]>::try_from(cases) {
        Ok([only]) => block::read(only, grammar),
        Err(cases) => Found::of_cases(cases),
    }
}

/// The indices of the lists that hold the puzzles' values. Each test in turn narrows them down, for
/// as long as there are more than one case needs.
fn likeliest_inputs(lists: &[List], grammar: &Grammar) -> Vec<usize> {
    let longest = |is_bracketed| {
        lists.iter().filter(|list| is_a_list_literal(list) == is_bracketed).map(|list| list.values.len()).max()
    };
    let prefers_brackets = longest(true) >= longest(false);
    let has_known = lists.iter().any(|list| grammar.names_list(&list.name));
    let tests: [&dyn Fn(&List) -> bool; 6] = [
        &|list| !is_output_label(&list.name),
        &|list| {
            !has_known
                || grammar.names_list(&list.name)
                || list.name.is_empty() && is_a_list_literal(list) && !list.is_nested
        },
        &|list| !(is_index_name(&list.name) && list.counts_up()),
        &|list| list.values.len() > 1 || is_a_list_literal(list),
        &|list| !prefers_brackets || is_a_list_literal(list),
        &|list| list.values.len() > 1 || list.name.is_empty() || list.bracket.is_some(),
    ];
    let mut inputs: Vec<usize> = (0..lists.len()).filter(|&index| !grammar.names_number(&lists[index].name)).collect();
    for test in tests {
        let passed: Vec<usize> = inputs.iter().copied().filter(|&index| test(&lists[index])).collect();
        // One block of lines can hold all that a case needs.
        let is_enough =
            passed.len() >= grammar.wanted.lists || matches!(passed[..], [only] if lists[only].rows.len() > 1);
        if is_enough {
            inputs = passed;
        }
    }
    inputs
}

fn is_a_list_literal(list: &List) -> bool {
    matches!(list.bracket, Some(']' | '}'))
}

/// Each case's lists, with the numbers that go with it, in the order of the text.
fn members_of_cases(lists: &[List], inputs: &[usize], grammar: &Grammar) -> Vec<Vec<usize>> {
    let mut cases: Vec<Vec<usize>> = inputs.chunks(grammar.wanted.lists).map(<[usize]>::to_vec).collect();
    let starts: Vec<usize> = cases.iter().map(|case| case[0]).collect();
    for (index, list) in lists.iter().enumerate() {
        let cases_begun = starts.partition_point(|&start| start < index);
        let owner = if grammar.names_number(&list.name) {
            // A number comes either before each of its lists or after each.
            let leads = lists[..starts[0]].iter().any(|earlier| earlier.name == list.name);
            if leads { cases_begun.min(cases.len() - 1) } else { cases_begun - 1 }
        } else if let Some(name) = grammar.wanted.number
            && list.name.len() <= 1
            && list.rows == [1]
            && inputs.binary_search(&index).is_err()
            && index.checked_sub(1).is_some_and(|before| inputs.binary_search(&before).is_ok())
            && !lists.iter().any(|other| other.name == name)
        {
            cases_begun - 1
        } else {
            continue;
        };
        let place = cases[owner].partition_point(|&member| member < index);
        cases[owner].insert(place, index);
    }
    cases
}

/// A list of pairs is two lists zipped together, or one list beside its indices.
fn columns_of_pairs<'a>(lists: &[List<'a>], inputs: &[usize], wanted: usize) -> Option<Vec<Column<'a>>> {
    let pairs = inputs.iter().map(|&index| &lists[index]);
    if inputs.len() < 3 || !pairs.clone().all(|pair| pair.is_nested && pair.name.is_empty() && pair.values.len() == 2) {
        return None;
    }
    let columns = [0, 1].map(|place| {
        let mut column = List::gathered(lists[0].text, lists[inputs[0]].offset, String::new());
        for pair in pairs.clone() {
            column.push(pair.values[place], pair.token(place).offset..pair.end);
        }
        Column::of(column)
    });
    (wanted == 2 || columns[0].list.counts_up()).then(|| columns.into())
}

/// Makes lists of single values: of all of them, or of those with the same name if names repeat.
fn gather<'a>(lists: &[List<'a>], singles: &[usize], grammar: &Grammar) -> Found<'a> {
    let first = &lists[singles[0]];
    let are_fields = singles.iter().all(|&index| lists[index].bracket.is_none());
    let names_repeat = are_fields && singles[1..].iter().any(|&index| lists[index].name == first.name);
    let mut gathered: Vec<List> = Vec::new();
    for single in singles.iter().map(|&index| &lists[index]) {
        let name = if names_repeat { single.name.as_str() } else { "" };
        let at = gathered.iter().position(|list| list.name == name).unwrap_or(gathered.len());
        if at == gathered.len() {
            gathered.push(List::gathered(single.text, single.offset, name.to_owned()));
        }
        gathered[at].push(single.values[0], single.token(0).offset..single.end);
    }
    if let Some(odd) = gathered.iter().find(|list| list.values.len() != gathered[0].values.len()) {
        let (name, first) = (verbatim(&odd.name), verbatim(&gathered[0].name));
        let cause = message!(
            "“{name}” has {values}, unlike “{first}”: a value is missing.",
            name,
            first,
            values = units::values(odd.values.len())
        );
        return Found::refused(odd.fault(0, cause));
    }
    let numbers: Vec<List> = lists.iter().filter(|list| grammar.names_number(&list.name)).cloned().collect();
    let columns = gathered.into_iter().map(|list| Column { title: list.name.clone(), ..Column::of(list) });
    let mut found = columns::choose(columns.collect(), &numbers, grammar);
    found.notes.insert(0, message!("Gathered values that stand one by one into a list."));
    found
}
