//! The hooks that the components share.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

use crate::browser::display::SizeWatch;
use crate::browser::job::{Job, Report, Status};
use crate::puzzles::Puzzle;
use crate::workbench::task::{Reply, Task};

/// A component's own state, changed in place. Handlers always see the latest value, which
/// matters when several events arrive within one frame.
pub struct Local<T> {
    state: Rc<RefCell<T>>,
    redraw: UseForceUpdateHandle,
}

impl<T> Clone for Local<T> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), redraw: self.redraw.clone() }
    }
}

impl<T: 'static> Local<T> {
    pub fn get(&self) -> Ref<'_, T> {
        self.state.borrow()
    }

    /// For changes that the current render will show anyway.
    pub fn quietly(&self) -> RefMut<'_, T> {
        self.state.borrow_mut()
    }

    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut self.state.borrow_mut());
        self.redraw.force_update();
        result
    }

    pub fn on<E: 'static>(&self, change: impl Fn(&mut T, E) + 'static) -> Callback<E> {
        let this = self.clone();
        Callback::from(move |event| this.update(|state| change(state, event)))
    }
}

#[hook]
pub fn use_local<T: 'static, F: FnOnce() -> T>(initial: F) -> Local<T> {
    Local { state: use_mut_ref(initial), redraw: use_force_update() }
}

/// Listens to `target`, with the latest `handler`, for as long as the component lives. Unlike
/// Yew's own wheel and touch listeners, it may prevent the default.
#[hook]
pub fn use_event(target: Target, name: &'static str, handler: Callback<Event>) {
    let latest = use_mut_ref(Callback::noop);
    latest.replace(handler);
    use_effect_with((), move |()| {
        let listen = move |event: &Event| {
            let handler = latest.borrow().clone();
            handler.emit(event.clone());
        };
        let target: Option<EventTarget> = match target {
            Target::Window => Some(gloo::utils::window().into()),
            Target::Node(node) => node.get().map(Into::into),
        };
        let listener = target.map(|target| {
            EventListener::new_with_options(&target, name, EventListenerOptions::enable_prevent_default(), listen)
        });
        move || drop(listener)
    });
}

pub enum Target {
    Window,
    Node(NodeRef),
}

/// The inner size of `node` in pixels, or zero until it has one.
#[hook]
pub fn use_size(node: &NodeRef) -> [f64; 2] {
    let size = use_local(|| [0.0; 2]);
    let (node, watched) = (node.clone(), size.clone());
    use_effect_with((), move |()| {
        let watch = node.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let measure = move || {
                watched.update(|size| *size = [measured.client_width(), measured.client_height()].map(f64::from))
            };
            measure();
            SizeWatch::new(&element, measure)
        });
        move || drop(watch)
    });
    *size.get()
}

/// Runs `effect` after every render. One signature for all keeps the hook from being compiled
/// again for each closure.
#[hook]
pub fn use_after_render(effect: Callback<()>) {
    use_effect(move || effect.emit(()));
}

#[derive(Clone)]
pub struct JobHandle {
    pub report: Report,
    pub job: Job,
}

impl JobHandle {
    /// The reply to the task that is wanted now.
    pub fn fresh(&self) -> Option<&Reply> {
        self.report.reply.as_deref().filter(|_| self.report.status == Status::Settled)
    }
}

/// Keeps `task` done for `puzzle`. A quick task is done within this very render.
#[hook]
pub fn use_job(puzzle: &Rc<dyn Puzzle>, task: Option<Task>) -> JobHandle {
    let redraw = use_force_update();
    let job = use_memo((), move |()| Job::new(Rc::new(move || redraw.force_update())));
    JobHandle { report: job.want(puzzle, task), job: (*job).clone() }
}

/// A task that is done once, when asked for.
pub struct Errand {
    pub job: JobHandle,
    pub start: Callback<Task>,
}

/// `on_reply` hears each errand's task and reply, once.
#[hook]
pub fn use_errand(puzzle: &Rc<dyn Puzzle>, on_reply: Callback<(Task, Rc<Reply>)>) -> Errand {
    let task = use_local(|| None);
    let job = use_job(puzzle, task.get().clone());
    let (done, report) = (task.clone(), job.report.clone());
    use_after_render(Callback::from(move |()| {
        if let Some(reply) = report.reply.clone().filter(|_| report.status == Status::Settled)
            && let Some(task) = done.update(Option::take)
        {
            on_reply.emit((task, reply));
        }
    }));
    Errand { job, start: task.on(|task, wanted| *task = Some(wanted)) }
}

/// The element that `event` happened on, or the nearest around it that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The number in an attribute of the element that `event` happened in.
pub fn data_number(event: &Event, attribute: &str) -> Option<usize> {
    closest(event, &format!("[{attribute}]"))?.get_attribute(attribute)?.parse().ok()
}

/// Where a pointer is, from the top left of `node`.
pub fn pointer_in(node: &NodeRef, event: &MouseEvent) -> [f64; 2] {
    let corner = node
        .cast::<Element>()
        .map(|element| element.get_bounding_client_rect())
        .map_or([0.0; 2], |bounds| [bounds.left(), bounds.top()]);
    [f64::from(event.client_x()) - corner[0], f64::from(event.client_y()) - corner[1]]
}

/// Sends the rest of a pointer's events to `element`, wherever it goes.
pub fn capture(element: Option<Element>, event: &PointerEvent) {
    if let Some(element) = element {
        element.set_pointer_capture(event.pointer_id()).ok();
    }
}

/// A callback that passes on to `target` whatever `pick` makes of an event, if anything.
pub fn picking<E: 'static, T: 'static>(target: &Callback<T>, pick: impl Fn(E) -> Option<T> + 'static) -> Callback<E> {
    let target = target.clone();
    Callback::from(move |event| pick(event).into_iter().for_each(|picked| target.emit(picked)))
}
