//! Carries out what the code's reducer asks of the judge, on any page that has an editor.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::browser::runtime::{self, Asker};
use crate::browser::{files, judging, locale};
use crate::judge::{Halt, kit};
use crate::state::code::{CodeAction, JudgeEvent, JudgeRequest};

/// Dropping it, with the page, stops its task.
#[derive(Default)]
pub struct JudgeClient {
    /// Setting this flag stops the latest task.
    is_stopped: RefCell<Rc<Cell<bool>>>,
}

impl JudgeClient {
    pub fn perform(&self, request: JudgeRequest, send: Callback<CodeAction>) {
        match request {
            JudgeRequest::Stop => self.is_stopped.take().set(true),
            JudgeRequest::Prepare(language) => spawn_local(async move {
                let tell = send.reform(move |phase| CodeAction::Prepared(language, phase));
                let hear = tell.reform(Some);
                // Any trouble comes again on Run, and is told then.
                runtime::prepare(
                    language,
                    Asker { hear: Rc::new(move |phase| hear.emit(phase)), is_stopped: Rc::default() },
                )
                .await
                .ok();
                tell.emit(None);
            }),
            JudgeRequest::Judge(number, submission, board) => self.begin(number, &send, async move |asker| {
                Ok(JudgeEvent::Judged(judging::judge(&submission, Some(&board), asker).await?.into()))
            }),
            JudgeRequest::Record(number, submission, earlier, args) => self.begin(number, &send, async move |asker| {
                Ok(JudgeEvent::Recorded(judging::record(&submission, earlier, &args, asker).await?))
            }),
            JudgeRequest::Answer(number, submission, args) => self.begin(number, &send, async move |asker| {
                Ok(JudgeEvent::Answered(judging::answer(&submission, &args, asker).await?.into()))
            }),
            JudgeRequest::SaveKit(number, submission) => self.begin(number, &send, async move |asker| {
                let kit = judging::write_kit(&submission, &*locale::current(), asker.clone()).await?;
                if asker.is_stopped.get() {
                    return Err(Halt::Stopped);
                }
                let name = kit::file_name(&kit);
                files::save(&name, "text/x-java", &kit).map_err(Halt::Trouble)?;
                Ok(JudgeEvent::KitSaved(name))
            }),
        }
    }

    fn begin(
        &self,
        number: u32,
        send: &Callback<CodeAction>,
        task: impl AsyncFnOnce(Asker) -> Result<JudgeEvent, Halt> + 'static,
    ) {
        let is_stopped = Rc::new(Cell::new(false));
        self.is_stopped.replace(is_stopped.clone()).set(true);
        let tell = send.reform(move |event| CodeAction::Judge(number, event));
        let hear = tell.reform(JudgeEvent::Progress);
        let asker = Asker { hear: Rc::new(move |phase| hear.emit(phase)), is_stopped };
        spawn_local(async move { tell.emit(task(asker).await.unwrap_or_else(JudgeEvent::Halted)) });
    }
}

impl Drop for JudgeClient {
    fn drop(&mut self) {
        self.is_stopped.take().set(true);
    }
}
