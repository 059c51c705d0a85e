//! A worksheet and its key, as they are printed.

use yew::prelude::*;

use crate::browser::locale::say;
use crate::draw::Picture;
use crate::model::Move;
use crate::puzzles::Paper;
use crate::state::class::worksheet::{Action, Exercise, Key, Worksheet};
use crate::ui::events::sending;
use crate::ui::widgets::{Icon, button, figure, icon_button, paragraph, switch, text, text_field, text_with_code};
use crate::words::{Message, message, verbatim};

const BLANK_COLUMNS: usize = 10;

pub fn questions(worksheet: &Worksheet, send: &Callback<Action>) -> Html {
    let top = html! { <>{ title(&verbatim(&worksheet.title)) }{ paragraph("blank", &message!("Name:")) }</> };
    sheet(worksheet, top, &|index, exercise| question(index, exercise, send))
}

pub fn key(worksheet: &Worksheet) -> Html {
    let top = title(&message!("Answer key: {title}", title = verbatim(&worksheet.title)));
    sheet(worksheet, top, &|index, exercise| {
        let said = match &exercise.key {
            _ if worksheet.hides_answer_of(exercise) => paragraph("quiet", &message!("Its answer is hidden.")),
            Some(key) => answer(exercise, key),
            None => paragraph("quiet", &message!("Not solved.")),
        };
        vec![heading(index, exercise, Html::default()), said]
    })
}

fn title(title: &Message) -> Html {
    html! { <h2>{ text(title) }</h2> }
}

fn sheet(worksheet: &Worksheet, top: Html, item: &dyn Fn(usize, &Exercise) -> Vec<Html>) -> Html {
    let items =
        worksheet.exercises.iter().enumerate().map(|(index, exercise)| html! { <li>{ item(index, exercise) }</li> });
    html! { <section class="card paper-sheet">{ top }<ol>{ items.collect::<Html>() }</ol></section> }
}

fn heading(index: usize, exercise: &Exercise, button: Html) -> Html {
    let title = message!("{number}. {name}", number = index + 1, name = exercise.name);
    html! { <div class="row spread once"><h3>{ text(&title) }</h3>{ button }</div> }
}

fn question(index: usize, exercise: &Exercise, send: &Callback<Action>) -> Vec<Html> {
    let number = index + 1;
    let remove = icon_button(
        Icon::Close,
        &message!("Remove puzzle {number}", number),
        Some(sending(send, Action::Remove(index))),
    );
    let position = |picture: &Picture, caption: Option<Message>| {
        let shown = figure(picture, "printed", Some(caption.as_ref().unwrap_or(&exercise.name)));
        html! { <figure>if let Some(caption) = &caption { <figcaption>{ text(caption) }</figcaption> }{ shown }</figure> }
    };
    let start = position(&exercise.start, exercise.goal.as_ref().map(|_| message!("Start")));
    let goal = exercise.goal.as_ref().map(|goal| position(goal, Some(message!("Goal"))));
    let reword = send.reform(move |question| Action::Ask(index, Some(question)));
    let usual = exercise.is_reworded().then(|| sending(send, Action::Ask(index, None)));
    vec![
        heading(index, exercise, remove),
        html! { <p>{ text_with_code(&exercise.rule) }</p> },
        html! { <div class="positions">{ start }{ goal }</div> },
        paragraph("asked", &exercise.question()),
        html! {
            <div class="row unprinted wording">
                { text_field(&message!("Question {number}", number), &say(&exercise.question()), &reword) }
                { button(&message!("Ask the usual"), "plain", usual) }
                { switch(&message!("Blank table"), exercise.has_table(), &send.reform(move |has| Action::Table(index, has))) }
            </div>
        },
        html! { if exercise.has_table() { { table(exercise.paper(), false) } } },
        paragraph("blank long", &message!("Your answer, and why:")),
    ]
}

fn table(Paper { headings, series, .. }: &Paper, is_key: bool) -> Html {
    let columns = series.as_ref().map_or(vec![Vec::new(); BLANK_COLUMNS], |series| (series.columns)());
    let is_shown = |row: usize| is_key || series.as_ref().is_some_and(|series| row < series.given);
    let line = |(row, heading): (usize, &Message)| {
        let cells =
            columns.iter().map(|column| html! { <td>{ column.get(row).filter(|_| is_shown(row)).map(text) }</td> });
        html! { <tr><th scope="row">{ text(heading) }</th>{ cells.collect::<Html>() }</tr> }
    };
    html! {
        <table class="to-fill">
            if let Some(series) = series { <caption>{ text(&series.instruction) }</caption> }
            { headings.iter().enumerate().map(line).collect::<Html>() }
        </table>
    }
}

fn answer(exercise: &Exercise, key: &Key) -> Html {
    let made = |Move { from, to }: &Move| html! { <li>{ format!("{from} → {to}") }</li> };
    let picture = figure(&key.picture, if key.is_tall { "tall" } else { "printed" }, Some(&exercise.name));
    html! {
        <div class={classes!("solved", key.is_tall.then_some("beside-picture"))}>
            <div class="part">
                { paragraph("quiet", &exercise.question()) }
                <p><b>{ text(&key.answer) }</b></p>
                if !key.moves.is_empty() {
                    { paragraph("", &message!("Each move, by the numbers under the picture on the sheet:")) }
                    <ol class="moves">{ key.moves.iter().map(made).collect::<Html>() }</ol>
                }

                if key.is_tall { { paragraph("quiet", &message!("The picture has a row for each move, from the top. Frogs point right and toads left.")) } } else { { picture.clone() } }
                if !key.is_tall && key.legend.height > 0 { { figure(&key.legend, "printed-legend", Some(&message!("Legend"))) } }
                if exercise.has_table() && exercise.paper().series.is_some() { { table(exercise.paper(), true) } }
            </div>
            if key.is_tall { { picture } }
        </div>
    }
}
