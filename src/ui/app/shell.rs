//! Starting the app, and showing the page that the address asks for.

use wasm_bindgen::UnwrapThrowExt;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::{double_taps, steady};
use crate::browser::locale::{self, say};
use crate::browser::{address, autosave, display, rescue, script};
use crate::state::app::shell::{Action, Effect, Shell, Visit};
use crate::state::puzzle::autosave::Action as AutosaveAction;
use crate::state::shared::link::{Route, without_locale};
use crate::ui::events::{focus_of, key_of, picking, sending};
use crate::ui::header::{ends, header, key_list, pupils_header};
use crate::ui::hooks::{Shared, Start, Target, use_event, use_store};
use crate::ui::pages::{
    ClassPage, CoursePage, InvestigationPage, NotebookPage, ProblemView, ProblemsPage, PuzzleView, WorksheetPage, home,
    not_found,
};
use crate::ui::widgets::{alert, paragraph, toast};
use crate::words::{Message, message};

pub fn start() {
    script::install().expect_throw("window.pondhop could not be set");
    address::recover_after_reload();
    spawn_local(async {
        let trouble = locale::start().await.err();
        double_taps::guard();
        steady::hold();
        let root = display::find("#app").expect_throw("the page has no #app");
        // This also clears the line that the page shows while it loads.
        yew::Renderer::<App>::with_root_and_props(root, Props { trouble }).render();
    });
}

#[derive(Properties, PartialEq)]
struct Props {
    /// Why the visit's language could not be loaded.
    trouble: Option<Message>,
}

#[component]
fn App(props: &Props) -> Html {
    let store = use_store(|| {
        Start::after(Shell::new(display::theme(), props.trouble.clone()), follow_address(), Box::new(perform))
    });
    let (shell, send) = (&*store.state(), &store.send);
    let report = send.reform(|trouble| Action::Trouble(Some(trouble)));
    use_effect_with((), move |()| autosave::on_trouble(move |trouble| report.emit(trouble)));
    use_event(Target::Window, "hashchange", send.reform(|_| follow_address()));
    use_event(Target::Window, locale::CHANGED, send.reform(|_| Action::LocaleChanged));
    use_event(Target::Window, "beforeunload", Callback::from(keep_or_ask));
    use_event(Target::Window, "pagehide", Callback::from(|_| leave()));
    use_event(Target::Window, "visibilitychange", Callback::from(|_| autosave::send(AutosaveAction::Flush)));
    use_event(
        Target::Window,
        "fullscreenchange",
        send.reform(|_| Action::FullScreenChanged(display::is_full_screen())),
    );
    use_event(Target::Window, "keydown", picking(send, ask_for_keys));

    let dismiss = sending(send, Action::Trouble(None));
    html! {
        <div
            class={classes!("app", shell.is_projected.then_some("projected"), shell.is_embedded().then_some("embedded"))}
            inert={shell.is_leaving()}
        >
            { page(shell, send) }
            if shell.shows_keys { { key_list(sending(send, Action::ShowKeys(false))) } }
            if let Some(trouble) = &shell.trouble {
                { toast(alert(trouble, Html::default(), Some(dismiss))) }
            }
        </div>
    }
}

fn page(shell: &Shell, send: &Callback<Action>) -> Html {
    let content = match &shell.visit {
        Some(Visit { number, opened: Some(opened), .. }) => {
            let ends = ends(opened.document.kind(), shell, send);
            let on_reset = send.reform(|()| follow_address());
            return html! { <PuzzleView key={*number} opened={Shared(opened.clone())} {ends} {on_reset} /> };
        }
        Some(Visit { route: Route::Home, .. }) => home(),
        Some(Visit { route: Route::Notebook, .. }) => html! { <NotebookPage /> },
        Some(Visit { route: Route::Problems, .. }) => html! { <ProblemsPage /> },
        Some(Visit { route: Route::Worksheet, .. }) => html! { <WorksheetPage /> },
        Some(Visit { route: Route::Learn { chapter, scene }, .. }) => html! {
            <CoursePage
                key={chapter.clone()}
                chapter={chapter.clone()}
                scene={*scene}
                is_projected={shell.is_projected}
                toggle_projection={send.reform(|_| Action::ToggleProjection)}
            />
        },
        Some(Visit { route: Route::Investigation(query), number, .. }) => {
            let page = html! { <InvestigationPage key={*number} query={query.clone()} /> };
            return html! { <div class="site">{ pupils_header(shell, send) }<main>{ page }</main></div> };
        }
        Some(Visit { route: Route::Class(query), number, .. }) => {
            html! { <ClassPage key={*number} query={query.clone()} /> }
        }
        Some(Visit { route: Route::Problem(query), number, .. }) => {
            html! { <ProblemView key={*number} query={query.clone()} /> }
        }
        Some(Visit { route: Route::Unknown(path), .. }) => not_found(path),
        _ => return html! { <main id="loading">{ paragraph("quiet", &message!("Opening your puzzle…")) }</main> },
    };
    html! { <div class="site">{ header(shell, send) }<main>{ content }</main></div> }
}

/// A reload can overtake the news of a new address, so the last page is also left when the app is.
fn leave() {
    autosave::send(AutosaveAction::Flush);
    address::set_out();
}

fn follow_address() -> Action {
    leave();
    Action::Follow(Route::parse(&address::latest_hash()))
}

/// Where the latest edits are too large for a rescue copy, the browser asks before it leaves.
fn keep_or_ask(event: Event) {
    autosave::send(AutosaveAction::Flush);
    if rescue::is_work_at_risk() {
        event.prevent_default();
    }
}

fn ask_for_keys(event: Event) -> Option<Action> {
    if !key_of(&event)?.asks_for_key_list(focus_of(&event)) {
        return None;
    }
    event.prevent_default();
    Some(Action::ShowKeys(true))
}

fn change_locale(tag: String, send: &Callback<Action>, afterwards: fn()) {
    let send = send.clone();
    spawn_local(async move {
        match locale::change_to(&tag).await {
            Ok(()) => afterwards(),
            Err(trouble) => send.emit(Action::Trouble(Some(trouble))),
        }
    });
}

fn perform(effect: Effect, send: &Callback<Action>) {
    match effect {
        Effect::FollowLocale { may_remember } => {
            if let Some(tag) = locale::linked() {
                change_locale(tag, send, if may_remember { locale::remember } else { || () });
            }
        }
        Effect::ChooseLocale(tag) => change_locale(tag, send, || {
            locale::remember();
            address::replace(&without_locale(&address::latest_hash())).ok();
        }),
        Effect::Retitle(title) => display::retitle(&say(&title)),
        Effect::Open { number, mut link } => {
            let send = send.clone();
            spawn_local(async move {
                let document = autosave::open(&mut link).await;
                send.emit(Action::Ready(Visit::to_puzzle(number, link, document)));
            });
        }
        Effect::Arrive(title) => {
            // Whatever the last page has yet to write belongs to its own entry of the history.
            autosave::send(AutosaveAction::Flush);
            address::arrive();
            steady::release();
            display::arrive(&say(&title));
        }
        Effect::ChooseTheme(theme) => display::choose_theme(theme),
        Effect::SetFullScreen(wanted) => display::set_full_screen(wanted),
    }
}
