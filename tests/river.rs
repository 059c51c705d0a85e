//! The river against a brute force that lists every route.

mod common;

use pathfinding::prelude::{count_paths, dijkstra_all};
use pondhop::river::River;
use proptest::prelude::*;

fn of_cells(cells: &[bool]) -> River {
    River::new((0..cells.len()).filter(|&cell| cells[cell]).collect(), cells.len() - 1).unwrap()
}

fn all_rivers(longest: usize) -> impl Iterator<Item = Vec<bool>> {
    (2..=longest).flat_map(|length| {
        (0..1_u32 << length).map(move |bits| (0..length).map(|cell| bits >> cell & 1 == 1).collect())
    })
}

fn hops(stones: &[usize], (at, last): (usize, usize)) -> Vec<(usize, usize)> {
    (last.saturating_sub(1)..=last + 1)
        .filter(|&jump| jump > 0 && stones.binary_search(&(at + jump)).is_ok())
        .map(|jump| (at + jump, jump))
        .collect()
}

/// Every route from the start, finished or not.
fn all_routes(river: &River) -> Vec<Vec<usize>> {
    let mut routes: Vec<Vec<usize>> = river.stones().iter().filter(|&&stone| stone == 0).map(|_| vec![0]).collect();
    let mut next = 0;
    while let Some(route) = routes.get(next).cloned() {
        let at = route[route.len() - 1];
        let last = at - route[route.len().saturating_sub(2)];
        routes.extend(hops(river.stones(), (at, last)).into_iter().map(|(to, _)| [&route[..], &[to]].concat()));
        next += 1;
    }
    routes
}

fn crosses(river: &River) -> bool {
    all_routes(river).iter().any(|route| route.last() == Some(&river.end()))
}

#[test]
fn every_river_of_up_to_16_cells_is_solved_and_counted() {
    for river in all_rivers(16).map(|cells| of_cells(&cells)) {
        let (answer, routes) = (river.solve(), all_routes(&river));
        let farthest = routes.iter().map(|route| route[route.len() - 1]).max();
        let shortest = routes.iter().filter(|route| route.last().copied() == farthest).map(Vec::len).min();
        assert_eq!((answer.farthest, answer.route.len()), (farthest, shortest.unwrap_or(0)), "{river}");
        assert!(routes.is_empty() || routes.contains(&answer.route), "{river}");

        let crossings: Vec<_> = routes.iter().filter(|route| route.last() == Some(&river.end())).collect();
        assert_eq!(answer.fewest, crossings.iter().map(|route| route.len() - 1).min(), "{river}");
        let on_all = |cell: &usize| !crossings.is_empty() && crossings.iter().all(|route| route.contains(cell));
        let explanation = river.explain();
        assert_eq!(explanation.routes, Ok(crossings.len().to_string()), "{river}");
        assert_eq!(explanation.critical, Ok((1..river.end()).filter(on_all).collect()), "{river}");
    }
}

#[test]
fn a_repair_works_and_nothing_smaller_does() {
    let crossable: Vec<_> = all_rivers(11).filter(|cells| crosses(&of_cells(cells))).collect();
    for mut cells in all_rivers(11) {
        let same_width = crossable.iter().filter(|other| other.len() == cells.len());
        let fewest =
            same_width.map(|other| other.iter().zip(&cells).filter(|&(&theirs, &ours)| theirs && !ours).count()).min();
        let repair = of_cells(&cells).explain().repair.unwrap();
        assert_eq!(Some(repair.len()), fewest);
        repair.into_iter().for_each(|position| cells[position] = true);
        assert!(crosses(&of_cells(&cells)));
    }
}

#[test]
fn the_width_of_a_river_costs_nothing() {
    let fastest: Vec<usize> = (0..=65_535_u64).map(|jumps| (jumps * (jumps + 1) / 2) as usize).collect();
    assert_eq!(River::new(fastest.clone(), fastest[65_535]).unwrap().solve().fewest, Some(65_535));
    let stuck = River::new(vec![0, 1, 2_147_483_647], 2_147_483_647).unwrap();
    assert_eq!(stuck.solve().farthest, Some(1));
    assert!(stuck.explain().repair.unwrap_err().to_string().contains("budget"));
}

#[test]
fn a_route_may_have_more_jumps_than_sixteen_bits_count() {
    let stones: Vec<usize> = [0].into_iter().chain((1..).step_by(2)).take(100_000).collect();
    assert_eq!(River::new(stones, 199_997).unwrap().solve().fewest, Some(99_999));
}

#[test]
fn figures_are_exact_at_the_promised_sizes() {
    assert!(of_cells(&[true; 2_000]).explain().routes.unwrap().len() > 39, "the count passes 2^128");
    let mended = River::new(River::new(vec![], 10_000).unwrap().explain().repair.unwrap(), 10_000).unwrap();
    // 1 + 2 + … + 140 is short of 10,000, so 141 jumps are needed.
    assert_eq!((mended.stones().len(), mended.solve().fewest), (142, Some(141)));
}

proptest! {
    #![proptest_config(common::seeded(150))]

    #[test]
    fn larger_rivers_agree_with_a_graph_search(gaps in (1..5_usize).prop_flat_map(|widest| prop::collection::vec(1..=widest, 1..400))) {
        let stones: Vec<usize> = [0, 1].into_iter().chain(gaps.iter().scan(1, |at, gap| { *at += gap; Some(*at) })).collect();
        let reached = dijkstra_all(&(0, 0), |&state| hops(&stones, state).into_iter().map(|next| (next, 1)));
        let (farthest, jumps) = reached.iter().map(|(&(at, _), &(_, jumps))| (at, std::cmp::Reverse(jumps))).max().unwrap();
        let answer = River::new(stones.clone(), stones[stones.len() - 1]).unwrap().solve();
        prop_assert_eq!((answer.farthest, answer.route.len()), (Some(farthest), jumps.0 + 1));
        let mut state = (0, 0);
        for &to in &answer.route[1..] {
            prop_assert!(hops(&stones, state).contains(&(to, to - state.0)));
            state = (to, to - state.0);
        }
    }

    #[test]
    fn removing_a_stone_strands_the_frog_only_if_it_is_critical(inner in prop::collection::vec(prop::bool::weighted(0.65), 20..45)) {
        let cells = [&[true, true], &inner[..], &[true]].concat();
        let river = of_cells(&cells);
        let routes = count_paths((0, 0), |&state| hops(river.stones(), state), |&(at, _)| at == river.end());
        let strands = |&gone: &usize| routes > 0 && of_cells(&[&cells[..gone], &[false], &cells[gone + 1..]].concat()).solve().fewest.is_none();
        prop_assert_eq!(river.explain().routes, Ok(routes.to_string()));
        prop_assert_eq!(river.explain().critical, Ok((1..river.end()).filter(strands).collect()));
    }
}
