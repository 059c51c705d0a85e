//! Whatever the page showed is there after a reload, Back or a visit to another page.

use proptest::prelude::*;

use super::browser::{Browser, Storage};
use super::driver::{Driver, seeded};
use super::sequences::{carry_out, deed};
use crate::model::Move;
use crate::puzzles::{KINDS, Kind};
use crate::state::puzzle::autosave::Action::{Flush, Rested};
use crate::state::puzzle::document::{Document, DocumentAction};
use crate::state::puzzle::page::Action;
use crate::state::shared::storage::records::{Record, Unreadable};

fn raise_first(driver: &mut Driver) {
    driver.click(0);
    driver.press("ArrowUp");
}

#[test]
fn neither_an_example_nor_a_paste_writes_over_ones_own_work() {
    let mut browser = Browser::open("#/jump?input=1,1");
    browser.act(raise_first);
    browser.act(|driver| driver.on_document(DocumentAction::Load("5,5".into())));
    browser.act(raise_first);
    browser.act(|driver| driver.paste("[6,5,1]"));
    browser.act(|driver| driver.paste("[6,5,2]"));
    assert_eq!(browser.drafts(), ["[2,1]", "[6,5]", "[6,5,1]", "[6,5,2]"]);
}

#[test]
fn typing_another_puzzle_key_by_key_makes_one_more_draft() {
    let mut browser = Browser::open("#/jump?input=1,1,1,1");
    browser.act(raise_first);
    for text in ["[", "[7", "[7,", "[7,7", "[7,7]"] {
        browser.act(|driver| driver.type_text(text));
        browser.send(Rested);
    }
    assert_eq!(browser.drafts(), ["[2,1,1,1]", "[7,7]"]);
}

#[test]
fn deleting_a_puzzle_key_by_key_leaves_its_draft() {
    let mut browser = Browser::open("#/jump");
    browser.act(|driver| driver.paste("21,22,23"));
    for text in (0..8).rev().map(|length| &"21,22,23"[..length]).chain(["5", "5,", "5,6"]) {
        browser.act(|driver| driver.type_text(text));
        browser.send(Rested);
    }
    assert_eq!(browser.drafts(), ["[21,22,23]", "[5,6]"]);
}

#[test]
fn edits_on_the_board_outlast_the_mending_of_other_text() {
    let mut browser = Browser::open("#/jump?input=1,1,1");
    browser.act(|driver| driver.paste("5,5,2.5"));
    browser.act(raise_first);
    browser.act(|driver| driver.type_text("5,5,2"));
    assert_eq!(browser.drafts(), ["[2,1,1]", "[5,5,2]"]);
}

#[test]
fn showing_one_answer_shows_no_other() {
    let mut driver = Driver::open("#/jump?answers=hidden&input=1,2");
    driver.on_document(DocumentAction::Load("3,3".into()));
    driver.send(Action::ShowAnswer);
    driver.on_document(DocumentAction::Undo);
    assert!(driver.page.outcome.is_none());
}

#[test]
fn a_reload_carries_on_the_same_draft() {
    let mut browser = Browser::open("#/jump?input=1,1");
    for _ in 0..5 {
        browser.act(raise_first);
        browser.reload();
    }
    assert_eq!(browser.drafts(), ["[6,1]"]);
}

#[test]
fn two_tabs_that_carry_on_one_draft_keep_both_results() {
    let mut first = Browser::open("#/jump?input=1,1");
    first.act(raise_first);
    first.send(Flush);
    let mut second = Browser::open_with("#/jump", first.storage.clone());
    second.act(|driver| driver.type_text("[2,1,9]"));
    second.send(Flush);
    first.storage = second.storage;
    first.act(raise_first);
    assert_eq!(first.drafts(), ["[2,1,9]", "[3,1]"]);
}

#[test]
fn back_returns_to_a_game_and_to_a_puzzle_too_long_for_a_link() {
    let mut rng = fastrand::Rng::with_seed(1);
    let long: String = (0..9_000).map(|_| format!("{} ", rng.u32(1..1_000))).collect();
    let mut browser = Browser::open("#/jump?view=play");
    browser.act(|driver| driver.on_document(DocumentAction::Load(long.into())));
    browser.act(|driver| driver.click(1));
    browser.send(Flush);
    let (address, text) = (browser.address.clone(), browser.driver.text());
    assert!(address.contains("kept="));

    browser.go_to("#/jump?input=1,2");
    browser.reload();
    browser.go_to(&address);
    assert_eq!((browser.driver.text(), browser.driver.page.document.played().len()), (text, 1));

    browser.go_to("#/jump?kept=00000000");
    assert!(browser.driver.refusal().contains("not kept"));
}

