//! The browser's services, each behind a few plain functions.

pub mod address;
pub mod autosave;
pub mod clock;
pub mod display;
pub mod files;
pub mod language;
pub mod script;
pub mod storage;
mod strings;
pub mod worker;
