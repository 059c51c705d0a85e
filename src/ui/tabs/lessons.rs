//! "Step through" and "Compare": algorithms with their code, their variables and their data.

use yew::prelude::*;

use super::stage;
use crate::state::jobs::JobId;
use crate::state::page::Action;
use crate::state::player::Command;
use crate::state::tabs::growth::Growth;
use crate::state::tabs::lesson::Lesson;
use crate::state::tabs::lessons::{LessonAction, LessonsTab, algorithm_name};

use crate::ui::board::board;
use crate::ui::page_view::PageView;
use crate::ui::widgets::{
    all, button, code, columns, fact, facts, figure, live, paragraph, part, row, select, sheet, stack, text,
};
use crate::words::{Message, message};

pub fn tab(view: PageView, tab: &LessonsTab) -> Html {
    match &tab.growth {
        Some(growth) => compare(view, tab, growth),
        None => step_through(view, tab),
    }
}

fn step_through(view: PageView, tab: &LessonsTab) -> Html {
    let lesson = &tab.lessons[0];
    let variables = match &lesson.shot.frame.variables[..] {
        [] => paragraph("quiet facts", &message!("None at this step.")),
        variables => facts(variables),
    };
    let on_point = view.send.reform(|entry| Action::Lesson(LessonAction::Point(entry)));
    let data = lesson.sheet.as_ref().map(|data| sheet(data, Some(on_point))).unwrap_or_default();
    let algorithm = stack(vec![chooser(view, lesson, 0), remarks(view, tab, 0), listing(lesson), costs(lesson)]);
    let state = stack(vec![part(&message!("Variables"), vec![variables]), data]);
    all(vec![stage::card(view, Html::default(), Html::default()), columns("", vec![algorithm, state])])
}

fn compare(view: PageView, tab: &LessonsTab, growth: &Growth) -> Html {
    let sides = tab.lessons.iter().enumerate();
    let boards = sides.clone().map(|(side, lesson)| {
        html! {
            <div class="side">{ vec![chooser(view, lesson, side), board(view, side)] }</div>
        }
    });
    let steps = sides.clone().map(|(side, lesson)| {
        html! {
            <div class="side">
                <h2 class="quiet">{ text(&lesson.algorithm.description().title) }</h2>
                { stage::sentence(view, side) }
                { costs(lesson) }
            </div>
        }
    });
    let steps = columns("pair steps", steps.collect());
    let details = sides.map(|(side, lesson)| {
        part(&lesson.algorithm.description().title, vec![remarks(view, tab, side), listing(lesson)])
    });
    let plot = figure(&growth.plot, "plot", Some(&message!("Operations against the size of the input")));
    all(vec![
        stage::card_around(view, columns("pair", boards.collect()), Html::default(), steps),
        columns("", details.collect()),
        part(&message!("How the work grows"), vec![columns("", vec![plot, paragraph("", &growth.summary)])]),
    ])
}

fn chooser(view: PageView, lesson: &Lesson, side: usize) -> Html {
    let names: Vec<Message> = lesson.puzzle.kind().algorithms().into_iter().map(algorithm_name).collect();
    let label = if side == 0 { message!("Algorithm") } else { message!("Compared with") };
    let choose = view.send.reform(move |algorithm| Action::Lesson(LessonAction::Choose { side, algorithm }));
    select(&label, true, &names, lesson.index, choose)
}

fn listing(lesson: &Lesson) -> Html {
    code(&lesson.algorithm.description().listing, &lesson.shot.frame.point)
}

fn costs(lesson: &Lesson) -> Html {
    facts(&[fact(&message!("cost"), &lesson.algorithm.description().cost), fact(&message!("work"), &lesson.work())])
}

/// A way on from a lesson that is too long, or the verdict on a tempting strategy.
fn remarks(view: PageView, tab: &LessonsTab, side: usize) -> Html {
    let lesson = &tab.lessons[side];
    let on = |action| view.on(Action::Lesson(action));
    if let Some(piece) = &lesson.piece {
        let label = message!("Run it on a piece of {size}", size = (piece.kind().about().count)(piece.size()));
        return row(vec![
            button(&label, "primary", on(LessonAction::RunOnPiece { side })),
            paragraph("quiet", &message!("Undo brings the whole puzzle back.")),
        ]);
    }
    if !lesson.algorithm.is_tempting() {
        return Html::default();
    }
    let is_caught = lesson.is_wrong == Some(true);
    let show = LessonsTab::misstep(side, &view.page.jobs).map(|misstep| {
        button(&message!("Show where it goes wrong"), "primary", view.on(Action::Player(Command::Seek(misstep.step))))
    });
    let shrink = is_caught.then(|| button(&message!("Shrink"), "", on(LessonAction::Shrink { side })));
    let break_it = button(&message!("Break it"), "", on(LessonAction::Break { side }));
    html! {
        <div class={classes!("flaw", is_caught.then_some("caught"))}>
            { paragraph("tag", &message!("Tempting, but wrong")) }
            { live(&tab.verdict(side, &view.page.jobs, view.page.player.step)) }
            { row(vec![show.unwrap_or_default(), break_it, shrink.unwrap_or_default()]) }
            if side == tab.asking_side { { stage::status(view, JobId::Shrinking) } }
        </div>
    }
}
