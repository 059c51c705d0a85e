//! A saved puzzle is known by its identity, whatever its name, and whichever tab wrote last.

use super::browser::{Browser, CLOCK, Storage};
use crate::state::Reducer;
use crate::state::notebook::{Action, Effect, Errand, Notebook};
use crate::state::puzzle::page::DialogAction;
use crate::state::shared::storage::records::{DRAFTS, Entry, SAVED};
use crate::state::shared::storage::transaction::Transaction;

/// The notebook's page in one tab, and a puzzle's in another.
struct Tabs {
    notebook: Notebook,
    browser: Browser,
}

impl Tabs {
    /// Each record has a key, a name and a text.
    fn holding(records: &[[&str; 3]]) -> Self {
        let mut storage = Storage::default();
        for (time, [key, name, text]) in (1..).zip(records) {
            let entry =
                Entry { puzzle: "jump".into(), name: (*name).into(), text: (*text).into(), time, ..Entry::default() };
            storage.commit(Transaction::put((*key).into(), entry, None));
        }
        let mut tabs = Self { notebook: Notebook::new(CLOCK), browser: Browser::open_with("#/jump", storage) };
        tabs.send(Action::Refresh);
        tabs
    }

    fn send(&mut self, action: Action) {
        let storage = &mut self.browser.storage;
        match self.notebook.update(action).pop() {
            Some(Effect::Read(errand)) => {
                let records = [SAVED, DRAFTS].map(|prefix| storage.records(prefix)).concat();
                self.send(Action::Read { records, trouble: None, errand });
            }
            Some(Effect::Change { changes, remark }) => {
                changes.into_iter().for_each(|change| storage.commit(change));
                self.send(Action::Changed(Ok(remark)));
            }
            Some(Effect::Open(link, record)) => self.browser.visit(*link, Some(*record)),
            _ => {}
        }
    }

    fn open(&mut self, key: &str) {
        self.send(Action::Ask(Errand::Open(key.into())));
    }

    fn rename(&mut self, key: &str, name: &str) {
        for action in [Action::Rename(key.into()), Action::TypeName(name.into()), Action::SaveName("Jump".into())] {
            self.send(action);
        }
    }

    /// Raises the first value, and saves.
    fn edit_and_save(&mut self, name: Option<&str>) {
        self.browser.act(|driver| {
            driver.click(0);
            driver.press("ArrowUp");
        });
        self.save(name);
    }

    fn save(&mut self, name: Option<&str>) {
        let naming = name.map(|name| DialogAction::Name(name.into()));
        let actions = [DialogAction::OpenSave].into_iter().chain(naming);
        for action in actions.chain([DialogAction::SaveToNotebook(None), DialogAction::Close]) {
            self.browser.tell_dialog(action);
        }
    }

    /// In the order of their names.
    fn saved(&self) -> Vec<String> {
        let records = self.browser.storage.records(SAVED).into_iter();
        let mut saved: Vec<String> =
            records.map(|record| format!("{} {}", record.entry.name, record.entry.text)).collect();
        saved.sort();
        saved
    }
}

#[test]
fn saving_updates_the_puzzle_that_was_opened_and_keeps_its_old_text_as_recent_work() {
    for (key, saved, old) in [("saved/1", ["A [2]", "A [5]"], "[1]"), ("saved/2", ["A [1]", "A [6]"], "[5]")] {
        let mut tabs = Tabs::holding(&[["saved/1", "A", "[1]"], ["saved/2", "A", "[5]"]]);
        tabs.open(key);
        tabs.browser.reload();
        tabs.edit_and_save(None);
        assert_eq!(tabs.saved(), saved);
        assert!(tabs.browser.drafts().contains(&old.to_owned()));
    }
}

#[test]
fn saving_follows_a_rename_and_another_name_keeps_both() {
    let mut tabs = Tabs::holding(&[["saved/1", "A", "[1]"]]);
    tabs.open("saved/1");
    tabs.rename("saved/1", "B");
    tabs.edit_and_save(None);
    assert_eq!((tabs.saved(), &*tabs.browser.driver.page.document.work().name), (vec!["B [2]".into()], "B"));
    tabs.edit_and_save(Some("C"));
    tabs.edit_and_save(None);
    assert_eq!(tabs.saved(), ["B [2]", "C [4]"]);
}

#[test]
fn a_name_that_is_taken_is_refused_everywhere_until_its_puzzle_is_replaced_on_purpose() {
    let mut tabs = Tabs::holding(&[["saved/1", "A", "[1]"], ["saved/2", "B", "[5]"], ["draft/jump/3", "", "[8]"]]);
    for key in ["saved/2", "draft/jump/3"] {
        tabs.rename(key, " A");
        assert_eq!(tabs.notebook.renaming, Some((key.to_owned(), " A".to_owned())));
        assert!(tabs.notebook.trouble.take().unwrap().english().contains("“A”"));
    }
    tabs.open("saved/2");
    tabs.edit_and_save(Some("A"));
    assert_eq!(tabs.saved(), ["A [1]", "B [5]"]);

    let first = tabs.browser.storage.records("saved/1")[0].saved_as();
    tabs.browser.tell_dialog(DialogAction::OpenSave);
    tabs.browser.tell_dialog(DialogAction::SaveToNotebook(first));
    assert_eq!(tabs.saved(), ["A [6]", "B [5]"]);
}

#[test]
fn unnamed_puzzles_are_numbered_and_never_saved_twice() {
    let mut tabs = Tabs::holding(&[]);
    for text in ["1", "2", "1"] {
        tabs.browser.go_to(&format!("#/jump?input={text}"));
        tabs.save(None);
    }
    assert_eq!(tabs.saved(), ["Jump 1 [1]", "Jump 2 [2]"]);
}

#[test]
fn a_draft_is_saved_anew_and_stays() {
    let mut tabs = Tabs::holding(&[["draft/jump/1", "", "[8]"]]);
    tabs.rename("draft/jump/1", "C");
    assert_eq!((tabs.saved(), tabs.browser.drafts()), (vec!["C [8]".into()], vec!["[8]".into()]));
}

#[test]
fn a_list_that_is_out_of_date_never_brings_back_old_text() {
    let mut tabs = Tabs::holding(&[["saved/1", "A", "[1]"]]);
    tabs.open("saved/1");
    tabs.edit_and_save(None);
    tabs.rename("saved/1", "B");
    assert_eq!(tabs.saved(), ["B [2]"]);

    tabs.edit_and_save(None);
    for _ in 0..2 {
        tabs.send(Action::Ask(Errand::Delete("saved/1".into())));
    }
    assert_eq!((tabs.saved().len(), tabs.notebook.under(SAVED).unwrap().len()), (0, 1));
    tabs.send(Action::Restore("saved/1".into()));
    assert_eq!(tabs.saved(), ["B [3]"]);
}
