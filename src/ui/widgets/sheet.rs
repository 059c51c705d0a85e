//! A table or a list of any size, of which only the part in view is drawn.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::buttons::button;
use super::figure::{Fit, figure_fitted};
use super::text::text;
use crate::browser::language::say;
use crate::draw::{charts, role_class};
use crate::model::Sheet;
use crate::state::sheet_window::{PITCH, SheetAction, SheetWindow};
use crate::ui::events::{closest, data_number, key_of, picking, pointer_in, sending};
use crate::ui::hooks::{Shared, Start, use_scroll, use_size, use_store};
use crate::words::message;

/// `on_point` hears the row and column under the pointer or the arrow keys.
pub fn sheet(sheet: &Rc<dyn Sheet>, on_point: Option<Callback<Option<[usize; 2]>>>) -> Html {
    html! { <SheetView sheet={Shared(sheet.clone())} {on_point} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    sheet: Shared<dyn Sheet>,
    on_point: Option<Callback<Option<[usize; 2]>>>,
}

#[component]
fn SheetView(props: &Props) -> Html {
    let sheet = &*props.sheet.0;
    let shape = sheet.shape();
    let node = use_node_ref();
    let store = use_store(|| Start::quiet(SheetWindow::new(shape)));
    let send = &store.send;
    let window = store.state().showing(shape);
    let show = send.reform(SheetAction::Show);
    use_effect_with(shape, move |&shape| show.emit(shape));
    use_size(&node, send.reform(|[width, _]: [f64; 2]| SheetAction::Resize(width)));
    use_scroll(&node, window.scroll_orders, window.scroll);

    let (pointing, on_point) = (store.clone(), props.on_point.clone().unwrap_or_default());
    let point = Callback::from(move |action| {
        pointing.send.emit(action);
        let pointed = pointing.state().pointed;
        on_point.emit(pointed);
    });
    let onkeydown = picking(&point, |event: KeyboardEvent| {
        let direction = key_of(&event)?.direction()?;
        event.prevent_default();
        Some(SheetAction::Walk(direction))
    });
    let onmouseover = point.reform(|event: MouseEvent| {
        let entry = data_number(&event, "data-entry-row").zip(data_number(&event, "data-entry-column"));
        SheetAction::Point(entry.map(Into::into))
    });
    let onscroll = send.reform(|event: Event| {
        let scroller: Element = event.target_unchecked_into();
        SheetAction::Scroll([scroller.scroll_top(), scroller.scroll_left()])
    });

    let [rows, columns] = window.fitting();
    let height = ((rows + usize::from(shape.columns.is_some())) as f64 * PITCH[0]) as i32;
    let scroll_bar = if columns < shape.counts()[1] { 16 } else { 0 };
    let [below, beside] = [0, 1].map(|axis| (window.track(axis).spacer() - window.track(axis).view) as i32);
    let can_zoom = shape.columns.is_some() && [rows, columns] != shape.counts();
    let zoom = if window.is_zoomed_out { message!("Zoom in") } else { message!("Zoom out") };
    html! {
        <section class="part">
            <div class="row spread">
                <h2>{ text(&sheet.title()) }</h2>
                if can_zoom { { button(&zoom, "plain", Some(sending(send, SheetAction::ToggleZoom))) } }
            </div>
            if can_zoom && window.is_zoomed_out { { map(sheet, send) } }
            <div
                class="sheet scrolls"
                ref={node}
                tabindex="0"
                role="group"
                aria-label={say(&sheet.title())}
                style={format!("max-height:{}px", height + scroll_bar)}
                {onscroll}
                onkeydown={shape.has_origins.then_some(onkeydown)}
                onmouseover={shape.has_origins.then_some(onmouseover)}
                onmouseleave={point.reform(|_| SheetAction::Point(None))}
                onblur={point.reform(|_| SheetAction::Point(None))}
            >
                <div style={format!("height:{}px;width:calc(100% + {beside}px)", height + below)}>
                    { table(sheet, &window) }
                </div>
            </div>
        </section>
    }
}

fn table(sheet: &dyn Sheet, window: &SheetWindow) -> Html {
    let is_grid = sheet.shape().columns.is_some();
    let current = window.current();
    let sources =
        current.and_then(|[row, column]| sheet.origin(row, column)).map(|origin| origin.entries).unwrap_or_default();
    let heading = |scope: &'static str, index| html! { <th {scope}>{ text(&sheet.heading(index)) }</th> };
    let entry = |row: usize, column: usize| {
        let entry = sheet.entry(row, column);
        let class = classes!(
            entry.role.map(role_class),
            (current == Some([row, column])).then_some("focus"),
            sources.contains(&[row, column]).then_some("source")
        );
        html! {
            <td {class} data-entry-row={row.to_string()} data-entry-column={column.to_string()}>{ text(&entry.text) }</td>
        }
    };
    let line = |row: usize| {
        html! {
            <tr>
                { window.has_row_names().then(|| heading("row", row)) }
                { window.in_view(1).map(|column| entry(row, column)).collect::<Html>() }
            </tr>
        }
    };
    html! {
        <table class={if is_grid { "grid" } else { "lines" }}>
            if is_grid {
                <tr>
                    { window.has_row_names().then(|| html! { <td /> }) }
                    { window.in_view(1).map(|column| heading("col", column)).collect::<Html>() }
                </tr>
            }
            { window.in_view(0).map(line).collect::<Html>() }
        </table>
    }
}

/// The whole table at a glance. A click brings that part into view below.
fn map(sheet: &dyn Sheet, send: &Callback<SheetAction>) -> Html {
    let onclick = picking(send, |event: MouseEvent| {
        let map = closest(&event, ".map")?;
        let [x, y] = pointer_in(&event, ".map")?;
        Some(SheetAction::Reveal([y / f64::from(map.client_height()), x / f64::from(map.client_width())]))
    });
    html! {
        <div class={if sheet.shape().rows > 1 { "map" } else { "map flat" }} {onclick}>
            { figure_fitted(&charts::sheet_map(sheet), Fit::Stretched, Some(&message!("The whole table"))) }
        </div>
    }
}
