//! What every registered puzzle promises the workbench.

use fastrand::Rng;

use super::edit::{Edit, edited};
use super::game::{Advice, Standing, advise};
use super::generate::{Recipe, Wish};
use super::lesson::Lesson;
use super::registry::{KINDS, Kind, kind};
use super::{Puzzle, counterexample};
use crate::trace::{Move, Stop};

/// A kind's examples, edge cases and random puzzles, and those again after random edits.
fn samples(kind: &Kind) -> Vec<Box<dyn Puzzle>> {
    let texts = kind.examples.iter().map(|example| example.text).chain(kind.maker.edge_cases.iter().copied());
    let mut puzzles: Vec<_> =
        texts.map(|text| kind.read(text).unwrap().puzzle).filter(|puzzle| puzzle.size() < 20).collect();
    let mut rng = Rng::with_seed(45);
    puzzles.extend(
        (0..60).filter_map(|seed| kind.generate(Recipe { size: 3 + seed as usize % 8, seed, wish: Wish::Any }).ok()),
    );
    let changed: Vec<_> =
        puzzles.iter().filter_map(|puzzle| edited(&**puzzle, &[any_edit(&**puzzle, &mut rng)]).ok()).collect();
    puzzles.into_iter().chain(changed.into_iter().map(|(puzzle, _)| puzzle)).collect()
}

fn all_samples() -> impl Iterator<Item = Box<dyn Puzzle>> {
    KINDS.into_iter().flat_map(samples)
}

fn any_edit(puzzle: &dyn Puzzle, rng: &mut Rng) -> Edit {
    let (cell, value) = (rng.usize(..=puzzle.cells().min(20)), rng.i64(-1..4));
    let row = rng.usize(..puzzle.kind().rows);
    [
        Edit::Set { row, cell, value },
        Edit::Set { row, cell, value: 0 },
        Edit::Insert { cell, values: [value, 1] },
        Edit::Remove { cell },
        Edit::Setting(value * 2),
    ][rng.usize(..5)]
}

fn flawed(kind: &Kind) -> impl Iterator<Item = &'static dyn Lesson> {
    kind.lessons.iter().copied().filter(|lesson| lesson.is_flawed())
}

#[test]
fn text_and_test_case_data_read_back_as_the_same_puzzle() {
    for puzzle in all_samples() {
        let read = |text: &str| puzzle.kind().read(text).unwrap().puzzle;
        assert_eq!(read(&puzzle.to_string()).to_string(), puzzle.to_string());
        assert_eq!(read(&puzzle.to_string()).data_json(), puzzle.data_json());
        for reply in [puzzle.data_json(), puzzle.solve_json(), puzzle.explain_json()] {
            assert!(serde_json::from_str::<serde_json::Value>(&reply).unwrap().is_object());
        }
    }
}

#[test]
fn edits_undo() {
    let mut rng = Rng::with_seed(55);
    for puzzle in all_samples() {
        for _ in 0..20 {
            let edits = [any_edit(&*puzzle, &mut rng), any_edit(&*puzzle, &mut rng)];
            if let Ok((changed, inverse)) = edited(&*puzzle, &edits) {
                assert!(puzzle.kind().read(&changed.to_string()).is_ok(), "{changed}");
                assert_eq!(edited(&*changed, &inverse).unwrap().0.to_string(), puzzle.to_string(), "{edits:?}");
            }
        }
    }
}

#[test]
fn each_lesson_agrees_with_the_solver_or_shows_where_it_goes_wrong() {
    for (puzzle, lesson) in KINDS.into_iter().flat_map(|kind| {
        kind.lessons.iter().flat_map(|lesson| samples(kind).into_iter().map(move |puzzle| (puzzle, lesson)))
    }) {
        match lesson.measure(&*puzzle) {
            Ok(run) if run.claim.contradicts(&puzzle.outcome()) => {
                let misstep =
                    lesson.misstep(&*puzzle).unwrap_or_else(|| panic!("{} is wrong on {puzzle}", lesson.about().id));
                assert!(misstep.step <= run.last_step);
            }
            Ok(_) | Err(Stop::Unfit(_)) => {}
            Err(stop) => panic!("{} stops with {stop:?} on {puzzle}", lesson.about().id),
        }
    }
}

