//! What the dialogs Save and Share have in common on every page.

use yew::prelude::*;

use crate::browser::clock::CLOCK;
use crate::browser::locale::say;
use crate::browser::storage;
use crate::draw::Picture;
use crate::state::notebook::saving::{self, Target, name_is_taken, target};
use crate::state::puzzle::dialogs::Save;
use crate::state::shared::storage::records::{Entry, Record, SAVED, SavedAs};
use crate::ui::events::{picking, sending};
use crate::ui::widgets::{button, figure, live, name_field, paragraph, row, storage_warning, trouble};
use crate::words::{Message, message, verbatim};

/// `on_save` hears of any other saved entry that `entry` is to replace.
pub fn save_form(
    save: &Save,
    entry: &Entry,
    origin: Option<&SavedAs>,
    on_name: &Callback<String>,
    on_save: &Callback<Option<SavedAs>>,
    file_button: Html,
) -> Vec<Html> {
    let target = target(entry, origin, &save.saved);
    let enter = picking(on_save, |key: String| (key == "Enter").then_some(None));
    let replace = match target {
        Target::Taken(other) => button(&message!("Replace that one"), "once", Some(sending(on_save, other.saved_as()))),
        _ => Html::default(),
    };
    vec![
        name_field(&message!("Name"), &entry.name, on_name, &enter),
        row(vec![button(&message!("Save to the notebook"), "primary once", Some(sending(on_save, None))), file_button]),
        match (&save.result, target) {
            (Some(Err(cause)), _) => trouble(Some(cause)),
            (Some(Ok(remark)), _) => live(remark),
            (None, Target::Taken(other)) => live(&name_is_taken(&other.entry.name)),
            (None, Target::Update(own)) if !entry.name.trim().is_empty() => live(&message!(
                "Saving updates the notebook's “{name}”. Give this another name to keep both.",
                name = verbatim(&own.entry.name)
            )),
            (None, _) => live(&Message::Nothing),
        },
        replace,
        storage_warning(save.may_be_cleared),
    ]
}

/// This only serves to warn of a name that is taken. Saving reads again, and reports a failure.
pub async fn saved() -> Vec<Record> {
    storage::list(&[SAVED], "").await.unwrap_or_default().0
}

/// Reads the notebook afresh before saving, since another window may have saved under the same name.
pub async fn save(entry: Entry, origin: Option<SavedAs>, title: Message) -> Result<SavedAs, Message> {
    let (saved, _) = storage::list(&[SAVED], "").await?;
    let (saved_as, changes) = saving::save(entry, origin.as_ref(), &say(&title), &saved, CLOCK)?;
    storage::commit(changes).await.map(|()| saved_as)
}

pub fn copying(is_copied: Option<bool>) -> Html {
    live(&match is_copied {
        Some(true) => message!("The link is copied."),
        Some(false) => message!("Copy the link below."),
        None => message!("Copying the link…"),
    })
}

pub fn qr_code(code: Option<&Picture>) -> Html {
    match code {
        Some(code) => figure(code, "code-square", Some(&message!("QR code of the link"))),
        None => paragraph("quiet", &message!("This link is too long for a QR code.")),
    }
}
