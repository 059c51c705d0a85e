//! A window on the search tree that pans, zooms and follows.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::picture::tree::{Layout, PITCH};
use crate::picture::{Node, Picture};
use crate::ui::hooks::{Target, capture, closest, pointer_in, use_event, use_local, use_size};
use crate::ui::widgets::{Icon, button, figure, icon_button, switch};
use crate::workbench::camera::{Camera, Pair};

const MINIATURE: Pair = [132.0, 80.0];
/// A pointer that moves less than this, in pixels, has clicked rather than dragged.
const SLOP: f64 = 6.0;
const ZOOM_STEP: f64 = 1.5;

#[derive(Properties, Clone, PartialEq)]
pub struct Props {
    pub layout: Rc<Layout>,
    pub step: usize,
    /// The node to ring and to follow.
    pub current: usize,
    pub on_choose: Callback<Option<usize>>,
}

struct State {
    camera: Camera,
    follows: bool,
    /// Each pointer that is down, and where it last was.
    pointers: Vec<(i32, Pair)>,
    travelled: f64,
}

impl State {
    fn zoom(&mut self, factor: f64) {
        self.camera = self.camera.zoomed(factor, self.camera.window.map(|side| side / 2.0));
    }

    /// One pointer pans, and two pinch.
    fn drag(&mut self, id: i32, to: Pair) {
        let Some(index) = self.pointers.iter().position(|&(down, _)| down == id) else { return };
        let from = std::mem::replace(&mut self.pointers[index].1, to);
        self.travelled += distance(from, to);
        self.follows &= self.travelled < SLOP;
        self.camera = match self.pointers.iter().find(|&&(other, _)| other != id) {
            Some(&(_, pivot)) => self.camera.zoomed(distance(to, pivot) / distance(from, pivot).max(1.0), pivot),
            None => self.camera.panned([to[0] - from[0], to[1] - from[1]]),
        };
    }
}

fn distance(one: Pair, other: Pair) -> f64 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}

#[component]
pub fn TreeView(props: &Props) -> Html {
    let Props { layout, step, current, .. } = props;
    let (node, step, current) = (use_node_ref(), *step, *current);
    let window = use_size(&node).map(|side| side.max(100.0));
    let state = use_local(|| State {
        camera: Camera::new(layout.size, window),
        follows: true,
        pointers: Vec::new(),
        travelled: 0.0,
    });
    let camera = {
        let mut state = state.quietly();
        state.camera = Camera { world: layout.size, window, ..state.camera }.zoomed(1.0, [0.0; 2]);
        if let Some(place) = layout.place(current).filter(|_| state.follows) {
            // With room on the right for the moves that come next.
            state.camera = state.camera.revealing(
                [place[0] + PITCH[0] / 2.0, place[1]],
                [PITCH[0] * if window[0] > 500.0 { 1.5 } else { 1.0 }, PITCH[1] * 1.5],
            );
        }
        state.camera
    };
    let miniature = use_memo(layout.clone(), |layout| layout.miniature(MINIATURE));

    let on = |handle: fn(&mut State, &Props, &NodeRef, Event)| {
        let (props, node) = (props.clone(), node.clone());
        state.on(move |state, event| handle(state, &props, &node, event))
    };
    use_event(Target::Node(node.clone()), "wheel", on(wheel));
    let (onpointerdown, onpointerup) = (on(press).reform(Event::from), on(release).reform(Event::from));
    let onkeydown = on(key).reform(Event::from);
    let (moved, dragged) = (node.clone(), state.clone());
    let onpointermove = Callback::from(move |event: PointerEvent| {
        if !dragged.get().pointers.is_empty() {
            dragged.update(|state| state.drag(event.pointer_id(), pointer_in(&moved, &event)));
        }
    });

    let follows = state.get().follows;
    html! {
        <section class="card tree" aria-label="Tree">
            <div
                class="canopy"
                ref={node}
                tabindex="0"
                role="application"
                aria-label="Tree of moves. The arrow keys walk it."
                {onpointerdown}
                {onpointermove}
                onpointercancel={onpointerup.clone()}
                {onpointerup}
                {onkeydown}
            >
                { figure(&layout.draw(&camera, step, current), "", None) }
                <div class="minimap">{ figure(&with_viewfinder(&miniature, &camera), "", None) }</div>
            </div>
            <div class="row spread">
                <p class="legend">
                    <span class="taken">{ "taken" }</span>
                    <span class="cancelled">{ "cancelled" }</span>
                    <span class="untried">{ "not yet tried" }</span>
                </p>
                <div class="row">
                    { switch("Follow", (follows, state.on(|state, wanted| state.follows = wanted))) }
                    { icon_button(Icon::Minus, "Zoom out", Some(state.on(|state, ()| state.zoom(1.0 / ZOOM_STEP)))) }
                    { icon_button(Icon::Plus, "Zoom in", Some(state.on(|state, ()| state.zoom(ZOOM_STEP)))) }
                    { button("Fit", "plain", Some(state.on(|state, ()| state.zoom(0.0)))) }
                    { button("1:1", "plain", Some(state.on(|state, ()| state.zoom(1.0 / state.camera.zoom)))) }
                </div>
            </div>
        </section>
    }
}

