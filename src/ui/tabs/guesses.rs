//! The table of fewest moves to guess at, and then the reason behind it.

use yew::prelude::*;

use crate::browser::locale::say;
use crate::puzzles::toads::formula::Teams;
use crate::state::puzzle::tabs::guesses::{GuessAction, Guesses, LARGEST_TEAM};
use crate::ui::events::sending;
use crate::ui::widgets::{button, columns, live, number_field, paragraph, part, row, stack, text};
use crate::words::{Message, Value, message};

/// `on_board` is the frogs and toads on the board, if it is a standard one.
pub fn table(guesses: &Guesses, on_board: Option<(usize, usize)>, send: &Callback<GuessAction>) -> Html {
    let Teams { frogs, toads } = guesses.chosen;
    let mut words = vec![
        paragraph("", &message!("Choose a square, and guess before you look. Can you find the rule?")),
        row(vec![
            number_field(
                &message!("Your guess for {frogs}+{toads}", frogs, toads),
                None,
                send.reform(GuessAction::Guess),
            ),
            button(&message!("Look"), "", Some(sending(send, GuessAction::Look))),
            button(&message!("Show the rule"), "", Some(sending(send, GuessAction::ShowRule))),
        ]),
        live(&guesses.remark),
        row(vec![html! { <a class="button" href="#/investigate">{ text(&message!("The frogs investigation")) }</a> }]),
    ];
    if guesses.shows_rule {
        let example = on_board.map_or(guesses.chosen, |(frogs, toads)| Teams { frogs, toads });
        words.extend(example.rule().map(|rule| paragraph("", &rule)));
    }
    part(
        &message!("How many moves do M frogs and N toads take?"),
        vec![columns("flowing", vec![squares(guesses, send), stack(words)])],
    )
}

fn squares(guesses: &Guesses, send: &Callback<GuessAction>) -> Html {
    let square = |teams: Teams| {
        let content = guesses.square(teams);
        html! {
            <td>
                <button
                    class="button"
                    aria-label={say(&teams.square(&content))}
                    aria-pressed={(guesses.chosen == teams).to_string()}
                    onclick={send.reform(move |_| GuessAction::Choose(teams))}
                >
                    { text(&content) }
                </button>
            </td>
        }
    };
    let heading = |scope: &'static str, name: Message| html! { <th {scope}>{ text(&name) }</th> };
    let line = |frogs: usize| {
        html! {
            <tr>
                { heading("row", Teams { frogs, toads: 0 }.frogs_in_words()) }
                { (1..=LARGEST_TEAM).map(|toads| square(Teams { frogs, toads })).collect::<Html>() }
            </tr>
        }
    };
    html! {
        <table class="guesses">
            <tr>
                { heading("col", message!("toads")) }
                { (1..=LARGEST_TEAM).map(|toads| heading("col", toads.to_message())).collect::<Html>() }
            </tr>
            { (1..=LARGEST_TEAM).map(line).collect::<Html>() }
        </table>
    }
}
