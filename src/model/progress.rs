//! How far a long search has come.
//!
//! A thread-local listener, because only the worker listens, and a callback in every solver's
//! signature would be there for it alone.

use std::cell::Cell;

thread_local! {
    static LISTENER: Cell<Option<fn(f64)>> = const { Cell::new(None) };
}

/// From now on `listener` hears what share of the work, or of the budget, is done.
pub fn listen(listener: fn(f64)) {
    LISTENER.set(Some(listener));
}

/// Cheap enough for an outer loop: only about a hundredth of the calls get through.
#[inline(always)]
pub fn report(done: usize, total: usize) {
    if done & ((total / 128).next_power_of_two() - 1) == 0 {
        tell(done, total);
    }
}

#[cold]
fn tell(done: usize, total: usize) {
    if let Some(listener) = LISTENER.get() {
        listener(done as f64 / total.max(1) as f64);
    }
}
