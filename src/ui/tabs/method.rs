//! What follows a lesson: the idea behind its algorithm, the ladder, and why greedy is safe.

use yew::prelude::*;

use crate::draw::race::race as race_picture;
use crate::state::puzzle::page::Action;
use crate::state::puzzle::tabs::TabAction;
use crate::state::puzzle::tabs::ladder::Rung;
use crate::state::puzzle::tabs::lesson::Lesson;
use crate::state::puzzle::tabs::lessons::{LessonAction, LessonsTab};
use crate::trace::{MethodNotes, Race};
use crate::ui::page_view::PageView;
use crate::ui::widgets::{all, button, columns, fact, facts, figure, key, paragraph, part, row, text};
use crate::words::{Message, message, sentences};

const RACERS: &[(&str, Message)] = &[("covered", message!("greedy")), ("rival", message!("another route"))];

pub fn more(view: PageView, tab: &LessonsTab) -> Html {
    let race = tab.race.as_ref().map(|shown| part(&message!("Why greedy is safe here"), vec![race(view, shown)]));
    all(vec![
        columns("", [about(&tab.lessons[0])].into_iter().chain(race).collect()),
        html! { if !tab.ladder.rungs.is_empty() { { part(&message!("The same puzzle, rung by rung"), vec![ladder(view, tab)]) } } },
    ])
}

fn about(lesson: &Lesson) -> Html {
    let MethodNotes { problem, technique, why, state, rule, .. } = &lesson.algorithm.description().method;
    let rule_name = if lesson.algorithm.is_tempting() { message!("The flaw") } else { technique.rule_name() };
    let problem = lesson.puzzle.kind().problem(problem).map(|problem| problem.title.clone()).unwrap_or_default();
    let lines = [
        fact(&message!("Kind"), &sentences(&[message!("{sort}.", sort = technique.name()), why.clone()])),
        fact(&message!("State"), state),
        fact(&rule_name, rule),
        fact(&message!("Problem"), &problem),
    ];
    part(&message!("About this method"), vec![html! { <div class="about">{ facts(&lines) }</div> }])
}

pub fn race(view: PageView, race: &Race) -> Html {
    let another = button(&message!("Another route"), "", view.on(Action::from(LessonAction::AnotherRoute)));
    html! {
        <div class="race">
            { figure(&race_picture(race), "plot", Some(&message!("Greedy's progress beside another route's"))) }
            { row(vec![key(RACERS), another]) }
            { paragraph("", &race.says) }
        </div>
    }
}

pub fn ladder(view: PageView, tab: &LessonsTab) -> Html {
    let most =
        tab.ladder.rungs.iter().map(|rung| rung.count.map_or(usize::MAX, |count| count.operations)).max().unwrap_or(0);
    let rung = |rung: &Rung| {
        let description = rung.description;
        let is_open = description.id == tab.lessons[0].algorithm.description().id;
        let hundredths = rung.count.map_or(100, |count| (100 * count.operations as u64).div_ceil(most.max(1) as u64));
        html! {
            <li>
                <button aria-pressed={is_open.to_string()} onclick={view.send.reform(|_| Action::Tab(TabAction::OpenLesson(description.id)))}>
                    <small>{ text(&description.method.technique.name()) }</small>
                    <span>{ text(&description.title) }</span>
                    <b>{ text(&rung.work()) }</b>
                    <i style={format!("width:{hundredths}%")} />
                    if rung.count.is_ok_and(|count| count.is_wrong) { <em>{ text(&message!("It gets this puzzle wrong.")) }</em> }
                </button>
            </li>
        }
    };
    let telling = button(
        &message!("Try an input where it matters"),
        "plain",
        view.on(Action::from(LessonAction::LoadLadderExample)),
    );
    html! { <div><ol class="ladder">{ tab.ladder.rungs.iter().map(rung).collect::<Html>() }</ol>{ telling }</div> }
}
