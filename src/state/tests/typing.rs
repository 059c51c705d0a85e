//! A cell behaves like a spreadsheet's.

use proptest::prelude::*;

use super::driver::{Driver, seeded};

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

/// The same keys on a plain list, with none of the page's code.
struct Spreadsheet {
    values: Vec<i64>,
    cursor: usize,
    typed: String,
}

impl Spreadsheet {
    fn end_number(&mut self) {
        if let Ok(value) = std::mem::take(&mut self.typed).parse() {
            self.values[self.cursor] = value;
        }
    }

    fn press(&mut self, key: &str) {
        match key {
            "Escape" => self.typed.clear(),
            "Backspace" => drop(self.typed.pop()),
            "Enter" | "ArrowLeft" | "ArrowRight" | "ArrowUp" | "," => self.end_number(),
            character => self.typed += character,
        }
        match key {
            "ArrowLeft" => self.cursor = self.cursor.saturating_sub(1),
            "ArrowRight" => self.cursor = (self.cursor + 1).min(self.values.len() - 1),
            "ArrowUp" => self.values[self.cursor] += 1,
            "," => {
                self.values.insert(self.cursor + 1, self.values[self.cursor]);
                self.cursor += 1;
            }
            _ => {}
        }
    }
}

const KEYS: [&str; 12] =
    ["0", "1", "7", "-", "x", ",", "Enter", "Escape", "Backspace", "ArrowLeft", "ArrowRight", "ArrowUp"];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn no_key_is_lost_or_misplaced_whenever_the_page_renders(
        presses in prop::collection::vec((prop::sample::select(&KEYS[..]), any::<bool>()), 0..40),
    ) {
        let mut sheet = Spreadsheet { values: vec![4, -2, 9], cursor: 1, typed: String::new() };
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
