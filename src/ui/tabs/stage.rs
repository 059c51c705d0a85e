//! The card at the heart of every tab: the board, the answer, a sentence and the player.

use yew::prelude::*;

use super::player;
use crate::browser::language::say;
use crate::state::jobs::{JobId, Status};
use crate::state::link::Switch;
use crate::state::page::{Action, DialogAction};
use crate::ui::board::board;
use crate::ui::page_view::PageView;
use crate::ui::widgets::{Icon, button, icon_button, job_status, paragraph, switch, text};
use crate::words::{Message, message};

/// With the tab's own `buttons` and `remarks`.
pub fn card(view: PageView, buttons: Html, remarks: Html) -> Html {
    card_around(view, board(view, 0), buttons, html! { <>{ sentence(view, 0) }{ remarks }</> })
}

/// What changes length from step to step comes last, so that no button moves from under the pointer.
pub fn card_around(view: PageView, boards: Html, buttons: Html, remarks: Html) -> Html {
    let export = view.on(Action::Dialog(DialogAction::OpenExport));
    html! {
        <section class="card stage" aria-label={say(&message!("Board"))}>
            { boards }
            <div class="verdict">
                <div>{ answer(view) }</div>
                if !view.page.view.is_embedded { { icon_button(Icon::Download, &message!("Export"), export) } }
            </div>
            if view.page.boards[0].manner.has_player { { player::controls(view) } }
            <div class="controls">{ buttons }{ remarks }{ status(view, JobId::Solving) }</div>
        </section>
    }
}

pub fn status(view: PageView, job: JobId) -> Html {
    job_status(view.page.jobs.runner(job), &view.send.reform(move |action| Action::Job(job, action)))
}

pub fn view_switch(view: PageView, label: &Message, which: Switch) -> Html {
    switch(label, view.page.view.is_on(which), &view.send.reform(move |_| Action::Toggle(which)))
}

/// What the board at `index` shows, in words.
pub fn sentence(view: PageView, index: usize) -> Html {
    // At speed a screen reader would only stutter, and a preview is not the user's doing.
    let player = &view.page.player;
    let is_read = !player.is_playing || player.is_led && player.tick_millis() >= 600;
    html! {
        <p class="says" aria-live={if is_read { "polite" } else { "off" }}>
            { text(&view.page.boards[index].shot.frame.says) }
        </p>
    }
}

fn answer(view: PageView) -> Html {
    let page = view.page;
    if page.view.hides_answers {
        return html! {
            <div class="row">
                { paragraph("answer", &message!("What do you predict?")) }
                { button(&message!("Show answer"), "primary", view.on(Action::ShowAnswer)) }
            </div>
        };
    }
    let status = page.jobs.solving.runner.status;
    let has_stopped = matches!(status, Status::Cancelled | Status::Failed);
    let latest = page.jobs.solving.latest().filter(|_| !has_stopped);
    let summary = latest.as_ref().map(|outcome| &outcome.summary);
    let manner = page.boards[0].manner;
    let sentence = match summary {
        None if has_stopped => &message!("Not solved."),
        None => &message!("Solving…"),
        Some(summary) if manner.spoils || manner.has_player => &summary.sentence,
        Some(summary) => &summary.headline,
    };
    let age = match summary {
        Some(_) if page.document.work().mistake.is_some() => Some(message!("Old answer: the text has a mistake")),
        Some(_) if status != Status::Settled => Some(message!("Out of date")),
        _ => None,
    };
    html! {
        <p
            class={classes!("answer", age.is_some().then_some("old"))}
            role="status"
            data-testid="answer"
            aria-busy={(status != Status::Settled).to_string()}
            data-verdict={summary.map(|summary| summary.data_verdict.clone()).unwrap_or_default()}
            data-value={summary.map(|summary| summary.data_value.clone()).unwrap_or_default()}
        >
            { text(sentence) }
            if let Some(age) = &age { { " " }<small>{ text(age) }</small> }
        </p>
    }
}
