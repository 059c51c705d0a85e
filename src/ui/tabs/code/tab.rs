//! "Your code" on a puzzle's page.

use std::rc::Rc;

use yew::prelude::*;

use super::desk::desk;
use super::findings::Host;
use super::inspector::{told, tree};
use crate::judge::Language;
use crate::puzzles::{BuiltIn, Kind};
use crate::state::code::{Assignment, Report};
use crate::state::puzzle::document::DocumentAction;
use crate::state::puzzle::page::Action;
use crate::state::puzzle::tabs::TabAction;
use crate::state::puzzle::tabs::code::CodeTab;
use crate::ui::page_view::PageView;
use crate::ui::tabs::layout::TabLayout;
use crate::ui::tabs::stage;
use crate::ui::widgets::{alert, all, button, paragraph, row, text, text_with_code};
use crate::words::{message, verbatim};

pub fn tab(view: PageView, tab: &CodeTab) -> TabLayout {
    let send = view.send.reform(Action::from);
    let screen = vec![
        desk(&tab.code, &send),
        told(&tab.code, host(view, tab), &send),
        stage::card(view, Html::default(), whose(view, tab)),
        tree(&tab.code, &send),
    ];
    TabLayout::new(if tab.code.is_stepping() { "coding stepping" } else { "coding" }, screen)
}

/// The frog that arrives must not be taken for the code's.
fn whose(view: PageView, tab: &CodeTab) -> Html {
    let label = match view.page.outcome.as_ref().and_then(|outcome| view.page.puzzle().walk(outcome)) {
        Some(_) => message!("The right route, not your code's"),
        None => message!("The right answer, not your code's"),
    };
    html! { if !tab.code.is_stepping() { { paragraph("right-one", &label) } } }
}

fn host(view: PageView, tab: &CodeTab) -> Host {
    // An embedded page has no way back from another tab.
    let can_leave = !view.page.view.is_embedded;
    let report = tab.code.report.as_ref().map(|(_, report)| report);
    let failing = report.and_then(|report| report.failing.as_ref());
    let shows_failing = failing.is_some_and(|failing| tab.placed_text(view.page.puzzle()) == Some(failing));
    let take_to = |class, kind: Kind| {
        let label = message!("Open it in “{title}”", title = kind.about().title);
        button(&label, class, view.on(Action::Tab(TabAction::TakeCodeTo(kind.about().slug))))
    };
    let passes = |report: &Report| report.id == "passed" && report.elsewhere.is_none();
    let has_passed = can_leave && tab.code.current_report().is_some_and(passes);
    let elsewhere = (can_leave && !has_passed && !tab.belongs_to.is_empty()).then(|| {
        let offers = tab.belongs_to.iter().map(|&kind| take_to("primary", kind));
        alert(&message!("This looks like a solution of another puzzle."), offers.collect(), None)
    });
    let other_page = report.and_then(|report| report.elsewhere).filter(|_| can_leave).map(|kind| take_to("", kind));
    let lesson = report.and_then(|report| report.idea.as_ref()).filter(|_| can_leave).map(|idea| {
        let misstep = idea.misstep.as_ref().filter(|_| shows_failing);
        let action =
            misstep.map_or(TabAction::OpenLesson(idea.id), |misstep| TabAction::ShowMisstep(idea.id, misstep.step));
        button(&message!("See why that idea fails"), "", view.on(Action::Tab(action)))
    });
    let draft = tab.code.draft();
    let unknown = draft.problem.as_ref().filter(|_| tab.is_unknown && can_leave).map(|problem| {
        let offer = message!(
            "This seems to solve a problem that Pondhop does not know. It can be judged with its statement and a \
             solution that you trust. If it is meant for this one, name its function {entry}.",
            entry = verbatim(&problem.entry)
        );
        all(vec![paragraph("", &offer), row(vec![any_problem_button(view, draft.source.clone())])])
    });
    let built_in = draft.problem.as_ref().and_then(Assignment::built_in);
    let file = built_in.and_then(|built_in| built_in.file);
    let method = built_in.and_then(|built_in| built_in.best).filter(|_| can_leave).map(|algorithm| {
        let open = view.on(Action::Tab(TabAction::OpenLesson(algorithm)));
        button(&message!("Follow it on this input"), "primary once rearranges", open)
    });
    let next = built_in.filter(|_| has_passed).map(|passed| next_problem(passed, draft.language));
    let replaced = view.page.document.displaced_code().map(|_| {
        let back =
            button(&message!("Bring mine back"), "once", view.on(Action::Document(DocumentAction::BringBackCode)));
        alert(
            &message!("This has taken the place of your earlier code. That is in the notebook, under “Recent work”."),
            back,
            view.on(Action::Document(DocumentAction::KeepThisCode)),
        )
    });
    Host {
        shows_failing,
        notice: elsewhere.or(replaced).unwrap_or_default(),
        remark: html! { if let Some(file) = file { <p>{ text_with_code(&file.rule) }</p> } },
        buttons: Vec::from_iter(lesson),
        to_the_method: method.unwrap_or_default(),
        onward: other_page.into_iter().chain(next).collect(),
        unknown,
    }
}

fn next_problem(passed: &BuiltIn, language: Language) -> Html {
    let path = Kind::learning_path();
    let (href, label) = match path.windows(2).find(|pair| pair[0].1 == passed) {
        Some(&[(own, _), (kind, next)]) => {
            let title = if kind == own { &next.title } else { &kind.about().title };
            (format!("#/problem/{}?view=code&language={}", next.id, language.id()), message!("Next: {title}", title))
        }
        _ => ("#/problems".to_owned(), message!("All problems")),
    };
    html! { <a class="button" {href}>{ text(&label) }</a> }
}

pub fn any_problem_button(view: PageView, source: Rc<str>) -> Html {
    let label = message!("Open it in “{title}”", title = message!("Any problem"));
    button(&label, "primary", view.on(Action::OpenAsAnyProblem(source)))
}
