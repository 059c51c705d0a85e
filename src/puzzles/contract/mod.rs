//! What every registered puzzle promises the page. A new puzzle meets these tests by being registered.

mod answers;
mod cases;
mod crossings;
mod drawing;
mod editing;
mod lessons;
mod listings;
mod problems;
mod samples;
mod text;
mod wording;
