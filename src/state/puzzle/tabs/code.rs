//! "Your code" on a puzzle's page. It joins the code's reducer to the document, the board and the player.

use std::rc::Rc;

use super::answer::AnswerTab;
use super::behaviour::{Request, Subject, TabBehaviour, Timeline};
use crate::judge::Outline;
use crate::model::{Frame, Sheet};
use crate::puzzles::{BuiltIn, Kind, Puzzle, TabId};
use crate::state::code::{
    Assignment, BoardInput, CodeAction, CodeEffect, CodeState, JudgeRequest, Surroundings, is_of_an_unknown_problem,
};
use crate::state::puzzle::board::{BoardMode, CellClick, ShownFrame};
use crate::state::puzzle::document::Document;
use crate::state::shared::kept_code::Code;
use crate::state::shared::link::{Link, Linked};
use crate::state::shared::reducer::Reducer;
use crate::words::Message;

pub struct CodeTab {
    pub code: CodeState,
    /// The other puzzles whose solution the code seems to be. Two may have one signature.
    pub belongs_to: Vec<Kind>,
    /// Whether it seems to solve a problem that is none of ours.
    pub is_unknown: bool,
    /// The last input that this tab put on the board, and its text.
    placed: Option<(Puzzle, String)>,
    requests: Vec<JudgeRequest>,
}

impl CodeTab {
    pub(super) fn new(Subject { document, view, .. }: Subject) -> Self {
        let mut code = CodeState::new(surroundings(document), !view.is_embedded);
        document.left_findings.iter().for_each(|findings| code.take_up(findings));
        let is_on_the_board =
            |text: &String| document.kind().read(text).is_ok_and(|reading| !document.differs_from(&reading.puzzle));
        let failing = code.current_report().and_then(|report| report.failing.clone()).filter(is_on_the_board);
        Self {
            belongs_to: other_owners(&code.draft().source, document.kind()),
            is_unknown: is_of_an_unknown_problem(&code.draft().source),
            code,
            placed: failing.map(|text| (document.puzzle().clone(), text)),
            requests: Vec::new(),
        }
    }

    /// The text of `puzzle`, if this tab put it on the board.
    pub fn placed_text(&self, puzzle: &Puzzle) -> Option<&String> {
        self.placed.as_ref().filter(|(placed, _)| placed == puzzle).map(|(_, text)| text)
    }

    pub(super) fn take_requests(&mut self) -> Vec<JudgeRequest> {
        std::mem::take(&mut self.requests)
    }

    pub(super) fn link_to(&self, kind: Kind) -> Link {
        let mut link = Link { puzzle: Linked::Last, ..Link::to(kind, String::new()) };
        link.code = Some(Code { source: self.code.draft().source.clone(), ..Code::default() });
        link.view.tab = TabId::Code;
        link
    }

    /// The code in the editor may be meant for the chosen problem, unless it has only its own problem's function.
    pub(super) fn choose_problem(&mut self, index: usize, document: &mut Document) -> Option<Request> {
        let draft = self.code.draft();
        let (outline, chosen) = (Outline::of(&draft.source), draft.problems.get(index)?);
        let [names_its_own, names_that] = [draft.problem.as_ref()?, chosen].map(|each| outline.entry(each).is_some());
        let may_be_meant = !draft.is_blank() && !draft.is_from_a_link && (names_that || !names_its_own);
        document.choose_problem(chosen.built_in()?, may_be_meant, None);
        self.code.editor_number += 1;
        self.apply(CodeAction::Forget, document);
        Some(Request::ReadCode)
    }

    pub(super) fn apply(&mut self, action: CodeAction, document: &mut Document) -> Option<Request> {
        // While another tab was open, the document may have changed unseen.
        self.observe(document);
        let mut request = None;
        for effect in self.code.update(action) {
            match effect {
                CodeEffect::Keep { code, is_own, is_replacement: true } => document.replace_code(code, is_own),
                CodeEffect::Keep { code, is_own, is_replacement: false } => document.edit_code(code, is_own),
                CodeEffect::KeepTests(code) => document.edit_code(code, false),
                CodeEffect::ShowInput(text) => self.place(&text, document),
                CodeEffect::GoToStep(step) => request = Some(Request::GoToStep(step)),
                CodeEffect::Judge(JudgeRequest::NotePass(_)) if document.work().has_a_friends_code() => {}
                CodeEffect::Judge(request) => self.requests.push(request),
            }
        }
        request
    }

