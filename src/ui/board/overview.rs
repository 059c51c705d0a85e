//! The whole of a long board in a bar, and the ways to get about in it.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::draw::charts;
use crate::puzzles::Puzzle;
use crate::state::puzzle::board::{Board, BoardAction};
use crate::ui::widgets::{Bounds, Fit, bounded_field, figure_fitted, slider};
use crate::words::{Message, grouped, message};

/// A board with fewer cells is quicker to scroll than to type a position for.
const FEWEST_FOR_GO_TO: usize = 30;
const GO_TO: Message = message!("Go to");

pub fn overview(puzzle: &Puzzle, board: &Board, send: &Callback<BoardAction>) -> Html {
    let viewport = &board.viewport;
    let has_go_to = puzzle.cells() > FEWEST_FOR_GO_TO;
    if !viewport.overflows() && !has_go_to || viewport.track.view < 100.0 {
        return Html::default();
    }
    let [first, last] = [viewport.offset, viewport.track.last_offset()]
        .map(|offset| (offset / viewport.column_width()).ceil() as usize);
    let place = message!("from position {cell}", cell = grouped(viewport.first_cell()));
    let go_to = send.reform(|cell: i64| BoardAction::GoTo(cell as usize));
    let in_view = (1000.0 * viewport.track.view / viewport.track.content) as i32;
    html! {
        <div class="overview">
            if viewport.overflows() {
                <div class="strip" style={format!("--thousandths:{in_view}")}>
                    { figure_fitted(&charts::overview(puzzle, &board.scene()), Fit::Stretched, None) }
                    <div class="finder" />
                    { slider(&message!("Overview"), first, last, &place, send.reform(BoardAction::ScrollToColumn)) }
                </div>
            }
            if has_go_to { { bounded_field(&GO_TO, None, Bounds::of(&GO_TO, 0..=puzzle.cells() as i64 - 1), go_to) } }
        </div>
    }
}

/// Moves the frame that shows the part in view. It follows every scroll, so it does without a render.
pub fn move_finder(scroller: &Element, scroll: i32, last_scroll: i32) -> Option<()> {
    let finder: HtmlElement = scroller.parent_element()?.query_selector(".finder").ok()??.unchecked_into();
    let ten_thousandths = 10_000 * i64::from(scroll) / i64::from(last_scroll.max(1));
    finder.style().set_property("translate", &format!("calc({ten_thousandths}% / 100)")).ok()
}