#[test]
fn seeking_equals_stepping() {
    for puzzle in all_samples() {
        for lesson in puzzle.kind().lessons {
            let stepped = lesson.frames(&*puzzle, 0, 150);
            assert_eq!(stepped.len(), lesson.measure(&*puzzle).map_or(0, |run| 150.min(run.last_step + 1)));
            for (step, expected) in stepped.into_iter().enumerate() {
                let frame = lesson.frame(&*puzzle, step);
                assert!(!frame.says.is_empty() && frame.line < lesson.about().code.lines().count());
                assert_eq!(
                    (frame.says, frame.variables, frame.operations),
                    (expected.says, expected.variables, expected.operations)
                );
                for sheet in frame.sheets {
                    let (row, column) = sheet.focus.unwrap_or_default();
                    assert!(row < sheet.rows && column < sheet.columns.unwrap_or(1));
                    assert!((sheet.entry)(row, column).text.len() + (sheet.heading)(row).len() > 0);
                }
            }
        }
    }
}

#[test]
fn lessons_run_at_their_promised_sizes() {
    let promised = [
        ("river", "1 ".repeat(2_000), &["table", "sets", "memo"][..]),
        ("jump", "2000,".repeat(2_000), &["table"]),
        ("jump", "3,".repeat(100_000), &["forward", "backward", "window"]),
        ("subarray", "7 ".repeat(2_000) + "\n1000", &["whole"]),
        ("subarray", "7 ".repeat(100_000) + "\n50000", &["first", "linear"]),
    ];
    for (slug, text, ids) in promised {
        let puzzle = kind(slug).unwrap().read(&text).unwrap().puzzle;
        for lesson in puzzle.kind().lessons.iter().filter(|lesson| ids.contains(&lesson.about().id)) {
            assert!(lesson.measure(&*puzzle).is_ok(), "{slug} {}", lesson.about().id);
        }
    }
    let river = kind("river").unwrap().read(&"1 ".repeat(50_000)).unwrap().puzzle;
    let table = river.kind().lessons[0];
    assert_eq!((table.measure(&*river), table.piece_that_fits(&*river).unwrap().size()), (Err(Stop::TooLong), 2_000));
}

#[test]
fn every_step_and_cell_has_something_to_say() {
    for puzzle in all_samples() {
        let outcome = puzzle.outcome();
        assert!((0..=puzzle.last_step(&outcome)).all(|step| !puzzle.frame(&outcome, step).says.is_empty()));
        assert!((0..puzzle.cells().min(30)).all(|cell| !puzzle.inspect(puzzle.kind().rows - 1, cell).text.is_empty()));
        let why = puzzle.why();
        assert!(!why.points.is_empty());
        assert!(
            why.repair().is_empty() || edited(&*puzzle, &why.repair()).unwrap().0.outcome().value.is_some(),
            "{puzzle}"
        );
    }
}

#[test]
fn stepping_through_routes_meets_each_once() {
    for puzzle in all_samples().filter(|puzzle| puzzle.nth_route(0).is_some()) {
        let count: u64 = puzzle.why().routes.unwrap().parse().unwrap();
        let routes: std::collections::HashSet<_> =
            (0..count.min(200)).map(|index| puzzle.nth_route(index).unwrap().marks.route).collect();
        assert!(routes.len() as u64 == count.min(200) && puzzle.nth_route(count).is_none(), "{puzzle}");
        let game = puzzle.game().unwrap();
        assert!(routes.iter().all(|route| {
            (0..route.len()).all(|made| game.attempt(&route[..made], route[made].to) == Ok(route[made]))
                && game.standing(route) == Standing::Won
        }));
    }
}

