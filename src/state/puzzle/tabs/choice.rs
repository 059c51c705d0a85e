//! Which tabs are on offer, which of them is to be open, and their titles.

use crate::puzzles::{Kind, TabId};
use crate::state::shared::link::View;
use crate::words::{Message, message};

/// Tabs that would give the answer away are left out while it is hidden.
pub fn offered_tabs(kind: Kind, view: &View) -> Vec<TabId> {
    let is_offered = |tab: &TabId| !view.hides_answers || matches!(tab, TabId::Answer | TabId::Play | TabId::Lesson);
    kind.about().tabs.iter().copied().filter(is_offered).collect()
}

/// The one that `view` names, if that is on offer.
pub fn chosen_tab(kind: Kind, view: &View) -> TabId {
    let offered = offered_tabs(kind, view);
    match Some(view.tab).filter(|tab| offered.contains(&tab.in_strip())).unwrap_or_default() {
        // A comparison counts each algorithm's work, and says which is wrong.
        TabId::Compare if view.hides_answers => TabId::Lesson,
        // An embed has no tabs, and with its answer hidden would have nothing to do.
        TabId::Answer if view.is_embedded && view.hides_answers && offered.contains(&TabId::Play) => TabId::Play,
        chosen => chosen,
    }
}

pub fn tab_title(id: TabId) -> Message {
    match id {
        TabId::Answer => message!("Answer"),
        TabId::Play => message!("Play it"),
        TabId::Tree => message!("Search tree"),
        TabId::Patterns => message!("Patterns"),
        TabId::Lesson | TabId::Compare => message!("Algorithms"),
        TabId::Why => message!("Why"),
        TabId::Code => message!("Your code"),
    }
}
