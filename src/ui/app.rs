//! The shell: which page the address asks for.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::header::Header;
use super::home::{Home, not_found};
use super::hooks::{Local, Target, use_event, use_local};
use super::notebook::Notebook;
use super::widgets::alert;
use super::workbench::{Opened, Workbench};
use super::worksheet::Worksheet;
use crate::browser::{address, display, keeper};
use crate::workbench::link::Route;

#[derive(Default)]
struct State {
    /// `None` until the first page is ready.
    route: Option<Route>,
    opened: Option<Rc<Opened>>,
    /// Rises with each change of address, so that a slow page never overtakes a later one.
    visits: u32,
    shown_visit: u32,
    trouble: Option<String>,
    is_projected: bool,
}

fn follow_address(state: &Local<State>) {
    keeper::leave();
    let (state, route) = (state.clone(), Route::parse(&address::hash()));
    let visit = state.quietly().visits + 1;
    state.quietly().visits = visit;
    spawn_local(async move {
        let (opened, title) = match &route {
            Route::Puzzle(link) => {
                (Some(Rc::new(Opened { bench: keeper::open(link).await, step: link.step })), link.kind.title)
            }
            Route::Home => (None, "Puzzles that explain themselves"),
            Route::Notebook => (None, "Notebook"),
            Route::Worksheet => (None, "Worksheet"),
            Route::Unknown(_) => (None, "No such page"),
        };
        if state.get().visits == visit {
            display::set_title(&format!("{title} · Pondhop"));
            gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
            state.update(|state| (state.route, state.opened, state.shown_visit) = (Some(route), opened, visit));
        }
    });
}

#[component]
pub fn App() -> Html {
    let state = use_local(State::default);
    use_effect_with((), {
        let state = state.clone();
        move |()| {
            follow_address(&state);
            keeper::on_trouble(move |trouble| state.update(|state| state.trouble = Some(trouble)));
        }
    });
    let follower = state.clone();
    use_event(Target::Window, "hashchange", Callback::from(move |_| follow_address(&follower)));
    use_event(Target::Window, "pagehide", Callback::from(|_| keeper::flush()));
    use_event(Target::Window, "visibilitychange", Callback::from(|_| keeper::flush()));
    use_event(Target::Window, "fullscreenchange", state.on(|state, _| state.is_projected = display::is_full_screen()));
    let on_project = state.on(|state, wanted| {
        state.is_projected = wanted;
        display::set_full_screen(wanted);
    });

    let dismiss = state.on(|state, ()| state.trouble = None);
    let state = state.get();
    let page = match (&state.route, &state.opened) {
        (_, Some(opened)) => {
            html! { <Workbench key={state.shown_visit} opened={opened.clone()} is_projected={state.is_projected} /> }
        }
        (Some(Route::Home), _) => html! { <Home /> },
        (Some(Route::Notebook), _) => html! { <Notebook /> },
        (Some(Route::Worksheet), _) => html! { <Worksheet /> },
        (Some(Route::Unknown(path)), _) => not_found(path),
        _ => html! { <p class="quiet">{ "Opening your puzzle…" }</p> },
    };
    let is_embedded = state.opened.as_ref().is_some_and(|opened| opened.bench.view.is_embedded);
    html! {
        <div class={classes!("app", state.is_projected.then_some("projected"), is_embedded.then_some("embedded"))}>
            if !is_embedded { <Header route={state.route.clone()} is_projected={state.is_projected} {on_project} /> }
            <main>{ page }</main>
            if let Some(trouble) = &state.trouble {
                <div class="toast">{ alert(trouble, Html::default(), Some(dismiss)) }</div>
            }
        </div>
    }
}
