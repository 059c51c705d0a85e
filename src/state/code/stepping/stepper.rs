//! All that is shown at each step of a recording.

use std::rc::Rc;

use super::board::{Input, ItemMarks};
use super::choices::wrong_choice;
use super::double_count::first_double_count;
use super::faulty_calls::{FaultyStep, first_circle, first_repeat, first_reuse};
use super::overflow::first_overflow;
use super::pointer_row::PointerRow;
use super::run::Run;
use super::sentence::sentence;
use super::touches::Touches;
use super::travel::Destination;
use super::unwritten::unwritten_answer;
use super::variables::{Extents, Variable, variables};
use crate::judge::{Astray, Language, Limit, Mended, Recording};
use crate::model::{Cells, Frame, Mark, Marks, Move, Role, Sheet};
use crate::problem::{Args, Value};
use crate::puzzles::Puzzle;
use crate::state::code::submission::{Recorded, Submission};
use crate::state::shared::call_tree::CallTree;
use crate::words::{Message, clipped, code, grouped, message, sentences, verbatim};

const MOST_CALLS_SHOWN: usize = 8;

pub struct Stepping {
    pub tree: Option<CallTree>,
    pub faulty_step: Option<FaultyStep>,
    /// The first step at which a sum or a product has wrapped round, and what is said of it.
    overflow: Option<(usize, Message)>,
    /// The step at which it goes astray, beside the run of a mended version or by a suspicion, and what is said of it.
    astray: Option<(usize, Message)>,
    /// The first step that changes the input, and what is said of it.
    changed_input: Option<(usize, Message)>,
    run: Run,
    source: String,
    input: Input,
    extents: Extents,
    /// Where the board's cells are not the items of the input.
    positioned: Option<Puzzle>,
    has_pointers: bool,
    /// What is said before the first step.
    opening: Message,
    /// What is said after the last step.
    ending: Message,
}

/// What is known of a mistake, where a plain comparison of two runs would not show it.
#[derive(Clone, Copy)]
pub enum Suspicion {
    /// The loop on this line runs the wrong way.
    DoubleCount(usize),
    /// It follows a tempting idea, with the jump that this gets wrong.
    Choice(Option<Move>),
    /// It is a recursion with no memo.
    Repeats,
}

/// One step.
pub struct StepView {
    pub step: usize,
    pub line: usize,
    pub frame: Rc<Frame>,
    pub pointers: Option<Rc<dyn Sheet>>,
    pub items: ItemMarks,
    pub variables: Vec<Variable>,
    /// The innermost calls, from the inside out, and how many more there are.
    pub stack: (Vec<String>, usize),
    pub printed: String,
}

impl Stepping {
    /// The recording must have a step.
    pub fn new(
        submission: &Submission,
        puzzle: Option<Puzzle>,
        args: &Args,
        recorded: &Recorded,
        suspicion: Option<Suspicion>,
    ) -> Self {
        let (problem, source) = (&submission.problem, submission.solution.source.clone());
        let run = Run::new(recorded.recording.clone());
        let input = Input::new(&run, args, problem.lists_positions());
        let points = |step| !input.marks(&run, step, &Touches::default()).pointers.is_empty();
        let is_right = run.result.fault.is_none() && problem.accepts(&recorded.right, &run.result.answer);
        let faulty_step = match run.result.limit() {
            _ if is_right || recorded.astray.is_some() => None,
            _ if !run.recurses() => unwritten_answer(&run),
            Some(Limit::Depth) => first_circle(&run),
            _ => first_reuse(&run, &source, submission.solution.language),
        };
        let parting =
            recorded.astray.as_ref().map(|Astray { step, mended }| (*step, going_astray(mended, &run, *step)));
        Self {
            tree: CallTree::new(&run.calls).filter(|_| run.recurses()),
            astray: match suspicion {
                Some(Suspicion::DoubleCount(line)) if parting.is_some() => first_double_count(&run, line).or(parting),
                Some(Suspicion::Choice(jump)) if faulty_step.is_none() => wrong_choice(&run, jump),
                Some(Suspicion::Repeats) => first_repeat(&run),
                _ => parting,
            },
            faulty_step,
            // C++ stops at an overflow, and the others have none.
            overflow: (!is_right && submission.solution.language == Language::Java)
                .then(|| first_overflow(&run, &source))
                .flatten(),
            opening: recorded.earlier.as_ref().map_or(Message::Nothing, |earlier| {
                let input = verbatim(problem.written(earlier, |value| clipped(&value, 40)));
                message!("It has just run on {input}, and still holds what that left.", input)
            }),
            ending: ending(submission, args, &run, &recorded.right),
            has_pointers: puzzle.is_some() && (0..run.steps.len()).any(points),
            positioned: puzzle.filter(|_| problem.lists_positions()),
            extents: Extents::of(&run),
            changed_input: input.first_change(&run),
            input,
            source,
            run,
        }
    }

