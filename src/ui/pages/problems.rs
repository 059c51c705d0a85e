//! The page that lists every problem, in an order of learning.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::{problem_page, storage};
use crate::puzzles::{BuiltIn, Kind};
use crate::state::problem::Arrival;
use crate::state::problems::{Action, ProblemList, Read};
use crate::state::shared::storage::records::{PROBLEM, Record, SAVED, drafts_of};
use crate::ui::hooks::{Start, Target, use_event, use_store};
use crate::ui::widgets::{paragraph, part, text, trouble};
use crate::words::{Message, clipped, message, verbatim};

#[component]
pub fn ProblemsPage() -> Html {
    let store = use_store(|| Start::after(ProblemList::default(), Action::Refresh, Box::new(read)));
    let list = &*store.state();
    // Another tab may have passed one meanwhile.
    use_event(Target::Window, "visibilitychange", store.send.reform(|_| Action::Refresh));
    use_event(Target::Window, "focus", store.send.reform(|_| Action::Refresh));

    let (path, next) = (Kind::learning_path(), list.next());
    let topic = |problems: &[(Kind, &'static BuiltIn)]| {
        let items = problems
            .iter()
            .map(|&(kind, problem)| ours(kind, problem, list.has_passed(problem), next == Some(problem)));
        part(&problems[0].1.topic.title(), vec![html! { <ol class="path">{ items.collect::<Html>() }</ol> }])
    };
    let own = html! {
        <ul class="path">
            { list.own.iter().map(|record| own(record, list.has_passed_own(record))).collect::<Html>() }
            <li><a class="card" href="#/problem">{ entry(&message!("Any problem"), &message!("Paste a statement from any judge."), None) }</a></li>
        </ul>
    };
    let count = path.iter().filter(|(_, problem)| list.has_passed(problem)).count();
    html! {
        <>
            <div class="heading">
                <div>
                    <h1>{ text(&message!("All problems")) }</h1>
                    { paragraph("", &message!("By method, in an order to learn them in. Passed: {count} of {all}.", count, all = path.len())) }
                </div>
            </div>
            { trouble(list.trouble.as_ref()) }
            { path.chunk_by(|one, other| one.1.topic == other.1.topic).map(topic).collect::<Html>() }
            { part(&message!("Your own"), vec![own]) }
        </>
    }
}

const PASSED: (&str, Message) = ("passed", message!("Passed"));

fn ours(kind: Kind, problem: &BuiltIn, has_passed: bool, is_next: bool) -> Html {
    let about = kind.about();
    let detail = if problem.file.is_some() { &about.known_as } else { &problem.title };
    let state = has_passed.then_some(PASSED).or(is_next.then_some(("next", message!("Up next"))));
    html! { <li><a class="card" href={format!("#/problem/{}", problem.id)}>{ entry(&about.title, detail, state) }</a></li> }
}

fn own(record: &Record, has_passed: bool) -> Html {
    let heading = verbatim(clipped(record.entry.text.trim().lines().next().unwrap_or_default(), 60));
    let name = Some(&record.entry.name).filter(|name| !name.is_empty());
    let (title, detail) = name.map_or((heading.clone(), Message::Nothing), |name| (verbatim(name), heading));
    let record = record.clone();
    let onclick = move |_| problem_page::visit(Arrival::Record(record.clone().into()));
    html! { <li><button class="card" {onclick}>{ entry(&title, &detail, has_passed.then_some(PASSED)) }</button></li> }
}

/// Any `state` comes with its class.
fn entry(title: &Message, detail: &Message, state: Option<(&'static str, Message)>) -> Html {
    let translate = |said: &Message| matches!(said, Message::Verbatim(_)).then_some("no");
    html! {
        <>
            <b translate={translate(title)}>{ text(title) }</b>
            <small translate={translate(detail)}>{ text(detail) }</small>
            if let Some((class, state)) = state { <span {class}>{ text(&state) }</span> }
        </>
    }
}

fn read(Read: Read, send: &Callback<Action>) {
    let send = send.clone();
    spawn_local(async move {
        let listed = storage::list(&[SAVED, &drafts_of(PROBLEM)], "").await;
        let (records, unlisted) = listed.unwrap_or_else(|cause| (Vec::new(), Some(cause)));
        let (done, unread) = storage::exercise_records().await.unwrap_or_else(|cause| (Vec::new(), Some(cause)));
        send.emit(Action::Read { records, done, trouble: unlisted.or(unread) });
    });
}
