//! A [`Puzzle`] of any kind, and the [`Kind`] that makes one.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::marker::PhantomData;
use std::ops::Deref;
use std::rc::Rc;

use fastrand::Rng;

use super::drawing::AnyDrawn;
use super::judging::AnyJudged;
use super::scripting::AnyScripted;
use super::solving::AnySolvable;
use super::teaching::AnyTaught;
use crate::model::{Cells, Edit, Editable, Explained, Frame, Game, Place, Tool, Why};
use crate::problem::Args;
use crate::puzzles::about::About;
use crate::puzzles::built_in::BuiltIn;
use crate::puzzles::common::reading::{Readings, Source};
use crate::puzzles::definition::Definition;
use crate::puzzles::random::{Generated, Generator, Wish};
use crate::trace::tree::Searchable;
use crate::trace::{Described, LessonPlan};
use crate::words::Message;

type AnySetting = Rc<dyn Any>;
pub type AnyEdit = Edit<AnySetting>;

/// A clone shares the puzzle, until it is edited.
#[derive(Clone)]
pub struct Puzzle(Rc<dyn AnyPuzzle>);

pub trait AnyPuzzle:
    Cells + AnyEditable + AnySolvable + AnyTaught + AnyJudged + AnyDrawn + AnyScripted + Display + Any
{
    fn kind(&self) -> Kind;

    fn pack(&self) -> Vec<i64>;

    fn explained(&self) -> Option<&dyn Explained> {
        None
    }

    fn game(&self) -> Option<&dyn Game> {
        None
    }

    fn searchable(&self) -> Option<&dyn Searchable> {
        None
    }
}

impl<P: Definition> AnyPuzzle for P {
    fn kind(&self) -> Kind {
        Kind::of::<P>()
    }

    fn pack(&self) -> Vec<i64> {
        Definition::pack(self)
    }

    fn explained(&self) -> Option<&dyn Explained> {
        Some(self)
    }

    fn game(&self) -> Option<&dyn Game> {
        Definition::game(self)
    }

    fn searchable(&self) -> Option<&dyn Searchable> {
        Definition::searchable(self)
    }
}

impl Puzzle {
    pub(super) fn new(puzzle: impl AnyPuzzle) -> Self {
        Self(Rc::new(puzzle))
    }

    /// Empty for one that has no Why tab.
    pub fn why(&self) -> Why {
        self.explained().map(Explained::why).unwrap_or_default()
    }

    pub fn inspect(&self, place: Place) -> Frame {
        self.explained().map(|explained| explained.inspect(place)).unwrap_or_default()
    }

    pub fn nth_route(&self, index: u64) -> Option<Vec<usize>> {
        self.explained()?.nth_route(index)
    }

    pub fn explains_at_once(&self) -> bool {
        self.explained().map_or_else(|| self.solves_at_once(), Explained::explains_at_once)
    }

    /// For a tab that only one puzzle has.
    pub fn downcast<P: Any>(&self) -> Option<&P> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    /// The first `size` things, if that is a smaller puzzle.
    pub fn piece(&self, size: usize) -> Option<Self> {
        if !(1..self.size()).contains(&size) {
            return None;
        }
        self.any_first_cells(self.cell_of(size - 1) + 1)
    }
}

impl Deref for Puzzle {
    type Target = dyn AnyPuzzle;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl Debug for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, out)
    }
}

impl Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A shared puzzle never changes, so identity is the equality that matters.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Cells for Puzzle {
    fn rows(&self) -> usize {
        self.0.rows()
    }

    fn cells(&self) -> usize {
        self.0.cells()
    }

    fn value(&self, place: Place) -> i64 {
        self.0.value(place)
    }

    fn size(&self) -> usize {
        self.0.size()
    }

    fn cell_of(&self, index: usize) -> usize {
        self.0.cell_of(index)
    }
}

impl Editable for Puzzle {
    type Setting = AnySetting;

    fn apply(&mut self, edit: AnyEdit) -> Result<Vec<AnyEdit>, Message> {
        if Rc::strong_count(&self.0) > 1 {
            *self = self.0.unshared();
        }
        Rc::get_mut(&mut self.0).expect("it was just made unshared").apply_any(edit)
    }

    fn tools(&self, cell: usize) -> Vec<Tool<'_, Self>> {
        self.0.any_tools(cell)
    }
}

/// What [`Puzzle`] needs to be [`Editable`] itself, and to be cut down.
pub trait AnyEditable {
    fn unshared(&self) -> Puzzle;

    fn apply_any(&mut self, edit: AnyEdit) -> Result<Vec<AnyEdit>, Message>;

    fn any_tools(&self, cell: usize) -> Vec<Tool<'_, Puzzle>>;

    fn any_first_cells(&self, count: usize) -> Option<Puzzle>;
}

fn erase_setting(setting: impl Any) -> AnySetting {
    Rc::new(setting)
}

fn erase_edits<Setting: Any>(edits: Vec<Edit<Setting>>) -> Vec<AnyEdit> {
    edits.into_iter().map(|edit| edit.map(erase_setting)).collect()
}

