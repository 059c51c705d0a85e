//! The page's language, with its phrases from `languages/<tag>.po`. `static/languages.js` lists them.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::utils::{document_element, window};
use js_sys::{Array, BigInt, Date};
use wasm_bindgen::prelude::*;
use web_sys::Event;

use super::parts;
use super::web_storage::WebStorage;
use crate::words::{Catalogue, English, Joint, Locale, Message, message, verbatim};

/// The window hears it once the language has changed.
pub const CHANGED: &str = "pondhop-language";
const KEY: &str = "pondhop.language.v1";
const ENGLISH: &str = "en";

thread_local! {
    static CURRENT: RefCell<Rc<dyn Locale>> = RefCell::new(Rc::new(English));
    /// Choices so far. A language that arrives after a later choice is dropped.
    static CHOICES: Cell<u32> = const { Cell::new(0) };
}

#[wasm_bindgen(js_namespace = pondhopLanguages)]
extern "C" {
    #[wasm_bindgen(js_name = tags)]
    fn offered_tags() -> Array;

    /// In that language.
    #[wasm_bindgen(js_name = nameOf)]
    pub fn name_of(tag: &str) -> String;

    /// The one that the address asks for.
    pub fn linked() -> Option<String>;
}

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(tag: &str) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: &BigInt) -> String;
}

pub fn current() -> Rc<dyn Locale> {
    CURRENT.with_borrow(Rc::clone)
}

pub fn say(message: &Message) -> String {
    message.worded(&*current())
}

/// A time as the page's language writes it, or in English as the user's own calendar and clock do.
pub fn local_time(time: u64) -> Message {
    let locale = Some(tag()).filter(|tag| tag != ENGLISH);
    verbatim(
        Date::new(&(time as f64).into()).to_locale_string(locale.as_deref().unwrap_or("default"), &JsValue::UNDEFINED),
    )
}

pub fn tags() -> Vec<String> {
    offered_tags().iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn tag() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

/// Where storage is blocked, the choice lasts for this visit.
pub fn remember() {
    WebStorage::Local.set(KEY, &tag());
}

/// Loads the one that the visit opens in. If that fails, English stays, and the error says so.
pub async fn start() -> Result<(), Message> {
    let wanted = tag();
    document_element().set_attribute("lang", ENGLISH).ok();
    change_to(&wanted).await
}

pub async fn change_to(tag: &str) -> Result<(), Message> {
    let choice = CHOICES.get() + 1;
    CHOICES.set(choice);
    if tag == self::tag() {
        return Ok(());
    }
    let locale: Rc<dyn Locale> = if tag == ENGLISH {
        Rc::new(English)
    } else {
        let failure = || {
            message!(
                "{language} could not be loaded, so the language stays as it was.",
                language = verbatim(name_of(tag))
            )
        };
        let source = parts::text(&format!("languages/{tag}.po")).await.ok().flatten().ok_or_else(failure)?;
        Rc::new(Translation::parse(tag, &source).ok_or_else(failure)?)
    };
    if choice == CHOICES.get() {
        CURRENT.set(locale);
        document_element().set_attribute("lang", tag).ok();
        Event::new(CHANGED).and_then(|changed| window().dispatch_event(&changed)).ok();
    }
    Ok(())
}

struct Translation {
    catalogue: Catalogue,
    numbers: NumberFormat,
}

impl Translation {
    fn parse(tag: &str, source: &str) -> Option<Self> {
        Some(Self { catalogue: Catalogue::parse(source)?, numbers: NumberFormat::new(tag) })
    }
}

/// A phrase with no translation stays English.
impl Locale for Translation {
    fn translate<'a>(&'a self, english: &'a str) -> &'a str {
        self.catalogue.translation(english).unwrap_or(english)
    }

    fn translate_plural<'a>(&'a self, one: &'a str, other: &'a str, count: u32) -> &'a str {
        self.catalogue.plural(one, count).unwrap_or(English.translate_plural(one, other, count))
    }

    fn quantity(&self, digits: &str) -> String {
        BigInt::new(&digits.into()).map_or_else(|_| digits.to_owned(), |number| self.numbers.format(&number))
    }

    /// `Intl.ListFormat` has no bare series in Traditional Chinese, and leaves no space beside a number.
    fn list(&self, joint: Joint, items: &[String]) -> String {
        let join = |first, (index, second): (usize, Message)| match joint {
            Joint::And if index + 1 == items.len() => message!("{first} and {second}", first, second),
            Joint::Or if index + 1 == items.len() => message!("{first} or {second}", first, second),
            _ => message!("{first}, {second}", first, second),
        };
        let mut rest = items.iter().map(verbatim).enumerate();
        rest.next().map(|(_, first)| rest.fold(first, join).worded(self)).unwrap_or_default()
    }
}
