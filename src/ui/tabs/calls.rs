//! The picture of a recursion's calls.

use yew::prelude::*;

use super::tree_window::TreeView;
use crate::browser::locale::say;
use crate::state::puzzle::page::Action;
use crate::state::puzzle::tabs::lessons::{LessonAction, LessonsTab};
use crate::state::puzzle::tabs::recursion::{MEMO, PLAIN, Recursion, Shape};
use crate::state::shared::call_tree::CallTree;
use crate::state::shared::tree_window::WindowAction;
use crate::ui::hooks::Shared;
use crate::ui::page_view::PageView;
use crate::ui::widgets::{figure, key, paragraph, switch};
use crate::words::{Message, grouped, message};

const IN_A_TREE: &[(&str, Message)] =
    &[("taken", message!("under way")), ("twins", message!("same colour: a repeated call"))];
const IN_A_GRAPH: &[(&str, Message)] = &[("taken", message!("under way")), ("recalled", message!("from the memo"))];

/// With some `extras` in a corner.
pub fn tree(tree: &CallTree, send: Callback<WindowAction>, extras: Html) -> Html {
    html! {
        <section class={classes!("card", "tree", "calls", tree.has_ended.then_some("ended"))} aria-label={say(&message!("Calls"))}>
            <TreeView
                layout={Shared(tree.layout.clone())}
                miniature={Shared(tree.miniature.clone())}
                step={tree.step}
                ringed={tree.current()}
                camera={tree.window.camera}
                follows={tree.window.follows}
                label={message!("Tree of calls")}
                states={if tree.has_repeats() { IN_A_TREE } else { &IN_A_TREE[..1] }}
                {send}
            />
            { extras }
        </section>
    }
}

pub fn of_lesson(view: PageView, tab: &LessonsTab, recursion: &Recursion) -> Html {
    let send = view.send.reform(Action::from);
    let id = tab.lessons[0].algorithm.description().id;
    let cut = message!("Only the first calls are drawn, at most {most}.", most = grouped(Recursion::MOST_CALLS));
    let extras = html! {
        <div class="row extras">
            if recursion.is_cut { { paragraph("quiet", &cut) } }
            if [PLAIN, MEMO].contains(&id) { { switch(&message!("Memo"), id == MEMO, &send.reform(LessonAction::Memo)) } }
        </div>
    };
    match &recursion.shape {
        Shape::Tree(calls) => tree(calls, send.reform(LessonAction::Tree), extras),
        Shape::Graph { picture, .. } => html! {
            <section class="card tree calls" aria-label={say(&message!("Calls"))}>
                <div key="graph" class="graph" data-testid="tree">
                    { picture.as_ref().map(|picture| figure(picture, "", Some(&message!("Graph of calls, each drawn once")))) }
                </div>
                <div key="viewing" class="row viewing">
                    { key(IN_A_GRAPH) }
                    { switch(&message!("Line up as a table"), tab.is_lined_up, &send.reform(LessonAction::LineUp)) }
                </div>
                <div key="extras">{ extras }</div>
            </section>
        },
    }
}
