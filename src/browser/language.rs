//! The page's language: the one that `<html lang>` names, with its phrases from `languages/<tag>.po`.

use std::cell::RefCell;
use std::rc::Rc;

use futures_util::FutureExt;
use futures_util::future::OptionFuture;
use gloo::utils::{document_element, window};
use js_sys::{Array, BigInt, Date, Object, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use crate::model::Extra;
use crate::words::{Catalogue, English, Joint, Language, Message, message, verbatim};

/// The order of a phrase's plural forms in a PO file, for those that its language has.
const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

thread_local! {
    static CURRENT: RefCell<Rc<dyn Language>> = RefCell::new(Rc::new(English));
}

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    type NumberFormat;
    #[wasm_bindgen(constructor)]
    fn new(tag: &str) -> NumberFormat;
    #[wasm_bindgen(method)]
    fn format(this: &NumberFormat, number: &BigInt) -> String;

    type ListFormat;
    #[wasm_bindgen(constructor)]
    fn new(tag: &str, options: &Object) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;

    type PluralRules;
    #[wasm_bindgen(constructor, catch)]
    fn new(tag: &str) -> Result<PluralRules, JsValue>;
    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, count: u32) -> String;
    #[wasm_bindgen(method, js_name = resolvedOptions)]
    fn resolved_options(this: &PluralRules) -> Object;
}

pub fn current() -> Rc<dyn Language> {
    CURRENT.with_borrow(Rc::clone)
}

pub fn say(message: &Message) -> String {
    message.worded(&*current())
}

/// A time as the user's own calendar and clock write it.
pub fn local_time(time: u64) -> Message {
    verbatim(Date::new(&(time as f64).into()).to_locale_string("default", &JsValue::UNDEFINED))
}

fn tag() -> String {
    document_element().get_attribute("lang").unwrap_or_default()
}

/// Only the full build has translations.
pub fn needs_translation() -> bool {
    tag() != "en"
}

/// If the language cannot be loaded, English stays, and the error says so.
pub async fn load() -> Result<(), Message> {
    if !needs_translation() {
        return Ok(());
    }
    let tag = tag();
    // Boxed, since a future that is awaited in place is compiled even where it cannot be reached.
    let fetching = Extra::new(|| Translation::fetch(&tag).boxed_local());
    let fetched = OptionFuture::from(fetching.map(Extra::into_inner)).await;
    let Some(Ok(translation)) = fetched else {
        document_element().set_attribute("lang", "en").ok();
        return Err(message!(
            "The language “{tag}” could not be loaded, so the page is in English.",
            tag = verbatim(tag)
        ));
    };
    CURRENT.set(Rc::new(translation));
    Ok(())
}

struct Translation {
    catalogue: Catalogue,
    plurals: PluralRules,
    /// Its plural categories, in the order of their forms.
    categories: Vec<&'static str>,
    numbers: NumberFormat,
    /// By [`Joint`].
    lists: [ListFormat; 3],
}

impl Translation {
    async fn fetch(tag: &str) -> Result<Self, JsValue> {
        let plurals = PluralRules::new(tag)?;
        let response: Response =
            JsFuture::from(window().fetch_with_str(&format!("languages/{tag}.po"))).await?.dyn_into()?;
        let file = JsFuture::from(response.text()?).await?.as_string().filter(|_| response.ok());
        let catalogue = file.and_then(|file| Catalogue::parse(&file)).ok_or(JsValue::NULL)?;
        let own = Array::from(&Reflect::get(&plurals.resolved_options(), &"pluralCategories".into())?);
        let list = |kind: &str, style: &str| {
            let options = Object::new();
            Reflect::set(&options, &"type".into(), &kind.into()).ok();
            Reflect::set(&options, &"style".into(), &style.into()).ok();
            ListFormat::new(tag, &options)
        };
        Ok(Self {
            catalogue,
            plurals,
            categories: PLURAL_CATEGORIES.into_iter().filter(|&category| own.includes(&category.into(), 0)).collect(),
            numbers: NumberFormat::new(tag),
            lists: [list("conjunction", "narrow"), list("conjunction", "long"), list("disjunction", "long")],
        })
    }
}

/// A phrase with no translation stays English.
impl Language for Translation {
    fn translate<'a>(&'a self, english: &'a str) -> &'a str {
        self.catalogue.translation(english, 0).unwrap_or(english)
    }

    fn translate_plural<'a>(&'a self, one: &'a str, other: &'a str, count: u32) -> &'a str {
        let category = self.plurals.select(count);
        let form = self.categories.iter().position(|&own| own == category);
        let translated = form.and_then(|form| self.catalogue.translation(one, form));
        translated.unwrap_or(English.translate_plural(one, other, count))
    }

    fn quantity(&self, digits: &str) -> String {
        BigInt::new(&digits.into()).map_or_else(|_| digits.to_owned(), |number| self.numbers.format(&number))
    }

    fn list(&self, joint: Joint, items: &[String]) -> String {
        self.lists[joint as usize].format(&items.iter().map(JsValue::from).collect())
    }
}
