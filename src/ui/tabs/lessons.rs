//! "Algorithms": one, or two side by side, with their code, their variables and their data.

use yew::prelude::*;

use super::layout::TabLayout;
use super::{calls, method, stage};
use crate::browser::display;
use crate::browser::locale::say;
use crate::judge::Language;
use crate::puzzles::TabId;
use crate::state::puzzle::page::Action;
use crate::state::puzzle::tabs::growth::Growth;
use crate::state::puzzle::tabs::lesson::Lesson;
use crate::state::puzzle::tabs::lessons::{LessonAction, LessonsTab, algorithm_name};
use crate::state::shared::player::Command;
use crate::trace::without_marks;

use crate::ui::board::{board, legend};
use crate::ui::page_view::PageView;
use crate::ui::widgets::{
    Listing, button, code, columns, fact, facts, figure, live, paragraph, part, row, running_line, select, sheet, text,
};
use crate::words::{Message, message, verbatim};

pub fn tab(view: PageView, tab: &LessonsTab) -> TabLayout {
    match &tab.growth {
        Some(growth) => compare(view, tab, growth),
        None => step_through(view, tab),
    }
}

fn step_through(view: PageView, tab: &LessonsTab) -> TabLayout {
    let lesson = &tab.lessons[0];
    let on_point = view.send.reform(|entry| Action::from(LessonAction::Point(entry)));
    // A strip of plain numbers says all there is to say, but a strip of sets may be cut short.
    let data = lesson.sheet.as_ref().filter(|data| data.strip().is_none() || data.shape().columns.is_none());
    let data = data.map(|data| sheet(data, Some(on_point)));
    let aside = html! {
        <div class="aside lesson">
            <div class="choice">
                { chooser(view, lesson, 0) }
                { language_chooser(view, lesson) }
                // Where there is no room for both, it puts the data in place of the code.
                if data.is_some() { <label class="button swap"><input type="checkbox" />{ text(&message!("Data")) }</label> }
            </div>
            { workings(view, tab, 0, data) }
        </div>
    };
    let calls = tab.recursion.as_ref().map(|recursion| calls::of_lesson(view, tab, recursion));
    let stands_alone = view.page.view.is_embedded || view.page.view.hides_answers;
    let compare = html! { if !stands_alone { { comparing(view, false) } } };
    let layout =
        TabLayout::new("beside", vec![stage::card(view, compare, Html::default()), aside, calls.unwrap_or_default()]);
    if stands_alone { layout } else { layout.with_more(method::more(view, tab)) }
}

fn compare(view: PageView, tab: &LessonsTab, growth: &Growth) -> TabLayout {
    let sides = tab.lessons.iter().enumerate();
    let boards = sides.clone().map(|(side, lesson)| {
        html! {
            <div class="side">
                <div class="choice">{ chooser(view, lesson, side) }</div>
                { board(view, side) }
                <div class="telling">{ stage::sentence(view, side) }</div>
                { running_line(&listing(view, lesson), &view.page.frame(side).event) }
            </div>
        }
    });
    let details = sides.map(|(side, lesson)| {
        let data = lesson.sheet.as_ref().filter(|data| data.strip().is_none()).map(|data| sheet(data, None));
        html! {
            <div class="aside lesson">
                <h2 class="whose">{ text(&lesson.algorithm.description().title) }</h2>
                // A phone has no room for it between the boards.
                { legend(&view.page.boards[side].legend, view.page.puzzle().style()) }
                { workings(view, tab, side, data) }
            </div>
        }
    });
    let screen = vec![
        stage::card_around(
            view,
            html! { <div class="pair">{ boards.collect::<Html>() }</div> },
            html! { if !view.page.view.is_embedded { { comparing(view, true) } } },
        ),
        html! { <div class="pair">{ details.collect::<Html>() }</div> },
    ];
    let plot = figure(&growth.plot, "plot", Some(&message!("Operations against the size of the input")));
    let growth = columns("", vec![plot, paragraph("", &growth.summary)]);
    TabLayout::new("compared", screen).with_more(part(&message!("How the work grows"), vec![growth]))
}

fn comparing(view: PageView, is_on: bool) -> Html {
    let (label, other) =
        if is_on { (message!("Show just one"), TabId::Lesson) } else { (message!("Compare"), TabId::Compare) };
    button(&label, "plain once rearranges", view.on(Action::OpenTab(other)))
}

