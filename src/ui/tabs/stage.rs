//! The card at the heart of every tab: the board, what is said of it, and the player.
//!
//! The card keeps its height and the board takes what is left, so no button moves as sentences
//! change length.

use yew::prelude::*;

use super::answer::{answer, leads};
use super::player;
use crate::browser::locale::say;
use crate::state::puzzle::page::Action;
use crate::state::shared::jobs::{JobState, Status};
use crate::state::shared::link::Switch;
use crate::state::shared::player::Player;
use crate::ui::board::{board, tools};
use crate::ui::page_view::PageView;
use crate::ui::widgets::{job_status, switch, text, text_with_code};
use crate::words::{Message, message};

/// With the tab's own `buttons` and `remarks`.
pub fn card(view: PageView, buttons: Html, remarks: Html) -> Html {
    let page = view.page;
    let content = html! {
        <>
            { board(view, 0) }
            { tools(view) }
            <div class={classes!("telling", leads(page).then_some("answered"))}>
                if leads(page) { { answer(view) } }
                { sentence(view, 0) }
                if !leads(page) && page.view.is_embedded { { answer(view) } }
                { remarks }
            </div>
        </>
    };
    card_around(view, content, buttons)
}

pub fn card_around(view: PageView, content: Html, buttons: Html) -> Html {
    let controls = if view.page.view.hides_answers { player::predicting } else { player::controls };
    html! {
        <section class="card stage" aria-label={say(&message!("Board"))}>
            { content }
            { stage_status(view) }
            <div class="controls">
                if view.page.boards[0].mode.has_player { { controls(&view.page.player, &view.send.reform(Action::Player)) } }
                { buttons }
            </div>
        </section>
    }
}

/// The puzzle's name and its rule, for the tabs that a newcomer meets first.
pub fn rule(view: PageView) -> Html {
    let document = &view.page.document;
    let name = &document.work().name;
    let file = document.kind().problems()[0].file.filter(|_| !view.page.view.hides_answers);
    html! {
        <div class="rule">
            if !name.is_empty() { <b translate="no" title={name.clone()}>{ name }</b>{ " " } }
            { text_with_code(&document.kind().about().rule) }
            if let Some(file) = file {
                { " " }<details><summary>{ text(&message!("The method")) }</summary>{ text_with_code(&file.method) }</details>
            }
        </div>
    }
}

pub fn status(view: PageView, job: &JobState) -> Html {
    let id = job.id;
    job_status(job, &view.send.reform(move |action| Action::Job(id, action)))
}

/// The progress of the first job that the board is waiting for. Its Cancel stops them all.
fn stage_status(view: PageView) -> Html {
    let reading = &view.page.jobs.reading.state;
    if reading.status != Status::Settled {
        return status(view, reading);
    }
    let jobs = view.page.board_jobs();
    let troubled = jobs.iter().find(|job| job.status != Status::Settled || job.trouble.is_some());
    let shown = jobs.iter().find(|job| job.is_running()).or(troubled);
    shown.map(|job| job_status(job, &view.send.reform(Action::BoardJobs))).unwrap_or_default()
}

pub fn view_switch(view: PageView, label: &Message, which: Switch) -> Html {
    switch(label, view.page.view.is_on(which), &view.send.reform(move |_| Action::Toggle(which)))
}

/// What the board at `index` shows, in words.
pub fn sentence(view: PageView, index: usize) -> Html {
    spoken_sentence(&view.page.frame(index).says, &view.page.player)
}

pub fn spoken_sentence(says: &Message, player: &Player) -> Html {
    // At speed a screen reader would only stutter, and a preview is not the user's doing.
    let is_read = !player.is_playing || player.is_led && player.tick_millis() >= 600;
    html! { <p class="says" data-testid="step-sentence" aria-live={if is_read { "polite" } else { "off" }}>{ text_with_code(says) }</p> }
}
