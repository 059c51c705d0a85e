//! "Why".

use yew::prelude::*;

use super::stage;
use crate::state::jobs::JobId;
use crate::state::page::Action;
use crate::state::tabs::why::{WhyAction, WhyTab};
use crate::ui::page_view::PageView;
use crate::ui::widgets::{all, button, columns, notation, paragraph, part, row, text};
use crate::words::{MOST_DIGITS, grouped, message, verbatim};

pub fn tab(view: PageView, tab: &WhyTab) -> Html {
    let why = view.page.jobs.explaining.fresh().unwrap_or_default();
    let on = |is_enabled, action| view.on_if(is_enabled, Action::Why(action));
    let mut buttons = Vec::new();
    if !why.marks.proposed.is_empty() {
        buttons.push(button(&message!("Apply the repair"), "primary", on(true, WhyAction::Repair)));
    }
    if WhyTab::has_routes(&why) {
        buttons.push(button(
            &message!("Previous route"),
            "",
            on(tab.previous_route().is_some(), WhyAction::PreviousRoute),
        ));
        buttons.push(button(&message!("Next route"), "", on(tab.next_route(&why).is_some(), WhyAction::NextRoute)));
    }
    if tab.question.is_some() {
        buttons.push(button(&message!("Show the whole explanation"), "plain", on(true, WhyAction::ShowWhole)));
    }
    let mut controls = vec![row(buttons)];
    controls.extend([JobId::Explaining, JobId::Inspecting, JobId::Routing].map(|job| stage::status(view, job)));

    let reasons = why.reasons.iter().map(|reason| part(&reason.title, vec![paragraph("", &reason.text)]));
    let exact = why.routes.as_ref().filter(|digits| digits.len() > MOST_DIGITS).map(|digits| {
        html! {
            <details class="part">
                <summary>{ text(&message!("The exact count, all {length} digits", length = grouped(digits.len()))) }</summary>
                { notation(&verbatim(digits)) }
            </details>
        }
    });
    all(vec![
        stage::card(view, stage::controls(controls)),
        columns("narrow", reasons.collect()),
        exact.unwrap_or_default(),
    ])
}
