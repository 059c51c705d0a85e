//! What a pupil's wins have earned: their table, its patterns, a rule to test, and why it holds.

use yew::prelude::*;

use crate::browser::locale::say;
use crate::browser::{display, focus};
use crate::investigation::{Attempt, Challenge, Game, Journal, Run, Verdict, pictures, runs};
use crate::puzzles::toads::wording::slides;
use crate::state::class::investigation::pupil::{Action, Pupil};
use crate::ui::events::sending;
use crate::ui::widgets::{
    Keyboard, answer_field, button, columns, figure, notation, paragraph, part, stack, text, trouble,
};
use crate::words::{Message, Value, message, units, verbatim};

pub fn findings(pupil: &Pupil, send: &Callback<Action>) -> Html {
    let journal = &pupil.journal;
    let wins = journal.wins();
    let Some((_, last)) = wins.iter().find(|(attempt, _)| attempt.challenge == journal.current).or(wins.last()) else {
        return Html::default();
    };
    let holds = journal.found_rule().is_some();
    let results = vec![part(&message!("Your table"), vec![table(&wins, send)]), patterns(journal, last)];
    let rules = vec![part(&message!("Test a rule"), rule(pupil, send)), html! { if holds { { why(&wins) } } }];
    columns("discoveries", vec![stack(results), stack(rules)])
}

/// Puts a challenge on the pond, and the pond in view.
pub fn choosing(send: &Callback<Action>, challenge: Challenge) -> Callback<()> {
    send.reform(move |()| {
        focus::give(display::find(".pond"));
        Action::Choose(challenge)
    })
}

fn headings(scope: &'static str, names: &[Message]) -> Html {
    names.iter().map(|name| html! { <th {scope}>{ text(name) }</th> }).collect()
}

fn table(wins: &[(&Attempt, Game)], send: &Callback<Action>) -> Html {
    let line = |(attempt, game): &(&Attempt, Game)| {
        let Challenge { frogs, toads, backwards } = attempt.challenge;
        let moves = game.made.len();
        let label = message!("Show {teams} on the pond", teams = attempt.challenge.name());
        html! {
            <tr data-testid="result" data-frogs={frogs.to_string()} data-toads={toads.to_string()} data-moves={moves.to_string()}>
                <td>{ frogs }</td>
                <td>{ toads }</td>
                <td class={(attempt.prediction == Some(moves)).then_some("right")}>{ attempt.prediction.map_or("–".to_owned(), |moves| moves.to_string()) }</td>
                <td>{ game.slides() }</td>
                <td>{ game.jumps() }</td>
                <td>
                    <button class="button" title={say(&label)} onclick={choosing(send, attempt.challenge).reform(|_| ())}>{ moves }</button>
                    if backwards { <small>{ text(&message!("backwards too")) }</small> }
                </td>
            </tr>
        }
    };
    let names = [
        message!("Frogs"),
        message!("Toads"),
        message!("Prediction"),
        message!("Slides"),
        message!("Jumps"),
        message!("Moves"),
    ];
    html! { <table class="results"><tr>{ headings("col", &names) }</tr>{ wins.iter().map(line).collect::<Html>() }</table> }
}

fn patterns(journal: &Journal, game: &Game) -> Html {
    let runs = runs(journal);
    let mut parts: Vec<Html> = runs.iter().enumerate().map(differences).collect();
    if runs.is_empty() {
        parts.push(paragraph(
            "",
            &message!("Add one animal, or one to each team, and win again. What happens to the moves?"),
        ));
    }
    let caption = message!("Your moves for {teams}, one to a row", teams = game.challenge.name());
    parts.push(html! {
        <div class="pictures">
            { figure(&pictures::plot(journal, &runs), "plot", Some(&message!("Your moves against the number of animals"))) }
            <figure>
                { pictures::solution(game).map(|picture| figure(&picture, "", Some(&caption))) }
                <figcaption class="quiet">{ text(&caption) }</figcaption>
            </figure>
        </div>
    });
    part(&message!("Look for a pattern"), parts)
}

fn differences((number, run): (usize, &Run)) -> Html {
    let line = |name: Message, cells: Vec<Message>| {
        html! { <tr>{ headings("row", &[name]) }{ cells.iter().map(|cell| html! { <td>{ text(cell) }</td> }).collect::<Html>() }</tr> }
    };
    let rises = run.steps.windows(2).map(|pair| verbatim(format!("+{}", pair[1].moves - pair[0].moves)));
    html! {
        <table class={format!("results run run-{number}")}>
            <caption>{ text(&run.title) }</caption>
            { line(run.growing.clone(), run.steps.iter().map(|step| step.count.to_message()).collect()) }
            { line(message!("Moves"), run.steps.iter().map(|step| step.moves.to_message()).collect()) }
            { line(message!("Up by"), [Message::Nothing].into_iter().chain(rises).collect()) }
        </table>
    }
}

fn rule(pupil: &Pupil, send: &Callback<Action>) -> Vec<Html> {
    let journal = &pupil.journal;
    let verdict = match &pupil.verdict {
        None => Html::default(),
        Some(Err(fault)) => trouble(Some(fault)),
        Some(Ok(Verdict { holds, says, to_play })) => {
            let play = |teams: Challenge| {
                button(&message!("Play {teams}", teams = teams.name()), "", Some(choosing(send, teams)))
            };
            html! {
                <div class="verdict" data-testid="rule" data-fits={holds.to_string()}>
                    { journal.rules.last().map(|rule| notation(&verbatim(rule))) }
                    { paragraph("", says) }
                    { to_play.map(play) }
                </div>
            }
        }
    };
    let earlier = journal.rules.iter().rev().skip(usize::from(matches!(pupil.verdict, Some(Ok(_)))));
    let earlier: Vec<Html> = earlier.map(|rule| notation(&verbatim(rule))).collect();
    let (on_input, on_enter) = (send.reform(Action::TypeRule), sending(send, Action::TestRule));
    vec![
        paragraph(
            "",
            &message!(
                "Can you work out the moves without playing? Use f for the frogs and t for the toads, as in 2 × f + t."
            ),
        ),
        answer_field(
            &message!("Your rule"),
            &journal.typing,
            Keyboard::Formula,
            Some(on_input),
            on_enter,
            Some(&message!("Test it")),
        ),
        html! { <div role="status">{ verdict }</div> },
        html! { if !earlier.is_empty() { <div class="row quiet">{ text(&message!("You have also tried:")) }{ earlier }</div> } },
    ]
}

/// With the largest teams that the pupil has swapped.
fn why(wins: &[(&Attempt, Game)]) -> Html {
    let Some(challenge) =
        wins.iter().map(|(attempt, _)| attempt.challenge).max_by_key(|teams| teams.frogs * teams.toads)
    else {
        return Html::default();
    };
    let Challenge { frogs, toads, .. } = challenge;
    let teams = challenge.teams().name();
    let passing = message!(
        "Each frog must pass each toad, and the only way past is a jump. So there are f × t jumps: \
         for {teams}, that is {jumps}.",
        teams,
        jumps = units::jumps(frogs * toads)
    );
    let sliding = message!(
        "Each animal must also get past the empty pad. That adds up to one slide for each animal, \
         which is f + t: here, {slides}. Check both in your table.",
        slides = slides(frogs + toads)
    );
    let grid = figure(
        &pictures::passings(challenge),
        "passings",
        Some(&message!("A jump for each pair of a frog and a toad")),
    );
    part(&message!("Why does it work?"), vec![paragraph("", &passing), grid, paragraph("", &sliding)])
}
