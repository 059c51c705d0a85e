//! The board, its input as text, and the two answers or else the player.

use yew::prelude::*;

use super::statement::typed;
use crate::browser::locale::say;
use crate::state::code::{Agreement, Outcome};
use crate::state::problem::{Action, ProblemPage};
use crate::ui::board::{ArgumentBoard, waterside};
use crate::ui::events::sending;
use crate::ui::tabs::{player_controls, spoken_sentence};
use crate::ui::widgets::{Icon, icon_button, paragraph, text, trouble};
use crate::words::{Message, message};

/// In bytes. A box that holds more stalls the page at every edit.
const LONGEST_SHOWN: usize = 50_000;

pub fn stage(page: &ProblemPage, send: &Callback<Action>) -> Html {
    let (input, step_view) = (&page.input, page.code.playback.as_ref().map(|playback| &playback.step_view));
    let board = page.problem.as_ref().ok().zip(input.args.clone()).map(|(problem, args)| {
        let names = Vec::from_iter(problem.parameters.iter().map(|parameter| parameter.name.clone()));
        let marks = step_view.map(|step_view| step_view.items.clone()).unwrap_or_default();
        html! { <ArgumentBoard {names} {args} {marks} on_edit={send.reform(Action::EditInput)} /> }
    });
    let Some(board) = board else {
        let promise = message!("An input will lie here, on the pond.");
        return html! { <section key="empty" class="card stage">{ waterside(paragraph("centred", &promise)) }</section> };
    };
    let is_shown = input.text.len() <= LONGEST_SHOWN;
    html! {
        <section key="board" class="card stage" aria-label={say(&message!("Board"))}>
            { board }
            <div class="as-text">
                <textarea
                    rows="1"
                    aria-label={say(&message!("Input as text"))}
                    aria-invalid={input.mistake.as_ref().map(|_| "true")}
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder={(!is_shown).then(|| say(&message!("Too long to show here. Paste another input.")))}
                    value={if is_shown { input.text.to_string() } else { String::new() }}
                    oninput={send.reform(|event: InputEvent| Action::TypeInput(typed(&event)))}
                />
                { icon_button(Icon::Undo, &message!("Undo"), input.can_undo().then(|| sending(send, Action::UndoInput))) }
            </div>
            <>{ trouble(input.mistake.as_ref()) }</>
            if let Some(step_view) = step_view {
                <div class="telling">{ spoken_sentence(&step_view.frame.says, &page.player) }</div>
                <div class="controls">{ player_controls(&page.player, &send.reform(Action::Player)) }</div>
            } else {
                { answers(page) }
            }
        </section>
    }
}

fn answers(page: &ProblemPage) -> Html {
    let outcome = page.outcome().filter(|&(_, is_current)| is_current || page.is_trying()).map(|(outcome, _)| outcome);
    let answer = |name: Message, id: &'static str, answer: &Message| {
        let is_code = matches!(answer, Message::Verbatim(_));
        html! { <div><dt>{ text(&name) }</dt><dd data-testid={id} translate={is_code.then_some("no")}>{ text(answer) }</dd></div> }
    };
    let (class, verdict) = match outcome.map(|outcome| outcome.agreement) {
        Some(Some(Agreement::BothRight)) => ("agree", message!("Both are right.")),
        Some(Some(Agreement::Same)) => ("agree", message!("They agree.")),
        Some(Some(Agreement::Different)) => ("differ", message!("They differ.")),
        Some(None) => ("", Message::Nothing),
        None if page.is_trying() => ("", message!("Running both solutions…")),
        None => ("", message!("After Run, both solutions answer each edit of this input.")),
    };
    let is_outside = !page.input.is_allowed || outcome.is_some_and(|outcome| outcome.is_invalid);
    html! {
        <div class={classes!("answers", class)} data-testid="answers" role="status" aria-busy={page.is_trying().to_string()}>
            if let Some(Outcome { own, right, .. }) = outcome {
                <dl>
                    { answer(message!("Your answer"), "own-answer", own) }
                    { answer(message!("Trusted answer"), "trusted-answer", right) }
                </dl>
            }
            <p>
                <span>{ text(&verdict) }</span>
                if is_outside { { " " }{ text(&message!("This input is outside the constraints.")) } }
            </p>
        </div>
    }
}
