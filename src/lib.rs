//! Five jumping and array puzzles, solved and explained.
//!
//! This crate is the whole of the Pondhop web app, and its solvers need no browser. Each puzzle
//! is a type that parses from text as people paste it, prints back as text, and has a `solve`:
//!
//! | Puzzle | Type |
//! |---|---|
//! | The frog river | [`river::River`] |
//! | Jump Game I and II | [`jump::JumpGame`] |
//! | Largest subarray of length k | [`subarray::Runs`] |
//! | The faulty sensor | [`sensor::Sensors`] |
//! | Toads and Frogs | [`toads::Board`] |
//!
//! To use them, add the repository as a git dependency (`cargo add pondhop --git <its URL>`):
//!
//! ```
//! use pondhop::river::River;
//!
//! let river: River = "Input: stones = [0,1,2,3,4,8,9,11]".parse()?;
//! assert_eq!(river.solve().farthest, Some(4));
//! assert_eq!(river.explain().repair?.len(), 1);
//!
//! let fault = "[0,1,2.5]".parse::<River>().unwrap_err();
//! assert_eq!(fault.to_string(), "Line 1, column 6: 2.5 is not a whole number.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `docs/architecture.md` says what lives in each folder.

// Only the browser build uses all of the crate, so that is where dead code is found.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(target_arch = "wasm32")]
mod browser;
mod course;
mod crossings;
mod draw;
mod input;
mod investigation;
mod judge;
mod model;
mod problem;
mod puzzles;
mod state;
mod trace;
#[cfg(target_arch = "wasm32")]
mod ui;
mod words;

pub use input::InputError;
pub use model::{Figure, Move, OverBudget};
pub use puzzles::{jump, river, sensor, subarray, toads};

/// Starts the app in a page, or the solvers in a worker. It is here for the binary only.
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub fn start() {
    if web_sys::window().is_none() {
        browser::worker::serve();
    } else {
        ui::start();
    }
}
