//! The board: a picture of what is in view, with real buttons and fields laid over its cells.

mod cells;
mod edits;
mod keys;
mod pointer;
mod state;
mod tools;

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use self::state::State;
use super::desk::Desk;
use super::hooks::{Local, use_after_render, use_local, use_size};
use super::widgets::figure;
use crate::browser::display;
use crate::picture::boards::Look;
use crate::picture::scene::Scene;
use crate::picture::{Node, Picture};
use crate::trace::Marks;

#[derive(Properties, Clone, PartialEq)]
pub struct Props {
    pub desk: Desk,
    pub marks: Rc<Marks>,
    pub follows: bool,
    /// Milliseconds between steps, which a hop must fit into.
    pub beat: u32,
    pub spoils: bool,
    pub is_compact: bool,
    pub on_choose: Option<Callback<(usize, usize)>>,
    pub on_point: Option<Callback<(usize, usize)>>,
}

/// What the board's parts and event handlers work with.
#[derive(Clone)]
struct Context {
    props: Props,
    look: &'static Look,
    state: Local<State>,
    scroller: NodeRef,
}

impl Context {
    fn is_editable(&self) -> bool {
        self.props.on_choose.is_none()
    }

    /// A callback that is handed this context and the state, and redraws.
    fn on<E: 'static>(&self, handle: fn(&Self, &mut State, E)) -> Callback<E> {
        let this = self.clone();
        self.state.on(move |state, event| handle(&this, state, event))
    }
}

#[component]
pub fn Board(props: &Props) -> Html {
    let (desk, scroller) = (&props.desk, use_node_ref());
    let state = use_local(|| State::new(desk));
    let context =
        Context { props: props.clone(), look: Look::of(desk.bench.kind()), state, scroller: scroller.clone() };
    let [width, _] = use_size(&scroller);
    context.state.quietly().arrange(props, context.look, width);
    let settled = context.clone();
    use_after_render(Callback::from(move |()| settle(&settled)));

    let state = context.state.get();
    let view = &state.view;
    let scene = Scene {
        puzzle: &**desk.puzzle(),
        outcome: desk.outcome().filter(|_| props.spoils),
        marks: &props.marks,
        axis: &view.axis,
        origin: view.origin,
        width: view.width(),
        pointed: state.pointed,
        motion: state.motion,
        is_editable: context.is_editable(),
    };
    let picture = Picture {
        width: scene.width,
        height: (context.look.height)(scene.is_editable),
        root: Node::group("", (context.look.draw)(&scene)),
    };
    let window = format!(
        "width:{}px;height:{}px;--beat:{}ms",
        view.track.view as i32,
        view.pixels(picture.height),
        (props.beat * 9 / 10).min(520)
    );
    html! {
        <div class="board">
            <div class="scroller" ref={scroller} onscroll={context.on(pointer::scroll)}>
                <div style={format!("width:{}px", view.track.spacer().max(view.track.view) as i32)}>
                    <div class="window" style={window}>
                        { figure(&picture, "fill", None) }
                        { cells::layer(&context, &state, &scene) }
                    </div>
                </div>
            </div>
            { tools::overview(&context, &state, &scene) }
            { tools::bar(&context, &state) }
        </div>
    }
}

/// Brings the scroll position and the focus into line with the state.
fn settle(context: &Context) {
    let Some(scroller) = context.scroller.cast::<Element>() else { return };
    let (scroll, focus) = {
        let mut state = context.state.quietly();
        let scroll = state.view.track.scroll_for(state.view.offset);
        (
            (std::mem::replace(&mut state.scrolled_to, scroll) != scroll).then_some(scroll),
            std::mem::take(&mut state.wants_focus).then_some(state.cursor),
        )
    };
    if let Some(scroll) = scroll {
        scroller.set_scroll_left(scroll);
    }
    if let Some((row, cell)) = focus {
        display::focus(Some(scroller), &format!("[data-row='{row}'][data-cell='{cell}']"));
    }
}
