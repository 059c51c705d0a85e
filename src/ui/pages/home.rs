//! The home page, and the page for an address that leads nowhere.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::{address, display, hidden};
use crate::draw::{AnimatedMove, Picture};
use crate::model::Frame;
use crate::puzzles::{KINDS, Kind, Outcome, Puzzle, Still};
use crate::state::shared::caught;
use crate::ui::hooks::use_locale;
use crate::ui::widgets::{Fit, figure, figure_fitted, paragraph, text};
use crate::words::{Message, clipped, message, verbatim};

const RIVER: &str = "#/river";
const HOP_MILLIS: u32 = 650;

pub fn home() -> Html {
    let tagline =
        message!("Dynamic programming, greedy methods and backtracking, on your own input and your own code.");
    let bug = message!(
        "It passes both examples of Jump Game. Pondhop finds the shortest input that breaks it, and the line."
    );
    html! {
        <>
            <section class="hero">
                <h1>{ text(&message!("See it solved. See where yours goes wrong.")) }</h1>
                { paragraph("", &tagline) }
            </section>
            <div class="doors">
                <section class="card">
                    <h2>{ text(&message!("Edit a puzzle")) }</h2>
                    <Crossing />
                    <a class="button primary" href={RIVER}>{ text(&message!("Try the river")) }</a>
                </section>
                <section class="card">
                    <h2>{ text(&message!("Find the bug in your code")) }</h2>
                    <figure><pre translate="no">{ caught::SOURCE }</pre><figcaption>{ text(&bug) }</figcaption></figure>
                    <a class="button primary" href={caught::ADDRESS}>{ text(&message!("Catch this one")) }</a>
                </section>
            </div>
            { cards() }
            <div class="row further">
                <a class="button" href="#/problems">{ text(&message!("All problems")) }</a>
                <a class="button" href="#/problem">{ text(&message!("Any problem")) }</a>
                <a class="button" href="#/learn">{ text(&message!("Take the course")) }</a>
                <a class="button plain" href="#/class">{ text(&message!("Teaching a class?")) }</a>
            </div>
            { paragraph("quiet centred", &message!("Everything runs in your browser, and works offline.")) }
        </>
    }
}

pub fn not_found(path: &str) -> Html {
    let path = verbatim(clipped(path, 40));
    html! {
        <>
            <section class="hero">
                <h1>{ text(&message!("No such page")) }</h1>
                { paragraph("", &message!("Pondhop has nothing called “{path}”. Was it one of these?", path)) }
            </section>
            { cards() }
        </>
    }
}

fn cards() -> Html {
    let card = |kind: &Kind| {
        let about = kind.about();
        let puzzle = kind.first_example();
        let outcome = shown_outcome(&puzzle);
        let (picture, _) =
            puzzle.still(&Still::new(&frame(&puzzle, outcome.as_ref(), about.cover_step).marks, outcome.as_ref()));
        html! {
            <li>
                <a class="card" href={format!("#/{}", about.slug)}>
                    { figure_fitted(&Picture { width: picture.width.min(520), ..picture }, Fit::Cropped, None) }
                    <h2>{ text(&about.title) }</h2>
                    { paragraph("quiet", &about.known_as) }
                </a>
            </li>
        }
    };
    html! { <ul class="cards">{ KINDS.iter().map(card).collect::<Html>() }</ul> }
}

/// An example can be the very puzzle that a class has been set.
fn shown_outcome(puzzle: &Puzzle) -> Option<Outcome> {
    (!hidden::puzzles().contains(puzzle)).then(|| puzzle.outcome())
}

fn frame(puzzle: &Puzzle, outcome: Option<&Outcome>, step: usize) -> Frame {
    outcome
        .map_or_else(|| Frame::new(Message::Nothing, puzzle.unsolved()), |outcome| puzzle.answer_frame(outcome, step))
}

/// The first puzzle, solved and hopped once.
#[component]
fn Crossing() -> Html {
    use_locale();
    let solved = use_memo((), |()| {
        let puzzle = KINDS[0].first_example();
        (shown_outcome(&puzzle), puzzle)
    });
    let (outcome, puzzle) = &*solved;
    let outcome = outcome.as_ref();
    let last_step = outcome.map_or(0, |outcome| outcome.last_step);
    let step = use_state(|| if display::reduces_motion() { last_step } else { 0 });
    let advance = step.setter();
    use_effect_with(*step, move |&step| {
        let timer = (step < last_step).then(|| Timeout::new(HOP_MILLIS, move || advance.set(step + 1)));
        move || drop(timer)
    });
    let frame = frame(puzzle, outcome, *step);
    let caption = outcome.map_or(message!("What do you predict?"), |outcome| outcome.summary.sentence.clone());
    let animation = frame.motion.map(|moved| AnimatedMove { moved, is_odd: *step % 2 == 1 });
    let (picture, _) = puzzle.still(&Still { animation, ..Still::new(&frame.marks, outcome) });
    html! {
        // It looks as if it could be touched. A keyboard has the button below.
        <figure class="leads-on" onclick={|_| address::go_to(RIVER)}>
            { figure(&picture, "wide", Some(&message!("A frog hops across a river on stones"))) }
            <figcaption>{ text(&caption) }</figcaption>
        </figure>
    }
}
