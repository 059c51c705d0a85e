//! The fewest coins are the fewest hops along the line.

use super::crossing::{Crossing, Input, LARGEST, Look, MOST_AMOUNT};
use super::table::{Answer, Table};
use crate::problem::Topic;
use crate::words::{grouped, message, plural};

pub fn crossing() -> Crossing {
    let file = include_str!("../../static/problems/coins.md");
    Crossing {
        values: 1..=LARGEST,
        numbers: |_| vec![0..=MOST_AMOUNT],
        work: |input| input.values.len() as u64 * (input.number(0) as u64 + 1),
        look: Look::Coins,
        says: |coins| plural!("It takes {count} coin.", "It takes {count} coins.", count = grouped(coins)),
        totals: message!("fewest coins to get there"),
        ..Crossing::new("coins", file, Topic::Table, solve)
    }
}

fn solve(input: &Input) -> Answer {
    let landings = |from: usize| input.values.iter().map(move |&coin| from + coin as usize);
    Table::of_hops(input.number(0) + 1, 0, landings).answer_at_the_end()
}

#[test]
fn it_agrees_with_a_brute_force() {
    use super::testing::{Rules, check};
    let across = Rules::across(|input, from, to| input.values.contains(&(to as i64 - from as i64)).then_some(1));
    check(&crossing(), &Rules { is_end: |input, at| at == input.number(0), ..across });
}
