//! What Pondhop says, as data.
//!
//! Everything below the page makes a [`Message`]: a whole English phrase and its values. Only the
//! page, an export or a `Display` puts it into the words of a [`Locale`].

mod catalogue;
mod locale;
mod message;
mod plural_rule;
pub mod units;
mod values;

pub use catalogue::Catalogue;
pub use locale::{English, Locale};
pub use message::{Joint, Message, Value};
pub(crate) use message::{message, plural};
pub use values::{
    MOST_DIGITS, all_of, any_of, clipped, code, excerpt, grouped, huge_count, packed, sentences, series, verbatim,
};
