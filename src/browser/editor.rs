//! The code editor and its parsers, which are in `static/code/editor/`.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::parts;
use crate::input::MAX_SOURCE_BYTES;
use crate::judge::{Solution, Syntax};

const PART: &str = "editor";

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Library;

    #[wasm_bindgen(method, js_name = createEditor)]
    fn create_editor(
        this: &Library,
        parent: &Element,
        source: &str,
        longest: usize,
        is_read_only: bool,
        hear: &JsValue,
        on_line: &JsValue,
    ) -> Editor;

    #[wasm_bindgen(method, catch, js_name = syntaxOf)]
    fn syntax_of(this: &Library, language: &str, source: &str) -> Result<String, JsValue>;

    #[derive(Clone)]
    pub type Editor;

    /// Lines count from 1, and 0 is none. `count` lines are faulty, or else one is missing before `faulty`.
    #[wasm_bindgen(method)]
    pub fn show(this: &Editor, label: &str, source: &str, language: &str, running: usize, faulty: usize, count: usize);

    #[wasm_bindgen(method)]
    pub fn destroy(this: &Editor);
}

impl Library {
    pub async fn load() -> Option<Self> {
        parts::module(PART).await.ok().map(JsCast::unchecked_into)
    }

    /// `hear` is given the text after each edit, or `None` for an edit that was refused as too long, and then what
    /// the edit inserted. `on_line` is given a line to run to, and whether to run backwards.
    pub fn editor(
        &self,
        parent: &Element,
        source: &str,
        is_read_only: bool,
        hear: impl Fn(Option<String>, String) + 'static,
        on_line: impl Fn(usize, bool) + 'static,
    ) -> Editor {
        let hear = Closure::<dyn Fn(Option<String>, String)>::new(hear).into_js_value();
        let on_line = Closure::<dyn Fn(usize, bool)>::new(on_line).into_js_value();
        self.create_editor(parent, source, MAX_SOURCE_BYTES, is_read_only, &hear, &on_line)
    }
}

/// `None` if the parsers cannot be fetched, or the source is nested too deeply for them.
pub async fn syntax(Solution { language, source, .. }: &Solution) -> Option<Syntax> {
    let json = Library::load().await?.syntax_of(language.id(), source).ok()?;
    Some(Syntax::new(*language, source, &json))
}
