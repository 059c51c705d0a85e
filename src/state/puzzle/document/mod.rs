//! What the user has made on one puzzle's page, and the ways in which it gets there.

pub mod alternatives;
mod changes;
mod coding;
mod game;
mod game_history;
pub(super) mod history;
pub mod interpretation;
mod mending;
mod opening;
mod own_code;
mod typing;
mod update;
pub mod work;

pub use changes::Document;
pub use opening::WantedRecord;
pub use update::DocumentAction;
