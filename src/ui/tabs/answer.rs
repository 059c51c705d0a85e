//! The answer, animated.

use yew::prelude::*;

use crate::trace::{Frame, Marks};
use crate::ui::desk::{Desk, DeskProps};
use crate::ui::dialogs::Export;
use crate::ui::player::use_player;
use crate::ui::stage::Stage;
use crate::workbench::player::Opening;
use crate::workbench::table::Table;

#[component]
pub fn AnswerTab(DeskProps { desk }: &DeskProps) -> Html {
    let (puzzle, outcome) = (desk.puzzle(), desk.outcome());
    let opening = if puzzle.game().is_some() { Opening::Preview } else { Opening::AtEnd };
    let handle = use_player(desk, outcome.map(|outcome| puzzle.last_step(outcome)), opening);
    let frame = match outcome {
        Some(outcome) => puzzle.frame(outcome, handle.player.step),
        None => Frame::new(
            String::new(),
            Marks { frog: puzzle.game().and_then(|game| game.marks(&[]).frog), ..Marks::default() },
        ),
    };
    let player = (!desk.view().hides_answers).then_some(&handle);
    Stage {
        marks: frame.marks.into(),
        says: frame.says,
        player,
        spoils: true,
        exports: steps(desk).into_iter().collect(),
        ..Stage::default()
    }
    .card(desk)
}

fn steps(desk: &Desk) -> Option<Export> {
    let (puzzle, outcome) = (desk.puzzle().clone(), desk.outcome()?);
    if puzzle.game().is_some() {
        let moves = outcome.moves.clone();
        return Some(Export::table("moves", move || Table::of_moves(&moves)));
    }
    // Each of these sentences may compare two whole runs, so a long list of them is left to the lessons.
    let outcome = (puzzle.size() <= 10_000).then(|| outcome.clone())?;
    Some(Export::table("steps", move || {
        Table::of_steps(puzzle.last_step(&outcome) + 1, &|step| puzzle.frame(&outcome, step).says)
    }))
}
