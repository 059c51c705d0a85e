//! [`Drawn`], for a puzzle of any kind.

use std::ops::Range;
use std::rc::Rc;

use super::solving::Outcome;
use crate::draw::{Axis, CELL, Drawn, Leap, Look, Node, Picture, Scene, strips};
use crate::model::{Mark, Marks, Meaning, Place, Strip};
use crate::words::Message;

/// What a picture of a board shows, away from the board that is edited.
pub struct Still<'a> {
    pub marks: &'a Marks,
    pub outcome: Option<&'a Outcome>,
    pub leap: Option<Leap>,
    pub strip: Option<&'a dyn Strip>,
    pub first_cell: usize,
    pub most_columns: usize,
}

impl<'a> Still<'a> {
    /// From the first cell, with as many columns as suit a file.
    pub fn new(marks: &'a Marks, outcome: Option<&'a Outcome>) -> Self {
        Self { marks, outcome, leap: None, strip: None, first_cell: 0, most_columns: 120 }
    }
}

pub trait AnyDrawn {
    fn look(&self) -> &'static Look;

    fn picture(&self, scene: &Scene, outcome: Option<&Outcome>) -> Picture;

    fn describe(&self, place: Place, scene: &Scene, outcome: Option<&Outcome>) -> Message;

    /// What each mark in the picture means.
    fn legend(&self, marks: &Marks, outcome: Option<&Outcome>) -> Vec<Meaning>;

    fn axis(&self, marks: &Marks, pins: &[usize]) -> Axis;

    fn caption(&self) -> Option<Message>;

    fn answer_key(&self, outcome: &Outcome) -> Option<Picture>;

    /// The picture, and the cells that it shows if that is not all.
    fn still(&self, still: &Still) -> (Picture, Option<Range<usize>>) {
        let look = self.look();
        let axis = self.axis(still.marks, &[]);
        let columns = axis.columns.min(still.most_columns);
        let start = axis.column_of(still.first_cell).min(axis.columns - columns);
        let scene = Scene {
            marks: still.marks,
            axis: &axis,
            origin: i64::from(look.margin) - start as i64 * i64::from(CELL),
            left: 0,
            width: look.width(columns) as i32,
            pointed: None,
            leap: still.leap,
            is_editable: false,
            strip: still.strip,
        };
        let shown = axis.at(start).cells().start..axis.at(start + columns - 1).cells().end;
        (self.picture(&scene, still.outcome), (columns < axis.columns).then_some(shown))
    }
}

fn pose<P: Drawn>(marks: &Marks) -> Rc<P::Pose> {
    marks.pose.open().unwrap_or_default()
}

/// A drawing's `own` marks and those of its frame, in the frame's words or else the board's.
fn explained(own: Vec<Mark>, marks: &Marks, look: &Look) -> Vec<Meaning> {
    let explain = |mark: Mark| {
        let special = marks.meanings.iter().chain(look.meanings).find(|meaning| meaning.mark == mark);
        special.cloned().unwrap_or_else(|| mark.means(mark.usual_meaning()))
    };
    own.into_iter().chain(marks.kinds()).map(explain).collect()
}

impl<P: Drawn> AnyDrawn for P {
    fn look(&self) -> &'static Look {
        P::LOOK
    }

    fn picture(&self, scene: &Scene, outcome: Option<&Outcome>) -> Picture {
        let solution = outcome.map(Outcome::solution::<P>);
        let mut parts = self.draw(scene, &pose::<P>(scene.marks), solution.as_deref());
        parts.extend(scene.strip.map(|_| strips(scene).at(0, P::LOOK.underside)));
        Picture { width: scene.width, height: P::LOOK.height_of(scene), root: Node::group("", parts) }
    }

    fn legend(&self, marks: &Marks, outcome: Option<&Outcome>) -> Vec<Meaning> {
        let solution = outcome.map(Outcome::solution::<P>);
        explained(self.own_marks(&pose::<P>(marks), solution.as_deref()), marks, P::LOOK)
    }

    fn describe(&self, place: Place, scene: &Scene, outcome: Option<&Outcome>) -> Message {
        let solution = outcome.map(Outcome::solution::<P>);
        Drawn::describe(self, place, scene, &pose::<P>(scene.marks), solution.as_deref())
    }

    fn axis(&self, marks: &Marks, pins: &[usize]) -> Axis {
        Drawn::axis(self, marks, &pose::<P>(marks), pins)
    }

    fn caption(&self) -> Option<Message> {
        Drawn::caption(self)
    }

    fn answer_key(&self, outcome: &Outcome) -> Option<Picture> {
        Drawn::answer_key(self, &outcome.solution::<P>())
    }
}