    /// Sends an action that only describes the page, and so cannot change the document.
    fn inform(&mut self, action: CodeAction) {
        for effect in self.code.update(action) {
            let CodeEffect::Judge(request) = effect else { unreachable!("only a person or a ruling changes the page") };
            self.requests.push(request);
        }
    }

    fn observe(&mut self, document: &Document) {
        let before = self.code.draft().source.clone();
        self.inform(CodeAction::Observe(surroundings(document)));
        if self.code.draft().source != before {
            self.belongs_to = other_owners(&self.code.draft().source, document.kind());
            self.is_unknown = is_of_an_unknown_problem(&self.code.draft().source);
        }
    }

    /// It overwrites the input that it placed before, so that many runs do not crowd out the recent work.
    fn place(&mut self, text: &str, document: &mut Document) {
        match document.kind().read(text) {
            Ok(reading) if self.placed_text(document.puzzle()).is_some() => {
                if document.differs_from(&reading.puzzle) {
                    document.remake(reading.puzzle);
                    document.replacements += 1;
                }
            }
            _ => document.load(text),
        }
        self.placed = Some((document.puzzle().clone(), text.to_owned()));
    }
}

fn surroundings(document: &Document) -> Surroundings {
    let work = document.work();
    let typed = work.mistake.as_ref().map(|mistake| mistake.text.clone()).or(document.typed.clone());
    Surroundings {
        problems: Ok(Assignment::all_of(document.kind())),
        code: work.code.clone(),
        input: BoardInput::Puzzle(document.puzzle().clone(), typed),
    }
}

/// The puzzles whose signature `source` fits best, unless `own` is one of them.
fn other_owners(source: &str, own: Kind) -> Vec<Kind> {
    let outline = Outline::of(source);
    let fit = |(kind, problem): (Kind, &BuiltIn)| {
        let takes_as_many = outline.entry(problem)?.parameters.len() == problem.parameters.len();
        // "jump" is also what many call a helper.
        Some((kind, [problem.entry != problem.entry.to_lowercase(), takes_as_many]))
    };
    let fits = Vec::from_iter(Kind::all_problems().filter_map(fit));
    let best = fits.iter().map(|(_, fit)| fit).max();
    let mut owners = Vec::from_iter(fits.iter().filter(|(_, fit)| Some(fit) == best).map(|&(kind, _)| kind));
    owners.dedup();
    if owners.contains(&own) { Vec::new() } else { owners }
}

/// Until the code is stepped through, the board shows the answer.
impl TabBehaviour for CodeTab {
    fn refresh(&mut self, subject: Subject) -> Option<Timeline> {
        self.observe(subject.document);
        if !self.code.is_stepping() {
            return AnswerTab.refresh(subject);
        }
        let playback = self.code.playback.as_ref()?;
        Some(Timeline { last_step: playback.stepping.last_step(), opening: playback.opening })
    }

    fn frames(&mut self, subject: Subject, step: usize) -> Vec<ShownFrame> {
        if !self.code.is_stepping() {
            return AnswerTab.frames(subject, step);
        }
        self.inform(CodeAction::ShowStep(step));
        vec![match &self.code.playback {
            Some(playback) => ShownFrame { frame: playback.step_view.frame.clone(), step: Some(step) },
            None => ShownFrame { frame: Frame::new(Message::Nothing, subject.puzzle().unsolved()).into(), step: None },
        }]
    }

    fn board_mode(&self, _: Subject) -> BoardMode {
        BoardMode {
            click: CellClick::Edits,
            shows_answer: !self.code.is_stepping(),
            is_compact: true,
            has_player: true,
            follows: false,
        }
    }

    fn sheet(&self, _: usize) -> Option<Rc<dyn Sheet>> {
        self.code.playback.as_ref()?.step_view.pointers.clone()
    }

    fn captions(&self, _: Subject, _: usize) -> Vec<Message> {
        Vec::from_iter(self.code.playback.as_ref().map(|playback| playback.step_view.frame.says.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_solution_of_another_puzzle_is_noticed() {
        for (slug, source, owners) in [
            ("jump", "def canCross(stones):\n jump = 1", &["river"][..]),
            ("river", "def canCross(stones):\n jump = 1", &[]),
            ("river", "def jump(nums): pass", &["jump"]),
            ("jump-3", "def canReach(s, a, b): pass", &["jump-7"]),
            ("robber", "def minJumps(arr): pass", &["jump-or-stuck", "jump-4"]),
            ("jump-4", "def minJumps(arr): pass", &[]),
        ] {
            let found = other_owners(source, Kind::named(slug).unwrap());
            assert_eq!(Vec::from_iter(found.iter().map(|kind| kind.about().slug)), owners, "{source}");
        }
    }
}