#[test]
fn hints_win_in_the_fewest_moves_left_or_name_the_losing_move() {
    let mut rng = Rng::with_seed(403);
    for puzzle in all_samples() {
        let Some(game) = puzzle.game() else { continue };
        let legal = |played: &[Move]| -> Vec<Move> {
            (0..puzzle.cells().min(130)).filter_map(|cell| game.attempt(played, cell).ok()).collect()
        };
        let mut played = Vec::new();
        for _ in 0..rng.usize(..4) {
            played.extend(rng.choice(legal(&played)));
        }
        let position =
            |moves: &Vec<Move>| (game.marks(moves).position, moves.last().map(|last| (last.to, last.length())));
        let fewest_left = |from: &[Move]| {
            let mut seen = std::collections::HashSet::new();
            let next = |moves: &Vec<Move>| {
                legal(moves)
                    .into_iter()
                    .map(|next| [&moves[..], &[next]].concat())
                    .filter(|moves| seen.insert(position(moves)))
                    .collect::<Vec<_>>()
            };
            pathfinding::prelude::bfs(&from.to_vec(), next, |moves| game.standing(moves) == Standing::Won)
                .map(|path| path.len() - 1)
        };
        match advise(game, &played) {
            Advice::Lost { index, better, .. } => assert!(
                fewest_left(&[&played[..index], &[better]].concat()).is_some()
                    && fewest_left(&played[..=index]).is_none()
            ),
            Advice::LostFromTheStart => assert_eq!(fewest_left(&[]), None),
            _ => {
                let par = played.len() + fewest_left(&played).unwrap();
                while let Advice::Winnable { rest, .. } = advise(game, &played)
                    && let Some(next) = rest.first()
                {
                    assert!(legal(&played).contains(next));
                    played.push(*next);
                }
                assert_eq!((game.standing(&played), played.len()), (Standing::Won, par), "{puzzle}");
            }
        }
    }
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
        let puzzle = kind(slug).unwrap().read(text).unwrap().puzzle;
        let lesson = flawed(puzzle.kind()).find(|lesson| lesson.about().id == id).unwrap();
        assert!(lesson.fails_on(&*puzzle) && lesson.misstep(&*puzzle).is_some(), "{id} on {text}");
    }
}

#[test]
fn counterexamples_fail_and_shrink_until_nothing_more_can_go() {
    for kind in KINDS {
        for (index, lesson) in kind.lessons.iter().enumerate().filter(|(_, lesson)| lesson.is_flawed()) {
            let smallest = counterexample::smallest(kind, *lesson).unwrap();
            assert!(lesson.fails_on(&*smallest));
            for seed in 0..10 {
                let large = kind.generate(Recipe { size: 30, seed, wish: Wish::Defeats(index) }).unwrap();
                let shrunk = counterexample::shrink(&*large, *lesson);
                assert!(
                    shrunk.is_minimal && lesson.fails_on(&*shrunk.puzzle) && shrunk.puzzle.size() >= smallest.size()
                );
                assert!(
                    (0..shrunk.puzzle.cells())
                        .filter_map(|cell| shrunk.puzzle.without(cell..cell + 1))
                        .all(|smaller| !lesson.fails_on(&*smaller))
                );
            }
        }
    }
}

#[test]
fn every_wish_is_granted_at_its_size_and_repeats_with_its_seed() {
    for kind in KINDS {
        for ((wish, name), size) in kind
            .wishes()
            .into_iter()
            .flat_map(|wish| [kind.maker.usual_size, 500.min(*kind.maker.sizes.end())].map(|size| (wish.clone(), size)))
        {
            let make = || {
                kind.generate(Recipe { size, seed: 7, wish })
                    .unwrap_or_else(|fault| panic!("{} {name}: {fault}", kind.slug))
            };
            assert_eq!((make().size(), make().to_string()), (size, make().to_string()));
        }
    }
}

#[test]
fn test_cases_hold_their_own_answers() {
    for kind in KINDS {
        let cases = kind.test_cases(Recipe { size: kind.maker.usual_size, seed: 1, wish: Wish::Any }).unwrap();
        assert_eq!(cases.matches("smallest that defeats").count(), flawed(kind).count());
        for case in cases.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()) {
            let puzzle = kind.read(case["text"].as_str().unwrap()).unwrap().puzzle;
            assert_eq!(case["answer"], serde_json::from_str::<serde_json::Value>(&puzzle.solve_json()).unwrap());
        }
    }
}

#[test]
fn test_cases_keep_their_version_1_shape() {
    let cases = kind("jump").unwrap().test_cases(Recipe { size: 5, seed: 1, wish: Wish::Any }).unwrap();
    assert!(cases.contains(include_str!("../../tests/fixtures/test-case-v1.jsonl")));
}

#[test]
fn text_for_another_puzzle_is_offered_to_it() {
    for (slug, text, owner) in [
        ("jump", "stones = [0,1]", "river"),
        ("river", "nums = [2,1]", "jump"),
        ("subarray", ">>_<<", "toads"),
        ("toads", "sensor1 = [1], sensor2 = [2]", "sensor"),
    ] {
        assert_eq!(kind(slug).unwrap().read(text).err().unwrap().belongs_to, Some(owner));
    }
}
