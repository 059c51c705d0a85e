//! The home page, and the page for an address that leads nowhere.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::display;
use crate::browser::language::say;
use crate::draw::{Leap, Picture};
use crate::puzzles::{KINDS, Kind, Still};
use crate::ui::widgets::{Fit, figure, figure_fitted, paragraph, text};
use crate::words::{clipped, message, verbatim};

const HOP_MILLIS: u32 = 650;
/// Stands for a link while the sentence around it is worded.
const LINK: char = '\u{fffc}';

pub fn home() -> Html {
    let footer = say(&message!(
        "Everything runs in your browser, and works offline. Teaching a class? Print a {worksheet}.",
        worksheet = LINK
    ));
    let (before, after) = footer.split_once(LINK).unwrap_or((&footer, ""));
    let tagline = message!(
        "Five classics of dynamic programming, greedy methods and backtracking, on your own input, at any size."
    );
    html! {
        <>
            <section class="hero">
                <h1>{ text(&message!("Edit a puzzle. See it solved. Learn why.")) }</h1>
                { paragraph("", &tagline) }
                <Crossing />
                <a class="button primary" href="#/river">{ text(&message!("Try the river")) }</a>
            </section>
            { cards() }
            <p class="quiet centred">{ before }<a href="#/worksheet">{ text(&message!("worksheet")) }</a>{ after }</p>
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
        let outcome = puzzle.outcome();
        let (picture, _) =
            puzzle.still(&Still::new(&puzzle.answer_frame(&outcome, about.cover_step).marks, Some(&outcome)));
        html! {
            <li>
                <a class="card" href={format!("#/{}", about.slug)}>
                    { figure_fitted(&Picture { width: picture.width.min(520), ..picture }, Fit::Cropped, None) }
                    <h2>{ text(&about.title) }</h2>
                    { paragraph("", &about.rule) }
                </a>
            </li>
        }
    };
    html! { <ul class="cards">{ KINDS.iter().map(card).collect::<Html>() }</ul> }
}

/// The first puzzle, solved and hopped once.
#[component]
fn Crossing() -> Html {
    let solved = use_memo((), |()| {
        let puzzle = KINDS[0].first_example();
        (puzzle.outcome(), puzzle)
    });
    let (outcome, puzzle) = &*solved;
    let last_step = outcome.last_step;
    let step = use_state(|| if display::reduces_motion() { last_step } else { 0 });
    let advance = step.setter();
    use_effect_with(*step, move |&step| {
        let timer = (step < last_step).then(|| Timeout::new(HOP_MILLIS, move || advance.set(step + 1)));
        move || drop(timer)
    });
    let frame = puzzle.answer_frame(outcome, *step);
    let leap = frame.motion.map(|moved| Leap { moved, is_odd: *step % 2 == 1 });
    let (picture, _) = puzzle.still(&Still { leap, ..Still::new(&frame.marks, Some(outcome)) });
    html! {
        <figure class="card">
            { figure(&picture, "wide", Some(&message!("A frog hops across a river on stones"))) }
            <figcaption>{ text(&outcome.summary.sentence) }</figcaption>
        </figure>
    }
}
