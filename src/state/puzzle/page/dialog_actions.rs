//! What the dialogs do.

use super::actions::{DialogAction, Effect};
use super::puzzle_page::PuzzlePage;
use crate::state::puzzle::dialogs::{Dialog, Save, Share};
use crate::state::puzzle::document::DocumentAction;
use crate::state::puzzle::document::work::UserWork;
use crate::state::puzzle::queries::{Generate, MakeTestCases};
use crate::state::shared::link::View;
use crate::state::shared::storage::records::Entry;

impl PuzzlePage {
    pub(super) fn apply_to_dialog(&mut self, action: DialogAction) -> Option<Effect> {
        let puzzle = self.document.puzzle();
        let slug = puzzle.kind().about().slug;
        match (action, &mut self.dialog) {
            (DialogAction::Close, _) => self.close_dialog(),

            (DialogAction::OpenRandom { seed }, dialog) => {
                *dialog = Some(Dialog::Random { recipe: puzzle.kind().usual_recipe(seed), trouble: None });
            }
            (DialogAction::Recipe(action), Some(Dialog::Random { recipe, .. })) => action.apply_to(recipe),
            (DialogAction::Generate, Some(Dialog::Random { recipe, .. })) => {
                self.jobs.test_cases.stop();
                self.jobs.generating.start(puzzle, Generate(*recipe));
            }
            (DialogAction::MakeTestCases, Some(Dialog::Random { recipe, .. })) => {
                self.jobs.generating.stop();
                self.jobs.test_cases.start(puzzle, MakeTestCases(*recipe));
            }

            (DialogAction::OpenSave, dialog) => {
                *dialog = Some(Dialog::Save(Save::default()));
                return Some(Effect::ReadNotebook);
            }
            (DialogAction::NotebookRead(saved), Some(Dialog::Save(save))) => {
                let UserWork { name, saved_as, .. } = &mut self.document.history.work;
                save.read_notebook(saved, name, saved_as.as_mut());
            }
            (DialogAction::Name(name), dialog) => {
                if let Some(Dialog::Save(save)) = dialog {
                    save.result = None;
                }
                self.document.apply(DocumentAction::Name(name));
            }
            (DialogAction::SaveToNotebook(replaced), Some(Dialog::Save(save))) if !save.is_saving => {
                save.is_saving = true;
                let (work, title) = (self.document.work(), puzzle.kind().about().title.clone());
                let origin = replaced.or(work.saved_as.clone());
                return Some(Effect::SaveToNotebook {
                    entry: self.entry_to_save().into(),
                    origin,
                    line: work.line,
                    title,
                });
            }
            (DialogAction::Saved(line, stored), dialog) => {
                if let Some(Dialog::Save(save)) = dialog {
                    save.hear(&stored);
                } else {
                    self.save_failure = stored.clone().err();
                }
                let work = &mut self.document.history.work;
                if let Some(saved_as) = stored.ok().filter(|_| work.line == line) {
                    if work.name.trim().is_empty() {
                        work.name.clone_from(&saved_as.name);
                    }
                    work.saved_as = Some(saved_as);
                }
                return Some(Effect::ReadNotebook);
            }
            (DialogAction::Persistence { is_granted }, Some(Dialog::Save(save))) => save.may_be_cleared = !is_granted,
            (DialogAction::SaveCodeAsFile, _) => {
                let draft = self.tabs.code()?.draft();
                let name = format!("{slug}.{}", draft.language.extension());
                return Some(Effect::SaveText { name, media_type: "text/plain", text: draft.source.to_string() });
            }
            (DialogAction::SaveAsFile, _) => {
                return Some(Effect::SaveText {
                    name: format!("{slug}.txt"),
                    media_type: "text/plain",
                    text: format!("{}\n", self.document.text()),
                });
            }

            (DialogAction::OpenShare { site, hides_answers }, dialog) => {
                let step = self.player.chosen_step().filter(|_| self.boards[0].mode.has_player);
                let share = Share::new(&site, &self.document, View { hides_answers, ..self.view.clone() }, step);
                let copy = share.links.as_ref().map(|links| Effect::CopyLink(links.address.clone()));
                *dialog = Some(Dialog::Share(share));
                return copy;
            }
            (DialogAction::Copied(is_copied), Some(Dialog::Share(share))) => share.is_copied = Some(is_copied),

            (DialogAction::OpenExport, dialog) => *dialog = Some(Dialog::Export),
            (DialogAction::Export(export, format), _) => return self.start_export(export, format),

            // Its dialog was closed before the action came.
            _ => {}
        }
        None
    }

    /// Code is saved only from its own tab.
    pub fn entry_to_save(&self) -> Entry {
        Entry {
            code: self.document.work().code.clone().filter(|_| self.tabs.code().is_some()),
            ..self.document.entry()
        }
    }

    /// Takes what the jobs of the Random dialog have made.
    pub(super) fn collect_generated(&mut self) -> Option<Effect> {
        if self.is_reading() {
            return None;
        }
        let Some(Dialog::Random { trouble, .. }) = &mut self.dialog else { return None };
        let puzzle = self.document.puzzle();
        if let Some(made) = self.jobs.test_cases.collect(puzzle) {
            *trouble = made.as_ref().clone().err();
            let name = format!("{}-tests.jsonl", puzzle.kind().about().slug);
            return Some(Effect::SaveText { name, media_type: "application/jsonl", text: made.as_ref().clone().ok()? });
        }
        match &*self.jobs.generating.collect(puzzle)? {
            Ok(text) => {
                self.close_dialog();
                self.receive(DocumentAction::Load(text.as_str().into()));
            }
            Err(reason) => *trouble = Some(reason.clone()),
        }
        None
    }

    fn close_dialog(&mut self) {
        self.dialog = None;
        self.save_failure = None;
        self.jobs.generating.stop();
        self.jobs.test_cases.stop();
    }
}
