//! The reasons behind the answer, said and drawn.

use yew::prelude::*;

use crate::ui::desk::DeskProps;
use crate::ui::hooks::{use_job, use_local};
use crate::ui::stage::Stage;
use crate::ui::widgets::{all, button, columns, job_status, paragraph, part, row};
use crate::words::grouped;
use crate::workbench::bench::Action;
use crate::workbench::task::{Reply, Task};

#[component]
pub fn WhyTab(DeskProps { desk }: &DeskProps) -> Html {
    let puzzle = desk.puzzle();
    let opened_on = use_local(|| desk.bench.revision);
    // A cell or a route that the user asked about, and the revision at which they did.
    let asked = use_local(|| None::<(u32, Task)>);
    let revision = desk.bench.revision;
    let question = asked
        .get()
        .clone()
        .filter(|(at, task)| *at == revision || matches!(task, Task::Inspect { .. }))
        .map(|(_, task)| task);
    let explaining = use_job(puzzle, Some(Task::Explain));
    let probing = use_job(puzzle, question.clone());
    let why = if let Some(Reply::Why(why)) = explaining.fresh() { Some(why) } else { None };

    let route = if let Some(Task::Route(index)) = question { Some(index) } else { None };
    let (marks, says) = match probing.fresh() {
        Some(Reply::Insight(insight)) => (
            insight.marks.clone(),
            route.map_or_else(
                || insight.text.clone(),
                |index| format!("Route {}: {}", grouped(index + 1), insight.text),
            ),
        ),
        Some(Reply::Nothing(reason)) if route.is_some() => {
            (why.map(|why| why.marks.clone()).unwrap_or_default(), reason.clone())
        }
        _ => (
            why.map(|why| why.marks.clone()).unwrap_or_default(),
            if why.is_some() { "Choose any cell to ask about it." } else { "Working out why…" }.to_owned(),
        ),
    };
    let ask = asked.on(move |asked, task: Option<Task>| *asked = task.map(|task| (revision, task)));
    let inspect = ask.reform(|(row, cell)| Some(Task::Inspect { row, cell }));

    let mut buttons = Vec::new();
    if let Some(why) = why.filter(|why| !why.marks.proposed.is_empty()) {
        let (send, edits) = (desk.send.clone(), why.repair());
        let repair = ask.reform(move |()| {
            send.emit(Action::Edit(edits.clone(), None));
            None
        });
        buttons.push(button("Apply the repair", "primary", Some(repair)));
    }
    let has_routes = why.is_some_and(|why| !why.marks.route.is_empty());
    let count = why.and_then(|why| why.routes.as_ref()?.parse().ok()).unwrap_or(u64::MAX);
    if has_routes && count > 1 {
        let show = |index: Option<u64>| {
            index.filter(|&index| index < count).map(|index| ask.reform(move |()| Some(Task::Route(index))))
        };
        buttons.push(button("Previous route", "", show(route.and_then(|index| index.checked_sub(1)))));
        buttons.push(button("Next route", "", show(Some(route.map_or(0, |index| index + 1)))));
    }
    buttons
        .extend(question.is_some().then(|| button("Show the whole explanation", "plain", Some(ask.reform(|()| None)))));
    let controls =
        html! { <div class="controls">{ vec![row(buttons), job_status(&explaining), job_status(&probing)] }</div> };

    let exact = why.and_then(|why| why.routes.as_ref()).filter(|digits| digits.len() > 24).map(|digits| {
        html! {
            <details class="part">
                <summary>{ format!("The exact count, all {} digits", grouped(digits.len())) }</summary>
                { paragraph("digits", digits) }
            </details>
        }
    });
    let points =
        why.into_iter().flat_map(|why| &why.points).map(|point| part(&point.title, vec![paragraph("", &point.text)]));
    // Where there is nothing to play, pointing is enough to ask.
    let on_point = puzzle.game().is_none().then(|| inspect.clone());
    let stage = Stage {
        marks: marks.into(),
        says,
        follows: *opened_on.get() == revision && question.is_none(),
        on_choose: Some(inspect),
        on_point,
        spoils: true,
        controls,
        ..Stage::default()
    };
    all(vec![stage.card(desk), columns("narrow", points.collect()), exact.unwrap_or_default()])
}
