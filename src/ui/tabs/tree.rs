//! "Search tree".

use yew::prelude::*;

use super::layout::TabLayout;
use super::stage;
use super::tree_window::TreeView;
use crate::browser::locale::say;
use crate::state::puzzle::page::Action;
use crate::state::puzzle::tabs::tree::{ShownSearch, TreeAction, TreeTab};
use crate::state::shared::link::Switch;
use crate::ui::hooks::Shared;
use crate::ui::page_view::PageView;
use crate::ui::widgets::{
    Listing, button, code, columns, facts, live, paragraph, part, row, running_line, sheet, stack, switch,
};
use crate::words::{Message, grouped, message};

const STATES: &[(&str, Message)] = &[
    ("taken", message!("taken")),
    ("cancelled", message!("cancelled")),
    ("untried", message!("not yet tried")),
    ("unfound", message!("not yet found")),
    ("goal", message!("goal")),
];

pub fn tab(view: PageView, tab: &TreeTab) -> TabLayout {
    let card =
        stage::card(view, Html::default(), tab.shown.as_ref().map(|shown| remarks(view, shown)).unwrap_or_default());
    let more = tab.shown.as_ref().map(|shown| lists(view, tab, shown)).unwrap_or_default();
    TabLayout::new("search", vec![card, tree(view, tab)]).with_more(more)
}

fn listing(shown: &ShownSearch) -> Listing {
    Listing::pseudocode("backtrack", &shown.search.listing())
}

fn remarks(view: PageView, shown: &ShownSearch) -> Html {
    let frame = view.page.frame(0);
    let warning = shown.layout.tree().cut_at.map(|budget| {
        message!(
            "This search is cut short at its budget of {budget} nodes. Try a smaller board, or remember positions.",
            budget = grouped(budget)
        )
    });
    html! {
        <>
            { running_line(&listing(shown), &frame.event) }
            <div class="counts quiet">{ facts(&frame.variables) }</div>
            if let Some(warning) = &warning { { paragraph("flaw", warning) } }
        </>
    }
}

/// The switches keep their place, and the focus, while a worker searches.
fn tree(view: PageView, tab: &TreeTab) -> Html {
    let fold = view.send.reform(|folds| Action::from(TreeAction::Fold(folds)));
    let switches = row(vec![
        stage::view_switch(view, &message!("Find all solutions"), Switch::FindsAll),
        stage::view_switch(view, &message!("Remember positions"), Switch::Remembers),
        switch(&message!("Fold dead branches"), tab.folds, &fold),
    ]);
    html! {
        <section class="card tree" aria-label={say(&message!("Tree"))}>
            if let Some(shown) = &tab.shown {
                <TreeView
                    layout={Shared(shown.layout.clone())}
                    miniature={Shared(shown.miniature.clone())}
                    step={shown.step}
                    ringed={tab.ringed()}
                    camera={tab.window.camera}
                    follows={tab.window.follows}
                    label={message!("Tree of moves. The arrow keys walk it.")}
                    states={STATES}
                    send={view.send.reform(|action| Action::from(TreeAction::Window(action)))}
                />
            } else {
                <div class="tree-awaited" />
            }
            { switches }
        </section>
    }
}

fn lists(view: PageView, tab: &TreeTab, shown: &ShownSearch) -> Html {
    let copied = match tab.is_copied {
        Some(true) => message!("Copied."),
        Some(false) => message!("The browser refused. Use Export instead."),
        None => Message::Nothing,
    };
    let listing = part(&message!("Code"), vec![code(listing(shown), &view.page.frame(0).event)]);
    let copy =
        row(vec![button(&message!("Copy the list"), "", view.on(Action::from(TreeAction::CopyLog))), live(&copied)]);
    columns("thirds", vec![listing, sheet(&shown.call_stack.1, None), stack(vec![sheet(&shown.log, None), copy])])
}
