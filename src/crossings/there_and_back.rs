//! Every second stone on the way out, and the others on the way back.

use super::crossing::{Crossing, Input, Scoring};
use super::table::Answer;
use crate::problem::Topic;
use crate::words::message;

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/there-and-back.md");
    Crossing {
        scoring: Scoring::LongestHop,
        says: |length| message!("The longest hop need only be {length}.", length),
        ..Crossing::new("there-and-back", file, Topic::Greedy, solve)
    }
}

fn solve(Input { values: positions, .. }: &Input) -> Answer {
    let mut stones = Vec::from_iter(0..positions.len());
    // While they are being edited, they may be out of order.
    stones.sort_by_key(|&stone| positions[stone]);
    let back = stones.iter().skip(1).step_by(2).rev();
    let mut route = Vec::from_iter(stones.iter().step_by(2).chain(back).chain(&stones[..1]).copied());
    route.dedup();
    let longest = route.windows(2).map(|hop| (positions[hop[0]] - positions[hop[1]]).abs()).max();
    Answer { value: longest.or(Some(0)), route, totals: Vec::new() }
}

#[test]
fn it_agrees_with_a_brute_force() {
    for input in super::testing::inputs(&crossing()).filter(|input| input.values.len() > 1) {
        let mut sorted = input.values.clone();
        sorted.sort_unstable();
        let longest = |route: &[i64]| route.windows(2).map(|hop| (hop[0] - hop[1]).abs()).max();
        let (last, inner) = (sorted.len() - 1, sorted.len() - 2);
        // Each stone between the ends is for the way out, the way back, or neither.
        let way = |choice: usize, which| {
            let is_used =
                |stone: usize| stone == 0 || stone == last || choice / 3_usize.pow(stone as u32 - 1) % 3 == which;
            longest(&Vec::from_iter((0..=last).filter(|&stone| is_used(stone)).map(|stone| sorted[stone])))
        };
        let best = (0..3_usize.pow(inner as u32)).filter_map(|choice| way(choice, 0).max(way(choice, 1))).min();
        let Answer { value, route, .. } = solve(&input);
        let visited = Vec::from_iter(route.iter().map(|&stone| input.values[stone]));
        assert_eq!((value, longest(&visited)), (best, best), "{input:?}");
        assert!(
            visited[0] == sorted[0] && visited.contains(&sorted[last]) && route.last() == route.first(),
            "{input:?}"
        );
        assert!((2..route.len()).all(|index| !route[1..index].contains(&route[index])), "{input:?}");
    }
}
