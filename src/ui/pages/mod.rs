//! What each puzzle adds to the workbench: tools under its board, and tabs of its own.

mod sensor;
mod toads;

use yew::prelude::*;

use super::desk::Desk;
use super::tabs::Tab;
use super::widgets::stepper;
use crate::puzzles::edit::Edit;
use crate::puzzles::registry::Kind;
use crate::workbench::bench::Action;

pub struct Page {
    slug: &'static str,
    pub how_to_edit: &'static str,
    /// Given the row and cell that the cursor is on.
    pub tools: fn(&Desk, (usize, usize)) -> Html,
    pub tabs: &'static [Tab],
}

const HOW_TO_EDIT_NUMBERS: &str = "Choose a number and type, or drag it up and down.";

static PAGES: [Page; 5] = [
    Page {
        slug: "river",
        how_to_edit: "Click or drag on the water to add and remove stones.",
        tools: |desk, _| setting(desk, "Last cell"),
        tabs: &[],
    },
    Page { slug: "jump", how_to_edit: HOW_TO_EDIT_NUMBERS, tools: |_, _| Html::default(), tabs: &[] },
    Page { slug: "subarray", how_to_edit: HOW_TO_EDIT_NUMBERS, tools: |desk, _| setting(desk, "k"), tabs: &[] },
    Page { slug: "sensor", how_to_edit: HOW_TO_EDIT_NUMBERS, tools: sensor::tools, tabs: &[] },
    Page {
        slug: "toads",
        how_to_edit: "Click a pad of the start to make it a frog, a toad or a gap.",
        tools: toads::tools,
        tabs: &toads::TABS,
    },
];

impl Page {
    pub fn of(kind: &Kind) -> &'static Self {
        PAGES.iter().find(|page| page.slug == kind.slug).expect("a browser test opens every kind")
    }
}

fn setting(desk: &Desk, label: &str) -> Html {
    stepper(label, desk.puzzle().setting(), desk.send.reform(|value| Action::Edit(vec![Edit::Setting(value)], None)))
}
