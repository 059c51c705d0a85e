//! "Search tree".

use yew::prelude::*;

use super::spread::Spread;
use super::stage;
use super::tree_window::TreeView;
use crate::browser::language::say;
use crate::state::link::Switch;
use crate::state::page::Action;
use crate::state::tabs::tree::{TreeAction, TreeTab};
use crate::ui::hooks::Shared;
use crate::ui::page_view::PageView;
use crate::ui::widgets::{all, button, code, columns, facts, live, paragraph, part, row, sheet, stack, switch};
use crate::words::{Message, grouped, message};

pub fn tab(view: PageView, tab: &TreeTab) -> Spread {
    let Some(shown) = &tab.shown else { return Spread::new("search", Vec::new()) };
    let switches = row(vec![
        stage::view_switch(view, &message!("Find all solutions"), Switch::FindsAll),
        stage::view_switch(view, &message!("Remember positions"), Switch::Remembers),
        switch(
            &message!("Fold dead branches"),
            tab.folds,
            &view.send.reform(|folds| Action::Tree(TreeAction::Fold(folds))),
        ),
    ]);
    let budget = shown.layout.tree().cut_at.map(|budget| {
        let warning = message!(
            "This search is cut short at its budget of {budget} nodes. Try a smaller board, or remember positions.",
            budget = grouped(budget)
        );
        paragraph("flaw", &warning)
    });
    let tree = html! {
        <section class="card tree" aria-label={say(&message!("Tree"))}>
        <TreeView
            layout={Shared(shown.layout.clone())}
            miniature={Shared(shown.miniature.clone())}
            step={shown.step}
            ringed={tab.ringed()}
            camera={tab.window.camera}
            follows={tab.window.follows}
            send={view.send.clone()}
        />
        { switches }
        </section>
    };
    let copied = match tab.is_copied {
        Some(true) => message!("Copied."),
        Some(false) => message!("The browser refused. Use Export instead."),
        None => Message::Nothing,
    };
    let listing = part(&message!("Code"), vec![code("backtrack", &shown.layout.search.listing(), &shown.frame.point)]);
    let copy = row(vec![button(&message!("Copy the list"), "", view.on(Action::CopyTreeLog)), live(&copied)]);
    let counts = html! { <div class="counts quiet">{ facts(&shown.frame.variables) }</div> };
    let card = stage::card(view, Html::default(), all(vec![counts, budget.unwrap_or_default()]));
    let more = vec![listing, sheet(&shown.call_stack, None), stack(vec![sheet(&shown.log, None), copy])];
    Spread::new("search", vec![card, tree]).with_more(columns("thirds", more))
}
