//! One of a chapter's boards or exercises, as the reader has left it.

use crate::course::{Goal, Interactive, Quiz, Task};
use crate::judge::Order;
use crate::puzzles::{Puzzle, TabId};
use crate::state::puzzle::autosave::Snapshot;
use crate::state::puzzle::document::Document;
use crate::state::puzzle::page::PuzzlePage;
use crate::state::puzzle::tabs::ladder::Rung;
use crate::state::shared::kept_code::Code;
use crate::state::shared::link::{Link, Route};
use crate::state::shared::storage::hidden::HiddenPuzzles;
use crate::state::shared::storage::records::ExerciseRecord;
use crate::words::{Message, excerpt, message};

#[derive(Default)]
pub struct Slot {
    /// Rises whenever it is made anew.
    pub generation: u32,
    pub page: Option<PuzzlePage>,
    pub exercise: Option<Exercise>,
    /// The line of work that code was last written in, and the key that keeps it among the recent work.
    pub draft: Option<(u32, String)>,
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

fn page_at(mut link: Link, hidden: &HiddenPuzzles) -> PuzzlePage {
    // An embedded page stores nothing, and leaves the address alone.
    link.view.is_embedded = true;
    let document = Document::of_link(&link);
    PuzzlePage::new(Snapshot { document, view: link.view, step: link.step }, hidden.clone())
}

/// A question shows an algorithm at work, so it is about another puzzle than a hidden one, if it can be.
fn quiz(task: &Task, seed: u32, hidden: &HiddenPuzzles) -> Option<Quiz> {
    const TRIES: u32 = 10;
    let mut quizzes = (0..TRIES).map_while(|tries| Quiz::new(task, seed.wrapping_add(100 * tries)));
    quizzes.find(|quiz| !hidden.contains(&quiz.puzzle)).or_else(|| Quiz::new(task, seed))
}

impl Slot {
    /// `made` is the reader's earlier work on it. The error describes a mistake in the chapter's file.
    pub fn new(
        interactive: &Interactive,
        seed: u32,
        made: ExerciseRecord,
        hidden: &HiddenPuzzles,
    ) -> Result<Self, Message> {
        let task = match interactive {
            Interactive::Exercise(task) => task.clone()?,
            Interactive::Board { address, .. } => {
                let Route::Puzzle(link) = Route::parse(address.find('#').map_or("", |start| &address[start..])) else {
                    return Err(message!("“{address}” is no puzzle's link.", address = excerpt(address)));
                };
                return Ok(Self { page: Some(page_at(*link, hidden)), ..Self::default() });
            }
        };
        let unfit = || message!("No puzzle of this size suits this exercise.");
        let (page, quiz) = match &task.goal {
            Goal::Predict(_) | Goal::Fill(_) => (None, Some(quiz(&task, seed, hidden).ok_or_else(unfit)?)),
            Goal::Break(strategy) => {
                let suits = |puzzle: &Puzzle| !puzzle.defeats(*strategy) && !hidden.contains(puzzle);
                let (_, puzzle) = task.puzzles(seed).find(|(_, puzzle)| suits(puzzle)).ok_or_else(unfit)?;
                let mut link = Link::to(task.kind, made.text.unwrap_or_else(|| puzzle.to_string()));
                link.view.tab = TabId::Lesson;
                task.kind.algorithms()[*strategy].description().id.clone_into(&mut link.view.algorithm);
                (Some(page_at(link, hidden)), None)
            }
            Goal::Write { problem, source, .. } => {
                let given =
                    Code { source: source.clone(), language: "".into(), problem: problem.id.into(), ..Code::default() };
                // Hiding would take the editor away, so the board is given a puzzle that needs none.
                let examples = task.kind.about().examples.iter().map(|example| task.kind.built_in(example.text));
                let mut puzzles = examples.chain(task.puzzles(seed).map(|(_, puzzle)| puzzle));
                let puzzle = puzzles.find(|puzzle| !hidden.contains(puzzle)).ok_or_else(unfit)?;
                let mut link = Link { code: made.code.or(Some(given)), ..Link::to(task.kind, puzzle.to_string()) };
                link.view.tab = TabId::Code;
                (Some(page_at(link, &HiddenPuzzles::default())), None)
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
            _ if page.view.hides_answers => (false, message!("Its answer is hidden.")),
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

/// The value on a board of a figure that the chapter's text names, such as `work memo`.
pub fn figure(name: &str, page: &PuzzlePage) -> Option<Message> {
    const LARGEST_SOLVED: usize = 2_000;
    let puzzle = page.puzzle();
    match name.split_once(' ').unwrap_or((name, "")) {
        ("size", _) => Some((puzzle.kind().about().count)(puzzle.size())),
        ("answer" | "work", _) if page.view.hides_answers => Some(message!("(hidden)")),
        ("answer", _) if puzzle.size() > LARGEST_SOLVED || !puzzle.explains_at_once() => {
            Some(message!("See the board."))
        }
        ("answer", _) => Some(puzzle.outcome().summary.headline),
        ("work", id) => Some(Rung::counted(puzzle, puzzle.kind().algorithm_index(id)?).work()),
        _ => None,
    }
}