/// A puzzle that still has its own type.
pub(super) trait Typed: Editable + 'static {
    fn erased(self) -> Puzzle;

    fn first_cells(&self, count: usize) -> Option<Self>;
}

impl<P: Definition> Typed for P {
    fn erased(self) -> Puzzle {
        Puzzle::new(self)
    }

    fn first_cells(&self, count: usize) -> Option<Self> {
        Generated::first_cells(self, count)
    }
}

impl<P: Typed> AnyEditable for P {
    fn unshared(&self) -> Puzzle {
        self.clone().erased()
    }

    fn apply_any(&mut self, edit: AnyEdit) -> Result<Vec<AnyEdit>, Message> {
        let own =
            |setting: AnySetting| setting.downcast_ref().cloned().expect("a setting comes from the puzzle's own tools");
        self.apply(edit.map(own)).map(erase_edits)
    }

    fn any_tools(&self, cell: usize) -> Vec<Tool<'_, Puzzle>> {
        self.tools(cell).into_iter().map(erase_tool).collect()
    }

    fn any_first_cells(&self, count: usize) -> Option<Puzzle> {
        self.first_cells(count).map(P::erased)
    }
}

fn erase_tool<P: Typed>(tool: Tool<'_, P>) -> Tool<'_, Puzzle> {
    match tool {
        Tool::Number { label, value, set } => {
            Tool::Number { label, value, set: Box::new(move |value| erase_edits(set(value))) }
        }
        Tool::Switch { label, is_on, toggle } => Tool::Switch { label, is_on, toggle: erase_setting(toggle) },
        Tool::Menu { label, choices, remake } => {
            Tool::Menu { label, choices, remake: Box::new(move |choice| remake(choice).erased()) }
        }
    }
}

/// One of the registered puzzles, with none on the board.
#[derive(Clone, Copy)]
pub struct Kind(pub(super) &'static dyn AnyKind);

pub trait AnyKind {
    fn about(&self) -> &'static About;

    fn algorithms(&self) -> Vec<&'static dyn Described>;

    fn lesson_plan(&self) -> &'static LessonPlan;

    fn read_among(&self, all: &[&About], text: &str) -> Readings<Puzzle>;

    fn unpack(&self, numbers: Vec<i64>) -> Option<Puzzle>;

    fn generator(&self) -> &'static Generator;

    fn random(&self, size: usize, wish: Wish, rng: &mut Rng) -> Option<Puzzle>;

    fn hard_case(&self, stage: usize) -> Option<Puzzle>;

    fn problems(&self) -> &'static [BuiltIn];

    /// `None` if they make no puzzle.
    fn puzzle_of(&self, problem: &BuiltIn, args: &Args) -> Option<Puzzle>;
}

impl Kind {
    pub const fn of<P: Definition>() -> Self {
        Self(&PhantomData::<P>)
    }

    /// One of the kind's own examples or edge cases.
    pub fn built_in(self, text: &str) -> Puzzle {
        self.read_among(&[self.about()], text).taken().expect("a test reads every built-in text").puzzle
    }

    pub fn algorithm_index(self, id: &str) -> Option<usize> {
        self.algorithms().iter().position(|algorithm| algorithm.description().id == id)
    }

    pub fn problem(self, id: &str) -> Option<&'static BuiltIn> {
        self.problems().iter().find(|problem| problem.id == id)
    }

    pub fn first_example(self) -> Puzzle {
        self.built_in(self.about().examples[0].text)
    }
}

impl Deref for Kind {
    type Target = dyn AnyKind;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.about().slug == other.about().slug
    }
}

impl<P: Definition> AnyKind for PhantomData<P> {
    fn about(&self) -> &'static About {
        P::ABOUT
    }

    fn algorithms(&self) -> Vec<&'static dyn Described> {
        P::algorithms().map(|algorithm| algorithm as &dyn Described).collect()
    }

    fn lesson_plan(&self) -> &'static LessonPlan {
        P::LESSON_PLAN
    }

    fn read_among(&self, all: &[&About], text: &str) -> Readings<Puzzle> {
        Source { text, own: P::ABOUT, all }.read_examples(&|source| P::read(source).map(Puzzle::new))
    }

    fn unpack(&self, numbers: Vec<i64>) -> Option<Puzzle> {
        P::unpack(numbers).map(Puzzle::new)
    }

    fn generator(&self) -> &'static Generator {
        P::GENERATOR
    }

    fn random(&self, size: usize, wish: Wish, rng: &mut Rng) -> Option<Puzzle> {
        P::random(size, wish, rng).map(Puzzle::new)
    }

    fn hard_case(&self, stage: usize) -> Option<Puzzle> {
        P::hard_case(stage).map(Puzzle::new)
    }

    fn problems(&self) -> &'static [BuiltIn] {
        P::problems()
    }

    fn puzzle_of(&self, problem: &BuiltIn, args: &Args) -> Option<Puzzle> {
        P::from_args(problem, args).map(Puzzle::new)
    }
}
