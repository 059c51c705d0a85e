//! Playing by hand.

use super::driver::Driver;
use crate::state::page::Action;
use crate::state::tabs::play::PlayAction;

#[test]
fn a_broken_rule_is_named_and_makes_no_move() {
    let mut driver = Driver::open("#/jump?view=play&input=1,2,0,1");
    driver.click(2);
    assert!(driver.page.document.played.is_empty() && driver.says().contains("at most 1"), "{}", driver.says());
    driver.click(1);
    driver.click(3);
    assert_eq!(driver.says(), "You did it in 2 moves, and nobody can do better!");
}

#[test]
fn solve_from_here_plays_the_rest_unless_the_player_takes_over() {
    let mut driver = Driver::open("#/toads?view=play&input=2%2B2");
    driver.send(Action::Play(PlayAction::Finish));
    driver.send(Action::Tick);
    driver.send(Action::Play(PlayAction::TakeBack));
    driver.finish_ticks();
    assert!(driver.page.document.played.is_empty());

    driver.send(Action::Play(PlayAction::Finish));
    driver.finish_ticks();
    assert_eq!(driver.page.document.played.len(), 8);
}
