//! What the person's code holds at one step: its variables, its calls and what it has printed.

use yew::prelude::*;

use super::findings::{Host, findings, headline};
use super::help::help;
use super::variables::Variables;
use crate::browser::locale::say;
use crate::state::code::{CodeAction, CodeState, Destination, Playback, StepView};
use crate::ui::events::sending;
use crate::ui::tabs::calls;
use crate::ui::widgets::{button, paragraph, text, text_with_code};
use crate::words::{grouped, message};

/// The latest lines are the ones that belong to this step.
const MOST_LINES_PRINTED: usize = 200;

/// The step that is shown, or else what the judge has found.
pub fn told(code: &CodeState, host: Host, send: &Callback<CodeAction>) -> Html {
    match &code.playback {
        Some(playback) => inspector(code, &host, playback, send),
        None => findings(code, host, send),
    }
}

/// The calls of a recursion that is being stepped through.
pub fn tree(code: &CodeState, send: &Callback<CodeAction>) -> Html {
    let tree = code.playback.as_ref().and_then(|playback| playback.stepping.tree.as_ref());
    tree.map(|tree| calls::tree(tree, send.reform(CodeAction::Tree), Html::default())).unwrap_or_default()
}

fn inspector(code: &CodeState, host: &Host, playback: &Playback, send: &Callback<CodeAction>) -> Html {
    let Playback { stepping, step_view, idle_line, .. } = playback;
    let cut = |most| message!("This run is long, so only its first {most} steps are kept.", most = grouped(most));
    // A ruling that names its input would mislead beside another.
    let report = code.current_report().filter(|report| report.failing.is_none() || host.shows_failing);
    html! {
        <section class="card inspector" aria-label={say(&message!("Variables"))}>
            <div class="row">
                <div class="ruling" data-testid={report.map(|_| "ruling")} data-ruling={report.map(|report| report.id)}>
                    { report.map(|report| headline(report, None)) }
                    if let Some(said) = playback.headline.as_ref().filter(|_| report.is_none()) { <h2 class="bad">{ text_with_code(said) }</h2> }
                    if code.shows_ours { <h2>{ text(&message!("This is our solution. Yours comes back when you end stepping.")) }</h2> }
                </div>
                if stepping.has_calls() {
                    { button(&message!("Step over"), "plain", Some(sending(send, CodeAction::GoTo(Destination::Over)))) }
                }
                { button(&message!("End stepping"), "plain once", Some(sending(send, CodeAction::EndStepping))) }
            </div>
            <div>if code.current_help().is_some() { { help(code, &host.to_the_method, send) } }</div>
            <div class="state scrolls" tabindex="0" role="group" aria-label={say(&message!("Variables"))}>
                <p class="idle" role="status">{ idle_line.map(|line| text(&message!("No step of this run is on line {line}.", line))) }</p>
                <Variables variables={step_view.variables.clone()} on_choose={send.reform(CodeAction::GoTo)} />
                if stepping.has_calls() { { stack(step_view) } }
                { printed(step_view) }
                if let Some(most) = stepping.cut_at() { { paragraph("quiet", &cut(most)) } }
            </div>
        </section>
    }
}

fn stack(step_view: &StepView) -> Html {
    let (calls, further) = &step_view.stack;
    html! {
        <div>
            <h3>{ text(&message!("Call stack")) }</h3>
            <ol translate="no" data-testid="call-stack">{ calls.iter().map(|call| html! { <li>{ call }</li> }).collect::<Html>() }</ol>
            if *further > 0 { { paragraph("quiet", &message!("and {count} more", count = grouped(further))) } }
        </div>
    }
}

fn printed(step_view: &StepView) -> Html {
    let start = step_view.printed.rmatch_indices('\n').nth(MOST_LINES_PRINTED).map_or(0, |(end, _)| end + 1);
    html! {
        if !step_view.printed.is_empty() {
            <div>
                <h3>{ text(&message!("Printed")) }</h3>
                <div class="printed" tabindex="0" role="log" aria-live="off" aria-label={say(&message!("Printed"))}>
                    <pre translate="no" data-testid="printed">{ &step_view.printed[start..] }</pre>
                </div>
            </div>
        }
    }
}
