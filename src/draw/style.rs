//! How a puzzle's board is laid out and drawn.

use std::ops::Range;

use super::axis::Axis;
use super::node::{Node, Picture};
use super::scene::{CELL, Scene};
use super::strip::STRIP_HEIGHT;
use crate::model::{Cells, LegendEntry, Mark, Marks, OpaqueValue, Place, Solvable};
use crate::words::Message;

/// In each method, `solved` is `None` while the answer is hidden or out of date.
pub trait Drawn: Solvable + Cells {
    /// What its frames put in [`Marks::custom`].
    type CustomMarks: OpaqueValue + Default;

    fn style(&self) -> &'static BoardStyle;

    fn draw(&self, scene: &Scene, custom: &Self::CustomMarks, solved: Option<&Self::Solved>) -> Vec<Node>;

    /// What a screen reader says of a cell.
    fn describe(
        &self,
        place: Place,
        scene: &Scene,
        custom: &Self::CustomMarks,
        solved: Option<&Self::Solved>,
    ) -> Message;

    /// What it draws of its own accord that needs explaining.
    fn own_marks(&self, _custom: &Self::CustomMarks, _solved: Option<&Self::Solved>) -> Vec<Mark> {
        Vec::new()
    }

    /// A board that folds empty stretches away keeps `pins` and whatever is marked in sight.
    fn axis(&self, _marks: &Marks, _custom: &Self::CustomMarks, _pins: &[usize]) -> Axis {
        Axis::plain(self.cells())
    }

    /// The setting in words, where the picture does not show it.
    fn caption(&self) -> Option<Message> {
        None
    }

    /// A better answer key for paper than the last frame of the answer.
    fn answer_key(&self, _solved: &Self::Solved) -> Option<Picture> {
        None
    }
}

pub struct BoardStyle {
    /// The picture's height, given whether the board is editable.
    pub height: fn(bool) -> i32,
    /// The vertical range in which each row's cells can be pressed, given whether the board is editable.
    pub rows: fn(bool) -> &'static [Range<i32>],
    /// The space before the first column and after the last.
    pub margin: i32,
    /// Where a lesson's array goes.
    pub underside: i32,
    pub marking: Marking,
    /// For the marks that do not mean on this board what they usually do.
    pub meanings: &'static [LegendEntry],
    /// A cell's value at a glance, in about 12 units each way.
    pub token: fn(i64) -> Node,
    pub control: Control,
    pub how_to_edit: Message,
    pub handle: Option<Handle>,
}

impl BoardStyle {
    pub fn width(&self, columns: usize) -> i64 {
        columns as i64 * i64::from(CELL) + 2 * i64::from(self.margin)
    }

    pub fn height_of(&self, scene: &Scene) -> i32 {
        (self.height)(scene.is_editable).max(scene.strip.map_or(0, |_| self.underside + STRIP_HEIGHT))
    }
}

/// How a marked cell is shown.
#[derive(Clone, Copy)]
pub enum Marking {
    /// In a pool of colour.
    OnWater,
    Tinted,
}

/// How a cell is edited.
#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    /// It is on or off, and a drag paints its neighbours alike.
    Paint,
    /// Each press gives it the next of this many values.
    Cycle(i64),
    Number {
        may_be_negative: bool,
    },
}

/// A grip after the last cell, which drags the number of one of the puzzle's tools.
pub struct Handle {
    pub tool: usize,
    pub lowest: i64,
    pub highest: i64,
    pub label: Message,
    pub hint: Message,
}
