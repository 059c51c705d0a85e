//! A message, and the two macros that write one.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

/// Something to say, not yet in any language. It has no `Display`, so that it cannot slip into the
/// page in English.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Message {
    #[default]
    Nothing,
    /// A phrase with no values.
    Fixed(Cow<'static, str>),
    Filled(Box<Phrase>),
    /// The same in every language: what a user typed, or a piece of notation.
    Verbatim(String),
    /// Bare digits by itself, as on the board, and a quantity within a sentence.
    Number(String),
    /// The decimal digits of a quantity, which each language groups in its own way.
    Quantity(String),
    List(Joint, Vec<Message>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Phrase {
    /// With a `{name}` for each value. It is also the key of its translations.
    pub(super) english: Cow<'static, str>,
    /// Its form for any count but 1, if it has one. The count is then the first value.
    pub(super) plural: Option<Cow<'static, str>>,
    pub(super) values: Vec<(Cow<'static, str>, Message)>,
}

/// How the items of a list are joined.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Joint {
    Comma,
    And,
    Or,
}

impl Message {
    /// What [`message!`] and [`plural!`] call.
    pub fn filled(
        english: &'static str,
        plural: Option<&'static str>,
        names: &[&'static str],
        values: &[&dyn Value],
    ) -> Self {
        let values = names.iter().zip(values).map(|(&name, value)| (name.into(), value.to_message())).collect();
        Self::Filled(Box::new(Phrase { english: english.into(), plural: plural.map(Cow::from), values }))
    }
}

/// What can fill a place in a phrase. Text cannot, so that no sentence is spliced from fragments.
pub trait Value {
    fn to_message(&self) -> Message;
}

impl Value for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl<T: Value> Value for &T {
    fn to_message(&self) -> Message {
        (**self).to_message()
    }
}

macro_rules! values {
    ($variant:ident: $($type:ty),*) => {$(
        impl Value for $type {
            fn to_message(&self) -> Message {
                Message::$variant(self.to_string())
            }
        }
    )*};
}

values!(Number: usize, i64);
values!(Verbatim: char, bool);

/// `message!("Index {i} reaches {reach}.", i, reach = game.reach(i))`. With no values it is a constant.
macro_rules! message {
    ($english:literal $(,)?) => {{
        $crate::words::message!(@check concat!($english););
        $crate::words::Message::Fixed(std::borrow::Cow::Borrowed($english))
    }};
    ($english:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        $crate::words::message!(@check concat!($english); $($name)+);
        let values: &[&dyn $crate::words::Value] = &[$(&$crate::words::message!(@value $name $($value)?)),+];
        $crate::words::Message::filled($english, None, &[$(stringify!($name)),+], values)
    }};
    // Never called: it has the compiler check that the places and the names match.
    (@check $english:expr; $($name:ident)*) => {
        let _ = || drop(format!($english, $($name = ""),*));
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// `plural!("{count} jump", "{count} jumps", count = grouped(jumps))`, with any other values after it.
macro_rules! plural {
    ($one:literal, $other:literal, count = $count:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        $crate::words::message!(@check concat!($one, $other, "{count}"); count $($name)*);
        let values: &[&dyn $crate::words::Value] = &[&$count $(, &$crate::words::message!(@value $name $($value)?))*];
        $crate::words::Message::filled($one, Some($other), &["count" $(, stringify!($name))*], values)
    }};
}

pub(crate) use {message, plural};
