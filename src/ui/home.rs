//! The home page, and the page for an address that leads nowhere.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::hooks::use_local;
use super::widgets::figure;
use crate::browser::display;
use crate::picture::boards::Look;
use crate::picture::scene::{Motion, Scene};
use crate::picture::{Node, Picture};
use crate::puzzles::registry::{KINDS, Kind};
use crate::trace::Move;
use crate::words::clipped;

#[component]
pub fn Home() -> Html {
    html! {
        <>
            <section class="hero">
                <h1>{ "Edit a puzzle. See it solved. Learn why." }</h1>
                <p>
                    { "Five classics of dynamic programming, greedy methods and backtracking, on your own input, at any size." }
                </p>
                <Crossing />
                <a class="button primary" href="#/river">{ "Try the river" }</a>
            </section>
            { cards() }
            <p class="quiet centred">
                { "Everything runs in your browser, and works offline. Teaching a class? Print a " }
                <a href="#/worksheet">{ "worksheet" }</a>
                { "." }
            </p>
        </>
    }
}

pub fn not_found(path: &str) -> Html {
    html! {
        <>
            <section class="hero">
                <h1>{ "No such page" }</h1>
                <p>{ format!("Pondhop has nothing called “{}”. Was it one of these?", clipped(path, 40)) }</p>
            </section>
            { cards() }
        </>
    }
}

fn cards() -> Html {
    let card = |kind: &Kind| {
        let puzzle = kind.first_example();
        let outcome = puzzle.outcome();
        let marks = puzzle.frame(&outcome, puzzle.last_step(&outcome).min(if kind.rows > 1 { 4 } else { 2 })).marks;
        let (picture, _) = Look::of(kind).still(&*puzzle, Some(&outcome), &marks, 0);
        html! {
            <li>
                <a class="card" href={format!("#/{}", kind.slug)}>
                    { figure(&Picture { width: picture.width.min(520), ..picture }, "cover", None) }
                    <h2>{ kind.title }</h2>
                    <p>{ kind.rule }</p>
                </a>
            </li>
        }
    };
    html! { <ul class="cards">{ KINDS.into_iter().map(card).collect::<Html>() }</ul> }
}

/// The first puzzle, solved and hopped once.
#[component]
fn Crossing() -> Html {
    let solved = use_memo((), |()| {
        let puzzle = KINDS[0].first_example();
        let outcome = puzzle.outcome();
        (puzzle, outcome)
    });
    let (puzzle, outcome) = &*solved;
    let ticks = use_local(|| if display::reduces_motion() { outcome.moves.len() } else { 0 });
    let (ticking, last) = (ticks.clone(), outcome.moves.len());
    use_effect_with((), move |()| {
        let timer = Interval::new(650, move || {
            if *ticking.get() < last {
                ticking.update(|ticks| *ticks += 1)
            }
        });
        move || drop(timer)
    });
    let step = *ticks.get();
    let (look, marks) = (Look::of(puzzle.kind()), puzzle.frame(outcome, step).marks);
    let axis = look.axis(&**puzzle, &marks, &[]);
    let motion = outcome.moves[..step].last().map(|&moved: &Move| Motion { moved, is_odd: step % 2 == 1 });
    let width = look.width(axis.columns) as i32;
    let scene = Scene {
        puzzle: &**puzzle,
        outcome: Some(outcome),
        marks: &marks,
        axis: &axis,
        origin: look.margin.into(),
        width,
        pointed: None,
        motion,
        is_editable: false,
    };
    let picture = Picture { width, height: (look.height)(false), root: Node::group("", (look.draw)(&scene)) };
    html! {
        <figure class="card">
            { figure(&picture, "wide", Some("A frog hops across a river on stones")) }
            <figcaption>{ &outcome.sentence }</figcaption>
        </figure>
    }
}
