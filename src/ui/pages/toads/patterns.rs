//! "Can you predict it, and why?": a solution's shape, its forced moves and its mirror.

use std::rc::Rc;

use yew::prelude::*;

use super::board_of;
use super::formula::Formula;
use crate::picture::boards::Look;
use crate::picture::{Node, Picture, solution};
use crate::toads::patterns::{Fate, slides_and_jumps, turns};
use crate::toads::{Board, Pad, method, move_text};
use crate::trace::{Entry, Move, Sheet};
use crate::ui::desk::{Desk, DeskProps};
use crate::ui::dialogs::Export;
use crate::ui::hooks::use_job;
use crate::ui::player::use_player;
use crate::ui::stage::Stage;
use crate::ui::widgets::{all, button, columns, figure, job_status, paragraph, part, row, sheet, stack, switch};
use crate::words::{clipped, counted, counted_decimal, grouped, series};
use crate::workbench::player::Opening;
use crate::workbench::table::Table;
use crate::workbench::task::{Reply, Task};

/// The solution that is being played, and what is worked out once for it.
struct Shown {
    board: Board,
    moves: Rc<[Move]>,
    /// One picture, or both of a standard board's with the index of the one being played.
    pictures: (Vec<Picture>, usize),
    rhythm: String,
}

impl Shown {
    fn new(board: &Board, found: Rc<[Move]>, opens_with_toad: bool, is_backwards: bool) -> Self {
        let (mut board, mut solutions) = (board.clone(), vec![found]);
        let teams = board.standard_teams();
        if let Some((frogs @ 2.., toads @ 2..)) = teams {
            solutions.push(method::solution(frogs, toads, Pad::Toad).into());
        }
        if is_backwards && teams.is_some() {
            let turned: Vec<_> = solutions.iter().map(|moves| board.backwards(moves)).collect();
            board = turned[0].0.clone();
            solutions = turned.into_iter().map(|(_, moves)| moves.into()).collect();
            solutions.sort_by_key(|moves| moves.first().map(|first| first.from));
        }
        let played = usize::from(opens_with_toad).min(solutions.len() - 1);
        let moves = solutions[played].clone();
        let rhythm = format!("The teams take turns, in runs of {}.", series(turns(&moves)));
        Self {
            pictures: (solutions.iter().map(|moves| solution::draw(&board, moves)).collect(), played),
            board,
            moves,
            rhythm,
        }
    }
}

#[component]
pub fn PatternsTab(DeskProps { desk }: &DeskProps) -> Html {
    let (opens_with_toad, backwards) = (desk.option('t'), desk.option('b'));
    let (board, outcome) = (board_of(desk), desk.outcome());
    let teams = board.standard_teams();
    let subject = (desk.puzzle().clone(), outcome.is_some(), opens_with_toad.0, backwards.0);
    let shown = use_memo(subject, |&(.., toad, back)| {
        Shown::new(board, outcome.map(|outcome| outcome.moves.clone()).unwrap_or_default(), toad, back)
    });
    let handle = use_player(desk, outcome.map(|_| shown.moves.len()), Opening::AtStart);
    let counting = use_job(desk.puzzle(), teams.is_none().then_some(Task::Explain));
    let step = handle.player.step;

    let mut switches = Vec::new();
    switches.extend((shown.pictures.0.len() > 1).then(|| switch("Open with a toad", opens_with_toad)));
    let is_backwards = backwards.0 && teams.is_some();
    switches.extend(teams.map(|_| switch("Play backwards", backwards)));
    switches.extend(is_backwards.then(|| {
        paragraph(
            "quiet",
            "At the goal the animals turn round. The same moves, last first and each reversed, solve this new puzzle.",
        )
    }));
    let (picture, moves) = (shown.clone(), shown.moves.clone());
    let exports = vec![
        Export::picture("solution", move || (picture.pictures.0[picture.pictures.1].clone(), Vec::new())),
        Export::table("moves", move || Table::of_moves(&moves)),
    ];
    let frame = shown.board.playing_frame(&shown.moves, step);
    let controls = html! { <div class="controls">{ row(switches) }</div> };
    let stage = Stage {
        marks: frame.marks.into(),
        says: frame.says,
        player: Some(&handle),
        on_choose: Some(Callback::noop()),
        controls,
        exports,
        ..Stage::default()
    };

    let count = match counting.fresh() {
        Some(Reply::Why(why)) => why.routes.clone().ok_or("Its solutions are too many to count within the budget."),
        _ => board.standard_solutions().ok_or("Counting its solutions…"),
    };
    let count =
        count.map_or_else(str::to_owned, |count| format!("This board has {}.", counted_decimal(&count, "solution")));
    let mut parts =
        vec![part("The whole solution", vec![paragraph("", &count), job_status(&counting), pictures(&shown, step)])];
    if !shown.moves.is_empty() {
        let next = alternatives(desk, &shown.board.after(&shown.moves[..step]), shown.moves.get(step).copied());
        parts.extend([move_list(&shown, step), stack(vec![next, rhythm(desk, &shown, teams.is_some())])]);
    }
    all(vec![stage.card(desk), columns("narrow", parts), html! { <Formula teams={teams} /> }])
}