/// A plain wheel scrolls the page past the tree. A trackpad's pinch arrives with Ctrl.
fn wheel(state: &mut State, _: &Props, node: &NodeRef, event: Event) {
    let wheel = event.unchecked_ref::<WheelEvent>();
    if wheel.ctrl_key() || wheel.meta_key() {
        state.camera = state.camera.zoomed(1.0 - wheel.delta_y().clamp(-25.0, 25.0) / 100.0, pointer_in(node, wheel));
    } else if wheel.delta_x().abs() > wheel.delta_y().abs() {
        (state.camera, state.follows) = (state.camera.panned([-wheel.delta_x(), 0.0]), false);
    } else {
        return;
    }
    event.prevent_default();
}

fn press(state: &mut State, _: &Props, node: &NodeRef, event: Event) {
    let event = event.unchecked_ref::<PointerEvent>();
    if let Some(corner) = closest(event, ".minimap").map(|map| map.get_bounding_client_rect()) {
        let within = [f64::from(event.client_x()) - corner.left(), f64::from(event.client_y()) - corner.top()];
        let point = Camera::new(state.camera.world, MINIATURE).fitted().to_world(within);
        (state.camera, state.follows) = (state.camera.centred_on(point), false);
        return;
    }
    capture(node.cast(), event);
    state.travelled = if state.pointers.is_empty() { 0.0 } else { SLOP };
    state.pointers.push((event.pointer_id(), pointer_in(node, event)));
}

fn release(state: &mut State, props: &Props, _: &NodeRef, event: Event) {
    let id = event.unchecked_ref::<PointerEvent>().pointer_id();
    let Some(index) = state.pointers.iter().position(|&(down, _)| down == id) else { return };
    let (_, at) = state.pointers.remove(index);
    if state.travelled < SLOP && event.type_() == "pointerup" {
        props.on_choose.emit(props.layout.node_at(state.camera.to_world(at), props.step));
    }
}

fn key(state: &mut State, props: &Props, _: &NodeRef, event: Event) {
    let keys = event.unchecked_ref::<KeyboardEvent>();
    match keys.key().as_str() {
        _ if keys.ctrl_key() || keys.meta_key() => return,
        "+" | "=" => state.zoom(ZOOM_STEP),
        "-" => state.zoom(1.0 / ZOOM_STEP),
        "0" => state.zoom(0.0),
        "Escape" => props.on_choose.emit(None),
        key if key.starts_with("Arrow") => {
            state.follows = true;
            props.on_choose.emit(neighbour(&props.layout, props.current, key, props.step).or(Some(props.current)));
        }
        _ => return,
    }
    event.prevent_default();
}

fn neighbour(layout: &Layout, node: usize, key: &str, step: usize) -> Option<usize> {
    let nodes = &layout.tree.nodes;
    let siblings = &nodes[nodes[node].parent].children;
    let next = match key {
        "ArrowLeft" => Some(nodes[node].parent),
        "ArrowRight" => nodes[node].children.clone().next(),
        "ArrowUp" => node.checked_sub(1).filter(|above| siblings.contains(above)),
        _ => Some(node + 1).filter(|below| node > 0 && siblings.contains(below)),
    };
    next.filter(|&next| nodes[next].state(step).is_some() && layout.place(next).is_some())
}

fn with_viewfinder(miniature: &Picture, camera: &Camera) -> Picture {
    let scale = Camera::new(camera.world, MINIATURE).fitted().scale();
    let [[x, y], [width, height]] = [camera.corner, camera.span()]
        .map(|pair| [0, 1].map(|axis| (pair[axis] * scale[axis]).min(MINIATURE[axis]) as i32));
    let frame = Node::rect("viewfinder", [x, y, width.max(4), height.max(4)], 2);
    Picture { root: Node::group("", vec![miniature.root.clone(), frame]), ..*miniature }
}