    /// Unless the person `is_led` there by the help, only an overflow is gone to.
    pub fn opening_step(&self, is_led: bool) -> Option<usize> {
        let [astray, overflow] = [&self.astray, &self.overflow].map(|found| found.as_ref().map(|&(step, _)| step));
        let faulty = self.faulty_step.as_ref().map(|faulty| faulty.step);
        if is_led { astray.or(faulty).or(overflow).or(Some(self.last_step())) } else { overflow }
    }

    pub fn last_step(&self) -> usize {
        self.run.steps.len() - 1
    }

    /// How many steps are kept, if the run had more.
    pub fn cut_at(&self) -> Option<usize> {
        self.run.is_cut.then_some(self.run.steps.len())
    }

    pub fn has_calls(&self) -> bool {
        self.run.calls.len() > 1
    }

    pub fn step_at(&self, destination: &Destination, from: usize) -> Option<usize> {
        destination.reached_from(from, &self.run)
    }

    pub fn step_view(&self, step: usize) -> StepView {
        let run = &self.run;
        let touches = Touches::of(run, step);
        let (variables, items) = (variables(run, step, &touches, &self.extents), self.input.marks(run, step, &touches));
        let under_way = run.calls.iter().rev().filter(|call| (call.first_step..call.end).contains(&step));
        let stack: Vec<String> = under_way.take(MOST_CALLS_SHOWN).map(|call| call.label.clone()).collect();
        let further = run.steps[step].depth - stack.len();
        let only_at = |at: usize, said: &Message| if step == at { said.clone() } else { Message::Nothing };
        let remark =
            |found: &Option<(usize, Message)>| found.as_ref().map_or(Message::Nothing, |(at, said)| only_at(*at, said));
        let says = sentences(&[
            only_at(0, &self.opening),
            sentence(run, &self.source, step, &touches, &variables),
            self.faulty_step.as_ref().map_or(Message::Nothing, |faulty| only_at(faulty.step, &faulty.said)),
            remark(&self.overflow),
            remark(&self.astray),
            remark(&self.changed_input),
            only_at(self.last_step(), &self.ending),
        ]);
        StepView {
            step,
            line: run.steps[step].line,
            frame: Frame::new(says, self.marks(&items)).into(),
            pointers: self.has_pointers.then(|| self.pointer_row(&items)),
            items,
            variables,
            stack: (stack, further),
            printed: run.steps[..=step].iter().map(|step| step.printed.as_str()).collect(),
        }
    }

    /// The cell of a puzzle's board that an item of the input stands for.
    fn cell(&self, &(_, index): &(usize, usize)) -> usize {
        self.positioned.as_ref().map_or(index, |puzzle| puzzle.cell_of(index))
    }

    fn pointer_row(&self, items: &ItemMarks) -> Rc<dyn Sheet> {
        let pointers =
            items.pointers.iter().flat_map(|(item, names)| names.iter().map(|name| (self.cell(item), &**name)));
        Rc::new(PointerRow::new(pointers))
    }

