//! The dialogs of a puzzle's page.

mod export;
pub mod keys;
mod random;
mod save;
mod share;

pub use export::{Export, ExportButton};
pub use random::{RandomDialog, recipe_fields};
pub use save::SaveDialog;
pub use share::ShareDialog;
use yew::prelude::*;

use super::desk::Desk;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub on_close: Callback<()>,
}
