//! One of a chapter's boards or exercises, as the reader has left it.

use crate::course::{Goal, Interactive, Quiz, Task};
use crate::judge::Order;
use crate::puzzles::{Puzzle, TabId};
use crate::state::puzzle::autosave::Snapshot;
use crate::state::puzzle::document::Document;
use crate::state::puzzle::page::PuzzlePage;
use crate::state::puzzle::tabs::ladder::Rung;
use crate::state::shared::kept_code::Code;
use crate::state::shared::link::{Link, Linked, Route};
use crate::state::shared::storage::hidden::HiddenPuzzles;
use crate::state::shared::storage::records::ExerciseRecord;
use crate::words::{Message, excerpt, message};

#[derive(Default)]
pub struct Slot {
    /// Rises whenever it is made anew.
    pub generation: u32,
    pub page: Option<PuzzlePage>,
    pub exercise: Option<Exercise>,
    /// Each figure of the text that follows its board, by name.
    pub figures: Vec<(String, Message)>,
}

pub struct Exercise {
    pub task: Task,
    pub quiz: Option<Quiz>,
    pub choice: Option<usize>,
    /// Whether the latest try was right, and what is said of it.
    pub mark: Option<(bool, Message)>,
}

fn page_at(mut link: Link) -> PuzzlePage {
    // An embedded page stores nothing, and leaves the address alone.
    link.view.is_embedded = true;
    let document = Document::opened(&link, None, None);
    PuzzlePage::new(Snapshot { document, view: link.view, step: link.step }, HiddenPuzzles::default())
}

impl Slot {
    /// `made` is the reader's earlier work on it. The error describes a mistake in the chapter's file.
    pub fn new(interactive: &Interactive, seed: u32, made: ExerciseRecord) -> Result<Self, Message> {
        let task = match interactive {
            Interactive::Exercise(task) => task.clone()?,
            Interactive::Board { address, .. } => {
                let Route::Puzzle(link) = Route::parse(address.find('#').map_or("", |start| &address[start..])) else {
                    return Err(message!("“{address}” is no puzzle's link.", address = excerpt(address)));
                };
                return Ok(Self { page: Some(page_at(*link)), ..Self::default() });
            }
        };
        let unfit = || message!("No puzzle of this size suits this exercise.");
        let (page, quiz) = match &task.goal {
            Goal::Predict(_) | Goal::Fill(_) => (None, Some(Quiz::new(&task, seed).ok_or_else(unfit)?)),
            Goal::Break(strategy) => {
                let (_, puzzle) =
                    task.puzzles(seed).find(|(_, puzzle)| !puzzle.defeats(*strategy)).ok_or_else(unfit)?;
                let mut link = Link::to(task.kind, made.text.unwrap_or_else(|| puzzle.to_string()));
                link.view.tab = TabId::Lesson;
                task.kind.algorithms()[*strategy].description().id.clone_into(&mut link.view.algorithm);
                (Some(page_at(link)), None)
            }
            Goal::Write { problem, source, .. } => {
                let given =
                    Code { source: source.clone(), language: "".into(), problem: problem.id.into(), ..Code::default() };
                let mut link = Link {
                    puzzle: Linked::Last,
                    code: made.code.or(Some(given)),
                    ..Link::to(task.kind, String::new())
                };
                link.view.tab = TabId::Code;
                (Some(page_at(link)), None)
            }
        };
        Ok(Self { page, exercise: Some(Exercise { task, quiz, choice: None, mark: None }), ..Self::default() })
    }

    /// Only the first choice counts.
    pub fn choose(&mut self, choice: usize) {
        if let Some(Exercise { quiz: Some(quiz), choice: chosen @ None, mark, .. }) = &mut self.exercise {
            *chosen = Some(choice);
            *mark = Some((choice == quiz.right, quiz.remark(choice)));
        }
    }

    /// Marks the puzzle that was built to break a strategy.
    pub fn check(&mut self) {
        let (Some(page), Some(exercise)) = (&self.page, &mut self.exercise) else { return };
        let Goal::Break(strategy) = exercise.task.goal else { return };
        let misstep = page.puzzle().defeats(strategy).then(|| page.puzzle().misstep(strategy)).flatten();
        exercise.mark = Some(match misstep {
            _ if page.document.work().mistake.is_some() => (false, message!("First mend the text of the puzzle.")),
            Some(misstep) => (true, message!("Broken. {reason}", reason = misstep.reason)),
            None => (false, message!("Not yet. The board shows the strategy's last step, and its answer is right.")),
        });
    }

    /// Marks code once the judge has ruled on it.
    pub fn hear_ruling(&mut self) {
        let code = self.page.as_ref().and_then(|page| page.tabs.code());
        let (Some(code), Some(exercise)) = (code, &mut self.exercise) else { return };
        let Goal::Write { problem, must_be_linear, .. } = exercise.task.goal else { return };
        exercise.mark = code.current_report().filter(|report| report.id == "passed").map(|report| match report.order {
            _ if code.draft().problem_id() != problem.id => {
                (false, message!("That solves another problem than this exercise's."))
            }
            Some(order) if must_be_linear && order > Order::Linear => {
                (false, message!("It is right, but its work is not linear yet."))
            }
            _ => (true, message!("Right.")),
        });
    }
}

/// The value on `puzzle` of a figure that the chapter's text names, such as `work memo`.
pub fn figure(name: &str, puzzle: &Puzzle) -> Option<Message> {
    const LARGEST_SOLVED: usize = 2_000;
    match name.split_once(' ').unwrap_or((name, "")) {
        ("size", _) => Some((puzzle.kind().about().count)(puzzle.size())),
        ("answer", _) if puzzle.size() > LARGEST_SOLVED || !puzzle.explains_at_once() => {
            Some(message!("See the board."))
        }
        ("answer", _) => Some(puzzle.outcome().summary.headline),
        ("work", id) => Some(Rung::of(puzzle, puzzle.kind().algorithm_index(id)?).work()),
        _ => None,
    }
}
