//! The answer, its reasons and its hints.

use std::collections::HashSet;

use fastrand::Rng;

use super::samples::all_samples;
use crate::model::{Advice, Cells, Edit, Game, Move, Place, Standing, Verdict, advise, edited};

#[test]
fn every_step_and_cell_has_something_to_say() {
    for puzzle in all_samples() {
        let outcome = puzzle.outcome();
        let steps = (0..=outcome.last_step).map(|step| puzzle.answer_frame(&outcome, step));
        let cells = (0..puzzle.cells().min(30)).map(|cell| puzzle.inspect(Place { row: puzzle.rows() - 1, cell }));
        let has_why = puzzle.explained().is_some();
        assert!(steps.chain(cells.filter(|_| has_why)).all(|frame| !frame.says.english().is_empty()), "{puzzle}");
        assert_eq!(puzzle.why().reasons.is_empty(), !has_why);
    }
}

#[test]
fn each_step_of_a_walk_states_its_move() {
    for puzzle in all_samples() {
        let outcome = puzzle.outcome();
        let Some(walk) = puzzle.walk(&outcome) else { continue };
        let motions: Vec<Move> =
            (0..=walk.moves.len()).filter_map(|step| puzzle.answer_frame(&outcome, step).motion).collect();
        assert_eq!(motions, *walk.moves, "{puzzle}");
    }
}

#[test]
fn a_proposed_repair_solves_the_puzzle() {
    let mut repairs = 0;
    for puzzle in all_samples() {
        let proposed = puzzle.why().marks.proposed;
        if proposed.is_empty() {
            continue;
        }
        let edits: Vec<_> = proposed.iter().map(|&(cell, value)| Edit::Set(Place { row: 0, cell }, value)).collect();
        let (repaired, _) = edited(&puzzle, &edits).unwrap();
        assert!(matches!(repaired.walk(&repaired.outcome()).unwrap().verdict, Verdict::Solved { .. }), "{puzzle}");
        repairs += 1;
    }
    assert!(repairs > 20);
}

#[test]
fn stepping_through_routes_meets_each_once() {
    for puzzle in all_samples().filter(|puzzle| puzzle.nth_route(0).is_some()) {
        let count: u64 = puzzle.why().routes.unwrap().parse().unwrap();
        let routes: HashSet<_> = (0..count.min(200)).map(|index| puzzle.nth_route(index).unwrap()).collect();
        assert!(routes.len() as u64 == count.min(200) && puzzle.nth_route(count).is_none(), "{puzzle}");

        let game = puzzle.game().unwrap();
        for moves in routes.iter().map(|route| Move::along(route)) {
            assert!((0..moves.len()).all(|made| game.attempt(&moves[..made], moves[made].to) == Ok(moves[made])));
            assert_eq!(game.standing(&moves), Standing::Won);
        }
    }
}

fn legal_moves(game: &dyn Game, cells: usize, played: &[Move]) -> Vec<Move> {
    (0..cells.min(130)).filter_map(|cell| game.attempt(played, cell).ok()).collect()
}

/// By a breadth-first search that knows only the rules.
fn fewest_left(game: &dyn Game, cells: usize, played: &[Move]) -> Option<usize> {
    let mut seen = HashSet::new();
    let successors = |moves: &Vec<Move>| {
        let mut longer = Vec::new();
        for next in legal_moves(game, cells, moves) {
            let moves = [&moves[..], &[next]].concat();
            let custom = postcard::to_allocvec(&game.marks(&moves).custom).unwrap();
            if seen.insert((custom, next)) {
                longer.push(moves);
            }
        }
        longer
    };
    let path = pathfinding::prelude::bfs(&played.to_vec(), successors, |moves| game.standing(moves) == Standing::Won);
    path.map(|path| path.len() - 1)
}

#[test]
fn hints_win_in_the_fewest_moves_left_or_name_the_losing_move() {
    let mut rng = Rng::with_seed(403);
    for puzzle in all_samples() {
        let Some(game) = puzzle.game() else { continue };
        let cells = puzzle.cells();
        let mut played = Vec::new();
        for _ in 0..rng.usize(..4) {
            played.extend(rng.choice(legal_moves(game, cells, &played)));
        }
        match advise(game, &played) {
            Advice::Lost { index, better, .. } => {
                assert!(fewest_left(game, cells, &[&played[..index], &[better]].concat()).is_some());
                assert_eq!(fewest_left(game, cells, &played[..=index]), None);
            }
            Advice::LostFromTheStart => assert_eq!(fewest_left(game, cells, &[]), None),
            _ => {
                let par = played.len() + fewest_left(game, cells, &played).unwrap();
                while let Advice::Winnable { rest, .. } = advise(game, &played)
                    && let Some(next) = rest.first()
                {
                    assert!(legal_moves(game, cells, &played).contains(next));
                    played.push(*next);
                }
                assert_eq!((game.standing(&played), played.len()), (Standing::Won, par), "{puzzle}");
            }
        }
    }
}
