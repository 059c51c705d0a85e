//! What the user has made on one puzzle's page, and the ways in which it gets there.

mod changes;
mod opening;
mod typing;
mod update;

pub use changes::Document;
pub use opening::Sought;
pub use update::DocumentAction;
