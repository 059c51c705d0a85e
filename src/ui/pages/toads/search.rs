//! One search shown three ways, in step: the board, the tree, and an indented list.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::board_of;
use super::tree_view::TreeView;
use crate::browser::files;
use crate::picture::tree::Layout;
use crate::toads::backtrack::{CODE, Options};
use crate::toads::lessons::call_stack;
use crate::toads::tree::Tree;
use crate::trace::{Entry, Sheet};
use crate::ui::desk::DeskProps;
use crate::ui::dialogs::Export;
use crate::ui::hooks::use_local;
use crate::ui::player::use_player;
use crate::ui::stage::Stage;
use crate::ui::widgets::{button, code, columns, facts, live, paragraph, part, row, sheet, stack, switch};
use crate::words::grouped;
use crate::workbench::player::Opening;
use crate::workbench::table::Table;

#[component]
pub fn SearchTab(DeskProps { desk }: &DeskProps) -> Html {
    let (finds_all, remembers) = (desk.option('a'), desk.option('r'));
    let options = Options { finds_all: finds_all.0, remembers: remembers.0, foresees: false };
    let tree = use_memo((desk.puzzle().clone(), options), |(_, options)| Tree::grow(board_of(desk), *options));
    let handle = use_player(desk, Some(tree.last_step()), Opening::Playing);
    let step = handle.player.step;
    let folds = use_local(|| false);
    let layout = use_memo((tree.clone(), folds.get().then_some(step)), |(tree, folded_at)| {
        Layout::new(tree.clone(), *folded_at)
    });
    // A node that the user chose, and the tree and step at which they did.
    let choice = use_local(|| None::<(Rc<Tree>, usize, usize)>);
    let chosen = choice.get().as_ref().filter(|(of, at, _)| (of, *at) == (&tree, step)).map(|&(.., node)| node);
    let copied = use_local(|| "");

    let now = &tree.steps[step];
    let shown = chosen.unwrap_or(now.current);
    let node = &tree.nodes[shown];
    let says = match (chosen, node.state(step)) {
        (Some(_), Some(state)) => format!(
            "{}, {}, at depth {}. The board shows the position after it.",
            node.label(),
            state.name(),
            node.depth
        ),
        _ => tree.sentence(step),
    };
    let (whole, listed) = (layout.clone(), tree.clone());
    let list = Rc::new(move || Table::of_steps(step + 1, &|step| listed.list_line(step)));
    let exports = vec![
        Export::picture("search tree", move || {
            (
                whole.whole(step),
                vec!["Red: taken. On black and struck out: cancelled. Faint: not yet tried.".to_owned()],
            )
        }),
        Export::Table("steps", list.clone()),
    ];
    let marks = tree.board_at(shown).position_marks(node.played).into();

    let (chosen_in, last) = (tree.clone(), &tree.steps[tree.last_step()].counts);
    let on_choose =
        choice.on(move |choice, node: Option<usize>| *choice = node.map(|node| (chosen_in.clone(), step, node)));
    let of_all = |now: usize, all: usize| format!("{} of {}", grouped(now), grouped(all));
    let counts = [
        ("nodes", of_all(now.counts.nodes, last.nodes)),
        ("dead ends", of_all(now.counts.dead_ends, last.dead_ends)),
        ("depth", tree.nodes[now.current].depth.to_string()),
        ("solutions", grouped(now.counts.solutions)),
    ];
    let budget = tree.cut_at.map(|budget| {
        paragraph(
            "flaw",
            &format!(
                "This search is cut short at its budget of {} nodes. Try a smaller board, or remember positions.",
                grouped(budget)
            ),
        )
    });
    let switches = row(vec![
        switch("Find all solutions", finds_all),
        switch("Remember positions", remembers),
        switch("Fold dead branches", (*folds.get(), folds.on(|folds, wanted| *folds = wanted))),
        facts(&counts),
    ]);

    let controls = html! { <div class="controls">{ vec![switches, budget.unwrap_or_default()] }</div> };
    let stage = Stage {
        marks,
        says,
        player: Some(&handle),
        on_choose: Some(Callback::noop()),
        controls,
        exports,
        ..Stage::default()
    };

    let (title, copying, lines) = (desk.title().to_owned(), copied.clone(), tree.clone());
    let copy = Callback::from(move |()| {
        let (text, copied) = (list().to_text(&title), copying.clone());
        spawn_local(async move {
            let remark = if files::copy(&text).await { "Copied." } else { "The browser refused. Use Export instead." };
            copied.update(|copied| *copied = remark);
        });
    });
    let tries = Sheet::lines("Tries and cancellations", step + 1, move |step| Entry::plain(lines.list_line(step)))
        .focused(step, 0);
    let running = vec![
        part("Code", vec![code(CODE, now.event.map_or(0, |event| event.line()))]),
        sheet(call_stack(tree.path_to(now.current)), Callback::noop()),
    ];
    let listing =
        vec![sheet(tries, Callback::noop()), row(vec![button("Copy the list", "", Some(copy)), live(&copied.get())])];
    let view = html! { <TreeView {layout} {step} current={shown} {on_choose} /> };
    columns("search", vec![stage.card(desk), view, stack(running), stack(listing)])
}
