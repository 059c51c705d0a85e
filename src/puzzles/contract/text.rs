//! A puzzle's text, and its entry in the registry.

use super::samples::all_samples;
use crate::model::{Cells, Place};
use crate::puzzles::{KINDS, Kind, Puzzle, TabId};

fn values(puzzle: &Puzzle) -> Vec<(usize, i64)> {
    let cells = (0..puzzle.size()).map(|index| puzzle.cell_of(index));
    let places = cells.flat_map(|cell| (0..puzzle.rows()).map(move |row| Place { row, cell }));
    places.map(|place| (place.cell, puzzle.value(place))).collect()
}

#[test]
fn its_text_reads_back_as_the_same_puzzle() {
    for puzzle in all_samples() {
        let read = puzzle.kind().read(&puzzle.to_string()).unwrap().puzzle;
        assert_eq!((read.cells(), values(&read)), (puzzle.cells(), values(&puzzle)), "{puzzle}");
        assert_eq!(read.input_json().get(), puzzle.input_json().get());
    }
}

#[test]
fn it_comes_back_from_a_worker_with_the_same_text() {
    for puzzle in all_samples() {
        let received: Puzzle = postcard::from_bytes(&postcard::to_allocvec(&puzzle).unwrap()).unwrap();
        assert_eq!(received.to_string(), puzzle.to_string());
        assert_eq!(puzzle.kind().read(&puzzle.to_string()).unwrap().puzzle.pack(), puzzle.pack(), "{puzzle}");
    }
}

#[test]
fn text_for_another_puzzle_is_offered_to_it() {
    for (slug, text, owner) in [
        ("jump", "stones = [0,1]", "river"),
        ("river", "nums = [2,1]", "jump"),
        ("subarray", ">>_<<", "toads"),
        ("toads", "sensor1 = [1], sensor2 = [2]", "sensor"),
    ] {
        assert_eq!(Kind::named(slug).unwrap().read(text).err().unwrap().belongs_to, Some(owner));
    }
}

#[test]
fn it_has_the_tabs_for_what_it_can_do() {
    for kind in Kind::all() {
        let puzzle = kind.first_example();
        assert_eq!(kind.about().tabs.contains(&TabId::Why), puzzle.explained().is_some());
        assert_eq!(kind.about().tabs.contains(&TabId::Play), puzzle.game().is_some());
        assert_eq!(kind.about().tabs.contains(&TabId::Tree), puzzle.searchable().is_some());
    }
}

#[test]
fn the_manual_lists_its_algorithms() {
    let manual = include_str!("../../../docs/formats.md");
    for kind in KINDS {
        let row = manual.lines().find(|line| line.starts_with(&format!("| `{}` |", kind.about().slug))).unwrap();
        for algorithm in kind.algorithms() {
            assert!(row.contains(&format!("`{}`", algorithm.description().id)), "{row}");
        }
    }
}
