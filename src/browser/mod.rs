//! The browser's services, each behind a few plain functions.

pub mod address;
pub mod autosave;
pub mod clock;
mod database;
pub mod display;
pub mod editor;
pub mod files;
pub mod focus;
pub mod hidden;
pub mod hinting;
pub mod investigation;
pub mod judging;
pub mod locale;
mod oracle;
pub mod parts;
pub mod problem_page;
mod program;
mod queue;
pub mod rescue;
pub mod runtime;
mod sandbox;
pub mod script;
pub mod storage;
pub mod strings;
mod styles;
mod web_storage;
pub mod worker;
