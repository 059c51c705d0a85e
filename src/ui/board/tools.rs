//! What sits under the board: the overview strip, and the tools for editing.

use yew::prelude::*;

use super::Context;
use super::state::State;
use crate::picture::boards::Control;
use crate::picture::charts;
use crate::picture::scene::Scene;
use crate::ui::pages::Page;
use crate::ui::widgets::{Icon, button, figure, icon_button, number_field, slider};
use crate::words::grouped;

/// A board with fewer columns is quicker to scroll than to type a position for.
const FEWEST_FOR_GO_TO: usize = 30;

pub fn overview(context: &Context, state: &State, scene: &Scene) -> Html {
    let (view, last_cell) = (&state.view, scene.puzzle.cells() - 1);
    let overflows = view.track.last_offset() > f64::from(context.look.margin) * view.scale;
    if !overflows && last_cell < FEWEST_FOR_GO_TO || view.track.view < 100.0 {
        return Html::default();
    }
    let last = (view.track.last_offset() / view.column_width()).ceil() as usize;
    let scroll = context.on(|_, state, column: usize| state.scroll_to(column as f64 * state.view.column_width()));
    let go_to = context.on(|context, state, cell: i64| {
        state.go_to(state.cursor.0, cell.clamp(0, context.props.desk.puzzle().cells() as i64 - 1) as usize)
    });
    let place = format!("from position {}", grouped(scene.axis.at(scene.columns().start).cells().start));
    html! {
        <div class="overview">
            if overflows {
                <div class="strip">
                    { figure(&charts::overview(scene), "fill", None) }
                    { slider("Overview", (view.offset / view.column_width()).ceil() as usize, last, &place, scroll) }
                </div>
            }
            if last_cell >= FEWEST_FOR_GO_TO {
                { number_field("Go to", None, go_to) }
            }
        </div>
    }
}

pub fn bar(context: &Context, state: &State) -> Html {
    let desk = &context.props.desk;
    if !context.is_editable() || context.props.is_compact || desk.view().is_embedded {
        return Html::default();
    }
    let page = Page::of(desk.bench.kind());
    html! {
        <div class="tools">
            <p class="quiet">{ page.how_to_edit }</p>
            if matches!(context.look.control, Control::Number { .. }) {
                <div class="row" role="group" aria-label={format!("Index {}", state.cursor.1)}>
                    <span class="quiet">{ format!("Index {}", grouped(state.cursor.1)) }</span>
                    { icon_button(Icon::Minus, "Lower the value", Some(context.on(|context, state, ()| context.nudge(state, -1)))) }
                    { icon_button(Icon::Plus, "Raise the value", Some(context.on(|context, state, ()| context.nudge(state, 1)))) }
                    { button("Insert", "plain", Some(context.on(|context, state, ()| context.insert(state)))) }
                    { button("Delete", "plain", Some(context.on(|context, state, ()| context.remove(state)))) }
                </div>
            }
            { (page.tools)(desk, state.cursor) }
        </div>
    }
}
