//! The page's store, the events that reach it from anywhere, and its outline.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;
use yew::prelude::*;

use super::effects::{Performer, open_file};
use super::{dialogs, stage, statement};
use crate::browser::clock::CLOCK;
use crate::browser::{address, display, focus, problem_page};
use crate::state::code::{CodeAction, CodeState, Job};
use crate::state::problem::{Action, ProblemPage};
use crate::ui::events::{closest, focus_of, key_of, picking, sending};
use crate::ui::hooks::{Start, Target, use_event, use_store};
use crate::ui::tabs::code::{self, EditorView, Host, language_choice};
use crate::ui::widgets::{all, button, file_button, paragraph, text};
use crate::words::{Message, message};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub query: String,
}

#[component]
pub fn ProblemView(Props { query }: &Props) -> Html {
    let store = use_store(|| {
        let performer = Performer::default();
        let perform = Box::new(move |effect, send: &_| performer.perform(effect, send));
        Start { state: ProblemPage::new(CLOCK), effects: Vec::new(), perform }
    });
    let (page, send) = (&*store.state(), &store.send);
    let (opened, query) = (send.clone(), query.clone());
    use_effect_with((), move |()| {
        spawn_local(async move {
            let (arrival, found) = problem_page::open(query).await;
            opened.emit(Action::Open(arrival, found.into()));
        })
    });
    let keyed = store.clone();
    use_event(Target::Window, "keydown", picking(send, move |event| action_of_a_key(&event, &keyed.state())));
    use_event(Target::Window, "dragover", Callback::from(|event: Event| event.prevent_default()));
    let dropped = send.clone();
    use_event(Target::Window, "drop", Callback::from(move |event| drop_file(&event, &dropped)));
    use_effect_with(page.correcting.is_some(), |_| focus::give(display::find(".understood textarea")));
    use_following(&page.code);

    if !page.is_open {
        return paragraph("quiet", &message!("Reading…"));
    }
    let to_code = send.reform(Action::Code);
    let is_failing = |failing: &String| **failing == *page.input.text;
    let host = Host {
        shows_failing: page
            .code
            .report
            .as_ref()
            .and_then(|(_, report)| report.failing.as_ref())
            .is_some_and(is_failing),
        buttons: find_another(page, send),
        remark: remark(page),
        ..Host::default()
    };
    html! {
        <>
            { heading(page, send) }
            <div class={classes!("any-problem", "coding", page.code.is_stepping().then_some("stepping"))}>
                { statement::statement(page, send) }
                { statement::understood(page, send) }
                { trusted(page, send) }
                { code::desk(&page.code, &to_code) }
                <>{ code::told(&page.code, host, &to_code) }</>
                <>{ stage::stage(page, send) }</>
                <>{ code::tree(&page.code, &to_code) }</>
            </div>
            <>{ dialogs::open_dialog(page, send) }</>
        </>
    }
}

/// On a phone, the ruling and the stepper come a long way below the statement.
#[hook]
fn use_following(code: &CodeState) {
    let was_stepping = use_mut_ref(|| false);
    let is_judging = code.task.as_ref().is_some_and(|task| task.job == Job::Judging);
    use_effect_with((is_judging, code.is_stepping()), move |&(is_judging, is_stepping)| {
        let has_stopped = was_stepping.replace(is_stepping) && !is_stepping;
        if is_stepping {
            display::find(".any-problem .desk:not(.trusted)").iter().for_each(Element::scroll_into_view);
        } else if is_judging || has_stopped {
            display::find(".findings-of-code")
                .filter(display::is_scrolled_away)
                .iter()
                .for_each(display::scroll_to_middle);
        }
    });
}

fn action_of_a_key(event: &Event, page: &ProblemPage) -> Option<Action> {
    let key = key_of(event).filter(|_| closest(event, "dialog").is_none())?;
    let action = match key.has_command && key.name == "Enter" {
        true => Action::Code(CodeAction::Run),
        false => Action::Player(key.for_the_player(focus_of(event)).filter(|_| page.code.playback.is_some())?),
    };
    event.prevent_default();
    Some(action)
}

fn drop_file(event: &Event, send: &Callback<Action>) {
    if let Some(file) = event.unchecked_ref::<DragEvent>().data_transfer().and_then(|dropped| dropped.files()?.get(0)) {
        event.prevent_default();
        open_file(file, send);
    }
}

fn heading(page: &ProblemPage, send: &Callback<Action>) -> Html {
    let on = |action| Some(sending(send, action));
    let with_work = |action| on(action).filter(|_| !page.is_empty());
    let opening = send.clone();
    html! {
        <div class="heading of-problem">
            <div>
                <h1>{ text(&message!("Any problem")) }</h1>
                { paragraph("", &message!("Paste a statement, a solution that you trust, and yours. Pondhop finds where they differ.")) }
            </div>
            <div class="row actions">
                if page.is_empty() {
                    { button(&message!("Example"), "once", on(Action::OpenExample)) }
                } else {
                    { button(&message!("New"), "once", on(Action::OpenEmpty)) }
                }
                { file_button(&message!("Open file"), Callback::from(move |file| open_file(file, &opening))) }
                { button(&message!("Save"), "", with_work(Action::OpenSave)) }
                { button(&message!("Share"), "", with_work(Action::OpenShare(address::site()))) }
            </div>
            if page.is_the_example() {
                { button(&message!("Try the example"), "primary shortcut", on(Action::Code(CodeAction::Run))) }
            }
        </div>
    }
}

fn trusted(page: &ProblemPage, send: &Callback<Action>) -> Html {
    let label = message!("Trusted solution");
    let choice = language_choice(
        &message!("Language of the trusted solution"),
        page.trusted.language,
        send.reform(Action::TrustedLanguage),
    );
    html! {
        <section class="card desk trusted">
            <div class="choice"><h2>{ text(&label) }</h2>{ choice }</div>
            <EditorView {label} source={page.trusted.source.clone()} language={page.trusted.language} on_edit={send.reform(Action::Trusted)} />
        </section>
    }
}

fn find_another(page: &ProblemPage, send: &Callback<Action>) -> Vec<Html> {
    let is_unsure = page.problem.as_ref().is_ok_and(|problem| problem.is_unsure());
    let doubted =
        page.code.current_report().filter(|report| is_unsure && report.id == "differs" && report.failing.is_some());
    let label = message!("This input is not allowed: find another");
    Vec::from_iter(doubted.map(|_| button(&label, "once", Some(sending(send, Action::FindAnother)))))
}

/// What is said before the first ruling.
fn remark(page: &ProblemPage) -> Html {
    let said = |is_so: bool, class, remark: Message| html! { if is_so { { paragraph(class, &remark) } } };
    let is_unchecked = page.problem.as_ref().is_ok_and(|problem| !problem.has_right_answers());
    all(vec![
        said(
            page.is_the_example(),
            "",
            message!("This is a worked example, with a bug in it. Paste your own problem over it."),
        ),
        said(
            page.is_a_strangers(),
            "flaw",
            message!(
                "This came in a link or a file, and nothing runs until you press Run. Any work that was here is in the notebook."
            ),
        ),
        said(
            is_unchecked,
            "",
            message!(
                "With no trusted solution, Pondhop still finds throws, endless loops and work that grows too fast."
            ),
        ),
    ])
}
