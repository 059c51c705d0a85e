//! A table of fewest moves to guess at, and then the reason behind it.

use yew::prelude::*;

use crate::toads::{Pad, method};
use crate::ui::hooks::use_local;
use crate::ui::widgets::{button, columns, live, number_field, paragraph, part, row, stack};
use crate::words::{counted, grouped};

const LARGEST_TEAM: usize = 5;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The frogs and toads on the board, if it is a standard one.
    pub teams: Option<(usize, usize)>,
}

struct State {
    is_shown: [[bool; LARGEST_TEAM]; LARGEST_TEAM],
    /// The frogs and toads being guessed at.
    chosen: (usize, usize),
    remark: String,
    shows_reason: bool,
}

/// Counted from a solution, so that the formula is something to find and not something assumed.
fn fewest((frogs, toads): (usize, usize)) -> usize {
    method::solution(frogs, toads, Pad::Frog).len()
}

impl State {
    fn reveal(&mut self, guess: Option<i64>) {
        let ((frogs, toads), fewest) = (self.chosen, fewest(self.chosen));
        let verdict = guess.map_or("", |guess| if guess == fewest as i64 { "Right! " } else { "Not quite. " });
        self.remark = format!(
            "{verdict}{} and {} take {}.",
            counted(frogs, "frog"),
            counted(toads, "toad"),
            counted(fewest, "move")
        );
        self.is_shown[frogs - 1][toads - 1] = true;
    }
}

#[component]
pub fn Formula(Props { teams }: &Props) -> Html {
    let state = use_local(|| State {
        is_shown: Default::default(),
        chosen: (1, 1),
        remark: String::new(),
        shows_reason: false,
    });
    let now = state.get();
    let entry = |frogs: usize, toads: usize| {
        let text = if now.shows_reason || now.is_shown[frogs - 1][toads - 1] {
            fewest((frogs, toads)).to_string()
        } else {
            "?".to_owned()
        };
        let label = format!("{} and {}: {text}", counted(frogs, "frog"), counted(toads, "toad"));
        let onclick =
            state.on(move |state, _: MouseEvent| (state.chosen, state.remark) = ((frogs, toads), String::new()));
        html! {
            <td>
                <button
                    class="button"
                    aria-label={label}
                    aria-pressed={(now.chosen == (frogs, toads)).to_string()}
                    {onclick}
                >
                    { text }
                </button>
            </td>
        }
    };
    let heading = |scope: &'static str, text: String| html! { <th {scope}>{ text }</th> };
    let line = |frogs: usize| {
        html! {
            <tr>
                { heading("row", counted(frogs, "frog")) }
                { (1..=LARGEST_TEAM).map(|toads| entry(frogs, toads)).collect::<Html>() }
            </tr>
        }
    };
    let table = html! {
        <table class="guesses">
            <tr>
                { heading("col", "toads".to_owned()) }
                { (1..=LARGEST_TEAM).map(|toads| heading("col", toads.to_string())).collect::<Html>() }
            </tr>
            { (1..=LARGEST_TEAM).map(line).collect::<Html>() }
        </table>
    };
    let mut words = vec![
        paragraph("", "Choose a square, and guess before you look. Can you find the rule?"),
        row(vec![
            number_field(
                &format!("Your guess for {}+{}", now.chosen.0, now.chosen.1),
                None,
                state.on(|state, guess| state.reveal(Some(guess))),
            ),
            button("Look", "", Some(state.on(|state, ()| state.reveal(None)))),
            button("Show the rule", "", Some(state.on(|state, ()| state.shows_reason = true))),
        ]),
        live(&now.remark),
    ];
    if now.shows_reason {
        let (frogs, toads) = teams.unwrap_or(now.chosen);
        let (jumps, slides) = (frogs * toads, frogs + toads);
        words.push(paragraph("", &format!(
            "M frogs and N toads take MN + M + N moves. Each frog must pass each toad, and that takes one jump: MN jumps. \
             Every frog travels N + 1 pads and every toad M + 1, which is 2MN + M + N in all. The jumps cover 2MN of that, \
             leaving M + N slides. For {frogs}+{toads} that is {} and {}: {} moves.",
            counted(jumps, "jump"), counted(slides, "slide"), grouped(jumps + slides),
        )));
        words.push(paragraph(
            "",
            "Nothing in this count depends on the order of the moves. \
             So under the standard rule, all solutions of a board are equally long.",
        ));
    }
    part("The fewest moves for M frogs and N toads", vec![columns("beside", vec![table, stack(words)])])
}
