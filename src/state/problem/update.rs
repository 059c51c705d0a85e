//! The page's reducer.

use std::rc::Rc;

use super::actions::{Action, Effect};
use super::document::{Arrival, Document, Found, linked_input};
use super::example;
use super::input::Input;
use super::page::{Dialog, ProblemPage, Share};
use super::work::Work;
use crate::draw::charts;
use crate::judge::{Language, Outline, Solution};
use crate::state::code::{CodeAction, CodeEffect, Draft, JudgeEvent, is_replaced};
use crate::state::puzzle::dialogs::Save;
use crate::state::shared::kept_code::Code;
use crate::state::shared::kit_run::KitRun;
use crate::state::shared::link::parameter;
use crate::state::shared::player::Command;
use crate::state::shared::reducer::Reducer;
use crate::state::shared::storage::records::PROBLEM;
use crate::words::{clipped, message, verbatim};

impl Reducer for ProblemPage {
    type Action = Action;
    type Effect = Effect;

    fn update(&mut self, action: Action) -> Vec<Effect> {
        if self.is_open || matches!(action, Action::Open(..)) {
            self.apply(action);
            self.settle();
        }
        std::mem::take(&mut self.effects)
    }
}

impl ProblemPage {
    fn apply(&mut self, action: Action) {
        match action {
            Action::Open(arrival, found) => self.arrive(arrival, &found),
            Action::OpenFile(text) => match text.and_then(|text| Document::from_file(&text)) {
                Ok(document) => self.open(document),
                Err(cause) => self.trouble = Some(cause),
            },
            Action::OpenEmpty => self.open(Document::default()),
            Action::OpenExample => self.open(Document::example()),

            Action::Statement(statement) => {
                self.edit_statement(example::statement_after(&self.document.work, statement))
            }
            Action::Trusted(None) => self.trouble = Some(Solution::TOO_LONG),
            Action::Trusted(Some(edit)) => {
                let (draft, is_replacement) = self.trusted.after(example::edit_of(&self.trusted.source, edit));
                self.keep_trusted(&draft, is_replacement);
            }
            Action::TrustedLanguage(index) => {
                if let Some(&language) = Language::ALL.get(index) {
                    self.keep_trusted(&self.trusted.chosen(language, None), false);
                }
            }
            Action::Code(CodeAction::Edit(Some(edit))) => {
                self.apply_to_code(CodeAction::Edit(Some(example::edit_of(&self.code.draft().source, edit))))
            }
            Action::Code(action) => self.apply_to_code(action),

            Action::ShowCorrections(is_shown) => {
                let lines = self.understanding.iter().flat_map(|read| read.lines.iter().chain(&read.unused));
                let understood = || lines.map(|line| format!("{line}\n")).collect::<String>().into();
                let corrections = self.document.work.rest.corrections.clone();
                self.correcting = is_shown.then(|| corrections.unwrap_or_else(understood));
            }
            Action::Correct(corrections) => {
                self.correcting.clone_from(&corrections);
                self.change().rest.corrections = corrections;
                self.revise();
            }
            Action::FindAnother => {
                if let Some(failing) = self.code.current_report().and_then(|report| report.failing.clone()) {
                    self.change().rest.excluded.push(failing);
                    self.revise();
                    self.settle();
                    self.apply_to_code(CodeAction::Run);
                }
            }
            Action::ForgetExcluded => {
                self.change().rest.excluded.clear();
                self.revise();
            }

            Action::EditInput(edit) => {
                let (Ok(problem), Some(args)) = (&self.problem, &self.input.args) else { return };
                match edit.applied_to(args, problem).map(|args| problem.text(&args)) {
                    Ok(text) => self.place(text.into(), false),
                    Err(cause) => self.input.mistake = Some(cause),
                }
            }
            Action::TypeInput(text) => self.place(text, true),
            Action::UndoInput => self.input.take_earlier().into_iter().for_each(|text| self.show_input(text)),
            Action::Tried(CodeAction::Judge(_, event)) => self.trial.hear(event),
            Action::Tried(_) => {}
            Action::Player(command) => {
                self.player.obey(command);
                self.effects.extend(self.player.is_playing.then(|| Effect::Wait(self.player.tick_millis())));
            }

            Action::Trouble(trouble) => self.trouble = trouble,
            Action::Rested => self.keeper.is_resting = false,
            Action::Flush => self.write(),
            action => self.apply_to_dialog(action),
        }
    }

