//! What is kept, whenever the timer rings and the page is left.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};

use proptest::prelude::*;

use super::driver::{Driver, link, seeded};
use super::sequences::{carry_out, deed};
use crate::puzzles::KINDS;
use crate::state::autosave::{Action, Autosave, Effect, last_key};
use crate::state::document::DocumentAction;
use crate::state::link::Linked;
use crate::state::records::{DRAFTS, Entry};
use crate::state::{Reducer, page};

fn new_key(prefix: &str) -> String {
    static KEYS_MADE: AtomicU32 = AtomicU32::new(0);
    format!("{prefix}{}", KEYS_MADE.fetch_add(1, Ordering::Relaxed))
}

/// A page with autosave behind it, and the storage and the address that it writes to.
struct Browser {
    driver: Driver,
    autosave: Autosave,
    storage: BTreeMap<String, Entry>,
    address: String,
}

impl Browser {
    fn open(address: &str) -> Self {
        let driver = Driver::open(address);
        let mut autosave = Autosave::new(new_key);
        autosave.update(Action::Opened { document: driver.page.document.clone(), may_store: true });
        Self { driver, autosave, storage: BTreeMap::new(), address: address.to_owned() }
    }

    fn send(&mut self, action: Action) {
        for effect in self.autosave.update(action) {
            match effect {
                Effect::Rest => {}
                Effect::ReplaceAddress(link) => self.address = link.address(),
                Effect::Store { keys, entry } => self.storage.extend(keys.into_iter().map(|key| (key, entry.clone()))),
            }
        }
    }

    fn act(&mut self, act: impl FnOnce(&mut Driver)) {
        act(&mut self.driver);
        for effect in std::mem::take(&mut self.driver.effects) {
            if let page::Effect::Keep(document, view) = effect {
                self.send(Action::Changed(document, view));
            }
        }
    }

    fn drafts(&self) -> Vec<&str> {
        let drafts = self.storage.iter().filter(|(key, _)| key.starts_with(DRAFTS));
        let mut texts: Vec<&str> = drafts.map(|(_, entry)| entry.text.as_str()).collect();
        texts.sort_unstable();
        texts
    }
}

#[test]
fn an_example_never_writes_over_ones_own_work() {
    let mut browser = Browser::open("#/jump?input=1,1");
    for text in ["5,5", "7,7"] {
        browser.act(|driver| driver.click(0));
        browser.act(|driver| driver.press("ArrowUp"));
        browser.act(|driver| driver.on_document(DocumentAction::Load(text.into())));
    }
    browser.send(Action::Flush);
    assert_eq!(browser.drafts(), ["[2,1]", "[6,5]"]);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_address_and_storage_end_with_what_the_page_shows(
        kind in 0..KINDS.len(),
        deeds in prop::collection::vec((deed(), any::<bool>()), 1..30),
    ) {
        let kind = KINDS[kind];
        let mut browser = Browser::open(&format!("#/{}", kind.about().slug));
        for (deed, timer_rings) in deeds {
            browser.act(|driver| carry_out(driver, deed));
            if timer_rings {
                browser.send(Action::Rested);
            }
        }
        browser.send(Action::Flush);

        let shown = browser.driver.text();
        let stored = browser.storage.get(&last_key(kind)).map(|entry| entry.text.clone());
        prop_assert_eq!(&stored.unwrap_or(kind.first_example().to_string()), &shown);
        prop_assert_eq!(link(&browser.address).puzzle, Linked::Text(shown));
        prop_assert_eq!(&link(&browser.address).view, &browser.driver.page.view);
    }
}
