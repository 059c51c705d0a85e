//! The list of tests, under the ruling.

use yew::prelude::*;

use crate::browser::locale::say;
use crate::state::code::{CodeAction, CodeState, Status, TestRow};
use crate::state::shared::kept_code::Origin;
use crate::ui::events::sending;
use crate::ui::widgets::{Icon, button, icon_button, text};
use crate::words::{Message, clipped, message, verbatim};

pub fn test_list(code: &CodeState, send: &Callback<CodeAction>) -> Html {
    let is_trusted = code.draft().problem.as_ref().is_some_and(|problem| problem.trusted().is_some());
    let right = if is_trusted { message!("Trusted answer") } else { message!("Right answer") };
    let headings = [message!("Test"), message!("Your answer"), right, message!("Result")];
    html! {
        <div class="tests">
            <table data-testid="tests">
                <thead><tr>{ headings.iter().map(|heading| html! { <th scope="col">{ text(heading) }</th> }).collect::<Html>() }<td /></tr></thead>
                <>{ code.tests.rows(code.draft()).iter().map(|test| row(test, send)).collect::<Html>() }</>
            </table>
            { button(&message!("Add the board's input"), "plain", Some(sending(send, CodeAction::AddTest))) }
        </div>
    }
}

fn row(TestRow { input, origin, outcome, status }: &TestRow, send: &Callback<CodeAction>) -> Html {
    let (tone, result) = match status {
        Status::Passes => ("good", message!("passes")),
        Status::NowPasses => ("good", message!("now passes")),
        Status::Fails => ("bad", message!("failing")),
        Status::Differs => ("wary", message!("differs")),
        Status::OutsideConstraints => ("wary", message!("outside the constraints")),
        Status::Unknown if outcome.is_none() => ("quiet", message!("not run yet")),
        Status::Unknown => ("quiet", message!("not compared")),
    };
    let source = match origin {
        Origin::Example => message!("Example"),
        Origin::Board => message!("From the board"),
        Origin::Added => message!("Added by you"),
        Origin::Found => message!("Found by the judge"),
    };
    let answer = |answer: Option<&Message>| {
        let is_code = matches!(answer, Some(Message::Verbatim(_)));
        html! { <td translate={is_code.then_some("no")}>{ answer.map(|answer| breaking_at_commas(&say(answer))) }</td> }
    };
    // An error is too long for a column.
    let error = outcome.filter(|outcome| outcome.has_thrown).map(|outcome| &outcome.own);
    let (brief, shown) = (clipped(input, 80), CodeAction::ShowInput(input.to_string()));
    let removal = message!("Remove the test {input}", input = verbatim(&brief));
    html! {
        <tbody key={input.to_string()} data-testid="test">
            <tr>
                <th scope="row">
                    <button type="button" title={say(&message!("Put it on the board"))} onclick={send.reform(move |_| shown.clone())}>
                        <code translate="no">{ breaking_at_commas(&brief) }</code><small>{ text(&source) }</small>
                    </button>
                </th>
                { answer(error.and(Some(&message!("an error"))).or(outcome.map(|outcome| &outcome.own))) }
                { answer(outcome.map(|outcome| &outcome.right)) }
                <td class={classes!("status", tone)}>{ text(&result) }</td>
                <td>if *origin != Origin::Example { { icon_button(Icon::Close, &removal, Some(sending(send, CodeAction::RemoveTest(input.clone())))) } }</td>
            </tr>
            if let Some(error) = error { <tr><td colspan="5" translate="no">{ text(error) }</td></tr> }
            if let Some(outcome) = outcome.filter(|outcome| !outcome.printed.is_empty()) {
                <tr><td colspan="5"><pre translate="no" tabindex="0" role="group" aria-label={say(&message!("Printed"))}>{ &outcome.printed }</pre></td></tr>
            }
        </tbody>
    }
}

/// A line that had to break inside a number would show two other numbers.
fn breaking_at_commas(values: &str) -> Html {
    values.split_inclusive(',').map(|piece| html! { <>{ piece }<wbr /></> }).collect()
}
