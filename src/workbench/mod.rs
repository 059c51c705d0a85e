//! What every puzzle gets for nothing: editing and undo, links, a player, jobs, a notebook and
//! exports. It is all plain state, with no browser in it, and so is tested natively.

pub mod axis;
pub mod bench;
pub mod camera;
pub mod document;
pub mod link;
pub mod notebook;
pub mod player;
pub mod script;
pub mod scroll;
pub mod table;
pub mod task;
