//! The card at the heart of every tab: the board, the answer, a sentence and the player.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::desk::Desk;
use super::dialogs::{Export, ExportButton};
use super::player::{PlayerHandle, controls};
use super::widgets::{button, job_status};
use crate::browser::job::Status;
use crate::picture::boards::Look;
use crate::trace::Marks;
use crate::words::grouped;
use crate::workbench::task::Reply;

#[derive(Default)]
pub struct Stage<'a> {
    pub marks: Rc<Marks>,
    pub says: String,
    pub player: Option<&'a PlayerHandle>,
    /// Whether the view keeps the marks' focus in sight even with no player leading.
    pub follows: bool,
    /// If set, choosing a row and a cell goes here instead of editing.
    pub on_choose: Option<Callback<(usize, usize)>>,
    pub on_point: Option<Callback<(usize, usize)>>,
    /// Whether the answer is drawn on the board, and spelled out in full.
    pub spoils: bool,
    /// Whether to leave the editing tools out, to make room for what the tab shows below.
    pub is_compact: bool,
    /// Shown where the player would be.
    pub controls: Html,
    pub exports: Vec<Export>,
}

impl Stage<'_> {
    pub fn board(&self, desk: &Desk) -> Html {
        let follows = self.follows || self.player.is_some_and(|handle| handle.player.is_led);
        let beat = self.player.map_or(420, |handle| handle.player.tick_millis());
        html! {
            <Board
                desk={desk.clone()}
                marks={self.marks.clone()}
                {follows}
                {beat}
                spoils={self.spoils}
                is_compact={self.is_compact}
                on_choose={self.on_choose.clone()}
                on_point={self.on_point.clone()}
            />
        }
    }

    pub fn sentence(&self) -> Html {
        // At speed a screen reader would only stutter, and a preview is not the user's doing.
        let is_read = self.player.is_none_or(|PlayerHandle { player, .. }| {
            !player.is_playing || player.is_led && player.tick_millis() >= 600
        });
        html! { <p class="says" aria-live={if is_read { "polite" } else { "off" }}>{ &self.says }</p> }
    }

    pub fn card(self, desk: &Desk) -> Html {
        let (board, sentence) = (self.board(desk), self.sentence());
        self.card_around(desk, board, sentence)
    }

    pub fn card_around(mut self, desk: &Desk, boards: Html, sentence: Html) -> Html {
        self.exports.insert(0, board_export(desk, self.marks.clone(), self.spoils));
        html! {
            <section class="card stage" aria-label="Board">
                { boards }
                <div class="verdict">
                    <div>{ answer(desk, self.spoils || self.player.is_some()) }{ sentence }</div>
                    if !desk.view().is_embedded { <ExportButton desk={desk.clone()} exports={Rc::from(self.exports)} /> }
                </div>
                { job_status(&desk.solving) }
                { self.player.map(controls).unwrap_or_default() }
                { self.controls }
            </section>
        }
    }
}

fn answer(desk: &Desk, in_full: bool) -> Html {
    if desk.view().hides_answers {
        let show = desk.on_view(|view, ()| view.hides_answers = false);
        return html! {
            <div class="row">
                <p class="answer">{ "What do you predict?" }</p>
                { button("Show answer", "primary", Some(show)) }
            </div>
        };
    }
    let report = &desk.solving.report;
    let outcome = if let Some(Reply::Outcome(outcome)) = report.reply.as_deref() { Some(outcome) } else { None };
    let sentence = match outcome.map(|outcome| &outcome.sentence) {
        _ if matches!(report.status, Status::Cancelled | Status::Failed) => "Not solved.".to_owned(),
        None => "Solving…".to_owned(),
        Some(sentence) => sentence
            .split_once(':')
            .filter(|_| !in_full)
            .map_or_else(|| sentence.clone(), |(verdict, _)| format!("{verdict}.")),
    };
    html! {
        <p
            class="answer"
            role="status"
            data-testid="answer"
            aria-busy={(report.status != Status::Settled).to_string()}
            data-verdict={outcome.map(|outcome| outcome.verdict.clone()).unwrap_or_default()}
            data-value={outcome.and_then(|outcome| outcome.value).map(|value| value.to_string()).unwrap_or_default()}
        >
            { sentence }
        </p>
    }
}

fn board_export(desk: &Desk, marks: Rc<Marks>, spoils: bool) -> Export {
    let desk = desk.clone();
    Export::picture("board", move || {
        let (puzzle, outcome) = (desk.puzzle(), desk.outcome().filter(|_| spoils));
        let (picture, part) = Look::of(puzzle.kind()).still(&**puzzle, outcome, &marks, desk.notes.first_cell.get());
        let part = part.map(|cells| {
            format!("Cells {} to {} of {}.", grouped(cells.start), grouped(cells.end - 1), grouped(puzzle.cells()))
        });
        (picture, outcome.map(|outcome| outcome.sentence.clone()).into_iter().chain(part).collect())
    })
}
