//! [`Drawn`], for a puzzle of any kind.

use std::ops::Range;
use std::rc::Rc;

use super::solving::Outcome;
use crate::draw::{AnimatedMove, Axis, BoardStyle, CELL, Drawn, Node, Picture, Scene, under_cells};
use crate::model::{LegendEntry, Mark, Marks, Place, Strip};
use crate::words::Message;

/// What a picture of a board shows, away from the board that is edited.
pub struct Still<'a> {
    pub marks: &'a Marks,
    pub outcome: Option<&'a Outcome>,
    pub animation: Option<AnimatedMove>,
    pub strip: Option<&'a dyn Strip>,
    pub first_cell: usize,
    pub most_columns: usize,
}

impl<'a> Still<'a> {
    /// From the first cell, with as many columns as suit a file.
    pub fn new(marks: &'a Marks, outcome: Option<&'a Outcome>) -> Self {
        Self { marks, outcome, animation: None, strip: None, first_cell: 0, most_columns: 120 }
    }
}

pub trait AnyDrawn {
    fn style(&self) -> &'static BoardStyle;

    fn picture(&self, scene: &Scene, outcome: Option<&Outcome>) -> Picture;

    fn describe(&self, place: Place, scene: &Scene, outcome: Option<&Outcome>) -> Message;

    /// What each mark in the picture means.
    fn legend(&self, marks: &Marks, outcome: Option<&Outcome>) -> Vec<LegendEntry>;

    fn axis(&self, marks: &Marks, pins: &[usize]) -> Axis;

    fn caption(&self) -> Option<Message>;

    fn answer_key(&self, outcome: &Outcome) -> Option<Picture>;

    /// The picture, and the cells that it shows if that is not all.
    fn still(&self, still: &Still) -> (Picture, Option<Range<usize>>) {
        let style = self.style();
        let axis = self.axis(still.marks, &[]);
        let columns = axis.columns.min(still.most_columns);
        let start = axis.column_of(still.first_cell).min(axis.columns - columns);
        let scene = Scene {
            marks: still.marks,
            axis: &axis,
            origin: i64::from(style.margin) - start as i64 * i64::from(CELL),
            left: 0,
            width: style.width(columns) as i32,
            pointed: None,
            animation: still.animation,
            is_editable: false,
            strip: still.strip,
        };
        let shown = axis.at(start).cells().start..axis.at(start + columns - 1).cells().end;
        (self.picture(&scene, still.outcome), (columns < axis.columns).then_some(shown))
    }
}

fn custom<P: Drawn>(marks: &Marks) -> Rc<P::CustomMarks> {
    marks.custom.open().unwrap_or_default()
}

/// A drawing's `own` marks and those of its frame, in the frame's words or else the board's.
fn explained(own: Vec<Mark>, marks: &Marks, style: &BoardStyle) -> Vec<LegendEntry> {
    let explain = |mark: Mark| {
        let special = marks.meanings.iter().chain(style.meanings).find(|meaning| meaning.mark == mark);
        special.cloned().unwrap_or_else(|| mark.means(mark.usual_meaning()))
    };
    own.into_iter().chain(marks.kinds()).map(explain).collect()
}

impl<P: Drawn> AnyDrawn for P {
    fn style(&self) -> &'static BoardStyle {
        Drawn::style(self)
    }

    fn picture(&self, scene: &Scene, outcome: Option<&Outcome>) -> Picture {
        let solved = outcome.map(Outcome::solved::<P>);
        let mut parts = self.draw(scene, &custom::<P>(scene.marks), solved.as_deref());
        parts.extend(scene.strip.map(|strip| under_cells(strip, scene).at(0, Drawn::style(self).underside)));
        Picture { width: scene.width, height: Drawn::style(self).height_of(scene), root: Node::group("", parts) }
    }

    fn legend(&self, marks: &Marks, outcome: Option<&Outcome>) -> Vec<LegendEntry> {
        let solved = outcome.map(Outcome::solved::<P>);
        explained(self.own_marks(&custom::<P>(marks), solved.as_deref()), marks, Drawn::style(self))
    }

    fn describe(&self, place: Place, scene: &Scene, outcome: Option<&Outcome>) -> Message {
        let solved = outcome.map(Outcome::solved::<P>);
        Drawn::describe(self, place, scene, &custom::<P>(scene.marks), solved.as_deref())
    }

    fn axis(&self, marks: &Marks, pins: &[usize]) -> Axis {
        Drawn::axis(self, marks, &custom::<P>(marks), pins)
    }

    fn caption(&self) -> Option<Message> {
        Drawn::caption(self)
    }

    fn answer_key(&self, outcome: &Outcome) -> Option<Picture> {
        Drawn::answer_key(self, &outcome.solved::<P>())
    }
}
