//! Playing by hand.

use super::browser::Browser;
use super::driver::Driver;
use crate::puzzles::TabId;
use crate::state::puzzle::document::DocumentAction::{DiscardMistake, Redo, Undo};
use crate::state::puzzle::page::Action;
use crate::state::puzzle::tabs::play::PlayAction;

#[test]
fn a_broken_rule_is_named_and_makes_no_move() {
    let mut driver = Driver::open("#/jump?view=play&input=1,2,0,1");
    driver.click(2);
    assert!(driver.page.document.played().is_empty() && driver.says().contains("at most 1"), "{}", driver.says());
    driver.click(1);
    driver.click(3);
    assert_eq!(driver.says(), "You did it in 2 moves, and nobody can do better!");
}

#[test]
fn undo_before_solve_from_here_has_moved_takes_back_no_move_of_ones_own() {
    let mut driver = Driver::open("#/jump?view=play&input=1,1,1,1");
    driver.click(1);
    driver.send(Action::from(PlayAction::Finish));
    driver.press("Ctrl+z");
    driver.send(Action::Tick);
    assert_eq!(driver.page.document.played().len(), 1);
}

#[test]
fn undo_takes_back_a_move_or_a_restart_and_leaves_the_puzzle_alone() {
    let mut driver = Driver::open("#/jump?view=play");
    driver.paste("1 1 1 1");
    driver.click(1);
    driver.click(2);
    driver.send(Action::from(PlayAction::Restart));
    for (keys, moves) in
        [("Ctrl+z", 2), ("Ctrl+z", 1), ("Ctrl+z Ctrl+z Ctrl+z", 0), ("Ctrl+y Ctrl+y", 2), ("Ctrl+y", 0)]
    {
        driver.press(keys);
        assert_eq!((driver.text().as_str(), driver.page.document.played().len()), ("[1,1,1,1]", moves), "{keys}");
    }
}

#[test]
fn undoing_an_edit_brings_back_the_game_that_it_ended() {
    let mut driver = Driver::open("#/jump?view=play&input=1,1,1");
    driver.click(1);
    driver.paste("2 2");
    driver.press("Ctrl+z");
    assert_eq!((driver.text().as_str(), driver.page.document.played().len()), ("[1,1,1]", 1));
}

#[test]
fn solve_from_here_plays_the_rest_unless_the_player_takes_over() {
    let mut driver = Driver::open("#/toads?view=play&input=2%2B2");
    driver.send(Action::from(PlayAction::Finish));
    driver.send(Action::Tick);
    driver.send(Action::from(PlayAction::TakeBack));
    driver.finish_ticks();
    assert!(driver.page.document.played().is_empty());

    driver.send(Action::from(PlayAction::Finish));
    driver.finish_ticks();
    assert_eq!(driver.page.document.played().len(), 8);
}

#[test]
fn undo_retraces_all_that_was_done_to_a_game_wherever_one_has_been_meanwhile() {
    use PlayAction::{Choose, Finish, Restart, TakeBack};
    let mut browser = Browser::open("#/river?input=0,1,2,3,5");
    browser.act(|driver| driver.click(4));
    let state = |browser: &Browser| (browser.driver.text(), browser.driver.page.document.played().to_vec());
    browser.act(|driver| driver.send(Action::OpenTab(TabId::Play)));
    let mut states = vec![state(&browser)];
    for action in [Choose(1), Choose(2), TakeBack, Choose(3), Restart, Choose(1), Finish, Restart] {
        browser.act(|driver| {
            driver.send(Action::from(action));
            driver.finish_jobs();
            driver.finish_ticks();
        });
        assert_ne!(states.last(), Some(&state(&browser)));
        states.push(state(&browser));
    }
    let backwards = states.iter().rev().skip(1).map(|expected| (Undo, expected));
    for (action, expected) in backwards.chain(states[1..].iter().map(|expected| (Redo, expected))) {
        browser.act(|driver| driver.send(Action::OpenTab(TabId::Why)));
        browser.go_to("#/jump");
        browser.go_to("#/river?view=play");
        browser.act(|driver| driver.on_document(action));
        assert_eq!(&state(&browser), expected);
    }
}

#[test]
fn what_is_done_in_the_text_box_during_a_game_takes_its_turn() {
    let mut driver = Driver::open("#/jump?view=play&input=1,1,1");
    let state = |driver: &Driver| (driver.page.document.played().len(), driver.page.document.work().mistake.is_some());
    driver.click(1);
    driver.paste("1,x");
    driver.on_document(Undo);
    assert_eq!(state(&driver), (1, false));
    driver.on_document(Redo);
    driver.on_document(DiscardMistake);
    driver.on_document(Undo);
    assert_eq!(state(&driver), (1, true));

    driver.paste("2 2");
    driver.press("Ctrl+z Ctrl+y");
    assert_eq!(driver.text(), "[2,2]");
}
