//! Drags on a board.

use super::driver::Driver;
use crate::state::board::{BoardAction, Grip};
use crate::state::document::DocumentAction;

#[test]
fn a_quick_stroke_paints_every_cell_on_its_way_and_is_one_undo() {
    let mut driver = Driver::open("#/river?input=0,1,7");
    driver.grip(2, true);
    driver.on_board(BoardAction::Drag(driver.middle(5)));
    driver.on_board(BoardAction::Release);
    assert_eq!(driver.text(), "[0,1,2,3,4,5,7]");
    driver.on_document(DocumentAction::Undo);
    assert_eq!(driver.text(), "[0,1,7]");
}

#[test]
fn a_number_rises_with_each_drag() {
    let mut driver = Driver::open("#/jump?input=4,9");
    for expected in ["[6,9]", "[8,9]"] {
        let [x, y] = driver.middle(0);
        driver.grip(0, true);
        driver.on_board(BoardAction::Drag([x, y - 30.0]));
        driver.on_board(BoardAction::Release);
        assert_eq!(driver.text(), expected);
    }
}

#[test]
fn the_bank_gives_back_the_stones_that_it_passed_over() {
    let mut driver = Driver::open("#/river?input=0,1,3,6");
    let [at_end, at_two] = [6, 2].map(|cell| driver.middle(cell));
    driver.on_board(BoardAction::Grip { grip: Grip::Handle, at: at_end, is_mouse: true });
    driver.on_board(BoardAction::Drag(at_two));
    assert_eq!(driver.text(), "stones = [0,1], end = 2");
    driver.on_board(BoardAction::Drag(at_end));
    assert_eq!(driver.text(), "[0,1,3,6]");
}

#[test]
fn undo_in_the_middle_of_a_drag_ends_it() {
    let mut driver = Driver::open("#/river?input=0,1,7");
    driver.grip(2, true);
    driver.on_document(DocumentAction::Undo);
    driver.on_board(BoardAction::Drag(driver.middle(5)));
    driver.on_board(BoardAction::Release);
    assert_eq!(driver.text(), "[0,1,7]");
}
