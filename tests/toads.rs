//! Toads and Frogs against an independent search over strings.

use pathfinding::prelude::{bfs, bfs_reach, count_paths};
use pondhop::toads::{Answer, Board};

fn successors(board: &str, jumps_own_kind: bool) -> Vec<String> {
    let rewrites = [(">_", "_>"), ("_<", "<_"), ("><_", "_<>"), ("_><", "<>_"), (">>_", "_>>"), ("_<<", "<<_")];
    let allowed = &rewrites[..if jumps_own_kind { 6 } else { 4 }];
    let rewritten = |&(from, to): &(&str, &str)| {
        let places = (0..board.len()).filter(|&at| board[at..].starts_with(from));
        places.map(|at| format!("{}{to}{}", &board[..at], &board[at + to.len()..])).collect::<Vec<_>>()
    };
    allowed.iter().flat_map(rewritten).collect()
}

#[test]
fn every_board_of_up_to_9_pads_is_solved_and_counted_under_both_rules() {
    let texts = (1..=9).flat_map(|pads| {
        (0..3_usize.pow(pads)).map(move |number| {
            (0..pads).map(|place| ['>', '_', '<'][number / 3_usize.pow(place) % 3]).collect::<String>()
        })
    });
    for (text, own) in texts.flat_map(|text| [(text.clone(), false), (text, true)]) {
        let goal: String = ['<', '_', '>'].into_iter().flat_map(|kind| text.matches(kind)).collect();
        let next = |board: &String| successors(board, own);
        let board = text.parse::<Board>().unwrap().with_own_kind_jumps(own);
        match (board.solve(), bfs(&text, next, |board| *board == goal)) {
            (Answer::Stuck, None) => {}
            (Answer::Solvable(moves), Some(shortest)) => {
                assert_eq!(moves.len(), shortest.len() - 1, "{board}");
                let end = moves.iter().fold(text.clone(), |before, played| {
                    let mut pads = before.clone().into_bytes();
                    pads.swap(played.from, played.to);
                    let after = String::from_utf8(pads).unwrap();
                    assert!(before.as_bytes()[played.to] == b'_' && next(&before).contains(&after), "{board}");
                    after
                });
                assert_eq!(end, goal);
            }
            (answer, shortest) => panic!("{board}: {answer:?} against {shortest:?}"),
        }

        let positions: Vec<_> = bfs_reach(text.clone(), next).collect();
        let dead_ends = positions.iter().filter(|&position| *position != goal && next(position).is_empty()).count();
        let expected = [count_paths(text.clone(), next, |board| *board == goal), positions.len(), dead_ends];
        let explanation = board.explain();
        assert_eq!(
            [explanation.solutions, explanation.positions, explanation.dead_ends],
            expected.map(|count| Ok(count.to_string())),
            "{board}"
        );
    }
}

#[test]
fn equal_teams_reach_their_known_numbers_of_positions() {
    for (side, positions) in (1..).zip([6, 23, 72, 195, 476, 1089]) {
        assert_eq!(side.to_string().parse::<Board>().unwrap().explain().positions, Ok(positions.to_string()));
    }
}

#[test]
fn a_thousand_a_side_is_solved_by_construction() {
    assert!(matches!("1000".parse::<Board>().unwrap().solve(), Answer::Solvable(moves) if moves.len() == 1_002_000));
}

#[test]
fn a_search_past_its_budget_gives_no_verdict() {
    let board = "1000".parse::<Board>().unwrap().with_own_kind_jumps(true);
    assert!(matches!(board.solve(), Answer::Unknown(reason) if reason.to_string().contains("budget")));
}
