//! The dialogs of a puzzle's page.

use super::document::Document;
use crate::draw::{Picture, charts};
use crate::puzzles::TabId;
use crate::puzzles::{Recipe, Wish};
use crate::state::shared::link::{Link, View};
use crate::state::shared::storage::records::{Record, SavedAs};
use crate::words::{Message, message, verbatim};

pub enum Dialog {
    Random { recipe: Recipe, trouble: Option<Message> },
    Save(Save),
    Share(Share),
    Export,
}

#[derive(Clone, Copy, Debug)]
pub enum RecipeAction {
    Size(i64),
    Seed(i64),
    Wish(Wish),
}

impl RecipeAction {
    pub fn apply_to(self, recipe: &mut Recipe) {
        match self {
            Self::Size(size) => recipe.size = size.clamp(0, i32::MAX.into()) as usize,
            Self::Seed(seed) => recipe.seed = seed.clamp(0, u32::MAX.into()) as u32,
            Self::Wish(wish) => recipe.wish = wish,
        }
    }
}

#[derive(Default)]
pub struct Save {
    /// What the notebook holds.
    pub saved: Vec<Record>,
    pub is_saving: bool,
    /// What is said of the last save, or why it failed. Changing the name clears it.
    pub result: Option<Result<Message, Message>>,
    pub may_be_cleared: bool,
}

impl Save {
    /// The work's `name` follows its `origin`, which may have been renamed in the notebook.
    pub fn read_notebook(&mut self, saved: Vec<Record>, name: &mut String, origin: Option<&mut SavedAs>) {
        if let Some(origin) = origin.filter(|origin| origin.name == *name)
            && let Some(record) = saved.iter().find(|record| record.key == origin.key)
        {
            (origin.name, *name) = (record.entry.name.clone(), record.entry.name.clone());
        }
        self.saved = saved;
    }

    pub fn hear(&mut self, stored: &Result<SavedAs, Message>) {
        let remark = |saved: SavedAs| message!("“{name}” is in your notebook.", name = verbatim(saved.name));
        (self.is_saving, self.result) = (false, Some(stored.clone().map(remark)));
    }
}

pub struct Share {
    pub hides_answers: bool,
    /// `None` if the puzzle is too long for a link.
    pub links: Option<SharedLinks>,
    pub has_code: bool,
    /// Whether the link was copied, once that is known.
    pub is_copied: Option<bool>,
}

pub struct SharedLinks {
    pub address: String,
    /// `None` if the address is too long for one.
    pub qr_code: Option<Picture>,
    /// HTML that embeds the board and the player.
    pub snippet: String,
}

impl Share {
    /// `site` is the address of the app, without a `#`.
    pub fn new(site: &str, document: &Document, view: View, step: Option<usize>) -> Self {
        let hides_answers = view.hides_answers;
        let code = document.work().code.clone().filter(|_| view.tab == TabId::Code && !hides_answers);
        let link = Link {
            view,
            code,
            step: step.filter(|_| !hides_answers),
            name: document.work().name.clone(),
            ..Link::to(document.kind(), document.text().to_owned())
        };
        let embedded = Link { view: View { is_embedded: true, ..link.view.clone() }, ..link.clone() };
        let height = if matches!(link.view.tab, TabId::Answer | TabId::Play) { 500 } else { 720 };
        let links = link.shared().zip(embedded.shared()).map(|(link, embedded)| {
            let address = format!("{site}{link}");
            let source = format!("{site}{embedded}").replace('&', "&amp;");
            let snippet = format!(
                r#"<iframe src="{source}" title="Pondhop" width="100%" height="{height}" style="border:0"></iframe>"#
            );
            SharedLinks { qr_code: charts::qr_code(&address), address, snippet }
        });
        Self { hides_answers, links, has_code: link.code.is_some(), is_copied: None }
    }
}
