//! What the lesson and compare tabs share: one algorithm, measured on the puzzle and judged.

use std::rc::Rc;

use yew::prelude::*;

use crate::puzzles::Puzzle;
use crate::puzzles::lesson::{Lesson, Run};
use crate::trace::{Frame, MOST_STEPS, Stop};
use crate::ui::desk::Desk;
use crate::ui::dialogs::Export;
use crate::ui::hooks::{use_errand, use_job, use_local};
use crate::ui::player::PlayerHandle;
use crate::ui::widgets::{all, button, job_status, live, paragraph, row, select};
use crate::words::{counted, grouped};
use crate::workbench::bench::Action;
use crate::workbench::link::View;
use crate::workbench::player::Command;
use crate::workbench::table::Table;
use crate::workbench::task::{Reply, Task};

#[derive(Clone)]
pub struct Study {
    pub index: usize,
    pub lesson: &'static dyn Lesson,
    pub run: Result<Run, Stop>,
    puzzle: Rc<dyn Puzzle>,
}

/// The lesson called `id`, or else the one at `fallback`.
#[hook]
pub fn use_study(desk: &Desk, id: &str, fallback: usize) -> Study {
    let (lessons, puzzle) = (desk.bench.kind().lessons, desk.puzzle().clone());
    let index = lessons.iter().position(|lesson| lesson.about().id == id).unwrap_or(fallback);
    let run = use_memo((puzzle.clone(), index), |(puzzle, index)| lessons[*index].measure(&**puzzle));
    Study { index, lesson: lessons[index], run: *run, puzzle }
}

impl Study {
    pub fn last_step(&self) -> usize {
        self.run.map_or(0, |run| run.last_step)
    }

    pub fn frame(&self, step: usize) -> Frame {
        match self.run {
            Ok(run) => self.lesson.frame(&*self.puzzle, step.min(run.last_step)),
            Err(Stop::Unfit(reason)) => Frame { says: reason.to_owned(), ..Frame::default() },
            Err(_) => Frame {
                says: format!(
                    "This lesson is too long to run on this puzzle: it outgrows its budget of {} steps.",
                    grouped(MOST_STEPS)
                ),
                ..Frame::default()
            },
        }
    }

    /// The operations so far, of all that it takes.
    pub fn operations(&self, frame: &Frame) -> String {
        self.run.map_or("not run".to_owned(), |run| {
            format!("{} of {}", grouped(frame.operations), counted(run.operations, self.lesson.about().operation))
        })
    }

    pub fn export(&self) -> Option<Export> {
        let (study, steps) = (self.clone(), self.run.ok()?.last_step + 1);
        Some(Export::table("steps", move || Table::of_lesson(study.lesson, &*study.puzzle, steps)))
    }

    /// A list of the algorithms, which writes its choice to a `field` of the view.
    pub fn chooser(&self, desk: &Desk, label: &'static str, field: fn(&mut View) -> &mut String) -> Html {
        let lessons = desk.bench.kind().lessons;
        let names = lessons.iter().map(|lesson| {
            format!("{}{}", if lesson.is_flawed() { "Tempting, but wrong: " } else { "" }, lesson.about().title)
        });
        select(
            label,
            true,
            names.collect(),
            self.index,
            desk.on_view(move |view, index: usize| lessons[index].about().id.clone_into(field(view))),
        )
    }

    /// A way on from a lesson that is too long, and the verdict on a tempting strategy.
    pub fn remarks(&self, desk: &Desk, handle: &PlayerHandle) -> Html {
        let is_wrong = self.run.ok().zip(desk.outcome()).map(|(run, outcome)| run.claim.contradicts(outcome));
        html! {
            <Remarks
                desk={desk.clone()}
                index={self.index}
                is_too_long={self.run == Err(Stop::TooLong)}
                {is_wrong}
                step={handle.player.step}
                seek={handle.send.reform(Command::Seek)}
            />
        }
    }
}

#[derive(Properties, PartialEq)]
struct Props {
    desk: Desk,
    index: usize,
    is_too_long: bool,
    /// `None` while there is no answer to hold it against.
    is_wrong: Option<bool>,
    step: usize,
    seek: Callback<usize>,
}

#[component]
fn Remarks(props: &Props) -> Html {
    let Props { desk, index, is_wrong, .. } = props;
    let (puzzle, index, lesson) = (desk.puzzle(), *index, desk.bench.kind().lessons[*index]);
    let finding = use_job(puzzle, (*is_wrong == Some(true)).then_some(Task::FindMisstep(index)));
    // The remark, and the puzzle that it is about.
    let remark = use_local(<(String, String)>::default);
    let send = desk.send.clone();
    let errand = use_errand(
        puzzle,
        remark.on(move |shown, (_, reply): (Task, Rc<Reply>)| {
            if let Reply::Made { text, remark } = &*reply {
                *shown = (remark.clone(), text.clone());
                send.emit(Action::Load(text.as_str().into()));
            }
        }),
    );
    let piece = use_memo((puzzle.clone(), index, props.is_too_long), |(puzzle, _, is_too_long)| {
        is_too_long.then(|| lesson.piece_that_fits(&**puzzle))?
    });
    if let Some(piece) = &*piece {
        let label = format!("Run it on a piece of {}", counted(piece.size(), piece.kind().unit));
        return row(vec![
            button(&label, "primary", Some(desk.on(Action::Load(piece.to_string().into())))),
            paragraph("quiet", "Undo brings the whole puzzle back."),
        ]);
    }
    if !lesson.is_flawed() {
        return Html::default();
    }

    let mut buttons = vec![button("Break it", "", Some(errand.start.reform(move |()| Task::Break(index))))];
    let verdict = match (is_wrong, finding.fresh()) {
        (Some(true), Some(Reply::Misstep(misstep))) => {
            let step = misstep.step;
            buttons.insert(0, button("Show where it goes wrong", "primary", Some(props.seek.reform(move |()| step))));
            if props.step < step {
                format!("It fails on this input, at step {}.", grouped(step))
            } else {
                format!("It goes wrong at step {}. {}", grouped(step), misstep.reason)
            }
        }
        (Some(true), _) => "It fails on this input.".to_owned(),
        (Some(false), _) => "It happens to be right on this input, which is how it passes weak tests.".to_owned(),
        (None, _) => String::new(),
    };
    buttons.extend(
        (*is_wrong == Some(true))
            .then(|| button("Shrink", "", Some(errand.start.reform(move |()| Task::Shrink(index))))),
    );
    let (remark, text) = &*remark.get();
    let remark = if !text.is_empty() && *text == puzzle.to_string() { remark } else { "" };
    html! {
        <div class={classes!("flaw", (*is_wrong == Some(true)).then_some("caught"))}>
            { all(vec![paragraph("tag", "Tempting, but wrong"), live(&format!("{verdict} {remark}")), row(buttons), job_status(&errand.job)]) }
        </div>
    }
}
