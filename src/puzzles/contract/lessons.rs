//! Algorithms: their answers, their steps and their listings.

use std::collections::BTreeSet;

use super::samples::{algorithm_index, puzzle, samples};
use crate::model::{Frame, Sheet};
use crate::puzzles::{KINDS, Kind, Puzzle, Still};
use crate::trace::tree::SearchOptions;
use crate::trace::{Stop, listing_lines};
use crate::words::Message;

const STEPS_LOOKED_AT: usize = 150;

fn each_algorithm() -> impl Iterator<Item = (Kind, usize)> {
    KINDS.iter().flat_map(|&kind| (0..kind.algorithms().len()).map(move |index| (kind, index)))
}

/// The first frames of a run, and its last.
fn frames(puzzle: &Puzzle, algorithm: usize) -> Vec<Frame> {
    let Ok(run) = puzzle.measure(algorithm) else { return Vec::new() };
    let steps = (0..run.last_step.min(STEPS_LOOKED_AT)).chain([run.last_step]);
    steps.map(|step| puzzle.frame_at(algorithm, step)).collect()
}

fn events_of(listing: &Message) -> BTreeSet<String> {
    listing_lines(&listing.english()).flat_map(|line| line.events).map(str::to_owned).collect()
}

/// The first entries of a sheet, and the one in focus.
fn entries(sheet: &dyn Sheet) -> Vec<String> {
    let shape = sheet.shape();
    let [rows, columns] = shape.counts().map(|count| count.min(8));
    let corner = (0..rows).flat_map(|row| (0..columns).map(move |column| [row, column]));
    corner.chain(shape.focus).map(|[row, column]| sheet.entry(row, column).text.english()).collect()
}

#[test]
fn each_algorithm_agrees_with_the_solver_or_shows_where_it_goes_wrong() {
    for (kind, algorithm) in each_algorithm() {
        let id = kind.algorithms()[algorithm].description().id;
        for puzzle in samples(kind) {
            match puzzle.measure(algorithm) {
                Ok(run) if puzzle.is_refuted(&run, &puzzle.outcome()) => {
                    let misstep = puzzle.misstep(algorithm).unwrap_or_else(|| panic!("{id} is wrong on {puzzle}"));
                    assert!(misstep.step <= run.last_step);
                }
                Ok(_) | Err(Stop::Unfit(_)) => {}
                // Its table is as wide as the river, however few the stones.
                Err(Stop::TooLong) if id == "cells" && puzzle.to_string().contains("2147483647") => {}
                Err(stop) => panic!("{id} stops with {stop:?} on {puzzle}"),
            }
        }
    }
}

#[test]
fn seeking_says_what_stepping_says() {
    for (kind, algorithm) in each_algorithm() {
        for puzzle in samples(kind) {
            for (step, stepped) in puzzle.sentences(algorithm, 0..STEPS_LOOKED_AT).into_iter().enumerate() {
                assert_ne!(stepped.english(), "");
                assert_eq!(puzzle.frame_at(algorithm, step).says, stepped);
            }
        }
    }
}

#[test]
fn every_event_is_marked_in_the_listing() {
    for (kind, algorithm) in each_algorithm() {
        let description = kind.algorithms()[algorithm].description();
        let frames = samples(kind).into_iter().flat_map(|puzzle| frames(&puzzle, algorithm));
        let happened: BTreeSet<String> = frames.map(|frame| frame.event.into_owned()).collect();
        let unmarked = &happened - &events_of(&description.listing);
        assert!(happened.len() > 1 && unmarked.is_empty(), "{} lacks {unmarked:?}", description.id);
    }
}

#[test]
fn a_recorded_search_lights_a_line_at_every_step() {
    for puzzle in KINDS.iter().copied().flat_map(samples) {
        let Some(searchable) = puzzle.searchable() else { continue };
        let search =
            searchable.illustrate(searchable.record(SearchOptions { finds_all: true, remembers: true }).into());
        let events = events_of(&search.listing());
        for step in 0..=search.tree().last_step().min(STEPS_LOOKED_AT) {
            assert!(events.contains(&*search.frame(step).event), "{puzzle} at {step}");
        }
    }
}

fn lit_line(listing: &str, frame: &Frame) -> String {
    listing_lines(listing).find(|line| line.events.contains(&&*frame.event)).unwrap().code.trim().to_owned()
}