    /// A frog would seem to show where the code is, which only its pointers do.
    fn marks(&self, items: &ItemMarks) -> Marks {
        let mut marks = Marks::default();
        let mut read = Vec::from_iter(items.read.iter().map(|item| self.cell(item)));
        marks.focus = read.last().copied().or(items.pointers.keys().next().map(|item| self.cell(item)));
        let is_on_the_board = |&cell: &usize| self.positioned.as_ref().is_none_or(|puzzle| cell < puzzle.cells());
        marks.focus = marks.focus.filter(is_on_the_board);
        read.retain(is_on_the_board);
        read.sort_unstable();
        read.dedup();
        marks.each_cell(&read, Role::Current);
        marks.meaning(Mark::Cell(Role::Current), message!("read by this line"));
        marks
    }
}

fn going_astray(mended: &Mended, run: &Run, step: usize) -> Message {
    let takes_a_turn = run.loop_headed_by(step).and_then(|lines| match mended {
        Mended::Tests { holds } => Some(*holds),
        // Both runs may leave the loop, for different places.
        Mended::GoesTo(line) => {
            let own = run.step_after(step).is_some_and(|next| lines.contains(&run.steps[next].line));
            Some(lines.contains(line)).filter(|&mended| mended != own)
        }
        _ => None,
    });
    match mended {
        _ if takes_a_turn == Some(true) => {
            message!("Here it goes astray: the loop ends too soon. It should take another turn.")
        }
        _ if takes_a_turn == Some(false) => {
            message!("Here it goes astray: the loop should be over, and takes a turn too many.")
        }
        Mended::Tests { holds: true } => message!("Here it goes astray: this test should be true."),
        Mended::Tests { holds: false } => message!("Here it goes astray: this test should be false."),
        Mended::Holds(name, value) => {
            message!("Here it goes astray: {name} should be {value}.", name = code(name), value = code(value))
        }
        // The right answer is said after the last step in any case.
        Mended::Returns(_) if step + 1 == run.steps.len() && !run.is_cut => message!("Here it goes astray."),
        Mended::Returns(value) => message!("Here it goes astray: it should return {value}.", value = code(value)),
        Mended::Calls(call) => {
            let made =
                run.label(step + 1).map_or(Message::Nothing, |made| message!("{call} is called.", call = code(made)));
            sentences(&[made, message!("Here it goes astray: the call should be {call}.", call = code(call))])
        }
        Mended::GoesTo(line) => message!("Here it goes astray: line {line} should run next.", line = *line),
        Mended::CallsToo(call) => {
            message!("Here it goes astray: it should call {call} from here first.", call = code(call))
        }
        Mended::GoesOn => message!("Here it goes astray."),
    }
}

fn ending(submission: &Submission, args: &Args, recording: &Recording, answers: &[Value]) -> Message {
    let (problem, result) = (&submission.problem, &recording.result);
    let cut = message!("Only the first {most} steps are kept.", most = grouped(recording.steps.len()));
    let end = match &result.fault {
        Some(fault) if fault.limit == Some(Limit::Fuel) => message!("It was still running long after that."),
        // Recorded calls take more room, so the plain run may have gone deeper.
        Some(fault) if fault.limit == Some(Limit::Depth) => {
            message!("Its calls then go too deep to follow, and may never end.")
        }
        Some(fault) => message!("It ends in {fault}", fault = verbatim(clipped(&fault.message, 80))),
        None if problem.accepts(answers, &result.answer) => message!("Its answer is right."),
        None => answers.first().map_or(Message::Nothing, |right| {
            let right = code(submission.solution.language.spelled(&right.to_string()));
            match problem.trusted() {
                // This input may break a constraint, or have several right answers.
                Some(_) => message!("The trusted solution answers {right}.", right),
                None => message!("Its answer is wrong: the right one is {right}.", right),
            }
        }),
    };
    let outside = message!("This input is outside the constraints.");
    let remarks = [recording.is_cut.then_some(cut), Some(end), (!problem.allows(args)).then_some(outside)];
    sentences(&remarks.into_iter().flatten().collect::<Vec<_>>())
}
