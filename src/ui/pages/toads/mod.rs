//! Toads and Frogs: its tools, its search tree and its patterns.

mod formula;
mod patterns;
mod search;
mod tree_view;

use yew::prelude::*;

use crate::puzzles::edit::Edit;
use crate::toads::{Board, MAX_TEAM, Pad};
use crate::ui::desk::Desk;
use crate::ui::tabs::Tab;
use crate::ui::widgets::{all, stepper, switch};
use crate::workbench::bench::Action;

pub static TABS: [Tab; 2] = [
    Tab { id: "tree", title: "Search tree", show: |desk| html! { <search::SearchTab {desk} /> } },
    Tab { id: "patterns", title: "Patterns", show: |desk| html! { <patterns::PatternsTab {desk} /> } },
];

fn board_of(desk: &Desk) -> &Board {
    desk.puzzle().downcast().expect("this page is only shown for its own kind")
}

pub fn tools(desk: &Desk, _: (usize, usize)) -> Html {
    let team = |label, pad: Pad| {
        let resized = desk.clone();
        stepper(
            label,
            board_of(desk).count(pad) as i64,
            desk.send.reform(move |size| Action::Edit(resize(board_of(&resized), pad, size), None)),
        )
    };
    let rule = desk.send.reform(|allowed: bool| Action::Edit(vec![Edit::Setting(allowed.into())], None));
    all(vec![
        team("Frogs", Pad::Frog),
        team("Toads", Pad::Toad),
        switch("Jump own kind too", (board_of(desk).jumps_own_kind(), rule)),
    ])
}

/// Animals join and leave at their team's own end of the row.
fn resize(board: &Board, team: Pad, size: i64) -> Vec<Edit> {
    let members: Vec<usize> = (0..board.pads().len()).filter(|&cell| board.pads()[cell] == team).collect();
    // One too many is enough for the board to refuse, with the limit.
    let size = size.clamp(0, MAX_TEAM as i64 + 1) as usize;
    let (end, leaving) = match team {
        Pad::Frog => (0, &members[..members.len().saturating_sub(size)]),
        _ => (board.pads().len(), &members[size.min(members.len())..]),
    };
    let joining = (members.len()..size).map(|_| Edit::Insert { cell: end, values: [team as i64, 0] });
    leaving.iter().rev().map(|&cell| Edit::Remove { cell }).chain(joining).collect()
}
