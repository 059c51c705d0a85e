//! What sits under the board: the overview strip, and the tools for editing.

use yew::prelude::*;

use crate::browser::language::say;
use crate::draw::{Control, charts};
use crate::model::{Editable, Tool};
use crate::puzzles::Puzzle;
use crate::state::board::{Board, BoardAction, CellChange};
use crate::state::page::PuzzlePage;
use crate::state::tools::ToolAction;
use crate::ui::events::sending;
use crate::ui::widgets::{
    Fit, Icon, button, figure_fitted, icon_button, menu, number_field, paragraph, slider, stepper, switch, text,
};
use crate::words::{grouped, message};

/// A board with fewer columns is quicker to scroll than to type a position for.
const FEWEST_FOR_GO_TO: usize = 30;

pub fn overview(page: &PuzzlePage, board: &Board, send: &Callback<BoardAction>) -> Html {
    let (puzzle, viewport) = (page.puzzle(), &board.viewport);
    let overflows = viewport.track.last_offset() > f64::from(puzzle.look().margin) * viewport.scale;
    let has_go_to = puzzle.cells() > FEWEST_FOR_GO_TO;
    if !overflows && !has_go_to || viewport.track.view < 100.0 {
        return Html::default();
    }
    let scene = board.scene();
    let [first, last] = [viewport.offset, viewport.track.last_offset()]
        .map(|offset| (offset / viewport.column_width()).ceil() as usize);
    let place = message!("from position {cell}", cell = grouped(scene.axis.at(scene.columns().start).cells().start));
    let go_to = send.reform(|cell: i64| BoardAction::GoTo(cell.max(0).try_into().unwrap_or(usize::MAX)));
    html! {
        <div class="overview">
            if overflows {
                <div class="strip">
                    { figure_fitted(&charts::overview(puzzle, &scene), Fit::Stretched, None) }
                    { slider(&message!("Overview"), first, last, &place, send.reform(BoardAction::ScrollToColumn)) }
                </div>
            }
            if has_go_to { { number_field(&message!("Go to"), None, go_to) } }
        </div>
    }
}

pub fn bar(page: &PuzzlePage, board: &Board, send: &Callback<BoardAction>) -> Html {
    if !board.is_editable() || board.manner.is_compact || page.view.is_embedded {
        return Html::default();
    }
    let look = page.puzzle().look();
    let own = page.puzzle().tools(board.cursor.cell).into_iter().enumerate();
    html! {
        <div class="tools">
            { paragraph("quiet", &look.how_to_edit) }
            if matches!(look.control, Control::Number { .. }) { { number_tools(board.cursor.cell, send) } }
            { own.map(|(index, own)| tool(own, &send.reform(move |action| BoardAction::Tool(index, action)))).collect::<Html>() }
        </div>
    }
}

fn number_tools(cell: usize, send: &Callback<BoardAction>) -> Html {
    let name = message!("Index {index}", index = grouped(cell));
    let on = |change| Some(sending(send, BoardAction::Button(change)));
    html! {
        <div class="row" role="group" aria-label={say(&name)}>
            <span class="quiet">{ text(&name) }</span>
            { icon_button(Icon::Minus, &message!("Lower the value"), on(CellChange::Nudge(-1))) }
            { icon_button(Icon::Plus, &message!("Raise the value"), on(CellChange::Nudge(1))) }
            { button(&message!("Insert"), "plain", on(CellChange::Insert)) }
            { button(&message!("Delete"), "plain", on(CellChange::Remove)) }
        </div>
    }
}

fn tool(tool: Tool<Puzzle>, send: &Callback<ToolAction>) -> Html {
    match tool {
        Tool::Number { label, value, .. } => {
            stepper(&label, value, send.reform(ToolAction::Set), send.reform(ToolAction::Add))
        }
        Tool::Switch { label, is_on, .. } => switch(&label, is_on, &send.reform(|_| ToolAction::Toggle)),
        Tool::Menu { label, choices, .. } => menu(&label, &choices, &send.reform(ToolAction::Choose)),
    }
}