fn pictures(shown: &Shown, step: usize) -> Html {
    let (pictures, played) = &shown.pictures;
    let one = |(index, picture): (usize, &Picture)| {
        let marker = (index == *played).then(|| solution::row_marker(picture, step, shown.moves.len()));
        let picture =
            Picture { root: Node::group("", marker.into_iter().chain([picture.root.clone()]).collect()), ..*picture };
        let caption = if pictures.len() == 1 { "A row for each move" } else { ["A frog opens", "A toad opens"][index] };
        html! {
            <figure>
                <figcaption>{ caption }</figcaption>
                { figure(&picture, "", Some("The pads after each move, with a line through the gaps")) }
            </figure>
        }
    };
    let note = if solution::is_sampled(&shown.board, &shown.moves) {
        "The line follows the gap. Rows and pads are sampled evenly."
    } else {
        "The line follows the gap."
    };
    html! {
        if !shown.moves.is_empty() {
            <div class="solutions scrolls" tabindex="0" role="group" aria-label="Solution pictures">
                { pictures.iter().enumerate().map(one).collect::<Html>() }
            </div>
            { paragraph("quiet", note) }
        }
    }
}

fn move_list(shown: &Rc<Shown>, step: usize) -> Html {
    let listed = shown.clone();
    let line = move |index: usize| {
        let next = listed.moves[index];
        // With just two solutions, only the opening is a choice.
        let is_forced = if listed.pictures.0.len() > 1 {
            index > 0
        } else {
            listed.board.after(&listed.moves[..index]).is_forced(next)
        };
        Entry::plain(format!(
            "{}, {}{}",
            move_text(next),
            if next.length() == 1 { "slide" } else { "jump" },
            if is_forced { ", forced" } else { "" }
        ))
    };
    let list = Sheet::lines("Moves", shown.moves.len(), line);
    sheet(
        Sheet {
            heading: Rc::new(|index| grouped(index + 1)),
            focus: step.checked_sub(1).map(|made| (made, 0)),
            ..list
        },
        Callback::noop(),
    )
}

fn rhythm(desk: &Desk, shown: &Shown, is_standard: bool) -> Html {
    const MOST_LETTERS: usize = 200;
    let letters = clipped(&slides_and_jumps(&shown.moves[..shown.moves.len().min(MOST_LETTERS + 1)]), MOST_LETTERS);
    let to_lesson = desk.on_view(|view, ()| {
        (view.tab, view.algorithm, view.options) = ("lesson".to_owned(), "method".to_owned(), String::new())
    });
    let mut content =
        vec![paragraph("", "S is a slide and J a jump:"), paragraph("digits", &letters), paragraph("", &shown.rhythm)];
    content.extend(is_standard.then(|| {
        all(vec![
            paragraph("", "The runs grow while the teams weave into each other, and shrink as they come apart."),
            row(vec![button("Step through the method", "", Some(to_lesson))]),
        ])
    }));
    part("The method", content)
}

/// What every other move would lead to.
fn alternatives(desk: &Desk, position: &Board, next: Option<Move>) -> Html {
    const MOST_SHOWN: usize = 3;
    let Some(next) = next else {
        return part("The next move", vec![paragraph("", "None is left: all are home.")]);
    };
    let others = position.alternatives(next);
    let verdict = match others.iter().filter(|(_, fate)| !matches!(fate, Fate::Stuck(_))).count() {
        _ if others.is_empty() => "is forced: there is no other.",
        0 => "is forced: every other move gets stuck.",
        _ if others.iter().any(|(_, fate)| *fate == Fate::Solves) => "is a free choice.",
        _ => "may be forced, but a quick search cannot tell.",
    };
    let mut content = vec![paragraph("", &format!("{} {verdict}", move_text(next)))];
    for (other, fate) in others.iter().take(MOST_SHOWN) {
        match fate {
            Fate::Solves => content.push(paragraph("", &format!("{} leads to the goal too.", move_text(*other)))),
            Fate::Unknown => {}
            Fate::Stuck(line) => {
                let marks = position.after(line).blocked_marks();
                let (picture, _) = Look::of(desk.bench.kind()).still_of(
                    9,
                    &**desk.puzzle(),
                    None,
                    &marks,
                    marks.focus.unwrap_or(0).saturating_sub(3),
                );
                let when = if line.len() == 1 {
                    "at once".to_owned()
                } else {
                    format!("{} later", counted(line.len() - 1, "move"))
                };
                content.push(paragraph(
                    "",
                    &format!("After {}, these animals block each other {when}:", move_text(*other)),
                ));
                content.push(figure(&picture, "small", Some("The blocked position")));
            }
        }
    }
    part("The next move", content)
}
