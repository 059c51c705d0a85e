//! The board's window, and the scroll bar that moves it.

use web_sys::Element;
use yew::prelude::*;

use super::{cells, tools};
use crate::state::board::BoardAction;
use crate::state::page::Action;
use crate::ui::hooks::{use_scroll, use_size};
use crate::ui::page_view::PageView;
use crate::ui::widgets::{Fit, figure_fitted};

/// The milliseconds between steps where no player sets them.
const USUAL_BEAT: u32 = 420;

/// The page's board at `index`.
pub fn board(view: PageView, index: usize) -> Html {
    let page = view.page;
    let board = &page.boards[index];
    let viewport = &board.viewport;
    let send = view.send.reform(move |action| Action::Board(index, action));
    let picture = page.puzzle().picture(&board.scene(), page.drawn_outcome());
    // A hop must fit between two steps.
    let beat = if board.manner.has_player { page.player.tick_millis() } else { USUAL_BEAT };
    let (width, height) = (viewport.track.view as i32, viewport.pixels(picture.height));
    html! {
        <div class="board" data-board={index.to_string()}>
            <Scroller scroll={viewport.scroll} order={viewport.scroll_orders} send={send.clone()}>
                <div style={format!("width:{}px", viewport.track.spacer().max(viewport.track.view) as i32)}>
                    <div class="window" style={format!("width:{width}px;height:{height}px;--beat:{}ms", (beat * 9 / 10).min(520))}>
                        { figure_fitted(&picture, Fit::Stretched, None) }
                        { cells::layer(page, board, &send) }
                    </div>
                </div>
            </Scroller>
            // The overview comes and goes with edits, so it goes below the tools that make them.
            { tools::bar(page, board, &send) }
            { tools::overview(page, board, &send) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    scroll: i32,
    order: u32,
    send: Callback<BoardAction>,
    children: Html,
}

#[component]
fn Scroller(Props { scroll, order, send, children }: &Props) -> Html {
    let node = use_node_ref();
    use_size(&node, send.reform(|[width, _]: [f64; 2]| BoardAction::Resize(width)));
    use_scroll(&node, *order, [0, *scroll]);
    let onscroll =
        send.reform(|event: Event| BoardAction::Scroll(event.target_unchecked_into::<Element>().scroll_left()));
    html! { <div class="scroller" ref={node} {onscroll}>{ children.clone() }</div> }
}