#[test]
fn a_link_that_is_cut_off_renames_nothing() {
    let mut browser = Browser::open("#/jump?name=Mine&input=1,2");
    for cut in ["#/jump?v=1&sum=1&name=Theirs&inp", "#/jump?name=Theirs&inp", "#/jump?name=Theirs&input=%5B1,2"] {
        browser.go_to(cut);
        assert_eq!(browser.driver.page.document.work().name, "Mine", "{cut}");
    }
}

#[test]
fn a_hidden_answer_stays_hidden_for_its_puzzle_until_it_is_shown() {
    let mut browser = Browser::open("#/jump?answers=hidden&input=1,2");
    for (address, is_hidden) in [("#/jump", true), ("#/jump?input=3,3", false), ("#/jump?view=why&input=1 2", true)] {
        browser.go_to(address);
        browser.reload();
        assert_eq!(browser.driver.page.outcome.is_none(), is_hidden, "{address}");
    }
    browser.go_to("#/jump?input=3,3");
    browser.act(|driver| driver.on_document(DocumentAction::Undo));
    assert!(browser.driver.page.outcome.is_none());

    browser.act(|driver| driver.send(Action::ShowAnswer));
    browser.reload();
    assert!(browser.driver.page.outcome.is_some());
}

#[test]
fn a_version_1_record_opens_with_its_progress_unless_its_game_breaks_the_rules() {
    let json = include_str!("../../../tests/fixtures/record-progress-v1.json");
    let open = |json: &str| Document::restored(Kind::named("jump").unwrap(), &Record::from_json("last/jump", json)?);
    let document = open(json).unwrap();
    assert_eq!(**document.played(), [Move { from: 0, to: 2 }]);
    assert_eq!(document.work().text_to_mend().map(|text| &**text), Some("[2,1.5]"));
    assert_eq!(open(&json.replace("[0,2]", "[0,9]")).err(), Some(Unreadable::WrongContents));
}

fn shown(browser: &Browser) -> impl PartialEq + std::fmt::Debug + use<> {
    let page = &browser.driver.page;
    let work = page.document.work();
    (browser.driver.text(), work.name.clone(), work.played.clone(), work.text_to_mend().cloned(), page.view.clone())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_reload_shows_a_tabs_own_work_whatever_another_has_done(
        kind in 0..KINDS.len(),
        deeds in prop::collection::vec((0..2_usize, prop::option::weighted(0.8, deed())), 1..40),
    ) {
        let mut tabs = [(); 2].map(|()| Browser::open(&format!("#/{}?view=play", KINDS[kind].about().slug)));
        let mut storage = Storage::default();
        for (tab, deed) in deeds {
            let tab = &mut tabs[tab];
            tab.storage = storage;
            if let Some(deed) = deed {
                tab.act(|driver| carry_out(driver, deed));
                tab.send(Flush);
            } else {
                let before = shown(tab);
                tab.reload();
                prop_assert_eq!(shown(tab), before);
            }
            storage = tab.storage.clone();
        }
    }

    #[test]
    fn a_reload_or_a_visit_elsewhere_changes_nothing(
        kind in 0..KINDS.len(),
        deeds in prop::collection::vec((deed(), 0..10_u8), 1..30),
    ) {
        let mut browser = Browser::open(&format!("#/{}", KINDS[kind].about().slug));
        for (deed, afterwards) in deeds {
            browser.act(|driver| carry_out(driver, deed));
            let before = shown(&browser);
            match afterwards {
                0 => browser.reload(),
                1 => {
                    browser.send(Flush);
                    let address = browser.address.clone();
                    browser.go_to(&format!("#/{}", KINDS[(kind + 1) % KINDS.len()].about().slug));
                    browser.go_to(&address);
                }
                2..5 => browser.send(Rested),
                _ => {}
            }
            prop_assert_eq!(shown(&browser), before);
        }
    }
}
