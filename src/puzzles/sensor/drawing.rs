//! Two aligned rows of readings, either of which can slide.

use super::answer::Solved;
use super::custom_marks::CustomMarks;
use super::rules::Sensors;
use crate::draw::{BoardStyle, CELL, Control, Drawn, Marking, Node, Scene, art, role_at, role_class, value_label};
use crate::model::Place;
use crate::model::{Mark, Role};
use crate::puzzles::common::lists::HOW_TO_EDIT;
use crate::words::{Message, Value, message};

const HEIGHT: i32 = 210;
const ROWS: [i32; 2] = [26, 108];
const TILE: i32 = 62;

static STYLE: BoardStyle = BoardStyle {
    height: |_| HEIGHT,
    rows: |_| &[ROWS[0]..ROWS[0] + TILE, ROWS[1]..ROWS[1] + TILE],
    margin: 72,
    underside: HEIGHT,
    marking: Marking::Tinted,
    meanings: &[
        Mark::Cell(Role::Good).means(message!("the readings agree")),
        Mark::Cell(Role::Bad).means(message!("they differ")),
        Mark::Proposed.means(message!("put back")),
        Mark::Faded.means(message!("made up")),
    ],
    token: art::number,
    control: Control::Number { may_be_negative: true },
    how_to_edit: HOW_TO_EDIT,
    handle: None,
};

impl Drawn for Sensors {
    type CustomMarks = CustomMarks;

    fn style(&self) -> &'static BoardStyle {
        &STYLE
    }

    fn draw(&self, scene: &Scene, custom: &CustomMarks, _: Option<&Solved>) -> Vec<Node> {
        let row =
            |row: usize| self.draw_row(scene, row, custom.filter(|slide| slide.row == row).map(|slide| slide.first));
        let between = (ROWS[0] + TILE).midpoint(ROWS[1]);
        vec![scene.sky(), scene.indices(HEIGHT - 16), row(0), row(1), scene.signs(0, between)]
    }

    fn own_marks(&self, custom: &CustomMarks, _: Option<&Solved>) -> Vec<Mark> {
        if custom.is_some() { vec![Mark::Proposed, Mark::Faded] } else { Vec::new() }
    }

    fn describe(&self, Place { row, cell: index }: Place, _: &Scene, _: &CustomMarks, _: Option<&Solved>) -> Message {
        message!("Sensor {sensor}, index {index}: {value}", sensor = row + 1, index, value = self.rows[row][index])
    }
}

impl Sensors {
    fn draw_row(&self, scene: &Scene, row: usize, slid_from: Option<usize>) -> Node {
        // Its number has a line of its own, so that it can be read on a small board.
        let name = vec![
            Node::label("index wide", [0, 22], &message!("Sensor")),
            Node::label("index", [0, 48], &(row + 1).to_message()),
        ];
        let name = Node::group("", name).at(scene.x(0) - CELL - 4, 0);
        let spans = scene.spans();
        let marked = |column: usize| role_at(&spans, column).map_or("", role_class);
        let mut still = Vec::new();
        let mut slid = Vec::new();
        let columns = scene.columns();
        for index in columns.start.saturating_sub(1)..columns.end {
            let (x, value) = (scene.x(index), self.rows[row][index]);
            if slid_from == Some(index) {
                still.push(tile("proposal", x, self.rows[1 - row][index]).keyed(index));
            }
            if slid_from.is_some_and(|first| index >= first) {
                let class = if index == self.last() { "dim" } else { marked(index + 1) };
                slid.push(tile(class, x + CELL, value).keyed(index));
            } else {
                still.push(tile(marked(index), x, value).keyed(index));
            }
        }
        let sliding = Node::group(if slid.is_empty() { "" } else { "slide" }, slid);
        Node::group("", vec![name, Node::group("", still), sliding]).at(0, ROWS[row])
    }
}

fn tile(class: &str, x: i32, value: i64) -> Node {
    let parts = vec![Node::rect("", [-26, 4, 52, TILE - 8], 9), value_label("", [0, TILE / 2 + 7], value)];
    Node::group(&format!("tile {class}"), parts).at(x, 0)
}
