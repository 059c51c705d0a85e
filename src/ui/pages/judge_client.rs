//! Carries out what the code's reducer asks of the judge, on any page that has an editor.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use crate::browser::runtime::{self, Asker};
use crate::browser::{autosave, files, hinting, judging, locale, storage};
use crate::judge::{Extent, Halt, Hint, kit};
use crate::problem::Args;
use crate::state::code::{CodeAction, JudgeEvent, JudgeRequest, Submission, ToRecord};
use crate::state::shared::storage::records::ExerciseRecord;
use crate::state::shared::storage::transaction::Transaction;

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
            JudgeRequest::NotePass(id) => {
                let record = ExerciseRecord { id, done: true, ..ExerciseRecord::default() };
                storage::commit_or(vec![Transaction::put_exercise(record)], Box::new(autosave::report));
            }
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
            JudgeRequest::Judge(number, submission, board, tests) => {
                self.begin(number, &send.clone(), async move |asker| {
                    answer_first(
                        &submission,
                        &tests,
                        &asker,
                        send.reform(move |event| CodeAction::Judge(number, event)),
                    )
                    .await;
                    Ok(JudgeEvent::Judged(judging::judge(&submission, Some(&board), &tests, asker).await?.into()))
                })
            }
            JudgeRequest::Record(number, submission, wanted) => self.begin(number, &send, async move |asker| {
                Ok(JudgeEvent::Recorded(judging::record(&submission, wanted, asker).await?))
            }),
            JudgeRequest::Answer(number, submission, cases) => self.begin(number, &send, async move |asker| {
                Ok(JudgeEvent::Answered(judging::answer(&submission, cases, asker).await?))
            }),
            JudgeRequest::Hint(number, submission, failure, tests) => self.begin(number, &send, async move |asker| {
                let hint = hinting::search(&submission, &failure, &tests, Extent::FewLines, asker.clone()).await?;
                let wanted = ToRecord { args: failure.args, earlier: None, mend: None };
                let recorded = match hint {
                    Hint::Mend(_) if submission.solution.language.is_compiled() => None,
                    _ => judging::record(&submission, wanted, asker).await.ok(),
                };
                Ok(JudgeEvent::Hinted(hint, recorded))
            }),
            JudgeRequest::SaveKit(number, submission, tests) => self.begin(number, &send.clone(), async move |asker| {
                let cases = Vec::from_iter(tests.iter().map(|(args, _)| args.clone()));
                answer_first(&submission, &cases, &asker, send.reform(move |event| CodeAction::Judge(number, event)))
                    .await;
                let kit = judging::write_kit(&submission, &tests, &*locale::current(), asker.clone()).await?;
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

/// Any trouble comes again in what follows, and is told then.
async fn answer_first(submission: &Submission, tests: &[Args], asker: &Asker, tell: Callback<JudgeEvent>) {
    if let Ok(answered) = judging::answer(submission, tests.to_vec(), asker.clone()).await {
        tell.emit(JudgeEvent::Answered(answered));
    }
}

impl Drop for JudgeClient {
    fn drop(&mut self) {
        self.is_stopped.take().set(true);
    }
}