#[test]
fn a_step_back_to_look_for_more_lights_a_line_that_takes_the_move_back() {
    let board = puzzle("toads", "2+2");
    let searchable = board.searchable().unwrap();
    for remembers in [false, true] {
        let search = searchable.illustrate(searchable.record(SearchOptions { finds_all: true, remembers }).into());
        let mut frames = (0..=search.tree().last_step()).map(|step| search.frame(step));
        let back = frames.find(|frame| frame.says.english().starts_with("Step back")).unwrap();
        assert!(lit_line(&search.listing().english(), &back).starts_with("take the move back"));
    }
}

/// These inputs are outside their problems, where the trace of the Python does not reach.
#[test]
fn an_unusual_ending_lights_a_line_of_its_own_in_every_language() {
    for (slug, text, only, wanted) in [
        ("toads", "<_>", &["backtrack", "remember"][..], &["return true"][..]),
        ("toads", ">><<_", &["backtrack", "remember"], &["return false", "return []", "return {}", "return new"]),
        ("subarray", "[4,1,4,2], k = 2", &["first"], &["unsafe"]),
        ("river", "cells = [0,1,1]", &[], &["return false", "stone at 0", "(0)", "0 in"]),
    ] {
        let puzzle = puzzle(slug, text);
        for (index, algorithm) in puzzle.kind().algorithms().into_iter().enumerate() {
            let description = algorithm.description();
            if !only.is_empty() && !only.contains(&description.id) {
                continue;
            }
            let ending = frames(&puzzle, index).pop().unwrap();
            let pseudocode = description.listing.english();
            for listing in description.method.sources.iter().map(|(_, source)| *source).chain([&*pseudocode]) {
                let line = lit_line(listing, &ending).to_lowercase();
                let is_right = wanted.iter().any(|words| line.contains(words)) && !line.contains("keep it");
                assert!(is_right && !line.contains("add(0)"), "{} on {text} lights {line}", description.id);
            }
        }
    }
}

#[test]
fn a_frame_shows_the_same_after_a_trip_from_a_worker() {
    for (kind, algorithm) in each_algorithm() {
        let puzzle = kind.first_example();
        let open_sheet = kind.algorithms()[algorithm].description().sheet;
        let shown = |frame: &Frame| {
            let sheet = open_sheet.and_then(|open| open(&frame.sheet));
            let (picture, _) = puzzle.still(&Still::new(&frame.marks, None));
            (frame.says.clone(), frame.variables.clone(), frame.motion, picture, sheet.as_deref().map(entries))
        };
        let frames = frames(&puzzle, algorithm);
        for frame in &frames {
            let received: Frame = postcard::from_bytes(&postcard::to_allocvec(frame).unwrap()).unwrap();
            assert!(shown(&received) == shown(frame), "{}", frame.says.english());
        }
        assert_eq!(frames.iter().any(|frame| shown(frame).4.is_some()), open_sheet.is_some());
    }
}

#[test]
fn algorithms_run_at_their_promised_sizes() {
    let promised = [
        ("river", "1 ".repeat(2_000), &["table", "sets", "memo"][..]),
        ("jump", "2000,".repeat(2_000), &["table"]),
        ("jump", "3,".repeat(100_000), &["forward", "backward", "window"]),
        ("subarray", "7 ".repeat(2_000) + "\n1000", &["whole"]),
        ("subarray", "7 ".repeat(100_000) + "\n50000", &["first", "linear"]),
    ];
    for (slug, text, ids) in promised {
        let puzzle = puzzle(slug, &text);
        for id in ids {
            assert!(puzzle.measure(algorithm_index(puzzle.kind(), id)).is_ok(), "{slug} {id}");
        }
    }
    let river = puzzle("river", &"1 ".repeat(50_000));
    assert_eq!(river.measure(algorithm_index(river.kind(), "table")).err(), Some(Stop::TooLong));
}

#[test]
fn the_tempting_strategies_fail_where_they_are_known_to() {
    for (slug, id, text) in [
        ("jump", "farthest", "[2,2,0,0]"),
        ("jump", "farthest", "[2,3,1,1,0]"),
        ("jump", "biggest", "[3,2,0,1,0]"),
        ("jump", "exactly", "[2,0]"),
        ("river", "longest", "[0,1,2,3,4,7]"),
        ("river", "visited", "[0,1,2,3,6]"),
        ("subarray", "zero", "[-2,-1], k = 1"),
        ("subarray", "zero", "[3,1,3,2], k = 2"),
        ("sensor", "hasty", "[1,2,1] [2,1,2]"),
    ] {
        let puzzle = puzzle(slug, text);
        let strategy = algorithm_index(puzzle.kind(), id);
        assert!(puzzle.defeats(strategy) && puzzle.misstep(strategy).is_some(), "{id} on {text}");
    }
}
