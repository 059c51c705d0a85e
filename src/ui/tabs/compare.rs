//! Two algorithms side by side, under one player.

use yew::prelude::*;

use super::study::{Study, use_study};
use crate::picture::charts;
use crate::ui::desk::{Desk, DeskProps};
use crate::ui::player::{PlayerHandle, use_player};
use crate::ui::stage::Stage;
use crate::ui::widgets::{all, code, columns, facts, figure, paragraph, part};
use crate::workbench::player::Opening;

#[component]
pub fn CompareTab(DeskProps { desk }: &DeskProps) -> Html {
    let (kind, view) = (desk.bench.kind(), desk.view());
    let left = use_study(desk, &view.algorithm, 0);
    let right = use_study(desk, &view.rival, if left.index == 0 { kind.lessons.len().min(3) - 1 } else { 0 });
    let handle = use_player(desk, Some(left.last_step().max(right.last_step())), Opening::AtStart);
    let growth = use_memo([left.index, right.index], |&lessons| charts::growth(kind, lessons));

    let choosers = [
        left.chooser(desk, "Algorithm", |view| &mut view.algorithm),
        right.chooser(desk, "Compared with", |view| &mut view.rival),
    ];
    let (sides, details): (Vec<_>, Vec<_>) =
        [&left, &right].into_iter().zip(choosers).map(|(study, chooser)| side(desk, study, chooser, &handle)).unzip();
    let stage = Stage { player: Some(&handle), ..Stage::default() };
    let (plot, summary) = &*growth;
    let growth = part(
        "How the work grows",
        vec![columns(
            "",
            vec![figure(plot, "plot", Some("Operations against the size of the input")), paragraph("", summary)],
        )],
    );
    all(vec![stage.card_around(desk, columns("pair", sides), Html::default()), columns("", details), growth])
}

/// One algorithm's board, and what goes below the player.
fn side(desk: &Desk, study: &Study, chooser: Html, handle: &PlayerHandle) -> (Html, Html) {
    let (frame, about) = (study.frame(handle.player.step), study.lesson.about());
    let figures = facts(&[("cost", about.cost.to_owned()), ("work", study.operations(&frame))]);
    let stage = Stage {
        marks: frame.marks.into(),
        says: frame.says,
        player: Some(handle),
        is_compact: true,
        ..Stage::default()
    };
    let board = html! { <div class="side">{ vec![chooser, stage.board(desk), figures, stage.sentence()] }</div> };
    (board, part(about.title, vec![study.remarks(desk, handle), code(about.code, frame.line)]))
}
