//! Text with a mistake in it, and what Undo brings back.

use super::browser::Browser;
use super::driver::Driver;
use crate::state::puzzle::document::DocumentAction::{DiscardMistake, Load, Name, Redo, Undo};

const FAULTY: &str = "[1, 2, 3, 4.5, 6, 7, 8]";

fn to_mend(driver: &Driver) -> Option<&str> {
    driver.page.document.work().text_to_mend().map(|text| &**text)
}

#[test]
fn it_outlasts_edits_undo_and_redo() {
    let mut driver = Driver::open("#/jump?input=1,2");
    driver.paste("3 4");
    driver.paste(FAULTY);
    driver.click(0);
    driver.press("ArrowUp");
    assert_eq!((driver.text().as_str(), to_mend(&driver)), ("[4,4]", Some(FAULTY)));
    for action in [Undo, Undo, Redo, Redo] {
        driver.on_document(action);
        assert_eq!(to_mend(&driver), Some(FAULTY));
    }
}

#[test]
fn whatever_takes_its_place_is_undone() {
    let actions: [fn(&mut Driver); 4] = [
        |driver| driver.on_document(DiscardMistake),
        |driver| driver.on_document(Load("1,2".into())),
        |driver| driver.paste("9 9"),
        |driver| driver.paste("9 x"),
    ];
    for act in actions {
        let mut driver = Driver::open("#/jump?input=1,2");
        driver.paste(FAULTY);
        act(&mut driver);
        assert_ne!(to_mend(&driver), Some(FAULTY));
        driver.on_document(Undo);
        assert_eq!((driver.text().as_str(), to_mend(&driver)), ("[1,2]", Some(FAULTY)));
        driver.on_document(Redo);
        assert_ne!(to_mend(&driver), Some(FAULTY));
    }
}

#[test]
fn it_stays_among_the_recent_work_unless_it_is_mended() {
    for (next, drafts) in [("9 9", &[FAULTY, "[9,9]"][..]), ("[1, 2, 3, 4, 6, 7, 8]", &["[1,2,3,4,6,7,8]"])] {
        let mut browser = Browser::open("#/jump");
        browser.act(|driver| driver.paste(FAULTY));
        assert_eq!(browser.drafts(), [FAULTY]);
        browser.act(|driver| driver.paste(next));
        assert_eq!(browser.drafts(), drafts);
    }
}

#[test]
fn an_emptied_box_follows_the_next_edit() {
    let mut driver = Driver::open("#/jump?input=1,2");
    driver.type_text("");
    driver.click(0);
    driver.press("ArrowUp");
    assert!(driver.page.document.work().mistake.is_none());
}

#[test]
fn undo_restores_the_name_of_a_puzzle_but_takes_back_no_renaming() {
    let mut driver = Driver::open("#/jump?name=Mine&input=1,2");
    let name = |driver: &Driver| driver.page.document.work().name.clone();
    driver.on_document(Load("5,5".into()));
    assert_eq!(name(&driver), "");
    driver.on_document(Undo);
    assert_eq!(name(&driver), "Mine");

    driver.click(0);
    driver.press("ArrowUp");
    driver.on_document(Name("Ours".into()));
    driver.on_document(Undo);
    assert_eq!((driver.text().as_str(), name(&driver).as_str()), ("[1,2]", "Ours"));
}

#[test]
fn undo_takes_back_a_mistake_that_has_just_been_typed() {
    let slips: [fn(&mut Driver); 3] = [
        |driver| driver.paste(FAULTY),
        |driver| driver.type_text("3 4x"),
        |driver| ["3 4 5", "3 4 5.", "3 4 5.5"].into_iter().for_each(|text| driver.type_text(text)),
    ];
    for slip in slips {
        let mut driver = Driver::open("#/jump?input=1,2");
        driver.paste("3 4");
        slip(&mut driver);
        let typed = to_mend(&driver).map(str::to_owned);
        driver.on_document(Undo);
        assert_eq!((driver.text().as_str(), to_mend(&driver)), ("[3,4]", None));
        driver.on_document(Redo);
        assert_eq!(to_mend(&driver), typed.as_deref());
    }
}

#[test]
fn edits_that_mending_will_replace_get_a_word_before_and_after() {
    let warns = |driver: &Driver| driver.page.document.mistake_message().unwrap().english().contains("will go");
    for reloads in [false, true] {
        let mut browser = Browser::open("#/river?input=0,1,3");
        browser.act(|driver| driver.paste("0,1,3,x"));
        assert!(!warns(&browser.driver));
        browser.act(|driver| driver.click(2));
        if reloads {
            browser.reload();
        }
        let driver = &mut browser.driver;
        assert!(warns(driver));
        driver.type_text("0,1,3,xy");
        assert!(warns(driver));
        driver.type_text("0,1,3,5");
        assert!(driver.page.document.notes[0].english().contains("Undo brings them back"));
        driver.on_document(Undo);
        assert_eq!(driver.text(), "[0,1,2,3]");
    }
}
