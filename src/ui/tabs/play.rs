//! Playing the puzzle by hand, with hints that come in steps.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::display;
use crate::puzzles::game::{Advice, Game, Standing};
use crate::trace::{Marks, Move, Role};
use crate::ui::desk::{Desk, DeskProps};
use crate::ui::dialogs::Export;
use crate::ui::hooks::{use_job, use_local};
use crate::ui::stage::Stage;
use crate::ui::widgets::{all, button, job_status, live, paragraph, row};
use crate::words::{counted, grouped};
use crate::workbench::bench::Action;
use crate::workbench::table::Table;
use crate::workbench::task::{Reply, Task};

/// "Solve from here" shows this many moves one by one, and makes the rest at once.
const MOST_SHOWN: usize = 40;

#[derive(Default)]
struct State {
    /// The revision and the number of moves that the rest is about.
    position: (u32, usize),
    hints: usize,
    broken_rule: Option<String>,
    wants_finish: bool,
    /// The whole game, while it is being played out.
    finishing: Option<Rc<[Move]>>,
}

#[component]
pub fn PlayTab(DeskProps { desk }: &DeskProps) -> Html {
    let (puzzle, played) = (desk.puzzle(), &desk.bench.played);
    let state = use_local(State::default);
    let position = (desk.bench.revision, played.len());
    if state.get().position != position {
        let mut state = state.quietly();
        let finishing = state.finishing.take().filter(|_| state.position.0 == position.0);
        *state = State { position, finishing, ..State::default() };
    }
    let wants_advice = state.get().hints > 0 || state.get().wants_finish;
    let advising = use_job(puzzle, wants_advice.then(|| Task::Advise(played.to_vec())));
    let advice = if let Some(Reply::Advice(advice)) = advising.fresh() { Some(advice) } else { None };
    if let Some(advice) = advice.filter(|_| std::mem::take(&mut state.quietly().wants_finish)) {
        match advice {
            Advice::Winnable { rest, .. } => state.quietly().finishing = Some([played, &rest[..]].concat().into()),
            _ => state.quietly().hints = 2,
        }
    }
    let (send, finishing) = (desk.send.clone(), state.get().finishing.clone());
    use_effect_with((finishing, played.len()), move |(finishing, made)| {
        let timer = finishing.as_ref().filter(|all| all.len() > *made).map(|all| {
            let at_once = display::reduces_motion() || all.len() - made > MOST_SHOWN;
            let next = Action::Play(if at_once { all.clone() } else { all[..=*made].into() });
            Timeout::new(if at_once { 0 } else { 450 }, move || send.emit(next))
        });
        move || drop(timer)
    });

    let Some(game) = puzzle.game() else { return Html::default() };
    let (standing, mut marks) = (game.standing(played), game.marks(played));
    let hint = advice.map(|advice| hint(advice, state.get().hints, played, &mut marks)).unwrap_or_default();
    let chooser = desk.clone();
    let on_choose = state.on(move |state, (_, cell): (usize, usize)| {
        let played = &chooser.bench.played;
        state.finishing = None;
        match chooser.puzzle().game().map(|game| game.attempt(played, cell)) {
            Some(Ok(next)) => chooser.send.emit(Action::Play([played, &[next][..]].concat().into())),
            refused => state.broken_rule = refused.and_then(Result::err),
        }
    });
    let rewind = |keep: usize| {
        let (send, played) = (desk.send.clone(), played.clone());
        (!played.is_empty()).then(|| {
            state.on(move |state, ()| {
                state.finishing = None;
                send.emit(Action::Play(played[..keep].into()));
            })
        })
    };
    let mut buttons =
        vec![button("Take back", "", rewind(played.len().saturating_sub(1))), button("Restart", "", rewind(0))];
    if !desk.view().hides_answers {
        let is_on = standing != Standing::Won;
        buttons.push(button("Hint", "", is_on.then(|| state.on(|state, ()| state.hints += 1))));
        buttons.push(button("Solve from here", "", is_on.then(|| state.on(|state, ()| state.wants_finish = true))));
    }
    let par = desk
        .outcome()
        .and_then(|outcome| outcome.value)
        .map(|fewest| format!(", and the fewest is {}", grouped(fewest)))
        .unwrap_or_default();
    buttons.push(paragraph("quiet", &format!("{} so far{par}", counted(played.len(), "move"))));
    let celebration = html! {
        if standing == Standing::Won {
            <div class="confetti" aria-hidden="true">{ (0..12).map(|_| html! { <i /> }).collect::<Html>() }</div>
        }
    };
    let controls = html! {
        <div class="controls">{ all(vec![row(buttons), live(&hint), job_status(&advising), celebration]) }</div>
    };
    let says = state.get().broken_rule.clone().unwrap_or_else(|| sentence(desk, game, standing));
    let moves = played.clone();
    let exports = vec![Export::table("moves", move || Table::of_moves(&moves))];
    Stage {
        marks: marks.into(),
        says,
        follows: true,
        on_choose: Some(on_choose),
        controls,
        exports,
        ..Stage::default()
    }
    .card(desk)
}

fn sentence(desk: &Desk, game: &dyn Game, standing: Standing) -> String {
    let played = &desk.bench.played;
    let moves = counted(played.len(), "move");
    match (standing, desk.outcome().and_then(|outcome| outcome.value)) {
        (Standing::Playing, _) => game.prompt(played),
        (Standing::NoMoveLeft, _) if played.is_empty() => "There is no move to make.".to_owned(),
        (Standing::NoMoveLeft, _) => "No move is left. Take one back, or restart.".to_owned(),
        (Standing::Won, Some(fewest)) if fewest < played.len() as i64 => {
            format!("You did it in {moves}! Can you do it in {fewest}?")
        }
        (Standing::Won, Some(_)) => format!("You did it in {moves}, and nobody can do better!"),
        (Standing::Won, None) => format!("You did it in {moves}!"),
    }
}

/// The first hint says whether the game can be won, the next where it was lost, and the last what
/// to play.
fn hint(advice: &Advice, asked: usize, played: &[Move], marks: &mut Marks) -> String {
    let mut show = |hop: Move, role| {
        marks.hops.push((hop, role));
        format!("from {} to {}", hop.from, hop.to)
    };
    match (advice, asked) {
        (_, 0) => String::new(),
        (Advice::Unknown(reason), _) => format!("There is no telling. {reason}"),
        (Advice::LostFromTheStart, _) => {
            "This puzzle cannot be won, however it is played. The Why tab shows the reason.".to_owned()
        }
        (Advice::Winnable { rest, .. }, 1) => {
            format!("You can still win, in {} at best. Ask again for the next one.", counted(rest.len(), "move"))
        }
        (Advice::Winnable { rest, reason }, _) => {
            rest.first().map(|&next| format!("Move {}. {reason}", show(next, Role::Good))).unwrap_or_default()
        }
        (Advice::Lost { .. }, 1) => {
            "This position can no longer be won. Ask again to see where it was lost.".to_owned()
        }
        (Advice::Lost { index, better, reason }, _) => {
            let lost = format!("It was lost at move {}, {}.", index + 1, show(played[*index], Role::Bad));
            if asked == 2 {
                format!("{lost} Ask again for a better one.")
            } else {
                format!("{lost} Go back, and move {} instead. {reason}", show(*better, Role::Good))
            }
        }
    }
}