/// The code and its variables, and then the data and what there is to remark.
fn workings(view: PageView, tab: &LessonsTab, side: usize, data: Option<Html>) -> Html {
    let lesson = &tab.lessons[side];
    let description = lesson.algorithm.description();
    let costs = [fact(&message!("work"), &lesson.work()), fact(&message!("cost"), &description.cost)];
    html! {
        <div class="workings">
            <div class="program">
                { code(listing(view, lesson), &view.page.frame(side).event) }
                if tab.growth.is_none() { { ways_to_use(view, lesson) } }
                <div class="variables" role="group" aria-label={say(&message!("Variables"))}>
                    { facts(&view.page.frame(side).variables) }
                </div>
            </div>
            <div class="memory">
                { data }
                if !view.page.view.hides_answers {
                    { remarks(view, tab, side) }
                    <div class="quiet">{ facts(&costs) }</div>
                }
            </div>
        </div>
    }
}

fn source(view: PageView, lesson: &Lesson) -> Option<(Language, &'static str)> {
    let linked = &view.page.view.listing;
    lesson.source(&if linked.is_empty() { display::listing() } else { linked.clone() })
}

fn listing(view: PageView, lesson: &Lesson) -> Listing {
    let description = lesson.algorithm.description();
    match source(view, lesson) {
        Some((language, text)) => Listing::real(description.id, language.id(), description.method.problem, text),
        None => Listing::pseudocode(description.id, &description.listing),
    }
}

fn language_chooser(view: PageView, lesson: &Lesson) -> Html {
    let sources = lesson.algorithm.description().method.sources;
    let real = sources.iter().filter_map(|(id, _)| Language::named(id)).map(|language| verbatim(language.name()));
    let names: Vec<Message> = [message!("Pseudocode")].into_iter().chain(real).collect();
    let shown = source(view, lesson).and_then(|(language, _)| sources.iter().position(|(id, _)| *id == language.id()));
    let choose =
        |index: usize| Action::ChooseListing(index.checked_sub(1).map_or("pseudocode", |index| sources[index].0));
    select(&message!("Language"), false, &names, shown.map_or(0, |index| index + 1), view.send.reform(choose))
}

fn ways_to_use(view: PageView, lesson: &Lesson) -> Option<Html> {
    let (language, text) =
        source(view, lesson).filter(|_| !view.page.view.is_embedded && !view.page.view.hides_answers)?;
    let copied = match view.page.is_copied {
        Some(true) => message!("Copied."),
        Some(false) => message!("The browser refused. Select the code instead."),
        None => Message::Nothing,
    };
    Some(row(vec![
        button(&message!("Copy"), "plain", view.on(Action::Copy(without_marks(text)))),
        button(&message!("Open it in “Your code”"), "plain", view.on(Action::from(LessonAction::OpenAsCode(language)))),
        live(&copied),
    ]))
}

fn chooser(view: PageView, lesson: &Lesson, side: usize) -> Html {
    let names: Vec<Message> = lesson.puzzle.kind().algorithms().into_iter().map(algorithm_name).collect();
    let label = if side == 0 { message!("Algorithm") } else { message!("Compared with") };
    let choose = view.send.reform(move |algorithm| Action::from(LessonAction::Choose { side, algorithm }));
    select(&label, false, &names, lesson.index, choose)
}

/// A way on from a lesson that is too long, or the verdict on a tempting strategy.
fn remarks(view: PageView, tab: &LessonsTab, side: usize) -> Html {
    let lesson = &tab.lessons[side];
    let on = |action| view.on(Action::from(action));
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
    let show = tab.misstep(side).map(|misstep| {
        button(&message!("Show where it goes wrong"), "primary", view.on(Action::Player(Command::Seek(misstep.step))))
    });
    let shrink = is_caught.then(|| button(&message!("Shrink"), "", on(LessonAction::Shrink { side })));
    let break_it = button(&message!("Break it"), "", on(LessonAction::Break { side }));
    html! {
        <div class={classes!("flaw", is_caught.then_some("caught"))}>
            { live(&tab.verdict(side, view.page.player.step)) }
            { row(vec![show.unwrap_or_default(), break_it, shrink.unwrap_or_default()]) }
            if side == tab.asking_side { { stage::status(view, &tab.jobs.shrinking.state) } }
        </div>
    }
}
