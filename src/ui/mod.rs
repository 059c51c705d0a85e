//! The interface, in Yew: a shell, a workbench with its tabs, and a page for each puzzle.

mod app;
mod board;
mod desk;
mod dialogs;
mod header;
mod home;
mod hooks;
mod input;
mod notebook;
mod pages;
mod player;
mod stage;
mod tabs;
mod widgets;
mod workbench;
mod worksheet;

use wasm_bindgen::UnwrapThrowExt;

pub fn start() {
    crate::browser::script::install().expect_throw("window.pondhop could not be set");
    let root = gloo::utils::document().get_element_by_id("app").expect_throw("the page has no #app");
    // This also clears the line that the page shows while it loads.
    yew::Renderer::<app::App>::with_root(root).render();
}