    fn arrive(&mut self, arrival: Arrival, found: &Found) {
        let query = if let Arrival::Address(query) = &arrival { query.as_str() } else { "" };
        let (resumed, mut trouble) = Document::resumed(query, found);
        (self.is_open, self.keeper.may_store_last) = (true, !found.is_last_unreadable);
        self.show(resumed);
        match &arrival {
            Arrival::Record(record) => self.open(Document::of(record)),
            Arrival::Code(source) => self.receive_code(source),
            Arrival::Address(_) => match Document::from_link(query) {
                Some(Ok(document)) => self.open(document),
                Some(Err(cause)) => trouble = Some(cause),
                None => {}
            },
        }
        match linked_input(query) {
            Some(Ok(text)) => self.place(text.into(), false),
            Some(Err(cause)) => trouble = Some(cause),
            None => {}
        }
        if let Some(packed) = parameter(query, "run") {
            self.inform(CodeAction::Observe(self.surroundings()));
            self.apply_to_code(CodeAction::OpenKitRun(KitRun::from_link(packed)));
        }
        (self.trouble, self.trial.is_wanted) = (trouble, false);
        self.effects.extend(self.keeper.mark_the_place(&self.document));
    }

    /// What was on the page stays as recent work.
    fn open(&mut self, document: Document) {
        self.write();
        self.show(document);
        (self.keeper.has_unwritten, self.keeper.is_resting) = (true, false);
    }

    fn show(&mut self, document: Document) {
        (self.document, self.left_behind) = (document, Work::default());
        (self.offers_starter, self.trouble) = (true, None);
        self.forget_findings();
        self.revise();
    }

    fn forget_findings(&mut self) {
        self.problem = Err(Default::default());
        (self.input, self.correcting) = (Input::default(), None);
        self.trial.forget();
        self.inform(CodeAction::Forget);
    }

    /// It joins the problem that is on the page if it solves that.
    fn receive_code(&mut self, source: &Rc<str>) {
        if !self.problem.as_ref().is_ok_and(|problem| Outline::of(source).entry(problem).is_some()) {
            self.open(Document::default());
        }
        self.keep_solution(Code { source: source.clone(), ..Code::default() }, true);
    }

    /// The work, for a change that the person makes to it.
    fn change(&mut self) -> &mut Work {
        (self.document.is_own, self.keeper.has_unwritten) = (true, true);
        &mut self.document.work
    }

    /// Comes before a `part` of the work is pasted over. The work keeps its draft, and what follows gets another, unless
    /// the last draft has that part already. So the three pastes of a new problem leave no drafts of mixtures.
    fn start_line<T: PartialEq>(&mut self, part: fn(&Work) -> T) {
        if part(&self.document.work) != part(&self.left_behind) {
            self.write();
            self.left_behind = self.document.work.clone();
            (self.document.draft, self.keeper.is_resting) = (None, false);
        }
    }

    fn edit_statement(&mut self, statement: Rc<str>) {
        if is_replaced(&self.document.work.statement, &statement) {
            self.start_line(|work| (work.statement.clone(), work.rest.corrections.clone(), work.rest.excluded.clone()));
            self.leave_problem();
        }
        self.change().statement = statement;
        self.revise();
    }

    fn leave_problem(&mut self) {
        example::clear_from(&mut self.document.work);
        self.document.work.forget_problem();
        (self.document.saved_as, self.offers_starter) = (None, true);
        self.forget_findings();
    }

    /// Comes before `source` takes an editor.
    fn make_way_for(&mut self, source: &str, is_replacement: bool, editor: fn(&Work) -> Rc<str>) {
        if is_replacement {
            self.start_line(editor);
        }
        if self.is_the_example() && !source.contains(example::ENTRY) && is_replacement && !source.trim().is_empty() {
            self.leave_problem();
        }
    }

    fn keep_trusted(&mut self, draft: &Draft, is_replacement: bool) {
        self.make_way_for(&draft.source, is_replacement, |work| work.rest.trusted.source.clone());
        self.change().rest.trusted = draft.code();
        self.revise();
    }

    fn keep_solution(&mut self, code: Code, is_replacement: bool) {
        let statement = self.document.work.statement.clone();
        self.make_way_for(&code.source, is_replacement, |work| work.solution.source.clone());
        self.change().solution = Code { tests: self.document.work.solution.tests.clone(), ..code };
        if self.document.work.statement == statement { self.read() } else { self.revise() }
    }

