//! What only the full build has.
//!
//! The crate is compiled twice: a core for the first visit, and a full build that takes over when one
//! of its parts is asked for. In the core an [`Extra`] cannot exist, so the compiler leaves out every
//! branch that holds one, and no other file needs a `cfg`.

use std::ops::{Deref, DerefMut};

/// It has a value only in the full build.
#[derive(Clone, Copy, Debug)]
enum Presence {
    #[cfg(feature = "full")]
    Present,
}

#[cfg(feature = "full")]
const PRESENCE: Option<Presence> = Some(Presence::Present);
#[cfg(not(feature = "full"))]
const PRESENCE: Option<Presence> = None;

#[derive(Clone, Debug)]
pub struct Extra<T>(T, Presence);

impl<T> Extra<T> {
    /// `None` in the core.
    pub fn new(make: impl FnOnce() -> T) -> Option<Self> {
        PRESENCE.map(|presence| Self(make(), presence))
    }

    /// Where there is one extra, there can be others.
    pub fn beside<Other>(&self, other: Other) -> Extra<Other> {
        Extra(other, self.1)
    }

    pub fn into_inner(self) -> T {
        self.0
    }
}

impl<T> Deref for Extra<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Extra<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
