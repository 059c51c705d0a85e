//! A cell behaves like a spreadsheet's.

use proptest::prelude::*;

use super::driver::{Driver, seeded};
use crate::model::Place;
use crate::state::puzzle::board::BoardAction;
use crate::state::puzzle::document::DocumentAction;

/// The puzzle after `keys` on the 4 of `[4,9]`. It must not matter when the page renders.
fn after(keys: &str) -> Driver {
    let [mut hurried, mut patient] = [(); 2].map(|()| Driver::open("#/jump?input=4,9"));
    hurried.click(0);
    hurried.press(keys);
    patient.click(0);
    for key in keys.split(' ') {
        patient.render();
        patient.press(key);
    }
    assert_eq!((hurried.text(), hurried.refusal()), (patient.text(), patient.refusal()), "{keys}");
    hurried
}

#[test]
fn keys_end_a_number_as_in_a_spreadsheet() {
    for (keys, expected) in [
        ("3 , 1 , 4", "[3,1,4,9]"),
        ("3 ， 1", "[3,1,9]"),
        ("3 ArrowRight 1", "[3,1]"),
        ("1 2 Enter 5", "[5,9]"),
        ("7 Ctrl+z 5", "[5,9]"),
        ("7 Ctrl+Z Ctrl+Y", "[7,9]"),
        ("1 2 Backspace 3", "[13,9]"),
        ("9 Escape", "[4,9]"),
        ("ArrowUp Ctrl+z 7 7 Escape Ctrl+y", "[5,9]"),
        ("2 . 5 Enter", "[4,9]"),
        ("3 e 4 Enter", "[4,9]"),
        ("１ ２", "[12,9]"),
        ("1 2 3 Enter Ctrl+z", "[4,9]"),
        ("1 7 End 8", "[17,8]"),
        ("1 7 Ctrl+End 8", "[17,8]"),
        ("End 1 7 Home 8", "[8,17]"),
        (", 7", "[4,7,9]"),
        ("3 ,", "[3,9]"),
        ("3 , 1 Escape", "[3,9]"),
        ("3 , 1 Backspace Backspace 2", "[32,9]"),
        ("1 , 0 0 0 Escape", "[4,9]"),
        ("3 , 1 Enter Ctrl+z", "[4,9]"),
        ("ArrowUp x Ctrl+z", "[5,9]"),
    ] {
        assert_eq!(after(keys).text(), expected, "{keys}");
    }
}

#[test]
fn a_refusal_quotes_what_was_typed() {
    assert!(after("2 . 5 Enter").refusal().starts_with("“2.5” is not a whole number"));
    let too_long = after(&["7"; 20].join(" "));
    assert!(too_long.refusal().starts_with(&"7".repeat(20)));
    assert_eq!(too_long.text(), "[4,9]");
}

fn paste_in_cell(driver: &mut Driver, row: usize, text: &str) {
    driver.on_board(BoardAction::Retype(Place { row, cell: 0 }, text.to_owned()));
}

#[test]
fn what_is_left_out_is_named_and_nothing_takes_its_place() {
    for (text, expected, named) in [
        ("5,-3,2", "[5,2,9]", "-3 is negative"),
        ("8,2.5,6", "[8,6,9]", "“2.5” is not a whole number. No cell was made for it after index 0."),
        ("1e3,6", "[4,6,9]", "“1e3” is not a whole number. Index 0 kept its old value."),
        ("８，－３、２", "[8,2,9]", "-3 is negative"),
        ("5,,2", "[5,2,9]", "missing"),
        ("5,-,2", "[5,2,9]", "“-”"),
        ("1,000", "[4,9]", "thousands"),
        ("5,9007199254740992", "[5,9]", "too large"),
        ("a,b,c,d,e,1", "[4,1,9]", "2 more were left out"),
        ("[5,+3]", "[5,3,9]", ""),
    ] {
        let typed = after(&text.chars().map(String::from).collect::<Vec<_>>().join(" "));
        let mut pasted = Driver::open("#/jump?input=4,9");
        paste_in_cell(&mut pasted, 0, text);
        for driver in [typed, pasted] {
            let refusal = driver.refusal();
            assert_eq!(driver.text(), expected, "{text}");
            assert!(refusal.contains(named) && refusal.is_empty() == named.is_empty(), "{text}: {refusal}");
        }
    }
}