    fn apply_to_code(&mut self, action: CodeAction) {
        let is_ruling = matches!(action, CodeAction::Judge(_, JudgeEvent::Judged(_) | JudgeEvent::KitSaved(_)));
        self.trial.is_wanted |= is_ruling || matches!(action, CodeAction::EndStepping);
        if matches!(action, CodeAction::Run | CodeAction::StepThrough) {
            self.keeper.has_unwritten |= !self.document.may_run;
            (self.document.may_run, self.left_behind) = (true, Work::default());
        }
        self.has_steps &= !matches!(action, CodeAction::OpenKitRun(_));
        for effect in self.code.update(action) {
            match effect {
                CodeEffect::Keep { code, is_own, is_replacement } => {
                    self.offers_starter = !code.source.is_empty();
                    let is_starter = !is_own && !code.source.trim().is_empty();
                    self.keep_solution(
                        if is_starter { Code { source: Rc::default(), ..code } } else { code },
                        is_replacement,
                    );
                }
                CodeEffect::KeepTests(code) => {
                    (self.document.work.solution.tests, self.keeper.has_unwritten) = (code.tests, true)
                }
                // The problem may have changed while the code was judged.
                CodeEffect::ShowInput(text) if self.problem.as_ref().is_ok_and(|now| now.read_input(&text).is_ok()) => {
                    self.place(text.into(), false)
                }
                CodeEffect::ShowInput(_) => {}
                CodeEffect::GoToStep(step) => self.player.obey(Command::Seek(step)),
                CodeEffect::Judge(request) => self.effects.push(Effect::Judge(request)),
            }
        }
    }

    fn place(&mut self, text: Rc<str>, is_typed: bool) {
        if text != self.input.text {
            self.input.remember(is_typed);
        }
        self.show_input(text);
    }

    fn show_input(&mut self, text: Rc<str>) {
        self.document.work.rest.input = Some(text.clone());
        (self.keeper.has_unwritten, self.trial.is_wanted) = (true, true);
        if let Ok(problem) = &self.problem {
            self.input.show(Some(text), problem);
        }
    }

    fn apply_to_dialog(&mut self, action: Action) {
        let document = &mut self.document;
        let effect = match (action, &mut self.dialog) {
            (Action::CloseDialog, dialog) => return *dialog = None,
            (Action::OpenSave, dialog) => {
                *dialog = Some(Dialog::Save(Save::default()));
                Effect::ReadNotebook
            }
            (Action::NotebookRead(saved), Some(Dialog::Save(save))) => {
                return save.read_notebook(saved, &mut document.work.name, document.saved_as.as_mut());
            }
            (Action::Name(name), Some(Dialog::Save(save))) => {
                return (document.work.name, save.result, self.keeper.has_unwritten) = (name, None, true);
            }
            (Action::Save(replaced), Some(Dialog::Save(save))) if !save.is_saving => {
                save.is_saving = true;
                let entry = self.problem.as_ref().map(|problem| verbatim(clipped(&problem.entry, 60)));
                Effect::SaveToNotebook {
                    entry: document.work.entry(0).into(),
                    origin: replaced.or(document.saved_as.clone()),
                    title: entry.unwrap_or(message!("Any problem")),
                }
            }
            (Action::Saved(stored), dialog) => {
                match dialog {
                    Some(Dialog::Save(save)) => save.hear(&stored),
                    _ => self.trouble = stored.clone().err(),
                }
                if let Ok(saved_as) = stored {
                    document.work.name.clone_from(&saved_as.name);
                    (document.saved_as, self.keeper.has_unwritten) = (Some(saved_as), true);
                }
                Effect::ReadNotebook
            }
            (Action::Persistence { is_granted }, Some(Dialog::Save(save))) => return save.may_be_cleared = !is_granted,
            (Action::SaveAsFile, _) => {
                let stem = self.problem.as_ref().map_or(PROBLEM, |problem| &problem.entry);
                Effect::SaveFile { name: format!("{stem}.pondhop.json"), text: document.file() }
            }
            (Action::OpenShare(site), dialog) => {
                let address = document.link().map(|link| site + &link);
                let qr_code = address.as_deref().and_then(charts::qr_code);
                *dialog = Some(Dialog::Share(Share { address: address.clone(), qr_code, is_copied: None }));
                return self.effects.extend(address.map(Effect::CopyLink));
            }
            (Action::Copied(is_copied), Some(Dialog::Share(share))) => return share.is_copied = Some(is_copied),
            // Its dialog was closed before the action came.
            _ => return,
        };
        self.effects.push(effect);
    }
}
