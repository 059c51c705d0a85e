//! Texts that a worker reads, and what is done meanwhile.

use super::browser::Browser;
use super::driver::Driver;
use crate::model::Cells;
use crate::state::puzzle::autosave::Action::Rested;
use crate::state::puzzle::document::DocumentAction;
use crate::state::puzzle::document::interpretation::LONGEST_READ_AT_ONCE;
use crate::state::puzzle::page::{Action, DialogAction};
use crate::state::puzzle::queries::Read;
use crate::state::shared::jobs::{JobAction, JobId, Status};

fn long(text: &str) -> String {
    format!("{text}{}", " ".repeat(LONGEST_READ_AT_ONCE))
}

fn tell_reader(driver: &mut Driver, action: JobAction) {
    driver.send(Action::Job(JobId::of::<Read>(), action));
}

#[test]
fn the_answer_is_out_of_date_until_the_text_is_read() {
    let mut driver = Driver::open("#/jump?input=1,1");
    driver.paste(&long("0,1"));
    assert_eq!((driver.text(), driver.page.answer_status()), ("[1,1]".to_owned(), Status::Running(0)));
    driver.finish_jobs();
    assert_eq!((driver.text(), driver.page.answer_status()), ("[0,1]".to_owned(), Status::Settled));
}

#[test]
fn an_edit_meanwhile_is_of_the_puzzle_on_the_board_and_never_of_the_one_to_come() {
    let mut driver = Driver::open("#/jump?input=1,1,1");
    driver.on_document(DocumentAction::Load(long("5,5,5").into()));
    driver.click(1);
    driver.press("ArrowUp");
    driver.click(2);
    driver.press("Delete");
    assert_eq!(driver.text(), "[1,2]");
    driver.finish_jobs();
    assert_eq!(driver.text(), "[5,5,5]");
    assert!(driver.page.document.notes[0].english().contains("Undo brings them back"));
    driver.on_document(DocumentAction::Undo);
    assert_eq!(driver.text(), "[1,2]");
}

#[test]
fn undo_meanwhile_takes_back_an_edit_made_meanwhile_before_it_takes_back_the_text() {
    for (undoing, expected) in [("Ctrl+z", "[5,5]"), ("Ctrl+z Ctrl+z", "[1,1]")] {
        let mut driver = Driver::open("#/jump?input=1,1");
        driver.paste(&long("5,5"));
        driver.click(0);
        driver.press("7 7 Enter");
        driver.press(undoing);
        assert_eq!(driver.text(), "[1,1]");
        driver.finish_jobs();
        assert_eq!(driver.text(), expected);
    }
}

#[test]
fn a_dialog_waits_for_the_text_unless_the_user_turns_to_something_else() {
    let opens = |meanwhile: fn(&mut Driver)| {
        let mut driver = Driver::open("#/jump?input=1,1");
        driver.paste(&long("5,5"));
        driver.send(Action::Dialog(DialogAction::OpenSave));
        meanwhile(&mut driver);
        driver.finish_jobs();
        driver.page.dialog.is_some()
    };
    assert!(opens(|_| {}));
    assert!(!opens(|driver| driver.click(0)));
    assert!(!opens(|driver| tell_reader(driver, JobAction::Cancel)));
}

#[test]
fn texts_and_undo_meanwhile_come_out_as_if_the_texts_were_short() {
    let outcome = |pad: fn(&str) -> String| {
        let mut browser = Browser::open("#/jump?input=1,1");
        browser.act(|driver| {
            driver.paste(&pad("5,5"));
            driver.paste(&pad("6,6"));
            driver.press("Ctrl+z");
            driver.on_document(DocumentAction::Load(pad("7,7").into()));
            driver.paste("8,8");
            driver.paste(&pad("9,9"));
            driver.finish_jobs();
        });
        let mut texts = browser.drafts();
        while browser.driver.page.can_undo() {
            texts.push(browser.driver.text());
            browser.driver.on_document(DocumentAction::Undo);
        }
        texts
    };
    assert_eq!(outcome(long), outcome(str::to_owned));
    assert!(outcome(long).contains(&"[5,5]".to_owned()));
}

#[test]
fn a_reload_meanwhile_keeps_every_text() {
    let mut browser = Browser::open("#/jump?input=1,1");
    browser.act(|driver| ["5,5", "6,6"].into_iter().for_each(|text| driver.paste(&long(text))));
    browser.reload();
    assert_eq!(browser.driver.text(), "[6,6]");
    assert_eq!(browser.drafts(), ["[5,5]", "[6,6]"]);
}

#[test]
fn a_file_keeps_its_place_while_the_browser_fetches_it() {
    let came = |number, text: &str| Action::FileCame(number, DocumentAction::Load(text.into()));
    let mut driver = Driver::open("#/jump?input=1,1");
    driver.send(Action::AwaitFile(1));
    assert_eq!(driver.page.answer_status(), Status::Running(0));
    driver.send(came(2, "6,6"));
    driver.send(came(1, &long("5,5")));
    driver.finish_jobs();
    assert_eq!(driver.text(), "[6,6]");
    driver.on_document(DocumentAction::Undo);
    assert_eq!(driver.text(), "[5,5]");
}

#[test]
fn what_waits_behind_a_file_is_kept_when_the_page_is_left() {
    let mut browser = Browser::open("#/jump?input=1,1");
    browser.act(|driver| driver.send(Action::AwaitFile(1)));
    browser.act(|driver| driver.paste("6,6"));
    browser.reload();
    assert_eq!(browser.driver.text(), "[6,6]");
}

#[test]
fn a_cancelled_text_can_be_tried_again_until_the_puzzle_is_edited() {
    for (edits, expected) in [(false, "[5,5]"), (true, "[2,1]")] {
        let mut driver = Driver::open("#/jump?input=1,1");
        driver.paste(&long("5,5"));
        tell_reader(&mut driver, JobAction::Cancel);
        if edits {
            driver.click(0);
            driver.press("ArrowUp");
        }
        assert_eq!(driver.page.answer_status(), Status::Settled);
        tell_reader(&mut driver, JobAction::Retry);
        driver.finish_jobs();
        assert_eq!(driver.text(), expected);
    }
}

#[test]
fn a_mistake_is_found_again_after_a_reload() {
    let found = |browser: &mut Browser| {
        browser.act(Driver::finish_jobs);
        let mistake = browser.driver.page.document.work().mistake.clone().unwrap();
        (mistake.selection(), mistake.fault.belongs_to, mistake.fault)
    };
    let mut browser = Browser::open("#/jump?input=1,1");
    browser.act(|driver| driver.paste(&long("\nstones = [0,1]")));
    let before = found(&mut browser);
    assert_eq!((before.1, before.2.line()), (Some("river"), Some(2)));
    browser.reload();
    assert_eq!(found(&mut browser), before);
}

#[test]
fn a_long_puzzle_is_kept_once_it_has_rested() {
    let mut browser = Browser::open("#/jump");
    browser.act(|driver| {
        driver.paste(&"1,".repeat(150_000));
        driver.finish_jobs();
    });
    browser.send(Rested);
    let reopened = Browser::open_with(&browser.address, browser.storage.clone());
    assert_eq!((reopened.driver.page.puzzle().size(), reopened.driver.refusal()), (150_000, String::new()));
}
