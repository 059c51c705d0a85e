//! From a text to its cases and its other readings.

use std::ops::Range;

use super::error::InputError;
use super::found::Found;
use super::grammar::Grammar;
use super::heading::left_out_note;
use super::list::List;
use super::scan::{Scan, scan};
use super::{cases, code, columns, sieve, table};
use crate::words::{Message, message};

pub fn find<'a>(text: &'a str, grammar: &Grammar) -> Found<'a> {
    if let Some(table) = table::read(text, grammar) {
        return of_table(text, table, grammar);
    }
    let mut notes = Vec::new();
    let bare = sieve::bare_values(text, grammar, &mut notes);
    let scanned = match &bare {
        Some(bare) => scan_among_prose(bare, grammar).map(|scan| scan.moved_to(text)),
        None => scan_among_prose(text, grammar),
    };

    let is_clear = scanned.as_ref().is_ok_and(|scan| scan.lists.iter().any(|list| list.values.len() > 1));
    let found = scanned.map_or_else(Found::refused, |scan| of_scan(text, scan, notes, grammar));
    let Some(fault) = code::code_in(text, is_clear) else { return found };
    // A solution may come with a test of its own.
    let mut refused = Found::refused(fault);
    refused.others.extend(
        found
            .cases
            .into_iter()
            .flatten()
            .filter(|case| case.lists.iter().any(|list| list.values.len() > 1))
            .map(|case| (code::LIST_IN_IT, case)),
    );
    refused
}

/// Reads `text` whole. Where that fails, or stops at an output with more cases to come, reads
/// the lists that stand out in it.
fn scan_among_prose<'a>(text: &'a str, grammar: &Grammar) -> Result<Scan<'a>, InputError> {
    let whole = scan(text, grammar);
    if whole.as_ref().is_ok_and(|whole| !whole.may_hold_more) {
        return whole;
    }
    let Some(sieved) = sieve::clear_lists(text, grammar) else { return whole };
    let picked = scan(&sieved, grammar).map(|scan| scan.moved_to(text));
    match (whole, picked) {
        (Ok(whole), Ok(picked)) if picked.goes_on_from(&whole) => Ok(picked),
        (Ok(whole), _) => Ok(whole),
        (Err(_), picked) => picked,
    }
}

fn of_scan<'a>(text: &'a str, scan: Scan<'a>, notes: Vec<Message>, grammar: &Grammar) -> Found<'a> {
    // One value above several titles with numbers in them: those were the values.
    if let [only] = &scan.lists[..]
        && only.values.len() == 1
        && let [first, _, ..] =
            scan.headings.iter().filter(|heading| heading.start > only.offset).collect::<Vec<_>>()[..]
    {
        let cause =
            message!("The numbers here stand among words, so it is not clear which are values. Paste just the list.");
        return Found::refused(InputError::at(text, first.start, cause));
    }
    let mut found = cases::split(scan.lists, scan.placeholder, grammar);
    let lists = found.cases.iter().flatten().flat_map(|case| &case.lists);
    let used: Vec<Range<usize>> = lists.map(List::span).chain(scan.headings).collect();
    found.notes.extend(left_out_note(text, &used));
    found.notes.extend(notes.into_iter().chain(scan.notes));
    found
}

fn of_table<'a>(text: &'a str, table: Result<table::Table<'a>, InputError>, grammar: &Grammar) -> Found<'a> {
    let table = match table {
        Ok(table) => table,
        Err(fault) => return Found::refused(fault),
    };
    // A number such as k may stand above or below it.
    let around = sieve::named_numbers(text, &table.span, grammar);
    let numbers = around.and_then(|around| Some(scan(&around, grammar).ok()?.moved_to(text).lists)).unwrap_or_default();
    let used: Vec<Range<usize>> = numbers.iter().map(List::span).chain([table.span]).collect();

    let mut found = columns::choose(table.columns, &numbers, grammar);
    found.notes.extend(left_out_note(text, &used));
    found.notes.extend(table.notes);
    found
}
