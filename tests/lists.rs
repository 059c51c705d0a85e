//! The three puzzles on lists, each against a brute force.

mod common;

use pathfinding::prelude::{bfs, bfs_reach, count_paths, dijkstra};
use pondhop::jump::JumpGame;
use pondhop::sensor::{Sensors, Verdict};
use pondhop::subarray::Runs;
use proptest::collection::vec;
use proptest::prelude::*;

fn leaps(nums: &[i64], at: usize) -> std::ops::Range<usize> {
    at + 1..nums.len().min(at + nums[at] as usize + 1)
}

fn jump_lists() -> impl Strategy<Value = Vec<i64>> {
    (1..7_i64).prop_flat_map(|most| vec(0..=most, 1..30))
}

fn largest_run_start(nums: &[i64], k: usize) -> usize {
    let largest = nums.windows(k).max();
    nums.windows(k).position(|run| Some(run) == largest).unwrap()
}

proptest! {
    #![proptest_config(common::seeded(3_000))]

    #[test]
    fn jump_game_agrees_with_breadth_first_search(nums in jump_lists()) {
        let answer = JumpGame::new(nums.clone()).unwrap().solve();
        let farthest = bfs_reach(0, |&at| leaps(&nums, at)).max().unwrap();
        let shortest = bfs(&0, |&at| leaps(&nums, at), |&at| at == farthest).unwrap();
        prop_assert_eq!((answer.farthest, answer.route.len()), (farthest, shortest.len()));
        prop_assert_eq!(answer.fewest, (farthest == nums.len() - 1).then_some(shortest.len() - 1));
        prop_assert_eq!((answer.route[0], answer.route[shortest.len() - 1]), (0, farthest));
        prop_assert!(answer.route.windows(2).all(|pair| leaps(&nums, pair[0]).contains(&pair[1])));
    }

    #[test]
    fn jump_game_is_explained_exactly(nums in jump_lists()) {
        let end = nums.len() - 1;
        let avoiding = |gone: usize| count_paths(0, |&at| leaps(&nums, at).filter(move |&to| to != gone), |&at| at == end);
        let explanation = JumpGame::new(nums.clone()).unwrap().explain();
        prop_assert_eq!(explanation.routes, Ok(avoiding(0).to_string()));
        prop_assert_eq!(explanation.critical, Ok((1..end).filter(|&gone| avoiding(0) > 0 && avoiding(gone) == 0).collect()));

        let raises = |&at: &usize| (at + 1..=end).map(|to| (to, ((to - at) as i64 - nums[at]).max(0))).collect::<Vec<_>>();
        let (_, cheapest) = dijkstra(&0, raises, |&at| at == end).unwrap();
        let mut mended = nums.clone();
        explanation.repair.unwrap().into_iter().for_each(|(index, value)| mended[index] = value);
        prop_assert_eq!(mended.iter().sum::<i64>() - nums.iter().sum::<i64>(), cheapest);
        prop_assert!(bfs_reach(0, |&at| leaps(&mended, at)).any(|at| at == end));
    }

    #[test]
    fn the_largest_run_of_a_repetitive_list_is_found(block in vec(-3..0_i64, 1..5), repeats in 1..9_usize, tail in vec(-3..1_i64, 0..9), k in 0..40_usize) {
        let nums = [block.repeat(repeats), tail].concat();
        let k = 1 + k % nums.len();
        let answer = Runs::new(nums.clone(), k).unwrap().solve();
        prop_assert_eq!(answer.start, largest_run_start(&nums, k));
        prop_assert_eq!(&answer.subarray[..], &nums[answer.start..][..k]);
    }

    #[test]
    fn the_sensor_verdict_agrees_with_trying_every_drop((one, two) in (1..6_usize).prop_flat_map(|length| (vec(0..2_i64, length), vec(0..2_i64, length)))) {
        let dropped = |faulty: &[i64], truth: &[i64]| (0..truth.len()).any(|gone| [&truth[..gone], &truth[gone + 1..]].concat() == faulty[..truth.len() - 1]);
        let (verdict, truth) = match (dropped(&one, &two), dropped(&two, &one)) {
            _ if one == two => (Verdict::Identical, None),
            (true, true) => (Verdict::Ambiguous, None),
            (false, false) => (Verdict::Unexplained, None),
            (true, false) => (Verdict::Sensor1, Some(&two)),
            (false, true) => (Verdict::Sensor2, Some(&one)),
        };
        let first = (0..one.len()).find(|&index| one[index] != two[index]);
        let answer = Sensors::new(one.clone(), two.clone()).unwrap().solve();
        prop_assert_eq!(answer.verdict, verdict);
        prop_assert_eq!(answer.dropped.map(|lost| (lost.index, lost.value)), truth.zip(first).map(|(truth, index)| (index, truth[index])));
    }
}

#[test]
fn the_largest_run_of_every_short_list_is_found() {
    for length in 1..=9 {
        for number in 0..3_i64.pow(length) {
            let nums: Vec<i64> = (0..length).map(|place| number / 3_i64.pow(place) % 3 - 1).collect();
            for k in 1..=nums.len() {
                assert_eq!(
                    Runs::new(nums.clone(), k).unwrap().solve().start,
                    largest_run_start(&nums, k),
                    "{nums:?}, {k}"
                );
            }
        }
    }
}

#[test]
fn a_million_equal_values_are_solved() {
    assert_eq!(Runs::new(vec![7; 1_000_000], 500_000).unwrap().solve().start, 0);
    assert_eq!(JumpGame::new(vec![1; 1_000_000]).unwrap().solve().fewest, Some(999_999));
}

#[test]
fn a_count_is_exact_at_ten_thousand_values_and_refused_past_its_budget() {
    let routes = |length| JumpGame::new(vec![1 << 40; length]).unwrap().explain().routes;
    assert_eq!(routes(10_000), Ok(num_bigint::BigUint::from(2_u32).pow(9_998).to_string()));
    assert!(routes(30_000).is_ok());
    assert!(routes(1_000_000).unwrap_err().to_string().contains("budget"));
}

#[test]
fn values_from_a_program_are_checked_too() {
    assert!(
        JumpGame::new(vec![]).is_err() && JumpGame::new(vec![-1]).is_err() && JumpGame::new(vec![i64::MAX]).is_err()
    );
    assert!(
        Runs::new(vec![1], 0).is_err()
            && Runs::new(vec![1], usize::MAX).is_err()
            && Sensors::new(vec![1], vec![1, 2]).is_err()
    );
}
