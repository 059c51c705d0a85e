//! Stepping through one algorithm: its code, its variables and its data.

use yew::prelude::*;

use super::study::use_study;
use crate::ui::desk::DeskProps;
use crate::ui::hooks::use_local;
use crate::ui::player::use_player;
use crate::ui::stage::Stage;
use crate::ui::widgets::{all, code, columns, facts, paragraph, part, sheet, stack};
use crate::workbench::player::Opening;

#[component]
pub fn LessonTab(DeskProps { desk }: &DeskProps) -> Html {
    let study = use_study(desk, &desk.view().algorithm, 0);
    let handle = use_player(desk, Some(study.last_step()), Opening::AtStart);
    let pointed = use_local(|| None::<(usize, usize)>);
    let frame = use_memo((desk.puzzle().clone(), study.index, handle.player.step), |&(_, _, step)| study.frame(step));

    let (mut marks, mut says) = (frame.marks.clone(), frame.says.clone());
    let origin = frame.sheets.iter().find_map(|sheet| {
        pointed
            .get()
            .filter(|&(row, column)| row.max(column) < sheet.rows)
            .and_then(|(row, column)| sheet.origin.as_ref()?(row, column))
    });
    if let Some(origin) = origin {
        (marks.focus, marks.spans) = (origin.hops.last().map(|(hop, _)| hop.from), Vec::new());
        (marks.hops, says) = (origin.hops, origin.says);
    }
    let about = study.lesson.about();
    let algorithm = vec![
        study.chooser(desk, "Algorithm", |view| &mut view.algorithm),
        study.remarks(desk, &handle),
        code(about.code, frame.line),
        facts(&[("cost", about.cost.to_owned()), ("work", study.operations(&frame))]),
    ];
    let mut state = vec![part(
        "Variables",
        vec![if frame.variables.is_empty() {
            paragraph("quiet facts", "None at this step.")
        } else {
            facts(&frame.variables)
        }],
    )];
    state.extend(frame.sheets.iter().map(|data| sheet(data.clone(), pointed.on(|pointed, entry| *pointed = entry))));
    let stage = Stage {
        marks: marks.into(),
        says,
        player: Some(&handle),
        is_compact: true,
        exports: study.export().into_iter().collect(),
        ..Stage::default()
    };
    all(vec![stage.card(desk), columns("", vec![stack(algorithm), stack(state)])])
}
