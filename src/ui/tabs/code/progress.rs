//! The wait for the judge.

use yew::prelude::*;

use crate::browser::parts;
use crate::judge::{Language, Phase};
use crate::state::code::{CodeAction, CodeState};
use crate::ui::events::sending;
use crate::ui::widgets::{button, fetching, row};
use crate::words::{Message, grouped, message, verbatim};

/// The task that is under way, and a way out.
pub fn waiting(code: &CodeState, send: &Callback<CodeAction>) -> Html {
    let Some(task) = &code.task else { return Html::default() };
    let stop = button(&message!("Stop"), "once", Some(sending(send, CodeAction::Stop)));
    row(vec![progress(task.submission.solution.language, task.phase), stop])
}

pub fn megabytes(language: Language) -> Option<Message> {
    let tenths = parts::size(language.runtime()?).div_ceil(100_000);
    (tenths > 0).then(|| message!("{size} MB", size = verbatim(format!("{}.{}", tenths / 10, tenths % 10))))
}

pub fn progress(language: Language, phase: Phase) -> Html {
    let name = verbatim(language.name());
    match phase {
        _ if language.runtime().is_none() => fetching(&message!("Writing the kit…"), None),
        Phase::Fetching(hundredths) => {
            let size = megabytes(language).unwrap_or_default();
            fetching(&message!("Fetching {name}: {size}, once.", name, size), Some(hundredths))
        }
        Phase::Starting => fetching(&message!("Starting {name}…", name), None),
        Phase::Compiling => fetching(&message!("Compiling…"), None),
        Phase::Running(cases) => fetching(&message!("Cases so far: {cases}", cases = grouped(cases)), None),
        Phase::Trying(changes) => fetching(&message!("Small changes tried: {count}", count = grouped(changes)), None),
    }
}
