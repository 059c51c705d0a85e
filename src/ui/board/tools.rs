//! The tools for editing, under the board.

use yew::prelude::*;

use crate::browser::locale::say;
use crate::draw::Control;
use crate::model::{Editable, Tool};
use crate::puzzles::Puzzle;
use crate::state::puzzle::board::{BoardAction, CellChange};
use crate::state::puzzle::page::Action;
use crate::state::puzzle::tools::ToolAction;
use crate::ui::events::sending;
use crate::ui::page_view::PageView;
use crate::ui::widgets::{Icon, button, icon_button, menu, stepper, switch, text};
use crate::words::{Message, grouped, message};

pub fn tools(view: PageView) -> Html {
    let (page, board) = (view.page, &view.page.boards[0]);
    let send = &view.send.reform(|action| Action::Board(0, action));
    if !board.is_editable() || board.mode.is_compact || page.view.is_embedded {
        return Html::default();
    }
    let style = page.puzzle().style();
    let dragging = match style.control {
        Control::Paint => message!("Or drag to paint."),
        Control::Number { .. } => message!("Or drag it up and down."),
        Control::Cycle(_) => Message::Nothing,
    };
    let own = page.puzzle().tools(board.cursor.cell).into_iter().enumerate();
    html! {
        <div class="tools">
            <p class="quiet">{ text(&style.how_to_edit) }<span class="for-a-mouse">{ " " }{ text(&dragging) }</span></p>
            if matches!(style.control, Control::Number { .. }) { { number_tools(board.cursor.cell, send) } }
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
            stepper(&label, value, None, send.reform(ToolAction::Set), send.reform(ToolAction::Add))
        }
        Tool::Switch { label, is_on, .. } => switch(&label, is_on, &send.reform(|_| ToolAction::Toggle)),
        Tool::Menu { label, choices, .. } => menu(&label, &choices, &send.reform(ToolAction::Choose)),
    }
}