#[test]
fn a_slip_is_named_until_it_is_mended_or_dismissed() {
    for keys in ["2 . 5 ArrowRight 7 Enter", "2 . 5 ArrowUp", "- Insert", "- 3 End Delete"] {
        let mut driver = after(keys);
        assert!(driver.refusal().ends_with("Index 0 kept its old value."), "{keys}");
        driver.on_document(DocumentAction::Dismiss);
        driver.press("ArrowUp");
        assert_eq!(driver.refusal(), "");
    }
    assert_eq!(after("2 . 5 Enter 3").refusal(), "");
}

#[test]
fn a_new_reading_says_what_the_other_sensor_got() {
    let mut driver = Driver::open("#/sensor?input=[1,2],[3,4]");
    paste_in_cell(&mut driver, 1, "-5,x,6");
    assert_eq!(driver.text(), "sensor1 = [1,1,2], sensor2 = [-5,6,4]");
    assert!(driver.page.document.notes[0].english().contains("repeats a value"));
}

#[test]
fn a_very_long_list_is_sent_to_the_text_box() {
    let mut driver = Driver::open("#/jump?input=4,9");
    paste_in_cell(&mut driver, 0, &"1,".repeat(20_000));
    assert!(driver.text() == "[4,9]" && driver.refusal().contains("Puzzle input"));
}

#[test]
fn no_key_edits_where_one_only_looks() {
    const LOOKING: &str = "ArrowDown ArrowUp ArrowUp";
    let why = |slug| (format!("#/{slug}?view=why"), format!("{LOOKING} 7 , Insert Backspace Delete Enter"));
    let lesson = |slug| (format!("#/{slug}?view=lesson"), LOOKING.to_owned());
    let tabs =
        ["river", "jump", "subarray", "sensor", "toads"].map(why).into_iter().chain(["river", "toads"].map(lesson));
    for (address, keys) in tabs {
        let mut driver = Driver::open(&address);
        driver.on_board(BoardAction::GoTo(1));
        driver.press(&keys);
        assert!(!driver.page.can_undo(), "{address}");
    }
}

/// The same keys on a plain list, with none of the page's code.
struct Spreadsheet {
    values: Vec<i64>,
    cursor: usize,
    typed: String,
    is_typing: bool,
}

impl Spreadsheet {
    fn end_number(&mut self) {
        for (index, piece) in std::mem::take(&mut self.typed).split(',').enumerate() {
            match piece.parse() {
                Ok(value) if index == 0 => self.values[self.cursor] = value,
                Ok(value) => {
                    self.cursor += 1;
                    self.values.insert(self.cursor, value);
                }
                Err(_) => {}
            }
        }
    }

    fn press(&mut self, key: &str) {
        match key {
            "Escape" => {
                self.typed.truncate(self.typed.rfind(',').unwrap_or(0));
                self.end_number();
            }
            "," if !self.is_typing => self.typed = format!("{},", self.values[self.cursor]),
            "Backspace" => drop(self.typed.pop()),
            "Enter" | "ArrowLeft" | "ArrowRight" | "ArrowUp" | "End" => self.end_number(),
            character => self.typed += character,
        }
        self.is_typing = key == "Backspace" || key.len() == 1;
        match key {
            "ArrowLeft" => self.cursor = self.cursor.saturating_sub(1),
            "ArrowRight" => self.cursor = (self.cursor + 1).min(self.values.len() - 1),
            "ArrowUp" => self.values[self.cursor] += 1,
            "End" => self.cursor = self.values.len() - 1,
            _ => {}
        }
    }
}

const KEYS: [&str; 13] =
    ["End", "2", "1", "7", "-", "x", ",", "Enter", "Escape", "Backspace", "ArrowLeft", "ArrowRight", "ArrowUp"];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_key_is_lost_or_misplaced_whenever_the_page_renders(
        presses in prop::collection::vec((prop::sample::select(&KEYS[..]), any::<bool>()), 0..40),
    ) {
        let mut sheet = Spreadsheet { values: vec![4, -2, 9], cursor: 1, typed: String::new(), is_typing: false };
        let mut driver = Driver::open("#/subarray?input=[4,-2,9],k=1");
        driver.click(1);
        for (key, renders) in presses.into_iter().chain([("Enter", false)]) {
            sheet.press(key);
            driver.press(key);
            if renders {
                driver.render();
            }
        }
        let values: Vec<String> = sheet.values.iter().map(i64::to_string).collect();
        prop_assert_eq!(driver.text(), format!("nums = [{}], k = 1", values.join(",")));
        prop_assert_eq!(driver.board().cursor.cell, sheet.cursor);
    }
}
